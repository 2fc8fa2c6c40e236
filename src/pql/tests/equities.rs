//! The equities inside a deal, against a plain walk of the last street's cards.

use super::deal::{NaiveDeal, Seen, answers, written};
use crate::eval::naive;
use crate::game::Game;
use crate::lanes::RandomStream;

/// The first player's equity with one card to come.
fn equity(own: Seen, other: Seen) -> f64 {
    let game = own.game;
    let own = Seen {
        dead: own.dead | other.hole,
        ..own
    };
    let mut shares = Vec::new();
    for next in own.next_streets() {
        let mut settle =
            |theirs| shares.push(naive::showdown(game, &[next.hole, theirs], next.board)[0].share);
        if game.is_stud() {
            next.unseen()
                .iter()
                .for_each(|card| settle(other.hole.with(card)));
        } else {
            settle(other.hole);
        }
    }
    shares.iter().sum::<f64>() / shares.len() as f64
}

#[test]
fn every_equity_agrees_with_a_walk_of_the_last_card() {
    let mut random = RandomStream::new(2, 0);
    for game in Game::all().flat_map(|game| [game; 3]) {
        let mut deal = NaiveDeal::random(game, &mut random);
        let street = game.streets()[game.streets().len() - 2];
        let [own, second, third] = [0, 1, 2].map(|seat| deal.seen_by(seat, street));
        let [own_hand, second_hand, third_hand] =
            [0, 1, 2].map(|seat| written(&deal.hands[seat][..own.hole.len()]));

        // The opponent holds the second hand three times as often as the third.
        deal.board.truncate(own.board.len());
        let from = deal.with_ranges(&[own_hand, format!("{second_hand}@75,{third_hand}@25")]);
        let (against_second, against_third) = (equity(own, second), equity(own, third));
        let against_range = 0.75 * against_second + 0.25 * against_third;

        let s = street.name();
        let share = |holds: bool| f64::from(u8::from(holds));
        let has_half = 0.75 * share(against_second >= 0.5) + 0.25 * share(against_third >= 0.5);
        let cases = [
            (
                format!("min(equity(a, {s}))"),
                against_second.min(against_third),
            ),
            (
                format!("max(HvHEquity(a, {s}))"),
                against_second.max(against_third),
            ),
            (format!("avg(equity(b, {s}))"), 1.0 - against_range),
            (format!("count(minEquity(a, {s}, 0.5))"), has_half),
            (format!("count(minHvHEquity(a, {s}, 0.5))"), has_half),
            (format!("min(HvREquity(a, {s}))"), against_range),
            (
                format!("count(minHvREquity(a, {s}, 0.5))"),
                share(against_range >= 0.5),
            ),
            (
                format!("max(HvPerceivedRangeEquity(a, {s}, '{third_hand}'))"),
                against_third,
            ),
            (
                format!("count(minHvPerceivedRangeEquity(a, {s}, '{third_hand}', 0.5))"),
                share(against_third >= 0.5),
            ),
        ];

        let (selectors, wanted): (Vec<String>, Vec<f64>) = cases.into_iter().unzip();
        for ((selector, wanted), got) in
            selectors.iter().zip(wanted).zip(answers(&selectors, &from))
        {
            let is_same = (got.as_f64().unwrap() - wanted).abs() < 1e-9;
            assert!(is_same, "{selector} is {got}, not {wanted}, {from}");
        }
    }
}
