//! The range files of other tools, read with `@FILE` and saved with `ranges --import`.

use serde_json::Value;

use crate::library::{ROUNDING, assert_contains, assert_near, number};
use crate::program::{TestHome, as_on_windows, status};

const LIBRARY: &str = "\
[Userdefined]
User-defined ranges
.Open
..UTG {100:QQ+,AKs,50:AKo}
..Small blind {JJ-99}
.3-bet
..UTG {KK+}
..Broken {AA,K?}
";

const TREE: &str = "#Type#NoLimit\n#Range0#AA,KK:0.5\n#Range1#QQ,AKs\n#Board#Js 7d 2c\n";

#[track_caller]
fn assert_size(report: &Value, hands: u64, weight: f64) {
    let row = &report["rows"][0];
    assert_eq!(row["base"], hands);
    assert_near(
        row.get("weight").map_or(hands as f64, number),
        weight,
        ROUNDING,
    );
}

#[test]
fn each_format_gives_its_hands_and_weights() {
    let home = TestHome::new();
    for (game, text, hands, weight) in [
        (
            "holdem",
            "{40:AKo,75:QQ,20:JJ}\n",
            24,
            12.0 * 0.4 + 6.0 * 0.75 + 6.0 * 0.2,
        ),
        (
            "holdem",
            "{43:ATs,AKo,76:AQo}",
            28,
            16.0 * 0.43 + 12.0 * 0.76,
        ),
        ("holdem", "{9:A9s}", 4, 0.36),
        (
            "holdem",
            "AA\n1.0;2150.0\nA2s\n0.25;-40.0\nA2o\n0.0;-500.0\n",
            10,
            7.0,
        ),
        ("holdem", "AsAh: 1,KsKh: 1.004,QsQh: 0.35", 3, 2.35),
        (
            "omaha",
            "AAAA\n1.0;900.0\nAA(2A)\n0.5;-40.0\n(2A)(3A)\n1.0;1200.0\n",
            25,
            1.0 + 6.0 + 12.0,
        ),
        (
            "omaha",
            "AsAhKsKh,1,5200\nJsTs9h8h,0.5,-310\n5s4s3s2s,0,0\n",
            2,
            1.5,
        ),
        (
            "omaha",
            "combo,weight,ev\n\"AsAhKsKh\",\"0.25\",\"1\"\n",
            1,
            0.25,
        ),
        ("omaha", "AsAhKsKh;0,25;1,5\n", 1, 0.25),
    ] {
        for saved in [text.to_owned(), as_on_windows(text)] {
            home.write("range.txt", saved);
            for range in ["@range.txt", "'(@range.txt)'"] {
                assert_size(
                    &home.report(&format!("count {range} --game {game}")),
                    hands,
                    weight,
                );
            }
        }
    }
}

#[test]
fn a_file_that_is_no_range_of_the_game_says_what_it_is() {
    let home = TestHome::new();
    for (text, wanted) in [
        (LIBRARY, "an Equilab library with 4 ranges"),
        (TREE, "a PioSolver tree file with 2 ranges"),
        (
            "AAAA\n1.0;900.0\n",
            "has 4 cards, and a hand of this game has 2",
        ),
        ("AA\n1.0;9\nKK\n", "`KK` has no weight"),
        ("AsAh,1,0\nKsKh,7,0\n", "`7` is not a weight"),
        ("AsAh:1.004", "read as 1"),
    ] {
        home.write("range.txt", text);
        assert_contains(&home.run("count @range.txt").stderr, wanted);
    }
}

#[test]
fn an_import_names_each_range_and_leaves_out_what_it_cannot_read() {
    let home = TestHome::new();
    home.write("mine/library.ini", as_on_windows(LIBRARY));
    home.write("mine/btn v bb.txt", TREE);
    home.write("mine/plo/0.1.rng", "AAAA\n0.5;1\n");

    let run = home.run("ranges --import mine");
    assert_eq!(run.status, Some(status::DONE));
    assert_contains(&run.stderr, "line 8: Broken is left out");
    for (range, hands, weight) in [
        ("$Open_UTG", 34, 28.0),
        ("$3_bet_UTG", 12, 12.0),
        ("$Small_blind", 18, 18.0),
        ("$btn_v_bb_OOP", 12, 9.0),
        ("$btn_v_bb_IP", 10, 10.0),
        ("$0_1 --game omaha", 1, 0.5),
    ] {
        assert_size(&home.report(&format!("count {range}")), hands, weight);
    }
}

#[test]
fn an_import_replaces_nothing_without_consent() {
    let home = TestHome::new();
    home.write("tree.txt", TREE);
    home.run("ranges --save tree_IP 22");

    let refused = home.run("ranges --import tree.txt");
    assert_eq!(refused.status, Some(status::BAD_INPUT));
    assert_contains(&refused.stderr, "tree_IP; add --replace");
    assert!(!home.run("ranges").stdout.contains("tree_OOP"));
    assert_size(&home.report("count $tree_IP"), 6, 6.0);

    home.run("ranges --import tree.txt --replace");
    assert_size(&home.report("count $tree_IP"), 10, 10.0);
    assert_eq!(
        home.run("ranges --import tree.txt").status,
        Some(status::DONE)
    );
}
