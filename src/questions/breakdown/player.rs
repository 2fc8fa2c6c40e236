//! One player's part of a breakdown: the sizes of the classes, and the run that gives their equities.

use super::census::{ClassCensus, RangeOnBoards};
use super::{ClassEquity, EquityByClass};
use crate::Error;
use crate::engine::{
    CellKey, DrawId, Goal, Outcome, Owner, Partition, Rows, Table, Tallies, Tally,
};
use crate::error::Result;
use crate::game::Street;
use crate::holding::{ClassWord, Classifier};
use crate::questions::engine_run::{EngineRun, RunPart};
use crate::questions::figures::without_rounding_noise;
use crate::spot::{BoundSpot, Context, Reporter, Seat};

/// A class's hands are a mean over boards, and are rounded so that a whole number stays whole.
const SIX_DECIMALS: f64 = 1e6;

/// A class that is in fewer of the deals than this need not reach the precision.
const RARE_CLASS: f64 = 0.003;

pub struct BrokenDownPlayer {
    spot: BoundSpot,
    seat: Seat,
    table: Table,
    /// The player's hand, and unless this is stud the board: the spot's own, or before it any flop.
    classified_draws: Vec<DrawId>,
    /// What the range's filter for this street leaves, if the range is broken down without it.
    pub ticked: Option<ClassCensus>,
}

impl BrokenDownPlayer {
    pub fn new(spot: BoundSpot, seat: Seat, context: &Context) -> Result<Self> {
        let mut table = spot.table(context)?;
        let mut classified_draws = vec![DrawId::of_seat(seat.0)];
        if spot.awaits_flop() {
            classified_draws.push(table.add_next_cards(Owner::BOARD, Street::Flop.board_cards()));
        } else if !spot.game.is_stud() {
            classified_draws.push(table.board_draw());
        }
        Ok(Self {
            spot,
            seat,
            table,
            classified_draws,
            ticked: None,
        })
    }

    pub fn class_sizes(&self, context: &Context) -> Result<ClassCensus> {
        ClassCensus::take(&RangeOnBoards::new(&self.spot, self.seat), context)
            .ok_or_else(Error::interrupted)
    }

    /// The largest error of any class's equity, but for the rare ones.
    fn error_of_classes(&self, tallies: &Tallies) -> f64 {
        let cells = tallies.sorted_cells();
        let words = ClassWord::listed(self.spot.game).into_iter();
        let classes = words.map(|word| self.class_tally(word, &cells));
        let common = classes.filter(|class| class.weight >= RARE_CLASS * tallies.whole.weight);
        common
            .map(|class| class.std_error(self.seat.0))
            .fold(0.0, f64::max)
    }

    /// A hand can be in several classes, so a class is a sum of cells.
    fn class_tally(&self, word: ClassWord, cells: &[(CellKey, &Tally)]) -> Tally {
        let test = word.test(self.spot.game);
        let mut tally = Tally::new(self.spot.seat_count());
        for (key, cell) in cells {
            if matches!(key, &CellKey::Classes(profile) if test.admits(profile)) {
                tally.merge(cell);
            }
        }
        tally
    }

    /// Plays out the spot, with a cell for each profile that the player's hand can have.
    pub fn solve<F>(
        &self,
        goal: Goal,
        stage: RunPart,
        context: &Context,
        reporter: &mut Reporter<F>,
        findings: impl Fn(&Outcome) -> F + Sync,
    ) -> Result<Outcome> {
        let partition = Partition {
            draws: self.classified_draws.clone(),
            takes_hand_totals: false,
            key: &|drawn| {
                let classifier = Classifier {
                    game: self.spot.game,
                    board: drawn.get(1).copied().unwrap_or_default(),
                    dead: self.spot.dead,
                };
                CellKey::Classes(classifier.profile(drawn[0]))
            },
            rows: Rows {
                count: RARE_CLASS.recip() as u64,
                error: &|tallies| self.error_of_classes(tallies),
            },
        };
        let run = EngineRun {
            table: &self.table,
            partition: Some(&partition),
            goal,
            stage,
        };
        run.solve(context, reporter, findings)
    }

    /// The player's classes. With no run yet they have their sizes, and no equities.
    pub fn classes(&self, sizes: &ClassCensus, outcome: Option<&Outcome>) -> EquityByClass {
        let no_deals = Tally::new(self.spot.seat_count());
        let whole = outcome.map_or(&no_deals, |outcome| &outcome.tallies.whole);
        let cells = outcome.map_or(Vec::new(), |outcome| outcome.tallies.sorted_cells());

        let row = |class: ClassWord| {
            let test = class.test(self.spot.game);
            let tally = self.class_tally(class, &cells);
            let was_dealt = tally.deals > 0;
            let hands = sizes.mean_hands(test);
            ClassEquity {
                class,
                combos: (hands.by_count * SIX_DECIMALS).round() / SIX_DECIMALS,
                weighted_combos: without_rounding_noise(hands.by_weight),
                share: sizes.share(test),
                deal_share: if was_dealt {
                    tally.weight / whole.weight
                } else {
                    0.0
                },
                equity: was_dealt.then(|| tally.estimate(self.seat.0)),
                ticked_combos: self
                    .ticked
                    .as_ref()
                    .map(|ticked| without_rounding_noise(ticked.mean_hands(test).by_weight)),
                hands: sizes.examples(test),
            }
        };
        EquityByClass {
            equity: whole.estimate(self.seat.0),
            classes: ClassWord::listed(self.spot.game)
                .into_iter()
                .map(row)
                .collect(),
            combos: self.spot.live_combos(self.seat),
            is_sampled: outcome.is_some_and(|outcome| !outcome.exact),
        }
    }
}
