//! Evolving an ordering of starting hands by their profit against the hands that are good so far.
//!
//! A table is dealt without the hand under test. Any cards that are left over are as fair a hand
//! as any others, so one table serves every hand that can be made from a few of them.

use std::ops::ControlFlow;

use super::Control;
use super::sampled::LaneDeck;
use super::showdown::{SHARES, Score};
use super::tally::POT;
use crate::cards::{CardSet, choose, subset_index};
use crate::eval::Suits;
use crate::game::Game;
use crate::lanes::{Kernel, LaneRandom, Lanes, RandomStream, Row, WIDTH};

const ROUNDS: u32 = 10;
const MOST_SPARE: usize = 12;

pub struct Evolution<'a> {
    pub game: Game,
    /// Seats beside the hand under test and the one random hand that always plays.
    pub other_seats: usize,
    /// The game's suit classes.
    pub classes: &'a [CardSet],
    /// Trials in the last round. Each round before it has half as many.
    pub trials: u64,
    pub seed: u64,
}

/// A class's trials, and the chips that it took from their pots, in parts of [`POT`].
#[derive(Clone, Copy, Default)]
struct Takings {
    trials: u64,
    chips: u64,
}

impl Takings {
    /// A hand pays one chip to play.
    fn profit(self) -> f64 {
        if self.trials == 0 {
            0.0
        } else {
            self.chips as f64 / self.trials as f64 / f64::from(POT) - 1.0
        }
    }
}

impl Evolution<'_> {
    /// The classes, most profitable first, or `None` when cancelled. `watch` is told the share that is done.
    pub fn run(
        &self,
        control: &Control,
        watch: &mut (dyn FnMut(f64) + Send),
    ) -> Option<Vec<CardSet>> {
        let cards = self.game.hole_cards();
        let mut class_of = vec![0u32; choose(52, cards) as usize];
        for (class, number) in self.classes.iter().zip(0..) {
            class
                .suit_variants()
                .into_iter()
                .for_each(|hand| class_of[subset_index(hand)] = number);
        }
        let spare =
            (52 - 5 - cards * (1 + self.other_seats)).min([MOST_SPARE, 8][usize::from(cards > 2)]);
        let picks: Vec<u16> = (0..1u16 << spare)
            .filter(|pick| pick.count_ones() as usize == cards)
            .collect();
        let batches = (self.classes.len() as u64 * 24 / (WIDTH * picks.len()) as u64).max(64);
        let chunk_trials = batches * (WIDTH * picks.len()) as u64;
        let chunks = |round: u32| (self.trials >> (ROUNDS - 1 - round)).div_ceil(chunk_trials);
        let (all_chunks, mut done) = ((0..ROUNDS).map(chunks).sum::<u64>(), 0);
        let mut takings = Vec::new();
        for round in 0..ROUNDS {
            let good: Vec<bool> = match round {
                0 => vec![true; self.classes.len()],
                _ => takings
                    .iter()
                    .map(|class: &Takings| class.profit() > 0.0)
                    .collect(),
            };
            takings = vec![Takings::default(); self.classes.len()];
            let work = |chunk: u64| {
                let stream = RandomStream::new(self.seed, u64::from(round) << 32 | chunk);
                Some(control.backend.run(Tables {
                    evolution: self,
                    class_of: &class_of,
                    good: &good,
                    spare,
                    picks: &picks,
                    batches,
                    stream,
                }))
            };
            let merge = |part: Vec<Takings>| {
                for (class, part) in takings.iter_mut().zip(part) {
                    *class = Takings {
                        trials: class.trials + part.trials,
                        chips: class.chips + part.chips,
                    };
                }
                done += 1;
                watch(done as f64 / all_chunks as f64);
                ControlFlow::Continue(())
            };
            control.in_order(chunks(round), work, merge).then_some(())?;
        }
        let mut order: Vec<usize> = (0..self.classes.len()).collect();
        order.sort_by(|&a, &b| takings[b].profit().total_cmp(&takings[a].profit()));
        Some(order.into_iter().map(|class| self.classes[class]).collect())
    }
}

struct Tables<'a> {
    evolution: &'a Evolution<'a>,
    /// By a hand's number among all hands.
    class_of: &'a [u32],
    good: &'a [bool],
    spare: usize,
    /// Masks of the spare cards that make a hand.
    picks: &'a [u16],
    batches: u64,
    stream: RandomStream,
}

/// Cards in ascending order in each lane, with their parts of a hand's number for each position that they could have.
struct Sorted<V> {
    cards: [V; MOST_SPARE],
    parts: [[[u32; WIDTH]; 5]; MOST_SPARE],
}

impl<V: Lanes> Sorted<V> {
    #[inline(always)]
    fn deal(
        &mut self,
        count: usize,
        hand_size: usize,
        deck: &mut LaneDeck<V>,
        random: &mut LaneRandom,
    ) {
        for index in 0..count {
            let mut card = deck.draw(random);
            for earlier in &mut self.cards[..index] {
                let higher = card.max(*earlier);
                (*earlier, card) = (card + *earlier - higher, higher);
            }
            self.cards[index] = card;
        }
        for index in 0..count {
            let cards = self.cards[index].row();
            for position in (index + hand_size).saturating_sub(count)..hand_size.min(index + 1) {
                self.parts[index][position] =
                    cards.0.map(|card| choose(card.into(), position + 1) as u32);
            }
        }
    }

    /// The hand made of the picked cards, and each lane's class.
    #[inline(always)]
    fn hand(&self, pick: u16, class_of: &[u32]) -> (Suits<V>, [u32; WIDTH]) {
        let (mut hand, mut numbers) = (Suits::splat(CardSet::EMPTY), [0; WIDTH]);
        for (position, index) in (0..MOST_SPARE)
            .filter(|index| pick >> index & 1 == 1)
            .enumerate()
        {
            hand.add_card(self.cards[index]);
            for (number, part) in numbers.iter_mut().zip(&self.parts[index][position]) {
                *number += part;
            }
        }
        (hand, numbers.map(|number| class_of[number as usize]))
    }
}

impl Kernel for Tables<'_> {
    type Output = Vec<Takings>;

    #[inline(always)]
    fn run<V: Lanes>(mut self) -> Vec<Takings> {
        let Evolution {
            game,
            other_seats,
            classes,
            ..
        } = *self.evolution;
        let (cards, one) = (game.hole_cards(), V::splat(1));
        let mut takings = vec![Takings::default(); classes.len()];
        let (mut deck, mut random) = (
            LaneDeck::<V>::of(CardSet::DECK),
            LaneRandom::new(&mut self.stream),
        );
        let mut sorted = Sorted {
            cards: [V::zero(); MOST_SPARE],
            parts: [[[0; WIDTH]; 5]; MOST_SPARE],
        };
        for _ in 0..self.batches {
            deck.rewind(0);
            let board = deck.deal(Suits::splat(CardSet::EMPTY), 5, &mut random);
            let (mut best, mut holders, mut low_holders, mut pot) =
                (Score::<V>::nothing(), V::zero(), V::zero(), one);
            // The seats come first, and then the hands under test.
            for turn in 0..=other_seats + self.picks.len() {
                let tested = turn.checked_sub(other_seats + 1);
                if tested.is_none_or(|index| index == 0) {
                    sorted.deal(
                        if tested.is_some() { self.spare } else { cards },
                        cards,
                        &mut deck,
                        &mut random,
                    );
                }
                let (hand, lane_classes) = sorted.hand(
                    tested.map_or((1 << cards) - 1, |index| self.picks[index]),
                    self.class_of,
                );
                let score = Score::of(game, hand, board);
                let (beats, ties) = (score.main.beats(best.main), score.main.equals(best.main));
                let (beats_low, ties_low) = (
                    score.low.exceeds_signed(best.low),
                    score.low.equals(best.low) & !score.low.is_zero(),
                );
                if tested.is_none() {
                    let joins =
                        V::load(&Row(lane_classes
                            .map(|class| u16::from(turn == 0 || self.good[class as usize]))))
                        .equals(one);
                    holders = (joins & beats).select(one, holders - (joins & ties));
                    low_holders = (joins & beats_low).select(one, low_holders - (joins & ties_low));
                    best.main.major = (joins & beats).select(score.main.major, best.main.major);
                    best.main.minor = (joins & beats).select(score.main.minor, best.main.minor);
                    best.low = best.low.max(score.low & joins);
                    pot = pot - joins;
                    continue;
                }
                let high = ((beats & one) | (ties & (holders + one))).lookup(&SHARES);
                let low = ((beats_low & one) | (ties_low & (low_holders + one))).lookup(&SHARES);
                let chips = ((best.low | score.low)
                    .is_zero()
                    .select(high, (high + low).shr(1))
                    * pot)
                    .row();
                for (class, chips) in lane_classes.into_iter().zip(chips.0) {
                    takings[class as usize].trials += 1;
                    takings[class as usize].chips += u64::from(chips);
                }
            }
        }
        takings
    }
}
