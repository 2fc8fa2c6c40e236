//! Lanes in memory, and the small tables that lanes look values up in.

/// Lanes in a batch. It is the same on every CPU, so that a seed means the same everywhere.
pub const WIDTH: usize = 32;

/// A batch of lanes in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [u16; WIDTH]);

impl Row {
    /// Each lane's own number.
    pub const NUMBERS: Self = {
        let mut numbers = [0; WIDTH];
        let mut lane = 0;
        while lane < WIDTH {
            numbers[lane] = lane as u16;
            lane += 1;
        }
        Self(numbers)
    };
}

/// Sixteen values for [`Lanes::lookup`](super::Lanes::lookup).
#[derive(Clone, Copy, Debug)]
pub struct LookupTable {
    pub(super) values: [u16; Self::LENGTH],
    /// AVX2 can only look up bytes, so it takes the two bytes of a value separately.
    #[cfg(target_arch = "x86_64")]
    pub(super) low_bytes: [u8; Self::LENGTH],
    #[cfg(target_arch = "x86_64")]
    pub(super) high_bytes: [u8; Self::LENGTH],
}

impl LookupTable {
    pub const LENGTH: usize = 16;

    pub const fn new(values: [u16; Self::LENGTH]) -> Self {
        Self {
            values,
            #[cfg(target_arch = "x86_64")]
            low_bytes: Self::bytes_at(values, 0),
            #[cfg(target_arch = "x86_64")]
            high_bytes: Self::bytes_at(values, u8::BITS),
        }
    }

    /// The value for one lane, for the registers that cannot look up in all at once.
    #[inline(always)]
    pub(super) fn get(&self, index: u16) -> u16 {
        self.values[usize::from(index) % Self::LENGTH]
    }

    #[cfg(target_arch = "x86_64")]
    const fn bytes_at(values: [u16; Self::LENGTH], shift: u32) -> [u8; Self::LENGTH] {
        let mut bytes = [0; Self::LENGTH];
        let mut index = 0;
        while index < Self::LENGTH {
            bytes[index] = (values[index] >> shift) as u8;
            index += 1;
        }
        bytes
    }
}
