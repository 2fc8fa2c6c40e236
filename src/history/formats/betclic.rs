//! Betclic's own client. An uncalled bet has no line, and is part of the winnings.
//!
//! ```text
//! *** HEADER ***
//! Game Type: NL Texas Hold'em
//! Seat 1: Ann (€20.00) [BTN Hero]
//! Ann: [Ah Jh]
//! 19:05:15 - Ann: Raises to €1.50
//! Ann wins main pot of €2.25
//! ```

use crate::error::Result;
use crate::game::Game;
use crate::history::amount::amount_in;
use crate::history::game_name::GameName;
use crate::history::record::{HandRecord, Site, TOURNAMENT_CHIPS, UnprintedReturn};
use crate::history::text::{TextFormat, TextReader, Verb, seat_line};

pub const FORMAT: TextFormat = TextFormat {
    game,
    is_tournament: |line| line.starts_with("Game Mode:") && !line.contains("Cash"),
    verbs: &[("Posts SB", Verb::SmallBlind), ("Posts BB", Verb::BigBlind)],
    has_colons: true,
    uncalled: UnprintedReturn::InsideWinnings,
    own_line,
    finish,
    ..TextFormat::new(Site::Betclic, |line| line == "*** HEADER ***")
};

/// Spins were all hold'em, and named no game.
fn game(text: &str) -> Result<GameName> {
    let named = text
        .lines()
        .find_map(|line| line.trim().strip_prefix("Game Type:"));
    named.map_or(Ok(GameName::Exactly(Game::Holdem)), GameName::read)
}

fn own_line(reader: &mut TextReader, line: &str) -> Result<bool> {
    if let Some((number, rest)) = seat_line(line) {
        seat(reader, number, rest)?;
        return Ok(true);
    }
    if reader.hand.record.players.is_empty() {
        header_line(&mut reader.hand.record, line);
        return Ok(true);
    }
    let is_clock =
        |text: &str| text.contains(':') && text.split(':').all(|part| part.parse::<u8>().is_ok());
    if let Some((_, speech)) = line.split_once(" - ").filter(|(start, _)| is_clock(start)) {
        return reader.speech(speech).map(|_| true);
    }

    let dealt = line
        .rsplit_once(": ")
        .filter(|(_, cards)| cards.starts_with('['));
    let won = line.rsplit_once(" wins ").and_then(|(name, pot)| {
        pot.contains("pot")
            .then_some((name, pot.rsplit_once(" of ")?.1))
    });
    for (verb, found) in [(Verb::Dealt, dealt), (Verb::Collect, won)] {
        if let Some((name, rest)) = found
            && let Some(player) = reader.hand.player_called(name)
        {
            reader.perform(player, verb, rest)?;
            return Ok(true);
        }
    }
    Ok(false)
}

fn header_line(record: &mut HandRecord, line: &str) {
    match line.split_once(": ") {
        Some(("Hand ID", id)) => id.clone_into(&mut record.id),
        Some(("Game ID", id)) => record.tournament = Some(id.to_owned()),
        Some(("Rake", amount)) => record.stated_rake = amount_in(amount),
        _ => {}
    }
}

/// `rest` is like `Ann (€20.00) [BTN Hero]`.
fn seat(reader: &mut TextReader, number: usize, rest: &str) -> Result<()> {
    reader.seat(number, rest)?;
    let record = &mut reader.hand.record;
    let tags = rest.rsplit_once(") [").map_or("", |(_, tags)| tags);
    if tags.contains("BTN") {
        record.button = Some(number);
    }
    if let Some(player) = record.players.last_mut() {
        player.is_hero |= tags.contains("Hero");
    }
    Ok(())
}

/// A cash table has a `Game ID` too.
fn finish(record: &mut HandRecord) {
    record
        .tournament
        .take_if(|_| record.currency != TOURNAMENT_CHIPS);
}
