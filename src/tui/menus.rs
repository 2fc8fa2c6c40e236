//! The lists and pages that commands open.

use std::ops::ControlFlow;

use super::form::Entry;
use super::keymap::{KeyBinding, Keymap};
use super::keys::AppCommand;
use super::overlay::{Overlay, Picked, Picker, PickerItem, Prompt, PromptPurpose, TextPage};
use super::shelf::{ListPurpose, ShelfList};
use super::task::{Document, IfExists, Task};
use super::workspace::Workspace;
use crate::cards::CardSet;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::hands::HandSet;
use crate::text;

/// A longer list of boards would be slow to search, and nobody scrolls through one.
const MAX_BOARDS: usize = 2000;

/// The commands that work where the user is, those that are special to the place first.
pub fn usable_commands<'a>(keymap: &'a Keymap, workspace: &Workspace) -> Vec<&'a KeyBinding> {
    let mut usable = keymap.usable(workspace);
    usable.sort_by_key(|binding| binding.scope);
    usable
}

pub fn palette(keymap: &Keymap, workspace: &Workspace) -> Overlay {
    let mut items = Vec::new();
    for binding in usable_commands(keymap, workspace) {
        if is_worth_searching_for(binding.command) {
            let picked = Picked::Command(binding.command);
            items.push(PickerItem::new(
                binding.shortcut.title,
                binding.key_names(),
                picked,
            ));
        }
    }
    Overlay::Picker(Picker::new("Commands", items))
}

/// Nobody opens the palette to move by one step, or to open the palette.
fn is_worth_searching_for(command: AppCommand) -> bool {
    !matches!(
        command,
        AppCommand::StepFocus(_)
            | AppCommand::Move(_)
            | AppCommand::Jump(_)
            | AppCommand::Back
            | AppCommand::Palette
    )
}

pub fn syntax_card() -> Overlay {
    let lines = include_str!("syntax.txt").lines().map(str::to_owned);
    Overlay::Page(TextPage::of_text("Range syntax", lines))
}

/// The errors and notices in full, and a message that was too long for its line, if there are any.
pub fn notices(workspace: &Workspace, long_message: Option<&str>) -> Option<Overlay> {
    let mut lines = Vec::new();
    for error in workspace.errors() {
        lines.extend(error.explain().lines().map(str::to_owned));
    }
    lines.extend(workspace.notices().into_iter().cloned());
    // A run that failed or has not reported yet repeats none of these.
    for notice in workspace.field_notices() {
        if !lines.iter().any(|line| line.contains(notice)) {
            lines.push(notice.clone());
        }
    }
    lines.extend(long_message.map(|message| format!("Last message: {message}")));
    if lines.is_empty() {
        return None;
    }
    Some(Overlay::Page(TextPage::of_text("Notices", lines)))
}

/// Offers an entry's choices, or asks for its text.
pub fn ask_for(entry: Entry, workspace: &Workspace) -> Overlay {
    let current = workspace.forms().text(entry);
    let Some(choices) = workspace.forms().choices(entry) else {
        let prompt = Prompt::new(
            PromptPurpose::Entry(entry),
            entry.label(),
            entry.help(workspace.spot().game()),
        );
        return Overlay::Prompt(prompt.suggesting(current));
    };

    let cursor = choices.iter().position(|&choice| choice == current);
    let item = |choice: &str| {
        let label = workspace.choice_label(entry, choice);
        let game = Game::all().find(|game| game.name() == choice);
        PickerItem::new(label, choice, Picked::Text(entry, choice.to_owned()))
            .also_called(game.map_or(&[], Game::aliases))
    };
    let picker = Picker::new(entry.label(), choices.into_iter().map(item).collect());
    Overlay::Picker(picker.starting_at(cursor.unwrap_or(0)))
}

/// Earlier texts for the focused field.
pub fn earlier_entries(workspace: &Workspace) -> Result<Overlay> {
    let entry = workspace
        .editor()
        .focus()
        .entry()
        .filter(|entry| !entry.has_choices());
    let mut items = Vec::new();
    if let Some(entry) = entry {
        for text in workspace.recalled().offered_in(entry) {
            let in_one_line = Vec::from_iter(text.split_whitespace()).join(" ");
            items.push(PickerItem::new(
                in_one_line,
                "",
                Picked::Text(entry, text.clone()),
            ));
        }
    }
    if items.is_empty() {
        return Err(Error::input("There are no earlier entries for this field"));
    }
    Ok(Overlay::Picker(Picker::new("Earlier entries", items)))
}

/// The names that the word at the text cursor could become.
pub fn completions(workspace: &Workspace) -> Result<Overlay> {
    let mut items = Vec::new();
    for completion in workspace.completions() {
        let picked = Picked::Name(completion.name.clone());
        items.push(PickerItem::new(completion.name, completion.meaning, picked));
    }
    if items.is_empty() {
        return Err(Error::input("No name starts like this"));
    }
    Ok(Overlay::Picker(Picker::new("Complete", items)))
}

/// The boards of a pattern, apart from those with a card that is taken.
pub fn boards_of_pattern(boards: &HandSet, taken: CardSet) -> Overlay {
    let live = boards.without(taken);
    let mut items = Vec::new();
    let _ = live.try_for_each(|board, _weight| {
        let cards = Entry::BOARD.text_of_cards(&board.in_order());
        let picked = Picked::Text(Entry::BOARD, cards.clone());
        items.push(PickerItem::new(cards, "", picked));
        if items.len() < MAX_BOARDS {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });

    let mut title = format!("Pick one of {}", text::counted(live.count(), "board"));
    if live.count() > items.len() as u64 {
        title += &format!(" (the first {})", text::grouped(items.len() as u64));
    }
    items.push(PickerItem::new(
        "Other cards, from the deck",
        "",
        Picked::Deck(Entry::BOARD),
    ));
    Overlay::Picker(Picker::new(title, items))
}

pub fn saved_forms(list: ShelfList) -> Overlay {
    let mut items = Vec::new();
    for (name, form) in list.forms {
        let summary = form.summary();
        let picked = match list.purpose {
            ListPurpose::Open => Picked::Form(form),
            ListPurpose::Delete => Picked::Task(Task::Delete(list.shelf, name.clone())),
        };
        items.push(PickerItem::new(name, summary, picked));
    }
    let verb = match list.purpose {
        ListPurpose::Open => "Open",
        ListPurpose::Delete => "Delete",
    };
    Overlay::Picker(Picker::new(
        format!("{verb} a {}", list.shelf.noun()),
        items,
    ))
}

/// Asks whether to save over what has the document's name. The harmless answer comes first.
pub fn keep_or_replace(document: Document, used_by: &[String]) -> Overlay {
    let title = format!("{} already exists", document.name());
    let consequence = match used_by {
        [] => String::new(),
        spots => format!("this changes the saved spots {}", text::some_of(spots)),
    };
    let replace = Picked::Task(Task::Save(document, IfExists::Replace));
    let items = vec![
        PickerItem::new("Keep it", "", Picked::Nothing),
        PickerItem::new("Replace it", consequence, replace),
    ];
    Overlay::Picker(Picker::new(title, items))
}
