//! One hold'em hand against a range on a flop, which is what bots ask most.
//!
//! The 990 turns and rivers are 91 pairs of ranks, and the terms are those of [the classes](super).
//! Against `22+,A2s+,KTs+,QTs+,JTs,ATo+,KJo+`, that is some 400 batches of lanes in place of 6,000.

use std::ops::Range;

use super::boards::{BoardClasses, CardsLeft};
use super::term::Scoring;
use crate::cards::{CardSet, Rank, Suit, choose};
use crate::engine::cells::{Partition, Tallies};
use crate::engine::control::Control;
use crate::engine::exact::heads_up::{HeadsUpResult, LowHalf};
use crate::engine::exact::method::{ChunkResult, ExactMethod, Plan};
use crate::engine::table::{DrawId, Table};
use crate::eval::{ONE_CARD, Shape, Strength, Suits, best_five, flush_of_five};
use crate::game::{HighOrder, Street};
use crate::hands::HandSet;
use crate::lanes::{Kernel, Lanes};

const FLOP: usize = Street::Flop.board_cards();
const TO_COME: usize = 2;
/// The cards of one suit that make a flush, and those of them that a board must have.
const FLUSH: usize = 5;
const FLUSH_ON_BOARD: usize = 3;
/// Nanoseconds for each hand of the range.
const PLAY_HAND: f64 = 80.0;

pub fn plan(table: &Table, keyed: &[DrawId]) -> Option<Plan> {
    let is_holdem = Scoring::of(table.game.rules()) == Some(Scoring::Holdem);
    if !is_holdem || !keyed.is_empty() || table.seats() != 2 || table.draw_ids().count() != 3 {
        return None;
    }
    let boards = table.hands(table.board_draw());
    let flop = boards.only()?.cards();
    let seat = (0..2).find(|&seat| table.range(seat).count() == 1)?;
    let method = HandAgainstRange {
        seat,
        hand: table.range(seat).only()?.cards(),
        flop,
        live_cards: table.live_cards(),
        weight: table
            .range(seat)
            .weights()
            .chain(boards.weights())
            .product(),
        range: table.range(1 - seat).clone(),
    };
    (flop.len() == FLOP)
        .then(|| Plan::of_small_job(PLAY_HAND * method.range.count() as f64, 2, method))
}

struct HandAgainstRange {
    seat: usize,
    hand: CardSet,
    flop: CardSet,
    live_cards: CardSet,
    /// That of the hand and the flop.
    weight: f64,
    range: HandSet,
}

impl ExactMethod for HandAgainstRange {
    fn steps(&self) -> u64 {
        1
    }

    fn run(&self, _: Range<u64>, control: &Control, _: Option<&Partition>) -> ChunkResult {
        let mut others = self.range.list();
        others.retain(|(other, _)| !other.overlaps(self.hand | self.flop));
        let result = control.backend.run(PlayRange {
            spot: self,
            others: &others,
        });
        let mut tallies = Tallies::new(2);
        result.settle(LowHalf::NotPlayed, self.seat, &mut tallies.whole);
        tallies.into()
    }
}

struct PlayRange<'a> {
    spot: &'a HandAgainstRange,
    others: &'a [(CardSet, f64)],
}

impl Kernel for PlayRange<'_> {
    type Output = HeadsUpResult;

    #[inline(always)]
    fn run<V: Lanes>(self) -> HeadsUpResult {
        let spot = self.spot;
        let deck = spot.live_cards - spot.hand - spot.flop;
        let mut records = vec![Record::default(); self.others.len()];
        let mut runouts = Vec::with_capacity(16);
        for suit in [None].into_iter().chain(Suit::ALL.map(Some)) {
            let terms = Terms {
                spot,
                deck,
                suit,
                in_suit: suit.map_or(CardSet::EMPTY, CardSet::of_suit),
            };
            if suit.is_some() && !spot.flop.overlaps(terms.in_suit) {
                continue;
            }
            terms.list_runouts::<V>(&mut runouts);
            let mut known = [None; Terms::KEYS];
            for (record, &(other, _)) in records.iter_mut().zip(self.others) {
                let term = &mut known[terms.key(other)];
                if term.is_none() {
                    *term = Some(terms.against(other, &runouts));
                }
                let Record { wins, losses } = term.unwrap_or_default();
                record.wins += wins;
                record.losses += losses;
            }
        }

        let runouts = choose(deck.len() - spot.hand.len(), TO_COME);
        let mut result = HeadsUpResult::default();
        for (record, (_, weight)) in records.iter().zip(self.others) {
            let weight = weight * spot.weight;
            result.add(HeadsUpResult {
                deals: runouts,
                wins: weight * f64::from(record.wins),
                ties: weight * f64::from(runouts as i16 - record.wins - record.losses),
                losses: weight * f64::from(record.losses),
            });
        }
        result
    }
}

/// The runouts that the known hand wins and loses, or a change in them.
#[derive(Clone, Copy, Default)]
struct Record {
    wins: i16,
    losses: i16,
}

/// The plain terms, or else those of one suit.
struct Terms<'a> {
    spot: &'a HandAgainstRange,
    deck: CardSet,
    suit: Option<Suit>,
    in_suit: CardSet,
}

/// A batch of classes of runouts.
struct Runouts<V> {
    classes: &'static BoardClasses,
    batch: usize,
    board: Shape<V>,
    own: Strengths<V>,
}

#[derive(Clone, Copy)]
struct Strengths<V> {
    plain: Strength<V>,
    /// The major word of its flush, if that is better.
    major: V,
}

impl Terms<'_> {
    /// Each card has a rank, and is in the suit or not.
    const CARD_KEYS: usize = 2 * Rank::COUNT;
    const KEYS: usize = Self::CARD_KEYS * Self::CARD_KEYS;

    /// Hands with one key have one term.
    #[inline(always)]
    fn key(&self, hand: CardSet) -> usize {
        let mut keys = [0; 2];
        for (key, card) in keys.iter_mut().zip(hand.iter()) {
            *key = 2 * card.rank().index() + usize::from(self.in_suit.contains(card));
        }
        keys[0].max(keys[1]) * Self::CARD_KEYS + keys[0].min(keys[1])
    }

    #[inline(always)]
    fn suited(&self, cards: CardSet) -> usize {
        (cards & self.in_suit).len()
    }

    #[inline(always)]
    fn shape<V: Lanes>(&self, cards: CardSet) -> Shape<V> {
        Shape {
            ranks: Suits::<V>::splat_ranks(cards).ranks(),
            suited: V::splat(
                (cards & self.in_suit).ranks() | (self.suited(cards) as u16 * ONE_CARD),
            ),
        }
    }

    /// Lists the runouts that the terms are about, with the fewest suited cards first.
    #[inline(always)]
    fn list_runouts<V: Lanes>(&self, runouts: &mut Vec<Runouts<V>>) {
        let sections = match self.suit {
            None => &BoardClasses::OF_TWO_CARDS[..1],
            Some(_) => &BoardClasses::OF_TWO_CARDS[FLUSH_ON_BOARD - self.suited(self.spot.flop)..],
        };
        runouts.clear();
        let (flop, hand) = (
            self.shape::<V>(self.spot.flop),
            self.shape::<V>(self.spot.hand),
        );
        for &classes in sections {
            for batch in 0..classes.batches() {
                let board = flop.join(Shape {
                    ranks: classes.ranks(batch),
                    suited: classes.suited_word(batch),
                });
                runouts.push(Runouts {
                    classes,
                    batch,
                    board,
                    own: Strengths::of(hand.join(board)),
                });
            }
        }
    }

    #[inline(always)]
    fn against<V: Lanes>(&self, other: CardSet, runouts: &[Runouts<V>]) -> Record {
        let held =
            self.suited(self.spot.flop) + self.suited(self.spot.hand).max(self.suited(other));
        if self.suit.is_some() && held + TO_COME < FLUSH {
            return Record::default();
        }
        let left = CardsLeft::new(self.deck - other, self.suit);
        let hand = self.shape::<V>(other);
        let [mut wins, mut losses] = [V::zero(); 2];
        for Runouts {
            classes,
            batch,
            board,
            own,
        } in runouts
        {
            if self.suit.is_some() && held + classes.suited_cards < FLUSH {
                continue;
            }
            let other = Strengths::of(hand.join(*board));
            let ways = classes.ways::<V>(*batch, &left);
            let (plain_wins, plain_losses) =
                (own.plain.beats(other.plain), other.plain.beats(own.plain));
            if self.suit.is_none() {
                wins = wins + (ways & plain_wins);
                losses = losses + (ways & plain_losses);
            } else {
                // Where somebody plays a flush, the major words alone decide.
                let ways = ways
                    & !(own.major.equals(own.plain.major) & other.major.equals(other.plain.major));
                wins = wins + (ways & !other.major.at_least(own.major)) - (ways & plain_wins);
                losses = losses + (ways & !own.major.at_least(other.major)) - (ways & plain_losses);
            }
        }
        Record {
            wins: wins.signed_sum() as i16,
            losses: losses.signed_sum() as i16,
        }
    }
}

impl<V: Lanes> Strengths<V> {
    #[inline(always)]
    fn of(seven_cards: Shape<V>) -> Self {
        let plain = best_five::<V, 2>(Shape::without_flush(seven_cards.ranks), HighOrder::Standard);
        Self {
            plain,
            major: plain.major.max(flush_of_five(seven_cards.suited)),
        }
    }
}
