//! Three ranges on one board: the weight of the deals for each set of winners.
//!
//! The ranges are called the first, the second and the third. At each level, a hand of the first
//! is asked four times: with each other range added only below its level, or through it. Their
//! differences tell who ties with it.
//!
//! ```text
//!                           third below the level    third through the level
//! second below the level    both_below               second_below
//! second through the level  third_below              neither_above
//! ```
//!
//! A hand of the second range then needs only the deals in which the first range is below it, and
//! is asked twice: with the third below its level, and through it.

use super::rivals::{Rival, Rivals};
use crate::cards::CardSet;
use crate::engine::control::Control;
use crate::engine::exact::by_runouts::{RunoutCounter, RunoutResults};
use crate::engine::exact::grades::{CardIndex, PairGrades, Pairs, ScoredWith};
use crate::engine::exact::levels::{DEAD, Level, LevelSorter, LevelTable};
use crate::engine::exact::runouts::Runout;
use crate::engine::hand_totals::SeatSums;
use crate::engine::table::Owner;
use crate::engine::tally::{POT, Stat, Stats};
use crate::game::GameRules;
use crate::lanes::{Kernel, Lanes};
use crate::limits::PLAYERS;

pub const SEATS: usize = 3;

#[derive(Clone, Copy, Default)]
pub struct TrioHand {
    /// Lowest first.
    pub cards: [CardIndex; 2],
    /// Its place among its seat's results.
    pub row: u16,
    /// It is filled in on each board.
    pub level: Level,
    pub weight: f64,
}

/// Three ranges, or a band of like weight from each.
pub struct Trio {
    pub rules: GameRules,
    /// The seats of the first, the second and the third range.
    pub seats: [usize; SEATS],
    pub ranges: [Vec<TrioHand>; SEATS],
    /// By seat.
    pub bystanders: [bool; PLAYERS],
    pub pairs: Pairs,
}

#[derive(Default)]
pub struct TrioScratch {
    level_table: LevelTable,
    pair_grades: PairGrades,
    levels: Vec<Level>,
    sorter: LevelSorter,
    sorted: [Vec<TrioHand>; SEATS],
    room: ClimbRoom,
}

#[derive(Default)]
struct ClimbRoom {
    /// The second range as the near rival and the third as the far one, where each level of the third is added first...
    third_leading: Rivals,
    /// ...and where each level of the second is.
    second_leading: Rivals,
    /// The first range as the near rival, and the third as the far one.
    of_second: Rivals,
    /// In the order of the first range's hands.
    firsts: Vec<FirstHand>,
}

/// The weight of the other ranges' legal pairs that a hand of the first range does not lose to.
#[derive(Clone, Copy, Default)]
struct FirstHand {
    both_below: f64,
    second_below: f64,
    third_below: f64,
    neither_above: f64,
}

/// A bit for each range that has the best hand, with the first range lowest.
type Winners = usize;

const FIRST: Winners = 0b001;
const SECOND: Winners = 0b010;
const THIRD: Winners = 0b100;

/// By [`Winners`], the weight of the deals.
#[derive(Clone, Copy, Default)]
struct ByWinners([f64; 1 << SEATS]);

impl ByWinners {
    /// Adds what the range with this bit gets.
    #[inline(always)]
    fn credit(&self, range: Winners, stats: &mut Stats<f64>) {
        for (winners, &weight) in self.0.iter().enumerate() {
            if winners & range != 0 {
                // A difference of totals can round to under zero.
                let weight = weight.max(0.0);
                let stat = if winners == range {
                    Stat::Wins
                } else {
                    Stat::Ties
                };
                stats[stat] += weight;
                stats[Stat::Share] += weight * f64::from(POT / winners.count_ones() as u16);
            }
        }
    }
}

impl RunoutCounter for Trio {
    type Scratch = TrioScratch;

    fn count(
        &self,
        runout: &Runout,
        scratch: &mut TrioScratch,
        control: &Control,
        results: &mut RunoutResults,
    ) {
        let backend = control.backend;
        let scored_with = ScoredWith {
            rules: self.rules,
            held: CardSet::EMPTY,
            board: runout.held[Owner::BOARD],
            left: runout.left,
        };
        let grades = &mut scratch.pair_grades;
        // One more level, under all the others, is a bystander's.
        let level_count =
            1 + grades.grade(&self.pairs, scored_with, &mut scratch.level_table, backend);

        let mut weakest_first: [&[TrioHand]; SEATS] = [&[]; SEATS];
        for (order, room) in scratch.sorted.iter_mut().enumerate() {
            let range = &self.ranges[order];
            let is_bystander = self.bystanders[self.seats[order]];
            let level_of = |hand: &TrioHand| match grades.levels.get(hand.cards[0], hand.cards[1]) {
                level if is_bystander => DEAD * Level::from(level == DEAD),
                level => level.saturating_add(1),
            };
            scratch.levels.clear();
            scratch.levels.extend(range.iter().map(level_of));

            let graded = |position: usize| TrioHand {
                level: scratch.levels[position],
                ..range[position]
            };
            weakest_first[order] = scratch
                .sorter
                .sort(&scratch.levels, level_count, room, graded);
        }

        backend.run(Climb {
            seats: self.seats,
            ranges: weakest_first,
            level_count,
            room: &mut scratch.room,
            results,
        });
    }
}

/// One pass up the levels. It uses no lanes, and is a kernel to get the widest registers.
struct Climb<'a> {
    seats: [usize; SEATS],
    /// Weakest first.
    ranges: [&'a [TrioHand]; SEATS],
    level_count: usize,
    room: &'a mut ClimbRoom,
    results: &'a mut RunoutResults,
}

impl Kernel for Climb<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Lanes>(mut self) {
        let mut by_winners = self.climb();
        let SeatSums { deals, weight, .. } = self.finish_first_range(&mut by_winners);

        // With no legal deal, all that is left of the totals is their rounding error.
        if deals > 0 {
            by_winners.0[THIRD] = weight - by_winners.0.iter().sum::<f64>();
            let tally = &mut self.results.tally;
            tally.deals += deals;
            tally.weight += weight;
            for (seat, range) in self.seats.into_iter().zip([FIRST, SECOND, THIRD]) {
                by_winners.credit(range, &mut tally.seats[seat].sums);
            }
        }
    }
}

impl Climb<'_> {
    /// Goes up the levels. It notes how each hand of the first range stands, and gives the deals
    /// that the second range wins without the first.
    #[inline(always)]
    fn climb(&mut self) -> ByWinners {
        let ClimbRoom {
            third_leading,
            second_leading,
            of_second,
            firsts: answers,
        } = &mut *self.room;
        third_leading.clear();
        second_leading.clear();
        of_second.clear();
        answers.clear();

        let mut second_wins_alone = 0.0;
        let mut second_wins_or_ties_third = 0.0;
        let mut to_come = self.ranges;
        for level in 0..self.level_count as Level {
            let firsts = take_level(&mut to_come[0], level);
            let seconds = take_level(&mut to_come[1], level);
            let thirds = take_level(&mut to_come[2], level);

            second_wins_alone += weight_against(seconds, of_second);
            add_all(of_second, Rival::Far, thirds);
            second_wins_or_ties_third += weight_against(seconds, of_second);
            add_all(of_second, Rival::Near, firsts);

            let level_start = answers.len();
            for hand in firsts {
                answers.push(FirstHand {
                    both_below: third_leading.legal_pairs(hand.cards),
                    ..FirstHand::default()
                });
            }
            let answers = &mut answers[level_start..];

            add_all(third_leading, Rival::Far, thirds);
            add_all(second_leading, Rival::Near, seconds);
            for (hand, answer) in firsts.iter().zip(&mut *answers) {
                answer.second_below = third_leading.legal_pairs(hand.cards);
                answer.third_below = second_leading.legal_pairs(hand.cards);
            }

            add_all(third_leading, Rival::Near, seconds);
            add_all(second_leading, Rival::Far, thirds);
            for (hand, answer) in firsts.iter().zip(answers) {
                answer.neither_above = third_leading.legal_pairs(hand.cards);
            }
        }

        let mut by_winners = ByWinners::default();
        by_winners.0[SECOND] = second_wins_alone;
        by_winners.0[SECOND | THIRD] = second_wins_or_ties_third - second_wins_alone;
        by_winners
    }

    /// Adds the deals in which the first range is among the winners, fills in its rows, and gives
    /// the number and the weight of all the legal deals.
    #[inline(always)]
    fn finish_first_range(&mut self, by_winners: &mut ByWinners) -> SeatSums {
        let [firsts, seconds, thirds] = self.ranges;
        let all_rivals = &self.room.third_leading;

        // The number of deals is their weight if every hand weighs 1.
        let is_weighted = seconds.iter().chain(thirds).any(|hand| hand.weight != 1.0);
        let unweighted = &mut self.room.second_leading;
        if is_weighted {
            unweighted.clear();
            for hand in seconds {
                unweighted.add(Rival::Near, hand.cards, 1.0);
            }
            for hand in thirds {
                unweighted.add(Rival::Far, hand.cards, 1.0);
            }
        }

        let mut whole = SeatSums::default();
        for (hand, answer) in firsts.iter().zip(&self.room.firsts) {
            let rivals_weight = all_rivals.legal_pairs(hand.cards);
            let deals = if is_weighted {
                unweighted.legal_pairs(hand.cards) as u64
            } else {
                rivals_weight as u64
            };
            if deals == 0 {
                continue;
            }

            let own = answer.by_winners(hand.weight);
            for (sum, weight) in by_winners.0.iter_mut().zip(own.0) {
                *sum += weight;
            }
            whole.deals += deals;
            whole.weight += hand.weight * rivals_weight;

            if let Some(row) = self.results.rows.get_mut(usize::from(hand.row)) {
                row.deals += deals;
                row.weight += hand.weight * rivals_weight;
                own.credit(FIRST, &mut row.stats);
            }
        }
        whole
    }
}

impl FirstHand {
    /// The deals that a hand of this weight wins or ties.
    #[inline(always)]
    fn by_winners(&self, weight: f64) -> ByWinners {
        let ties_with_second = self.third_below - self.both_below;
        let ties_with_third = self.second_below - self.both_below;
        let ties_with_both = self.neither_above - self.second_below - ties_with_second;

        let mut by_winners = ByWinners::default();
        by_winners.0[FIRST] = weight * self.both_below;
        by_winners.0[FIRST | SECOND] = weight * ties_with_second;
        by_winners.0[FIRST | THIRD] = weight * ties_with_third;
        by_winners.0[FIRST | SECOND | THIRD] = weight * ties_with_both;
        by_winners
    }
}

/// Takes the hands of this level off the front of a list.
#[inline(always)]
fn take_level<'a>(hands: &mut &'a [TrioHand], level: Level) -> &'a [TrioHand] {
    let count = hands.iter().take_while(|hand| hand.level == level).count();
    let (taken, rest) = hands.split_at(count);
    *hands = rest;
    taken
}

#[inline(always)]
fn add_all(rivals: &mut Rivals, rival: Rival, hands: &[TrioHand]) {
    for hand in hands {
        rivals.add(rival, hand.cards, hand.weight);
    }
}

/// The weight of all the legal deals of these hands with the rivals so far.
#[inline(always)]
fn weight_against(hands: &[TrioHand], rivals: &Rivals) -> f64 {
    let mut weight = 0.0;
    for hand in hands {
        weight += hand.weight * rivals.legal_pairs(hand.cards);
    }
    weight
}
