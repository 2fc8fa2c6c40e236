//! The list of commands: the user's keys, and the manual's page.

use super::rig::{Rig, RigMode, assert_is_recorded, repository_file};
use crate::config::Settings;
use crate::error::Result;
use crate::tui::action::AppEvent;
use crate::tui::form::Entry;
use crate::tui::keymap::{KeyBinding, Keymap};

/// The keymap of a settings file with this line under `[keys]`.
fn keymap_with(line: &str) -> Result<Keymap> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    std::fs::write(&path, format!("[keys]\n{line}")).unwrap();
    Keymap::new(&Settings::load(&path).unwrap())
}

fn default_keymap() -> Keymap {
    Keymap::new(&Settings::default()).unwrap()
}

#[test]
fn a_key_that_is_given_to_one_command_is_taken_from_another() {
    let keymap = keymap_with("palette = \"ctrl-o\"").unwrap();
    let owners: Vec<&str> = keymap
        .bindings()
        .iter()
        .filter(|binding| binding.key_names().contains("Ctrl-O"))
        .map(|binding| binding.shortcut.name)
        .collect();
    assert_eq!(owners, ["palette"]);
}

#[test]
fn a_wrong_command_or_key_names_its_line() {
    let error = keymap_with("palete = \"x\"").unwrap_err();
    let expected = "settings.toml:2: there is no command `palete`; did you mean palette?";
    assert!(error.message().contains(expected), "{error}");

    let error = keymap_with("quit = \"hyper-q\"").unwrap_err();
    let expected = "settings.toml:2: `hyper-q` is not a key";
    assert!(error.message().contains(expected), "{error}");
}

#[test]
fn the_page_of_keys_matches_the_command_list() {
    let keymap = default_keymap();
    let groups = keymap
        .bindings()
        .chunk_by(|a, b| a.scope.title() == b.scope.title());

    let mut tables = String::new();
    for group in groups.rev() {
        tables += &format!("\n## {}\n\n", group[0].scope.title());
        tables += "| keys | what it does | name |\n|---|---|---|\n";
        // Several views of one tab may share a command.
        tables.extend(indexmap::IndexSet::<String>::from_iter(
            group.iter().map(table_row),
        ));
    }
    let page = repository_file("docs/keys.md");
    let (introduction, _) = page.split_once("\n## ").unwrap();
    assert_is_recorded("docs/keys.md", &format!("{introduction}{tables}"));
}

fn table_row(binding: &KeyBinding) -> String {
    let keys: Vec<String> = binding.keys.iter().map(|key| format!("`{key}`")).collect();
    let shortcut = binding.shortcut;
    format!(
        "| {} | {} | `{}` |\n",
        keys.join(" "),
        shortcut.title,
        shortcut.name
    )
}

#[test]
fn no_two_broad_commands_share_a_key() {
    let keymap = default_keymap();
    let broad = keymap
        .bindings()
        .iter()
        .filter(|binding| binding.scope.is_broad());

    let mut seen = Vec::new();
    for key in broad.flat_map(|binding| &binding.keys) {
        assert!(!seen.contains(&key), "{key} has two commands");
        seen.push(key);
    }
}

#[test]
fn a_question_mark_asks_for_help_unless_it_may_be_an_operator() {
    let mut rig = Rig::with(&["AA", "KK"], &[]);
    rig.press("?").shows("Help: Convergence");
    assert_eq!(rig.range(0), "AA");
    rig.press("Enter").shows("All keys");

    rig.press("Esc Down Down ?").shows("Help: Convergence");
    rig.press("Esc hand$A Space ? Space 1 Space : Space 0");
    assert_eq!(rig.range(2), "hand$A ? 1 : 0");
}

#[test]
fn stopping_quits_only_when_pressed_twice_with_nothing_running() {
    let mut rig = Rig::with(&["AA", "KK"], &[]);
    rig.press("Ctrl-C").shows("press Ctrl-C again to quit");
    assert!(!rig.press("Tab Ctrl-C").has_quit);
    assert!(rig.press("Ctrl-C").has_quit);

    let mut running = Rig::with(&["AA", "KK"], &[(Entry::Method, "until stopped")]);
    running.mode = RigMode::Unfinished;
    running.send([AppEvent::Reload]);
    assert!(!running.press("Ctrl-C Ctrl-C").has_quit);
}
