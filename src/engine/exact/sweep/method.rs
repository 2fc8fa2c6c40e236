//! The sweep as an exact method: when it applies, what it costs, and which range is asked.

use super::filtered_flops::FilteredFlops;
use super::grader::Grader;
use super::on_runout::Sweep;
use super::pass::LOOK_UPS_PER_HAND;
use super::sides::{Amount, Even, MAX_CARDS, Sides, Weighted};
use super::two_cards::TwoCardSweep;
use crate::cards::{CardSet, choose};
use crate::engine::cost;
use crate::engine::exact::by_runouts;

use crate::engine::exact::method::Plan;
use crate::engine::exact::runouts::RunoutPlan;
use crate::engine::table::{DrawId, Owner, Table};
use crate::eval::low_ranks;
use crate::game::{Dealing, GameRules, HighOrder, Making, PotRule, Ranking, Street};
use crate::hands::HandSet;
use crate::lanes::{Lanes, Single, WIDTH};

/// The hands of both ranges together. Each takes about 50 bytes for each thread. The totals take
/// up to 60 MB more for each thread when the hands have six cards, and little otherwise.
const MAX_HANDS: u64 = 5_000_000;

/// The totals are for hands of at least this many cards. Fewer cards to come are filled up.
const MIN_CARDS: usize = 2;

/// Families are made for hands of at least this many cards.
const MIN_OMAHA_CARDS: usize = 4;

/// The weights in one sweep's counted range differ at most this many times, and a range with more
/// is swept in bands. Even beside a million hands, a weight is then rounded by less than three
/// parts in a billion. Weights of four decimals, as solvers write them, still make a single band.
const BAND_RATIO: f64 = 16_384.0;

/// Nanoseconds to set up a sweep, and to list each hand.
const START: f64 = 100_000.0;
const LIST_HAND: f64 = 40.0;
/// Nanoseconds to number a runout's levels and to tally it.
const PREPARE_RUNOUT: f64 = 3000.0;
/// Nanoseconds to find the level of a strength.
const FIND_LEVEL: f64 = 3.0;
/// Nanoseconds to look up one pair of a hand.
const LOOK_UP_PAIR: f64 = 0.4;
/// Nanoseconds to put one hand in order.
const SORT_HAND: f64 = 3.0;
/// Nanoseconds to add to or to read one total, by the cards in a hand. Larger hands have totals
/// that do not fit in the cache.
const VISIT_TOTAL: [f64; MAX_CARDS + 1] = [0.0, 0.0, 0.6, 0.4, 0.33, 0.6, 1.2];
/// Totals with weights take this many times as long.
const WEIGHTS_FACTOR: f64 = 1.3;
/// The passes that a hand is in when the pot is split and a low is possible. With none it is one.
const PASSES_WITH_LOWS: f64 = 4.0;
/// The low ranks that a board needs for a low to be possible.
const BOARD_LOWS: usize = 3;
/// Nanoseconds to fill in one hand's result.
const FILL_ROW: f64 = 6.0;

/// Nanoseconds for a runout where hands have two cards, and more for each hand.
const TWO_CARD_RUNOUT: f64 = 1500.0;
const TWO_CARD_HAND: f64 = 2.5;
/// Nanoseconds to put a hand through a filter on one flop, and to add it to the ten flops of a board.
const FILTER_HAND: f64 = 150.0;
const ADD_TO_FLOPS: f64 = 2.0;

/// The order of the high hands, in a game that the [`TwoCardSweep`] handles.
fn two_card_order(rules: GameRules) -> Option<HighOrder> {
    match rules {
        GameRules {
            dealing: Dealing::Board { hole_cards: 2 },
            making: Making::AnyFive,
            ranking: Ranking::High(order),
            pot: PotRule::Whole,
            ..
        } => Some(order),
        _ => None,
    }
}

/// Any deck, ranking and pot will do, since the sweep takes its strengths from the evaluator. Only
/// the size of a hand is limited.
fn handles(rules: GameRules) -> bool {
    match (rules.dealing, rules.making) {
        (Dealing::Board { hole_cards }, Making::TwoFromHole) => {
            (MIN_OMAHA_CARDS..=MAX_CARDS).contains(&hole_cards)
        }
        (Dealing::Board { hole_cards }, Making::AnyFive | Making::ThreeFromHole) => {
            (MIN_CARDS..=MAX_CARDS).contains(&hole_cards)
        }
        (Dealing::Stud, making) => making == Making::AnyFive,
    }
}

pub fn plan(table: &Table, keyed: &[DrawId]) -> Option<Plan> {
    if table.seats() != 2 || !handles(table.game.rules()) {
        return None;
    }
    // Two known hands on a board are left to `known` or `walk`, and need not wait for this plan.
    let is_known = |seat| table.range(seat).count() == 1;
    if !table.game.is_stud() && is_known(0) && is_known(1) {
        return None;
    }

    let runouts = RunoutPlan::new(table, keyed)?;
    let widths = [0, 1].map(|seat| width(&runouts, seat));
    if widths[0] + widths[1] > MAX_HANDS {
        return None;
    }

    // Only the asked range gets a result for each hand, so a keyed seat is asked. Otherwise the
    // narrower range is, since an asked hand costs three times as much as a counted one.
    let asked_seat = match runouts.keyed_seat {
        Some(keyed) => keyed.seat,
        None => usize::from(widths[1] < widths[0]),
    };
    Some(Roles::plan_with(asked_seat, runouts))
}

/// The plan for every flop of two hold'em ranges, of which one has a filter by its classes there.
pub fn plan_with_flop_filter(table: &Table, keyed: &[DrawId]) -> Option<Plan> {
    let [filter] = table.filters() else {
        return None;
    };
    two_card_order(table.game.rules())?;
    let is_on_the_flop = filter.range.looks() == [Street::Flop.board_cards()]
        && filter.range.goes_by_classes_alone();
    if table.seats() != 2 || !table.prizes().is_plain() || !is_on_the_flop {
        return None;
    }
    let runouts = RunoutPlan::new(table, keyed).filter(|runouts| runouts.is_by_flops)?;
    Some(Roles::plan_with(filter.seat, runouts))
}

/// A seat's range on a board, or in stud every set of cards that it can still get.
fn swept_hands(runouts: &RunoutPlan, seat: usize) -> HandSet {
    match runouts.setup.game.dealing() {
        Dealing::Board { .. } => runouts.range(seat).clone(),
        Dealing::Stud => HandSet::any_from(runouts.deck, swept_cards(runouts, seat)),
    }
}

/// The cards in each of the [`swept_hands`].
fn swept_cards(runouts: &RunoutPlan, seat: usize) -> usize {
    match runouts.setup.game.dealing() {
        Dealing::Board { hole_cards } => hole_cards,
        Dealing::Stud => runouts.setup.missing[Owner::seat(seat)],
    }
}

/// How many of the [`swept_hands`] are made of the deck.
fn width(runouts: &RunoutPlan, seat: usize) -> u64 {
    match runouts.setup.game.dealing() {
        Dealing::Board { .. } => runouts.live_hands(seat),
        Dealing::Stud => choose(runouts.deck.len(), swept_cards(runouts, seat)),
    }
}

fn hand_size(runouts: &RunoutPlan) -> usize {
    let most_cards = swept_cards(runouts, 0).max(swept_cards(runouts, 1));
    most_cards.max(MIN_CARDS)
}

/// About the share of the runouts in which somebody can have a low.
fn chance_of_a_low(runouts: &RunoutPlan) -> f64 {
    /// Each card to come brings a new low rank about half of the time, so all outcomes are alike.
    const NEW_LOW: f64 = 0.5;

    if runouts.setup.game.is_stud() {
        return 1.0;
    }
    let known = runouts.known_board();
    let to_come = Dealing::FULL_BOARD - known.len();
    let known_lows = low_ranks(Single::splat(known.ranks())).get().count_ones() as usize;
    let needed = BOARD_LOWS.saturating_sub(known_lows);
    let outcomes: u64 = (needed..=to_come).map(|lows| choose(to_come, lows)).sum();
    outcomes as f64 * NEW_LOW.powi(to_come as i32)
}

/// Which range is asked, and the other one in its bands of like weight.
struct Roles {
    asked_seat: usize,
    bands: Vec<HandSet>,
}

impl Roles {
    fn plan_with(asked_seat: usize, runouts: RunoutPlan) -> Plan {
        let bands = swept_hands(&runouts, 1 - asked_seat).weight_bands(BAND_RATIO);
        let roles = Self { asked_seat, bands };
        let plan = if roles.is_weighted() {
            roles.plan::<Weighted>(runouts)
        } else {
            roles.plan::<Even>(runouts)
        };
        plan.with_budget(cost::TWO_RANGE_BUDGET)
    }

    fn is_weighted(&self) -> bool {
        self.bands.iter().any(|band| band.weights().count() > 1)
    }

    fn plan<A: Amount>(self, runouts: RunoutPlan) -> Plan {
        let asked = (width(&runouts, self.asked_seat) * self.bands.len() as u64) as f64;
        let counted = width(&runouts, 1 - self.asked_seat) as f64;
        let start = START + LIST_HAND * (asked + counted);
        let Some(order) = two_card_order(runouts.setup.game.rules()) else {
            let per_runout = self.work_per_runout(&runouts, asked, counted);
            return by_runouts::plan(runouts, start, per_runout, move |runouts| {
                self.sweeps(runouts, |asked, counted| {
                    self.sweep::<A>(runouts, asked, counted)
                })
            });
        };

        let weighing = if self.is_weighted() { 2.0 } else { 1.0 };
        let rows = runouts.keyed_seat.map_or(0.0, |_| asked * FILL_ROW);
        let per_runout = weighing
            * (self.bands.len() as f64 * TWO_CARD_RUNOUT + TWO_CARD_HAND * (asked + counted))
            + rows;
        let sweeps = move |runouts: &RunoutPlan| {
            self.sweeps(runouts, |asked, counted| {
                TwoCardSweep::<A>::new(order, self.asked_seat, &Sides::new(2, asked, counted))
            })
        };
        if !runouts.setup.has_filters() {
            return by_runouts::plan(runouts, start, per_runout, sweeps);
        }
        let flops = runouts.setup.draws[0].hands.count() as f64 / runouts.symmetries.len() as f64;
        let work =
            start + flops * asked * FILTER_HAND + runouts.work(per_runout + asked * ADD_TO_FLOPS);
        Plan::new(work, runouts.setup.clone(), move |_| {
            FilteredFlops::new(&runouts, sweeps(&runouts))
        })
    }

    /// A sweep for each band, made from the asked and the counted hands.
    fn sweeps<S>(
        &self,
        runouts: &RunoutPlan,
        sweep: impl Fn(&[(CardSet, f64)], &[(CardSet, f64)]) -> S,
    ) -> Vec<S> {
        let asked_hands = swept_hands(runouts, self.asked_seat);
        let asked = runouts.list_live(&asked_hands);
        let sweep_of = |band| {
            // Stud players on the same street have the same cards to come.
            if band == &asked_hands {
                sweep(&asked, &asked)
            } else {
                sweep(&asked, &runouts.list_live(band))
            }
        };
        self.bands.iter().map(sweep_of).collect()
    }

    fn work_per_runout(&self, runouts: &RunoutPlan, asked: f64, counted: f64) -> f64 {
        let game = runouts.setup.game;
        let size = hand_size(runouts);
        let hands = asked + counted;
        let sweeps = self.bands.len() as f64;

        let score_set = cost::seat_in_lanes(game) / WIDTH as f64 + FIND_LEVEL;
        let grading = match game.making() {
            Making::AnyFive | Making::ThreeFromHole => hands * score_set,
            Making::TwoFromHole => {
                let halves = if game.is_split() { 2.0 } else { 1.0 };
                let look_ups = hands * choose(size, 2) as f64 * halves;
                sweeps * choose(runouts.deck.len(), 2) as f64 * score_set + look_ups * LOOK_UP_PAIR
            }
        };

        let visits = LOOK_UPS_PER_HAND as f64 * asked + counted;
        let subsets = f64::from(1 << size);
        let mut pass = visits * subsets * VISIT_TOTAL[size];
        if self.is_weighted() {
            pass *= WEIGHTS_FACTOR;
        }
        if runouts.keyed_seat.is_some() {
            pass += asked * FILL_ROW;
        }
        let passes = match game.rules().pot {
            PotRule::Whole => 1.0,
            PotRule::SplitWithLow => 1.0 + (PASSES_WITH_LOWS - 1.0) * chance_of_a_low(runouts),
        };
        sweeps * PREPARE_RUNOUT + grading + hands * SORT_HAND + passes * pass
    }

    fn sweep<A: Amount>(
        &self,
        runouts: &RunoutPlan,
        asked: &[(CardSet, f64)],
        counted: &[(CardSet, f64)],
    ) -> Sweep<A> {
        let rules = runouts.setup.game.rules();
        let seats = [self.asked_seat, 1 - self.asked_seat];
        Sweep {
            rules,
            asked_seat: self.asked_seat,
            sides: Sides::new(hand_size(runouts), asked, counted),
            grader: Grader::new(rules, runouts.deck, seats, [asked, counted]),
        }
    }
}
