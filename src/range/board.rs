//! Reading a board, which may be exact cards or a range of boards.
//!
//! | text | read as |
//! |---|---|
//! | `Ks 9s 7d`, `Ks,9s,7d` | one board |
//! | `Ks9s7d,Ks9s2c`, `KK`, `Ts9s8s-`, `board$AA` | a range of boards |
//! | `As, Kd` | the start of a flop |
//! | `K72r` | the pattern `Kx7y2z` |

use super::dialect::Dialect;
use super::parsed::ParsedText;
use super::resolver::References;
use super::tree::RangeTree;
use super::vocabulary::{Subject, Vocabulary};
use crate::cards::{Card, Rank, is_blank, read_cards, read_located};
use crate::error::{Error, Result};
use crate::game::{Dealing, Street};
use crate::hands::Layout;

const FLOP: usize = Street::Flop.board_cards();

/// A board's text, once it is parsed.
pub enum ParsedBoard {
    /// Up to five exact cards, in order.
    Cards(Vec<Card>),
    Pattern(Box<ParsedText>),
}

/// Reads exact cards, a pattern, or an OpenPPL expression.
pub fn parse_board(source: &str, references: References) -> Result<ParsedBoard> {
    let deck = references.game.deck();
    deck.check_written_cards(source)?;
    if (count_exact_cards(source) > 0 && !is_list_of_boards(source)) || is_blank(source) {
        let cards = read_cards(source)?;
        check_board_size(cards.len()).map_err(|error| error.or_at(0..source.len()))?;
        return Ok(ParsedBoard::Cards(cards));
    }
    if let Some(advice) = advice_on_commas(source) {
        return Err(Error::at(0..source.len(), advice));
    }

    let texture = flop_texture(source);
    let pattern = texture.as_deref().unwrap_or(source);
    let mut text = ParsedText::new(pattern.into(), Dialect::of_boards(deck), references)?;
    if texture.is_some() {
        text.parsed.notices.add(format!(
            "read as {pattern}, where each letter is a different suit"
        ));
    }
    Ok(ParsedBoard::Pattern(Box::new(text)))
}

pub fn check_board_size(cards: usize) -> Result<()> {
    if cards > Dealing::FULL_BOARD {
        return Err(Error::input(format!(
            "a board has at most five cards, and this has {cards}"
        )));
    }
    Ok(())
}

impl ParsedText {
    /// How the boards of this pattern are laid out. An OpenPPL expression sees the cards of `street`.
    /// With `keeps_order`, the turn and the river stay apart even where the text does not care.
    pub fn board_layout(
        &self,
        street: Street,
        keeps_order: bool,
        words: &dyn Vocabulary,
    ) -> Layout {
        let cards = cards_described(self.tree(), street);
        if keeps_order || needs_order(self.tree(), words) {
            Layout::board(cards)
        } else {
            Layout::unordered(cards)
        }
    }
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
