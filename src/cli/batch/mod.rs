//! `flopwise batch`: one JSON request a line in, and one report or error a line out, in the same order.
//!
//! `answer` answers one line, and `queue` runs many at once.

mod answer;
mod queue;

use std::fs::File;
use std::io;
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, value_parser};
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::analyse::{cancel_on_interrupt, load_calculator};
use super::flags;
use super::output::{Exit, ignore_closed_pipe};
use crate::config::Home;
use crate::engine::Control;
use crate::error::{Error, Field, Result};
use crate::lanes::Backend;
use crate::request::{Calculator, Request, RequestOption};
use crate::spot::available_threads;
use crate::{input, text};
use answer::Answerer;
use queue::Stoppage;

const INPUT: &str = "input";

pub fn arguments() -> [Arg; 2] {
    let input = Arg::new(INPUT)
        .value_name("FILE")
        .value_parser(value_parser!(PathBuf))
        .help("The requests (default: standard input)");
    [input, flags::option_argument(RequestOption::Threads)]
}

pub fn run(matches: &ArgMatches, home: &Home) -> Result<Exit> {
    let calculator = load_calculator(home)?;
    let cancel = cancel_on_interrupt()?;

    let source = BatchSource::named_in(matches);
    let unreadable = |cause| input::unreadable(&cause).in_field(source.field());
    let input = source.open().map_err(unreadable)?;

    let threads = thread_count(matches, &calculator)?;
    let control = Control {
        cancel: cancel.clone(),
        threads,
        backend: Backend::chosen()?,
    };
    let answered = queue::answer_all(
        input,
        Answerer {
            calculator,
            control,
        },
        &start_pool(threads)?,
    );
    if cancel.is_cancelled() {
        return Ok(Exit::Interrupted);
    }

    let failed_lines = match answered {
        Ok(failed_lines) => failed_lines,
        Err(Stoppage::Unreadable(cause)) => return Err(unreadable(cause)),
        Err(Stoppage::Unwritable(cause)) => {
            return ignore_closed_pipe(Err(cause)).map(|()| Exit::Done);
        }
    };
    if failed_lines > 0 {
        let lines = text::counted(failed_lines, "line");
        let message = format!("{lines} failed; see `error` in the output");
        return Err(Error::input(message).in_field(source.field()));
    }
    Ok(Exit::Done)
}

/// Where the requests come from.
enum BatchSource<'a> {
    StandardInput,
    File(&'a Path),
}

impl<'a> BatchSource<'a> {
    fn named_in(matches: &'a ArgMatches) -> Self {
        match matches.get_one::<PathBuf>(INPUT) {
            Some(path) if path.as_os_str() != "-" => Self::File(path),
            _ => Self::StandardInput,
        }
    }

    fn open(&self) -> io::Result<Box<dyn Read + Send>> {
        Ok(match self {
            Self::StandardInput => Box::new(io::stdin()),
            Self::File(path) => Box::new(File::open(path)?),
        })
    }

    fn field(&self) -> Field {
        match self {
            Self::StandardInput => Field::File("standard input".to_owned()),
            Self::File(path) => Field::file(path),
        }
    }
}

/// `--threads`, or else the settings' number, or else all cores. It has a request's limits.
fn thread_count(matches: &ArgMatches, calculator: &Calculator) -> Result<usize> {
    let mut request = Request::default();
    flags::read_option(RequestOption::Threads, matches, &mut request)?;
    let threads = request
        .threads
        .or(calculator.defaults.threads)
        .unwrap_or_else(available_threads);

    request.threads = Some(threads);
    request.check()?;
    Ok(threads)
}

fn start_pool(threads: usize) -> Result<ThreadPool> {
    ThreadPoolBuilder::new()
        .num_threads(threads)
        // Without a handler a panic aborts the process, and loses the answers that are not yet written.
        .panic_handler(|_| {})
        .build()
        .map_err(|cause| Error::system(format!("cannot start {threads} threads: {cause}")))
}
