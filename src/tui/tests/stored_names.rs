//! Every name that flopwise 1.0 could write to a stored file, or read from the settings.
//!
//! These lists never change. A test that fails here has found a user's file that no longer opens whole.

use serde_json::{Map, Value, json};

use crate::config::Settings;
use crate::tui::form::Entry;
use crate::tui::keymap::Keymap;
use crate::tui::stored::{SavedState, StoredState};
use crate::tui::tabs::rollout;
use crate::tui::tabs::rules::form as rules;

/// Each field with its stored key, and a text that it could have.
const FIELDS: [(Entry, &str, &str); 28] = [
    (Entry::GAME, "game", "omaha8"),
    (Entry::BOARD, "board", "Ks9s7d"),
    (Entry::DEAD, "dead", "2c"),
    (Entry::Method, "method", "until stopped"),
    (Entry::POT, "pot", "150"),
    (Entry::CALL, "call", "50"),
    (Entry::TRIALS, "trials", "2M"),
    (Entry::PRECISION, "precision", "0.1"),
    (Entry::SEED, "seed", "3"),
    (Entry::STREET, "street", "turn"),
    (Entry::SYNTAX, "syntax", "ppt"),
    (Entry::ORDERING, "ordering", "mine.txt"),
    (Entry::TABLE, "table", "6"),
    (Entry::VERSUS, "versus", "range"),
    (Entry::Field(rollout::PLAYERS), "rollout.players", "7"),
    (Entry::Field(rollout::HANDS), "rollout.hands", "900"),
    (Entry::Field(rollout::DEALS), "rollout.deals", "20,100"),
    (Entry::Field(rollout::MODEL), "rollout.opponents", "best"),
    (Entry::Field(rollout::SEED), "rollout.seed", "4"),
    (Entry::Field(rollout::HOLE), "rollout.hole", "AsKd2c"),
    (Entry::Field(rollout::BOARD), "rollout.board", "Ah7s7dTc3h"),
    (Entry::Field(rules::FILE), "rules.file", "example:push-fold"),
    (Entry::Field(rules::GAME), "rules.game", "omaha"),
    (Entry::Field(rules::STREET), "rules.street", "turn"),
    (Entry::Field(rules::BOARD), "rules.board", "2h3h4h"),
    (Entry::Field(rules::DEAD), "rules.dead", "5h"),
    (Entry::Field(rules::HAND), "rules.hand", "AKs"),
    (
        Entry::Field(rules::SCENARIO),
        "rules.set",
        "Raises=1 AmountToCall=3",
    ),
];

const VIEWS: [&str; 16] = [
    "convergence",
    "streets",
    "hands",
    "next_card",
    "breakdown",
    "count",
    "graph",
    "rank",
    "summary",
    "calibration",
    "dealt",
    "one_hand",
    "actions",
    "trace",
    "warnings",
    "functions",
];

#[rustfmt::skip]
const COMMANDS: [&str; 80] = [
    "back", "breakdown", "calibration-tens", "clear", "complete", "convergence", "copy-range",
    "copy-result", "count", "deal-chosen", "delete-spot", "down", "export-csv", "export-json",
    "export-range", "export-text", "graph", "graph-versus", "grid", "grid-better", "grid-empty",
    "grid-grow", "grid-shrink", "grid-suits", "grid-toggle", "grid-weight", "hands", "help",
    "keep-above", "keep-ticked", "left", "name-range", "next-card", "next-field", "next-player",
    "next-tab", "next-view", "notices", "open-spot", "page-down", "page-up", "palette", "pot-odds",
    "previous-field", "previous-player", "previous-tab", "previous-view", "quit", "random-card",
    "random-flop", "random-opponent", "rank", "rank-table", "recall", "redo", "redraw",
    "remove-player", "right", "rollout", "rules", "run", "save-spot", "send-action", "set-game",
    "set-method", "set-ordering", "set-precision", "set-seed", "set-street", "set-syntax",
    "set-trials", "simulate", "stop", "streets", "suspend", "swap", "syntax", "tick-class", "undo",
    "up",
];

#[test]
fn a_state_with_every_field_opens_whole_in_every_view() {
    let fields: Map<String, Value> = FIELDS
        .iter()
        .map(|&(_, key, text)| (key.to_owned(), json!(text)))
        .collect();
    for view in VIEWS {
        let stored = json!({"ranges": ["A2", "", "30%"], "fields": fields, "view": view, "history": ["JJ+"]});
        let state =
            SavedState::from(serde_json::from_value::<StoredState>(stored.clone()).unwrap());
        for (entry, key, text) in FIELDS {
            assert_eq!(state.forms.text(entry), text, "{key}");
            assert_eq!(entry.check(text), Ok(()), "{key}");
        }
        assert_eq!(
            serde_json::to_value(StoredState::from(&state)).unwrap(),
            stored
        );
    }
}

#[test]
fn the_settings_can_give_a_key_to_every_command() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    for name in COMMANDS {
        std::fs::write(&path, format!("version = 1\n[keys]\n{name} = \"f9\"")).unwrap();
        let keymap = Keymap::new(&Settings::load(&path).unwrap()).unwrap();
        let mut bindings = keymap.bindings().iter();
        let name = if name == "keep-ticked" {
            "finish-ticking"
        } else {
            name
        };
        let binding = bindings
            .find(|binding| binding.shortcut.name == name)
            .unwrap();
        assert_eq!(binding.key_names(), "F9", "{name}");
    }
}
