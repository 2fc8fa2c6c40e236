//! Texts that people write from habit: what they are read as, and what is said about them.

use super::{hands_of, range};
use crate::analysis::Findings;
use crate::error::Result;
use crate::{Calculator, Command, Game, Request};

#[test]
fn a_surprising_reading_keeps_its_meaning_and_gets_a_notice() {
    for (game, text, same, notice) in [
        (Game::Holdem, "AA@0.5", "AA:0.005", "for 50% write @50"),
        (Game::Holdem, "[0.25]AA[/0.25]", "AA:0.0025", "write [25]"),
        (
            Game::Holdem,
            "Qd8+",
            "Qd8,Kd9,AdT",
            "up to AdT; to raise only the kicker write Qd8-QdJ",
        ),
        (
            Game::Holdem,
            "Jh9h+",
            "Jh9h,QhTh,KhJh,AhQh",
            "write Jh9h-JhTh",
        ),
        (
            Game::Holdem,
            "AKs,[25]AhKh[/25]",
            "AKs",
            "`AhKh` has no effect",
        ),
        (
            Game::Holdem,
            "AKs,[25]AhKh,QQ[/25]",
            "AKs,QQ@25",
            "`AhKh` has no effect",
        ),
        (Game::Omaha, "AA,AAKK@25", "AA", "`AAKK` has no effect"),
        (Game::Stud, "xx7d", "ss7d,hh7d,cc7d", "write **7d"),
        (Game::Razz, "(xx)K", "ssK,hhK,ddK,ccK", "write (**)K"),
    ] {
        assert!(hands_of(text, game) == hands_of(same, game), "{text}");
        let notices = range(text, game).notices().join("\n");
        assert!(notices.contains(notice), "{text}: {notices}");
    }
}

#[test]
fn plain_readings_get_no_notice() {
    for (game, text) in [
        (Game::Holdem, "AA@0.5%,KK:0.5,QQ@1"),
        (Game::Holdem, "Ad8+,7s6s+,Q8+"),
        (Game::Holdem, "AA,*@10"),
        (Game::Holdem, "AKs@25,AhKh"),
        (Game::Holdem, "AKs,AhKh:0"),
        (Game::Holdem, "AKs@50,AhKh@50"),
        (Game::Holdem, "AKs!AhKh,[25]AhKh[/25]"),
        (Game::Stud, "xx7x,xxx,AK$s"),
    ] {
        assert_eq!(range(text, game).notices(), [""; 0], "{text}");
    }
}

#[test]
fn down_cards_may_be_in_parentheses() {
    for (text, same) in [
        ("(As2s)3h", "As2s3h"),
        ("(As 2s) 3h 4d, (KK)Q2@50", "As2s3h4d,KKQ2@50"),
        ("(As2s)3h4d5c6c(7h)", "As2s3h4d5c6c7h"),
        ("(AK)s", "AK*s"),
        ("(QQ+)2|3", "[QQ+]23"),
        ("(AA)\nKK", "AA,KK"),
        ("(AK)$s", "AxKx"),
    ] {
        assert!(
            hands_of(text, Game::Stud) == hands_of(same, Game::Stud),
            "{text}"
        );
    }
    for text in [
        "(As)3h",
        "(As2s3s)3h",
        "(As2s)As",
        "(As2s)3h(4d)",
        "(AA,KK)2",
        "()2",
    ] {
        assert!(Calculator::new().range(text, Game::Stud).is_err(), "{text}");
    }
}

/// The dead cards of a spot, as its report names them.
fn dead_cards(game: Game, ranges: [&str; 2], board: &str, dead: &str) -> Result<String> {
    let mut request = Request::new(Command::Simulate, ranges);
    request.game = Some(game);
    request.board = board.to_owned();
    request.dead = dead.to_owned();
    request.trials = Some(100);
    match Calculator::new().run(&request)?.findings {
        Findings::Simulate(simulation) => Ok(simulation.dead),
        other => panic!("expected a simulation, found {other:?}"),
    }
}

#[test]
fn a_look_alike_is_named_in_every_field() {
    for (range, board, dead, wanted) in [
        (
            "A\u{441}Kd",
            "",
            "",
            "range 1, column 2: `\u{441}` is a Cyrillic letter (U+0441) that only looks like `c`",
        ),
        (
            "$\u{412}TN",
            "",
            "",
            "range 1, column 2: `\u{412}` is a Cyrillic",
        ),
        (
            "AA\u{ff0c}KK",
            "",
            "",
            "range 1, column 3: `\u{ff0c}` is a full-width",
        ),
        (
            "AA",
            "Ks9s7\u{441}",
            "",
            "board, column 6: `\u{441}` is a Cyrillic",
        ),
        (
            "AA",
            "",
            "2\u{441}",
            "dead cards, column 2: `\u{441}` is a Cyrillic",
        ),
        (
            "AA",
            "",
            "\u{39a}s",
            "dead cards, column 1: `\u{39a}` is a Greek",
        ),
    ] {
        let error = dead_cards(Game::Holdem, [range, "QQ"], board, dead).unwrap_err();
        assert!(error.to_string().starts_with(wanted), "{error}");
    }
}

#[test]
fn dead_ranks_in_razz_take_suits_that_no_range_names() {
    let in_razz = |ranges, dead| dead_cards(Game::Razz, ranges, "", dead);
    let named = ["4c3c2c", "4d5d6d,A23"];
    assert_eq!(in_razz(named, "4 4").unwrap(), "4s4h");
    assert_eq!(in_razz(named, "4,4h").unwrap(), "4s4h");
    assert_eq!(in_razz(["A23", "456"], "KK10KK").unwrap(), "KsKhKdKcTc");

    for (dead, message) in [
        ("444", "the ranges need all the fours that are left"),
        ("KKKKs K", "there are only four kings"),
    ] {
        let error = in_razz(["4c3c2c", "4d5d6d"], dead).unwrap_err();
        assert_eq!(error.message(), message);
    }
    assert!(dead_cards(Game::Stud, named, "", "K").is_err());
}
