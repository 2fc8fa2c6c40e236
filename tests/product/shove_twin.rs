//! A twin of `shove` that deals real cards, settles the pots one by one, and goes through every order of the places.

use std::collections::HashMap;

use flopwise::findings::{Shove, ShoveDecision};
use flopwise::{Card, CardSet, Game, HandStrength};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// A table with blinds of a half and one, whose stacks all cover what they post.
#[derive(Clone, Copy, Default)]
pub struct Table {
    pub stacks: &'static [f64],
    pub ante: f64,
    pub bb_ante: f64,
    pub prizes: &'static [f64],
    pub field: &'static [f64],
    pub bounties: &'static [f64],
}

/// By seat, the hands of those who are in.
type Showdown = Vec<Option<HandStrength>>;

impl Table {
    fn settle(&self, hands: &Showdown) -> Vec<f64> {
        let seats = self.stacks.len();
        let mut stacks = self.stacks.to_vec();
        stacks[seats - 1] -= self.bb_ante;
        let blind = |seat: usize| [1.0, 0.5].get(seats - 1 - seat).copied().unwrap_or(0.0);
        let mut left: Vec<f64> = (0..seats)
            .map(|seat| {
                if hands[seat].is_some() {
                    stacks[seat]
                } else {
                    self.ante + blind(seat)
                }
            })
            .collect();
        stacks
            .iter_mut()
            .zip(&left)
            .for_each(|(stack, put_in)| *stack -= put_in);

        let mut busted_by = vec![Vec::new(); seats];
        let mut pot = self.bb_ante;
        loop {
            let contestants: Vec<usize> = (0..seats)
                .filter(|&seat| hands[seat].is_some() && left[seat] > 0.0)
                .collect();
            let Some(layer) = contestants.iter().map(|&seat| left[seat]).reduce(f64::min) else {
                break;
            };
            for chips in &mut left {
                pot += chips.min(layer);
                *chips -= chips.min(layer);
            }
            let best = contestants.iter().map(|&seat| hands[seat]).max();
            let winners: Vec<usize> = contestants
                .iter()
                .copied()
                .filter(|&seat| Some(hands[seat]) == best)
                .collect();
            winners
                .iter()
                .for_each(|&seat| stacks[seat] += pot / winners.len() as f64);
            contestants
                .iter()
                .for_each(|&seat| busted_by[seat].clone_from(&winners));
            pot = 0.0;
        }

        let mut values = self.prize_values(&stacks);
        for (seat, bounty) in self
            .bounties
            .iter()
            .enumerate()
            .filter(|&(seat, _)| stacks[seat] == 0.0)
        {
            busted_by[seat]
                .iter()
                .for_each(|&winner| values[winner] += bounty / busted_by[seat].len() as f64);
        }
        values
    }

    fn prize_values(&self, stacks: &[f64]) -> Vec<f64> {
        if self.prizes.is_empty() {
            return stacks.to_vec();
        }
        let everybody = [stacks, self.field].concat();
        let mut values = icm(&everybody, self.prizes);
        let survivors = everybody.iter().filter(|&&stack| stack > 0.0).count();
        let busted: Vec<usize> = (0..stacks.len())
            .filter(|&seat| stacks[seat] == 0.0)
            .collect();
        for &seat in &busted {
            let [above, alike] = [f64::gt, f64::eq].map(|is| {
                busted
                    .iter()
                    .filter(|&&other| is(&self.stacks[other], &self.stacks[seat]))
                    .count()
            });
            values[seat] = self
                .prizes
                .iter()
                .skip(survivors + above)
                .take(alike)
                .sum::<f64>()
                / alike as f64;
        }
        values.truncate(stacks.len());
        values
    }
}

fn icm(stacks: &[f64], prizes: &[f64]) -> Vec<f64> {
    let mut values = vec![0.0; stacks.len()];
    let Some((prize, later)) = prizes.split_first() else {
        return values;
    };
    for next in (0..stacks.len()).filter(|&next| stacks[next] > 0.0) {
        let chance = stacks[next] / stacks.iter().sum::<f64>();
        let mut rest = stacks.to_vec();
        rest[next] = 0.0;
        values
            .iter_mut()
            .zip(icm(&rest, later))
            .for_each(|(value, more)| *value += chance * more);
        values[next] += chance * prize;
    }
    values
}

fn name_of(cards: [Card; 2]) -> String {
    let [low, high] = if cards[0].rank() < cards[1].rank() {
        cards
    } else {
        [cards[1], cards[0]]
    };
    let kind = match (high.rank() == low.rank(), high.suit() == low.suit()) {
        (true, _) => "",
        (_, true) => "s",
        _ => "o",
    };
    format!("{}{}{kind}", high.rank(), low.rank())
}

/// A decision that came up in a deal.
pub struct Turn<'a> {
    pub decision: &'a ShoveDecision,
    /// Its place among the decision's hands.
    pub hand: usize,
    /// What going all in gave more than folding, on these very cards.
    pub gain: f64,
}

/// Plays so many hands by the solved ranges, and hands over each one's values and turns.
pub fn play(table: &Table, solved: &Shove, deals: usize, mut take: impl FnMut(&[f64], &[Turn])) {
    let seats = table.stacks.len();
    let decisions: HashMap<(usize, u32), &ShoveDecision> = solved
        .decisions
        .iter()
        .map(|decision| {
            (
                (
                    decision.player - 1,
                    decision.after.iter().map(|player| 1 << (player - 1)).sum(),
                ),
                decision,
            )
        })
        .collect();
    let places: HashMap<&str, usize> = solved.decisions[0]
        .hands
        .iter()
        .map(|hand| hand.hand.as_str())
        .zip(0..)
        .collect();
    let mut settled: HashMap<Vec<Option<usize>>, Vec<f64>> = HashMap::new();
    let mut random = rand::rngs::SmallRng::seed_from_u64(1);
    let mut deck: Vec<Card> = CardSet::DECK.iter().collect();

    for _ in 0..deals {
        let (cards, _) = deck.partial_shuffle(&mut random, 2 * seats + 5);
        let board: CardSet = cards[2 * seats..].iter().copied().collect();
        let holes = &cards.as_chunks::<2>().0[..seats];
        let hands: Vec<usize> = holes
            .iter()
            .map(|&hole| places[name_of(hole).as_str()])
            .collect();
        let strengths: Vec<HandStrength> = holes
            .iter()
            .map(|hole| {
                Game::Holdem
                    .evaluate(hole.iter().copied().collect(), board)
                    .unwrap()
                    .strength()
            })
            .collect();
        let whims: Vec<f64> = (0..seats).map(|_| random.random()).collect();

        let act = |in_hand: u32, seat: usize| {
            let play = decisions
                .get(&(seat, in_hand))
                .map_or(f64::from(in_hand == 0), |decision| {
                    decision.hands[hands[seat]].play
                });
            in_hand | u32::from(whims[seat] < play) << seat
        };
        let mut values_from = |in_hand: u32, first: usize| {
            let in_hand = (first..seats).fold(in_hand, act);
            let showdown: Showdown = (0..seats)
                .map(|seat| (in_hand >> seat & 1 == 1).then_some(strengths[seat]))
                .collect();
            let order = showdown
                .iter()
                .map(|own| own.map(|_| showdown.iter().filter(|other| *other > own).count()))
                .collect();
            settled
                .entry(order)
                .or_insert_with(|| table.settle(&showdown))
                .clone()
        };

        let mut turns = Vec::new();
        let mut in_hand = 0;
        for (seat, &hand) in hands.iter().enumerate() {
            if let Some(decision) = decisions.get(&(seat, in_hand)) {
                let gain = values_from(in_hand | 1 << seat, seat + 1)[seat]
                    - values_from(in_hand, seat + 1)[seat];
                turns.push(Turn {
                    decision,
                    hand,
                    gain,
                });
            }
            in_hand = act(in_hand, seat);
        }
        take(&values_from(in_hand, seats), &turns);
    }
}
