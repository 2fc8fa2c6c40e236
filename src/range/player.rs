//! Reading a player's range.

use super::compile::{Reading, compile};
use super::dialect::{Dialect, Syntax};
use super::parse::parse;
use super::scan::scan;
use super::sources::Sources;
use super::vocabulary::Vocabulary;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::hands::Layout;

pub fn read_range(
    source: &str,
    game: Game,
    syntax: Syntax,
    words: &dyn Vocabulary,
) -> Result<Reading> {
    if is_versus(source) {
        return Err(Error::at(
            0..source.len(),
            "this is not a range; give each player's range, with no word between",
        ));
    }

    let mut sources = Sources::new(source);
    read_sources(&mut sources, game, syntax, words).map_err(|error| sources.place(error))
}

fn read_sources(
    sources: &mut Sources,
    game: Game,
    syntax: Syntax,
    words: &dyn Vocabulary,
) -> Result<Reading> {
    let dialect = Dialect::of_hands(game, syntax);
    let scanned = scan(sources, dialect, words)?;
    let parsed = parse(scanned, dialect)?;

    // The parser has checked each pattern, so only the streets of stud can add up to too many.
    let width = parsed.tree.width();
    if width > game.hole_cards() {
        return Err(Error::at(
            parsed.tree.span,
            format!("these streets add up to {width} cards, and a hand has seven"),
        ));
    }
    compile(sources, parsed, Layout::hand(game, width), dialect, words)
}

/// The `vs` of `AK vs QQ` on a command line, which would be a pattern and so one more player.
fn is_versus(source: &str) -> bool {
    ["v", "vs", "vs.", "versus"]
        .iter()
        .any(|word| source.trim().eq_ignore_ascii_case(word))
}
