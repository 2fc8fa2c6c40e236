//! The symbols about the board.

use super::board_by_street::BoardByStreet;
use super::built_in::{most_repeated, straight_flush_fill};
use super::draws::runner_runner_suit;
use super::made_hands::rank_number;
use super::straights::live_straights;
use super::symbol::{CardSymbol, Meaning, Measure};
use crate::cards::{CardSet, Rank};
use crate::game::Street;
use crate::holding::{Holding, RankSet, Straight, Straights, Texture};

pub const BOARD_SYMBOLS: &[CardSymbol] = &[
    // Pairs
    on_board("PairOnBoard", Texture::is_paired),
    on_flop("PairOnFlop", Texture::is_paired),
    on_turn("PairOnTurn", Texture::is_paired),
    on_board("TripsOnBoard", Texture::has_trips),
    on_board("QuadsOnBoard", Texture::has_quads),
    on_board("TwoPairOnBoard", Texture::has_two_pair),
    on_board("FullHouseOnBoard", Texture::has_full_house),
    on_flop("TripsOnBoardOnFlop", Texture::has_trips),
    on_turn("TripsOnBoardOnTurn", Texture::has_trips),
    on_turn("TwoPairOnBoardOnTurn", Texture::has_two_pair),
    value("RankOfTopPairOnBoard", |board| {
        rank_or_none(board.paired_ranks().highest())
    }),
    value("RankOfSetOnBoard", |board| {
        rank_number(most_repeated(board.cards())) as f64
    }),
    runout("CommonCard0Paired", |board| is_paired_at(board, 0)),
    runout("CommonCard1Paired", |board| is_paired_at(board, 1)),
    runout("CommonCard2Paired", |board| is_paired_at(board, 2)),
    runout("CommonCard3Paired", |board| is_paired_at(board, 3)),
    runout("CommonCard4Paired", |board| is_paired_at(board, 4)),
    on_board("NutsOnBoard", is_unbeatable),
    // Flushes
    runout("FourOfOneSuitOnTurn", |board| {
        suits_once_dealt(board, Street::Turn) == 1
    }),
    runout("RunnerRunnerFlushPossibleAtRiver", |board| {
        runner_runner_suit(board.cards(), board) == 3
    }),
    on_board("FlushDrawPossible", has_two_of_a_suit),
    on_flop("TwoOfOneSuitPresentOnFlop", has_two_of_a_suit),
    on_board("FlushPossible", Texture::allows_flush),
    on_flop("FlushPossibleOnFlop", Texture::allows_flush),
    on_turn("FlushPossibleOnTurn", Texture::allows_flush),
    on_board("OneCardFlushPossible", has_four_of_a_suit),
    on_board("FlushOnBoard", Texture::has_flush),
    // Straights
    on_board("StraightPossible", Texture::allows_straight),
    on_flop("StraightPossibleOnFlop", Texture::allows_straight),
    on_turn("StraightPossibleOnTurn", Texture::allows_straight),
    on_board("OneCardStraightPossible", has_four_of_a_straight),
    on_turn("OneCardStraightPossibleOnTurn", has_four_of_a_straight),
    on_board("StraightOnBoard", Texture::has_straight),
    on_board("WheelPossible", allows_wheel),
    on_board("StraightFlushPossible", Texture::allows_straight_flush),
    on_board("ThreeCardStraightOnBoard", has_three_in_a_row),
    on_board("OpenEndedStraightDrawOnBoard", has_four_with_open_ends),
    on_board("OnlyOneStraightPossible", |board| {
        live_straights(board) == 1
    }),
    on_flop("MoreThanOneStraightPossibleOnFlop", |flop| {
        live_straights(flop) > 1
    }),
    on_turn("MoreThanOneStraightPossibleOnTurn", |board| {
        live_straights(board) > 1
    }),
    on_board("MoreThanOneStraightPossibleOnRiver", |board| {
        live_straights(board) > 1
    }),
    on_board("Only1OneCardStraightPossible", |board| {
        Straights::STANDARD.completing_ranks(board.ranks()).len() == 1
    }),
    on_board("FourCardsToWheelOnBoard", |board| {
        Straight::WHEEL.count_in(board.ranks()) >= 4
    }),
    on_board("OneCardStraightFlushPossible", |board| {
        straight_flush_fill(board.cards()) <= 1
    }),
    on_board("StraightFlushOnBoard", |board| {
        straight_flush_fill(board.cards()) == 0
    }),
    value("HighCardOfCommonStraight", |board| {
        rank_or_none(
            Straights::STANDARD
                .best_in(board.ranks())
                .map(Straight::top),
        )
    }),
    // Suits and ranks
    value("LowCardsOnBoard", |board| {
        (board.ranks() & LOW_RANKS).len() as f64
    }),
    CardSymbol::new(
        "SuitsOnTurn",
        Meaning::RunoutValue(|board| suits_once_dealt(board, Street::Turn) as f64),
    ),
    CardSymbol::new(
        "SuitsOnRiver",
        Meaning::RunoutValue(|board| suits_once_dealt(board, Street::River) as f64),
    ),
    suits_by("SuitsOnBoard", Street::River),
    suits_by("SuitsOnFlop", Street::Flop),
    on_flop("AcePresentOnFlop", |flop| flop.ranks().overlaps(ACE)),
    on_turn("AcePresentOnTurn", |board| board.ranks().overlaps(ACE)),
    on_flop("KingPresentOnFlop", |flop| flop.ranks().overlaps(KING)),
    on_flop("QueenPresentOnFlop", |flop| flop.ranks().overlaps(QUEEN)),
    on_flop("UncoordinatedFlop", is_uncoordinated),
    // The turn and the river
    runout("TurnCardIsOvercardToBoard", |board| {
        rank_on(board, Street::Turn) > highest_as_of(board, Street::Flop)
    }),
    runout("RiverCardIsOvercardToBoard", |board| {
        rank_on(board, Street::River) > highest_as_of(board, Street::Turn)
    }),
    runout("TurnCardPaired", |board| {
        brings(board, Street::River, rank_on(board, Street::Turn))
    }),
    runout("TurnCardPairedOnRiver", |board| {
        brings(board, Street::River, rank_on(board, Street::Turn))
    }),
    runout("FlopCardPairedOnTurn", |board| {
        RankSet::of(board.dealt_on(Street::Turn))
            .overlaps(RankSet::of(board.dealt_on(Street::Flop)))
    }),
    runout("TopFlopCardPairedOnTurn", |board| {
        brings(board, Street::Turn, highest_as_of(board, Street::Flop))
    }),
    runout("TopFlopCardPairedOnRiver", |board| {
        brings(board, Street::River, highest_as_of(board, Street::Flop))
    }),
    runout("LowestFlopCardPairedOnTurn", |board| {
        brings(
            board,
            Street::Turn,
            RankSet::of(board.dealt_on(Street::Flop)).lowest(),
        )
    }),
    runout("SecondTopFlopCardPairedOnTurn", |board| {
        brings(board, Street::Turn, second_flop_rank(board))
    }),
    runout("SecondTopFlopCardPairedOnRiver", |board| {
        brings(board, Street::River, second_flop_rank(board))
    }),
];

const LOW_RANKS: RankSet = RankSet::spelled("A2345678");
const ACE: RankSet = RankSet::spelled("A");
const KING: RankSet = RankSet::spelled("K");
const QUEEN: RankSet = RankSet::spelled("Q");

const fn on_board(name: &'static str, test: fn(Texture) -> bool) -> CardSymbol {
    CardSymbol::new(name, Meaning::Board(Street::River, Measure::Whether(test)))
}

const fn on_flop(name: &'static str, test: fn(Texture) -> bool) -> CardSymbol {
    CardSymbol::new(name, Meaning::Board(Street::Flop, Measure::Whether(test)))
}

/// A test of the flop and the turn together.
const fn on_turn(name: &'static str, test: fn(Texture) -> bool) -> CardSymbol {
    CardSymbol::new(name, Meaning::Board(Street::Turn, Measure::Whether(test)))
}

const fn suits_by(name: &'static str, street: Street) -> CardSymbol {
    let measure = Measure::Number(Texture::suit_count);
    CardSymbol::new(name, Meaning::Board(street, measure))
}

const fn value(name: &'static str, value: fn(Texture) -> f64) -> CardSymbol {
    CardSymbol::new(name, Meaning::Board(Street::River, Measure::Value(value))).also_before_flop()
}

const fn runout(name: &'static str, test: fn(BoardByStreet) -> bool) -> CardSymbol {
    CardSymbol::new(name, Meaning::Runout(test))
}

pub(super) fn has_two_of_a_suit(board: Texture) -> bool {
    board.most_of_a_suit() >= 2
}

fn has_four_of_a_suit(board: Texture) -> bool {
    board.most_of_a_suit() >= 4
}

pub(super) fn has_four_of_a_straight(board: Texture) -> bool {
    board.most_of_a_straight() >= 4
}

fn allows_wheel(board: Texture) -> bool {
    Straight::WHEEL.count_in(board.ranks()) >= 3
}

fn has_three_in_a_row(board: Texture) -> bool {
    board.ranks().has_in_a_row(3)
}

/// Four ranks in a row, from `2345` to `TJQK`. A row with an ace is closed at that end.
pub(super) fn has_four_with_open_ends(cards: Texture) -> bool {
    cards.ranks().without(Rank::ACE).has_in_a_row(4)
}

/// Three ranks in three suits, on which nobody has a straight or two ranks that make one.
fn is_uncoordinated(flop: Texture) -> bool {
    if flop.ranks().len() != 3 || flop.suit_count() != 3 {
        return false;
    }

    for high in Rank::all() {
        for low in Rank::all().take(high.index()) {
            let ranks = flop.ranks().with(high).with(low);
            if ranks.has_in_a_row(Straight::LENGTH)
                || Straights::STANDARD.completing_ranks(ranks).len() >= 2
            {
                return false;
            }
        }
    }
    true
}

/// The rank of the turn or the river, if it is dealt.
fn rank_on(board: BoardByStreet, street: Street) -> Option<Rank> {
    RankSet::of(board.dealt_on(street)).highest()
}

fn highest_as_of(board: BoardByStreet, street: Street) -> Option<Rank> {
    RankSet::of(board.as_of(street)).highest()
}

/// On a flop of three of a kind, its one rank is the second too.
fn second_flop_rank(board: BoardByStreet) -> Option<Rank> {
    let flop = RankSet::of(board.dealt_on(Street::Flop));
    flop.iter().nth(1).or(flop.highest())
}

/// Whether the turn or the river is of this rank.
fn brings(board: BoardByStreet, street: Street, rank: Option<Rank>) -> bool {
    rank.is_some() && rank_on(board, street) == rank
}

fn rank_or_none(rank: Option<Rank>) -> f64 {
    rank.map_or(-1.0, |rank| rank_number(Some(rank)) as f64)
}

fn is_paired_at(board: BoardByStreet, place: usize) -> bool {
    let paired = Texture::of(board.cards()).paired_ranks();
    board
        .card(place)
        .is_some_and(|card| paired.contains(card.rank()))
}

/// 0 before that street.
fn suits_once_dealt(board: BoardByStreet, street: Street) -> usize {
    if board.dealt_on(street).is_empty() {
        0
    } else {
        Texture::of(board.as_of(street)).suit_count()
    }
}

/// Whether no hand beats the five cards of a whole board.
fn is_unbeatable(board: Texture) -> bool {
    let alone = Holding {
        hole: CardSet::EMPTY,
        board: board.cards(),
    };
    !alone.has_cards_to_come() && alone.has_nuts()
}
