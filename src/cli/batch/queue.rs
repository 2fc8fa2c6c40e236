//! Answers lines side by side, and writes the answers in the order of the lines.
//!
//! One thread reads all the lines that are at hand, and starts on them itself while the others join
//! in. So a program that sends one line and waits is answered with no thread to wake, and a long
//! file keeps every thread busy. The main thread only watches for Ctrl-C, and passes on the answers
//! that are finished while a slow line holds up the rest.

use std::io::{self, BufWriter, Read, Stdout, Write};
use std::ops::ControlFlow;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rayon::ThreadPool;

use super::answer::Answerer;
use crate::cards::is_blank;

use crate::error::Result;
use crate::input::LineReader;
use crate::limits;

/// The lines that are answered together. Their answers may have to wait in memory for a slow one.
const LINES_PER_THREAD: usize = 128;
const WATCH_INTERVAL: Duration = Duration::from_millis(20);
const OUTPUT_BYTES: usize = 1 << 16;

/// What ended a batch before its input did.
pub enum Stoppage {
    Unreadable(io::Error),
    Unwritable(io::Error),
}

struct Batch {
    answerer: Answerer,
    out: Mutex<BufWriter<Stdout>>,
    /// The number of lines that failed. It is locked while lines are being answered.
    failed_lines: Mutex<u64>,
}

/// A line with its number from 1, or why it could not be read.
type NumberedLine = (u64, Result<String>);

/// Answers the input until it ends or the batch is cancelled, and gives the number of lines that failed.
pub fn answer_all(
    input: impl Read + Send + 'static,
    answerer: Answerer,
    pool: &ThreadPool,
) -> Result<u64, Stoppage> {
    let batch = Arc::new(Batch {
        answerer,
        out: Mutex::new(BufWriter::with_capacity(OUTPUT_BYTES, io::stdout())),
        failed_lines: Mutex::new(0),
    });
    let (sender, ending) = channel();
    let reader = Arc::clone(&batch);
    pool.spawn(move || drop(sender.send(reader.read_and_answer(input))));

    // After Ctrl-C the reader may wait for input for ever, and is left behind.
    let mut ended = Ok(());
    while !batch.answerer.control.cancel.is_cancelled() {
        match ending.recv_timeout(WATCH_INTERVAL) {
            Err(RecvTimeoutError::Timeout) => batch.flush()?,
            result => {
                let panicked =
                    |_| Stoppage::Unwritable(io::Error::other("a request failed inside flopwise"));
                ended = result.map_err(panicked).flatten();
                break;
            }
        }
    }
    let failed_lines = *lock(&batch.failed_lines);
    batch.flush()?;
    ended.map(|()| failed_lines)
}

impl Batch {
    fn read_and_answer(&self, input: impl Read) -> Result<(), Stoppage> {
        let mut reader = LineReader::new(input, limits::TEXT_BYTES);
        let mut lines = Vec::new();
        let mut number = 0;
        while let Some(line) = reader.next_line().map_err(Stoppage::Unreadable)? {
            number += 1;
            if !line.as_deref().is_ok_and(is_blank) {
                lines.push((number, line));
            }
            if !reader.has_line_at_hand()
                || lines.len() == LINES_PER_THREAD * self.answerer.control.threads
            {
                self.answer(&lines).map_err(Stoppage::Unwritable)?;
                lines.clear();
            }
            if !reader.has_line_at_hand() {
                self.flush()?;
            }
        }
        Ok(())
    }

    fn answer(&self, lines: &[NumberedLine]) -> io::Result<()> {
        let failed_lines = &mut *lock(&self.failed_lines);
        let mut written = Ok(());
        let answer_line = |index: u64| {
            let (number, line) = &lines[index as usize];
            Some(self.answerer.answer(line, *number))
        };
        self.answerer
            .control
            .in_order(lines.len() as u64, answer_line, |answer| {
                *failed_lines += u64::from(answer.failed);
                written = lock(&self.out).write_all(&answer.json);
                if written.is_ok() {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            });
        written
    }

    fn flush(&self) -> Result<(), Stoppage> {
        lock(&self.out).flush().map_err(Stoppage::Unwritable)
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
