//! Lines that start with a player's name, and what the verb after it does.
//!
//! Names hold blanks, brackets and keywords, and one may begin another: `Al` and `Al calls` can sit
//! at one table. So the longest seated name that is followed by a verb is taken.

use super::format::{COMMON_VERBS, POSTS, Verb};
use super::reader::TextReader;
use crate::betting::Chips;
use crate::error::{Error, Result};
use crate::history::amount::{
    amount_after, amount_in, first_amount, has_amount, starts_with_amount,
};
use crate::history::record::{Act, first_list};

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
                Some((name, verb, rest)) if self.takes_unseated_players() => {
                    (self.hand.seat(name, None)?, verb, rest)
                }
                Some((_, verb, rest))
                    if has_amount(rest) && verb != Verb::Show && !self.is_in_summary =>
                {
                    return Err(Error::input("this player has no seat"));
                }
                _ => return self.check_moves_no_chips(line).map(|()| false),
            },
        };
        self.perform(player, verb, rest)?;
        Ok(true)
    }

    /// The words after the name of a seated player who starts the line, unless they are chat.
    fn words_of_seated<'a>(&self, line: &'a str) -> Option<&'a str> {
        let players = self
            .hand
            .record
            .players
            .iter()
            .filter(|player| !player.name.is_empty());
        let rests = players.filter_map(|player| line.strip_prefix(player.name.as_str()));
        self.words_after_name(
            rests
                .filter(|rest| rest.starts_with([' ', ':']))
                .min_by_key(|rest| rest.len())?,
        )
    }

    fn check_moves_no_chips(&self, line: &str) -> Result<()> {
        self.words_of_seated(line)
            .map_or(Ok(()), |words| self.check_has_no_amount(words))
    }

    /// `words` follow a player's name, and start with no verb that the format knows.
    pub fn check_has_no_amount(&self, words: &str) -> Result<()> {
        // A bounty is paid from the prizes, and not from the pot.
        if has_amount(words)
            && !self.is_in_summary
            && !words.contains("bounty")
            && !words.contains("for eliminating")
            && !words.contains("for splitting the elimination")
        {
            return Err(Error::input("a line with an amount is not understood"));
        }
        Ok(())
    }

    fn unseated_speaker<'a>(&self, line: &'a str) -> Option<(&'a str, Verb, &'a str)> {
        if self.words_of_seated(line).is_some() {
            return None;
        }
        for (end, separator) in line.match_indices([' ', ':']) {
            if let Some((verb, rest)) = self.verb_after_name(&line[end..]) {
                return Some((&line[..end], verb, rest)).filter(|_| verb != Verb::Ignored);
            }
            if separator == ":" || line[end..].starts_with(" said,") {
                break;
            }
        }
        None
    }

    fn verb_after_name<'a>(&self, text: &'a str) -> Option<(Verb, &'a str)> {
        self.verb_starting(self.words_after_name(text)?)
    }

    fn words_after_name<'a>(&self, text: &'a str) -> Option<&'a str> {
        match text.strip_prefix(':') {
            Some(words) => self.format.has_colons.then_some(words.trim_start()),
            None => text.strip_prefix(' ').map(str::trim_start),
        }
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
        self.has_play_begun |= verb != Verb::Ignored;
        let amount = || amount_in(rest).ok_or_else(|| Error::input("the amount is missing"));
        let hand = &mut self.hand;
        match verb {
            Verb::NamedPost => return self.perform(player, kind_of_post(rest)?, rest),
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

/// `rest` is like ` the ante 5`, or just ` $1` from a player who has come in.
fn kind_of_post(rest: &str) -> Result<Verb> {
    let words = rest
        .split(|c: char| c.is_ascii_digit())
        .next()
        .unwrap_or_default()
        .to_ascii_lowercase();
    match POSTS.iter().find(|(word, _)| words.contains(word)) {
        Some(&(_, verb)) => Ok(verb),
        None if starts_with_amount(rest) => Ok(Verb::Post),
        None => Err(Error::input("what is posted is not understood")),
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
