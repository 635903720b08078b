//! Parsing a program, and building edited versions of it, on this computer.

use std::io;

use rookery::teach::blame::{Parsed, Purpose, Workshop};
use rookery::teach::judge::{Build, Patience, Run, Runner, Stage};
use rookery::teach::source::{CompileError, Language};
use tree_sitter::Parser;

use super::build::build;
use super::error::Error;
use super::runner::ProcessRunner;
use super::source::Source;

pub struct ProcessWorkshop<'a> {
    runner: ProcessRunner<'a>,
    original: &'a Source,
}

impl<'a> ProcessWorkshop<'a> {
    pub fn new(mut runner: ProcessRunner<'a>, original: &'a Source) -> Self {
        runner.announce(Stage::Mending);
        Self { runner, original }
    }
}

impl Runner for ProcessWorkshop<'_> {
    type Error = Error;

    async fn run(&mut self, build: Build, input: &str, patience: Patience) -> Result<Run, Error> {
        self.runner.run(build, input, patience).await
    }

    fn has_sanitised_build(&self) -> bool {
        self.runner.has_sanitised_build()
    }

    /// The stages of checking an edited version would only confuse.
    fn announce(&mut self, _: Stage) {}
}

impl Workshop for ProcessWorkshop<'_> {
    async fn parse(&mut self, code: &str) -> Result<Vec<Parsed>, Error> {
        let is_python = self.original.language == Language::Python;
        let grammar =
            if is_python { tree_sitter_python::LANGUAGE } else { tree_sitter_cpp::LANGUAGE };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).map_err(io::Error::other)?;
        let Some(tree) = parser.parse(code, None) else { return Ok(Vec::new()) };
        let mut cursor = tree.walk();
        let mut nodes = Vec::new();
        for index in 0..tree.root_node().descendant_count() {
            cursor.goto_descendant(index);
            nodes.push(Parsed {
                depth: cursor.depth() as usize,
                kind: cursor.node().kind().to_owned(),
                field: cursor.field_name().unwrap_or_default().to_owned(),
                span: cursor.node().byte_range(),
            });
        }
        Ok(nodes)
    }

    async fn load(
        &mut self,
        code: &str,
        purpose: Purpose,
    ) -> Result<Result<(), CompileError>, Error> {
        let original_dialects = Some(self.runner.program.dialects.clone());
        let source = Source { code: code.to_owned(), original_dialects, ..self.original.clone() };
        match build(&source, self.runner.folder, self.runner.options.memory_limit, purpose) {
            Ok(program) => self.runner.program = program,
            Err(Error::DoesNotCompile(error)) => return Ok(Err(error)),
            Err(error) => return Err(error),
        }
        Ok(Ok(()))
    }

    fn set_environment(&mut self, mut variables: Vec<(&'static str, String)>) {
        if !variables.is_empty() {
            // Finding the line of a crash takes a hundred times as long as the run.
            variables.push(("ASAN_OPTIONS", "detect_leaks=0:symbolize=0".to_owned()));
            variables.push(("UBSAN_OPTIONS", "symbolize=0".to_owned()));
        }
        self.runner.environment = variables;
    }
}
