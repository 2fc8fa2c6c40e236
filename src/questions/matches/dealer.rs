//! Playing the hands.

use std::sync::Mutex;

use super::chances::{AskedChances, MatchChances};
use super::deal::{ByPosition, Deal};
use super::lineup::Lineup;
use super::tally::{Fired, MatchTally};
use crate::betting::{Betting, Position, Stage};
use crate::error::Result;
use crate::lanes::RandomStream;
use crate::ppl::{BoardByStreet, Interpreter, KnownCards, Memory, Occasion, Situation, TableView};
use crate::spot::Chances;

/// Deals and plays one hand after another.
pub struct Dealer<'a> {
    lineup: &'a Lineup,
    /// By entrant.
    bots: Vec<Interpreter<'a>>,
    before_flop: &'a Mutex<Chances>,
    asked: AskedChances,
    occasion: Occasion,
    deal: Deal,
    hand: Betting,
    /// The rules that have decided in this hand.
    fired: Vec<Fired>,
}

impl<'a> Dealer<'a> {
    /// `memories` are by entrant, from the hands played so far. It may be empty.
    pub fn new(
        lineup: &'a Lineup,
        before_flop: &'a Mutex<Chances>,
        memories: Vec<Memory>,
        hands_played: u64,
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
            occasion: Occasion {
                hands_played,
                ..Occasion::of(lineup.game, &lineup.settings)
            },
            deal: Deal::new(lineup.game, entrants.len()),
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
        mut watch: impl FnMut(&Deal, &Betting, usize),
    ) -> Result<()> {
        let players = self.lineup.entrants.len();
        self.deal.shuffle(random);
        self.asked.get_mut().clear();

        let mut totals = ByPosition::<f64>::default();
        for rotation in 0..players {
            self.play_hand(rotation)?;
            watch(&self.deal, &self.hand, rotation);

            let winnings = self.deal.expected_winnings(&self.hand);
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
