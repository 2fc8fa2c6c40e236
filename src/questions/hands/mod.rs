//! The equity of each hand in one range.
//!
//! One run of the whole spot gives them all: each deal is also tallied in a cell for the hand that
//! the player held. Hands that are the same apart from suits that do not matter share a cell. On
//! `Ks9s7d` against a random hand, hearts and clubs can be swapped, so `AhQh` and `AcQc` are one
//! class. In hold'em both get a row, each with half of the cell's weight. In other games, which have
//! far more hands, a class gets one row. In razz suits never count, so a class is all hands of the same ranks.
//!
//! This file has the run and its rows. `cut` keeps the hands that reach some equity.

mod cut;

use std::cmp::Reverse;
use std::sync::Arc;

use cut::{CLOSE_ENOUGH, ClassEstimate};
pub use cut::{EquityCut, KeptHands, StudiedRange};
use rustc_hash::FxHashMap;

use super::Question;
use super::engine_run::{EngineRun, RunPart};
use super::equity::Equities;
use crate::cards::{CardSet, SuitMap};
use crate::engine::{CellKey, DrawId, Estimate, Goal, Outcome, Partition, Rows, Table, Tally};
use crate::error::{ErrorKind, Field, Result};
use crate::game::Ranking;
use crate::hands::Hand;
use crate::spot::{BindOptions, BoundSpot, Context, Range, Reporter, Run, Seat, Spot};
use crate::{limits, text};

impl Spot {
    /// The equity of each hand in this player's range.
    pub fn equity_by_hand(&self, seat: Seat, run: impl Into<Run>) -> Result<EquityByHand> {
        self.ask(run.into(), BindOptions::default(), |spot, goal, context| {
            HandsOptions::new(spot, seat, None, goal, context)
        })
    }
}

/// The equity of each hand in one player's range.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EquityByHand {
    /// Those of the whole spot.
    pub equities: Equities,
    /// Highest equity first. In hold'em and short deck every combo is listed. In other games, hands
    /// that are the same apart from suits that do not matter are listed once.
    pub hands: Vec<ComboEquity>,
    /// The hands that reach the equity which the question named.
    pub(crate) kept: Option<KeptHands>,
    studied: Arc<StudiedRange>,
    stud_classes: Arc<StudClasses>,
}

/// One hand's equity against the other ranges.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ComboEquity {
    /// The hand, or one of those that it stands for.
    pub cards: CardSet,
    /// How many hands it stands for.
    pub combos: usize,
    /// Their share of all deals, which allows for the cards that the others hold.
    pub share: f64,
    /// Its equity.
    pub equity: Estimate,
}

/// In stud, each class's first hand and its number of hands. Hands with the same cards in another
/// order play alike too, so a class's cards tell neither.
type StudClasses = FxHashMap<CardSet, (Hand, usize)>;

impl EquityByHand {
    /// The hands with at least this equity, from 0 to 1, at the weights that they have in the range.
    /// After a sampled run, those close to it get extra trials, so that noise does not decide which are kept.
    pub fn at_least(&self, equity: f64) -> Result<Range> {
        let game = self.studied.table.game;
        let context = Run::default().context(game)?;
        let cut = EquityCut::new(equity, &context.control)?;
        Ok(Range::of(game, self.cut(&cut, &mut |_| {})?.hands))
    }

    /// An exact run must have come to its end.
    pub(crate) fn cut(
        &self,
        cut: &EquityCut,
        on_progress: &mut (dyn FnMut(f64) + Send),
    ) -> Result<KeptHands> {
        let known = self.hands.iter().map(|hand| ClassEstimate {
            class: self.studied.likeness.class_of(hand.cards),
            equity: hand.equity,
        });
        cut.apply(&self.studied, known, self.equities.seed(), on_progress)
    }

    /// A row's cards as text. In razz, a row that stands for several hands has just their ranks.
    pub(crate) fn label(&self, row: &ComboEquity) -> String {
        if self.stud_classes.is_empty() {
            return row.cards.spelled();
        }
        let (hand, _) = self.stud_classes[&self.studied.likeness.class_of(row.cards)];
        if row.combos > 1 && self.studied.likeness == Likeness::SameRanks {
            hand.in_order()
                .iter()
                .map(|card| card.rank().to_string())
                .collect()
        } else {
            hand.to_string()
        }
    }
}

pub struct HandsOptions {
    spot: BoundSpot,
    studied: Arc<StudiedRange>,
    /// The equity, from 0 to 1, from which hands are also kept as a range.
    keep_from: Option<f64>,
    goal: Goal,
}

impl Question for HandsOptions {
    type Answer = EquityByHand;

    fn run(self, context: &Context, reporter: &mut Reporter<EquityByHand>) -> Result<EquityByHand> {
        let StudiedRange {
            table,
            seat,
            likeness,
            live,
        } = &*self.studied;
        let stud_classes = Arc::new(self.stud_classes());
        let so_far = |outcome: &Outcome| EquityByHand {
            equities: Equities::new(&self.spot, table, outcome, context.seed),
            hands: self.rows(outcome, &stud_classes),
            kept: None,
            studied: Arc::clone(&self.studied),
            stud_classes: Arc::clone(&stud_classes),
        };
        let partition = Partition {
            draws: vec![DrawId::of_seat(seat.0)],
            takes_hand_totals: matches!(likeness, Likeness::Symmetries(_)),
            key: &|drawn| CellKey::Cards(likeness.class_of(drawn[0])),
            rows: Rows {
                count: live.count() / likeness.class_size() as u64,
                error: &|tallies| tallies.error_of_cells(|cell| cell.std_error(seat.0)),
            },
        };
        let run = EngineRun {
            table,
            partition: Some(&partition),
            goal: self.goal,
            stage: RunPart::ONLY,
        };

        let mut by_hand = so_far(&run.solve(context, reporter, so_far)?);
        if let Some(least) = self.keep_from {
            by_hand.kept = kept_hands(&by_hand, least, context, reporter)?;
        }
        Ok(by_hand)
    }
}

/// The hands with at least this equity, unless the run is stopped first.
fn kept_hands(
    by_hand: &EquityByHand,
    least: f64,
    context: &Context,
    reporter: &mut Reporter<EquityByHand>,
) -> Result<Option<KeptHands>> {
    const STOPPED: &str =
        "the run was stopped before every hand was settled, so no range is written";
    if !reporter.is_complete() {
        reporter.notes.notice(STOPPED);
        return Ok(None);
    }

    let mut settled = 0.0;
    let kept = by_hand.cut(&EquityCut::new(least, &context.control)?, &mut |progress| {
        settled = progress;
        reporter.offer(progress, || by_hand.clone());
    });
    match kept {
        Ok(kept) => {
            if !by_hand.equities.is_exact() {
                reporter.notes.notice(format!(
                    "the kept range comes from further trials, and may differ from the listed equities; hands within {} points of the cut may be on either side",
                    100.0 * CLOSE_ENOUGH
                ));
            }
            Ok(Some(kept))
        }
        Err(error) if error.kind() == ErrorKind::Interrupted => {
            reporter.notes.notice(STOPPED);
            reporter.end_part(false, settled);
            Ok(None)
        }
        Err(error) => Err(error.in_field(Field::Option("above"))),
    }
}

impl HandsOptions {
    pub fn new(
        spot: BoundSpot,
        seat: Seat,
        keep_from: Option<f64>,
        goal: Goal,
        context: &Context,
    ) -> Result<Self> {
        spot.check_seat(seat)?;
        let studied = StudiedRange::new(&spot, spot.table(context)?, seat);
        if let Some(least) = keep_from {
            EquityCut::new(least, &context.control)?;
        }
        let fewest_classes = spot.live_combos(seat) / studied.likeness.class_size() as u64;
        if fewest_classes > limits::STUDIED_HANDS {
            let message = format!(
                "this has more than {} different hands to study one by one; narrow it",
                text::grouped(limits::STUDIED_HANDS)
            );
            return Err(spot.blame(seat, message));
        }
        Ok(Self {
            spot,
            studied: Arc::new(studied),
            keep_from,
            goal,
        })
    }

    fn stud_classes(&self) -> StudClasses {
        let mut classes = StudClasses::default();
        if self.spot.game.is_stud() {
            self.studied
                .table
                .range(self.studied.seat.0)
                .for_each(|hand, _| {
                    let (_, combos) = classes
                        .entry(self.studied.likeness.class_of(hand.cards()))
                        .or_insert((*hand, 0));
                    *combos += 1;
                });
        }
        classes
    }

    /// The rows, highest equity first.
    fn rows(&self, outcome: &Outcome, stud_classes: &StudClasses) -> Vec<ComboEquity> {
        let mut rows = Vec::new();
        self.for_each_class(outcome, |class, cell, weight| {
            let row = ComboEquity {
                cards: class,
                combos: 1,
                share: weight / outcome.tallies.whole.weight,
                equity: cell.estimate(self.studied.seat.0),
            };
            match &self.studied.likeness {
                Likeness::Symmetries(maps) if self.spot.game.has_grid() => {
                    let members = SuitMap::orbit(maps, class);
                    let share = row.share / members.len() as f64;
                    rows.extend(members.into_iter().map(|cards| ComboEquity {
                        cards,
                        share,
                        ..row
                    }));
                }
                Likeness::Symmetries(maps) => rows.push(ComboEquity {
                    combos: SuitMap::orbit_size(maps, class),
                    ..row
                }),
                Likeness::SameRanks => rows.push(row),
            }
        });
        // An equity is never negative, so its bits are in the same order as its value.
        rows.sort_by_cached_key(|row| Reverse((row.equity.mean.to_bits(), row.cards.by_index())));
        for row in &mut rows {
            if let Some(&(hand, combos)) = stud_classes.get(&row.cards) {
                (row.cards, row.combos) = (hand.cards(), combos);
            }
        }
        rows
    }

    /// Visits each class that was dealt, with a tally that gives its equity, and with its weight.
    fn for_each_class(&self, outcome: &Outcome, mut visit: impl FnMut(CardSet, &Tally, f64)) {
        for (key, cell) in &outcome.tallies.cells {
            if let &CellKey::Cards(class) = key {
                visit(class, cell, cell.weight);
            }
        }

        // The hands of a class have the same exact results, so one row of hand totals tells them all.
        if let (Some(hand_totals), Likeness::Symmetries(maps)) =
            (&outcome.hand_totals, &self.studied.likeness)
        {
            hand_totals.for_each_row(self.spot.seat_count(), |drawn, row| {
                let hand = drawn[0];
                if SuitMap::representative(maps, hand) == hand {
                    visit(
                        hand,
                        row,
                        row.weight * SuitMap::orbit_size(maps, hand) as f64,
                    );
                }
            });
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Likeness {
    /// Hands that these renamings of suits turn into each other.
    Symmetries(Vec<SuitMap>),
    /// Hands of the same ranks, in a game where suits never count.
    SameRanks,
}

impl Likeness {
    pub fn at(table: &Table) -> Self {
        match table.game.ranking() {
            Ranking::High(_) => Self::Symmetries(table.symmetries()),
            Ranking::AceToFive => Self::SameRanks,
        }
    }

    /// The cards that stand for all hands like this one.
    pub fn class_of(&self, cards: CardSet) -> CardSet {
        match self {
            Self::Symmetries(maps) => SuitMap::representative(maps, cards),
            Self::SameRanks => cards.rank_class(),
        }
    }

    /// About how many hands a class holds.
    pub fn class_size(&self) -> usize {
        match self {
            Self::Symmetries(maps) => maps.len(),
            Self::SameRanks => SuitMap::ALL.len(),
        }
    }
}
