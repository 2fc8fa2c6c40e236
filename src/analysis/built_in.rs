//! The orderings and the example rule files that are compiled into the program.

use std::path::Path;

use crate::error::{Error, Result};
use crate::game::Game;
use crate::range::{Ordering, TableSize};

/// The example rule files: the name that opens each, and its text.
pub const EXAMPLE_RULES: [(&str, &str); 2] = [
    (
        "example:six-max",
        include_str!("../../config/rules/six-max.oppl"),
    ),
    (
        "example:push-fold",
        include_str!("../../config/rules/push-fold.oppl"),
    ),
];

/// The text of the example that this path names, if it names one.
pub fn example_rules(path: &Path) -> Option<&'static str> {
    EXAMPLE_RULES
        .into_iter()
        .find(|(name, _)| path == Path::new(name))
        .map(|(_, source)| source)
}

/// The seed that the built-in orderings were evolved from.
pub const ORDERING_SEED: u64 = 1;

/// One game's built-in orderings, in their packed form.
pub struct PackedOrderings {
    game: Game,
    /// The trials in the last round of their evolution.
    pub trials: u64,
    full_ring: &'static [u8],
    six_handed: &'static [u8],
}

/// The two orderings in `config/orderings` whose file names start with `$stem`.
macro_rules! packed_orderings {
    ($game:expr, $stem:literal, trials: $trials:literal) => {
        PackedOrderings {
            game: $game,
            trials: $trials,
            full_ring: include_bytes!(concat!("../../config/orderings/", $stem, "-10.bin")),
            six_handed: include_bytes!(concat!("../../config/orderings/", $stem, "-6.bin")),
        }
    };
}

static ORDERINGS: [PackedOrderings; 5] = [
    packed_orderings!(Game::Holdem, "holdem", trials: 100_000_000),
    packed_orderings!(Game::Omaha, "omaha", trials: 1_000_000_000),
    packed_orderings!(Game::Omaha8, "omaha8", trials: 1_000_000_000),
    packed_orderings!(Game::Omaha5, "omaha5", trials: 1_500_000_000),
    packed_orderings!(Game::Omaha58, "omaha58", trials: 1_500_000_000),
];

impl PackedOrderings {
    /// The game's orderings, or the error for a game that has none.
    pub fn of(game: Game) -> Result<&'static Self> {
        let found = ORDERINGS.iter().find(|packed| packed.game == game);
        found.ok_or_else(|| {
            Error::input(format!(
                "{} has no hand ordering; percentages and ranks need hold'em, or Omaha with 4 or 5 cards",
                game.title()
            ))
        })
    }

    pub fn unpack(&self, table: TableSize) -> Ordering {
        let packed = match table {
            TableSize::FullRing => self.full_ring,
            TableSize::SixHanded => self.six_handed,
        };
        let name = ordering_name(self.game, table);
        Ordering::unpack(name, packed, self.game.hole_cards())
    }
}

/// What reports call one of our own orderings, built in or newly evolved.
pub fn ordering_name(game: Game, table: TableSize) -> String {
    format!("flopwise {}, {}", game.title(), table.name())
}
