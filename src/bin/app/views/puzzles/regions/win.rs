//! What a solved region puzzle took, from a person and from a search.

use std::rc::Rc;

use rookery::state::link::{Link, View};
use rookery::teach::puzzle::regions::{RegionMap, Technique, deductions};
use rookery::teach::puzzle::{Play, PuzzleId};
use rookery::teach::search::Rung;
use strum::IntoEnumIterator;
use yew::prelude::*;

use crate::browser::address;
use crate::context::{Clip, use_copy, use_text};
use crate::text::Text;
use crate::text::numbers::grouped;
use crate::ui::button::Button;
use crate::views::puzzles::onward::NextButton;

#[derive(Properties, PartialEq)]
pub struct WinPanelProps {
    pub id: PuzzleId,
    pub play: Play,
    pub map: Rc<RegionMap>,
}

#[component]
pub fn WinPanel(WinPanelProps { id, play, map }: &WinPanelProps) -> Html {
    let text = use_text();
    let words = &text.regions;
    let result = result_to_share(id, play, text);
    let copy_result = use_copy().reform(move |()| Clip::Text(result.clone()));
    let steps = use_memo(map.clone(), |map| deductions(map, Technique::Trial).unwrap_or_default());
    let techniques = Technique::iter().filter_map(|technique| {
        let times = steps.iter().filter(|step| step.technique() == technique).count();
        let name = (words.technique)(technique);
        (times > 0)
            .then(|| html! { <li key={name}>{ name }{ " " }<b>{ format!("× {times}") }</b></li> })
    });
    let searches = use_memo(map.clone(), |map| {
        [Rung::Prune, Rung::Fewest].map(|rung| (rung, map.calls(rung)))
    });
    let most = searches[0].1.max(searches[1].1);
    html! {
        <div class="stack win">
            <div class="row">
                <NextButton is_primary=true />
                if !play.has_peeked {
                    <Button on_click={copy_result}>{ words.copy_result }</Button>
                }
            </div>
            <h3>{ words.techniques }</h3>
            <ul class="techniques">{ techniques.collect::<Html>() }</ul>
            <h3>{ words.searches }</h3>
            <dl class="searches">
                for &(order, calls) in searches.iter() {
                    <div key={order as usize} style={format!("--width:{}%", 100 * calls / most)}>
                        <dt>{ (words.order)(order) }</dt>
                        <dd>{ grouped(&calls) }</dd>
                    </div>
                }
            </dl>
        </div>
    }
}

/// It says nothing of where any rook stands.
fn result_to_share(id: &PuzzleId, play: &Play, text: &Text) -> String {
    let words = &text.regions;
    let link = Link { view: View::Puzzles, puzzle: Some(id.clone()), ..Link::default() };
    format!(
        "♜ {} · {}\n{} {}\n{}",
        text.page.name,
        (words.title)(id.level, id.date()),
        words.solved,
        (words.effort)(play.effort),
        address::to_pass_on(&link.fragment())
    )
}
