//! Mangled and oversized input: an answer or an error with a place, and never a panic.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::attempt;

const PIECES: &str = "( ) [ ] { } , : ! | @ % $ + - * 10 0 .5 1e-9 999999999999 As x R \u{2660} \u{fe0f} \u{130} \u{1b} \0 \n ## // /* WHEN FORCE NOT hand$ \
    f$ me_st_ [50] [/50] 6h = suited custom Dealt shows";

fn mangled(sample: &str, random: &mut Xoshiro256PlusPlus) -> String {
    let (mut text, pieces): (String, Vec<&str>) =
        (sample.to_owned(), PIECES.split(' ').chain([" "]).collect());
    for _ in 0..random.random_range(1..5) {
        let start = text.floor_char_boundary(random.random_range(0..=text.len()));
        let end = text.ceil_char_boundary(start + random.random_range(0..4));
        let copied = sample[sample.floor_char_boundary(random.random_range(0..sample.len()))..]
            .chars()
            .take(9)
            .collect::<String>();
        text.replace_range(
            start..end,
            if random.random_bool(0.7) {
                pieces[random.random_range(0..pieces.len())]
            } else {
                &copied
            },
        );
    }
    text
}

/// Tries manglings of the samples. `FLOPWISE_FUZZ` multiplies their number.
fn fuzz(samples: &[&str], rounds: usize, request: impl Fn(&str, &std::path::Path) -> Value) {
    let (file, mut random) = (
        tempfile::NamedTempFile::new().unwrap(),
        Xoshiro256PlusPlus::seed_from_u64(1),
    );
    let (mut accepted, rounds) = (
        0,
        rounds * std::env::var("FLOPWISE_FUZZ").map_or(1, |times| times.parse().unwrap()),
    );
    for round in 0..rounds {
        let text = mangled(samples[round % samples.len()], &mut random);
        std::fs::write(&file, &text).unwrap();
        let request = request(&text, file.path());
        match std::panic::catch_unwind(|| attempt(request))
            .unwrap_or_else(|_| panic!("panicked on {text:?}"))
        {
            Ok(_) => accepted += 1,
            Err(error) => {
                assert!(
                    !error.explain().contains(['\u{1b}', '\0']) && !error.message().is_empty(),
                    "{text:?}"
                )
            }
        }
    }
    assert!(
        (1..rounds).contains(&accepted),
        "the manglings must reach both outcomes"
    );
}

#[test]
fn ranges() {
    let holdem = [
        "QQ+,AKs:0.5,T9s-65s",
        "[50]AA,KK[/50], 75:AQs 5%-10%",
        "(hand$A AND NOT hand$ASuited):[K-9]",
        "21.6%, 22+ Ax+ Ah Kd",
    ];
    fuzz(
        &holdem,
        3000,
        |text, _| json!({"command": "list", "compact": true, "ranges": [text]}),
    );
    fuzz(
        &["{A$W$W}!RR:xxyy", "[Tx9x-4x3x]4y[5+]@20", "K[2s,Jc,T],$1g"],
        1500,
        |text, _| json!({"command": "count", "game": "omaha", "ranges": [text]}),
    );
    fuzz(
        &["(RR*,R*R):**Ks|7d 2c", "{[7-][7-]7}"],
        1000,
        |text, _| json!({"command": "count", "game": "razz", "ranges": [text, "As2s3s"]}),
    );
}

#[test]
fn cards_and_boards() {
    fuzz(
        &["[10s Jd Qc] [4d]", "KJAK3", "board$AT SUITED"],
        1500,
        |text, _| json!({"command": "unroll", "ranges": ["9h9d", "2c2d"], "board": text, "trials": 9}),
    );
    fuzz(
        &["As, 10\u{2666}/7c"],
        1000,
        |text, _| json!({"command": "count", "ranges": ["AA"], "dead": text}),
    );
}

#[test]
fn rule_files() {
    let samples = [
        "##listA##\nAA AKs\n##f$x##\n1 ? 2 ** -3 % 2 : ln 2\n##f$flop##\nWHEN HaveSet SET me_st_a_1_5\nWHEN listA\nWHEN f$x > me_re_a RaiseBy 50% FORCE",
        "custom\nNEW LIST 1\nAK\nEND LIST\nflop\nwhen hand = A K suited and in button userx\nwhen islist1 or Have2ndTopPair raise 3 delay 1 force",
    ];
    fuzz(
        &samples,
        2500,
        |_, file| json!({"command": "rules", "file": file, "hand": "AKs", "board": "Ks9s7d"}),
    );
}

#[test]
fn orderings_and_hand_histories() {
    let classes = crate::ask(json!({"command": "ordering"}));
    let ordering = crate::items(&classes["classes"])
        .iter()
        .filter_map(Value::as_str)
        .fold(
            "A header with some words in it\n".repeat(9),
            |text, class| text + class + "\n",
        );
    fuzz(
        &[&ordering],
        1000,
        |_, file| json!({"command": "rank", "ranges": ["9%"], "ordering": file}),
    );
    fuzz(
        &[include_str!("../data/history.txt")],
        2000,
        |_, file| json!({"command": "unroll", "history": file, "trials": 9}),
    );
}

#[test]
fn input_past_a_limit_is_refused_and_a_large_export_is_not() {
    let count = |game: &str, range: String| {
        attempt(json!({"command": "count", "game": game, "ranges": [range]}))
    };
    let refused = [
        ("holdem", "AA,".repeat(6 << 20), "longer than the limit"),
        (
            "holdem",
            "AsKd,".repeat(1_500_001),
            "more than 1,500,000 terms",
        ),
        ("omaha", "22+,".repeat(100_000), "too many cards"),
        (
            "holdem",
            format!("{}AA{}", "(".repeat(100_000), ")".repeat(100_000)),
            "nested more than 64",
        ),
        ("holdem", "22+,".repeat(1 << 20), "too many hands"),
        ("holdem", "(hand$A),".repeat(201), "OpenPPL groups"),
        ("omaha", "$1g".repeat(2 << 20), "too long once"),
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
    ];
    for (game, range, wanted) in refused {
        let message = count(game, range).unwrap_err().to_string();
        assert!(message.contains(wanted), "{message}");
    }
    let mut export = String::new();
    let all = flopwise::Calculator::new()
        .range("*", flopwise::Game::Omaha)
        .unwrap();
    all.for_each(|cards, _| {
        export += &format!(
            "{}{}{}{}:0.{:03},",
            cards[0],
            cards[1],
            cards[2],
            cards[3],
            1 + export.len() % 997
        )
    });
    assert!(export.len() > 4_000_000);
    assert_eq!(count("omaha", export).unwrap()["rows"][0]["base"], 270_725);
}
