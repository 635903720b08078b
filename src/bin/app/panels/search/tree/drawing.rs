//! A laid-out tree as SVG.

use rookery::teach::search::tree::{Kind, Node};
use rookery::teach::search::{Branch, Stop};
use yew::prelude::*;

use super::camera::Camera;
use super::layout::{Layout, Spot};
use crate::text::Text;

pub struct Drawing<'a> {
    pub layout: &'a Layout,
    pub step: u64,
    /// For programs whose branches differ in row as well as column.
    pub names_rows: bool,
    /// What it cannot see is left out, because laying out text in SVG is most of a step's cost.
    pub camera: Option<Camera>,
    pub text: &'a Text,
}

impl Drawing<'_> {
    pub fn view(&self) -> Html {
        let indices = 0..self.layout.nodes.len();
        let edges = indices.clone().filter_map(|index| self.view_edge(index));
        let nodes = indices.filter_map(|index| self.view_node(index));
        let current = self.layout.current(self.step);
        html! {
            <>
                <g>{ for edges }</g>
                <g>{ for nodes }</g>
                <g transform={translation(current)}>{ outline(current, 3, "halo") }</g>
            </>
        }
    }

    /// The line from a node's caller down to it.
    fn view_edge(&self, index: usize) -> Option<Html> {
        let node = &self.layout.nodes[index];
        let from = &self.layout.spots[node.parent?];
        let to = &self.layout.spots[index];
        if !self.sees_between(from, to) {
            return None;
        }
        let label = match node.kind {
            Kind::Bundle(count) => (self.text.tree.bundle)(count),
            _ => (self.text.tree.edge)(node.branch?, self.names_rows),
        };
        let top = from.y + from.height / 2;
        let bottom = to.y - to.height / 2;
        let curve =
            format!("M{0} {top}C{0} {2} {1} {top} {1} {3}", from.x, to.x, top + 12, bottom - 15);
        let is_skip = node.branch == Some(Branch::Skip);
        Some(html! {
            <g key={index} class={classes!("edge", self.tense(node), is_skip.then_some("skip"))}>
                <path d={curve} />
                <text x={to.x.to_string()} y={(bottom - 5).to_string()}>{ label }</text>
            </g>
        })
    }

    fn view_node(&self, index: usize) -> Option<Html> {
        let node = &self.layout.nodes[index];
        let spot = &self.layout.spots[index];
        if !self.sees_between(spot, spot) {
            return None;
        }
        // With the totals hidden, the leaves that are still to come could be counted instead.
        let is_secret = self.layout.hides_totals && self.step <= node.first;
        let kind = match node.kind {
            Kind::Folded | Kind::Bundle(_) => "folded",
            _ if is_secret => "open",
            Kind::Open => "open",
            Kind::Stop(Stop::Found) => "success",
            Kind::Stop(Stop::DeadEnd | Stop::Pruned) => "failure",
            Kind::Stop(Stop::Remembered) => "memo",
        };
        // What happens at a leaf is told in its second step.
        let step = if matches!(node.kind, Kind::Stop(_)) { node.first + 1 } else { node.first };
        Some(html! {
            <g
                key={index}
                class={classes!("node", kind, self.tense(node))}
                transform={translation(spot)}
                data-step={step.to_string()}
            >
                if !self.layout.hides_totals {
                    <title>{ (self.text.tree.describe)(node) }</title>
                }
                { outline(spot, 0, "body") }
                <text y={if spot.detail.is_some() { "-1" } else { "4" }}>
                    { if is_secret { "?" } else { spot.label.as_str() } }
                </text>
                if let Some(detail) = &spot.detail {
                    <text class="detail" y="11">{ detail }</text>
                }
            </g>
        })
    }

    fn sees_between(&self, a: &Spot, b: &Spot) -> bool {
        self.camera.is_none_or(|camera| camera.sees_between(a, b))
    }

    fn tense(&self, node: &Node) -> &'static str {
        if node.spans(self.step) {
            "running"
        } else if self.step > node.last {
            "past"
        } else {
            "future"
        }
    }
}

fn translation(spot: &Spot) -> String {
    format!("translate({} {})", spot.x, spot.y)
}

fn outline(spot: &Spot, margin: i32, class: &'static str) -> Html {
    let width = spot.width + 2 * margin;
    let height = spot.height + 2 * margin;
    let radius = if spot.detail.is_some() { 4 } else { height / 2 };
    html! {
        <rect
            {class}
            x={(-width / 2).to_string()}
            y={(-height / 2).to_string()}
            width={width.to_string()}
            height={height.to_string()}
            rx={radius.to_string()}
        />
    }
}
