//! The Query tab: questions to start from, and the answers to the query in the editor.

mod answers;
mod examples;

pub use answers::AnswersView;
pub use examples::ExamplesView;
