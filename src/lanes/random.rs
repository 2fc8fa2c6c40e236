//! Repeatable random numbers: one stream for plain code, and eight side by side for lanes.
//!
//! A fair number below a bound comes from Lemire's method. Multiply a random word by the bound,
//! and keep the upper half of the product. With 4-bit words and a bound of 3, the words 0 to 5 give
//! 0, the words 6 to 10 give 1, and 11 to 15 give 2. That is one word too many for 0, because 16
//! over 3 leaves 1. Such excess words are those whose product has a lower half under that
//! remainder, and they are drawn again.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::interface::Lanes;
use super::row::{Row, WIDTH};
use crate::cards::Card;

/// A xoshiro256++ stream, named by a seed and the number of a chunk of work.
#[derive(Clone, Debug)]
pub struct RandomStream(Xoshiro256PlusPlus);

impl RandomStream {
    pub fn new(seed: u64, chunk: u64) -> Self {
        // Hashing the seed first keeps (seed, chunk + 1) apart from (seed + 1, chunk).
        let hashed_seed = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(hashed_seed ^ chunk))
    }

    /// The stream for trial runs that tune a method, which must come out the same for any seed.
    pub fn for_calibration() -> Self {
        Self::new(0, 0)
    }

    #[inline(always)]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A fair number below `bound`.
    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            let product = u128::from(self.word()) * u128::from(bound);
            let lower_half = product as u64;
            // The remainder is less than the bound, so the first test nearly always spares a division.
            if lower_half >= bound || lower_half >= bound.wrapping_neg() % bound {
                return (product >> u64::BITS) as usize;
            }
        }
    }

    /// Calls `take` with each index below `COUNT` and a fair number below `bound`.
    /// One word gives several numbers.
    #[inline(always)]
    pub fn each_below<const COUNT: usize>(&mut self, bound: u32, take: impl FnMut(usize, usize)) {
        /// Four numbers of this many bits leave enough of a word that few words are in excess.
        const SMALL_BITS: u32 = 14;

        if bound < 1 << SMALL_BITS {
            self.each_digit::<COUNT, 4>(bound, take);
        } else {
            self.each_digit::<COUNT, 2>(bound, take);
        }
    }

    /// Multiplying the lower half by the bound again and again is Lemire's method for a power of
    /// the bound. The upper halves are the digits of its answer, so they are fair and independent.
    #[inline(always)]
    fn each_digit<const COUNT: usize, const DIGITS: usize>(
        &mut self,
        bound: u32,
        mut take: impl FnMut(usize, usize),
    ) {
        const { assert!(COUNT.is_multiple_of(DIGITS)) };
        let power = u64::from(bound).pow(DIGITS as u32);
        let excess = power.wrapping_neg() % power;

        // A local copy stays in registers through the loop.
        let mut stream = self.clone();
        for word_index in 0..COUNT / DIGITS {
            let mut lower_half = stream.word();
            while lower_half.wrapping_mul(power) < excess {
                lower_half = stream.word();
            }
            for digit in 0..DIGITS {
                let product = u128::from(lower_half) * u128::from(bound);
                take(word_index * DIGITS + digit, (product >> u64::BITS) as usize);
                lower_half = product as u64;
            }
        }
        *self = stream;
    }

    /// A number from 0 up to but not including 1.
    #[inline(always)]
    pub fn fraction(&mut self) -> f64 {
        const BITS: u32 = f64::MANTISSA_DIGITS;
        (self.word() >> (u64::BITS - BITS)) as f64 / (1u64 << BITS) as f64
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.pick(items, items.len());
    }

    /// Moves `count` fairly chosen items to the front.
    pub fn pick<T>(&mut self, items: &mut [T], count: usize) {
        for index in 0..count {
            let chosen = index + self.below(items.len() - index);
            items.swap(index, chosen);
        }
    }
}

const LANES_PER_WORD: usize = 4;
const STREAMS: usize = WIDTH / LANES_PER_WORD;

/// Eight xoshiro256++ streams stepped together. Each gives its 64 bits to four lanes.
#[derive(Clone, Debug)]
pub struct LaneRandom {
    /// The generator's four words of state, each for all the streams.
    pub(super) state: [Row; 4],
}

/// By bound, the remainder of 2^16 over it.
const EXCESS_WORDS: [u16; Card::COUNT + 1] = {
    let mut excess = [0; Card::COUNT + 1];
    let mut bound = 1;
    while bound <= Card::COUNT {
        excess[bound] = ((1 << u16::BITS) % bound) as u16;
        bound += 1;
    }
    excess
};

impl LaneRandom {
    pub fn new(source: &mut RandomStream) -> Self {
        let state = std::array::from_fn(|_| {
            let words: [u64; STREAMS] = std::array::from_fn(|_| source.word());
            bytemuck::cast(words)
        });
        Self { state }
    }

    /// A fair number below `bound` in every lane. The bound is from 1 to the size of a deck.
    #[inline(always)]
    pub fn below<V: Lanes>(&mut self, bound: usize) -> V {
        let excess = V::splat(EXCESS_WORDS[bound]);
        let bound = V::splat(bound as u16);
        loop {
            let random: V = self.next_lanes();
            let is_excess = !(random * bound).at_least(excess);
            // One excess word redraws every lane. That is rare, and leaves each lane uniform.
            if !is_excess.any() {
                return random.mul_high(bound);
            }
        }
    }

    /// The next word of each stream, with its low bits in the first of its lanes.
    /// The shifts and rotations are those that define xoshiro256++.
    #[inline(always)]
    pub(super) fn next_lanes<V: Lanes>(&mut self) -> V {
        let first = V::load(&self.state[0]);
        let second = V::load(&self.state[1]);
        let third = V::load(&self.state[2]);
        let fourth = V::load(&self.state[3]);
        let words = rotate_words(first.add_words(fourth), 23).add_words(first);

        let third = third ^ first;
        let fourth = fourth ^ second;
        self.state = [
            (first ^ fourth).row(),
            (second ^ third).row(),
            (third ^ second.shl_words(17)).row(),
            rotate_words(fourth, 45).row(),
        ];

        if cfg!(target_endian = "little") {
            words
        } else {
            reverse_lanes_of_words(words)
        }
    }
}

#[inline(always)]
fn rotate_words<V: Lanes>(words: V, bits: u32) -> V {
    words.shl_words(bits) | words.shr_words(u64::BITS - bits)
}

/// A big-endian CPU keeps a word's low bits in its last lane.
#[inline(always)]
fn reverse_lanes_of_words<V: Lanes>(words: V) -> V {
    let mut row = words.row();
    for word in row.0.chunks_mut(LANES_PER_WORD) {
        word.reverse();
    }
    V::load(&row)
}
