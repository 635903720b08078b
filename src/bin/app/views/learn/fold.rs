//! A tree of calls that folds into the memo's table. Each call slides to the cell of its question.

use std::collections::BTreeSet;
use std::rc::Rc;

use rookery::LineSet;
use rookery::teach::course::{Question, Table, TableCall, Task};
use yew::prelude::*;

use super::desk::use_work;
use super::parts::{Panel, Reply, SmallBoard};
use super::question::use_answer;
use crate::context::use_text;
use crate::ui::button::Button;

// In the drawing's own units.
const WIDTH: f64 = 340.0;
const LEFT: f64 = 48.0;
const TOP: f64 = 58.0;
const ROW_HEIGHT: f64 = 38.0;

#[derive(Properties, PartialEq)]
pub struct FoldProps {
    pub on_done: Callback<()>,
}

#[component]
pub fn Fold(FoldProps { on_done }: &FoldProps) -> Html {
    let words = &use_text().course;
    let table = use_memo((), |()| Table::new());
    let work = use_work("folds", || 0);
    let folds = work.get();
    let is_folded = folds % 2 == 1;
    let (controls, reply) = use_answer(Question::Cell);
    let board = Rc::new(Table::board());
    let sets = table.sets();
    let missing = table.missing();

    let column_width = (WIDTH - LEFT) / sets.len() as f64;
    let x_of_set = |set: LineSet| {
        let column = sets.iter().position(|&one| one == set).unwrap_or(0);
        LEFT + (column as f64 + 0.5) * column_width
    };
    let x_in_tree = |call: &TableCall| LEFT / 2.0 + call.across * (WIDTH - LEFT / 2.0);
    let y_of_row = |row: usize| TOP + row as f64 * ROW_HEIGHT;
    let edges: String = table
        .calls
        .iter()
        .filter_map(|call| {
            let parent = &table.calls[call.parent?];
            Some(format!(
                "M{} {}L{} {}",
                x_in_tree(parent),
                y_of_row(parent.row),
                x_in_tree(call),
                y_of_row(call.row)
            ))
        })
        .collect();
    let is_choice =
        |call: &&TableCall| call.parent.is_some_and(|parent| table.calls[parent] == missing);
    let (x, y) = (x_of_set(missing.used), y_of_row(missing.row));
    let choices = table.calls.iter().filter(is_choice);
    let choices: String = choices
        .map(|call| format!("M{x} {y}L{} {}", x_of_set(call.used), y_of_row(call.row)))
        .collect();
    let view_call = |(index, call): (usize, &TableCall)| {
        let x = if is_folded { x_of_set(call.used) } else { x_in_tree(call) };
        let is_hidden = *call == missing && reply != Reply::Right;
        html! {
            <g key={index} class={classes!("call", (*call == missing).then_some("missing"))} style={format!("transform:translate({x}px,{}px)", y_of_row(call.row))}>
                <circle r="10" />
                <text y="5">{ if is_hidden { "?".to_owned() } else { call.ways.to_string() } }</text>
            </g>
        }
    };
    let described = table
        .calls
        .iter()
        .filter(|call| call.row == missing.row + 1)
        .map(|call| (words.cell)(call.row, &named(call.used), call.ways));
    let label = described.collect::<BTreeSet<_>>().into_iter().collect::<Vec<_>>().join(" ");
    let height = y_of_row(board.rows()) + ROW_HEIGHT / 2.0;
    let picture = html! {
        <>
            <svg class={classes!("fold", is_folded.then_some("folded"))} viewBox={format!("0 0 {WIDTH} {height}")} role="img" aria-label={label}>
                <path class="branches" d={edges} />
                <g class="headings">
                    <path class="leads-to" d={choices} />
                    <text x={(LEFT.midpoint(WIDTH)).to_string()} y="13">{ words.used_columns }</text>
                    for &set in &sets {
                        <text key={set.bits()} x={x_of_set(set).to_string()} y="34">{ named(set) }</text>
                    }
                    for row in 0..=board.rows() {
                        <g key={format!("row {row}")}>
                            <path d={format!("M0 {}H{WIDTH}", y_of_row(row) - ROW_HEIGHT / 2.0)} />
                            <text x="22" y={(y_of_row(row) + 5.0).to_string()}>{ (words.row)(row) }</text>
                        </g>
                    }
                </g>
                { for table.calls.iter().enumerate().map(view_call) }
            </svg>
            <div class="row spread">
                <SmallBoard {board} />
                <Button class={classes!((folds == 0).then_some("primary"))} on_click={work.callback(|folds, ()| *folds += 1)}>
                    { if is_folded { words.unfold } else { words.fold } }
                </Button>
            </div>
        </>
    };
    html! { <Panel task={Task::Ask(Question::Cell)} {picture} {reply} {on_done} is_waiting={folds == 0}>{ controls }</Panel> }
}

/// Such as `0,2`, or a dash for no column.
fn named(set: LineSet) -> String {
    let columns: Vec<String> = set.iter().map(|column| column.to_string()).collect();
    if set.is_empty() { "–".to_owned() } else { columns.join(",") }
}
