//! Running work to its end, with its tasks spread over threads.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::{Job, Pace};
use crate::count::{Sums, Task};

/// Each thread has tables of its own, and all must fit the limit on memory.
const MAX_THREADS: usize = 8;
/// The effort between reports of progress.
const SLICE: u64 = 20_000_000;

/// How many threads to use.
#[derive(Clone, Copy, Debug)]
pub struct Cores(pub usize);

impl Cores {
    pub fn available() -> Self {
        // Asking reads files, which would outlast a small count.
        static CORES: OnceLock<usize> = OnceLock::new();
        Self(*CORES.get_or_init(|| {
            thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS)
        }))
    }
}

/// Runs `work` to its end on the cores that there are.
pub fn finish<T>(work: impl AsyncFnOnce(&Pace) -> T) -> T {
    finish_on(Cores::available(), &|_| (), work)
}

/// Runs `work` to its end. While that takes long, `report` hears the share done, from any thread.
pub fn finish_on<T>(
    Cores(cores): Cores,
    report: &(dyn Fn(f64) + Sync),
    work: impl AsyncFnOnce(&Pace) -> T,
) -> T {
    let mut job = Job::with_helpers(cores, work);
    loop {
        if let Some(result) = job.advance(SLICE) {
            return result;
        }
        let (progress, tasks) = (job.progress(), job.tasks());
        report(progress.share(0.0));
        if !tasks.is_empty() {
            job.resume(run_all(&tasks, cores, &|done| report(progress.share(done))));
        }
    }
}

fn run_all(tasks: &[Task], cores: usize, report: &(dyn Fn(f64) + Sync)) -> Vec<Sums> {
    let (next, done) = (AtomicUsize::new(0), AtomicU64::new(0));
    let run = |task: &Task| {
        let (mut job, mut reported) = (Job::new(async |pace| task.run(pace).await), 0);
        loop {
            let result = job.advance(SLICE);
            let gain = job.progress().done as u64 - reported;
            reported += gain;
            report((done.fetch_add(gain, Relaxed) + gain) as f64);
            if let Some(sums) = result {
                return sums;
            }
        }
    };
    let drain = || {
        std::iter::from_fn(|| tasks.get(next.fetch_add(1, Relaxed))).map(run).collect::<Vec<_>>()
    };
    thread::scope(|scope| {
        // If a thread cannot be had, the others do its share.
        let others: Vec<_> = (1..cores)
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, drain).ok())
            .collect();
        let mut results = drain();
        for other in others {
            results.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    })
}
