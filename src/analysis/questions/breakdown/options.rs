//! A breakdown's options and its run.

use super::census::ClassCensus;
use super::findings::{Breakdown, ClassMix, ClassShare, RangeBreakdown};
use super::portion::Portion;
use super::range_on_boards::RangeOnBoards;
use crate::analysis::context::Context;
use crate::analysis::engine_run::{EngineRun, Stage};
use crate::analysis::narrowing::narrowed_to_classes;
use crate::analysis::prepared::{PreparedRequest, RangesNeeded};
use crate::analysis::questions::analysis::Analysis;
use crate::analysis::questions::figures::{Method, without_rounding_noise};
use crate::analysis::reporter::{Notes, Reporter};
use crate::analysis::request::RequestOption;
use crate::analysis::spot::{Seat, Spot};
use crate::engine::{CellKey, DrawId, Goal, Outcome, Owner, Partition, Table, Tally};
use crate::error::{Error, Field, Result};
use crate::game::Street;
use crate::holding::{HandClass, HandClassSet, Holding};
use crate::range::RangeStyle;

/// A class's hands are a mean over boards, and are rounded so that a whole number stays whole.
const SIX_DECIMALS: f64 = 1e6;

/// Where the sizes of a range's classes come from.
enum ClassSizes {
    Counted(Box<ClassCensus>),
    /// Each class gets its share of the deals, out of the hands that the average board leaves.
    FromDeals {
        live_hands: Portion,
    },
}

pub struct BreakdownOptions {
    spot: Spot,
    table: Table,
    /// The table's draw that holds the board to classify on: the spot's own, or before it any flop.
    board_draw: DrawId,
    /// The seats to break down. A random opponent that was added for a lone range is not among them.
    seats: Vec<Seat>,
    /// The studied player's hands in the classes to keep, as range text.
    kept: Option<String>,
    goal: Goal,
}

impl Analysis for BreakdownOptions {
    type Findings = Breakdown;

    fn read(prepared: &PreparedRequest, notes: &mut Notes) -> Result<Self> {
        let game = prepared.context.game;
        if game.is_stud() {
            return Err(Error::input(format!(
                "a breakdown is of hands on a board, and {} has none",
                game.title()
            )));
        }

        let mut spot = prepared.spot(RangesNeeded::One, notes)?;
        let studied = prepared.studied_seat(&spot)?;
        let kept = kept_hands(
            &spot,
            studied,
            &prepared.request.keep,
            prepared.context.range_style(),
        )?;

        let seats = spot.seats().collect();
        if spot.seat_count() == 1 {
            notes.notice("with one range, equities are against a random hand");
            spot.add_random_player();
        }

        let mut table = spot.table(&prepared.context)?;
        let board_draw = match spot.street() {
            Street::Preflop => table.add_next_cards(Owner::BOARD, Street::Flop.board_cards()),
            Street::Flop | Street::Turn | Street::River => table.board_draw(),
        };
        Ok(Self {
            spot,
            table,
            board_draw,
            seats,
            kept,
            goal: prepared.goal()?,
        })
    }

    fn run(self, context: &Context, reporter: &mut Reporter<Breakdown>) -> Result<Breakdown> {
        let mut done = Breakdown {
            board: self.spot.board_name(),
            method: Method::Exhaustive,
            seed: None,
            players: Vec::new(),
            kept: self.kept.clone(),
        };
        for &seat in &self.seats {
            done = self.add_player(&done, seat, context, reporter)?;
            if !reporter.is_complete() {
                break;
            }
        }
        Ok(done)
    }
}

/// The seat's hands in the named classes, as range text, if any class is named.
fn kept_hands(
    spot: &Spot,
    seat: Seat,
    class_names: &[String],
    style: RangeStyle,
) -> Result<Option<String>> {
    if class_names.is_empty() {
        return Ok(None);
    }
    let range = spot.range(seat).without(spot.dead);
    let board = spot.exact_board().unwrap_or_default();
    let kept = narrowed_to_classes(style, &range, board, class_names)
        .map_err(|error| error.in_field(Field::Option(RequestOption::Keep.name())))?;
    Ok(Some(kept))
}

impl BreakdownOptions {
    /// Runs the engine for one seat, and gives what is `done` with that seat added.
    fn add_player(
        &self,
        done: &Breakdown,
        seat: Seat,
        context: &Context,
        reporter: &mut Reporter<Breakdown>,
    ) -> Result<Breakdown> {
        let sizes = self.class_sizes(seat, &mut reporter.notes);
        let findings = |outcome: &Outcome| {
            let player = self.range_breakdown(seat, &sizes, outcome);
            let mut breakdown = done.clone();
            breakdown.players.push(player);
            if !outcome.exact {
                breakdown.method = Method::MonteCarlo;
                breakdown.seed = Some(context.seed);
            }
            breakdown
        };

        let game = self.spot.game;
        let partition = Partition {
            draws: vec![DrawId::of_seat(seat.index()), self.board_draw],
            takes_ledger: false,
            key: &|drawn| {
                let holding = Holding {
                    hole: drawn[0],
                    board: drawn[1],
                };
                CellKey::Classes(holding.classes(game))
            },
        };
        let run = EngineRun {
            table: &self.table,
            partition: Some(&partition),
            goal: self.goal,
            stage: Stage {
                index: seat.index(),
                count: self.seats.len(),
            },
        };
        let outcome = run.solve(context, reporter, findings)?;
        Ok(findings(&outcome))
    }

    fn class_sizes(&self, seat: Seat, notes: &mut Notes) -> ClassSizes {
        let subject = RangeOnBoards::new(&self.spot, seat);
        if let Some(census) = ClassCensus::take(&subject) {
            return ClassSizes::Counted(Box::new(census));
        }
        notes.notice(format!(
            "range {}: its shares are those of the deals, and its combos follow from them, as it has too many hands to count on every board",
            seat.number()
        ));
        ClassSizes::FromDeals {
            live_hands: subject.mean_live_hands(),
        }
    }

    fn range_breakdown(&self, seat: Seat, sizes: &ClassSizes, outcome: &Outcome) -> RangeBreakdown {
        let whole = &outcome.tallies.whole;
        let cells = outcome.tallies.sorted_cells();

        let class_share = |class: HandClass| {
            let tally = self.tally_of_class(&cells, class);
            let was_dealt = tally.deals > 0;
            let deal_share = if was_dealt {
                tally.weight / whole.weight
            } else {
                0.0
            };
            let (share, hands) = match sizes {
                ClassSizes::Counted(census) => (census.share(class), census.mean_hands(class)),
                ClassSizes::FromDeals { live_hands } => (deal_share, *live_hands * deal_share),
            };
            ClassShare {
                name: class.name().into(),
                kind: class.kind().into(),
                combos: (hands.by_count * SIX_DECIMALS).round() / SIX_DECIMALS,
                share,
                deal_share,
                equity: was_dealt.then(|| tally.equity(seat.index())),
                std_error: tally.std_error(seat.index()),
                weighted_combos: without_rounding_noise(hands.by_weight),
            }
        };
        RangeBreakdown {
            range: self.spot.range_text(seat).to_owned(),
            combos: self.spot.live_combos(seat),
            equity: whole.equity(seat.index()),
            std_error: whole.std_error(seat.index()),
            classes: HandClass::of_game(self.spot.game)
                .map(class_share)
                .collect(),
            mixes: match sizes {
                ClassSizes::Counted(census) => census.mixes(),
                ClassSizes::FromDeals { .. } => mixes_of_deals(&cells, whole),
            },
        }
    }

    /// A hand can be in several classes, and there is a cell for each such set of them.
    /// This is the sum of the cells that have `class` in their set.
    fn tally_of_class(&self, cells: &[(CellKey, &Tally)], class: HandClass) -> Tally {
        let mut tally = Tally::new(self.spot.seat_count());
        for (key, cell) in cells {
            if let CellKey::Classes(classes) = key
                && classes.overlaps(HandClassSet::of(class))
            {
                tally.merge(cell);
            }
        }
        tally
    }
}

fn mixes_of_deals(cells: &[(CellKey, &Tally)], whole: &Tally) -> Vec<ClassMix> {
    let mut mixes = Vec::new();
    for &(key, cell) in cells {
        if let CellKey::Classes(classes) = key {
            let share = cell.weight / whole.weight;
            mixes.push(ClassMix { classes, share });
        }
    }
    mixes
}
