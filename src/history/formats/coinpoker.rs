//! CoinPoker. An all-in is what it adds. A splash is the house's money, which the winners get beside
//! what they are said to collect.
//!
//! ```text
//! CoinPoker Hand #1: NLH (₮0.25/₮0.50) 2026/03/14 19:05:11 CET
//! SPLASH dropped ₮4
//! Ann: ALLIN ₮18.50
//! Ann: RETURN ₮6
//! ```

use crate::betting::Chips;
use crate::error::Result;
use crate::history::amount::amount_in;
use crate::history::record::{HandRecord, Site};
use crate::history::text::{TextFormat, TextReader, Verb};

pub const FORMAT: TextFormat = TextFormat {
    verbs: &[
        ("ALLIN", Verb::Put),
        ("RETURN", Verb::Return),
        ("STRADDLE", Verb::PostTo),
        ("AUTOBB", Verb::PostTo),
        ("posts auto big blind", Verb::PostTo),
        ("cashed out the hand for", Verb::CashOut),
    ],
    has_colons: true,
    own_line,
    finish: share_splash,
    ..TextFormat::new(Site::CoinPoker, is_header)
};

fn is_header(line: &str) -> bool {
    line.starts_with("CoinPoker Hand #")
}

fn own_line(reader: &mut TextReader, line: &str) -> Result<bool> {
    let record = &mut reader.hand.record;
    if is_header(line) {
        // Older hands have no sign of their currency.
        record.currency = "USDT".to_owned();
    } else if line.starts_with("Tournament '") {
        // As in `Tournament 'Sunday Special' '81234' 7-max`.
        let is_number = |part: &&str| part.parse::<u64>().is_ok();
        record.tournament = line.rsplit('\'').find(is_number).map(str::to_owned);
    }
    let splash = line
        .trim_start_matches("MEGA ")
        .strip_prefix("SPLASH dropped");
    let Some(added) = splash.and_then(amount_in) else {
        return Ok(false);
    };
    record.house_money += added;
    Ok(true)
}

/// Each winner gets the part of the splash that they got of the pot.
fn share_splash(record: &mut HandRecord) {
    let mut splash = record.house_money;
    let mut pot: Chips = record.players.iter().map(|player| player.collected).sum();
    for winner in record
        .players
        .iter_mut()
        .filter(|player| player.collected > Chips::ZERO)
    {
        let share =
            Chips::from_units(splash.in_units() * winner.collected.in_units() / pot.in_units());
        splash -= share;
        pot -= winner.collected;
        winner.collected += share;
    }
}
