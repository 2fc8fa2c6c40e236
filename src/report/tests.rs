//! What whole reports say about their spot and their run.

use serde_json::{Value, json};

use super::{Format, to_string};
use crate::request::{Calculator, Report, Request};

fn report(request: Value) -> Report {
    let request: Request = serde_json::from_value(request).unwrap();
    Calculator::new().run(&request).unwrap()
}

fn on_board(command: &str, ranges: &[&str], board: &str) -> Report {
    report(json!({"command": command, "ranges": ranges, "board": board}))
}

fn stopped(mut report: Report) -> Report {
    report.complete = false;
    report.progress = 0.25;
    report
}

/// Checks that a line of the report's table has these words, however they are spaced.
#[track_caller]
fn assert_says(report: &Report, wanted: &str) {
    let table = to_string(report, Format::Table);
    let words: Vec<&str> = table.split(' ').filter(|word| !word.is_empty()).collect();
    assert!(
        words.join(" ").contains(wanted),
        "no `{wanted}` in\n{table}"
    );
}

#[test]
fn every_row_of_a_stopped_run_is_marked_after_its_usual_columns() {
    let commands = [
        "simulate",
        "unroll",
        "count",
        "graph",
        "hands",
        "next",
        "breakdown",
    ];
    for command in commands {
        let whole = on_board(command, &["AsAh", "KdKc"], "Qs9s7d");
        let usual = to_string(&whole, Format::Csv);
        let partial = to_string(&stopped(whole), Format::Csv);

        let usual_header = usual.lines().next().unwrap();
        let mut lines = partial.lines();
        let header = lines.next().unwrap();
        assert_eq!(header, format!("{usual_header},complete,progress"));
        assert!(lines.all(|row| row.ends_with(",false,0.25")), "{partial}");
    }
}

#[test]
fn only_the_street_that_was_stopped_loses_its_claim_to_be_exact() {
    let unrolled = stopped(on_board("unroll", &["AsAh", "KdKc"], "Qs9s7d"));
    let written = to_string(&unrolled, Format::Csv);
    let mut reader = csv::Reader::from_reader(written.as_bytes());
    let header = reader.headers().unwrap().clone();
    let place = |name| header.iter().position(|column| column == name).unwrap();

    let mut claims = Vec::new();
    for row in reader.records().map(Result::unwrap) {
        let cells = ["street", "method", "std_error"].map(|name| &row[place(name)]);
        claims.push(cells.join(","));
    }
    claims.dedup();
    assert_eq!(claims, ["preflop,exhaustive,0.0", "flop,partial,"]);
}

#[test]
fn the_hands_of_a_range_come_with_their_opponents() {
    let hands = report(json!({
        "command": "hands", "ranges": ["QQ", "AsAh", "JJ"], "board": "Ks9s7d", "player": 2,
    }));
    assert_says(&hands, "Against player 1 (QQ), player 3 (JJ)");

    let written = to_string(&hands, Format::Csv);
    let lines: Vec<&str> = written.lines().collect();
    assert!(lines[0].starts_with("hand,combos,weight,equity,std_error,"));
    assert!(lines[0].ends_with(",player,range,board,dead,opponents_1,opponents_2"));
    assert!(lines[1].ends_with(",2,AsAh,Ks9s7d,,QQ,JJ"));
}

#[test]
fn the_kept_hands_come_with_their_share_of_the_range() {
    // Of the 6 aces and 6 half-weight jacks, only the aces beat queens.
    let hands = report(json!({
        "command": "hands", "ranges": ["AA,JJ:0.5", "QQ"], "board": "8s5d2c", "above": 50,
    }));
    assert_says(&hands, "Kept 66.67% of the range, by weight\nKept: AA");
}

#[test]
fn several_boards_are_called_alternatives() {
    let ranges = ["AsAh", "QdQc"];
    for command in ["simulate", "unroll", "hands", "next", "breakdown"] {
        for boards in ["Ks9s7d,2c3c4c", "K72tt", "Ks9"] {
            let wanted = format!("alternative boards {boards} (one in each deal)");
            assert_says(&on_board(command, &ranges, boards), &wanted);
        }
        let one_board = on_board(command, &ranges, "7d, Ks, 9s");
        assert!(!to_string(&one_board, Format::Table).contains("alternative"));
    }
}

#[test]
fn a_breakdown_shows_the_share_that_is_faced_beside_the_ranges_own() {
    // Top pair is a king with one of 40 cards. Three kings give 120 of the 1,176 hands that miss
    // the board. Beside two kings, the last one gives 40 of 1,081.
    let breakdown = on_board("breakdown", &["KhKd", "*"], "Ks9s7d");
    assert_says(&breakdown, "Combos Of range Faced Equity");
    assert_says(&breakdown, "top pair made 120 10.20% 3.70%");
}

#[test]
fn a_breakdown_counts_combos_by_weight_as_its_shares_do() {
    let breakdown = on_board("breakdown", &["AA:0.5,KK", "2c2d"], "Ks9s7d");
    assert_says(&breakdown, "6 of 9 combos");
    assert_says(&breakdown, "overpair made 3 50.00%");
}
