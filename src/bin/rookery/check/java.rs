//! Java ties the names of files to those of classes. A judge's submissions do not keep to that.

use std::fs;
use std::io;
use std::path::Path;

/// How a class file spells the parameter and result of `main`.
const MAIN_SIGNATURE: &str = "([Ljava/lang/String;)V";

/// Writes `code` into `folder`, and gives the file's name, which is the one that `javac` asks for.
pub fn write_source(code: &str, folder: &Path) -> io::Result<String> {
    let name = format!("{}.java", public_class(code).unwrap_or("Main"));
    fs::write(folder.join(&name), code)?;
    Ok(name)
}

fn public_class(code: &str) -> Option<&str> {
    code.lines().find_map(|line| {
        let rest = line.trim_start().strip_prefix("public")?.trim_start();
        let rest = rest.trim_start_matches("final").trim_start().strip_prefix("class ")?;
        rest.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next()
    })
}

/// The full name of a compiled class in `folder`, or in a package below it, that has `main`.
pub fn main_class(folder: &Path) -> io::Result<Option<String>> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default().display();
        if path.is_dir() {
            if let Some(class) = main_class(&path)? {
                return Ok(Some(format!("{name}.{class}")));
            }
        } else if path.extension().is_some_and(|extension| extension == "class") {
            let class = String::from_utf8_lossy(&fs::read(&path)?).into_owned();
            // In a class file, a name follows its length.
            if class.contains("\x04main") && class.contains(MAIN_SIGNATURE) {
                return Ok(Some(name.to_string()));
            }
        }
    }
    Ok(None)
}
