//! One term in ProPokerTools' generic syntax.
//!
//! A pattern is a row of *pieces*. A piece is a card such as `A`, `Ks` or `Rx`, a list such as
//! `[K,Q,J]`, or a span such as `[T9-87]`, which steps through several rows of cards.
//!
//! The slots that `hands` can match know neither spans nor suit variables. So a pattern stands for
//! several plain *variants*, one for each step of its spans and each naming of its suit variables,
//! and its hands are those of all its variants. In Omaha, `Ax[KxQ-QxJ]` has two pieces:
//!
//! ```text
//!   pieces     Ax    KxQ or QxJ
//!   rows       Ax Kx Q *      Ax Qx J *
//!   variants   As Ks Q *      As Qs J *
//!              Ah Kh Q *      Ah Qh J *     and the same in diamonds and in clubs
//! ```
//!
//! Read `pieces`, `variants`, `description`, `spelled`, `spans` and `read`, in that order.

mod pieces;
mod read;
mod spans;
mod spelled;
mod variants;

pub use pieces::Pattern;
pub use read::read_pattern;
