//! The dead cards, which in razz may be bare ranks.
//!
//! Suits mean nothing in razz, so players note only the ranks that they have seen. The deck still
//! has to lose real cards, and each bare rank takes the one that the ranges miss least. With `4c3c2c`
//! against `4d5d6d`, a dead `4` is the four of hearts.

use crate::cards::{BareRank, Card, CardSet, CardsAndRanks, read_cards_and_ranks};
use crate::error::{Error, Result};
use crate::game::{Game, Ranking};
use crate::hands::HandSet;

pub fn read_dead(source: &str, game: Game) -> Result<CardsAndRanks> {
    game.deck().check_written_cards(source)?;
    match game.ranking() {
        Ranking::AceToFive => read_cards_and_ranks(source),
        Ranking::High(_) => Ok(CardsAndRanks {
            cards: source.parse()?,
            ranks: Vec::new(),
        }),
    }
}

/// The exact cards, and a card for each bare rank.
pub fn with_suits(written: &CardsAndRanks, ranges: &[&HandSet]) -> Result<CardSet> {
    let mut dead = written.cards;
    for bare in &written.ranks {
        dead = dead.with(least_missed(bare, dead, ranges)?);
    }
    Ok(dead)
}

/// The card of this rank whose loss leaves the ranges the most hands. A card that a range names is
/// in more of its hands than the others of that rank are, so it is the last to be taken.
fn least_missed(bare: &BareRank, dead: CardSet, ranges: &[&HandSet]) -> Result<Card> {
    // A range that is empty already has its own error, and says nothing about suits.
    let mut ranges = ranges.to_vec();
    ranges.retain(|range| range.count_without(dead) > 0);

    let mut best = None;
    let mut most_deals = 0.0;
    for card in (CardSet::of_rank(bare.rank) - dead).iter() {
        let hands_left = |range: &&HandSet| range.count_without(dead.with(card)) as f64;
        let deals: f64 = ranges.iter().map(hands_left).product();
        if deals > most_deals {
            best = Some(card);
            most_deals = deals;
        }
    }

    best.ok_or_else(|| {
        let message = format!(
            "the ranges need all the {} that are left",
            bare.rank.plural()
        );
        Error::at(bare.span.clone(), message)
    })
}
