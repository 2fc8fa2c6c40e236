//! The third step: a program over batches of deals, and the sums of its selectors.

mod column;

mod strings;

mod calls;

mod evaluator;

mod work;

mod histogram;

mod sums;

mod answer;

mod showdowns_only;

mod plan;

mod driver;

pub use answer::{Answer, QueryValue, SelectorResult};
pub use plan::QueryRun;
