//! Two strategies on one problem: their trees side by side, and their calls.

use std::rc::Rc;

use rookery::job::Pace;
use rookery::state::Action;
use rookery::teach::search::tree::{self, Kind, Node};
use rookery::teach::search::{Program, Rung, Search, Stop};
use yew::prelude::*;

use crate::browser::clock::in_slices;
use crate::context::{use_hides_answer, use_store, use_text};
use crate::hooks::use_task;
use crate::text::Text;
use crate::text::numbers::grouped;
use crate::ui::fields::Select;

/// About how many calls of each tree are drawn.
const OUTLINE_SIZE: usize = 300;
/// The width of a tree's drawing, in its own units.
const WIDTH: u64 = 1000;

#[derive(Properties, PartialEq)]
pub struct ComparisonProps {
    pub search: Rc<Search>,
    /// What it is compared with, if the person has said.
    pub rival: Option<Rung>,
}

struct Side {
    calls: u64,
    /// Otherwise it was stopped, and would make more calls than these.
    is_whole: bool,
    outline: Vec<Node>,
}

#[component]
pub fn Comparison(ComparisonProps { search, rival }: &ComparisonProps) -> Html {
    let text = use_text();
    let words = &text.watch;
    let hides_answer = use_hides_answer();
    let on_change =
        use_store().callback(|name: String| Action::SetRival(name.parse().unwrap_or(Rung::Plain)));
    let program = search.program();
    let rival = program.rival(*rival);

    let own = use_task(search.clone(), |search| {
        in_slices(async move |pace| side_of(&search, pace).await)
    });
    let other = use_task((search.clone(), rival), |(search, rival)| {
        in_slices(async move |pace| side_of_rival(&search, rival, pace).await)
    });
    let sides = [own.as_deref(), other.as_deref().and_then(Option::as_ref)];
    let most = sides.iter().flatten().map(|side| side.calls).max().unwrap_or(1);
    let view = |side| view_side(side, most, search.board().rows(), hides_answer, text);
    let is_busy = own.is_none() || other.is_none();
    html! {
        <section class="card comparison" aria-label={words.comparison} aria-busy={is_busy.to_string()}>
            <h2>{ words.comparison }</h2>
            <div class="sides">
                <div data-testid="own-side">
                    <p class="name">{ (words.rung)(program.rung()) }</p>
                    { view(sides[0]) }
                </div>
                <div data-testid="rival-side">
                    <Select label={words.rival} value={rival.rung().to_string()} {on_change}>
                        for rung in program.rungs().filter(|&rung| rung != program.rung()) {
                            <option key={rung as usize} value={rung.to_string()}>{ (words.rung)(rung) }</option>
                        }
                    </Select>
                    if rival.fits(search.board()) {
                        { view(sides[1]) }
                    } else {
                        <p class="hint">{ (words.too_wide)(rival.max_side()) }</p>
                    }
                </div>
            </div>
            if let [Some(own), Some(other)] = sides {
                <p class="verdict-of-calls">{ verdict([(program.rung(), own), (rival.rung(), other)], text) }</p>
                <p class="hint">{ words.outline_note }</p>
            }
        </section>
    }
}

async fn side_of(search: &Search, pace: &Pace) -> Side {
    let outline = tree::outline(search, OUTLINE_SIZE, pace).await;
    Side { calls: search.total().calls, is_whole: search.answer().is_some(), outline }
}

/// `None` if the board is too large for it.
async fn side_of_rival(search: &Search, rival: Program, pace: &Pace) -> Option<Side> {
    let regions = search.model().constraint.regions.clone();
    let search = Search::prepare_part(search.board(), regions, search.k(), rival, pace).await?;
    Some(side_of(&search, pace).await)
}

fn verdict(mut sides: [(Rung, &Side); 2], text: &Text) -> String {
    let words = &text.watch;
    sides.sort_by_key(|(_, side)| side.calls);
    let [(winner, fewer), (loser, more)] = sides;
    if !fewer.is_whole {
        return words.undecided.to_owned();
    }
    if fewer.calls == more.calls {
        return words.tie.to_owned();
    }
    let ratio = more.calls as f64 / fewer.calls as f64;
    let mut sentences =
        (words.wins)((words.rung)(winner), (words.rung)(loser), ratio, more.is_whole);
    if winner < loser && loser >= Rung::Lookahead {
        sentences += words.cleverer_loses;
    } else if winner >= Rung::Lookahead {
        sentences += words.calls_cost_more;
    }
    sentences
}

fn view_side(side: Option<&Side>, most: u64, rows: usize, hides_answer: bool, text: &Text) -> Html {
    let Some(side) = side else {
        return html! { <><div class="outline" /><b class="late">{ text.answer.counting }</b></> };
    };
    let calls = grouped(&side.calls);
    html! {
        <>
            { view_outline(&side.outline, rows, hides_answer) }
            <b>{ if side.is_whole { calls } else { format!("> {calls}") } }</b>
            <span class="meter" style={format!("--width:{}", side.calls * 1000 / most)} />
        </>
    }
}

/// Time runs from left to right, so a call is as wide as its share of the steps.
pub fn view_outline(nodes: &[Node], rows: usize, hides_answer: bool) -> Html {
    let steps = nodes[0].last + 1;
    let x_at = |step: u64| step * WIDTH / steps;
    let x_of = |node: &Node| x_at(node.first.midpoint(node.last));
    let mut levels = 1;
    let [mut edges, mut folds, mut finds] = [String::new(), String::new(), String::new()];
    for node in nodes {
        let (x, y) = (x_of(node), node.depth);
        levels = levels.max(y);
        if let Some(parent) = node.parent {
            edges += &format!("M{} {}L{x} {y}", x_of(&nodes[parent]), y - 1);
        }
        if node.kind == Kind::Folded {
            let foot = y + (node.calls.ilog2() as usize).min(rows.saturating_sub(y)).max(1);
            folds += &format!("M{x} {y}L{} {foot}H{}z", x_at(node.first), x_at(node.last));
            levels = levels.max(foot);
        } else if node.kind == Kind::Stop(Stop::Found) && !hides_answer {
            finds += &format!("M{x} {y}h0");
        }
    }
    html! {
        <svg class="outline" viewBox={format!("0 0 {WIDTH} {levels}")} preserveAspectRatio="none" aria-hidden="true">
            <path class="folds" d={folds} />
            <path class="edges" d={edges} />
            <path class="finds" d={finds} />
        </svg>
    }
}
