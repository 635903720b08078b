//! The variables of one scope, with every value that each has had.

/// A variable at one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variable<'a> {
    pub name: &'a str,
    pub value: &'a str,
    /// Whether it got this value in this step.
    pub is_new: bool,
}

#[derive(Debug, PartialEq, Eq)]
struct History {
    name: Box<str>,
    /// Each with the step from which it holds. An empty value means that there is none.
    values: Vec<(u64, Box<str>)>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Variables(Vec<History>);

/// A scope with more than this is no program that anyone could follow.
const MAX_VARIABLES: usize = 200;

impl Variables {
    pub fn set(&mut self, step: u64, name: &str, value: &str) {
        let entry = (step, value.into());
        if let Some(history) = self.0.iter_mut().find(|history| *history.name == *name) {
            history.values.push(entry);
        } else if !value.is_empty() && self.0.len() < MAX_VARIABLES {
            self.0.push(History { name: name.into(), values: vec![entry] });
        }
    }

    pub fn value(&self, name: &str, step: u64) -> Option<&str> {
        Some(self.0.iter().find(|history| *history.name == *name)?.at(step)?.value)
    }

    /// In the order that they first had a value.
    pub fn at(&self, step: u64) -> Vec<Variable<'_>> {
        self.0.iter().filter_map(|history| history.at(step)).collect()
    }
}

impl History {
    fn at(&self, step: u64) -> Option<Variable<'_>> {
        let so_far = &self.values[..self.values.partition_point(|&(since, _)| since <= step)];
        let (since, value) = so_far.last().filter(|(_, value)| !value.is_empty())?;
        Some(Variable { name: &self.name, value, is_new: *since == step })
    }
}
