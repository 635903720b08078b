//! Any fragment opens, and the link that the app then writes brings back the same.

#![no_main]

use rookery::state::{Backup, Kept, MyBoards, Progress, State, Stored};

libfuzzer_sys::fuzz_target!(|fragment: &str| {
    let boards = MyBoards::from_first_release(fragment).unwrap_or_default();
    let kept = match Backup::read(fragment) {
        Ok(backup) => backup.kept,
        Err(_) => Kept { boards, ..Kept::default() },
    };
    let state = State::resume(kept, fragment);
    let again = State::new(None, &state.link().fragment());
    assert_eq!((again.link(), again.bad_link), (state.link(), Vec::new()));
    let progress = Progress::read(fragment).unwrap_or(state.kept.progress);
    assert_eq!(Progress::read(&progress.write()), Some(progress));
});
