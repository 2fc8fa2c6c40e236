//! How a card symbol is declared: its name, the cards that it looks at, and what it asks of them.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::board::BOARD_SYMBOLS;
use super::board_by_street::BoardByStreet;
use super::built_in::built_in_symbols;
use super::hand::HAND_SYMBOLS;
use crate::cards::{CardSet, Suit};
use crate::game::Street;
use crate::holding::{Holding, Texture};

#[derive(Clone)]
pub struct CardSymbol {
    pub name: &'static str,
    pub meaning: Meaning,
    /// Whether it has no meaning before the flop.
    pub needs_flop: bool,
}

/// The cards that a symbol looks at.
///
/// A street is the last whose cards count, so the river stands for the whole board so far.
#[derive(Clone, Copy)]
pub enum Meaning {
    /// The hole cards of any game.
    Hole(HoleFact),
    Board(Street, Measure<Texture>),
    /// The board, with the order in which it came.
    Runout(fn(BoardByStreet) -> bool),
    /// A number from the board, with the order in which it came.
    RunoutValue(fn(BoardByStreet) -> f64),
    /// Two hole cards alone.
    TwoCards(fn(CardSet) -> f64),
    /// Two hole cards, and the board with the order in which it came.
    Dealt(fn(CardSet, BoardByStreet) -> f64),
    /// Some of the cards, on any street.
    Part(CardsPart, fn(CardSet) -> f64),
    /// Two hole cards on the board.
    Hand(Street, Measure<Holding>),
    /// Two hole cards on the whole board, against a number of opponents.
    Contested(fn(Holding, usize) -> bool),
}

/// Which cards one of OpenHoldem's own symbols measures.
#[derive(Clone, Copy)]
pub struct CardsPart {
    pub hole: bool,
    pub board: bool,
    /// Whether just the longest suit counts. That goes by the board too, if there is one.
    pub longest_suit: bool,
}

impl CardsPart {
    pub fn of(self, hand: Holding) -> CardSet {
        let cards = match (self.hole, self.board) {
            (true, true) => hand.cards(),
            (true, false) => hand.hole,
            (false, _) => hand.board,
        };
        if !self.longest_suit {
            return cards;
        }
        // Of equal suits, clubs come first and spades last.
        let suits = Suit::ALL.into_iter().rev().map(CardSet::of_suit);
        let longest = suits.max_by_key(|&suit| ((cards | hand.board) & suit).len());
        cards & longest.unwrap_or_default()
    }
}

/// What can be asked of the hole cards of any game. They are named, and not just functions, because
/// `hole_view` has to know what each one sees.
#[derive(Clone, Copy)]
pub enum HoleFact {
    IsPaired,
    SuitCount,
}

impl HoleFact {
    pub fn of(self, hole: Texture) -> f64 {
        match self {
            Self::IsPaired => hole.is_paired().into(),
            Self::SuitCount => hole.suit_count() as f64,
        }
    }
}

/// What a symbol asks of its cards.
#[derive(Clone, Copy)]
pub enum Measure<Cards> {
    Whether(fn(Cards) -> bool),
    Number(fn(Cards) -> usize),
    Value(fn(Cards) -> f64),
}

impl<Cards> Measure<Cards> {
    pub fn of(self, cards: Cards) -> f64 {
        match self {
            Self::Whether(test) => test(cards).into(),
            Self::Number(number) => number(cards) as f64,
            Self::Value(value) => value(cards),
        }
    }
}

impl Meaning {
    /// The opponents are counted only if they matter, since a report lists every value that was read.
    pub fn value(
        self,
        hole: CardSet,
        board: BoardByStreet,
        opponents: impl FnOnce() -> usize,
    ) -> f64 {
        let on = |board| Holding { hole, board };
        match self {
            Self::Hole(fact) => fact.of(Texture::of(hole)),
            Self::Board(street, measure) => measure.of(Texture::of(board.as_of(street))),
            Self::Runout(test) => test(board).into(),
            Self::RunoutValue(value) => value(board),
            Self::TwoCards(value) => value(hole),
            Self::Dealt(value) => value(hole, board),
            Self::Part(part, value) => value(part.of(on(board.cards()))),
            Self::Hand(street, measure) => measure.of(on(board.as_of(street))),
            Self::Contested(test) => test(on(board.cards()), opponents()).into(),
        }
    }

    pub fn sees_hole(self) -> bool {
        match self {
            Self::Board(..) | Self::Runout(_) | Self::RunoutValue(_) => false,
            Self::Part(part, _) => part.hole,
            Self::Hole(_)
            | Self::TwoCards(_)
            | Self::Dealt(_)
            | Self::Hand(..)
            | Self::Contested(_) => true,
        }
    }

    pub fn sees_board(self) -> bool {
        match self {
            Self::Hole(_) | Self::TwoCards(_) => false,
            Self::Part(part, _) => part.board || part.longest_suit,
            Self::Board(..) | Self::Runout(_) | Self::RunoutValue(_) => true,
            Self::Dealt(_) | Self::Hand(..) | Self::Contested(_) => true,
        }
    }

    /// Whether it tells which board card came when.
    pub fn sees_order(self) -> bool {
        match self {
            Self::Board(street, _) | Self::Hand(street, _) => street != Street::River,
            Self::Runout(_) | Self::RunoutValue(_) | Self::Dealt(_) => true,
            Self::Hole(_) | Self::TwoCards(_) | Self::Part(..) | Self::Contested(_) => false,
        }
    }
}

impl CardSymbol {
    pub(super) const fn new(name: &'static str, meaning: Meaning) -> Self {
        Self {
            name,
            meaning,
            needs_flop: !matches!(
                meaning,
                Meaning::Hole(_) | Meaning::TwoCards(_) | Meaning::Part(..)
            ),
        }
    }

    pub(super) const fn also_before_flop(self) -> Self {
        Self {
            needs_flop: false,
            ..self
        }
    }
}

impl PartialEq for CardSymbol {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// Range text asks about each of its words, and nearly all are shorter than this.
const SHORTEST_LIBRARY_NAME: usize = "HaveSet".len();

/// Parts of a name in lower case which show that it depends on the cards.
const ABOUT_CARDS: [&str; 16] = [
    "have", "had", "$", "onboard", "possible", "card", "kicker", "flush", "straight", "pair",
    "suit", "rankhi", "ranklo", "rankbits", "outs", "pokerval",
];

type ByLowerName = FxHashMap<String, &'static CardSymbol>;

fn by_lower_name(symbols: impl Iterator<Item = &'static CardSymbol>) -> ByLowerName {
    symbols
        .map(|symbol| (symbol.name.to_ascii_lowercase(), symbol))
        .collect()
}

fn library_symbols() -> impl Iterator<Item = &'static CardSymbol> {
    BOARD_SYMBOLS.iter().chain(HAND_SYMBOLS)
}

/// The names of the library's symbols, which are those that can start an expression in a range.
pub fn symbol_names() -> impl Iterator<Item = &'static str> {
    library_symbols().map(|symbol| symbol.name)
}

/// The library's symbol with this name, in any case.
pub fn find_library_symbol(name: &str) -> Option<&'static CardSymbol> {
    static LIBRARY: LazyLock<ByLowerName> = LazyLock::new(|| by_lower_name(library_symbols()));

    if name.len() < SHORTEST_LIBRARY_NAME {
        return None;
    }
    LIBRARY
        .get(&name.to_ascii_lowercase().replace("forth", "fourth"))
        .copied()
}

/// The same, or one of OpenHoldem's own. Many of those, such as `trank`, are also Omaha patterns.
pub fn find_symbol(name: &str) -> Option<&'static CardSymbol> {
    static BUILT_IN: LazyLock<ByLowerName> =
        LazyLock::new(|| by_lower_name(built_in_symbols().leak().iter()));

    find_library_symbol(name).or_else(|| BUILT_IN.get(&name.to_ascii_lowercase()).copied())
}

/// Whether an unknown name seems to depend on the cards, so that no one value could stand for it.
pub fn seems_about_cards(name: &str) -> bool {
    let lower = name.to_ascii_lowercase();
    let is_set_by_user = ["pt_", "f$", "dll$", "icm", "mtt_"]
        .iter()
        .any(|start| lower.starts_with(start));
    let names_cards = ABOUT_CARDS.iter().any(|part| lower.contains(part));
    !is_set_by_user && (names_cards || list_number(name).is_some())
}

/// The number in `IsList280` or `list280`.
pub fn list_number(name: &str) -> Option<u32> {
    let lower = name.to_ascii_lowercase();
    lower
        .trim_start_matches("is")
        .strip_prefix("list")?
        .parse()
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_symbol_is_found_in_any_case() {
        for name in symbol_names() {
            let found = find_symbol(&name.to_ascii_uppercase());
            assert_eq!(found.map(|symbol| symbol.name), Some(name));
        }
    }
}
