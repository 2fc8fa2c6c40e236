//! What opens over the screen and takes all keys: a list, a prompt, a page or the deck.
//!
//! Read [`keys`], then [`picker`], [`prompt`], [`page`] and [`deck`]. [`Overlay`] is the one that
//! is open.

mod deck;
mod keys;
mod page;
mod picker;
mod prompt;

use crossterm::event::KeyEvent;
pub use deck::DeckPicker;
use keys::OverlayKey;
pub use page::{PageLine, TextPage};
pub use picker::{Picked, Picker, PickerItem};
pub use prompt::{Prompt, PromptPurpose};

pub enum Overlay {
    Picker(Picker),
    Prompt(Prompt),
    Page(TextPage),
    Deck(DeckPicker),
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
        }
    }

    pub fn press(&mut self, event: KeyEvent) -> OverlayStatus {
        let key = match self {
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
            (OverlayKey::Step(_), Self::Prompt(_)) | (OverlayKey::Edit, Self::Page(_)) => {}
        }
        OverlayStatus::Open
    }

    pub fn paste(&mut self, line: &str) {
        match self {
            Self::Picker(picker) => picker.paste(line),
            Self::Prompt(prompt) => prompt.paste(line),
            Self::Page(page) => page.scroll_to_top(),
            Self::Deck(_) => {}
        }
    }
}
