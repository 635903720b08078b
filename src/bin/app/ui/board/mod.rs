//! The board, as a grid of buttons.

mod cells;
mod grid;
mod keys;
mod painting;
mod zoom;

pub use self::cells::Heat;
pub use self::grid::Grid;
