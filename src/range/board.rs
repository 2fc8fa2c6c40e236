//! Reading a board, which may be exact cards or a range of boards.
//!
//! | text | read as |
//! |---|---|
//! | `Ks 9s 7d`, `Ks,9s,7d` | one board |
//! | `Ks9s7d,Ks9s2c`, `KK`, `Ts9s8s-`, `board$AA` | a range of boards |
//! | `As, Kd` | the pattern `AsKd`, which is any flop with both cards |
//! | `K72r` | the pattern `Kx7y2z` |

use super::compile::{Reading, compile};
use super::dialect::Dialect;
use super::parse::parse;
use super::scan::scan;
use super::sources::Sources;
use super::tree::RangeTree;
use super::vocabulary::{Subject, Vocabulary};
use crate::cards::{Rank, is_blank, read_cards, read_located, spell};
use crate::error::{Error, Result};
use crate::game::{Dealing, Deck, Street};
use crate::hands::{Hand, HandSet, Layout};

const FLOP: usize = Street::Flop.board_cards();

/// How a board's text is read.
#[derive(Clone, Copy, PartialEq)]
pub struct BoardOptions {
    pub deck: Deck,
    /// The street whose cards an OpenPPL expression sees.
    pub street: Street,
    /// Whether the turn and the river stay apart even where the text does not care.
    pub keeps_order: bool,
}

/// Exact cards, a pattern, or an OpenPPL expression.
pub fn read_board(source: &str, options: BoardOptions, words: &dyn Vocabulary) -> Result<Reading> {
    options.deck.check_written_cards(source)?;
    let exact_cards = count_exact_cards(source);
    let is_one_board = exact_cards >= FLOP && !is_list_of_boards(source);
    if is_one_board || is_blank(source) {
        return exact_board(source);
    }

    if let Some(advice) = advice_on_commas(source) {
        return Err(Error::at(0..source.len(), advice));
    }
    let texture = flop_texture(source);
    let rewritten = match exact_cards {
        1..FLOP => Some(spell(&read_cards(source)?)),
        _ => texture.clone(),
    };
    let mut sources = Sources::new(rewritten.as_deref().unwrap_or(source));
    let reading = range_of_boards(&mut sources, texture, options, words);
    let mut reading = reading.map_err(|error| sources.place(error))?;
    match exact_cards {
        1 => reading.gloss = "the first card is known, and the rest of the flop is to come".into(),
        2 => reading.gloss = "two cards are known, and the rest of the flop is to come".into(),
        _ => {}
    }
    Ok(reading)
}

/// `texture` is the pattern that a text such as `K72r` was rewritten to.
fn range_of_boards(
    sources: &mut Sources,
    texture: Option<String>,
    options: BoardOptions,
    words: &dyn Vocabulary,
) -> Result<Reading> {
    let dialect = Dialect::of_boards(options.deck);
    let scanned = scan(sources, dialect, words)?;
    let mut parsed = parse(scanned, dialect)?;
    if let Some(pattern) = texture {
        let notice = format!("read as {pattern}, where each letter is a different suit");
        parsed.notices.add(notice);
    }

    let cards = cards_described(&parsed.tree, options.street);
    let layout = if options.keeps_order || needs_order(&parsed.tree, words) {
        Layout::board(cards)
    } else {
        Layout::unordered(cards)
    };
    compile(sources, parsed, layout, dialect, words)
}

/// The number of cards in a text that is nothing but exact cards and separators, and otherwise 0.
fn count_exact_cards(source: &str) -> usize {
    // A dash that ends the text or a bracket makes a span, as in `Ts9s8s-`.
    // Between cards it only separates them.
    let is_span = source.trim_end().ends_with('-') || source.contains("-]");
    if is_span {
        return 0;
    }
    read_located(source).map_or(0, |cards| cards.len())
}

/// Commas between whole boards join them, and do not just separate cards.
fn is_list_of_boards(source: &str) -> bool {
    let is_board = |text| read_located(text).is_ok_and(|cards| cards.len() >= FLOP);
    source.contains(',') && source.split(',').all(is_board)
}

fn exact_board(source: &str) -> Result<Reading> {
    let cards = read_cards(source)?;
    let count = cards.len();
    if count > Dealing::FULL_BOARD {
        return Err(Error::at(
            0..source.len(),
            format!("a board has at most five cards, and this has {count}"),
        ));
    }

    let layout = Layout::board(count);
    Ok(Reading {
        hands: HandSet::single(layout, Hand::new(layout, &cards)),
        gloss: Street::of_board(count).to_string(),
        notices: Vec::new(),
        orderings: Vec::new(),
        funnel: None,
        dealt: None,
    })
}

/// A pattern is padded to a flop, and an expression sees the whole street.
fn cards_described(tree: &RangeTree, street: Street) -> usize {
    let by_patterns = tree.width().max(FLOP);
    if tree.expressions().is_empty() {
        return by_patterns;
    }
    by_patterns.max(street.board_cards())
}

/// Whether anything tells the flop, turn and river apart. If nothing does, an expression is tried
/// on each set of five cards once, and not in each of its twenty orders.
fn needs_order(tree: &RangeTree, words: &dyn Vocabulary) -> bool {
    let has_pattern = tree.width() > 0;
    // The compiler reports an expression that cannot be read.
    let reads_order = |expression| {
        let filter = words.filter(expression, Subject::Board, None);
        filter.is_ok_and(|filter| filter.needs_order())
    };
    has_pattern || tree.expressions().into_iter().any(reads_order)
}

/// A word for the suits of a flop, as in `K72r`.
struct TextureWord {
    /// Case matters, since `K72TT` has tens on the turn and river. A longer spelling comes before
    /// one that it starts with.
    spellings: &'static [&'static str],
    /// Each way to give the three cards their suit variables.
    suitings: &'static [&'static str],
}

const TEXTURE_WORDS: [TextureWord; 3] = [
    TextureWord {
        spellings: &["rainbow", "rb", "r", "R"],
        suitings: &["xyz"],
    },
    TextureWord {
        spellings: &["tt", "fd"],
        suitings: &["xxy", "xyx", "yxx"],
    },
    TextureWord {
        spellings: &["mono", "m", "M"],
        suitings: &["xxx"],
    },
];

impl TextureWord {
    /// The text after this word, if it starts with it.
    fn strip_from<'t>(&self, text: &'t str) -> Option<&'t str> {
        let mut spellings = self.spellings.iter();
        spellings.find_map(|spelling| text.strip_prefix(spelling))
    }
}

/// The patterns for a flop that is written as players do: `K72r` for rainbow, `K72tt` for two-tone
/// or `K72m` for monotone. The ranks of the turn and river may follow.
fn flop_texture(source: &str) -> Option<String> {
    let joined: String = source.split_whitespace().collect();
    let joined = joined.replace("10", "T");

    let (flop, rest) = joined.split_at_checked(FLOP)?;
    let (word, later) = TEXTURE_WORDS
        .iter()
        .find_map(|word| Some((word, word.strip_from(rest)?)))?;
    let flop = read_ranks(flop)?;
    let later = read_ranks(later)?;
    if FLOP + later.len() > Dealing::FULL_BOARD {
        return None;
    }

    let mut patterns = Vec::new();
    for suiting in word.suitings {
        let mut pattern = String::new();
        for (rank, suit) in flop.iter().zip(suiting.chars()) {
            pattern += &format!("{rank}{suit}");
        }
        patterns.push(pattern + &spell_ranks(&later));
    }
    Some(patterns.join(","))
}

/// `K,7,2` looks like one flop, and is three patterns.
fn advice_on_commas(source: &str) -> Option<String> {
    let mut ranks = Vec::new();
    for entry in source.split(',') {
        let letter = entry.trim().replace("10", "T").parse().ok()?;
        ranks.push(Rank::from_letter(letter)?);
    }
    if !(FLOP..=Dealing::FULL_BOARD).contains(&ranks.len()) {
        return None;
    }
    Some(format!(
        "for one board write {}; for any flop with one of these ranks write [{}]",
        spell_ranks(&ranks),
        source.trim()
    ))
}

fn read_ranks(text: &str) -> Option<Vec<Rank>> {
    text.chars().map(Rank::from_letter).collect()
}

fn spell_ranks(ranks: &[Rank]) -> String {
    ranks.iter().map(Rank::to_string).collect()
}
