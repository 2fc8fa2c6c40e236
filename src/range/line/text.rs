//! The filters at the end of a range's text.

use std::fmt;

use crate::game::{Game, Street};
use crate::range::formats::is_whole_export;
use crate::range::scan::{FilterOpening, whole_file};
use crate::range::tree::StreetFilter;

/// A range such as `$BB:flop(#pair+,#draw):~turn(#top-pair+)`, taken apart.
#[derive(Clone, Debug, PartialEq)]
pub struct LineOfPlay {
    start: String,
    filters: Vec<WrittenFilter>,
}

#[derive(Clone, Debug, PartialEq)]
struct WrittenFilter {
    filter: StreetFilter,
    inside: String,
}

impl LineOfPlay {
    pub fn read(text: &str, game: Game) -> Self {
        let mut start = text.trim();
        let mut filters = Vec::new();
        while let Some((before, filter)) = split_last_filter(start, game) {
            filters.insert(0, filter);
            start = before.trim_end();
        }

        // In `AA,KK:flop(#set)` the filter is only the kings'.
        let is_separator = |c: char| ",|\n".contains(c) || (c == ' ' && game.has_grid());
        let is_one_item = !outside_brackets(start).any(|(_, c)| is_separator(c));
        if filters.is_empty() || !is_one_item {
            return Self {
                start: text.trim().to_owned(),
                filters: Vec::new(),
            };
        }
        Self {
            start: without_brackets(start).to_owned(),
            filters,
        }
    }

    /// The text before the filters.
    pub fn start(&self) -> &str {
        &self.start
    }

    pub fn set_start(&mut self, start: &str) {
        self.start = start.to_owned();
    }

    pub fn has_filters(&self) -> bool {
        !self.filters.is_empty()
    }

    /// Whether the start would still be read as it is with a filter after it. Some tools' exports
    /// have to stand alone.
    pub fn can_take_filters(&self) -> bool {
        self.has_filters() || !is_whole_export(&self.start)
    }

    /// The text inside the street's filter. It is empty when there is none.
    pub fn inside(&self, street: Street) -> &str {
        self.find(street).map_or("", |written| &written.inside)
    }

    /// Whether the street has a filter that is switched off.
    pub fn is_off(&self, street: Street) -> bool {
        self.find(street)
            .is_some_and(|written| !written.filter.is_on)
    }

    fn find(&self, street: Street) -> Option<&WrittenFilter> {
        self.filters
            .iter()
            .rfind(|written| written.filter.street == street)
    }

    /// Gives the street a filter with this text and switches it on, or with no text removes it.
    pub fn set_filter(&mut self, street: Street, inside: &str) {
        let is_own = |written: &WrittenFilter| written.filter.street == street;
        if let Some(index) = self.filters.iter().rposition(is_own) {
            self.filters.remove(index);
        }
        if !inside.is_empty() {
            self.filters.push(WrittenFilter {
                filter: StreetFilter {
                    street,
                    is_on: true,
                },
                inside: inside.to_owned(),
            });
            self.filters
                .sort_by_key(|written| written.filter.street.cards());
        }
    }

    /// Switches the latest filter up to this street off or on, and returns it as it is now.
    pub fn switch(&mut self, street: Street) -> Option<StreetFilter> {
        let filters = self.filters.iter_mut().map(|written| &mut written.filter);
        let latest = filters
            .filter(|filter| filter.street.cards() <= street.cards())
            .max_by_key(|filter| filter.street.cards())?;
        latest.is_on = !latest.is_on;
        Some(*latest)
    }
}

impl fmt::Display for LineOfPlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = &self.start;
        if self.filters.is_empty() || start.is_empty() {
            return f.write_str(start);
        }

        match whole_file(start) {
            // Among other terms a path needs its quotes.
            Some(path) => write!(f, "@\"{path}\"")?,
            None if is_one_term(start) => f.write_str(start)?,
            None => write!(f, "({start})")?,
        }
        for WrittenFilter { filter, inside } in &self.filters {
            f.write_str(":")?;
            if !filter.is_on {
                write!(f, "{}", StreetFilter::OFF_MARK)?;
            }
            write!(f, "{}({inside})", filter.street.name())?;
        }
        Ok(())
    }
}

/// The text before the `:flop(...)` that ends this one, and that filter.
fn split_last_filter(text: &str, game: Game) -> Option<(&str, WrittenFilter)> {
    let open = last_group_start(text)?;
    let (before, _name) = text[..open].rsplit_once(':')?;
    let opening = FilterOpening::leading(text[before.len() + 1..].trim_start())?;
    if opening.group != &text[open..] {
        return None;
    }
    let written = WrittenFilter {
        filter: opening.in_game(game).ok()?,
        inside: text[open + 1..text.len() - 1].to_owned(),
    };
    Some((before, written))
}

/// Where the `(` is of the `)` that ends the text.
fn last_group_start(text: &str) -> Option<usize> {
    let mut depth = 1;
    for (at, byte) in text.strip_suffix(')')?.bytes().enumerate().rev() {
        match byte {
            b')' => depth += 1,
            b'(' if depth == 1 => return Some(at),
            b'(' => depth -= 1,
            _ => {}
        }
    }
    None
}

/// `AA,KK` for `(AA,KK)`.
fn without_brackets(text: &str) -> &str {
    match last_group_start(text) {
        Some(0) => &text[1..text.len() - 1],
        _ => text,
    }
}

/// Whether a `:` after the text is sure to narrow all of it.
fn is_one_term(text: &str) -> bool {
    let is_number = text.chars().all(|c| c.is_ascii_digit()) && text.contains(['0', '1']);
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "$%*+-_#".contains(c);
    let path = text
        .strip_prefix("@\"")
        .and_then(|rest| rest.strip_suffix('"'));
    let is_quoted_file = path.is_some_and(|path| !path.contains('"'));
    is_quoted_file || (text.chars().all(is_plain) && !is_number)
}

/// The characters that are in no brackets and no quotes, each after its place in bytes.
pub(super) fn outside_brackets(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut depth = 0;
    let mut is_quoted = false;
    text.char_indices().filter(move |&(_, c)| {
        match c {
            '"' => is_quoted = !is_quoted,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ => return depth == 0 && !is_quoted,
        }
        false
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Street;

    const FLOP: Street = Street::Flop;
    const TURN: Street = Street::Turn;

    fn with_filter(text: &str, street: Street, inside: &str) -> String {
        let mut line = LineOfPlay::read(text, Game::Holdem);
        line.set_filter(street, inside);
        line.to_string()
    }

    #[test]
    fn a_filter_narrows_the_whole_range() {
        for (range, narrowed) in [
            ("$BTN", "$BTN:flop(#set)"),
            ("77", "77:flop(#set)"),
            ("QQ+,AK", "(QQ+,AK):flop(#set)"),
            ("22+ AK", "(22+ AK):flop(#set)"),
            ("AA:0.5", "(AA:0.5):flop(#set)"),
            ("AA,KK:flop(#draw)", "(AA,KK:flop(#draw)):flop(#set)"),
            ("@my range.txt", "@\"my range.txt\":flop(#set)"),
        ] {
            assert_eq!(with_filter(range, FLOP, "#set"), narrowed);
        }
    }

    #[test]
    fn a_second_filter_for_a_street_replaces_the_first() {
        let line = "(QQ+,AK):flop(#set):turn(#two-pair+)";
        assert_eq!(
            with_filter(line, FLOP, "#draw"),
            "(QQ+,AK):flop(#draw):turn(#two-pair+)"
        );
        assert_eq!(with_filter(line, TURN, ""), "(QQ+,AK):flop(#set)");
        assert_eq!(with_filter("(QQ+,AK):flop(#set)", FLOP, ""), "QQ+,AK");
        assert_eq!(
            with_filter("AK:turn(#set)", FLOP, "#air"),
            "AK:flop(#air):turn(#set)"
        );
        assert_eq!(
            with_filter("@\"a b\":flop(#set)", FLOP, "#air"),
            "@\"a b\":flop(#air)"
        );
    }

    #[test]
    fn switching_twice_gives_the_text_back() {
        let mut line = LineOfPlay::read("$BB:flop(#set):river(#nuts)", Game::Holdem);
        line.switch(TURN);
        assert_eq!(line.to_string(), "$BB:~flop(#set):river(#nuts)");

        let mut line = LineOfPlay::read(&line.to_string(), Game::Holdem);
        line.switch(TURN);
        assert_eq!(line.to_string(), "$BB:flop(#set):river(#nuts)");
    }
}
