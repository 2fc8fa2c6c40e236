//! `flopwise ranges` and `flopwise spots`: the things that are saved by name.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, value_parser};

use super::analyse::load_calculator;
use super::output::{print_sheet, tell_note, tell_warnings};
use super::{app, flags};
use crate::config::{Home, ImportedRange, ranges_to_import, texts_to_import};
use crate::error::{Error, Field, Result};
use crate::report::{Column, Sheet};
use crate::request::{Calculator, NamedRange};
use crate::text;

const SAVE: &str = "save";
const IMPORT: &str = "import";
/// The group of the two flags above.
const ADD: &str = "add";
const REPLACE: &str = "replace";
const DELETE: &str = "delete";

/// Characters of a range in a list. `flopwise list '$name'` gives all of it.
const LISTED_CHARACTERS: usize = 400;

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
    let calculator = load_calculator(home)?;
    if let Some(path) = matches.get_one::<PathBuf>(IMPORT) {
        return import(path, matches.get_flag(REPLACE), &calculator, home);
    }
    if let Some(name) = matches.get_one::<String>(DELETE) {
        return home.ranges().delete(name.trim_start_matches('$'));
    }

    let to_save: Vec<&String> = matches.get_many(SAVE).unwrap_or_default().collect();
    let [name, range] = to_save[..] else {
        return list_ranges(&calculator, home);
    };
    let name = NamedRange::checked_name(name)?;
    let range = calculator.text_to_save(&name, range, calculator.defaults.game)?;
    if !home.save_range(&name, &range, matches.get_flag(REPLACE))? {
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
    let ranges = ranges_to_import(path)?;
    let text_to_save = |range: &ImportedRange, text: &str| {
        calculator.text_to_save(&range.name, text, calculator.defaults.game)
    };
    if !replace {
        let mut taken = Vec::new();
        for_each_text(&ranges, |range, text| {
            // A name that holds the very same range already is free, so an import can be run again.
            let is_taken = match calculator.find_range(&range.name)? {
                Some(old) if old.is_example => !home.spots_using(&range.name).is_empty(),
                Some(old) => {
                    *old.text != *text
                        && text_to_save(range, text).is_ok_and(|new| *new != *old.text)
                }
                None => false,
            };
            taken.extend(is_taken.then(|| range.name.clone()));
            Ok(())
        })?;
        if !taken.is_empty() {
            let advice = advice_on_replacing(&taken, home);
            return Err(Error::input(format!(
                "nothing is saved, as other ranges are already saved as {}{advice}",
                text::some_of(&taken)
            )));
        }
    }

    let mut rows = Vec::new();
    let outcome = for_each_text(&ranges, |range, text| {
        match text_to_save(range, text) {
            Ok(text) => {
                home.save_range(&range.name, &text, replace)?;
                rows.push(vec![
                    format!("${}", range.name),
                    text::shortened(&text, LISTED_CHARACTERS),
                ]);
            }
            Err(error) => tell_warnings(&[format!(
                "{}, line {}: {} is left out: {}",
                range.file.display(),
                range.line,
                range.name,
                error.message()
            )]),
        }
        Ok(())
    });
    let saved = text::counted(rows.len() as u64, "range");
    if outcome.is_err() && !rows.is_empty() {
        tell_note(&format!(
            "saved {saved} of {} before this; the same import run again saves the rest",
            ranges.len()
        ));
    }
    outcome?;
    if rows.is_empty() {
        return Err(
            Error::input("no range could be read, so none is saved").in_field(Field::file(path))
        );
    }
    tell_note(&format!("saved {saved}"));
    print_sheet(Sheet::new(
        ["Name", "Range"].map(Column::left).to_vec(),
        rows,
    ))
}

fn for_each_text(
    ranges: &[ImportedRange],
    mut visit: impl FnMut(&ImportedRange, &str) -> Result<()>,
) -> Result<()> {
    for of_one_file in ranges.chunk_by(|a, b| a.file == b.file) {
        for (range, text) in of_one_file
            .iter()
            .zip(texts_to_import(&of_one_file[0].file)?)
        {
            visit(range, &text)?;
        }
    }
    Ok(())
}

fn list_ranges(calculator: &Calculator, home: &Home) -> Result<()> {
    let mut names = BTreeSet::from_iter(home.ranges().plain_names());
    names.extend(calculator.defaults.ranges.keys().cloned());
    let mut rows = Vec::new();
    for name in names {
        match calculator.find_range(&name) {
            Ok(range) => rows.extend(range.map(|range| {
                let kind = if range.is_example { "example" } else { "saved" };
                vec![
                    format!("${}", range.name),
                    kind.to_owned(),
                    text::shortened(&range.text, LISTED_CHARACTERS),
                ]
            })),
            Err(error) => tell_warnings(&[error.to_string()]),
        }
    }
    tell_note("the examples are simple hold'em ranges by position, not solver output");
    print_sheet(Sheet::new(
        ["Name", "Kind", "Range"].map(Column::left).to_vec(),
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
