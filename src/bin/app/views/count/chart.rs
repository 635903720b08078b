//! The count for every k, with its exports and its formula.

use std::rc::Rc;

use rookery::BigUint;
use rookery::estimate::Estimates;
use rookery::formats::export;
use rookery::state::Setup;
use rookery::state::work::Counted;
use yew::prelude::*;

use super::bars::{Bars, Value, heights, view_table};
use super::formula::Formula;
use crate::browser::files;
use crate::context::{Clip, use_copy, use_piece, use_text};
use crate::hooks::use_toggle;
use crate::panels::count::{Permission, Wait, Waiting};
use crate::text::numbers::brief;
use crate::ui::button::Button;
use crate::ui::menu::{Menu, MenuItem};

/// With a taller bar than this, most others would be too low to see on a linear scale.
const MAX_LINEAR: f64 = 1e9;

#[derive(Properties, PartialEq)]
pub struct ChartProps {
    pub setup: Setup,
    pub counts: Result<Vec<BigUint>, Wait>,
    /// The count for the chosen k, which may be there before the rest.
    pub chosen: Option<Counted>,
    /// Present while they stand in for the counts.
    pub estimates: Option<Rc<Estimates>>,
    /// Present when the chart is all that is awaited, so that the wait is shown here.
    pub permit: Option<Callback<Permission>>,
    pub shows_formula: bool,
    pub toggle_formula: Callback<()>,
    /// Goes beside the title.
    pub children: Html,
}

#[derive(Clone, Default)]
struct Outline {
    /// In thousandths.
    heights: Vec<u32>,
    is_log: bool,
}

#[component]
pub fn Chart(props: &ChartProps) -> Html {
    let text = use_text();
    let words = &text.chart;
    let counts = props.counts.as_deref().unwrap_or_default();
    let Setup { board, k: chosen, .. } = &props.setup;
    let value = |k| match (counts.get(k), &props.estimates) {
        (Some(count), _) => Value::Exact(BigUint::clone(count)),
        (None, Some(estimates)) => match (k, &props.chosen) {
            (0, _) => Value::Exact(1_u8.into()),
            (1, _) => Value::Exact(board.tiles().count().into()),
            (_, Some(counted)) if k == *chosen => Value::Exact(counted.counts[0].clone()),
            _ => Value::estimated(estimates, k),
        },
        (None, None) => Value::Unknown,
    };
    let values: Vec<Value> = (0..=board.shorter_side()).map(value).collect();
    let is_estimated = props.estimates.is_some();
    let (shows_tools, toggle_tools) = use_toggle(false);
    let (shows_table, toggle_table) = use_toggle(false);

    // While a count is running, the last outline stays, greyed and without numbers.
    let is_counting = matches!(props.counts, Err(Wait::Working { .. }));
    let wants_log = use_state(|| None);
    let last_outline = use_mut_ref(Outline::default);
    if props.counts.is_ok() || is_estimated {
        let needs_log = is_estimated || values.iter().any(|value| value.size() > MAX_LINEAR);
        let is_log = wants_log.unwrap_or(needs_log);
        *last_outline.borrow_mut() = Outline { heights: heights(&values, is_log), is_log };
    } else if !is_counting {
        last_outline.borrow_mut().heights.clear();
    }
    let Outline { heights, is_log } = last_outline.borrow().clone();
    let toggle_log = move |()| wants_log.set(Some(!is_log));

    let pointed = use_state_eq(|| None::<usize>);
    let on_point = use_callback(pointed.setter(), |k, pointed| pointed.set(k));
    let pointed_value = pointed.and_then(|k| values.get(k)?.written(brief, text));
    let title = match (*pointed, pointed_value) {
        (Some(k), Some(value)) => (words.bar)(k, &value),
        _ if is_estimated => words.estimated_title.to_owned(),
        _ if is_log => format!("{} · {}", words.title, words.log_scale),
        _ => words.title.to_owned(),
    };

    html! {
        <section class="card chart" aria-label={words.title} aria-busy={props.counts.is_err().to_string()}>
            <div class="row quiet">
                <h2>{ title }</h2>
                <span class="gap" />
                { props.children.clone() }
                <Button class="more" pressed={shows_tools} on_click={toggle_tools}>{ words.more }</Button>
            </div>
            if shows_tools {
                <div class="row quiet">
                    <Button pressed={is_log} on_click={toggle_log}>{ words.log_scale }</Button>
                    <Button pressed={shows_table} on_click={toggle_table}>{ words.table }</Button>
                    <Button pressed={props.shows_formula} disabled={props.counts.is_err()} on_click={&props.toggle_formula}>
                        { words.formula }
                    </Button>
                    <Menu caption={words.export} disabled={props.counts.is_err()}>
                        <Exports counts={counts.to_vec()} />
                    </Menu>
                </div>
            }
            if shows_table {
                { view_table(&values, *chosen, text) }
            } else {
                <Bars chosen={*chosen} {values} {heights} {is_counting} {on_point} />
            }
            if props.shows_formula {
                <Formula {board} counts={counts.to_vec()} />
            }
            <p class="hint method" hidden={!shows_tools} data-microseconds={props.chosen.as_ref().map(|counted| counted.microseconds.to_string())}>
                if let Some(counted) = &props.chosen {
                    { (text.answer.how)(counted.method, counted.microseconds / 1000) }
                }
            </p>
            <div class="over-chart">
                if let (Err(wait), Some(permit)) = (&props.counts, &props.permit) {
                    <Waiting wait={*wait} {permit} />
                }
            </div>
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct ExportsProps {
    counts: Vec<BigUint>,
}

#[component]
fn Exports(ExportsProps { counts }: &ExportsProps) -> Html {
    let words = &use_text().chart;
    let copy = use_copy();
    let piece = use_piece();
    let csv = export::csv(counts);
    let polynomial = export::polynomial(counts);
    let download = {
        let csv = csv.clone();
        move |()| files::download("rookery-counts.csv", "text/csv", &csv)
    };
    html! {
        <>
            <MenuItem on_click={download}>{ words.download_csv }</MenuItem>
            <MenuItem on_click={copy.reform(move |()| Clip::Text(csv.clone()))}>{ words.copy_csv }</MenuItem>
            <MenuItem on_click={copy.reform(move |()| Clip::Text(polynomial.clone()))}>
                { (words.copy_polynomial)(piece) }
            </MenuItem>
        </>
    }
}
