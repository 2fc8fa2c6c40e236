//! Worked examples, and every class against a twin that tries cards one by one.

mod examples;
pub mod naive;
mod ranges;
mod twin;
mod words;
