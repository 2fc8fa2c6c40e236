//! The cards of one deal, and who wins what with them.

use crate::betting::{Betting, Chips, Position, Pot};
use crate::cards::{Card, CardSet};
use crate::eval::HandValue;
use crate::game::{Dealing, Game};
use crate::lanes::RandomStream;
use crate::limits;

/// An all-in before the turn is shared over this many random runouts. Their mean is the equity, and
/// their noise is a part of the match's standard error.
const RUNOUTS: usize = 100;

/// By position.
pub type ByPosition<T> = [T; limits::PLAYERS];

pub struct Deal {
    game: Game,
    pub holes: ByPosition<CardSet>,
    /// The players' cards, then the board, and then the rest.
    deck: Vec<Card>,
    players: usize,
    /// For each position's random numbers and for runouts. They are the same in every rotation.
    seed: u64,
}

impl Deal {
    pub fn new(game: Game, players: usize) -> Self {
        Self {
            game,
            holes: ByPosition::default(),
            deck: game.deck().cards().descending(),
            players,
            seed: 0,
        }
    }

    pub fn shuffle(&mut self, random: &mut RandomStream) {
        let hole_cards = self.game.hole_cards();
        random.pick(
            &mut self.deck,
            self.players * hole_cards + Dealing::FULL_BOARD,
        );
        for (hole, cards) in self.holes[..self.players]
            .iter_mut()
            .zip(self.deck.chunks(hole_cards))
        {
            *hole = cards.iter().copied().collect();
        }
        self.seed = random.word();
    }

    /// The board, and then the cards that are left.
    fn undealt(&self) -> &[Card] {
        &self.deck[self.players * self.game.hole_cards()..]
    }

    pub fn board(&self) -> &[Card] {
        &self.undealt()[..Dealing::FULL_BOARD]
    }

    pub fn random_for(&self, position: Position) -> RandomStream {
        RandomStream::new(self.seed, position.0 as u64)
    }

    /// What each player takes from the pots with the board that was dealt.
    pub fn winnings(&self, hand: &Betting) -> ByPosition<Chips> {
        let mut winnings = ByPosition::default();
        self.award(
            hand,
            &hand.pots(),
            self.board().iter().copied().collect(),
            &mut winnings,
        );
        winnings
    }

    /// The same in big blinds, but by equity if the betting ended with cards to come.
    pub fn expected_winnings(&self, hand: &Betting) -> ByPosition<f64> {
        let mut winnings = ByPosition::default();
        let mut in_hand = hand.in_hand();
        if let (Some(winner), None) = (in_hand.next(), in_hand.next()) {
            winnings[winner.0] = hand.pot();
            return winnings.map(Chips::in_units);
        }

        let (out, unseen) = self.undealt().split_at(hand.street().board_cards());
        let known: CardSet = out.iter().copied().collect();
        let runouts: Vec<CardSet> = match Dealing::FULL_BOARD - out.len() {
            0 => vec![CardSet::EMPTY],
            1 => unseen.iter().copied().map(CardSet::of).collect(),
            to_come => {
                let mut random = self.random_for(Position(self.players));
                let mut cards = unseen.to_vec();
                let runout = |_| {
                    random.pick(&mut cards, to_come);
                    cards[..to_come].iter().copied().collect()
                };
                (0..RUNOUTS).map(runout).collect()
            }
        };

        let pots = hand.pots();
        for &runout in &runouts {
            self.award(hand, &pots, known | runout, &mut winnings);
        }
        winnings.map(|chips| chips.in_units() / runouts.len() as f64)
    }

    fn award(&self, hand: &Betting, pots: &[Pot], board: CardSet, winnings: &mut [Chips]) {
        let mut strengths: ByPosition<Option<HandValue>> = ByPosition::default();
        for position in hand.in_hand() {
            strengths[position.0] = Some(HandValue::of(self.game, self.holes[position.0], board));
        }
        for pot in pots {
            pot.award(|position| strengths[position.0], winnings);
        }
    }
}
