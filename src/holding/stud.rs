//! What a stud hand has so far, which may be fewer than five cards.
//!
//! A low goes by its highest card, with the ace lowest. `K7432` is a made king in razz, and in both
//! low games a draw to a seven. A draw takes four different ranks, or on third street all three.

use super::class::HandClass;
use super::hand::Holding;
use super::texture::Texture;
use crate::cards::Rank;
use crate::eval::{Category, high_value};
use crate::game::Dealing;

/// The ranks in a made low.
const LOW_LENGTH: usize = 5;
/// A low that is this high or lower is not drawing any more.
const QUALIFIER: usize = 8;

/// By the highest card, from the five up.
const MADE_LOWS: [HandClass; 9] = [
    HandClass::Low5,
    HandClass::Low6,
    HandClass::Low7,
    HandClass::Low8,
    HandClass::Low9,
    HandClass::LowTen,
    HandClass::LowJack,
    HandClass::LowQueen,
    HandClass::LowKing,
];

/// Likewise.
const LOW_DRAWS: [HandClass; 6] = [
    HandClass::LowDraw5,
    HandClass::LowDraw6,
    HandClass::LowDraw7,
    HandClass::LowDraw8,
    HandClass::LowDraw9,
    HandClass::LowDrawTen,
];

impl Holding {
    pub(super) fn stud_made_class(self) -> HandClass {
        if !self.has_flush() && !self.has_straight() {
            return self.class_by_repeats();
        }
        match high_value(self.hole).category() {
            Category::StraightFlush => HandClass::StraightFlush,
            Category::Flush => HandClass::Flush,
            Category::Straight => HandClass::Straight,
            _ => self.class_by_repeats(),
        }
    }

    /// The made class where straights and flushes do not count.
    pub(super) fn class_by_repeats(self) -> HandClass {
        let texture = Texture::of(self.hole);
        if texture.has_quads() {
            HandClass::Quads
        } else if texture.has_full_house() {
            HandClass::FullHouse
        } else if texture.has_trips() {
            HandClass::Trips
        } else if texture.has_two_pair() {
            HandClass::TwoPair
        } else if texture.is_paired() {
            HandClass::Pair
        } else {
            HandClass::Nothing
        }
    }

    /// The made low and the draw, as razz has them. Stud-8 has only those up to an eight.
    pub(super) fn stud_low_classes(self) -> impl Iterator<Item = HandClass> {
        let made = self.height_of_lowest(LOW_LENGTH);
        let is_drawing = self.hole.len() < Dealing::FULL_STUD_HAND
            && made.is_none_or(|height| height > QUALIFIER);
        let draw = self
            .height_of_lowest(self.hole.len().min(LOW_LENGTH - 1))
            .filter(|_| is_drawing);

        // `A23` can become no better than a five.
        let class_among = |classes: &[HandClass], height: usize| {
            classes.get(height.saturating_sub(LOW_LENGTH)).copied()
        };
        let made = made.and_then(|height| class_among(&MADE_LOWS, height));
        let draw = draw.and_then(|height| class_among(&LOW_DRAWS, height));
        made.into_iter().chain(draw)
    }

    /// The highest of the lowest `count` different ranks, from 1 for the ace to 13 for the king.
    fn height_of_lowest(self, count: usize) -> Option<usize> {
        let from_the_ace = [Rank::ACE]
            .into_iter()
            .chain(Rank::all().take(Rank::COUNT - 1));
        let held = from_the_ace
            .zip(1..)
            .filter(|&(rank, _)| self.hole_ranks().contains(rank));
        held.map(|(_, height)| height).nth(count - 1)
    }
}
