//! The words whose values never change.

use crate::game::Street;
use crate::ppl::action;
use crate::ppl::symbols::class_constant;
use crate::ppl::table::Order;

pub fn constant(name: &str) -> Option<f64> {
    let lower = name.to_ascii_lowercase();
    match lower.as_str() {
        "true" | "others" => Some(1.0),
        "false" => Some(0.0),
        "none" => Some(action::NONE),
        "first" => Some(Order::First.value()),
        "middle" => Some(Order::Middle.value()),
        "last" => Some(Order::Last.value()),
        other => rank_called(other)
            .or_else(|| street_called(other).map(street_number))
            .or_else(|| class_constant(other))
            .or_else(|| action::code_of(other)),
    }
}

fn rank_called(name: &str) -> Option<f64> {
    const FROM_TWO: [&str; 13] = [
        "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
        "king", "ace",
    ];
    let steps_above_two = FROM_TWO.iter().position(|&known| known == name)?;
    Some(2.0 + steps_above_two as f64)
}

/// The name must be in lower case.
fn street_called(name: &str) -> Option<Street> {
    Street::WITH_BOARD
        .into_iter()
        .find(|street| street.name() == name)
}

/// The value of `betround` on this street.
pub fn street_number(street: Street) -> f64 {
    (Street::WITH_BOARD.partition_point(|&earlier| earlier < street) + 1) as f64
}
