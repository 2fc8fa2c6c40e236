//! What flopwise itself writes for a range: a list of hands as text, CSV or JSON, or its short text.
//!
//! The text is in the range language, but can have millions of terms. Those are of so few kinds
//! that a long list is read here, term by term, with no tree in between.

use super::list_report::ListReport;
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::error::{Error, Result};
use crate::game::Dealing;
use crate::hands::{Hand, HandList, HandSet, Layout};
use crate::limits;
use crate::range::dialect::Dialect;
use crate::range::numbers::{from_percent_digits, leading_number, skip_blanks};
use crate::range::vocabulary::Subject;

/// A shorter text is left to the parser, which has more to say about it.
const LONG_LIST_BYTES: usize = 20_000;

pub enum Exported {
    Hands(HandSet),
    /// The text of a compact list, which is still to be read.
    Text(String),
}

/// What the text holds, if it is such a list.
pub fn read_exported(text: &str, dialect: Dialect) -> Result<Option<Exported>> {
    if dialect.subject != Subject::Hand {
        return Ok(None);
    }
    let text = skip_blanks(text).trim_end();
    let mut reader = ListReader {
        dialect,
        layout: None,
        hands: HandList::default(),
    };
    if let Some(report) = ListReport::find(text) {
        let add = |hand: &str, weight| weight == 0.0 || reader.add(hand, weight).is_some();
        if let Some(compact) = report.read(add)? {
            return Ok(Some(Exported::Text(compact)));
        }
        reader
            .layout
            .ok_or_else(|| Error::input("this list has no hands"))?;
    } else if text.len() >= LONG_LIST_BYTES && !dialect.has_grid {
        let mut rest = text;
        while !rest.is_empty() {
            let Some(after) = reader.add_term(rest) else {
                return Ok(None);
            };
            rest = after;
        }
    }
    reader
        .layout
        .map(|layout| reader.hands.finish(layout).map(Exported::Hands))
        .transpose()
}

/// Its methods give `None` for anything that flopwise would not have written.
struct ListReader {
    dialect: Dialect,
    /// That of every hand so far.
    layout: Option<Layout>,
    hands: HandList,
}

impl ListReader {
    /// Adds the term that starts the text, and returns what follows its comma or line break.
    fn add_term<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let mut is_in_brackets = false;
        let end = text.bytes().position(|byte| {
            is_in_brackets = byte == b'[' || (is_in_brackets && byte != b']');
            byte == b'\n' || (byte == b',' && !is_in_brackets)
        });
        let (term, rest) = end.map_or((text, ""), |end| (&text[..end], &text[end + 1..]));

        let (cards, weight) = match term.split_once('@') {
            None => (term, 1.0),
            Some((cards, percent)) => match leading_number(percent)? {
                (_, sign @ "%") | (1.0.., sign @ "") => (
                    cards,
                    from_percent_digits(&percent[..percent.len() - sign.len()])?,
                ),
                _ => return None,
            },
        };
        self.add(cards, weight)?;
        Some(rest)
    }

    /// `AsAhKs2h`, `AxAyKx2y`, `AAK2` or `A[2s,2h]3`.
    fn add(&mut self, term: &str, weight: f64) -> Option<()> {
        let is_class = matches!(term.as_bytes().get(1), Some(b'w'..=b'z'));
        let slots = slots_of(term, is_class, self.dialect.most_cards)?;
        let layout = Layout::hand(self.dialect.classes_of?, slots.len());
        let is_in_deck = slots
            .iter()
            .all(|slot| slot.overlaps(self.dialect.deck.cards()));
        let fits = layout.cards() == slots.len()
            && *self.layout.get_or_insert(layout) == layout
            && is_in_deck;
        let has_room = self.hands.len() <= limits::SHORTHAND_HANDS;
        if !(fits && has_room && weight > 0.0 && (layout.is_unordered() || !is_class)) {
            return None;
        }

        let hands_before = self.hands.len();
        if is_class {
            let class: CardSet = slots.iter().copied().collect();
            for cards in class
                .suit_variants()
                .into_iter()
                .filter(|cards| cards.len() == slots.len())
            {
                self.hands.push(&Hand::unordered(cards), weight);
            }
        } else {
            self.add_every_choice(
                &slots,
                &mut Vec::with_capacity(Dealing::FULL_STUD_HAND),
                layout,
                weight,
            );
        }
        (self.hands.len() > hands_before).then_some(())
    }

    /// Adds each hand that starts with the `chosen` cards, and has one card of each later slot.
    fn add_every_choice(
        &mut self,
        slots: &[CardSet],
        chosen: &mut Vec<Card>,
        layout: Layout,
        weight: f64,
    ) {
        let position = chosen.len();
        let Some(&slot) = slots.get(position) else {
            return self.hands.push(&Hand::new(layout, chosen), weight);
        };
        // Two like slots in one place would give each hand twice.
        let is_twin = position > 0
            && slots[position - 1] == slot
            && layout.place_of(position - 1) == layout.place_of(position);
        for card in slot.iter() {
            if !chosen.contains(&card) && (!is_twin || chosen[position - 1] < card) {
                chosen.push(card);
                self.add_every_choice(slots, chosen, layout, weight);
                chosen.pop();
            }
        }
    }
}

/// The cards that can stand at each position. In a suit class, each variable is taken as one suit.
fn slots_of(term: &str, is_class: bool, most_cards: usize) -> Option<Vec<CardSet>> {
    let mut slots = Vec::with_capacity(most_cards);
    let mut has_suits = Vec::with_capacity(most_cards);
    let mut rest = term;
    while !rest.is_empty() && slots.len() < most_cards {
        if let Some(list) = rest.strip_prefix('[').filter(|_| !is_class) {
            let (cards, after) = list.split_once(']')?;
            slots.push(cards.parse().ok()?);
            rest = after;
            continue;
        }
        let rank = Rank::from_letter(rest.as_bytes()[0].into())?;
        let suit = match rest.as_bytes().get(1) {
            Some(&variable @ b'w'..=b'z') if is_class => {
                Some(Suit::ALL[usize::from(variable - b'w')])
            }
            _ if is_class => return None,
            Some(&letter @ (b's' | b'h' | b'd' | b'c')) => Suit::from_letter(letter.into()),
            _ => None,
        };
        slots.push(suit.map_or(CardSet::of_rank(rank), |suit| {
            CardSet::of(Card::new(rank, suit))
        }));
        has_suits.push(suit.is_some());
        rest = &rest[1 + usize::from(suit.is_some())..];
    }
    // `AAKKss` is Omaha's shorthand, and no card of spades.
    (rest.is_empty() && has_suits.is_sorted_by(|a, b| a == b)).then_some(slots)
}
