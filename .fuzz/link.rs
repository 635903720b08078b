//! Any fragment opens, and the link that the app then writes brings back the same.

#![no_main]

use rookery::state::{Progress, State, saved};

libfuzzer_sys::fuzz_target!(|fragment: &str| {
    let state = State::new(saved::read(fragment), fragment);
    let again = State::new(None, &state.link().fragment());
    assert_eq!((again.link(), again.bad_link), (state.link(), Vec::new()));
    let progress = Progress::read(fragment).unwrap_or(state.progress);
    assert_eq!(Progress::read(&progress.write()), Some(progress));
});
