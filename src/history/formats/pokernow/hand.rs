//! One hand of a log. Every bet, call and raise is the player's total on the street.

use super::{HAND_START, OWN_CARDS, Player, SHOWS, STACKS, Table, cards_in, seats};
use crate::betting::Chips;
use crate::error::{Error, Result};
use crate::game::{Game, Street};
use crate::history::amount::{amount_in, has_amount};
use crate::history::game_name::GameName;
use crate::history::record::{Act, HandRecord, Site, TOURNAMENT_CHIPS};
use crate::history::recorder::Recorder;
use crate::text;

/// Characters of an entry that an error repeats.
const QUOTED: usize = 60;

pub fn read(text: &str, table: &Table) -> Result<HandRecord> {
    let header = text.lines().next().unwrap_or_default();
    let (number, rest) = header
        .trim_start_matches(HAND_START)
        .split_once(' ')
        .unwrap_or_default();
    let (title, dealer) = rest.split_once("(dealer: ").unwrap_or((rest, ""));
    // The oldest logs name no game, as there was only one.
    let game = GameName::in_header(
        &title
            .replace("Omaha 5 Hi", "5 Card Omaha Hi")
            .replace("Omaha 6 Hi", "6 Card Omaha Hi"),
    );

    let mut hand = Recorder::new(
        Site::PokerNow,
        number,
        game.unwrap_or(Ok(GameName::Exactly(Game::Holdem)))?,
    );
    hand.record.time = table.time;
    hand.table_blinds = table.blinds;
    if table.is_tournament {
        hand.record.currency = TOURNAMENT_CHIPS.to_owned();
    }
    for entry in text.lines().skip(1) {
        read_entry(&mut hand, entry, table).map_err(|error| {
            Error::input(format!(
                "{}, in `{}`",
                error.message(),
                text::shortened(entry, QUOTED)
            ))
        })?;
    }

    let dealer = Player::starting(dealer).and_then(|(dealer, _)| hand.player_called(dealer.0));
    hand.record.button = dealer.map(|player| hand.player(player).seat);
    drop_ids(&mut hand.record);
    hand.finish()
}

fn read_entry(hand: &mut Recorder, entry: &str, table: &Table) -> Result<()> {
    if let Some(players) = entry
        .strip_prefix(STACKS)
        .or(entry.strip_prefix("Players stacks: "))
    {
        return seat(hand, players, table);
    }
    if let Some(cards) = entry.strip_prefix(OWN_CARDS) {
        if let Some(hero) = hand.record.hero() {
            hand.deal(hero, &cards_in(cards)?);
        }
        return Ok(());
    }
    if let Some((player, words)) = Player::starting(entry) {
        return match hand.player_called(player.0) {
            Some(player) => perform(hand, player, words),
            None if has_amount(words) => Err(Error::input("this player has no seat")),
            None => Ok(()),
        };
    }
    if let Some(rest) = entry.strip_prefix("Uncalled bet of ") {
        let player = seated_in(hand, rest)?;
        hand.act(player, Act::Return(amount(rest)?));
        return Ok(());
    }

    let (title, cards) = entry.split_once(':').unwrap_or_default();
    let (name, run) = title
        .split_once(" (")
        .map_or((title, 0), |(name, _)| (name, 1));
    let mut streets = Street::WITH_BOARD.into_iter().skip(1);
    match streets.find(|street| street.name().eq_ignore_ascii_case(name)) {
        Some(street) => hand.deal_board(run, street, &cards_in(cards)?),
        // The others are comings and goings, and the host's settings.
        None => Ok(()),
    }
}

fn seat(hand: &mut Recorder, players: &str, table: &Table) -> Result<()> {
    let seats = seats(players);
    for &(player, stack) in &seats {
        hand.seat(player.0, amount_in(stack))?;
    }
    let owner = || {
        table
            .hero
            .iter()
            .map(|written| Player(written).name_and_id())
    };
    let by_id = |(player, _): &(Player, &str)| owner().any(|(_, id)| id == player.name_and_id().1);
    let by_name =
        |(player, _): &(Player, &str)| owner().any(|(name, _)| name == player.name_and_id().0);
    if let Some(hero) = seats
        .iter()
        .position(by_id)
        .or_else(|| seats.iter().position(by_name))
    {
        hand.player(hero).is_hero = true;
    }
    Ok(())
}

/// `words` follow the player's name.
fn perform(hand: &mut Recorder, player: usize, words: &str) -> Result<()> {
    let starts = |verbs: &[&str]| verbs.iter().any(|verb| words.starts_with(verb));
    if let Some(cards) = words.strip_prefix(SHOWS) {
        hand.show(player, &cards_in(cards)?);
    } else if starts(&["folds"]) {
        hand.act(player, Act::Fold);
    } else if starts(&["checks"]) {
        hand.act(player, Act::Put(Chips::ZERO));
    } else if words.contains("(bomb pot bet)") || starts(&["posts an ante", "posts a ante"]) {
        hand.act(player, Act::Ante(amount(words)?));
    } else if starts(&["calls", "bets", "raises"]) {
        hand.act(player, Act::RaiseTo(amount(words)?));
    } else if starts(&["posts a small blind"]) {
        hand.post_small_blind(player, amount(words)?);
    } else if starts(&["posts a big blind"]) {
        hand.post_big_blind(player, amount(words)?);
    } else if starts(&["posts a missing small blind"]) {
        hand.act(player, Act::DeadBlind(amount(words)?));
    } else if starts(&["posts a straddle", "posts a missed big blind"]) {
        hand.act(player, Act::BlindTo(amount(words)?));
    } else if starts(&["paid"]) {
        // A side game such as the 7-2 bounty, which is paid from stack to stack.
        let (winner, paid) = (seated_in(hand, words)?, amount(words)?);
        hand.player(player).insurance -= paid;
        hand.player(winner).insurance += paid;
    } else if starts(&["collected"]) && !words.contains(" from pot") {
        // It is the sum of those payments.
    } else if starts(&["collected", "gained", "wins"]) {
        hand.player(player).collected += amount(words)?;
    } else if has_amount(words) {
        return Err(Error::input("a line with an amount is not understood"));
    }
    Ok(())
}

fn amount(words: &str) -> Result<Chips> {
    amount_in(words).ok_or_else(|| Error::input("the amount is missing"))
}

fn seated_in(hand: &Recorder, text: &str) -> Result<usize> {
    let player = Player::within(text).and_then(|(player, _)| hand.player_called(player.0));
    player.ok_or_else(|| Error::input("this player has no seat"))
}

/// Ids are kept only where two players have one name.
fn drop_ids(record: &mut HandRecord) {
    let names: Vec<String> = (record.players.iter())
        .map(|player| Player(&player.name).name_and_id().0.to_owned())
        .collect();
    for (player, name) in record.players.iter_mut().zip(&names) {
        if names.iter().filter(|&other| other == name).count() == 1 {
            player.name.clone_from(name);
        }
    }
}
