//! Finding each player's net, and checking that the chips add up.
//!
//! What went into the pot must come out as winnings and rake. But a history can be read in several
//! ways. Winnings may be in the play, in the summary or in both. An uncalled bet may have no line,
//! and then it is either part of the winnings or not. Each reading is tried, and the first that
//! leaves the stated rake, or a plausible one, is taken.
//!
//! Say that Ann bets 10 into 20, Bob folds, and "Ann wins 29". If the 10 went back beside that,
//! the rake would be minus 9. So it is part of the 29, the rake is 1, and the pot was 20.

use super::record::{HandRecord, Participant, Site, TOURNAMENT_CHIPS, UnprintedReturn};
use super::replay::Replay;
use crate::betting::{Chips, Position, Pot, Wager};
use crate::cards::CardSet;
use crate::error::{Error, Result};

/// Where no rake is stated, the most that it can be as a share of the pot: usually, and at all.
const PLAUSIBLE_RAKES: [f64; 2] = [0.07, 0.10];

/// Sums may differ by this much, since a split pot is rounded to cents.
const ROUNDING: f64 = 0.005_1;

#[derive(Clone, Debug)]
pub struct Settlement {
    /// The chips that were played for: without uncalled bets, and before the rake.
    pub pot: Chips,
    /// With every fee.
    pub rake: Chips,
    /// By player, the uncalled bets that went back.
    pub returned: Vec<Chips>,
    /// By player, what they collected, less what they put in, plus what was returned.
    pub nets: Vec<Chips>,
}

/// Where a player's winnings are taken from.
const SOURCES: [fn(&Participant) -> Chips; 3] = [
    |player| player.collected,
    |player| player.won_in_summary,
    Participant::winnings,
];

impl Settlement {
    pub fn of(record: &HandRecord, replay: &Replay) -> Result<Self> {
        let is_paid =
            |player: &Participant| player.final_stack.is_some() || player.collected > Chips::ZERO;
        if record.site == Site::Phh && !record.players.iter().any(is_paid) {
            return Self::by_showdown(record, replay);
        }
        let readings = Self::readings(record, replay);
        if replay.wagers.pot() <= Chips::ZERO {
            return Err(Error::input("it records no chips"));
        }

        if let Some(found) = Self::balanced(record, replay, &readings) {
            return Ok(found.with_side_payments(record));
        }
        let pot = readings[0].pot;
        let paid_out = readings
            .iter()
            .map(|reading| reading.pot - reading.rake)
            .max();
        Err(Error::input(
            match (paid_out.unwrap_or_default(), record.stated_rake) {
                (paid_out, _) if paid_out <= Chips::ZERO => {
                    "it ends before the pot is awarded".to_owned()
                }
                (paid_out, Some(rake)) => format!(
                    "it does not add up: the pot is {pot}, the winnings are {paid_out} and the rake is {rake}"
                ),
                (paid_out, None) => {
                    format!("it does not add up: the pot is {pot} and the winnings are {paid_out}")
                }
            },
        ))
    }

    /// PHH need not say who won, so then the cards do.
    fn by_showdown(record: &HandRecord, replay: &Replay) -> Result<Self> {
        let mut wagers = replay.wagers.clone();
        for (wager, player) in wagers.players.iter_mut().zip(&record.players) {
            wager.is_in_hand &= !player.has_mucked;
        }
        let is_contested = wagers.in_hand().count() != 1;
        let is_shown = |player| record.whole_hand(player).is_some();
        if is_contested
            && !(wagers.in_hand().count() > 1
                && wagers.in_hand().all(is_shown)
                && record.is_fully_dealt(wagers.in_hand()))
        {
            return Err(Error::input(
                "it names no winner, and the cards do not show one",
            ));
        }

        let mut boards: Vec<CardSet> = record.boards.iter().map(|board| board[..].into()).collect();
        boards.resize(boards.len().max(1), CardSet::EMPTY);
        let mut winnings = vec![Chips::ZERO; record.players.len()];
        for pot in wagers.pots(&replay.uncalled()) {
            let mut left = pot.amount;
            for (done, &board) in boards.iter().enumerate() {
                let amount = left.part(boards.len() - done);
                left -= amount;
                let hand = |player: Position| {
                    record
                        .game
                        .evaluate(record.whole_hand(player.0)?, board)
                        .ok()
                };
                Pot {
                    amount,
                    ..pot.clone()
                }
                .award(hand, &mut winnings);
            }
        }
        Ok(Self::reading(
            replay,
            &winnings,
            UnprintedReturn::OutsideWinnings,
        ))
    }

    /// The likeliest first.
    fn readings(record: &HandRecord, replay: &Replay) -> Vec<Self> {
        use UnprintedReturn::{InsideWinnings, OutsideWinnings};

        let by_final_stack = |(player, wager): (&Participant, &Wager)| {
            Some(player.final_stack? - player.stack? + wager.invested)
        };
        let players = record.players.iter().zip(&replay.wagers.players);
        if let Some(winnings) = players.map(by_final_stack).collect::<Option<Vec<Chips>>>() {
            // Nobody loses more than they put in.
            let winnings: Vec<Chips> = winnings
                .into_iter()
                .map(|won| won.max(Chips::ZERO))
                .collect();
            return vec![Self::reading(replay, &winnings, InsideWinnings)];
        }

        let places = match record.uncalled {
            InsideWinnings => [InsideWinnings, OutsideWinnings],
            OutsideWinnings => [OutsideWinnings, InsideWinnings],
        };
        let mut readings = Vec::new();
        for source in SOURCES {
            let winnings: Vec<Chips> = record.players.iter().map(source).collect();
            if winnings.iter().any(|&won| won > Chips::ZERO) || readings.is_empty() {
                readings.extend(places.map(|place| Self::reading(replay, &winnings, place)));
            }
        }
        readings
    }

    /// Its rake is whatever is left over.
    fn reading(replay: &Replay, winnings: &[Chips], place: UnprintedReturn) -> Self {
        let mut returned = replay.uncalled();
        let mut nets = Vec::with_capacity(winnings.len());
        for (player, wager) in replay.wagers.players.iter().enumerate() {
            let printed = replay.returned[player];
            let beside_winnings = match place {
                UnprintedReturn::OutsideWinnings => returned[player],
                UnprintedReturn::InsideWinnings => printed,
            };
            // A bet that was neither returned nor collected stayed in the pot.
            returned[player] = returned[player].min(beside_winnings + winnings[player]);
            nets.push(winnings[player] + beside_winnings - wager.invested);
        }
        Self {
            pot: replay.wagers.pot() - returned.iter().copied().sum(),
            rake: replay.wagers.house_money - nets.iter().copied().sum(),
            returned,
            nets,
        }
    }

    /// The first reading whose rake can be right.
    fn balanced(record: &HandRecord, replay: &Replay, readings: &[Self]) -> Option<Self> {
        let mut players = record.players.iter();
        if players.any(|player| player.cashed_out.is_some()) {
            return Self::after_cash_out(record, replay);
        }
        match record.stated_rake {
            Some(rake) => Self::with_stated_rake(record, readings, rake)
                .or_else(|| Self::after_unmarked_cash_out(record, replay, &readings[0], rake)),
            None if record.currency == TOURNAMENT_CHIPS => Self::with_rake(readings, Chips::ZERO),
            None => Self::with_plausible_rake(readings),
        }
    }

    /// The house keeps the share of a player who cashed out, though the summary may call it won.
    fn after_cash_out(record: &HandRecord, replay: &Replay) -> Option<Self> {
        let paid = |player: &Participant| {
            if player.cashed_out.is_some() {
                player.collected
            } else {
                player.winnings()
            }
        };
        let winnings: Vec<Chips> = record.players.iter().map(paid).collect();
        let reading = Self::reading(replay, &winnings, record.uncalled);
        let rake = record.stated_rake.unwrap_or_default();
        (reading.rake >= rake - record.stated_tax).then_some(Self { rake, ..reading })
    }

    /// CoinPoker prints what a player took for an all-in as if they had collected it from the pot.
    /// Then only the pot is left to check.
    fn after_unmarked_cash_out(
        record: &HandRecord,
        replay: &Replay,
        reading: &Self,
        rake: Chips,
    ) -> Option<Self> {
        let was_all_in = replay.wagers.in_hand().count() > 1
            && replay.last_street(record.game) < record.game.last_street();
        let is_paid = reading.rake < reading.pot;
        (record.site == Site::CoinPoker
            && was_all_in
            && is_paid
            && record.stated_pot == Some(reading.pot))
        .then(|| Self {
            rake,
            ..reading.clone()
        })
    }

    fn with_stated_rake(record: &HandRecord, readings: &[Self], rake: Chips) -> Option<Self> {
        let as_stated = Self::with_rake(readings, rake)
            .or_else(|| Self::with_rake(readings, rake - record.stated_tax));
        if as_stated.is_some() || record.site != Site::GgPoker {
            return as_stated;
        }
        // GGPoker once printed the winnings before the rake.
        let unraked = Self::with_rake(readings, Chips::ZERO)?;
        Some(unraked.less_rake(record, rake))
    }

    fn with_rake(readings: &[Self], rake: Chips) -> Option<Self> {
        let has_it = |reading: &&Self| (reading.rake - rake).in_units().abs() <= ROUNDING;
        readings.iter().find(has_it).cloned()
    }

    fn with_plausible_rake(readings: &[Self]) -> Option<Self> {
        for share in PLAUSIBLE_RAKES {
            for reading in readings {
                let most = share * reading.pot.in_units();
                if (-ROUNDING..=most + ROUNDING).contains(&reading.rake.in_units()) {
                    return Some(reading.clone());
                }
            }
        }
        None
    }

    /// Takes the rake from the winners, in proportion to what they collected.
    fn less_rake(mut self, record: &HandRecord, rake: Chips) -> Self {
        let collected = |player: &Participant| player.winnings().in_units();
        let all: f64 = record.players.iter().map(collected).sum();
        for (net, player) in self.nets.iter_mut().zip(&record.players) {
            *net -= Chips::from_units(rake.in_units() * collected(player) / all);
        }
        Self { rake, ..self }
    }

    fn with_side_payments(mut self, record: &HandRecord) -> Self {
        for (net, player) in self.nets.iter_mut().zip(&record.players) {
            *net += player.cashed_out.unwrap_or_default() + player.insurance;
        }
        self
    }
}
