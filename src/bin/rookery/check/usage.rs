//! What a running program uses of the machine, with all the processes that it has started.

use std::time::Duration;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu_time: Duration,
    /// In bytes.
    pub memory: u64,
    pub processes: usize,
}

impl Usage {
    /// A check runs one program at a time, so every process below this one is that program's.
    pub fn now(system: &mut System) -> Self {
        let wanted = ProcessRefreshKind::nothing().with_cpu().with_memory().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let mut usage = Self::default();
        for process in system.processes().values().filter(|process| is_ours(process, system)) {
            usage.cpu_time += Duration::from_millis(process.accumulated_cpu_time());
            usage.memory += process.memory();
            usage.processes += 1;
        }
        usage
    }
}

fn is_ours(process: &Process, system: &System) -> bool {
    let own_id = Pid::from_u32(std::process::id());
    let ancestors = std::iter::successors(process.parent(), |&id| system.process(id)?.parent());
    // Windows reuses the ids of parents that have ended, so the chain can be a circle.
    ancestors.take(system.processes().len()).any(|id| id == own_id)
}
