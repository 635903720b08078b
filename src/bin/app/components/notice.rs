//! A message that something went wrong, or was assumed.

use super::buttons::icon_button;
use super::icon::Icon;
use crate::markup::*;
use crate::text::text;

/// Children that are added to it are what can be done about it.
pub fn notice(message: impl Child) -> Tag {
    div("notice").child(tag("p").role("alert").test_id("notice").child(message))
}

pub fn dismissible(message: impl Child, on_dismiss: Callback<()>) -> Tag {
    notice(message).child(icon_button(Icon::CLOSE, text().page.close, on_dismiss.reform(drop)))
}
