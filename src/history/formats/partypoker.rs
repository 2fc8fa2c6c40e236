//! PartyPoker. An uncalled bet has no line, and is part of the winnings.
//!
//! ```text
//! ***** Hand History for Game 1 *****
//! $100 USD NL Texas Hold'em
//! Ann is all-In  [$99 USD]
//! Ann wins $101 USD
//! ```

use crate::betting::Chips;
use crate::error::Result;
use crate::history::amount::{amount_in, first_amount};
use crate::history::blinds::Blinds;
use crate::history::record::Site;
use crate::history::record::UnprintedReturn;
use crate::history::text::{TextFormat, TextReader, Verb, game_on_line};

pub const FORMAT: TextFormat = TextFormat {
    id_follows: " Game",
    game: game_on_line::<1>,
    is_tournament: |line| line.contains("Trny") || line.contains("Tourney"),
    verbs: &[
        ("posts big blind + dead", Verb::BothBlinds),
        ("bring-ins", Verb::Post),
        ("is all-In", Verb::Put),
        ("double bets", Verb::Put),
        ("Cashout Amount is", Verb::CashOut),
        ("Cashed out", Verb::Show),
        ("Cash-out Premium", Verb::Ignored),
        ("probabilty is", Verb::Ignored),
        ("probability is", Verb::Ignored),
        ("doesn't show", Verb::Show),
        ("wins", Verb::Collect),
        ("balance", Verb::Result("collected")),
    ],
    has_unseated_players: true,
    uncalled: UnprintedReturn::InsideWinnings,
    own_line,
    ..TextFormat::new(Site::PartyPoker, |line| {
        line.starts_with("***** Hand History ")
    })
};

fn own_line(reader: &mut TextReader, line: &str) -> Result<bool> {
    if let Some(blinds) = blinds_of_level(line) {
        reader.blinds = Some(blinds);
    } else if line.starts_with("** Dealing down cards") {
        post_unprinted_blinds(reader);
    } else if let Some((first, second)) = two_lines_in_one(reader, line) {
        reader.speech(first)?;
        return Ok(own_line(reader, second)? || reader.speech(second)?);
    }
    Ok(false)
}

/// `Blinds(20/40)`, or in a limit game `Stakes(40/80)`, whose small bet is the big blind.
fn blinds_of_level(line: &str) -> Option<Blinds> {
    let (title, amounts) = line.split_once('(')?;
    let (first, rest) = first_amount(amounts)?;
    match title.trim_end() {
        "Blinds" | "Blinds-Antes" => Some(Blinds {
            small: first,
            big: amount_in(rest)?,
        }),
        "Stakes" => Some(Blinds {
            small: first.part(2),
            big: first,
        }),
        _ => None,
    }
}

/// The Mac client leaves out the line break before `Ann wins`.
fn two_lines_in_one<'a>(reader: &TextReader, line: &'a str) -> Option<(&'a str, &'a str)> {
    let starts_with_winner = |text: &str| {
        let mut names = reader
            .hand
            .record
            .players
            .iter()
            .map(|player| player.name.as_str());
        names.any(|name| {
            text.strip_prefix(name)
                .is_some_and(|rest| rest.starts_with(" wins "))
        })
    };
    let is_chat = line.contains(": ");
    let mut ends = line.match_indices('.').map(|(at, _)| at + 1);
    let end = ends.find(|&end| !is_chat && starts_with_winner(&line[end..]))?;
    Some(line.split_at(end))
}

/// Older tournaments give only the level. The blinds are those after the button, and heads-up the
/// button is the small one.
fn post_unprinted_blinds(reader: &mut TextReader) {
    let (Some(blinds), Some(button)) = (reader.blinds, reader.hand.record.button) else {
        return;
    };
    let hand = &mut reader.hand;
    if hand.has_small_blind() || hand.record.big_blind > Chips::ZERO {
        return;
    }

    let mut players: Vec<usize> = (0..reader.seat_numbers.len()).collect();
    players.retain(|&player| hand.record.players[player].stack.is_some());
    let is_heads_up = players.len() == 2;
    players.sort_by_key(|&player| {
        let seat = reader.seat_numbers[player];
        (seat < button || (seat == button && !is_heads_up), seat)
    });

    let [small, big, ..] = players[..] else {
        return;
    };
    let [small_blind, big_blind] =
        [(small, blinds.small), (big, blinds.big)].map(|(player, blind)| {
            let stack = hand.record.players[player].stack.unwrap_or_default();
            blind.min(stack - hand.record.antes_of(player))
        });
    hand.post_small_blind(small, small_blind);
    hand.post_big_blind(big, big_blind);
}
