//! The plain walk: visit every deal, with one of its choices in lanes. It handles every game.
//!
//! The other choices are the wheels of an [`Odometer`]. For `QQ+` against `AsKs` on a flop, the
//! range is a wheel, and each of its hands is played against all turns and rivers, 32 at a time.
//! The plan costs each choice as the one in lanes, and takes the cheapest.
//!
//! Lanes hold at most three missing cards, which keeps them in the cache. When their owner needs
//! more, a wheel gives its higher cards and the lanes only cards below those, so that each set
//! comes once. Before the flop, the board `KdTs7h5c2c` comes when the wheel is at `KdTs`.

use std::ops::Range;

use super::method::{ChunkResult, ExactMethod, Plan};
use super::odometer::{Odometer, RandomCards, Wheels};
use super::runouts::Runouts;
use crate::cards::choose;
use crate::engine::cells::{Partition, Tallies};
use crate::engine::control::Control;
use crate::engine::cost;
use crate::engine::owner::Owner;
use crate::engine::setup::Setup;
use crate::engine::table::{DrawId, Table};
use crate::engine::tally::PrizeCounts;
use crate::lanes::WIDTH;
use crate::limits;

const MOST_CARDS_IN_LANES: usize = 3;

/// Nanoseconds to list one hand of a range.
const LIST_HAND: f64 = 25.0;
/// Nanoseconds to set up the lanes of one weight for a deal, and to sum them afterwards.
const START_LANES: f64 = 250.0;
/// Nanoseconds to settle one seat in all lanes, when its score is already known.
const SETTLE_SEAT: f64 = 10.0;

pub fn plan(table: &Table, keyed: &[DrawId]) -> Option<Plan> {
    let setup = Setup::new(table, keyed);
    if setup
        .draws
        .iter()
        .any(|draw| draw.hands.count() > limits::LISTED_HANDS)
    {
        return None;
    }

    // Lanes are summed together, so a draw that decides the cell or the weight cannot be in them.
    let draws = (setup.kept_draws..setup.draws.len()).map(InLanes::Draw);
    let missing_cards = setup.owners().map(InLanes::MissingCards);
    let (in_lanes, work) = draws
        .chain(missing_cards)
        .map(|choice| (choice, choice.work(&setup)))
        .min_by(|(_, a), (_, b)| a.total_cmp(b))?;
    Some(Plan::new(work, setup, move |setup| {
        Walk::new(setup, in_lanes)
    }))
}

/// The choice that goes in lanes.
#[derive(Clone, Copy, PartialEq)]
enum InLanes {
    /// The hands of the open draw at this position.
    Draw(usize),
    MissingCards(Owner),
}

impl InLanes {
    fn owner(self, setup: &Setup) -> Owner {
        match self {
            Self::Draw(index) => setup.draws[index].owner,
            Self::MissingCards(owner) => owner,
        }
    }

    /// The missing cards that do not fit in the lanes.
    fn higher_cards(self, setup: &Setup) -> usize {
        match self {
            Self::Draw(_) => 0,
            Self::MissingCards(owner) => setup.missing[owner].saturating_sub(MOST_CARDS_IN_LANES),
        }
    }

    /// The choices that are left to the odometer. The higher cards, if any, are the last wheel.
    fn wheels(self, setup: &Setup) -> Wheels<'_> {
        let mut wheels = Wheels::default();
        for (index, draw) in setup.draws.iter().enumerate() {
            if self != Self::Draw(index) {
                wheels.draws.push(draw);
            }
        }
        for owner in setup.owners() {
            let count = setup.missing[owner];
            if count > 0 && self != Self::MissingCards(owner) {
                wheels.random_cards.push(RandomCards { owner, count });
            }
        }
        let count = self.higher_cards(setup);
        if count > 0 {
            wheels.random_cards.push(RandomCards {
                owner: self.owner(setup),
                count,
            });
        }
        wheels
    }

    /// The lanes that one step plays, on average.
    fn lanes_per_step(self, setup: &Setup) -> f64 {
        match self {
            Self::Draw(index) => setup.draws[index].hands.count() as f64,
            Self::MissingCards(owner) => {
                let all_sets = choose(setup.deck.len(), setup.missing[owner]);
                let higher_sets = choose(setup.deck.len(), self.higher_cards(setup));
                all_sets as f64 / higher_sets as f64
            }
        }
    }

    fn different_weights(self, setup: &Setup) -> usize {
        match self {
            Self::Draw(index) => setup.draws[index].hands.weights().count(),
            Self::MissingCards(_) => 1,
        }
    }

    fn work(self, setup: &Setup) -> f64 {
        let seats = setup.seats as f64;
        let score_one_seat = cost::seat_in_lanes(setup.game);
        let score_all_seats = score_one_seat * seats;
        // A new board changes every score, and a new hand only its own.
        let batch = if self.owner(setup).as_seat().is_none() {
            score_all_seats
        } else {
            score_one_seat + SETTLE_SEAT * seats
        };

        let other_contests = (setup.prizes.contest_count() - 1) as f64 * SETTLE_SEAT * seats;
        let playing = self.lanes_per_step(setup) / WIDTH as f64 * (batch + other_contests);
        let starting = self.different_weights(setup) as f64 * (START_LANES + score_all_seats);
        let listing: f64 = setup
            .draws
            .iter()
            .map(|draw| draw.hands.count() as f64 * LIST_HAND)
            .sum();
        listing + self.wheels(setup).steps(setup) * (playing + starting + setup.filter_work())
    }

    fn runouts(self, setup: &Setup) -> Runouts {
        match self {
            Self::Draw(index) => {
                let draw = &setup.draws[index];
                Runouts::of_hands(setup, draw.owner, draw.hands.list())
            }
            Self::MissingCards(owner) => {
                let count = setup.missing[owner].min(MOST_CARDS_IN_LANES);
                Runouts::of_cards(setup, owner, count)
            }
        }
    }
}

struct Walk {
    setup: Setup,
    odometer: Odometer,
    runouts: Runouts,
    /// The wheel that gives the higher cards, when the lanes cannot hold all of their owner's.
    higher_wheel: Option<usize>,
}

impl Walk {
    fn new(setup: Setup, in_lanes: InLanes) -> Self {
        let wheels = in_lanes.wheels(&setup);
        let has_higher_cards = in_lanes.higher_cards(&setup) > 0;
        Self {
            higher_wheel: has_higher_cards.then(|| wheels.count() - 1),
            odometer: Odometer::new(&setup, &wheels),
            runouts: in_lanes.runouts(&setup),
            setup,
        }
    }
}

impl ExactMethod for Walk {
    fn steps(&self) -> u64 {
        self.odometer.steps()
    }

    fn run(
        &self,
        steps: Range<u64>,
        control: &Control,
        partition: Option<&Partition>,
    ) -> ChunkResult {
        let backend = control.backend;
        let mut tallies = Tallies::new(self.setup.seats);
        self.odometer.visit(steps, |deal| {
            let weight = deal.weight * self.setup.filter_factor(&deal.drawn);
            if weight == 0.0 {
                return;
            }
            let limit = self.higher_wheel.map(|wheel| {
                Runouts::sets_below(self.setup.deck, deal.drawn[wheel], MOST_CARDS_IN_LANES)
            });
            for played in self.runouts.play(backend, &deal.held, deal.left, limit) {
                let counts = PrizeCounts {
                    counts: &played.counts,
                    parts: &played.parts,
                    prizes: &self.setup.prizes,
                };
                if played.counts.deals > 0 {
                    tallies.record(partition, &deal.drawn, |tally| {
                        tally.add(&counts, weight * played.weight)
                    });
                }
            }
        });
        tallies.into()
    }
}
