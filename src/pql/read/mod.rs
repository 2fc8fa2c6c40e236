//! The first step: text to tokens, and tokens to a tree. No name is looked up yet.

mod token;

mod syntax;

mod cursor;

mod expression;

mod script;

pub use cursor::KEYWORDS;
pub use script::read_script;
pub use syntax::{
    Aggregator, Arm, Expression, ExpressionKind, Operator, Query, Selector, Span, StringLiteral,
    Word,
};
pub use token::{Token, TokenKind, tokens};
