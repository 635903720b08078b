//! The count for every k, as bars or a table, and its exports.

use std::rc::Rc;

use crate::markup::*;
use rookery::BigUint;
use rookery::formats::export;
use rookery::state::Edit;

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

#[derive(PartialEq)]
pub struct Chart {
    pub k: usize,
    /// The number of bars, which is known before their heights.
    pub bars: usize,
    pub counts: Result<Rc<[BigUint]>, Wait>,
    /// Present when the chart is all that is awaited, so that the wait is shown here.
    pub allow: Option<Callback<Option<u64>>>,
}
part!(Chart, use_chart);

#[hook]
fn use_chart(props: &Chart) -> Tag {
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
        let radio = tag("input").attr("type", "radio").attr("name", "k").label(name);
        tag("label")
            .class("bar")
            .attr("style", format!("--height:{}", heights.get(k).unwrap_or(&0)))
            .onpointerenter(setter(&pointed, Some(k)))
            .child(radio.checked(k == props.k).onclick(shell.on(Edit::SetK(k))))
            .child(span("value").child(count.filter(|_| fit != "tight").map(grouped)))
            .child(span("column"))
            .child(span("tick").child(has_tick.then_some(k)))
    });
    let readout = pointed.and_then(|k| Some((words.bar)(k, &brief(count_at(k)?))));
    let export = Menu::new(words.export, "", counts.as_ref().map(|counts| exports(counts, &shell)));
    let heading = div("row quiet")
        .child(tag("h2").child(readout.unwrap_or_else(|| words.title.to_owned())))
        .child(span("gap"))
        .child(toggle(words.log_scale, is_log, setter(&wants_log, Some(!is_log))))
        .child(toggle(words.table, *shows_table, setter(&shows_table, !*shows_table)))
        .child(Menu { disabled: counts.is_none(), ..export });
    let body = if let Err(Wait::TooHard(_)) = props.counts {
        tag("p").class("empty").child(words.too_hard)
    } else if *shows_table {
        counts_table(counts.as_deref().unwrap_or_default(), props.k)
    } else {
        div("bars")
            .class(fit)
            .class_if(props.bars > 20, "many")
            .role("radiogroup")
            .label(words.title)
            .onpointerleave(setter(&pointed, None))
            .children(bars)
    };
    let wait = props.counts.as_ref().err().zip(props.allow.as_ref());
    section("chart", words.title)
        .attr("aria-busy", props.counts.is_err())
        .child(heading)
        .child(body)
        .child(div("over-chart").child(wait.and_then(|(wait, allow)| waiting(*wait, allow))))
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

fn counts_table(counts: &[BigUint], chosen: usize) -> Tag {
    let rows = counts.iter().enumerate().map(|(k, count)| {
        tag("tr")
            .attr("aria-current", (k == chosen).then_some("true"))
            .child(tag("th").attr("scope", "row").child(k))
            .child(tag("td").child(grouped(count)))
    });
    let words = &text().chart;
    let area = div("counts-table").attr("tabindex", "0").role("group").label(words.table);
    area.child(table(&["k", words.count], list(rows)))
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
    list([
        item(words.download_csv, download),
        item(words.copy_csv, copy(export::csv)),
        item(words.copy_polynomial, copy(export::polynomial)),
    ])
}
