//! Building and running a person's program, in any language that the page has.
//! `workbench/types.d.ts` describes the other side.

use js_sys::{Array, Object, Reflect};
use rookery::teach::blame::Parsed;
use rookery::teach::judge::{Ending, Run};
use rookery::teach::source::{self, Built, CompileError, Dialect, HEADERS, Language, Recipe};
use wasm_bindgen::prelude::*;
use web_sys::{AbortController, AbortSignal};

use super::offline;
use super::workbench::Unavailable;

#[wasm_bindgen(js_namespace = RookeryWorkbench)]
extern "C" {
    type Toolchain;
    fn toolchain(language: &str) -> Toolchain;
    #[wasm_bindgen(method, getter)]
    fn download(this: &Toolchain) -> Download;
    #[wasm_bindgen(method, catch)]
    async fn start(this: &Toolchain, signal: &AbortSignal) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    async fn compile(
        this: &Toolchain,
        order: &Object,
        signal: &AbortSignal,
    ) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    async fn run(
        this: &Toolchain,
        task: &Object,
        limit: u32,
        signal: &AbortSignal,
    ) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = parse)]
    async fn parse_with(
        grammar: &str,
        code: &str,
        signal: &AbortSignal,
    ) -> Result<JsValue, JsValue>;

    pub type Download;
    /// How much of it has come, from 0 to 1.
    #[wasm_bindgen(method, getter)]
    pub fn share(this: &Download) -> f64;
    #[wasm_bindgen(method, getter)]
    pub fn bytes(this: &Download) -> u32;

    type Compiled;
    #[wasm_bindgen(method, getter)]
    fn program(this: &Compiled) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn message(this: &Compiled) -> String;
    #[wasm_bindgen(method, getter = line)]
    fn error_line(this: &Compiled) -> usize;

    pub type Outcome;
    #[wasm_bindgen(method, getter)]
    fn printed(this: &Outcome) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn logged(this: &Outcome) -> String;
    #[wasm_bindgen(method, getter)]
    fn ending(this: &Outcome) -> String;
    #[wasm_bindgen(method, getter)]
    fn complaint(this: &Outcome) -> String;
    #[wasm_bindgen(method, getter)]
    fn line(this: &Outcome) -> usize;
    #[wasm_bindgen(method, getter = isCaught)]
    pub fn is_caught(this: &Outcome) -> bool;
    #[wasm_bindgen(method, getter)]
    pub fn calls(this: &Outcome) -> Option<u32>;
    #[wasm_bindgen(method, getter)]
    pub fn trace(this: &Outcome) -> String;
    #[wasm_bindgen(method, getter = ignoredInput)]
    fn ignored_input(this: &Outcome) -> bool;
}

/// How closely a run is followed.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    Plain,
    Sanitised,
    Count,
    Trace,
}

/// What a build is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Running,
    Watching,
    /// Many runs on tiny inputs.
    Trials,
}

/// A program that is ready to run.
pub struct Executable {
    language: Language,
    program: JsValue,
    pub dialects: Vec<Dialect>,
    /// Each as NAME=value.
    pub environment: Vec<String>,
}

fn toolchain_of(language: Language) -> Toolchain {
    toolchain(&language.to_string())
}

pub fn download(language: Language) -> Download {
    toolchain_of(language).download()
}

/// Fetches what `language` needs, and starts it. Dropping any of these futures stops its work.
pub async fn start(language: Language) -> Result<(), Unavailable> {
    let stopper = Stopper::new()?;
    toolchain_of(language).start(&stopper.0.signal()).await.or(Err(Unavailable))?;
    offline::keep_part(if language == Language::Python { "python" } else { "clang" });
    Ok(())
}

/// `original` is the program of which `code` is an edited version, if it is one.
pub async fn build(
    language: Language,
    code: &str,
    original: Option<&Executable>,
    purpose: Use,
) -> Result<Result<Executable, CompileError>, Unavailable> {
    if language == Language::Python {
        let recipe = Recipe { language, code: code.to_owned(), dialects: Vec::new() };
        let compiled = compile(&recipe, purpose).await?;
        let line = Some(compiled.error_line()).filter(|&line| line > 0);
        let program = compiled.into_result().map_err(|message| CompileError {
            message,
            line,
            places: Vec::new(),
        });
        return Ok(program.map(|program| Executable {
            language,
            program,
            dialects: Vec::new(),
            environment: Vec::new(),
        }));
    }
    let attempt = async |recipe: &Recipe| Ok(compile(recipe, purpose).await?.into_result());
    let dialects = original.map(|original| original.dialects.as_slice());
    let built = source::build(language, code, dialects, attempt).await?;
    Ok(built.map(|Built { program, recipe }| Executable {
        language,
        program,
        dialects: recipe.dialects,
        environment: Vec::new(),
    }))
}

async fn compile(recipe: &Recipe, purpose: Use) -> Result<Compiled, Unavailable> {
    let flags: Array = recipe.flags().into_iter().map(JsValue::from).collect();
    let order = object([
        ("language", recipe.language.to_string().into()),
        ("code", recipe.code.as_str().into()),
        ("flags", flags.into()),
        ("headers", object(HEADERS.map(|(path, text)| (path, text.into()))).into()),
        ("isForWatching", (purpose == Use::Watching).into()),
        ("isForTrials", (purpose == Use::Trials).into()),
    ]);
    let stopper = Stopper::new()?;
    let compiled = toolchain_of(recipe.language).compile(&order, &stopper.0.signal()).await;
    Ok(compiled.or(Err(Unavailable))?.unchecked_into())
}

pub async fn parse(language: Language, code: &str) -> Result<Vec<Parsed>, Unavailable> {
    let grammar = if language == Language::Python { "python" } else { "cpp" };
    let stopper = Stopper::new()?;
    let text = parse_with(grammar, code, &stopper.0.signal()).await.or(Err(Unavailable))?;
    offline::keep_part("parser");
    let read = |line: &str| {
        let [depth, start, end, field, kind] = line.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let span = start.parse().ok()?..end.parse().ok()?;
        Some(Parsed {
            depth: depth.parse().ok()?,
            span,
            field: field.to_owned(),
            kind: kind.to_owned(),
        })
    };
    Ok(text.as_string().unwrap_or_default().lines().filter_map(read).collect())
}

impl Compiled {
    fn into_result(self) -> Result<JsValue, String> {
        if self.program().is_undefined() { Err(self.message()) } else { Ok(self.program()) }
    }
}

impl Executable {
    /// Whether [`Mode::Sanitised`] sees any more than [`Mode::Plain`].
    pub fn has_checks(&self) -> bool {
        self.language != Language::Python
    }

    /// Runs it for at most `limit` milliseconds.
    pub async fn run(&self, input: &str, mode: Mode, limit: u32) -> Result<Outcome, Unavailable> {
        let minds_status = !self.dialects.iter().any(|dialect| dialect.leaves_status_open());
        let task = object([
            ("program", self.program.clone()),
            ("input", input.into()),
            ("mode", <&str>::from(mode).into()),
            ("mindsStatus", minds_status.into()),
            ("environment", self.environment.iter().map(JsValue::from).collect::<Array>().into()),
        ]);
        let stopper = Stopper::new()?;
        let outcome = toolchain_of(self.language).run(&task, limit, &stopper.0.signal()).await;
        Ok(outcome.or(Err(Unavailable))?.unchecked_into())
    }
}

impl Outcome {
    pub fn had_too_many_steps(&self) -> bool {
        self.ending() == "too-many-steps"
    }

    pub fn to_run(&self) -> Run {
        let ending = match self.ending().as_str() {
            "finished" => Ending::Finished,
            "crashed" => Ending::Crashed,
            "timed-out" => Ending::TimedOut,
            "flooded" => Ending::Flooded,
            _ => Ending::Unknown,
        };
        Run {
            printed: self.printed(),
            ending,
            complaint: self.complaint(),
            line: Some(self.line()).filter(|&line| line > 0 && ending == Ending::Crashed),
            ignored_input: self.ignored_input(),
        }
    }
}

fn object<const N: usize>(members: [(&str, JsValue); N]) -> Object {
    let object = Object::new();
    for (name, value) in members {
        // It cannot fail on a new object.
        let _ = Reflect::set(&object, &name.into(), &value);
    }
    object
}

/// Aborts its signal when it is dropped.
struct Stopper(AbortController);

impl Stopper {
    fn new() -> Result<Self, Unavailable> {
        AbortController::new().map(Self).or(Err(Unavailable))
    }
}

impl Drop for Stopper {
    fn drop(&mut self) {
        self.0.abort();
    }
}
