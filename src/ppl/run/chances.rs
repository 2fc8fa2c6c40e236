//! `prwin` and its kin.

use super::equities::{Opposition, WinAndTie};
use super::interpreter::Turn;
use crate::error::Result;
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
