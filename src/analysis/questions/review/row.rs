//! From a played hand to its row.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::all_in::KnownHands;
use super::findings::{ReviewedHand, ReviewedPlayer};
use crate::analysis::questions::figures::without_rounding_noise;
use crate::betting::Chips;
use crate::cards::spell;
use crate::engine::Control;
use crate::error::{Error, Result};
use crate::history::{HandRecord, HandText, Replay, Settlement, Site};

/// Makes rows, and keeps one copy of each name in them.
pub struct RowMaker<'a> {
    /// The name that was asked for. It is empty for whoever each history says.
    hero: &'a str,
    control: &'a Control,
    names: FxHashSet<Arc<str>>,
}

impl<'a> RowMaker<'a> {
    pub fn new(hero: &'a str, control: &'a Control) -> Self {
        Self {
            hero,
            control,
            names: FxHashSet::default(),
        }
    }

    pub fn record(&self, text: &HandText) -> Result<HandRecord> {
        let mut record = text.read()?;
        if !self.hero.is_empty() {
            for player in &mut record.players {
                player.is_hero = player.name.eq_ignore_ascii_case(self.hero);
            }
        }
        Ok(record)
    }

    pub fn row(
        &mut self,
        file: &Arc<str>,
        text: &HandText,
        record: &HandRecord,
    ) -> Result<ReviewedHand> {
        let replay = Replay::of(record);
        let settlement = self.settle(record, &replay)?;

        let street = replay.last_street(record.game);
        let has_cards_to_come = street < record.game.last_street();
        let all_in = has_cards_to_come
            .then(|| KnownHands::on_street(record, &replay, &settlement, street, self.control))
            .flatten();
        let expected = all_in.as_ref().map(KnownHands::expected_nets).transpose()?;
        let variance = match (&all_in, record.hero()) {
            (Some(all_in), Some(hero)) => all_in.variance(hero)?,
            _ => 0.0,
        };

        let mut players = Vec::new();
        for (index, player) in record.players.iter().enumerate() {
            let net = settlement.nets[index].in_units();
            if !replay.was_dealt_in[index] && net == 0.0 {
                continue;
            }
            let cards = record.whole_hand(index);
            let expected = expected
                .as_ref()
                .filter(|_| replay.wagers.players[index].is_in_hand);
            players.push(ReviewedPlayer {
                name: self.shared(&player.name),
                hero: player.is_hero,
                stack: player.stack.map(Chips::in_units),
                cards,
                seen: Some(player.known_cards()).filter(|seen| cards.is_none() && !seen.is_empty()),
                net,
                expected: expected.map_or(net, |nets| without_rounding_noise(nets[index])),
                all_in: expected.is_some(),
            });
        }
        Ok(ReviewedHand {
            file: Arc::clone(file),
            line: text.line,
            number: text.number,
            id: record.id.as_str().into(),
            site: record.site,
            game: record.game,
            currency: self.shared(&record.currency),
            tournament: record
                .tournament
                .as_deref()
                .map(|number| self.shared(number)),
            big_blind: record.big_blind.in_units(),
            boards: record
                .boards
                .iter()
                .map(|board| spell(board).into())
                .collect(),
            pot: settlement.pot.in_units(),
            rake: settlement.rake.in_units(),
            players: players.into(),
            variance,
        })
    }

    /// PHH need not say who won, so then the cards do.
    fn settle(&self, record: &HandRecord, replay: &Replay) -> Result<Settlement> {
        let mut players = record.players.iter();
        let has_result =
            players.any(|player| player.final_stack.is_some() || player.collected > Chips::ZERO);
        if record.site != Site::Phh || has_result {
            return Settlement::of(record, replay);
        }

        let mut settlement = Settlement::before_award(replay);
        let replay = &mut replay.clone();
        for (wager, player) in replay.wagers.players.iter_mut().zip(&record.players) {
            wager.is_in_hand &= !player.has_mucked;
        }
        let mut left = replay.wagers.in_hand();
        if let (Some(winner), None) = (left.next(), left.next()) {
            settlement.nets[winner] += settlement.pot;
        } else {
            let showdown = KnownHands::on_street(
                record,
                replay,
                &settlement,
                record.game.last_street(),
                self.control,
            );
            let showdown = showdown.filter(|_| record.is_fully_dealt(replay.wagers.in_hand()));
            let unsettled = || Error::input("it names no winner, and the cards do not show one");
            let nets = showdown.ok_or_else(unsettled)?.expected_nets()?;
            settlement.nets = nets.into_iter().map(Chips::from_units).collect();
        }
        Ok(settlement)
    }

    fn shared(&mut self, name: &str) -> Arc<str> {
        if let Some(known) = self.names.get(name) {
            return Arc::clone(known);
        }
        let name: Arc<str> = name.into();
        self.names.insert(Arc::clone(&name));
        name
    }
}
