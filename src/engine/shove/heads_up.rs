//! Two seats, exactly: every pair of starting hands, by how often it is dealt.

use super::game::{DecisionFigures, HandFigures};
use super::hands::{COMBOS, HANDS};
use super::preflop::Showdown;
use super::table::{Decision, Outcomes, Seats, ShoveRules};
use crate::engine::icm::BySeat;
use crate::engine::solver::Plays;
use crate::limits::PLAYERS;

const SMALL_BLIND: usize = 0;
const BIG_BLIND: usize = 1;
/// The combos that one hand leaves the other.
const OTHER_COMBOS: f64 = 1225.0;

/// The figures of each decision by its number, and each seat's value.
pub fn figures(
    rules: &ShoveRules,
    showdowns: &[[Showdown; HANDS]],
    plays: &Plays,
) -> (Vec<DecisionFigures>, [f64; 2]) {
    let mut outcomes = Outcomes::default();
    let mut alone = |seat| *outcomes.values(rules, Seats::NONE.with(seat), &[0; PLAYERS]);
    let (after_a_fold, uncalled) = (alone(BIG_BLIND), alone(SMALL_BLIND));
    let [lost, tied, won] = outcomes.heads_up(rules, SMALL_BLIND, BIG_BLIND);
    let facing = Decision {
        seat: BIG_BLIND,
        after: Seats::NONE.with(SMALL_BLIND),
    };

    let [mut shoving, mut calling] = [[HandFigures::default(); HANDS]; 2];
    let mut values = [0.0; 2];
    for ((row, &shoves), own) in showdowns.iter().zip(&plays[SMALL_BLIND]).zip(&mut shoving) {
        for ((showdown, &calls), other) in row
            .iter()
            .zip(&plays[BIG_BLIND][facing.hands()])
            .zip(&mut calling)
        {
            let chance = showdown.deals / (COMBOS * OTHER_COMBOS);
            let called = |seat: usize| mix(&[lost, tied, won], seat, showdown.wins, showdown.ties);
            let shoved = |seat: usize| calls * called(seat) + (1.0 - calls) * uncalled[seat];
            own.chance += chance;
            own.gain += chance * (shoved(SMALL_BLIND) - after_a_fold[SMALL_BLIND]);
            other.chance += chance * shoves;
            other.gain += chance * shoves * (called(BIG_BLIND) - uncalled[BIG_BLIND]);
            for (seat, value) in values.iter_mut().enumerate() {
                *value += chance * (shoves * shoved(seat) + (1.0 - shoves) * after_a_fold[seat]);
            }
        }
    }

    let per_chance = |hands: [HandFigures; HANDS]| {
        let is_reached = hands.iter().any(|hand| hand.chance > 0.0);
        let of_hand = |hand: HandFigures| HandFigures {
            gain: hand.gain / hand.chance.max(f64::MIN_POSITIVE),
            ..hand
        };
        hands
            .into_iter()
            .filter(|_| is_reached)
            .map(of_hand)
            .collect()
    };
    (
        vec![per_chance(shoving), Vec::new(), per_chance(calling)],
        values,
    )
}

/// A seat's mean value, from those when the first of two hands loses, ties and wins.
#[inline(always)]
pub fn mix([lost, tied, won]: &[BySeat; 3], seat: usize, wins: f64, ties: f64) -> f64 {
    lost[seat] + wins * (won[seat] - lost[seat]) + ties * (tied[seat] - lost[seat])
}
