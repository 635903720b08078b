//! Every word on the page. A language is one value of [`Text`], so a missing entry does not compile.

mod en;
mod entries;
pub mod numbers;
mod zh;

use rookery::state::link::Locale;

pub use self::entries::{CellState, DayState, Text};

pub fn text_in(locale: Locale) -> &'static Text {
    match locale {
        Locale::English => &en::TEXT,
        Locale::Chinese => &zh::TEXT,
    }
}
