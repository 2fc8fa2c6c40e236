//! Unibet. The hero's name has their account after it, and shown hands are listed as dealt.
//!
//! ```text
//! Unibet Hand #1 - 0.25/0.50 - No Limit Hold'Em - UTC 19:05:11 2026/03/14
//! Ann[Unibet_00c0ffee] has the button
//! Ann[Unibet_00c0ffee] raises €1.50 to €1.50
//! Uncalled bet returned to Ann[Unibet_00c0ffee]: €1
//! ```

use crate::error::Result;
use crate::history::record::{HandRecord, Site};
use crate::history::text::{TextFormat, TextReader, Verb};

const ACCOUNT: &str = "[Unibet_";

pub const FORMAT: TextFormat = TextFormat {
    verbs: &[
        ("wins the tournament", Verb::Ignored),
        ("wins", Verb::Collect),
    ],
    own_line,
    finish: find_hero,
    ..TextFormat::new(Site::Unibet, |line| line.starts_with("Unibet Hand #"))
};

fn own_line(reader: &mut TextReader, line: &str) -> Result<bool> {
    let hand = &mut reader.hand;
    let on_button = line.strip_suffix(" has the button");
    if let Some(player) = on_button.and_then(|name| hand.player_called(name)) {
        hand.record.button = Some(hand.player(player).seat);
        return Ok(true);
    }
    let returned = line.strip_prefix("Uncalled bet returned to ");
    if let Some((name, amount)) = returned.and_then(|rest| rest.rsplit_once(':'))
        && let Some(player) = hand.player_called(name)
    {
        reader.perform(player, Verb::Return, amount)?;
        return Ok(true);
    }
    Ok(line.starts_with("Dealt in "))
}

fn find_hero(record: &mut HandRecord) {
    if !record
        .players
        .iter()
        .any(|player| player.name.contains(ACCOUNT))
    {
        return;
    }
    for player in &mut record.players {
        let account = player.name.find(ACCOUNT);
        player.is_hero = account.is_some();
        player.name.truncate(account.unwrap_or(usize::MAX));
    }
}
