//! A laid-out tree as SVG.

use rookery::teach::search::tree::{Kind, Node};
use rookery::teach::search::{Branch, Stop};

use super::camera::Camera;
use super::layout::{Layout, Spot};
use crate::markup::*;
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
    let pairs = || layout.nodes.iter().zip(&layout.spots);
    let edges = pairs().map(|(node, to)| {
        let from = Some(&layout.spots[node.parent?]).filter(|from| is_seen(from, to))?;
        let (start, end) = (from.y + from.height / 2, to.y - to.height / 2);
        let path =
            format!("M{} {start}C{0} {2} {1} {start} {1} {3}", from.x, to.x, start + 12, end - 15);
        let label = match (node.kind, node.branch) {
            (Kind::Bundle(count), _) => (words.bundle)(count),
            (_, branch) => (words.edge)(branch?, names_rows),
        };
        let edge = tag("g")
            .class("edge")
            .class(when(node))
            .class_if(node.branch == Some(Branch::Skip), "skip");
        Some(
            edge.child(tag("path").attr("d", path))
                .child(tag("text").attr("x", to.x).attr("y", end - 5).child(label)),
        )
    });
    let nodes = pairs().map(|(node, spot)| {
        is_seen(spot, spot).then(|| {
            // With the totals hidden, the leaves that are still to come could be counted instead.
            let is_secret = spot.hides_total && step <= node.first;
            call(node, spot, is_secret).class(when(node))
        })
    });
    let here = &layout.spots[current];
    list([
        tag("g").children(edges),
        tag("g").children(nodes),
        at(here).child(outline(here, 3, "halo")),
    ])
}

fn call(node: &Node, spot: &Spot, is_secret: bool) -> Tag {
    let kind = match node.kind {
        Kind::Folded | Kind::Bundle(_) => "node folded",
        _ if is_secret => "node open",
        Kind::Open => "node open",
        Kind::Stop(Stop::Found) => "node success",
        Kind::Stop(Stop::DeadEnd | Stop::Pruned) => "node failure",
        Kind::Stop(Stop::Remembered) => "node memo",
    };
    let label = if is_secret { "?".to_owned() } else { spot.label.clone() };
    let detail =
        spot.detail.clone().map(|detail| tag("text").class("detail").attr("y", "11").child(detail));
    at(spot)
        .class(kind)
        // A leaf's story is in its second step.
        .attr("data-step", node.first + u64::from(matches!(node.kind, Kind::Stop(_))))
        .child((!spot.hides_total).then(|| tag("title").child((text().tree.describe)(node))))
        .child(outline(spot, 0, "body"))
        .child(tag("text").attr("y", if detail.is_some() { "-1" } else { "4" }).child(label))
        .child(detail)
}

fn at(spot: &Spot) -> Tag {
    tag("g").attr("transform", format!("translate({} {})", spot.x, spot.y))
}

fn outline(spot: &Spot, grow: i32, class: &'static str) -> Tag {
    let (width, height) = (spot.width + 2 * grow, spot.height + 2 * grow);
    tag("rect")
        .class(class)
        .attr("x", -width / 2)
        .attr("y", -height / 2)
        .attr("width", width)
        .attr("height", height)
        .attr("rx", if spot.detail.is_some() { 4 } else { height / 2 })
}
