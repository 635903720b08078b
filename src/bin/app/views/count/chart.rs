//! The count for every k, as bars or a table, and its exports.

use rookery::BigUint;
use rookery::formats::export;
use rookery::state::Edit;
use yew::prelude::*;

use crate::browser::files;
use crate::context::{Clip, use_copy, use_store, use_text};
use crate::hooks::use_toggle;
use crate::panels::count::{Permission, Wait, Waiting};
use crate::text::Text;
use crate::text::numbers::{brief, grouped};
use crate::ui::button::Button;
use crate::ui::menu::{Menu, MenuItem};

/// Past this many bits in the tallest bar, most others would be too low to see on a linear scale.
const MAX_LINEAR_BITS: u64 = 30;
const MAX_TICKS: usize = 14;

#[derive(Properties, PartialEq)]
pub struct ChartProps {
    pub k: usize,
    /// The number of bars, which is known before their heights.
    pub bars: usize,
    pub counts: Result<Vec<BigUint>, Wait>,
    /// Present when the chart is all that is awaited, so that the wait is shown here.
    pub permit: Option<Callback<Permission>>,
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
    let (shows_table, toggle_table) = use_toggle(false);

    // While a count is running, the last outline stays, greyed and without numbers.
    let is_counting = matches!(props.counts, Err(Wait::Working { .. }));
    let wants_log = use_state(|| None);
    let last_outline = use_mut_ref(Outline::default);
    if props.counts.is_ok() {
        let needs_log = counts.iter().any(|count| count.bits() > MAX_LINEAR_BITS);
        let is_log = wants_log.unwrap_or(needs_log);
        *last_outline.borrow_mut() = Outline { heights: heights(counts, is_log), is_log };
    } else if !is_counting {
        last_outline.borrow_mut().heights.clear();
    }
    let Outline { heights, is_log } = last_outline.borrow().clone();
    let toggle_log = move |()| wants_log.set(Some(!is_log));

    let pointed = use_state_eq(|| None::<usize>);
    let on_point = use_callback(pointed.setter(), |k, pointed| pointed.set(k));
    let title = match *pointed {
        Some(k) if k < counts.len() => (words.bar)(k, &brief(&counts[k])),
        _ => words.title.to_owned(),
    };

    html! {
        <section class="chart" aria-label={words.title} aria-busy={props.counts.is_err().to_string()}>
            <div class="row quiet">
                <h2>{ title }</h2>
                <span class="gap" />
                <Button pressed={is_log} on_click={toggle_log}>{ words.log_scale }</Button>
                <Button pressed={shows_table} on_click={toggle_table}>{ words.table }</Button>
                <Menu caption={words.export} disabled={props.counts.is_err()}>
                    <Exports counts={counts.to_vec()} />
                </Menu>
            </div>
            if let Err(Wait::TooHard(_)) = props.counts {
                <p class="empty">{ words.too_hard }</p>
            } else if shows_table {
                { view_table(counts, props.k, text) }
            } else {
                <Bars chosen={props.k} bars={props.bars} counts={counts.to_vec()} {heights} {is_counting} {on_point} />
            }
            <div class="over-chart">
                if let (Err(wait), Some(permit)) = (&props.counts, &props.permit) {
                    <Waiting wait={*wait} {permit} />
                }
            </div>
        </section>
    }
}

/// Each bar's height in thousandths. Only a count of 0 has no height.
fn heights(counts: &[BigUint], is_log: bool) -> Vec<u32> {
    // The length of a 16th power is a logarithm in sixteenths of a bit.
    let scaled: Vec<BigUint> = if is_log {
        counts.iter().map(|count| count.pow(16).bits().into()).collect()
    } else {
        counts.to_vec()
    };
    let Some(tallest) = scaled.iter().max() else { return Vec::new() };
    let heights = scaled.iter().map(|value| {
        if *value == BigUint::ZERO {
            return 0;
        }
        20 + u32::try_from(value * 980_u32 / tallest).unwrap_or(0)
    });
    heights.collect()
}

#[derive(Properties, PartialEq)]
struct BarsProps {
    chosen: usize,
    bars: usize,
    /// Empty while they are pending.
    counts: Vec<BigUint>,
    heights: Vec<u32>,
    is_counting: bool,
    on_point: Callback<Option<usize>>,
}

#[component]
fn Bars(props: &BarsProps) -> Html {
    let text = use_text();
    let store = use_store();
    let longest = props.counts.iter().map(|count| grouped(count).len()).max().unwrap_or(0);
    let fit = match (longest + 1) * props.bars {
        ..=46 => "roomy",
        47..=88 => "snug",
        _ => "tight",
    };
    let tick_every = props.bars.div_ceil(MAX_TICKS).next_power_of_two();
    let no_count = if props.is_counting { text.answer.counting } else { text.answer.not_started };

    let bars = (0..props.bars).map(|k| {
        let count = props.counts.get(k);
        let name = count.map_or(no_count.to_owned(), brief);
        let value = count.filter(|_| fit != "tight").map(grouped);
        let is_clear_of_chosen = k.abs_diff(props.chosen) * 2 > tick_every;
        let has_tick = k == props.chosen || (k.is_multiple_of(tick_every) && is_clear_of_chosen);
        html! {
            <label
                key={k}
                class="bar"
                style={format!("--height:{}", props.heights.get(k).unwrap_or(&0))}
                onpointerenter={props.on_point.reform(move |_| Some(k))}
            >
                <input
                    type="radio"
                    name="k"
                    checked={k == props.chosen}
                    aria-label={(text.chart.bar)(k, &name)}
                    onclick={store.callback(move |_| Edit::SetK(k))}
                />
                <span class="value">{ value }</span>
                <span class="column" />
                <span class="tick">
                    if has_tick {
                        { k }
                    }
                </span>
            </label>
        }
    });
    html! {
        <div
            class={classes!("bars", fit, (props.bars > 20).then_some("many"))}
            role="radiogroup"
            aria-label={text.chart.title}
            onpointerleave={props.on_point.reform(|_| None)}
        >
            { for bars }
        </div>
    }
}

fn view_table(counts: &[BigUint], chosen: usize, text: &Text) -> Html {
    html! {
        <div class="counts-table" tabindex="0" role="group" aria-label={text.chart.table}>
            <table>
                <thead>
                    <tr>
                        <th scope="col">{ "k" }</th>
                        <th scope="col">{ text.chart.count }</th>
                    </tr>
                </thead>
                <tbody>
                    for (k, count) in counts.iter().enumerate() {
                        <tr key={k} aria-current={(k == chosen).then_some("true")}>
                            <th scope="row">{ k }</th>
                            <td>{ grouped(count) }</td>
                        </tr>
                    }
                </tbody>
            </table>
        </div>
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
                { words.copy_polynomial }
            </MenuItem>
        </>
    }
}
