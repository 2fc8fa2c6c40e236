//! The options for analysing a rule file.

use super::cases::Cases;
use super::decisions::{action_groups, decide_all, rows_of};
use super::findings::{ActionGroup, RuleDecisions, SeatOpening};
use crate::betting::{Betting, Move, Stage};
use crate::cards::CardSet;
use crate::error::Result;
use crate::hands::HandSet;
use crate::ppl::{BoardByStreet, Interpreter, MIXED_RUNS, Scenario};
use crate::questions::Question;
use crate::spot::{BoundSpot, Context, Notes, Reporter, StreetTable};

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

/// From the first to act to the small blind.
pub fn openings(
    context: &Context,
    asked: &AskedTable,
    hands: &HandSet,
    dead: CardSet,
    notes: &mut Notes,
) -> Result<Vec<(SeatOpening, Vec<ActionGroup>)>> {
    let settings = &asked.scenario.settings;
    let mut interpreter = Interpreter::new(&context.rules, None, settings);
    let no_board = BoardByStreet::default();

    let mut seats = Vec::new();
    let mut hand = asked.start.clone();
    while let Stage::ToAct(us) = hand.stage() {
        let scenario = Scenario::new(context.game, hand.clone(), us, settings.clone());
        let table = StreetTable::new(context, scenario, no_board, dead);
        let cases = Cases {
            is_as_set: false,
            ..Cases::new(context, hands, no_board, &table)
        };
        let groups = decide_all(&cases, &mut interpreter, MIXED_RUNS, notes)?;
        let actions = action_groups(&cases, groups)?;
        seats.push((
            SeatOpening {
                seat: us.name(hand.players()).to_owned(),
                actions: rows_of(&actions),
            },
            actions,
        ));
        hand.play(us, Move::Fold);
    }
    Ok(seats)
}
