//! One card of a pattern as it is written: a rank, a suit, or a rank and then a suit.

use super::pieces::PatternCard;
use crate::cards::{CardSet, Rank, Suit};
use crate::error::{Error, Result};
use crate::game::Dealing;
use crate::hands::CardSlot;
use crate::range::source_char::{SourceChar, is_rank_variable, is_suit_variable};

/// One more card than any hand has, which is enough to tell that a row is too long.
const MAX_ROW_CARDS: usize = Dealing::FULL_STUD_HAND + 1;

/// What is written for a card's rank, or for its suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling<T> {
    /// `*`, or nothing.
    Any,
    Literal(T),
    Variable(u8),
}

impl<T> Spelling<T> {
    pub fn literal(self) -> Option<T> {
        match self {
            Self::Literal(value) => Some(value),
            Self::Any | Self::Variable(_) => None,
        }
    }

    fn variable(self) -> Option<u8> {
        match self {
            Self::Variable(letter) => Some(letter),
            Self::Any | Self::Literal(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct SpelledCard {
    pub rank: Spelling<Rank>,
    pub suit: Spelling<Suit>,
}

impl SpelledCard {
    /// The card that starts the characters, and the characters after it. There must be at least one character.
    pub fn read(chars: &[SourceChar]) -> Result<(Self, &[SourceChar])> {
        let mut rest = chars;

        let rank = read_rank(rest[0].byte);
        if rank.is_some() {
            rest = &rest[1..];
        }
        let suit = rest
            .first()
            .and_then(|source_char| read_suit(source_char.byte));
        if suit.is_some() {
            rest = &rest[1..];
        }

        if rank.is_none() && suit.is_none() {
            return Err(not_a_card(chars[0]));
        }
        let card = Self {
            rank: rank.unwrap_or(Spelling::Any),
            suit: suit.unwrap_or(Spelling::Any),
        };
        Ok((card, rest))
    }

    /// Cards with nothing between them.
    pub fn read_row(mut chars: &[SourceChar]) -> Result<Vec<Self>> {
        let mut cards = Vec::new();
        while !chars.is_empty() && cards.len() < MAX_ROW_CARDS {
            let (card, rest) = Self::read(chars)?;
            cards.push(card);
            chars = rest;
        }
        Ok(cards)
    }

    /// The four cards of the rank, if it is written out.
    pub fn literal_rank(self) -> Option<CardSet> {
        self.rank.literal().map(CardSet::of_rank)
    }

    /// All the cards of the suit, if it is written out.
    pub fn literal_suit(self) -> Option<CardSet> {
        self.suit.literal().map(CardSet::of_suit)
    }

    /// The one card, if both its rank and its suit are written out.
    pub fn exact(self) -> Option<CardSet> {
        Some(self.literal_rank()? & self.literal_suit()?)
    }

    pub fn has_variable(self) -> bool {
        self.rank.variable().is_some() || self.suit.variable().is_some()
    }

    /// The cards that fit, before any variable has a value.
    pub fn cards(self) -> CardSet {
        let by_rank = self.literal_rank().unwrap_or(CardSet::DECK);
        let by_suit = self.literal_suit().unwrap_or(CardSet::DECK);
        by_rank & by_suit
    }
}

impl From<SpelledCard> for PatternCard {
    fn from(card: SpelledCard) -> Self {
        Self {
            slot: CardSlot {
                rank_variable: card.rank.variable().map(char::from),
                ..CardSlot::any_of(card.cards())
            },
            suit_variable: card.suit.variable(),
        }
    }
}

fn read_rank(letter: u8) -> Option<Spelling<Rank>> {
    if letter == b'*' {
        Some(Spelling::Any)
    } else if is_rank_variable(letter) {
        Some(Spelling::Variable(letter))
    } else {
        Rank::from_letter(letter.into()).map(Spelling::Literal)
    }
}

fn read_suit(letter: u8) -> Option<Spelling<Suit>> {
    if is_suit_variable(letter) {
        Some(Spelling::Variable(letter))
    } else {
        Suit::from_letter(letter.into()).map(Spelling::Literal)
    }
}

fn not_a_card(source_char: SourceChar) -> Error {
    let message = match char::from(source_char.byte) {
        '+' | '-' => "a span beside other cards needs brackets, as in A[T+]".to_owned(),
        '%' => "`%` needs a number before it, as in 15%".to_owned(),
        other => format!("`{other}` is neither a rank (AKQJT98765432) nor a suit (shdc)"),
    };
    Error::at(source_char.span(), message)
}
