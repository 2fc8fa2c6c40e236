//! `prwin` and the other chances of winning. They come in from the engine, which is a later layer.

use super::interpreter::Turn;
use crate::cards::CardSet;
use crate::error::Result;
use crate::hands::HandSet;
use crate::holding::Holding;
use crate::limits;
use crate::ppl::program::{ChanceOf, Formula, ListId, VariableId};
use crate::ppl::symbols::standing_now;

impl Turn<'_> {
    pub(super) fn chance(
        &mut self,
        of: ChanceOf,
        against: Option<ListId>,
        variable: VariableId,
    ) -> Result<f64> {
        let is_set_by_user = self.state.values.get(variable).is_some();
        if is_set_by_user {
            return self.variable(variable);
        }

        let name = self.name_of(variable);
        let hole = self.situation.cards.holdem_hole(name)?;
        // The engine has the board already, but there must be just one.
        let board = self.situation.cards.board(name)?.cards();
        let opponents = if against.is_some() {
            1
        } else {
            self.prwin_opponents()?
        };
        let opposition = match against {
            Some(list) => Opposition::List(&self.file.program.list(list).hands),
            None => Opposition::Random(opponents),
        };

        let equities = self.situation.equities;
        let chance = match of {
            ChanceOf::Winning => equities.chances(hole, opposition)?.win,
            ChanceOf::Tying => equities.chances(hole, opposition)?.tie,
            ChanceOf::Losing => {
                let WinAndTie { win, tie } = equities.chances(hole, opposition)?;
                (1.0 - win - tie).max(0.0)
            }
            ChanceOf::Leading => {
                let standing = standing_now(Holding { hole, board });
                (standing.worse as f64 / standing.all() as f64).powi(opponents as i32)
            }
            ChanceOf::Place => equities.starting_place(hole, opponents)?.kinds as f64,
            ChanceOf::HandsDownTo { times } => {
                f64::from(times) * equities.starting_place(hole, opponents)?.hands as f64
            }
        };
        Ok(self.recorded(name, chance))
    }

    fn prwin_opponents(&mut self) -> Result<usize> {
        Ok(match self.file.program.entry_points.prwin_opponents {
            Some(function) => {
                (self.value(&Formula::Call(function))? as usize).clamp(1, limits::PLAYERS - 1)
            }
            None => self.table_value(self.file.implied.opponents) as usize,
        })
    }
}

/// Whom a chance of winning is against.
#[derive(Clone, Copy)]
pub enum Opposition<'a> {
    /// This many players with random hands.
    Random(usize),
    /// One player with the hands of a list.
    List(&'a HandSet),
}

/// The chances that a hand wins alone, and that it ties.
#[derive(Clone, Copy)]
pub struct WinAndTie {
    pub win: f64,
    pub tie: f64,
}

/// Both count from 1 for the best, and take in the hand's own kind.
#[derive(Clone, Copy)]
pub struct StartingPlace {
    /// Among the 169 kinds of hand.
    pub kinds: usize,
    /// Among the 1,326 hands.
    pub hands: usize,
}

pub trait ChanceSource {
    /// The chances of the hand on the board being analysed.
    fn chances(&self, hand: CardSet, against: Opposition) -> Result<WinAndTie>;

    /// Where the hand stands by its equity before the flop against so many random hands.
    fn starting_place(&self, hand: CardSet, opponents: usize) -> Result<StartingPlace>;
}
