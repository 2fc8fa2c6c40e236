//! Named ranges and files inside a range.

use std::fs;

use tempfile::TempDir;

use super::hands_of;
use crate::{Calculator, Field, Game};

/// Writes a file, and gives its path.
fn file(folder: &TempDir, name: &str, text: &str) -> String {
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    path.display().to_string()
}

#[test]
fn a_file_is_a_group_wherever_a_term_can_be() {
    let folder = tempfile::tempdir().unwrap();
    let pairs = file(&folder, "pairs.txt", "AA\nKK\n");
    let kings = file(&folder, "3bet.txt", "KK");
    let odd = file(&folder, "a, b!.txt", "QQ");

    for (text, same) in [
        (format!("@{pairs}!@{kings}"), "AA"),
        (format!("JJ,@{pairs}"), "JJ,KK+"),
        (format!("JJ @{pairs}"), "JJ,KK+"),
        (format!("@{pairs} JJ"), "JJ,KK+"),
        (format!("@{pairs}@50,@{kings}"), "AA@50,KK"),
        (format!("(@{pairs}:K):0.25"), "KK@25"),
        (format!("[25]@{kings}[/25]"), "KK@25"),
        (format!("@{odd}"), "QQ"),
        (format!("@\"{odd}\",JJ"), "QQ,JJ"),
        ("AA @50,KK@ 25".to_owned(), "AA:0.5,KK:0.25"),
    ] {
        assert_eq!(
            hands_of(&text, Game::Holdem),
            hands_of(same, Game::Holdem),
            "{text}"
        );
    }
}

#[test]
fn an_error_is_placed_in_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let error_in = |text: &str| Calculator::new().range(text, Game::Holdem).unwrap_err();

    // The scanner, the parser and the compiler find one each.
    for (text, place) in [
        ("AA\nKK,é", ":2:4: "),
        ("AA\nAsAs", ":2:1: "),
        ("AA\nKK:75", ":2:4: "),
    ] {
        let path = file(&folder, "bad.txt", text);
        let error = error_in(&format!("QQ,@{path}"));
        assert!(
            error.to_string().starts_with(&format!("{path}{place}")),
            "{error}"
        );
    }

    let good = file(&folder, "good.txt", "AA");
    let error = error_in(&format!("@{good},K?"));
    assert_eq!(error.field(), Some(&Field::Range(0)));
    assert_eq!(error.span(), Some(good.len() + 3..good.len() + 4));

    let missing = format!("{good}.gone");
    assert_eq!(
        error_in(&format!("AA,@{missing}")).field(),
        Some(&Field::File(missing))
    );

    file(&folder, "good.txt", &format!("AA,@{good}"));
    assert!(
        error_in(&format!("KK,@{good}"))
            .message()
            .ends_with("refers to itself")
    );
}

#[test]
fn an_empty_term_inside_a_name_is_named() {
    let mut calculator = Calculator::new();
    calculator.name_range("inner", "QQ,AA:KK").unwrap();
    calculator.name_range("outer", "$inner,JJ").unwrap();
    calculator.name_range("faulty", "JJ,AsAs").unwrap();
    calculator.name_range("pairs", "22+").unwrap();

    let notices = |text| {
        calculator
            .range(text, Game::Holdem)
            .unwrap()
            .notices()
            .to_vec()
    };
    assert_eq!(notices("$outer"), ["`AA:KK` in $inner holds no hand"]);
    assert_eq!(
        notices("AA,$pairs!$pairs"),
        ["`$pairs!$pairs` holds no hand"]
    );

    let error = calculator.range("AA,$faulty", Game::Holdem).unwrap_err();
    assert_eq!(
        error.to_string(),
        "range 1, column 4: in $faulty: As is written twice"
    );
}
