//! The heat map: each tile shaded by the share of placements that use it.

use std::rc::Rc;

use rookery::BigUint;
use rookery::state::Setup;
use rookery::state::work::{Answer, Request};
use yew::prelude::*;

use crate::answers::use_reply;
use crate::text::{locale, text};

/// One cell of the heat map.
#[derive(Clone, PartialEq)]
pub struct Heat {
    /// From 0 for the least used tile to 100 for the most.
    pub shade: u32,
    /// The share, rounded, but 0 and 100 only when they are exact.
    pub percent: AttrValue,
    pub description: AttrValue,
}

/// The cells in reading order, if they are known, and a line that explains them or their absence.
#[hook]
pub fn use_heat(setup: &Setup, is_on: bool) -> (Option<Rc<[Heat]>>, &'static str) {
    let answer =
        use_reply(is_on.then(|| Request::Heat { board: (*setup.board).clone(), k: setup.k }), true)
            .answer;
    let words = &text().heat;
    let made = use_memo((answer, setup.k, locale()), |(answer, k, _)| match answer.as_deref() {
        Some(Answer::Heat(Some(uses))) => {
            cells(uses, *k).map_or((None, words.nothing), |cells| (Some(cells), words.legend))
        }
        Some(_) => (None, words.too_hard),
        None => (None, words.working),
    });
    (*made).clone()
}

fn cells(uses: &[BigUint], k: usize) -> Option<Rc<[Heat]>> {
    let most = uses.iter().max().filter(|most| **most != BigUint::ZERO)?;
    let least = uses.iter().filter(|used| **used != BigUint::ZERO).min()?;
    // Each placement uses k tiles.
    let total = uses.iter().sum::<BigUint>() / k;
    let hundredths = |part: &BigUint, whole: &BigUint| {
        u32::try_from((part * 200_u32 + whole) / (whole * 2_u32)).unwrap_or(0)
    };
    let cell = |used: &BigUint| {
        let percent = match hundredths(used, &total) {
            0 if *used != BigUint::ZERO => "<1".to_owned(),
            100 if *used != total => ">99".to_owned(),
            percent => percent.to_string(),
        };
        let shade = if least == most {
            50
        } else {
            hundredths(&(used.max(least) - least), &(most - least))
        };
        Heat { shade, description: (text().heat.share)(&percent).into(), percent: percent.into() }
    };
    Some(uses.iter().map(cell).collect())
}
