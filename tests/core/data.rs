//! The files under `tests/data`.

use std::path::PathBuf;

use rookery::Board;

pub fn path(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "data", name].iter().collect()
}

pub fn text(name: &str) -> String {
    std::fs::read_to_string(path(name)).unwrap()
}

pub fn board(name: &str) -> Board {
    text(&format!("boards/{name}.txt")).parse().unwrap()
}

/// The rows of a table, without its header.
pub fn table(name: &str) -> Vec<Vec<String>> {
    text(name).lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

/// The name and contents of each file in a folder.
pub fn files(folder: &str) -> Vec<(String, Vec<u8>)> {
    let entries = std::fs::read_dir(path(folder)).unwrap().map(|entry| entry.unwrap().path());
    entries
        .map(|path| {
            (path.file_stem().unwrap().to_str().unwrap().to_owned(), std::fs::read(path).unwrap())
        })
        .collect()
}
