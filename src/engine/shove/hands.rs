//! The 169 starting hands of hold'em, as numbers and in lanes.

use crate::cards::{Card, CardSet, Rank, Suit};
use crate::eval::{Strength, Suits, best_five};
use crate::game::HighOrder;
use crate::lanes::{Lanes, Row, WIDTH};
use crate::range::GridCell;

pub const HANDS: usize = Rank::COUNT * Rank::COUNT;
pub const COMBOS: f64 = 1326.0;
pub const BATCHES: usize = HANDS.div_ceil(WIDTH);
pub const LANES: usize = BATCHES * WIDTH;

/// A figure for each hand, and room to fill the last batch.
pub type ByHand = [f32; LANES];

/// One combo of each hand.
pub type Layer = [Suits<Row>; BATCHES];

/// In the order of their numbers, which is the grid's row by row.
pub fn starting_hands() -> impl Iterator<Item = GridCell> + Clone {
    (0..HANDS).map(|hand| GridCell {
        row: hand / Rank::COUNT,
        column: hand % Rank::COUNT,
    })
}

pub fn number_of(cards: CardSet) -> usize {
    GridCell::of(cards).index()
}

/// The hand with its high card in one suit, and its low card in the other unless it is suited.
pub fn combo_of(hand: GridCell, [suit, other]: [Suit; 2]) -> CardSet {
    CardSet::of(Card::new(hand.high(), suit)).with(Card::new(
        hand.low(),
        if hand.is_suited() { suit } else { other },
    ))
}

pub fn layer(suits: [Suit; 2]) -> Layer {
    let mut layer = Layer::default();
    for (number, hand) in starting_hands().enumerate() {
        layer[number / WIDTH].set(number % WIDTH, combo_of(hand, suits));
    }
    layer
}

#[inline(always)]
pub fn strength<V: Lanes>(hands: Suits<V>, board: Suits<V>) -> Strength<V> {
    best_five::<V, 2>(hands.join(board).shape(), HighOrder::Standard)
}

/// One lane's strength in all lanes.
#[inline(always)]
pub fn spread<V: Lanes>(packed: u32) -> Strength<V> {
    Strength::new(
        V::splat((packed >> u16::BITS) as u16),
        V::splat(packed as u16),
    )
}
