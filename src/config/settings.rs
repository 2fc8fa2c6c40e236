//! The user's settings file. `config/settings.toml` describes it, and a test holds the two together.

use std::collections::BTreeMap;
use std::path::Path;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use toml::Spanned;

use crate::analysis::{DEFAULT_TRIALS, OrderingFiles};
use crate::cards::is_invisible;
use crate::engine::{Goal, Stop};
use crate::error::{Error, Field, Result};
use crate::game::Game;
use crate::input;
use crate::{limits, text};

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MethodChoice {
    #[default]
    Auto,
    Exact,
    Trials,
    Precision,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Auto,
    #[serde(alias = "color")]
    Colour,
    Mono,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Glyphs {
    #[default]
    Auto,
    Unicode,
    Ascii,
}

/// A command's name and its key, with the start of an error message that names their line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeySetting {
    pub command: String,
    pub key: String,
    pub place: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Settings {
    version: u32,
    pub game: Game,
    pub method: MethodChoice,
    #[serde(deserialize_with = "trials")]
    pub trials: u64,
    #[serde(deserialize_with = "precision")]
    pub precision: f64,
    #[serde(deserialize_with = "threads")]
    pub threads: usize,
    pub theme: Theme,
    pub glyphs: Glyphs,
    pub orderings: BTreeMap<Game, OrderingFiles>,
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
            method: MethodChoice::Auto,
            trials: DEFAULT_TRIALS,
            precision: 0.01,
            threads: 0,
            theme: Theme::Auto,
            glyphs: Glyphs::Auto,
            orderings: BTreeMap::new(),
            written_keys: BTreeMap::new(),
            keys: Vec::new(),
        }
    }
}

fn within<'de, D: Deserializer<'de>, T: Deserialize<'de> + PartialOrd + std::fmt::Display>(
    from: D,
    low: T,
    high: T,
) -> Result<T, D::Error> {
    let value = T::deserialize(from)?;
    if value >= low && value <= high {
        Ok(value)
    } else {
        Err(D::Error::custom(format!(
            "this must be from {low} to {high}"
        )))
    }
}

fn trials<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
    within(from, 1, limits::TRIALS)
}

fn precision<'de, D: Deserializer<'de>>(from: D) -> Result<f64, D::Error> {
    within(from, limits::PRECISION, 50.0)
}

fn threads<'de, D: Deserializer<'de>>(from: D) -> Result<usize, D::Error> {
    within(from, 0, limits::THREADS)
}

/// Text from a web page or a word processor can look right and still not be TOML.
fn lookalike(text: &str) -> Option<String> {
    text.chars()
        .filter(|c| !c.is_ascii())
        .find_map(|c| match c {
            '“' | '”' | '‘' | '’' => {
                Some("this has a curly quote; use a straight one".to_owned())
            }
            _ if c.is_whitespace() || is_invisible(c) => Some(format!(
                "this has a special space (U+{:04X}); use a plain one",
                u32::from(c)
            )),
            _ => None,
        })
}

impl Settings {
    /// The file's settings, or the defaults when there is no file.
    pub fn load(path: &Path) -> Result<Self> {
        if !path.exists() {
            return Ok(Self::default());
        }
        Self::read(&input::read_file(path, limits::SETTINGS_BYTES)?, path)
    }

    pub(super) fn read(source: &str, path: &Path) -> Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            version: Option<Spanned<u32>>,
        }
        let field = || Field::File(path.display().to_string());
        let placed = |error: toml::de::Error| {
            let span = error.span().unwrap_or(0..0);
            let cause = source
                .get(span.clone())
                .and_then(lookalike)
                .unwrap_or_else(|| error.message().to_owned());
            Error::at(span, cause).in_text(field(), source)
        };
        if let Some(version) = toml::from_str::<Versioned>(source)
            .map_err(placed)?
            .version
            .filter(|version| *version.get_ref() != VERSION)
        {
            let message = format!(
                "this flopwise reads settings of version {VERSION}; a later version needs a newer flopwise"
            );
            return Err(Error::at(version.span(), message).in_text(field(), source));
        }
        let mut settings: Self = toml::from_str(source).map_err(placed)?;
        for file in settings
            .orderings
            .values_mut()
            .flat_map(|files| [&mut files.full_ring, &mut files.six_handed])
            .flatten()
        {
            let from_home = file
                .strip_prefix("~")
                .ok()
                .zip(etcetera::home_dir().ok())
                .map(|(rest, home)| home.join(rest));
            *file = from_home.unwrap_or_else(|| path.with_file_name("").join(&*file));
        }
        let key = |(command, key): (&String, &Spanned<String>)| {
            let place = format!(
                "{}:{}",
                field(),
                text::Excerpt::new(source, key.span()).line
            );
            KeySetting {
                command: command.clone(),
                key: key.get_ref().clone(),
                place,
            }
        };
        settings.keys = settings.written_keys.iter().map(key).collect();
        Ok(settings)
    }

    /// The method of a command that names none.
    pub(super) fn goal(&self) -> Goal {
        match self.method {
            MethodChoice::Auto => Goal::Auto(Stop::Trials(self.trials)),
            MethodChoice::Exact => Goal::Exact,
            MethodChoice::Trials => Goal::Sampled(Stop::Trials(self.trials)),
            MethodChoice::Precision => Goal::Sampled(Stop::Precision(self.precision / 100.0)),
        }
    }
}
