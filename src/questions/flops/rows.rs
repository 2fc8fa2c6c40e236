//! Which flops share a row.

use crate::cards::{Card, CardSet, SuitMap, choose, subset_index};
use crate::game::Street;
use crate::hands::HandSet;

/// The flops of one row.
#[derive(Clone, Copy)]
pub struct FlopClass {
    /// The one that stands for them all.
    pub flop: CardSet,
    pub count: u64,
    /// The weight that the board's pattern gives each.
    pub weight: f64,
}

pub struct FlopClasses {
    pub list: Vec<FlopClass>,
    /// By a flop's number, the position of its class in the list.
    positions: Vec<usize>,
}

impl FlopClasses {
    pub fn new(flops: &HandSet, symmetries: &[SuitMap]) -> Self {
        let all_flops = choose(Card::COUNT, Street::Flop.board_cards());
        let mut classes = Self {
            list: Vec::new(),
            positions: vec![0; all_flops as usize],
        };
        for (flop, weight) in flops.list() {
            if symmetries.iter().any(|map| map.apply(flop) > flop) {
                continue;
            }
            let members = SuitMap::orbit(symmetries, flop);
            for &member in &members {
                classes.positions[subset_index(member)] = classes.list.len();
            }
            classes.list.push(FlopClass {
                flop,
                count: members.len() as u64,
                weight,
            });
        }
        classes
    }

    /// The position in the list of this flop's class.
    pub fn position(&self, flop: CardSet) -> usize {
        self.positions[subset_index(flop)]
    }

    pub fn representative(&self, flop: CardSet) -> CardSet {
        self.list[self.position(flop)].flop
    }
}
