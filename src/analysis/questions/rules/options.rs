//! The options for analysing a rule file.

use super::findings::Rules;
use super::openings::openings;
use super::table::AskedTable;
use crate::analysis::context::Context;
use crate::analysis::prepared::{PreparedRequest, RangesNeeded, needs_its_street};
use crate::analysis::questions::analysis::Analysis;
use crate::analysis::reporter::{Notes, Reporter};
use crate::analysis::request::RequestOption;
use crate::analysis::spot::{Spot, SpotVocabulary, read_range_field};
use crate::cards::{is_blank, read_cards};
use crate::error::{Error, Field, Result};
use crate::game::Street;
use crate::hands::HandSet;
use crate::ppl::{BoardByStreet, RuleFile};
use crate::{limits, text};

/// The file itself is the context's.
pub struct RulesOptions {
    pub(super) asked: AskedTable,
    /// As it stood on the street of the decision.
    pub(super) spot: Spot,
    boards: Boards,
    /// The hands to run, without the dead and board cards.
    pub(super) hands: HandSet,
    /// Whether those are all hands, because none were named.
    pub(super) runs_all_hands: bool,
    pub(super) follows: bool,
    wants_openings: bool,
}

enum Boards {
    One(BoardByStreet),
    Flops(HandSet),
}

impl Analysis for RulesOptions {
    type Findings = Rules;

    fn read(prepared: &PreparedRequest, notes: &mut Notes) -> Result<Self> {
        let request = &prepared.request;
        if request.file.is_none() || prepared.context.game.is_stud() {
            return Err(Error::input(
                "rules needs an OpenPPL file, such as example:six-max, and a game with a board",
            ));
        }
        prepared.context.game.check_openppl_applies()?;

        let spot = prepared.spot(RangesNeeded::None, notes)?;
        let named_street = request.street.or(request.flops.then_some(Street::Flop));
        let asked = AskedTable::read(prepared, named_street.unwrap_or(spot.street()), notes)?;
        let street = asked.scenario.street();
        if let Some(named) = named_street.filter(|&named| named != street) {
            return Err(RequestOption::Line.error(format!(
                "ends {}, but a decision {} is asked about",
                street.when(),
                named.when()
            )));
        }
        note_entry_point(&prepared.context.rules, street, notes);

        if asked.has_line && spot.street() > street {
            notes.notice(format!(
                "the line ends {}, so the board's later cards are left out",
                street.when()
            ));
        }
        let spot = spot.on_street(street)?;
        let boards = if request.flops {
            Boards::Flops(flops_of(&spot, street)?)
        } else {
            Boards::One(exact_board(&spot, street, &request.board)?)
        };
        let runs_all_hands = is_blank(&request.hand);
        let hands_text = if runs_all_hands { "*" } else { &request.hand };
        Ok(Self {
            hands: read_hands(prepared, hands_text, &spot, notes)?,
            asked,
            spot,
            boards,
            runs_all_hands,
            follows: request.follow,
            wants_openings: request.openings,
        })
    }

    fn run(self, context: &Context, reporter: &mut Reporter<Rules>) -> Result<Rules> {
        let mut rules = match &self.boards {
            Boards::One(board) => self.on_board(*board, context, &mut reporter.notes)?,
            Boards::Flops(flops) => self.on_flops(flops, context, reporter)?,
        };
        if self.wants_openings && reporter.is_complete() {
            rules.openings = openings(
                context,
                &self.asked,
                &self.hands,
                self.spot.dead,
                &mut reporter.notes,
            )?;
        }
        Ok(rules)
    }
}

/// Says so when the street has no rules, or has them under a name that had to be guessed.
fn note_entry_point(file: &RuleFile, street: Street, notes: &mut Notes) {
    match file.deciding_function(street) {
        None => notes.notice(format!(
            "the file has no rules for the {street} (##f${street}##)"
        )),
        Some((name, _)) if name.contains('_') => {
            notes.notice(format!("the file has no f${street}, so {name} decides"))
        }
        Some(_) => {}
    }
}

/// The spot's board, which must be the exact cards of this street.
fn exact_board(spot: &Spot, street: Street, written: &str) -> Result<BoardByStreet> {
    match spot.boards().only() {
        Some(board) if board.cards().len() == street.board_cards() => {
            let in_order = read_cards(written).unwrap_or_else(|_| board.in_order());
            Ok(BoardByStreet::dealt(&in_order).up_to(street))
        }
        _ => {
            let cards = street.board_cards();
            let message = format!("the {street} needs a board of {cards} exact cards");
            Err(Error::input(message).in_field(Field::Board))
        }
    }
}

/// The flops of the spot's pattern, or with no board all of them.
fn flops_of(spot: &Spot, street: Street) -> Result<HandSet> {
    let flops = match spot.board_size() {
        _ if street != Street::Flop => {
            return Err(RequestOption::Flops.error("needs a decision on the flop"));
        }
        0 => HandSet::any_from(spot.game.deck().cards(), street.board_cards()),
        _ => spot.boards().clone(),
    };
    Ok(flops.without(spot.dead))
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
    if let Some(range) = &reading.dealt {
        return Err(RequestOption::Hand.error(needs_its_street(range)));
    }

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
