//! What each range has on the board, or how often it flops each thing.
//!
//! A class has two shares. Its `share` is of the range on its own, and comes from classifying every
//! hand on every board. Its `deal_share` and its equity come from a run of the engine, one for each
//! player, and so allow for the cards that the others hold. Take `AA,KK` against `AsAh` on `Kd7c2h`:
//! overpairs are 6 of its 9 hands, but only 1 of the 4 that can be dealt.
//!
//! `census` finds the first kind of share, and `player` the second.

mod census;
mod player;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use census::{ClassCensus, RangeOnBoards};
use player::BrokenDownPlayer;

use super::Question;
use super::engine_run::RunPart;
use crate::engine::{Estimate, Goal, Outcome};
use crate::error::{Error, Result};
use crate::hands::{Hand, HandSet};
use crate::holding::{ClassTest, ClassWord, Classifier, HandClass};
use crate::limits;
use crate::spot::{BindOptions, BoundSpot, Context, Reporter, Run, Seat, Spot};

impl Spot {
    /// The made hands and draws in this player's range, with the equity of each. Before the flop,
    /// they are those that it flops.
    pub fn equity_by_class(&self, seat: Seat, run: impl Into<Run>) -> Result<EquityByClass> {
        let mut players = self.ask(run.into(), BindOptions::default(), |spot, goal, context| {
            spot.check_seat(seat)?;
            Ok(BreakdownOptions {
                players: vec![BrokenDownPlayer::new(spot, seat, context)?],
                goal,
            })
        })?;
        Ok(players.remove(0))
    }
}

/// One range's made hands and draws.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct EquityByClass {
    /// The whole range's equity.
    pub equity: Estimate,
    /// Made hands from the best down, then draws, then lows. Each is followed by its finer classes.
    pub classes: Vec<ClassEquity>,
    /// Its hands without the dead and board cards.
    pub combos: u64,
    pub(crate) is_sampled: bool,
}

/// The part of a range that is in one class.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ClassEquity {
    /// The class, as a word of the range language.
    pub class: ClassWord,
    /// Its hands, whatever their weights. Over several boards, it is their mean number on one board.
    pub combos: f64,
    /// The same, with each hand counting by its weight.
    pub weighted_combos: f64,
    /// Its share of the range, by weight.
    pub share: f64,
    /// Its share of the deals, which also allows for the blockers that the others hold.
    pub deal_share: f64,
    /// `None` when it was in no deal.
    pub equity: Option<Estimate>,
    /// For a range that is broken down without its latest filter, the combos that the filter keeps.
    pub(crate) ticked_combos: Option<f64>,
    /// On one board, its hands with their weights, or if they are many an even spread of them.
    pub(crate) hands: Arc<[(Hand, f64)]>,
}

impl EquityByClass {
    /// The row of one class, if the game has that class.
    pub fn get(&self, class: HandClass) -> Option<&ClassEquity> {
        self.classes
            .iter()
            .find(|row| row.class == ClassWord::Class(class))
    }
}

pub struct BreakdownOptions {
    players: Vec<BrokenDownPlayer>,
    goal: Goal,
}

impl BreakdownOptions {
    /// Breaks down every range. A lone one plays against a random hand.
    pub fn new(spot: BoundSpot, goal: Goal, context: &Context) -> Result<Self> {
        spot.check_filters()?;
        Self::of_ranges(spot.ranges(), spot, goal, context)
    }

    /// The same with each range as it was before its filter for this street, so that the classes
    /// which a filter leaves out are still there to be ticked.
    pub fn before_latest_filters(
        filtered: &BoundSpot,
        goal: Goal,
        context: &Context,
    ) -> Result<Self> {
        let ranges = filtered
            .seats()
            .map(|seat| filtered.before_latest_filter(seat))
            .collect::<Result<Vec<_>>>()?;
        let has_ticks = ranges != filtered.ranges();

        // The others play against the unfiltered range too where the filter leaves no hand.
        let mut spot = filtered.clone();
        for (seat, range) in filtered.seats().zip(&ranges) {
            if spot.live_combos(seat) == 0 && range.count_without(spot.seen()) > 0 {
                spot = spot.with_range(seat, range.clone());
            }
        }
        spot.check_filters()?;

        let mut options = Self::of_ranges(ranges, spot, goal, context)?;
        for (player, seat) in options
            .players
            .iter_mut()
            .zip(filtered.seats())
            .filter(|_| has_ticks)
        {
            player.ticked = ClassCensus::take(&RangeOnBoards::new(filtered, seat), context);
        }
        Ok(options)
    }

    fn of_ranges(
        ranges: Vec<HandSet>,
        mut spot: BoundSpot,
        goal: Goal,
        context: &Context,
    ) -> Result<Self> {
        if spot.seat_count() == 1 {
            spot.add_random_player();
        }
        let player =
            |(seat, range)| BrokenDownPlayer::new(spot.with_range(seat, range), seat, context);
        Ok(Self {
            players: spot
                .seats()
                .zip(ranges)
                .map(player)
                .collect::<Result<_>>()?,
            goal,
        })
    }
}

impl Question for BreakdownOptions {
    type Answer = Vec<EquityByClass>;

    fn run(self, context: &Context, reporter: &mut Reporter<Self::Answer>) -> Result<Self::Answer> {
        let all_sizes = self
            .players
            .iter()
            .map(|player| player.class_sizes(context))
            .collect::<Result<Vec<_>>>()?;
        let players = || self.players.iter().zip(&all_sizes);

        // A screen has every player's shares from the start, so that its rows stay where they are.
        let waiting = players().filter(|_| context.wants_previews);
        let mut done: Self::Answer = waiting
            .map(|(player, sizes)| player.classes(sizes, None))
            .collect();
        for (index, (player, sizes)) in players().enumerate() {
            let so_far = |outcome: &Outcome| {
                let mut all = done.clone();
                let own = player.classes(sizes, Some(outcome));
                match all.get_mut(index) {
                    Some(waiting) => *waiting = own,
                    None => all.push(own),
                }
                all
            };
            let stage = RunPart {
                index,
                count: self.players.len(),
            };
            done = so_far(&player.solve(self.goal, stage, context, reporter, so_far)?);
            if !reporter.is_complete() {
                break;
            }
        }
        Ok(done)
    }
}

/// The seat's hands that are in any of these classes.
pub fn hands_in_classes(spot: &BoundSpot, seat: Seat, words: &[ClassWord]) -> Result<HandSet> {
    let tests: Vec<ClassTest> = words.iter().map(|word| word.test(spot.game)).collect();
    let Some(board) = spot.exact_board().filter(|_| !spot.awaits_flop()) else {
        return Err(Error::input("keeping classes needs a board of exact cards"));
    };
    spot.check_waits_for_no_street(seat)?;
    let live = spot.live_range(seat);
    if live.count() > limits::LISTED_HANDS {
        return Err(Error::input(
            "the range has too many hands to write out; narrow it with class words instead",
        ));
    }

    let classifier = Classifier {
        game: spot.game,
        board,
        dead: spot.dead,
    };
    Ok(live.filtered(|hole| {
        let profile = classifier.profile(hole);
        tests.iter().any(|test| test.admits(profile))
    }))
}
