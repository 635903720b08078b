//! What is wrong with an output, apart from its numbers.

use super::output::Output;
use super::sign::Sign;
use super::symptom::{Ending, Symptom};

/// The signs in the form of a finished program's `output`.
pub fn output_signs(output: &Output, expected: &[String]) -> Vec<Sign> {
    if output.stray.as_ref().is_some_and(|stray| stray.text == "None") {
        return vec![Sign::PrintsNone];
    }
    let mut signs = Vec::new();
    if output.stray.is_some() {
        signs.push(Sign::StrayText);
    }
    let first_wrong = output.first_difference(expected);
    if output.crowded.is_some() && output.count <= expected.len() {
        signs.push(Sign::OnOneLine);
    } else if output.count != expected.len() {
        signs.push(sign_of_wrong_length(output, expected));
    } else if let Some(index) = first_wrong
        && Symptom::of_answer(&output.answers[index], &expected[index]) == Symptom::Output
    {
        signs.push(Sign::NotPlainDigits);
    }
    signs
}

fn sign_of_wrong_length(output: &Output, expected: &[String]) -> Sign {
    let starts_right = output.first_difference(expected).is_none();
    if output.count == 0 {
        Sign::NoAnswer
    } else if starts_right && output.count == expected.len() + 1 {
        Sign::AnswersEndMarker
    } else if output.right_in_order == expected.len() {
        Sign::ExtraNumbers
    } else if starts_right && output.count == 1 {
        Sign::OnlyFirstCase
    } else if output.has_gaps(expected) {
        Sign::SkipsAnswers
    } else {
        Sign::OutOfStep
    }
}

/// The sign of a run that did not finish, on a case that `is_quick` or not.
pub fn ending_sign(ending: Ending, is_quick: bool) -> Option<Sign> {
    match ending {
        Ending::Unknown | Ending::Finished => None,
        Ending::Crashed => Some(Sign::Crashes),
        Ending::Flooded => Some(Sign::Floods),
        Ending::TimedOut if is_quick => Some(Sign::Hangs),
        Ending::TimedOut => Some(Sign::TooSlow),
    }
}
