//! What is kept in a browser's storage, where several tabs read and write it.

/// A value with a stored form, which starts with its version.
pub trait Stored: Clone + Default + PartialEq {
    /// Its name in storage and in a backup.
    const NAME: &str;

    fn write(&self) -> String;

    /// All of `text` but its damaged lines. `None` if it is from a later release.
    fn salvage(text: &str) -> Option<Salvage<Self>>;

    /// `None` if `text` is damaged at all, or is from a later release.
    fn read(text: &str) -> Option<Self> {
        let Salvage { value, damaged } = Self::salvage(text)?;
        damaged.is_empty().then_some(value)
    }

    /// One value with the changes of two tabs. Both began from `base`.
    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self;

    /// Takes in what a backup has, and loses nothing.
    fn restore(&mut self, backup: Self);
}

/// What could be read of a text.
pub struct Salvage<T> {
    pub value: T,
    /// The places of the lines that could not, from 0.
    pub damaged: Vec<usize>,
}

impl<T> Salvage<T> {
    pub(super) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Salvage<U> {
        Salvage { value: convert(self.value), damaged: self.damaged }
    }
}

/// [`Stored::merge`] for lists with the latest entry first. `is_same` tells two versions of an entry.
pub fn merge_lists<T: Clone + PartialEq>(
    base: &[T],
    ours: &[T],
    theirs: &[T],
    is_same: fn(&T, &T) -> bool,
) -> Vec<T> {
    if theirs == base {
        return ours.to_vec();
    }
    let has = |list: &[T], entry: &T| list.iter().any(|other| is_same(entry, other));
    let mut merged: Vec<T> = ours.iter().filter(|entry| !base.contains(entry)).cloned().collect();
    for entry in theirs {
        let we_removed_it = base.contains(entry) && !has(ours, entry);
        if !we_removed_it && !has(&merged, entry) {
            merged.push(entry.clone());
        }
    }
    merged
}

/// The text of a list: its version on the first line, then one entry a line.
pub fn write_lines(version: u32, entries: impl Iterator<Item = String>) -> String {
    let lines: Vec<String> = std::iter::once(format!("version={version}")).chain(entries).collect();
    lines.join("\n")
}

/// Reads a list of any version up to the `latest`.
pub fn read_lines<T>(
    text: &str,
    latest: u32,
    read_entry: fn(&str) -> Option<T>,
) -> Option<Salvage<Vec<T>>> {
    let version = version_of(text);
    if version > Some(latest) {
        return None;
    }
    let mut list = Salvage { value: Vec::new(), damaged: Vec::new() };
    let lines = text.lines().map(str::trim).enumerate().skip(usize::from(version.is_some()));
    for (index, line) in lines.filter(|(_, line)| !line.is_empty()) {
        match read_entry(line) {
            Some(entry) => list.value.push(entry),
            None => list.damaged.push(index),
        }
    }
    if version.is_none() && list.damaged.first() != Some(&0) {
        list.damaged.insert(0, 0);
    }
    Some(list)
}

/// The number that `text` starts with, after `version=`.
pub fn version_of(text: &str) -> Option<u32> {
    text.strip_prefix("version=")?.split(['&', '\n']).next()?.trim().parse().ok()
}
