//! What a pattern is made of.

use crate::cards::{CardSet, Rank, Suit};
use crate::hands::CardSlot;

/// What a pattern asks of one card.
#[derive(Clone, Copy, Debug)]
pub struct PatternCard {
    pub slot: CardSlot,
    /// A letter from `w` to `z`.
    pub suit_variable: Option<u8>,
}

impl PatternCard {
    /// `*`. A pattern is cut down to the game's deck when its variants are made.
    pub const ANY: Self = Self::any_of(CardSet::DECK);

    pub const fn any_of(cards: CardSet) -> Self {
        Self {
            slot: CardSlot::any_of(cards),
            suit_variable: None,
        }
    }
}

/// The rows of cards that a hand may choose from, for one stretch of a pattern.
#[derive(Debug)]
pub struct Piece {
    /// All are equally long. Only a span of several cards has more.
    pub rows: Vec<Vec<PatternCard>>,
}

impl Piece {
    pub fn of_card(card: PatternCard) -> Self {
        Self {
            rows: vec![vec![card]],
        }
    }

    fn width(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }
}

#[derive(Debug, Default)]
pub struct Pattern {
    pub(super) pieces: Vec<Piece>,
    /// Every card of each rank that is written out. No rank variable may take these, so that `AARR`
    /// leaves out quads.
    pub(super) literal_ranks: CardSet,
    /// Likewise for suits.
    pub(super) literal_suits: CardSet,
}

impl Pattern {
    /// The pattern with no cards, which every hand matches.
    pub fn anything() -> Self {
        Self::default()
    }

    /// These rank variables in any positions among the first `cards` cards. No hand matches if they
    /// do not fit there.
    pub fn anywhere(rank_variables: &str, cards: usize) -> Self {
        let mut rows = vec![vec![None; cards]];
        for letter in rank_variables.chars() {
            let mut placed = Vec::new();
            for row in &rows {
                for position in (0..cards).filter(|&position| row[position].is_none()) {
                    let mut row = row.clone();
                    row[position] = Some(letter);
                    placed.push(row);
                }
            }
            placed.sort_unstable();
            placed.dedup();
            rows = placed;
        }

        let card = |rank_variable| PatternCard {
            slot: CardSlot {
                rank_variable,
                ..PatternCard::ANY.slot
            },
            suit_variable: None,
        };
        let rows = rows
            .into_iter()
            .map(|row| row.into_iter().map(card).collect());
        Self {
            pieces: vec![Piece {
                rows: rows.collect(),
            }],
            ..Self::default()
        }
    }

    /// The number of a hand's cards that it describes.
    pub fn width(&self) -> usize {
        self.pieces.iter().map(Piece::width).sum()
    }

    /// The number of cards that it stores, with its spans written out.
    pub fn stored_cards(&self) -> usize {
        self.cards().count()
    }

    pub(super) fn cards(&self) -> impl Iterator<Item = &PatternCard> {
        self.pieces.iter().flat_map(|piece| &piece.rows).flatten()
    }
}

const ANY_CARD: &str = "any card";

impl Pattern {
    pub fn describe(&self) -> String {
        let pieces: Vec<String> = self.pieces.iter().map(piece_in_words).collect();
        let words = pieces.join(" + ");
        if words == ANY_CARD {
            return "any hand".to_owned();
        }
        words
    }
}

fn piece_in_words(piece: &Piece) -> String {
    let first = row_in_words(&piece.rows[0]);
    match &piece.rows[..] {
        [_, .., last] => format!("{first} stepping to {}", row_in_words(last)),
        _ => first,
    }
}

fn row_in_words(row: &[PatternCard]) -> String {
    let cards: Vec<String> = row.iter().map(card_in_words).collect();
    cards.join(" + ")
}

fn card_in_words(card: &PatternCard) -> String {
    let rank = rank_in_words(card);

    let holds_every_card = |&suit: &Suit| (card.slot.cards - CardSet::of_suit(suit)).is_empty();
    if let Some(suit) = Suit::ALL.into_iter().find(holds_every_card) {
        return format!("{rank} of {}", suit_name(suit));
    }
    match card.suit_variable {
        Some(letter) => format!("{rank} in suit {}", char::from(letter)),
        None => rank,
    }
}

fn rank_in_words(card: &PatternCard) -> String {
    if let Some(letter) = card.slot.rank_variable {
        return format!("rank {}", letter.to_ascii_uppercase());
    }

    let ranks: Vec<Rank> = Rank::each(card.slot.cards.ranks()).collect();
    match ranks.len() {
        1 => ranks[0].name().to_owned(),
        Rank::COUNT => ANY_CARD.to_owned(),
        _ => {
            let letters: String = ranks.iter().map(Rank::to_string).collect();
            format!("one of {letters}")
        }
    }
}

fn suit_name(suit: Suit) -> &'static str {
    match suit {
        Suit::Clubs => "clubs",
        Suit::Diamonds => "diamonds",
        Suit::Hearts => "hearts",
        Suit::Spades => "spades",
    }
}
