//! The entries for the Worksheet view.

pub struct Worksheet {
    pub title: &'static str,
    pub purpose: &'static str,
    pub print: &'static str,
    pub another: &'static str,
    pub names: &'static str,
    pub names_hint: &'static str,
    /// From the most that there can be.
    pub too_many_names: fn(usize) -> String,
    pub save_table: &'static str,
    pub table_columns: [&'static str; 8],
    pub seed: &'static str,
    pub making: &'static str,
    pub heading: &'static str,
    pub name: &'static str,
    /// From its seed.
    pub sheet: fn(&str) -> String,
    pub tasks: [&'static str; 3],
    /// Over a circle of the tree.
    pub skip: &'static str,
    /// From its rows, with each region as a letter.
    pub puzzle: fn(&str) -> String,
    pub key: &'static str,
}
