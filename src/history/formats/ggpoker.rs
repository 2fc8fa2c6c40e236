//! GGPoker. It writes like PokerStars, and adds money of its own to some pots.
//!
//! ```text
//! Poker Hand #OM1: PLO-5 ($2/$5)
//! Cash Drop to Pot : total $50
//! Ann: Pays Cashout Risk ($12.50)
//! ```

use crate::error::Result;
use crate::history::amount::amount_in;
use crate::history::record::Site;
use crate::history::text::{TextFormat, TextReader, Verb};

pub const FORMAT: TextFormat = TextFormat {
    verbs: &[
        ("straddle", Verb::PostTo),
        ("posts missed blind", Verb::DeadBlind),
        ("Bet & Muck folds", Verb::Fold),
        ("Bet & Muck", Verb::Put),
        ("get an all-in insurance", Verb::Ignored),
        ("pay premium of all-in insurance", Verb::PayInsurance),
        (
            "get compensation of all-in insurance",
            Verb::ReceiveInsurance,
        ),
        ("Pays Cashout Risk", Verb::PayInsurance),
        ("Receives Cashout", Verb::ReceiveInsurance),
    ],
    has_colons: true,
    own_line,
    ..TextFormat::new(Site::GgPoker, |line| line.starts_with("Poker Hand #"))
};

fn own_line(reader: &mut TextReader, line: &str) -> Result<bool> {
    let Some(added) = line.strip_prefix("Cash Drop").and_then(amount_in) else {
        return Ok(false);
    };
    reader.hand.record.house_money += added;
    Ok(true)
}
