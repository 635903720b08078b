//! Java ties the names of files to those of classes. A judge's submissions do not keep to that.

use std::fs;
use std::io;
use std::path::Path;

use walkdir::WalkDir;

/// How a class file spells the parameter and result of `main`.
const MAIN_SIGNATURE: &str = "([Ljava/lang/String;)V";

/// The class that `javac` wants the file to be named after, if that is in its `message`.
pub fn public_class(message: &str) -> Option<&str> {
    let (_, rest) = message.split_once("should be declared in a file named ")?;
    Some(rest.split_once(".java")?.0)
}

/// The full name of a compiled class that has `main`. Of several, it is the `preferred` one.
pub fn main_class(folder: &Path, preferred: &str) -> io::Result<Option<String>> {
    let mut names = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_none_or(|extension| extension != "class") {
            continue;
        }
        let class = String::from_utf8_lossy(&fs::read(&path)?).into_owned();
        // In a class file, a name follows its length.
        if class.contains("\x04main") && class.contains(MAIN_SIGNATURE) {
            let within = path.strip_prefix(folder).unwrap_or(&path).with_extension("");
            names.push(within.to_string_lossy().replace(['/', '\\'], "."));
        }
    }
    let is_preferred = |name: &&String| name.rsplit('.').next() == Some(preferred);
    Ok(names.iter().find(is_preferred).or(names.first()).cloned())
}
