//! The list of commands: the user's keys, and the manual's page.

use super::rig::repository_file;
use crate::config::Settings;
use crate::error::Result;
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
        tables.extend(group.iter().map(table_row));
    }
    assert!(
        repository_file("docs/keys.md").ends_with(&tables),
        "{tables}"
    );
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
