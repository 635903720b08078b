//! My boards, the progress and the drafts, which every tab reads and writes.
//!
//! A tab never writes just what it has. It merges its own changes into what is stored by then, so
//! a tab that has slept through another's work cannot overwrite it.

use rookery::state::{Action, BegunPuzzles, Drafts, Kept, MyBoards, Progress, State, Stored};
use yew::prelude::*;

use crate::browser::storage::{Area, NotKept};
use crate::context::Store;
use crate::hooks::use_window_event;

/// Where the first release keeps its one board. It is never written.
const FIRST_RELEASE_BOARD: &str = "board";
/// What of that has been added to the list, so that a board that was deleted does not return.
const TAKEN_IN: &str = "board-taken-in";

/// This is done on every arrival, since a tab of the first release may have been open meanwhile.
pub fn take_in_first_release_board() {
    let Some(old) = load_first_release_board() else { return };
    if Area::Browser.load(TAKEN_IN, MyBoards::read).as_ref() == Some(&old) {
        return;
    }
    let mut boards: MyBoards = load_part().unwrap_or_default();
    boards.restore(old.clone());
    if Area::Browser.save(MyBoards::NAME, &boards.write(), MyBoards::read).is_ok() {
        let _ = Area::Browser.save(TAKEN_IN, &old.write(), MyBoards::read);
    }
}

fn load_first_release_board() -> Option<MyBoards> {
    Area::Browser.load(FIRST_RELEASE_BOARD, MyBoards::from_first_release)
}

pub fn load() -> Kept {
    Kept {
        boards: load_boards().unwrap_or_default(),
        progress: load_part().unwrap_or_default(),
        puzzles: load_part().unwrap_or_default(),
        drafts: load_part().unwrap_or_default(),
    }
}

/// Where storage is too full for a list, the first release's board still opens.
fn load_boards() -> Option<MyBoards> {
    load_part().or_else(load_first_release_board)
}

/// A value with a damaged line is left where it is. The rest of it goes on in the next slot.
fn load_part<T: Stored>() -> Option<T> {
    let salvage = || {
        let texts = Area::Browser.unreadable(T::NAME, T::read);
        texts.iter().rev().find_map(|text| T::salvage(text)).map(|salvage| salvage.value)
    };
    Area::Browser.load(T::NAME, T::read).or_else(salvage)
}

/// Whether something was stored that this release cannot read.
pub fn has_unreadable() -> bool {
    let has_list = load_part::<MyBoards>().is_some();
    Area::Browser.is_unreadable(MyBoards::NAME, MyBoards::read)
        || Area::Browser.is_unreadable(Progress::NAME, Progress::read)
        || Area::Browser.is_unreadable(BegunPuzzles::NAME, BegunPuzzles::read)
        || Area::Browser.is_unreadable(Drafts::NAME, Drafts::read)
        || (!has_list
            && Area::Browser.is_unreadable(FIRST_RELEASE_BOARD, MyBoards::from_first_release))
}

/// Returns whether storage has ever refused a change.
#[hook]
pub fn use_sync(store: &Store, state: &State) -> bool {
    let was_refused = use_state_eq(|| false);
    let last_seen = use_mut_ref(load);
    let sync =
        use_callback((store.clone(), was_refused.setter()), move |(), (store, was_refused)| {
            if sync(store, &mut last_seen.borrow_mut()).is_err() {
                was_refused.set(true);
            }
        });
    use_window_event("storage", sync.reform(|_: Event| ()));
    // A tab that was frozen, or left for another site, has heard no storage events.
    use_window_event("pageshow", sync.reform(|_: Event| ()));
    use_window_event("visibilitychange", sync.reform(|_: Event| ()));

    let at_rest = (!state.editor.is_painting()).then(|| state.kept.clone());
    use_effect_with(at_rest, move |at_rest| {
        if at_rest.is_some() {
            sync.emit(());
        }
    });
    *was_refused
}

fn sync(store: &Store, last_seen: &mut Kept) -> Result<(), NotKept> {
    let ours = &store.latest().kept;
    let mut merged = ours.clone();
    let boards = sync_part(&mut last_seen.boards, &mut merged.boards, load_boards());
    let progress = sync_part(&mut last_seen.progress, &mut merged.progress, load_part());
    let puzzles = sync_part(&mut last_seen.puzzles, &mut merged.puzzles, load_part());
    let drafts = sync_part(&mut last_seen.drafts, &mut merged.drafts, load_part());
    if merged != *ours {
        store.dispatch(Action::Follow(merged));
    }
    boards.and(progress).and(puzzles).and(drafts)
}

/// Brings `ours` and what is `stored` to the same value. If storage refuses that, `last_seen`
/// stays behind, so that the next change tries again.
fn sync_part<T: Stored>(last_seen: &mut T, ours: &mut T, stored: Option<T>) -> Result<(), NotKept> {
    let theirs = stored.unwrap_or_else(|| last_seen.clone());
    *ours = T::merge(last_seen, ours, &theirs);
    *last_seen = theirs;
    if ours != last_seen {
        Area::Browser.save(T::NAME, &ours.write(), T::read)?;
        *last_seen = ours.clone();
    }
    Ok(())
}
