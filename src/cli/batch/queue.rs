//! Answers lines side by side, and writes the answers in the order of the lines.
//!
//! For each line, the reading thread makes a channel for one answer. It gives the sending end to a
//! job on the thread pool, and puts the receiving end in a queue. The writing thread takes those
//! from the queue and waits on each in turn. If line 1 takes a second and line 2 a millisecond,
//! answer 2 waits in its channel until answer 1 is written.
//!
//! The queue is bounded, so memory does not grow with the input.

use std::io::{self, Read, Write};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rayon::ThreadPool;

use super::answer::{Answerer, BatchAnswer};
use crate::cards::is_blank;
use crate::engine::Cancel;
use crate::input::LineReader;
use crate::limits;

/// Lines that are read ahead for each thread, so that one slow line does not leave the others idle.
const LINES_AHEAD_PER_THREAD: usize = 16;

/// The output is flushed once the writer has waited this long. A program that sends a line and
/// waits then gets its answer, and a long file is still written in large pieces.
const WAIT_BEFORE_FLUSH: Duration = Duration::from_millis(2);

/// How often the writer looks for Ctrl-C while no input comes.
const CANCEL_CHECK_INTERVAL: Duration = Duration::from_millis(100);

/// Where one line's answer will arrive.
type PendingAnswer = Receiver<BatchAnswer>;

/// The writer's end of a running batch.
pub struct AnswerQueue {
    pending: Receiver<PendingAnswer>,
    reader: JoinHandle<io::Result<()>>,
    /// Whether the reader has stopped and every answer is written.
    drained: bool,
    failed_lines: u64,
}

impl AnswerQueue {
    /// Starts to read and answer `input` in the background.
    pub fn start(input: impl Read + Send + 'static, answerer: Answerer, pool: ThreadPool) -> Self {
        let (queue, pending) = sync_channel(LINES_AHEAD_PER_THREAD * answerer.threads);
        let reader = thread::spawn(move || read_lines(input, answerer, &pool, &queue));
        Self {
            pending,
            reader,
            drained: false,
            failed_lines: 0,
        }
    }

    /// Writes answers until the input ends or the batch is cancelled.
    pub fn write_answers(&mut self, cancel: &Cancel, out: &mut dyn Write) -> io::Result<()> {
        while !cancel.is_cancelled() {
            let mut next = self.pending.recv_timeout(WAIT_BEFORE_FLUSH);
            if next.is_err() {
                out.flush()?;
                next = self.pending.recv_timeout(CANCEL_CHECK_INTERVAL);
            }
            let pending = match next {
                Ok(pending) => pending,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => {
                    self.drained = true;
                    break;
                }
            };

            let answer = wait_for(&pending, out)?;
            if answer.failed {
                self.failed_lines += 1;
            }
            out.write_all(&answer.json)?;
        }
        Ok(())
    }

    /// The number of lines that failed, or the error that cut the input short.
    pub fn finish(self) -> io::Result<u64> {
        // If the writer stopped first, the reader may wait for input for ever, and is left behind.
        if self.drained
            && let Ok(Err(cause)) = self.reader.join()
        {
            return Err(cause);
        }
        Ok(self.failed_lines)
    }
}

fn wait_for(pending: &PendingAnswer, out: &mut dyn Write) -> io::Result<BatchAnswer> {
    if let Ok(answer) = pending.recv_timeout(WAIT_BEFORE_FLUSH) {
        return Ok(answer);
    }
    out.flush()?;
    // A job that panics closes its channel without sending.
    pending
        .recv()
        .map_err(|_| io::Error::other("a request failed inside flopwise"))
}

/// Starts a job for each line that is not blank, until the input ends or the writer is gone.
fn read_lines(
    input: impl Read,
    answerer: Answerer,
    pool: &ThreadPool,
    queue: &SyncSender<PendingAnswer>,
) -> io::Result<()> {
    let answerer = Arc::new(answerer);
    let mut lines = LineReader::new(input, limits::TEXT_BYTES);
    let mut number = 0;

    while let Some(line) = lines.next_line()? {
        number += 1;
        if line.as_deref().is_ok_and(is_blank) {
            continue;
        }

        let (sender, pending) = sync_channel(1);
        if queue.send(pending).is_err() {
            break;
        }
        let answerer = Arc::clone(&answerer);
        pool.spawn_fifo(move || {
            // This fails only if the writer is gone, and then nobody wants the answer.
            let _ = sender.send(answerer.answer(line, number));
        });
    }
    Ok(())
}
