//! Predicting what an idea saves, and then seeing the two trees.

use std::rc::Rc;

use rookery::state::link::{Link, View};
use rookery::teach::course::{Race, Share, Task};
use rookery::teach::search::Search;
use rookery::teach::search::tree;
use strum::IntoEnumIterator;
use yew::prelude::*;

use super::parts::{Panel, Reply, SmallBoard, use_language, view_snippet};
use crate::context::{use_store, use_text};
use crate::panels::search::{region_notes, view_outline};
use crate::text::Text;
use crate::text::numbers::grouped;
use crate::ui::board::Grid;
use crate::ui::button::Button;

#[derive(Properties, PartialEq)]
pub struct PredictProps {
    pub race: Race,
    pub prediction: Option<Share>,
    pub on_predict: Callback<Share>,
}

#[component]
pub fn Predict(&PredictProps { race, prediction, ref on_predict }: &PredictProps) -> Html {
    let text = use_text();
    let words = &text.course;
    let searches = use_memo(race, |race| race.searches());
    let before = &searches[0];
    let board = Rc::new(race.board());
    let picture = html! {
        <>
            <div class="abreast">
                if let Some(regions) = race.regions() {
                    <Grid board={&board} notes={Some(region_notes(&regions, &board, text))} on_press={Callback::noop()} />
                } else {
                    <SmallBoard {board} />
                }
                <b>{ (words.to_place)(before.k()) }</b>
            </div>
            { view_tree((words.rivals)(race)[0], before, before.total().calls, text) }
            <p class="hint">{ words.tree_note }</p>
        </>
    };
    let reply = prediction.map_or(Reply::Nothing, |_| Reply::Note(words.predicted.to_owned()));
    html! {
        <Panel task={Task::Predict(race)} {picture} {reply}>
            <div class="choices">
                for share in Share::iter() {
                    <Button key={share as usize} pressed={prediction == Some(share)} on_click={on_predict.reform(move |()| share)}>
                        { (words.share)(share) }
                    </Button>
                }
            </div>
        </Panel>
    }
}

#[derive(Properties, PartialEq)]
pub struct CompareProps {
    pub race: Race,
    pub prediction: Option<Share>,
    pub on_done: Callback<()>,
}

#[component]
pub fn Compare(&CompareProps { race, prediction, ref on_done }: &CompareProps) -> Html {
    let text = use_text();
    let words = &text.course;
    let language = use_language();
    let display = use_store().latest().display;
    let on_done = on_done.clone();
    use_effect_with((), move |()| on_done.emit(()));
    let searches = use_memo(race, |race| race.searches());
    let before = searches[0].total().calls;
    let names = (words.rivals)(race);
    let code = race.new_code(language);
    let picture = html! {
        <>
            { for searches.iter().zip(names).map(|(search, name)| view_tree(name, search, before, text)) }
            if !code.is_empty() {
                { view_snippet(&code, language) }
            }
        </>
    };
    let outcome = outcome(&searches, prediction, text);
    let reply = Reply::Note(format!("{outcome}\n{}", (words.screen)(Task::Compare(race)).learnt));
    let program = searches[1].program();
    let link = Link {
        board: Some(race.board()),
        k: Some(searches[1].k()),
        piece: Some(program.piece),
        regions: race.regions(),
        view: View::Watch,
        program,
        display,
        ..Link::default()
    };
    let after = html! { <p><a href={format!("#{}", link.fragment())}>{ words.watch_it }</a></p> };
    html! { <Panel task={Task::Compare(race)} {picture} {reply} {after} /> }
}

/// The share of the calls that is left, and how that compares with the `prediction`.
pub fn outcome(searches: &[Search; 2], prediction: Option<Share>, text: &Text) -> String {
    let [before, after] = searches.each_ref().map(|search| search.total().calls);
    let percent = (200 * after / before).div_ceil(2);
    (text.course.outcome)(prediction, Share::nearest(before, after), percent)
}

/// It is as wide as its share of the `most` calls.
fn view_tree(name: &str, search: &Search, most: u64, text: &Text) -> Html {
    let calls = search.total().calls;
    let nodes = tree::whole(search);
    html! {
        <figure class="whole-tree" data-testid="whole-tree">
            <figcaption>{ name }{ " · " }<b>{ (text.course.calls)(&grouped(&calls)) }</b></figcaption>
            <div style={format!("width:{}%", (100 * calls).div_ceil(most))}>
                { view_outline(&nodes, search.board().rows(), false) }
            </div>
        </figure>
    }
}
