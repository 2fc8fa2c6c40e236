//! A range on its own, for programs that want its hands rather than a report.

use std::path::Path;

use super::calculator::Calculator;
use super::named::NamedRange;
use super::prepared::PreparedRequest;
use super::request::{Command, Request};
use super::spot::SpotVocabulary;
use crate::analysis::prepared::needs_its_street;
use crate::cards::Card;
use crate::engine::Cancel;
use crate::error::Result;
use crate::game::Game;
use crate::hands::HandSet;
use crate::range::{RangeStyle, short_text, whole_file, with_references_written_out};
use crate::{CardSet, Error, Field, input, limits};

/// The weighted hands that a range's text stands for.
///
/// ```
/// use flopwise::{Calculator, Game};
/// let range = Calculator::new().range("KK:0.25, AA", Game::Holdem)?;
/// assert_eq!((range.count(), range.weight()), (12, 7.5));
/// assert_eq!(range.to_text()?, "AA,KK:0.25");
/// # Ok::<(), flopwise::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Range {
    game: Game,
    hands: HandSet,
    notices: Vec<String>,
}

impl Range {
    /// The number of hands.
    pub fn count(&self) -> u64 {
        self.hands.count()
    }

    /// The sum of their weights, where a whole hand is 1.
    pub fn weight(&self) -> f64 {
        self.hands.weight()
    }

    /// Visits each hand and its weight. In stud games the cards are in the order of the deal.
    pub fn for_each(&self, mut visit: impl FnMut(&[Card], f64)) {
        self.hands
            .for_each(|hand, weight| visit(&hand.in_order(), weight));
    }

    /// What the user should know about how the text was read.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// Short text that reads back as the same hands and weights.
    pub fn to_text(&self) -> Result<String> {
        short_text(&self.hands, RangeStyle::usual(self.game))
    }
}

impl Calculator {
    /// The text to save under a name, which must not change with the working folder or lead back to
    /// that name. So the files that it names, and the name's own present range, are written out in it.
    ///
    /// A named range belongs to no game, so it only has to be readable in one. If it is readable in
    /// none, the error is that of the usual game.
    pub(crate) fn text_to_save(&self, name: &str, text: &str, usual: Game) -> Result<String> {
        let name = NamedRange::checked_name(name)?;
        let text = match whole_file(text) {
            Some(path) => input::read_file(Path::new(path), limits::TEXT_BYTES)?,
            None => text.to_owned(),
        };
        self.text_to_save_in(&name, &text, usual).or_else(|error| {
            let mut others = Game::all().filter(|&game| game != usual);
            others
                .find_map(|game| self.text_to_save_in(&name, &text, game).ok())
                .ok_or(error)
        })
    }

    fn text_to_save_in(&self, name: &str, text: &str, game: Game) -> Result<String> {
        // As on all flops, a class word needs no board yet.
        let request = |text: &str| Request {
            game: Some(game),
            ..Request::new(Command::Flops, [text])
        };
        let as_given = request(text);
        let prepared = PreparedRequest::new(self, &as_given, &Cancel::new())?;
        prepared.readings().ranges[0].clone()?;
        if !text.contains(['@', '$']) {
            return Ok(text.to_owned());
        }

        let words = SpotVocabulary::new(
            &prepared.context,
            &prepared.spot_options,
            None,
            CardSet::EMPTY,
        );
        let written = with_references_written_out(text, game, name, &words)?;
        // Another saved range may lead back to this one.
        let mut after_saving = Self::with(self.defaults.clone());
        after_saving.name_range(name, &written)?;
        PreparedRequest::new(&after_saving, &request(&written), &Cancel::new())?
            .readings()
            .ranges[0]
            .clone()?;
        Ok(written)
    }

    /// Reads a range, with no board and no dead cards. As in a request, `@FILE` reads the file.
    pub fn range(&self, text: &str, game: Game) -> Result<Range> {
        let request = Request {
            game: Some(game),
            ..Request::new(Command::List, [text])
        };
        let prepared = PreparedRequest::new(self, &request, &Cancel::new())?;
        let reading = prepared.readings().ranges[0].clone()?;
        if let Some(range) = &reading.dealt {
            return Err(Error::input(needs_its_street(range)).in_field(Field::Range(0)));
        }
        Ok(Range {
            game,
            hands: reading.hands,
            notices: reading.notices,
        })
    }
}
