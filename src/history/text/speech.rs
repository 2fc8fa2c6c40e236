//! Lines that start with a player's name, and what the verb after it does.
//!
//! Names hold blanks, brackets and keywords, and one may begin another: `Al` and `Al calls` can sit
//! at one table. So the longest seated name that is followed by a verb is taken.

use super::format::{COMMON_VERBS, Verb};
use super::reader::TextReader;
use crate::betting::Chips;
use crate::error::{Error, Result};
use crate::history::amount::{amount_after, amount_in, first_amount, starts_with_amount};
use crate::history::card_list::first_list;
use crate::history::record::Act;

/// The text after a prefix, in any letter case.
pub fn after_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

impl TextReader {
    /// Reads the line if a player speaks it, and says whether one did.
    pub fn speech(&mut self, line: &str) -> Result<bool> {
        let mut longest: Option<(usize, Verb, &str)> = None;
        let mut name_length = 0;
        for (player, seated) in self.hand.record.players.iter().enumerate() {
            if seated.name.len() > name_length
                && let Some(rest) = line.strip_prefix(seated.name.as_str())
                && let Some((verb, rest)) = self.verb_after_name(rest)
            {
                longest = Some((player, verb, rest));
                name_length = seated.name.len();
            }
        }

        let (player, verb, rest) = match longest {
            Some(found) => found,
            None => match self.unseated_speaker(line) {
                Some((name, verb, rest)) => (self.hand.seat(name, None)?, verb, rest),
                None => return Ok(false),
            },
        };
        self.perform(player, verb, rest)?;
        Ok(true)
    }

    fn unseated_speaker<'a>(&self, line: &'a str) -> Option<(&'a str, Verb, &'a str)> {
        if !self.takes_unseated_players() {
            return None;
        }
        for (end, separator) in line.match_indices([' ', ':']) {
            if let Some((verb, rest)) = self.verb_after_name(&line[end..]) {
                return Some((&line[..end], verb, rest));
            }
            if separator == ":" || line[end..].starts_with(" said,") {
                break;
            }
        }
        None
    }

    fn verb_after_name<'a>(&self, text: &'a str) -> Option<(Verb, &'a str)> {
        let words = match text.strip_prefix(':') {
            Some(words) if self.format.has_colons => words,
            Some(_) => return None,
            None => text.strip_prefix(' ')?,
        };
        self.verb_starting(words.trim_start())
    }

    /// The verb that the words start with, and the text after it.
    pub fn verb_starting<'a>(&self, words: &'a str) -> Option<(Verb, &'a str)> {
        let mut verbs = self.format.verbs.iter().chain(COMMON_VERBS);
        verbs.find_map(|&(spelling, verb)| {
            let rest = after_prefix(words, spelling)?;
            (!rest.starts_with(char::is_alphabetic)).then_some((verb, rest))
        })
    }

    /// `rest` is the text after the verb.
    pub fn perform(&mut self, player: usize, verb: Verb, rest: &str) -> Result<()> {
        self.has_play_begun = true;
        let amount = || amount_in(rest).ok_or_else(|| Error::input("the amount is missing"));
        let hand = &mut self.hand;
        match verb {
            Verb::Ante => hand.act(player, Act::Ante(amount()?)),
            Verb::SmallBlind if rest.contains("out of position") => {
                hand.act(player, Act::DeadBlind(amount()?))
            }
            Verb::SmallBlind => hand.post_small_blind(player, amount()?),
            Verb::BigBlind => hand.post_big_blind(player, amount()?),
            Verb::Post => hand.act(player, Act::Blind(amount()?)),
            Verb::PostTo => hand.act(player, Act::BlindTo(amount()?)),
            Verb::DeadBlind => hand.act(player, Act::DeadBlind(amount()?)),
            Verb::BothBlinds => {
                let second = amount_after(rest, "+").unwrap_or_default();
                hand.act(player, Act::BothBlinds(amount()? + second));
            }
            Verb::Fold => {
                hand.show(player, &first_list(rest)?);
                hand.act(player, Act::Fold);
            }
            Verb::Check => hand.act(player, Act::Put(Chips::ZERO)),
            Verb::Put | Verb::RaiseTo => {
                // `Ann is all-in.` repeats the action before it, and has no amount.
                if let Some(act) = wager(rest, verb == Verb::RaiseTo) {
                    hand.act(player, act);
                }
            }
            Verb::Return => hand.act(player, Act::Return(amount()?)),
            Verb::Dealt => hand.deal(player, &first_list(rest)?),
            Verb::DealtHidden => hand.deal(player, &[None]),
            Verb::Show => hand.show(player, &first_list(rest)?),
            Verb::Collect => hand.player(player).collected += winnings(rest).unwrap_or_default(),
            Verb::CashOut => hand.player(player).cashed_out = Some(amount()?),
            Verb::PayInsurance => hand.player(player).insurance -= amount()?,
            Verb::ReceiveInsurance => hand.player(player).insurance += amount()?,
            Verb::Result(word) => {
                hand.show(player, &first_list(rest)?);
                hand.player(player).won_in_summary += amount_after(rest, word).unwrap_or_default();
            }
            Verb::Ignored => {}
        }
        Ok(())
    }
}

/// What a bet, a call or a raise comes to: `$2`, `to $3` or `$2 to $3`.
fn wager(text: &str, is_total: bool) -> Option<Act> {
    let (amount, after) = first_amount(text)?;
    let before = &text[..text.len() - after.len()];
    Some(match amount_after(after, " to ") {
        Some(total) => Act::RaiseTo(total),
        None if is_total || before.contains(" to ") => Act::RaiseTo(amount),
        None => Act::Put(amount),
    })
}

/// The amount in `$5 from side pot 1`, or in `side pot #1 ($5)`.
pub fn winnings(text: &str) -> Option<Chips> {
    if starts_with_amount(text) && !text.trim_start().starts_with("pot") {
        return amount_in(text);
    }
    amount_after(text, "(").or_else(|| amount_in(text))
}
