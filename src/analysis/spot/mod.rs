//! The spot that most analyses share: a range for each player, a board and dead cards.
//!
//! It starts as text in [`SpotOptions`]. Each field is read on its own into [`Readings`], and
//! readings without a fault make a [`Spot`]. A spot that has a legal deal gives the engine's table.
//!
//! The modules are listed in the order in which to read them.

mod seat;

mod options;

mod chances;

mod street_table;

mod vocabulary;

mod dead;

mod readings;

mod second_board;

mod stacks;

mod checked;

mod legal_deal;

pub use chances::Chances;
pub use checked::Spot;
pub use options::SpotOptions;
pub use readings::{Readings, read_board_field, read_range_field};
pub use seat::Seat;
pub use second_board::SECOND_BOARD;
pub use stacks::AllIn;
pub use street_table::StreetTable;
pub use vocabulary::SpotVocabulary;
