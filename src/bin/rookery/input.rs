//! A file or standard input, as a stream of bytes.
//!
//! It is read on a thread of its own, so that the program can look for text after the end marker
//! without hanging on a terminal or a pipe that stays open.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Duration;

const CHUNK: usize = 1 << 16;
const WAIT_AFTER_END: Duration = Duration::from_millis(200);

pub struct Input {
    chunks: Receiver<io::Result<Vec<u8>>>,
    /// Whether to wait for the next chunk however long it takes.
    is_patient: Cell<bool>,
    error: Cell<Option<io::Error>>,
}

impl Input {
    /// Opens the file at `path`, or standard input.
    pub fn open(path: Option<&Path>) -> io::Result<Self> {
        let source: Box<dyn Read + Send> = match path {
            Some(path) => Box::new(File::open(path)?),
            None => Box::new(io::stdin()),
        };
        let (sender, chunks) = sync_channel(2);
        std::thread::Builder::new().spawn(move || send_chunks(source, &sender))?;
        Ok(Self { chunks, is_patient: Cell::new(true), error: Cell::new(None) })
    }

    /// The bytes, which end early at an error. `before_waiting` is called before each chunk.
    pub fn bytes(&self, mut before_waiting: impl FnMut()) -> impl Iterator<Item = u8> {
        let chunks = std::iter::from_fn(move || {
            before_waiting();
            self.next_chunk()
        });
        chunks.flatten()
    }

    fn next_chunk(&self) -> Option<Vec<u8>> {
        let received = if self.is_patient.get() {
            self.chunks.recv().ok()?
        } else {
            self.chunks.recv_timeout(WAIT_AFTER_END).ok()?
        };
        match received {
            Ok(chunk) => Some(chunk),
            Err(error) => {
                self.error.set(Some(error));
                None
            }
        }
    }

    /// Unless it is patient, a pause in the input counts as its end.
    pub fn set_patient(&self, is_patient: bool) {
        self.is_patient.set(is_patient);
    }

    /// The error that cut the bytes short, if one did.
    pub fn check(&self) -> io::Result<()> {
        match self.error.take() {
            Some(error) => Err(error),
            None => Ok(()),
        }
    }
}

/// Reads until `source` ends, or nobody is left to receive.
fn send_chunks(mut source: impl Read, sender: &SyncSender<io::Result<Vec<u8>>>) {
    let mut buffer = vec![0; CHUNK];
    loop {
        let chunk = match source.read(&mut buffer) {
            Ok(0) => return,
            Ok(length) => Ok(buffer[..length].to_vec()),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) => Err(error),
        };
        if sender.send(chunk).is_err() {
            return;
        }
    }
}
