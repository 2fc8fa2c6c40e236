//! The table of card symbols.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::holding::{
    Holding, RUNS, completing_ranks, has_four_in_a_row, longest_suit, most_of_a_run, repeats,
};
use super::machine::Board;
use crate::cards::{CardSet, Rank};
use crate::eval::Category;

/// What a symbol looks at, and how.
#[derive(Clone, Copy)]
pub enum Reads {
    /// The hole cards of any game.
    Hole(fn(CardSet) -> u32),
    /// The first so many board cards.
    Board(usize, fn(CardSet) -> u32),
    /// The board street by street.
    Streets(fn(&Board) -> bool),
    /// Two hole cards on the first so many board cards.
    Holding(usize, fn(Holding) -> u32),
    /// Likewise, against a number of opponents.
    Contested(fn(Holding, usize) -> bool),
}

pub struct Symbol {
    pub name: &'static str,
    pub reads: Reads,
}

pub fn find(name: &str) -> Option<&'static Symbol> {
    static BY_NAME: LazyLock<FxHashMap<String, &Symbol>> = LazyLock::new(|| {
        SYMBOLS
            .iter()
            .map(|symbol| (symbol.name.to_ascii_lowercase(), symbol))
            .collect()
    });
    (name.len() >= 7).then(|| BY_NAME.get(&name.to_ascii_lowercase()).copied())?
}

pub fn symbol_names() -> impl Iterator<Item = &'static str> {
    SYMBOLS.iter().map(|symbol| symbol.name)
}

fn suits(cards: CardSet) -> u32 {
    cards.suits().iter().filter(|&&suit| suit != 0).count() as u32
}

/// 2 for the deuce up to 14 for the ace, and 0 for none.
fn rank_number(ranks: u16) -> u32 {
    Rank::highest(ranks).map_or(0, |rank| rank.index() as u32 + 2)
}

fn has_three_in_a_row(ranks: u16) -> bool {
    let line = ranks << 1 | ranks >> 12;
    line & line >> 1 & line >> 2 != 0
}

fn is_uncoordinated(flop: CardSet) -> bool {
    let connects =
        |ranks: u16| most_of_a_run(ranks) == 5 || completing_ranks(ranks, RUNS).count_ones() >= 2;
    let mut holes = (0..13).flat_map(|high| (0..high).map(move |low| 1 << high | 1 << low));
    flop.ranks().count_ones() == 3
        && suits(flop) == 3
        && !holes.any(|hole: u16| connects(hole | flop.ranks()))
}

/// Whether the card that makes a board of `cards` outranks all before it.
fn is_overcard(board: &Board, cards: usize) -> bool {
    board.card(cards).ranks() > board.first(cards - 1).ranks()
}

/// Whether the card that makes a board of `cards` pairs the flop's `n`th rank.
fn pairs_flop(board: &Board, cards: usize, n: usize) -> bool {
    let mut ranks = Rank::each(board.first(3).ranks());
    ranks
        .clone()
        .nth(n)
        .or(ranks.next())
        .is_some_and(|rank| rank.bit() == board.card(cards).ranks())
}

fn top_pair_kicker(h: Holding) -> u32 {
    let top = h.board_rank(0);
    if h.hits(top) {
        rank_number(h.hole.ranks() & !top | h.pocket())
    } else {
        0
    }
}

fn has_nothing(h: Holding, opponents: usize) -> bool {
    let draws = h.has_flush_draw(opponents)
        || h.has_backdoor_flush_draw()
        || h.has_open_ended_draw()
        || h.gutshots() > 0;
    !(h.has_pair() || h.has_best_over_pair_or_better() || h.overcards() == 2 || draws)
}

fn has_flush(h: Holding, better: u32) -> bool {
    h.suit().length >= 5 && h.suit().better == Some(better)
}

fn has_flush_draw(h: Holding, opponents: usize, better: u32) -> bool {
    h.has_flush_draw(opponents) && h.suit().better == Some(better)
}

macro_rules! symbols {
    ($($name:literal: $reads:ident $($cards:literal)? |$($argument:ident),*| $value:expr;)*) => {
        &[$(Symbol { name: $name, reads: Reads::$reads($($cards,)? |$($argument),*| ($value) as _) }),*]
    };
}

#[rustfmt::skip]
const SYMBOLS: &[Symbol] = symbols! {
    "PairOnBoard": Board 5 |b| repeats(b)[1] != 0;
    "PairOnFlop": Board 3 |b| repeats(b)[1] != 0;
    "PairOnTurn": Board 4 |b| repeats(b)[1] != 0;
    "TripsOnBoard": Board 5 |b| repeats(b)[2] != 0;
    "QuadsOnBoard": Board 5 |b| repeats(b)[3] != 0;
    "TwoPairOnBoard": Board 5 |b| repeats(b)[1].count_ones() >= 2;
    "FullHouseOnBoard": Board 5 |b| repeats(b)[1].count_ones() >= 2 && repeats(b)[2] != 0;
    "FlushDrawPossible": Board 5 |b| longest_suit(b) >= 2;
    "TwoOfOneSuitPresentOnFlop": Board 3 |b| longest_suit(b) >= 2;
    "FlushPossible": Board 5 |b| longest_suit(b) >= 3;
    "FlushPossibleOnFlop": Board 3 |b| longest_suit(b) >= 3;
    "FlushPossibleOnTurn": Board 4 |b| longest_suit(b) >= 3;
    "OneCardFlushPossible": Board 5 |b| longest_suit(b) >= 4;
    "FlushOnBoard": Board 5 |b| longest_suit(b) == 5;
    "StraightPossible": Board 5 |b| most_of_a_run(b.ranks()) >= 3;
    "StraightPossibleOnFlop": Board 3 |b| most_of_a_run(b.ranks()) >= 3;
    "StraightPossibleOnTurn": Board 4 |b| most_of_a_run(b.ranks()) >= 3;
    "OneCardStraightPossible": Board 5 |b| most_of_a_run(b.ranks()) >= 4;
    "OneCardStraightPossibleOnTurn": Board 4 |b| most_of_a_run(b.ranks()) >= 4;
    "StraightOnBoard": Board 5 |b| most_of_a_run(b.ranks()) == 5;
    "WheelPossible": Board 5 |b| (b.ranks() & RUNS[0]).count_ones() >= 3;
    "StraightFlushPossible": Board 5 |b| b.suits().into_iter().any(|suit| most_of_a_run(suit) >= 3);
    "ThreeCardStraightOnBoard": Board 5 |b| has_three_in_a_row(b.ranks());
    "OpenEndedStraightDrawOnBoard": Board 5 |b| has_four_in_a_row(b.ranks());
    "SuitsOnBoard": Board 5 |b| suits(b);
    "SuitsOnFlop": Board 3 |b| suits(b);
    "AcePresentOnFlop": Board 3 |b| b.ranks() >> 12 & 1;
    "KingPresentOnFlop": Board 3 |b| b.ranks() >> 11 & 1;
    "QueenPresentOnFlop": Board 3 |b| b.ranks() >> 10 & 1;
    "UncoordinatedFlop": Board 3 |b| is_uncoordinated(b);
    "TurnCardIsOvercardToBoard": Streets |b| is_overcard(b, 4);
    "RiverCardIsOvercardToBoard": Streets |b| is_overcard(b, 5);
    "TurnCardPaired": Streets |b| b.card(5).ranks() & b.card(4).ranks() != 0;
    "TopFlopCardPairedOnTurn": Streets |b| pairs_flop(b, 4, 0);
    "TopFlopCardPairedOnRiver": Streets |b| pairs_flop(b, 5, 0);
    "SecondTopFlopCardPairedOnTurn": Streets |b| pairs_flop(b, 4, 1);
    "SecondTopFlopCardPairedOnRiver": Streets |b| pairs_flop(b, 5, 1);

    "PairInHand": Hole |h| repeats(h)[1] != 0;
    "HavePocketPair": Hole |h| repeats(h)[1] != 0;
    "SuitsInHand": Hole |h| suits(h);
    "Overcards": Holding 5 |h| h.overcards();
    "OvercardsOnBoard": Holding 5 |h| h.overcards_on_board();
    "HavePair": Holding 5 |h| h.has_pair();
    "HadPairOnFlop": Holding 3 |h| h.has_pair();
    "HaveTopPair": Holding 5 |h| h.hits(h.board_rank(0));
    "HaveSecondTopPair": Holding 5 |h| h.hits(h.board_rank(1));
    "HaveThirdTopPair": Holding 5 |h| h.hits(h.board_rank(2));
    "HaveFourthTopPair": Holding 5 |h| h.hits(h.board_rank(3));
    "HaveFifthTopPair": Holding 5 |h| h.hits(h.board_rank(4));
    "HaveBottomPair": Holding 5 |h| h.hits(h.lowest_board_rank());
    "HadTopPairOnFlop": Holding 3 |h| h.hits(h.board_rank(0));
    "HaveTopNonBoardPairedPair": Holding 5 |h| Rank::highest(h.board.ranks() & !repeats(h.board)[1]).is_some_and(|rank| h.hits(rank.bit()));
    "TopPairRank": Holding 5 |h| rank_number(h.board_rank(0) & h.hole.ranks());
    "TopPairKickerRank": Holding 5 |h| top_pair_kicker(h);
    "HaveOverPair": Holding 5 |h| h.has_over_pair(0);
    "HadOverPairOnFlop": Holding 3 |h| h.has_over_pair(0);
    "HaveUnderPair": Holding 5 |h| h.pocket() != 0 && h.pocket() < h.lowest_board_rank();
    "HaveSecondOverPair": Holding 5 |h| h.has_over_pair(1);
    "HaveThirdOverPair": Holding 5 |h| h.has_over_pair(2);
    "HaveFourthOverPair": Holding 5 |h| h.has_over_pair(3);
    "HaveFifthOverPair": Holding 5 |h| h.has_over_pair(4);
    "HaveTwoPair": Holding 5 |h| h.has_two_pair();
    "HaveTopTwoPair": Holding 5 |h| h.hits(h.board_rank(0)) && h.hits(h.board_rank(1));
    "HaveBottomTwoPair": Holding 5 |h| Rank::each(h.board.ranks()).rev().take(2).filter(|rank| h.hits(rank.bit())).count() == 2;
    "HaveSet": Holding 5 |h| h.has_set();
    "HaveTopSet": Holding 5 |h| h.pocket() & h.board_rank(0) != 0;
    "HaveSecondTopSet": Holding 5 |h| h.pocket() & h.board_rank(1) != 0;
    "HaveBottomSet": Holding 5 |h| h.pocket() & h.lowest_board_rank() != 0;
    "HaveTrips": Holding 5 |h| h.has_trips();
    "HaveStraight": Holding 5 |h| h.has_straight();
    "HaveFlush": Holding 5 |h| h.suit().length >= 5;
    "HaveStraightFlush": Holding 5 |h| h.value().category() == Category::StraightFlush;
    "HaveQuads": Holding 5 |h| h.has_quads();
    "HaveFullHouse": Holding 5 |h| h.has_full_house();
    "HaveNuts": Holding 5 |h| h.has_nuts();
    "HaveNutStraightFlush": Holding 5 |h| h.has_nut_straight_flush();
    "HaveBestKicker": Holding 5 |h| h.better_kickers() == Some(0);
    "HaveSecondBestKicker": Holding 5 |h| h.better_kickers() == Some(1);
    "HaveThirdBestKicker": Holding 5 |h| h.better_kickers() == Some(2);
    "HaveBestOverPairOrBetter": Holding 5 |h| h.has_best_over_pair_or_better();
    "HaveNutStraight": Holding 5 |h| h.has_nut_straight();
    "HaveUnderStraight": Holding 5 |h| h.has_under_straight();
    "HaveOpenEndedStraightDraw": Holding 5 |h| h.has_open_ended_draw();
    "HaveInsideStraightDraw": Holding 5 |h| h.gutshots() == 1;
    "HaveDoubleGutshotDraw": Holding 5 |h| h.gutshots() >= 2;
    "HaveStraightDraw": Holding 5 |h| h.has_straight_draw();
    "HaveInsideNutStraightDraw": Holding 5 |h| h.nut_straight_ranks() >= 1;
    "HaveNutStraightDraw": Holding 5 |h| longest_suit(h.board) < 2 && (h.nut_straight_ranks() >= 2 || h.has_nut_straight());
    "HaveNutFlush": Holding 5 |h| has_flush(h, 0) || h.has_nut_straight_flush();
    "HaveSecondNutFlush": Holding 5 |h| has_flush(h, 1);
    "HaveThirdNutFlush": Holding 5 |h| has_flush(h, 2);
    "HaveFourthNutFlush": Holding 5 |h| has_flush(h, 3);
    "HaveFifthNutFlush": Holding 5 |h| has_flush(h, 4);
    "HaveNutFlushDraw": Holding 5 |h| h.has_nut_flush_draw();
    "HaveFlushDraw": Contested |h, opponents| h.has_flush_draw(opponents);
    "HaveSecondNutFlushDraw": Contested |h, opponents| has_flush_draw(h, opponents, 1);
    "HaveThirdNutFlushDraw": Contested |h, opponents| has_flush_draw(h, opponents, 2);
    "HaveFourthNutFlushDraw": Contested |h, opponents| has_flush_draw(h, opponents, 3);
    "HaveFifthNutFlushDraw": Contested |h, opponents| has_flush_draw(h, opponents, 4);
    "HaveBackdoorFlushDraw": Holding 5 |h| h.has_backdoor_flush_draw();
    "HaveBackdoorNutFlushDraw": Holding 5 |h| h.backdoor_suit().is_some_and(|suit| suit.better == Some(0));
    "HaveBackdoorSecondNutFlushDraw": Holding 5 |h| h.backdoor_suit().is_some_and(|suit| suit.better == Some(1));
    "HaveNothing": Contested |h, opponents| has_nothing(h, opponents);
};
