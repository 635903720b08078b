//! Telling a program's own output from what its terminal, IDE or online compiler adds.

use std::ops::Range;

use super::symptom::Ending;
use crate::job::Pace;
use crate::teach::source::Language;

/// What stands for the output of a program that printed nothing.
pub const NO_OUTPUT: &str = "(no output)";

/// No console's remark is longer.
const MAX_REMARK_BYTES: usize = 500;

// The phrases are in lower case.
const BEFORE_EXIT_CODE: [&str; 8] = [
    "exit code",
    "exited with code",
    "exit status",
    "with return value",
    "process returned",
    "退出代码",
    "代码为",
    "返回值为",
];
const OF_A_CRASH: [&str; 14] = [
    "segmentation fault",
    "floating point exception",
    "bus error",
    "core dumped",
    "aborted",
    "abort trap",
    "stack smashing",
    "terminate called",
    "runtime error",
    "addresssanitizer",
    "traceback (most recent",
    "exception in thread",
    "panicked at",
    "段错误",
];
const OF_A_TIMEOUT: [&str; 7] =
    ["time limit", "timed out", "timeout", "keyboardinterrupt", "^c", "killed", "超时"];
const OF_NO_ACCOUNT: [&str; 20] = [
    NO_OUTPUT,
    "press any key",
    "press enter",
    "按任意键",
    "automatically close",
    "自动关闭",
    "pause: ",
    "warning: ",
    "warning generated",
    "warnings generated",
    ": in function",
    "----------",
    "[finished in",
    "[running]",
    "execution successful",
    "test.in",
    ".exe",
    "./a.out",
    "/bin/",
    ":\\",
];

/// A pasted text, with the console's part taken out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Console {
    /// The program's own lines. The others are blank, so that every line keeps its number.
    pub printed: String,
    pub ending: Ending,
    /// The first of the console's remarks.
    pub remark: Option<String>,
    /// Whether the whole input is there too, as when it is pasted into a terminal.
    pub has_echo: bool,
}

impl Console {
    pub async fn read(text: &str, input: &str, pace: &Pace) -> Self {
        let has_echo = echoes(text, input, pace).await;
        let mut console = Self { has_echo, ..Self::default() };
        let mut echo = filled_lines(if has_echo { input } else { "" }).peekable();
        let answers = span_of_answers(text, pace).await;
        for (index, line) in text.split('\n').enumerate() {
            if echo.next_if_eq(&line.trim()).is_none() {
                console.add(line, answers.contains(&index));
            }
            console.printed.push('\n');
            pace.spend(100 + 50 * line.len()).await;
        }
        console
    }

    fn add(&mut self, line: &str, is_among_answers: bool) {
        // A console speaks before a program or after it. In between, it only reports trouble.
        let is_possible = |ending: &Ending| !is_among_answers || ending.symptom().is_some();
        let Some(ending) = read_remark(line.trim()).filter(is_possible) else {
            self.printed += line;
            return;
        };
        if line.trim() != NO_OUTPUT {
            self.remark.get_or_insert_with(|| line.trim().to_owned());
        }
        // Stopping a Python program prints a traceback too, so a timeout outranks a crash.
        if self.ending.symptom().is_none() && ending != Ending::Unknown
            || ending == Ending::TimedOut
        {
            self.ending = ending;
        }
    }
}

/// Whether `text` is an input for the judge, and not a program's output.
pub fn is_input(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(50_000)];
    let is_row = |line: &str| line.chars().all(|c| matches!(c, '#' | '.'));
    let is_answer = |line: &str| line.chars().all(|c| c.is_ascii_digit());
    filled_lines(start).any(is_row) && !filled_lines(start).any(is_answer)
}

/// Whether `text` is a program itself, and not its output.
pub fn is_source(text: &str) -> bool {
    // A traceback or a compiler's warning quotes lines of source.
    let is_quoted = ["Traceback", "warning: "].iter().any(|words| text.contains(words));
    text.len() < 100_000 && !is_quoted && Language::of_file("", text).is_some()
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// The lines from the first that is a number to the last, counting from 0.
async fn span_of_answers(text: &str, pace: &Pace) -> Range<usize> {
    let mut first = None;
    let mut last = 0;
    for (index, line) in text.split('\n').enumerate() {
        if line.trim().parse::<u128>().is_ok() {
            first.get_or_insert(index);
            last = index;
        }
        pace.spend(100).await;
    }
    first.unwrap_or(0)..last
}

/// Whether every line of `input` is in `text`, in order.
async fn echoes(text: &str, input: &str, pace: &Pace) -> bool {
    let mut echo = filled_lines(input).peekable();
    for line in text.split('\n') {
        echo.next_if_eq(&line.trim());
        pace.spend(100).await;
    }
    echo.peek().is_none()
}

/// What `line` says of how the program ended, if it is a console's remark.
fn read_remark(line: &str) -> Option<Ending> {
    if line.len() > MAX_REMARK_BYTES || line.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let line = line.to_ascii_lowercase();
    let has = |phrases: &[&str]| phrases.iter().any(|phrase| line.contains(phrase));
    let is_prompt = line == "$" || (line.contains('@') && line.ends_with(['$', '%', '#']));
    // A compiler's warning quotes the code behind a bar, and may add notes.
    let is_quoted = line.trim_start_matches(|c: char| c.is_ascii_digit()).trim().starts_with('|')
        || line.contains(": note: ");
    if is_quoted {
        Some(Ending::Unknown)
    } else if let Some((_, rest)) = BEFORE_EXIT_CODE.iter().find_map(|words| line.split_once(words))
    {
        let code = rest.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty());
        Some(match code {
            None | Some("0") => Ending::Finished,
            // The statuses of a program that was stopped from outside.
            Some("124" | "130" | "137" | "143") => Ending::TimedOut,
            Some(_) => Ending::Crashed,
        })
    } else if has(&OF_A_TIMEOUT) {
        Some(Ending::TimedOut)
    } else if has(&OF_A_CRASH) {
        Some(Ending::Crashed)
    } else {
        (has(&OF_NO_ACCOUNT) || is_prompt).then_some(Ending::Unknown)
    }
}
