//! What the street's rules decide: for all hands, and step by step for one.

use std::collections::BTreeMap;

use super::cases::Cases;
use super::findings::{ActionRow, Trace, TraceStep};
use crate::analysis::questions::figures::without_rounding_noise;
use crate::analysis::reporter::Notes;
use crate::cards::CardSet;
use crate::error::Result;
use crate::ppl::{Action, Decision, Interpreter};
use crate::range::GridCell;

/// Runs of a hand whose rules draw a random number. Each stands for half a percent of the hand.
const MIXED_RUNS: usize = 200;

/// The hands that make one decision.
pub struct DecisionGroup {
    pub decision: Decision,
    /// Each with the part of its weight that decides this way.
    pub hands: Vec<(CardSet, f64)>,
}

/// Sorts decisions in the order of the file, with those that no rule made last.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct DecisionOrder {
    line: usize,
    action: Action,
    amount_bits: u64,
}

impl DecisionOrder {
    fn of(decision: &Decision) -> Self {
        Self {
            line: decision.line.unwrap_or(usize::MAX),
            action: decision.action,
            amount_bits: decision.amount.to_bits(),
        }
    }
}

/// What one hand decided, in each of its runs.
struct HandRuns {
    decisions: Vec<Decision>,
    /// Whether a run drew more than one random number. Only the first is spread in exactly even steps.
    drew_several: bool,
}

/// Runs every hand, and groups the hands by their decision, in the order of the file.
pub fn decide_all(
    cases: &Cases,
    interpreter: &mut Interpreter,
    notes: &mut Notes,
) -> Result<Vec<DecisionGroup>> {
    let mut groups = BTreeMap::new();
    for &(hand, weight) in &cases.hands {
        cases.context.fail_if_cancelled()?;
        let mut runs = run_hand(cases, hand, interpreter)?;
        if runs.drew_several {
            notes.notice(format!(
                "some hands draw several random numbers; their mix is from {MIXED_RUNS} runs, to about a point"
            ));
        }

        runs.decisions.sort_by_key(DecisionOrder::of);
        for same in runs.decisions.chunk_by(|a, b| a == b) {
            let decision = same[0];
            let share = same.len() as f64 / runs.decisions.len() as f64;
            let group = groups
                .entry(DecisionOrder::of(&decision))
                .or_insert_with(|| DecisionGroup {
                    decision,
                    hands: Vec::new(),
                });
            group.hands.push((hand, weight * share));
        }
    }
    Ok(groups.into_values().collect())
}

/// Runs a hand once, and again for as long as its decision depends on chance.
fn run_hand(cases: &Cases, hand: CardSet, interpreter: &mut Interpreter) -> Result<HandRuns> {
    let mut runs = HandRuns {
        decisions: Vec::new(),
        drew_several: false,
    };
    for run in 0..MIXED_RUNS {
        cases.deal(hand, interpreter);
        let decision = interpreter.spread_draws(run, MIXED_RUNS).decide(None)?;
        runs.decisions.push(decision);
        runs.drew_several |= interpreter.random_draws() > 1;
        if interpreter.random_draws() == 0 {
            break;
        }
    }
    Ok(runs)
}

pub fn action_rows(cases: &Cases, groups: Vec<DecisionGroup>) -> Result<Vec<ActionRow>> {
    let all_combos = total_weight(&cases.hands);
    let row = |DecisionGroup { decision, hands }| {
        let combos = without_rounding_noise(total_weight(&hands));
        Ok(ActionRow {
            action: decision.action,
            amount: decision.amount,
            line: decision.line,
            combos,
            share: combos / all_combos,
            range: cases.range_text(hands.iter().copied())?,
            members: hands,
        })
    };
    groups.into_iter().map(row).collect()
}

fn total_weight(hands: &[(CardSet, f64)]) -> f64 {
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

    let mut steps = Vec::new();
    cases.deal(first, interpreter);
    let decision = interpreter.decide(Some(&mut steps))?;
    let steps = steps.into_iter().map(|step| TraceStep {
        line: step.line,
        rule: step.text,
        held: step.held,
        reads: step.reads,
    });
    Ok(Some(Trace {
        hand: first.to_string(),
        action: decision.action,
        amount: decision.amount,
        line: decision.line,
        steps: steps.collect(),
    }))
}
