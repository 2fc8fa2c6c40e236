//! Five-card boards by what matters about them: their ranks, and which of those are in one suit.
//!
//! A class names no suit. It says "these ranks are in *the* suit, and these are in others", so the
//! same list of classes serves spades, hearts, diamonds and clubs. The classes come in four
//! sections, by the number of cards in the suit, and are packed 32 to a batch. The first section
//! covers every board, by its ranks alone. The other three cover the boards with a flush suit again.
//!
//! The real boards in a class depend on the cards that are left. With `Ac` in somebody's hand, the
//! class "`K 9 7` in spades, and two aces of other suits" holds one board, with `Ah Ad`. With `Ks`
//! in somebody's hand it holds none.

use std::sync::OnceLock;

use strum::{EnumCount, VariantArray};

use crate::cards::{CardSet, Rank, Suit};
use crate::engine::exact::odometer::next_with_as_many_bits;
use crate::eval::{ONE_CARD, RanksHeld};
use crate::game::Dealing;
use crate::lanes::{Lanes, LookupTable, Row, WIDTH};

const BOARD_CARDS: usize = Dealing::FULL_BOARD;

/// In place of a mask of ranks, this marks a lane that only fills up the last batch.
const PADDING: u16 = 0x8000;

/// The classes are listed when the program is compiled. Listing them on first use would take a third
/// of the time of one hand against another.
macro_rules! listed {
    ($suited_cards:expr, $other_cards:expr, $classes:expr) => {{
        const BATCHES: usize = usize::div_ceil($classes, WIDTH);
        const OTHER_ROWS: usize = BATCHES * $other_cards;
        static LISTING: ListedClasses<BATCHES, OTHER_ROWS> =
            ListedClasses::of($suited_cards, $other_cards, $classes);
        static CLASSES: BoardClasses = BoardClasses {
            suited_cards: $suited_cards,
            suited: &LISTING.suited,
            others: &LISTING.others,
            other_cards: $other_cards,
        };
        &CLASSES
    }};
}

/// The classes that have one number of cards in the suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Section {
    /// Every board by its ranks alone, for the plain term. No suit is singled out.
    AnySuits,
    ThreeSuited,
    FourSuited,
    FiveSuited,
}

impl Section {
    pub const fn suited_cards(self) -> usize {
        match self {
            Self::AnySuits => 0,
            Self::ThreeSuited => 3,
            Self::FourSuited => 4,
            Self::FiveSuited => 5,
        }
    }

    const fn other_cards(self) -> usize {
        BOARD_CARDS - self.suited_cards()
    }

    /// The sets of ranks in the suit, times the multisets of ranks for the other cards.
    const fn class_count(self) -> usize {
        match self {
            // No board has five cards of one rank.
            Self::AnySuits => 6188 - Rank::COUNT,
            Self::ThreeSuited => 286 * 91,
            Self::FourSuited => 715 * 13,
            Self::FiveSuited => 1287,
        }
    }

    pub const fn batches(self) -> usize {
        self.class_count().div_ceil(WIDTH)
    }

    pub fn classes(self) -> &'static BoardClasses {
        macro_rules! of {
            ($section:expr) => {
                listed!(
                    $section.suited_cards(),
                    $section.other_cards(),
                    $section.class_count()
                )
            };
        }
        match self {
            Self::AnySuits => of!(Section::AnySuits),
            Self::ThreeSuited => of!(Section::ThreeSuited),
            Self::FourSuited => of!(Section::FourSuited),
            Self::FiveSuited => of!(Section::FiveSuited),
        }
    }
}

/// A value for each section, worked out once, by the first thread that asks for it.
pub struct BySection<T>([OnceLock<T>; Section::COUNT]);

impl<T> BySection<T> {
    pub const fn new() -> Self {
        Self([const { OnceLock::new() }; Section::COUNT])
    }

    pub fn get_or_init(&self, section: Section, work_out: impl FnOnce() -> T) -> &T {
        self.0[section as usize].get_or_init(work_out)
    }
}

/// The cards that boards can be made of, as the classes see them.
pub struct CardsLeft {
    /// The mask of the ranks that are gone from the suit.
    gone_from_suit: u16,
    /// By rank, how many cards are left outside the suit.
    outside_suit: LookupTable,
}

impl CardsLeft {
    /// With no suit, which is for [`Section::AnySuits`], every card is outside it.
    #[inline(always)]
    pub fn new(left: CardSet, suit: Option<Suit>) -> Self {
        let in_suit = suit.map_or(CardSet::EMPTY, CardSet::of_suit);
        let mut outside_suit = [0; LookupTable::LENGTH];
        for ranks in (left - in_suit).suits() {
            for (rank, cards) in outside_suit.iter_mut().enumerate() {
                *cards += u16::from(ranks & (1 << rank) != 0);
            }
        }
        Self {
            gone_from_suit: (in_suit - left).ranks(),
            outside_suit: LookupTable::new(outside_suit),
        }
    }
}

/// A section's classes, one in each lane.
pub struct BoardClasses {
    pub suited_cards: usize,
    /// For each batch, the mask of the ranks in the suit.
    suited: &'static [Row],
    /// For each batch, a row for each other card: the index of its rank, in ascending order.
    others: &'static [Row],
    /// The rows that one batch has in `others`.
    other_cards: usize,
}

impl BoardClasses {
    /// The classes of a turn and a river, by how many of the two are in the suit.
    pub const OF_TWO_CARDS: [&Self; 3] =
        [listed!(0, 2, 91), listed!(1, 1, 13 * 13), listed!(2, 0, 78)];

    /// No class holds more real boards than this: five ranks in any of four suits each, or else at most
    /// two other cards in any of three.
    #[inline(always)]
    pub fn max_ways(&self) -> u32 {
        if self.suited_cards == 0 { 1024 } else { 9 }
    }
    #[inline(always)]
    pub fn batches(&self) -> usize {
        self.suited.len()
    }

    #[inline(always)]
    fn others(&self, batch: usize) -> &[Row] {
        &self.others[batch * self.other_cards..][..self.other_cards]
    }

    /// The suit's word as the evaluator takes it: its ranks in the low 13 bits, and its count above.
    #[inline(always)]
    pub fn suited_word<V: Lanes>(&self, batch: usize) -> V {
        let count = self.suited_cards as u16 * ONE_CARD;
        V::load(&self.suited[batch]) | V::splat(count)
    }

    /// The ranks of all five cards.
    #[inline(always)]
    pub fn ranks<V: Lanes>(&self, batch: usize) -> RanksHeld<V> {
        const RANK_BIT: LookupTable = LookupTable::new([
            1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 0, 0, 0,
        ]);

        let suited = V::load(&self.suited[batch]) & V::splat(!PADDING);
        let mut ranks = RanksHeld::each_once(suited);
        for rank in self.others(batch) {
            ranks = ranks.join(RanksHeld::each_once(V::load(rank).lookup(&RANK_BIT)));
        }
        ranks
    }

    /// The number of real boards in each class.
    ///
    /// The cards in the suit are either all there or not. For the others, a rank that the class
    /// holds `k` times, of which `n` are left, gives a factor of `n choose k`. That is built up one
    /// card at a time, as `n / 1 * (n - 1) / 2 * (n - 2) / 3`, where every step is a whole number.
    #[inline(always)]
    pub fn ways<V: Lanes>(&self, batch: usize, left: &CardsLeft) -> V {
        /// Lanes cannot divide. At index `i` is 2^15 / (i + 1), rounded up, so the top half of its
        /// product with twice a number is that number over `i + 1`.
        const RECIPROCALS: LookupTable = LookupTable::new([
            32768, 16384, 10923, 8192, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        ]);

        let unavailable = V::splat(left.gone_from_suit | PADDING);
        let is_possible = (V::load(&self.suited[batch]) & unavailable).is_zero();
        let Some((first, rest)) = self.others(batch).split_first() else {
            return is_possible.ones();
        };

        let mut previous_rank = V::load(first);
        let mut ways = previous_rank.lookup(&left.outside_suit);
        // How many cards of the present rank came before this one. Equal ranks are neighbours.
        let mut repeats = V::zero();
        for row in rest {
            let rank = V::load(row);
            repeats = (repeats + V::splat(1)) & rank.equals(previous_rank);
            let choices = rank.lookup(&left.outside_suit) - repeats;
            ways = (ways * choices)
                .shl(1)
                .mul_high(repeats.lookup(&RECIPROCALS));
            previous_rank = rank;
        }
        ways & is_possible
    }
}

/// The rows of a section's [`BoardClasses`].
struct ListedClasses<const BATCHES: usize, const OTHER_ROWS: usize> {
    suited: [Row; BATCHES],
    others: [Row; OTHER_ROWS],
}

impl<const BATCHES: usize, const OTHER_ROWS: usize> ListedClasses<BATCHES, OTHER_ROWS> {
    /// Goes through each mask of ranks for the suit, with every way to give ranks to the other cards.
    ///
    /// Those ranks may repeat. Adding 0, 1, 2... to ascending ranks makes them all different, as
    /// ranks 3, 3, 7 become 3, 4, 9. So they too are masks, of a slightly longer row.
    const fn of(suited_cards: usize, other_cards: usize, classes: usize) -> Self {
        let mut listing = Self {
            suited: [Row([PADDING; WIDTH]); BATCHES],
            others: [Row([0; WIDTH]); OTHER_ROWS],
        };

        let mut suited_ranks: u64 = (1 << suited_cards) - 1;
        let first_spread: u64 = (1 << other_cards) - 1;
        let mut spread_ranks = first_spread;
        let mut class = 0;
        while class < classes {
            let is_five_of_a_rank = spread_ranks.count_ones() as usize == BOARD_CARDS
                && spread_ranks >> spread_ranks.trailing_zeros() == first_spread;
            if !is_five_of_a_rank {
                listing.write(class, suited_ranks as u16, spread_ranks, other_cards);
                class += 1;
            }

            spread_ranks = next_with_as_many_bits(spread_ranks);
            if spread_ranks == 0 || spread_ranks >> (Rank::COUNT - 1 + other_cards) != 0 {
                spread_ranks = first_spread;
                suited_ranks = next_with_as_many_bits(suited_ranks);
            }
        }
        listing
    }

    const fn write(&mut self, class: usize, suited: u16, mut spread_ranks: u64, cards: usize) {
        let batch = class / WIDTH;
        let lane = class % WIDTH;
        self.suited[batch].0[lane] = suited;

        let mut card = 0;
        while card < cards {
            let rank = spread_ranks.trailing_zeros() as usize - card;
            self.others[batch * cards + card].0[lane] = rank as u16;
            spread_ranks &= spread_ranks - 1;
            card += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::choose;
    use crate::lanes::{Backend, Kernel};

    struct CountBoards(Section, CardsLeft);

    impl Kernel for CountBoards {
        type Output = u64;

        #[inline(always)]
        fn run<V: Lanes>(self) -> u64 {
            let Self(section, left) = self;
            let mut sum = V::zero_sum();
            for batch in 0..section.batches() {
                sum = section
                    .classes()
                    .ways::<V>(batch, &left)
                    .dot(V::splat(1), sum);
            }
            V::total(sum) as u64
        }
    }

    #[test]
    fn the_classes_hold_every_board_once() {
        let left = !"AsAhJsTd".parse::<CardSet>().unwrap();
        let backend = Backend::available()[0];
        let boards_in =
            |section, suit| backend.run(CountBoards(section, CardsLeft::new(left, suit)));

        assert_eq!(boards_in(Section::AnySuits, None), choose(48, 5));
        // Eleven spades and 37 other cards are left.
        for section in [
            Section::ThreeSuited,
            Section::FourSuited,
            Section::FiveSuited,
        ] {
            let spades = section.suited_cards();
            assert_eq!(
                boards_in(section, Some(Suit::Spades)),
                choose(11, spades) * choose(37, 5 - spades)
            );
        }
    }
}
