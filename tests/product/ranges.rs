//! What range text stands for, and orderings.

use flopwise::{Calculator, Command, Request};
use serde_json::{Value, json};

use crate::{ask, assert_near, attempt, items, number, run_in, text};

/// The hands or boards, and their weight.
fn count(subject: &str, source: &str) -> Result<(f64, f64), flopwise::Error> {
    let of_row = |report: Value, field: &str| {
        (
            number(&report["rows"][0][field]),
            number(&report["rows"][0]["weight"]),
        )
    };
    match subject {
        "flop" | "turn" => {
            let (file, cards) = (
                tempfile::NamedTempFile::new().unwrap(),
                if subject == "flop" { 3 } else { 4 },
            );
            let boards = if cards == 3 {
                std::fs::write(&file, format!("##f$boards##\n{source}")).unwrap();
                number(
                    &ask(json!({"command": "rules", "file": file.path()}))["definitions"][0]["count"],
                )
            } else {
                // Four-card boards are the same sets as Omaha hands.
                count("omaha", &source.replace("board$", "hand$"))?.0
            };
            Ok((boards, boards))
        }
        "ppt" => attempt(json!({"command": "count", "ranges": [source], "syntax": "ppt"}))
            .map(|report| of_row(report, "base")),
        "Ks9s7d" => attempt(json!({"command": "count", "ranges": [source], "board": subject}))
            .map(|report| of_row(report, "dead")),
        game => attempt(json!({"command": "count", "ranges": [source], "game": game}))
            .map(|report| of_row(report, "base")),
    }
}

#[test]
fn every_known_count_holds() {
    for line in include_str!("../data/range-counts.tsv").lines().skip(1) {
        let [subject, wanted, source] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        match count(subject, source) {
            Err(error) => assert!(
                wanted == "error" && error.field().is_some(),
                "{line}: {error}"
            ),
            Ok((hands, weight)) => assert!(
                wanted == hands.to_string() || wanted == format!("{hands} {weight}"),
                "{line}: {hands} {weight}"
            ),
        }
    }
}

#[test]
fn a_board_matches_its_flop_in_any_order_and_then_street_by_street() {
    let trials = |board: &str, street: &str| {
        let dead = "2c2d2h3c3d3h4c4d4h4s5c5d5h5s6c6d6h6s7c7d7h7s8c8d8h8s9c9d9h9sTcTdThTsQcQd";
        ask(json!({"command": "simulate", "ranges": ["QhQs", "2s3s"], "board": board, "dead": dead, "street": street}))
            ["trials"]
            .clone()
    };
    // Four each of the aces, kings and jacks are left.
    assert_eq!(trials("KJAKA", "flop"), 4 * 4 * 4 * 3 * 3);
    assert_eq!(trials("board$AKQ OR board$AAKK", "turn"), 6 * 6 * 8);
    assert_eq!(
        trials(
            "board$AA AND TurnCardIsOvercardToBoard OR board$JJJ AND TurnCardIsOvercardToBoard",
            "turn"
        ),
        4 * 8 * 8
    );
}

#[test]
fn boards_are_read_as_players_write_them() {
    let flops = |board: &str| {
        number(
            &ask(json!({"command": "simulate", "ranges": ["AsAh", "JdTc"], "board": board}))["trials"],
        ) / 990.0
    };
    assert_eq!(
        ["K72r", "K72m", "KsQd7h,KsQd2c"].map(flops),
        [24.0, 4.0, 2.0]
    );
    assert_eq!(
        ["K72tt", "K 7 2 rb", "K72r 5"].map(flops),
        [64.0 - 24.0 - 4.0, 24.0, 24.0 * 4.0 * 44.0 / 990.0]
    );
    assert_eq!(
        ask(json!({"command": "count", "ranges": ["AA"], "board": "As Kd"}))["rows"][0]["dead"],
        3
    );
}

#[test]
fn errors_point_at_the_text_and_notices_explain_doubtful_text() {
    let error = Calculator::new()
        .run(&Request::new(Command::Count, ["AA", "QQ+,AK?,JJ"]))
        .unwrap_err();
    assert_eq!(
        (error.field(), error.span()),
        (Some(&flopwise::Field::Range(1)), Some(6..7))
    );
    let doubtful = [
        ("holdem", "76s+", "76s to AKs"),
        ("holdem", "75:AKs", "75%"),
        ("holdem", "hand$AKs", "king of spades"),
        ("holdem", "AA:KK,QQ", "holds no hand"),
        ("holdem", "KJs-", "KJs-K2s"),
        ("omaha", "AAxx", "write AA"),
        ("omaha", "AAds", "AA$ds"),
        ("omaha5", "AAxxx", "write AA"),
        ("holdem", "AA:50%", "AA@50"),
        ("holdem", "AA@12,5", "need a point"),
    ];
    for (game, range, notice) in doubtful {
        let report = ask(json!({"command": "count", "game": game, "ranges": [range]}));
        assert!(
            report["notices"][0].as_str().unwrap().contains(notice),
            "{report}"
        );
    }
}

#[test]
fn best_counts_agree_with_trying_every_deal() {
    let ranges = ["AK,QQ", "AA,AsKs", "KK,AhQh", "AQs"];
    let hands = ranges.map(|range| {
        let mut sets: Vec<flopwise::CardSet> = Vec::new();
        Calculator::new()
            .range(range, flopwise::Game::Holdem)
            .unwrap()
            .for_each(|cards, _| sets.push(cards.iter().copied().collect()));
        sets.retain(|hand| !hand.contains("Ad".parse().unwrap()));
        sets
    });
    let deals = hands.iter().fold(
        vec![Vec::new()],
        |deals: Vec<Vec<flopwise::CardSet>>, hands| {
            let fits = |deal: &Vec<flopwise::CardSet>| {
                hands
                    .iter()
                    .filter(|hand| deal.iter().all(|held| !held.overlaps(**hand)))
                    .map(|&hand| [&deal[..], &[hand]].concat())
                    .collect::<Vec<_>>()
            };
            deals.iter().flat_map(fits).collect()
        },
    );
    let report = ask(json!({"command": "count", "ranges": ranges, "dead": "Ad"}));
    for (seat, row) in items(&report["rows"]).iter().enumerate() {
        assert_eq!(
            row["best"],
            hands[seat]
                .iter()
                .filter(|hand| deals.iter().any(|deal| deal[seat] == **hand))
                .count()
        );
    }
}

/// The 169 hands from `AA` down by ranks alone, pairs first and suited before offsuit.
fn plain_ordering() -> Vec<String> {
    let ranks = || "AKQJT98765432".chars().enumerate();
    let unpaired = ranks().flat_map(|(index, high)| {
        ranks()
            .skip(index + 1)
            .flat_map(move |(_, low)| [format!("({high}{low})"), format!("{high}{low}")])
    });
    ranks()
        .map(|(_, rank)| format!("{rank}{rank}"))
        .chain(unpaired)
        .collect()
}

#[test]
fn an_ordering_file_sets_percentages_and_ranks_however_it_was_saved() {
    let (home, clean) = (tempfile::tempdir().unwrap(), plain_ordering().join("\n"));
    let windows = format!(
        "\u{feff}An ordering, with a header.\r\n\r\n{}\r\n\r\n",
        clean.to_lowercase().replace('\n', " \r\n")
    );
    for bytes in [
        clean.into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.into_bytes(),
    ] {
        std::fs::write(home.path().join("o.txt"), bytes).unwrap();
        // 5% is 66.3 hands: eleven pairs. The 6 aces end at 0.45%, and the 78 pairs at 5.9%.
        let report = ask(
            json!({"command": "rank", "ranges": ["5%", "2%-3%", "AA@300,22", "6.2%"], "ordering": home.path().join("o.txt")}),
        );
        assert_eq!(
            items(&report["rows"])
                .iter()
                .map(|row| number(&row["combos"]))
                .collect::<Vec<_>>(),
            [66.0, 24.0, 12.0, 82.0]
        );
        assert_eq!(
            (&report["rows"][2]["best"], &report["rows"][2]["worst"]),
            (&json!(1), &json!(6))
        );
        assert_near(
            number(&report["rows"][2]["average"]),
            (3.0 + 6.0) / 4.0,
            1e-12,
        );
    }
    std::fs::write(
        home.path().join("settings.toml"),
        "[orderings]\nholdem = { six_handed = \"o.txt\" }",
    )
    .unwrap();
    assert_eq!(
        text(&run_in(home.path(), "list 5%6h --compact").stdout),
        "44+\n"
    );
}

#[test]
fn a_faulty_ordering_file_names_the_class() {
    let (home, clean) = (tempfile::tempdir().unwrap(), plain_ordering().join("\n"));
    for (new, wanted) in [
        ("", "the class (AQ) is missing"),
        ("(KA)", "o.txt:16:1: `(KA)` is listed twice"),
        ("(AX)", "cannot read `(AX)`"),
    ] {
        std::fs::write(home.path().join("o.txt"), clean.replace("(AQ)", new)).unwrap();
        assert!(
            text(&run_in(home.path(), "rank AA --ordering o.txt").stderr).contains(wanted),
            "{wanted}"
        );
    }
}

#[test]
fn the_built_in_orderings_are_whole_and_their_seed_reproduces_them() {
    for (game, classes) in [
        ("holdem", 169),
        ("omaha", 16_432),
        ("omaha8", 16_432),
        ("omaha5", 134_459),
        ("omaha58", 134_459),
    ] {
        for table in [10, 6] {
            let report = ask(json!({"command": "ordering", "game": game, "table": table}));
            let different: std::collections::BTreeSet<&str> = items(&report["classes"])
                .iter()
                .filter_map(Value::as_str)
                .collect();
            assert_eq!(different.len(), classes);
        }
    }
    assert_eq!(
        ask(json!({"command": "ordering", "generate": true}))["classes"],
        ask(json!({"command": "ordering"}))["classes"]
    );
    // ProPokerTools' own ordering gives the same top 15%.
    assert_eq!(
        ask(json!({"command": "list", "ranges": ["15%"], "compact": true}))["text"],
        "66+,A4s+,K9s+,QTs+,JTs,ATo+,KJo+"
    );
}

#[test]
fn a_listed_range_reads_back_from_a_file_however_it_was_saved() {
    let home = tempfile::tempdir().unwrap();
    for (game, range) in [
        ("holdem", "TT+:0.5,AKs"),
        ("omaha", "AAKQ@25,9876$ds"),
        ("razz", "A2[3,4]"),
    ] {
        let listed = text(&run_in(home.path(), &format!("list '{range}' --game {game}")).stdout);
        let windows = format!(
            "\u{feff}{}\r\n",
            listed.to_uppercase().replace('\n', "\r\n\r\n")
        );
        std::fs::write(
            home.path().join("r.txt"),
            windows
                .encode_utf16()
                .flat_map(u16::to_be_bytes)
                .collect::<Vec<u8>>(),
        )
        .unwrap();
        assert_eq!(
            text(&run_in(home.path(), &format!("list @r.txt --game {game}")).stdout),
            listed
        );
    }
}
