//! Printing a game's ordering, or evolving it anew.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Question;
use crate::cards::CardSet;
use crate::engine::Evolution;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::range::{Ordering, TableSize, class_text};
use crate::spot::{Context, Reporter};

/// The seats that play every hand of an evolution: the hand under test, and one random hand.
const SEATS_ALWAYS_IN: usize = 2;

/// The result of `ordering`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct OrderingList {
    /// The table that it is for.
    pub table: TableSize,
    /// The seed, when it was evolved in this run.
    pub seed: Option<u64>,
    /// Best first, in ProPokerTools' notation.
    pub classes: Vec<String>,
}

impl OrderingList {
    fn new(table: TableSize, seed: Option<u64>, classes: &[CardSet]) -> Self {
        Self {
            table,
            seed,
            classes: classes.iter().map(|&class| class_text(class)).collect(),
        }
    }
}

pub struct OrderingOptions {
    pub table: TableSize,
    pub source: OrderingSource,
}

pub enum OrderingSource {
    /// Built in, or read from a file.
    Existing(Arc<Ordering>),
    /// To be evolved, with this many trials in the last round.
    Evolved { trials: u64, seed: u64 },
}

impl Question for OrderingOptions {
    type Answer = OrderingList;

    fn run(self, context: &Context, reporter: &mut Reporter<OrderingList>) -> Result<OrderingList> {
        let table = self.table;
        match self.source {
            OrderingSource::Existing(ordering) => {
                Ok(OrderingList::new(table, None, ordering.classes()))
            }
            OrderingSource::Evolved { trials, seed } => {
                let game = context.game;
                let evolution = Evolution {
                    game,
                    other_seats: seat_count(game, table) - SEATS_ALWAYS_IN,
                    classes: &Ordering::classes_from(game.deck().cards(), game.hole_cards()),
                    trials,
                    seed,
                };
                // There is no order to show until the last round has ended.
                let mut watch = |progress| {
                    reporter.offer(progress, || OrderingList::new(table, Some(seed), &[]));
                };
                let classes = evolution
                    .run(&context.control, &mut watch)
                    .ok_or_else(Error::interrupted)?;
                Ok(OrderingList::new(table, Some(seed), &classes))
            }
        }
    }
}

fn seat_count(game: Game, table: TableSize) -> usize {
    match table {
        TableSize::FullRing => game.most_players(),
        TableSize::SixHanded => 6,
    }
}
