//! A pattern, and the plain rows of slots that its spans and suit variables stand for.

use crate::cards::{CardSet, Rank, Suit, SuitMap};
use crate::error::{Error, Result};
use crate::hands::{CardSlot, Layout};
use crate::limits;

/// One written card. A suit variable is its position in `wxyz`.
#[derive(Clone, Copy, Debug)]
pub struct Wanted {
    pub slot: CardSlot,
    pub suit_variable: Option<usize>,
}

/// The rows of cards that one piece steps through. All are equally long.
pub type Piece = Vec<Vec<Wanted>>;

#[derive(Debug, Default)]
pub struct Pattern {
    pub pieces: Vec<Piece>,
    /// Every card of a rank that is written out, which no rank variable may take.
    pub literal_ranks: CardSet,
    /// Likewise for suits.
    pub literal_suits: CardSet,
}

impl Pattern {
    pub fn anything() -> Self {
        Self::default()
    }

    pub fn width(&self) -> usize {
        self.pieces.iter().map(|piece| piece[0].len()).sum()
    }

    /// The cards that it holds, with its spans written out.
    pub fn size(&self) -> usize {
        self.pieces.iter().flatten().map(Vec::len).sum()
    }

    /// Rows that fill the layout, with this pattern starting at position `offset`.
    pub fn variants(&self, layout: Layout, offset: usize) -> Result<Vec<Vec<CardSlot>>> {
        let has_variables = self
            .pieces
            .iter()
            .flatten()
            .flatten()
            .any(|wanted| wanted.suit_variable.is_some());
        let namings = &SuitMap::ALL[..if has_variables { 24 } else { 1 }];
        if self.pieces.iter().map(Vec::len).product::<usize>() * namings.len()
            > limits::PATTERN_VARIANTS
        {
            return Err(Error::input(
                "this pattern's spans and suit variables stand for too many patterns",
            ));
        }
        let any = Wanted {
            slot: CardSlot::any_of(CardSet::DECK),
            suit_variable: None,
        };
        let rows = self
            .pieces
            .iter()
            .fold(vec![vec![any; offset]], |rows, piece| {
                rows.iter()
                    .flat_map(|row| piece.iter().map(move |step| [&row[..], step].concat()))
                    .collect()
            });
        let mut variants = Vec::new();
        for mut row in rows {
            row.resize(layout.cards(), any);
            for &naming in namings {
                let placed = row
                    .iter()
                    .enumerate()
                    .map(|(at, wanted)| self.settle(wanted, naming, layout.place_of(at)));
                let mut slots: Vec<CardSlot> = placed.collect();
                slots.sort_unstable();
                variants.extend(
                    slots
                        .iter()
                        .all(|slot| !slot.cards.is_empty())
                        .then_some(slots),
                );
            }
        }
        variants.sort_unstable();
        variants.dedup();
        Ok(variants)
    }

    fn settle(&self, wanted: &Wanted, naming: SuitMap, place: usize) -> CardSlot {
        let mut cards = wanted.slot.cards;
        if let Some(variable) = wanted.suit_variable {
            cards =
                (cards & CardSet::of_suit(Suit::ALL[naming.source(variable)])) - self.literal_suits;
        }
        if wanted.slot.rank_variable.is_some() {
            cards = cards - self.literal_ranks;
        }
        CardSlot {
            place,
            cards,
            ..wanted.slot
        }
    }

    /// The pattern in words.
    pub fn gloss(&self) -> String {
        let row = |row: &Vec<Wanted>| {
            row.iter()
                .map(Wanted::gloss)
                .collect::<Vec<_>>()
                .join(" + ")
        };
        let piece = |piece: &Piece| match &piece[..] {
            [first, .., last] => format!("{} stepping to {}", row(first), row(last)),
            only => only.iter().map(row).collect(),
        };
        match &self
            .pieces
            .iter()
            .map(piece)
            .collect::<Vec<_>>()
            .join(" + ")[..]
        {
            "any card" => "any hand".to_owned(),
            words => words.to_owned(),
        }
    }
}

impl Wanted {
    fn gloss(&self) -> String {
        let cards = self.slot.cards;
        let suit = Suit::ALL
            .into_iter()
            .find(|&suit| (cards - CardSet::of_suit(suit)).is_empty());
        let ranks: Vec<Rank> = Rank::each(cards.ranks()).collect();
        let rank = match (self.slot.rank_variable, &ranks[..]) {
            (Some(letter), _) => format!("rank {}", letter.to_ascii_uppercase()),
            (None, [only]) => only.name().to_owned(),
            (None, _) if ranks.len() == 13 => "any card".to_owned(),
            (None, _) => format!(
                "one of {}",
                ranks.iter().map(Rank::to_string).collect::<String>()
            ),
        };
        match (suit, self.suit_variable) {
            (Some(suit), _) => format!(
                "{rank} of {}",
                ["clubs", "diamonds", "hearts", "spades"][suit.index()]
            ),
            (None, Some(variable)) => {
                format!("{rank} in suit {}", char::from(b'w' + variable as u8))
            }
            (None, None) => rank,
        }
    }
}
