//! A laid-out tree as SVG.

use rookery::internal::search::tree::{Kind, Node};
use rookery::internal::search::{Branch, Stop};
use yew::prelude::*;

use super::camera::Camera;
use super::layout::{Layout, Spot};
use crate::text::text;

/// `names_rows` is for programs whose branches differ in row as well as column. With a `camera`,
/// what it cannot see is left out, because laying out text in SVG is most of the cost of a step.
pub fn draw(layout: &Layout, step: u64, names_rows: bool, camera: Option<&Camera>) -> Html {
    let (words, current) = (&text().tree, layout.current(step));
    let when = |node: &Node| match step {
        _ if node.spans(step) => "running",
        _ if step > node.last => "past",
        _ => "future",
    };
    let is_seen = |a: &Spot, b: &Spot| camera.is_none_or(|camera| camera.sees_between(a, b));
    let pairs = || layout.nodes.iter().zip(&layout.spots).enumerate();
    let edges = pairs().filter_map(|(index, (node, to))| {
        let from = Some(&layout.spots[node.parent?]).filter(|from| is_seen(from, to))?;
        let (start, end) = (from.y + from.height / 2, to.y - to.height / 2);
        let path =
            format!("M{} {start}C{0} {2} {1} {start} {1} {3}", from.x, to.x, start + 12, end - 15);
        let label = match (node.kind, node.branch) {
            (Kind::Bundle(count), _) => (words.bundle)(count),
            (_, branch) => (words.edge)(branch?, names_rows),
        };
        let class =
            classes!("edge", when(node), (node.branch == Some(Branch::Skip)).then_some("skip"));
        Some(html! {
            <g key={index} {class}>
                <path d={path} />
                <text x={to.x.to_string()} y={(end - 5).to_string()}>{label}</text>
            </g>
        })
    });
    let nodes = pairs().filter(|(_, (_, spot))| is_seen(spot, spot)).map(|(index, (node, spot))| {
        // With the totals hidden, the leaves that are still to come could be counted instead.
        let is_secret = spot.hides_total && step <= node.first;
        let kind = match node.kind {
            Kind::Stop(_) if is_secret => "open",
            Kind::Open => "open",
            Kind::Folded | Kind::Bundle(_) => "folded",
            Kind::Stop(Stop::Found) => "success",
            Kind::Stop(Stop::DeadEnd | Stop::Pruned) => "failure",
            Kind::Stop(Stop::Remembered) => "memo",
        };
        // A leaf's story is in its second step.
        let target = node.first + u64::from(matches!(node.kind, Kind::Stop(_)));
        html! {
            <g key={index} class={classes!("node", kind, when(node))}
                transform={format!("translate({} {})", spot.x, spot.y)} data-step={target.to_string()}>
                if !spot.hides_total {
                    <title>{(words.describe)(node)}</title>
                }
                {outline(spot, 0, "body")}
                <text y={if spot.detail.is_some() { "-1" } else { "4" }}>{if is_secret { "?" } else { &spot.label }}</text>
                if let Some(detail) = &spot.detail {
                    <text class="detail" y="11">{detail}</text>
                }
            </g>
        }
    });
    let here = &layout.spots[current];
    html! {
        <>
            <g>{for edges}</g>
            <g>{for nodes}</g>
            <g transform={format!("translate({} {})", here.x, here.y)}>{outline(here, 3, "halo")}</g>
        </>
    }
}

fn outline(spot: &Spot, grow: i32, class: &'static str) -> Html {
    let (width, height) = (spot.width + 2 * grow, spot.height + 2 * grow);
    let radius = if spot.detail.is_some() { 4 } else { height / 2 };
    html! {
        <rect {class} x={(-width / 2).to_string()} y={(-height / 2).to_string()} width={width.to_string()}
            height={height.to_string()} rx={radius.to_string()} />
    }
}
