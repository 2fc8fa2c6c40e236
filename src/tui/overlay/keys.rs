//! What keys and pastes mean in an overlay. These keys are fixed: the settings cannot change them.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use tui_input::Input;

/// The lines or items that PgUp and PgDn move by.
const PAGE_STEP: isize = 10;

/// Characters that an overlay's input keeps after a paste. It is the longest path on Linux.
const LONGEST_INPUT: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OverlayKey {
    Dismiss,
    Confirm,
    /// Moves down by this many lines or items.
    Step(isize),
    /// Any other key, which is for the input.
    Edit,
}

impl OverlayKey {
    pub fn of(event: KeyEvent) -> Self {
        let has_control = event.modifiers.contains(KeyModifiers::CONTROL);
        match event.code {
            KeyCode::Esc => Self::Dismiss,
            // Ctrl-T opens the syntax card, so it closes it too.
            KeyCode::Char('c' | 't') if has_control => Self::Dismiss,
            KeyCode::Enter => Self::Confirm,
            KeyCode::Down | KeyCode::Tab => Self::Step(1),
            KeyCode::Up | KeyCode::BackTab => Self::Step(-1),
            KeyCode::Char('n') if has_control => Self::Step(1),
            KeyCode::Char('p') if has_control => Self::Step(-1),
            KeyCode::PageDown => Self::Step(PAGE_STEP),
            KeyCode::PageUp => Self::Step(-PAGE_STEP),
            _ => Self::Edit,
        }
    }

    /// A page has no input, so letters are free to work as they do in a pager.
    pub fn on_page(event: KeyEvent) -> Self {
        match event.code {
            KeyCode::Char('q' | '?') => Self::Dismiss,
            KeyCode::Char('j') => Self::Step(1),
            KeyCode::Char('k') => Self::Step(-1),
            KeyCode::Char(' ') => Self::Step(PAGE_STEP),
            _ => Self::of(event),
        }
    }
}

/// Adds pasted text to the end of an input, and puts the cursor after it.
pub fn append(input: &mut Input, pasted: &str) {
    let joined = input.value().chars().chain(pasted.chars());
    *input = Input::new(joined.take(LONGEST_INPUT).collect());
}
