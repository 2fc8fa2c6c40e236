//! A graph's options and its run.

use super::findings::{EquityBand, Graph, GraphCurve, GraphExample, GraphReading};
use crate::analysis::context::Context;
use crate::analysis::engine_run::{no_deal_is_kept, note_if_long};
use crate::analysis::prepared::{PreparedRequest, RangesNeeded};
use crate::analysis::questions::analysis::Analysis;
use crate::analysis::questions::figures::Method;
use crate::analysis::reporter::{Notes, Reporter};
use crate::analysis::request::{RequestOption, Versus};
use crate::analysis::spot::{Seat, Spot};
use crate::cards::CardSet;
use crate::engine::{
    Distribution, Estimate, Goal, GraphRun, Lookahead, Precision, Stop, Table, solve,
};
use crate::error::{Error, Field, Result};
use crate::game::{Dealing, Street};
use crate::limits;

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
    spot: Spot,
    table: Table,
    seat: Seat,
    lookahead: Lookahead,
    versus: Versus,
    /// The equities at which to read the curve, from 0 to 1.
    marks: Vec<f64>,
    goal: Goal,
}

impl Analysis for GraphOptions {
    type Findings = Graph;

    fn read(prepared: &PreparedRequest, notes: &mut Notes) -> Result<Self> {
        let request = &prepared.request;
        let spot = prepared.spot(RangesNeeded::Two, notes)?;
        spot.check_one_board("a graph follows one board")?;
        let seat = prepared.studied_seat(&spot)?;
        let (lookahead, versus) = if request.now {
            (Lookahead::Now, Versus::Range)
        } else {
            (next_street(&spot, seat)?, request.versus)
        };
        Ok(Self {
            table: spot.table(&prepared.context)?,
            goal: request.goal()?.unwrap_or(match versus {
                Versus::Hand => GOAL_FOR_KNOWN_HANDS,
                Versus::Range => Goal::DEFAULT,
            }),
            marks: read_marks(&request.at)?,
            versus,
            spot,
            seat,
            lookahead,
        })
    }

    fn run(self, context: &Context, reporter: &mut Reporter<Graph>) -> Result<Graph> {
        let mut seats = vec![self.seat];
        if self.lookahead == Lookahead::Now {
            seats.extend(self.spot.seats().filter(|&seat| seat != self.seat));
        }

        let mut graph = None;
        for (index, &seat) in seats.iter().enumerate() {
            let overall =
                |so_far: &Distribution| (index as f64 + so_far.progress) / seats.len() as f64;
            let with =
                |so_far: &Distribution| self.with_curve(graph.clone(), seat, so_far, context.seed);
            let run = GraphRun {
                table: self.table.clone(),
                seat: seat.index(),
                lookahead: self.lookahead,
                marks: &self.marks,
                versus_range: self.versus == Versus::Range,
                wants_preview: context.wants_previews,
                seed: context.seed,
                control: &context.control,
            };
            let distribution = run.run(self.goal, &mut |so_far| {
                note_if_long(so_far.planned_seconds, &mut reporter.notes);
                reporter.set_previewing(so_far.is_preview);
                reporter.offer(overall(so_far), || with(so_far));
            })?;

            if distribution.complete && distribution.points == 0 {
                return Err(no_deal_is_kept());
            }
            reporter.end_part(distribution.complete, overall(&distribution));
            graph = Some(with(&distribution));
            if !distribution.complete {
                break;
            }
        }
        let mut graph = graph.expect("there is a player to study");
        if graph.method == Method::MonteCarlo && reporter.is_complete() {
            self.sharpen_means(&mut graph, context)?;
        }
        Ok(graph)
    }
}

fn next_street(spot: &Spot, seat: Seat) -> Result<Lookahead> {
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

fn read_marks(percents: &[f64]) -> Result<Vec<f64>> {
    if percents.len() > limits::GRAPH_READINGS {
        let message = format!("takes at most {} equities", limits::GRAPH_READINGS);
        return Err(RequestOption::At.error(message));
    }
    if !percents
        .iter()
        .all(|percent| (0.0..=100.0).contains(percent))
    {
        return Err(RequestOption::At.error("must be a percent from 0 to 100"));
    }
    Ok(percents.iter().map(|percent| percent / 100.0).collect())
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
    /// Points that are enough for a curve leave its mean rough, and the spot's own equities are quick.
    fn sharpen_means(&self, graph: &mut Graph, context: &Context) -> Result<()> {
        let Some(precision) = self.goal.precision() else {
            return Ok(());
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
        if outcome.complete {
            let equities = outcome.tallies.whole;
            Estimate {
                mean: graph.mean,
                std_error: graph.mean_error,
            } = equities.estimate(self.seat.index());
            for curve in &mut graph.players {
                curve.mean = equities.equity(curve.player - 1);
            }
        }
        Ok(())
    }

    /// The graph so far with one more seat's points. The first seat is the one that is studied.
    fn with_curve(
        &self,
        so_far: Option<Graph>,
        seat: Seat,
        points: &Distribution,
        seed: u64,
    ) -> Graph {
        let mut graph = so_far.unwrap_or_else(|| self.findings(points, seed));
        if self.lookahead != Lookahead::Now {
            return graph;
        }

        if !points.exact {
            graph.method = Method::MonteCarlo;
            graph.seed = Some(seed);
        }
        graph.point_error = graph.point_error.max(points.point_error());

        let at_least = points.at_least();
        graph.players.push(GraphCurve {
            player: seat.number(),
            range: self.spot.range_text(seat).to_owned(),
            mean: points.mean().mean,
            share_error: points.std_error(),
            bands: bands(&at_least),
            at_least,
            readings: self.readings(points),
        });
        graph.players.sort_by_key(|curve| curve.player);
        graph
    }

    fn findings(&self, distribution: &Distribution, seed: u64) -> Graph {
        let method = Method::of(distribution.exact);
        let cards_out = match self.lookahead {
            Lookahead::Now if self.spot.game.is_stud() => {
                self.spot.range(self.seat).layout().cards()
            }
            Lookahead::Now => self.spot.board_size(),
            Lookahead::Board { next_cards } => self.spot.board_size() + next_cards,
            Lookahead::Stud { cards } => cards,
        };
        let (street, stud_street) = match self.spot.game.dealing() {
            Dealing::Board { .. } => (Street::of_board(cards_out), None),
            Dealing::Stud => (Street::Preflop, self.spot.game.street_with(cards_out)),
        };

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
            stud_street: stud_street.map(|street| street.name().to_owned()),
            readings: self.readings(distribution),
            players: Vec::new(),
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
            })
            .collect()
    }
}
