//! A check's report for a script. `docs/checking.md` lists the keys.

use rookery::teach::blame::Miscount;
use rookery::teach::judge::{Ending, Report, english, written};
use serde_json::{Value, json};

use super::error::Error;
use super::summary::Summary;

/// No more of a flood than this many characters is quoted.
const MAX_QUOTED: usize = 10_000;

pub fn report(summary: &Summary) -> Value {
    let mut report = verdict(summary);
    let mend = summary.mend.as_ref();
    report["lines"] = mend.iter().map(|mend| mend.suspect).collect();
    report["edit"] = json!(
        mend.map(|mend| json!({ "line": mend.line, "before": mend.before, "after": mend.after }))
    );
    report["placements"] = summary.miscounts.iter().map(placement).collect();
    report
}

fn placement(miscount: &Miscount) -> Value {
    let squares: Vec<[usize; 2]> =
        miscount.squares.iter().map(|square| [square.row + 1, square.column + 1]).collect();
    json!({ "squares": squares, "counted": miscount.counted, "right": u8::from(miscount.is_placement()) })
}

fn verdict(summary: &Summary) -> Value {
    let warnings: Vec<String> = summary.warnings.iter().map(ToString::to_string).collect();
    let Report::Rejected(failure) = &summary.report else {
        return json!({ "symptom": "none", "causes": [], "warnings": warnings });
    };
    let attempt = &failure.attempt;
    let causes: Vec<String> = failure.suspects.iter().map(|one| one.cause.to_string()).collect();
    let signs: Vec<String> = failure.signs.iter().map(ToString::to_string).collect();
    let explanations = english::findings(failure).map(|(name, seen)| format!("{name}. {seen}"));
    let mut report = json!({
        "symptom": failure.symptom.to_string(),
        "input": written(&attempt.cases),
        "expected": attempt.expected.join("\n") + "\n",
        "got": attempt.run.printed.chars().take(MAX_QUOTED).collect::<String>(),
        "signs": signs,
        "explanation": explanations.collect::<Vec<_>>().join("\n"),
        "causes": causes,
        "warnings": warnings,
        "link": summary.link(failure),
    });
    if attempt.run.ending == Ending::Crashed {
        report["crash"] = json!({ "message": attempt.run.complaint, "line": attempt.run.line });
    }
    if let Some(caught) = &failure.also_undefined {
        report["undefined"] = json!({ "message": caught.run.complaint, "line": caught.run.line });
    }
    report
}

pub fn error(error: &Error) -> Value {
    let mut report = json!({ "error": error.to_string() });
    if let Error::DoesNotCompile(error) = error {
        report["line"] = json!(error.line);
    }
    report
}
