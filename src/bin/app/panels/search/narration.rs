//! A step in words.

use rookery::teach::search::{Event, Moment, Search, Stop};
use yew::prelude::*;

use crate::text::Text;

/// The step's name and its sentence.
pub fn narration(search: &Search, moment: &Moment, hides_answer: bool, text: &Text) -> Html {
    let (name, sentence) = (text.search.narration)(search, moment);
    let tells_a_sum = matches!(
        moment.event,
        Event::Stop(Stop::Remembered) | Event::Return(None | Some(Stop::Remembered))
    );
    let is_secret = hides_answer && (tells_a_sum || moment.is_end());
    html! {
        <>
            <strong>{ name }</strong>
            { " " }
            { if is_secret { text.search.hidden_sum } else { sentence.as_str() } }
        </>
    }
}
