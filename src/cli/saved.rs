//! `flopwise ranges` and `flopwise spots`: the things that are saved by name.

use std::path::Path;

use clap::{Arg, ArgMatches};

use super::output::{print_sheet, tell_note};
use super::setup::load_calculator;
use super::{app, flags};
use crate::analysis::{Calculator, Command, Request};
use crate::config::Home;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::range::whole_file;
use crate::report::{Column, Sheet};
use crate::{input, limits};

const SAVE: &str = "save";
const REPLACE: &str = "replace";
const DELETE: &str = "delete";

pub fn ranges_arguments() -> [Arg; 3] {
    [
        flags::saved_name(SAVE, "Save a range under a name")
            .num_args(2)
            .value_names(["NAME", "RANGE"]),
        flags::switch(REPLACE, "Let --save replace a saved range").requires(SAVE),
        flags::saved_name(DELETE, "Delete a saved range").conflicts_with(SAVE),
    ]
}

pub fn run_ranges(matches: &ArgMatches, home: &Home) -> Result<()> {
    let calculator = load_calculator(home)?;
    if let Some(name) = matches.get_one::<String>(DELETE) {
        return home.ranges().delete(name.trim_start_matches('$'));
    }

    let to_save: Vec<&String> = matches.get_many(SAVE).unwrap_or_default().collect();
    let [name, range] = to_save[..] else {
        return list_ranges(&calculator);
    };
    let range = range_text(range)?;
    check_range(calculator, name, &range)?;

    let saved = home.save_range(name, &range, matches.get_flag(REPLACE))?;
    if !saved {
        return Err(Error::input(format!(
            "a range is already saved as {name}; add --replace to replace it"
        )));
    }
    Ok(())
}

/// The range itself, or the text of its file if it is `@FILE`.
fn range_text(argument: &str) -> Result<String> {
    match whole_file(argument) {
        Some(path) => input::read_file(Path::new(path), limits::TEXT_BYTES),
        None => Ok(argument.to_owned()),
    }
}

/// A named range belongs to no game, so it only has to be readable in one. If it is readable in
/// none, the error is that of the user's usual game.
fn check_range(mut calculator: Calculator, name: &str, range: &str) -> Result<()> {
    // With its name in place, a range that refers to itself fails here and is not saved.
    calculator.name_range(name, range)?;
    let count_in = |game| {
        let mut request = Request::new(Command::Count, [range]);
        request.game = Some(game);
        calculator.run(&request)
    };

    match count_in(calculator.defaults.game) {
        Ok(_) => Ok(()),
        Err(_) if Game::all().any(|game| count_in(game).is_ok()) => Ok(()),
        Err(error) => Err(error),
    }
}

fn list_ranges(calculator: &Calculator) -> Result<()> {
    let rows = calculator.defaults.ranges.values().map(|range| {
        let kind = if range.is_example { "example" } else { "saved" };
        vec![
            format!("${}", range.name),
            kind.to_owned(),
            range.text.clone(),
        ]
    });
    tell_note("the examples are simple hold'em ranges by position, not solver output");
    let columns = ["Name", "Kind", "Range"].map(Column::left).to_vec();
    print_sheet(Sheet::new(columns, rows))
}

pub fn spots_argument() -> Arg {
    flags::saved_name(DELETE, "Delete a saved spot")
}

pub fn run_spots(matches: &ArgMatches, home: &Home) -> Result<()> {
    if let Some(name) = matches.get_one::<String>(DELETE) {
        return home.spots().delete(name);
    }

    let spots = app::spot_summaries(home)?;
    if spots.is_empty() {
        tell_note("no spot is saved yet; the app's palette (Ctrl-P) saves one");
    }
    let rows = spots.into_iter().map(|spot| vec![spot.name, spot.summary]);
    let columns = ["Name", "Spot"].map(Column::left).to_vec();
    print_sheet(Sheet::new(columns, rows))
}
