//! `hand$AKSuited` and `board$22`: tests that some cards contain others.
//!
//! Each card is written as a rank, with or without a suit, and needs a card of its own to match.
//! `Suited` says that the cards written before it share a suit. So `hand$AKSuited` needs an ace and
//! a king of one suit, while `hand$AKs` needs any ace and the king of spades.

use crate::cards::{Card, CardSet, Rank, Suit};
use crate::error::{Error, Result};
use crate::game::Dealing;
use crate::holding::RankSet;

const SUITED: &str = "suited";
/// No game has a longer hand or board.
const MAX_CARDS: usize = Dealing::FULL_STUD_HAND;
/// `hand$ASuited` needs a second card of the ace's suit.
const MIN_SUITED_CARDS: usize = 2;

/// One bit for each suit, by its index.
type SuitMask = u8;
const EVERY_SUIT: SuitMask = (1 << Suit::COUNT) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TestedCards {
    Hand,
    Board,
}

impl TestedCards {
    /// From the word before the `$`.
    pub fn called(word: &str) -> Option<Self> {
        [Self::Hand, Self::Board]
            .into_iter()
            .find(|tested| word.eq_ignore_ascii_case(tested.name()))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Hand => "hand",
            Self::Board => "board",
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct WrittenCard {
    rank: Rank,
    suit: Option<Suit>,
}

impl WrittenCard {
    fn exact(self) -> Option<Card> {
        Some(Card::new(self.rank, self.suit?))
    }

    fn can_share_suit_with(self, other: Self) -> bool {
        let suits_differ = self.suit.is_some() && other.suit.is_some() && self.suit != other.suit;
        self.rank != other.rank && !suits_differ
    }
}

/// A rank that is written more than once.
#[derive(Clone, Copy, Debug)]
struct RepeatedRank {
    rank: Rank,
    times: usize,
}

impl RepeatedRank {
    fn is_in(self, cards: CardSet) -> bool {
        (cards & CardSet::of_rank(self.rank)).len() >= self.times
    }
}

#[derive(Clone, Debug)]
pub struct CardTest {
    pub tested: TestedCards,
    /// The whole test, with its cards as the user wrote them.
    pub text: String,
    /// The ranks that are written. Most cards fail on these alone.
    pub ranks: RankSet,
    written: Vec<WrittenCard>,
    /// How many of the written cards come before the last `Suited`.
    suited_count: usize,
    repeated: Vec<RepeatedRank>,
    /// The cards that are written with their suits.
    exact: CardSet,
}

/// Whether a word of the old spelling `hand = A K suited` belongs to the test.
pub fn is_cards(word: &str) -> bool {
    let mut follows_rank = false;
    for letter in word.to_ascii_lowercase().replace(SUITED, "").chars() {
        let is_rank = Rank::from_letter(letter).is_some();
        let is_suit = follows_rank && Suit::from_letter(letter).is_some();
        if !is_rank && !is_suit {
            return false;
        }
        follows_rank = is_rank;
    }
    true
}

impl PartialEq for CardTest {
    fn eq(&self, other: &Self) -> bool {
        self.text.eq_ignore_ascii_case(&other.text)
    }
}

impl CardTest {
    /// Reads what follows `hand$` or `board$`.
    pub fn read(tested: TestedCards, cards: &str) -> Result<Self> {
        let mut test = Self {
            tested,
            text: format!("{}${cards}", tested.name()),
            ranks: RankSet::EMPTY,
            written: Vec::new(),
            suited_count: 0,
            repeated: Vec::new(),
            exact: CardSet::EMPTY,
        };
        test.read_letters(&cards.to_ascii_lowercase())?;
        if test.written.is_empty() {
            let name = tested.name();
            return Err(Error::input(format!(
                "{name}$ needs cards after it, as in {name}$AK"
            )));
        }

        test.ranks = test.written.iter().map(|card| card.rank).collect();
        test.repeated = repeated_ranks(&test.written, test.ranks);
        test.exact = exact_cards(&test.written)?;
        Ok(test)
    }

    fn read_letters(&mut self, lower: &str) -> Result<()> {
        let mut rest = lower;
        while let Some(letter) = rest.chars().next() {
            if let Some(after) = rest.strip_prefix(SUITED) {
                self.suited_count = self.written.len();
                rest = after;
                continue;
            }

            if let Some(rank) = Rank::from_letter(letter) {
                if self.written.len() == MAX_CARDS {
                    return Err(Error::input("no hand or board has this many cards"));
                }
                self.written.push(WrittenCard { rank, suit: None });
            } else if let Some(suit) = Suit::from_letter(letter)
                && let Some(last) = self.written.last_mut()
                && last.suit.is_none()
            {
                last.suit = Some(suit);
            } else {
                return Err(self.unreadable(letter, rest));
            }
            rest = &rest[letter.len_utf8()..];
        }
        Ok(())
    }

    /// The error for the `rest` of the cards, which starts with a `letter` that does not fit.
    fn unreadable(&self, letter: char, rest: &str) -> Error {
        if rest.starts_with("10") {
            Error::input("OpenPPL writes the ten as T")
        } else if rest == "o" {
            let plain = &self.text[..self.text.len() - rest.len()];
            Error::input(format!(
                "OpenPPL has no `o` for offsuit; write {plain} AND NOT {plain}Suited"
            ))
        } else {
            Error::input(format!("`{letter}` is not a rank or a suit after a rank"))
        }
    }

    #[inline]
    pub fn holds(&self, cards: CardSet) -> bool {
        RankSet::of(cards).contains_all(self.ranks) && self.holds_given_ranks(cards)
    }

    fn holds_given_ranks(&self, cards: CardSet) -> bool {
        let is_suited_in = |suit| self.has_suited_cards(cards, suit);

        (self.exact - cards).is_empty()
            && self.repeated.iter().all(|repeated| repeated.is_in(cards))
            && (self.suited_count == 0 || Suit::ALL.into_iter().any(is_suited_in))
    }

    /// The cards that `Suited` binds.
    fn suited(&self) -> &[WrittenCard] {
        &self.written[..self.suited_count]
    }

    fn has_suited_cards(&self, cards: CardSet, suit: Suit) -> bool {
        let mut unused = cards & CardSet::of_suit(suit);
        if unused.len() < MIN_SUITED_CARDS {
            return false;
        }

        for written in self.suited() {
            let card = Card::new(written.rank, suit);
            let fits = match written.suit {
                Some(written_suit) => written_suit == suit,
                // A card that is written with its suit cannot also stand for another written card.
                None => !self.exact.contains(card),
            };
            if !fits || !unused.contains(card) {
                return false;
            }
            unused = unused - CardSet::of(card);
        }
        true
    }

    /// How many cards of a suit the test counts up to, besides those that are written.
    pub fn counts_suits_to(&self) -> usize {
        if (1..MIN_SUITED_CARDS).contains(&self.suited_count) {
            MIN_SUITED_CARDS
        } else {
            0
        }
    }

    /// For a hand that has just these `cards` of the `dealt` ranks, the suits that `Suited` could
    /// still stand for. It is `None` if the test has failed, or has none of those ranks.
    ///
    /// With the lengths of [`Self::counts_suits_to`], this is all that the test needs of those cards.
    #[inline]
    pub fn progress(&self, cards: CardSet, dealt: RankSet) -> Option<SuitMask> {
        let due = self.ranks & dealt;
        if due.is_empty() || !RankSet::of(cards).contains_all(due) {
            return None;
        }
        if due == self.ranks && self.counts_suits_to() == 0 {
            return self.holds_given_ranks(cards).then_some(EVERY_SUIT);
        }
        self.progress_given_ranks(cards, due)
    }

    fn progress_given_ranks(&self, cards: CardSet, due: RankSet) -> Option<SuitMask> {
        let is_short =
            |repeated: &RepeatedRank| due.contains(repeated.rank) && !repeated.is_in(cards);
        let lacks_exact_card = (self.exact - cards).overlaps(due.cards());
        if lacks_exact_card || self.repeated.iter().any(is_short) {
            return None;
        }

        let suited_ranks: RankSet = self.suited().iter().map(|card| card.rank).collect();
        let mut suits = 0;
        for (index, held) in RankSet::by_suit(cards).into_iter().enumerate() {
            suits |= SuitMask::from(held.contains_all(suited_ranks & due)) << index;
        }
        (suits != 0).then_some(suits)
    }

    /// What the writer should know, where hands have `hole_cards` cards.
    pub fn warning(&self, hole_cards: usize) -> Option<String> {
        if self.can_match(hole_cards) {
            self.spade_warning()
        } else {
            Some(format!("{} can never match", self.text))
        }
    }

    fn can_match(&self, hole_cards: usize) -> bool {
        let most_cards = match self.tested {
            TestedCards::Hand => hole_cards,
            TestedCards::Board => Dealing::FULL_BOARD,
        };
        let suited = self.suited();
        let can_be_suited = suited.iter().enumerate().all(|(index, card)| {
            suited[..index]
                .iter()
                .all(|&earlier| card.can_share_suit_with(earlier))
        });

        self.written.len() <= most_cards
            && self.repeated.iter().all(|rank| rank.times <= Suit::COUNT)
            && can_be_suited
    }

    /// Whoever writes `hand$AKs` most likely means ace-king suited.
    fn spade_warning(&self) -> Option<String> {
        let [.., before, last] = self.written[..] else {
            return None;
        };
        if self.suited_count > 0 || before.suit.is_some() || last.suit != Some(Suit::Spades) {
            return None;
        }

        // `hand$AKs` comes apart as `hand`, `A`, `K` and `s`. Each letter is one byte.
        let text = &self.text;
        let (lead, cards) = text.split_once('$')?;
        let ranks = &cards[..cards.len() - 1];
        let (others, letter) = ranks.split_at(ranks.len() - 1);
        let rank = last.rank.name();
        Some(format!(
            "{text} means the {rank} of spades, not suited; \
             write {lead}${others}{letter}Suited, or {lead}${letter}s{others} to keep this"
        ))
    }
}

fn repeated_ranks(written: &[WrittenCard], ranks: RankSet) -> Vec<RepeatedRank> {
    let counted = |rank| RepeatedRank {
        rank,
        times: written.iter().filter(|card| card.rank == rank).count(),
    };
    ranks
        .iter()
        .map(counted)
        .filter(|repeated| repeated.times > 1)
        .collect()
}

fn exact_cards(written: &[WrittenCard]) -> Result<CardSet> {
    let mut exact = CardSet::EMPTY;
    for card in written.iter().filter_map(|card| card.exact()) {
        if exact.contains(card) {
            return Err(Error::input(format!("{card} is written twice")));
        }
        exact = exact.with(card);
    }
    Ok(exact)
}
