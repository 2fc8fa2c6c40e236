//! Undo and redo. Each step is a whole form, which is small because forms share their texts.

use crate::tui::form::Forms;
/// Steps that can be undone. Older ones are dropped.
const MAX_STEPS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoDirection {
    Undo,
    Redo,
}

#[derive(Default)]
pub struct UndoHistory {
    /// In both lists, the form nearest to the present is last.
    earlier: Vec<Forms>,
    later: Vec<Forms>,
}

impl UndoHistory {
    /// Notes a change that is a step of its own.
    pub fn add_step(&mut self, before: Forms) {
        self.later.clear();
        self.earlier.push(before);
        if self.earlier.len() > MAX_STEPS {
            self.earlier.remove(0);
        }
    }

    /// Notes a change that is undone together with the last one, as the letters of a word are.
    pub fn continue_step(&mut self) {
        self.later.clear();
    }

    /// The form one step away from the current one, if there is any.
    pub fn travel(&mut self, direction: UndoDirection, current: &Forms) -> Option<Forms> {
        let (from, to) = match direction {
            UndoDirection::Undo => (&mut self.earlier, &mut self.later),
            UndoDirection::Redo => (&mut self.later, &mut self.earlier),
        };
        let form = from.pop()?;
        to.push(current.clone());
        Some(form)
    }
}
