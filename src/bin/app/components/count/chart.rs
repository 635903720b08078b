//! The count for every k, as bars or a table, and its exports.

use std::rc::Rc;

use rookery::BigUint;
use rookery::internal::formats::export;
use rookery::internal::state::Edit;
use yew::prelude::*;

use super::counting::Wait;
use super::waiting::waiting;
use crate::browser::files;
use crate::callbacks::setter;
use crate::components::buttons::toggle;
use crate::components::menu::{Menu, item};
use crate::numbers::{brief, grouped};
use crate::shell::{Shell, use_shell};
use crate::text::text;

/// Past this many bits in the tallest bar, most others would be too low to see on a linear scale.
const MAX_LINEAR_BITS: u64 = 30;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub k: usize,
    /// The number of bars, which is known before their heights.
    pub bars: usize,
    pub counts: Result<Rc<[BigUint]>, Wait>,
    /// Present when the chart is all that is awaited, so that the wait is shown here.
    pub allow: Option<Callback<Option<u64>>>,
}

#[component]
pub fn Chart(props: &Props) -> Html {
    let (shell, words) = (use_shell(), &text().chart);
    let (wants_log, shows_table) = (use_state(|| None), use_state(|| false));
    let pointed = use_state_eq(|| None::<usize>);
    let counts = props.counts.clone().ok();
    // While a count is pending, the last shape stays, greyed and without numbers.
    let last_shape = use_mut_ref(|| (Vec::new(), false));
    if let Some(counts) = &counts {
        let is_log = wants_log.unwrap_or(counts.iter().any(|count| count.bits() > MAX_LINEAR_BITS));
        *last_shape.borrow_mut() = (heights(counts, is_log), is_log);
    }
    let (heights, is_log) = last_shape.borrow().clone();
    let count_at = |k: usize| counts.as_ref()?.get(k);

    let longest =
        (0..props.bars).filter_map(count_at).map(|count| grouped(count).len()).max().unwrap_or(0);
    let fit = match (longest + 1) * props.bars {
        ..=46 => "roomy",
        47..=88 => "snug",
        _ => "tight",
    };
    let every = props.bars.div_ceil(14).next_power_of_two();
    let bars = (0..props.bars).map(|k| {
        let count = count_at(k);
        let has_tick = k == props.k || (k.is_multiple_of(every) && k.abs_diff(props.k) * 2 > every);
        let name = (words.bar)(k, &count.map_or(text().answer.counting.to_owned(), brief));
        html! {
            <label key={k} class="bar" style={format!("--height:{}", heights.get(k).unwrap_or(&0))} onpointerenter={setter(&pointed, Some(k))}>
                <input type="radio" name="k" aria-label={name} checked={k == props.k} onclick={shell.on(Edit::SetK(k))} />
                <span class="value">{for count.filter(|_| fit != "tight").map(grouped)}</span>
                <span class="column" />
                <span class="tick">{for has_tick.then(|| k.to_string())}</span>
            </label>
        }
    });
    let readout = pointed.and_then(|k| Some((words.bar)(k, &brief(count_at(k)?))));
    html! {
        <section class="chart" aria-label={words.title} aria-busy={props.counts.is_err().to_string()}>
            <div class="row quiet">
                <h2>{readout.unwrap_or_else(|| words.title.to_owned())}</h2>
                <span class="gap" />
                {toggle(words.log_scale, is_log, setter(&wants_log, Some(!is_log)))}
                {toggle(words.table, *shows_table, setter(&shows_table, !*shows_table))}
                <Menu label={words.export} disabled={counts.is_none()}>{for counts.iter().map(|counts| exports(counts, &shell))}</Menu>
            </div>
            if let Err(Wait::TooHard(_)) = props.counts {
                <p class="empty">{words.too_hard}</p>
            } else if *shows_table {
                {table(counts.as_deref().unwrap_or_default(), props.k)}
            } else {
                <div class={classes!("bars", fit, (props.bars > 20).then_some("many"))} role="radiogroup" aria-label={words.title}
                    onpointerleave={setter(&pointed, None)}>{for bars}</div>
            }
            <div class="over-chart">
                if let (Err(wait), Some(allow)) = (&props.counts, &props.allow) {
                    {waiting(*wait, allow)}
                }
            </div>
        </section>
    }
}

/// Each bar's height in thousandths. Only a count of 0 has no height.
fn heights(counts: &[BigUint], is_log: bool) -> Vec<u32> {
    // The length of a 16th power is a logarithm in sixteenths of a bit.
    let scaled = |count: &BigUint| if is_log { count.pow(16).bits().into() } else { count.clone() };
    let scaled: Vec<BigUint> = counts.iter().map(scaled).collect();
    let tallest = scaled.iter().max().cloned().unwrap_or_default().max(1_u8.into());
    let height = |value: &BigUint| u32::try_from(value * 980_u32 / &tallest).unwrap_or(0);
    scaled
        .iter()
        .map(|value| if *value == BigUint::ZERO { 0 } else { 20 + height(value) })
        .collect()
}

fn table(counts: &[BigUint], chosen: usize) -> Html {
    let rows = counts.iter().enumerate().map(|(k, count)| {
        html! { <tr key={k} aria-current={(k == chosen).then_some("true")}><th scope="row">{k}</th><td>{grouped(count)}</td></tr> }
    });
    html! {
        <div class="counts-table" tabindex="0" role="group" aria-label={text().chart.table}>
            <table>
                <thead><tr><th scope="col">{"k"}</th><th scope="col">{text().chart.count}</th></tr></thead>
                <tbody>{for rows}</tbody>
            </table>
        </div>
    }
}

fn exports(counts: &Rc<[BigUint]>, shell: &Shell) -> Html {
    let words = &text().chart;
    let copy = |write: fn(&[BigUint]) -> String| {
        let counts = counts.clone();
        shell.on_copy(text().page.copied, move || write(&counts))
    };
    let counts = counts.clone();
    let download = Callback::from(move |_| {
        files::download("rookery-counts.csv", "text/csv", &export::csv(&counts));
    });
    html! {
        <>
            {item(words.download_csv.into(), download)}
            {item(words.copy_csv.into(), copy(export::csv))}
            {item(words.copy_polynomial.into(), copy(export::polynomial))}
        </>
    }
}
