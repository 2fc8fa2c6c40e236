//! A graph's options and its run.

use super::findings::{
    EquityBand, EquityDistribution, Graph, GraphCurve, GraphExample, GraphReading, Versus,
};
use crate::cards::{CardSet, spell};
use crate::engine::{
    Distribution, Estimate, Goal, GraphRun, Lookahead, Precision, Stop, Table, Tally, solve,
};
use crate::error::{Error, Field, Result};
use crate::game::{Dealing, Street};
use crate::limits;
use crate::questions::Question;
use crate::questions::engine_run::{RunPart, no_deal_is_kept, note_if_long};
use crate::questions::figures::Method;
use crate::spot::{BoundSpot, Context, Reporter, Seat};

/// Points that know every hand are quick, so their curve is held to half a point. The method in the
/// settings does not apply here, because a graph's trial is a whole equity and not one deal.
const GOAL_FOR_KNOWN_HANDS: Goal = Goal::Auto(Stop::Precision(Precision {
    rows: 0.005,
    ..Precision::DEFAULT
}));

/// Where each band of equity starts, in percent: the nuts, strong hands, good ones, weak ones and
/// the rest.
const BAND_STARTS: [usize; 5] = [90, 75, 50, 25, 0];

pub struct GraphOptions {
    spot: BoundSpot,
    table: Table,
    /// The player whose curve it is. A distribution starts with this player's.
    seat: Seat,
    lookahead: Lookahead,
    versus: Versus,
    /// The equities at which to read the curve, from 0 to 1.
    marks: Vec<f64>,
    goal: Goal,
}

/// Every player's hands on the board as it is.
pub struct DistributionOptions(GraphOptions);

impl Question for GraphOptions {
    type Answer = Graph;

    fn run(self, context: &Context, reporter: &mut Reporter<Graph>) -> Result<Graph> {
        let so_far = |points: &Distribution| self.graph(points, context.seed);
        let mut graph =
            so_far(&self.points(self.seat, RunPart::ONLY, context, reporter, so_far)?);
        if let Some(equities) = self.sharper_means(graph.method, reporter.is_complete(), context)? {
            Estimate {
                mean: graph.mean,
                std_error: graph.mean_error,
            } = equities.estimate(self.seat.0);
        }
        Ok(graph)
    }
}

impl DistributionOptions {
    pub fn new(
        spot: BoundSpot,
        seat: Seat,
        marks: Vec<f64>,
        goal: Option<Goal>,
        context: &Context,
    ) -> Result<Self> {
        GraphOptions::looking(
            |_| Ok(Lookahead::Now),
            spot,
            seat,
            Versus::Range,
            marks,
            goal,
            context,
        )
        .map(Self)
    }
}

impl Question for DistributionOptions {
    type Answer = EquityDistribution;

    fn run(
        self,
        context: &Context,
        reporter: &mut Reporter<EquityDistribution>,
    ) -> Result<EquityDistribution> {
        let Self(options) = self;
        let mut done = EquityDistribution {
            street: options.street(),
            method: Method::Exhaustive,
            trials: 0,
            seed: None,
            point_error: 0.0,
            players: Vec::new(),
        };
        let others = options.spot.seats().filter(|&seat| seat != options.seat);
        for (index, seat) in [options.seat].into_iter().chain(others).enumerate() {
            let so_far = |points: &Distribution| {
                options.with_curve(done.clone(), seat, points, context.seed)
            };
            let stage = RunPart {
                index,
                count: options.spot.seat_count(),
            };
            done = so_far(&options.points(seat, stage, context, reporter, so_far)?);
            if !reporter.is_complete() {
                break;
            }
        }
        if let Some(equities) =
            options.sharper_means(done.method, reporter.is_complete(), context)?
        {
            done.players
                .iter_mut()
                .for_each(|curve| curve.mean = equities.equity(curve.player - 1));
        }
        Ok(done)
    }
}

fn next_street(spot: &BoundSpot, seat: Seat) -> Result<Lookahead> {
    match spot.game.dealing() {
        Dealing::Board { .. } => {
            let Some(next) = spot.street().next() else {
                let message = "there is no street after the river; take a card off the board, or graph the equity now";
                return Err(Error::input(message).in_field(Field::Board));
            };
            let next_cards = next.board_cards() - spot.board_size();
            Ok(Lookahead::Board { next_cards })
        }
        Dealing::Stud => {
            let cards = spot.range(seat).layout().cards() + 1;
            if cards > Dealing::FULL_STUD_HAND {
                let message =
                    "there is no street after seventh; take a card off, or graph the equity now";
                return Err(spot.blame(seat, message));
            }
            if cards > spot.full_deal().hole_cards {
                let message = "the seventh card is shared at this table; see the next card, or graph the equity now";
                return Err(spot.blame(seat, message));
            }
            Ok(Lookahead::Stud { cards })
        }
    }
}

pub fn check_marks(marks: &[f64]) -> Result<()> {
    if marks.len() > limits::GRAPH_READINGS {
        return Err(Error::in_option(
            "at",
            format!("takes at most {} equities", limits::GRAPH_READINGS),
        ));
    }
    if !marks.iter().all(|mark| (0.0..=1.0).contains(mark)) {
        return Err(Error::in_option("at", "must be a percent from 0 to 100"));
    }
    Ok(())
}

fn bands(at_least: &[f64]) -> Vec<EquityBand> {
    let mut bands = Vec::new();
    let mut to = 1.0;
    let mut share_above = 0.0;
    for percent in BAND_STARTS {
        let from = percent as f64 / 100.0;
        bands.push(EquityBand {
            from,
            to,
            share: at_least[percent] - share_above,
        });
        to = from;
        share_above = at_least[percent];
    }
    bands
}

impl GraphOptions {
    /// With no `goal`, it has the usual one for its kind of points.
    pub fn new(
        spot: BoundSpot,
        seat: Seat,
        versus: Versus,
        marks: Vec<f64>,
        goal: Option<Goal>,
        context: &Context,
    ) -> Result<Self> {
        Self::looking(
            |spot| next_street(spot, seat),
            spot,
            seat,
            versus,
            marks,
            goal,
            context,
        )
    }

    fn looking(
        lookahead: impl FnOnce(&BoundSpot) -> Result<Lookahead>,
        spot: BoundSpot,
        seat: Seat,
        versus: Versus,
        marks: Vec<f64>,
        goal: Option<Goal>,
        context: &Context,
    ) -> Result<Self> {
        spot.check_seat(seat)?;
        let lookahead = lookahead(&spot)?;
        let table = spot.table(context)?;
        check_marks(&marks)?;
        let goal = goal.unwrap_or(match versus {
            Versus::Hand => GOAL_FOR_KNOWN_HANDS,
            Versus::Range => Goal::DEFAULT,
        });
        Ok(Self {
            spot,
            table,
            seat,
            lookahead,
            versus,
            marks,
            goal,
        })
    }

    /// One seat's points. `so_far` turns them into the answer of a partial report.
    fn points<A>(
        &self,
        seat: Seat,
        stage: RunPart,
        context: &Context,
        reporter: &mut Reporter<A>,
        so_far: impl Fn(&Distribution) -> A + Sync,
    ) -> Result<Distribution> {
        let run = GraphRun {
            table: self.table.clone(),
            seat: seat.0,
            lookahead: self.lookahead,
            marks: &self.marks,
            is_only_for_marks: false,
            versus_range: self.versus == Versus::Range,
            wants_preview: context.wants_previews,
            seed: context.seed,
            control: &context.control,
        };
        let points = run.run(self.goal, &mut |points| {
            note_if_long(points.planned_seconds, &mut reporter.notes);
            reporter.set_previewing(points.is_preview);
            reporter.offer(stage.overall(points.progress), || so_far(points));
        })?;
        if points.complete && points.points == 0 {
            return Err(no_deal_is_kept());
        }
        reporter.end_part(points.complete, stage.overall(points.progress));
        Ok(points)
    }

    /// Points that are enough for a curve leave its mean rough, and the spot's own equities are quick.
    fn sharper_means(
        &self,
        method: Method,
        is_complete: bool,
        context: &Context,
    ) -> Result<Option<Tally>> {
        let Some(precision) = self
            .goal
            .precision()
            .filter(|_| method == Method::MonteCarlo && is_complete)
        else {
            return Ok(None);
        };
        let headline = precision.headline.min(Precision::DEFAULT.headline);
        let goal = Goal::Auto(Stop::Precision(Precision::of(headline)));
        let outcome = solve(
            &self.table,
            None,
            goal,
            context.seed,
            &context.control,
            &mut |_| {},
        )?;
        Ok(outcome.complete.then_some(outcome.tallies.whole))
    }

    fn with_curve(
        &self,
        mut all: EquityDistribution,
        seat: Seat,
        points: &Distribution,
        seed: u64,
    ) -> EquityDistribution {
        if !points.exact {
            all.method = Method::MonteCarlo;
            all.seed = Some(seed);
        }
        all.trials += points.points;
        all.point_error = all.point_error.max(points.point_error());
        let at_least = points.at_least();
        all.players.push(GraphCurve {
            player: seat.number(),
            range: self.spot.range_text(seat),
            mean: points.mean().mean,
            share_error: points.std_error(),
            bands: bands(&at_least),
            at_least,
            readings: self.readings(points),
        });
        all.players.sort_by_key(|curve| curve.player);
        all
    }

    /// The street that each point is on.
    fn street(&self) -> Street {
        let cards_out = match self.lookahead {
            Lookahead::Now if self.spot.game.is_stud() => {
                self.spot.range(self.seat).layout().cards()
            }
            Lookahead::Now => self.spot.board_size(),
            Lookahead::Board { next_cards } => self.spot.board_size() + next_cards,
            Lookahead::Stud { cards } => cards,
        };
        self.spot
            .game
            .street_with(cards_out)
            .expect("boards and stud hands are filled up to a street")
    }

    fn graph(&self, distribution: &Distribution, seed: u64) -> Graph {
        let method = Method::of(distribution.exact);
        let street = self.street();
        Graph {
            player: self.seat.number(),
            range: self.spot.range_text(self.seat).to_owned(),
            versus: self.versus,
            street,
            method,
            trials: distribution.points,
            seed: method.seed_used(seed),
            mean: distribution.mean().mean,
            mean_error: distribution.mean().std_error,
            share_error: distribution.std_error(),
            point_error: distribution.point_error(),
            at_least: distribution.at_least(),
            examples: self.examples(distribution),
            readings: self.readings(distribution),
        }
    }

    fn readings(&self, distribution: &Distribution) -> Vec<GraphReading> {
        let shares = self.marks.iter().zip(distribution.at_least_marks());
        shares
            .map(|(&equity, at_least)| GraphReading { equity, at_least })
            .collect()
    }

    fn examples(&self, distribution: &Distribution) -> Vec<GraphExample> {
        // An exact board is written as it was typed, with the new cards after it.
        let (typed_cards, typed_text) = match self.spot.exact_board() {
            Some(cards) => (cards, self.spot.board_name()),
            None => (CardSet::EMPTY, String::new()),
        };
        distribution
            .bins
            .iter()
            .filter_map(|bin| bin.example.as_ref())
            .map(|point| GraphExample {
                equity: point.equity,
                hands: point.cards.hands.iter().map(ToString::to_string).collect(),
                board: format!("{typed_text}{}", point.cards.board - typed_cards),
                board2: self
                    .spot
                    .second_board()
                    .map(|known| format!("{}{}", spell(known), point.cards.new_on_second_board)),
            })
            .collect()
    }
}
