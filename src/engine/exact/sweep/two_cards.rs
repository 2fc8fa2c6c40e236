//! The sweep for hands of two cards, which needs no sorting.
//!
//! Their totals are just one for each card and one for all, so there is room for a row of them for
//! every level. Each counted hand goes into the row above its own level, and running sums then leave
//! in each row the hands that are below it.
//!
//! Nor is each hand scored. On most boards its two ranks settle its strength, so 91 classes serve
//! all 1,326 hands. A board with a flush suit also has classes for the hands with cards of that suit.

use std::hint::select_unpredictable;

use super::sides::{Amount, IndexedHand, Sides};
use crate::cards::{Card, CardSet, Rank, Suit, choose};
use crate::engine::control::Control;
use crate::engine::exact::by_runouts::{RunoutCounter, RunoutResults};
use crate::engine::exact::classes::BoardClasses;
use crate::engine::exact::grades::CardIndex;
use crate::engine::exact::heads_up::{HeadsUpResult, LowHalf};
use crate::engine::exact::levels::{Level, LevelTable};
use crate::engine::exact::runouts::Runout;
use crate::engine::table::Owner;
use crate::eval::{Shape, Suits, best_five};
use crate::game::HighOrder;
use crate::lanes::{Kernel, Lanes, WIDTH};

/// A row has a column for each card, and the last is for all hands.
const COLUMNS: usize = Card::COUNT.next_power_of_two();
const ALL_HANDS: usize = COLUMNS - 1;

/// The classes of hands come in sections by their cards of the flush suit: none, two, and one. A board
/// with three of a suit needs the first two sections, and one with more needs all.
const SECTIONS: [&BoardClasses; 3] = [
    BoardClasses::OF_TWO_CARDS[0],
    BoardClasses::OF_TWO_CARDS[2],
    BoardClasses::OF_TWO_CARDS[1],
];
const CLASSES_IN_SECTION: [usize; 3] = [91, 78, Rank::COUNT * Rank::COUNT];
/// A power of two that is above the number of all classes.
const CLASS_SLOTS: usize = 512;

/// What matters about a board's suits.
#[derive(Clone, Copy)]
struct FlushSuit {
    suit: Suit,
    sections: usize,
}

impl FlushSuit {
    const COUNT: usize = Suit::COUNT * SECTIONS.len();

    #[inline(always)]
    fn of(board: CardSet) -> Self {
        let mut found = Self {
            suit: Suit::ALL[0],
            sections: 1,
        };
        for suit in Suit::ALL {
            let cards = (board & CardSet::of_suit(suit)).len();
            if cards >= 3 {
                found = Self {
                    suit,
                    sections: cards.min(4) - 1,
                };
            }
        }
        found
    }

    fn at(number: usize) -> Self {
        Self {
            suit: Suit::ALL[number % Suit::COUNT],
            sections: 1 + number / Suit::COUNT,
        }
    }

    fn number(self) -> usize {
        (self.sections - 1) * Suit::COUNT + self.suit.index()
    }

    /// The place of a hand's class among those of all sections.
    fn class_of(self, [low, high]: [Card; 2]) -> u16 {
        let [low_rank, high_rank] = [low, high].map(|card| card.rank().index());
        let [plain, both_suited, _] = CLASSES_IN_SECTION;
        let class = match (
            self.sections,
            low.suit() == self.suit,
            high.suit() == self.suit,
        ) {
            (2.., true, true) => plain + choose(high_rank, 2) as usize + low_rank,
            (3, true, false) => plain + both_suited + low_rank * Rank::COUNT + high_rank,
            (3, false, true) => plain + both_suited + high_rank * Rank::COUNT + low_rank,
            _ => choose(high_rank + 1, 2) as usize + low_rank,
        };
        class as u16
    }
}

#[derive(Clone, Copy)]
struct Combo<A> {
    cards: CardSet,
    indexes: [CardIndex; 2],
    /// That of the counted hand with these cards, if there is one.
    amount: A,
}

struct Side<A> {
    combos: Vec<Combo<A>>,
    /// By flush suit, and then by hand.
    classes: [Vec<u16>; FlushSuit::COUNT],
}

impl<A: Amount> Side<A> {
    fn of(hands: &[IndexedHand], amounts: &[A]) -> Self {
        let cards_of = |hand: &IndexedHand| [0, 1].map(|place| Card::at(hand.cards[place].into()));
        let combo = |hand: &IndexedHand| Combo {
            cards: cards_of(hand).into(),
            indexes: [hand.cards[0], hand.cards[1]],
            amount: amounts[hand.number as usize],
        };
        let classes_with = |number| {
            hands
                .iter()
                .map(|hand| FlushSuit::at(number).class_of(cards_of(hand)))
                .collect()
        };
        Self {
            combos: hands.iter().map(combo).collect(),
            classes: std::array::from_fn(classes_with),
        }
    }
}

pub struct TwoCardSweep<A> {
    order: HighOrder,
    pub asked_seat: usize,
    asked: Side<A>,
    /// For each asked hand, what a unit of the counted range weighs beside it.
    unit_weights: Vec<f64>,
    counted: Side<A>,
}

pub struct TwoCardScratch<A> {
    table: LevelTable,
    /// By class.
    levels: [Level; CLASS_SLOTS],
    /// For each level and one more, the counted hands below it.
    below: Vec<[A; COLUMNS]>,
}

impl<A> Default for TwoCardScratch<A> {
    fn default() -> Self {
        Self {
            table: LevelTable::default(),
            levels: [0; CLASS_SLOTS],
            below: Vec::new(),
        }
    }
}

impl<A: Amount> TwoCardSweep<A> {
    pub fn new(order: HighOrder, asked_seat: usize, sides: &Sides<A>) -> Self {
        Self {
            order,
            asked_seat,
            asked: Side::of(&sides.asked, &sides.counted_amounts),
            unit_weights: sides
                .asked_weights
                .iter()
                .map(|weight| weight * sides.unit)
                .collect(),
            counted: Side::of(&sides.counted, &sides.counted_amounts),
        }
    }

    /// Shows `visit` each asked hand's position and result. One that the board blocks has no deal.
    #[inline(always)]
    pub fn play<V: Lanes>(
        &self,
        runout: &Runout,
        scratch: &mut TwoCardScratch<A>,
        mut visit: impl FnMut(usize, HeadsUpResult),
    ) {
        let board = runout.held[Owner::BOARD];
        let flush = FlushSuit::of(board);
        V::apart(
            #[inline(always)]
            || {
                let level_count = self.grade::<V>(board, flush, scratch);
                self.total_counted(!runout.left, flush, level_count, scratch);
            },
        );

        let TwoCardScratch { levels, below, .. } = scratch;
        let all = &below[below.len() - 1];
        let asked = self
            .asked
            .combos
            .iter()
            .zip(&self.asked.classes[flush.number()])
            .zip(&self.unit_weights);
        for (position, ((combo, &class), &weight)) in asked.enumerate() {
            let is_live = !combo.cards.overlaps(!runout.left);
            let level = usize::from(levels[usize::from(class) % CLASS_SLOTS]);
            let [first, second] = combo.indexes.map(|card| usize::from(card) % COLUMNS);
            let apart_in = |row: &[A; COLUMNS]| row[ALL_HANDS] - row[first] - row[second];
            // The counted hand of the same two cards ties, and has been taken off twice.
            let beaten = apart_in(&below[level]);
            let not_above = apart_in(&below[level + 1]) + combo.amount;
            let legal = apart_in(all) + combo.amount;
            let weight = f64::from_bits(weight.to_bits() * u64::from(is_live));
            visit(
                position,
                HeadsUpResult {
                    deals: legal.hands() * u64::from(is_live),
                    wins: weight * beaten.units(),
                    ties: weight * (not_above - beaten).units(),
                    losses: weight * (legal - not_above).units(),
                },
            );
        }
    }

    /// Finds the level of each class, and returns the number of levels.
    #[inline(always)]
    fn grade<V: Lanes>(
        &self,
        board: CardSet,
        flush: FlushSuit,
        scratch: &mut TwoCardScratch<A>,
    ) -> usize {
        let board = Suits::<V>::splat(board).shape();
        scratch.table.clear();
        let mut graded = 0;
        for (classes, count) in SECTIONS
            .into_iter()
            .zip(CLASSES_IN_SECTION)
            .take(flush.sections)
        {
            for batch in 0..classes.batches() {
                let hands = Shape {
                    ranks: classes.ranks(batch),
                    suited: classes.suited_word(batch),
                };
                let strengths = best_five::<V, 2>(hands.join(board), self.order).rows();
                for lane in 0..WIDTH.min(count - batch * WIDTH) {
                    // A class that the board makes impossible can have any strength, but needs one.
                    scratch.levels[graded] = scratch.table.insert(strengths.packed(lane).max(1));
                    graded += 1;
                }
            }
        }
        let level_count = scratch.table.assign_levels();
        for level in &mut scratch.levels[..graded] {
            *level = scratch.table.level(*level);
        }
        level_count
    }

    #[inline(always)]
    fn total_counted(
        &self,
        gone: CardSet,
        flush: FlushSuit,
        level_count: usize,
        scratch: &mut TwoCardScratch<A>,
    ) {
        let TwoCardScratch { levels, below, .. } = scratch;
        below.clear();
        below.resize(level_count + 1, [A::default(); COLUMNS]);
        let rows = &mut below[1..];
        for (combo, &class) in self
            .counted
            .combos
            .iter()
            .zip(&self.counted.classes[flush.number()])
        {
            let amount =
                select_unpredictable(combo.cards.overlaps(gone), A::default(), combo.amount);
            let row = &mut rows[usize::from(levels[usize::from(class) % CLASS_SLOTS])];
            let [first, second] = combo.indexes.map(|card| usize::from(card) % COLUMNS);
            for column in [first, second, ALL_HANDS] {
                row[column] = row[column] + amount;
            }
        }
        let mut running = [A::default(); COLUMNS];
        for row in rows {
            for column in 0..COLUMNS {
                running[column] = running[column] + row[column];
            }
            *row = running;
        }
    }
}

impl<A: Amount> RunoutCounter for TwoCardSweep<A> {
    type Scratch = TwoCardScratch<A>;

    fn count(
        &self,
        runout: &Runout,
        scratch: &mut Self::Scratch,
        control: &Control,
        results: &mut RunoutResults,
    ) {
        control.backend.run(SweepRunout {
            sweep: self,
            runout,
            scratch,
            results,
        });
    }
}

struct SweepRunout<'a, A> {
    sweep: &'a TwoCardSweep<A>,
    runout: &'a Runout,
    scratch: &'a mut TwoCardScratch<A>,
    results: &'a mut RunoutResults,
}

impl<A: Amount> Kernel for SweepRunout<'_, A> {
    type Output = ();

    #[inline(always)]
    fn run<V: Lanes>(self) {
        let mut together = HeadsUpResult::default();
        let rows = &mut self.results.rows[..];
        self.sweep.play::<V>(
            self.runout,
            self.scratch,
            #[inline(always)]
            |position, result| {
                together.add(result);
                if let Some(row) = rows.get_mut(position) {
                    result.credit(LowHalf::NotPlayed, row);
                }
            },
        );
        together.settle(
            LowHalf::NotPlayed,
            self.sweep.asked_seat,
            &mut self.results.tally,
        );
    }
}
