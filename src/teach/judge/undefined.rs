//! Undefined behaviour: finding it with the sanitised build, and telling whether it is to blame.

use std::rc::Rc;

use super::attempt::Attempt;
use super::crash::Crash;
use super::question::Question;
use super::shrink::shrink;
use super::test_file::{DEFAULT_SEED, one_tile, quick_cases, slow_cases, small_cases};
use super::tester::{Build, Found, Patience, Runner, Stage, Tester};

/// A run that the compiler's checks stopped, on any of the test cases.
pub async fn caught_anywhere<R: Runner>(runner: &mut R) -> Found<R> {
    if !runner.has_sanitised_build() {
        return Ok(None);
    }
    runner.announce(Stage::UndefinedBehaviour);
    let mut inputs = vec![vec![one_tile()], small_cases(DEFAULT_SEED), quick_cases(DEFAULT_SEED)];
    inputs.extend(slow_cases(DEFAULT_SEED).into_iter().map(|case| vec![case]));
    let mut tester = Tester::new(runner, Build::Sanitised);
    for cases in inputs {
        let attempt = tester.attempt(&cases, Patience::Brief).await?;
        // The checks make a program several times slower, and its calls several times larger.
        if attempt.timed_out() || attempt.run.crash() == Some(Crash::OutOfStack) {
            break;
        }
        if attempt.crashed() {
            return Ok(Some(attempt));
        }
    }
    Ok(None)
}

/// A run that they stopped on these `cases`.
pub async fn caught_on<R: Runner>(runner: &mut R, cases: &[Question]) -> Found<R> {
    if !runner.has_sanitised_build() {
        return Ok(None);
    }
    let attempt = Tester::new(runner, Build::Sanitised).attempt(cases, Patience::Brief).await?;
    Ok(Some(attempt).filter(|attempt| attempt.crashed()))
}

/// The run that they stopped on the input of `failing`, if what they caught explains the failure.
pub async fn cause_of<R: Runner>(runner: &mut R, failing: &Attempt) -> Found<R> {
    let Some(caught) = caught_on(runner, &failing.cases).await? else { return Ok(None) };
    let crash = caught.run.crash();
    let is_to_blame = if failing.crashed() {
        crash != Some(Crash::NoReturn) && failing.run.crash() != Some(Crash::OutOfMemory)
    } else {
        crash.is_some_and(Crash::spoils_memory) && !is_harmless(runner, &caught, failing).await?
    };
    Ok(is_to_blame.then_some(caught))
}

/// It looks so if the program does the same on the least board, and is right there.
async fn is_harmless<R: Runner>(
    runner: &mut R,
    caught: &Attempt,
    failing: &Attempt,
) -> Result<bool, R::Error> {
    let least = [one_tile()];
    if failing.cases == least {
        return Ok(false);
    }
    Ok(caught_on(runner, &least).await?.is_some_and(|attempt| attempt.run.line == caught.run.line))
}

/// The least input on which the checks still stop it.
pub async fn shrunk<R: Runner>(
    runner: &mut R,
    caught: Rc<Attempt>,
) -> Result<Rc<Attempt>, R::Error> {
    runner.announce(Stage::Shrinking);
    shrink(&mut Tester::new(runner, Build::Sanitised), caught).await
}
