//! Repeatable random numbers: one stream for plain code, and eight side by side for lanes.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Lanes, Row};

/// A xoshiro256++ stream, named by a seed and the number of a chunk of work.
#[derive(Clone, Debug)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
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
#[repr(align(64))]
pub struct LaneRandom([[u64; 8]; 4]);

impl LaneRandom {
    pub fn new(source: &mut Stream) -> Self {
        Self(std::array::from_fn(|_| std::array::from_fn(|_| source.word())))
    }

    /// The next word of each stream.
    #[inline(always)]
    pub fn words(&mut self) -> [u64; 8] {
        let [mut a, mut b, mut c, mut d] = self.0;
        let mut words = [0; 8];
        for stream in 0..8 {
            words[stream] = a[stream].wrapping_add(d[stream]).rotate_left(23).wrapping_add(a[stream]);
            let shifted = b[stream] << 17;
            c[stream] ^= a[stream];
            d[stream] ^= b[stream];
            b[stream] ^= c[stream];
            a[stream] ^= d[stream];
            c[stream] ^= shifted;
            d[stream] = d[stream].rotate_left(45);
        }
        self.0 = [a, b, c, d];
        words
    }

    #[inline(always)]
    fn row(&mut self) -> Row {
        let mut words = self.words();
        if cfg!(target_endian = "big") {
            words = words.map(|word| {
                (word & 0xffff_0000_ffff_0000).rotate_left(16) | (word & 0xffff_0000_ffff).rotate_right(16)
            });
        }
        bytemuck::cast(words)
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
        let mut random = V::load(&self.row());
        // Any unfair lane redraws them all: that is rare, and leaves each lane uniform on the rest.
        while (!(random * bound).at_least(excess)).any() {
            random = V::load(&self.redraw());
        }
        random.mul_high(bound)
    }

    /// Out of line, which also keeps the state in memory. The compiler would otherwise split it into scalars.
    #[cold]
    #[inline(never)]
    fn redraw(&mut self) -> Row {
        self.row()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lane_streams_are_xoshiro() {
        let mut lanes = LaneRandom::new(&mut Stream::new(7, 0));
        let bytes: Vec<u8> = lanes.0.iter().flat_map(|word| word[3].to_le_bytes()).collect();
        let mut reference = Xoshiro256PlusPlus::from_seed(bytes.try_into().unwrap());
        for _ in 0..20 {
            assert_eq!(lanes.words()[3], reference.next_u64());
        }
    }
}
