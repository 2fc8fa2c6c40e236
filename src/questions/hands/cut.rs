//! Cutting a range at an equity, without letting chance decide which hands are kept.
//!
//! A sampled run that is ample for the whole range gives each Omaha hand only a few trials. So a
//! hand is *settled* only when its equity is three standard errors from the cut, or is known so
//! closely that its side hardly matters. The hands that are not settled are run again on their own,
//! for longer each round. With a cut at 50%, a hand at 80% is settled by some 30 trials, and one at
//! 51% by some 20,000, so the work goes where it is needed.
//!
//! A hand's equity does not depend on the rest of its range, so leaving settled hands out, and
//! giving the others even weights, changes none.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Likeness;
use crate::cards::CardSet;
use crate::engine::{
    CellKey, Control, DrawId, Estimate, Goal, Outcome, Partition, Rows, Stop, Table, Tally, solve,
};
use crate::error::{Error, Result};
use crate::hands::{DealSearch, HandSet};
use crate::spot::{BoundSpot, Seat};
use crate::text;

/// A hand this many standard errors from the cut is on the wrong side about once in a thousand.
const SETTLING_ERRORS: f64 = 3.0;

/// Hands that are closer to the cut than this may fall on either side.
pub const CLOSE_ENOUGH: f64 = 0.005;

/// A hand that is exactly at the cut reaches it, even if its equity was rounded down on the way.
const ROUNDING_ALLOWANCE: f64 = 1e-12;

/// The trials for each unsettled hand in the first round. They double in each later round...
const FIRST_TRIALS_PER_HAND: u64 = 256;
/// ...up to this many, so that few are spent on a hand after it could have been settled.
const MAX_TRIALS_PER_HAND: u64 = 32_768;

/// What a run of `hands` leaves behind, from which its range can be cut.
#[derive(Clone, Debug, PartialEq)]
pub struct StudiedRange {
    pub table: Table,
    pub seat: Seat,
    pub likeness: Likeness,
    /// The seat's hands that hold no dead card and no board card.
    pub live: HandSet,
}

impl StudiedRange {
    pub fn new(spot: &BoundSpot, table: Table, seat: Seat) -> Self {
        Self {
            likeness: Likeness::at(&table),
            table,
            seat,
            live: spot.live_range(seat),
        }
    }
}

/// A class of hands and its equity as far as it is known.
#[derive(Clone, Copy)]
pub struct ClassEstimate {
    pub class: CardSet,
    pub equity: Estimate,
}

/// Where to cut, and what it may cost.
pub struct EquityCut<'a> {
    /// The least equity that is kept, from 0 to 1.
    pub least: f64,
    /// More trials than this are refused.
    pub max_trials: u64,
    pub control: &'a Control,
}

/// The hands that reach the cut.
#[derive(Clone, Debug)]
pub struct KeptHands {
    pub hands: HandSet,
    /// Their share of the live range, by weight.
    pub share: f64,
}

impl<'a> EquityCut<'a> {
    /// A minute or two on one core.
    const MAX_TRIALS: u64 = 4_000_000_000;

    pub fn new(least: f64, control: &'a Control) -> Result<Self> {
        if !(0.0..=1.0).contains(&least) {
            return Err(Error::in_option("above", "must be a percent from 0 to 100"));
        }
        Ok(Self {
            least,
            max_trials: Self::MAX_TRIALS,
            control,
        })
    }

    /// `known` comes from a run that counted every deal, or from a sampled one with this `seed`.
    /// `on_progress` is told the share of the classes that are settled.
    pub fn apply(
        &self,
        range: &StudiedRange,
        known: impl Iterator<Item = ClassEstimate>,
        seed: Option<u64>,
        on_progress: &mut (dyn FnMut(f64) + Send),
    ) -> Result<KeptHands> {
        let mut sides = SidesOfCut::default();
        for estimate in known {
            sides.note(estimate, self.least);
        }
        if let Some(seed) = seed {
            self.settle(range, &mut sides, seed, on_progress)?;
        }

        let kept = range
            .live
            .filtered(|hand| sides.is_above(range.likeness.class_of(hand)));
        Ok(KeptHands {
            share: kept.weight() / range.live.weight(),
            hands: kept,
        })
    }

    fn settle(
        &self,
        range: &StudiedRange,
        sides: &mut SidesOfCut,
        seed: u64,
        on_progress: &mut (dyn FnMut(f64) + Send),
    ) -> Result<()> {
        let mut unsettled = range.live.reweighted(|_| 1.0);
        let mut tallies: FxHashMap<CardSet, Tally> = FxHashMap::default();
        let mut trials_per_hand = FIRST_TRIALS_PER_HAND;
        let mut trials_spent = 0;

        for round in 1.. {
            let mut classes = FxHashSet::default();
            unsettled = unsettled.filtered(|hand| {
                let class = range.likeness.class_of(hand);
                let is_unsettled = !sides.is_settled(class);
                if is_unsettled {
                    classes.insert(class);
                }
                is_unsettled
            });
            // Hands that the other ranges always block have no equity, and are not kept.
            let table = range.table.with_range(range.seat.0, unsettled.clone());
            if !self.has_a_deal(&table)? {
                break;
            }

            let trials = classes.len() as u64 * trials_per_hand;
            trials_spent += trials;
            if trials_spent > self.max_trials {
                return Err(self.too_costly(classes.len()));
            }

            let progress = sides.count() as f64 / (sides.count() + classes.len()) as f64;
            let outcome = self.run(range, &table, trials, seed.wrapping_add(round), &mut |_| {
                on_progress(progress)
            })?;
            for (class, cell) in outcome.tallies.cells_by_cards() {
                let tally = tallies
                    .entry(class)
                    .or_insert_with(|| Tally::new(table.seats()));
                if outcome.exact {
                    tally.clone_from(cell);
                } else {
                    tally.merge(cell);
                }
                sides.note(
                    ClassEstimate {
                        class,
                        equity: tally.estimate(range.seat.0),
                    },
                    self.least,
                );
            }
            // A count leaves out only the hands that the filters never keep.
            if outcome.exact {
                break;
            }
            trials_per_hand = (2 * trials_per_hand).min(MAX_TRIALS_PER_HAND);
        }
        Ok(())
    }

    /// One round. It counts every deal once so few hands are left that this is quick.
    fn run(
        &self,
        range: &StudiedRange,
        table: &Table,
        trials: u64,
        seed: u64,
        on_progress: &mut (dyn FnMut(&Outcome) + Send),
    ) -> Result<Outcome> {
        let by_class = Partition {
            draws: vec![DrawId::of_seat(range.seat.0)],
            takes_hand_totals: false,
            key: &|drawn| CellKey::Cards(range.likeness.class_of(drawn[0])),
            rows: Rows::NONE,
        };
        let goal = Goal::Auto(Stop::Trials(trials));
        let outcome = solve(
            table,
            Some(&by_class),
            goal,
            seed,
            self.control,
            on_progress,
        )?;
        if !outcome.complete {
            return Err(Error::interrupted());
        }
        Ok(outcome)
    }

    fn has_a_deal(&self, table: &Table) -> Result<bool> {
        let is_cancelled = || self.control.cancel.is_cancelled();
        match table.can_deal(table.draw_ids(), &mut DealSearch::new(&is_cancelled)) {
            Ok(fits) => Ok(fits),
            Err(_) if is_cancelled() => Err(Error::interrupted()),
            Err(_) => Err(Error::input(
                "some hands were never dealt, and no deal was found for them within the search limit; widen another range",
            )),
        }
    }

    fn too_costly(&self, unsettled: usize) -> Error {
        Error::input(format!(
            "after {} trials, {} would still be too near the cut to call; narrow the range first",
            text::grouped(self.max_trials),
            text::counted(unsettled as u64, "hand"),
        ))
    }
}

/// For each settled class, whether it reaches the cut.
#[derive(Default)]
struct SidesOfCut(FxHashMap<CardSet, bool>);

impl SidesOfCut {
    /// Records the class's side, if this estimate settles it. An exact one always does.
    fn note(&mut self, ClassEstimate { class, equity }: ClassEstimate, least: f64) {
        let doubt = SETTLING_ERRORS * equity.std_error;
        if doubt <= (equity.mean - least).abs().max(CLOSE_ENOUGH) {
            self.0
                .insert(class, equity.mean >= least - ROUNDING_ALLOWANCE);
        }
    }

    fn count(&self) -> usize {
        self.0.len()
    }

    fn is_settled(&self, class: CardSet) -> bool {
        self.0.contains_key(&class)
    }

    fn is_above(&self, class: CardSet) -> bool {
        self.0.get(&class) == Some(&true)
    }
}
