//! What an OpenPPL file does with each hand in one scenario.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Findings;
use super::chances::Chances;
use super::context::{Context, Reporter};
use super::report::whole;
use super::request::bad;
use super::vocabulary::Words;
use crate::cards::{CardSet, is_blank, subsets};
use crate::error::{Error, ErrorKind, Field, Result};
use crate::game::Street;
use crate::hands::{Hand, HandSet};
use crate::ppl::{Action, Board, Decision, Definition, Machine, Needs, RuleFile, Scenario};
use crate::range::{GridCell, short_text};
use crate::{limits, text};

/// The built-in files, by the names that open them.
pub const EXAMPLE_RULES: [(&str, &str); 2] = [
    (
        "example:six-max",
        include_str!("../../config/rules/six-max.oppl"),
    ),
    (
        "example:push-fold",
        include_str!("../../config/rules/push-fold.oppl"),
    ),
];

/// Runs of a hand whose rules draw a random number.
const REPEATS: usize = 200;
const MOST_DEFINITIONS: usize = 300;

/// The result of `rules`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// The street whose rules ran.
    pub street: Street,
    /// Its board.
    pub board: String,
    /// The hands that were run.
    pub combos: u64,
    /// One for each deciding line and amount, in the order of the file.
    pub actions: Vec<ActionRow>,
    /// Every scenario value that was read.
    pub scenario: BTreeMap<String, f64>,
    /// In the order of the file.
    pub warnings: Vec<RuleWarning>,
    /// The file's other functions, and its lists.
    pub definitions: Vec<DefinitionRow>,
    /// How one hand was decided, when the hands are one combo or one cell of the grid.
    pub trace: Option<Trace>,
}

/// The hands that one line decides.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ActionRow {
    /// What they do.
    pub action: Action,
    /// In big blinds: the total of a raise, or the cost of a call.
    pub amount: f64,
    /// `None` when no rule matched.
    pub line: Option<usize>,
    /// Their number. A hand with mixed actions counts in part.
    #[serde(serialize_with = "whole")]
    pub combos: f64,
    /// Their share of the hands that were run.
    pub share: f64,
    /// As range text, with mixed actions as weights.
    pub range: String,
    #[serde(skip)]
    pub(crate) members: Vec<(CardSet, f64)>,
}

/// Something in a rule file that is probably not what was meant.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RuleWarning {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong.
    pub message: String,
}

/// What a function or a list holds for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DefinitionRow {
    /// Its name.
    pub name: String,
    /// The line of its header.
    pub line: usize,
    /// `hands`, or `flops` for a function that looks only at the board.
    pub over: String,
    /// How many it holds for; `None` when it could not be worked out.
    pub count: Option<u64>,
    /// Out of how many.
    pub total: u64,
    /// Those hands as range text, a few of those flops, or why it could not be worked out.
    pub detail: String,
}

/// How one hand was decided.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Trace {
    /// Its cards.
    pub hand: String,
    /// What it does.
    pub action: Action,
    /// In big blinds.
    pub amount: f64,
    /// `None` when no rule matched.
    pub line: Option<usize>,
    /// The rules that were tried, in order.
    pub steps: Vec<TraceStep>,
}

/// One rule that was tried.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TraceStep {
    /// Counted from 1.
    pub line: usize,
    /// Its text.
    pub rule: String,
    /// Whether its condition was true.
    pub held: bool,
    /// Each name that it read, with its value.
    pub reads: Vec<(String, f64)>,
}

/// The hands and cards that a file is asked about.
struct Cases<'a> {
    context: &'a Context<'a>,
    hands: Vec<(CardSet, f64)>,
    board: Board,
}

fn scenario(context: &Context, street: Street, reporter: &mut Reporter) -> Result<Scenario> {
    let mut scenario = Scenario::new(street);
    for setting in &context.request.set {
        let (name, value) = setting.split_once('=').ok_or_else(|| {
            bad(
                "set",
                format!("write Name=Value, not `{}`", text::shortened(setting, 40)),
            )
        })?;
        scenario
            .set(name, value)
            .map_err(|error| error.in_field(Field::Option("set")))?;
        if !context.rules.reads(name.trim()) {
            reporter.notice(format!(
                "the file never reads {}{}",
                text::shortened(name, 40),
                context.rules.suggestion(name)
            ));
        }
    }
    Ok(scenario)
}

pub(super) fn run(context: &Context, reporter: &mut Reporter) -> Result<Findings> {
    let (request, file) = (&context.request, &*context.rules);
    if request.file.is_none() || context.game.is_stud() {
        return Err(Error::input(
            "rules needs an OpenPPL file, such as example:six-max, and a game with a board",
        ));
    }
    let mut spot = context.spot(0, reporter)?;
    let street = request
        .street
        .unwrap_or(Street::of_board(spot.board.layout().cards()));
    spot.board = spot.board.cut_to(street.board_cards())?;
    let needed = || {
        Error::input(format!(
            "the {street} needs a board of {} exact cards",
            street.board_cards()
        ))
        .in_field(Field::Board)
    };
    let board = spot
        .board
        .only()
        .filter(|board| board.cards().len() == street.board_cards())
        .ok_or_else(needed)?;
    let source = if is_blank(&request.hand) {
        "*"
    } else {
        &request.hand
    };
    let reading = context.read_range(
        source,
        Field::Option("hand"),
        &Words::new(context, Some(&spot.board), spot.dead),
    )?;
    reporter.note_reading(&reading, &Field::Option("hand"));
    let live = reading.hands.without(spot.seen());
    if !(1..=limits::STUDIED_HANDS).contains(&live.count()) {
        return Err(bad(
            "hand",
            format!(
                "must leave from 1 to {} hands, and leaves {}",
                text::grouped(limits::STUDIED_HANDS),
                text::grouped(live.count())
            ),
        ));
    }
    if !file.decides(street) {
        reporter.notice(format!(
            "the file has no rules for the {street} (##f${street}##)"
        ));
    }
    let (scenario, chances) = (
        scenario(context, street, reporter)?,
        Chances::new(context, board.cards(), spot.dead),
    );
    let mut cases = Cases {
        context,
        hands: live.list(),
        board: Board::of(&board),
    };
    // Hands of the same ranks try the same rules, which then stay in the processor's cache however long the file is.
    cases.hands.sort_by_key(|hand| hand.0.ranks());
    let mut machine = Machine::new(file, None, &scenario, &chances);
    let decided = cases.decide(&mut machine, reporter)?;
    let values = machine.values_read().into_iter().collect();
    let mut warnings = cases.shadowed(&mut machine, &decided);
    warnings.extend(file_warnings(file, &scenario));
    warnings.sort();
    let definitions = file.definitions();
    if definitions.len() > MOST_DEFINITIONS {
        reporter.notice(format!(
            "only the first {MOST_DEFINITIONS} of the {} functions and lists are counted",
            definitions.len()
        ));
    }
    let definitions = definitions
        .into_iter()
        .take(MOST_DEFINITIONS)
        .map(|entry| cases.definition(&mut machine, entry))
        .collect::<Result<_>>()?;
    let (actions, trace) = (cases.actions(decided)?, cases.trace(&mut machine)?);
    if chances.sampled.get() {
        reporter.notice(
            "chances of winning are sampled, to within about a point, from a fixed seed".to_owned(),
        );
    }
    Ok(Findings::Rules(Rules {
        street,
        board: spot.board_name(),
        combos: live.count(),
        actions,
        scenario: values,
        warnings,
        definitions,
        trace,
    }))
}

fn file_warnings(file: &RuleFile, scenario: &Scenario) -> Vec<RuleWarning> {
    let unknown = file
        .unknown_names()
        .filter(|(name, _)| scenario.value(name).is_none())
        .enumerate();
    // Looking for a near name is slow, so only the first few get one.
    let hint = |index: usize, name: &str| {
        if index < 50 {
            file.suggestion(name)
        } else {
            String::new()
        }
    };
    let unknown = unknown.map(|(index, (name, line))| {
        (
            line,
            format!(
                "{name} needs a value from the scenario{}",
                hint(index, name)
            ),
        )
    });
    let all = file
        .warnings
        .iter()
        .map(|warning| (warning.line, warning.message.clone()))
        .chain(unknown);
    all.map(|(line, message)| RuleWarning {
        line,
        message: text::shortened(&message, 300),
    })
    .collect()
}

/// Each decision, with the hands that make it and how often they do.
type Decided = Vec<(Decision, Vec<(CardSet, f64)>)>;

impl Cases<'_> {
    fn check_cancel(&self) -> Result<()> {
        if self.context.control.cancel.is_cancelled() {
            Err(Error::interrupted())
        } else {
            Ok(())
        }
    }

    fn decide(&self, machine: &mut Machine, reporter: &mut Reporter) -> Result<Decided> {
        let (mut by_decision, mut draws_several) = (BTreeMap::new(), false);
        for &(hand, weight) in &self.hands {
            self.check_cancel()?;
            let mut runs: Vec<Decision> = Vec::new();
            while runs.is_empty() || (machine.draws > 0 && runs.len() < REPEATS) {
                runs.push(
                    machine
                        .deal(Some(hand), Some(self.board))
                        .drawing(runs.len(), REPEATS)
                        .decide(None)?,
                );
                draws_several |= machine.draws > 1;
            }
            let key = |decision: &Decision| {
                (
                    decision.line.unwrap_or(usize::MAX),
                    decision.action,
                    decision.amount.to_bits(),
                )
            };
            runs.sort_by_key(key);
            for same in runs.chunk_by(|a, b| a == b) {
                let entry = by_decision
                    .entry(key(&same[0]))
                    .or_insert_with(|| (same[0], Vec::new()));
                entry
                    .1
                    .push((hand, weight * (same.len() as f64 / runs.len() as f64)));
            }
        }
        if draws_several {
            reporter.notice(format!(
                "some hands draw several random numbers; their mix is from {REPEATS} runs, to about a point"
            ));
        }
        Ok(by_decision.into_values().collect())
    }

    fn range_text(&self, hands: impl IntoIterator<Item = (CardSet, f64)>) -> Result<String> {
        short_text(&HandSet::listed(self.context.game.hole_cards(), hands))
    }

    fn actions(&self, decided: Decided) -> Result<Vec<ActionRow>> {
        let total: f64 = self.hands.iter().map(|hand| hand.1).sum();
        let row = |(
            Decision {
                action,
                amount,
                line,
            },
            members,
        ): (Decision, Vec<(CardSet, f64)>)| {
            let combos = (members.iter().map(|hand| hand.1).sum::<f64>() * 1e9).round() / 1e9;
            Ok(ActionRow {
                action,
                amount,
                line,
                combos,
                share: combos / total,
                range: self.range_text(members.iter().copied())?,
                members,
            })
        };
        decided.into_iter().map(row).collect()
    }

    /// Rules that decide no hand although some hands match them. With a few hands only, that would mean nothing.
    fn shadowed(&self, machine: &mut Machine, decided: &Decided) -> Vec<RuleWarning> {
        let (mut unreached, mut warnings) = (
            vec![is_blank(&self.context.request.hand); machine.lines()],
            Vec::new(),
        );
        decided
            .iter()
            .filter_map(|entry| entry.0.line)
            .for_each(|line| unreached[line] = false);
        for (taker, hands) in decided
            .iter()
            .filter_map(|(decision, hands)| Some((decision.line?, hands)))
        {
            for &(hand, _) in hands.iter().take_while(|_| self.check_cancel().is_ok()) {
                for line in machine
                    .deal(Some(hand), Some(self.board))
                    .later_matches(taker, &unreached)
                {
                    unreached[line] = false;
                    let message = format!(
                        "no hand reaches this rule: earlier rules take them all, as line {taker} takes {hand}"
                    );
                    warnings.push(RuleWarning { line, message });
                }
            }
        }
        warnings
    }

    fn definition(
        &self,
        machine: &mut Machine,
        entry: (&str, usize, Needs, Definition),
    ) -> Result<DefinitionRow> {
        let (name, line, needs, definition) = entry;
        self.check_cancel()?;
        let over_flops = needs.board && !needs.hand;
        let all = if over_flops {
            subsets(CardSet::DECK, 3)
        } else {
            self.hands.iter().map(|hand| hand.0).collect()
        };
        let holds = |&cards: &CardSet| {
            let (hole, board) = if over_flops {
                (None, Board::of(&Hand::unordered(cards)))
            } else {
                (Some(cards), self.board)
            };
            machine
                .deal(hole, Some(board))
                .holds_for(definition)
                .map(|holds| holds.then_some(cards))
                .transpose()
        };
        let (count, detail) = match all
            .iter()
            .filter_map(holds)
            .collect::<Result<Vec<CardSet>>>()
        {
            Err(error) if error.kind() != ErrorKind::Input => return Err(error),
            Err(error) => (None, error.message().to_owned()),
            Ok(flops) if over_flops => {
                let examples: Vec<String> = flops
                    .iter()
                    .rev()
                    .step_by(flops.len() / 4 + 1)
                    .map(ToString::to_string)
                    .collect();
                (Some(flops.len() as u64), examples.join(" "))
            }
            Ok(hands) => (
                Some(hands.len() as u64),
                self.range_text(hands.into_iter().map(|hand| (hand, 1.0)))?,
            ),
        };
        let over = if over_flops { "flops" } else { "hands" }.to_owned();
        Ok(DefinitionRow {
            name: text::printable(name),
            line,
            over,
            count,
            total: all.len() as u64,
            detail,
        })
    }

    fn trace(&self, machine: &mut Machine) -> Result<Option<Trace>> {
        let (hand, mut steps) = (self.hands[0].0, Vec::new());
        if !self.hands.iter().all(|other| {
            other.0 == hand || (hand.len() == 2 && GridCell::of(other.0) == GridCell::of(hand))
        }) {
            return Ok(None);
        }
        let Decision {
            action,
            amount,
            line,
        } = machine
            .deal(Some(hand), Some(self.board))
            .decide(Some(&mut steps))?;
        let steps = steps.into_iter().map(|step| TraceStep {
            line: step.line,
            rule: step.text,
            held: step.held,
            reads: step.reads,
        });
        Ok(Some(Trace {
            hand: hand.to_string(),
            action,
            amount,
            line,
            steps: steps.collect(),
        }))
    }
}
