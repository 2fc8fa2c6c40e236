//! A moment of a played hand.
//!
//! It knows every card that the history gives away, as someone going over the hand does. A hand
//! that was never shown is any hand with the cards of it that were seen. The known
//! cards of everyone else are dead.

use super::record::{DealtCard, HandRecord};
use super::replay::Replay;
use crate::Street;
use crate::betting::{ActionKind, Chips};
use crate::cards::{Card, CardSet};
use crate::error::{Error, Result};
use crate::game::{Dealing, Game};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Moment {
    pub game: Game,
    /// The record's players who are in it, the hero first.
    pub players: Vec<usize>,
    /// For each of them.
    pub hands: Vec<Vec<DealtCard>>,
    pub board: Vec<Card>,
    /// The second board, once it differs from the first or is sure to.
    pub board2: Option<Vec<Card>>,
    pub dead: CardSet,
    /// What each of them is all in for, where someone is, and the dead money beside that.
    pub stacks: Vec<f64>,
    pub dead_money: f64,
    pub notices: Vec<String>,
}

impl Moment {
    /// These players on this street.
    pub fn on_street(record: &HandRecord, mut players: Vec<usize>, street: Street) -> Self {
        players.sort_by_key(|&player| !record.players[player].is_hero);
        let others = (0..record.players.len()).filter(|player| !players.contains(player));
        let dead: CardSet = others
            .flat_map(|other| record.cards_on(other, street))
            .flatten()
            .copied()
            .collect();

        let boards = record.boards_on(street);
        let board2 = boards.get(1).filter(|&second| *second != boards[0]);
        Self {
            game: record.game,
            hands: players
                .iter()
                .map(|&player| record.cards_on(player, street).to_vec())
                .collect(),
            players,
            board: boards.first().copied().unwrap_or_default().to_vec(),
            board2: board2.map(|cards| cards.to_vec()),
            dead,
            ..Self::default()
        }
    }

    /// The whole hand, between the players whose cards tell most about it.
    pub fn at_the_end(record: &HandRecord) -> Result<Self> {
        let replay = Replay::of(record);
        let mut notices = Vec::new();
        let players = contenders(record, &replay, &mut notices)?;

        let mut street = record.game.last_street();
        if record.game.is_stud() && !record.boards.is_empty() {
            notices.push("the last card was shared, so the streets end at sixth".to_owned());
            street = Street::Sixth;
        }
        if record.boards.len() > 2 {
            notices
                .push("the board was run more than twice, and the first two are shown".to_owned());
        }

        let mut moment = Self::on_street(record, players, street);
        if moment.hands.len() == 1 {
            moment.hands.push(Vec::new());
        } else {
            moment.take_stacks(&replay);
        }
        if moment
            .hands
            .iter()
            .any(|hand| hand.iter().all(Option::is_none))
        {
            notices.push("one hand was shown, so its opponent is random".to_owned());
        }
        Ok(Self { notices, ..moment })
    }

    /// Stacks matter once a player is all in, if these are all the players who were left.
    fn take_stacks(&mut self, replay: &Replay) {
        let wagers = &replay.wagers;
        let own = || self.players.iter().map(|&player| wagers.players[player]);
        let deep_players = own().filter(|wager| !wager.is_all_in()).count();
        let are_all_left =
            own().all(|wager| wager.is_in_hand) && wagers.in_hand().count() == self.players.len();
        if !are_all_left || deep_players == self.players.len() {
            return;
        }

        // Two players who both had chips behind played only for what they put in.
        let mut stacks = Vec::new();
        let mut from_these = Chips::ZERO;
        for wager in own() {
            let at_stake = wager
                .stack
                .filter(|_| deep_players <= 1)
                .unwrap_or(wager.invested);
            stacks.push((at_stake - wager.dead).in_units());
            from_these += wager.invested - wager.dead;
        }
        if stacks.iter().all(|&stack| stack > 0.0) {
            self.stacks = stacks;
            self.dead_money = (wagers.pot() - from_these).in_units();
        }
    }
}

/// Those left at the end of whom any card is known. While they are fewer than two, they are joined by
/// the hero, and then by those who folded last.
fn contenders(
    record: &HandRecord,
    replay: &Replay,
    notices: &mut Vec<String>,
) -> Result<Vec<usize>> {
    let is_seen = |&player: &usize| !record.players[player].known_cards().is_empty();
    let (mut chosen, unseen): (Vec<usize>, Vec<usize>) = replay.wagers.in_hand().partition(is_seen);

    let folds = replay
        .steps
        .iter()
        .rev()
        .filter(|step| step.kind == ActionKind::Fold);
    let mut folded: Vec<usize> = folds.map(|step| step.player).filter(is_seen).collect();
    folded.sort_by_key(|&player| !record.players[player].is_hero);
    for player in folded {
        // The hero's true opponent is better than one who folded.
        let has_opponent =
            chosen.len() == 1 && !unseen.is_empty() && record.players[chosen[0]].is_hero;
        if chosen.len() < 2 && !has_opponent && !chosen.contains(&player) {
            let hand = known_cards_text(record.game, &record.players[player].cards);
            notices.push(format!("{hand} folded, and is played to the end"));
            chosen.push(player);
        }
    }

    match chosen.len() {
        0 => return Err(Error::input("this history shows nobody's hole cards")),
        1 => chosen.extend(unseen.first()),
        _ if unseen.is_empty() => {}
        _ => notices.push("a hand that was never shown is left out".to_owned()),
    }
    Ok(chosen)
}

/// Range text for these cards: `AhKd`, `Qd` for a hand with that card in it, or in stud `**AdAc` for
/// one with those upcards.
pub fn known_cards_text(game: Game, cards: &[DealtCard]) -> String {
    let Some(last_known) = cards.iter().rposition(Option::is_some) else {
        return "random".to_owned();
    };
    let hidden = match game.dealing() {
        Dealing::Board { .. } => "",
        Dealing::Stud => "*",
    };
    let written = cards[..=last_known].iter();
    written
        .map(|card| card.map_or(hidden.to_owned(), |card| card.to_string()))
        .collect()
}
