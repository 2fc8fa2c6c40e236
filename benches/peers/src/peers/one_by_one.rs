//! The plain way to count a pattern: test every hand against it.

/// A card is four times its rank, from 0 for a deuce, plus its suit.
fn omaha_hands() -> impl Iterator<Item = [u8; 4]> {
    (0..52).flat_map(|a| {
        (0..a).flat_map(move |b| (0..b).flat_map(move |c| (0..c).map(move |d| [a, b, c, d])))
    })
}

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
    omaha_hands()
        .filter(|&hand| fits(hand, 0, &slots, [None; 2]))
        .count() as u64
}

/// The Omaha hands with a nut flush draw, a wrap or a set on `Ks9s7d`.
pub fn strong_on_flop() -> usize {
    const SPADES: u8 = 3;
    const ACE_OF_SPADES: u8 = 4 * 12 + SPADES;
    const FLOP: [u8; 3] = [4 * 11 + SPADES, 4 * 7 + SPADES, 4 * 5];

    let is_strong = |hand: &[u8; 4]| {
        let ranks = hand.map(|card| card / 4);
        let flop_ranks = FLOP.map(|card| card / 4);
        let spades = hand.iter().filter(|&card| card % 4 == SPADES).count();
        let holds_pair_of = |rank| ranks.iter().filter(|&&own| own == rank).count() >= 2;
        let outs = (0..13).filter(|&turn| makes_straight(ranks, flop_ranks, turn));

        (hand.contains(&ACE_OF_SPADES) && spades >= 2)
            || flop_ranks.into_iter().any(holds_pair_of)
            || outs.count() >= 3
    };
    omaha_hands()
        .filter(|hand| !hand.iter().any(|card| FLOP.contains(card)))
        .filter(is_strong)
        .count()
}

/// Whether the turn, two of the flop and two of the hand are five ranks in a row, with aces high.
fn makes_straight(hand: [u8; 4], flop: [u8; 3], turn: u8) -> bool {
    fn pairs(ranks: &[u8]) -> impl Iterator<Item = u16> {
        (0..ranks.len()).flat_map(move |a| (0..a).map(move |b| 1 << ranks[a] | 1 << ranks[b]))
    }
    pairs(&hand).any(|own| {
        pairs(&flop).any(|shared| {
            let five = own | shared | 1 << turn;
            five >> five.trailing_zeros() == 0b11111
        })
    })
}
