//! The search for an edit with which a program passes: a few cases first, and then all of them.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::edit::{Edit, Mend};
use super::proposals::{
    edits, first_values, larger_declarations, own_loop_variables, stray_semicolons,
    unhidden_globals,
};
use super::switchboard::{can_switch, switchboard};
use super::syntax::{Parsed, Tree, in_ascii};
use crate::job::Pace;
use crate::teach::judge::{
    Build, Crash, DEFAULT_SEED, Ending, Failure, Patience, Question, Runner, Sign,
};
use crate::teach::judge::{
    Output, lopsided_cases, passes, right_answers, small_cases, work, written,
};
use crate::teach::source::{CompileError, Language};

/// The parts of the search grow with a program's square, and one for this problem is short.
const MAX_PROGRAM_BYTES: usize = 12_000;
const MAX_EDITS: usize = 1500;
/// Of the edits that are right on the failing input, so many go on to the small cases.
const MAX_SURVIVORS: usize = 60;
/// Each of these costs a build and a whole check.
const MAX_CONFIRMED: usize = 3;
const MAX_DECLARATIONS: usize = 4;
/// Of the switchboard, each without the edits that the compiler refused in the one before.
const MAX_BUILDS: usize = 4;

/// What a build is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Many runs on tiny inputs, of this one build.
    Trials(Build),
    /// A whole check.
    Check,
}

/// A [`Runner`] that can be given other versions of its program, which run under the same limits.
pub trait Workshop: Runner {
    /// The syntax tree of `code`, by tree-sitter.
    fn parse(&mut self, code: &str) -> impl Future<Output = Result<Vec<Parsed>, Self::Error>>;

    /// Builds `code`, which from then on is what runs.
    fn load(
        &mut self,
        code: &str,
        purpose: Purpose,
    ) -> impl Future<Output = Result<Result<(), CompileError>, Self::Error>>;

    /// For the runs from now on.
    fn set_environment(&mut self, variables: Vec<(&'static str, String)>);
}

/// Whether a search is worth making. No small edit makes a slow method fast.
pub fn can_mend(language: Language, failure: &Failure) -> bool {
    Language::IN_PAGE.contains(&language) && !failure.signs.contains(&Sign::TooSlow)
}

pub async fn find_mend<W: Workshop>(
    workshop: &mut W,
    language: Language,
    code: &str,
    failure: &Failure,
    pace: &Pace,
) -> Result<Option<Mend>, W::Error> {
    if !can_mend(language, failure) || code.len() > MAX_PROGRAM_BYTES {
        return Ok(None);
    }
    let parsed = workshop.parse(&in_ascii(code)).await?;
    let Some(tree) = Tree::new(code, language == Language::Python, parsed) else { return Ok(None) };
    let mut search = Search { workshop, tree: &tree, failure, pace };

    // An array that is too small fails only on a large or a long input. If it fails on a tiny one,
    // the index is at fault, and more room would only hide that.
    let run = &failure.attempt.run;
    let size: usize = failure.attempt.cases.iter().map(|(board, _)| board.tiles().count()).sum();
    let is_short_of_room =
        run.crash().is_some_and(Crash::spoils_memory) || failure.signs.contains(&Sign::Overflows);
    let may_be_short = is_short_of_room
        || failure
            .signs
            .iter()
            .any(|sign| matches!(sign, Sign::OnlyLargeBoards | Sign::NeedsManyCases));
    let mut declarations =
        if may_be_short { larger_declarations(&tree, run.line) } else { Vec::new() };
    declarations.truncate(MAX_DECLARATIONS);
    if size >= 4
        && let Some(mend) = search.first_confirmed(&declarations).await?
    {
        return Ok(Some(mend));
    }

    let telltales = [first_values, own_loop_variables, unhidden_globals, stray_semicolons];
    let telltales: Vec<Edit> = telltales.iter().flat_map(|propose| propose(&tree)).collect();
    if let Some(mend) = search.first_confirmed(&telltales).await? {
        return Ok(Some(mend));
    }

    let mut survivors = search.survivors().await?;
    // A slip can often be mended in several ways on its own line, and in one at most elsewhere.
    let lines: Vec<usize> = survivors.iter().map(|edit| edit.suspect(&tree)).collect();
    let support = |edit: &Edit| lines.iter().filter(|&&line| line == edit.suspect(&tree)).count();
    survivors.sort_by_cached_key(|edit| (edit.cost, Reverse(support(edit))));
    // Edits of one line tend to fail the whole check together, so each line gets a turn first.
    let mut seen = HashSet::new();
    let (firsts, others): (Vec<Edit>, Vec<Edit>) =
        survivors.into_iter().partition(|edit| seen.insert(edit.suspect(&tree)));
    let mut survivors = [firsts, others].concat();
    survivors.truncate(MAX_CONFIRMED);
    if size < 4 {
        survivors.extend(declarations);
    }
    search.first_confirmed(&survivors).await
}

struct Search<'a, 'w, W> {
    workshop: &'w mut W,
    tree: &'a Tree<'a>,
    failure: &'a Failure,
    pace: &'w Pace,
}

impl<'a, W: Workshop> Search<'a, '_, W> {
    async fn first_confirmed(&mut self, edits: &[Edit<'a>]) -> Result<Option<Mend>, W::Error> {
        self.workshop.set_environment(Vec::new());
        for mend in edits.iter().filter_map(|edit| edit.made(self.tree)) {
            let is_built = self.workshop.load(&mend.code, Purpose::Check).await?.is_ok();
            if is_built && passes(self.workshop, &self.failure.attempt.cases).await? {
                return Ok(Some(mend));
            }
        }
        Ok(None)
    }

    /// The edits with which it is right on the failing input, and on the small cases.
    async fn survivors(&mut self) -> Result<Vec<Edit<'a>>, W::Error> {
        let mut edits = edits(self.tree);
        edits.retain(|edit| {
            edit.made(self.tree).is_some() && (self.tree.is_python || can_switch(edit))
        });
        edits.truncate(MAX_EDITS);
        self.pace.spend(1_000_000).await;
        if !self.tree.is_python && !self.load_switchboard(&mut edits).await? {
            return Ok(Vec::new());
        }
        let small = small_cases(DEFAULT_SEED);
        // One tiny case is passed by accident too often.
        let opening = [self.failure.attempt.cases.clone(), lopsided_cases()].concat();
        let mut numbers: Vec<usize> = (0..edits.len()).collect();
        for cases in [opening, small] {
            numbers = if self.tree.is_python {
                self.right_in_python(&edits, &numbers, &cases).await?
            } else {
                self.right_in_switchboard(&numbers, &cases).await?
            };
            numbers.truncate(MAX_SURVIVORS);
        }
        Ok(numbers.into_iter().map(|number| edits[number].clone()).collect())
    }

    /// Only the sanitised build shows a failure that only it has caught.
    fn build(&self) -> Build {
        if self.failure.unchecked.is_some() { Build::Sanitised } else { Build::Optimised }
    }

    /// Returns whether it was built, with those of `edits` that are left.
    async fn load_switchboard(&mut self, edits: &mut Vec<Edit<'a>>) -> Result<bool, W::Error> {
        for _ in 0..MAX_BUILDS {
            let program = switchboard(self.tree, edits);
            let Err(error) = self.workshop.load(&program, Purpose::Trials(self.build())).await?
            else {
                return Ok(true);
            };
            let before = edits.len();
            let refused = refused_edits(&program, &error);
            let mut numbers = 0..;
            edits.retain(|_| numbers.next().is_some_and(|number| !refused.contains(&number)));
            if edits.len() == before {
                break;
            }
        }
        Ok(false)
    }

    async fn right_in_switchboard(
        &mut self,
        numbers: &[usize],
        cases: &[Question],
    ) -> Result<Vec<usize>, W::Error> {
        let (input, expected) = (written(cases), right_answers(cases));
        let fuel = fuel_for(cases).to_string();
        let mut right = Vec::new();
        for &number in numbers {
            let variables =
                vec![("ROOKERY_EDIT", number.to_string()), ("ROOKERY_FUEL", fuel.clone())];
            self.workshop.set_environment(variables);
            let run = self.workshop.run(self.build(), &input, Patience::Brief).await?;
            if run.ending == Ending::Finished
                && Output::read(&run.printed, &expected).is_accepted(&expected)
            {
                right.push(number);
            }
        }
        Ok(right)
    }

    async fn right_in_python(
        &mut self,
        edits: &[Edit<'a>],
        numbers: &[usize],
        cases: &[Question],
    ) -> Result<Vec<usize>, W::Error> {
        let mut right = Vec::new();
        let mut waiting = numbers;
        for _ in 0..MAX_BUILDS {
            let versions = waiting.iter().filter_map(|&number| edits[number].made(self.tree));
            let program = python_trials(versions.map(|mend| mend.code), cases);
            if waiting.is_empty()
                || self.workshop.load(&program, Purpose::Trials(Build::Optimised)).await?.is_err()
            {
                break;
            }
            let run =
                self.workshop.run(Build::Optimised, &written(cases), Patience::Cases(1)).await?;
            let verdicts = waiting.iter().zip(run.printed.chars());
            right
                .extend(verdicts.filter(|(_, verdict)| *verdict == '1').map(|(&number, _)| number));
            // The version after the last verdict, if there is one, brought the whole run down.
            waiting = waiting.get(run.printed.len() + 1..).unwrap_or_default();
        }
        Ok(right)
    }
}

/// The numbers of the edits that the compiler's errors are in. Each follows the test for its switch.
fn refused_edits(program: &str, error: &CompileError) -> Vec<usize> {
    let own_lines: Vec<&str> =
        program.split_once("#line 1\n").map_or("", |(_, own)| own).lines().collect();
    let number_at = |&(line, column): &(usize, usize)| {
        let text = own_lines.get(line.checked_sub(1)?)?;
        let (_, switch) =
            text[..text.floor_char_boundary(column)].rsplit_once("rookery_edit == ")?;
        crate::teach::source::number_at_start(switch)
    };
    error.places.iter().filter_map(number_at).collect()
}

/// Enough calls and turns of a loop for the slowest sensible search.
fn fuel_for(cases: &[Question]) -> u64 {
    let of_case = |case: &Question| 200 + (work(case) + 1) * 4 * case.0.squares().count() as u64;
    cases.iter().map(of_case).sum::<u64>().min(20_000_000) + 5000
}

fn python_trials(versions: impl Iterator<Item = String>, cases: &[Question]) -> String {
    let in_hex = |code: String| code.bytes().map(|byte| format!("{byte:02x}")).collect::<String>();
    let versions: Vec<String> = versions.map(in_hex).collect();
    include_str!("try_each.py")
        .replace("EXPECTED = \"\"", &format!("EXPECTED = \"{}\"", right_answers(cases).join(" ")))
        .replace("FUEL = 0", &format!("FUEL = {}", fuel_for(cases)))
        .replace("list[str] = []", &format!("list[str] = {versions:?}"))
}
