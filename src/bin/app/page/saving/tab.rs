//! What each tab keeps for itself: the Debug view's texts, half-typed text, and collected placements.

use std::rc::Rc;

use rookery::state::{Collected, JudgeTexts, State};
use yew::prelude::*;

use crate::browser::storage::{Area, NotKept};

const INPUT: &str = "judge-input";
const REPLACED: &str = "judge-replaced";
const PRINTED: &str = "judge-printed";
const SEED: &str = "judge-seed";
const TYPING: &str = "board-text";
const COLLECTED: &str = "collected";
/// No browser has room for more, and trying would hold up a large paste.
const MAX_BYTES: usize = 5 << 20;

pub fn load_into(state: &mut State) {
    let fresh = JudgeTexts::default();
    state.judge_texts = JudgeTexts {
        input: load_text(INPUT).unwrap_or(fresh.input),
        replaced: load_text(REPLACED),
        printed: load_text(PRINTED).unwrap_or(fresh.printed),
        seed: load_text(SEED).or_else(latest_seed).unwrap_or(fresh.seed),
    };
    state.typing = load_text(TYPING);
    if let Some(earlier) = Area::Tab.load(COLLECTED, Collected::read) {
        state.collected.put_before(earlier);
    }
}

fn load_text(name: &str) -> Option<Rc<str>> {
    Area::Tab.load(name, JudgeTexts::read_text)
}

/// A test file outlives its tab, and its output may be pasted in another.
fn latest_seed() -> Option<Rc<str>> {
    Area::Browser.load(SEED, JudgeTexts::read_text)
}

/// Returns whether storage has ever refused the Debug view's input or output.
#[hook]
pub fn use_saving(state: &State) -> bool {
    use_effect_with(state.typing.clone(), |typing| match typing {
        Some(text) => drop(save_text(TYPING, text)),
        None => Area::Tab.remove(TYPING, JudgeTexts::read_text),
    });
    use_effect_with(state.collected.clone(), |collected| {
        if *collected != Collected::default() {
            let _ = Area::Tab.save(COLLECTED, &collected.write(), Collected::read);
        }
    });

    let texts = &state.judge_texts;
    let was_refused = use_state_eq(|| false);
    let last_saved = use_mut_ref(|| texts.clone());
    let setter = was_refused.setter();
    use_effect_with(texts.clone(), move |texts| {
        let before = last_saved.replace(texts.clone());
        if save_changes(&before, texts).is_err() {
            setter.set(true);
        }
    });
    *was_refused
}

fn save_changes(before: &JudgeTexts, now: &JudgeTexts) -> Result<(), NotKept> {
    let input = if now.input == before.input { Ok(()) } else { save_text(INPUT, &now.input) };
    let printed =
        if now.printed == before.printed { Ok(()) } else { save_text(PRINTED, &now.printed) };
    // These two take what room is left, and are not worth a message.
    if now.seed != before.seed {
        let _ = save_text(SEED, &now.seed);
        let _ = Area::Browser.save(SEED, &JudgeTexts::write_text(&now.seed), JudgeTexts::read_text);
    }
    if now.replaced != before.replaced
        && let Some(replaced) = &now.replaced
    {
        let _ = save_text(REPLACED, replaced);
    }
    input.and(printed)
}

fn save_text(name: &str, text: &str) -> Result<(), NotKept> {
    // If this one does not fit, a reload must not bring back the one before in its place.
    Area::Tab.remove(name, JudgeTexts::read_text);
    if text.len() > MAX_BYTES {
        return Err(NotKept);
    }
    Area::Tab.save(name, &JudgeTexts::write_text(text), JudgeTexts::read_text)
}
