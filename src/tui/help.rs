//! The help: first what the focused view shows and the few keys that matter there, then all keys.

use super::editing::Focus;
use super::keymap::{KeyBinding, Keymap};
use super::keys::AppCommand;
use super::menus::usable_commands;
use super::overlay::{Overlay, PageLine, TextPage};
use super::workspace::Workspace;

const ABOUT_GRID_EDITOR: &str = "Paint hands into the range. Suited hands are above the diagonal of \
    pairs. The range's text follows each change, and u undoes it.";

const IN_A_FIELD: &str = "You are in a field, where letters are text and Ctrl-U clears it. Esc goes \
    to the results, where these letters are commands.";

/// The commands that a first piece of study needs, where they apply.
const FIRST_COMMANDS: [AppCommand; 12] = [
    AppCommand::StepView(1),
    AppCommand::Zoom,
    AppCommand::GoToBoard,
    AppCommand::PickCards,
    AppCommand::ToggleGrid,
    AppCommand::StepPlayer(1),
    AppCommand::StepStreet(-1),
    AppCommand::SwitchFilter,
    AppCommand::Pin,
    AppCommand::EnterPotOdds,
    AppCommand::SyntaxCard,
    AppCommand::Palette,
];

pub fn about_here(keymap: &Keymap, workspace: &Workspace) -> Overlay {
    let info = workspace.views().info(workspace.current_view());
    let is_in_grid = workspace.editor().grid().is_some();
    let (name, about) = if is_in_grid {
        ("the grid editor", ABOUT_GRID_EDITOR)
    } else {
        (info.name, info.about)
    };

    let mut lines = vec![PageLine::Text(about.to_owned()), PageLine::blank()];
    if workspace.editor().focus() != Focus::Results {
        lines.push(PageLine::Text(IN_A_FIELD.to_owned()));
    }

    let usable = usable_commands(keymap, workspace);
    let own = usable.iter().filter(|binding| !binding.scope.is_broad());
    lines.extend(own.map(|binding| key_line(binding)));
    if !is_in_grid {
        for command in FIRST_COMMANDS {
            let binding = usable.iter().find(|binding| binding.command == command);
            lines.extend(binding.map(|binding| key_line(binding)));
        }
    }

    let page = TextPage::new(format!("Help: {name}"), lines);
    Overlay::Page(page.leading_to(AppCommand::AllKeys))
}

pub fn all_keys(keymap: &Keymap, workspace: &Workspace) -> Overlay {
    let advice = "Ctrl-P searches these. Paste a hand history to fill in the spot.";
    let mut lines = vec![PageLine::Text(advice.to_owned())];
    for group in usable_commands(keymap, workspace).chunk_by(|a, b| a.scope == b.scope) {
        lines.push(PageLine::blank());
        lines.push(PageLine::Heading(group[0].scope.title()));
        lines.extend(group.iter().map(|binding| key_line(binding)));
    }
    Overlay::Page(TextPage::new("All keys", lines))
}

fn key_line(binding: &KeyBinding) -> PageLine {
    let keys = if binding.keys.is_empty() {
        "palette".to_owned()
    } else {
        binding.key_names()
    };
    PageLine::Keys {
        keys,
        meaning: binding.shortcut.title.to_owned(),
    }
}
