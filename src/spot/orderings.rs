//! The orderings that percentages and ranks go by: the built-in ones, or the user's own files.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::error::{Error, Field, Result};
use crate::game::Game;
use crate::range::{Ordering, TableSize};
use crate::{input, limits, text};

/// The files that take the place of a game's built-in orderings, if any do.
#[derive(Clone, Default)]
pub struct Orderings {
    pub full_ring: Option<Arc<OrderingFile>>,
    pub six_handed: Option<Arc<OrderingFile>>,
}

impl Orderings {
    pub fn get(&self, game: Game, table: TableSize) -> Result<Arc<Ordering>> {
        // A game with no built-in ordering takes none from a file either.
        let built_in = PackedOrderings::of(game)?;
        let file = match table {
            TableSize::FullRing => &self.full_ring,
            TableSize::SixHanded => &self.six_handed,
        };
        file.as_ref()
            .map_or_else(|| Ok(built_in.get(table)), |file| file.read(game))
    }
}

/// One version of an ordering file for one game. It is read when a range first needs it.
pub struct OrderingFile {
    path: PathBuf,
    ordering: OnceLock<Result<Arc<Ordering>>>,
}

impl OrderingFile {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            ordering: OnceLock::new(),
        }
    }

    fn read(&self, game: Game) -> Result<Arc<Ordering>> {
        let read = || {
            let source = input::read_file(&self.path, limits::TEXT_BYTES)?;
            let name = self.path.display().to_string();
            let ordering = Ordering::read(
                game.deck().cards(),
                text::printable(&name),
                &source,
                game.hole_cards(),
            );
            ordering
                .map(Arc::new)
                .map_err(|error| error.in_text(Field::File(name), &source))
        };
        self.ordering.get_or_init(read).clone()
    }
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

    /// Each is unpacked once. A thread that wants another ordering does not wait for that.
    fn get(&self, table: TableSize) -> Arc<Ordering> {
        type OrderingSlot = Arc<OnceLock<Arc<Ordering>>>;
        static UNPACKED: Mutex<BTreeMap<(Game, usize), OrderingSlot>> = Mutex::new(BTreeMap::new());

        let mut unpacked = UNPACKED.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = Arc::clone(unpacked.entry((self.game, table as usize)).or_default());
        drop(unpacked);
        Arc::clone(slot.get_or_init(|| Arc::new(self.unpack(table))))
    }

    fn unpack(&self, table: TableSize) -> Ordering {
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
