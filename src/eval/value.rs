//! What one player's cards are worth in a game, as a value that can be compared.

use std::cmp::Ordering;
use std::fmt;

use super::low::LowValue;
use super::many::EvaluateAll;
use super::name::{BestHand, best_high, best_low};
use super::single::{HAND_SIZE, HighValue, value_in};
use super::strength::Category;
use crate::cards::{Card, CardSet};
use crate::error::{Error, Result};
use crate::game::{Game, Making, Ranking};
use crate::lanes::Backend;

/// A player's best hand. Of two in the same game the greater wins, and equal ones split the pot.
/// That goes by the high hand, or in razz by the low. A split game's other half goes by [`low`](Self::low).
///
/// ```
/// use flopwise::{Category, Game};
/// let board = "Ks9s7d2c2s".parse()?;
/// let flush = Game::Holdem.evaluate("As3s".parse()?, board)?;
/// let full_house = Game::Holdem.evaluate("9d9c".parse()?, board)?;
/// assert!(full_house > flush);
/// assert_eq!(flush.category(), Some(Category::Flush));
/// assert_eq!(full_house.to_string(), "nines full of deuces");
/// # Ok::<(), flopwise::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct HandValue {
    /// Greater for the better hand.
    strength: u32,
    game: Game,
    hole: CardSet,
    board: CardSet,
}

impl Game {
    /// The best hand that these hole cards make on this board, from the flop on. In stud games the
    /// hole cards are all of the player's five to seven cards, and the board is empty.
    #[inline]
    pub fn evaluate(self, hole: CardSet, board: CardSet) -> Result<HandValue> {
        self.check_holding(hole, board, HAND_SIZE)?;
        Ok(HandValue::of(self, hole, board))
    }

    /// The strength of each of many showdown hands, which is several times as quick as one by one.
    /// Each is a pair of hole cards and board, as [`evaluate`](Self::evaluate) takes them.
    ///
    /// ```
    /// use flopwise::Game;
    /// let board = "Ks9s7d2c2s".parse()?;
    /// let hands = [("As3s".parse()?, board), ("9d9c".parse()?, board)];
    /// let strengths = Game::Holdem.evaluate_all(&hands)?;
    /// assert!(strengths[1] > strengths[0]);
    /// assert_eq!(strengths[0], Game::Holdem.evaluate(hands[0].0, board)?.strength());
    /// # Ok::<(), flopwise::Error>(())
    /// ```
    pub fn evaluate_all(self, hands: &[(CardSet, CardSet)]) -> Result<Vec<HandStrength>> {
        Backend::chosen()?.run(EvaluateAll { game: self, hands })
    }

    /// Fails unless a player can have these cards on some street after the flop, or in stud with at
    /// least `min_stud_cards` cards.
    #[inline]
    pub(crate) fn check_holding(
        self,
        hole: CardSet,
        board: CardSet,
        min_stud_cards: usize,
    ) -> Result<()> {
        let (hole_cards, board_cards) = (hole.len(), board.len());
        let has_right_sizes = if self.is_stud() {
            board_cards <= 1
                && (min_stud_cards..=self.hole_cards()).contains(&(hole_cards + board_cards))
        } else {
            hole_cards == self.hole_cards() && (3..=self.board_cards()).contains(&board_cards)
        };
        if has_right_sizes
            && !hole.overlaps(board)
            && ((hole | board) - self.deck().cards()).is_empty()
        {
            return Ok(());
        }
        Err(self.no_holding(hole, board, min_stud_cards))
    }

    #[cold]
    fn no_holding(self, hole: CardSet, board: CardSet, min_stud_cards: usize) -> Error {
        let title = self.title();
        let missing = (hole | board)
            .iter()
            .find_map(|card| self.deck().check_rank(card.rank()).err());
        missing.unwrap_or_else(|| {
            Error::input(if hole.overlaps(board) {
                format!("{} is in the hand and on the board", hole & board)
            } else if self.is_stud() {
                format!("{title} needs a hand of {min_stud_cards} to 7 cards and no board, and this is {hole:?} on {board:?}")
            } else {
                format!("{title} needs {} hole cards and a board of 3 to 5, and this is {hole:?} on {board:?}", self.hole_cards())
            })
        })
    }
}

impl HandValue {
    #[inline]
    pub(crate) fn of(game: Game, hole: CardSet, board: CardSet) -> Self {
        let strength = match game.ranking() {
            Ranking::High(_) => value_in(game.rules(), hole, board).packed(),
            Ranking::AceToFive => LowValue::of(hole | board).packed(),
        };
        Self {
            strength,
            game,
            hole,
            board,
        }
    }

    /// All of it that decides who wins, in four bytes.
    pub fn strength(self) -> HandStrength {
        HandStrength(self.strength)
    }

    /// The kind of its high hand. Razz has none.
    pub fn category(self) -> Option<Category> {
        match self.game.ranking() {
            Ranking::High(order) => Some(HighValue::from_packed(self.strength, order).category()),
            Ranking::AceToFive => None,
        }
    }

    /// Its five cards, in the order in which a dealer would lay them out.
    pub fn cards(self) -> Vec<Card> {
        self.best().cards
    }

    /// In a split game, its low if that qualifies. The greater of two takes the low half.
    pub fn low(self) -> Option<LowValue> {
        let low = match self.game.making() {
            _ if !self.game.is_split() => return None,
            Making::TwoFromHole => LowValue::in_omaha(self.hole, self.board),
            Making::AnyFive | Making::ThreeFromHole => LowValue::qualified(self.hole | self.board),
        };
        low.exists().then_some(low)
    }

    fn best(self) -> BestHand {
        self.best_high()
            .or_else(|| self.best_low())
            .unwrap_or_default()
    }

    pub(crate) fn best_high(self) -> Option<BestHand> {
        self.category()
            .and_then(|_| best_high(self.game.rules(), self.hole, self.board))
    }

    pub(crate) fn best_low(self) -> Option<BestHand> {
        let must_qualify = self.game.is_split();
        let plays_low = must_qualify || self.game.ranking() == Ranking::AceToFive;
        plays_low.then(|| best_low(self.game.making(), self.hole, self.board, must_qualify))?
    }
}

/// How good a hand is, without its cards. It compares as the [`HandValue`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HandStrength(pub(super) u32);

impl PartialEq for HandValue {
    fn eq(&self, other: &Self) -> bool {
        self.strength == other.strength
    }
}

impl Eq for HandValue {}

impl PartialOrd for HandValue {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for HandValue {
    fn cmp(&self, other: &Self) -> Ordering {
        self.strength.cmp(&other.strength)
    }
}

/// Its name, such as `two pair, aces and tens`.
impl fmt::Display for HandValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.best().name)
    }
}

impl fmt::Debug for HandValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} {:?}", self.cards())
    }
}
