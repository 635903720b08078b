//! The pictures of a search, and the controls that step through it.

mod board;
mod code;
mod comparison;
mod memo_hit;
mod open_tiles;
mod playback;
mod player;
mod player_keys;
mod playhead;
mod timeline;
mod too_large;
mod tree;

pub use self::board::{SearchBoard, region_notes};
pub use self::code::{Code, RunningLine, coloured};
pub use self::comparison::{Comparison, view_outline};
pub use self::player::{Player, narration};
pub use self::playhead::{NoScene, Playhead, Recording, Scene, use_scene, use_seek};
pub use self::too_large::TooLarge;
pub use self::tree::{PaperTree, Tree};
