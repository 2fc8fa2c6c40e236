//! The choice of instruction set, made at run time.

use std::sync::OnceLock;

use strum::VariantArray;

use super::interface::Kernel;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
use super::neon;
#[cfg(not(target_arch = "x86_64"))]
use super::portable::run_fallback;
#[cfg(target_arch = "x86_64")]
use super::sse2::run_fallback;
#[cfg(target_arch = "x86_64")]
use super::x86;
use crate::error::{Error, Result};

/// Fastest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
enum InstructionSet {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    Neon,
    /// SSE2 on x86-64, and plain arrays elsewhere.
    Fallback,
}

impl InstructionSet {
    fn is_present(self) -> bool {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => x86::has_avx512(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => x86::has_avx2(),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Self::Neon => neon::has_neon(),
            Self::Fallback => true,
        }
    }
}

/// An instruction set that this CPU has: only [`Backend::available`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend(InstructionSet);

impl Backend {
    /// The back ends that this CPU can run, fastest first.
    pub fn available() -> Vec<Self> {
        let sets = InstructionSet::VARIANTS.iter().copied();
        sets.filter(|set| set.is_present()).map(Self).collect()
    }

    /// The back end named by `FLOPWISE_SIMD`, or else the fastest.
    pub fn chosen() -> Result<Self> {
        static CHOSEN: OnceLock<Result<Backend>> = OnceLock::new();
        let choose = || {
            let name = std::env::var_os("FLOPWISE_SIMD").unwrap_or_default();
            Self::named(&name.to_string_lossy())
        };
        CHOSEN.get_or_init(choose).clone()
    }

    pub(super) fn named(name: &str) -> Result<Self> {
        let available = Self::available();
        let wanted = name.trim().to_lowercase().replace('-', "");
        let found = match wanted.as_str() {
            "" | "auto" => available.first(),
            wanted => available.iter().find(|backend| backend.name() == wanted),
        };

        found.copied().ok_or_else(|| {
            let names: Vec<&str> = available.iter().map(|backend| backend.name()).collect();
            Error::input(format!(
                "FLOPWISE_SIMD is `{name}`, but this CPU offers {}",
                names.join(", ")
            ))
        })
    }

    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512 => "avx512",
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2 => "avx2",
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            InstructionSet::Neon => "neon",
            InstructionSet::Fallback => "scalar",
        }
    }

    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `available` found these features on this CPU.
            InstructionSet::Avx512 => unsafe { x86::run_avx512(kernel) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `available` found these features on this CPU.
            InstructionSet::Avx2 => unsafe { x86::run_avx2(kernel) },
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            // SAFETY: `available` found this feature on this CPU.
            InstructionSet::Neon => unsafe { neon::run_neon(kernel) },
            InstructionSet::Fallback => run_fallback(kernel),
        }
    }

    /// A kernel's output on every back end of this CPU, and on plain arrays of every register width.
    #[cfg(test)]
    pub fn run_everywhere<K: Kernel + Clone>(kernel: &K) -> Vec<K::Output> {
        use super::portable::Portable;
        use super::register::Pair;
        use super::vector::Vector;

        let mut outputs = Vec::new();
        for backend in Self::available() {
            outputs.push(backend.run(kernel.clone()));
        }
        outputs.push(kernel.clone().run::<Vector<Pair<Pair<Portable<8>>>>>());
        outputs.push(kernel.clone().run::<Vector<Pair<Portable<16>>>>());
        outputs.push(kernel.clone().run::<Vector<Portable<32>>>());
        outputs
    }
}
