//! How the type of a request's field decides the way that it is typed and shown.
//!
//! A [`TextValue`] is one value, such as the `u64` that is typed as `2M`. An [`OptionField`] holds
//! such values: a `T` always holds one, an `Option<T>` at most one, and a `Vec<T>` any number.

use std::path::PathBuf;

use strum::VariantArray;

use crate::betting::Limit;
use crate::error::{Error, Result};
use crate::game::{Game, Street};
use crate::history::Site;
use crate::input;
use crate::questions::graph::Versus;
use crate::questions::review::{GroupBy, HandOrder};
use crate::questions::rollout::Opponents;
use crate::range::{Syntax, TableSize};

/// What a front end needs to know about the type of a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ValueKind {
    /// On or off. As text it is `true` or `false`.
    Switch,
    Text,
    Path,
    Number,
    /// One of these words, in any letter case.
    Choice(Vec<&'static str>),
}

/// One value that can be typed and shown.
pub trait TextValue: Sized {
    fn kind() -> ValueKind;
    fn from_text(text: &str) -> Result<Self>;
    fn to_text(&self) -> String;
}

impl TextValue for bool {
    fn kind() -> ValueKind {
        ValueKind::Switch
    }

    fn from_text(text: &str) -> Result<Self> {
        text.parse()
            .map_err(|_| Error::input("expected true or false"))
    }

    fn to_text(&self) -> String {
        self.to_string()
    }
}

impl TextValue for String {
    fn kind() -> ValueKind {
        ValueKind::Text
    }

    fn from_text(text: &str) -> Result<Self> {
        Ok(text.to_owned())
    }

    fn to_text(&self) -> String {
        self.clone()
    }
}

impl TextValue for PathBuf {
    fn kind() -> ValueKind {
        ValueKind::Path
    }

    fn from_text(text: &str) -> Result<Self> {
        Ok(text.into())
    }

    fn to_text(&self) -> String {
        self.display().to_string()
    }
}

impl TextValue for Game {
    /// Not a choice, because a game has many spellings, such as `plo` and `Hold'em`.
    fn kind() -> ValueKind {
        ValueKind::Text
    }

    fn from_text(text: &str) -> Result<Self> {
        text.parse()
    }

    fn to_text(&self) -> String {
        self.name().to_owned()
    }
}

impl TextValue for u64 {
    fn kind() -> ValueKind {
        ValueKind::Number
    }

    fn from_text(text: &str) -> Result<Self> {
        input::read_whole(text)
    }

    fn to_text(&self) -> String {
        self.to_string()
    }
}

impl TextValue for usize {
    fn kind() -> ValueKind {
        ValueKind::Number
    }

    fn from_text(text: &str) -> Result<Self> {
        // A number that does not fit is also past its option's limit, which is checked later.
        Ok(input::read_whole(text)?.try_into().unwrap_or(Self::MAX))
    }

    fn to_text(&self) -> String {
        self.to_string()
    }
}

impl TextValue for f64 {
    fn kind() -> ValueKind {
        ValueKind::Number
    }

    fn from_text(text: &str) -> Result<Self> {
        let number = input::read_number(text)?;
        // `-0` loses its sign, so that no report shows one.
        Ok(if number == 0.0 { 0.0 } else { number })
    }

    /// Such as `100`, `0.05` or `1e-7`.
    fn to_text(&self) -> String {
        serde_json::Value::from(*self)
            .to_string()
            .trim_end_matches(".0")
            .to_owned()
    }
}

impl<T: WordChoice> TextValue for T {
    fn kind() -> ValueKind {
        ValueKind::Choice(words::<T>())
    }

    fn from_text(text: &str) -> Result<Self> {
        T::CHOICES
            .iter()
            .copied()
            .find(|choice| choice.word().eq_ignore_ascii_case(text))
            .ok_or_else(|| Error::input(format!("expected one of {}", words::<T>().join(", "))))
    }

    fn to_text(&self) -> String {
        self.word().to_owned()
    }
}

fn words<T: WordChoice>() -> Vec<&'static str> {
    T::CHOICES.iter().map(|choice| choice.word()).collect()
}

/// A field of a request, seen as text.
pub trait OptionField {
    /// The kind of each value in the field.
    fn kind(&self) -> ValueKind;

    fn is_list(&self) -> bool {
        false
    }

    /// Reads one value, which goes at the end of a list and replaces what any other field holds.
    fn add(&mut self, text: &str) -> Result<()>;

    fn is_set(&self) -> bool;

    /// Puts the field back to its default.
    fn reset(&mut self);

    /// The text of each value, or nothing if the field is at its default.
    fn texts(&self) -> Vec<String>;
}

impl<T: TextValue + Default + PartialEq> OptionField for T {
    fn kind(&self) -> ValueKind {
        <T as TextValue>::kind()
    }

    fn add(&mut self, text: &str) -> Result<()> {
        *self = T::from_text(text)?;
        Ok(())
    }

    fn is_set(&self) -> bool {
        !is_default(self)
    }

    fn reset(&mut self) {
        *self = T::default();
    }

    fn texts(&self) -> Vec<String> {
        if is_default(self) {
            return Vec::new();
        }
        vec![self.to_text()]
    }
}

impl<T: TextValue> OptionField for Option<T> {
    fn kind(&self) -> ValueKind {
        <T as TextValue>::kind()
    }

    fn add(&mut self, text: &str) -> Result<()> {
        *self = Some(T::from_text(text)?);
        Ok(())
    }

    fn is_set(&self) -> bool {
        self.is_some()
    }

    fn reset(&mut self) {
        *self = None;
    }

    fn texts(&self) -> Vec<String> {
        self.iter().map(T::to_text).collect()
    }
}

impl<T: TextValue> OptionField for Vec<T> {
    fn kind(&self) -> ValueKind {
        <T as TextValue>::kind()
    }

    fn is_list(&self) -> bool {
        true
    }

    fn add(&mut self, text: &str) -> Result<()> {
        self.push(T::from_text(text)?);
        Ok(())
    }

    fn is_set(&self) -> bool {
        !self.is_empty()
    }

    fn reset(&mut self) {
        self.clear();
    }

    fn texts(&self) -> Vec<String> {
        self.iter().map(T::to_text).collect()
    }
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A value that is chosen by a word.
pub trait WordChoice: Copy + 'static {
    /// Every value, in the order of `--help`.
    const CHOICES: &[Self];

    /// The word for this value.
    fn word(self) -> &'static str;
}

impl WordChoice for Versus {
    const CHOICES: &[Self] = Self::VARIANTS;

    fn word(self) -> &'static str {
        match self {
            Self::Hand => "hand",
            Self::Range => "range",
        }
    }
}

impl WordChoice for Opponents {
    const CHOICES: &[Self] = Self::VARIANTS;

    fn word(self) -> &'static str {
        self.name()
    }
}

impl WordChoice for HandOrder {
    const CHOICES: &[Self] = Self::VARIANTS;

    fn word(self) -> &'static str {
        match self {
            Self::Played => "played",
            Self::Pot => "pot",
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Unlucky => "unlucky",
            Self::Newest => "newest",
        }
    }
}

impl WordChoice for GroupBy {
    const CHOICES: &[Self] = Self::VARIANTS;

    fn word(self) -> &'static str {
        self.into()
    }
}

impl WordChoice for Site {
    const CHOICES: &[Self] = Self::VARIANTS;

    fn word(self) -> &'static str {
        self.into()
    }
}

impl WordChoice for Limit {
    const CHOICES: &[Self] = Self::VARIANTS;

    fn word(self) -> &'static str {
        self.name()
    }
}

impl WordChoice for Street {
    const CHOICES: &[Self] = &Self::WITH_BOARD;

    fn word(self) -> &'static str {
        self.name()
    }
}

impl WordChoice for Syntax {
    const CHOICES: &[Self] = Self::VARIANTS;

    fn word(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Ppt => "ppt",
        }
    }
}

impl WordChoice for TableSize {
    const CHOICES: &[Self] = Self::VARIANTS;

    fn word(self) -> &'static str {
        match self {
            Self::FullRing => "10",
            Self::SixHanded => "6",
        }
    }
}
