//! The list of things that a language must be able to say.
//!
//! Entries that take a `&str` are given numbers already written out.

mod boards;
mod code;
mod count;
mod course;
mod debug;
mod editor;
mod import;
mod page;
mod puzzle;
mod regions;
mod watch;
mod worksheet;

pub use self::boards::Boards;
pub use self::code::{Class, Code, Story};
pub use self::count::{Answer, Chart, Gallery, Heat, Pins};
pub use self::course::{Course, Lectures, Screen};
pub use self::debug::{Debug, Lab, Steps, Verdict};
pub use self::editor::Editor;
pub use self::import::Import;
pub use self::page::{Help, Page};
pub use self::puzzle::Puzzles;
pub use self::regions::{CellState, DayState, Regions};
pub use self::watch::{Player, Tree, Watch};
pub use self::worksheet::Worksheet;

pub struct Text {
    pub page: Page,
    pub help: Help,
    pub boards: Boards,
    pub editor: Editor,
    pub import: Import,
    pub answer: Answer,
    pub chart: Chart,
    pub heat: Heat,
    pub pins: Pins,
    pub gallery: Gallery,
    pub watch: Watch,
    pub player: Player,
    pub tree: Tree,
    pub lab: Lab,
    pub debug: Debug,
    pub steps: Steps,
    pub verdict: Verdict,
    pub code: Code,
    pub class: Class,
    pub story: Story,
    pub puzzle: Puzzles,
    pub regions: Regions,
    pub course: Course,
    pub lecture: Lectures,
    pub worksheet: Worksheet,
}
