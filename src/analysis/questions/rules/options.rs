//! The options for analysing a rule file, and the run.

use std::collections::{BTreeMap, BTreeSet};

use super::all_flops::{FlopsTotals, MIXED_RUNS_PER_FLOP};
use super::cases::{Cases, EarlierTurn};
use super::decisions::{action_rows, decide_all, nobody_arrives, trace};
use super::definitions::definition_rows;
use super::findings::Rules;
use super::openings::openings;
use super::table::AskedTable;
use super::warnings::all_warnings;
use crate::analysis::context::Context;
use crate::analysis::prepared::{PreparedRequest, RangesNeeded};
use crate::analysis::questions::analysis::Analysis;
use crate::analysis::questions::flops::FlopClasses;
use crate::analysis::reporter::{Notes, Reporter};
use crate::analysis::request::RequestOption;
use crate::analysis::spot::{Spot, SpotVocabulary, StreetTable, read_range_field};
use crate::cards::{CardSet, SuitMap, is_blank, read_cards};
use crate::error::{Error, Field, Result};
use crate::game::Street;
use crate::hands::HandSet;
use crate::ppl::{BoardByStreet, Interpreter, MIXED_RUNS, RuleFile};
use crate::{limits, text};

/// The file itself is the context's.
pub struct RulesOptions {
    asked: AskedTable,
    /// As it stood on the street of the decision.
    spot: Spot,
    boards: Boards,
    /// The hands to run, without the dead and board cards.
    hands: HandSet,
    /// Whether those are all hands, because none were named.
    runs_all_hands: bool,
    follows: bool,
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

        let spot = prepared.spot(RangesNeeded::None, notes)?;
        let named_street = request.street.or(request.flops.then_some(Street::Flop));
        let asked = AskedTable::read(prepared, named_street.unwrap_or(spot.street()), notes)?;
        let street = asked.scenario.street();
        if let Some(named) = named_street.filter(|&named| named != street) {
            return Err(RequestOption::Line.error(format!(
                "ends on the {street}, but the {named} is asked about"
            )));
        }
        note_entry_point(&prepared.context.rules, street, notes);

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

impl RulesOptions {
    /// Our turns before the decision on the wanted streets, as far as running them can change anything.
    fn earlier_turns<'a>(
        &self,
        is_wanted: impl Fn(Street) -> bool,
        board: BoardByStreet,
        context: &'a Context,
    ) -> Vec<EarlierTurn<'a>> {
        let file = &context.rules;
        let sets_flags = self.asked.has_line && file.has_variables();
        if !self.follows && !sets_flags {
            return Vec::new();
        }
        let mut turns = self.asked.scenario.earlier_turns();
        turns.retain(|(_, played)| is_wanted(played.street) && file.decides(played.street));

        let turn = |(scenario, played)| EarlierTurn {
            table: StreetTable::new(context, scenario, board, self.spot.dead),
            played,
        };
        turns.into_iter().map(turn).collect()
    }

    /// The findings before any hand has been run.
    fn blank(&self, context: &Context) -> Rules {
        let scenario = &self.asked.scenario;
        Rules {
            street: scenario.street(),
            board: self.spot.board_name(),
            combos: self.hands.count(),
            actions: Vec::new(),
            scenario: BTreeMap::new(),
            warnings: Vec::new(),
            definitions: Vec::new(),
            trace: None,
            line: scenario.line(),
            openings: Vec::new(),
            flops: Vec::new(),
            textures: Vec::new(),
            is_unopened: scenario.is_unopened(),
            source: context.rules.source().to_owned(),
        }
    }

    fn on_board(
        &self,
        board: BoardByStreet,
        context: &Context,
        notes: &mut Notes,
    ) -> Result<Rules> {
        let scenario = &self.asked.scenario;
        let table = StreetTable::new(context, scenario.clone(), board, self.spot.dead);
        let earlier = self.earlier_turns(|_| true, board, context);
        let cases = Cases {
            earlier: earlier.iter().collect(),
            follows: self.follows,
            ..Cases::new(context, &self.hands, board, &table)
        };
        let mut interpreter = Interpreter::new(&context.rules, None, &scenario.settings);

        let groups = decide_all(&cases, &mut interpreter, MIXED_RUNS, notes)?;
        if groups.is_empty() {
            return Err(nobody_arrives(&cases, &mut interpreter));
        }
        let arrivals: BTreeSet<CardSet> = groups
            .iter()
            .flat_map(|group| &group.hands)
            .map(|&(hand, _)| hand)
            .collect();

        let rules = Rules {
            combos: arrivals.len() as u64,
            // Taken first, as the other passes read values that played no part in any decision.
            scenario: interpreter.values_read(scenario).into_iter().collect(),
            warnings: all_warnings(
                &cases,
                &mut interpreter,
                self.runs_all_hands.then_some(&groups[..]),
            ),
            definitions: definition_rows(&cases, &mut interpreter, notes)?,
            actions: action_rows(&cases, groups)?,
            trace: trace(&cases, &mut interpreter)?,
            ..self.blank(context)
        };
        if table.chances.any_sampled() {
            notes.notice(
                "chances of winning are sampled, to within about a point, from a fixed seed",
            );
        }
        Ok(rules)
    }

    fn on_flops(
        &self,
        flops: &HandSet,
        context: &Context,
        reporter: &mut Reporter<Rules>,
    ) -> Result<Rules> {
        let scenario = &self.asked.scenario;
        let dead = self.spot.dead;
        let is_symmetry = |&map: &SuitMap| {
            map.apply(dead) == dead && flops.is_unchanged_by(map) && self.hands.is_unchanged_by(map)
        };
        let symmetries: Vec<SuitMap> = SuitMap::ALL.into_iter().filter(is_symmetry).collect();
        let classes = FlopClasses::new(flops, &symmetries).list;

        let before_flop = self.earlier_turns(
            |street| street == Street::Preflop,
            BoardByStreet::default(),
            context,
        );
        let mut interpreter = Interpreter::new(&context.rules, None, &scenario.settings);
        let mut totals = FlopsTotals::default();
        let findings = |totals: &FlopsTotals, interpreter: &Interpreter| Rules {
            scenario: interpreter.values_read(scenario).into_iter().collect(),
            actions: totals.actions(&context.rules),
            flops: totals.flops(),
            textures: totals.textures(),
            ..self.blank(context)
        };

        for (done, class) in classes.iter().enumerate() {
            let progress = done as f64 / classes.len() as f64;
            let board = BoardByStreet::dealt(&class.flop.descending());
            let table = StreetTable::new(context, scenario.clone(), board, dead);
            let on_flop = self.earlier_turns(|street| street == Street::Flop, board, context);
            let cases = Cases {
                earlier: before_flop.iter().chain(&on_flop).collect(),
                follows: self.follows,
                ..Cases::new(context, &self.hands.without(class.flop), board, &table)
            };

            match decide_all(
                &cases,
                &mut interpreter,
                MIXED_RUNS_PER_FLOP,
                &mut reporter.notes,
            ) {
                Ok(groups) => totals.add(class.flop, class.count, &groups, context.game),
                Err(_) if context.is_cancelled() => {
                    reporter.end_part(false, progress);
                    break;
                }
                Err(error) => return Err(error),
            }
            if done + 1 == classes.len() && totals.textures().is_empty() {
                return Err(nobody_arrives(&cases, &mut interpreter));
            }
            reporter.offer(progress, || findings(&totals, &interpreter));
        }
        Ok(findings(&totals, &interpreter))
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
