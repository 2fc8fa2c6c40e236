//! The choice of instruction set, made at run time.

use std::sync::OnceLock;

use super::Lanes;
use super::baseline::run_baseline;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
use super::neon;
#[cfg(target_arch = "x86_64")]
use super::x86;
use crate::error::{Error, Result};

/// Work that is written once for any [`Lanes`]. Mark `run` with `#[inline(always)]`.
pub trait Kernel {
    type Output;
    fn run<V: Lanes>(self) -> Self::Output;
}

/// An instruction set that this CPU has: only [`Backend::available`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend {
    set: InstructionSet,
    name: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum InstructionSet {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    Neon,
    Portable,
}

impl Backend {
    /// The back ends that this CPU can run, fastest first.
    pub fn available() -> Vec<Self> {
        let candidates = [
            #[cfg(target_arch = "x86_64")]
            (InstructionSet::Avx512, "avx512", x86::has_avx512()),
            #[cfg(target_arch = "x86_64")]
            (InstructionSet::Avx2, "avx2", x86::has_avx2()),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            (InstructionSet::Neon, "neon", neon::has_neon()),
            (InstructionSet::Portable, "scalar", true),
        ];
        candidates
            .into_iter()
            .filter(|&(_, _, present)| present)
            .map(|(set, name, _)| Self { set, name })
            .collect()
    }

    /// The back end named by `FLOPWISE_SIMD`, or else the fastest.
    pub fn chosen() -> Result<Self> {
        static CHOSEN: OnceLock<Result<Backend>> = OnceLock::new();
        let wanted = || std::env::var_os("FLOPWISE_SIMD").unwrap_or_default();
        CHOSEN
            .get_or_init(|| Self::named(&wanted().to_string_lossy()))
            .clone()
    }

    fn named(name: &str) -> Result<Self> {
        let available = Self::available();
        let wanted = name
            .trim()
            .to_lowercase()
            .replace('-', "")
            .replace("portable", "scalar");
        let fits = |backend: &&Self| ["", "auto", backend.name].contains(&wanted.as_str());
        available.iter().find(fits).copied().ok_or_else(|| {
            let names: Vec<&str> = available.iter().map(|backend| backend.name).collect();
            Error::input(format!(
                "FLOPWISE_SIMD is `{name}`, but this CPU offers {}",
                names.join(", ")
            ))
        })
    }

    pub fn name(self) -> &'static str {
        self.name
    }

    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.set {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `available` found these features on this CPU.
            InstructionSet::Avx512 => unsafe { x86::run_avx512(kernel) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `available` found these features on this CPU.
            InstructionSet::Avx2 => unsafe { x86::run_avx2(kernel) },
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            // SAFETY: `available` found this feature on this CPU.
            InstructionSet::Neon => unsafe { neon::run_neon(kernel) },
            InstructionSet::Portable => run_baseline(kernel),
        }
    }

    /// A kernel's output on every back end of this CPU, and at every register width in portable form.
    #[cfg(test)]
    pub fn run_everywhere<K: Kernel + Clone>(kernel: &K) -> Vec<K::Output> {
        use super::{
            portable::Portable,
            vector::{Pair, Wide},
        };
        let mut outputs: Vec<_> = Self::available()
            .into_iter()
            .map(|backend| backend.run(kernel.clone()))
            .collect();
        outputs.push(kernel.clone().run::<Wide<Pair<Pair<Portable<8>>>>>());
        outputs.push(kernel.clone().run::<Wide<Pair<Portable<16>>>>());
        outputs.push(kernel.clone().run::<Wide<Portable<32>>>());
        outputs
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lanes::{LookupTable, RandomStream, Row};

    const SQUARES: [u16; 16] = [
        0, 1, 4, 9, 16, 25, 36, 49, 64, 81, 100, 121, 144, 1690, 19600, 65535,
    ];

    #[derive(Clone)]
    struct Operations(Row, Row);

    impl Kernel for Operations {
        type Output = ([Row; 6], i32);

        #[inline(always)]
        fn run<V: Lanes>(self) -> Self::Output {
            let (a, b) = (V::load(&self.0), V::load(&self.1));
            let looked_up = a.shr(12).lookup(&LookupTable::new(SQUARES));
            let rows = [
                a.mul_high(b),
                a * b,
                a.at_least(b),
                a.exceeds_signed(b),
                a.highest(),
                looked_up,
            ];
            (rows.map(V::row), V::total(a.dot(b.shr(8), V::zero_sum())))
        }
    }

    #[test]
    fn every_back_end_agrees_with_plain_arithmetic() {
        let mut stream = RandomStream::new(1, 0);
        for _ in 0..50 {
            let [a, b] = [(); 2].map(|()| Row(std::array::from_fn(|_| stream.word() as u16)));
            let mask = |on: bool| if on { u16::MAX } else { 0 };
            let twins: [&dyn Fn(u16, u16) -> u16; 6] = [
                &|a, b| ((u32::from(a) * u32::from(b)) >> 16) as u16,
                &u16::wrapping_mul,
                &|a, b| mask(a >= b),
                &|a, b| mask(a as i16 > b as i16),
                &|a, _| a.checked_ilog2().map_or(0, |bit| 1 << bit),
                &|a, _| SQUARES[usize::from(a >> 12)],
            ];
            let rows =
                twins.map(|twin| Row(std::array::from_fn(|lane| twin(a.0[lane], b.0[lane]))));
            let dot =
                a.0.iter()
                    .zip(b.0)
                    .map(|(&a, b)| i32::from(a as i16) * i32::from(b >> 8))
                    .sum();
            for output in Backend::run_everywhere(&Operations(a, b)) {
                assert_eq!(output, (rows, dot));
            }
        }
    }

    #[test]
    fn an_unknown_back_end_is_refused() {
        assert!(
            Backend::named("mmx")
                .unwrap_err()
                .message()
                .contains("scalar")
        );
        assert_eq!(Backend::named("Scalar").unwrap().name(), "scalar");
    }
}
