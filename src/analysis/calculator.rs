//! What answers requests: the defaults, the named ranges, and files that were read before.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use serde::Deserialize;

use super::{Context, EXAMPLE_RULES, Report, Request, ordering};
use crate::engine::{Cancel, Goal};
use crate::error::{Error, Field, Result};
use crate::game::Game;
use crate::input;
use crate::ppl::RuleFile;
use crate::range::{Ordering, TableSize};
use crate::{limits, text};

/// A game's ordering files.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OrderingFiles {
    pub full_ring: Option<PathBuf>,
    pub six_handed: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NamedRange {
    pub name: String,
    pub text: String,
    /// Whether it is one of the built-in hold'em examples.
    pub is_example: bool,
}

/// What holds where a request is silent.
#[derive(Clone, Debug, Default)]
pub struct Defaults {
    pub game: Game,
    pub goal: Option<Goal>,
    pub threads: Option<usize>,
    pub orderings: BTreeMap<Game, OrderingFiles>,
    /// By name in lower case.
    pub ranges: BTreeMap<String, NamedRange>,
}

/// What tells that a file has changed.
pub type Stamp = Option<(SystemTime, u64)>;

/// Parsed files, kept until they change.
struct Cache<K, V>(Mutex<HashMap<K, (Stamp, Arc<V>)>>);

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Hash + Eq, V> Cache<K, V> {
    const MOST: usize = 16;

    fn get(&self, key: K, stamp: Stamp, load: impl FnOnce() -> Result<V>) -> Result<Arc<V>> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, value)) = known.get(&key).filter(|entry| entry.0 == stamp) {
            return Ok(Arc::clone(value));
        }
        if known.len() >= Self::MOST {
            known.clear();
        }
        let value = Arc::new(load()?);
        known.insert(key, (stamp, Arc::clone(&value)));
        Ok(value)
    }
}

/// Answers requests. It can be shared between threads, and keeps orderings and rule files between runs.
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
    orderings: Cache<(Game, TableSize, Option<PathBuf>), Ordering>,
    rules: Cache<(PathBuf, Game), RuleFile>,
}

impl std::fmt::Debug for Calculator {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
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
        self.defaults
            .ranges
            .insert(named.name.to_ascii_lowercase(), named);
        Ok(())
    }

    /// Answers a request.
    pub fn run(&self, request: &Request) -> Result<Report> {
        Context::new(self, request, &Cancel::new())?.answer(None)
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
        Context::new(self, request, cancel)?.answer(Some(&mut watch))
    }

    pub(crate) fn stamp(path: &Path) -> Stamp {
        path.metadata()
            .ok()
            .and_then(|facts| Some((facts.modified().ok()?, facts.len())))
    }

    /// The ordering in `file`, or else the one in the settings, or else the built-in one.
    pub(super) fn ordering(
        &self,
        game: Game,
        table: TableSize,
        file: Option<&Path>,
    ) -> Result<Arc<Ordering>> {
        ordering::require(game)?;
        let files = self.defaults.orderings.get(&game);
        let set = files.and_then(|files| {
            if table == TableSize::FullRing {
                &files.full_ring
            } else {
                &files.six_handed
            }
            .as_deref()
        });
        let path = file.or(set);
        self.orderings.get(
            (game, table, path.map(Path::to_owned)),
            path.and_then(Self::stamp),
            || {
                let Some(path) = path else {
                    return ordering::built_in(game, table);
                };
                let (source, name) = (
                    input::read_file(path, limits::TEXT_BYTES)?,
                    path.display().to_string(),
                );
                Ordering::read(text::printable(&name), &source, game.hole_cards())
                    .map_err(|error| error.in_text(Field::File(name), &source))
            },
        )
    }

    /// The file at `path`, or the built-in example of that name.
    pub(super) fn rule_file(&self, path: &Path, game: Game) -> Result<Arc<RuleFile>> {
        self.rules
            .get((path.to_owned(), game), Self::stamp(path), || {
                let source = match EXAMPLE_RULES
                    .iter()
                    .find(|example| path == Path::new(example.0))
                {
                    Some(example) => example.1.to_owned(),
                    None => input::read_file(path, limits::RULE_FILE_BYTES)?,
                };
                RuleFile::load(&path.display().to_string(), source, game.hole_cards())
            })
    }
}

impl NamedRange {
    /// The name without a leading `$`, if a range may have it.
    pub fn checked_name(name: &str) -> Result<String> {
        let name = name.trim().trim_start_matches('$');
        if !(1..=40).contains(&name.len())
            || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        {
            return Err(Error::input(
                "a range's name is 1 to 40 letters, digits and underscores",
            ));
        }
        if crate::range::is_macro_name(name) {
            return Err(Error::input(format!(
                "${name} is a macro; choose another name"
            )));
        }
        Ok(name.to_owned())
    }
}
