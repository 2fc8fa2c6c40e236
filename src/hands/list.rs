//! Making a diagram of hands that come one by one.

use super::builder::{DiagramBuilder, union_weight};
use super::diagram::{CardLevel, NodeId};
use super::layout::{Hand, Layout};
use super::set::HandSet;
use crate::error::Result;
use crate::game::Dealing;

/// Hands of one layout, with their weights. One that is listed twice is weighted as in a union.
#[derive(Default)]
pub struct HandList(Vec<ListEntry>);

struct ListEntry {
    /// The levels that the hand's path says yes to. The first is in the highest bits.
    path: u64,
    weight: f64,
}

impl HandList {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn push(&mut self, hand: &Hand, weight: f64) {
        let mut levels = [CardLevel::END; Dealing::FULL_STUD_HAND];
        let mut cards = 0;
        for (place, held) in hand.places().iter().enumerate() {
            for card in held.iter() {
                levels[cards] = CardLevel::new(card, place);
                cards += 1;
            }
        }
        levels[..cards].sort_unstable();
        let path = levels
            .iter()
            .fold(0, |path, level| path << CardLevel::BITS | level.to_bits());
        self.0.push(ListEntry { path, weight });
    }

    pub fn finish(self, layout: Layout) -> Result<HandSet> {
        let mut builder = DiagramBuilder::default();
        let root = self.build(&mut builder);
        builder.finish(root, layout)
    }

    pub(super) fn build(mut self, builder: &mut DiagramBuilder) -> NodeId {
        self.0.sort_unstable_by_key(|entry| entry.path);
        if !builder.spend(self.0.len()) {
            return NodeId::NOTHING;
        }
        diagram_of(&self.0, Dealing::FULL_STUD_HAND, builder)
    }
}

/// The diagram of the last few steps of these paths, which agree in all their earlier ones.
///
/// In sorted order, paths with the same next level stand together. So each group makes one node,
/// whose no leads to the groups after it.
fn diagram_of(entries: &[ListEntry], steps_left: usize, builder: &mut DiagramBuilder) -> NodeId {
    let next_level = |entry: &ListEntry| {
        CardLevel::from_bits(entry.path >> (CardLevel::BITS * steps_left.checked_sub(1)?))
    };
    let mut so_far = NodeId::NOTHING;
    for group in entries
        .chunk_by(|a, b| next_level(a) == next_level(b))
        .rev()
    {
        so_far = match next_level(&group[0]) {
            Some(level) => {
                let rest = diagram_of(group, steps_left - 1, builder);
                builder.branch(level, so_far, rest)
            }
            // No card is left, so the group is one hand, listed once or more.
            None => builder.end(
                group
                    .iter()
                    .map(|entry| entry.weight)
                    .fold(group[0].weight, union_weight),
            ),
        };
    }
    so_far
}
