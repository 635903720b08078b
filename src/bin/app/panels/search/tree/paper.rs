//! The whole tree of a small search, for paper.

use rookery::Board;
use rookery::job::finish;
use rookery::teach::search::{Branch, Program, Search, tree};
use yew::prelude::*;

use super::drawing::curve;
use super::layout::Layout;
use crate::context::use_text;

#[derive(Properties, PartialEq)]
pub struct PaperTreeProps {
    pub board: Board,
    pub k: usize,
    /// Whether each circle has what its call returns, or is left for a pencil.
    pub is_filled_in: bool,
}

#[component]
pub fn PaperTree(&PaperTreeProps { ref board, k, is_filled_in }: &PaperTreeProps) -> Html {
    let text = use_text();
    let search = finish(async |pace| Search::prepare(board, k, Program::default(), pace).await);
    let Some(search) = search else { return Html::default() };
    let layout = Layout::for_paper(tree::whole(&search));
    let name_of = |branch| match branch {
        Branch::Tile(tile) => format!("c{}", tile.column + 1),
        Branch::Skip => text.worksheet.skip.to_owned(),
    };
    let calls = layout.nodes.iter().zip(&layout.spots).map(|(node, spot)| {
        let x = spot.x.to_string();
        html! {
            <g key={node.first}>
                if let Some((parent, branch)) = node.parent.zip(node.branch) {
                    <path d={curve(&layout.spots[parent], spot)} />
                    <text x={x.clone()} y={(spot.y - 21).to_string()}>{ name_of(branch) }</text>
                }
                <circle cx={x.clone()} cy={spot.y.to_string()} r="15" />
                if is_filled_in {
                    <text class="ways" {x} y={(spot.y + 6).to_string()}>{ node.ways }</text>
                }
            </g>
        }
    });
    let frame = format!("{} 0 {} {}", -layout.half_width, 2 * layout.half_width, layout.height);
    html! { <svg class="paper-tree" viewBox={frame} role="img" aria-label={text.tree.title}>{ for calls }</svg> }
}
