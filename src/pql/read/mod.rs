//! The first step: text to tokens, and tokens to a tree. No name is looked up yet.

mod token;

mod syntax;

mod expression;

mod script;

pub use script::read_script;
pub use syntax::{
    Aggregator, Arm, ExpressionKind, Operator, Query, QueryExpression, Selector, Span,
    StringLiteral, Word,
};
#[cfg(feature = "tui")]
pub use token::{KEYWORDS, Token, TokenKind, tokens};
