//! The options of `flops`, its choice of method, and its rows.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::counted::FlopCount;
use super::shares::{RangeShares, shares_on_flops};
use super::spot::{FlopSpot, FlopTallies};
use super::thresholds::{Reached, Thresholds};
use crate::cards::{Card, CardSet, SuitMap, choose, subset_index};
use crate::engine::{Goal, Moments, Tally, exact_cost};
use crate::error::{Error, Result};
use crate::game::{Game, Street};
use crate::hands::HandSet;
use crate::holding::{ClassWord, FlopTexture};
use crate::questions::Question;
use crate::questions::engine_run::no_deal_is_kept;
use crate::questions::figures::Method;
use crate::questions::graph::check_marks;
use crate::spot::{BindOptions, BoundSpot, Context, Reporter, Run, Seat, Spot};

impl Spot {
    /// Every player's equity on each flop, or on those that match the board's pattern.
    /// A class word in a range is read on each flop in turn.
    pub fn equity_by_flop(&self, run: impl Into<Run>) -> Result<EquityByFlop> {
        self.shares_by_flop(Seat(0), &[], run)
    }

    /// The same, with the share of this player's range that has at least each of these equities, from 0 to 1.
    pub fn shares_by_flop(
        &self,
        seat: Seat,
        equities: &[f64],
        run: impl Into<Run>,
    ) -> Result<EquityByFlop> {
        let options = BindOptions {
            waits_for_flop: true,
            keeps_board_order: false,
        };
        self.ask(run.into(), options, |spot, goal, context| {
            spot.check_seat(seat)?;
            FlopsOptions::new(&spot, &[], goal, context)?.with_thresholds(seat, equities.to_vec())
        })
    }
}

/// Every player's equity on each flop.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct EquityByFlop {
    /// All the flops together.
    pub all: FlopFigures,
    /// One flop for all those that differ from it only by suits that do not matter.
    /// A flop that is in no deal has no row.
    pub flops: Vec<(CardSet, FlopFigures)>,
    /// Group by group. A flop is in one texture of each group.
    pub(crate) textures: Vec<(FlopTexture, FlopFigures)>,
    pub(crate) method: Method,
    pub(crate) trials: u64,
    /// The equities that the shares `at_least` are for.
    pub(crate) thresholds: Vec<f64>,
}

pub struct FlopsOptions {
    flops: FlopSpot,
    thresholds: Option<Thresholds>,
    goal: Goal,
}

impl Question for FlopsOptions {
    type Answer = EquityByFlop;

    fn run(self, context: &Context, reporter: &mut Reporter<EquityByFlop>) -> Result<EquityByFlop> {
        let shares = shares_on_flops(&self.flops, context)?;
        let findings = |tallies: &FlopTallies| self.findings(tallies, &shares, &[]);

        let plan_count = || FlopCount::plan(&self.flops, context);
        let table = &self.flops.table;
        let is_quick_at_once =
            || exact_cost(table, &[table.board_draw()]).is_ok_and(|cost| cost.is_affordable);
        let by_flop = self.flops.has_only_flop_filters() && !is_quick_at_once();
        let tallies = match self.goal {
            Goal::Exact if by_flop => plan_count()?.run(context, reporter, findings)?,
            Goal::Auto(_)
                if by_flop
                    && let Ok(count) = plan_count()
                    && count.is_affordable =>
            {
                count.run(context, reporter, findings)?
            }
            goal => self.flops.solve(goal, context, reporter, findings)?,
        };

        let flops = findings(&tallies);
        if flops.flops.is_empty() && reporter.is_complete() {
            return Err(no_deal_is_kept());
        }
        let Some(thresholds) = self.thresholds.as_ref().filter(|_| reporter.is_complete()) else {
            return Ok(flops);
        };

        let mut reached = vec![None; self.flops.classes.list.len()];
        let mut done = 0.0;
        let is_complete = thresholds.find(
            &self.flops,
            self.goal,
            context,
            &mut reached,
            &mut |so_far, progress| {
                done = progress;
                reporter.offer(progress, || self.findings(&tallies, &shares, so_far));
            },
        )?;
        reporter.end_part(is_complete, done);
        Ok(self.findings(&tallies, &shares, &reached))
    }
}

impl FlopsOptions {
    /// Each range's share in the classes of `words` is given too.
    pub fn new(
        spot: &BoundSpot,
        words: &[ClassWord],
        goal: Goal,
        context: &Context,
    ) -> Result<Self> {
        Self::check_game(spot.game)?;
        let tests = words.iter().map(|word| word.test(spot.game)).collect();
        Ok(Self {
            flops: FlopSpot::new(spot, tests, context)?,
            thresholds: None,
            goal,
        })
    }

    /// Also finds the share of the seat's range that has at least each of these equities, if there are any.
    pub fn with_thresholds(self, seat: Seat, equities: Vec<f64>) -> Result<Self> {
        if equities.is_empty() {
            return Ok(self);
        }
        check_marks(&equities)?;
        if self.flops.table.has_filters() && !self.flops.has_only_flop_filters() {
            return Err(Error::in_option(
                "at",
                "goes by the hands on each flop, so leave out the filters for later streets",
            ));
        }
        Ok(Self {
            thresholds: Some(Thresholds { seat, equities }),
            ..self
        })
    }

    pub fn check_game(game: Game) -> Result<()> {
        if game.is_stud() {
            return Err(Error::input(format!(
                "{} has no flop; the graph shows how equity is spread over the next street",
                game.title()
            )));
        }
        Ok(())
    }

    fn findings(
        &self,
        tallies: &FlopTallies,
        shares: &[Vec<RangeShares>],
        reached: &[Option<Reached>],
    ) -> EquityByFlop {
        let classes = &self.flops.classes.list;
        let sums = FlopSums {
            options: self,
            tallies: &tallies.by_class,
            shares,
            reached,
            all_weight: tallies.by_class.iter().map(|tally| tally.weight).sum(),
        };

        let mut dealt: Vec<usize> = (0..classes.len()).collect();
        dealt.retain(|&position| tallies.by_class[position].weight > 0.0);

        let mut flops = Vec::new();
        let mut by_texture: BTreeMap<FlopTexture, Vec<usize>> = BTreeMap::new();
        for &position in &dealt {
            let flop = classes[position].flop;
            for texture in FlopTexture::all_of(flop, self.flops.table.game) {
                by_texture.entry(texture).or_default().push(position);
            }
            flops.push((flop, sums.figures(&[position])));
        }
        EquityByFlop {
            all: sums.figures(&dealt),
            flops,
            textures: by_texture
                .into_iter()
                .map(|(texture, positions)| (texture, sums.figures(&positions)))
                .collect(),
            thresholds: self
                .thresholds
                .as_ref()
                .map_or(Vec::new(), |thresholds| thresholds.equities.clone()),
            method: Method::of(
                tallies.exact
                    && reached
                        .iter()
                        .flatten()
                        .all(|reached| reached.std_error == 0.0),
            ),
            trials: tallies.by_class.iter().map(|tally| tally.deals).sum(),
        }
    }
}

/// What the figures of any classes of flops are added up from. Each list is by class.
struct FlopSums<'a> {
    options: &'a FlopsOptions,
    tallies: &'a [Tally],
    shares: &'a [Vec<RangeShares>],
    reached: &'a [Option<Reached>],
    all_weight: f64,
}

impl FlopSums<'_> {
    /// The figures of the classes at these positions together.
    fn figures(&self, positions: &[usize]) -> FlopFigures {
        let seats = self.options.flops.table.seats();
        let mut count = 0;
        let mut tally = Tally::new(seats);
        for &position in positions {
            count += self.options.flops.classes.list[position].count;
            tally.merge(&self.tallies[position]);
        }

        let mut shares = Vec::new();
        if !self.shares.is_empty() {
            shares.resize(seats, RangeShares::default());
            for &position in positions {
                let part = self.tallies[position].weight / tally.weight;
                for (sum, own) in shares.iter_mut().zip(&self.shares[position]) {
                    sum.add(own, part);
                }
            }
        }

        let thresholds = self
            .options
            .thresholds
            .as_ref()
            .map_or(0, |thresholds| thresholds.equities.len());
        let mut at_least = vec![Moments::default(); thresholds];
        let mut error = Moments::default();
        for &position in positions {
            if let Some(Some(reached)) = self.reached.get(position) {
                let weight = self.tallies[position].weight;
                at_least
                    .iter_mut()
                    .zip(&reached.shares)
                    .for_each(|(sums, &share)| sums.add_weighted(share, weight));
                // Part of the error is blur, which is alike on all flops and does not average out.
                error.add_weighted(reached.std_error, weight);
            }
        }

        FlopFigures {
            at_least: at_least
                .iter()
                .map(|sums| (sums.weight > 0.0).then(|| sums.mean()))
                .collect(),
            at_least_error: (thresholds > 0).then(|| error.mean()),
            count,
            weight: tally.weight / self.all_weight.max(f64::MIN_POSITIVE),
            equities: (0..seats).map(|seat| tally.equity(seat)).collect(),
            std_errors: (0..seats).map(|seat| tally.std_error(seat)).collect(),
            shares: shares.iter().map(|shares| shares.in_any).collect(),
            class_shares: shares.into_iter().map(|shares| shares.in_each).collect(),
        }
    }
}

/// The results on some flops.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FlopFigures {
    /// The number of flops.
    pub count: u64,
    /// Their share of the deals.
    pub weight: f64,
    /// Each player's equity on them.
    pub equities: Vec<f64>,
    /// Their standard errors; 0 when exact.
    pub std_errors: Vec<f64>,
    /// With `classes`, the share of each player's range that is in any of them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shares: Vec<f64>,
    /// With `classes`, for each player the share that is in each of them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub class_shares: Vec<Vec<f64>>,
    /// With `at`, the share of the player's range that has at least each of those equities. It is
    /// `None` on the flops that a run has not reached.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub at_least: Vec<Option<f64>>,
    /// The largest standard error of those shares.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at_least_error: Option<f64>,
}

/// The flops of one row.
#[derive(Clone, Copy)]
pub struct FlopClass {
    /// The one that stands for them all.
    pub flop: CardSet,
    pub count: u64,
    /// The weight that the board's pattern gives each.
    pub weight: f64,
}

pub struct FlopClasses {
    pub list: Vec<FlopClass>,
    /// By a flop's number, the position of its class in the list.
    positions: Vec<usize>,
}

impl FlopClasses {
    pub fn new(flops: &HandSet, symmetries: &[SuitMap]) -> Self {
        let all_flops = choose(Card::COUNT, Street::Flop.board_cards());
        let mut classes = Self {
            list: Vec::new(),
            positions: vec![0; all_flops as usize],
        };
        for (flop, weight) in flops.list() {
            if symmetries.iter().any(|map| map.apply(flop) > flop) {
                continue;
            }
            let members = SuitMap::orbit(symmetries, flop);
            for &member in &members {
                classes.positions[subset_index(member)] = classes.list.len();
            }
            classes.list.push(FlopClass {
                flop,
                count: members.len() as u64,
                weight,
            });
        }
        classes
    }

    /// The position in the list of this flop's class.
    pub fn position(&self, flop: CardSet) -> usize {
        self.positions[subset_index(flop)]
    }

    pub fn representative(&self, flop: CardSet) -> CardSet {
        self.list[self.position(flop)].flop
    }
}
