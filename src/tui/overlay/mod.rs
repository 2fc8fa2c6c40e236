//! What opens over the screen and takes all keys: a list, a prompt, a page, the deck or the library.
//!
//! [`Overlay`] is the one that is open: a [`picker`], a [`prompt`], a [`page`], the [`deck`] or the [`library`].

mod deck;
mod library;
mod page;
mod picker;
mod prompt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use tui_input::Input;

pub use deck::DeckPicker;
pub use library::{Library, LibraryCommand, LibraryRow, Previewed};
pub use page::{PageLine, TextPage};
pub use picker::{Picked, Picker, PickerItem};
pub use prompt::{Prompt, PromptPurpose};

pub enum Overlay {
    Picker(Picker),
    Prompt(Prompt),
    Page(TextPage),
    Deck(DeckPicker),
    Library(Box<Library>),
}

/// What a key leaves for the app to do with the overlay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OverlayStatus {
    Open,
    Dismissed,
    Confirmed,
}

impl Overlay {
    pub fn title(&self) -> &str {
        match self {
            Self::Picker(picker) => picker.title(),
            Self::Prompt(prompt) => prompt.title(),
            Self::Page(page) => page.title(),
            Self::Deck(_) => "Pick cards",
            Self::Library(_) => "Library of ranges",
        }
    }

    pub fn press(&mut self, event: KeyEvent) -> OverlayStatus {
        let key = match self {
            Self::Library(library) => return library.press(event),
            Self::Page(_) => OverlayKey::on_page(event),
            Self::Picker(_) | Self::Prompt(_) | Self::Deck(_) => OverlayKey::of(event),
        };
        match (key, self) {
            (OverlayKey::Dismiss, _) => return OverlayStatus::Dismissed,
            (OverlayKey::Confirm, _) => return OverlayStatus::Confirmed,
            (_, Self::Deck(deck)) => deck.press(event),
            (OverlayKey::Step(by), Self::Picker(picker)) => picker.step(by),
            (OverlayKey::Step(by), Self::Page(page)) => page.scroll(by),
            (OverlayKey::Edit, Self::Picker(picker)) => picker.edit(event),
            (OverlayKey::Edit, Self::Prompt(prompt)) => prompt.edit(event),
            (OverlayKey::Step(_), Self::Prompt(_))
            | (OverlayKey::Edit, Self::Page(_))
            | (_, Self::Library(_)) => {}
        }
        OverlayStatus::Open
    }

    pub fn paste(&mut self, line: &str) {
        match self {
            Self::Picker(picker) => picker.paste(line),
            Self::Prompt(prompt) => prompt.paste(line),
            Self::Page(page) => page.scroll_to_top(),
            Self::Library(library) => library.paste(line),
            Self::Deck(_) => {}
        }
    }
}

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
