//! The typed core: ranges, boards and spots as values, and how a question about one is run.
//!
//! A [`Range`] and a [`Board`] are parsed once. A [`Spot`] gathers them, and can be changed freely.
//! To answer a question, the spot is *bound*: each range is compiled on the board, which settles its
//! class words and filters. A [`BoundSpot`] that has a legal deal gives the engine's table.
//!
//! The modules are listed in the order in which to read them.

mod board;
mod bound;
mod chances;
mod description;
mod legal_deal;
mod orderings;
mod progress;
mod range;
mod readings;
mod run;
mod stacks;
mod vocabulary;

pub use board::Board;
pub use bound::BoundSpot;
pub use chances::{Chances, StreetTable};
pub use description::{SECOND_BOARD, Seat, Spot};
pub use orderings::{ORDERING_SEED, OrderingFile, Orderings, PackedOrderings, ordering_name};
pub use progress::{Notes, Reporter, Snapshot, SnapshotWatch};
pub use range::{Range, RangeParser};
pub use readings::{BindOptions, Readings};
#[cfg(feature = "cli")]
pub use run::available_threads;
pub use run::{Accuracy, Context, Run, checked_count, checked_precision};
pub use stacks::{AllIn, check_stacks};
pub use vocabulary::Surroundings;
