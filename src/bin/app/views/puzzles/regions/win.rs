//! What a solved region puzzle took, from a person and from a search.

use std::rc::Rc;

use rookery::state::Kept;
use rookery::state::link::{Link, View};
use rookery::teach::puzzle::regions::{RegionMap, Technique, deductions};
use rookery::teach::puzzle::{Play, PuzzleId};
use rookery::teach::search::Rung;
use strum::IntoEnumIterator;
use yew::prelude::*;

use crate::browser::address;
use crate::context::{Clip, use_copy, use_text};
use crate::text::Text;
use crate::text::numbers::{grouped, stopwatch};
use crate::ui::button::Button;
use crate::views::puzzles::daily::{Countdown, use_today};
use crate::views::puzzles::next::NextButton;

#[derive(Properties, PartialEq)]
pub struct WinPanelProps {
    pub id: PuzzleId,
    pub play: Play,
    pub map: Rc<RegionMap>,
    pub kept: Kept,
    /// Whether it was finished on hints alone.
    pub is_hinted: bool,
    pub shows_time: bool,
    /// Goes after the buttons.
    pub children: Html,
}

#[component]
pub fn WinPanel(props: &WinPanelProps) -> Html {
    let text = use_text();
    let words = &text.regions;
    let WinPanelProps { id, play, map, kept, .. } = props;
    let today = use_today();
    let milliseconds = play.effort.milliseconds;
    // A puzzle that an earlier release stored has no time.
    let time = (props.shows_time && milliseconds > 0).then(|| stopwatch(milliseconds));
    let streak = id.day().map(|_| kept.progress.streak(today));
    let result = result_to_share(props, time.as_deref(), streak, text);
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
            if time.is_some() || streak.is_some() {
                <dl class="record">
                    if let Some(time) = time {
                        <div><dt>{ words.time }</dt><dd data-testid="time">{ time }</dd></div>
                    }
                    if let Some(streak) = streak {
                        <div><dt>{ words.streak }</dt><dd data-testid="streak">{ (words.days)(streak) }</dd></div>
                    }
                </dl>
            }
            if streak.is_some() && kept.progress.solved.contains(&PuzzleId::of_day(today)) {
                <Countdown />
            }
            <div class="row">
                <NextButton is_primary=true />
                if !play.has_peeked {
                    <Button on_click={copy_result}>{ words.copy_result }</Button>
                }
                { props.children.clone() }
            </div>
            <details>
                <summary>{ words.techniques }</summary>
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
            </details>
        </div>
    }
}

/// Three short lines, which say nothing of where any rook stands.
fn result_to_share(
    props: &WinPanelProps,
    time: Option<&str>,
    streak: Option<usize>,
    text: &Text,
) -> String {
    let words = &text.regions;
    let id = &props.id;
    let (name, fragment) = match id.day() {
        Some(day) => ((words.short_date)(day), format!("day={day}")),
        None => {
            let link = Link { view: View::Puzzles, puzzle: Some(id.clone()), ..Link::default() };
            ((text.puzzle.level)(id.level), link.fragment())
        }
    };
    let mut parts = vec![(words.outcome)(props.play.effort.hints, props.is_hinted)];
    parts.extend(time.map(|time| format!("⏱️ {time}")));
    parts.extend(streak.filter(|&days| days > 1).map(|days| format!("🔥 {}", (words.days)(days))));
    format!(
        "♜ {} · {name}\n{}\n{}",
        text.page.name,
        parts.join(" · "),
        address::to_pass_on(&fragment)
    )
}
