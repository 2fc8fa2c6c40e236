//! Editing a hold'em range on the 13x13 grid, in step with its text.

use std::collections::BTreeMap;

use super::app::{App, Focus};
use super::commands::Action;
use super::entry::Entry;
use super::overlay::{Overlay, Question};
use crate::cards::{CardSet, is_blank};
use crate::hands::HandSet;
use crate::range::{GridCell, short_text};

#[derive(Default)]
pub struct GridEditor {
    pub cell: GridCell,
    /// While picking suits, the combo of the cell that the cursor is on.
    pub combo: Option<usize>,
    /// The range's hands; `None` while its text cannot be read.
    pub weights: Option<BTreeMap<CardSet, f64>>,
}

impl GridEditor {
    pub fn move_by(&mut self, down: isize, right: isize) {
        let step = |at: usize, by: isize, size: usize| at.saturating_add_signed(by).min(size - 1);
        match &mut self.combo {
            Some(combo) => *combo = step(*combo, down + right, self.cell.size()),
            None => {
                self.cell = GridCell {
                    row: step(self.cell.row, down, 13),
                    column: step(self.cell.column, right, 13),
                }
            }
        }
    }

    fn at_cursor(&self) -> Vec<CardSet> {
        self.combo
            .map_or(self.cell.combos(), |combo| vec![self.cell.combos()[combo]])
    }
}

impl App {
    pub fn open_editor(&mut self) {
        if self.editor.take().is_some() {
            return;
        }
        if !self.form().game().has_grid() {
            return self
                .say("The grid is for hold'em; Ctrl-T shows how to write other games' ranges");
        }
        if self.form().is_set(Entry::Syntax) {
            return self.say("The grid writes shorthand, so choose the syntax auto first");
        }
        self.editor = Some(GridEditor::default());
        if let Focus::Field(Entry::Range(row)) = self.focus {
            self.selected = row;
        }
        self.focus_on(Focus::Results);
    }

    /// Takes the selected range's hands from its reading, once that is of the current text.
    pub fn sync_editor(&mut self) {
        let is_current = self.readings.as_ref().is_some_and(|readings| readings.2);
        let weights = match self.reading(self.selected) {
            _ if self.editor.is_none() => return,
            _ if !self.form().game().has_grid() => return self.editor = None,
            _ if is_blank(self.form().text(Entry::Range(self.selected))) => Some(BTreeMap::new()),
            _ if !is_current => return,
            reading => reading
                .and_then(|reading| reading.as_ref().ok())
                .map(|reading| reading.hands.list().into_iter().collect()),
        };
        self.editor
            .iter_mut()
            .zip([weights])
            .for_each(|(editor, weights)| editor.weights = weights);
    }

    pub fn edit_grid(&mut self, action: Action) {
        let Some(editor) = &mut self.editor else {
            return;
        };
        let (hands, cell) = (editor.at_cursor(), editor.cell);
        let weights = editor.weights.clone().unwrap_or_default();
        match action {
            Action::Suits => editor.combo = editor.combo.xor(Some(0)),
            Action::Toggle => self.weigh(
                &hands,
                if hands.iter().all(|hand| weights.contains_key(hand)) {
                    0.0
                } else {
                    1.0
                },
            ),
            Action::AndBetter => self.weigh(
                &std::iter::successors(Some(cell), |cell| cell.better())
                    .flat_map(GridCell::combos)
                    .collect::<Vec<_>>(),
                1.0,
            ),
            Action::Weigh => {
                self.overlay = Some(Overlay::prompt(
                    "Weight",
                    Question::Weight,
                    "In percent; 100 is a whole hand and 0 removes it",
                    "50",
                ))
            }
            Action::Resize(step) => {
                let written = self
                    .form()
                    .text(Entry::Range(self.selected))
                    .trim()
                    .strip_suffix('%')
                    .and_then(|number| number.parse().ok());
                let now = written.unwrap_or((100.0 * weights.len() as f64 / 1326.0).round() as i32);
                self.rewrite(
                    Entry::Range(self.selected),
                    &format!("{}%", now.saturating_add(step).clamp(1, 100)),
                );
            }
            _ => self.rewrite(Entry::Range(self.selected), ""),
        }
    }

    pub fn weigh_at_cursor(&mut self, weight: f64) {
        self.weigh(
            &self
                .editor
                .as_ref()
                .map(GridEditor::at_cursor)
                .unwrap_or_default(),
            weight,
        );
    }

    fn weigh(&mut self, hands: &[CardSet], weight: f64) {
        let Some(weights) = self
            .editor
            .as_mut()
            .and_then(|editor| editor.weights.as_mut())
        else {
            return self
                .warn("The range's text has an error; put it right, or press x to start afresh");
        };
        weights.extend(hands.iter().map(|&hand| (hand, weight)));
        weights.retain(|_, weight| *weight > 0.0);
        let text = short_text(&HandSet::listed(
            2,
            weights.iter().map(|(&hand, &weight)| (hand, weight)),
        ))
        .unwrap_or_default();
        let entry = Entry::Range(self.selected);
        self.change(|form| form.set(entry, &text));
    }
}
