//! A breakdown's options and its run.

use super::findings::Breakdown;
use super::kept::kept_hands;
use super::player::BrokenDownPlayer;
use crate::analysis::context::Context;
use crate::analysis::engine_run::Stage;
use crate::analysis::prepared::{PreparedRequest, RangesNeeded};
use crate::analysis::questions::analysis::Analysis;
use crate::analysis::questions::breakdown::census::ClassCensus;
use crate::analysis::questions::breakdown::range_on_boards::RangeOnBoards;
use crate::analysis::questions::figures::Method;
use crate::analysis::reporter::{Notes, Reporter};
use crate::analysis::spot::Spot;
use crate::cards::spell;
use crate::engine::{Goal, Outcome};
use crate::error::Result;
use crate::hands::HandSet;

pub struct BreakdownOptions {
    board_name: String,
    second_board: Option<String>,
    /// A random opponent that was added for a lone range is not among them.
    players: Vec<BrokenDownPlayer>,
    /// The studied player's hands in the classes to keep, as range text.
    kept: Option<String>,
    goal: Goal,
}

impl Analysis for BreakdownOptions {
    type Findings = Breakdown;

    fn read(prepared: &PreparedRequest, notes: &mut Notes) -> Result<Self> {
        let context = &prepared.context;
        let mut spot = prepared.spot_with_dead_ends(RangesNeeded::One, notes)?;
        let as_given = spot.clone();
        let own_ranges = if prepared.request.before_filters {
            take_ranges_before_filters(prepared, &mut spot)?
        } else {
            spot.check_filters()?;
            spot.ranges().to_vec()
        };

        let studied = prepared.studied_seat(&spot)?;
        let kept = kept_hands(
            &spot,
            studied,
            &prepared.request.keep,
            context.range_style(),
        )?;
        if spot.seat_count() == 1 {
            notes.notice("with one range, equities are against a random hand");
            spot.add_random_player();
        }

        let has_ticks = own_ranges != as_given.ranges();
        let mut players = Vec::new();
        for (seat, range) in spot.seats().zip(own_ranges) {
            let mut player = BrokenDownPlayer::new(spot.with_range(seat, range), seat, context)?;
            if has_ticks {
                player.ticked = ClassCensus::take(&RangeOnBoards::new(&as_given, seat), context);
            }
            players.push(player);
        }
        Ok(Self {
            board_name: spot.board_name(),
            second_board: spot.second_board().map(spell),
            players,
            kept,
            goal: prepared.goal()?,
        })
    }

    fn run(self, context: &Context, reporter: &mut Reporter<Breakdown>) -> Result<Breakdown> {
        let mut done = Breakdown {
            board: self.board_name.clone(),
            board2: self.second_board.clone(),
            method: Method::Exhaustive,
            seed: None,
            players: Vec::new(),
            kept: self.kept.clone(),
        };
        let mut all_sizes = Vec::new();
        for player in &self.players {
            all_sizes.push(player.class_sizes(context)?);
        }

        // A screen has every player's shares from the start, so that its rows stay where they are.
        if context.wants_previews {
            let players = self.players.iter().zip(&all_sizes);
            done.players = players
                .map(|(player, sizes)| player.breakdown(sizes, None))
                .collect();
        }

        for (index, (player, sizes)) in self.players.iter().zip(&all_sizes).enumerate() {
            let findings = |outcome: &Outcome| {
                let mut breakdown = done.clone();
                let own = player.breakdown(sizes, Some(outcome));
                match breakdown.players.get_mut(index) {
                    Some(waiting) => *waiting = own,
                    None => breakdown.players.push(own),
                }
                if !outcome.exact {
                    breakdown.method = Method::MonteCarlo;
                    breakdown.seed = Some(context.seed);
                }
                breakdown
            };
            let stage = Stage {
                index,
                count: self.players.len(),
            };
            let outcome = player.solve(self.goal, stage, context, reporter, findings)?;
            done = findings(&outcome);
            if !reporter.is_complete() {
                break;
            }
        }
        Ok(done)
    }
}

/// Each range without its filter for this street. Where that filter leaves no hand, the spot gets
/// this range too, so that the user still sees the classes that there are to tick.
fn take_ranges_before_filters(prepared: &PreparedRequest, spot: &mut Spot) -> Result<Vec<HandSet>> {
    let ranges = prepared.readings().before_latest_filters(spot.game)?;
    for (seat, range) in spot.seats().zip(&ranges) {
        if spot.live_combos(seat) == 0 && range.count_without(spot.seen()) > 0 {
            *spot = spot.with_range(seat, range.clone());
        }
    }
    spot.check_filters()?;
    Ok(ranges)
}
