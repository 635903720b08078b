//! A spreadsheet's row, where passing over the separators could move cells to the wrong column.

use super::line::{Line, Token, is_separator};

/// How many cells each field holds. There are no fields where tabs are only indentation.
fn fields(line: &Line) -> impl Iterator<Item = usize> {
    let text = line.rest();
    let delimiter = [';', ',', '|'].into_iter().find(|&c| text.contains(c)).unwrap_or('\t');
    let is_spaced = delimiter == '\t' && text.trim().contains(' ') && !text.trim().contains('\t');
    let is_one_cell =
        |token| matches!(token, Token::Cells(text) | Token::Number(text) if text.len() == 1);
    let has_fields = line.tokens().all(is_one_cell) && !is_spaced;
    let cells = |field: &str| field.chars().filter(|&c| !is_separator(c)).count();
    text.split(delimiter).filter(move |_| has_fields).map(cells)
}

/// The number of empty fields before the first cell.
pub fn margin(line: &Line) -> usize {
    fields(line).take_while(|&cells| cells == 0).count()
}

/// Whether a field between two cells is empty.
pub fn has_empty_field(line: &Line) -> bool {
    fields(line).skip(margin(line)).skip_while(|&cells| cells > 0).any(|cells| cells > 0)
}

/// Whether one of several fields holds several cells, as with decimal commas: `1,0;0,0`.
pub fn has_crowded_field(line: &Line) -> bool {
    fields(line).filter(|&cells| cells > 0).count() > 1 && fields(line).any(|cells| cells > 1)
}
