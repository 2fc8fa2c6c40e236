//! The parts that every register's adapter has in common.

#[cfg(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_endian = "little")
))]
macro_rules! intrinsics {
    ($(fn $name:ident($($argument:tt)*) -> $output:ty { $body:expr })*) => {$(
        #[inline(always)]
        fn $name($($argument)*) -> $output {
            // SAFETY: the CPU has this instruction set; the calling file says why.
            unsafe { $body }
        }
    )*};
}

#[cfg(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_endian = "little")
))]
macro_rules! apart {
    ($features:literal) => {
        // The wrapper lacks the instruction set, so the work is inlined no further than `enabled`.
        #[inline(never)]
        fn apart<T>(work: impl FnOnce() -> T) -> T {
            #[target_feature(enable = $features)]
            fn enabled<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: the CPU has this instruction set; the calling file says why.
            unsafe { enabled(work) }
        }
    };
}

macro_rules! inlined {
    ($(fn $name:ident($($argument:tt)*) -> $output:ty { $body:expr })*) => {$(
        #[inline(always)]
        fn $name($($argument)*) -> $output {
            $body
        }
    )*};
}

macro_rules! memory {
    ($lanes:literal) => {
        const LANES: usize = $lanes;

        #[inline(always)]
        fn load(from: &[u16]) -> Self {
            Self(bytemuck::pod_read_unaligned(bytemuck::cast_slice(
                &from[..$lanes],
            )))
        }

        #[inline(always)]
        fn store(self, to: &mut [u16]) {
            to[..$lanes].copy_from_slice(&bytemuck::cast::<_, [u16; $lanes]>(self.0));
        }
    };
}
