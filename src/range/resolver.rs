//! Where `$name` and `@FILE` get their text.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use crate::error::{Error, Result};
use crate::game::Game;
use crate::ppl::RuleFile;
use crate::{input, limits};

/// Gives the text that `$name` and `@FILE` stand for in a range. By default there are no names and
/// every file is refused, so a range from a stranger can reach only what you allow here.
///
/// ```
/// use std::collections::HashMap;
/// use flopwise::{Game, Range, RangeParser};
///
/// let names = HashMap::from([("value".to_owned(), "QQ+,AK".to_owned())]);
/// let parser = RangeParser::new(Game::Holdem).resolver(&names);
/// assert_eq!(parser.parse("$value,JJ")?.count(), 40);
/// assert!(parser.parse("@secret.txt").is_err());
/// assert!(Range::parse("$value", Game::Holdem).is_err());
/// # Ok::<(), flopwise::Error>(())
/// ```
pub trait Resolver {
    /// The text of `$name` in this game, if there is such a range. The name comes without its `$`.
    fn named_range(&self, _name: &str, _game: Game) -> Result<Option<Arc<str>>> {
        Ok(None)
    }

    /// The names that an error may offer in place of a misspelt one.
    fn names(&self, _game: Game) -> Vec<String> {
        Vec::new()
    }

    /// The text of `@FILE`.
    fn file(&self, _path: &Path) -> Result<Arc<str>> {
        Err(Error::input(
            "this range names a file, and files are not allowed here",
        ))
    }
}

/// No names and no files.
pub struct NoResolver;

impl Resolver for NoResolver {}

/// A [`Resolver`] that lets `@FILE` read any file that the program may read.
#[derive(Clone, Copy, Debug, Default)]
pub struct AllowFiles;

impl Resolver for AllowFiles {
    fn file(&self, path: &Path) -> Result<Arc<str>> {
        input::read_file(path, limits::TEXT_BYTES).map(Arc::from)
    }
}

/// Range text by name. Names match in any letter case.
impl Resolver for HashMap<String, String> {
    fn named_range(&self, name: &str, _: Game) -> Result<Option<Arc<str>>> {
        let found = self.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
        Ok(found.map(|(_, text)| text.as_str().into()))
    }

    fn names(&self, _: Game) -> Vec<String> {
        self.keys().cloned().collect()
    }
}

/// All that the scanner has to know about the words of a text.
#[derive(Clone, Copy)]
pub struct References<'a> {
    pub game: Game,
    pub resolver: &'a dyn Resolver,
    /// Its lists and functions decide which words start an OpenPPL expression.
    pub rules: &'a RuleFile,
}
