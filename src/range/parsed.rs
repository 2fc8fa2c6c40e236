//! A text that has been parsed once, and can then be compiled on any board.

use std::sync::Arc;

use super::compile::{Reading, compile};
use super::dialect::{Dialect, Syntax};
use super::formats::is_whole_export;
use super::parse::{Parsed, parse};
use super::resolver::References;
use super::scan::scan;
use super::sources::{Reference, Sources};
use super::tree::RangeTree;
use super::vocabulary::{NoVocabulary, Vocabulary};
use super::write::{RangeStyle, short_text};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::hands::Layout;

/// A range's tree, with the texts that its spans point into.
pub struct ParsedText {
    sources: Sources,
    pub(super) parsed: Parsed,
    dialect: Dialect,
}

impl ParsedText {
    /// Parses a player's range.
    pub fn of_range(source: Arc<str>, syntax: Syntax, references: References) -> Result<Self> {
        if is_versus(&source) {
            let message = "this is not a range; give each player's range, with no word between";
            return Err(Error::at(0..source.len(), message));
        }
        let game = references.game;
        let text = Self::new(source, Dialect::of_hands(game, syntax), references)?;

        // The parser has checked each pattern, so only the streets of stud can add up to too many.
        let width = text.tree().width();
        if width > game.hole_cards() {
            let message = format!("these streets add up to {width} cards, and a hand has seven");
            return Err(text
                .sources
                .place(Error::at(text.tree().span.clone(), message)));
        }
        Ok(text)
    }

    pub(super) fn new(source: Arc<str>, dialect: Dialect, references: References) -> Result<Self> {
        let mut sources = Sources::new(source);
        match scan(&mut sources, dialect, references).and_then(|scanned| parse(scanned, dialect)) {
            Ok(parsed) => Ok(Self {
                sources,
                parsed,
                dialect,
            }),
            Err(error) => Err(sources.place(error)),
        }
    }

    /// The text that the user wrote.
    pub fn source(&self) -> &Arc<str> {
        self.sources.own()
    }

    pub(super) fn tree(&self) -> &RangeTree {
        &self.parsed.tree
    }

    /// Whether it has class words, filters or OpenPPL, whose hands differ from spot to spot.
    pub fn depends_on_spot(&self) -> bool {
        self.tree().class_terms() > 0 || self.has_openppl()
    }

    pub fn has_openppl(&self) -> bool {
        !self.tree().expressions().is_empty()
    }

    /// How a player's hands in this range are laid out.
    pub fn hand_layout(&self, game: Game) -> Layout {
        Layout::hand(game, self.tree().width())
    }

    pub fn compile(&self, layout: Layout, words: &dyn Vocabulary) -> Result<Reading> {
        compile(&self.sources, &self.parsed, layout, self.dialect, words)
            .map_err(|error| self.sources.place(error))
    }
}

/// The hands of a text that has only patterns and shorthand.
pub(super) fn read_plain_range(source: &str, references: References) -> Result<Reading> {
    let text = ParsedText::of_range(source.into(), Syntax::Auto, references)?;
    text.compile(text.hand_layout(references.game), &NoVocabulary)
}

/// The same range, with the text of each file and of the range of this name in their places.
/// With no name, that goes for every named range.
pub fn with_references_written_out(
    source: &str,
    name: Option<&str>,
    references: References,
) -> Result<String> {
    let game = references.game;
    let mut sources = Sources::new(source.into());
    scan(
        &mut sources,
        Dialect::of_hands(game, Syntax::Auto),
        references,
    )?;

    let is_written_out = |reference: &Reference| match (reference, name) {
        (Reference::Name(_), Some(name)) => reference.is_same_as(&Reference::Name(name.into())),
        (Reference::Name(own), None) => !super::is_macro_name(own),
        (other, _) => matches!(other, Reference::File(_)),
    };
    let mut written = String::new();
    let mut copied_to = 0;
    for (span, included) in sources.own_references() {
        if is_written_out(&included.reference) {
            let text = if is_whole_export(&included.text) {
                short_text(
                    &read_plain_range(&included.text, references)?.hands,
                    RangeStyle::usual(game),
                )?
            } else {
                with_references_written_out(included.text.trim(), name, references)?
            };
            written += &format!("{}({text})", &source[copied_to..span.start]);
            copied_to = span.end;
        }
    }
    Ok(written + &source[copied_to..])
}

/// The `vs` of `AK vs QQ` on a command line, which would be a pattern and so one more player.
fn is_versus(source: &str) -> bool {
    ["v", "vs", "vs.", "versus"]
        .iter()
        .any(|word| source.trim().eq_ignore_ascii_case(word))
}
