//! The languages that a program can be checked in.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Language {
    C,
    Cpp,
    Python,
    Java,
    Rust,
}

impl Language {
    /// Those that the page can run.
    pub const IN_PAGE: [Self; 3] = [Self::C, Self::Cpp, Self::Python];

    pub fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Python => "Python",
            Self::Java => "Java",
            Self::Rust => "Rust",
        }
    }

    /// What a program is called while it is built and run, whatever its author called it.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::C => "program.c",
            Self::Cpp => "program.cpp",
            Self::Python => "program.py",
            Self::Java => "Main.java",
            Self::Rust => "program.rs",
        }
    }

    /// By the ending of a file's name.
    pub fn of_name(name: &str) -> Option<Self> {
        let (_, extension) = name.rsplit_once('.')?;
        match extension.to_ascii_lowercase().as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }

    /// Programs also get handed in as `.txt`, and with no ending at all. Our reports only quote them.
    pub fn may_be_program(name: &str) -> bool {
        let name = name.rsplit(['/', '\\']).next().unwrap_or_default().to_ascii_lowercase();
        let is_text = !name.contains('.') || name.ends_with(".txt");
        Self::of_name(&name).is_some() || (is_text && !name.ends_with(".report.txt"))
    }

    /// By the file's name, or else by its text if that is a whole program.
    pub fn of_file(name: &str, code: &str) -> Option<Self> {
        // A compiled program holds text that looks like source.
        let is_text = Self::may_be_program(name) && !code.contains('\0');
        let is_whole = |language: &Self| *language == Self::Python || code.contains("main");
        Self::of_name(name).or_else(|| Self::of_code(code).filter(is_whole).filter(|_| is_text))
    }

    /// As [`Language::of_code`], but with a best guess for a scrap of a program.
    pub fn of_draft(code: &str) -> Self {
        let has_braces = code.contains('{') && code.contains(';');
        Self::of_code(code).unwrap_or(if has_braces { Self::Cpp } else { Self::Python })
    }

    /// By what the text holds. `None` if it does not look like a program.
    pub fn of_code(code: &str) -> Option<Self> {
        let lines: Vec<&str> = code.lines().map(str::trim).collect();
        let has_line = |is_wanted: fn(&str) -> bool| lines.iter().any(|line| is_wanted(line));
        if code.contains("static void main") {
            Some(Self::Java)
        } else if has_line(|line| line.starts_with("fn main(")) {
            Some(Self::Rust)
        } else if has_line(|line| included_header(line).is_some() || starts_c_main(line)) {
            let is_cpp = has_line(includes_cpp_header)
                || has_line(|line| line.starts_with("using namespace"));
            Some(if is_cpp { Self::Cpp } else { Self::C })
        } else {
            has_line(is_python).then_some(Self::Python)
        }
    }
}

/// Whether a folder of a class holds no student's own work.
pub fn is_made_by_a_tool(folder: &str) -> bool {
    ["__MACOSX", "__pycache__", "CMakeFiles", "site-packages"].contains(&folder)
}

/// The name between the angle brackets of an `#include` line.
pub fn included_header(line: &str) -> Option<&str> {
    let directive = line.trim_start().strip_prefix('#')?;
    let rest = directive.trim_start().strip_prefix("include")?;
    let (header, _) = rest.trim_start().strip_prefix('<')?.split_once('>')?;
    Some(header)
}

fn includes_cpp_header(line: &str) -> bool {
    included_header(line).is_some_and(|header| !header.ends_with(".h") || header.contains("++"))
}

fn starts_c_main(line: &str) -> bool {
    line.starts_with("int main(") || line.starts_with("void main(")
}

fn is_python(line: &str) -> bool {
    let opens_block = line.starts_with("def ") || line.starts_with("while ");
    let reads = line.contains("input()") || line.contains("sys.stdin");
    let is_statement = line.starts_with("print(") || line == "import sys";
    (opens_block && line.ends_with(':')) || (reads && line.contains('=')) || is_statement
}
