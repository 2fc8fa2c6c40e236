//! Puts the twins' cases to the real functions.

use std::collections::{BTreeSet, HashSet};

use super::deal::{CallCases, NaiveDeal, answers, written};
use super::{twin_of_cards, twin_of_hands};
use crate::eval::naive::NaiveScore;
use crate::game::Game;
use crate::lanes::RandomStream;
use crate::pql::functions::{Evaluation, Function};

const DEALS: usize = 10;

fn has_ordering(game: Game) -> bool {
    !game.is_stud() && game != Game::Holdem3
}

fn cases_of(deal: &NaiveDeal, strengths: &BTreeSet<NaiveScore>) -> CallCases {
    let mut cases = CallCases::default();
    twin_of_hands::showdown(deal, &mut cases);
    twin_of_hands::ratings(deal, &mut cases);
    twin_of_cards::starting_hand(deal, &mut cases);
    if has_ordering(deal.game) {
        twin_of_cards::ranking(deal, &mut cases);
    }
    if !deal.game.is_stud() {
        twin_of_cards::whole_board(deal, &mut cases);
    }

    for &street in deal.game.streets() {
        twin_of_hands::high(deal, street, strengths, &mut cases);
        twin_of_hands::low(deal, street, &mut cases);
        twin_of_hands::draws(deal, street, &mut cases);
        twin_of_cards::own_ranks(deal, street, &mut cases);
        if !deal.game.is_stud() {
            twin_of_cards::board(deal, street, &mut cases);
            twin_of_cards::hand_on_board(deal, street, &mut cases);
        }
    }
    cases
}

fn check(deal: &NaiveDeal, cases: &CallCases) {
    let printed = |(call, _): &(String, String)| format!("histogram(toString({call}))");
    let selectors: Vec<String> = cases.0.iter().map(printed).collect();
    let hands: Vec<String> = deal.hands.iter().map(|hand| written(hand)).collect();
    let from = deal.with_ranges(&hands);

    // A query may be only so long.
    let histograms = selectors.chunks(100).flat_map(|some| answers(some, &from));
    for ((call, wanted), histogram) in cases.0.iter().zip(histograms) {
        let values: Vec<&String> = histogram.as_object().unwrap().keys().collect();
        let is_same = match (values[0].parse::<f64>(), wanted.parse::<f64>()) {
            (Ok(got), Ok(wanted)) => (got - wanted).abs() < 1e-9,
            _ => values[0] == wanted,
        };
        assert!(
            is_same && values.len() == 1,
            "{call} is {values:?}, not {wanted}, {from}"
        );
    }
}

/// Those that the game has, apart from the equities, which have a test of their own.
fn functions_of(game: Game) -> HashSet<&'static str> {
    let is_wanted = |function: &&'static Function| {
        let base = match function.meaning {
            Evaluation::Compared(other, _) => Function::named(other).unwrap(),
            _ => function,
        };
        let is_lacking = base.needs.iter().any(|need| need.lack_in(game).is_some());
        match base.meaning {
            Evaluation::Equity(_) => false,
            Evaluation::HandRanking => has_ordering(game),
            _ => !is_lacking,
        }
    };
    Function::all()
        .filter(is_wanted)
        .map(|function| function.name)
        .collect()
}

#[test]
fn every_function_of_every_game_agrees_with_its_twin() {
    let mut random = RandomStream::new(1, 0);
    for game in Game::all() {
        let strengths = twin_of_hands::all_strengths(game);
        let mut untested = functions_of(game);
        for _ in 0..DEALS {
            let deal = NaiveDeal::random(game, &mut random);
            let cases = cases_of(&deal, &strengths);
            check(&deal, &cases);
            for (call, _) in &cases.0 {
                untested.remove(call.split('(').next().unwrap());
            }
        }
        assert!(untested.is_empty(), "{game:?} has no twin of {untested:?}");
    }
}

#[test]
fn the_twin_knows_every_strength_of_five_cards() {
    assert_eq!(twin_of_hands::all_strengths(Game::Holdem).len(), 7462);
}
