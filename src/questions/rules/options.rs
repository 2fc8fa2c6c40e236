//! The options for analysing a rule file.

use super::findings::RuleDecisions;
use super::openings::openings;
use crate::betting::Betting;
use crate::error::Result;
use crate::hands::HandSet;
use crate::ppl::{BoardByStreet, Scenario};
use crate::questions::Question;
use crate::spot::{BoundSpot, Context, Reporter};

/// The file itself is the context's.
pub struct RulesOptions {
    pub asked: AskedTable,
    /// As it stood on the street of the decision.
    pub spot: BoundSpot,
    pub boards: Boards,
    /// The hands to run, without the dead and board cards.
    pub hands: HandSet,
    /// Whether those are all hands, because none were named.
    pub runs_all_hands: bool,
    pub follows: bool,
    pub wants_openings: bool,
}

pub enum Boards {
    One(BoardByStreet),
    Flops(HandSet),
}

impl Question for RulesOptions {
    type Answer = RuleDecisions;

    fn run(
        self,
        context: &Context,
        reporter: &mut Reporter<RuleDecisions>,
    ) -> Result<RuleDecisions> {
        let mut decisions = match &self.boards {
            Boards::One(board) => self.on_board(*board, context, &mut reporter.notes)?,
            Boards::Flops(flops) => self.on_flops(flops, context, reporter)?,
        };
        if self.wants_openings && reporter.is_complete() {
            let seats = openings(
                context,
                &self.asked,
                &self.hands,
                self.spot.dead,
                &mut reporter.notes,
            )?;
            (decisions.rules.openings, decisions.hands.openings) = seats.into_iter().unzip();
        }
        Ok(decisions)
    }
}

pub struct AskedTable {
    /// With the blinds posted, and nothing played.
    pub start: Betting,
    pub scenario: Scenario,
    /// Whether the user wrote the line, so that our earlier actions are theirs and not a guess.
    pub has_line: bool,
}
