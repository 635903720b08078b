//! Checking a program that can be run: find a failing input, shrink it, and explain it.

use std::rc::Rc;

use super::answered::is_steady;
use super::attempt::Attempt;
use super::count_signs::count_signs;
use super::diagnosis::{Suspect, suspects_alone, suspects_in_sequence};
use super::output_signs::{ending_sign, output_signs};
use super::question::{Question, is_quick, written};
use super::shrink::shrink;
use super::sign::Sign;
use super::symptom::{Ending, Symptom};
use super::test_file::{DEFAULT_SEED, one_tile, probes, quick_cases, slow_cases, small_cases};
use super::tester::{Build, Found, Patience, Runner, Stage, Tester};
use super::undefined;
use crate::job::Pace;

/// A file of quick cases gets the time limit of this many, however long it is.
const MAX_PATIENCE: Patience = Patience::Cases(10);
/// A failure that needs this many cases is about their number.
const MANY_CASES: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Accepted { fails_on_crlf: bool },
    Rejected(Failure),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub symptom: Symptom,
    /// The run on the least failing input.
    pub attempt: Rc<Attempt>,
    /// The index of the case in it to look at.
    pub case: usize,
    pub signs: Vec<Sign>,
    pub suspects: Vec<Suspect>,
    /// If the run is one that the compiler's checks stopped: how the program does without them.
    pub unchecked: Option<Answers>,
    /// Such a run besides, where what the checks caught does not seem to be to blame.
    pub also_undefined: Option<Rc<Attempt>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answers {
    Right,
    Wrong,
}

impl Failure {
    /// With the signs of how the run ended, and no others yet.
    fn new(attempt: Rc<Attempt>) -> Self {
        let mut signs = Vec::new();
        if let Some(sign) = ending_sign(attempt.run.ending, attempt.cases.iter().all(is_quick)) {
            signs.push(sign);
            signs.extend(sign_of_several(&attempt.cases));
        }
        Self {
            symptom: attempt.symptom().expect("only a failing attempt is explained"),
            case: attempt.first_wrong().unwrap_or(attempt.cases.len() - 1),
            attempt,
            signs,
            suspects: Vec::new(),
            unchecked: None,
            also_undefined: None,
        }
    }

    /// The failing case itself.
    pub fn question(&self) -> &Question {
        &self.attempt.cases[self.case]
    }
}

pub async fn check<R: Runner>(runner: &mut R, pace: &Pace) -> Result<Report, R::Error> {
    let mut tester = Tester::new(runner, Build::Optimised);
    let failing = find_failure(&mut tester).await?;
    let caught = match &failing {
        Some(failing) => undefined::cause_of(tester.runner, failing).await?,
        None => undefined::caught_anywhere(tester.runner).await?,
    };
    if let Some(caught) = caught {
        let least = undefined::shrunk(runner, caught).await?;
        let unchecked = Some(if failing.is_some() { Answers::Wrong } else { Answers::Right });
        return Ok(Report::Rejected(Failure { unchecked, ..Failure::new(least) }));
    }
    let Some(failing) = failing else {
        return Ok(Report::Accepted { fails_on_crlf: fails_on_crlf(runner).await? });
    };

    tester.runner.announce(Stage::Shrinking);
    let least = shrink(&mut tester, failing).await?;
    tester.runner.announce(Stage::Explaining);
    let mut failure = explain(&mut tester, least, pace).await?;
    failure.also_undefined = undefined::caught_on(runner, &failure.attempt.cases).await?;
    if failure.also_undefined.is_none() && failure.attempt.run.ending == Ending::Finished {
        failure.also_undefined = undefined::caught_anywhere(runner).await?;
    }
    Ok(Report::Rejected(failure))
}

/// Whether [`check`] would accept the program. It is tried first on cases that it once `failed`.
pub async fn passes<R: Runner>(runner: &mut R, failed: &[Question]) -> Result<bool, R::Error> {
    let mut tester = Tester::new(runner, Build::Optimised);
    Ok(!tester.attempt(failed, Patience::Cases(1)).await?.fails()
        && find_failure(&mut tester).await?.is_none()
        && undefined::caught_anywhere(runner).await?.is_none())
}

async fn fails_on_crlf<R: Runner>(runner: &mut R) -> Result<bool, R::Error> {
    runner.announce(Stage::LineEnds);
    let input = written(&probes()).replace('\n', "\r\n");
    let run = runner.run(Build::Optimised, &input, Patience::Cases(1)).await?;
    Ok(Attempt::new(&probes(), run).fails())
}

/// The sign of a failure that needs all of these `cases`.
fn sign_of_several(cases: &[Question]) -> Option<Sign> {
    match cases.len() {
        ..=1 => None,
        MANY_CASES.. => Some(Sign::NeedsManyCases),
        _ => Some(Sign::DependsOnOtherCases),
    }
}

/// Starting a program takes longer than any small case, so most cases share a run.
async fn find_failure<R: Runner>(tester: &mut Tester<'_, R>) -> Found<R> {
    tester.runner.announce(Stage::SmallBoards);
    let mut found = tester.first_failing(&[one_tile()], 1).await?;
    if found.is_none() {
        found = failure_in_file(tester, &small_cases(DEFAULT_SEED), Patience::Brief).await?;
    }
    if found.is_none() {
        found = tester.first_failing(&probes(), 1).await?;
    }
    if found.is_none() {
        tester.runner.announce(Stage::ManyCases);
        found = failure_in_file(tester, &quick_cases(DEFAULT_SEED), Patience::Cases(1)).await?;
    }
    if found.is_none() {
        tester.runner.announce(Stage::DenseBoards);
        found = tester.first_failing(&slow_cases(DEFAULT_SEED), 1).await?;
    }
    Ok(found)
}

/// Runs `cases` as one input. If that fails, a case that fails alone is preferred to the file.
async fn failure_in_file<R: Runner>(
    tester: &mut Tester<'_, R>,
    cases: &[Question],
    patience: Patience,
) -> Found<R> {
    let mut attempt = tester.attempt(cases, patience).await?;
    if attempt.timed_out() {
        // Halving the file would wait out the time limit again and again. Short runs wait once.
        for length in [1, 2] {
            if let Some(failing) = tester.first_failing(cases, length).await? {
                return Ok(Some(failing));
            }
        }
        attempt = tester.attempt(cases, MAX_PATIENCE).await?;
    }
    if !attempt.fails() {
        return Ok(None);
    }
    let first_wrong = attempt.first_wrong().map(|index| cases[index].clone());
    let alone: Vec<Question> = first_wrong.into_iter().chain(probes()).collect();
    Ok(Some(tester.first_failing(&alone, 1).await?.unwrap_or(attempt)))
}

async fn explain<R: Runner>(
    tester: &mut Tester<'_, R>,
    attempt: Rc<Attempt>,
    pace: &Pace,
) -> Result<Failure, R::Error> {
    let mut failure = Failure::new(attempt.clone());
    if !failure.signs.is_empty() {
        return Ok(failure);
    }

    // One tiny case fits many explanations. A file of them fits few.
    let mut file = tester.attempt(&small_cases(DEFAULT_SEED), Patience::Brief).await?;
    if !file.fails() {
        file = tester.attempt(&quick_cases(DEFAULT_SEED), Patience::Brief).await?;
    }
    if attempt.run.ignored_input && file.run == attempt.run {
        failure.signs.push(Sign::IgnoresInput);
    } else if failure.symptom == Symptom::Output {
        let witness = if file.symptom() == Some(Symptom::Output) { &file } else { &attempt };
        failure.signs = output_signs(&witness.output, &witness.expected);
    } else if attempt.cases.len() > 1 && is_right_alone(tester, failure.question()).await? {
        failure.symptom = Symptom::State;
        failure.signs.extend(sign_of_several(&attempt.cases));
        failure.suspects = suspects_in_sequence(&file.answers(), pace).await;
    } else {
        explain_miscount(tester, &mut failure, &file, pace).await?;
    }
    Ok(failure)
}

async fn is_right_alone<R: Runner>(
    tester: &mut Tester<'_, R>,
    case: &Question,
) -> Result<bool, R::Error> {
    Ok(tester.first_failing(std::slice::from_ref(case), 1).await?.is_none())
}

/// Adds the signs and suspects for a case that is wrong on its own.
async fn explain_miscount<R: Runner>(
    tester: &mut Tester<'_, R>,
    failure: &mut Failure,
    file: &Attempt,
    pace: &Pace,
) -> Result<(), R::Error> {
    match file.run.ending {
        Ending::Finished => failure.signs = output_signs(&file.output, &file.expected),
        Ending::Flooded => failure.signs.push(Sign::Floods),
        _ => {}
    }
    // It has not read the boards that it was given, so its numbers say nothing of its search.
    if failure.signs.iter().any(|sign| matches!(sign, Sign::OutOfStep | Sign::Floods)) {
        return Ok(());
    }

    let in_file = file.answers();
    let mut alone = failure.attempt.answers();
    let depends_on_others = !is_steady(&[alone.clone(), in_file.clone()].concat());
    if in_file.is_empty() || depends_on_others {
        for probe in probes() {
            let attempt = tester.attempt(&[probe], Patience::Brief).await?;
            if attempt.timed_out() {
                break;
            }
            alone.extend(attempt.answers());
        }
    } else {
        alone.extend_from_slice(&in_file);
    }

    let signs = count_signs(&alone, failure.question());
    failure.signs.extend(signs);
    if depends_on_others {
        failure.signs.push(Sign::DependsOnOtherCases);
        failure.suspects = suspects_in_sequence(&in_file, pace).await;
    }
    if failure.suspects.is_empty() {
        failure.suspects = suspects_alone(&alone, pace).await;
    }
    Ok(())
}
