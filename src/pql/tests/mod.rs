//! Every function against a naive twin, on random deals of every game.
//!
//! `deal` is a whole deal and a player's plain view of it. Each twin lists calls with what they must
//! give, and `functions` puts those to a query whose `from` fixes every card.

mod deal;

mod twin_of_cards;
mod twin_of_hands;

mod equities;
mod functions;
