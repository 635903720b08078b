//! Where each node of a tree goes, in pixels at full size, where all its words are 16 px.

use rookery::teach::search::Stop;
use rookery::teach::search::tree::{Kind, Node};

use crate::text::Text;

const LEVEL_HEIGHT: i32 = 100;
/// On paper no words stand under the circles.
const LEVEL_HEIGHT_ON_PAPER: i32 = 74;
const GAP: i32 = 7;
const MARGIN: i32 = 12;
const SMALLEST_SIDE: i32 = 30;
/// The room for the words under a leaf.
const CAPTION_HEIGHT: i32 = 30;
/// In characters.
const LONGEST_CALL: usize = 22;
const LONGEST_RESULT: usize = 12;

/// A node's box, by its centre, and its words.
pub struct Spot {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
    pub label: String,
    /// In a person's own program, the call that leads to it.
    pub call: Option<String>,
    /// The size of what is folded away.
    pub detail: Option<String>,
    /// What a call that ends at once has come to.
    pub caption: &'static str,
    /// The width of the words over it and under it.
    words_width: i32,
}

impl Spot {
    /// A plain circle at the level of `node`.
    fn empty(node: &Node, level_height: i32) -> Self {
        Self {
            x: 0,
            y: 2 * MARGIN + node.depth as i32 * level_height,
            width: SMALLEST_SIDE,
            height: SMALLEST_SIDE,
            label: String::new(),
            call: None,
            detail: None,
            caption: "",
            words_width: 0,
        }
    }

    /// A question mark in the place of `spot`.
    pub fn blank(spot: &Self) -> Self {
        let width = if spot.detail.is_some() { spot.width } else { SMALLEST_SIDE };
        let detail = spot.detail.clone();
        Self { width, label: "?".to_owned(), call: None, detail, caption: "", ..*spot }
    }

    /// The width of the box or of the words over it.
    fn room(&self) -> i32 {
        self.width.max(self.words_width)
    }
}

/// What a tree keeps from the person.
#[derive(Clone, Copy, PartialEq)]
pub struct Secrets {
    pub hides_totals: bool,
    /// A call then appears when it is made, and its total when it returns.
    pub hides_future: bool,
}

pub struct Layout {
    pub nodes: Vec<Node>,
    /// One for each node.
    pub spots: Vec<Spot>,
    pub secrets: Secrets,
    /// The picture spans `-half_width..half_width` and `0..height`.
    pub half_width: i32,
    pub height: i32,
}

impl Layout {
    pub fn whole(nodes: Vec<Node>, secrets: Secrets, text: &Text) -> Self {
        let spots = nodes.iter().map(|node| spot(node, secrets.hides_totals, text)).collect();
        Self::branching(nodes, spots, secrets)
    }

    /// A whole tree of empty circles.
    pub fn for_paper(nodes: Vec<Node>) -> Self {
        let spots: Vec<Spot> =
            nodes.iter().map(|node| Spot::empty(node, LEVEL_HEIGHT_ON_PAPER)).collect();
        let height = spots.iter().map(|spot| spot.y).max().unwrap_or(0) + 2 * MARGIN;
        let secrets = Secrets { hides_totals: true, hides_future: false };
        Self { height, ..Self::branching(nodes, spots, secrets) }
    }

    /// Leaves side by side, and each call over the middle of its children.
    fn branching(nodes: Vec<Node>, mut spots: Vec<Spot>, secrets: Secrets) -> Self {
        let mut children_width = vec![0; nodes.len()];
        let mut room = vec![0; nodes.len()];
        // Going backwards meets every child before its parent.
        for (index, node) in nodes.iter().enumerate().rev() {
            room[index] = children_width[index].max(spots[index].room() + GAP);
            if let Some(parent) = node.parent {
                children_width[parent] += room[index];
            }
        }
        let mut next_child_left = vec![0; nodes.len()];
        for (index, node) in nodes.iter().enumerate() {
            if let Some(parent) = node.parent {
                spots[index].x = next_child_left[parent] + room[index] / 2;
                next_child_left[parent] += room[index];
            }
            next_child_left[index] = spots[index].x - children_width[index] / 2;
        }
        Self::new(nodes, spots, secrets)
    }

    /// For a folded tree: each level centred, so that it is only as wide as its widest level.
    pub fn stacked(nodes: Vec<Node>, secrets: Secrets, text: &Text) -> Self {
        let mut spots: Vec<Spot> =
            nodes.iter().map(|node| spot(node, secrets.hides_totals, text)).collect();
        for level in spots.chunk_by_mut(|a, b| a.y == b.y) {
            let widest = level.iter().map(Spot::room).max().unwrap_or(0);
            let spacing = widest + GAP;
            let mut x = -spacing * (level.len() as i32 - 1) / 2;
            for spot in level {
                spot.x = x;
                x += spacing;
            }
        }
        Self::new(nodes, spots, secrets)
    }

    fn new(nodes: Vec<Node>, spots: Vec<Spot>, secrets: Secrets) -> Self {
        let reach = spots.iter().map(|spot| spot.x.abs() + spot.room() / 2).max().unwrap_or(0);
        let depth = nodes.iter().map(|node| node.depth).max().unwrap_or(0);
        Self { nodes, spots, secrets, half_width: reach + MARGIN, height: Self::height_of(depth) }
    }

    /// The height of a tree that goes down to `depth`.
    pub fn height_of(depth: usize) -> i32 {
        4 * MARGIN + depth as i32 * LEVEL_HEIGHT + CAPTION_HEIGHT
    }

    /// The spot of the innermost call that is running at `step`.
    pub fn current(&self, step: u64) -> &Spot {
        &self.spots[self.current_index(step)]
    }

    pub fn current_index(&self, step: u64) -> usize {
        self.nodes.iter().rposition(|node| node.spans(step)).unwrap_or(0)
    }

    /// Whether `node` is in the picture at `step`.
    pub fn shows(&self, node: &Node, step: u64) -> bool {
        !self.secrets.hides_future || node.first <= step
    }
}

fn spot(node: &Node, hides_totals: bool, text: &Text) -> Spot {
    let result = node.words.as_ref().map(|words| words.result.as_deref().unwrap_or("…"));
    let call = node.words.as_ref().map(|words| shortened(&words.call, LONGEST_CALL));
    let label = match node.kind {
        _ if node.depth == 0 && result.is_some() => "▶".to_owned(),
        _ if result.is_some() => shortened(result.unwrap_or_default(), LONGEST_RESULT),
        Kind::Stop(Stop::Found) => "✓".to_owned(),
        Kind::Stop(Stop::DeadEnd | Stop::NoRoom) => "×".to_owned(),
        Kind::Stop(Stop::Pruned) => "⊘".to_owned(),
        _ if hides_totals => "?".to_owned(),
        _ => (text.tree.ways)(node.ways),
    };
    let is_folded = matches!(node.kind, Kind::Folded | Kind::Bundle(_));
    let detail = is_folded.then(|| (text.tree.calls)(node.calls));
    let caption = match node.kind {
        // With the totals hidden the tree is there to be added up, and must fit a phone whole.
        Kind::Stop(Stop::Found | Stop::DeadEnd) if hides_totals => "",
        Kind::Stop(stop) => (text.tree.stop)(stop),
        _ => "",
    };
    let over = match (node.kind, node.branch) {
        (Kind::Bundle(count), _) => Some((text.tree.bundle)(count)),
        (_, Some(branch)) => Some((text.tree.edge)(branch, true)),
        (_, None) => call.clone(),
    };
    let words = caption.split(' ').chain(over.as_deref());
    let words_width = words.map(width_of).max().unwrap_or(0);
    let inside = width_of(&label).max(detail.as_deref().map_or(0, width_of));
    let width = if label.chars().count() == 1 && !is_folded { 0 } else { inside + 14 };
    let height = if is_folded { 42 } else { SMALLEST_SIDE };
    let width = width.max(SMALLEST_SIDE);
    Spot {
        width,
        height,
        label,
        call,
        detail,
        caption,
        words_width,
        ..Spot::empty(node, LEVEL_HEIGHT)
    }
}

fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// About how wide `words` are, in a wide font.
fn width_of(words: &str) -> i32 {
    let width = |character: char| match character {
        ',' | ' ' | '(' | ')' | 'i' | 'l' => 6,
        _ if character.is_ascii() => 10,
        _ => 16,
    };
    words.chars().map(width).sum()
}
