//! Running work to its end, with its tasks spread over threads.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::{panic, thread};

use super::pace::{AnyOutput, AnyTask, Pace};
use super::slices::Job;

/// Each thread has tables of its own, and all must fit the limit on memory.
const MAX_THREADS: usize = 8;
/// The effort between reports of progress.
const SLICE: u64 = 20_000_000;

/// How many threads to use.
#[derive(Clone, Copy, Debug)]
pub struct Cores(pub usize);

impl Cores {
    pub fn available() -> Self {
        // Asking the system reads files, which takes longer than a small job. So ask once.
        static CORES: OnceLock<usize> = OnceLock::new();
        let cores = CORES.get_or_init(|| thread::available_parallelism().map_or(1, usize::from));
        Self(MAX_THREADS.min(*cores))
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
        let progress = job.progress();
        report(progress.share(0.0));
        let tasks = job.any_tasks();
        if !tasks.is_empty() {
            let queue = Queue {
                tasks,
                next: AtomicUsize::new(0),
                done: AtomicU64::new(0),
                report: &|done| report(progress.share(done)),
            };
            job.resume_any(queue.run_on(cores));
        }
    }
}

/// Tasks that several threads take from.
struct Queue<'a> {
    tasks: Vec<Box<dyn AnyTask>>,
    /// The index of the first task that no thread has taken.
    next: AtomicUsize,
    /// The effort that all the threads have done, which `report` hears after each slice.
    done: AtomicU64,
    report: &'a (dyn Fn(f64) + Sync),
}

impl Queue<'_> {
    fn run_on(&self, cores: usize) -> Vec<AnyOutput> {
        thread::scope(|scope| {
            let mut others = Vec::new();
            for _ in 1..cores {
                // If a thread cannot be had, the others do its share.
                if let Ok(other) = thread::Builder::new().spawn_scoped(scope, || self.drain()) {
                    others.push(other);
                }
            }
            let mut outputs = self.drain();
            for other in others {
                match other.join() {
                    Ok(more) => outputs.extend(more),
                    Err(cause) => panic::resume_unwind(cause),
                }
            }
            outputs
        })
    }

    /// Runs tasks on this thread until none is left.
    fn drain(&self) -> Vec<AnyOutput> {
        let mut outputs = Vec::new();
        while let Some(task) = self.tasks.get(self.next.fetch_add(1, Relaxed)) {
            outputs.push(self.run(task.as_ref()));
        }
        outputs
    }

    fn run(&self, task: &dyn AnyTask) -> AnyOutput {
        let mut job = Job::new(async |pace| task.run_any(pace).await);
        let mut reported = 0;
        loop {
            let result = job.advance(SLICE);
            let gain = job.progress().done as u64 - reported;
            reported += gain;
            let done = self.done.fetch_add(gain, Relaxed) + gain;
            (self.report)(done as f64);
            if let Some(output) = result {
                return output;
            }
        }
    }
}
