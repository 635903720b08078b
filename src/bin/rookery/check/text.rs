//! A check's report for a person.

use rookery::teach::blame::{Miscount, can_mend};
use rookery::teach::judge::{
    Ending, Failure, Report, Run, Symptom, TEST_CASES, Warning, english, written,
};
use rookery::{Board, Placement, Square, placements};

use super::process::Limits;
use super::source::Source;
use super::summary::Summary;

const WIDTH: usize = 80;
const MAX_LINE_LENGTH: usize = 200;
const MAX_MISCOUNTS: usize = 3;
const MAX_PLACEMENTS: usize = 6;
/// Of a longer text, only the start and the end are shown.
const MAX_LINES: usize = 24;

pub fn report(summary: &Summary) -> String {
    let mut paragraphs = match &summary.report {
        Report::Accepted { .. } => vec![format!(
            "Accepted\n\nRight on {TEST_CASES} cases, from 1 x 1 to a full 8 x 8, in {} runs.",
            summary.runs
        )],
        Report::Rejected(failure) => rejection(summary, failure),
    };
    paragraphs.extend(summary.warnings.iter().map(|&kind| warning(kind, summary)));
    paragraphs.join("\n\n")
}

fn rejection(summary: &Summary, failure: &Failure) -> Vec<String> {
    let attempt = &failure.attempt;
    let mut paragraphs = vec![
        english::symptom(failure.symptom).to_owned(),
        quoted("Input:", &written(&attempt.cases)),
        quoted("The right output:", &attempt.expected.join("\n")),
    ];
    // What it printed before the checks stopped it is not what a judge would see.
    if failure.unchecked.is_none() {
        paragraphs.push(quoted("Your program's output:", &attempt.run.printed));
    }
    if attempt.run.ending == Ending::TimedOut {
        paragraphs.push(time_limits(summary));
    }
    if attempt.run.ending == Ending::Crashed {
        paragraphs.push(format!("It ended with:\n{}", wrapped(&attempt.run.complaint)));
        paragraphs.extend(place(&attempt.run, summary));
    }
    if let Some(answers) = failure.unchecked {
        paragraphs.push(textwrap::fill(english::caught(answers), WIDTH));
    }
    if failure.symptom.is_miscount() || failure.symptom == Symptom::State {
        paragraphs.extend(right_placements(failure));
    }
    for (name, seen) in english::findings(failure) {
        paragraphs.push(format!("{name}\n{}", wrapped(seen)));
    }
    let heading = if failure.suspects.len() == 1 { "Likely cause" } else { "Possible cause" };
    for suspect in &failure.suspects {
        let (name, explanation) = english::cause(suspect.cause);
        let evidence = english::evidence(suspect.form, suspect.cases);
        paragraphs.push(format!(
            "{heading}: {name}\n{}\n{}",
            wrapped(&evidence),
            wrapped(explanation)
        ));
    }
    // A student cannot open the page on the lecturer's own computer.
    if summary.options.row_of_class.is_none() || summary.options.site.is_some() {
        paragraphs.push(format!("Open this case in Rookery:\n    {}", summary.link(failure)));
    }
    paragraphs
}

/// What was found after the verdict: the placements that it miscounts, and the line.
pub fn story(summary: &Summary) -> Vec<String> {
    let Report::Rejected(failure) = &summary.report else { return Vec::new() };
    let (board, _) = failure.question();
    let shown = summary.miscounts.iter().take(MAX_MISCOUNTS);
    let drawn =
        |one: &Miscount| quoted(&english::miscount(one), &drawing(board, &one.squares).join("\n"));
    let mut paragraphs: Vec<String> = shown.map(drawn).collect();
    if let Some(more @ 1..) = summary.miscounts.len().checked_sub(MAX_MISCOUNTS) {
        paragraphs.push(format!("It miscounts {more} more."));
    }
    let was_searched =
        |source: &&Source| can_mend(source.language, failure) && !summary.options.verdict_only;
    let Some(source) = summary.source.as_ref().filter(was_searched) else { return paragraphs };
    let Some(mend) = &summary.mend else {
        paragraphs.push(textwrap::fill(english::NO_MEND, WIDTH));
        return paragraphs;
    };
    let heading = format!("Look at line {} of {}:", mend.suspect, printable(&source.name));
    paragraphs.push(quoted(&heading, source.line(mend.suspect).trim()));
    if summary.options.show_change {
        let difference = textwrap::indent(&format!("{}\n", mend.before), "- ")
            + &textwrap::indent(&mend.after, "+ ");
        paragraphs.push(quoted(english::MEND_PASSES, &difference));
    } else if summary.options.row_of_class.is_none() {
        paragraphs.push(format!("{} --show-change prints the change.", english::mend(mend.fault)));
    } else {
        paragraphs.push(english::mend(mend.fault).to_owned());
    }
    paragraphs
}

fn time_limits(summary: &Summary) -> String {
    let options = &summary.options;
    let limits = Limits { cpu_time: options.time_limit, megabytes: options.memory_limit };
    let [cpu, clock] = [limits.cpu_time, limits.clock_time()].map(|time| time.as_secs_f64());
    format!("A case may take {cpu} s of CPU time, or {clock} s on the clock (--time-limit).")
}

/// The line at which `run` crashed.
fn place(run: &Run, summary: &Summary) -> Option<String> {
    let (number, source) = run.line.zip(summary.source.as_ref())?;
    let heading = format!("At line {number} of {}:", printable(&source.name));
    Some(quoted(&heading, source.line(number).trim()))
}

/// The placements of the failing case side by side, if there are few.
fn right_placements(failure: &Failure) -> Option<String> {
    let (board, k) = failure.question();
    let all: Vec<Placement> = placements(board, *k).take(MAX_PLACEMENTS + 1).collect();
    if all.is_empty() || all.len() > MAX_PLACEMENTS {
        return None;
    }
    let mut rows = vec![String::new(); board.rows()];
    for placement in &all {
        for (row, drawn) in rows.iter_mut().zip(drawing(board, placement.squares())) {
            *row += &format!("{drawn}   ");
        }
    }
    let noun = if all.len() == 1 { "placement" } else { "placements" };
    let case = match failure.attempt.cases.len() {
        1 => String::new(),
        _ => format!(" of case {}", failure.case + 1),
    };
    Some(quoted(&format!("The right {noun}{case}, with R for a rook:"), &rows.join("\n")))
}

fn drawing(board: &Board, rooks: &[Square]) -> Vec<String> {
    let mut rows: Vec<String> = board.to_string().lines().map(String::from).collect();
    for rook in rooks {
        rows[rook.row].replace_range(rook.column..=rook.column, "R");
    }
    rows
}

fn warning(warning: Warning, summary: &Summary) -> String {
    let (name, explanation) = english::warning(warning);
    let mut lines = vec![format!("Warning: {name}"), wrapped(explanation)];
    if let (Warning::UndefinedBehaviour, Report::Rejected(failure)) = (warning, &summary.report)
        && let Some(caught) = &failure.also_undefined
    {
        lines.push(wrapped(&caught.run.complaint));
        lines.extend(place(&caught.run, summary).map(|place| textwrap::indent(&place, "    ")));
    }
    lines.join("\n")
}

/// `text` set in, under a `heading`.
fn quoted(heading: &str, text: &str) -> String {
    let shown = |line: &str| shortened(&printable(line.trim_end()), MAX_LINE_LENGTH);
    let mut lines: Vec<String> = text.lines().map(shown).collect();
    if lines.len() > MAX_LINES {
        let left_out = MAX_LINES / 2..lines.len() - MAX_LINES / 4;
        let note = format!("({} more lines)", left_out.len());
        lines.splice(left_out, [note]);
    }
    if lines.is_empty() {
        lines.push("(nothing)".to_owned());
    }
    format!("{heading}\n    {}", lines.join("\n    "))
}

pub fn shortened(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A program's output must not be able to give orders to the terminal.
pub fn printable(text: &str) -> String {
    text.replace('\t', " ").replace(|c: char| c.is_control() && c != '\n', "\u{fffd}")
}

pub fn wrapped(text: &str) -> String {
    textwrap::fill(
        &printable(text),
        textwrap::Options::new(WIDTH)
            .initial_indent("    ")
            .subsequent_indent("    ")
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false),
    )
}
