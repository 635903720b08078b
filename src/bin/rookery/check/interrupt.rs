//! Ending a check in good order. Ctrl+C does not reach the program itself, which has its own group.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

static HAS_COME: AtomicBool = AtomicBool::new(false);

/// Listens for Ctrl+C and its like.
pub fn listen() -> io::Result<()> {
    ctrlc::set_handler(|| HAS_COME.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}

/// The check of a class ends its checks by closing their input. So they end even if it is killed.
pub fn when_input_ends() {
    std::thread::spawn(|| {
        io::copy(&mut io::stdin(), &mut io::sink()).ok();
        HAS_COME.store(true, Ordering::Relaxed);
    });
}

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::Relaxed)
}
