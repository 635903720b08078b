//! Judging a program by what it printed for one input, with no way to run it again.

use super::answered::{Answered, is_steady};
use super::count_signs::count_signs;
use super::diagnosis::{Suspect, suspects_alone, suspects_in_sequence, unexposed_cause};
use super::imitation::Imitation;
use super::output::Output;
use super::output_signs::{ending_sign, output_signs};
use super::question::{Question, is_quick, size};
use super::sign::Sign;
use super::symptom::{Ending, Symptom};
use super::test_file::{SMALL_CASES, TEST_CASES, cases_of_every_seed};
use crate::job::Pace;
use crate::teach::search::Cause;

/// Signs are sought this many cases to each side of the first wrong answer.
const REACH: usize = 500;
/// A strong input has this many cases, since some programs keep their answers in a small array.
const ENOUGH_CASES: usize = 200;
/// It also has a count that 16 bits cannot hold, which a slow search cannot reach either.
const LARGE_COUNT: u64 = 1 << 15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    /// Every answer is right, but the input is too weak to show that the program is.
    Untested(Weakness),
    /// The output seems to be for a test file with another seed.
    OtherSeed,
    Rejected(Rejection),
}

/// What an input does not test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weakness {
    Passes(Cause),
    NoDenseBoard,
    FewCases,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejection {
    pub symptom: Symptom,
    pub signs: Vec<Sign>,
    pub suspects: Vec<Suspect>,
    /// The index of the case to look at.
    pub case: usize,
    /// Those of the cases that the failure seems to need, in order.
    pub needed: Vec<usize>,
    /// Whether each answer can be taken for that of the case in its place.
    pub is_in_step: bool,
}

/// Judges `output`. `question` gives the case that has each of the `expected` answers.
pub async fn examine(
    question: &dyn Fn(usize) -> Question,
    expected: &[String],
    output: &Output,
    ending: Ending,
    pace: &Pace,
) -> Verdict {
    let first_wrong = output.first_difference(expected);
    let centre = first_wrong.unwrap_or(REACH);
    let window = centre.saturating_sub(REACH)..expected.len().min(centre + REACH);
    let answers = window.filter_map(|index| Answered::at(index, question(index), expected, output));
    let answers: Vec<Answered> = answers.collect();
    if output.is_accepted(expected) && ending.symptom().is_none() {
        return weakness(&answers, expected, pace)
            .await
            .map_or(Verdict::Accepted, Verdict::Untested);
    }
    if output.is_tidy(expected) && is_for_other_seed(&answers) {
        return Verdict::OtherSeed;
    }
    let evidence = Evidence { question, expected, output, ending, first_wrong, answers };
    Verdict::Rejected(evidence.rejection(pace).await)
}

/// Whether many answers are wrong, but none to a case that every test file has.
fn is_for_other_seed(answers: &[Answered]) -> bool {
    let wrong = answers.iter().filter(|answer| answer.is_wrong()).count();
    if answers.len() != TEST_CASES || wrong < TEST_CASES / 3 {
        return false;
    }
    let is_right = |(index, case): &(usize, Question)| {
        answers[*index].question == *case && !answers[*index].is_wrong()
    };
    cases_of_every_seed().iter().all(is_right)
}

async fn weakness(answers: &[Answered], expected: &[String], pace: &Pace) -> Option<Weakness> {
    let is_small = |answer: &String| answer.parse::<u64>().is_ok_and(|count| count < LARGE_COUNT);
    if let Some(cause) = unexposed_cause(answers, pace).await {
        Some(Weakness::Passes(cause))
    } else if expected.iter().all(is_small) {
        Some(Weakness::NoDenseBoard)
    } else if expected.len() < ENOUGH_CASES {
        Some(Weakness::FewCases)
    } else {
        None
    }
}

struct Evidence<'a> {
    question: &'a dyn Fn(usize) -> Question,
    expected: &'a [String],
    output: &'a Output,
    ending: Ending,
    first_wrong: Option<usize>,
    answers: Vec<Answered>,
}

impl Evidence<'_> {
    async fn rejection(&self, pace: &Pace) -> Rejection {
        let mut rejection = self.rejection_of_form();
        if let Some(first_wrong) = self.first_wrong
            && rejection.is_in_step
            && self.symptom_at(first_wrong).is_miscount()
        {
            let miscount = self.rejection_of_numbers(first_wrong, pace).await;
            let form = std::mem::replace(&mut rejection, miscount);
            rejection.signs.extend(form.signs);
        }
        rejection
    }

    /// What is wrong if the numbers themselves are left aside.
    fn rejection_of_form(&self) -> Rejection {
        let output = self.output;
        let last = self.expected.len() - 1;
        let is_in_step = self.is_in_step();
        let is_cut_short = is_in_step && output.count <= last;
        // With every answer there, it went wrong at the end marker, after any case.
        let next = if output.count > last { 0 } else { output.count };
        let is_next_quick = is_quick(&(self.question)(next));

        let (symptom, signs, case) = if let Some(symptom) = self.ending.symptom() {
            (symptom, Vec::from_iter(ending_sign(self.ending, is_next_quick)), next)
        } else if is_cut_short && !is_next_quick && self.ending == Ending::Unknown {
            (Symptom::Timeout, vec![Sign::TooSlow], next)
        } else if is_cut_short && self.ending == Ending::Unknown {
            (Symptom::Output, vec![Sign::StopsEarly], next)
        } else {
            let stray = output.stray.as_ref().map(|stray| stray.answers_before.min(last));
            let case = stray.or(self.first_wrong).or(is_cut_short.then_some(next));
            (Symptom::Output, output_signs(output, self.expected), case.unwrap_or(0))
        };
        let needed = match signs.last() {
            Some(Sign::OnOneLine | Sign::OnlyFirstCase) => 0..(last + 1).min(case + 2),
            // Output that waits in a buffer is lost, so any case may be the one.
            _ if output.count == 0 && symptom != Symptom::Output => 0..last + 1,
            _ => case..case + 1,
        };
        Rejection {
            symptom,
            signs,
            suspects: Vec::new(),
            case,
            needed: needed.collect(),
            is_in_step,
        }
    }

    /// An output that is too short may have stopped, or have lost its place in the input.
    fn is_in_step(&self) -> bool {
        let count = self.output.count;
        if count >= self.expected.len() {
            return count == self.expected.len();
        }
        if count == 0 || self.output.crowded.is_some() || self.output.has_gaps(self.expected) {
            return false;
        }
        let Some(first_wrong) = self.first_wrong else { return true };
        let goes_on_steadily = count > first_wrong + 5 && is_steady(&self.answers);
        goes_on_steadily || self.ending.symptom().is_some() || !is_quick(&(self.question)(count))
    }

    async fn rejection_of_numbers(&self, first_wrong: usize, pace: &Pace) -> Rejection {
        let mut suspects = suspects_in_sequence(&self.answers, pace).await;
        if suspects.is_empty() {
            // On larger boards a second mistake, such as an overflow, can hide the first.
            let opening = &self.answers[..self.answers.len().min(SMALL_CASES)];
            suspects = suspects_alone(opening, pace).await;
        }
        let only_leaks = !suspects.is_empty() && suspects.iter().all(|one| one.cause.leaks());
        if only_leaks || !is_steady(&self.answers) {
            return self.rejection_of_state(first_wrong, suspects);
        }
        let wrong = self.answers.iter().filter(|answer| answer.is_wrong());
        let smallest = wrong.min_by_key(|answer| size(&answer.question));
        let case = smallest.map_or(first_wrong, |answer| answer.index);
        let mut signs = count_signs(&self.answers, &(self.question)(case));
        if signs.is_empty() {
            // The wrong answers are too large even to be compared here.
            signs.push(Sign::Overflows);
        }
        let symptom = self.symptom_at(case);
        Rejection { symptom, signs, suspects, case, needed: vec![case], is_in_step: true }
    }

    fn rejection_of_state(&self, case: usize, suspects: Vec<Suspect>) -> Rejection {
        let (symptom, needed) = if case > 0 {
            (Symptom::State, [self.spoilers(case, &suspects), vec![case]].concat())
        } else if suspects.is_empty() {
            // Nothing comes before the first case, so it may be later ones that spoil it.
            (Symptom::State, (0..self.expected.len()).collect())
        } else {
            (self.symptom_at(case), vec![0])
        };
        let signs = vec![Sign::DependsOnOtherCases];
        Rejection { symptom, signs, suspects, case, needed, is_in_step: true }
    }

    /// The earlier cases that seem to spoil `case`. With no cause to go by, they are the one before
    /// it and the nearest larger board.
    fn spoilers(&self, case: usize, suspects: &[Suspect]) -> Vec<usize> {
        if let Some(spoiler) = self.spoiler(case, suspects) {
            return vec![spoiler];
        }
        let side = |index| (self.question)(index).0.longer_side();
        match (case.saturating_sub(REACH)..case).rfind(|&index| side(index) > side(case)) {
            Some(larger) if larger < case - 1 => vec![larger, case - 1],
            _ => vec![case - 1],
        }
    }

    /// The nearest earlier case that is enough to spoil `case`, for a program with the likely cause.
    fn spoiler(&self, case: usize, suspects: &[Suspect]) -> Option<usize> {
        let suspect = suspects.iter().find(|suspect| suspect.cause.leaks())?;
        (case.saturating_sub(REACH)..case).rfind(|&earlier| {
            let mut imitation = Imitation::new(suspect.cause, suspect.form);
            imitation.answer(&(self.question)(earlier));
            let printed = imitation.answer(&(self.question)(case));
            printed.is_some_and(|printed| printed.to_string() != self.expected[case])
        })
    }

    fn symptom_at(&self, index: usize) -> Symptom {
        Symptom::of_answer(&self.output.answers[index], &self.expected[index])
    }
}
