//! The files that a review is given, and their hands one after another.

use std::path::PathBuf;
use std::sync::Arc;

use walkdir::WalkDir;

use super::findings::SkippedHand;
use super::history_file;
use super::history_file::{HistoryFile, NO_HANDS, example_hands};
use crate::error::{Error, Field, Result};
use crate::history::HandText;
use crate::spot::Context;
use crate::{input, limits, text};

/// In a folder, only files that end like this are opened.
const EXTENSIONS: [&str; 8] = ["txt", "xml", "phh", "phhs", "ohh", "json", "log", "hh"];

pub struct ListedFile {
    pub path: PathBuf,
    bytes: u64,
}

/// The files in the order given, and those of a folder by their names. A folder that cannot be
/// entered is listed as a file, so that it is reported as one that cannot be read.
pub fn list_files(paths: &[PathBuf], context: &Context) -> Result<Vec<ListedFile>> {
    let mut files = Vec::new();
    for path in paths {
        if let Some(text) = example_hands(path) {
            files.push(ListedFile {
                path: path.clone(),
                bytes: text.len() as u64,
            });
            continue;
        }
        path.metadata()
            .map_err(|cause| input::unreadable(&cause).in_field(Field::file(path)))?;

        for entry in WalkDir::new(path).sort_by_file_name() {
            context.fail_if_cancelled()?;
            let found = match entry {
                Ok(entry) if entry.depth() == 0 && !path.is_dir() => entry.into_path(),
                Ok(entry)
                    if input::has_extension(entry.path(), &EXTENSIONS)
                        && entry.path().is_file() =>
                {
                    entry.into_path()
                }
                Ok(_) => continue,
                Err(cause) => cause.path().unwrap_or(path).to_owned(),
            };
            let bytes = found.metadata().map_or(0, |facts| facts.len());
            files.push(ListedFile { path: found, bytes });

            if files.len() > limits::REVIEWED_FILES {
                let most = text::grouped(limits::REVIEWED_FILES as u64);
                return Err(Error::in_option(
                    "paths",
                    format!("a review takes at most {most} files"),
                ));
            }
        }
    }
    Ok(files)
}

pub enum Found {
    Hand { file: Arc<str>, text: HandText },
    Unreadable(SkippedHand),
}

/// Every hand of every file.
pub struct HandsOfFiles<'a> {
    unopened: std::slice::Iter<'a, ListedFile>,
    open: Option<OpenFile>,
    all_bytes: u64,
    /// The bytes of the files that are done.
    bytes_done: u64,
}

struct OpenFile {
    name: Arc<str>,
    hands: HistoryFile,
    bytes: u64,
    bytes_done: u64,
}

impl<'a> HandsOfFiles<'a> {
    pub fn new(files: &'a [ListedFile]) -> Self {
        Self {
            unopened: files.iter(),
            open: None,
            all_bytes: files.iter().map(|file| file.bytes).sum(),
            bytes_done: 0,
        }
    }

    /// About how far the reading has come, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let in_open_file = self
            .open
            .as_ref()
            .map_or(0, |file| file.bytes_done.min(file.bytes));
        (self.bytes_done + in_open_file) as f64 / self.all_bytes.max(1) as f64
    }
}

impl Iterator for HandsOfFiles<'_> {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        let unreadable = |file, reason: &str| {
            Found::Unreadable(SkippedHand {
                file,
                line: 1,
                reason: reason.to_owned(),
            })
        };
        loop {
            let Some(file) = &mut self.open else {
                let listed = self.unopened.next()?;
                let name: Arc<str> = listed.path.display().to_string().into();
                match history_file::open(&listed.path) {
                    Ok(hands) => {
                        self.open = Some(OpenFile {
                            name,
                            hands,
                            bytes: listed.bytes,
                            bytes_done: 0,
                        })
                    }
                    Err(error) => return Some(unreadable(name, error.message())),
                }
                continue;
            };

            let name = Arc::clone(&file.name);
            let fault = match file.hands.next() {
                Some(Ok(text)) => {
                    file.bytes_done += text.bytes() as u64;
                    return Some(Found::Hand { file: name, text });
                }
                Some(Err(error)) => Some(unreadable(name, error.message())),
                None => (file.bytes_done == 0).then(|| unreadable(name, NO_HANDS)),
            };
            self.bytes_done += file.bytes;
            self.open = None;
            if fault.is_some() {
                return fault;
            }
        }
    }
}
