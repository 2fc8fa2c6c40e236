//! The nodes of a zero-suppressed decision diagram, which is how a set of hands is stored.
//!
//! A node asks "is this card in the hand?", and leads to one node for yes and another for no.
//! A path from the root spells a hand by the cards that it says yes to. It ends in that hand's
//! weight, or in nothing. This is `AsKs:0.5, AsQs, KsQs`:
//!
//! ```text
//!   As? --yes--> Ks? --yes--> 0.5
//!    |            |
//!    no           no
//!    v            v
//!   Ks? --yes--> Qs? --yes--> 1.0
//!    |            |
//!    no           no
//!    v            v
//!  nothing      nothing
//! ```
//!
//! Three rules keep a diagram small, and give each set exactly one:
//!
//! - **Every path asks in the same order**, from the ace of spades down. Each question is a
//!   [`CardLevel`]. Where the order of the deal matters, a card has one level for each place.
//! - **A card that a path does not ask about is not in the hand.** Nothing above asks about `Ah`,
//!   because yes would lead to nothing. This is what "zero-suppressed" means.
//! - **Equal nodes are stored once.** `AsQs` and `KsQs` both end with "the queen of spades, at full
//!   weight", so they share that node. In the same way, "any four more cards" is shared by all the
//!   hands of `AA` in six-card Omaha, and its 1.2 million hands take about 200 nodes.
//!
//! Most questions about a set take one pass over its nodes, children first. The hands below a node
//! are those below its two children, so above, `Qs?` has 1, the upper `Ks?` has 1 + 1, the lower
//! has 1 + 0, and the root has 3.

use super::layout::PLACES;
use crate::cards::Card;

/// Where a node is stored. It also stands for the set of hands that has this node as its root.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The empty set, which is the first node of every diagram.
    pub const NOTHING: Self = Self(0);

    pub(super) fn at(index: usize) -> Self {
        Self(index as u32)
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a node asks: whether a certain card is in a certain place. Lesser levels are asked first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct CardLevel(u16);

impl CardLevel {
    /// The level of the ends of paths, which comes after every question.
    pub const END: Self = Self(u16::MAX);

    /// Enough for every level, so that a stud hand's seven fit in one word.
    pub const BITS: usize = 9;
    const MASK: u16 = (1 << Self::BITS) - 1;
    /// A power of two, so that a level comes apart with a shift and a mask.
    const PER_CARD: usize = PLACES.next_power_of_two();
    const HIGHEST_CARD: usize = Card::COUNT - 1;

    pub fn new(card: Card, place: usize) -> Self {
        let higher_cards = Self::HIGHEST_CARD - card.index();
        Self((higher_cards * Self::PER_CARD + place) as u16)
    }

    pub fn to_bits(self) -> u64 {
        u64::from(self.0 & Self::MASK)
    }

    /// The question in the lowest bits, unless they are those of an end.
    pub fn from_bits(bits: u64) -> Option<Self> {
        let level = bits as u16 & Self::MASK;
        (level != Self::MASK).then_some(Self(level))
    }

    pub fn card(self) -> Card {
        let higher_cards = usize::from(self.0) / Self::PER_CARD;
        Card::at(Self::HIGHEST_CARD - higher_cards)
    }

    pub fn place(self) -> usize {
        usize::from(self.0) % Self::PER_CARD
    }
}

/// A question and where its two answers lead, or the end of a path.
///
/// An end keeps the 64 bits of its weight in `no` and `yes`. So every node is twelve bytes, and can
/// be hashed and compared as plain integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Node {
    pub level: CardLevel,
    pub no: NodeId,
    pub yes: NodeId,
}

impl Node {
    /// The end of a path that spells no hand.
    ///
    /// Its weight is negative zero, which adds up like zero but has other bits. A hand of weight
    /// zero is a different thing, because it takes that hand out of a union.
    pub const NOTHING: Self = Self::end(-0.0);

    pub const fn end(weight: f64) -> Self {
        let bits = weight.to_bits();
        Self {
            level: CardLevel::END,
            no: NodeId(bits as u32),
            yes: NodeId((bits >> u32::BITS) as u32),
        }
    }

    pub fn is_end(self) -> bool {
        self.level == CardLevel::END
    }

    /// The weight, if this is the end of a path.
    pub fn weight(self) -> Option<f64> {
        if !self.is_end() {
            return None;
        }
        let bits = u64::from(self.yes.0) << u32::BITS | u64::from(self.no.0);
        Some(f64::from_bits(bits))
    }
}
