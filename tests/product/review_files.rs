//! `review` on files as the sites hand them out: zipped, newest first, translated, and beside summaries.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::library::{assert_contains, items, numbers};
use crate::program::TestHome;
use crate::review::sample;

const SUMMARY: &str = "PokerStars Tournament #9, No Limit Hold'em\nBuy-In: $3.00/$0.30 USD\nYou finished in 2nd place.\n";

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn review_of(name: &str, text: &str) -> Value {
    let home = TestHome::new();
    home.write(name, text);
    home.report(&format!("review {name}"))
}

fn nets_of(name: &str, text: &str) -> Vec<f64> {
    numbers(&review_of(name, text)["hands"][0]["players"], "net")
}

#[test]
fn each_way_of_writing_a_time_is_read() {
    let stars = sample("pokerstars.txt");
    for (written, time) in [
        // New York's summer time began on 8 March 2026, and Paris's on 29 March.
        ("2026/03/07 20:00:00 ET", "2026-03-08T01:00:00Z"),
        ("2026/03/14 20:00:00 ET", "2026-03-15T00:00:00Z"),
        ("2006/03/14 20:00:00 ET", "2006-03-15T01:00:00Z"),
        ("2026/03/14 20:00:00 CET", "2026-03-14T19:00:00Z"),
        ("2026/06/14 20:00:00 CET", "2026-06-14T18:00:00Z"),
        (
            "2026/03/15 5:30:00 IST [2026/03/14 20:00:00 ET]",
            "2026-03-15T00:00:00Z",
        ),
        ("2026/03/14 - 20:00:00 (ET)", "2026-03-15T00:00:00Z"),
        ("8:00:00 ET - 2026/03/14", "2026-03-14T12:00:00Z"),
        (
            "Saturday, March 14, 20:00:00 EDT 2026",
            "2026-03-15T00:00:00Z",
        ),
        ("Sat Mar 14 20:00:00 EST 2026", "2026-03-15T01:00:00Z"),
        ("UTC 20:00:00 2026/03/14", "2026-03-14T20:00:00Z"),
        ("2026/03/14 20:00:00 +03", "2026-03-14T17:00:00Z"),
        ("*** 04 03 2026 20:00:00", "2026-03-04T20:00:00"),
        ("14-Mar-2026 20:00:00", "2026-03-14T20:00:00"),
        ("2026/03/14 20:00:00 CST", "2026-03-14T20:00:00"),
    ] {
        let report = review_of(
            "hand.txt",
            &stars.replace("2026/03/14 20:00:00 ET", written),
        );
        assert_eq!(report["hands"][0]["time"], time, "{written}");
    }
    let old = review_of("hand.txt", &sample("winning-old.txt"));
    assert_eq!(old["hands"][0]["time"], "2016-03-14T20:00:00");
}

#[test]
fn hands_are_in_the_order_of_their_times_and_then_of_their_numbers() {
    let hand = |id: &str, clock: &str| {
        sample("ggpoker.txt")
            .replace("#41", id)
            .replace("20:00:00", clock)
    };
    let newest_first = [
        hand("#7", "21:00:00"),
        hand("#100", "20:00:00"),
        hand("#99", "20:00:00"),
    ];
    let report = review_of("hands.txt", &newest_first.join("\n"));
    let ids: Vec<&Value> = items(&report["hands"])
        .iter()
        .map(|hand| &hand["id"])
        .collect();
    assert_eq!(json!(ids), json!(["99", "100", "7"]));
    assert_eq!(numbers(&report["hands"], "number"), [3.0, 2.0, 1.0]);
}

#[test]
fn a_zip_is_read_and_each_of_its_hands_can_be_replayed() {
    let home = TestHome::new();
    let (gg, stars) = (sample("ggpoker.txt"), sample("pokerstars.txt"));
    let files: [(&str, &[u8]); 5] = [
        ("march/a.txt", gg.as_bytes()),
        ("b.txt", stars.as_bytes()),
        ("summary.txt", SUMMARY.as_bytes()),
        ("__MACOSX/._b.txt", b"\0\x05\x16\x07"),
        ("logo.png", b""),
    ];
    home.write("hands/all.ZIP", zipped(&files));
    home.write("hands/ledger.csv", "player,net\nwren,5\n");

    let report = home.report("review hands");
    assert_eq!(
        json!([
            report["hands_read"],
            report["passed_over"],
            report["skipped"]
        ]),
        json!([2, 4, []])
    );
    let file = report["hands"][0]["file"]
        .as_str()
        .unwrap()
        .replace('\\', "/");
    assert_eq!(file, "hands/all.ZIP/march/a.txt");
    assert_eq!(
        home.report(&format!("review {file} --number 1"))["hands"][0]["site"],
        "ggpoker"
    );
    assert_contains(
        &home.run("review hands/all.ZIP --number 1").stderr,
        "several histories",
    );
}

#[test]
fn a_bad_zip_is_refused_and_the_other_files_are_read() {
    let home = TestHome::new();
    let good = zipped(&[("a.txt", sample("ggpoker.txt").as_bytes())]);
    let mut flipped = good.clone();
    flipped[100] ^= 0x55;
    let huge = zipped(&[("a.txt", &vec![b'\n'; 70 << 20])]);
    // The same, with the size in its two headers written as a kilobyte.
    let mut lying = huge.clone();
    let size = (70_u32 << 20).to_le_bytes();
    while let Some(at) = lying.windows(4).position(|bytes| bytes == size) {
        lying[at..at + 4].copy_from_slice(&1024_u32.to_le_bytes());
    }
    home.write("hands/1.zip", &good[..good.len() / 2]);
    home.write("hands/2.zip", flipped);
    home.write("hands/3.zip", huge);
    home.write("hands/4.zip", lying);
    home.write("hands/5.txt", sample("pokerstars.txt"));

    let report = home.report("review hands");
    assert_eq!(report["hands_read"], 1);
    let reasons = [
        "zip file is damaged",
        "cannot read",
        "unpacks to 70 MB",
        "cannot read",
    ];
    assert_eq!(items(&report["skipped"]).len(), reasons.len());
    for (skipped, reason) in items(&report["skipped"]).iter().zip(reasons) {
        assert_contains(&skipped.to_string(), reason);
    }
}

#[test]
fn cards_are_read_in_german_and_swedish_and_other_translations_are_named() {
    let english = sample("888.txt");
    let german = english
        .replace("Ah, Kh", "AHerz, KHerz")
        .replace("[ Ts ]", "[ 10Pik ]");
    let swedish = english
        .replace("Ah, Kh", "Eh, Kh")
        .replace("[ Ts ]", "[ Kns ]");
    for (text, board) in [(german, "Kd7h2hTs4c"), (swedish, "Kd7h2hJs4c")] {
        assert!(!text.contains("Ah, Kh") && !text.contains("Ts"));
        let hand = &review_of("hand.txt", &text)["hands"][0];
        assert_eq!(
            json!([hand["players"][0]["cards"], hand["boards"][0]]),
            json!(["AhKh", board])
        );
    }

    let home = TestHome::new();
    home.write(
        "a.txt",
        "Mão PokerStars #1: Hold'em No Limit\nLugar 1: wren (800 em fichas)\n",
    );
    home.write("b.txt", sample("pokerstars.txt").replace("Seat ", "Platz "));
    assert_contains(&home.run("review a.txt").stderr, "in Portuguese");
    assert_contains(&home.run("review b.txt").stderr, "in German");
}

#[test]
fn coinpokers_splash_goes_to_the_winner_and_a_cash_out_is_what_was_paid() {
    let plain = sample("coinpoker.txt");
    let splashed = plain
        .replace("otter: posts", "SPLASH dropped ₮4\notter: posts")
        .replace("₮80.50", "₮84.50");
    assert_eq!(nets_of("hand.txt", &splashed), [-40.0, -0.5, 42.0]);

    let cashed_out = plain.replace("₮78", "₮55");
    assert_eq!(nets_of("hand.txt", &cashed_out), [-40.0, -0.5, 15.0]);
    let misread = cashed_out
        .replace("wren: RETURN ₮60\n", "")
        .replace("ALLIN ₮25", "ALLIN ₮20");
    assert_eq!(review_of("hands.txt", &(misread + &plain))["hands_read"], 1);
}

#[test]
fn a_bomb_pot_is_at_the_stakes_of_its_table() {
    let bomb_pot = "CoinPoker Hand #1: NLH BombPot (₮0.10/₮0.25/₮1) 2026/03/14 20:00:00 CET
Table 'Elm' 6-max Seat #1 is the button
Seat 1: wren (₮25 in chips)
Seat 2: otter (₮25 in chips)
wren: posts ante ₮1
otter: posts ante ₮1
*** FLOP *** [Kd 7h 2h]
otter: bets ₮2
wren: folds
otter: RETURN ₮2
otter collected ₮2 from pot";
    let hand = &review_of("hand.txt", bomb_pot)["hands"][0];
    let wren = &hand["players"][0];
    assert_eq!(
        json!([hand["big_blind"], wren["position"], wren["vpip"]]),
        json!([0.25, "SB", null])
    );
}

/// From entries in the order of play, where `W`, `O` and `H` are the players.
fn pokernow_log(entries: &[&str]) -> String {
    let mut log = "entry,at,order\n".to_owned();
    for (order, entry) in entries.iter().enumerate().rev() {
        let names = [
            ("<W>", "wren @ a1"),
            ("<O>", "otter @ b2"),
            ("<H>", "heron 2 @ c3"),
        ];
        let named = |entry: String, (short, name)| entry.replace(short, &format!("\"\"{name}\"\""));
        let entry = names.into_iter().fold(entry.to_string(), named);
        log += &format!(
            "\"{entry}\",2026-03-14T20:00:{order:02}.000Z,{}\n",
            100 * order
        );
    }
    log
}

#[test]
fn a_pokernow_log_finds_its_owner_and_its_odd_chips() {
    let log = pokernow_log(&[
        "-- starting hand #1 (id: a)  No Limit Texas Hold'em (dealer: <W>) --",
        "Player stacks: #1 <W> (100) | #2 <O> (100) | #3 <H> (100)",
        "Your hand is 9♣, 4♦",
        "<O> posts a small blind of 1",
        "<H> posts a big blind of 2",
        "<W> posts a missing small blind of 1",
        "<O> posts a straddle of 4",
        "<W> folds",
        "<H> folds",
        "Uncalled bet of 2 returned to <O>",
        "<O> collected 5 from pot",
        "-- ending hand #1 --",
        "<O> shows a 7♣, 2♦.",
        "<W> paid 3 for the 7-2 bounty to <O>",
        "<O> collected 3 from the 7-2 bounty",
        "Undealt cards:  [A♥, 4♥, 4♠, K♦, 9♠]",
        "-- starting hand #2 (id: b)  No Limit Texas Hold'em (dead button) --",
        "Player stacks: #1 <W> (96) | #2 <O> (106) | #3 <H> (98)",
        "Your hand is A♠, A♦",
        "Dead Small Blind",
        "<W> posts a big blind of 2",
        "<O> folds",
        "<H> raises to 98 and go all in",
        "<W> calls 96 and go all in",
        "Uncalled bet of 2 returned to <H>",
        "<H> shows a A♠.",
        "Flop:  [2♣, 3♦, 8♥]",
        "Turn: 2♣, 3♦, 8♥ [9♠]",
        "River: 2♣, 3♦, 8♥, 9♠ [J♥]",
        "River (second run): 2♣, 3♦, 8♥, 9♠ [K♥]",
        "<H> collected 96 from pot",
        "<W> collected 96 from pot with Pair, K's on the second run  (combination: K♥, K♠, 9♠, 8♥, 3♦)",
        "-- ending hand #2 --",
    ]);
    let as_a_spreadsheet_saves_it = log
        .replace("entry,at,", "entry;at;")
        .replace("\",2026", "\";2026")
        .replace("Z,", "Z;");
    for log in [log, as_a_spreadsheet_saves_it] {
        let report = review_of("log.csv", &log);
        let [first, second] = items(&report["hands"]) else {
            panic!("{report}");
        };
        assert_eq!(numbers(&first["players"], "net"), [-4.0, 6.0, -2.0]);
        assert_eq!(
            json!([first["players"][2]["name"], first["players"][2]["cards"]]),
            json!(["heron 2", "9c4d"])
        );
        assert_eq!(second["boards"], json!(["2c3d8h9sJh", "2c3d8h9sKh"]));
        let seats: Vec<&Value> = items(&second["players"])
            .iter()
            .map(|player| &player["position"])
            .collect();
        assert_eq!(
            json!([second["stakes"], seats]),
            json!(["1/2", ["BB", "CO", "BTN"]])
        );
    }
}
