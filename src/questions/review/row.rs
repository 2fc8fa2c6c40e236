//! From a played hand to its row.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::all_in::ShownHands;
use super::findings::{ReviewedHand, ReviewedPlayer};
use crate::betting::{ActionKind, Chips};
use crate::cards::{Card, spell};
use crate::error::Result;
use crate::history::{HandText, PlayedHand, TOURNAMENT_CHIPS};
use crate::questions::figures::without_rounding_noise;
use crate::spot::Context;

/// Makes rows, and keeps one copy of each name in them.
pub struct RowMaker<'a> {
    /// The name that was asked for. It is empty for whoever each history says.
    hero: &'a str,
    context: &'a Context,
    names: FxHashSet<Arc<str>>,
}

impl<'a> RowMaker<'a> {
    pub fn new(hero: &'a str, context: &'a Context) -> Self {
        Self {
            hero,
            context,
            names: FxHashSet::default(),
        }
    }

    pub fn read(&self, text: &HandText) -> Result<PlayedHand> {
        let mut record = text.read()?;
        if !self.hero.is_empty() {
            for player in &mut record.players {
                player.is_hero = player.name.eq_ignore_ascii_case(self.hero);
            }
        }
        PlayedHand::of(record)
    }

    pub fn row(
        &mut self,
        file: &Arc<str>,
        text: &HandText,
        hand: &PlayedHand,
    ) -> Result<ReviewedHand> {
        let PlayedHand {
            record,
            replay,
            settlement,
            plays,
        } = hand;

        let street = replay.last_street(record.game);
        let has_cards_to_come = street < record.game.last_street();
        let all_in = has_cards_to_come
            .then(|| ShownHands::on_street(hand, street, self.context))
            .flatten();
        let worth = all_in.as_ref().map(ShownHands::worth).transpose()?;

        let mut players = Vec::new();
        for (index, player) in hand.dealt_in() {
            let net = settlement.nets[index].in_units();
            let cards = record.whole_hand(index);
            let expected = worth
                .as_ref()
                .filter(|_| replay.wagers.players[index].is_in_hand);
            players.push(ReviewedPlayer {
                name: self.shared(&player.name),
                hero: player.is_hero,
                stack: player.stack.map(Chips::in_units),
                cards,
                seen: Some(player.known_cards()).filter(|seen| cards.is_none() && !seen.is_empty()),
                net,
                expected: expected.map_or(net, |worth| without_rounding_noise(worth.nets[index])),
                all_in: expected.is_some(),
                play: plays[index],
            });
        }
        Ok(ReviewedHand {
            file: Arc::clone(file),
            line: text.line,
            number: text.number,
            id: record.id.as_str().into(),
            time: record.time,
            site: record.site,
            game: record.game,
            currency: self.shared(&record.currency),
            tournament: record
                .tournament
                .as_deref()
                .map(|number| self.shared(number)),
            stakes: (record.currency != TOURNAMENT_CHIPS).then(|| record.blinds()),
            big_blind: record.big_blind.in_units(),
            boards: record
                .boards
                .iter()
                .map(|board| spell(board).into())
                .collect(),
            pot: settlement.pot.in_units(),
            rake: settlement.rake.in_units(),
            players: players.into(),
            variance: worth.map_or(0.0, |worth| worth.hero_variance),
            hero_saw: cards_that_hero_saw(hand).unwrap_or_default(),
        })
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

fn cards_that_hero_saw(PlayedHand { record, replay, .. }: &PlayedHand) -> Option<Box<[Card]>> {
    let hero = record.hero()?;
    record.whole_hand(hero)?;
    let mut steps = replay.steps.iter();
    let fold = steps.find(|step| step.player == hero && step.kind == ActionKind::Fold);
    let street = fold.map_or(record.game.last_street(), |fold| fold.street);
    let board = record
        .boards_on(street)
        .first()
        .copied()
        .unwrap_or_default();
    Some(
        record
            .cards_on(hero, street)
            .iter()
            .flatten()
            .chain(board)
            .copied()
            .collect(),
    )
}
