//! The views. Each has a module with its state, its keys and its drawing.
//!
//! Read [`view`] first, for the trait and what a view may see, and then [`cursor`]. After that any
//! view can be read alone. [`all`] holds one of each.
//!
//! To add a view, write its module and add a variant to [`ViewId`](super::tab::ViewId). The
//! compiler then asks for its tab and for its line in [`all`].

mod all;
mod count;
mod cursor;
mod graph;
mod now;
mod query;
mod rank;
mod review;
mod rollout;
mod rules;
mod simulate;
mod view;

pub use all::Views;
pub use simulate::sample_request;
pub use view::{ViewContext, ViewEvent, ViewInput};
