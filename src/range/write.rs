//! A set of hands as short text that reads back the same, in forms that other tools agree on.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::GridCell;
use crate::cards::{CardSet, Rank, choose};
use crate::error::{Error, Result};
use crate::hands::{Hand, HandSet};
use crate::{limits, text};

pub fn short_text(hands: &HandSet) -> Result<String> {
    if hands.layout().cards() == 2 {
        return Ok(holdem_terms(hands).join(","));
    }
    if hands.is_all_of(52) {
        return Ok("*".repeat(if hands.layout().is_unordered() {
            1
        } else {
            hands.layout().cards()
        }));
    }
    if hands.count() > limits::WRITTEN_HANDS {
        let limit = text::grouped(limits::WRITTEN_HANDS);
        return Err(Error::input(format!(
            "a range of more than {limit} hands is too large to write out"
        )));
    }
    Ok(generic_terms(hands).join(","))
}

/// A term with its weight: a fraction as hold'em solvers write it, and otherwise ProPokerTools' percent.
pub fn weighted_term(term: String, weight: f64, holdem: bool) -> String {
    match weight {
        1.0 => term,
        ..1.0 if holdem => format!("{term}:{weight}"),
        _ => format!(
            "{term}@{}",
            format!("{weight}e2").parse().unwrap_or(100.0 * weight)
        ),
    }
}

fn holdem_terms(hands: &HandSet) -> Vec<String> {
    let pairs = Rank::all()
        .rev()
        .map(|rank| GridCell::new(rank, rank, false))
        .collect();
    let kickers = |suited: bool| {
        Rank::all().rev().map(move |high| {
            Rank::all()
                .take(high.index())
                .rev()
                .map(|low| GridCell::new(high, low, suited))
                .collect()
        })
    };
    let lines = std::iter::once::<Vec<GridCell>>(pairs)
        .chain(kickers(true))
        .chain(kickers(false));
    let (mut terms, mut loose, mut by_cell) = (Vec::new(), Vec::new(), vec![Vec::new(); 169]);
    hands.for_each(|hand, weight| {
        by_cell[GridCell::of(hand.cards()).index()].push((hand.cards(), weight))
    });
    for line in lines {
        // A cell's weight, where all its hands share one.
        let mut whole = |&cell: &GridCell| match &by_cell[cell.index()][..] {
            combos @ [first, ..]
                if combos.len() == cell.size() && combos.iter().all(|combo| combo.1 == first.1) =>
            {
                (cell, first.1)
            }
            combos => {
                loose.extend_from_slice(combos);
                (cell, 0.0)
            }
        };
        let cells: Vec<(GridCell, f64)> = line.iter().map(&mut whole).collect();
        for run in cells
            .chunk_by(|a, b| a.1 == b.1)
            .filter(|run| run[0].1 > 0.0)
        {
            let ((best, weight), (worst, _)) = (run[0], run[run.len() - 1]);
            let term = match best.better() {
                _ if best == worst => best.to_string(),
                None => format!("{worst}+"),
                Some(_) => format!("{best}-{worst}"),
            };
            terms.push(weighted_term(term, weight, true));
        }
    }
    terms.extend(
        loose
            .into_iter()
            .map(|(hand, weight)| weighted_term(hand.to_string(), weight, true)),
    );
    terms
}

/// Whole rank classes as ranks, whole suit classes with variables, and the rest card by card.
fn generic_terms(hands: &HandSet) -> Vec<String> {
    let unordered = hands.layout().is_unordered();
    let mut by_ranks: FxHashMap<(u32, u64), u64> = FxHashMap::default();
    let mut by_suits: FxHashMap<(CardSet, u64), u64> = FxHashMap::default();
    let ranks_of = |hand: &Hand| {
        hand.in_order()
            .iter()
            .fold(0, |code, card| code << 4 | card.rank().index() as u32)
    };
    hands.for_each(|hand, weight| {
        *by_ranks
            .entry((ranks_of(hand), weight.to_bits()))
            .or_default() += 1;
        if unordered {
            *by_suits
                .entry((hand.cards().suit_class(), weight.to_bits()))
                .or_default() += 1;
        }
    });
    let mut terms: BTreeMap<(std::cmp::Reverse<u32>, String), f64> = BTreeMap::new();
    hands.for_each(|hand, weight| {
        let (ranks, class) = (ranks_of(hand), hand.cards().suit_class());
        let term = if by_ranks[&(ranks, weight.to_bits())] == suitings(hand) {
            hand.in_order()
                .iter()
                .map(|card| card.rank().to_string())
                .collect()
        } else if by_suits.get(&(class, weight.to_bits())) == Some(&class.class_size()) {
            class
                .descending()
                .iter()
                .map(|card| {
                    format!(
                        "{}{}",
                        card.rank(),
                        ['w', 'z', 'y', 'x'][card.suit().index()]
                    )
                })
                .collect()
        } else {
            hand.to_string()
        };
        terms.insert((std::cmp::Reverse(ranks), term), weight);
    });
    terms
        .into_iter()
        .map(|((_, term), weight)| weighted_term(term, weight, false))
        .collect()
}

/// The number of hands with the same ranks in the same places.
fn suitings(hand: &Hand) -> u64 {
    let of_rank = |rank: Rank| {
        let held = hand
            .places()
            .iter()
            .map(|&place| (place & CardSet::of_rank(rank)).len());
        held.fold((1, 4), |(ways, left), count| {
            (ways * choose(left, count), left - count)
        })
        .0
    };
    Rank::each(hand.cards().ranks()).map(of_rank).product()
}
