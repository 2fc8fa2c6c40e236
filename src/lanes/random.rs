//! Repeatable random numbers: one stream for plain code, and eight side by side for lanes.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Lanes, Row};

/// A xoshiro256++ stream, named by a seed and the number of a chunk of work.
#[derive(Clone, Debug)]
pub struct RandomStream(Xoshiro256PlusPlus);

impl RandomStream {
    pub fn new(seed: u64, chunk: u64) -> Self {
        // Hashing the seed first keeps (seed, chunk + 1) apart from (seed + 1, chunk).
        let base = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(base ^ chunk))
    }

    #[inline(always)]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn generator(&mut self) -> &mut impl Rng {
        &mut self.0
    }

    /// A fair number below `bound`, by Lemire's multiplication with rejection.
    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            let product = u128::from(self.word()) * u128::from(bound);
            if product as u64 >= bound || product as u64 >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }

    /// A number in [0, 1).
    #[inline(always)]
    pub fn fraction(&mut self) -> f64 {
        (self.word() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Moves `count` fairly chosen items to the front.
    pub fn pick<T>(&mut self, items: &mut [T], count: usize) {
        for index in 0..count {
            items.swap(index, index + self.below(items.len() - index));
        }
    }
}

/// Eight xoshiro256++ streams stepped together. Each feeds four lanes.
#[derive(Clone, Debug)]
pub struct LaneRandom([Row; 4]);

#[inline(always)]
fn rotated<V: Lanes>(words: V, bits: u32) -> V {
    words.shl_words(bits) | words.shr_words(64 - bits)
}

impl LaneRandom {
    pub fn new(source: &mut RandomStream) -> Self {
        Self(std::array::from_fn(|_| {
            bytemuck::cast(std::array::from_fn::<u64, 8, _>(|_| source.word()))
        }))
    }

    /// The next word of each stream, its low bits in the first of its lanes.
    #[inline(always)]
    fn lanes<V: Lanes>(&mut self) -> V {
        let (a, b, c, d) = (
            V::load(&self.0[0]),
            V::load(&self.0[1]),
            V::load(&self.0[2]),
            V::load(&self.0[3]),
        );
        let (words, c_now, d_now) = (rotated(a.add_words(d), 23).add_words(a), c ^ a, d ^ b);
        self.0 = [
            (a ^ d_now).row(),
            (b ^ c_now).row(),
            (c_now ^ b.shl_words(17)).row(),
            rotated(d_now, 45).row(),
        ];
        if cfg!(target_endian = "little") {
            return words;
        }
        let row = words.row();
        V::load(&Row(std::array::from_fn(|lane| row.0[lane ^ 3])))
    }

    /// A fair number below `bound`, which is 1 to 52, in every lane.
    #[inline(always)]
    pub fn below<V: Lanes>(&mut self, bound: usize) -> V {
        const EXCESS: [u16; 53] = {
            let (mut excess, mut bound) = ([0; 53], 1);
            while bound < 53 {
                excess[bound] = (0x1_0000 % bound) as u16;
                bound += 1;
            }
            excess
        };
        let (excess, bound) = (V::splat(EXCESS[bound]), V::splat(bound as u16));
        loop {
            // Any unfair lane redraws them all: that is rare, and leaves each lane uniform on the rest.
            let random: V = self.lanes();
            if !(!(random * bound).at_least(excess)).any() {
                return random.mul_high(bound);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lanes::{Backend, Kernel};

    #[derive(Clone)]
    struct Steps(LaneRandom);

    impl Kernel for Steps {
        type Output = Vec<Row>;

        fn run<V: Lanes>(mut self) -> Vec<Row> {
            (0..20).map(|_| self.0.lanes::<V>().row()).collect()
        }
    }

    #[test]
    fn lane_streams_are_xoshiro_on_every_back_end() {
        let lanes = LaneRandom::new(&mut RandomStream::new(7, 0));
        let bytes: Vec<u8> = lanes
            .0
            .iter()
            .flat_map(|&row| bytemuck::cast::<_, [u64; 8]>(row)[5].to_le_bytes())
            .collect();
        for rows in Backend::run_everywhere(&Steps(lanes)) {
            let mut reference = Xoshiro256PlusPlus::from_seed(bytes.clone().try_into().unwrap());
            for row in rows {
                assert_eq!(
                    row.0[20..24]
                        .iter()
                        .rev()
                        .fold(0, |word, &lane| word << 16 | u64::from(lane)),
                    reference.next_u64()
                );
            }
        }
    }
}
