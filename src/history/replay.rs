//! Playing a record's acts through the books, to find what each one really put in.

use super::record::{Act, HandRecord, RecordedAct};
use crate::betting::{ActionKind, Chips, Wagers};
use crate::{Game, Street};

/// A decision that a player made. Blinds and antes are none.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub player: usize,
    pub street: Street,
    pub kind: ActionKind,
    /// What it added, and the player's total on the street after it.
    pub paid: Chips,
    pub total: Chips,
    pub is_all_in: bool,
    /// Before it: what a call would cost, and the pot that the player could win.
    pub to_call: Chips,
    pub pot: Chips,
    /// Whether the player had more than a call, and an opponent with chips to raise at.
    pub could_raise: bool,
}

#[derive(Clone, Debug)]
pub struct Replay {
    pub steps: Vec<Step>,
    /// At the end of the hand.
    pub wagers: Wagers,
    /// By player, the uncalled bets that the history says went back.
    pub returned: Vec<Chips>,
    /// By player.
    pub was_dealt_in: Vec<bool>,
    street: Street,
}

impl Replay {
    pub fn of(record: &HandRecord) -> Self {
        let players = &record.players;
        let mut was_dealt_in: Vec<bool> = players
            .iter()
            .map(|player| !player.cards.is_empty())
            .collect();
        for recorded in &record.acts {
            was_dealt_in[recorded.player] = true;
        }

        let mut replay = Self {
            steps: Vec::with_capacity(record.acts.len()),
            wagers: Wagers {
                house_money: record.house_money,
                ..Wagers::default()
            },
            returned: vec![Chips::ZERO; players.len()],
            was_dealt_in,
            street: record.game.first_street(),
        };
        for (player, &is_in) in players.iter().zip(&replay.was_dealt_in) {
            replay.wagers.add_player(player.stack, is_in);
        }

        // One player's ante for the whole table is not theirs to be matched.
        let antes = record
            .acts
            .iter()
            .filter(|recorded| matches!(recorded.act, Act::Ante(_)));
        let are_antes_dead = record.are_antes_dead || antes.count() == 1;
        for &recorded in &record.acts {
            match recorded.act {
                Act::Ante(amount) if are_antes_dead => {
                    replay.wagers.post_dead(recorded.player, amount)
                }
                _ => replay.perform(record, recorded),
            }
        }
        replay.wagers.end_hand();
        replay
    }

    /// In a history with no lines for its streets, the first act after a finished round starts the next.
    fn starts_unmarked_street(&self, record: &HandRecord, act: Act) -> bool {
        if record.has_streets || matches!(act, Act::Return(_)) {
            return false;
        }
        let has_play_begun = !self.steps.is_empty();
        has_play_begun && self.wagers.is_round_over()
    }

    fn perform(&mut self, record: &HandRecord, recorded: RecordedAct) {
        let RecordedAct {
            player,
            street,
            act,
        } = recorded;
        if street > self.street {
            self.wagers.end_street();
            self.street = street;
        } else if self.starts_unmarked_street(record, act) {
            self.wagers.end_street();
            self.street = self.street.next().unwrap_or(self.street);
        }

        let wagers = &mut self.wagers;
        let up_to = |total: Chips| (total - wagers.players[player].bet).max(Chips::ZERO);
        match act {
            Act::Ante(amount) => wagers.post_ante(player, amount),
            Act::Blind(amount) => wagers.post_blind(player, amount),
            Act::BlindTo(total) => wagers.post_blind(player, up_to(total)),
            Act::DeadBlind(amount) => wagers.post_dead(player, amount),
            Act::BothBlinds(amount) => {
                let live = if amount >= record.big_blind {
                    record.big_blind
                } else {
                    Chips::ZERO
                };
                wagers.post_blind(player, live);
                wagers.post_dead(player, amount - live);
            }
            Act::Return(amount) => self.returned[player] += amount,
            Act::Fold => self.decide(player, None),
            Act::Put(amount) => self.decide(player, Some(amount)),
            Act::RaiseTo(total) => {
                let amount = up_to(total);
                self.decide(player, Some(amount));
            }
            Act::Call => self.decide(player, Some(self.wagers.to_call(player))),
        }
    }

    /// `paid` is `None` for a fold.
    fn decide(&mut self, player: usize, paid: Option<Chips>) {
        let wagers = &mut self.wagers;
        let high = wagers.high_bet();
        let to_call = wagers.to_call(player);
        let pot = wagers.pot_within_reach(player);
        let has_more_than_call = |seated: usize| {
            let wager = wagers.players[seated];
            wager
                .behind()
                .is_none_or(|behind| wager.bet + behind > high)
        };
        let could_raise = has_more_than_call(player)
            && wagers
                .in_hand()
                .any(|other| other != player && has_more_than_call(other));

        match paid {
            Some(amount) => wagers.act(player, amount),
            None => wagers.fold(player),
        }
        let wager = wagers.players[player];
        let kind = match paid {
            None => ActionKind::Fold,
            Some(Chips::ZERO) => ActionKind::Check,
            Some(_) if wager.bet <= high => ActionKind::Call,
            Some(_) if high == Chips::ZERO => ActionKind::Bet,
            Some(_) => ActionKind::Raise,
        };
        self.steps.push(Step {
            player,
            street: self.street,
            kind,
            paid: paid.unwrap_or_default(),
            total: wager.bet,
            is_all_in: kind.pays() && wager.is_all_in(),
            to_call,
            pot,
            could_raise,
        });
    }

    /// The street of the last decision.
    pub fn last_street(&self, game: Game) -> Street {
        self.steps
            .last()
            .map_or(game.first_street(), |step| step.street)
    }

    /// By player, all that nobody called, whether or not a line says so.
    pub fn uncalled(&self) -> Vec<Chips> {
        let players = self.wagers.players.iter().zip(&self.returned);
        players
            .map(|(player, &printed)| player.uncalled.max(printed))
            .collect()
    }
}
