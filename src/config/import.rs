//! The ranges in other tools' files, each with a name to save it under.
//!
//! A name is the range's own title where that tells it apart. Otherwise it takes the folders that it
//! is in, from the nearest outward: `Open/UTG` and `3-bet/UTG` become `Open_UTG` and `3_bet_UTG`.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::home::Home;
use crate::error::{Error, Field, Result};
use crate::game::Game;
use crate::range::{LibraryRange, ranges_in};
use crate::request::{Calculator, NamedRange};
use crate::{input, limits, text};

/// In a folder, only files that end like this are opened.
const EXTENSIONS: [&str; 4] = ["txt", "rng", "csv", "ini"];

struct ImportedRange {
    name: String,
    file: PathBuf,
    line: usize,
    /// The folders that it is in, the outermost first, and then its title.
    titles: Vec<String>,
}

/// What an import has done, also if it then failed.
#[derive(Default)]
pub struct Imported {
    /// The text of each is cut short.
    pub ranges: Vec<NamedRange>,
    /// About each range that cannot be read, and is left out.
    pub warnings: Vec<String>,
    /// The names that other ranges have. If there are any, nothing is saved.
    pub taken: Vec<String>,
}

/// Characters of a range in a list. `flopwise list '$name'` gives all of it.
pub const LISTED_CHARACTERS: usize = 400;

pub struct Import<'a> {
    pub path: &'a Path,
    /// The game that the ranges are tried in first.
    pub game: Game,
    pub replace: bool,
    pub calculator: &'a Calculator,
}

impl Import<'_> {
    /// Saves the ranges in a folder that is named after the path.
    pub fn save_in(&self, home: &Home, done: &mut Imported) -> Result<()> {
        let ranges = ranges_to_import(self.path)?;
        let to_save = |range: &ImportedRange, text: &str| {
            self.calculator.range_to_save(&range.name, text, self.game)
        };
        if !self.replace {
            for_each_text(&ranges, |range, text| {
                // A name that holds the very same range already is free, so an import can be run again.
                let is_taken = match self.calculator.saved_range(&range.name)? {
                    Some(old) => {
                        *old.text != *text
                            && to_save(range, text).is_ok_and(|new| new.text != old.text)
                    }
                    None => home.hides_a_starter_in_use(&range.name),
                };
                done.taken.extend(is_taken.then(|| range.name.clone()));
                Ok(())
            })?;
            if !done.taken.is_empty() {
                return Ok(());
            }
        }

        let whole_path = std::path::absolute(self.path).unwrap_or_else(|_| self.path.to_owned());
        let top = whole_path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        for_each_text(&ranges, |range, text| {
            match to_save(range, text) {
                Ok(mut named) => {
                    named.folder = [
                        std::slice::from_ref(&top),
                        &range.titles[..range.titles.len() - 1],
                    ]
                    .concat()
                    .join("/");
                    home.save_range(&named, self.replace)?;
                    named.text = text::shortened(&named.text, LISTED_CHARACTERS).into();
                    done.ranges.push(named);
                }
                Err(error) => done.warnings.push(format!(
                    "{}, line {}: {} is left out: {}",
                    range.file.display(),
                    range.line,
                    range.name,
                    error.message()
                )),
            }
            Ok(())
        })?;
        if done.ranges.is_empty() {
            return Err(Error::input("no range could be read, so none is saved")
                .in_field(Field::file(self.path)));
        }
        Ok(())
    }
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

/// The texts of a file's ranges. A library can be larger than memory, so they are not kept.
fn texts_to_import(file: &Path) -> Result<Vec<String>> {
    let text = input::read_file(file, limits::TEXT_BYTES)?;
    Ok(ranges_in(&text)
        .into_iter()
        .map(|range| range.text)
        .collect())
}

/// Every range of a file, or of the files in a folder and those below it.
fn ranges_to_import(path: &Path) -> Result<Vec<ImportedRange>> {
    let in_file = |error: Error| error.in_field(Field::file(path));
    let is_hidden = |entry: &DirEntry| {
        entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
    };

    let mut ranges = Vec::new();
    for entry in WalkDir::new(path)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| !is_hidden(entry))
    {
        let entry = entry.map_err(|cause| in_file(input::unreadable(&cause.into())))?;
        let file = entry.path();
        if file.is_dir() || (entry.depth() > 0 && !input::has_extension(file, &EXTENSIONS)) {
            continue;
        }

        let text = input::read_file(file, limits::TEXT_BYTES)?;
        ranges.extend(
            ranges_in(&text)
                .into_iter()
                .map(|range| ImportedRange::new(range, &entry)),
        );
        if ranges.len() > limits::IMPORTED_RANGES {
            return Err(in_file(Error::input(format!(
                "an import takes at most {} ranges",
                text::grouped(limits::IMPORTED_RANGES as u64)
            ))));
        }
    }
    if ranges.is_empty() {
        return Err(in_file(Error::input(
            "this folder has no file that ends in .txt, .rng, .csv or .ini",
        )));
    }
    give_names(&mut ranges);
    Ok(ranges)
}

impl ImportedRange {
    fn new(range: LibraryRange, entry: &DirEntry) -> Self {
        let file = entry.path();
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let folders = file
            .ancestors()
            .take(entry.depth())
            .skip(1)
            .filter_map(Path::file_name);
        let mut titles: Vec<String> = folders
            .map(|folder| folder.to_string_lossy().into_owned())
            .collect();
        titles.reverse();

        if range.needs_file_name {
            titles.push(format!("{stem} {}", range.title));
        } else {
            titles.extend(range.folders);
            titles.push(range.title);
        }
        Self {
            name: String::new(),
            file: file.to_owned(),
            line: range.line,
            titles,
        }
    }

    /// The letters and digits of its last few titles.
    fn name_from(&self, titles: usize) -> String {
        let last = &self.titles[self.titles.len().saturating_sub(titles)..];
        let words = last
            .iter()
            .flat_map(|title| title.split(|c: char| !c.is_ascii_alphanumeric()));
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        words.join("_")
    }
}

fn give_names(ranges: &mut [ImportedRange]) {
    for range in ranges.iter_mut() {
        range.name = range.name_from(1);
    }

    let max_titles = ranges.iter().map(|range| range.titles.len()).max();
    for titles in 2..=max_titles.unwrap_or(0) {
        let mut uses: HashMap<String, usize> = HashMap::new();
        for range in ranges.iter() {
            *uses.entry(range.name.to_ascii_lowercase()).or_default() += 1;
        }
        for range in ranges.iter_mut() {
            if uses[&range.name.to_ascii_lowercase()] > 1 {
                range.name = range.name_from(titles);
            }
        }
    }

    let mut taken = HashSet::new();
    let mut last_numbers = HashMap::new();
    for range in ranges {
        let last_number = last_numbers
            .entry(range.name.to_ascii_lowercase())
            .or_insert(1);
        range.name = free_name(&range.name, &taken, last_number);
        taken.insert(range.name.to_ascii_lowercase());
    }
}

/// The name itself if a range may have it and none does, and otherwise with a number after it.
fn free_name(wanted: &str, taken: &HashSet<String>, number: &mut usize) -> String {
    let wanted = if wanted.is_empty() { "range" } else { wanted };
    let mut suffix = String::new();
    loop {
        let room = NamedRange::LONGEST_NAME - suffix.len();
        let name = format!("{}{suffix}", &wanted[..wanted.len().min(room)]);
        if NamedRange::checked_name(&name).is_ok() && !taken.contains(&name.to_ascii_lowercase()) {
            return name;
        }
        *number += 1;
        suffix = format!("_{number}");
    }
}
