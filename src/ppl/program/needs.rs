//! Which cards a formula looks at.

use crate::ppl::symbols::{CardSymbol, TestedCards};

/// What a formula looks at, itself or through the functions that it calls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Needs {
    pub hand: bool,
    pub board: bool,
    /// Which board card came when.
    pub order: bool,
    /// An equity, which takes a run of the engine.
    pub engine: bool,
}

impl Needs {
    const NOTHING: Self = Self {
        hand: false,
        board: false,
        order: false,
        engine: false,
    };
    pub const HAND: Self = Self {
        hand: true,
        ..Self::NOTHING
    };
    pub const EQUITY: Self = Self {
        engine: true,
        ..Self::HAND
    };
    const BOARD: Self = Self {
        board: true,
        ..Self::NOTHING
    };

    pub fn of_symbol(symbol: &CardSymbol) -> Self {
        Self {
            hand: symbol.meaning.sees_hole(),
            board: symbol.meaning.sees_board(),
            order: symbol.meaning.sees_order(),
            engine: false,
        }
    }

    pub fn of_test(tested: TestedCards) -> Self {
        match tested {
            TestedCards::Hand => Self::HAND,
            TestedCards::Board => Self::BOARD,
        }
    }

    pub fn add(&mut self, other: Self) {
        self.hand |= other.hand;
        self.board |= other.board;
        self.order |= other.order;
        self.engine |= other.engine;
    }
}
