//! Texts that people write from habit: what they are read as, and what is said about them.

use super::{hands_of, range};
use crate::error::Result;
use crate::request::Findings;
use crate::{Calculator, Command, Game, Request, Syntax};

#[test]
fn a_text_means_what_players_mean() {
    use Game::{Holdem, Omaha, Omaha5, Omaha6, Razz, ShortDeck, Stud};
    for (game, text, same) in [
        (Holdem, "A9-", "A9,A8,A7,A6,A5,A4,A3,A2"),
        (Holdem, "K5s-", "K5s,K4s,K3s,K2s"),
        (Holdem, "AKo-", "Axo"),
        (Holdem, "54s-, 33-", "54s,43s,32s,33,22"),
        (Holdem, "A4s- K4s-", "A4s,A3s,A2s,K4s,K3s,K2s"),
        (Holdem, "22- 44", "22,33,44"),
        (ShortDeck, "A7s-", "A7s,A6s"),
        (Holdem, "Qd9+", "Qd9,QdT,QdJ"),
        (Holdem, "Jh4h-", "Jh4h,Jh3h,Jh2h"),
        (Holdem, "98:ss", "9s8s"),
        (Holdem, "75:AKs", "AKs@75"),
        (Holdem, "10%, 22+ 76s", "10%,22+,76s"),
        (Holdem, "6.2%, 22+ 76s", "22+,76s"),
        (Holdem, "AA@0.5,KK@50", "AA:0.005,KK:0.5"),
        (Omaha, "AAxx", "AA"),
        (Omaha, "Axxx!AKxx", "A!AK"),
        (Omaha5, "KKxxx", "KK"),
        (Omaha, "AAds", "AA:xxyy"),
        (Omaha, "KK!AA xx ds", "KK!(AA:xxyy)"),
        (Omaha, "JT98ss", "JT98:xxyz"),
        (Omaha, "JT98r", "JwTx9y8z"),
        (Omaha, "AKs,AQo,Kxs", "AxKx,AxQy,Kxx"),
        (Omaha, "KTs+", "KxTx,KxJx,KxQx"),
        (Omaha6, "AAss", "AA:xxyz!xxyy"),
        (
            Omaha,
            "$Lx,$W2,$BKK,$B$B",
            "[A,2,3,4,5,6,7,8]x,[A,2,3,4,5]2,[A-J]KK,[A-J][A-J]",
        ),
        (Stud, "xx7d", "**7d"),
        (Razz, "(xx)K", "**K"),
        (Razz, "A2*$np", "A2[K-3]"),
        (Razz, "A23|[2-4]$np", "A234"),
        (Stud, "AK*$op", "AKA,AKK"),
        (Stud, "AA**$tp", "AARR"),
        (Stud, "AA*$nt", "AA[K-2]"),
    ] {
        assert!(hands_of(text, game) == hands_of(same, game), "{text}");
    }
}

#[test]
fn the_macros_count_all_of_a_hands_cards() {
    let count = |text, game| range(text, game).count();
    // The five-card hands of one pair, as any table of poker odds has them.
    assert_eq!(count("$op", Game::Omaha5), 13 * 6 * 220 * 64);
    assert_eq!(count("$op", Game::Omaha6), 13 * 6 * 495 * 256);
    // Suits split 3-1-1 or 2-1-1-1.
    assert_eq!(count("$ss", Game::Omaha5), 12 * 286 * 169 + 4 * 78 * 2197);
    // Two of seven ranks in the hole, and any four at the door.
    assert_eq!(count("([8-][8-])4$np", Game::Razz), 21 * 16 * 4);
}

#[test]
fn a_text_with_two_meanings_is_refused_with_both_spellings() {
    use Game::{Holdem, Omaha};
    for (game, text, spellings) in [
        (Holdem, "AKs,KQs 50%", ["@50", ",50%"]),
        (Holdem, "AA (50%)", ["@50", ",50%"]),
        (Omaha, "AAKK 50%", ["@50", ",50%"]),
        (Holdem, "AA:50%", ["AA@50", "rank so high"]),
        (Holdem, "AA@0.5", ["@50", "@0.5%"]),
        (Holdem, "[0.25]AA[/0.25]", ["@25", "@0.25%"]),
        (Holdem, "AA@12,5", ["a point", "a blank"]),
        (Holdem, "AA:0,22", ["a point", "a blank"]),
        (Holdem, "AKs,[25]AhKh[/25]", ["would be lost", "AKs!AhKh"]),
        (Omaha, "AA,AAKK@25", ["would be lost", "AKs!AhKh"]),
        (Omaha, "JT98s", ["JT98ss", "8sJT9"]),
        (Omaha, "set", ["#set", "class"]),
        (Omaha, "$FI25", ["$FI25 is neither", "$F I25"]),
        (Omaha, "$MP", ["$MP is neither", "$M P"]),
        (Omaha, "$limp", ["$limp is neither", "named range"]),
        (Omaha, "$LJ", ["$LJ is neither", "$L J"]),
        (Omaha, "$sqz", ["$sqz is neither", "named range"]),
    ] {
        let error = Calculator::new().range(text, game).unwrap_err();
        assert!(
            spellings
                .iter()
                .all(|spelling| error.message().contains(spelling)),
            "{text}: {error}"
        );
    }
}

#[test]
fn propokertools_syntax_keeps_its_readings() {
    let listed = |text: &str, game| {
        let mut request = Request::new(Command::List, [text]);
        request.game = Some(game);
        request.syntax = Syntax::Ppt;
        match Calculator::new().run(&request).unwrap().findings {
            Findings::List(listing) => listing.hands,
            other => panic!("expected a listing, found {other:?}"),
        }
    };
    for (game, text, same) in [
        (Game::Holdem, "A9-", "A9,K8,Q7,J6,T5,94,83,72"),
        (Game::Holdem, "AA@0.5", "AA@0.5%"),
        (Game::Omaha, "AKs", "KsA"),
        (Game::Omaha, "AAxx", "AAss,AAhh,AAdd,AAcc"),
        (Game::Omaha, "$LJ", "J$L"),
        (Game::Razz, "A2*$np", "A2*"),
    ] {
        assert!(listed(text, game) == listed(same, game), "{text}");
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
