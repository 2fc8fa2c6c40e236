use std::fs;
use std::path::Path;

use serde::{Deserialize, Serialize};
use tempfile::{TempDir, tempdir};

use super::*;
use crate::Game;

const SAMPLE_SETTINGS: &str = include_str!("../../config/settings.toml");

/// Stands for anything that is saved.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Note {
    text: String,
}

fn note(text: &str) -> Note {
    Note {
        text: text.to_owned(),
    }
}

fn home_in(folder: &TempDir) -> Home {
    Home::at(folder.path().to_owned())
}

#[test]
fn the_sample_settings_are_the_defaults() {
    let settings = Settings::read(SAMPLE_SETTINGS, Path::new("settings.toml")).unwrap();
    assert_eq!(settings, Settings::default());
}

#[test]
fn the_examples_in_the_sample_settings_load() {
    let uncommented = SAMPLE_SETTINGS
        .replace("# omaha =", "omaha =")
        .replace("# palette =", "palette =");
    let settings = Settings::read(&uncommented, Path::new("home/settings.toml")).unwrap();

    let ordering = settings.orderings[&Game::Omaha].full_ring.as_deref();
    assert_eq!(ordering, Some(Path::new("home/ohordering.txt")));
    assert_eq!(settings.keys[0].key, "ctrl-o");
}

#[test]
fn a_bad_setting_names_its_line() {
    for (source, wanted) in [
        ("\ngame = \"snap\"", "s.toml:2:8"),
        ("\n\ncolor = 1", "s.toml:3:1"),
        ("trials = 0", "s.toml:1:10"),
        ("trials =\u{a0}5", "U+00A0"),
        ("game = “omaha”", "curly quote"),
        ("x = 1\nversion = 2", "newer flopwise"),
    ] {
        let error = Settings::read(source, Path::new("s.toml")).unwrap_err();
        assert!(error.to_string().contains(wanted), "{error}");
    }
}

#[test]
fn every_starter_range_reads() {
    let folder = tempdir().unwrap();
    let calculator = home_in(&folder).calculator(&Settings::default());

    let sizes = ["$UTG", "$hj", "$CO", "$BTN"]
        .map(|name| calculator.range(name, Game::Holdem).unwrap().count());
    assert!(sizes.is_sorted(), "later seats open wider: {sizes:?}");
    assert!(sizes[0] > 100);
    assert!(calculator.range("$SB,$BB", Game::Holdem).is_ok());
}

#[test]
fn two_instances_keep_each_others_saves() {
    let folder = tempdir().unwrap();
    let first = home_in(&folder).spots();
    let second = home_in(&folder).spots();

    assert_eq!(first.save("../a b", &note("one"), false), Ok(true));
    assert_eq!(second.save("other", &note("two"), false), Ok(true));
    assert_eq!(second.save("../A B", &note("three"), false), Ok(false));

    let (saved, _) = first.list::<Note>();
    assert_eq!(
        saved,
        [
            ("../a b".to_owned(), note("one")),
            ("other".to_owned(), note("two"))
        ]
    );
    assert!(folder.path().join("spots/%2e%2e%2fa%20b.json").exists());
}

/// Files that must not be replaced, each with a word of its error.
const UNREADABLE: [(&str, &str); 2] = [
    (r#"{"version":1,"#, "damaged"),
    (r#"{"version":2,"name":"x","text":""}"#, "newer"),
];

#[test]
fn a_damaged_or_newer_state_is_reported_and_kept() {
    for (content, wanted) in UNREADABLE {
        let folder = tempdir().unwrap();
        let path = folder.path().join("state.json");
        fs::write(&path, content).unwrap();

        let (file, state, warnings) = StateFile::open::<Note>(folder.path());
        assert_eq!(state, None);
        assert!(warnings[0].contains(wanted), "{warnings:?}");

        file.update(|_| note("new")).unwrap();
        let (_, reopened, _) = StateFile::open(folder.path());
        assert_eq!(reopened, Some(note("new")));
        assert_eq!(fs::read_to_string(path).unwrap(), content);
    }
}

#[test]
fn a_damaged_or_newer_spot_is_reported_and_kept() {
    for (content, wanted) in UNREADABLE {
        let folder = tempdir().unwrap();
        let path = folder.path().join("spots/x.json");
        fs::create_dir(folder.path().join("spots")).unwrap();
        fs::write(&path, content).unwrap();

        let spots = home_in(&folder).spots();
        let error = spots.save("x", &note("new"), true).unwrap_err();
        assert!(error.message().contains(wanted), "{error}");
        assert_eq!(fs::read_to_string(path).unwrap(), content);
    }
}
