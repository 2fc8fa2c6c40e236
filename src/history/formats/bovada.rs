//! Bovada, Ignition and Bodog. Players are named by their positions, and every hand is shown.
//!
//! ```text
//! Ignition Hand #1 TBL#2 HOLDEM No Limit
//! Seat 1: UTG+1 [ME] ($100 in chips)
//! UTG+1  [ME] : Card dealt to a spot [Ah Kd]
//! UTG+1  [ME] : All-in(raise) $99 to $100
//! ```

use crate::error::Result;
use crate::history::record::Site;
use crate::history::text::{TextFormat, TextReader, Verb, seat_line};

const HERO_MARK: &str = "[ME]";

pub const FORMAT: TextFormat = TextFormat {
    verbs: &[
        ("Card dealt to a spot", Verb::Dealt),
        ("Small Blind", Verb::SmallBlind),
        ("Ante/Small Blind", Verb::SmallBlind),
        ("Big Blind", Verb::BigBlind),
        ("Ante chip", Verb::Ante),
        ("Bring_in chip", Verb::Post),
        ("Raises", Verb::RaiseTo),
        ("All-in(raise", Verb::RaiseTo),
        ("All-in", Verb::Put),
        ("Call", Verb::Put),
        ("D bets", Verb::Put),
        ("Double bets", Verb::Put),
        ("Fold", Verb::Fold),
        ("Return uncalled portion of bet", Verb::Return),
        ("Hand result", Verb::Collect),
        // It may list the best five cards, and the hand is known anyway.
        ("Mucks", Verb::Ignored),
        ("Table deposit", Verb::Ignored),
        ("Set dealer", Verb::Ignored),
        ("Ranking", Verb::Ignored),
        ("Prize", Verb::Ignored),
        ("Bounty", Verb::Ignored),
        ("Rebuyin", Verb::Ignored),
        ("Addon", Verb::Ignored),
        ("Draw for dealer", Verb::Ignored),
    ],
    own_line,
    ..TextFormat::new(Site::Bovada, is_header)
};

fn is_header(line: &str) -> bool {
    let sites = ["Bovada", "Ignition", "Bodog"];
    sites.iter().any(|site| line.starts_with(site)) && line.contains("Hand #")
}

fn own_line(reader: &mut TextReader, line: &str) -> Result<bool> {
    if let Some((speaker, words)) = line.split_once(" : ") {
        if let Some(player) = reader.hand.player_called(without_mark(speaker)) {
            let Some((verb, rest)) = reader.verb_starting(words.trim_start()) else {
                return reader.check_has_no_amount(words).map(|()| true);
            };
            let is_ante = verb == Verb::SmallBlind && reader.hand.game.is_stud();
            // A blind that takes the last chip is called an all-in.
            let is_before_deal = reader
                .hand
                .record
                .players
                .iter()
                .all(|player| player.cards.is_empty());
            let verb = match verb {
                _ if is_ante => Verb::Ante,
                Verb::Put if is_before_deal && words.trim_start().starts_with("All-in") => {
                    Verb::Post
                }
                _ => verb,
            };
            reader.perform(player, verb, rest)?;
        }
        return Ok(true);
    }
    if !line.starts_with("Seat") {
        return Ok(false);
    }

    if line.contains(" in chips") && !reader.is_in_summary {
        // In stud a seat is its own name, as in `Seat+3 [ME]: $0.50 in chips`.
        let in_position = seat_line(line).and_then(|(_, rest)| rest.split_once('('));
        if let Some((name, stack)) = in_position.or_else(|| line.split_once(':')) {
            let player = reader.add_seat(reader.seat_numbers.len(), without_mark(name), stack)?;
            reader.hand.player(player).is_hero = name.contains(HERO_MARK);
            if without_mark(name) == "Dealer" {
                reader.hand.record.button = Some(reader.hand.player(player).seat);
            }
        }
    }
    Ok(true)
}

fn without_mark(name: &str) -> &str {
    name.trim().trim_end_matches(HERO_MARK).trim_end()
}
