//! Where each player sat and how they played, in the terms of a tracker.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::record::HandRecord;
use super::replay::Replay;
use crate::betting::{ActionKind, Position};
use crate::error::{Error, Result};
use crate::limits;

/// A seat's name among those who were dealt in, in the order of play before the flop.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "UPPERCASE")]
#[strum(serialize_all = "UPPERCASE")]
pub enum SeatName {
    /// The first to act, at a table of five or more.
    Utg,
    /// The second, at a table of eight or more.
    Utg1,
    /// The third, at a table of nine or more.
    Utg2,
    /// The fourth of ten.
    Mp,
    /// The lojack, three before the button.
    Lj,
    /// The hijack.
    Hj,
    /// The cutoff.
    Co,
    /// The button. Heads-up it is the small blind.
    Btn,
    /// The small blind.
    Sb,
    /// The big blind.
    Bb,
}

impl SeatName {
    /// Such as `BTN`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl FromStr for SeatName {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = Position::usual_name(text.trim());
        let mut all = Self::VARIANTS.iter().copied();
        all.clone().find(|seat| seat.name() == name).ok_or_else(|| {
            let names: Vec<&str> = all.by_ref().map(Self::name).collect();
            Error::input(format!("expected one of {}", names.join(", ")))
        })
    }
}

/// How one player played a hand. In stud, third street stands for preflop and fourth for the flop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Play {
    /// There is none in stud.
    pub position: Option<SeatName>,
    /// Whether they put chips in by choice before the flop, if they had a turn.
    pub vpip: Option<bool>,
    /// Likewise, whether they raised.
    pub pfr: Option<bool>,
    /// Whether they raised first in, if nobody had come in before their turn.
    pub open: Option<bool>,
    /// Whether they raised when facing exactly one raise, if they had that chance.
    pub three_bet: Option<bool>,
    /// Whether they were still in at the flop.
    pub saw_flop: bool,
    /// Whether they were still in at the showdown.
    pub showdown: bool,
}

impl Play {
    /// By player.
    pub(super) fn of_all(record: &HandRecord, replay: &Replay) -> Vec<Self> {
        let is_showdown = replay.wagers.in_hand().count() > 1;
        let first_street = record.game.first_street();
        let has_flop = is_showdown || replay.last_street(record.game) > first_street;
        let mut plays: Vec<Self> = (replay.wagers.players.iter().zip(&replay.was_dealt_in))
            .map(|(wager, &was_dealt_in)| Self {
                saw_flop: was_dealt_in && has_flop,
                showdown: is_showdown && wager.is_in_hand,
                ..Self::default()
            })
            .collect();

        let mut raises = 0;
        let mut is_unopened = true;
        for step in replay
            .steps
            .iter()
            .take_while(|step| step.street == first_street)
        {
            let play = &mut plays[step.player];
            let is_raise = matches!(step.kind, ActionKind::Bet | ActionKind::Raise);
            *play.vpip.get_or_insert_default() |= step.kind.pays();
            *play.pfr.get_or_insert_default() |= is_raise;
            if is_unopened {
                play.open = Some(is_raise);
            }
            if raises == 1 && (step.could_raise || is_raise) {
                play.three_bet = Some(is_raise);
            }
            play.saw_flop &= step.kind != ActionKind::Fold;
            raises += usize::from(is_raise);
            is_unopened &= !step.kind.pays();
        }

        for (player, name) in seat_names(record, replay).unwrap_or_default() {
            plays[player].position = Some(name);
        }
        plays
    }
}

/// Names count back from the big blind, since the button and the small blind may be on empty seats.
fn seat_names(record: &HandRecord, replay: &Replay) -> Option<Vec<(usize, SeatName)>> {
    let seat_of = |player: usize| record.players[player].seat;
    let mut clockwise: Vec<usize> = (0..record.players.len())
        .filter(|&player| replay.was_dealt_in[player])
        .collect();
    let players = clockwise.len();
    if record.game.is_stud() || !(2..=limits::PLAYERS).contains(&players) {
        return None;
    }
    // From the button's left, where the button is known.
    clockwise.sort_by_key(|&player| (Some(seat_of(player)) <= record.button, seat_of(player)));

    let has_posted = |player: usize| record.players[player].has_posted_big_blind;
    let (big_blind, has_small_blind) = if record.button.is_some() {
        // Some sites give the button to the big blind heads-up. At a larger table, a blind on the
        // button is that of short deck.
        let could_post = &clockwise[..players.min(2)];
        let posted = could_post.iter().rposition(|&player| has_posted(player));
        let is_alone = record.small_blind.is_none() && has_posted(clockwise[0]);
        let place = match posted {
            _ if is_alone => 0,
            Some(place) => place,
            None => Position::big_blind(players).0,
        };
        (place, place > 0)
    } else {
        let mut posters = record.acts.iter().map(|act| act.player);
        let poster = posters.find(|&player| has_posted(player))?;
        let place = clockwise.iter().position(|&player| player == poster)?;
        (place, record.small_blind.is_some())
    };

    let empty_seats = usize::from(!has_small_blind && players > 2 && players < limits::PLAYERS);
    let table = players + empty_seats;
    let named = |before_big_blind: usize| {
        let player = clockwise[(big_blind + players - before_big_blind) % players];
        let number = before_big_blind + if before_big_blind > 0 { empty_seats } else { 0 };
        Some((
            player,
            Position::of_seat(number, table)?.name(table).parse().ok()?,
        ))
    };
    (0..players).map(named).collect()
}
