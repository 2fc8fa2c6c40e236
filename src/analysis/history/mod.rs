//! The game, the known hands and the board of a PokerStars-style hand history.
//!
//! Few lines of a history matter for equity, and all others are passed over:
//!
//! ```text
//! PokerStars Hand #1: Hold'em No Limit      the game
//! Dealt to Ann [Ah Kh]                      Ann's cards
//! Cy: folds                                 a fold, which matters only if Cy's cards are known
//! *** FLOP *** [2c 7d 9h]                   the board so far
//! Bob: shows [Qs Qd]                        Bob's cards
//! ```
//!
//! This is `AhKh` against `QsQd` on `2c7d9h`.
//!
//! `line` tells what one line says, `transcript` gathers the lines of one hand, and `summary` makes a spot of them.

mod line;
mod summary;
mod transcript;

pub use summary::History;
