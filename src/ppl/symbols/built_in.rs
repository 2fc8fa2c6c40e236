//! OpenHoldem's own symbols about cards, on which its library is built. They have values before
//! the flop too.

use super::board_by_street::BoardByStreet;
use super::made_hands::rank_number;
use super::poker_value::{category_of, hole_card_bits, is_royal_flush, poker_value};
use super::symbol::{CardSymbol, CardsPart, Meaning, Measure};
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::eval::Category;
use crate::game::{Dealing, Street};
use crate::holding::{Holding, RankSet, Standing, Straight, Straights, Texture};

/// The value of a card that is not dealt.
const UNDEALT: f64 = -1.0;

type OfCards = fn(CardSet) -> f64;

/// Each is a symbol for all the cards, and with `common` after it for the board alone.
const OF_ALL_OR_BOARD: [(&str, OfCards); 6] = [
    ("nsuited", |cards| {
        Texture::of(cards).most_of_a_suit() as f64
    }),
    ("nranked", |cards| {
        most_repeated(cards).map_or(0, |rank| times(cards, rank)) as f64
    }),
    ("trank", |cards| rank_number(most_repeated(cards)) as f64),
    ("nstraight", |cards| longest_row(RankSet::of(cards)) as f64),
    ("nstraightfill", |cards| {
        straight_fill(RankSet::of(cards)) as f64
    }),
    ("nstraightflushfill", |cards| {
        straight_flush_fill(cards) as f64
    }),
];

/// These also take `player` after them for the hole cards, and `s` before them for the longest suit.
const OF_RANKS: [(&str, OfCards); 3] = [
    ("rankbits", |cards| rank_bits(RankSet::of(cards)) as f64),
    ("rankhi", |cards| {
        rank_number(RankSet::of(cards).highest()) as f64
    }),
    ("ranklo", |cards| {
        rank_number(RankSet::of(cards).lowest()) as f64
    }),
];

#[rustfmt::skip]
const OTHERS: &[CardSymbol] = &[
    // The kind of the best hand, even if it is the board's own
    is("ishicard", |hand| category_of(hand.cards()) == Category::HighCard),
    is("isonepair", |hand| category_of(hand.cards()) == Category::Pair),
    is("istwopair", |hand| category_of(hand.cards()) == Category::TwoPair),
    is("isthreeofakind", |hand| category_of(hand.cards()) == Category::Trips),
    is("isstraight", |hand| category_of(hand.cards()) == Category::Straight),
    is("isflush", |hand| category_of(hand.cards()) == Category::Flush),
    is("isfullhouse", |hand| category_of(hand.cards()) == Category::FullHouse),
    is("isfourofakind", |hand| category_of(hand.cards()) == Category::Quads),
    is("isstraightflush", |hand| category_of(hand.cards()) == Category::StraightFlush),
    is("isroyalflush", |hand| is_royal_flush(hand.cards())),
    is("ishipair", |hand| height_of_pair(hand) == Some(PairHeight::High)),
    is("ismidpair", |hand| height_of_pair(hand) == Some(PairHeight::Middle)),
    is("islopair", |hand| height_of_pair(hand) == Some(PairHeight::Low)),
    is("ishiflush", |hand| category_of(hand.cards()) == Category::Flush && hand.longest_suit().unknown_overcards() == 0),
    CardSymbol::new("ishandup", Meaning::Dealt(|hole, board| has_improved(hole, board).into())),

    // Counts
    number("pcbits", |hand| hole_card_bits(hand.hole, hand.board)),
    number("ncardsunknown", |hand| (!hand.cards()).len()),
    number("nouts", outs),
    number("nhandshi", |hand| standing_now(hand).better as usize),
    number("nhandslo", |hand| standing_now(hand).worse as usize),
    number("nhandsti", |hand| standing_now(hand).tied as usize),

    // The hole cards, the higher first
    in_hole("ispair", |hole| Texture::of(hole).is_paired().into()),
    in_hole("issuited", |hole| (Texture::of(hole).suit_count() == 1).into()),
    in_hole("isconnector", |hole| RankSet::of(hole).has_in_a_row(2).into()),
    in_hole("$$pr0", |hole| rank_of(hole.iter().max())),
    in_hole("$$pr1", |hole| rank_of(hole.iter().min())),
    in_hole("$$ps0", |hole| suit_of(hole.iter().max())),
    in_hole("$$ps1", |hole| suit_of(hole.iter().min())),

    // The board's cards
    on_board("$$cr0", |board| rank_of(board.card(0))),
    on_board("$$cr1", |board| rank_of(board.card(1))),
    on_board("$$cr2", |board| rank_of(board.card(2))),
    on_board("$$cr3", |board| rank_of(board.card(3))),
    on_board("$$cr4", |board| rank_of(board.card(4))),
    on_board("$$cs0", |board| suit_of(board.card(0))),
    on_board("$$cs1", |board| suit_of(board.card(1))),
    on_board("$$cs2", |board| suit_of(board.card(2))),
    on_board("$$cs3", |board| suit_of(board.card(3))),
    on_board("$$cs4", |board| suit_of(board.card(4))),
    on_board("FirstFlopCard", |board| rank_of(board.card(0))),
    on_board("SecondFlopCard", |board| rank_of(board.card(1))),
    on_board("ThirdFlopCard", |board| rank_of(board.card(2))),
    on_board("TurnCard", |board| rank_of(board.card(3))),
    on_board("RiverCard", |board| rank_of(board.card(4))),
];

/// Makes them all, which is done once.
pub fn built_in_symbols() -> Vec<CardSymbol> {
    const PARTS: [(&str, bool, bool); 3] = [
        ("", true, true),
        ("common", false, true),
        ("player", true, false),
    ];
    let value: (&str, OfCards) = ("pokerval", |cards| poker_value(cards).into());

    let mut symbols = OTHERS.to_vec();
    for (ending, hole, board) in PARTS {
        let mut add = |(stem, measure): (&str, OfCards), longest_suit: bool| {
            let name = format!("{}{stem}{ending}", if longest_suit { "s" } else { "" });
            let part = CardsPart {
                hole,
                board,
                longest_suit,
            };
            symbols.push(CardSymbol::new(name.leak(), Meaning::Part(part, measure)));
        };
        add(value, false);
        for of_ranks in OF_RANKS {
            add(of_ranks, false);
            add(of_ranks, true);
        }
        for of_cards in OF_ALL_OR_BOARD.into_iter().filter(|_| board) {
            add(of_cards, false);
        }
    }
    symbols
}

const fn is(name: &'static str, test: fn(Holding) -> bool) -> CardSymbol {
    CardSymbol::new(name, Meaning::Hand(Street::River, Measure::Whether(test))).also_before_flop()
}

const fn number(name: &'static str, number: fn(Holding) -> usize) -> CardSymbol {
    CardSymbol::new(name, Meaning::Hand(Street::River, Measure::Number(number))).also_before_flop()
}

const fn in_hole(name: &'static str, value: OfCards) -> CardSymbol {
    CardSymbol::new(name, Meaning::TwoCards(value))
}

const fn on_board(name: &'static str, value: fn(BoardByStreet) -> f64) -> CardSymbol {
    CardSymbol::new(name, Meaning::RunoutValue(value)).also_before_flop()
}

fn rank_of(card: Option<Card>) -> f64 {
    card.map_or(UNDEALT, |card| rank_number(Some(card.rank())) as f64)
}

fn suit_of(card: Option<Card>) -> f64 {
    match card.map(Card::suit) {
        Some(Suit::Hearts) => 0.0,
        Some(Suit::Diamonds) => 1.0,
        Some(Suit::Clubs) => 2.0,
        Some(Suit::Spades) => 3.0,
        None => UNDEALT,
    }
}

fn times(cards: CardSet, rank: Rank) -> usize {
    (cards & CardSet::of_rank(rank)).len()
}

/// Of several, the highest.
pub fn most_repeated(cards: CardSet) -> Option<Rank> {
    RankSet::of(cards)
        .iter()
        .max_by_key(|&rank| (times(cards, rank), rank))
}

fn longest_row(ranks: RankSet) -> usize {
    (1..=Dealing::FULL_STUD_HAND)
        .take_while(|&length| ranks.has_in_a_row(length))
        .count()
}

/// The fewest ranks that are missing from a straight.
pub fn straight_fill(ranks: RankSet) -> usize {
    Straight::LENGTH - Straights::STANDARD.most_in_one(ranks)
}

pub fn straight_flush_fill(cards: CardSet) -> usize {
    RankSet::by_suit(cards)
        .map(straight_fill)
        .into_iter()
        .fold(Straight::LENGTH, usize::min)
}

/// Bit 2 for the deuce up to bit 14 for the ace, which also has bit 1.
pub fn rank_bits(ranks: RankSet) -> usize {
    let low_ace = usize::from(ranks.contains(Rank::ACE)) << 1;
    ranks
        .iter()
        .fold(low_ace, |bits, rank| bits | 1 << rank_number(Some(rank)))
}

#[derive(PartialEq, Eq)]
enum PairHeight {
    High,
    Middle,
    Low,
}

fn height_of_pair(hand: Holding) -> Option<PairHeight> {
    let pair = Texture::of(hand.cards()).paired_ranks().highest();
    let height = if pair >= hand.board_rank(1) {
        PairHeight::High
    } else if pair <= hand.board_ranks().lowest() {
        PairHeight::Low
    } else {
        PairHeight::Middle
    };
    (category_of(hand.cards()) == Category::Pair).then_some(height)
}

fn has_improved(hole: CardSet, board: BoardByStreet) -> bool {
    let now = board.cards();
    let boards = Street::WITH_BOARD
        .into_iter()
        .map(|street| board.as_of(street));
    let before = boards.take_while(|&earlier| earlier != now).last();
    before.is_some_and(|before| category_of(hole | now) > category_of(hole | before))
}

/// The cards that give a better kind of hand, and one that is better than the board's own.
fn outs(hand: Holding) -> usize {
    if !hand.has_cards_to_come() {
        return 0;
    }
    let now = category_of(hand.cards());
    let is_out = |&card: &Card| {
        let then = category_of(hand.cards().with(card));
        then > now && then > category_of(hand.board.with(card))
    };
    (!hand.cards()).iter().filter(is_out).count()
}

pub fn standing_now(hand: Holding) -> Standing {
    if hand.board.is_empty() {
        hand.standing_by(poker_value)
    } else {
        hand.standing()
    }
}
