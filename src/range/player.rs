//! Reading a player's range.

use super::compile::{Reading, compile};
use super::dialect::{Dialect, Syntax};
use super::formats::is_whole_export;
use super::parse::parse;
use super::scan::scan;
use super::sources::{Reference, Sources};
use super::vocabulary::Vocabulary;
use super::write::{RangeStyle, short_text};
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

/// The same range, with the text of each file and of the range of this name in their places.
pub fn with_references_written_out(
    source: &str,
    game: Game,
    name: &str,
    words: &dyn Vocabulary,
) -> Result<String> {
    let mut sources = Sources::new(source);
    scan(&mut sources, Dialect::of_hands(game, Syntax::Auto), words)?;

    let own_name = Reference::Name(name.into());
    let mut written = String::new();
    let mut copied_to = 0;
    for (span, included) in sources.own_references() {
        if matches!(included.reference, Reference::File(_))
            || included.reference.is_same_as(&own_name)
        {
            let text = if is_whole_export(&included.text) {
                short_text(
                    &read_range(&included.text, game, Syntax::Auto, words)?.hands,
                    RangeStyle::usual(game),
                )?
            } else {
                with_references_written_out(included.text.trim(), game, name, words)?
            };
            written += &format!("{}({text})", &source[copied_to..span.start]);
            copied_to = span.end;
        }
    }
    Ok(written + &source[copied_to..])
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
