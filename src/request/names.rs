//! What `$name` stands for.
//!
//! A range that a program has named comes first, then a saved one, and then a built-in one. A saved
//! range is read from its file only when it is named, and again whenever that file has changed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::calculator::Calculator;
use super::files::Stamp;
use crate::error::{Error, Result};
use crate::game::{Deck, Game, Making};
use crate::range::{Resolver, is_macro_name, whole_file, with_references_written_out};
use crate::spot::{BindOptions, Run, Spot};
use crate::{input, limits};

/// A list of names reads no file longer than this.
const PREVIEWED_BYTES: u64 = 8192;

/// Range text that `$name` stands for.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedRange {
    pub name: String,
    pub text: Arc<str>,
    /// Whether it is one of the built-in starter ranges.
    pub is_example: bool,
    /// The game that it was saved for, if one was named.
    pub game: Option<Game>,
    /// Where the library lists it, with `/` between folders.
    pub folder: String,
}

impl NamedRange {
    /// Characters in a name.
    pub const LONGEST_NAME: usize = 40;

    /// The name without a leading `$`, if a range may have it.
    pub fn checked_name(name: &str) -> Result<String> {
        let name = name.trim().trim_start_matches('$');
        let is_one_word = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        if !is_one_word || !(1..=Self::LONGEST_NAME).contains(&name.len()) {
            return Err(Error::input(format!(
                "a range's name is 1 to {} letters, digits and underscores",
                Self::LONGEST_NAME
            )));
        }
        if is_macro_name(name) {
            return Err(Error::input(format!(
                "${name} is a macro; choose another name"
            )));
        }
        Ok(name.to_owned())
    }

    /// One that belongs to no game and no folder.
    pub fn new(name: String, text: &str) -> Self {
        Self {
            name,
            text: text.into(),
            is_example: false,
            game: None,
            folder: String::new(),
        }
    }

    /// Whether it was made for hands of this game.
    pub fn suits(&self, game: Game) -> bool {
        self.game.is_none_or(|own| match own {
            _ if !self.is_example => own.hole_cards() == game.hole_cards(),
            // The starters of hold'em are in a grid's shorthand, and go down to deuces.
            Game::Holdem => game.has_grid() && game.deck() == Deck::Standard,
            _ => game.making() == Making::TwoFromHole,
        })
    }
}

/// The ranges that a user has saved.
pub trait SavedRanges: Send + Sync {
    /// The file that holds the range of this name, or would.
    fn path(&self, name: &str) -> PathBuf;

    fn open(&self, name: &str) -> Result<NamedRange>;

    /// In lower case.
    fn names(&self) -> Vec<String>;
}

/// It knows the ranges that it was given names for, and lets `@FILE` read any file.
impl Resolver for Calculator {
    fn named_range(&self, name: &str, game: Game) -> Result<Option<Arc<str>>> {
        let found = self
            .find_range(name, game)
            .map_err(|error| Error::input(format!("${name} cannot be read: {error}")))?;
        match found {
            Some(named) if named.is_example && !named.suits(game) => Err(Error::input(format!(
                "${} is a range for hold'em or Omaha",
                named.name
            ))),
            // A chart's terms are patterns in Omaha too, but of far more hands than were meant.
            Some(NamedRange {
                name,
                game: Some(own),
                ..
            }) if own.has_grid() && !game.has_grid() => Err(Error::input(format!(
                "${name} was saved for {}",
                own.title()
            ))),
            named => Ok(named.map(|named| named.text)),
        }
    }

    fn names(&self, game: Game) -> Vec<String> {
        self.ranges_starting("", game)
            .into_iter()
            .map(|range| range.name)
            .collect()
    }

    fn file(&self, path: &Path) -> Result<Arc<str>> {
        self.files.read(path, limits::TEXT_BYTES).map(Arc::from)
    }
}

/// A calculator's names as they will be once a range has been saved.
struct AfterSaving<'a> {
    calculator: &'a Calculator,
    name: &'a str,
    text: &'a str,
}

impl Resolver for AfterSaving<'_> {
    fn named_range(&self, name: &str, game: Game) -> Result<Option<Arc<str>>> {
        if name.eq_ignore_ascii_case(self.name) {
            Ok(Some(self.text.into()))
        } else {
            self.calculator.named_range(name, game)
        }
    }

    fn file(&self, path: &Path) -> Result<Arc<str>> {
        self.calculator.file(path)
    }
}

impl Calculator {
    /// A saved range that cannot be read is an error, also where a built-in one has its name.
    pub(crate) fn find_range(&self, name: &str, game: Game) -> Result<Option<NamedRange>> {
        let key = name.to_ascii_lowercase();
        if let Some(own) = self.defaults.ranges.get(&key) {
            return Ok(Some(own.clone()));
        }
        let starters = self
            .defaults
            .starters
            .iter()
            .filter(|starter| starter.name.eq_ignore_ascii_case(name));
        let starter = starters.min_by_key(|starter| !starter.suits(game));
        // A button's range that was saved for hold'em leaves Omaha its own.
        let is_wanted = |saved: &NamedRange| {
            saved.suits(game) || starter.is_none_or(|starter| !starter.suits(game))
        };
        Ok(self
            .saved_range(name)?
            .filter(is_wanted)
            .or(starter.cloned()))
    }

    pub(crate) fn saved_range(&self, name: &str) -> Result<Option<NamedRange>> {
        if let Some(saved) = &self.defaults.saved_ranges
            && NamedRange::checked_name(name).is_ok()
            && let stamp @ Some(_) = self.files.add(&saved.path(name))
        {
            let range = self
                .saved_ranges
                .get_or_load(name.to_ascii_lowercase(), stamp, || saved.open(name))?;
            return Ok(Some(NamedRange::clone(&range)));
        }
        Ok(None)
    }

    /// The range to save under a name. Its text must not change with the working folder or lead back to
    /// that name. So the files that it names, and the name's own present range, are written out in it.
    ///
    /// It is for the usual game if that can read it, and otherwise for the first that can. If none can,
    /// the error is that of the usual game.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn range_to_save(&self, name: &str, text: &str, usual: Game) -> Result<NamedRange> {
        let name = NamedRange::checked_name(name)?;
        let text = match whole_file(text) {
            Some(path) => input::read_file(Path::new(path), limits::TEXT_BYTES)?,
            None => text.to_owned(),
        };
        let for_game = |game| {
            let text = self.text_to_save_in(&name, &text, game)?;
            Ok(NamedRange {
                game: Some(game),
                ..NamedRange::new(name.clone(), &text)
            })
        };
        for_game(usual).or_else(|error: Error| {
            let mut others = Game::all().filter(|&game| game != usual);
            others.find_map(|game| for_game(game).ok()).ok_or(error)
        })
    }

    fn text_to_save_in(&self, name: &str, text: &str, game: Game) -> Result<String> {
        let reader = self.text_reader(Run::default().context(game)?);
        let parser = reader.parser();
        // As on all flops, a class word needs no board yet.
        let spot = Spot::new(game).player(parser.parse(text)?);
        let options = BindOptions {
            waits_for_flop: true,
            ..BindOptions::default()
        };
        spot.readings(options, &reader.context).ranges.remove(0)?;
        if !text.contains(['@', '$']) {
            return Ok(text.to_owned());
        }

        let written = with_references_written_out(text, Some(name), parser.references())?;
        // Another saved range may lead back to this one.
        parser
            .resolver(&AfterSaving {
                calculator: self,
                name,
                text: &written,
            })
            .parse(&written)?;
        Ok(written)
    }

    /// The same range, with the text of each named range and each file in its place.
    #[cfg(feature = "cli")]
    pub(crate) fn without_references(&self, text: &str, game: Game) -> Result<String> {
        if !text.contains(['@', '$']) {
            return Ok(text.to_owned());
        }
        let reader = self.text_reader(Run::default().context(game)?);
        with_references_written_out(text, None, reader.parser().references())
    }

    /// The game's ranges whose names start like this, by name. A long or damaged one has no text here.
    pub(crate) fn ranges_starting(&self, start: &str, game: Game) -> Vec<NamedRange> {
        let start = start.to_ascii_lowercase();
        let starters = self
            .defaults
            .starters
            .iter()
            .filter(|starter| starter.suits(game));
        let mut ranges = BTreeMap::from_iter(
            starters.map(|starter| (starter.name.to_ascii_lowercase(), starter.clone())),
        );
        ranges.extend(self.defaults.ranges.clone());
        ranges.retain(|name, _| name.starts_with(&start));
        if let Some(saved) = &self.defaults.saved_ranges {
            for name in saved
                .names()
                .into_iter()
                .filter(|name| name.starts_with(&start))
            {
                let is_short =
                    Stamp::of(&saved.path(&name)).is_some_and(|file| file.bytes <= PREVIEWED_BYTES);
                let range = is_short.then(|| saved.open(&name).ok()).flatten();
                let unread = || NamedRange::new(name.clone(), "");
                ranges.insert(name.clone(), range.unwrap_or_else(unread));
            }
        }
        ranges.into_values().collect()
    }
}
