//! Where each node of a tree goes, in pixels at full size.

use rookery::teach::search::Stop;
use rookery::teach::search::tree::{Kind, Node};

use crate::numbers::grouped;

const LEVEL: i32 = 58;
const GAP: i32 = 5;
const MARGIN: i32 = 14;

/// A node's box, by its centre, and its words.
pub struct Spot {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
    pub label: String,
    pub hides_total: bool,
    /// The size of what is folded away.
    pub detail: Option<String>,
}

pub struct Layout {
    pub nodes: Vec<Node>,
    pub spots: Vec<Spot>,
    /// The picture spans `-half_width..half_width` and `0..height`.
    pub half_width: i32,
    pub height: i32,
}

impl Layout {
    /// For a whole tree: leaves side by side, and each call over the middle of its children.
    pub fn branching(nodes: Vec<Node>, hides_totals: bool) -> Self {
        let mut spots: Vec<Spot> = nodes.iter().map(|node| spot(node, hides_totals)).collect();
        // Going backwards meets every child before its parent.
        let mut below = vec![0; nodes.len()];
        let room = |index: usize, below: &[i32]| below[index].max(spots[index].width + GAP);
        for (index, node) in nodes.iter().enumerate().rev() {
            if let Some(parent) = node.parent {
                below[parent] += room(index, &below);
            }
        }
        let (mut free, mut centres) = (vec![0; nodes.len()], vec![0; nodes.len()]);
        for (index, node) in nodes.iter().enumerate() {
            if let Some(parent) = node.parent {
                centres[index] = free[parent] + room(index, &below) / 2;
                free[parent] += room(index, &below);
            }
            free[index] = centres[index] - below[index] / 2;
        }
        spots.iter_mut().zip(centres).for_each(|(spot, x)| spot.x = x);
        Self::new(nodes, spots)
    }

    /// For a folded tree: each level centred, so that it is only as wide as its widest level.
    pub fn stacked(nodes: Vec<Node>, hides_totals: bool) -> Self {
        let mut spots: Vec<Spot> = nodes.iter().map(|node| spot(node, hides_totals)).collect();
        for level in spots.chunk_by_mut(|a, b| a.y == b.y) {
            let pitch = level.iter().map(|spot| spot.width).max().unwrap_or(0).max(34) + GAP;
            let first = -pitch * (level.len() as i32 - 1) / 2;
            (0..).zip(level).for_each(|(index, spot)| spot.x = first + index * pitch);
        }
        Self::new(nodes, spots)
    }

    fn new(nodes: Vec<Node>, spots: Vec<Spot>) -> Self {
        let half_width =
            spots.iter().map(|spot| spot.x.abs() + spot.width / 2).max().unwrap_or(0) + MARGIN;
        let height = Self::height_of(nodes.iter().map(|node| node.depth).max().unwrap_or(0));
        Self { nodes, spots, half_width, height }
    }

    /// The height of a tree that goes down to `depth`.
    pub fn height_of(depth: usize) -> i32 {
        4 * MARGIN + depth as i32 * LEVEL
    }

    /// The index of the innermost call that is running at `step`.
    pub fn current(&self, step: u64) -> usize {
        self.nodes.iter().rposition(|node| node.spans(step)).unwrap_or(0)
    }
}

fn spot(node: &Node, hides_totals: bool) -> Spot {
    let label = match node.kind {
        Kind::Stop(Stop::Found) => "✓".to_owned(),
        Kind::Stop(Stop::DeadEnd) => "×".to_owned(),
        Kind::Stop(Stop::Pruned) => "⊘".to_owned(),
        _ if hides_totals => "?".to_owned(),
        Kind::Stop(Stop::Remembered) => format!("↺{}", grouped(&node.ways)),
        _ => grouped(&node.ways),
    };
    let detail = matches!(node.kind, Kind::Folded | Kind::Bundle(_)).then(|| grouped(&node.calls));
    let length = |text: &str, digit: i32| {
        text.chars().map(|c| if c == ',' { digit / 2 } else { digit }).sum::<i32>()
    };
    let width = (length(&label, 8) + 8)
        .max(detail.as_ref().map_or(24, |detail| length(detail, 6) + 8))
        .max(24);
    let height = if detail.is_some() { 30 } else { 24 };
    Spot {
        x: 0,
        y: 2 * MARGIN + node.depth as i32 * LEVEL,
        width,
        height,
        label,
        hides_total: hides_totals,
        detail,
    }
}
