//! A laid-out tree as SVG.

use rookery::teach::search::tree::{Kind, Node};
use rookery::teach::search::{Branch, Stop};
use yew::prelude::*;

use super::camera::Camera;
use super::cursor::step_of;
use super::layout::{Layout, Secrets, Spot};
use crate::text::Text;

pub struct Drawing<'a> {
    pub layout: &'a Layout,
    pub step: u64,
    /// At a memo hit, the step that entered the call whose answer is taken.
    pub remembered: Option<u64>,
    /// The index of the node that the keyboard is on.
    pub cursor: Option<usize>,
    /// For programs whose branches differ in row as well as column.
    pub names_rows: bool,
    /// Whether the calls that are still to come show as faint, empty circles.
    pub outlines_future: bool,
    /// What it cannot see is left out, because laying out text in SVG is most of a step's cost.
    pub camera: Option<Camera>,
    pub text: &'a Text,
}

impl Drawing<'_> {
    pub fn view(&self) -> Html {
        let nodes = &self.layout.nodes;
        let indices = (0..nodes.len()).filter(|&index| self.layout.shows(&nodes[index], self.step));
        let edges = indices.clone().filter_map(|index| self.view_edge(index));
        let nodes = indices.filter_map(|index| self.view_node(index));
        let index = self.layout.current_index(self.step);
        let blank = Spot::blank(&self.layout.spots[index]);
        let current = if self.is_unfinished(&self.layout.nodes[index]) {
            &blank
        } else {
            &self.layout.spots[index]
        };
        html! {
            <>
                if self.outlines_future {
                    { self.view_future() }
                }
                <g aria-hidden="true">{ for edges }</g>
                if let Some(earlier) = self.remembered {
                    { view_pointer(current, self.layout.current(earlier)) }
                }
                <g>{ for nodes }</g>
                <g transform={translation(current)}>{ outline(current, 3, "halo") }</g>
                if let Some(spot) = self.cursor.map(|index| &self.layout.spots[index]) {
                    <g transform={translation(spot)}>{ outline(spot, 6, "cursor") }</g>
                }
            </>
        }
    }

    fn view_future(&self) -> Html {
        let Layout { nodes, spots, .. } = self.layout;
        let future =
            nodes.iter().zip(spots).filter(|(node, _)| !self.layout.shows(node, self.step));
        let calls = future.filter_map(|(node, spot)| {
            let edge = curve(&spots[node.parent?], spot);
            Some(format!("{edge}V{}a15 15 0 1 0 0 30a15 15 0 1 0 0-30", spot.y - 15))
        });
        html! { <path class="to-come" d={calls.collect::<String>()} /> }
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
            _ => self.way_to(index)?,
        };
        let is_skip = node.branch == Some(Branch::Skip);
        Some(html! {
            <g key={index} class={classes!("edge", self.tense(node), is_skip.then_some("skip"))}>
                <path d={curve(from, to)} />
                <text x={to.x.to_string()} y={(to.y - to.height / 2 - 6).to_string()}>{ label }</text>
            </g>
        })
    }

    fn view_node(&self, index: usize) -> Option<Html> {
        let node = &self.layout.nodes[index];
        let spot = &self.layout.spots[index];
        if !self.sees_between(spot, spot) {
            return None;
        }
        let Secrets { hides_totals, hides_future } = self.layout.secrets;
        // With the totals hidden, the leaves that are still to come could be counted instead.
        let is_secret = (hides_totals || hides_future) && self.step <= node.first;
        let is_unfinished = self.is_unfinished(node);
        // The width of a box would give its total away.
        let blank = Spot::blank(spot);
        let spot = if is_secret || is_unfinished { &blank } else { spot };
        let tells_total = !(hides_totals || is_secret || is_unfinished);
        let description = (self.text.tree.describe)(tells_total.then_some(node));
        let kind = match node.kind {
            Kind::Folded | Kind::Bundle(_) => "folded",
            _ if is_secret => "open",
            Kind::Open => "open",
            Kind::Stop(Stop::Found) => "success",
            Kind::Stop(Stop::DeadEnd | Stop::Pruned | Stop::NoRoom) => "failure",
            Kind::Stop(Stop::Remembered) => "memo",
        };
        Some(html! {
            <g
                key={index}
                class={classes!("node", kind, self.tense(node))}
                transform={translation(spot)}
                id={node_id(index)}
                role="treeitem"
                aria-level={(node.depth + 1).to_string()}
                aria-selected={if self.cursor == Some(index) { "true" } else { "false" }}
                aria-description={self.way_to(index)}
                data-step={step_of(node).to_string()}
            >
                <title>{ description }</title>
                { outline(spot, 0, "body") }
                <text y={if spot.detail.is_some() { "-3" } else { "5.5" }}>
                    { &spot.label }
                </text>
                if let Some(detail) = &spot.detail {
                    <text class="detail" y="15">{ detail }</text>
                }
                for (line, word) in spot.caption.split_whitespace().enumerate() {
                    <text key={line} class="outcome" y={(31 + 15 * line).to_string()}>{ word }</text>
                }
            </g>
        })
    }

    /// Whether the call has yet to return a total that is not shown until then.
    fn is_unfinished(&self, node: &Node) -> bool {
        self.layout.secrets.hides_future
            && self.step < node.last
            && !matches!(node.kind, Kind::Stop(_))
    }

    /// The branch or the call that leads to a node.
    fn way_to(&self, index: usize) -> Option<String> {
        let branch = self.layout.nodes[index].branch;
        let branch = branch.map(|branch| (self.text.tree.edge)(branch, self.names_rows));
        branch.or_else(|| self.layout.spots[index].call.clone())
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

/// The path from a call down to the label over one that it makes.
pub fn curve(from: &Spot, to: &Spot) -> String {
    let top = from.y + from.height / 2;
    let end = to.y - to.height / 2 - 20;
    // It bends late, so as to pass under the words of its caller's neighbours.
    let bend = top.max(end - 24);
    format!("M{0} {top}V{bend}C{0} {2} {1} {3} {1} {end}", from.x, to.x, bend + 18, bend + 4)
}

pub fn node_id(index: usize) -> String {
    format!("node-{index}")
}

/// From a memo hit to the earlier call, or to the folded one that holds it.
fn view_pointer(from: &Spot, to: &Spot) -> Html {
    let [start, end] = [from, to].map(|spot| spot.y + spot.height / 2 + 3);
    let curve =
        format!("M{0} {start}C{0} {2} {1} {2} {1} {end}", from.x, to.x, start.max(end) + 26);
    html! {
        <g class="pointer">
            <path d={curve} />
            <g transform={translation(to)}>{ outline(to, 3, "") }</g>
        </g>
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
