//! From a source file to a command, with the person's own tools.
//!
//! The source is copied into a temporary folder under a plain name. So its own name and encoding
//! do not matter, and nothing is written beside it.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use rookery::job::finish;
use rookery::teach::blame::Purpose;
use rookery::teach::judge::Build;
use rookery::teach::source::{self, Built, CompileError, Dialect, HEADERS, Language, Recipe};

use super::error::Error;
use super::process::{self, End, Limits};
use super::source::Source;
use super::{crash, java};

/// A source can make a compiler run away too.
const COMPILER_LIMITS: Limits = Limits { cpu_time: Duration::from_secs(60), megabytes: 2048 };
const MAX_MESSAGE_LINES: usize = 30;
/// What Java needs besides its heap.
const JAVA_MEGABYTES: u64 = 128;

const SANITISED: [&str; 4] =
    ["-O1", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
/// Old compilers let a C++ function end without its `return`, if nothing used the value. GCC has
/// no flag for that, but does so whenever it is told to trap on unreachable code.
const OPTIMISED_BY_GCC: [&str; 3] =
    ["-O2", "-fsanitize=unreachable", "-fsanitize-undefined-trap-on-error"];
const OPTIMISED_BY_CLANG: [&str; 2] = ["-O2", "-fno-strict-return"];

/// What to run.
#[derive(Default)]
pub struct Program {
    /// The executable, and then its arguments.
    pub words: Vec<OsString>,
    /// The same for the build with the compiler's checks, where there is one.
    pub sanitised: Option<Vec<OsString>>,
    pub environment: Vec<(&'static str, OsString)>,
    /// `None` for a command.
    pub language: Option<Language>,
    pub dialects: Vec<Dialect>,
    /// What its language takes beyond the program's own memory.
    pub extra_megabytes: u64,
}

impl Program {
    /// From a command line, which must not be empty.
    pub fn command(words: &[impl AsRef<OsStr>]) -> Self {
        Self { words: words.iter().map(OsString::from).collect(), ..Self::default() }
    }
}

/// Builds `source` in `folder`, for a run with so many `megabytes`.
pub fn build(
    source: &Source,
    folder: &Path,
    megabytes: u64,
    purpose: Purpose,
) -> Result<Program, Error> {
    let builder = Builder { source, folder, purpose };
    let program = match source.language {
        Language::C | Language::Cpp => builder.c_or_cpp()?,
        Language::Python => builder.python()?,
        Language::Java => builder.java(megabytes)?,
        Language::Rust => builder.rust()?,
    };
    Ok(Program { language: program.language.or(Some(source.language)), ..program })
}

struct Builder<'a> {
    source: &'a Source,
    folder: &'a Path,
    purpose: Purpose,
}

/// What a tool printed, or else its message.
type Said = Result<String, String>;

impl Builder<'_> {
    fn c_or_cpp(&self) -> Result<Program, Error> {
        fs::create_dir_all(self.folder.join("everything/bits"))?;
        for (path, text) in HEADERS {
            fs::write(self.folder.join(path), text)?;
        }
        let optimised = self.folder.join("program.exe");
        let sanitised = self.folder.join("sanitised.exe");
        let is_only_sanitised = self.purpose == Purpose::Trials(Build::Sanitised);
        let outcome = finish(async |_| {
            let compile =
                async |recipe: &Recipe| self.compile(recipe, is_only_sanitised, &optimised);
            let Source { language, code, original_dialects, .. } = self.source;
            source::build(*language, code, original_dialects.as_deref(), compile).await
        });
        let Built { recipe, .. } = outcome?.map_err(|error| self.does_not_compile(error))?;
        // Some compilers lack the sanitizers.
        let has_sanitised =
            self.purpose == Purpose::Check && self.compile(&recipe, true, &sanitised)?.is_ok();
        Ok(Program {
            sanitised: has_sanitised.then(|| vec![sanitised.into()]),
            language: Some(recipe.language),
            dialects: recipe.dialects,
            ..Program::command(&[optimised])
        })
    }

    fn compile(&self, recipe: &Recipe, is_sanitised: bool, target: &Path) -> Result<Said, Error> {
        let (compiler, version) = match recipe.language {
            Language::C => self.first_that_works(&["cc", "gcc", "clang"])?,
            _ => self.first_that_works(&["c++", "g++", "clang++"])?,
        };
        let flags: &[&str] = match (is_sanitised, version.contains("clang")) {
            (true, _) => &SANITISED,
            (false, true) => &OPTIMISED_BY_CLANG,
            (false, false) => &OPTIMISED_BY_GCC,
        };
        let file = recipe.language.file_name();
        fs::write(self.folder.join(file), &recipe.code)?;
        let mut command = Command::new(compiler);
        command.args(flags).args(recipe.flags()).arg("-iquote").arg(self.own_folder());
        // Trials are tiny, so the build is most of their time.
        command.args((self.purpose != Purpose::Check).then_some("-O0"));
        self.run(command.args([file, "-lm", "-o"]).arg(target))
    }

    fn python(&self) -> Result<Program, Error> {
        let (python, _) = self.first_that_works(&["python3", "python"])?;
        let file = Language::Python.file_name();
        fs::write(self.folder.join(file), without_declared_encoding(&self.source.code))?;
        // A version manager's launcher can take several times as long to start as Python itself.
        let script = "import py_compile, sys; print(sys.executable); \
            sys.exit(not py_compile.compile(sys.argv[1], 'compiled'))";
        let executable = self.must_run(Command::new(python).args(["-c", script, file]))?;
        let mut program = Program::command(&[executable.trim(), "-B", file]);
        // A set's order then does not change from run to run.
        program.environment.push(("PYTHONHASHSEED", "0".into()));
        // The modules beside it come last, since in a class they may be another student's.
        let start_up = "import os, sys; sys.path.append(os.environ['ROOKERY_FOLDER'])";
        fs::write(self.folder.join("sitecustomize.py"), start_up)?;
        let own_path = env::var_os("PYTHONPATH").unwrap_or_default();
        let path = [self.folder.to_owned()].into_iter().chain(env::split_paths(&own_path));
        program.environment.push(("PYTHONPATH", env::join_paths(path).map_err(io::Error::other)?));
        program.environment.push(("ROOKERY_FOLDER", self.own_folder().into()));
        Ok(program)
    }

    fn java(&self, megabytes: u64) -> Result<Program, Error> {
        let compile = |class: &str| {
            let file = format!("{class}.java");
            fs::write(self.folder.join(&file), &self.source.code)?;
            let mut command = Command::new("javac");
            self.run(command.args(["-J-Duser.language=en", "-encoding", "UTF-8", "-d", ".", &file]))
        };
        let mut class = "Main".to_owned();
        let mut said = compile(&class)?;
        if let Some(public) = said.as_ref().err().and_then(|message| java::public_class(message)) {
            class = public.to_owned();
            said = compile(&class)?;
        }
        said.map_err(|message| {
            self.refused(message.replace(&format!("{class}.java:"), "Main.java:"))
        })?;
        let main = java::main_class(self.folder, &class)?.ok_or(Error::NoMain)?;
        let heap = format!("-Xmx{megabytes}m");
        // These shorten the start, which is most of each run.
        let quick = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
        let words = [&["java", &heap][..], &quick, &["-cp", ".", &main]].concat();
        Ok(Program { extra_megabytes: JAVA_MEGABYTES, ..Program::command(&words) })
    }

    /// Rust is always UTF-8, so it is built where it stands, with any modules beside it.
    fn rust(&self) -> Result<Program, Error> {
        let executable = self.folder.join("program.exe");
        let path = &self.source.path;
        let mut command = Command::new("rustc");
        command.args(["--edition=2021", "--crate-name=program", "-Awarnings"]);
        command.args(["-Copt-level=2", "-Cdebug-assertions=on"]);
        command.arg(format!("--remap-path-prefix={}=program.rs", path.display()));
        self.must_run(command.arg(path).arg("-o").arg(&executable))?;
        Ok(Program::command(&[executable]))
    }

    fn own_folder(&self) -> &Path {
        self.source.path.parent().unwrap_or(self.folder)
    }

    /// One of `tools`, and its version.
    fn first_that_works(&self, tools: &[&'static str]) -> Result<(&'static str, String), Error> {
        for tool in tools {
            match self.run(Command::new(tool).arg("--version")) {
                Ok(Ok(version)) => return Ok((tool, version)),
                Ok(Err(_)) | Err(Error::NoTool(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Err(Error::NoTool(tools.join(" or ")))
    }

    fn must_run(&self, command: &mut Command) -> Result<String, Error> {
        self.run(command)?.map_err(|message| self.refused(message))
    }

    fn refused(&self, message: String) -> Error {
        let line = crash::line_named(&message, self.source.language);
        self.does_not_compile(CompileError { message, line, places: Vec::new() })
    }

    fn run(&self, command: &mut Command) -> Result<Said, Error> {
        command.current_dir(self.folder).env("TMPDIR", self.folder);
        // The dialects are chosen by what the messages say, in English and with plain quotes.
        if command.get_program() != "javac" {
            command.env("LC_ALL", "C");
        }
        let ended = match process::run(command, "", COMPILER_LIMITS, self.folder) {
            Err(Error::DoesNotStart(tool, error)) if error.kind() == io::ErrorKind::NotFound => {
                return Err(Error::NoTool(tool));
            }
            other => other?,
        };
        Ok(match ended.end {
            End::Exited(status) if status.success() => Ok(ended.printed),
            End::Exited(_) => Err(ended.logged),
            _ => Err("The compiler was stopped, since it took too much time or memory.".to_owned()),
        })
    }

    fn does_not_compile(&self, error: CompileError) -> Error {
        let first_lines: Vec<&str> = error.message.trim().lines().take(MAX_MESSAGE_LINES).collect();
        let mut message = first_lines.join("\n");
        if self.source.language == Language::C {
            message = message.replace(Language::Cpp.file_name(), Language::C.file_name());
        }
        let message = message.replace(self.source.language.file_name(), &self.source.name);
        Error::DoesNotCompile(CompileError { message, ..error })
    }
}

/// The copy is UTF-8, whatever a comment such as `# coding: gbk` says. Python reads no capitals there.
fn without_declared_encoding(code: &str) -> String {
    let mut lines: Vec<String> = code.split('\n').map(String::from).collect();
    for comment in lines.iter_mut().take(2).filter(|line| line.trim_start().starts_with('#')) {
        *comment = comment.replace("coding", "CODING");
    }
    lines.join("\n")
}
