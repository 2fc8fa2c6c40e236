//! Reading one term as an exact hand, as shorthand or as a pattern.

use super::description::DescriptionWriter;
use super::shorthand::{OmahaShorthand, Shorthand, read_omaha_shorthand, read_shorthand};
use super::typos::{advice_on_word, class_without_hash, unknown_stud_cards};
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::error::{Error, Result};
use crate::hands::SetOperation;
use crate::limits;
use crate::range::dialect::Dialect;
use crate::range::pattern::{Pattern, read_pattern};
use crate::range::source_char::{SourceChar, TextSpan, bytes_of, span_of};
use crate::range::tree::{NarrowingStep, RangeForm, RangeTree};

/// The most characters that one card of an exact hand takes: a rank, a suit and a comma.
const CHARS_PER_EXACT_CARD: usize = 3;

/// Reads the terms of one range, and gathers what there is to say about them.
pub struct TermReader {
    dialect: Dialect,
    pub description: DescriptionWriter,
    // A short term can stand for much, so these two bound the memory that the tree takes.
    shorthand_hands: usize,
    pattern_cards: usize,
}

impl TermReader {
    pub fn new(dialect: Dialect) -> Self {
        Self {
            dialect,
            description: DescriptionWriter::default(),
            shorthand_hands: 0,
            pattern_cards: 0,
        }
    }

    pub fn read(&mut self, term: &[SourceChar]) -> Result<RangeForm> {
        check_ranks(term, self.dialect)?;
        if let Some(hand) = exact_hand(term, self.dialect)? {
            self.description.add_term(|| hand.to_string());
            return Ok(RangeForm::Listed(vec![hand]));
        }

        let bytes = bytes_of(term);
        if self.dialect.has_shorthand
            && let Some(shorthand) = read_shorthand(&bytes)?
        {
            return self.shorthand(shorthand);
        }
        if self.dialect.has_omaha_shorthand
            && let Some(shorthand) =
                read_omaha_shorthand(&String::from_utf8_lossy(&bytes), self.dialect)?
        {
            return self.omaha_shorthand(&shorthand, &span_of(term));
        }
        if self.dialect.has_streets
            && self.dialect.follows_players
            && let Some(unknown) = unknown_stud_cards(&bytes)
        {
            let mut term = term.to_vec();
            term[unknown]
                .iter_mut()
                .for_each(|source_char| source_char.byte = b'*');
            return self.pattern(&term, &bytes);
        }
        self.pattern(term, &bytes)
    }

    fn omaha_shorthand(
        &mut self,
        shorthand: &OmahaShorthand,
        span: &TextSpan,
    ) -> Result<RangeForm> {
        // A span such as `KTs+` moves its kicker, as it does in hold'em.
        let dialect = Dialect {
            has_shorthand: true,
            ..self.dialect
        };
        let read = |text: &str| {
            let chars: Vec<SourceChar> = text
                .bytes()
                .map(|byte| SourceChar::new(byte, span.clone()))
                .collect();
            read_pattern(&chars, dialect)
        };
        let tree = |pattern| RangeTree {
            form: RangeForm::Pattern(Box::new(pattern)),
            span: span.clone(),
        };

        let cards = read(&shorthand.cards)?;
        self.count_cards(&cards)?;
        self.description
            .add_term(|| match shorthand.suits_in_words {
                Some(suits) => format!("{} {suits}", cards.describe()),
                None => cards.describe(),
            });

        let mut steps = Vec::new();
        for (operation, suits) in [
            (SetOperation::Keep, shorthand.with),
            (SetOperation::Remove, shorthand.without),
        ] {
            if let Some(suits) = suits {
                steps.push(NarrowingStep {
                    operation,
                    operand: tree(read(suits)?),
                    looks_like_weight: false,
                });
            }
        }
        if steps.is_empty() {
            return Ok(tree(cards).form);
        }
        Ok(RangeForm::Narrowed {
            first: Box::new(tree(cards)),
            steps,
        })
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

        self.description.add_term(|| shorthand.description);
        Ok(RangeForm::Listed(shorthand.hands))
    }

    fn pattern(&mut self, term: &[SourceChar], bytes: &[u8]) -> Result<RangeForm> {
        let as_class = class_without_hash(bytes, self.dialect)
            .map(|word| format!("a class starts with #, as in {word}"));
        let pattern = match (read_pattern(term, self.dialect), as_class) {
            (Ok(_), Some(advice)) if self.dialect.follows_players => {
                return Err(Error::input(advice));
            }
            (Ok(pattern), _) => pattern,
            (Err(error), as_class) => {
                return Err(advice_on_word(bytes)
                    .or(as_class)
                    .map_or(error, Error::input));
            }
        };
        self.count_cards(&pattern)?;
        self.description.add_term(|| pattern.describe());
        Ok(RangeForm::Pattern(Box::new(pattern)))
    }

    fn count_cards(&mut self, pattern: &Pattern) -> Result<()> {
        self.pattern_cards += pattern.stored_cards();
        if self.pattern_cards > limits::PATTERN_CARDS {
            return Err(Error::input(
                "the range's patterns hold too many cards, with their spans written out",
            ));
        }
        Ok(())
    }
}

/// Fails at the first rank that the deck lacks.
fn check_ranks(term: &[SourceChar], dialect: Dialect) -> Result<()> {
    if dialect.deck.lowest_rank() == Rank::TWO {
        return Ok(());
    }
    for source_char in term {
        if let Some(rank) = Rank::from_letter(char::from(source_char.byte)) {
            let checked = dialect.deck.check_rank(rank);
            checked.map_err(|error| error.or_at(source_char.span()))?;
        }
    }
    Ok(())
}

/// A full hand of exact cards: `AhKd`, or `[Ah, Kd]` as in a hand history.
fn exact_hand(term: &[SourceChar], dialect: Dialect) -> Result<Option<CardSet>> {
    let chars = match term {
        [open, inside @ .., close] if open.byte == b'[' && close.byte == b']' => inside,
        _ => term,
    };
    if !dialect.is_unordered || chars.len() > CHARS_PER_EXACT_CARD * dialect.most_cards {
        return Ok(None);
    }
    let Some(cards) = exact_cards(chars).filter(|cards| cards.len() == dialect.most_cards) else {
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

/// The cards, if the characters are nothing but exact cards and commas.
fn exact_cards(chars: &[SourceChar]) -> Option<Vec<Card>> {
    let mut letters = chars
        .iter()
        .map(|source_char| char::from(source_char.byte))
        .filter(|&letter| letter != ',');

    let mut cards = Vec::new();
    while let Some(letter) = letters.next() {
        let rank = Rank::from_letter(letter)?;
        let suit = Suit::from_letter(letters.next()?)?;
        cards.push(Card::new(rank, suit));
    }
    Some(cards)
}
