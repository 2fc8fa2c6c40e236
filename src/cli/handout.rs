//! `flopwise handout`: a spot as one web page.

use std::path::PathBuf;

use clap::{Arg, ArgMatches};

use super::analyse::{self, exit_on_interrupt, load_calculator};
use super::flags;
use super::output::print;
use crate::config::Home;
use crate::engine::Cancel;
use crate::error::Result;
use crate::report::handout;
use crate::request::{Command, RequestOption, write_new_file};

const WRITE: RequestOption = RequestOption::Write;
const REPLACE: RequestOption = RequestOption::Replace;

pub fn arguments() -> impl Iterator<Item = Arg> {
    let write =
        flags::option_argument(WRITE).help("Write the page to this file, and not to the output");
    use RequestOption::{Board, Call, Game, Names, Pot};
    let spot = analyse::arguments(Command::Simulate, &[Board, Game, Names, Pot, Call]);
    spot.chain([write, flags::option_argument(REPLACE)])
}

pub fn run(matches: &ArgMatches, home: &Home) -> Result<()> {
    exit_on_interrupt()?;
    let request = flags::request(Command::Simulate, matches)?;
    let page = handout(&load_calculator(home)?, &request, &Cancel::new())?;
    match matches
        .get_raw(WRITE.name())
        .and_then(|mut paths| paths.next())
    {
        Some(path) => write_new_file(
            &PathBuf::from(path),
            &page,
            matches.get_flag(REPLACE.name()),
        ),
        None => print(|out| out.write_all(page.as_bytes())),
    }
}
