//! A range on its own, for programs that want its hands rather than a report.

use super::calculator::Calculator;
use super::prepared::PreparedRequest;
use super::request::{Command, Request};
use crate::cards::Card;
use crate::engine::Cancel;
use crate::error::Result;
use crate::game::Game;
use crate::hands::HandSet;
use crate::range::{RangeStyle, short_text};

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
    /// Reads a range, with no board and no dead cards. As in a request, `@FILE` reads the file.
    pub fn range(&self, text: &str, game: Game) -> Result<Range> {
        let request = Request {
            game: Some(game),
            ..Request::new(Command::List, [text])
        };
        let prepared = PreparedRequest::new(self, &request, &Cancel::new())?;
        let reading = prepared.readings().ranges[0].clone()?;
        Ok(Range {
            game,
            hands: reading.hands,
            notices: reading.notices,
        })
    }
}
