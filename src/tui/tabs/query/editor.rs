//! What the cursor is in, in a query that may be half typed: a string, a comment or a call.

use strum::VariantArray;

use crate::pql::{
    Aggregator, Binding, Function, KEYWORDS, NamedSeat, TokenKind, VALUE_WORDS, tokens,
};
use crate::tui::editing::completion::Completion;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QueryPlace {
    Code,
    String,
    Comment,
}

/// Where the end of this text is.
pub fn place_at_end(text: &str) -> QueryPlace {
    let last = tokens(text)
        .last()
        .filter(|token| token.span.end == text.len());
    match last.map(|token| (token.kind, token.text)) {
        Some((TokenKind::UnclosedString, _)) => QueryPlace::String,
        Some((TokenKind::UnclosedComment, _)) => QueryPlace::Comment,
        Some((TokenKind::Comment, comment)) if comment.starts_with("--") => QueryPlace::Comment,
        _ => QueryPlace::Code,
    }
}

/// The innermost function whose arguments are still open at the end of this text.
pub fn open_call(text: &str) -> Option<&'static Function> {
    let mut open = Vec::new();
    let mut previous = "";
    for token in tokens(text) {
        if token.is("(") {
            open.push(previous);
        } else if token.is(")") {
            open.pop();
        }
        previous = token.text;
    }
    open.into_iter().rev().find_map(Function::named)
}

/// The script's own players first, and then all the words of the language.
pub fn query_words(script: &str, spot_seats: usize) -> Vec<Completion> {
    let mut words: Vec<Completion> = players_of(script, spot_seats)
        .into_iter()
        .map(|name| Completion::new(name, "a player"))
        .collect();
    for aggregator in Aggregator::VARIANTS {
        words.push(Completion::new(
            format!("{}(", <&str>::from(aggregator)),
            "sums up the trials",
        ));
    }
    words.extend(KEYWORDS.map(|keyword| Completion::new(keyword, "")));
    words.extend(
        VALUE_WORDS
            .iter()
            .map(|&(word, kind)| Completion::new(word, kind.in_words())),
    );
    words.extend(
        Function::all()
            .map(|function| Completion::new(format!("{}(", function.name), function.about)),
    );
    words.extend(
        Binding::VARIANTS
            .iter()
            .map(|key| Completion::new(format!("{}=", <&str>::from(key)), "in a from")),
    );
    words
}

/// The names that stand before `='`, or else those of the spot's players.
fn players_of(script: &str, spot_seats: usize) -> Vec<String> {
    let all: Vec<_> = tokens(script).collect();
    let mut names = Vec::new();
    for [name, sign, value] in all.array_windows() {
        let is_binding =
            name.kind == TokenKind::Word && sign.is("=") && value.kind == TokenKind::String;
        if is_binding
            && name.text.parse::<Binding>().is_err()
            && !names.iter().any(|known| known == name.text)
        {
            names.push(name.text.to_owned());
        }
    }
    if names.is_empty() {
        names.extend(
            NamedSeat::of_spot(spot_seats)
                .into_iter()
                .map(|player| player.name),
        );
    }
    names
}
