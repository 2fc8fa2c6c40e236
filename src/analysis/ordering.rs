//! The built-in orderings, and evolving them anew.

use serde::{Deserialize, Serialize};

use super::Findings;
use super::context::{Context, Reporter};
use super::request::{bad, bounded};
use crate::engine::Evolution;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::limits;
use crate::range::{Ordering, TableSize, class_text};

/// The seed that the built-in orderings were evolved from.
const SEED: u64 = 1;

macro_rules! built_in {
    ($($game:ident $name:literal $trials:literal,)*) => {
        /// Each game with the trials of its last round, and its packed orderings by [`TableSize`].
        const BUILT_IN: &[(Game, u64, [&[u8]; 2])] = &[$((Game::$game, $trials, [
            include_bytes!(concat!("../../config/orderings/", $name, "-10.bin")),
            include_bytes!(concat!("../../config/orderings/", $name, "-6.bin")),
        ])),*];
    };
}

built_in! {
    Holdem "holdem" 100_000_000,
    Omaha "omaha" 1_000_000_000,
    Omaha8 "omaha8" 1_000_000_000,
    Omaha5 "omaha5" 1_500_000_000,
    Omaha58 "omaha58" 1_500_000_000,
}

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

/// The game's trials and packed orderings, or the error for a game that has none.
pub(super) fn require(game: Game) -> Result<(u64, [&'static [u8]; 2])> {
    let found = BUILT_IN
        .iter()
        .find(|entry| entry.0 == game)
        .map(|entry| (entry.1, entry.2));
    let title = game.title();
    found.ok_or_else(|| {
        Error::input(format!(
            "{title} has no hand ordering; percentages and ranks need hold'em, or Omaha with 4 or 5 cards"
        ))
    })
}

fn name(game: Game, table: TableSize) -> String {
    format!("flopwise {}, {}", game.title(), table.name())
}

pub(super) fn built_in(game: Game, table: TableSize) -> Result<Ordering> {
    Ok(Ordering::unpack(
        name(game, table),
        require(game)?.1[table as usize],
        game.hole_cards(),
    ))
}

pub(super) fn run(context: &Context, reporter: &mut Reporter) -> Result<Findings> {
    let (request, game, table) = (&context.request, context.game, context.request.table);
    let listed = |classes: &[crate::cards::CardSet], seed| {
        Findings::Ordering(OrderingList {
            table,
            seed,
            classes: classes.iter().map(|&class| class_text(class)).collect(),
        })
    };
    if !request.generate {
        if request.trials.is_some() {
            return Err(bad("trials", "applies only when an ordering is generated"));
        }
        let ordering = context
            .calculator
            .ordering(game, table, request.ordering.as_deref())?;
        reporter.used_ordering(ordering.name());
        return Ok(listed(ordering.classes(), None));
    }
    let trials = bounded(
        "trials",
        request.trials.unwrap_or(require(game)?.0),
        limits::TRIALS,
    )?;
    let seats = if table == TableSize::SixHanded {
        6
    } else {
        game.most_players()
    };
    let (classes, seed) = (
        Ordering::all_classes(require(game).map(|_| game.hole_cards())?),
        request.seed.unwrap_or(SEED),
    );
    reporter.used_ordering(&name(game, table));
    let evolution = Evolution {
        game,
        other_seats: seats - 2,
        classes: &classes,
        trials,
        seed,
    };
    let order = evolution.run(&context.control, &mut |progress| {
        reporter.offer(progress, || listed(&[], Some(seed)))
    });
    Ok(listed(&order.ok_or_else(Error::interrupted)?, Some(seed)))
}
