//! The chips of a hand that was played elsewhere.
//!
//! [`Betting`](super::Betting) says whose turn it is and what is legal. A hand history has already
//! settled that, under house rules that differ from site to site, so this only keeps the books.

use super::chips::Chips;
use super::position::Position;
use super::pots::Pot;

/// What one player has put in.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wager {
    /// At the start of the hand, if it is known.
    pub stack: Option<Chips>,
    /// The total on this street, with any live blind.
    pub bet: Chips,
    /// All that was put in, with antes and dead blinds.
    pub invested: Chips,
    /// The part of that which nobody has to match.
    pub dead: Chips,
    /// The bets on earlier streets that nobody called.
    pub uncalled: Chips,
    pub is_in_hand: bool,
    has_acted: bool,
}

impl Wager {
    pub fn behind(self) -> Option<Chips> {
        Some((self.stack? - self.invested).max(Chips::ZERO))
    }

    pub fn is_all_in(self) -> bool {
        self.behind() == Some(Chips::ZERO)
    }

    /// As much of the amount as the player can pay.
    pub fn affordable(self, amount: Chips) -> Chips {
        self.behind().map_or(amount, |behind| amount.min(behind))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Wagers {
    /// By player.
    pub players: Vec<Wager>,
    /// Chips in the pot that no player put there.
    pub house_money: Chips,
}

impl Wagers {
    pub fn add_player(&mut self, stack: Option<Chips>, is_in_hand: bool) {
        self.players.push(Wager {
            stack,
            is_in_hand,
            ..Wager::default()
        });
    }

    pub fn high_bet(&self) -> Chips {
        let bets = self.players.iter().map(|player| player.bet);
        bets.max().unwrap_or_default()
    }

    pub fn to_call(&self, player: usize) -> Chips {
        let wager = self.players[player];
        wager.affordable(self.high_bet() - wager.bet)
    }

    /// All the chips that have gone in, called or not.
    pub fn pot(&self) -> Chips {
        self.house_money + self.players.iter().map(|player| player.invested).sum()
    }

    /// As much of the pot as the player could win by calling, before the call.
    pub fn pot_within_reach(&self, player: usize) -> Chips {
        let reach = self.players[player].bet + self.to_call(player);
        let beyond = |other: &Wager| (other.bet - reach).max(Chips::ZERO);
        self.pot() - self.players.iter().map(beyond).sum()
    }

    pub fn post_ante(&mut self, player: usize, amount: Chips) {
        self.players[player].invested += amount;
    }

    pub fn post_dead(&mut self, player: usize, amount: Chips) {
        self.players[player].invested += amount;
        self.players[player].dead += amount;
    }

    pub fn post_blind(&mut self, player: usize, amount: Chips) {
        self.players[player].invested += amount;
        self.players[player].bet += amount;
    }

    /// A check, a call, a bet or a raise that adds this much.
    pub fn act(&mut self, player: usize, amount: Chips) {
        self.post_blind(player, amount);
        self.players[player].has_acted = true;
    }

    pub fn fold(&mut self, player: usize) {
        self.players[player].is_in_hand = false;
    }

    /// Whether everyone who can act has done so, and has matched the highest bet.
    pub fn is_round_over(&self) -> bool {
        let high = self.high_bet();
        let mut able = self
            .players
            .iter()
            .filter(|player| player.is_in_hand && !player.is_all_in());
        able.all(|player| player.has_acted && player.bet == high)
    }

    /// Notes what nobody called of the highest bet, and starts the next street.
    pub fn end_street(&mut self) {
        let high = self.high_bet();
        if let Some(top) = self.players.iter().position(|player| player.bet == high) {
            self.players[top].bet = Chips::ZERO;
            let called = self.high_bet();
            self.players[top].uncalled += high - called;
        }
        for player in &mut self.players {
            player.bet = Chips::ZERO;
            player.has_acted = false;
        }
    }

    /// Ends the last street. An ante that nobody could match is uncalled, like a bet.
    pub fn end_hand(&mut self) {
        self.end_street();
        let matched = |player: &Wager| player.invested - player.dead - player.uncalled;
        let mut ranked: Vec<&mut Wager> = self.players.iter_mut().collect();
        ranked.sort_by_key(|player| matched(player));
        if let [.., next, top] = &mut ranked[..]
            && top.is_in_hand
        {
            top.uncalled += matched(top) - matched(next);
        }
    }

    /// The players who have not folded.
    pub fn in_hand(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.players.len()).filter(|&player| self.players[player].is_in_hand)
    }

    /// The main pot and then each side pot, once each player has had so much back.
    pub fn pots(&self, returned: &[Chips]) -> Vec<Pot> {
        let players = self.players.iter();
        let dead_money = self.house_money + players.clone().map(|player| player.dead).sum();
        let matched = |(player, &back): (&Wager, &Chips)| player.invested - player.dead - back;
        let put_in: Vec<Chips> = players.zip(returned).map(matched).collect();
        Pot::all_of(&put_in, self.in_hand().map(Position).collect(), dead_money)
    }
}
