//! The general exact method: visit every deal, with the widest choice in lanes.
//!
//! The other choices are wheels of [`Deals`]. Lanes hold at most three missing cards; when an owner
//! needs more, a wheel gives its higher cards and the lanes only cards below those, so each set comes once.

use std::ops::Range;

use super::{Deals, ExactMethod, Plan, Runouts};
use crate::cards::choose;
use crate::engine::showdown::seat_work;
use crate::engine::table::{Draw, Owner, Setup, Table};
use crate::engine::tally::{Partition, Tallies};
use crate::lanes::{Backend, WIDTH};
use crate::limits;

const CARDS_IN_LANES: usize = 3;
/// Nanoseconds to set up and sum one run of lanes, and to list one hand.
const STEP_WORK: f64 = 250.0;
const LISTING_WORK: f64 = 25.0;

/// What goes in lanes.
#[derive(Clone, Copy, PartialEq)]
enum Inner {
    Draw(usize),
    Missing(Owner),
}

impl Inner {
    /// The choices that are left to the wheels. The inner owner's own higher cards come last.
    fn outer(self, setup: &Setup) -> (Vec<&Draw>, Vec<(Owner, usize)>) {
        let draws = setup
            .draws
            .iter()
            .enumerate()
            .filter(|&(index, _)| self != Self::Draw(index));
        let others = setup.owners().filter(|&owner| self != Self::Missing(owner));
        let mut cards: Vec<(Owner, usize)> = others
            .map(|owner| (owner, setup.missing[owner.index()]))
            .collect();
        if let Self::Missing(owner) = self {
            cards.push((
                owner,
                setup.missing[owner.index()].saturating_sub(CARDS_IN_LANES),
            ));
        }
        cards.retain(|&(_, cards)| cards > 0);
        (draws.map(|(_, draw)| draw).collect(), cards)
    }

    fn work(self, setup: &Setup) -> f64 {
        let (draws, cards) = self.outer(setup);
        let (owner, lanes, runs) = match self {
            Self::Draw(index) => {
                let Draw { owner, hands } = &setup.draws[index];
                (*owner, hands.count() as f64, hands.weights().count() as f64)
            }
            Self::Missing(owner) => {
                let (deck, missing) = (setup.deck.len(), setup.missing[owner.index()]);
                (
                    owner,
                    choose(deck, missing) as f64
                        / choose(deck, missing.saturating_sub(CARDS_IN_LANES)) as f64,
                    1.0,
                )
            }
        };
        let (seat, all) = (
            seat_work(setup.game),
            seat_work(setup.game) * setup.seats as f64,
        );
        let batch = if owner == Owner::BOARD {
            all
        } else {
            seat + 10.0 * setup.seats as f64
        };
        let listing: f64 = setup
            .draws
            .iter()
            .map(|draw| draw.hands.count() as f64 * LISTING_WORK)
            .sum();
        listing
            + Deals::count(setup, &draws, &cards)
                * (lanes / WIDTH as f64 * batch + runs * (STEP_WORK + all))
    }
}

pub(super) fn plan(table: &Table, keyed: &[usize]) -> Option<Plan> {
    let setup = table.setup(keyed);
    if setup
        .draws
        .iter()
        .any(|draw| draw.hands.count() > limits::LISTED_HANDS)
    {
        return None;
    }
    let choices = (keyed.len()..setup.draws.len())
        .map(Inner::Draw)
        .chain(setup.owners().map(Inner::Missing));
    let (work, inner) = choices
        .map(|inner| (inner.work(&setup), inner))
        .min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(Plan::new(work, setup, move |setup| Walk::new(setup, inner)))
}

struct Walk {
    setup: Setup,
    deals: Deals,
    runouts: Runouts,
    /// The wheel that gives the inner owner its higher cards.
    higher: Option<usize>,
}

impl Walk {
    fn new(setup: Setup, inner: Inner) -> Self {
        let (draws, cards) = inner.outer(&setup);
        let (runouts, has_higher) = match inner {
            Inner::Draw(index) => (
                Runouts::of_hands(
                    &setup,
                    setup.draws[index].owner,
                    setup.draws[index].hands.list(),
                ),
                false,
            ),
            Inner::Missing(owner) => {
                let missing = setup.missing[owner.index()];
                (
                    Runouts::of_cards(&setup, owner, missing.min(CARDS_IN_LANES)),
                    missing > CARDS_IN_LANES,
                )
            }
        };
        let higher = has_higher.then(|| draws.len() + cards.len() - 1);
        Self {
            deals: Deals::new(&setup, &draws, &cards),
            runouts,
            higher,
            setup,
        }
    }
}

impl ExactMethod for Walk {
    fn steps(&self) -> u64 {
        self.deals.steps()
    }

    fn run(&self, steps: Range<u64>, backend: Backend, split: Option<&Partition>) -> Tallies {
        let mut tallies = Tallies::new(self.setup.seats);
        self.deals.visit(steps, |deal| {
            let below = |wheel: usize| {
                Runouts::sets_below(self.setup.deck, deal.drawn[wheel], CARDS_IN_LANES)
            };
            let played = self.runouts.play(
                backend,
                &deal.held,
                deal.left,
                self.higher.map_or(usize::MAX, below),
            );
            for (counts, weight) in played.filter(|(counts, _)| counts.deals > 0) {
                tallies.record(split, &deal.drawn, |tally| {
                    tally.add(&counts, deal.weight * weight)
                });
            }
        });
        tallies
    }
}
