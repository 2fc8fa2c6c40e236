//! The attributes that every operation of a register needs, written once.

/// Marks each function `#[inline(always)]`.
macro_rules! inlined {
    ($(fn $name:ident($($argument:tt)*) -> $output:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name($($argument)*) -> $output $body
    )*};
}

/// Marks each function `#[inline(always)]`, and lets its body call intrinsics.
#[cfg(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_endian = "little")
))]
macro_rules! intrinsics {
    ($(fn $name:ident($($argument:tt)*) -> $output:ty { $($body:tt)* })*) => {$(
        #[inline(always)]
        fn $name($($argument)*) -> $output {
            // SAFETY: the CPU has this instruction set. The calling file says why.
            unsafe { $($body)* }
        }
    )*};
}

/// Writes a register's `operation` and `apart`, which run a closure with these target features.
#[cfg(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_endian = "little")
))]
macro_rules! with_features {
    ($features:literal) => {
        #[inline(always)]
        fn operation<T>(work: impl FnOnce() -> T) -> T {
            #[inline]
            #[target_feature(enable = $features)]
            fn enabled<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: the CPU has this instruction set. The calling file says why.
            unsafe { enabled(work) }
        }

        // This wrapper lacks the instruction set, so `enabled` cannot be inlined into it.
        #[inline(never)]
        fn apart<T>(work: impl FnOnce() -> T) -> T {
            #[target_feature(enable = $features)]
            fn enabled<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: the CPU has this instruction set. The calling file says why.
            unsafe { enabled(work) }
        }
    };
}
