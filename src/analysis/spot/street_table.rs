//! One decision that a rule file is asked about, for any hand.

use super::chances::Chances;
use crate::analysis::context::Context;
use crate::cards::CardSet;
use crate::game::Street;
use crate::ppl::{BoardByStreet, KnownCards, Scenario, Situation};

pub struct StreetTable<'a> {
    pub scenario: Scenario,
    pub chances: Chances<'a>,
}

impl<'a> StreetTable<'a> {
    /// The board may have the cards of later streets too.
    pub fn new(
        context: &'a Context<'a>,
        scenario: Scenario,
        board: BoardByStreet,
        dead: CardSet,
    ) -> Self {
        let chances = Chances::new(context, board.as_of(scenario.street()), dead);
        Self { scenario, chances }
    }

    /// With as many of the cards as were out then. The user's values of the table are for another turn.
    pub fn situation(&self, cards: KnownCards) -> Situation<'_> {
        let board = match self.scenario.street() {
            Street::Preflop => Some(BoardByStreet::default()),
            street => cards.board.map(|board| board.up_to(street)),
        };
        Situation {
            table: self.scenario.table(),
            cards: KnownCards { board, ..cards },
            equities: &self.chances,
            is_as_set: false,
        }
    }
}
