//! One range as a list, in classes of hands that differ only by suits that do not matter.

use rustc_hash::FxHashMap;

use crate::cards::{CardSet, SuitMap};
use crate::engine::table::Table;

/// Hands that the spot's symmetries turn into each other. They all play alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SuitClass {
    /// The one that stands for them.
    pub cards: CardSet,
    pub hands: usize,
    /// The weight of each.
    pub weight: f64,
}

pub struct ListedRange {
    /// The hands that hold no card of the board. They have their highest cards first, and stud hands
    /// of the same cards in another order are one.
    pub hands: Vec<(CardSet, f64)>,
    /// For each of them, the position of its class.
    pub class_of: Vec<u32>,
    pub classes: Vec<SuitClass>,
    /// The cards that every hand holds.
    pub common: CardSet,
}

impl ListedRange {
    /// A hand with a card that the opponent is sure to have is in no deal. With a board it `may_be_blocked`
    /// and still be listed, and otherwise it is left out.
    pub(super) fn new(
        table: &Table,
        seat: usize,
        symmetries: &[SuitMap],
        may_be_blocked: bool,
    ) -> Self {
        let board = table.hands(table.board_draw()).common_cards();
        let live = |seat: usize| table.range(seat).without(board);
        let mut range = live(seat);
        if !may_be_blocked || table.game.is_stud() {
            range = range.without(live(1 - seat).common_cards());
        }

        let mut hands = range.list();
        if !range.layout().is_unordered() {
            hands.sort_by_key(|(hand, _)| std::cmp::Reverse(hand.by_index()));
            hands.dedup_by(|(hand, weight), (first, sum)| {
                let is_same = hand == first;
                *sum += if is_same { *weight } else { 0.0 };
                is_same
            });
        }

        let mut classes: Vec<SuitClass> = Vec::new();
        let mut positions = FxHashMap::default();
        let mut class_of = Vec::with_capacity(hands.len());
        for &(hand, weight) in &hands {
            let cards = SuitMap::representative(symmetries, hand);
            let next = classes.len() as u32;
            let position = if symmetries.len() == 1 {
                next
            } else {
                *positions.entry(cards).or_insert(next)
            };
            if position == next {
                classes.push(SuitClass {
                    cards,
                    hands: 0,
                    weight,
                });
            }
            classes[position as usize].hands += 1;
            class_of.push(position);
        }
        Self {
            hands,
            class_of,
            classes,
            common: live(seat).common_cards(),
        }
    }

    /// The position of each hand's class, by its cards.
    pub fn positions(&self) -> FxHashMap<CardSet, usize> {
        let classes = self.class_of.iter().map(|&class| class as usize);
        self.hands
            .iter()
            .map(|&(hand, _)| hand)
            .zip(classes)
            .collect()
    }

    /// The cards of each hand, beyond the common ones.
    pub(super) fn open_cards(&self) -> usize {
        self.hands
            .first()
            .map_or(0, |(hand, _)| hand.len() - self.common.len())
    }
}
