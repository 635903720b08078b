//! The two ways of writing a board in a link.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::Board;
use crate::formats::reader::parse_k;

/// Larger boards are written with the `packed` key, since chat programs cut long links.
const MAX_PLAIN_CELLS: usize = 24 * 24;

/// Why a link's board cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadBoard {
    Damaged,
    TooLarge,
}

pub fn board_pair(board: &Board) -> String {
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

pub fn plain_board(value: &str) -> Result<Board, BadBoard> {
    let rows: Vec<&[u8]> = value.split('-').map(str::as_bytes).collect();
    let columns = rows[0].len();
    let is_row =
        |row: &&[u8]| row.len() == columns && row.iter().all(|cell| matches!(cell, b'0' | b'1'));
    if columns == 0 || !rows.iter().all(is_row) {
        return Err(BadBoard::Damaged);
    }
    Board::from_fn(rows.len(), columns, |square| rows[square.row][square.column] == b'1')
        .map_err(|_| BadBoard::TooLarge)
}

pub fn packed_board(value: &str) -> Result<Board, BadBoard> {
    let parts = || {
        let (size, cells) = value.split_once('.')?;
        let (rows, columns) = size.split_once('x')?;
        Some((parse_k(rows)?, parse_k(columns)?, URL_SAFE_NO_PAD.decode(cells).ok()?))
    };
    let (rows, columns, bytes) = parts().ok_or(BadBoard::Damaged)?;
    if rows.max(columns) > Board::MAX_SIDE {
        return Err(BadBoard::TooLarge);
    }
    if bytes.len() != (rows * columns).div_ceil(8) {
        return Err(BadBoard::Damaged);
    }
    Board::from_fn(rows, columns, |square| {
        let index = square.row * columns + square.column;
        bytes[index / 8] & 0x80 >> (index % 8) != 0
    })
    .map_err(|_| BadBoard::Damaged)
}
