//! A place in a long list, as a tab remembers it.

use num_bigint::BigUint;

use crate::formats::fragment::{escaped, pairs};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    /// Tells the list from others, so that the place is not used in the wrong one.
    pub list: String,
    /// Counts from 0.
    pub index: BigUint,
}

impl Bookmark {
    pub fn write(&self) -> String {
        format!("version=1&index={}&list={}", self.index, escaped(&self.list))
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut pairs = pairs(text.strip_prefix("version=1&")?);
        let (_, index) = pairs.find(|(key, _)| key == "index")?;
        let (_, list) = pairs.find(|(key, _)| key == "list")?;
        Some(Self { list, index: index.parse().ok()? })
    }
}
