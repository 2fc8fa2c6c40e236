//! The third step: a program over batches of deals, and the sums of its selectors.

mod column;

mod calls;

mod evaluator;

mod work;

mod sums;

mod answer;

mod plan;

mod driver;

pub use answer::{Answer, QueryValue, SelectorResult};
pub use plan::QueryRun;
