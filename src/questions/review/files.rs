//! The files that a review is given, and the hands in them.

use std::fs::File;
use std::io::Read;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::WalkDir;

use super::archive::{self, Archive};
use crate::engine::Cancel;
use crate::error::{Error, Field, Result};
use crate::history::{HandText, HandTexts, Moment, NoHands};
use crate::spot::Context;
use crate::{input, limits, text};

/// In a folder or a zip file, only files that end like this are opened.
const EXTENSIONS: [&str; 9] = [
    "txt", "xml", "phh", "phhs", "ohh", "json", "log", "hh", "csv",
];

/// What opens the hands that come with the program, in place of a path.
pub const EXAMPLE_HANDS: &str = "example:hands";

/// Two of these are equal only while the file is unchanged.
#[derive(Clone, PartialEq)]
pub struct ListedFile {
    pub path: PathBuf,
    pub bytes: u64,
    modified: Option<SystemTime>,
    /// Whether it was asked for by name, and not just found.
    is_named: bool,
}

#[derive(Clone, Default, PartialEq)]
pub struct FileList {
    pub files: Vec<ListedFile>,
    /// The files of the folders whose endings are not those of a history.
    pub passed_over: u64,
}

impl ListedFile {
    fn at(path: PathBuf, is_named: bool) -> Self {
        let on_disk = archive::split_path(&path).map_or(path.as_path(), |(archive, _)| archive);
        let facts = on_disk.metadata().ok();
        Self {
            bytes: facts.as_ref().map_or(0, |facts| facts.len()),
            modified: facts.and_then(|facts| facts.modified().ok()),
            path,
            is_named,
        }
    }
}

/// The files in the order given, and those of a folder by their names. A folder that cannot be
/// entered is listed as a file, so that it is reported as one that cannot be read.
pub fn list_files(paths: &[PathBuf], context: &Context) -> Result<FileList> {
    let mut list = FileList::default();
    for path in paths {
        if path == Path::new(EXAMPLE_HANDS) || archive::split_path(path).is_some() {
            list.files.push(ListedFile::at(path.clone(), true));
            continue;
        }
        path.metadata()
            .map_err(|cause| input::unreadable(&cause).in_field(Field::file(path)))?;

        for entry in WalkDir::new(path).sort_by_file_name() {
            context.fail_if_cancelled()?;
            let found = match entry {
                Ok(entry) if entry.path().is_dir() => continue,
                Ok(entry) if entry.depth() == 0 => ListedFile::at(entry.into_path(), true),
                Ok(entry)
                    if entry.path().is_file()
                        && (could_be_history(entry.path())
                            || archive::is_archive(entry.path())) =>
                {
                    ListedFile::at(entry.into_path(), false)
                }
                Ok(_) => {
                    list.passed_over += 1;
                    continue;
                }
                Err(cause) => ListedFile::at(cause.path().unwrap_or(path).to_owned(), false),
            };
            list.files.push(found);

            if list.files.len() > limits::REVIEWED_FILES {
                let most = text::grouped(limits::REVIEWED_FILES as u64);
                return Err(Error::in_option(
                    "paths",
                    format!("a review takes at most {most} files"),
                ));
            }
        }
    }
    Ok(list)
}

/// macOS puts a `._` file of its own beside each one that it zips or copies.
fn could_be_history(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    input::has_extension(path, &EXTENSIONS) && !name.as_encoded_bytes().starts_with(b"._")
}

pub type HistoryStream<'a> = HandTexts<&'a mut dyn Read>;

/// A listed file, or one of those inside it.
pub struct OpenedFile<'a> {
    pub path: &'a Path,
    /// What it takes on the disk.
    pub bytes: u64,
    pub contents: Contents<'a>,
    is_named: bool,
}

pub enum Contents<'a> {
    Hands(Box<HistoryStream<'a>>),
    Unreadable(Error),
    /// Its ending is not that of a history.
    Other,
}

impl OpenedFile<'_> {
    /// Once it is read to its end: whether it had no hands, and nobody would expect any of it.
    pub fn is_passed_over(&self) -> bool {
        let is_spreadsheet = !self.is_named && input::has_extension(self.path, &["csv"]);
        match &self.contents {
            Contents::Hands(hands) => match hands.why_no_hands() {
                Some(NoHands::TournamentSummary) => true,
                Some(NoHands::Unknown) => is_spreadsheet,
                Some(NoHands::InAnotherLanguage(_)) | None => false,
            },
            Contents::Unreadable(_) => false,
            Contents::Other => true,
        }
    }
}

impl ListedFile {
    /// Visits it, or each file in it if it is a zip file.
    pub fn open<B>(&self, mut visit: impl FnMut(OpenedFile) -> ControlFlow<B>) -> ControlFlow<B> {
        let mut visit_stream =
            |path: &Path, bytes, mut stream: Option<Result<Box<dyn Read + '_>>>| {
                let contents = match &mut stream {
                    Some(Ok(stream)) => {
                        Contents::Hands(Box::new(HandTexts::new(stream as &mut dyn Read)))
                    }
                    Some(Err(error)) => Contents::Unreadable(error.clone()),
                    None => Contents::Other,
                };
                let is_named = self.is_named && path == self.path;
                visit(OpenedFile {
                    path,
                    bytes,
                    contents,
                    is_named,
                })
            };

        let (zip, only) = match archive::split_path(&self.path) {
            Some((zip, inside)) => (zip, Some(inside)),
            None if archive::is_archive(&self.path) => (self.path.as_path(), None),
            None => return visit_stream(&self.path, self.bytes, Some(plain_file(&self.path))),
        };
        let mut archive = match Archive::open(zip) {
            Ok(archive) => archive,
            Err(error) => return visit_stream(zip, self.bytes, Some(Err(error))),
        };
        let mut files = archive.files();
        files.retain(|file| only.as_ref().is_none_or(|name| *name == file.name));
        if files.is_empty() {
            let fault = Error::input(if only.is_some() {
                "the zip file has no file of that name"
            } else {
                "the zip file is empty"
            });
            return visit_stream(&self.path, self.bytes, Some(Err(fault)));
        }
        for file in files {
            let path = zip.join(&file.name);
            let is_wanted = only.is_some() || could_be_history(&path);
            let stream = if is_wanted {
                Some(archive.unpack(&file).map(|file| Box::new(file) as _))
            } else {
                None
            };
            visit_stream(&path, file.bytes, stream)?;
        }
        ControlFlow::Continue(())
    }
}

fn plain_file(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new(EXAMPLE_HANDS) {
        return Ok(Box::new(
            include_str!("../../../config/hands.txt").as_bytes(),
        ));
    }
    Ok(Box::new(
        File::open(path).map_err(|cause| input::unreadable(&cause))?,
    ))
}

/// Does something with the hands of a file, or of the only history in a zip file. It is given the
/// path of that history too.
pub fn with_hands_of<T>(
    path: &Path,
    mut read: impl FnMut(&Path, &mut HistoryStream) -> Result<T>,
) -> Result<T> {
    let mut outcome = None;
    let flow = ListedFile::at(path.to_owned(), true).open(|file| {
        outcome = match file.contents {
            Contents::Other => return ControlFlow::Continue(()),
            _ if outcome.is_some() => {
                let message = format!(
                    "the zip file has several histories; name one, such as {}",
                    file.path.display()
                );
                return ControlFlow::Break(Error::input(message));
            }
            Contents::Hands(mut hands) => Some(read(file.path, &mut hands)),
            Contents::Unreadable(error) => Some(Err(error)),
        };
        ControlFlow::Continue(())
    });
    let outcome = flow.break_value().map(Err).or(outcome);
    let outcome = outcome.unwrap_or_else(|| Err(NoHands::Unknown.error()));
    outcome.map_err(|error| error.in_field(Field::file(path)))
}

/// The hand with this number, counted from 1.
pub fn find_hand(
    hands: &mut HandTexts<impl Read>,
    number: usize,
    cancel: &Cancel,
) -> Result<HandText> {
    let mut count = 0;
    for hand in hands.by_ref() {
        let hand = hand?;
        if hand.number == number {
            return Ok(hand);
        }
        if cancel.is_cancelled() {
            return Err(Error::interrupted());
        }
        count = hand.number;
    }
    Err(match hands.why_no_hands() {
        Some(reason) => reason.error(),
        None => Error::input(format!(
            "there is no hand {number}, as this has {}; a hand goes by its place in the file",
            text::counted(count as u64, "hand")
        )),
    })
}

/// The spot of the hand with this number, or else of the first.
pub fn moment_of(
    hands: &mut HandTexts<impl Read>,
    number: Option<usize>,
    cancel: &Cancel,
) -> Result<Moment> {
    let hand = find_hand(hands, number.unwrap_or(1), cancel)?;
    let moment = hand.read().and_then(|record| Moment::at_the_end(&record));
    let mut moment = moment.map_err(|error| hand.place(&error))?;

    if number.is_none() && hands.next().is_some() {
        let notice = "the text holds several hands, and only the first is read";
        moment.notices.insert(0, notice.to_owned());
    }
    Ok(moment)
}

pub fn moment_in_file(path: &Path, number: Option<usize>, cancel: &Cancel) -> Result<Moment> {
    with_hands_of(path, |_, hands| moment_of(hands, number, cancel))
}
