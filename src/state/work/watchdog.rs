//! Noticing a worker that has gone silent.
//!
//! A busy worker reports several times a second. Silence is counted in the page's ticks and not by
//! the clock, so a laptop that slept for an hour has missed one tick, and not 3,600.

/// The time between two ticks.
pub const TICK_MS: u32 = 1000;
/// The silent ticks after which a worker is replaced.
const FIRST_PATIENCE: u32 = 5;
/// Its replacement gets longer, in case the network or the device is only slow.
const SECOND_PATIENCE: u32 = 10;

/// What to do about a silent worker.
pub(super) enum Remedy {
    Replace,
    DoWithout,
}

/// Watches one worker, and then its replacement.
#[derive(Default)]
pub(super) struct Watchdog {
    silent_ticks: u32,
    /// Whether this worker replaces a silent one, and has finished nothing yet.
    is_on_trial: bool,
}

impl Watchdog {
    pub fn hear(&mut self, has_finished_something: bool) {
        self.silent_ticks = 0;
        if has_finished_something {
            self.is_on_trial = false;
        }
    }

    /// Notes a tick at which the worker had work to do.
    pub fn tick(&mut self) -> Option<Remedy> {
        self.silent_ticks += 1;
        if self.is_on_trial {
            return (self.silent_ticks > SECOND_PATIENCE).then_some(Remedy::DoWithout);
        }
        if self.silent_ticks <= FIRST_PATIENCE {
            return None;
        }
        self.silent_ticks = 0;
        self.is_on_trial = true;
        Some(Remedy::Replace)
    }
}
