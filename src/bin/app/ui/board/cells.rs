//! A few cells of one row. A change to the board draws only the runs that it touches.

use std::rc::Rc;

use rookery::teach::marks::CellMark;
use rookery::{Piece, Square};
use yew::prelude::*;

use crate::browser::dom;
use crate::context::{use_first_number, use_locale};
use crate::text::{Text, text_in};
use crate::ui::icon;

/// The most cells in a run. With whole rows, moving 64 rooks would draw the whole board again.
pub const RUN_LENGTH: usize = 8;

/// One tile of the heat map.
#[derive(Clone, PartialEq)]
pub struct Heat {
    /// From 0 for the least used tile to 100 for the most.
    pub shade: u32,
    /// The share of the placements that use the tile.
    pub percent: AttrValue,
}

/// A few characters that are written on a tile.
#[derive(PartialEq)]
pub struct CellNote {
    pub kind: NoteKind,
    pub text: AttrValue,
    pub description: AttrValue,
}

/// For each cell in reading order.
pub type CellNotes = Rc<[Option<Rc<CellNote>>]>;

#[derive(Clone, Copy, PartialEq)]
pub enum NoteKind {
    Remaining,
    DeadEnd,
    /// With the index of the part of the board that the tile is in.
    Part(usize),
}

impl NoteKind {
    /// The parts borrow the regions' nine colours.
    pub fn style(self) -> String {
        match self {
            Self::Part(index) => format!("--part:var(--region-{});", index % 9 + 1),
            Self::Remaining | Self::DeadEnd => String::new(),
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Cell {
    pub is_tile: bool,
    pub has_rook: bool,
    pub is_own_rook: bool,
    pub is_attacked: bool,
    /// Whether it is the board's one tab stop.
    pub is_cursor: bool,
    pub mark: Option<CellMark>,
    pub note: Option<Rc<CellNote>>,
    pub heat: Option<Heat>,
}

#[derive(Properties, PartialEq)]
pub struct CellRunProps {
    pub first: Square,
    pub cells: Vec<Cell>,
    pub piece: Piece,
    /// Whether a press switches the tile, rather than a rook.
    pub is_editable: bool,
}

/// What a cell is called. That seldom changes, so it is not written out on every render.
struct Names {
    square: AttrValue,
    test_id: AttrValue,
    label: AttrValue,
}

#[component]
pub fn CellRun(props: &CellRunProps) -> Html {
    let locale = use_locale();
    let text = text_in(locale);
    let first_number = use_first_number();
    let names = use_memo((props.first, first_number, locale), |&(first, first_number, _)| {
        let columns = first.column..first.column + RUN_LENGTH;
        let squares = columns.map(|column| Square { row: first.row, column });
        let names = squares.map(|square| Names {
            square: square.to_string().into(),
            test_id: format!("cell-{}-{}", square.row + 1, square.column + 1).into(),
            label: (text.editor.cell)(square.row + first_number, square.column + first_number)
                .into(),
        });
        names.collect::<Vec<_>>()
    });
    let cells = props.cells.iter().zip(names.iter());
    cells.map(|(cell, names)| view_cell(cell, names, props, text)).collect()
}

fn view_cell(cell: &Cell, names: &Names, run: &CellRunProps, text: &Text) -> Html {
    let &CellRunProps { piece, is_editable, .. } = run;
    let note = cell.note.as_deref();
    let description: Option<AttrValue> = if cell.has_rook {
        Some((text.editor.piece_here)(piece).into())
    } else if !cell.is_tile && !is_editable {
        Some(text.editor.hole_here.into())
    } else {
        note.map(|note| note.description.clone())
    };
    let label = match note {
        Some(note) if !cell.has_rook => format!("{}: {}", names.label, note.text).into(),
        _ => names.label.clone(),
    };
    let style = match (&cell.heat, note) {
        (Some(heat), _) => Some(format!("--shade:{}%", heat.shade)),
        (_, Some(note)) => {
            Some(format!("{}--length:{}", note.kind.style(), note.text.chars().count()))
        }
        (None, None) => None,
    };
    let is_pressed = if is_editable { cell.is_tile } else { cell.has_rook };
    let had_rook =
        matches!(cell.mark, Some(CellMark::Lifted | CellMark::JustFound | CellMark::FoundAgain));
    let heat = cell.heat.as_ref();
    html! {
        <div
            key={names.square.as_str()}
            role="gridcell"
            class={classes!(cell.mark.map(mark_class), cell.is_attacked.then_some("attacked"))}
        >
            <button
                type="button"
                tabindex={if cell.is_cursor { "0" } else { "-1" }}
                title={heat.map(|heat| (text.heat.share)(&heat.percent))}
                {style}
                class={note.is_some_and(|note| note.kind == NoteKind::DeadEnd).then_some("leads-nowhere")}
                aria-label={label}
                aria-description={description}
                aria-pressed={if is_pressed { "true" } else { "false" }}
                data-tile={if cell.is_tile { "true" } else { "false" }}
                data-piece={cell.is_own_rook.then_some("true")}
                data-share={heat.map(|heat| heat.percent.clone())}
                data-square={&names.square}
                data-testid={&names.test_id}
            >
                if cell.has_rook || had_rook {
                    { icon::piece(piece) }
                } else if let Some(note) = note {
                    <span class="note">{ &note.text }</span>
                }
            </button>
        </div>
    }
}

/// The classes are in `overlay.css`.
fn mark_class(mark: CellMark) -> &'static str {
    match mark {
        CellMark::Placed => "placed",
        CellMark::Lifted => "lifted",
        CellMark::Blocked => "blocked",
        CellMark::Holder => "holder",
        CellMark::Choice => "option",
        CellMark::RanOut => "ran-out",
        CellMark::Found => "found",
        CellMark::JustFound => "found lifted",
        CellMark::FoundAgain => "holder lifted",
    }
}

pub fn selector_of(square: Square) -> String {
    format!("[data-square='{square}']")
}

/// The cell where `event` happened.
pub fn square_of(event: &Event) -> Option<Square> {
    let square = dom::closest(event, "[data-square]")?.get_attribute("data-square")?;
    let (row, column) = square.split_once(',')?;
    let row: usize = row.parse().ok()?;
    let column: usize = column.parse().ok()?;
    Some(Square { row: row - 1, column: column - 1 })
}
