//! The variable that a program adds its placements to, where its function returns nothing.

use super::{Call, Trace};

impl Trace {
    /// The counter's name, and how much it rose during `call`, if that returned nothing.
    pub fn added(&self, call: &Call) -> Option<(&str, i128)> {
        let counter = self.counter.as_deref().filter(|_| call.result.as_deref() == Some(""))?;
        Some((counter, self.rise(call, counter)?.0))
    }

    /// It rises during a search, to a number that is `printed`. A count of calls only rises.
    pub(super) fn find_counter(&self, printed: &str) -> Option<String> {
        let mut risen = Vec::new();
        for search in self.calls.iter().filter(|call| self.starts_recursion(call)) {
            let variables = [search.variables.at(search.first), self.globals.at(search.first)];
            for name in variables.iter().flatten().map(|variable| variable.name) {
                let Some((1.., end)) = self.rise(search, name) else { continue };
                if printed.split_whitespace().any(|answer| answer.parse() == Ok(end)) {
                    return Some(name.to_owned());
                }
                risen.push(name);
            }
        }
        // A record that was cut short has no answer to go by.
        match risen[..] {
            [only] if printed.is_empty() => Some(only.to_owned()),
            _ => None,
        }
    }

    pub(super) fn starts_recursion(&self, call: &Call) -> bool {
        let is_same = |other: &usize| self.calls[*other].function() == call.function();
        call.children.iter().any(is_same) && !call.caller.iter().any(is_same)
    }

    /// How much the variable rose during `call`, and its value at the end.
    pub(super) fn rise(&self, call: &Call, name: &str) -> Option<(i128, i128)> {
        let number = |step| -> Option<i128> {
            let text = call.variables.value(name, step).or(self.globals.value(name, step))?;
            // A list of one number, or a pointer to one, is a way to share it.
            text.trim_matches(['[', ']', '→', ' ']).parse().ok()
        };
        let end = number(call.last)?;
        Some((end.checked_sub(number(call.first)?)?, end))
    }
}
