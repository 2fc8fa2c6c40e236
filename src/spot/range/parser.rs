//! From text to a range.

use std::fmt;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::{Deferred, Range, RangeOrigin, SharedRange};
use crate::cards::{CardSet, is_blank, read_plain_cards};
use crate::engine::Cancel;
use crate::error::{Error, Field, Result};
use crate::game::{Game, Street};
use crate::hands::{Hand, HandSet, Layout};
use crate::ppl::RuleFile;
use crate::range::{NoResolver, ParsedText, Reading, References, Resolver, Syntax, whole_file};
use crate::spot::orderings::Orderings;
use crate::spot::run::Run;
use crate::spot::vocabulary::Surroundings;

/// Parses ranges with other options than those of [`Range::parse`]. See [`Resolver`] for an example.
#[derive(Clone)]
#[must_use]
pub struct RangeParser<'a> {
    pub(crate) game: Game,
    pub(crate) syntax: Syntax,
    pub(crate) resolver: &'a dyn Resolver,
    pub(crate) rules: Arc<RuleFile>,
    pub(crate) orderings: Orderings,
    pub(crate) cancel: Cancel,
}

impl<'a> RangeParser<'a> {
    /// A parser that knows no names and reads no files.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            syntax: Syntax::default(),
            resolver: &NoResolver,
            rules: RuleFile::empty(),
            orderings: Orderings::default(),
            cancel: Cancel::new(),
        }
    }

    /// How terms such as `AKs` are read.
    pub fn syntax(self, syntax: Syntax) -> Self {
        Self { syntax, ..self }
    }

    /// Where `$name` and `@FILE` get their text. It is asked only while a text is parsed.
    pub fn resolver(self, resolver: &'a dyn Resolver) -> Self {
        Self { resolver, ..self }
    }

    /// Parses range text.
    pub fn parse(&self, text: &str) -> Result<Range> {
        self.parse_field(text, &Field::Range(0))
    }

    /// The same, with errors placed in this field.
    pub(crate) fn parse_field(&self, text: &str, field: &Field) -> Result<Range> {
        let text: Arc<str> = text.into();
        if let Some(hand) = self.plain_hand(&text) {
            return Ok(Range::fixed(self.game, Some(text), hand));
        }
        let file = whole_file(&text).map(str::to_owned);
        let (source, field) = match &file {
            Some(path) => (
                self.resolver.file(Path::new(path))?,
                Field::File(path.clone()),
            ),
            None => (Arc::clone(&text), field.clone()),
        };
        if is_blank(&source) {
            return Err(
                Error::input("the range is empty; write `random` for any hand").in_field(field),
            );
        }

        let placed = |error: Error| error.in_text(field.clone(), &source);
        let parsed = ParsedText::of_range(Arc::clone(&source), self.syntax, self.references())
            .map_err(placed)?;
        let mut deferred = self.defer(parsed);
        deferred.file = file;
        if deferred.parsed.depends_on_spot() {
            let shared = SharedRange {
                game: self.game,
                text: Some(text),
                reading: OnceLock::new(),
                deferred: Some(deferred),
            };
            return Ok(Range(RangeOrigin::Shared(Arc::new(shared))));
        }

        let context = Run::default().cancel(&self.cancel).context(self.game)?;
        let surroundings = Surroundings::bare(Street::Preflop, CardSet::EMPTY);
        let reading = deferred.compile(surroundings, &context, |_| {
            deferred.parsed.hand_layout(self.game)
        });
        Ok(Range::fixed(
            self.game,
            Some(text),
            reading.map_err(placed)?,
        ))
    }

    /// A hand such as `AsKd`, which is most of what a batch has, and needs none of the grammar.
    fn plain_hand(&self, text: &str) -> Option<Reading> {
        let cards = read_plain_cards(text).filter(|_| !self.game.is_stud())?;
        let is_a_hand =
            cards.len() == self.game.hole_cards() && (cards - self.game.deck().cards()).is_empty();
        is_a_hand.then(|| Reading {
            description: cards.spelled(),
            ..Reading::of(HandSet::single(
                Layout::unordered(cards.len()),
                Hand::unordered(cards),
            ))
        })
    }

    pub(crate) fn references(&self) -> References<'_> {
        References {
            game: self.game,
            resolver: self.resolver,
            rules: &self.rules,
        }
    }

    pub(in crate::spot) fn defer(&self, parsed: ParsedText) -> Deferred {
        Deferred::new(parsed, Arc::clone(&self.rules), self.orderings.clone())
    }
}

impl fmt::Debug for RangeParser<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RangeParser")
            .field("game", &self.game)
            .field("syntax", &self.syntax)
            .finish_non_exhaustive()
    }
}
