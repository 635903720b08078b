//! A long random walk over the app's state.

use rookery::job::finish;
use rookery::random::Random;
use rookery::state::link::View;
use rookery::state::{Action, Edit, JudgeEdit, Panel, SavedBoard, Setup, State};
use rookery::teach::course::Step;
use rookery::teach::examples::Example;
use rookery::teach::puzzle::{Choice, Kind, PuzzleId, Turn};
use rookery::teach::search::listing::Style;
use rookery::teach::search::narration::Narration;
use rookery::teach::search::{Bug, Event, Moment, Position, Program, Rung, Search, Shape, Stop};
use rookery::{Piece, Square, count_one, placements};
use strum::IntoEnumIterator;

fn one_of<T: Clone>(random: &mut Random, options: &[T]) -> T {
    options[random.below(options.len())].clone()
}

fn action(random: &mut Random, state: &State) -> Action {
    let a = random.below(8);
    let b = random.below(8);
    let square = Square { row: a, column: b };
    let Setup { board, k, .. } = state.setup();
    let example = Setup::from(one_of(random, &Vec::from_iter(Example::iter().take(5))).setup());
    let edits = [
        Edit::Toggle(square),
        Edit::PaintTo(square),
        Edit::LeaveBoard,
        Edit::Resize { rows: a, columns: b },
        Edit::Fill,
        Edit::Clear,
        Edit::Invert,
        Edit::Random { seed: (a * 8 + b) as u64 },
        Edit::SetPiece(one_of(random, &[Piece::Rook, Piece::Queen])),
        Edit::Pin(square),
        Edit::SetK(a / 2),
        Edit::TypeK(b),
        Edit::Load(example.clone()),
        Edit::Type(example.clone()),
        Edit::Release,
        Edit::Abandon,
        Edit::Undo,
        Edit::Redo,
    ];
    let turns = [
        Turn::Press(square),
        Turn::Choose(Choice::Skip),
        Turn::Choose(Choice::Count),
        Turn::Undo,
        Turn::Restart,
        Turn::Hint,
        Turn::ToggleSolution,
    ];
    let (view, bug) = (
        one_of(random, &Vec::from_iter(View::iter())),
        one_of(random, &Vec::from_iter(Bug::iter())),
    );
    let mut link = state.link_to(view).fragment()
        + one_of(random, &["", "&hide=answer", "&embed=1&lesson=3", "&lecture=2&part=3"]);
    link.truncate(link.len().saturating_sub(a * b / 8));
    let on_screen = SavedBoard { setup: state.setup().clone(), name: "".into(), is_drawn: false };
    let saved = state.kept.boards.entries().get(a).cloned().unwrap_or(on_screen);
    let actions = [
        Action::Open(link.clone()),
        Action::Return { fragment: link, was_own: a < 4 },
        Action::DismissBadLink,
        Action::EditJudge(one_of(
            random,
            &[JudgeEdit::LoadInput(board.to_string().into()), JudgeEdit::TakeBack],
        )),
        Action::Show(view),
        Action::Reveal,
        Action::ForgetLinkLocale,
        Action::Follow(State::new(Some(example.clone()), "lesson=2").kept),
        Action::Restore(State::new(Some(example), "").kept),
        Action::NameBoard(saved.clone(), format!("a&b\n={a}")),
        Action::DeleteBoard(saved),
        Action::SetPuzzle(PuzzleId {
            kind: one_of(random, &Vec::from_iter(Kind::iter())),
            level: 1 + a % 3,
            seed: b.to_string(),
        }),
        Action::Play(one_of(random, &turns)),
        Action::Play(Turn::Press(Square { row: a / 2, column: b / 2 })),
        Action::Pass(one_of(random, &Vec::from_iter(Step::iter()))),
        Action::SetBug(bug),
        Action::SetStyle(one_of(random, &[Style::Return, Style::Counter])),
        Action::TogglePanel(one_of(random, &Vec::from_iter(Panel::iter()))),
        Action::SetProgram(
            Program::variants(one_of(random, &Vec::from_iter(Shape::iter())))[a % 4],
        ),
        Action::SetProgram(Program {
            stops_at_first: a < b,
            ..Program::default().on(one_of(random, &Vec::from_iter(Rung::iter())))
        }),
        Action::SetProgram(bug.program()),
        Action::Seek(one_of(random, &[Position::Step((a * b * b) as u64), Position::End])),
        placements(board, *k).nth(a).map_or(Action::Reveal, Action::Watch),
    ];
    if random.chance(45) { Action::Edit(one_of(random, &edits)) } else { one_of(random, &actions) }
}

/// Whether `narration` tells of the kind of step that `moment` is, and claims no more than is so.
pub fn is_true_of(narration: Narration, search: &Search, moment: &Moment) -> bool {
    use Narration::*;
    let is_broken = search.program().bug.is_some();
    match (moment.event, narration) {
        (_, Done) => moment.is_end() && !is_broken,
        (_, DoneWrongly) => moment.is_end() && is_broken,
        _ if moment.is_end() => false,
        (Event::Enter, CallAnywhere) => moment.tally.step > 0,
        (Event::Choose(chosen), Choose { line, tiles, is_tied }) => {
            let open = search.model().open_tiles(&moment.used);
            let with = |size: usize| {
                open.as_flattened().iter().filter(|&&own| usize::from(own) == size).count()
            };
            let is_least = (1..tiles).all(|fewer| with(fewer) == 0);
            line == chosen && tiles > 0 && is_least && is_tied == (with(tiles) > 1)
        }
        (Event::Stop(Stop::NoRoom), NoRoom(shortage)) => {
            let open = search.model().open_tiles(&moment.used)[shortage.kind as usize];
            shortage.open_lines == open.iter().filter(|&&tiles| tiles > 0).count()
                && shortage.open_lines < search.k() - moment.frame.placed
                && shortage.ran_out.is_none_or(|line| open[line.index] == 0)
        }
        (Event::Blocked(tile), BlockedByRegion(line)) => {
            let regions = search.model().constraint.regions.as_ref().unwrap();
            regions.of(tile) == line.index
                && moment.rooks().any(|rook| regions.of(rook) == line.index)
        }
        (Event::Skip, LeaveEmpty { line, .. }) => {
            moment.used.of_kind(line.kind).contains(line.index)
        }
        (Event::Enter, Start | StartAnywhere) => moment.tally.step == 0,
        (Event::Enter, Call) => moment.tally.step > 0 && moment.frame.row < search.board().rows(),
        (Event::Enter, CallBelowBoard) => moment.frame.row == search.board().rows(),
        (Event::Blocked(tile), Blocked) => moment.holder(tile.column).is_some(),
        (Event::Blocked(tile), BlockedDiagonally) => {
            moment.holder(tile.column).is_none() && search.attacker(moment, tile).is_some()
        }
        (Event::Place(tile), Place | PlaceFurther | PlaceOn) => {
            search.board().is_tile(tile) && moment.holder(tile.column) == Some(tile)
        }
        (Event::Undo(tile), Undo | LiftFrom) => !moment.is_used(tile.column),
        (Event::Stop(Stop::Found), Found | FoundFirst) => moment.rooks().count() == search.k(),
        (Event::Stop(Stop::Pruned), Pruned(rows)) => rows < search.k() - moment.frame.placed,
        (Event::Return(reason), Return { stop, .. }) => reason == stop,
        (Event::Skip, Skip | SkipFirst | SkipStuck)
        | (Event::Stop(Stop::DeadEnd), DeadEnd)
        | (Event::Stop(Stop::Remembered), Remembered) => true,
        (Event::Enter, CallWithTooMany | CallAboveRook | CallFromTop)
        | (Event::Blocked(_), StaleMark | HoleBlocked)
        | (Event::Place(_), SharedColumn | OneTooMany | OnHole | PlaceAnywhere { .. })
        | (Event::Undo(_), StaysMarked | UnmarkedEarly)
        | (Event::Skip, SkipInLoop | NoHoleLeft)
        | (Event::Stop(Stop::Found), FoundByRow | FoundAndOn | FoundWrongly)
        | (Event::Stop(Stop::DeadEnd), Lost | EndWithTooMany)
        | (Event::Stop(Stop::Remembered), Misremembered)
        | (Event::Return(_), NeverSkipped | NotStuck | ReturnWrongly) => is_broken,
        _ => false,
    }
}

/// The count by trying sets of tiles. It shares nothing with `dfs.rs`, which counts such boards in the app.
fn by_subsets(tiles: &[Square], piece: Piece, k: usize) -> u64 {
    if k == 0 {
        return 1;
    }
    let clash = |a: Square, b: Square| {
        let (down, across) = (a.row.abs_diff(b.row), a.column.abs_diff(b.column));
        down == 0 || across == 0 || (piece == Piece::Queen && down == across)
    };
    let starting_at = |first: usize| {
        let rest = tiles[first + 1..].iter().copied().filter(|&tile| !clash(tiles[first], tile));
        by_subsets(&Vec::from_iter(rest), piece, k - 1)
    };
    (0..tiles.len()).map(starting_at).sum()
}

#[test]
fn no_series_of_actions_panics_or_leads_to_a_wrong_count() {
    for seed in 0..4 {
        let mut random = Random::new(seed);
        let mut state = State::new(None, "");
        for _ in 0..2500 {
            state.apply(action(&mut random, &state));
            let Setup { board, piece, k } = state.setup();
            let right = by_subsets(&Vec::from_iter(board.tiles()), *piece, *k);
            assert_eq!(
                finish(async |pace| count_one(board, *piece, *k, pace).await),
                Ok(right.into())
            );

            let search = finish(async |pace| {
                Search::prepare(board, *k, state.watched_program(), pace).await
            })
            .unwrap();
            // Most actions go back to the first step, so check the steps that follow it too.
            let mut moment = search.at(&state.position);
            for _ in 0..30 {
                let narration = search.narration(&moment);
                assert!(
                    is_true_of(narration, &search, &moment),
                    "{narration:?} in {search:?} at {moment:?}"
                );
                assert!(search.figures(&moment).row <= board.rows() + 1);
                search.step(&mut moment);
            }
            let printed = if state.program.stops_at_first { right.min(1) } else { right };
            assert!(state.program.bug.is_some() || search.answer() == Some(printed));

            let reopened = State::new(None, &state.link().fragment());
            assert_eq!(
                (reopened.link().fragment(), reopened.bad_link),
                (state.link().fragment(), Vec::new())
            );
            assert_eq!(crate::through_backup(&state.kept), state.kept);
        }
    }
}
