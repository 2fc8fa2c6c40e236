//! The entries that have a field on the screen, for each kind of view.

use super::entry::{Entry, FormSection};
use super::texts::Form;
use crate::error::{Error, Field};
use crate::limits;
use crate::request::RequestOption;

const SPOT_ENTRIES: [Entry; 4] = [Entry::Game, Entry::Board, Entry::Dead, Entry::Method];

pub const STUDY_ENTRIES: [Entry; 5] = [
    Entry::Players,
    Entry::Hands,
    Entry::Deals,
    Entry::Model,
    Entry::RolloutSeed,
];

pub const ONE_HAND_ENTRIES: [Entry; 5] = [
    Entry::Players,
    Entry::Model,
    Entry::RolloutSeed,
    Entry::Hole,
    Entry::RolloutBoard,
];

const RULES_ENTRIES: [Entry; 12] = [
    Entry::File,
    Entry::RulesGame,
    Entry::Seats,
    Entry::Stacks,
    Entry::Limit,
    Entry::RulesStreet,
    Entry::RulesBoard,
    Entry::RulesDead,
    Entry::Hand,
    Entry::Line,
    Entry::Scenario,
    Entry::Follow,
];

const MATCH_ENTRIES: [Entry; 10] = [
    Entry::File,
    Entry::RulesGame,
    Entry::Seats,
    Entry::Stacks,
    Entry::Limit,
    Entry::Against,
    Entry::Ante,
    Entry::MatchHands,
    Entry::MatchSeed,
    Entry::With,
];

const REVIEW_ENTRIES: [Entry; 5] = [
    Entry::Paths,
    Entry::Hero,
    Entry::ReviewGame,
    Entry::Only,
    Entry::Sort,
];

/// The fields above a view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldSet {
    /// The spot, with each player's equity and, when they are in use, the stacks, the pot and the call.
    Equity,
    Spot,
    Study,
    OneHand,
    Rules,
    /// The same fields as `Rules`, where the hand matters most.
    Trace,
    Match,
    /// The editor of a query, under the spot's method.
    Query,
    Review,
}

impl FieldSet {
    fn section(self) -> FormSection {
        match self {
            Self::Equity | Self::Spot => FormSection::Spot,
            Self::Study | Self::OneHand => FormSection::Rollout,
            Self::Rules | Self::Trace | Self::Match => FormSection::Rules,
            Self::Query => FormSection::Query,
            Self::Review => FormSection::Review,
        }
    }

    pub fn has_players(self) -> bool {
        self.section() == FormSection::Spot
    }

    /// The title of the frame around them.
    pub fn title(self) -> &'static str {
        match self.section() {
            FormSection::Spot => "Spot",
            FormSection::Rollout => "Study",
            FormSection::Rules => "Rule file",
            FormSection::Query => "Query",
            FormSection::Review => "Hand histories",
        }
    }

    /// The rows that they take, without the players or the editor of a query.
    pub fn rows(self, has_two_boards: bool) -> u16 {
        match self {
            Self::Equity | Self::Spot => 1 + u16::from(has_two_boards),
            Self::Study | Self::Query => 1,
            Self::OneHand | Self::Review => 2,
            Self::Rules | Self::Trace | Self::Match => 3,
        }
    }

    pub fn board(self) -> Option<Entry> {
        match self {
            Self::Equity | Self::Spot => Some(Entry::Board),
            Self::Study | Self::Match | Self::Query | Self::Review => None,
            Self::OneHand => Some(Entry::RolloutBoard),
            Self::Rules | Self::Trace => Some(Entry::RulesBoard),
        }
    }

    /// The fields that are shown, in the order of the Tab key.
    pub fn entries(self, form: &Form, focused: Option<Entry>) -> Vec<Entry> {
        match self {
            Self::Equity => {
                let mut entries = spot_entries(form);
                entries.extend(chip_entries(form, focused));
                entries
            }
            Self::Spot => spot_entries(form),
            Self::Study => STUDY_ENTRIES.to_vec(),
            Self::OneHand => ONE_HAND_ENTRIES.to_vec(),
            Self::Rules | Self::Trace => RULES_ENTRIES.to_vec(),
            Self::Match => MATCH_ENTRIES.to_vec(),
            Self::Query => vec![Entry::Method, Entry::Query],
            Self::Review => REVIEW_ENTRIES.to_vec(),
        }
    }

    /// The field that the view is most about.
    pub fn main_entry(self, selected_row: usize) -> Entry {
        match self {
            Self::Equity | Self::Spot => Entry::Range(selected_row),
            Self::Study => Entry::Hands,
            Self::OneHand => Entry::Hole,
            Self::Rules => Entry::Line,
            Self::Match => Entry::Against,
            Self::Query => Entry::Query,
            Self::Review => Entry::Paths,
            Self::Trace => Entry::Hand,
        }
    }

    /// The entry that an error is about, if it is about one.
    pub fn entry_at_fault(self, error: &Error, form: &Form) -> Option<Entry> {
        let option = match error.field()? {
            Field::Range(seat) => return form.seated_rows().get(*seat).copied().map(Entry::Range),
            Field::File(_) => return None,
            Field::Board => RequestOption::Board,
            Field::Dead => RequestOption::Dead,
            Field::Option(name) => RequestOption::all().find(|option| option.name() == *name)?,
        };
        self.section().entry_for(option)
    }
}

/// The spot's fields and its players, with the row that adds one if the table has room.
fn spot_entries(form: &Form) -> Vec<Entry> {
    let rows = (form.rows() + 1).min(limits::PLAYERS);
    let ranges = (0..rows).map(Entry::Range);
    let second_board = form.has_two_boards().then_some(Entry::Board2);
    SPOT_ENTRIES
        .into_iter()
        .chain(second_board)
        .chain(ranges)
        .collect()
}

/// The stacks with the dead money, or else the pot odds, whichever are in use.
fn chip_entries(form: &Form, focused: Option<Entry>) -> Vec<Entry> {
    let is_in_use = |&entry: &Entry| form.is_set(entry) || focused == Some(entry);

    let mut entries: Vec<Entry> = (0..form.rows()).map(Entry::Stack).collect();
    if entries.iter().any(is_in_use) {
        entries.push(Entry::Pot);
        return entries;
    }
    if [Entry::Pot, Entry::Call].iter().any(is_in_use) || focused == Some(Entry::Caller) {
        return vec![Entry::Pot, Entry::Call, Entry::Caller];
    }
    Vec::new()
}
