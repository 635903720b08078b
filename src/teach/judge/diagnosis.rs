//! Finding the known mistakes that would print the same answers.

use super::answered::Answered;
use super::form::Form;
use super::imitation::Imitation;
use super::question::size;
use crate::job::Pace;
use crate::teach::search::Cause;

/// A cause is tried on this many cases at most. More would take long and prove little.
const MAX_CASES: usize = 300;

/// A known mistake that prints what the program printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suspect {
    pub cause: Cause,
    /// The plainest form of program in which it does.
    pub form: Form,
    /// The number of cases that it was run on.
    pub cases: usize,
}

/// The suspects, best first, for `answers` that one run gave in this order.
pub async fn suspects_in_sequence(answers: &[Answered], pace: &Pace) -> Vec<Suspect> {
    let mut suspects = suspects_alone(answers, pace).await;
    let Some(first_wrong) = answers.iter().position(Answered::is_wrong) else { return suspects };
    let start = first_wrong.saturating_sub(MAX_CASES / 2);
    let in_order: Vec<&Answered> = answers[start..].iter().take(MAX_CASES).collect();
    for cause in Cause::all().filter(|cause| cause.leaks()) {
        suspects.extend(suspect(cause, &in_order, pace).await);
    }
    // Two mistakes at once are only suspected where one explains nothing.
    if suspects.is_empty() {
        suspects = suspects_alone(&gains(answers), pace).await;
        if let Some(&Suspect { cases, .. }) = suspects.first() {
            suspects.push(Suspect { cause: Cause::NotReset, form: Form::default(), cases });
        }
    }
    suspects
}

/// The suspects, best first, for `answers` that each depend on their own case only.
pub async fn suspects_alone(answers: &[Answered], pace: &Pace) -> Vec<Suspect> {
    let mut chosen: Vec<&Answered> = answers.iter().collect();
    chosen.sort_by_cached_key(|answer| size(&answer.question));
    // The least wrong answer goes first, since it rules out most causes at once.
    let Some(wrong) = chosen.iter().position(|answer| answer.is_wrong()) else { return Vec::new() };
    chosen[..=wrong].rotate_right(1);
    chosen.truncate(MAX_CASES);

    let mut suspects = Vec::new();
    for cause in Cause::all().filter(|cause| !cause.leaks()) {
        suspects.extend(suspect(cause, &chosen, pace).await);
    }
    suspects.sort_by_cached_key(|suspect| suspect.form.extras());
    suspects
}

/// A known mistake that these cases would let through, since it gets them all right.
pub async fn unexposed_cause(answers: &[Answered], pace: &Pace) -> Option<Cause> {
    for cause in Cause::all() {
        let mut imitation = Imitation::new(cause, cause.forms()[0]);
        let mut is_exposed = false;
        for answer in answers {
            // A case that it cannot finish would expose it too.
            is_exposed = imitation.answer(&answer.question).map(i128::from) != Some(answer.right);
            pace.spend(effort(&imitation)).await;
            if is_exposed {
                break;
            }
        }
        if !is_exposed {
            return Some(cause);
        }
    }
    None
}

/// What each case would have printed alone, if each answer includes the one before.
fn gains(answers: &[Answered]) -> Vec<Answered> {
    let mut gains = answers.to_vec();
    for (gain, before) in gains.iter_mut().skip(1).zip(answers) {
        gain.printed = gain.printed.saturating_sub(before.printed);
    }
    gains
}

async fn suspect(cause: Cause, answers: &[&Answered], pace: &Pace) -> Option<Suspect> {
    for form in cause.forms() {
        if let Some(cases) = agreement(Imitation::new(cause, form), answers, pace).await {
            return Some(Suspect { cause, form, cases });
        }
    }
    None
}

/// The number of cases that `imitation` was run on, if it printed the same on all of them, and a
/// wrong answer was among them.
async fn agreement(mut imitation: Imitation, answers: &[&Answered], pace: &Pace) -> Option<usize> {
    let mut cases = 0;
    for answer in answers {
        let imitated = imitation.answer(&answer.question);
        pace.spend(effort(&imitation)).await;
        match imitated {
            Some(printed) if i128::from(printed) == answer.printed => cases += 1,
            Some(_) => return None,
            // It reached its budget, and would only do so again.
            None => break,
        }
    }
    answers[..cases].iter().any(|answer| answer.is_wrong()).then_some(cases)
}

fn effort(imitation: &Imitation) -> usize {
    500 + 40 * imitation.calls
}
