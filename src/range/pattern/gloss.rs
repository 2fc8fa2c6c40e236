//! A pattern in words: `As[K,Q]` is "ace of spades + one of KQ".

use super::pieces::{Pattern, PatternCard, Piece};
use crate::cards::{CardSet, Rank, Suit};

const ANY_CARD: &str = "any card";

impl Pattern {
    pub fn gloss(&self) -> String {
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
