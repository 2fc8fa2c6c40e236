use std::fs;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::*;
use crate::Game;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Note {
    text: String,
}

fn note(text: &str) -> Note {
    Note {
        text: text.to_owned(),
    }
}

#[test]
fn the_sample_settings_are_the_defaults_and_its_examples_load() {
    let sample = include_str!("../../config/settings.toml");
    assert_eq!(
        Settings::read(sample, Path::new("settings.toml")).unwrap(),
        Settings::default()
    );
    let filled = Settings::read(
        &sample
            .replace("# omaha =", "omaha =")
            .replace("# palette =", "palette ="),
        Path::new("home/settings.toml"),
    )
    .unwrap();
    assert_eq!(
        filled.orderings[&Game::Omaha].full_ring.as_deref(),
        Some(Path::new("home/ohordering.txt"))
    );
    assert_eq!(filled.keys[0].key, "ctrl-o");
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
        let message = Settings::read(source, Path::new("s.toml"))
            .unwrap_err()
            .to_string();
        assert!(message.contains(wanted), "{message}");
    }
}

#[test]
fn every_starter_range_reads() {
    let folder = tempfile::tempdir().unwrap();
    let (calculator, _) = Home::at(folder.path().to_owned()).calculator(&Settings::default());
    let sizes = ["$UTG", "$hj", "$CO", "$BTN"]
        .map(|name| calculator.range(name, Game::Holdem).unwrap().count());
    assert!(
        sizes.is_sorted() && sizes[0] > 100 && calculator.range("$SB,$BB", Game::Holdem).is_ok()
    );
}

#[test]
fn two_instances_keep_each_others_saves() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = [(); 2].map(|()| Home::at(folder.path().to_owned()).spots());
    assert!(
        first.save("../a b", &note("one"), false).unwrap()
            && second.save("other", &note("two"), false).unwrap()
    );
    assert!(!second.save("../A B", &note("three"), false).unwrap());
    assert_eq!(
        first.list::<Note>().0,
        [
            ("../a b".to_owned(), note("one")),
            ("other".to_owned(), note("two"))
        ]
    );
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_kept() {
    for (content, wanted) in [
        ("{\"version\":1,", "damaged"),
        ("{\"version\":2,\"name\":\"x\",\"text\":\"\"}", "newer"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("spots")).unwrap();
        let paths = ["state.json", "spots/x.json"].map(|name| folder.path().join(name));
        paths
            .iter()
            .for_each(|path| fs::write(path, content).unwrap());
        let (file, state, warnings) = StateFile::open::<Note>(folder.path());
        assert!(state.is_none() && warnings[0].contains(wanted));
        file.save(&note("new")).unwrap();
        assert_eq!(StateFile::open(folder.path()).1, Some(note("new")));
        assert!(
            Home::at(folder.path().to_owned())
                .spots()
                .save("x", &note("new"), true)
                .unwrap_err()
                .message()
                .contains(wanted)
        );
        assert!(
            paths
                .iter()
                .all(|path| fs::read_to_string(path).unwrap() == content)
        );
    }
}
