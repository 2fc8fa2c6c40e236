//! `flopwise ranges` and `flopwise spots`: the things that are saved by name.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, value_parser};

use super::output::{print_sheet, tell_note, tell_warnings};
use super::setup::load_calculator;
use super::{app, flags};
use crate::analysis::{Calculator, Command, Request};
use crate::config::{Home, ImportedRange, ranges_to_import};
use crate::error::{Error, Field, Result};
use crate::game::Game;
use crate::range::whole_file;
use crate::report::{Column, Sheet};
use crate::{input, limits, text};

const SAVE: &str = "save";
const IMPORT: &str = "import";
/// The group of the two flags above.
const ADD: &str = "add";
const REPLACE: &str = "replace";
const DELETE: &str = "delete";

/// The names that a message lists.
const NAMES_SHOWN: usize = 8;

pub fn ranges_arguments() -> [Arg; 4] {
    [
        flags::saved_name(SAVE, "Save a range under a name")
            .num_args(2)
            .value_names(["NAME", "RANGE"])
            .group(ADD),
        Arg::new(IMPORT)
            .long(IMPORT)
            .help("Save every range of an Equilab library, a PioSolver tree file or a folder of range files")
            .value_name("PATH")
            .value_parser(value_parser!(PathBuf))
            .group(ADD),
        flags::switch(REPLACE, "Let --save or --import replace saved ranges").requires(ADD),
        flags::saved_name(DELETE, "Delete a saved range").conflicts_with(ADD),
    ]
}

pub fn run_ranges(matches: &ArgMatches, home: &Home) -> Result<()> {
    let mut calculator = load_calculator(home)?;
    if let Some(path) = matches.get_one::<PathBuf>(IMPORT) {
        return import(path, matches.get_flag(REPLACE), &calculator, home);
    }
    if let Some(name) = matches.get_one::<String>(DELETE) {
        return home.ranges().delete(name.trim_start_matches('$'));
    }

    let to_save: Vec<&String> = matches.get_many(SAVE).unwrap_or_default().collect();
    let [name, range] = to_save[..] else {
        return list_ranges(&calculator);
    };
    let range = range_text(range)?;
    // With its name in place, a range that refers to itself fails here and is not saved.
    calculator.name_range(name, &range)?;
    check_range(&calculator, &range)?;

    let saved = home.save_range(name, &range, matches.get_flag(REPLACE))?;
    if !saved {
        return Err(Error::input(format!(
            "a range is already saved as {name}; add --replace to replace it"
        )));
    }
    Ok(())
}

/// A range that cannot be read is left out with a warning. If any name is taken, nothing is saved.
fn import(path: &Path, replace: bool, calculator: &Calculator, home: &Home) -> Result<()> {
    let mut ranges = Vec::new();
    for range in ranges_to_import(path)? {
        match check_range(calculator, &range.text) {
            Ok(()) => ranges.push(range),
            Err(error) => tell_warnings(&[format!(
                "{}, line {}: {} is left out: {}",
                range.file.display(),
                range.line,
                range.name,
                error.message()
            )]),
        }
    }
    if ranges.is_empty() {
        return Err(
            Error::input("no range could be read, so none is saved").in_field(Field::file(path))
        );
    }
    if !replace {
        check_names_are_free(&ranges, calculator)?;
    }

    let mut rows = Vec::new();
    for range in ranges {
        home.save_range(&range.name, &range.text, replace)?;
        rows.push(vec![format!("${}", range.name), range.text]);
    }
    tell_note(&format!(
        "saved {}",
        text::counted(rows.len() as u64, "range")
    ));
    print_sheet(Sheet::new(
        ["Name", "Range"].map(Column::left).to_vec(),
        rows,
    ))
}

/// A name that holds the very same range already is free, so an import can be run again.
fn check_names_are_free(ranges: &[ImportedRange], calculator: &Calculator) -> Result<()> {
    let is_taken = |range: &&ImportedRange| {
        let saved = calculator
            .defaults
            .ranges
            .get(&range.name.to_ascii_lowercase());
        saved.is_some_and(|saved| !saved.is_example && saved.text != range.text)
    };
    let taken: Vec<&str> = ranges
        .iter()
        .filter(is_taken)
        .map(|range| range.name.as_str())
        .collect();
    if taken.is_empty() {
        return Ok(());
    }

    let mut names = taken[..taken.len().min(NAMES_SHOWN)].join(", ");
    if taken.len() > NAMES_SHOWN {
        names += &format!(" and {} more", taken.len() - NAMES_SHOWN);
    }
    Err(Error::input(format!(
        "nothing is saved, as other ranges are already saved as {names}; add --replace to replace them"
    )))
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
fn check_range(calculator: &Calculator, range: &str) -> Result<()> {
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
