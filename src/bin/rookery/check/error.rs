//! Why a program could not be checked.

use std::io;
use std::path::PathBuf;
use std::process::ExitStatus;

use rookery::teach::source::CompileError;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read {0}: {1}")]
    Unreadable(PathBuf, io::Error),
    #[error("cannot write {0}: {1}")]
    Unwritable(PathBuf, io::Error),
    #[error(
        "{0} is not a .c, .cpp, .cc, .py, .java or .rs file. \
         To test any other program, put its command after --: rookery check -- ./a.out"
    )]
    UnknownLanguage(PathBuf),
    #[error("{0} is over 1 MB, which is too large for a program")]
    TooLarge(PathBuf),
    #[error("found no .c, .cpp, .cc, .py, .java or .rs file")]
    NoPrograms,
    #[error("{0} is needed for this file, and is not on the PATH. Install it, and try again")]
    NoTool(String),
    #[error("the program does not compile{}:\n\n{}", at_line(.0), .0.message)]
    DoesNotCompile(CompileError),
    #[error("no class in the program has a main method")]
    NoMain,
    #[error("cannot start {0}: {1}")]
    DoesNotStart(String, io::Error),
    #[error("its check was ended from outside ({0})")]
    CheckEnded(ExitStatus),
    #[error("interrupted")]
    Interrupted,
    #[error("cannot run the check: {0}")]
    System(#[from] io::Error),
}

fn at_line(error: &CompileError) -> String {
    error.line.map(|line| format!(", at line {line}")).unwrap_or_default()
}
