//! The fragment of an address: `key=value` pairs joined by `&`.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::reader::parse_k;
use crate::Board;
use crate::search::{Bug, Position, Program, Shape};

/// Larger boards are written with the `packed` key, since chat programs cut long links.
const MAX_PLAIN_CELLS: usize = 24 * 24;

/// A key whose value could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadKey {
    Board,
    BoardTooLarge,
    K,
    View,
    /// The shape or one of its switches.
    Program,
    Step,
    Bug,
}

/// A screen of the app.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Count,
    Search,
    Bugs,
    Judge,
}

impl View {
    pub const ALL: [Self; 4] = [Self::Count, Self::Search, Self::Bugs, Self::Judge];

    pub fn shows_own_board(self) -> bool {
        matches!(self, Self::Count | Self::Search | Self::Bugs)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Count => "count",
            Self::Search => "search",
            Self::Bugs => "bugs",
            Self::Judge => "judge",
        }
    }
}

/// What a link says. A key that is absent or bad has its default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub board: Option<Board>,
    pub k: Option<usize>,
    pub view: View,
    pub program: Program,
    pub position: Position,
}

impl Link {
    /// Reads a fragment, with or without its `#`. Unknown keys are ignored.
    pub fn parse(fragment: &str) -> (Self, Vec<BadKey>) {
        let (mut link, mut bad) = (Self::default(), Vec::new());
        for (key, value) in pairs(fragment) {
            let outcome = match key.as_str() {
                "board" => plain_board(&value).map(|board| link.board = Some(board)),
                "packed" => packed_board(&value).map(|board| link.board = Some(board)),
                "k" => parse_k(&value).map(|k| link.k = Some(k)).ok_or(BadKey::K),
                "view" => {
                    let view = View::ALL.into_iter().find(|view| view.name() == value);
                    view.map(|view| link.view = view).ok_or(BadKey::View)
                }
                "program" => Shape::named(&value)
                    .map(|shape| link.program.shape = shape)
                    .ok_or(BadKey::Program),
                "bug" => {
                    Bug::named(&value).map(|bug| link.program.bug = Some(bug)).ok_or(BadKey::Bug)
                }
                "prune" => switch(&value).map(|is_on| link.program.prune = is_on),
                "memo" => switch(&value).map(|is_on| link.program.memo = is_on),
                "step" if value == "end" => {
                    link.position = Position::End;
                    Ok(())
                }
                "step" => value
                    .parse()
                    .map(|step| link.position = Position::Step(step))
                    .or(Err(BadKey::Step)),
                _ => Ok(()),
            };
            bad.extend(outcome.err().filter(|key| !bad.contains(key)));
        }
        link.program = link.program.bug.map_or(link.program, Bug::program);
        (link, bad)
    }

    /// The fragment, without its `#`.
    pub fn fragment(&self) -> String {
        // A bug implies the rest of its program.
        let bug = self.program.bug;
        let Program { shape, prune, memo, .. } = bug.map_or(self.program, |_| Program::default());
        let pairs = [
            self.board.as_ref().map(board_pair),
            self.k.map(|k| format!("k={k}")),
            (self.view != View::default()).then(|| format!("view={}", self.view.name())),
            (shape != Shape::default()).then(|| format!("program={}", shape.name())),
            bug.map(|bug| format!("bug={}", bug.name())),
            prune.then(|| "prune=1".to_owned()),
            memo.then(|| "memo=1".to_owned()),
            match self.position {
                Position::Step(0) | Position::Finding(_) => None,
                Position::Step(step) => Some(format!("step={step}")),
                Position::End => Some("step=end".to_owned()),
            },
        ];
        pairs.into_iter().flatten().collect::<Vec<_>>().join("&")
    }
}

fn switch(value: &str) -> Result<bool, BadKey> {
    match value {
        "0" | "1" => Ok(value == "1"),
        _ => Err(BadKey::Program),
    }
}

/// The keys and values of a fragment, with percent escapes undone.
pub fn pairs(fragment: &str) -> impl Iterator<Item = (String, String)> {
    let decode =
        |text| percent_encoding::percent_decode_str(text).decode_utf8_lossy().trim().to_owned();
    fragment.trim_start_matches('#').split('&').map(move |pair| {
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        (decode(key), decode(value))
    })
}

fn board_pair(board: &Board) -> String {
    let (rows, columns) = (board.rows(), board.columns());
    if rows * columns <= MAX_PLAIN_CELLS {
        return format!("board={}", board.spelled('1', '0', '-'));
    }
    let mut bytes = vec![0_u8; (rows * columns).div_ceil(8)];
    for index in board.tiles().map(|tile| tile.row * columns + tile.column) {
        bytes[index / 8] |= 0x80 >> (index % 8);
    }
    format!("packed={rows}x{columns}.{}", URL_SAFE_NO_PAD.encode(bytes))
}

fn plain_board(value: &str) -> Result<Board, BadKey> {
    let rows: Vec<&[u8]> = value.split('-').map(str::as_bytes).collect();
    let columns = rows[0].len();
    let is_row =
        |row: &&[u8]| row.len() == columns && row.iter().all(|cell| matches!(cell, b'0' | b'1'));
    if columns == 0 || !rows.iter().all(is_row) {
        return Err(BadKey::Board);
    }
    Board::from_fn(rows.len(), columns, |square| rows[square.row][square.column] == b'1')
        .map_err(|_| BadKey::BoardTooLarge)
}

fn packed_board(value: &str) -> Result<Board, BadKey> {
    let parts = || {
        let (size, cells) = value.split_once('.')?;
        let (rows, columns) = size.split_once('x')?;
        Some((parse_k(rows)?, parse_k(columns)?, URL_SAFE_NO_PAD.decode(cells).ok()?))
    };
    let (rows, columns, bytes) = parts().ok_or(BadKey::Board)?;
    if rows.max(columns) > Board::MAX_SIDE {
        return Err(BadKey::BoardTooLarge);
    }
    if bytes.len() != (rows * columns).div_ceil(8) {
        return Err(BadKey::Board);
    }
    Board::from_fn(rows, columns, |square| {
        let index = square.row * columns + square.column;
        bytes[index / 8] & 0x80 >> (index % 8) != 0
    })
    .map_err(|_| BadKey::Board)
}
