//! Diagrams against a twin that keeps plain lists, on seeded random sets from a small deck.

mod naive;
mod search;
mod sets;
mod slots;
