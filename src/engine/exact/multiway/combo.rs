//! Two-card hands as the multiway count keeps them.

use rustc_hash::FxHashMap;

use crate::cards::CardSet;
use crate::engine::exact::pairs::CardIndex;
use crate::engine::table::Draw;
use crate::eval::Suits;
use crate::game::HighOrder;
use crate::lanes::{Row, WIDTH};

/// Each added seat multiplies the work by its range, so more than this are never worth counting.
pub const MOST_SEATS: usize = 6;

/// A hand of a range. `Place` says where to find its strength: at first a [`Lane`], and on a board
/// its level.
#[derive(Clone, Copy)]
pub struct Combo<Place> {
    pub cards: CardSet,
    pub card_indexes: [CardIndex; 2],
    pub place: Place,
    /// Its position in its range.
    pub position: u16,
    pub weight: f64,
}

impl<Place> Combo<Place> {
    #[inline(always)]
    pub fn placed<Other>(&self, place: Other) -> Combo<Other> {
        Combo {
            cards: self.cards,
            card_indexes: self.card_indexes,
            place,
            position: self.position,
            weight: self.weight,
        }
    }
}

/// A combo's number among all the combos that are scored.
#[derive(Clone, Copy)]
pub struct Lane(u16);

impl Lane {
    #[inline(always)]
    pub fn batch(self) -> usize {
        usize::from(self.0) / WIDTH
    }

    #[inline(always)]
    pub fn in_batch(self) -> usize {
        usize::from(self.0) % WIDTH
    }
}

/// One seat's range.
pub struct SeatCombos {
    pub seat: usize,
    pub combos: Vec<Combo<Lane>>,
}

/// The ranges of a multiway count.
pub struct Lineup {
    /// The walked seats in the order of the walk, and last the counted one.
    pub ranges: Vec<SeatCombos>,
    /// Every combo of any range, once, packed for scoring.
    pub batches: Vec<Suits<Row>>,
    pub order: HighOrder,
}

impl Lineup {
    /// The draws must all belong to seats, and come in the order of [`Self::ranges`].
    pub fn new<'a>(draws: impl Iterator<Item = &'a Draw>, order: HighOrder) -> Self {
        let mut lineup = Self {
            ranges: Vec::new(),
            batches: Vec::new(),
            order,
        };
        let mut lanes: FxHashMap<CardSet, Lane> = FxHashMap::default();

        for draw in draws {
            let mut combos = Vec::new();
            for ((cards, weight), position) in draw.hands.list().into_iter().zip(0..) {
                let next_lane = Lane(lanes.len() as u16);
                let lane = *lanes.entry(cards).or_insert(next_lane);
                lineup.pack(cards, lane);
                combos.push(Combo {
                    cards,
                    card_indexes: card_indexes(cards),
                    place: lane,
                    position,
                    weight,
                });
            }
            let seat = draw
                .owner
                .as_seat()
                .expect("the board is not in the lineup");
            lineup.ranges.push(SeatCombos { seat, combos });
        }
        lineup
    }

    pub fn walked_seats(&self) -> usize {
        self.ranges.len() - 1
    }

    fn pack(&mut self, cards: CardSet, lane: Lane) {
        if lane.batch() == self.batches.len() {
            self.batches.push(Suits::default());
        }
        self.batches[lane.batch()].set(lane.in_batch(), cards);
    }
}

fn card_indexes(cards: CardSet) -> [CardIndex; 2] {
    let mut indexes = [0; 2];
    for (index, card) in indexes.iter_mut().zip(cards.iter()) {
        *index = card.index() as CardIndex;
    }
    indexes
}
