//! What deals teach: each hand's gain at a decision, and each seat's value.
//!
//! For a decision, only the other seats get cards. Four combos of every starting hand are then tried in
//! the seat, and each counts if the deal has left its cards. A showdown of two goes by their exact odds,
//! and only one of three or more needs a board.

use super::dealing::{Deal, Dealer};
use super::hands::{BATCHES, ByHand, LANES, Layer, layer, spread, strength};
use super::heads_up::mix;
use super::preflop::AgainstHand;
use super::table::{Decision, Outcomes, Seats, ShoveRules, Strengths};
use crate::cards::{Card, CardSet, Suit, choose};
use crate::engine::estimate::Moments;
use crate::engine::icm::BySeat;
use crate::eval::{Strength, Suits};
use crate::lanes::{Kernel, Lanes, RandomStream, Row, WIDTH};
use crate::limits::PLAYERS;

/// The combos of each hand that are tried.
pub const LAYERS: usize = Suit::COUNT;
/// The effects of the folded cards are small and slow to add, so one deal in so many has them for all.
const DEALS_PER_EFFECT: u64 = 4;
/// The tries that each deal may take, on average, before a decision is left with fewer.
const MAX_TRIES_PER_DEAL: u64 = 60;

/// All that sampling needs, apart from the plays.
pub struct Sampler<'a> {
    pub rules: &'a ShoveRules,
    against: &'static [AgainstHand],
    layers: [Layer; LAYERS],
}

/// Sums over the deals of one decision.
#[derive(Clone)]
pub struct GainSums {
    pub tries: f32,
    pub deals: f32,
    /// By hand: the combos that the deals left, and over those the gains and their squares.
    pub live: ByHand,
    pub gains: ByHand,
    pub squares: ByHand,
}

impl GainSums {
    pub const NONE: Self = Self {
        tries: 0.0,
        deals: 0.0,
        live: [0.0; LANES],
        gains: [0.0; LANES],
        squares: [0.0; LANES],
    };

    /// Adds other sums, after keeping this share of its own.
    pub fn merge(&mut self, kept: f32, other: &Self) {
        self.tries = kept * self.tries + other.tries;
        self.deals = kept * self.deals + other.deals;
        for (own, other) in [
            (&mut self.live, &other.live),
            (&mut self.gains, &other.gains),
            (&mut self.squares, &other.squares),
        ] {
            own.iter_mut()
                .zip(other)
                .for_each(|(own, other)| *own = kept * *own + other);
        }
    }

    /// Counts these combos, each with its hand's gain.
    #[inline(always)]
    fn add(&mut self, combos: &[Row; BATCHES], weight: f32, gain_of: impl Fn(usize) -> f32) {
        let combos: &[u16; LANES] = bytemuck::cast_ref(combos);
        for (hand, &combos) in combos.iter().enumerate() {
            let (live, gain) = (weight * f32::from(combos), gain_of(hand));
            self.live[hand] += live;
            self.gains[hand] += live * gain;
            self.squares[hand] += live * gain * gain;
        }
    }
}

impl<'a> Sampler<'a> {
    pub fn new(rules: &'a ShoveRules, against: &'static [AgainstHand]) -> Self {
        // The seats treat all suits alike, so any combos of a hand are a fair sample of it.
        let layers = std::array::from_fn(|suit| {
            layer([Suit::ALL[suit], Suit::ALL[(suit + 1) % Suit::COUNT]])
        });
        Self {
            rules,
            against,
            layers,
        }
    }

    /// What each seat is worth when these are in. Three or more need the `strengths` of their hands.
    #[inline(always)]
    fn values(
        &self,
        in_hand: Seats,
        deal: &Deal,
        strengths: &Strengths,
        outcomes: &mut Outcomes,
    ) -> BySeat {
        let mut seats = in_hand.iter();
        let (Some(first), Some(second), None) = (seats.next(), seats.next(), seats.next()) else {
            return *outcomes.values(self.rules, in_hand, strengths);
        };
        let (own, against) = (
            usize::from(deal.hands[first]),
            &self.against[usize::from(deal.hands[second])],
        );
        let folded = deal.used - deal.cards[first] - deal.cards[second];
        let effects: f32 = folded
            .iter()
            .map(|card| against.effects[card.rank().index()][own])
            .sum();
        let wins = against.wins[own] + effects * AgainstHand::per_folded_card(folded.len());
        let by_result = outcomes.heads_up(self.rules, first, second);
        std::array::from_fn(|seat| mix(&by_result, seat, wins.into(), against.ties[own].into()))
    }
}

/// Twice the strength of each seat's hand, which leaves room for another between any two.
#[inline(always)]
fn strengths_on<V: Lanes>(board: CardSet, deal: &Deal, seats: Seats) -> Strengths {
    let mut hands = Suits::<Row>::default();
    for seat in seats.iter() {
        hands.set(seat, deal.cards[seat]);
    }
    let scored = strength(hands.load::<V>(), Suits::splat(board)).rows();
    std::array::from_fn(|seat| 2 * u64::from(scored.packed(seat)))
}

/// So many deals of one decision.
pub struct SampleGains<'a> {
    pub sampler: &'a Sampler<'a>,
    pub dealer: &'a Dealer,
    pub decision: Decision,
    pub deals: u64,
    pub outcomes: &'a mut Outcomes,
    pub stream: &'a mut RandomStream,
}

impl Kernel for SampleGains<'_> {
    type Output = GainSums;

    #[inline(always)]
    fn run<V: Lanes>(mut self) -> GainSums {
        let mut sums = GainSums::NONE;
        let mut deal = Deal::default();
        let (mut tries, mut deals) = (0, 0);
        let first_with_effects = self.stream.below(DEALS_PER_EFFECT as usize) as u64;
        while deals < self.deals && tries < MAX_TRIES_PER_DEAL * self.deals {
            tries += 1;
            if self
                .dealer
                .try_dealing(self.decision, &mut deal, self.stream)
            {
                self.add_deal::<V>(
                    &deal,
                    deals % DEALS_PER_EFFECT == first_with_effects,
                    &mut sums,
                );
                deals += 1;
            }
        }
        GainSums {
            tries: tries as f32,
            deals: deals as f32,
            ..sums
        }
    }
}

impl SampleGains<'_> {
    #[inline(always)]
    fn add_deal<V: Lanes>(&mut self, deal: &Deal, has_effects: bool, sums: &mut GainSums) {
        let Self {
            sampler,
            dealer,
            decision,
            ..
        } = *self;
        let (seat, rules) = (decision.seat, sampler.rules);
        let if_in = dealer.play_out(decision.after.with(seat), seat + 1, deal);
        let rivals: Seats = if_in.iter().filter(|&other| other != seat).collect();
        // For chips, it is all one to the seat who wins once it has folded.
        let if_out = if rules.has_prizes() {
            dealer.play_out(decision.after, seat + 1, deal)
        } else {
            Seats::NONE.with((seat + 1) % dealer.seats)
        };

        let (mut board, mut strengths, mut weight) = (CardSet::EMPTY, [0; PLAYERS], 1.0);
        if if_in.len() > 2 || if_out.len() > 2 {
            board = deal.board(self.stream);
            strengths =
                strengths_on::<V>(board, deal, rivals.iter().chain(if_out.iter()).collect());
            // The board leaves fewer combos, so each stands for more.
            let left = Card::COUNT - deal.used.len();
            weight = choose(left, 2) as f32 / choose(left - board.len(), 2) as f32;
        }
        let folding = sampler.values(if_out, deal, &strengths, self.outcomes)[seat];
        let gone = Suits::<V>::splat_ranks(deal.used | board);
        if rivals.len() > 1 {
            return self.add_showdown(
                if_in,
                strengths,
                [gone, Suits::splat(board)],
                (folding, weight),
                sums,
            );
        }

        let mut live = [Row::default(); BATCHES];
        for (batch, live) in live.iter_mut().enumerate() {
            let mut count = V::zero();
            for layer in &sampler.layers {
                count = count.plus_one_where(layer[batch].load::<V>().avoids(gone));
            }
            *live = count.row();
        }
        let Some(rival) = rivals.iter().next() else {
            let gain = (self.outcomes.values(rules, if_in, &strengths)[seat] - folding) as f32;
            return sums.add(&live, weight, |_| gain);
        };

        let against = &sampler.against[usize::from(deal.hands[rival])];
        let mut wins = against.wins;
        if has_effects {
            let folded = deal.used - deal.cards[rival];
            let factor = DEALS_PER_EFFECT as f32 * AgainstHand::per_folded_card(folded.len());
            for card in folded.iter() {
                let effects = &against.effects[card.rank().index()];
                for hand in 0..LANES {
                    wins[hand] += factor * effects[hand];
                }
            }
        }
        let [lost, tied, won] = self
            .outcomes
            .heads_up(rules, seat, rival)
            .map(|values| (values[seat] - folding) as f32);
        sums.add(&live, weight, |hand| {
            lost + wins[hand] * (won - lost) + against.ties[hand] * (tied - lost)
        });
    }

    /// A showdown of three or more. The seat's combos are taken from the weakest up: those below a
    /// rival's strength, those that tie it, and so on.
    #[inline(always)]
    fn add_showdown<V: Lanes>(
        &mut self,
        in_hand: Seats,
        mut strengths: Strengths,
        [gone, board]: [Suits<V>; 2],
        (folding, weight): (f64, f32),
        sums: &mut GainSums,
    ) {
        let seat = self.decision.seat;
        let mut own = [[Strength::<V>::least(); BATCHES]; LAYERS];
        let mut waiting = [[V::zero(); BATCHES]; LAYERS];
        for (index, hands) in self.sampler.layers.as_flattened().iter().enumerate() {
            let hands = hands.load::<V>();
            own.as_flattened_mut()[index] = strength(hands, board);
            waiting.as_flattened_mut()[index] = hands.avoids(gone);
        }

        let rivals = strengths;
        let next_above = |level: u64| {
            in_hand
                .iter()
                .filter(|&other| other != seat)
                .map(|other| rivals[other])
                .filter(|&other| other > level)
                .min()
        };
        let mut level = 0;
        loop {
            // An even level is a rival's own strength, and an odd one is all between two of those.
            let is_tie = level % 2 == 0 && level > 0;
            let bound = if is_tie {
                Some(level)
            } else {
                next_above(level)
            };
            let theirs = spread::<V>(bound.map_or(0, |bound| (bound / 2) as u32));
            let mut counts = [Row::default(); BATCHES];
            for (batch, counts) in counts.iter_mut().enumerate() {
                let mut count = V::zero();
                for (own, waiting) in own.iter().zip(&mut waiting) {
                    let is_due = match bound {
                        Some(_) if is_tie => waiting[batch] & theirs.equals(own[batch]),
                        Some(_) => waiting[batch] & theirs.beats(own[batch]),
                        None => waiting[batch],
                    };
                    waiting[batch] = waiting[batch] ^ is_due;
                    count = count.plus_one_where(is_due);
                }
                *counts = count.row();
            }
            strengths[seat] = level;
            let gain = (self
                .outcomes
                .values(self.sampler.rules, in_hand, &strengths)[seat]
                - folding) as f32;
            sums.add(&counts, weight, |_| gain);

            match bound {
                Some(_) if is_tie => level += 1,
                Some(bound) => level = bound,
                None => return,
            }
        }
    }
}

/// So many whole hands.
pub struct SampleValues<'a> {
    pub sampler: &'a Sampler<'a>,
    pub dealer: &'a Dealer,
    pub deals: u64,
    pub outcomes: &'a mut Outcomes,
    pub stream: &'a mut RandomStream,
}

impl Kernel for SampleValues<'_> {
    type Output = [Moments; PLAYERS];

    #[inline(always)]
    fn run<V: Lanes>(self) -> Self::Output {
        const _: () = assert!(PLAYERS <= WIDTH);
        let mut sums = [Moments::default(); PLAYERS];
        let mut deal = Deal::default();
        for _ in 0..self.deals {
            deal.used = CardSet::EMPTY;
            for seat in 0..self.dealer.seats {
                self.dealer.deal_any(seat, &mut deal, self.stream);
            }
            let in_hand = self.dealer.play_out(Seats::NONE, 0, &deal);
            let strengths = if in_hand.len() > 2 {
                strengths_on::<V>(deal.board(self.stream), &deal, in_hand)
            } else {
                [0; PLAYERS]
            };
            let values = self
                .sampler
                .values(in_hand, &deal, &strengths, self.outcomes);
            sums.iter_mut()
                .zip(values)
                .for_each(|(sums, value)| sums.add(value));
        }
        sums
    }
}
