//! The hands that a rule file is asked about, and their way to the decision.

use crate::betting::Played;
use crate::cards::CardSet;
use crate::error::Result;
use crate::hands::HandSet;
use crate::ppl::{Action, BoardByStreet, Decision, Interpreter, KnownCards, Situation, Turn};
use crate::range::short_text;
use crate::spot::{Context, StreetTable};

/// One of our turns before the decision, and what the line has us do there.
pub struct EarlierTurn {
    pub table: StreetTable,
    pub played: Played,
}

/// Some hands at one decision.
pub struct Cases<'a> {
    pub context: &'a Context,
    /// At least one, each with its weight.
    pub hands: Vec<(CardSet, f64)>,
    pub board: BoardByStreet,
    pub table: &'a StreetTable,
    /// Whether the user's values of the table's symbols describe this decision.
    pub is_as_set: bool,
    pub earlier: Vec<&'a EarlierTurn>,
    /// Whether a hand stops where the file leaves the line. If not, it only takes its flags along.
    pub follows: bool,
}

/// How a hand's earlier turns went.
pub enum Arrival {
    /// With any decision that was of the line's kind but not of its size.
    Arrives {
        other_size: Option<(Played, Decision)>,
    },
    Leaves {
        at: Played,
        instead: Decision,
    },
}

impl<'a> Cases<'a> {
    /// With no earlier turns.
    pub fn new(
        context: &'a Context,
        hands: &HandSet,
        board: BoardByStreet,
        table: &'a StreetTable,
    ) -> Self {
        // Hands of the same ranks try the same rules, which then stay in the processor's cache
        // however long the file is.
        let mut hands = hands.list();
        hands.sort_by_key(|(hand, _)| hand.ranks());
        Self {
            context,
            hands,
            board,
            table,
            is_as_set: true,
            earlier: Vec::new(),
            follows: false,
        }
    }

    fn cards(&self, hand: CardSet) -> KnownCards {
        KnownCards {
            hole: Some(hand),
            board: Some(self.board),
        }
    }

    /// Starts the interpreter again, and takes this hand through our earlier turns.
    pub fn lead_up(&self, hand: CardSet, interpreter: &mut Interpreter) -> Result<Arrival> {
        interpreter.start_again();
        let mut other_size = None;
        for EarlierTurn { table, played } in self.earlier.iter().copied() {
            let decision = interpreter
                .turn(table.situation(self.cards(hand)))
                .decide(None)?;
            if self.follows && decision.action != Action::of(*played) {
                return Ok(Arrival::Leaves {
                    at: *played,
                    instead: decision,
                });
            }
            if self.follows && decision.as_move() != played.as_move() {
                other_size = Some((*played, decision));
            }
        }
        Ok(Arrival::Arrives { other_size })
    }

    pub fn situation(&self, cards: KnownCards) -> Situation<'a> {
        Situation {
            cards,
            is_as_set: self.is_as_set,
            ..self.table.situation(cards)
        }
    }

    /// The decision itself.
    pub fn turn<'t>(&'t self, hand: CardSet, interpreter: &'t mut Interpreter) -> Turn<'t> {
        interpreter.turn(self.situation(self.cards(hand)))
    }

    pub fn range_text(&self, hands: impl IntoIterator<Item = (CardSet, f64)>) -> Result<String> {
        let game = self.context.game;
        short_text(
            &HandSet::listed(game.hole_cards(), hands),
            self.context.range_style(),
        )
    }
}
