//! Gathers what a format reads, in any order, into a record.

use super::blinds::Blinds;
use super::game_name::GameName;
use super::record::{
    Act, DealtCard, HandRecord, Participant, RecordedAct, Site, UNNAMED_UNITS, UnprintedReturn,
};
use crate::betting::Chips;
use crate::cards::{Card, CardSet};
use crate::error::{Error, Result};
use crate::game::{Dealing, Game, Street};
use crate::limits;

/// The cards of a stud hand on third street: two down and one up.
const THIRD_STREET: usize = 3;

pub struct Recorder {
    /// Its game is not settled until the end.
    pub record: HandRecord,
    pub game: GameName,
    street: Street,
    /// By player, the cards that were shown. They are in no useful order.
    shown: Vec<Vec<Card>>,
    /// What the header or an earlier hand says, for a hand whose own posts do not tell.
    pub table_blinds: Option<Blinds>,
}

impl Recorder {
    pub fn new(site: Site, id: &str, game: GameName) -> Self {
        let record = HandRecord {
            site,
            id: id.to_owned(),
            game: Game::default(),
            is_courchevel: matches!(game, GameName::Courchevel { .. }),
            currency: UNNAMED_UNITS.to_owned(),
            time: None,
            big_blind: Chips::ZERO,
            small_blind: None,
            button: None,
            players: Vec::new(),
            acts: Vec::new(),
            has_streets: game.is_stud(),
            boards: Vec::new(),
            stated_pot: None,
            stated_rake: None,
            stated_tax: Chips::ZERO,
            are_antes_dead: false,
            tournament: None,
            house_money: Chips::ZERO,
            uncalled: UnprintedReturn::OutsideWinnings,
        };
        Self {
            record,
            game,
            street: if game.is_stud() {
                Street::Third
            } else {
                Street::Preflop
            },
            shown: Vec::new(),
            table_blinds: None,
        }
    }

    /// Adds a player, and gives their number. A stack of nothing is one that is not known.
    pub fn seat(&mut self, name: &str, stack: Option<Chips>) -> Result<usize> {
        if self.shown.len() == limits::HISTORY_PLAYERS {
            return Err(Error::input(format!(
                "it has more than {} players",
                limits::HISTORY_PLAYERS
            )));
        }
        self.shown.push(Vec::new());
        self.record.players.push(Participant {
            name: name.to_owned(),
            seat: self.shown.len(),
            stack: stack.filter(|&stack| stack > Chips::ZERO),
            ..Participant::default()
        });
        Ok(self.shown.len() - 1)
    }

    pub fn player_called(&self, name: &str) -> Option<usize> {
        self.record
            .players
            .iter()
            .position(|player| player.name == name)
    }

    pub fn player(&mut self, player: usize) -> &mut Participant {
        &mut self.record.players[player]
    }

    pub fn has_small_blind(&self) -> bool {
        self.record.small_blind.is_some()
    }

    pub fn act(&mut self, player: usize, act: Act) {
        let street = self.street;
        self.record.acts.push(RecordedAct {
            player,
            street,
            act,
        });
    }

    /// Only the first small blind of a hand is live.
    pub fn post_small_blind(&mut self, player: usize, amount: Chips) {
        if self.has_small_blind() {
            return self.act(player, Act::DeadBlind(amount));
        }
        self.record.small_blind = Some(amount);
        self.act(player, Act::Blind(amount));
    }

    pub fn post_big_blind(&mut self, player: usize, amount: Chips) {
        self.record.big_blind = self.record.big_blind.max(amount);
        self.player(player).has_posted_big_blind = true;
        self.act(player, Act::Blind(amount));
    }

    /// A later run of the board goes through the same streets again, so they never go back.
    pub fn reach_street(&mut self, street: Street) {
        self.street = self.street.max(street);
        self.record.has_streets = true;
    }

    /// Takes the whole board on a street, or just its new cards. Runs are counted from 0.
    pub fn deal_board(&mut self, run: usize, street: Street, cards: &[DealtCard]) -> Result<()> {
        let boards = &mut self.record.boards;
        if run > boards.len() || run >= limits::HISTORY_RUNS {
            return Err(Error::input("its boards are out of order"));
        }
        let earlier = street.board_cards().saturating_sub(cards.len());
        let start = boards.get(run).or(boards.first());
        let mut board = start.map_or(Vec::new(), |start| {
            start.iter().take(earlier).copied().collect()
        });
        board.extend(cards.iter().flatten());
        if board.len() != street.board_cards() {
            return Err(Error::input(format!(
                "its board has {} cards on the {street}",
                board.len()
            )));
        }

        if run == boards.len() {
            boards.push(board);
        } else {
            boards[run] = board;
        }
        self.reach_street(street);
        Ok(())
    }

    /// Gives a player more cards. Any that they hold already are a repeat of the earlier ones.
    pub fn deal(&mut self, player: usize, cards: &[DealtCard]) {
        let held = &mut self.record.players[player].cards;
        let is_new = |card: &DealtCard| card.is_none() || !held.contains(card);
        let repeated = cards
            .iter()
            .rposition(|card| !is_new(card))
            .map_or(0, |last| last + 1);
        held.extend(&cards[repeated..]);

        if self.game.is_stud() {
            let street = Street::STUD[held
                .len()
                .saturating_sub(THIRD_STREET)
                .min(Street::STUD.len() - 1)];
            self.reach_street(street);
        }
    }

    pub fn show(&mut self, player: usize, cards: &[DealtCard]) {
        self.shown[player].extend(cards.iter().flatten());
    }

    pub fn finish(mut self) -> Result<HandRecord> {
        let on_boards: CardSet = self.record.boards.iter().flatten().copied().collect();
        for (player, shown) in self.record.players.iter_mut().zip(&self.shown) {
            // Some sites show the best five cards, and not the hand.
            for &card in shown.iter().filter(|&&card| !on_boards.contains(card)) {
                turn_up(&mut player.cards, card);
            }
        }

        let most_held = self
            .record
            .players
            .iter()
            .map(|player| player.cards.len())
            .max();
        self.record.game = self.game.game(most_held.unwrap_or(0))?;
        self.record.big_blind = self.big_blind();
        self.check_cards(on_boards)?;

        self.record.game = short_deck_rules(&self.record).unwrap_or(self.record.game);

        let last_street = self.record.game.last_street();
        for recorded in &mut self.record.acts {
            recorded.street = recorded.street.min(last_street);
        }
        Ok(self.record)
    }

    /// A big blind that was all in may be short of twice the small one. Stud has no blinds, and its
    /// first full bet stands in for one.
    fn big_blind(&self) -> Chips {
        let posted = self.record.big_blind;
        let small_blind = self.record.small_blind.unwrap_or_default();
        let may_be_short = posted < small_blind || self.record.is_all_in_for_blind(posted);
        if posted > Chips::ZERO && !may_be_short {
            return posted;
        }
        // In a limit game a header has the bets, so its first figure is the big blind.
        let is_of_this_hand = |blinds: &Blinds| {
            !self.game.is_stud() && [Chips::ZERO, blinds.small].contains(&small_blind)
        };
        if let Some(blinds) = self.table_blinds.filter(is_of_this_hand) {
            return posted.max(blinds.big);
        }
        if small_blind > Chips::ZERO || posted > Chips::ZERO {
            return posted.max(small_blind.times(2));
        }

        let mut forced = Chips::ZERO;
        for recorded in &self.record.acts {
            match recorded.act {
                Act::Ante(amount) | Act::Blind(amount) => forced = forced.max(amount),
                Act::Put(amount) | Act::RaiseTo(amount) if amount > forced => return amount,
                _ => {}
            }
        }
        forced.times(2)
    }

    fn check_cards(&self, on_boards: CardSet) -> Result<()> {
        let game = self.record.game;
        for board in &self.record.boards {
            let different: CardSet = board.iter().copied().collect();
            if different.len() < board.len() || board.len() > Dealing::FULL_BOARD {
                return Err(Error::input("its board has a card twice, or too many"));
            }
        }

        let mut seen = on_boards;
        for player in &self.record.players {
            if player.cards.len() > game.hole_cards() {
                return Err(Error::input(format!(
                    "{} has {} cards, and a hand of {} has {}",
                    player.name,
                    player.cards.len(),
                    game.title(),
                    game.hole_cards()
                )));
            }
            for &card in player.cards.iter().flatten() {
                if seen.contains(card) {
                    return Err(Error::input(format!("{card} is dealt twice")));
                }
                seen = seen.with(card);
            }
        }
        seen.iter()
            .try_for_each(|card| game.deck().check_rank(card.rank()))
    }
}

/// Sites differ on whether trips beat a straight in short deck, and some have changed their rule.
/// So the site's usual one holds unless the showdown went by the other.
fn short_deck_rules(record: &HandRecord) -> Option<Game> {
    let usual_first = match (record.game, record.site) {
        (Game::ShortDeck, Site::IPoker) => [Game::ShortDeckTrips, Game::ShortDeck],
        (Game::ShortDeck, _) => [Game::ShortDeck, Game::ShortDeckTrips],
        _ => return None,
    };
    let has_folded = |player| {
        record
            .acts
            .iter()
            .any(|act| act.player == player && act.act == Act::Fold)
    };
    let was_paid =
        |player: &Participant| player.winnings() > Chips::ZERO || player.final_stack > player.stack;
    let pays_best_hand = |game: &Game, board: &Vec<Card>| {
        let board = board.iter().copied().collect();
        let strength = |player| {
            Some((
                game.evaluate(record.whole_hand(player)?, board).ok()?,
                player,
            ))
        };
        let best = (0..record.players.len())
            .filter(|&player| !has_folded(player))
            .filter_map(strength)
            .max();
        best.is_none_or(|(_, player)| was_paid(&record.players[player]))
    };
    let full_boards = record
        .boards
        .iter()
        .filter(|board| board.len() == Dealing::FULL_BOARD);
    let fitting = usual_first
        .into_iter()
        .find(|game| full_boards.clone().all(|board| pays_best_hand(game, board)));
    fitting.or(Some(usual_first[0]))
}

/// Puts a card that was shown in place of the first hidden one, unless it is known already.
fn turn_up(cards: &mut Vec<DealtCard>, card: Card) {
    if cards.contains(&Some(card)) {
        return;
    }
    match cards.iter_mut().find(|slot| slot.is_none()) {
        Some(hidden) => *hidden = Some(card),
        None => cards.push(Some(card)),
    }
}
