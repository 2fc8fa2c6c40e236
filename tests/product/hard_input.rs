//! Mangled and oversized input: an answer or an error with a place, and never a panic.
//!
//! The manglings come from a fixed seed. `FLOPWISE_FUZZ=100` tries a hundred times as many.

use std::panic::catch_unwind;

use flopwise::{Calculator, Game};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::library::{ask, assert_contains, attempt, items, refusal, string};
use crate::program::{HISTORY, TestHome, data_path};

/// Text that means something to one of the parsers, or that tends to trip them up.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "(", ")", "[", "]", "{", "}", ",", ":", "!", "|", "@", "%", "$", "+", "-", "*",
    "10", "0", ".5", "1e-9", "999999999999",
    "As", "x", "R", "\u{2660}", "\u{fe0f}", "\u{130}", "\u{1b}", "\0", "\n",
    "##", "//", "/*", "WHEN", "FORCE", "NOT", "hand$", "f$", "me_st_",
    "#", "#set", "~", "turn(", "fifth(",
    "'", "--", ";", "||", "/", " case ", " in (", " not ", "river",
    "[50]", "[/50]", "6h", "=", "suited", "custom", "Dealt", "shows", " ",
];

const MOST_EDITS: usize = 4;

/// An edit removes up to this many bytes, and the rest of a character that it would cut.
const MOST_BYTES_REMOVED: usize = 3;

/// The chance that an edit puts in one of the pieces, and not a stretch of the sample.
const PIECE_CHANCE: f64 = 0.7;
const STRETCH_CHARS: usize = 9;

/// The sample after a few random edits.
fn mangled(sample: &str, random: &mut Xoshiro256PlusPlus) -> String {
    let mut text = sample.to_owned();
    for _ in 0..random.random_range(1..=MOST_EDITS) {
        let start = text.floor_char_boundary(random.random_range(0..=text.len()));
        let end = text.ceil_char_boundary(start + random.random_range(0..=MOST_BYTES_REMOVED));
        text.replace_range(start..end, &insertion(sample, random));
    }
    text
}

fn insertion(sample: &str, random: &mut Xoshiro256PlusPlus) -> String {
    let stretch_start = sample.floor_char_boundary(random.random_range(0..sample.len()));
    if random.random_bool(PIECE_CHANCE) {
        PIECES[random.random_range(0..PIECES.len())].to_owned()
    } else {
        sample[stretch_start..]
            .chars()
            .take(STRETCH_CHARS)
            .collect()
    }
}

/// Puts manglings of the samples, in turn, into the request that `request_for` makes.
fn fuzz(samples: &[&str], usual_rounds: usize, request_for: impl Fn(&str) -> Value) {
    let times = std::env::var("FLOPWISE_FUZZ").map_or(1, |times| times.parse().unwrap());
    let rounds = usual_rounds * times;

    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut accepted = 0;
    for sample in samples.iter().cycle().take(rounds) {
        let text = mangled(sample, &mut random);
        let request = request_for(&text);
        match catch_unwind(|| attempt(request)) {
            Ok(Ok(_)) => accepted += 1,
            Ok(Err(error)) => {
                assert!(!error.message().is_empty(), "{text:?}");
                assert!(!error.explain().contains(['\u{1b}', '\0']), "{text:?}");
            }
            Err(_) => panic!("panicked on {text:?}"),
        }
    }
    assert!(
        (1..rounds).contains(&accepted),
        "the manglings must reach both outcomes"
    );
}

#[test]
fn holdem_ranges() {
    let samples = [
        "QQ+,AKs:0.5,T9s-65s",
        "[50]AA,KK[/50], 75:AQs 5%-10%",
        "(hand$A AND NOT hand$ASuited):[K-9]",
        "21.6%, 22+ Ax+ Ah Kd",
    ];
    fuzz(
        &samples,
        3000,
        |range| json!({"command": "list", "compact": true, "ranges": [range]}),
    );
}

#[test]
fn omaha_ranges() {
    let samples = ["{A$W$W}!RR:xxyy", "[Tx9x-4x3x]4y[5+]@20", "K[2s,Jc,T],$1g"];
    fuzz(
        &samples,
        1500,
        |range| json!({"command": "count", "game": "omaha", "ranges": [range]}),
    );
}

#[test]
fn stud_ranges() {
    let samples = ["(RR*,R*R):**Ks|7d 2c", "{[7-][7-]7}"];
    fuzz(
        &samples,
        1000,
        |range| json!({"command": "count", "game": "razz", "ranges": [range, "As2s3s"]}),
    );
}

#[test]
fn class_words_and_filters() {
    let samples = [
        "(22+,AK):flop(#top-pair+,#gutshot@50)!~river(#air)",
        "#straight-outs-8, [50]#set[/50], AK:flop(K*), QQ, JJ, T9s",
    ];
    fuzz(
        &samples,
        1000,
        |range| json!({"command": "count", "ranges": [range], "board": "Ks9s7dTc"}),
    );
    fuzz(
        &samples,
        200,
        |range| json!({"command": "flops", "ranges": [range, "QQ"], "board": "K97r", "trials": 99}),
    );
    fuzz(
        &["(**As|2d3c):fourth(#low-draw-7+):#low-8+, A23, 456"],
        300,
        |range| json!({"command": "count", "game": "razz", "ranges": [range]}),
    );
}

#[test]
fn boards() {
    let samples = ["[10s Jd Qc] [4d]", "KJAK3", "board$AT SUITED"];
    fuzz(
        &samples,
        1500,
        |board| json!({"command": "unroll", "ranges": ["9h9d", "2c2d"], "board": board, "trials": 9}),
    );
}

#[test]
fn lines_of_play() {
    let samples = [
        "CO raise 2.5, BB call / BB check, CO bets 1/2 pot, BB?",
        "utg limps; SB shoves, BB ?",
    ];
    fuzz(
        &samples,
        1500,
        |line| json!({"command": "rules", "file": "example:call", "line": line, "board": "Ks9s7d", "hand": "AsAh"}),
    );
}

#[test]
fn dead_cards() {
    let samples = ["As, 10\u{2666}/7c"];
    fuzz(
        &samples,
        1000,
        |dead| json!({"command": "count", "ranges": ["AA"], "dead": dead}),
    );
}

const RULE_FILE: &str = "\
##listA##
AA AKs
##f$x##
1 ? 2 ** -3 % 2 : ln 2
##f$flop##
WHEN HaveSet SET me_st_a_1_5
WHEN listA
WHEN f$x > me_re_a RaiseBy 50% FORCE";

const OLD_DIALECT_FILE: &str = "\
custom
NEW LIST 1
AK
END LIST
flop
when hand = A K suited and in button userx
when islist1 or Have2ndTopPair raise 3 delay 1 force";

#[test]
fn rule_files() {
    let home = TestHome::new();
    fuzz(&[RULE_FILE, OLD_DIALECT_FILE], 2500, |rules| {
        let file = home.write("bot.oppl", rules);
        json!({"command": "rules", "file": file, "hand": "AKs", "board": "Ks9s7d"})
    });
}

#[test]
fn orderings() {
    // Edits that fall in the header leave the file valid.
    let mut sample = "A header with some words in it\n".repeat(9);
    for class in items(&ask(json!({"command": "ordering"}))["classes"]) {
        sample += string(class);
        sample += "\n";
    }

    let home = TestHome::new();
    fuzz(&[&sample], 1000, |ordering| {
        let file = home.write("ordering.txt", ordering);
        json!({"command": "rank", "ranges": ["9%"], "ordering": file})
    });
}

#[test]
fn hand_histories() {
    let home = TestHome::new();
    fuzz(&[HISTORY], 2000, |history| {
        let file = home.write("hand.txt", history);
        json!({"command": "unroll", "history": file, "trials": 9})
    });
}

#[test]
fn hand_histories_in_every_format() {
    let files = ["histories", "spots"]
        .into_iter()
        .flat_map(|folder| data_path(folder).read_dir().unwrap());
    let mut samples: Vec<String> = files
        .map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap())
        .collect();
    samples.sort();
    let samples: Vec<&str> = samples.iter().map(String::as_str).collect();

    let home = TestHome::new();
    fuzz(&samples, 2000, |history| {
        let file = home.write("hand.txt", history);
        json!({"command": "unroll", "history": file, "trials": 9})
    });
    fuzz(&samples, 600, |history| {
        let file = home.write("hand.txt", history);
        json!({"command": "review", "paths": [file], "number": 1})
    });
}

#[test]
fn range_files() {
    let samples = [
        "{43:ATs,AKo,76:AQo}",
        "AA\n1.0;2150.0\n(A2)\n0.25;-40.0\nA2o\n0.0;-500.0\n",
        "hand,weight\nAsAh,1,5200\nJsTs,0.5,-310\n",
        "[Userdefined]\n.Mine\n..Open {100:QQ+,AKs}\n",
        "#Range0#AA,KK:0.5\n#Range1#QQ,AKs\n",
    ];
    fuzz(&samples, 2000, |range| count_request("holdem", range));
}

#[test]
fn queries() {
    let samples = [
        "select count(winsHi(a) and not tiesHi(b)) as x, avg(equity(a, turn) / 2) from a='AK', b='#set', board='Ks9s7d2c'",
        "select histogram(case handType(a, flop) when pair then 'x' || toString(1) else 'y' end) from a='JJ' where true or 1 in (2, -1)",
        "select max(loRating(a, sixth)), min(upCard(a, third) = toCard('2s')) /* c */ from game='razz', a='A2'; select avg(.5)",
        "select avg(handsHaving(inRange, 'AA')), max(nthRank(2, boardRanks(river))) from game='omaha8', a='A2', dead='2c'",
    ];
    fuzz(
        &samples,
        4000,
        |query| json!({"command": "query", "query": query, "trials": 9, "threads": 1}),
    );
}

fn count_request(game: &str, range: &str) -> Value {
    json!({"command": "count", "game": game, "ranges": [range]})
}

#[test]
fn input_past_a_limit_is_refused() {
    const MILLION: usize = 1 << 20;

    let deeply_nested = format!("{}AA{}", "(".repeat(100_000), ")".repeat(100_000));
    for (game, range, wanted) in [
        (
            "holdem",
            "AA, ".repeat(65 * MILLION),
            "longer than the limit",
        ),
        (
            "holdem",
            "AsKd,".repeat(1_500_001),
            "more than 1,500,000 terms",
        ),
        ("omaha", "22+,".repeat(100_000), "too many cards"),
        ("holdem", deeply_nested, "nested more than 64"),
        ("holdem", "22+,".repeat(MILLION), "too many hands"),
        ("holdem", "(hand$A),".repeat(201), "OpenPPL groups"),
        ("omaha", "$1g".repeat(2 * MILLION), "too long once"),
        (
            "omaha6",
            "[3w2x+][3y2z+][3w2x+]".to_owned(),
            "too many patterns",
        ),
        (
            "holdem",
            "AA@1000000000000000".to_owned(),
            "weight is too large",
        ),
    ] {
        assert_contains(&refusal(count_request(game, &range)), wanted);
    }
}

#[test]
fn a_solvers_export_of_every_omaha_hand_is_within_the_limits() {
    // A prime, so that the weights follow no pattern of the cards.
    const DIFFERENT_WEIGHTS: usize = 997;

    let mut export = String::new();
    let every_hand = Calculator::new().range("*", Game::Omaha).unwrap();
    every_hand.for_each(|cards, _| {
        let thousandths = 1 + export.len() % DIFFERENT_WEIGHTS;
        let hand: String = cards.iter().map(ToString::to_string).collect();
        export += &format!("{hand}:0.{thousandths:03},");
    });
    assert!(export.len() > 4_000_000);

    let report = ask(count_request("omaha", &export));
    assert_eq!(report["rows"][0]["base"], 270_725);
}
