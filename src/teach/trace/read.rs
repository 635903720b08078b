//! Reading a record. A program can tamper with its own, so nothing in it is trusted.

use super::variables::Variables;
use super::{Call, Event, Step, Trace};
use crate::job::Pace;

impl Trace {
    /// Reads up to the first line that makes no sense. `None` if that leaves nothing to step through.
    pub async fn read(record: &str, printed: &str, pace: &Pace) -> Option<Self> {
        let mut trace = Self {
            steps: Vec::new(),
            calls: Vec::new(),
            globals: Variables::default(),
            counter: None,
        };
        let mut running = Vec::new();
        for line in record.lines() {
            if trace.take(line, &mut running).is_none() {
                break;
            }
            pace.spend(200).await;
        }
        for unfinished in running {
            trace.calls[unfinished].last = trace.last_step();
        }
        trace.counter = trace.find_counter(printed);
        (trace.steps.len() >= 2).then_some(trace)
    }

    /// `running` has the index of each call that has not ended, outermost first.
    fn take(&mut self, line: &str, running: &mut Vec<usize>) -> Option<()> {
        let (tag, rest) = line.split_once(' ')?;
        let (subject, text) = rest.split_once(' ')?;
        match tag {
            "local" | "global" => {
                let call = self.steps.last()?.call;
                let step = self.last_step();
                let scope = if tag == "local" {
                    &mut self.calls[call].variables
                } else {
                    &mut self.globals
                };
                scope.set(step, subject, text);
            }
            _ => self.add_step(tag.parse().ok()?, subject.parse().ok()?, text, running)?,
        }
        Some(())
    }

    fn add_step(
        &mut self,
        event: Event,
        line: usize,
        text: &str,
        running: &mut Vec<usize>,
    ) -> Option<()> {
        let step = self.steps.len() as u64;
        let has_ended = running.is_empty() && step > 0;
        if event == Event::Call && !has_ended {
            let index = self.calls.len();
            let caller = running.last().copied();
            if let Some(caller) = caller {
                self.calls[caller].children.push(index);
            }
            self.calls.push(Call {
                label: text.into(),
                first: step,
                depth: running.len(),
                caller,
                ..Call::default()
            });
            running.push(index);
        }
        let call = *running.last()?;
        self.steps.push(Step { event, line, call });
        if let Event::Return | Event::Raise = event {
            self.calls[call].result = Some(text.into());
            self.calls[call].last = step;
            running.pop();
        }
        Some(())
    }
}
