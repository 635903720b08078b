//! Which of a session's results belong to the program as it now is, and so are shown.

use std::rc::Rc;

use rookery::teach::judge::Report;

use super::checking::{Checked, Story};
use super::editor::Marked;
use super::program::Key;
use super::session::{Part, Session};
use super::work::{Activity, Ran};
use crate::panels::search::{Playhead, Recording};

impl Session {
    pub fn is_busy(&self) -> bool {
        self.results().activity.is_busy()
    }

    pub fn is_idle(&self) -> bool {
        self.results().activity == Activity::Idle
    }

    /// The last run of this program on this board, perhaps before an edit.
    pub fn last_run(&self) -> Option<Rc<Ran>> {
        let ran = self.results().ran.clone()?;
        let is_on_this_board = ran.setup == *self.bench().latest().setup();
        (is_on_this_board && ran.program.key == self.program().key).then_some(ran)
    }

    pub fn current_run(&self) -> Option<Rc<Ran>> {
        self.last_run().filter(|ran| ran.program == self.program())
    }

    pub fn last_check(&self) -> Option<Rc<Checked>> {
        self.results().checked.get(&self.program().key).cloned()
    }

    pub fn current_check(&self) -> Option<Rc<Checked>> {
        self.last_check().filter(|checked| checked.program == self.program())
    }

    /// As much of it as has been found.
    pub fn story(&self, key: Key) -> Story {
        self.results().stories.get(&key).cloned().unwrap_or_default()
    }

    pub fn is_accepted(&self) -> bool {
        self.current_check()
            .is_some_and(|checked| matches!(checked.outcome, Ok((Report::Accepted { .. }, _))))
    }

    pub fn calls(&self) -> Option<u32> {
        self.current_run()?.outcome.as_ref().ok()?.calls
    }

    pub fn playhead_of(&self, ran: &Ran) -> Option<Playhead> {
        Some(Recording::Trace(ran.trace()?).at(&self.player.latest().position))
    }

    /// Line numbers mean nothing once the text has changed.
    pub fn marked(&self) -> Option<Marked> {
        let (ran, checked) = (self.current_run(), self.current_check());
        let suspect = checked.as_ref().and_then(|_| self.suspect()).map(Marked::Suspect);
        // The course has no way to close a run, so there the line that was asked for comes first.
        if suspect.is_some() && self.is_for_course {
            return suspect;
        }
        if let Some(Playhead::Trace(trace, step)) =
            ran.as_ref().and_then(|ran| self.playhead_of(ran))
        {
            // After a crash, the record goes on while the calls unwind.
            let crash = ran.and_then(|ran| ran.failed_line()).filter(|_| step == trace.last_step());
            return Some(Marked::Running(crash.unwrap_or(trace.step(step).line)));
        }
        let failed_line = ran
            .and_then(|ran| ran.failed_line())
            .or(checked.as_ref().and_then(|one| one.failed_line()));
        suspect.or(failed_line.map(Marked::Failed))
    }

    /// The line at fault, once it has been asked for.
    fn suspect(&self) -> Option<usize> {
        let key = self.program().key;
        let results = self.results();
        let is_asked_for =
            [Part::Where, Part::How].iter().any(|&part| results.opened.contains(&(key, part)));
        let mend = self.story(key).mend.flatten()?;
        is_asked_for.then_some(mend.suspect)
    }
}
