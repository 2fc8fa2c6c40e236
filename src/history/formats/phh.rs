//! The Poker Hand History format, which is TOML. A `.phhs` file has a table for each hand.
//!
//! ```text
//! variant = 'NT'
//! antes = [0, 0]
//! blinds_or_straddles = [1, 2]
//! starting_stacks = [200, 200]
//! actions = ['d dh p1 QcQd', 'd dh p2 ????', 'p2 cbr 6', 'p1 cc', 'd db As7d2c']
//! ```

use std::collections::BTreeMap;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::Deserialize;

use crate::betting::Chips;
use crate::error::{Error, Result};
use crate::game::{Game, Street};
use crate::history::game_name::{GameName, lacking};
use crate::history::record::Site;
use crate::history::record::{Act, HandRecord};
use crate::history::record::{DealtCard, read_card};
use crate::history::recorder::Recorder;
use crate::history::time::{HandTime, zone_called};
use crate::text;

/// Characters of an action or a variant that an error repeats.
const QUOTED: usize = 40;

/// Each list is by player.
#[derive(Default, Deserialize)]
#[serde(default)]
struct PhhHand {
    variant: String,
    ante_trimming_status: bool,
    antes: Vec<f64>,
    blinds_or_straddles: Vec<f64>,
    bring_in: f64,
    starting_stacks: Vec<f64>,
    actions: Vec<String>,
    hand: Option<toml::Value>,
    players: Vec<String>,
    finishing_stacks: Vec<f64>,
    winnings: Vec<f64>,
    currency: Option<String>,
    year: Option<i16>,
    month: Option<i8>,
    day: Option<i8>,
    time: Option<toml::Value>,
    time_zone: String,
    time_zone_abbreviation: String,
}

fn is_variant_line(line: &str) -> bool {
    line.split_once('=')
        .is_some_and(|(key, _)| key.trim().trim_matches(['"', '\'']) == "variant")
}

pub fn is_in_format(text: &str) -> bool {
    text.lines().any(is_variant_line)
}

/// Whether the file's first hand is inside a table.
pub fn has_tables(text: &str) -> bool {
    text.lines()
        .take_while(|line| !is_variant_line(line))
        .any(starts_hand)
}

/// Whether the line is like `[12]`. A user's own tables start with `_`, or lie inside a hand's.
pub fn starts_hand(line: &str) -> bool {
    let is_hand = |(name, inside): (&String, &toml::Value)| {
        !name.starts_with('_') && inside.as_table().is_some_and(toml::Table::is_empty)
    };
    line.trim_start().starts_with('[')
        && line
            .parse::<toml::Table>()
            .is_ok_and(|tables| tables.iter().any(is_hand))
}

pub fn read(text: &str, is_table: bool) -> Result<HandRecord> {
    let broken =
        |cause: toml::de::Error| Error::input(format!("its TOML is broken: {}", cause.message()));
    let (name, written) = if is_table {
        let tables: BTreeMap<String, PhhHand> = toml::from_str(text).map_err(broken)?;
        tables
            .into_iter()
            .find(|(name, _)| !name.starts_with('_'))
            .unwrap_or_default()
    } else {
        ("1".to_owned(), toml::from_str(text).map_err(broken)?)
    };

    let id = match &written.hand {
        Some(toml::Value::String(id)) => id.clone(),
        Some(number) => number.to_string(),
        None => name,
    };
    let mut hand = Recorder::new(Site::Phh, &id, game_of(&written.variant)?);
    if let Some(currency) = &written.currency {
        hand.record.currency.clone_from(currency);
    }
    hand.record.are_antes_dead = !written.ante_trimming_status;
    hand.record.time = written.start();
    written.seat_players(&mut hand)?;
    hand.record.button = hand.record.players.last().map(|button| button.seat);
    written.post_blinds(&mut hand);
    for action in &written.actions {
        written.perform(&mut hand, action).map_err(|error| {
            Error::input(format!(
                "{}, in `{}`",
                error.message(),
                text::shortened(action, QUOTED)
            ))
        })?;
    }
    hand.finish()
}

fn game_of(variant: &str) -> Result<GameName> {
    Ok(match variant {
        "NT" | "FT" | "PT" => GameName::Exactly(Game::Holdem),
        "NS" => GameName::Exactly(Game::ShortDeck),
        "PO" | "FO/8" => GameName::Omaha {
            is_split: variant == "FO/8",
            cards: Game::Omaha.hole_cards(),
        },
        "F7S" => GameName::Exactly(Game::Stud),
        "F7S/8" => GameName::Exactly(Game::Stud8),
        "FR" => GameName::Exactly(Game::Razz),
        _ => {
            return Err(lacking(&format!(
                "variant `{}`",
                text::shortened(variant, QUOTED)
            )));
        }
    })
}

/// A stack that is not known is written as `inf`.
fn known(amount: Option<&f64>) -> Option<Chips> {
    amount
        .copied()
        .filter(|amount| amount.is_finite())
        .map(Chips::from_units)
}

impl PhhHand {
    fn start(&self) -> Option<HandTime> {
        let date = Date::new(self.year?, self.month?, self.day?).ok()?;
        let time = self
            .time
            .as_ref()
            .and_then(|time| time.to_string().trim_matches('"').parse().ok());
        let zone = TimeZone::get(&self.time_zone)
            .ok()
            .or_else(|| zone_called(&self.time_zone_abbreviation));
        Some(HandTime::new(
            date.to_datetime(time.unwrap_or_default()),
            zone.filter(|_| time.is_some()),
        ))
    }

    fn seat_players(&self, hand: &mut Recorder) -> Result<()> {
        for (index, stack) in self.starting_stacks.iter().enumerate() {
            let name = self.players.get(index).cloned();
            hand.seat(
                &name.unwrap_or_else(|| format!("p{}", index + 1)),
                known(Some(stack)),
            )?;

            let player = hand.player(index);
            player.final_stack =
                known(self.finishing_stacks.get(index)).filter(|_| player.stack.is_some());
            player.collected = known(self.winnings.get(index)).unwrap_or_default();
        }
        Ok(())
    }

    /// Heads-up, the lists start with the button, who is the second player.
    fn post_blinds(&self, hand: &mut Recorder) {
        let players = self.starting_stacks.len();
        let is_reversed = players == 2 && !hand.game.is_stud();
        for index in 0..players {
            let player = if is_reversed { 1 - index } else { index };
            let stack = hand.player(player).stack;
            let affordable =
                |amount: Chips, paid: Chips| stack.map_or(amount, |stack| amount.min(stack - paid));

            let ante = affordable(
                known(self.antes.get(index)).unwrap_or_default(),
                Chips::ZERO,
            );
            if ante > Chips::ZERO {
                hand.act(player, Act::Ante(ante));
            }
            // A blind that is posted out of turn is written as a negative amount.
            let written = self.blinds_or_straddles.get(index).map(|blind| blind.abs());
            let blind = known(written.as_ref()).unwrap_or_default();
            if blind > Chips::ZERO {
                hand.act(player, Act::Blind(affordable(blind, ante)));
            }
            if index == 0 && blind > Chips::ZERO {
                hand.record.small_blind = Some(affordable(blind, ante));
            }
            if index < 2 || hand.record.big_blind == Chips::ZERO {
                hand.record.big_blind = hand.record.big_blind.max(blind);
            }
        }
    }

    fn perform(&self, hand: &mut Recorder, action: &str) -> Result<()> {
        let without_comment = action.split('#').next().unwrap_or_default();
        let words: Vec<&str> = without_comment.split_whitespace().collect();
        match words[..] {
            [] => {}
            ["d", "dh", player, cards] => hand.deal(self.player(player)?, &read_cards(cards)?),
            ["d", "db", cards] => {
                let cards = read_cards(cards)?;
                let before = hand.record.boards.first().map_or(0, Vec::len);
                if before == Street::River.board_cards() {
                    return Err(Error::input("the board is dealt twice"));
                }
                hand.deal_board(0, Street::of_board(before + cards.len()), &cards)?;
            }
            [player, "f"] => hand.act(self.player(player)?, Act::Fold),
            [player, "cc"] => hand.act(self.player(player)?, Act::Call),
            [player, "pb"] => hand.act(
                self.player(player)?,
                Act::Blind(known(Some(&self.bring_in)).unwrap_or_default()),
            ),
            [player, "cbr", total] => {
                let total = known(total.parse().ok().as_ref())
                    .ok_or_else(|| Error::input("the amount is no number"))?;
                hand.act(self.player(player)?, Act::RaiseTo(total));
            }
            [player, "sm"] => hand.player(self.player(player)?).has_mucked = true,
            [_, "sm", "-"] => {}
            [player, "sm", cards] => hand.show(self.player(player)?, &read_cards(cards)?),
            _ => return Err(Error::input("this is no action")),
        }
        Ok(())
    }

    /// The player that `p3` stands for.
    fn player(&self, word: &str) -> Result<usize> {
        let number = word
            .strip_prefix('p')
            .and_then(|digits| digits.parse::<usize>().ok());
        let seated = number.filter(|number| (1..=self.starting_stacks.len()).contains(number));
        Ok(seated.ok_or_else(|| Error::input("there is no such player"))? - 1)
    }
}

/// Cards with nothing between them, such as `Ah??`.
fn read_cards(word: &str) -> Result<Vec<DealtCard>> {
    let pairs = word.as_bytes().chunks(2);
    pairs
        .map(|pair| read_card(&String::from_utf8_lossy(pair)))
        .collect()
}
