//! The traps of the formats, each in a hand whose chips are worked out beside it.
//! `tests/product/review.rs` reads one whole hand in every format.

use super::amount::amount_in;
use super::game_name::GameName;
use super::replay::Replay;
use super::{HandRecord, HandTexts, Settlement};
use crate::betting::Chips;
use crate::error::Result;
use crate::game::Game;

const STARS: &str = "PokerStars Hand #1: Hold'em No Limit ($1/$2 USD)";
const SEATS: &str =
    "Seat 1: Al ($100 in chips)\nSeat 2: Bo ($100 in chips)\nSeat 3: Cy ($100 in chips)";

/// A semicolon stands for a line break.
fn record(parts: &[&str]) -> Result<HandRecord> {
    let text = parts.join("\n").replace("; ", "\n");
    HandTexts::new(text.as_bytes()).next().unwrap()?.read()
}

fn settled(parts: &[&str]) -> Result<Vec<f64>> {
    let record = record(parts)?;
    let settlement = Settlement::of(&record, &Replay::of(&record))?;
    Ok(settlement.nets.iter().map(|net| net.in_units()).collect())
}

#[track_caller]
fn nets(parts: &[&str]) -> Vec<f64> {
    settled(parts).unwrap()
}

#[test]
fn amounts_are_read_as_each_country_writes_them() {
    for (text, amount) in [
        ("$1,234.50", 1234.5),
        ("1 192,65€", 1192.65),
        ("$ 3.243", 3243.0),
        ("42.797,60 $", 42797.6),
        ("Rs. 50", 50.0),
        ("0.125", 0.125),
        ("[$0.5]", 0.5),
    ] {
        assert_eq!(amount_in(text), Some(Chips::from_units(amount)), "{text}");
    }
}

#[test]
fn the_last_game_in_a_header_is_the_one_being_played() {
    for (header, game) in [
        ("Student Special - Hold'em No Limit", Game::Holdem),
        (
            "Table Stud Farm - $1/$2 - Pot Limit Omaha H/L",
            Game::Omaha8,
        ),
        ("HORSE (Razz Limit, $1/$2)", Game::Razz),
        ("7 Card Stud Hi/Lo Limit", Game::Stud8),
        ("PLO-5 ($2/$5)", Game::Omaha5),
        ("6 Card Omaha Hi/Lo Pot Limit", Game::Omaha68),
        ("6+ Hold'em No Limit", Game::ShortDeck),
    ] {
        assert_eq!(
            GameName::read(header).unwrap().game(0).unwrap(),
            game,
            "{header}"
        );
    }
    for header in [
        "5 Card Stud Limit",
        "Triple Draw 2-7 Lowball",
        "Student Special",
    ] {
        assert!(GameName::read(header).is_err(), "{header}");
    }
}

#[test]
fn a_dead_small_blind_is_no_part_of_a_call() {
    // Cy's 3 is a live 2 and a dead 1, so his raise to 6 adds 4, and 4 goes back.
    let play = "Al: posts small blind $1; Bo: posts big blind $2; Cy: posts small & big blinds $3; \
                Cy: raises $4 to $6; Al: folds; Bo: folds; Uncalled bet ($4) returned to Cy; Cy collected $6 from pot";
    assert_eq!(nets(&[STARS, SEATS, play]), [-1.0, -2.0, 3.0]);
}

#[test]
fn an_uncalled_bet_with_no_line_may_be_inside_the_winnings_or_beside_them() {
    let play = "Al: posts small blind $1; Bo: posts big blind $2; Cy: raises $8 to $10; Al: folds; Bo: folds";
    for winnings in ["Cy collected $5 from pot", "Cy collected $13 from pot"] {
        assert_eq!(nets(&[STARS, SEATS, play, winnings]), [-1.0, -2.0, 3.0]);
    }
}

#[test]
fn a_walk_with_no_small_blind_moves_nothing() {
    let play = "Bo: posts big blind $2; Cy: folds; Al: folds; Uncalled bet ($2) returned to Bo";
    assert_eq!(nets(&[STARS, SEATS, play]), [0.0; 3]);
}

#[test]
fn an_ante_that_is_not_matched_goes_back() {
    let hand = "***** 888poker Hand History for Game 1 *****; $10/$20 Blinds No Limit Holdem; Tournament #2; \
                Seat 1: Al ( $350 ); Seat 2: Bo ( $250 ); Al posts ante [$350]; Bo posts ante [$250]; Bo collected [ $500 ]";
    assert_eq!(nets(&[hand]), [-250.0, 250.0]);
}

#[test]
fn a_name_may_begin_another_and_hold_a_verb() {
    let hand = "Full Tilt Poker Game #1: Table Elm - $1/$2 - No Limit Hold'em; Seat 1: Al ($50); Seat 2: Al calls (2) ($50); \
                Al posts the small blind of $1; Al calls (2) posts the big blind of $2; Al calls $1; \
                Al calls (2) raises to $8; Al folds; Al calls (2) wins the pot ($4)";
    assert_eq!(nets(&[hand]), [-2.0, 2.0]);
}

#[test]
fn a_cash_out_replaces_the_pot() {
    let play = "Al: posts small blind $1; Bo: posts big blind $2; Cy: folds; Al: raises $98 to $100 and is all-in; \
                Bo: calls $98 and is all-in; Al cashed out the hand for $150 | Cash Out Fee $1.50; *** SUMMARY ***; \
                Total pot $200 | Rake $3; Seat 1: Al showed [As Ah] and won ($197)";
    assert_eq!(nets(&[STARS, SEATS, play]), [50.0, -100.0, 0.0]);
}

#[test]
fn blinds_that_are_not_printed_are_posted_from_the_button() {
    let hand = "***** Hand History for Game 1 *****; NL Texas Hold'em $5 Buy-in Trny: 2 Level: 1 Blinds(20/40); \
                Seat 3 is the button; Seat 1: Al ( 900 ); Seat 2: Bo ( 900 ); Seat 3: Cy ( 900 ); Blinds(20/40); \
                ** Dealing down cards **; Cy raises [100]; Al folds; Bo folds; Cy wins 160 chips";
    assert_eq!(nets(&[hand]), [-20.0, -40.0, 60.0]);
}

#[test]
fn a_hand_that_does_not_add_up_says_so() {
    let play =
        "Al: posts small blind $1; Bo: posts big blind $2; Cy: folds; Al: calls $1; Bo: checks";
    for (ending, reason) in [
        (
            "Al collected $9 from pot",
            "the pot is 4 and the winnings are 9",
        ),
        (
            "Al collected $2 from pot",
            "the pot is 4 and the winnings are 2",
        ),
        ("", "it ends before the pot is awarded"),
        ("Al: shows [As Kd]; Bo: shows [As Qd]", "As is dealt twice"),
    ] {
        let error = settled(&[STARS, SEATS, play, ending]).unwrap_err();
        assert!(error.message().contains(reason), "{error}");
    }
}

#[test]
fn a_second_run_starts_from_the_cards_that_were_out() {
    let play = "*** FLOP *** [2c 7d 9h]; *** FIRST TURN *** [2c 7d 9h] [Js]; *** FIRST RIVER *** [2c 7d 9h Js] [Qs]; \
                *** SECOND TURN *** [3d]; *** SECOND RIVER *** [4d]";
    let boards = record(&[STARS, SEATS, play]).unwrap().boards;
    let boards: Vec<String> = boards
        .iter()
        .map(|board| crate::cards::spell(board))
        .collect();
    assert_eq!(boards, ["2c7d9hJsQs", "2c7d9h3d4d"]);
}

#[test]
fn hands_keep_their_lines_across_the_blocks_of_a_long_file() {
    const HANDS: usize = 5000;
    const LINES_A_HAND: usize = 6;

    let file = format!("{STARS}\n{SEATS}\nAl: folds\n\n").repeat(HANDS);
    let lines: Vec<usize> = HandTexts::new(file.as_bytes())
        .map(|hand| hand.unwrap().line)
        .collect();
    assert!(
        lines
            .into_iter()
            .eq((0..HANDS).map(|hand| 1 + hand * LINES_A_HAND))
    );
}
