//! The two ways of writing a board in a link.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::reader::parse_k;
use crate::board::Board;

/// Larger boards are written with the `packed` key, since chat programs cut long links.
const MAX_PLAIN_CELLS: usize = 24 * 24;

/// Why a link's board cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadBoard {
    Damaged,
    TooLarge,
}

/// The `key=value` pair that holds `board` in a link.
pub fn board_pair(board: &Board) -> String {
    let rows = board.rows();
    let columns = board.columns();
    if rows * columns <= MAX_PLAIN_CELLS {
        return format!("board={}", board.spelled('1', '0', '-'));
    }
    let mut bytes = vec![0_u8; (rows * columns).div_ceil(8)];
    for tile in board.tiles() {
        let index = tile.row * columns + tile.column;
        bytes[index / 8] |= 0x80 >> (index % 8);
    }
    format!("packed={rows}x{columns}.{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// Reads rows of `1` and `0`, joined by `-`.
pub fn plain_board(value: &str) -> Result<Board, BadBoard> {
    let rows: Vec<&[u8]> = value.split('-').map(str::as_bytes).collect();
    let columns = rows[0].len();
    let is_rectangle = columns > 0 && rows.iter().all(|row| row.len() == columns);
    let is_binary = value.chars().all(|c| matches!(c, '0' | '1' | '-'));
    if !is_rectangle || !is_binary {
        return Err(BadBoard::Damaged);
    }
    Board::from_fn(rows.len(), columns, |square| rows[square.row][square.column] == b'1')
        .map_err(|_| BadBoard::TooLarge)
}

/// Reads `ROWSxCOLUMNS.CELLS`, where the cells are one bit each, in base 64.
pub fn packed_board(value: &str) -> Result<Board, BadBoard> {
    let (size, cells) = value.split_once('.').ok_or(BadBoard::Damaged)?;
    let (rows, columns) = size.split_once('x').ok_or(BadBoard::Damaged)?;
    let rows = parse_k(rows).ok_or(BadBoard::Damaged)?;
    let columns = parse_k(columns).ok_or(BadBoard::Damaged)?;
    let bytes = URL_SAFE_NO_PAD.decode(cells).map_err(|_| BadBoard::Damaged)?;
    if rows.max(columns) > Board::MAX_SIDE {
        return Err(BadBoard::TooLarge);
    }
    if bytes.len() != (rows * columns).div_ceil(8) {
        return Err(BadBoard::Damaged);
    }
    Board::from_fn(rows, columns, |square| {
        let index = square.row * columns + square.column;
        bytes[index / 8] & (0x80 >> (index % 8)) != 0
    })
    .map_err(|_| BadBoard::Damaged)
}
