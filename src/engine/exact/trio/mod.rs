//! The trio: three hold'em ranges, at a cost that follows the sum of their sizes.
//!
//! As in the [sweep](super::sweep), go up through a board's levels and keep running totals. A hand
//! now needs the weight of the *pairs* of hands, one from each other range, that it beats and that
//! can all be dealt together. Leave out the hands that clash with it, and call what remains of the
//! two ranges `X` and `Y`. Then that weight is
//!
//! ```text
//! X * Y  -  the sum over the cards of (X with the card) * (Y with the card)
//!        +  the sum over the hands of (the hand in X) * (the hand in Y)
//! ```
//!
//! The first term counts every pair. The second takes off those that share a card, and so takes
//! off twice those that share both. The third puts them back once. Let `X` be `AsKs, AsQs` and `Y`
//! be `AsKs, JhTh`. There are 4 pairs. `As` takes off 2 * 1 and `Ks` takes off 1 * 1, and `AsKs` puts
//! back 1. That leaves 2, which are the pairs with `JhTh`.
//!
//! Only two ranges are asked in this way. The third, which is the widest if there is a choice, wins
//! alone in all the deals that are left.
//!
//! The modules, in the order to read them:

/// Running totals of two ranges, and the legal pairs of their hands.
mod rivals;

/// One board.
mod board;

/// When the method applies, and what it costs.
mod method;

pub use method::plan;
