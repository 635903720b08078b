//! Running a program that may misbehave.
//!
//! Its input and output are files, not pipes. So nothing here can block on a program that never
//! reads, or on a child that keeps the output open.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use sysinfo::System;
use wait4::{ResUse, Wait4};

use super::error::Error;
use super::usage::Usage;
use super::{children, interrupt};

pub const MAX_PROCESSES: usize = 100;
/// A thousand times the longest right output.
const MAX_OUTPUT_BYTES: u64 = 1 << 20;
const POLL: Duration = Duration::from_millis(1);
/// Measuring reads the list of all processes, so it is done less often.
const MEASURE: Duration = Duration::from_millis(40);

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu_time: Duration,
    pub megabytes: u64,
}

impl Limits {
    /// This stops a program that sleeps. It leaves room for a busy machine.
    pub fn clock_time(self) -> Duration {
        self.cpu_time * 3 + Duration::from_secs(3)
    }

    fn broken_by(self, usage: Usage) -> Option<End> {
        if usage.processes > MAX_PROCESSES {
            Some(End::TooManyProcesses)
        } else if usage.memory > self.megabytes << 20 {
            Some(End::OutOfMemory)
        } else {
            (usage.cpu_time > self.cpu_time).then_some(End::OutOfTime)
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    TooManyProcesses,
    Flooded,
}

pub struct Ended {
    pub end: End,
    pub printed: String,
    /// What it wrote on standard error.
    pub logged: String,
    pub ignored_input: bool,
    /// Whether it ended by itself, and left other processes running.
    pub left_children: bool,
}

/// Runs `command` on `input`, with files in `folder`.
pub fn run(
    command: &mut Command,
    input: &str,
    limits: Limits,
    folder: &Path,
) -> Result<Ended, Error> {
    let [input_path, output_path, errors_path] =
        ["input", "output", "errors"].map(|name| folder.join(name).with_extension("rookery"));
    fs::write(&input_path, input)?;
    let mut input = File::open(&input_path)?;
    let output = empty_file(&output_path)?;
    let errors = empty_file(&errors_path)?;
    command.stdin(input.try_clone()?).stdout(output.try_clone()?).stderr(errors.try_clone()?);
    // Otherwise Python on Windows writes in the system's own encoding.
    command.env("PYTHONIOENCODING", "utf-8");
    children::keep_together(command);

    let name = command.get_program().display().to_string();
    let mut child = command.spawn().map_err(|error| Error::DoesNotStart(name, error))?;
    let mut exit = None;
    let end = watch(&mut child, &mut exit, limits, [&output, &errors]);
    let had_children = children::end_all(&mut child, exit.is_some());
    Ok(Ended {
        end: end?,
        printed: read_start(&output_path)?,
        logged: read_start(&errors_path)?,
        ignored_input: input.stream_position()? == 0,
        left_children: had_children && exit.is_some(),
    })
}

/// Waits until `child` ends, which sets `exit`, or until it has to be stopped.
fn watch(
    child: &mut Child,
    exit: &mut Option<ResUse>,
    limits: Limits,
    [output, errors]: [&File; 2],
) -> Result<End, Error> {
    let start = Instant::now();
    let mut measured = start;
    let mut system = System::new().map_err(io::Error::other)?;
    loop {
        *exit = child.try_wait4()?;
        if interrupt::has_come() {
            return Err(Error::Interrupted);
        }
        if output.metadata()?.len() > MAX_OUTPUT_BYTES {
            return Ok(End::Flooded);
        }
        if let Some(ResUse { status, rusage }) = *exit {
            // The final figures catch a peak that fell between two measurements.
            let cpu_time = rusage.utime + rusage.stime;
            let usage = Usage { cpu_time, memory: rusage.maxrss, processes: 1 };
            return Ok(limits.broken_by(usage).unwrap_or(End::Exited(status)));
        }
        if start.elapsed() > limits.clock_time() {
            return Ok(End::OutOfTime);
        }
        if measured.elapsed() > MEASURE {
            if let Some(end) = limits.broken_by(Usage::now(&mut system)) {
                return Ok(end);
            }
            measured = Instant::now();
        }
        // A judge allows any amount of this, so only the latest is kept.
        if errors.metadata()?.len() > MAX_OUTPUT_BYTES {
            errors.set_len(0).ok();
        }
        std::thread::sleep(POLL);
    }
}

/// Writes go to its end, even after it has been cut short.
fn empty_file(path: &Path) -> io::Result<File> {
    File::create(path)?;
    File::options().read(true).append(true).open(path)
}

fn read_start(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_OUTPUT_BYTES).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
