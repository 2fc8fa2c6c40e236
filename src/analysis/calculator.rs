//! What a calculator holds between requests: the user's defaults, and what it has read.
//!
//! Its methods that answer requests are in `dispatch` and `range`, on top of everything else.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::built_in::{PackedOrderings, example_rules};
use super::defaults::Defaults;
use super::file_cache::{FileCache, FileWatch};
use super::named::NamedRange;
use super::reading_cache::ReadingCache;
use super::request::RequestOption;
use crate::error::{Error, Field, Result};
use crate::game::Game;
use crate::ppl::{RuleFile, RuleText};
use crate::range::{Ordering, TableSize};
use crate::{input, limits, text};

/// Answers requests. It can be shared between threads, and keeps orderings, rule files and the
/// ranges that it read last between runs.
///
/// ```
/// use flopwise::{Calculator, Command, Findings, Request};
/// let report = Calculator::new().run(&Request::new(Command::Simulate, ["AsAh", "JdTc"]))?;
/// let Findings::Simulate(simulation) = report.findings else { unreachable!() };
/// assert_eq!((simulation.trials, simulation.players[0].wins), (1_712_304, 1_402_344.0));
/// # Ok::<(), flopwise::Error>(())
/// ```
#[derive(Default)]
pub struct Calculator {
    pub(crate) defaults: Defaults,
    pub(crate) files: FileWatch,
    orderings: FileCache<OrderingKey, Ordering>,
    rule_files: FileCache<RuleFileKey, RuleFile>,
    pub(super) readings: ReadingCache,
}

#[derive(PartialEq, Eq, Hash)]
struct OrderingKey {
    game: Game,
    table: TableSize,
    /// `None` for a built-in ordering.
    path: Option<PathBuf>,
}

/// A rule file is checked against a game's hands, so it is read again for another game.
#[derive(PartialEq, Eq, Hash)]
struct RuleFileKey {
    game: Game,
    path: PathBuf,
}

impl fmt::Debug for Calculator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Calculator").finish_non_exhaustive()
    }
}

impl Calculator {
    /// A calculator that reads no settings and knows no named ranges.
    pub fn new() -> Self {
        Self::default()
    }

    pub(crate) fn with(defaults: Defaults) -> Self {
        Self {
            defaults,
            ..Self::default()
        }
    }

    /// Makes `$name` stand for this text in any range.
    pub fn name_range(&mut self, name: &str, text: &str) -> Result<()> {
        let named = NamedRange {
            name: NamedRange::checked_name(name)?,
            text: text.to_owned(),
            is_example: false,
        };
        let key = named.name.to_ascii_lowercase();
        self.defaults.ranges.insert(key, named);

        // A new name can also change a text that did not use it, by hiding a macro.
        self.readings = ReadingCache::default();
        Ok(())
    }

    /// The ordering in `file`, or else the one in the settings, or else the built-in one.
    pub(super) fn ordering(
        &self,
        game: Game,
        table: TableSize,
        file: Option<&Path>,
    ) -> Result<Arc<Ordering>> {
        // A game with no built-in ordering takes none from a file either.
        let built_in = PackedOrderings::of(game)?;

        let path = file.or_else(|| self.defaults.ordering_file(game, table));
        let key = OrderingKey {
            game,
            table,
            path: path.map(Path::to_owned),
        };
        let stamp = path.and_then(|path| self.files.add(path));
        self.orderings.get_or_load(key, stamp, || match path {
            Some(path) => read_ordering(path, game),
            None => Ok(built_in.unpack(table)),
        })
    }

    /// The rule file at `path`, or the built-in example of that name, loaded after the further ones.
    pub(super) fn rule_file(
        &self,
        path: &Path,
        further: &[PathBuf],
        game: Game,
    ) -> Result<Arc<RuleFile>> {
        if further.len() > limits::FURTHER_RULE_FILES {
            let message = format!("takes at most {} files", limits::FURTHER_RULE_FILES);
            return Err(RequestOption::With.error(message));
        }
        let load = || {
            let further = further
                .iter()
                .map(|path| read_rule_text(path))
                .collect::<Result<_>>()?;
            RuleFile::load(read_rule_text(path)?, further, game.hole_cards())
        };
        let own_files = further
            .iter()
            .map(PathBuf::as_path)
            .chain([path])
            .filter(|path| example_rules(path).is_none());
        let stamp = own_files.map(|path| self.files.add(path)).last().flatten();
        // The cache watches one file for each entry.
        if !further.is_empty() {
            return load().map(Arc::new);
        }
        let key = RuleFileKey {
            game,
            path: path.to_owned(),
        };
        self.rule_files.get_or_load(key, stamp, load)
    }
}

fn read_ordering(path: &Path, game: Game) -> Result<Ordering> {
    let source = input::read_file(path, limits::TEXT_BYTES)?;
    let name = path.display().to_string();
    Ordering::read(
        game.deck().cards(),
        text::printable(&name),
        &source,
        game.hole_cards(),
    )
    .map_err(|error| error.in_text(Field::File(name), &source))
}

/// `tight` may be a slip for `example:tight`.
fn with_example_hint(error: Error, path: &Path) -> Error {
    let example = format!("example:{}", path.display());
    if example_rules(Path::new(&example)).is_none() {
        return error;
    }
    let message = format!("{}; the built-in one is {example}", error.message());
    Error::input(message).in_field(Field::file(path))
}

fn read_rule_text(path: &Path) -> Result<RuleText> {
    let text = match example_rules(path) {
        Some(example) => example.to_owned(),
        None => input::read_file(path, limits::RULE_FILE_BYTES)
            .map_err(|error| with_example_hint(error, path))?,
    };
    Ok(RuleText {
        path: path.display().to_string(),
        text,
    })
}
