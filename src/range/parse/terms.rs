//! Reading one term as an exact hand, as shorthand or as a pattern.

use super::gloss::GlossWriter;
use super::shorthand::{Shorthand, read_shorthand};
use super::slips::{advice_on_habit, advice_on_word, class_without_hash, notice_on_pattern};
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::error::{Error, Result};
use crate::limits;
use crate::range::dialect::Dialect;
use crate::range::glyph::{Glyph, bytes_of};
use crate::range::notices::Notices;
use crate::range::pattern::read_pattern;
use crate::range::tree::RangeForm;

/// The most glyphs that one card of an exact hand takes: a rank, a suit and a comma.
const GLYPHS_PER_EXACT_CARD: usize = 3;

/// Reads the terms of one range, and gathers what there is to say about them.
pub struct TermReader {
    dialect: Dialect,
    pub gloss: GlossWriter,
    pub notices: Notices,
    // A short term can stand for much, so these two bound the memory that the tree takes.
    shorthand_hands: usize,
    pattern_cards: usize,
}

impl TermReader {
    pub fn new(dialect: Dialect, notices: Notices) -> Self {
        Self {
            dialect,
            gloss: GlossWriter::default(),
            notices,
            shorthand_hands: 0,
            pattern_cards: 0,
        }
    }

    pub fn read(&mut self, term: &[Glyph]) -> Result<RangeForm> {
        check_ranks(term, self.dialect)?;
        if let Some(hand) = exact_hand(term, self.dialect)? {
            self.gloss.add_term(|| hand.to_string());
            return Ok(RangeForm::Listed(vec![hand]));
        }

        let bytes = bytes_of(term);
        if self.dialect.has_shorthand
            && let Some(shorthand) = read_shorthand(&bytes)?
        {
            return self.shorthand(shorthand);
        }
        self.pattern(term, &bytes)
    }

    fn shorthand(&mut self, mut shorthand: Shorthand) -> Result<RangeForm> {
        // `Axs` names no rank that the deck lacks, and reaches down to them.
        let missing_cards = !self.dialect.deck.cards();
        shorthand.hands.retain(|hand| !hand.overlaps(missing_cards));

        self.shorthand_hands += shorthand.hands.len();
        if self.shorthand_hands > limits::SHORTHAND_HANDS {
            return Err(Error::input(
                "the range's terms list too many hands, counting repeats",
            ));
        }

        if let Some(notice) = shorthand.notice {
            self.notices.add_if_room(notice);
        }
        self.gloss.add_term(|| shorthand.gloss);
        Ok(RangeForm::Listed(shorthand.hands))
    }

    fn pattern(&mut self, term: &[Glyph], bytes: &[u8]) -> Result<RangeForm> {
        let habit = advice_on_habit(bytes, self.dialect);
        let class = class_without_hash(bytes, self.dialect);
        let pattern = match read_pattern(term, self.dialect) {
            Ok(pattern) => pattern,
            Err(error) => {
                let as_class = class.map(|word| format!("a class starts with #, as in {word}"));
                let advice = advice_on_word(bytes).or(as_class).or(habit);
                return Err(advice.map_or(error, Error::input));
            }
        };

        self.pattern_cards += pattern.stored_cards();
        if self.pattern_cards > limits::PATTERN_CARDS {
            return Err(Error::input(
                "the range's patterns hold too many cards, with their spans written out",
            ));
        }

        if let Some(word) = class {
            let letters = String::from_utf8_lossy(bytes);
            self.notices.add_if_room(format!(
                "`{letters}` is read as a pattern of cards; for the class write {word}"
            ));
        } else if let Some(notice) = habit.or_else(|| notice_on_pattern(bytes, self.dialect)) {
            self.notices.add_if_room(notice);
        }
        self.gloss.add_term(|| pattern.gloss());
        Ok(RangeForm::Pattern(Box::new(pattern)))
    }
}

/// Fails at the first rank that the deck lacks.
fn check_ranks(term: &[Glyph], dialect: Dialect) -> Result<()> {
    if dialect.deck.lowest_rank() == Rank::TWO {
        return Ok(());
    }
    for glyph in term {
        if let Some(rank) = Rank::from_letter(char::from(glyph.byte)) {
            let checked = dialect.deck.check_rank(rank);
            checked.map_err(|error| error.or_at(glyph.span()))?;
        }
    }
    Ok(())
}

/// A full hand of exact cards: `AhKd`, or `[Ah, Kd]` as in a hand history.
fn exact_hand(term: &[Glyph], dialect: Dialect) -> Result<Option<CardSet>> {
    let glyphs = match term {
        [open, inside @ .., close] if open.byte == b'[' && close.byte == b']' => inside,
        _ => term,
    };
    if !dialect.is_unordered || glyphs.len() > GLYPHS_PER_EXACT_CARD * dialect.most_cards {
        return Ok(None);
    }
    let Some(cards) = exact_cards(glyphs).filter(|cards| cards.len() == dialect.most_cards) else {
        return Ok(None);
    };

    let mut hand = CardSet::EMPTY;
    for card in cards {
        if hand.contains(card) {
            return Err(Error::input(format!("{card} is written twice")));
        }
        hand = hand.with(card);
    }
    Ok(Some(hand))
}

/// The cards, if the glyphs are nothing but exact cards and commas.
fn exact_cards(glyphs: &[Glyph]) -> Option<Vec<Card>> {
    let mut letters = glyphs
        .iter()
        .map(|glyph| char::from(glyph.byte))
        .filter(|&letter| letter != ',');

    let mut cards = Vec::new();
    while let Some(letter) = letters.next() {
        let rank = Rank::from_letter(letter)?;
        let suit = Suit::from_letter(letters.next()?)?;
        cards.push(Card::new(rank, suit));
    }
    Some(cards)
}
