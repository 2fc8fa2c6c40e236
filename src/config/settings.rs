//! The user's settings file. `config/settings.toml` describes it, and a test holds the two together.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use std::path::{Path, PathBuf};

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer};
use toml::Spanned;

use crate::cards::is_invisible;
use crate::engine::{Goal, Precision, Stop};
use crate::error::{Error, Field, Result};
use crate::game::Game;
use crate::request::{DEFAULT_TRIALS, OrderingFiles};
use crate::text::Excerpt;
use crate::{input, limits};

const VERSION: u32 = 1;

/// In percentage points.
const DEFAULT_PRECISION: f64 = 0.01;

/// The value of `threads` that asks for one on each core.
const ALL_CORES: usize = 0;

/// The method of a request that names none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MethodChoice {
    /// Exact when that is quick, and otherwise sampled to the usual precision.
    #[default]
    Auto,
    Exact,
    Trials,
    Precision,
}

/// Whether the app draws in colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Auto,
    #[serde(alias = "color")]
    Colour,
    Mono,
}

/// The characters that the app draws with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Glyphs {
    #[default]
    Auto,
    Unicode,
    Ascii,
}

/// A line of the `[keys]` table, as it was written. The app checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeySetting {
    pub command: String,
    pub key: String,
    /// The file and line, such as `settings.toml:12`, to start an error message with.
    pub place: String,
}

/// What the settings file says, with defaults for what it leaves out.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Settings {
    version: u32,
    pub game: Game,
    pub method: MethodChoice,
    #[serde(deserialize_with = "read_trials")]
    pub trials: u64,
    /// In percentage points.
    #[serde(deserialize_with = "read_precision")]
    pub precision: f64,
    /// Zero for all cores.
    #[serde(deserialize_with = "read_threads")]
    pub threads: usize,
    pub theme: Theme,
    pub glyphs: Glyphs,
    pub orderings: BTreeMap<Game, OrderingFiles>,
    /// The `[keys]` table, from which `keys` is made.
    #[serde(rename = "keys")]
    written_keys: BTreeMap<String, Spanned<String>>,
    #[serde(skip)]
    pub keys: Vec<KeySetting>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            game: Game::default(),
            method: MethodChoice::default(),
            trials: DEFAULT_TRIALS,
            precision: DEFAULT_PRECISION,
            threads: ALL_CORES,
            theme: Theme::default(),
            glyphs: Glyphs::default(),
            orderings: BTreeMap::new(),
            written_keys: BTreeMap::new(),
            keys: Vec::new(),
        }
    }
}

impl Settings {
    /// The file's settings, or the defaults when there is no file.
    pub fn load(path: &Path) -> Result<Self> {
        if !path.exists() {
            return Ok(Self::default());
        }
        let source = input::read_file(path, limits::SETTINGS_BYTES)?;
        Self::read(&source, path)
    }

    /// Reads the text of the file at `path`.
    pub(super) fn read(source: &str, path: &Path) -> Result<Self> {
        let file = SettingsFile { source, path };
        file.check_version()?;

        let mut settings: Self = file.parse()?;
        for files in settings.orderings.values_mut() {
            files.full_ring = files.full_ring.as_ref().map(|named| file.locate(named));
            files.six_handed = files.six_handed.as_ref().map(|named| file.locate(named));
        }
        for (command, key) in &settings.written_keys {
            settings.keys.push(file.key_setting(command, key));
        }
        Ok(settings)
    }

    /// The method of a command that names none.
    pub(super) fn goal(&self) -> Goal {
        match self.method {
            // More trials ask for a finer answer, and fewer never make it a noisy one.
            MethodChoice::Auto => Goal::DEFAULT.with_precision(|usual| Precision {
                headline: usual.headline.min(Precision::margin_after(self.trials)),
                ..usual
            }),
            MethodChoice::Exact => Goal::Exact,
            MethodChoice::Trials => Goal::Sampled(Stop::Trials(self.trials)),
            MethodChoice::Precision => Goal::Sampled(Stop::Precision(Precision {
                headline: self.precision / 100.0,
                ..Precision::DEFAULT
            })),
        }
    }

    /// The number of threads, unless all cores are to be used.
    pub fn chosen_threads(&self) -> Option<usize> {
        (self.threads != ALL_CORES).then_some(self.threads)
    }
}

/// A settings file while it is read.
struct SettingsFile<'a> {
    source: &'a str,
    path: &'a Path,
}

impl SettingsFile<'_> {
    /// Reads the version alone, so that a newer file is refused as newer and not for its new keys.
    fn check_version(&self) -> Result<()> {
        #[derive(Deserialize)]
        struct Versioned {
            version: Option<Spanned<u32>>,
        }

        match self.parse::<Versioned>()?.version {
            Some(version) if *version.get_ref() != VERSION => {
                let message = format!(
                    "this flopwise reads settings of version {VERSION}; \
                     a later version needs a newer flopwise"
                );
                Err(self.error_at(version.span(), &message))
            }
            _ => Ok(()),
        }
    }

    fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(self.source).map_err(|cause| {
            let span = cause.span().unwrap_or_default();
            let marked = self.source.get(span.clone()).unwrap_or_default();
            let advice = marked.chars().find_map(lookalike_advice);
            self.error_at(span, advice.as_deref().unwrap_or(cause.message()))
        })
    }

    fn error_at(&self, span: Range<usize>, message: &str) -> Error {
        Error::at(span, message).in_text(Field::file(self.path), self.source)
    }

    /// Where a file that the settings name is. `~` is the user's home folder, and a relative path
    /// starts beside the settings.
    fn locate(&self, named: &Path) -> PathBuf {
        if let Ok(rest) = named.strip_prefix("~")
            && let Ok(home) = etcetera::home_dir()
        {
            return home.join(rest);
        }
        self.path.with_file_name("").join(named)
    }

    fn key_setting(&self, command: &str, key: &Spanned<String>) -> KeySetting {
        let line = Excerpt::new(self.source, key.span()).line;
        KeySetting {
            command: current_command_name(command).to_owned(),
            key: key.get_ref().clone(),
            place: format!("{}:{line}", Field::file(self.path)),
        }
    }
}

/// A file keeps the name that a command had when the file was written.
fn current_command_name(stored: &str) -> &str {
    match stored {
        "keep-ticked" => "finish-ticking",
        name => name,
    }
}

/// Text from a web page or a word processor can look right and still not be TOML.
fn lookalike_advice(c: char) -> Option<String> {
    if matches!(c, '“' | '”' | '‘' | '’') {
        return Some("this has a curly quote; use a straight one".to_owned());
    }
    if !c.is_ascii() && (c.is_whitespace() || is_invisible(c)) {
        let code = u32::from(c);
        return Some(format!(
            "this has a special space (U+{code:04X}); use a plain one"
        ));
    }
    None
}

fn read_trials<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
    read_within(from, 1..=limits::TRIALS)
}

fn read_precision<'de, D: Deserializer<'de>>(from: D) -> Result<f64, D::Error> {
    read_within(from, limits::PRECISION..=limits::COARSEST_PRECISION)
}

fn read_threads<'de, D: Deserializer<'de>>(from: D) -> Result<usize, D::Error> {
    read_within(from, ALL_CORES..=limits::THREADS)
}

/// Checks a number as it is deserialised, so that toml gives the error its place in the file.
fn read_within<'de, D, T>(from: D, allowed: RangeInclusive<T>) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + PartialOrd + Display,
{
    let value = T::deserialize(from)?;
    if !allowed.contains(&value) {
        let message = format!("this must be from {} to {}", allowed.start(), allowed.end());
        return Err(D::Error::custom(message));
    }
    Ok(value)
}
