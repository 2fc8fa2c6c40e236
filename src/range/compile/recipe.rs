//! How to put a range together once the board is known.
//!
//! On the turn, `$BB:flop(#pair+,#gutshot@50):river(#set)` is:
//!
//! ```text
//!   Chain
//!     Fixed                  the hands of $BB
//!     Multiply: Filter       on the flop
//!       Chain
//!         Class              #pair+
//!         Union: Scaled      #gutshot, by 0.5
//!     Multiply: Filter       on the river, which until it is dealt stands for every hand
//! ```

use crate::game::Street;
use crate::hands::{DiagramBuilder, NodeId, SetOperation};
use crate::holding::ClassTest;
use crate::range::WhichBoard;
use crate::range::source_char::TextSpan;

/// `Set` is what holds the hands of a fixed part.
#[derive(Clone, Debug, PartialEq)]
pub enum Recipe<Set> {
    Fixed(Set),
    Class(ClassTerm),
    Filter {
        street: Street,
        span: TextSpan,
        inner: Box<Self>,
        /// What stands in its place before its street.
        left_out: Set,
    },
    Scaled(Box<Self>, f64),
    /// The steps apply from left to right.
    Chain(Box<Self>, Vec<(SetOperation, Self)>),
}

/// A class word in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct ClassTerm {
    pub test: ClassTest,
    /// The cards that it is read with: of the board, or of a stud hand.
    pub cards: usize,
    pub board: WhichBoard,
    pub span: TextSpan,
}

impl<Set> Recipe<Set> {
    /// Visits this part, and then all those inside it from left to right.
    pub fn visit<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        match self {
            Self::Fixed(_) | Self::Class(_) => {}
            Self::Filter { inner, .. } | Self::Scaled(inner, _) => inner.visit(visit),
            Self::Chain(first, steps) => {
                first.visit(visit);
                for (_, step) in steps {
                    step.visit(visit);
                }
            }
        }
    }

    /// The same recipe as it stands when this many cards are out.
    pub fn without_filters_after(self, cards: usize) -> Self {
        let cut = |part: Self| part.without_filters_after(cards);
        match self {
            Self::Filter {
                street, left_out, ..
            } if street.cards() > cards => Self::Fixed(left_out),
            Self::Fixed(_) | Self::Class(_) | Self::Filter { .. } => self,
            Self::Scaled(inner, factor) => Self::Scaled(Box::new(cut(*inner)), factor),
            Self::Chain(first, steps) => {
                let steps = steps
                    .into_iter()
                    .map(|(operation, step)| (operation, cut(step)));
                Self::Chain(Box::new(cut(*first)), steps.collect())
            }
        }
    }

    /// The same recipe, with its fixed parts held in another way.
    pub fn map<Other>(self, convert: &impl Fn(Set) -> Other) -> Recipe<Other> {
        match self {
            Self::Fixed(set) => Recipe::Fixed(convert(set)),
            Self::Class(term) => Recipe::Class(term),
            Self::Filter {
                street,
                span,
                inner,
                left_out,
            } => Recipe::Filter {
                street,
                span,
                inner: Box::new(inner.map(convert)),
                left_out: convert(left_out),
            },
            Self::Scaled(inner, factor) => Recipe::Scaled(Box::new(inner.map(convert)), factor),
            Self::Chain(first, steps) => {
                let steps = steps.into_iter();
                let steps = steps.map(|(operation, step)| (operation, step.map(convert)));
                Recipe::Chain(Box::new(first.map(convert)), steps.collect())
            }
        }
    }
}

impl Recipe<NodeId> {
    /// Every hand that the range could hold on some board and street, at about its weight there.
    pub fn envelope(&self, builder: &mut DiagramBuilder, every_hand: NodeId) -> NodeId {
        match self {
            Self::Fixed(set) => builder.without_zeros(*set),
            Self::Class(_) | Self::Filter { .. } => every_hand,
            Self::Scaled(inner, factor) => {
                let hands = inner.envelope(builder, every_hand);
                let scaled = builder.scale(hands, *factor);
                builder.without_zeros(scaled)
            }
            Self::Chain(first, steps) => {
                let mut hands = first.envelope(builder, every_hand);
                for (operation, step) in steps {
                    // What is removed on one board may stay on another.
                    if *operation == SetOperation::Remove && !matches!(step, Self::Fixed(_)) {
                        continue;
                    }
                    let operand = step.envelope(builder, every_hand);
                    hands = builder.combine(*operation, hands, operand);
                }
                hands
            }
        }
    }
}
