//! Queries in PQL.
//!
//! The modules are listed in the order in which to read them.

mod findings;

mod spot;

mod options;

pub use findings::{Queries, QueryResult};
pub use options::QueryOptions;
