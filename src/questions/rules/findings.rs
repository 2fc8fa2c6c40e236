//! What is reported about a rule file.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::cards::CardSet;
use crate::game::Street;
use crate::ppl::{Action, RuleFile};
use crate::questions::figures::serialize_count;

/// The result of `rules`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// The street whose rules ran.
    pub street: Street,
    /// Its board.
    pub board: String,
    /// The hands that were run, or with `follow` those that came to the decision.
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
    /// The hand up to the decision: the line that was given, or the nearest to the values that were set.
    pub line: String,
    /// With `openings`, each seat from the first to act.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub openings: Vec<SeatOpening>,
    /// With `flops`, each flop, that with the most bets and raises first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub flops: Vec<FlopActions>,
    /// With `flops`, all of them together and then each texture.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub textures: Vec<FlopActions>,
    /// Whether nobody has bet on this street yet, so that a raise is a bet.
    pub unopened: bool,
}

/// The findings of `rules`, and the hands behind their rows.
pub struct RuleDecisions {
    pub rules: Rules,
    pub hands: DecidedHands,
}

#[derive(Clone)]
pub struct DecidedHands {
    #[cfg_attr(not(feature = "tui"), expect(dead_code))]
    pub file: Arc<RuleFile>,
    /// In the order of the rows. There are none over all flops.
    #[cfg_attr(not(feature = "tui"), expect(dead_code))]
    pub actions: Vec<ActionGroup>,
    /// The same for each seat that is folded to.
    pub openings: Vec<Vec<ActionGroup>>,
}

/// A row with its hands.
#[derive(Clone, Debug)]
pub struct ActionGroup {
    pub row: ActionRow,
    /// Its line in the text of all the files together.
    #[cfg_attr(not(feature = "tui"), expect(dead_code))]
    pub source_line: Option<usize>,
    /// Each with the part of its weight that this line decides.
    #[cfg_attr(not(feature = "tui"), expect(dead_code))]
    pub hands: Vec<(CardSet, f64)>,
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
    #[serde(serialize_with = "serialize_count")]
    pub combos: f64,
    /// Their share of the hands that were run.
    pub share: f64,
    /// As range text, with mixed actions as weights.
    pub range: String,
    /// The file that the line is in, unless that is the main one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
}

/// Something in a rule file that is probably not what was meant.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RuleWarning {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong.
    pub message: String,
    /// The file that the line is in, unless that is the main one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
}

/// What a file does in one seat when it is folded to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeatOpening {
    /// Such as `CO`.
    pub seat: String,
    /// One for each deciding line and amount.
    pub actions: Vec<ActionRow>,
}

impl SeatOpening {
    /// The share of the hands that put chips in.
    #[cfg(feature = "cli")]
    pub(crate) fn played_share(&self) -> f64 {
        let played = self.actions.iter().filter(|row| row.action <= Action::Call);
        played.fold(0.0, |share, row| share + row.share)
    }
}

/// What a file does on one flop, or on those of one texture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FlopActions {
    /// The flop's cards, or the texture.
    pub name: String,
    /// The flops that it stands for.
    pub count: u64,
    /// The mean number of hands that come to the decision on one of them.
    pub combos: f64,
    /// How those hands act.
    #[serde(flatten)]
    pub shares: ActionShares,
}

/// The share of some hands that takes each action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ActionShares {
    /// Bets, raises and all-ins.
    pub raise: f64,
    /// Calls.
    pub call: f64,
    /// Checks.
    pub check: f64,
    /// Folds.
    pub fold: f64,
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
