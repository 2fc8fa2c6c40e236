//! For each subset of cards, the amount of the hands so far that hold it.
//!
//! The totals are one array. The empty subset comes first, then the single cards, then the pairs
//! and so on, each size in the order that [`subset_index`](crate::cards::subset_index) gives. In
//! that order, adding a higher card to a subset moves its slot by a step that depends only on the
//! card and the new size. So all of a hand's slots take one addition each.
//!
//! Whole hands would take too much room that way. On a board they need none, since the only hand with
//! the same cards has the same level. In stud it has not, so there they are kept apart by their numbers,
//! with one spare slot for all that are not in the asked range.

use std::ops::{Add, Sub};

use bytemuck::Zeroable;

use super::sides::{CARDS_WITH_FILLERS, GradedHand, MAX_CARDS};
use crate::engine::exact::grades::CardIndex;

/// Setting a slot to zero on its own takes about as long as this many in a row.
const SCATTERED_WRITE: usize = 8;

/// A table with a place for any byte spares a check of the bounds.
const BYTE_VALUES: usize = 1 << CardIndex::BITS;

/// By size, the slot of its first subset.
const FIRST_SLOTS: [usize; MAX_CARDS + 1] = {
    let mut slots = [0; MAX_CARDS + 1];
    let mut size = 1;
    while size <= MAX_CARDS {
        slots[size] = slots[size - 1] + binomial(CARDS_WITH_FILLERS, size - 1);
        size += 1;
    }
    slots
};

/// By a subset's size and a card above all of its own, how far that card moves its slot.
static STEPS: [[u32; BYTE_VALUES]; MAX_CARDS] = {
    let mut steps = [[0; BYTE_VALUES]; MAX_CARDS];
    let mut size = 0;
    while size < MAX_CARDS {
        let mut card = 0;
        while card < CARDS_WITH_FILLERS {
            let to_next_size = FIRST_SLOTS[size + 1] - FIRST_SLOTS[size];
            steps[size][card] = (to_next_size + binomial(card, size + 1)) as u32;
            card += 1;
        }
        size += 1;
    }
    steps
};

/// By size, a power of two that is above all its steps. Taking each step modulo this changes
/// nothing, but shows the compiler that no slot is out of bounds, and it then checks none.
const STEP_BOUNDS: [usize; MAX_CARDS] = {
    let mut bounds = [0; MAX_CARDS];
    let mut size = 0;
    while size < MAX_CARDS {
        bounds[size] = (STEPS[size][CARDS_WITH_FILLERS - 1] as usize + 1).next_power_of_two();
        size += 1;
    }
    bounds
};

/// How far a card moves the slot of a subset of this size.
#[inline(always)]
fn step(size: usize, card: CardIndex) -> usize {
    match size {
        0 => FIRST_SLOTS[1] + usize::from(card),
        _ => STEPS[size][usize::from(card)] as usize % STEP_BOUNDS[size],
    }
}

/// `n` choose `k`, for more cards than a deck has.
const fn binomial(n: usize, k: usize) -> usize {
    match (n, k) {
        (_, 0) => 1,
        (0, _) => 0,
        _ => binomial(n - 1, k - 1) * n / k,
    }
}

/// Totals for hands of `SIZE` cards. As a constant, the size lets their subsets be written out.
pub struct SubsetTotals<'a, A, const SIZE: usize> {
    /// The total of the empty subset, which is quicker in a register.
    all: A,
    subsets: &'a mut [A],
    /// Empty where they are not kept.
    whole_hands: &'a mut [A],
}

impl<'a, A, const SIZE: usize> SubsetTotals<'a, A, SIZE>
where
    A: Copy + Default + Zeroable + Add<Output = A> + Sub<Output = A>,
{
    /// Room for any slot that the compiler cannot rule out, which is more than are used.
    const SLOTS: usize = {
        let mut slots = FIRST_SLOTS[1] + BYTE_VALUES;
        let mut size = 1;
        while size + 1 < SIZE {
            slots += STEP_BOUNDS[size];
            size += 1;
        }
        slots
    };

    /// `room` must hold only zeros, as it does again after [`Self::clear`].
    pub fn new(room: &'a mut Vec<A>, asked_hands: Option<usize>) -> Self {
        let length = Self::SLOTS + asked_hands.map_or(0, |hands| hands + 1);
        if room.len() < length {
            // Six-card hands have millions of slots. Fresh zeros take no memory until they are used.
            *room = bytemuck::zeroed_vec(length);
        }
        let (subsets, whole_hands) = room[..length].split_at_mut(Self::SLOTS);
        Self {
            all: A::default(),
            subsets,
            whole_hands,
        }
    }

    #[inline(always)]
    pub fn add(&mut self, hand: &GradedHand, amount: A) {
        self.for_each_subset(
            hand,
            #[inline(always)]
            |total, _| *total = *total + amount,
        );
    }

    /// The amount of the hands so far that have no card in common with this one.
    #[inline(always)]
    pub fn apart_from(&mut self, hand: &GradedHand) -> A {
        let mut apart = A::default();
        self.for_each_subset(
            hand,
            #[inline(always)]
            |&mut total, cards| {
                apart = if cards % 2 == 0 {
                    apart + total
                } else {
                    apart - total
                };
            },
        );
        apart
    }

    /// Sets every total back to zero, given all the hands that were added.
    pub fn clear(mut self, added: &[GradedHand]) {
        if (added.len() << SIZE) * SCATTERED_WRITE > FIRST_SLOTS[SIZE] + self.whole_hands.len() {
            self.subsets[..FIRST_SLOTS[SIZE]].fill(A::default());
            self.whole_hands.fill(A::default());
            return;
        }
        for hand in added {
            self.for_each_subset(hand, |total, _| *total = A::default());
        }
    }

    /// Whether the hand has a card in this place, and a subset of this size is still short of the
    /// whole hand with it.
    const fn can_take(place: usize, size: usize) -> bool {
        place < SIZE && size + 1 < SIZE
    }

    /// Visits the total of each subset of the hand, with the number of cards in the subset.
    #[inline(always)]
    fn for_each_subset(&mut self, hand: &GradedHand, mut visit: impl FnMut(&mut A, usize)) {
        let cards = hand.cards;
        let subsets = &mut self.subsets[..Self::SLOTS];

        // This goes through the subsets that add cards from these places to the one in `$slot`:
        // first those with the first place, and then those without. A loop would take ten times as
        // long, since the compiler does not write it out.
        macro_rules! larger_subsets {
            ($slot:expr, $size:expr, []) => {};
            ($slot:expr, $size:expr, [$place:literal $($later:literal)*]) => {
                if const { Self::can_take($place, $size) } {
                    let slot = $slot + step($size, cards[$place]);
                    visit(&mut subsets[slot], $size + 1);
                    larger_subsets!(slot, $size + 1, [$($later)*]);
                    larger_subsets!($slot, $size, [$($later)*]);
                }
            };
        }

        visit(&mut self.all, 0);
        larger_subsets!(0, 0, [0 1 2 3 4 5]);
        if let Some(spare_slot) = self.whole_hands.len().checked_sub(1) {
            visit(
                &mut self.whole_hands[spare_slot.min(hand.number as usize)],
                SIZE,
            );
        }
    }
}
