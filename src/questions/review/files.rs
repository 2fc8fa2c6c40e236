//! The files that a review is given, and their hands one after another.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::WalkDir;

use super::findings::SkippedHand;
use crate::engine::Cancel;
use crate::error::{Error, Field, Result};
use crate::history::{HandText, HandTexts, Moment};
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
                match open(&listed.path) {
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

pub const NO_HANDS: &str = "this is not a hand history: no line has a hand number and a known game";

pub type HistoryFile = HandTexts<Box<dyn Read>>;

pub fn open(path: &Path) -> Result<HistoryFile> {
    let stream: Box<dyn Read> = match example_hands(path) {
        Some(text) => Box::new(text.as_bytes()),
        None => Box::new(File::open(path).map_err(|cause| input::unreadable(&cause))?),
    };
    Ok(HandTexts::new(stream))
}

/// The hand with this number, counted from 1.
pub fn find_hand(
    hands: &mut impl Iterator<Item = Result<HandText>>,
    number: usize,
    cancel: &Cancel,
) -> Result<HandText> {
    let mut count = 0;
    for hand in hands {
        let hand = hand?;
        if hand.number == number {
            return Ok(hand);
        }
        if cancel.is_cancelled() {
            return Err(Error::interrupted());
        }
        count = hand.number;
    }
    Err(Error::input(match count {
        0 => NO_HANDS.to_owned(),
        _ => format!(
            "there is no hand {number}, as this has {}; a hand goes by its place in the file",
            text::counted(count as u64, "hand")
        ),
    }))
}

/// The spot of the hand with this number, or else of the first.
pub fn moment_of(
    mut hands: impl Iterator<Item = Result<HandText>>,
    number: Option<usize>,
    cancel: &Cancel,
) -> Result<Moment> {
    let hand = find_hand(&mut hands, number.unwrap_or(1), cancel)?;
    let moment = hand.read().and_then(|record| Moment::at_the_end(&record));
    let mut moment = moment.map_err(|error| hand.place(&error))?;

    if number.is_none() && hands.next().is_some() {
        let notice = "the text holds several hands, and only the first is read";
        moment.notices.insert(0, notice.to_owned());
    }
    Ok(moment)
}

pub fn moment_in_file(path: &Path, number: Option<usize>, cancel: &Cancel) -> Result<Moment> {
    let moment = open(path).and_then(|hands| moment_of(hands, number, cancel));
    moment.map_err(|error| error.in_field(Field::file(path)))
}

/// What opens the hands that come with the program, in place of a path.
pub const EXAMPLE_HANDS: &str = "example:hands";

/// Their text, if this path names them.
pub fn example_hands(path: &Path) -> Option<&'static str> {
    (path == Path::new(EXAMPLE_HANDS)).then_some(include_str!("../../../config/hands.txt"))
}
