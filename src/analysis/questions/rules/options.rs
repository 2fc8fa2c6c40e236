//! The options for analysing a rule file, and the run.

use super::cases::Cases;
use super::decisions::{action_rows, decide_all, trace};
use super::definitions::definition_rows;
use super::findings::Rules;
use super::warnings::{file_warnings, shadowed_rules};
use crate::analysis::context::Context;
use crate::analysis::prepared::{PreparedRequest, RangesNeeded};
use crate::analysis::questions::analysis::Analysis;
use crate::analysis::reporter::{Notes, Reporter};
use crate::analysis::request::RequestOption;
use crate::analysis::spot::{Chances, Spot, SpotVocabulary, read_range_field};
use crate::cards::is_blank;
use crate::error::{Error, Field, Result};
use crate::game::Street;
use crate::hands::{Hand, HandSet};
use crate::ppl::{Interpreter, RuleFile, Scenario};
use crate::{limits, text};

/// Characters of a scenario's setting that a message repeats.
const QUOTED: usize = 40;

/// The file itself is the context's.
pub struct RulesOptions {
    street: Street,
    /// As it stood on that street.
    spot: Spot,
    board: Hand,
    /// The hands to run, without the dead and board cards.
    hands: HandSet,
    /// Whether those are all hands, because none were named.
    runs_all_hands: bool,
    scenario: Scenario,
}

impl Analysis for RulesOptions {
    type Findings = Rules;

    fn read(prepared: &PreparedRequest, notes: &mut Notes) -> Result<Self> {
        let request = &prepared.request;
        let file = &prepared.context.rules;
        if request.file.is_none() || prepared.context.game.is_stud() {
            return Err(Error::input(
                "rules needs an OpenPPL file, such as example:six-max, and a game with a board",
            ));
        }

        let spot = prepared.spot(RangesNeeded::None, notes)?;
        let street = request.street.unwrap_or(spot.street());
        let spot = spot.on_street(street)?;
        let board = exact_board(&spot, street)?;

        let runs_all_hands = is_blank(&request.hand);
        let hands_text = if runs_all_hands { "*" } else { &request.hand };
        let hands = read_hands(prepared, hands_text, &spot, notes)?;

        if !file.decides(street) {
            notes.notice(format!(
                "the file has no rules for the {street} (##f${street}##)"
            ));
        }
        Ok(Self {
            street,
            spot,
            board,
            hands,
            runs_all_hands,
            scenario: read_scenario(&request.set, street, file, notes)?,
        })
    }

    fn run(self, context: &Context, reporter: &mut Reporter<Rules>) -> Result<Rules> {
        let notes = &mut reporter.notes;
        let cases = Cases::new(context, &self.hands, &self.board);
        let chances = Chances::new(context, self.board.cards(), self.spot.dead);
        let mut interpreter = Interpreter::new(&context.rules, None, &self.scenario, &chances);

        let groups = decide_all(&cases, &mut interpreter, notes)?;
        // Taken now, as the passes below read values that played no part in any decision.
        let values_read = interpreter.values_read().into_iter().collect();

        let mut warnings = file_warnings(&context.rules, &self.scenario);
        if self.runs_all_hands {
            warnings.extend(shadowed_rules(&cases, &mut interpreter, &groups));
        }
        warnings.sort();

        let definitions = definition_rows(&cases, &mut interpreter, notes)?;
        let actions = action_rows(&cases, groups)?;
        let trace = trace(&cases, &mut interpreter)?;
        if chances.any_sampled() {
            notes.notice(
                "chances of winning are sampled, to within about a point, from a fixed seed",
            );
        }

        Ok(Rules {
            street: self.street,
            board: self.spot.board_name(),
            combos: self.hands.count(),
            actions,
            scenario: values_read,
            warnings,
            definitions,
            trace,
            is_unopened: self.scenario.is_unopened(),
            source: context.rules.source().to_owned(),
        })
    }
}

/// The spot's board, which must be the exact cards of this street.
fn exact_board(spot: &Spot, street: Street) -> Result<Hand> {
    match spot.boards().only() {
        Some(board) if board.cards().len() == street.board_cards() => Ok(board),
        _ => {
            let cards = street.board_cards();
            let message = format!("the {street} needs a board of {cards} exact cards");
            Err(Error::input(message).in_field(Field::Board))
        }
    }
}

/// The live hands of the range that is to be run through the file.
fn read_hands(
    prepared: &PreparedRequest,
    source: &str,
    spot: &Spot,
    notes: &mut Notes,
) -> Result<HandSet> {
    const FIELD: Field = Field::Option(RequestOption::Hand.name());

    let context = &prepared.context;
    let options = &prepared.spot_options;
    let vocabulary = SpotVocabulary::new(context, options, Some(spot.boards()), spot.dead);
    let reading = read_range_field(context, &vocabulary, source, FIELD)?;
    notes.add_reading(&reading, &FIELD);

    let live = reading.hands.without(spot.seen());
    if !(1..=limits::RULED_HANDS).contains(&live.count()) {
        let message = format!(
            "must leave from 1 to {} hands, and leaves {}",
            text::grouped(limits::RULED_HANDS),
            text::grouped(live.count())
        );
        return Err(RequestOption::Hand.error(message));
    }
    Ok(live)
}

/// The street's scenario, with settings such as `Raises=1`.
fn read_scenario(
    settings: &[String],
    street: Street,
    file: &RuleFile,
    notes: &mut Notes,
) -> Result<Scenario> {
    let mut scenario = Scenario::new(street);
    for setting in settings {
        let Some((name, value)) = setting.split_once('=') else {
            let quoted = text::shortened(setting, QUOTED);
            return Err(RequestOption::Set.error(format!("write Name=Value, not `{quoted}`")));
        };
        scenario
            .set(name, value)
            .map_err(|error| error.in_field(Field::Option(RequestOption::Set.name())))?;

        if !file.reads(name.trim()) {
            let quoted = text::shortened(name, QUOTED);
            let suggestion = file.suggestion(name);
            notes.notice(format!("the file never reads {quoted}{suggestion}"));
        }
    }
    Ok(scenario)
}
