//! The choices that a person makes once: the theme, the page's language, the code's, automatic crosses and the timer.
//!
//! Where storage refuses a choice, it lasts for the visit.

use gloo::utils::{document_element, window};
use rookery::state::link::Locale;
use rookery::teach::search::listing::Language;

use super::dom;
use super::storage::Area;

const THEME: &str = "theme";
const LANGUAGE: &str = "language";
const CODE: &str = "code-language";
const CROSSES: &str = "crosses";
const TIMER: &str = "timer";

fn read_theme(stored: &str) -> Option<&'static str> {
    let name = stored.strip_prefix("version=1&theme=")?;
    ["system", "light", "dark"].into_iter().find(|&theme| theme == name)
}

fn show_theme(theme: &str) {
    let _ = document_element().set_attribute("data-theme", theme);
}

pub fn restore_theme() {
    show_theme(Area::Browser.load(THEME, read_theme).unwrap_or("system"));
}

/// Goes to the opposite of the system's theme, or back to following the system.
pub fn switch_theme() {
    let opposite =
        if dom::matches_media("(prefers-color-scheme: dark)") { "light" } else { "dark" };
    let is_opposite = document_element().get_attribute("data-theme").as_deref() == Some(opposite);
    let theme = if is_opposite { "system" } else { opposite };
    show_theme(theme);
    let _ = Area::Browser.save(THEME, &format!("version=1&theme={theme}"), read_theme);
}

fn read_locale(stored: &str) -> Option<Locale> {
    Locale::from_tag(stored.strip_prefix("version=1&lang=")?)
}

pub fn saved_locale() -> Option<Locale> {
    Area::Browser.load(LANGUAGE, read_locale)
}

/// The language for when a link names none.
pub fn locale() -> Locale {
    let suggested = || Locale::from_tag(&window().navigator().language()?);
    saved_locale().or_else(suggested).unwrap_or_default()
}

pub fn save_locale(locale: Locale) {
    let _ = Area::Browser.save(LANGUAGE, &format!("version=1&lang={locale}"), read_locale);
}

fn read_code_language(stored: &str) -> Option<Language> {
    stored.strip_prefix("version=1&language=")?.parse().ok()
}

/// The language of the listings.
pub fn code_language() -> Language {
    Area::Browser.load(CODE, read_code_language).unwrap_or_default()
}

pub fn save_code_language(language: Language) {
    let _ = Area::Browser.save(CODE, &format!("version=1&language={language}"), read_code_language);
}

fn read_crosses(stored: &str) -> Option<bool> {
    stored.strip_prefix("version=1&automatic=")?.parse().ok()
}

/// Whether a region puzzle crosses out the attacked tiles by itself.
pub fn crosses_attacks() -> bool {
    Area::Browser.load(CROSSES, read_crosses).unwrap_or(true)
}

pub fn save_crosses_attacks(is_on: bool) {
    let _ = Area::Browser.save(CROSSES, &format!("version=1&automatic={is_on}"), read_crosses);
}

fn read_timer(stored: &str) -> Option<bool> {
    stored.strip_prefix("version=1&shown=")?.parse().ok()
}

/// Whether a solved region puzzle tells how long it took.
pub fn shows_time() -> bool {
    Area::Browser.load(TIMER, read_timer).unwrap_or(true)
}

pub fn save_shows_time(is_on: bool) {
    let _ = Area::Browser.save(TIMER, &format!("version=1&shown={is_on}"), read_timer);
}
