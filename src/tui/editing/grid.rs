//! Editing a hold'em range on the 13x13 grid, in step with its text.
//!
//! The text is the truth. An edit on the grid writes new text, and the grid takes its hands from
//! the calculator's reading of that text. Until the reading arrives the grid keeps its own edited
//! copy, so quick keys build on each other.

use std::collections::BTreeMap;

use crate::cards::{CardSet, Rank, choose, is_blank};
use crate::hands::HandSet;
use crate::range::{GridCell, short_text};
use crate::tui::action::AppAction;
use crate::tui::form::{Entry, Form};
use crate::tui::keys::GridCommand;
use crate::tui::motion::{Motion, step_within};
use crate::tui::overlay::{Prompt, PromptPurpose};
use crate::tui::runs::SpotReadings;

/// The weight of a hand that is wholly in the range.
const WHOLE: f64 = 1.0;

#[derive(Default)]
pub struct GridEditor {
    cell: GridCell,
    /// While picking suits, the combo of the cell that the cursor is on.
    combo: Option<usize>,
    /// The range's hands, or `None` while its text cannot be read.
    weights: Option<BTreeMap<CardSet, f64>>,
}

impl GridEditor {
    pub fn cell(&self) -> GridCell {
        self.cell
    }

    pub fn combo(&self) -> Option<usize> {
        self.combo
    }

    /// The hands in the range, with their weights.
    pub fn hands(&self) -> impl Iterator<Item = (CardSet, f64)> {
        let weights = self.weights.iter().flatten();
        weights.map(|(&hand, &weight)| (hand, weight))
    }

    pub fn weight(&self, hand: CardSet) -> Option<f64> {
        self.weights.as_ref()?.get(&hand).copied()
    }

    pub fn move_by(&mut self, motion: Motion) {
        match &mut self.combo {
            // The combos are one list, which either pair of arrows walks.
            Some(combo) => {
                *combo = step_within(*combo, motion.down + motion.right, self.cell.size());
            }
            None => {
                self.cell.row = step_within(self.cell.row, motion.down, Rank::COUNT);
                self.cell.column = step_within(self.cell.column, motion.right, Rank::COUNT);
            }
        }
    }

    pub fn stop_picking_suits(&mut self) {
        self.combo = None;
    }

    /// Takes the hands of a row from its reading, once that is of the current text.
    pub fn follow_text(&mut self, form: &Form, row: usize, readings: &SpotReadings) {
        if is_blank(form.text(Entry::Range(row))) {
            self.weights = Some(BTreeMap::new());
        } else if readings.is_current() {
            let reading = readings.range(row);
            self.weights = reading.map(|reading| reading.hands.list().into_iter().collect());
        }
    }

    /// Carries out a command on the range in a row of the form.
    pub fn perform(&mut self, command: GridCommand, form: &Form, row: usize) -> Option<AppAction> {
        let action = match command {
            GridCommand::PickSuits => {
                self.combo = if self.combo.is_some() { None } else { Some(0) };
                return None;
            }
            GridCommand::Toggle => {
                let hands = self.hands_at_cursor();
                let holds_all = hands.iter().all(|&hand| self.weight(hand).is_some());
                let weight = if holds_all { 0.0 } else { WHOLE };
                self.weigh(&hands, weight, form, row)
            }
            GridCommand::AddAndBetter => {
                let cells = std::iter::successors(Some(self.cell), |cell| cell.better());
                let hands: Vec<CardSet> = cells.flat_map(GridCell::combos).collect();
                self.weigh(&hands, WHOLE, form, row)
            }
            GridCommand::AskWeight => {
                let help = "In percent; 100 is a whole hand and 0 removes it";
                let prompt = Prompt::new(PromptPurpose::GridWeight, "Weight", help);
                AppAction::Ask(prompt.suggesting("50"))
            }
            GridCommand::Resize(points) => {
                let percent = self.percent_held(form, row).saturating_add(points);
                AppAction::Rewrite(Entry::Range(row), format!("{}%", percent.clamp(1, 100)))
            }
            GridCommand::Empty => AppAction::Rewrite(Entry::Range(row), String::new()),
        };
        Some(action)
    }

    pub fn weigh_at_cursor(&mut self, weight: f64, form: &Form, row: usize) -> AppAction {
        self.weigh(&self.hands_at_cursor(), weight, form, row)
    }

    /// The cell's combos, or only one of them while picking suits.
    fn hands_at_cursor(&self) -> Vec<CardSet> {
        let combos = self.cell.combos();
        match self.combo {
            Some(combo) => vec![combos[combo]],
            None => combos,
        }
    }

    /// The size of the range in percent. A text such as `15%` is taken at its word, since counting
    /// its hands could round to another number and leave the range stuck.
    fn percent_held(&self, form: &Form, row: usize) -> i32 {
        if let Some(number) = form.text(Entry::Range(row)).trim().strip_suffix('%')
            && let Ok(percent) = number.parse()
        {
            return percent;
        }
        let game = form.game();
        let all_hands = choose(game.deck().size(), game.hole_cards());
        (100.0 * self.hands().count() as f64 / all_hands as f64).round() as i32
    }

    /// Gives the hands a weight, where 0 removes them, and writes the range's text anew.
    fn weigh(&mut self, hands: &[CardSet], weight: f64, form: &Form, row: usize) -> AppAction {
        let Some(weights) = &mut self.weights else {
            let advice = "The range's text has an error; put it right, or press x to start afresh";
            return AppAction::Warn(advice.to_owned());
        };
        for &hand in hands {
            weights.insert(hand, weight);
        }
        weights.retain(|_, weight| *weight > 0.0);

        let range = HandSet::listed(form.game().hole_cards(), self.hands());
        let text = short_text(&range, form.range_style()).unwrap_or_default();
        AppAction::SetForm(form.with(Entry::Range(row), &text))
    }
}
