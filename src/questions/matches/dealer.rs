//! Playing the hands.

use crate::engine::KnownHands;
use crate::game::Street;
use crate::lanes::Backend;
use std::sync::Mutex;

use super::chances::{AskedChances, MatchChances};
use super::options::Lineup;
use super::tally::{Fired, MatchTally};
use crate::betting::{Betting, Chips, Position, Pot, Stage};
use crate::cards::{Card, CardSet};
use crate::error::Result;
use crate::eval::HandValue;
use crate::game::{Dealing, Game};
use crate::lanes::RandomStream;
use crate::limits;
use crate::ppl::{BoardByStreet, Interpreter, KnownCards, Memory, Occasion, Situation, TableView};
use crate::spot::Chances;

/// Deals and plays one hand after another.
pub struct MatchDealer<'a> {
    lineup: &'a Lineup,
    /// By entrant.
    bots: Vec<Interpreter<'a>>,
    before_flop: &'a Mutex<Chances>,
    asked: AskedChances,
    backend: Backend,
    occasion: Occasion,
    deal: MatchDeal,
    hand: Betting,
    /// The rules that have decided in this hand.
    fired: Vec<Fired>,
}

impl<'a> MatchDealer<'a> {
    /// `memories` are by entrant, from the hands played so far. It may be empty.
    pub fn new(
        lineup: &'a Lineup,
        before_flop: &'a Mutex<Chances>,
        memories: Vec<Memory>,
        hands_played: u64,
        backend: Backend,
    ) -> Self {
        let entrants = &lineup.entrants;
        let mut bots: Vec<Interpreter> = entrants
            .iter()
            .map(|entrant| Interpreter::new(&entrant.file, None, &lineup.settings))
            .collect();
        for (bot, memory) in bots.iter_mut().zip(memories) {
            bot.recall(memory);
        }
        Self {
            lineup,
            bots,
            before_flop,
            asked: AskedChances::default(),
            backend,
            occasion: Occasion {
                hands_played,
                ..Occasion::of(lineup.game, &lineup.settings)
            },
            deal: MatchDeal::new(lineup.game, entrants.len()),
            hand: Betting::new(lineup.stakes, entrants.iter().map(|entrant| entrant.stack)),
            fired: Vec::new(),
        }
    }

    pub fn into_memories(self) -> Vec<Memory> {
        self.bots
            .into_iter()
            .map(Interpreter::into_memory)
            .collect()
    }

    /// Plays one deal in every rotation, and shows each finished hand to `watch` with its rotation.
    pub fn play_deal(
        &mut self,
        random: &mut RandomStream,
        tally: &mut MatchTally,
        mut watch: impl FnMut(&MatchDeal, &Betting, usize),
    ) -> Result<()> {
        let players = self.lineup.entrants.len();
        self.deal.shuffle(random);
        self.asked.get_mut().clear();

        let mut totals = ByPosition::<f64>::default();
        for rotation in 0..players {
            self.play_hand(rotation)?;
            watch(&self.deal, &self.hand, rotation);

            let winnings = self.deal.expected_winnings(&self.hand, self.backend);
            for position in Position::all(players) {
                let entrant = self.lineup.entrant_at(position, rotation);
                let net = winnings[position.0] - self.hand.stack(position).invested.in_units();
                totals[entrant] += net;
                tally.entrants[entrant].add_hand(position, net, &self.hand, &self.fired);
            }
        }
        tally.add_deal(&totals);
        Ok(())
    }

    fn play_hand(&mut self, rotation: usize) -> Result<()> {
        let lineup = self.lineup;
        let positions = Position::all(lineup.entrants.len());
        let stack_at = |position| lineup.entrants[lineup.entrant_at(position, rotation)].stack;
        self.hand.restart(positions.clone().map(stack_at));
        self.fired.clear();
        self.occasion.first_chair = rotation;
        for position in positions {
            self.bots[lineup.entrant_at(position, rotation)]
                .start_next_hand(self.deal.random_for(position));
        }

        let mut board = BoardByStreet::default();
        loop {
            match self.hand.stage() {
                Stage::ToAct(position) => self.take_turn(position, rotation, board)?,
                Stage::StreetOver => {
                    self.hand.start_next_street();
                    board = BoardByStreet::dealt(
                        &self.deal.board()[..self.hand.street().board_cards()],
                    );
                }
                Stage::HandOver => break,
            }
        }
        self.occasion.hands_played += 1;
        Ok(())
    }

    fn take_turn(
        &mut self,
        position: Position,
        rotation: usize,
        board: BoardByStreet,
    ) -> Result<()> {
        let situation = Situation {
            table: TableView {
                hand: &self.hand,
                us: position,
                occasion: &self.occasion,
            },
            cards: KnownCards {
                hole: Some(self.deal.holes[position.0]),
                board: Some(board),
            },
            equities: &MatchChances {
                before_flop: self.before_flop,
                asked: &self.asked,
                board: board.cards(),
            },
            is_as_set: false,
        };
        let bot = &mut self.bots[self.lineup.entrant_at(position, rotation)];
        let decision = bot.turn(situation).decide(None)?;

        self.fired.push(Fired {
            position,
            rule: (self.hand.street(), decision.line),
        });
        // The file's amount is rounded to whole chips, which can take it just past a limit.
        let chosen = self.hand.nearest_legal(position, decision.as_move());
        self.hand.play(position, chosen);
        Ok(())
    }
}

/// An all-in before the flop is shared over this many random runouts. Their mean is the equity, and
/// their noise is a part of the match's standard error.
const RUNOUTS: usize = 100;

/// By position.
pub type ByPosition<T> = [T; limits::PLAYERS];

pub struct MatchDeal {
    game: Game,
    pub holes: ByPosition<CardSet>,
    /// The players' cards, then the board, and then the rest.
    deck: Vec<Card>,
    players: usize,
    /// For each position's random numbers and for runouts. They are the same in every rotation.
    seed: u64,
}

impl MatchDeal {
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
    pub fn expected_winnings(&self, hand: &Betting, backend: Backend) -> ByPosition<f64> {
        let mut winnings = ByPosition::default();
        let mut in_hand = hand.in_hand();
        if let (Some(winner), None) = (in_hand.next(), in_hand.next()) {
            winnings[winner.0] = hand.pot();
            return winnings.map(Chips::in_units);
        }

        match hand.street() {
            Street::Preflop => self.winnings_over_random_boards(hand),
            Street::River => self.winnings(hand).map(Chips::in_units),
            _ => self.winnings_by_equity(hand, backend),
        }
    }

    fn winnings_over_random_boards(&self, hand: &Betting) -> ByPosition<f64> {
        let mut winnings = ByPosition::default();
        let mut random = self.random_for(Position(self.players));
        let mut cards = self.undealt().to_vec();
        let pots = hand.pots();
        for _ in 0..RUNOUTS {
            random.pick(&mut cards, Dealing::FULL_BOARD);
            let board = cards[..Dealing::FULL_BOARD].iter().copied().collect();
            self.award(hand, &pots, board, &mut winnings);
        }
        winnings.map(|chips| chips.in_units() / RUNOUTS as f64)
    }

    fn winnings_by_equity(&self, hand: &Betting, backend: Backend) -> ByPosition<f64> {
        let (board, deck) = self.undealt().split_at(hand.street().board_cards());
        let mut winnings = ByPosition::default();
        for pot in hand.pots() {
            let hands: Vec<CardSet> = pot
                .contestants
                .iter()
                .map(|position| self.holes[position.0])
                .collect();
            let known = KnownHands {
                game: self.game,
                hands: &hands,
                board: board.iter().copied().collect(),
                deck: deck.iter().copied().collect(),
            };
            let tally = known.tally(backend);
            for (seat, position) in pot.contestants.iter().enumerate() {
                winnings[position.0] += tally.equity(seat) * pot.amount.in_units();
            }
        }
        winnings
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
