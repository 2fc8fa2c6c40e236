//! The orderings, the example rule files and the example hands that are compiled into the program.

use std::path::Path;

use crate::error::{Error, Result};
use crate::game::Game;
use crate::range::{Ordering, TableSize};

/// A rule file that comes with the program.
pub struct ExampleRules {
    /// What opens it, in place of a path.
    pub name: &'static str,
    source: &'static str,
}

pub const EXAMPLE_RULES: [ExampleRules; 5] = [
    ExampleRules {
        name: "example:six-max",
        source: include_str!("../../config/rules/six-max.oppl"),
    },
    ExampleRules {
        name: "example:push-fold",
        source: include_str!("../../config/rules/push-fold.oppl"),
    },
    ExampleRules {
        name: "example:call",
        source: include_str!("../../config/rules/call.oppl"),
    },
    ExampleRules {
        name: "example:raise",
        source: include_str!("../../config/rules/raise.oppl"),
    },
    ExampleRules {
        name: "example:tight",
        source: include_str!("../../config/rules/tight.oppl"),
    },
];

/// The text of the example that this path names, if it names one.
pub fn example_rules(path: &Path) -> Option<&'static str> {
    EXAMPLE_RULES
        .into_iter()
        .find(|example| path == Path::new(example.name))
        .map(|example| example.source)
}

/// What opens the hands that come with the program, in place of a path.
pub const EXAMPLE_HANDS: &str = "example:hands";

/// Their text, if this path names them.
pub fn example_hands(path: &Path) -> Option<&'static str> {
    (path == Path::new(EXAMPLE_HANDS)).then_some(include_str!("../../config/hands.txt"))
}

/// The seed that the built-in orderings were evolved from.
pub const ORDERING_SEED: u64 = 1;

/// One game's built-in orderings, in their packed form.
pub struct PackedOrderings {
    game: Game,
    /// The trials in the last round of their evolution.
    pub trials: u64,
    full_ring: &'static [u8],
    /// A six-card game has none, as its full ring is only seven.
    six_handed: Option<&'static [u8]>,
}

/// The orderings in `config/orderings` whose file names start with `$stem`.
macro_rules! packed_orderings {
    ($game:expr, $stem:literal, trials: $trials:literal) => {
        PackedOrderings {
            six_handed: Some(include_bytes!(concat!("../../config/orderings/", $stem, "-6.bin"))),
            ..packed_orderings!($game, $stem, trials: $trials, full_ring_only)
        }
    };
    ($game:expr, $stem:literal, trials: $trials:literal, full_ring_only) => {
        PackedOrderings {
            game: $game,
            trials: $trials,
            full_ring: include_bytes!(concat!("../../config/orderings/", $stem, "-10.bin")),
            six_handed: None,
        }
    };
}

impl PackedOrderings {
    /// The game's orderings, or the error for a game that has none.
    pub fn of(game: Game) -> Result<Self> {
        Ok(match game {
            Game::Holdem => packed_orderings!(game, "holdem", trials: 100_000_000),
            Game::Omaha => packed_orderings!(game, "omaha", trials: 1_000_000_000),
            Game::Omaha8 => packed_orderings!(game, "omaha8", trials: 1_000_000_000),
            Game::Omaha5 => packed_orderings!(game, "omaha5", trials: 1_500_000_000),
            Game::Omaha58 => packed_orderings!(game, "omaha58", trials: 1_500_000_000),
            Game::ShortDeck => packed_orderings!(game, "shortdeck", trials: 100_000_000),
            Game::ShortDeckTrips => packed_orderings!(game, "shortdeck-trips", trials: 100_000_000),
            Game::Omaha6 => {
                packed_orderings!(game, "omaha6", trials: 6_000_000_000, full_ring_only)
            }
            Game::Omaha68 => {
                packed_orderings!(game, "omaha68", trials: 6_000_000_000, full_ring_only)
            }
            Game::Holdem3 | Game::Stud | Game::Stud8 | Game::Razz => {
                return Err(Error::input(format!(
                    "{} has no hand ordering; percentages and ranks need hold'em, short deck or Omaha",
                    game.title()
                )));
            }
        })
    }

    pub fn unpack(&self, table: TableSize) -> Ordering {
        let (table, packed) = match (table, self.six_handed) {
            (TableSize::SixHanded, Some(packed)) => (table, packed),
            (TableSize::SixHanded, None) | (TableSize::FullRing, _) => {
                (TableSize::FullRing, self.full_ring)
            }
        };
        let name = ordering_name(self.game, table);
        Ordering::unpack(name, packed, self.game.hole_cards())
    }
}

/// What reports call one of our own orderings, built in or newly evolved.
pub fn ordering_name(game: Game, table: TableSize) -> String {
    format!("flopwise {}, {}", game.title(), table.name())
}
