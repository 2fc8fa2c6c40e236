//! The benchmark: flopwise beside its peers, in one run, as Markdown tables.
//!
//! The peers are linked into this program. flopwise is not: each of its runs is a fresh process,
//! which pays for every table and page that it touches, as a user's does.
//!
//! - `job` is a command line for flopwise, `bench` runs one, and `report` reads the answer.
//!   `app` runs one in a terminal.
//! - `peers` has what flopwise is set against, `spots` the equity jobs, `questions` those of
//!   the sweep, and `history` played hands.
//! - `measure` times two sides in turns, and `row` prints how they compare.
//! - Each file in `sections` measures the rows of one table.

mod app;
mod bench;
mod history;
mod job;
mod measure;
mod peers;
mod questions;
mod report;
mod row;
mod sections;
mod spots;

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use bench::Bench;
use sections::{SECTIONS, Section};

/// The flag that leaves out the slow peer runs.
const QUICK: &str = "--quick";

/// With no words, every section is wanted.
fn wanted_sections(words: &[String]) -> Result<Vec<&'static Section>> {
    for word in words {
        ensure!(
            SECTIONS.iter().any(|section| section.is_named_by(word)),
            "no section's name holds `{word}`. The sections are: {}",
            SECTIONS.map(|section| section.name).join(", ")
        );
    }
    let is_wanted =
        |section: &&Section| words.is_empty() || words.iter().any(|word| section.is_named_by(word));
    Ok(SECTIONS.iter().filter(is_wanted).collect())
}

fn main() -> Result<ExitCode> {
    let mut arguments = std::env::args().skip(1);
    let first = arguments.next().context("give the path of flopwise")?;
    let mut words: Vec<String> = arguments.collect();
    if first == bench::WEIGH {
        bench::weigh(&words)?;
        return Ok(ExitCode::SUCCESS);
    }

    let bench = Bench {
        binary: std::path::absolute(first)?,
        home: tempfile::tempdir()?,
        quick: words.iter().any(|word| word == QUICK),
    };
    words.retain(|word| word != QUICK);

    let mut all_passed = true;
    for section in wanted_sections(&words)? {
        all_passed &= section.run(&bench);
    }
    if all_passed {
        Ok(ExitCode::SUCCESS)
    } else {
        Ok(ExitCode::FAILURE)
    }
}
