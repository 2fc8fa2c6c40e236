//! What a file does in each seat when it is folded to.

use super::cases::Cases;
use super::decisions::{action_groups, decide_all, rows_of};
use super::findings::{ActionGroup, SeatOpening};
use super::options::AskedTable;
use crate::betting::{Move, Stage};
use crate::cards::CardSet;
use crate::error::Result;
use crate::hands::HandSet;
use crate::ppl::{BoardByStreet, Interpreter, MIXED_RUNS, Scenario};
use crate::spot::{Context, Notes, StreetTable};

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
