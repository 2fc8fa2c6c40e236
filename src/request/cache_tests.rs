//! A calculator that has read other requests must read each one as a new calculator does.

use std::fs;

use super::prepared::PreparedRequest;
use crate::engine::Cancel;
use crate::error::Result;
use crate::hands::HandSet;
use crate::range::{Reading, Syntax, TableSize, class_text};
use crate::request::cache::{MAX_BYTES, MAX_ENTRIES};
use crate::spot::Orderings;
use crate::{Calculator, Command, Game, Request, Street};

/// All that a reading says, or its error.
#[derive(Debug, PartialEq)]
enum ReadingOutcome {
    Read { hands: HandSet, words: Vec<String> },
    Failed(String),
}

impl ReadingOutcome {
    fn of(reading: &Result<Reading>) -> Self {
        match reading.clone() {
            Ok(reading) => Self::Read {
                hands: reading.hands,
                words: [
                    vec![reading.description],
                    reading.notices,
                    reading.orderings,
                ]
                .concat(),
            },
            Err(error) => Self::Failed(error.to_string()),
        }
    }
}

/// The board's outcome and the first range's.
fn read(calculator: &Calculator, request: &Request) -> [ReadingOutcome; 2] {
    let prepared = PreparedRequest::new(calculator, request, &Cancel::new()).unwrap();
    let readings = &prepared.read_spot().readings;
    [&readings.board, &readings.ranges[0]].map(ReadingOutcome::of)
}

fn request(range: &str, board: &str) -> Request {
    Request {
        board: board.to_owned(),
        ..Request::new(Command::Count, [range])
    }
}

/// Reads the request before and after a change, which must show, and then again from the cache.
fn assert_change_shows(mut request: Request, change: impl FnOnce(&mut Request)) {
    let calculator = Calculator::new();
    let before = read(&calculator, &request);

    change(&mut request);
    let fresh = read(&Calculator::new(), &request);
    assert!(fresh != before, "{request:?} tests nothing");
    for _ in 0..2 {
        assert!(read(&calculator, &request) == fresh, "{request:?}");
    }
}

#[test]
fn a_range_is_kept_once_for_all_the_spots_that_it_cannot_tell_apart() {
    for range in ["20%, 2xs", "hand$AKs"] {
        let calculator = Calculator::new();
        for (board, dead) in [("Ks9s7d", ""), ("2c3c4c", ""), ("2c3c4c", "Ah")] {
            let mut request = request(range, board);
            request.dead = dead.to_owned();
            assert_eq!(
                read(&calculator, &request),
                read(&Calculator::new(), &request)
            );
        }
        assert_eq!(calculator.ranges.texts(), [range]);
    }
}

#[test]
fn other_options_give_another_reading() {
    assert_change_shows(request("20%", ""), |it| it.game = Some(Game::Omaha));
    assert_change_shows(request("AKs", ""), |it| it.syntax = Syntax::Ppt);
    assert_change_shows(request("AA", "board$222"), |it| {
        it.street = Some(Street::Turn);
    });
}

#[test]
fn an_expression_follows_what_it_looks_at() {
    const FLOP: &str = "Ks9s7d";
    const RIVER: &str = "Ks9s7d2c3h";

    assert_change_shows(request("HaveSet", FLOP), |it| it.board = "Qs9s7d".into());
    assert_change_shows(request("HadTopPairOnFlop", "Ks9s7d2c"), |it| {
        it.board = "2c9s7dKs".into();
    });
    assert_change_shows(request("HaveFlushDraw", "Ks9s7s"), |it| {
        it.ranges.extend(["AA", "AA", "QQ"].map(String::from));
    });
    assert_change_shows(request("PairInHand AND betround = 2", FLOP), |it| {
        it.board = RIVER.into();
    });

    let by_chance = "hand$A AND prwin > 0.5";
    assert_change_shows(request(by_chance, RIVER), |it| it.dead = "Ah".into());
    assert_change_shows(request(by_chance, RIVER), |it| {
        it.board = "As9s7d2c3h".into()
    });
}

#[test]
fn a_range_follows_its_files() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hands.txt");
    let whole = format!("@{}", path.display());
    let among_others = format!("JJ, @\"{}\"", path.display());

    for range in [&whole, &among_others] {
        fs::write(&path, "AA").unwrap();
        assert_change_shows(request(range, ""), |_| fs::write(&path, "KK").unwrap());
        assert_change_shows(request(range, ""), |_| fs::remove_file(&path).unwrap());
    }
}

#[test]
fn a_range_follows_its_rule_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bot.oppl");
    let mut request = request("listOpen", "");
    request.rules = Some(path.clone());

    fs::write(&path, "##listOpen##\nAA").unwrap();
    assert_change_shows(request.clone(), |it| it.rules = None);
    assert_change_shows(request, |_| {
        fs::write(&path, "##listOpen##\nKK QQ").unwrap()
    });
}

#[test]
fn a_percentage_follows_its_ordering_file() {
    let built_in = Orderings::default()
        .get(Game::Holdem, TableSize::FullRing)
        .unwrap();
    let mut lines: Vec<String> = built_in.classes().iter().copied().map(class_text).collect();

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ordering.txt");
    let mut request = request("20%", "");
    request.ordering = Some(path.clone());

    fs::write(&path, lines.join("\n")).unwrap();
    assert_change_shows(request.clone(), |it| it.ordering = None);
    lines.reverse();
    assert_change_shows(request, |_| fs::write(&path, lines.join("\r\n")).unwrap());
}

#[test]
fn a_range_follows_the_names() {
    let mut calculator = Calculator::new();
    for (text, hands) in [("AA", 6), ("AKs", 4)] {
        calculator.name_range("mine", text).unwrap();
        assert_eq!(
            calculator.range("$mine", Game::Holdem).unwrap().count(),
            hands
        );
    }
}

#[test]
fn the_reading_that_was_used_longest_ago_makes_way() {
    let calculator = Calculator::new();
    for blanks in 1..=MAX_ENTRIES {
        calculator.range("KK", Game::Holdem).unwrap();
        let text = format!("AA{}", " ".repeat(blanks));
        calculator.range(&text, Game::Holdem).unwrap();
    }

    let texts = calculator.ranges.texts();
    assert_eq!(texts.len(), MAX_ENTRIES);
    assert_eq!(texts[1], "KK");
    assert_eq!(texts[MAX_ENTRIES - 1], "AA  ");
}

#[test]
fn large_readings_share_a_fixed_room() {
    let calculator = Calculator::new();
    let padding = " ".repeat(MAX_BYTES / 8);
    for pair in ["22", "33", "44", "55", "66", "77", "88", "99"] {
        let text = format!("{pair}{padding}");
        calculator.range(&text, Game::Holdem).unwrap();
    }
    assert_eq!(calculator.ranges.texts().len(), 7);
}
