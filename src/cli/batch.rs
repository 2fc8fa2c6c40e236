//! One JSON request a line in, and one report or error a line out, in the same order.
//!
//! A reader hands each line to the thread pool and queues the place of its answer. The queue is bounded,
//! so memory does not grow with the input.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::Duration;

use clap::ArgMatches;
use serde::Serialize;
use serde_json::Value;

use super::{INTERRUPTED, print};
use crate::analysis::{Calculator, Context, Report, Request};
use crate::engine::Cancel;
use crate::error::{Error, Field, Result};
use crate::{input, limits, report, text};

#[derive(Serialize)]
struct Answer {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Value>,
    #[serde(flatten)]
    report: Option<Report>,
    #[serde(flatten)]
    failure: Option<Failure>,
}

#[derive(Serialize)]
struct Failure {
    line: u64,
    error: String,
}

/// Where a line of output will arrive, with whether its request was good.
type Place = Receiver<(Vec<u8>, bool)>;

struct Worker {
    calculator: Calculator,
    cancel: Cancel,
    threads: usize,
}

impl Worker {
    fn answer(&self, line: Result<String>, number: u64) -> (Vec<u8>, bool) {
        let mut id = None;
        let report = line.and_then(|line| {
            let mut fields: serde_json::Map<String, Value> =
                serde_json::from_str(&line).map_err(|cause| {
                    // The parser sees one line, and so calls every line the first.
                    Error::input(
                        format!("not a JSON object: {cause}")
                            .replace("at line 1 column", "at column"),
                    )
                })?;
            id = fields.shift_remove("id");
            let mut request = Request::from_json(fields)?;
            request.threads = request.threads.or(Some(self.threads));
            Context::new(&self.calculator, &request, &self.cancel)?.answer(None)
        });
        let failure = report.as_ref().err().map(|error| Failure {
            line: number,
            error: error.to_string(),
        });
        let (mut bytes, good) = (Vec::new(), failure.is_none());
        let id = id.or((!good).then_some(Value::Null));
        let written = report::write_json(
            &Answer {
                id,
                report: report.ok(),
                failure,
            },
            &mut bytes,
        );
        (bytes, good && written.is_ok())
    }
}

/// The next line, or several if bare carriage returns part them, or `None` at the end.
/// A line past the limit is skipped and is an error.
fn read_lines(input: &mut impl BufRead) -> io::Result<Option<Vec<Result<String>>>> {
    let mut bytes = Vec::new();
    input
        .take(limits::TEXT_BYTES as u64 + 1)
        .read_until(b'\n', &mut bytes)?;
    if bytes.len() > limits::TEXT_BYTES {
        if bytes.last() != Some(&b'\n') {
            input.skip_until(b'\n')?;
        }
        let too_long = format!(
            "the line is longer than the limit of {} MB",
            limits::TEXT_BYTES >> 20
        );
        return Ok(Some(vec![Err(Error::input(too_long))]));
    }
    Ok((!bytes.is_empty()).then(|| {
        input::decode(&bytes)
            .lines()
            .map(|line| Ok(line.to_owned()))
            .collect()
    }))
}

fn feed(
    input: impl Read,
    worker: &Arc<Worker>,
    pool: &rayon::ThreadPool,
    places: &SyncSender<Place>,
) -> io::Result<()> {
    let mut input = BufReader::new(
        encoding_rs_io::DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(input),
    );
    let mut numbers = 1..;
    while let Some(lines) = read_lines(&mut input)? {
        for (line, number) in lines.into_iter().zip(&mut numbers) {
            if line.as_ref().is_ok_and(|line| crate::cards::is_blank(line)) {
                continue;
            }
            let ((sender, place), worker) = (sync_channel(1), Arc::clone(worker));
            if places.send(place).is_err() {
                return Ok(());
            }
            pool.spawn_fifo(move || drop(sender.send(worker.answer(line, number))));
        }
    }
    Ok(())
}

/// Writes the answers in order, flushing whenever it has to wait, and counts the bad lines.
fn drain(
    places: &Receiver<Place>,
    cancel: &Cancel,
    out: &mut dyn Write,
    bad_lines: &mut u64,
) -> io::Result<()> {
    const BRIEFLY: Duration = Duration::from_millis(2);
    while !cancel.is_cancelled() {
        let place = match places.recv_timeout(BRIEFLY).or_else(|_| {
            out.flush()
                .map(|()| places.recv_timeout(50 * BRIEFLY))
                .unwrap_or(Err(RecvTimeoutError::Disconnected))
        }) {
            Ok(place) => place,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => break,
        };
        let (line, good) = match place.recv_timeout(BRIEFLY) {
            Ok(answer) => answer,
            Err(_) => out.flush().and_then(|()| {
                place
                    .recv()
                    .map_err(|_| io::Error::other("a request failed inside flopwise"))
            })?,
        };
        *bad_lines += u64::from(!good);
        out.write_all(&line)?;
    }
    Ok(())
}

pub fn run(matches: &ArgMatches, calculator: Calculator, cancel: &Cancel) -> Result<u8> {
    let path = matches
        .get_one::<PathBuf>("input")
        .filter(|path| path.as_os_str() != "-");
    let field = Field::File(path.map_or("standard input".to_owned(), |path| {
        path.display().to_string()
    }));
    let unreadable = |cause: io::Error| {
        Error::input(format!("cannot read the file: {cause}")).in_field(field.clone())
    };
    let input: Box<dyn Read + Send> = match path {
        Some(path) => Box::new(File::open(path).map_err(unreadable)?),
        None => Box::new(io::stdin()),
    };
    let mut asked = Request::default();
    super::flags::read_option(
        crate::analysis::request::RequestOption::Threads,
        matches,
        &mut asked,
    )?;
    let threads = asked
        .threads
        .or(calculator.defaults.threads)
        .unwrap_or_else(Context::all_threads);
    Request {
        threads: Some(threads),
        ..Request::default()
    }
    .check()?;
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .panic_handler(drop)
        .build();
    let pool =
        pool.map_err(|cause| Error::system(format!("cannot start {threads} threads: {cause}")))?;
    let (worker, (sender, places)) = (
        Arc::new(Worker {
            calculator,
            cancel: cancel.clone(),
            threads,
        }),
        sync_channel(16 * threads),
    );
    let reader = std::thread::spawn(move || feed(input, &worker, &pool, &sender));
    let (mut bad_lines, mut ended) = (0, false);
    print(|out| {
        drain(&places, cancel, out, &mut bad_lines)
            .and_then(|()| out.flush())
            .map(|()| ended = true)
    })?;
    if cancel.is_cancelled() {
        return Ok(INTERRUPTED);
    }
    if let Some(Ok(Err(cause))) = ended.then(|| reader.join()) {
        return Err(unreadable(cause));
    }
    if bad_lines > 0 {
        let failed = format!(
            "{} failed; see `error` in the output",
            text::counted(bad_lines, "line")
        );
        return Err(Error::input(failed).in_field(field));
    }
    Ok(0)
}
