//! What the street's rules decide: for all hands, and step by step for one.

use std::collections::BTreeMap;

use super::cases::{Arrival, Cases};
use super::findings::{ActionGroup, ActionRow, Trace, TraceStep};
use crate::betting::Played;
use crate::cards::CardSet;
use crate::error::{Error, Result};
use crate::ppl::{Action, Decision, Interpreter, MIXED_RUNS, RuleFile, Scenario};
use crate::questions::figures::without_rounding_noise;
use crate::range::GridCell;
use crate::spot::Notes;

/// The hands that make one decision.
pub struct DecisionGroup {
    pub decision: Decision,
    /// Each with the part of its weight that decides this way.
    pub hands: Vec<(CardSet, f64)>,
}

/// Sorts decisions in the order of the file, with those that no rule made last.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct DecisionOrder {
    line: usize,
    action: Action,
    amount_bits: u64,
}

impl DecisionOrder {
    pub fn of(decision: &Decision) -> Self {
        Self {
            line: decision.line.unwrap_or(usize::MAX),
            action: decision.action,
            amount_bits: decision.amount.to_bits(),
        }
    }
}

/// What one hand decided, in each of its runs that came to the decision.
struct HandRuns {
    decisions: Vec<Decision>,
    runs: usize,
}

/// Runs every hand, and groups the hands by their decision, in the order of the file. A hand whose
/// rules draw a random number is run `mixed_runs` times.
pub fn decide_all(
    cases: &Cases,
    interpreter: &mut Interpreter,
    mixed_runs: usize,
    notes: &mut Notes,
) -> Result<Vec<DecisionGroup>> {
    let mut groups = BTreeMap::new();
    let mut remarks = Remarks::default();
    for &(hand, weight) in &cases.hands {
        cases.context.fail_if_cancelled()?;
        let mut runs = run_hand(cases, hand, interpreter, mixed_runs, &mut remarks)?;

        runs.decisions.sort_by_key(DecisionOrder::of);
        for same in runs.decisions.chunk_by(|a, b| a == b) {
            let decision = same[0];
            let share = same.len() as f64 / runs.runs as f64;
            let group = groups
                .entry(DecisionOrder::of(&decision))
                .or_insert_with(|| DecisionGroup {
                    decision,
                    hands: Vec::new(),
                });
            group.hands.push((hand, weight * share));
        }
    }

    if remarks.drew_several {
        notes.notice(format!("some hands draw several random numbers; their mix is from {mixed_runs} runs, and so not exact"));
    }
    if let Some((played, decision)) = remarks.other_size {
        notes.notice(format!(
            "{} the file makes it {} with some hands where the line has {}; they are followed all the same",
            played.street.when(),
            Scenario::show(decision.amount),
            played.total
        ));
    }
    Ok(groups.into_values().collect())
}

/// What came up in any run that the user should know.
#[derive(Default)]
struct Remarks {
    /// Only the first random number is spread in exactly even steps.
    drew_several: bool,
    other_size: Option<(Played, Decision)>,
}

/// Runs a hand once, and again for as long as its decision depends on chance.
fn run_hand(
    cases: &Cases,
    hand: CardSet,
    interpreter: &mut Interpreter,
    mixed_runs: usize,
    remarks: &mut Remarks,
) -> Result<HandRuns> {
    let mut runs = HandRuns {
        decisions: Vec::new(),
        runs: 0,
    };
    for run in 0..mixed_runs {
        runs.runs += 1;
        interpreter.spread_draws(run, mixed_runs);
        if let Arrival::Arrives { other_size } = cases.lead_up(hand, interpreter)? {
            runs.decisions
                .push(cases.turn(hand, interpreter).decide(None)?);
            remarks.other_size = remarks.other_size.or(other_size);
        }
        remarks.drew_several |= interpreter.random_draws() > 1;
        if interpreter.random_draws() == 0 {
            break;
        }
    }
    Ok(runs)
}

/// The error for when no hand comes to the decision. It names the latest action that any hand came to.
pub fn nobody_arrives(cases: &Cases, interpreter: &mut Interpreter) -> Error {
    let departure = |&(hand, _): &(CardSet, f64)| match cases.lead_up(hand, interpreter) {
        Ok(Arrival::Leaves { at, instead }) => Some((hand, at, instead)),
        _ => None,
    };
    let latest = cases
        .hands
        .iter()
        .filter_map(departure)
        .max_by_key(|(_, at, _)| (at.street, at.total));
    let example = latest.map_or(String::new(), |(hand, at, instead)| {
        let wanted = cases.table.scenario.table().hand.item(at);
        format!(
            ": at `{wanted}` {}, its action with {hand} is {}",
            at.street.when(),
            instead.action.name()
        )
    });
    Error::input(format!(
        "the file brings none of these hands down this line{example}; change the line, or do not follow it"
    ))
}

pub fn action_groups(cases: &Cases, groups: Vec<DecisionGroup>) -> Result<Vec<ActionGroup>> {
    let all_combos: f64 = groups.iter().map(|group| total_weight(&group.hands)).sum();
    let with_row = |DecisionGroup { decision, hands }| {
        let row = ActionRow {
            range: cases.range_text(hands.iter().copied())?,
            ..ActionRow::of(
                decision,
                total_weight(&hands),
                all_combos,
                &cases.context.rules,
            )
        };
        Ok(ActionGroup {
            row,
            source_line: decision.line,
            hands,
        })
    };
    groups.into_iter().map(with_row).collect()
}

pub fn rows_of(groups: &[ActionGroup]) -> Vec<ActionRow> {
    groups.iter().map(|group| group.row.clone()).collect()
}

impl ActionRow {
    /// A row that does not list its hands.
    pub(super) fn of(decision: Decision, combos: f64, all_combos: f64, file: &RuleFile) -> Self {
        let place = decision.line.map(|line| file.place_of(line));
        let combos = without_rounding_noise(combos);
        Self {
            action: decision.action,
            amount: decision.amount,
            line: place.as_ref().map(|place| place.line),
            combos,
            share: combos / without_rounding_noise(all_combos),
            range: String::new(),
            file: place.and_then(|place| place.file),
        }
    }
}

pub fn total_weight(hands: &[(CardSet, f64)]) -> f64 {
    hands.iter().map(|(_, weight)| weight).sum()
}

/// How the first hand is decided, when the hands are one combo or one cell of the grid.
pub fn trace(cases: &Cases, interpreter: &mut Interpreter) -> Result<Option<Trace>> {
    let (first, _) = cases.hands[0];
    let has_grid = cases.context.game.has_grid();
    let is_like_first =
        |hand: CardSet| hand == first || (has_grid && GridCell::of(hand) == GridCell::of(first));
    if !cases.hands.iter().all(|&(hand, _)| is_like_first(hand)) {
        return Ok(None);
    }

    // Of a hand that comes here only some of the time, a run that does.
    for run in (0..MIXED_RUNS).rev() {
        if let Arrival::Arrives { .. } =
            cases.lead_up(first, interpreter.spread_draws(run, MIXED_RUNS))?
        {
            break;
        }
    }
    let mut steps = Vec::new();
    let decision = cases.turn(first, interpreter).decide(Some(&mut steps))?;
    let own_line = |line| cases.context.rules.place_of(line).line;
    let steps = steps.into_iter().map(|step| TraceStep {
        line: own_line(step.line),
        rule: step.text,
        held: step.held,
        reads: step.reads,
    });
    Ok(Some(Trace {
        hand: first.to_string(),
        action: decision.action,
        amount: decision.amount,
        line: decision.line.map(own_line),
        steps: steps.collect(),
    }))
}
