//! The file that everything kept can be saved to.

use super::kept::Kept;
use super::stored::{Salvage, Stored};

const TITLE: &str = "Rookery backup, version ";
/// Version 1 is the same, but has no last line.
const VERSION: &str = "2";
const LAST_LINE: &str = "[end]";

/// What could be read of a backup file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    pub kept: Kept,
    /// The numbers of the lines that could not be read, from 1.
    pub damaged_lines: Vec<usize>,
    pub is_cut_short: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotLoaded {
    NotABackup,
    FromLaterRelease,
}

/// A line that is not blank, after its number.
type Line<'a> = (usize, &'a str);

impl Backup {
    /// A title, each part under its name in brackets, and a last line that shows it to be whole.
    pub fn write(kept: &Kept) -> String {
        let Kept { boards, progress, puzzles, drafts } = kept;
        let parts = [section(boards), section(progress), section(puzzles), section(drafts)];
        format!("{TITLE}{VERSION}\n\n{}{LAST_LINE}\n", parts.concat())
    }

    /// Whether `text` says that it is a backup, of any version.
    pub fn is_one(text: &str) -> bool {
        without_margin(text).starts_with(TITLE)
    }

    pub fn read(text: &str) -> Result<Self, NotLoaded> {
        let numbered = (1..).zip(text.lines().map(|line| without_margin(line).trim_end()));
        let mut lines: Vec<Line> = numbered.filter(|(_, line)| !line.is_empty()).collect();
        let title = lines.first().and_then(|(_, line)| line.strip_prefix(TITLE));
        let has = |wanted: &str| lines.iter().any(|(_, line)| *line == wanted);
        let ends_a_line = text.trim_end_matches([' ', '\t']).ends_with(['\n', '\r']);
        let is_whole = match title.ok_or(NotLoaded::NotABackup)? {
            // It always had its puzzles, and always ended its last line.
            "1" => ends_a_line && has("[puzzles]") && !lines[lines.len() - 1].1.starts_with('['),
            VERSION => has(LAST_LINE),
            _ => return Err(NotLoaded::FromLaterRelease),
        };
        lines.remove(0);
        if !is_whole && !ends_a_line {
            // Half a program must not pass for the whole.
            lines.pop();
        }
        lines.retain(|(_, line)| *line != LAST_LINE);

        let mut backup = Self { is_cut_short: !is_whole, ..Self::default() };
        for part in lines.chunk_by(|_, (_, next)| !Self::is_heading(next)) {
            backup.take_in(part)?;
        }
        Ok(backup)
    }

    fn is_heading(line: &str) -> bool {
        matches!(line, "[boards]" | "[progress]" | "[puzzles]" | "[drafts]")
    }

    fn take_in(&mut self, part: &[Line]) -> Result<(), NotLoaded> {
        let Kept { boards, progress, puzzles, drafts } = &mut self.kept;
        let damaged = match part {
            [(_, "[boards]"), lines @ ..] => read_section(boards, lines)?,
            [(_, "[progress]"), lines @ ..] => read_section(progress, lines)?,
            [(_, "[puzzles]"), lines @ ..] => read_section(puzzles, lines)?,
            [(_, "[drafts]"), lines @ ..] => read_section(drafts, lines)?,
            // The boards come first, so it is their heading that is damaged.
            lines => read_section(boards, lines)?,
        };
        self.damaged_lines.extend(damaged);
        Ok(())
    }
}

fn without_margin(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}')
}

fn section<T: Stored>(part: &T) -> String {
    format!("[{}]\n{}\n\n", T::NAME, part.write())
}

/// Adds what `lines` hold to `part`, and gives the numbers of those that are damaged.
fn read_section<T: Stored>(part: &mut T, lines: &[Line]) -> Result<Vec<usize>, NotLoaded> {
    let texts: Vec<&str> = lines.iter().map(|(_, line)| *line).collect();
    let Salvage { value, damaged } =
        T::salvage(&texts.join("\n")).ok_or(NotLoaded::FromLaterRelease)?;
    if *part == T::default() {
        *part = value;
    } else {
        part.restore(value);
    }
    Ok(damaged.iter().filter_map(|&index| lines.get(index)).map(|(number, _)| *number).collect())
}
