//! Simplified Chinese. The translation is model-made.

mod boards;
mod code;
mod count;
mod course;
mod debug;
mod editor;
mod help;
mod import;
mod lab;
mod lecture;
mod narration;
mod page;
mod piece;
mod pins;
mod puzzle;
mod reader;
mod regions;
mod signs;
mod story;
mod verdict;
mod watch;
mod worksheet;

use super::entries::Text;

pub static TEXT: Text = Text {
    page: page::PAGE,
    help: help::HELP,
    worksheet: worksheet::WORKSHEET,
    boards: boards::BOARDS,
    editor: editor::EDITOR,
    import: import::IMPORT,
    answer: count::ANSWER,
    chart: count::CHART,
    heat: count::HEAT,
    pins: pins::PINS,
    gallery: count::GALLERY,
    watch: watch::WATCH,
    player: watch::PLAYER,
    tree: watch::TREE,
    lab: lab::LAB,
    debug: debug::DEBUG,
    steps: debug::STEPS,
    verdict: verdict::VERDICT,
    code: code::CODE,
    class: code::CLASS,
    story: story::STORY,
    puzzle: puzzle::PUZZLES,
    regions: regions::REGIONS,
    course: course::COURSE,
    lecture: lecture::LECTURES,
};
