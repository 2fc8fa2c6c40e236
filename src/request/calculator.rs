//! What a calculator holds between requests: the user's defaults, and what it has read.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;

use super::cache::TextCache;
use super::files::{FileCache, FileWatch, example_rules};
use super::names::{NamedRange, SavedRanges};
use super::options::{Request, RequestOption};
use super::prepared::{PreparedRequest, Update};
use super::report::Report;
use super::spot_text::SpotReader;
use crate::engine::{Cancel, Goal};
use crate::error::{Error, Field, Result};
use crate::game::{Game, Street};
use crate::ppl::{RuleFile, RuleText};
use crate::questions::review::LastRead;
use crate::range::TableSize;
use crate::spot::{Board, Context, OrderingFile, Orderings, Range, Run};
use crate::{input, limits};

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
    /// Such files are checked against a game's hands, so they are read again for another game.
    ordering_files: FileCache<(Game, PathBuf), OrderingFile>,
    rule_files: FileCache<(Game, PathBuf), RuleFile>,
    pub(super) saved_ranges: FileCache<String, NamedRange>,
    pub(super) ranges: TextCache<Range>,
    pub(super) boards: TextCache<Board>,
    pub(super) last_read: LastRead,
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
        let named = NamedRange::new(NamedRange::checked_name(name)?, text);
        let key = named.name.to_ascii_lowercase();
        self.defaults.ranges.insert(key, named);

        Ok(())
    }

    /// Answers a request.
    pub fn run(&self, request: &Request) -> Result<Report> {
        let prepared = PreparedRequest::new(self, request, &Cancel::new())?;
        Ok(prepared.answer(None)?.report)
    }

    /// Answers a request, and shows `watch` the report so far about ten times a second.
    /// Once cancelled, it returns what it has, marked as incomplete.
    ///
    /// ```
    /// use flopwise::{Calculator, Cancel, Command, Request};
    /// let mut request = Request::new(Command::Simulate, ["TT", "random", "random"]);
    /// request.trials = Some(1_000_000_000_000);
    /// let cancel = Cancel::new();
    /// let report = Calculator::new().run_with(&request, &cancel, |_so_far| cancel.cancel())?;
    /// assert!(!report.complete);
    /// # Ok::<(), flopwise::Error>(())
    /// ```
    pub fn run_with(
        &self,
        request: &Request,
        cancel: &Cancel,
        mut watch: impl FnMut(Report) + Send,
    ) -> Result<Report> {
        let prepared = PreparedRequest::new(self, request, cancel)?;
        Ok(prepared
            .answer(Some(&mut |update: Update| watch(update.report)))?
            .report)
    }

    /// Parses a range with this calculator's names. As in a request, `@FILE` reads the file.
    /// [`Range::parse`] is the way to read text that you do not trust.
    pub fn range(&self, text: &str, game: Game) -> Result<Range> {
        self.text_reader(Run::default().context(game)?)
            .range(text, &Field::Range(0))
    }

    pub(super) fn text_reader(&self, context: Context) -> SpotReader<'_> {
        SpotReader {
            calculator: self,
            context,
            ordering_file: None,
            street: Street::Flop,
        }
    }

    /// The ordering in `file`, or else those in the settings.
    pub(super) fn orderings(&self, game: Game, file: Option<&Path>) -> Orderings {
        let for_table = |table| {
            let path = file.or_else(|| self.defaults.ordering_file(game, table))?;
            let unread = || Ok(OrderingFile::new(path.to_owned()));
            self.ordering_files
                .get_or_load((game, path.to_owned()), self.files.add(path), unread)
                .ok()
        };
        Orderings {
            full_ring: for_table(TableSize::FullRing),
            six_handed: for_table(TableSize::SixHanded),
        }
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
        self.rule_files
            .get_or_load((game, path.to_owned()), stamp, load)
    }
}

/// `tight` may be a typo for `example:tight`.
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

/// Trials where the settings ask for a number of them, and give none.
pub const DEFAULT_TRIALS: u64 = 600_000;

/// The user's own defaults, from their settings and their stored ranges.
#[derive(Clone, Default)]
pub struct Defaults {
    pub game: Game,
    pub goal: Option<Goal>,
    pub threads: Option<usize>,
    pub orderings: BTreeMap<Game, OrderingFiles>,
    /// The built-in ranges, of every game that has them.
    pub starters: Vec<NamedRange>,
    /// Those that a program has named, by name in lower case.
    pub ranges: BTreeMap<String, NamedRange>,
    pub saved_ranges: Option<Arc<dyn SavedRanges>>,
}

impl Defaults {
    /// The file that takes the place of a built-in ordering, if the settings name one.
    pub(super) fn ordering_file(&self, game: Game, table: TableSize) -> Option<&Path> {
        let files = self.orderings.get(&game)?;
        match table {
            TableSize::FullRing => files.full_ring.as_deref(),
            TableSize::SixHanded => files.six_handed.as_deref(),
        }
    }
}

/// A game's ordering files.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OrderingFiles {
    pub full_ring: Option<PathBuf>,
    pub six_handed: Option<PathBuf>,
}
