//! The plain way to count a pattern: test every hand against it.

/// Tests all 270,725 Omaha hands against `AxAyxy`, by trying each way to put their cards in its slots.
pub fn omaha() -> u64 {
    /// The rank that a slot needs, if any, and which of the two suit variables it has.
    type Slot = (Option<u8>, usize);

    /// `used` has a bit for each card that is in a slot, and `suits` has the variables' values so far.
    fn fits(hand: [u8; 4], used: u8, slots: &[Slot], suits: [Option<u8>; 2]) -> bool {
        let Some((&(rank, variable), rest)) = slots.split_first() else {
            return true;
        };
        (0..4).filter(|index| used >> index & 1 == 0).any(|index| {
            let card = hand[index];
            let mut bound = suits;
            let suit_fits =
                *bound[variable].get_or_insert(card & 3) == card & 3 && bound[0] != bound[1];
            rank.is_none_or(|rank| rank == card >> 2)
                && suit_fits
                && fits(hand, used | 1 << index, rest, bound)
        })
    }

    let slots: [Slot; 4] =
        std::hint::black_box([(Some(12), 0), (Some(12), 1), (None, 0), (None, 1)]);
    let hands = (0..52).flat_map(|a| {
        (0..a).flat_map(move |b| (0..b).flat_map(move |c| (0..c).map(move |d| [a, b, c, d])))
    });
    hands
        .filter(|&hand| fits(hand, 0, &slots, [None; 2]))
        .count() as u64
}
