//! Numbering the strengths on one board from 0 up, weakest first.
//!
//! A board has about a hundred different strengths among a thousand combos. So each combo finds
//! its strength in a small hash table, and only the different ones are sorted.

/// A strength's number among those on the board. The greater wins.
pub type Level = u16;

/// Where a strength is in the table.
pub type TableSlot = u16;

/// In place of a level or a slot, this marks a hand that needs a card which is gone.
pub const DEAD: Level = Level::MAX;

/// The table has room for twice the 7,462 strengths that five cards can have, so it never fills up.
const SLOT_BITS: u32 = 14;
const SLOTS: usize = 1 << SLOT_BITS;

/// 2^32 over the golden ratio. The top bits of a product with it make a good hash.
const HASH_MULTIPLIER: u32 = 0x9e37_79b1;

/// No five cards have this strength.
const EMPTY: u32 = 0;

#[derive(Clone, Copy)]
struct NumberedStrength {
    strength: u32,
    level: Level,
}

/// A hash table with linear probing, which is kept from board to board.
pub struct LevelTable {
    /// One for each slot, and then one that stays dead, which spares a branch on each hand.
    entries: Vec<NumberedStrength>,
    filled: Vec<TableSlot>,
}

impl Default for LevelTable {
    fn default() -> Self {
        Self {
            entries: vec![
                NumberedStrength {
                    strength: EMPTY,
                    level: DEAD
                };
                SLOTS + 1
            ],
            filled: Vec::new(),
        }
    }
}

impl LevelTable {
    pub fn clear(&mut self) {
        for slot in self.filled.drain(..) {
            self.entries[usize::from(slot)].strength = EMPTY;
        }
    }

    /// The slot of a strength, which is added if it is new.
    #[inline(always)]
    pub fn insert(&mut self, strength: u32) -> TableSlot {
        let mut slot = (strength.wrapping_mul(HASH_MULTIPLIER) >> (u32::BITS - SLOT_BITS)) as usize;
        loop {
            let entry = &mut self.entries[slot];
            if entry.strength == strength {
                return slot as TableSlot;
            }
            if entry.strength == EMPTY {
                entry.strength = strength;
                self.filled.push(slot as TableSlot);
                return slot as TableSlot;
            }
            slot = (slot + 1) % SLOTS;
        }
    }

    /// Gives every strength its level, and returns the number of levels.
    pub fn assign_levels(&mut self) -> usize {
        // Plain numbers sort fastest, so each has the strength above the slot.
        let sort_key = |&slot: &TableSlot| {
            let strength = self.entries[usize::from(slot)].strength;
            u64::from(strength) << TableSlot::BITS | u64::from(slot)
        };
        let mut weakest_first: Vec<u64> = self.filled.iter().map(sort_key).collect();
        weakest_first.sort_unstable();

        for (&key, level) in weakest_first.iter().zip(0..) {
            let slot = key as TableSlot;
            self.entries[usize::from(slot)].level = level;
        }
        weakest_first.len()
    }

    /// The level of the strength in a slot, once levels have been assigned. [`DEAD`] stays so.
    #[inline(always)]
    pub fn level(&self, slot: TableSlot) -> Level {
        self.entries[usize::from(slot).min(SLOTS)].level
    }
}

/// Neighbours often have one level, and each would wait for the count that the one before left. So
/// the items are taken in turn from this many parts of the list, which each have their own counts.
const STRANDS: usize = 4;

/// Puts items in the order of their levels, by counting how many each level has.
#[derive(Default)]
pub struct LevelSorter {
    /// For each level, and last for the dead items, where the next item of each strand goes.
    next_places: Vec<[u32; STRANDS]>,
}

impl LevelSorter {
    /// Gives the items that are not [`DEAD`], weakest first. `item` makes the one at a position of
    /// `levels`, and `room` is kept from call to call.
    #[inline(always)]
    pub fn sort<'a, T: Copy + Default>(
        &mut self,
        levels: &[Level],
        level_count: usize,
        room: &'a mut Vec<T>,
        item: impl Fn(usize) -> T,
    ) -> &'a mut [T] {
        // The dead items are sorted too, behind all others, which spares a branch on each item.
        let bucket = |level: Level| usize::from(level).min(level_count);

        self.next_places.clear();
        self.next_places.resize(level_count + 1, [0; STRANDS]);
        let next_places = &mut self.next_places[..=level_count];
        by_strands(levels, |strand, _, level| {
            next_places[bucket(level)][strand] += 1
        });

        let mut items_before = 0;
        for next_place in next_places.as_flattened_mut() {
            items_before += std::mem::replace(next_place, items_before);
        }
        let live_items = next_places[level_count][0] as usize;

        if room.len() < levels.len() {
            room.resize(levels.len(), T::default());
        }
        let sorted = &mut room[..];
        by_strands(levels, |strand, position, level| {
            let next_place = &mut next_places[bucket(level)][strand];
            sorted[*next_place as usize] = item(position);
            *next_place += 1;
        });
        &mut sorted[..live_items]
    }
}

/// Visits each level with its strand and its position. The last strand has those that are left over.
#[inline(always)]
fn by_strands(levels: &[Level], mut visit: impl FnMut(usize, usize, Level)) {
    let length = levels.len() / STRANDS;
    for step in 0..length {
        for strand in 0..STRANDS {
            visit(
                strand,
                strand * length + step,
                levels[strand * length + step],
            );
        }
    }
    for (position, &level) in levels.iter().enumerate().skip(STRANDS * length) {
        visit(STRANDS - 1, position, level);
    }
}
