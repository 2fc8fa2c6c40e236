//! Every name that flopwise 1.0 could write to a stored file, or read from the settings.
//!
//! These lists never change. A test that fails here has found a user's file that no longer opens whole.

use serde_json::{Map, Value, json};

use crate::config::Settings;
use crate::tui::form::Entry;
use crate::tui::keymap::Keymap;
use crate::tui::saved_state::SavedState;

/// Each field with its stored key, and a text that it could have.
const FIELDS: [(Entry, &str, &str); 28] = [
    (Entry::Game, "game", "omaha8"),
    (Entry::Board, "board", "Ks9s7d"),
    (Entry::Dead, "dead", "2c"),
    (Entry::Method, "method", "until stopped"),
    (Entry::Pot, "pot", "150"),
    (Entry::Call, "call", "50"),
    (Entry::Trials, "trials", "2M"),
    (Entry::Precision, "precision", "0.1"),
    (Entry::Seed, "seed", "3"),
    (Entry::Street, "street", "turn"),
    (Entry::Syntax, "syntax", "ppt"),
    (Entry::Ordering, "ordering", "mine.txt"),
    (Entry::Table, "table", "6"),
    (Entry::Versus, "versus", "range"),
    (Entry::Players, "rollout.players", "7"),
    (Entry::Hands, "rollout.hands", "900"),
    (Entry::Deals, "rollout.deals", "20,100"),
    (Entry::Model, "rollout.opponents", "best"),
    (Entry::RolloutSeed, "rollout.seed", "4"),
    (Entry::Hole, "rollout.hole", "AsKd2c"),
    (Entry::RolloutBoard, "rollout.board", "Ah7s7dTc3h"),
    (Entry::File, "rules.file", "example:push-fold"),
    (Entry::RulesGame, "rules.game", "omaha"),
    (Entry::RulesStreet, "rules.street", "turn"),
    (Entry::RulesBoard, "rules.board", "2h3h4h"),
    (Entry::RulesDead, "rules.dead", "5h"),
    (Entry::Hand, "rules.hand", "AKs"),
    (Entry::Scenario, "rules.set", "Raises=1 AmountToCall=3"),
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
        let state: SavedState = serde_json::from_value(stored.clone()).unwrap();
        for (entry, key, text) in FIELDS {
            assert_eq!(state.form.text(entry), text, "{key}");
            assert_eq!(entry.check(text), Ok(()), "{key}");
        }
        assert_eq!(serde_json::to_value(&state).unwrap(), stored);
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
        let binding = bindings
            .find(|binding| binding.shortcut.name == name)
            .unwrap();
        assert_eq!(binding.key_names(), "F9", "{name}");
    }
}
