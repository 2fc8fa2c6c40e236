//! `flopwise ranges` and `flopwise spots`: the things that are saved by name.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, value_parser};

use super::analyse::load_calculator;
use super::output::{print_sheet, tell_note, tell_warnings};
use super::{app, flags};
use crate::config::{Home, Import, Imported, LISTED_CHARACTERS, split_path};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::report::{Column, Sheet};
use crate::request::{Calculator, NamedRange};
use crate::text;

const SAVE: &str = "save";
const IMPORT: &str = "import";
/// The group of the two flags above.
const ADD: &str = "add";
const REPLACE: &str = "replace";
const DELETE: &str = "delete";

pub fn ranges_arguments() -> [Arg; 4] {
    [
        flags::saved_name(SAVE, "Save a range under a name, or in a folder as in Opens/BTN")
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
    let calculator = load_calculator(home)?;
    if let Some(path) = matches.get_one::<PathBuf>(IMPORT) {
        return import(path, matches.get_flag(REPLACE), &calculator, home);
    }
    if let Some(name) = matches.get_one::<String>(DELETE) {
        return home.ranges().delete(name.trim_start_matches('$'));
    }

    let to_save: Vec<&String> = matches.get_many(SAVE).unwrap_or_default().collect();
    let [name, range] = to_save[..] else {
        return list_ranges(home);
    };
    let (folder, name) = split_path(name);
    let range = NamedRange {
        folder,
        ..calculator.range_to_save(name, range, calculator.defaults.game)?
    };
    // No game was named, so the usual one is no more its own than any other.
    let range = NamedRange {
        game: range.game.filter(|&game| game != calculator.defaults.game),
        ..range
    };
    let name = range.name.clone();
    if !home.save_range(&range, matches.get_flag(REPLACE))? {
        return Err(Error::input(format!(
            "there is a range ${name} already{}",
            advice_on_replacing(std::slice::from_ref(&name), home)
        )));
    }
    Ok(())
}

fn advice_on_replacing(names: &[String], home: &Home) -> String {
    let spots: BTreeSet<String> = names
        .iter()
        .flat_map(|name| home.spots_using(name))
        .collect();
    let advice = format!(
        "; add --replace to replace {}",
        if names.len() == 1 { "it" } else { "them" }
    );
    if spots.is_empty() {
        return advice;
    }
    format!(
        "{advice}, which changes the saved spots {}",
        text::some_of(&Vec::from_iter(spots))
    )
}

/// A range that cannot be read is left out with a warning. If any name is taken, nothing is saved.
fn import(path: &Path, replace: bool, calculator: &Calculator, home: &Home) -> Result<()> {
    let mut done = Imported::default();
    let outcome = Import {
        path,
        game: calculator.defaults.game,
        replace,
        calculator,
    }
    .save_in(home, &mut done);
    tell_warnings(&done.warnings);
    let saved = text::counted(done.ranges.len() as u64, "range");
    if outcome.is_err() && !done.ranges.is_empty() {
        tell_note(&format!(
            "saved {saved} before this; the same import run again saves the rest"
        ));
    }
    outcome?;
    if !done.taken.is_empty() {
        let advice = advice_on_replacing(&done.taken, home);
        return Err(Error::input(format!(
            "nothing is saved, as other ranges are already saved as {}{advice}",
            text::some_of(&done.taken)
        )));
    }
    tell_note(&format!("saved {saved}"));
    let rows = done
        .ranges
        .iter()
        .map(|range| vec![format!("${}", range.name), range.text.to_string()]);
    print_sheet(Sheet::new(
        ["Name", "Range"].map(Column::left).to_vec(),
        rows,
    ))
}

fn list_ranges(home: &Home) -> Result<()> {
    let mut rows = Vec::new();
    for range in home.library() {
        match range {
            Ok(range) => rows.push(vec![
                format!("${}", range.name),
                if range.is_example { "example" } else { "saved" }.to_owned(),
                range.game.map_or("any", Game::name).to_owned(),
                range.folder,
                text::shortened(&range.text, LISTED_CHARACTERS),
            ]),
            Err(error) => tell_warnings(&[error.to_string()]),
        }
    }
    tell_note("the examples are simple ranges by position, not solver output");
    print_sheet(Sheet::new(
        ["Name", "Kind", "Game", "Folder", "Range"]
            .map(Column::left)
            .to_vec(),
        rows,
    ))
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
