//! The Open Hand History format: a JSON object for each hand. An action's amount is what it adds.
//!
//! ```text
//! {"ohh": {"game_type": "Holdem", "players": [...], "rounds": [...], "pots": [...]}}
//! ```

use jiff::tz::TimeZone;
use serde::Deserialize;
use serde_json::Value;

use crate::betting::Chips;
use crate::error::{Error, Result};
use crate::game::Street;
use crate::history::game_name::GameName;
use crate::history::record::Site;
use crate::history::record::{Act, HandRecord, PLAY_MONEY, TOURNAMENT_CHIPS};
use crate::history::record::{DealtCard, read_card};
use crate::history::recorder::Recorder;
use crate::history::time::HandTime;
use crate::text;

/// The key with which each hand starts.
pub const KEY: &str = "\"ohh\"";

/// Writers differ on whether an id is a number or a text, so ids are any value.
#[derive(Default, Deserialize)]
#[serde(default)]
struct OhhHand {
    game_number: Value,
    game_type: String,
    start_date_utc: String,
    dealer_seat: Value,
    tournament: bool,
    tournament_info: Value,
    currency: Option<String>,
    big_blind_amount: f64,
    hero_player_id: Value,
    players: Vec<OhhPlayer>,
    rounds: Vec<OhhRound>,
    pots: Vec<OhhPot>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OhhPlayer {
    id: Value,
    seat: Value,
    name: String,
    starting_stack: f64,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OhhRound {
    id: Value,
    street: String,
    cards: Value,
    actions: Vec<OhhAction>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OhhAction {
    action_number: Value,
    player_id: Value,
    action: String,
    amount: Option<f64>,
    cards: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OhhPot {
    rake: Option<f64>,
    jackpot: Option<f64>,
    player_wins: Vec<OhhWin>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OhhWin {
    player_id: Value,
    win_amount: f64,
    cashout_amount: Option<f64>,
}

/// Writers put `null` for any field that they lack.
fn drop_nulls(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|_, field| !field.is_null());
            fields.values_mut().for_each(drop_nulls);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_nulls),
        _ => {}
    }
}

fn as_text(id: &Value) -> String {
    id.as_str().map_or_else(|| id.to_string(), str::to_owned)
}

/// It reads the object after the key. Whatever stands around that, such as a comma, is ignored.
pub fn read(text: &str) -> Result<HandRecord> {
    let broken = |cause| Error::input(format!("its JSON is broken: {cause}"));
    let (_, object) = text.split_once(':').unwrap_or_default();
    let mut value =
        Value::deserialize(&mut serde_json::Deserializer::from_str(object)).map_err(broken)?;
    drop_nulls(&mut value);
    let mut written: OhhHand = serde_json::from_value(value).map_err(broken)?;

    // The numbers give the order, and the lists need not.
    let place = |number: &Value| as_text(number).parse::<i64>().ok();
    written.rounds.sort_by_key(|round| place(&round.id));
    for round in &mut written.rounds {
        round
            .actions
            .sort_by_key(|action| place(&action.action_number));
    }

    let id = as_text(&written.game_number);
    let mut hand = Recorder::new(Site::Ohh, &id, GameName::read(&written.game_type)?);
    hand.record.big_blind = Chips::from_units(written.big_blind_amount);
    match written.currency.as_deref() {
        _ if written.tournament => hand.record.currency = TOURNAMENT_CHIPS.to_owned(),
        Some("T$") => hand.record.currency = TOURNAMENT_CHIPS.to_owned(),
        Some("PM") => hand.record.currency = PLAY_MONEY.to_owned(),
        Some("") | None => {}
        Some(code) => hand.record.currency = code.to_owned(),
    }

    hand.record.tournament = written
        .tournament_info
        .get("tournament_number")
        .map(as_text);
    hand.record.time = HandTime::in_line(&written.start_date_utc).map(|time| {
        if time.is_utc() {
            time
        } else {
            HandTime::new(time.clock, Some(TimeZone::UTC))
        }
    });
    let seat_number = |seat: &Value| as_text(seat).parse::<usize>().ok();
    hand.record.button = seat_number(&written.dealer_seat);
    for seated in &written.players {
        let player = hand.seat(&seated.name, Some(Chips::from_units(seated.starting_stack)))?;
        hand.player(player).is_hero = !seated.id.is_null() && seated.id == written.hero_player_id;
        if let Some(seat) = seat_number(&seated.seat) {
            hand.player(player).seat = seat;
        }
    }
    written.play(&mut hand)?;
    written.award(&mut hand)?;
    hand.finish()
}

impl OhhHand {
    fn player(&self, id: &Value) -> Result<usize> {
        let found = self.players.iter().position(|player| player.id == *id);
        found.ok_or_else(|| Error::input("it names a player who has no seat"))
    }

    fn play(&self, hand: &mut Recorder) -> Result<()> {
        // A street that comes again starts another run of the board.
        let mut run = 0;
        let mut latest = Street::Preflop;
        for round in &self.rounds {
            let is_named = |street: &Street| street.name().eq_ignore_ascii_case(&round.street);
            if let Some(street) = Street::WITH_BOARD.into_iter().skip(1).find(is_named)
                && !hand.game.is_stud()
            {
                run += usize::from(street <= latest);
                latest = street;
                hand.deal_board(run, street, &read_cards(&round.cards)?)?;
            }
            for action in &round.actions {
                self.perform(hand, action)?;
            }
        }
        Ok(())
    }

    fn perform(&self, hand: &mut Recorder, action: &OhhAction) -> Result<()> {
        let amount = Chips::from_units(action.amount.unwrap_or(0.0));
        let player = || self.player(&action.player_id);
        match action.action.to_ascii_lowercase().as_str() {
            "dealt cards" => hand.deal(player()?, &read_cards(&action.cards)?),
            "shows cards" | "mucks cards" => hand.show(player()?, &read_cards(&action.cards)?),
            "post ante" => hand.act(player()?, Act::Ante(amount)),
            "post sb" => hand.post_small_blind(player()?, amount),
            "post bb" => hand.post_big_blind(player()?, amount),
            "straddle" | "post extra blind" | "bring in" => hand.act(player()?, Act::Blind(amount)),
            "post dead" => hand.act(player()?, Act::DeadBlind(amount)),
            "fold" => hand.act(player()?, Act::Fold),
            "check" | "call" | "bet" | "raise" => hand.act(player()?, Act::Put(amount)),
            "add to pot" | "added to pot" => hand.record.house_money += amount,
            "added chips" | "add to stack" => {}
            other if amount > Chips::ZERO => {
                return Err(Error::input(format!(
                    "the action `{}` is not understood",
                    text::shortened(other, 40)
                )));
            }
            // The others are comings and goings.
            _ => {}
        }
        Ok(())
    }

    fn award(&self, hand: &mut Recorder) -> Result<()> {
        for pot in &self.pots {
            for fee in [pot.rake, pot.jackpot].into_iter().flatten() {
                *hand.record.stated_rake.get_or_insert_default() += Chips::from_units(fee);
            }
            for win in &pot.player_wins {
                let player = hand.player(self.player(&win.player_id)?);
                match win.cashout_amount.filter(|&amount| amount > 0.0) {
                    Some(amount) => {
                        *player.cashed_out.get_or_insert_default() += Chips::from_units(amount)
                    }
                    None => player.collected += Chips::from_units(win.win_amount),
                }
            }
        }
        Ok(())
    }
}

/// A list of cards. Some writers put an empty text for none.
fn read_cards(cards: &Value) -> Result<Vec<DealtCard>> {
    let cards = cards.as_array().into_iter().flatten();
    cards
        .map(|card| read_card(card.as_str().unwrap_or_default()))
        .collect()
}
