//! The symbols about the hole cards.

use super::symbol::{CardSymbol, HoleFact, Meaning, Measure};
use super::{draws, made_hands as made, straights};
use crate::game::Street;
use crate::holding::Holding;

pub const BEST_KICKER_OR_BETTER: &str = "HaveBestKickerOrBetter";
pub const FULL_HOUSE_PLACE: &str = "NutFullHouseOrFourOfAKind";

/// The place of a hand that is no full house and no quads.
const NO_FULL_HOUSE: usize = 999;

/// In the old dialect, that place is 0.
pub static OLD_FULL_HOUSE_PLACE: CardSymbol =
    number(FULL_HOUSE_PLACE, |hand| made::full_house_place(hand, 0));

pub const HAND_SYMBOLS: &[CardSymbol] = &[
    // The hole cards alone
    in_hole("PairInHand", HoleFact::IsPaired),
    in_hole("HavePocketPair", HoleFact::IsPaired),
    in_hole("SuitsInHand", HoleFact::SuitCount),
    // Overcards
    number("Overcards", |hand| hand.overcards().len()),
    number("OvercardsOnBoard", |hand| hand.overcards_on_board().len()),
    // Pairs with the board
    have("HavePair", Holding::has_pair).also_before_flop(),
    had_on_flop("HadPairOnFlop", Holding::has_pair),
    have("HaveTopPair", made::has_top_pair),
    have("HaveSecondTopPair", |hand| hand.matches_board_rank(2)),
    have("HaveThirdTopPair", |hand| hand.matches_board_rank(3)),
    have("HaveFourthTopPair", |hand| hand.matches_board_rank(4)),
    have("HaveFifthTopPair", |hand| hand.matches_board_rank(5)),
    have("HaveSecondBottomPair", made::has_second_bottom_pair),
    have("HaveBottomPair", made::has_bottom_pair),
    had_on_flop("HadTopPairOnFlop", made::has_top_pair),
    have("HaveTopNonBoardPairedPair", made::has_top_unpaired_rank),
    number("TopPairRank", made::top_pair_rank),
    number("TopPairKickerRank", made::top_pair_kicker_rank),
    have("TopPairKickerIsOvercard", |hand| {
        made::has_top_pair(hand) && hand.overcards().len() == 1
    }),
    number("SecondTopPairRank", |hand| made::pair_rank(hand, 2)),
    number("ThirdTopPairRank", |hand| made::pair_rank(hand, 3)),
    number("FourthTopPairRank", |hand| made::pair_rank(hand, 4)),
    number("FifthTopPairRank", |hand| made::pair_rank(hand, 5)),
    // Pocket pairs
    have("HaveOverPair", Holding::has_overpair),
    had_on_flop("HadOverPairOnFlop", Holding::has_overpair),
    have("HaveBestOverPair", |hand| {
        made::has_overpair_beaten_by(hand, 0)
    }),
    have("HaveSecondBestOverPair", |hand| {
        made::has_overpair_beaten_by(hand, 1)
    }),
    have("HaveThirdBestOverPair", |hand| {
        made::has_overpair_beaten_by(hand, 2)
    }),
    have("HaveUnderPair", Holding::has_underpair),
    have("HaveSecondOverPair", |hand| {
        made::has_overpair_in_place(hand, 2)
    }),
    have("HaveThirdOverPair", |hand| {
        made::has_overpair_in_place(hand, 3)
    }),
    have("HaveFourthOverPair", |hand| {
        made::has_overpair_in_place(hand, 4)
    }),
    have("HaveFifthOverPair", |hand| {
        made::has_overpair_in_place(hand, 5)
    }),
    // Two pair and better
    have("HaveTwoPair", made::has_two_pair),
    have("HaveTopTwoPair", made::has_top_two_pair),
    have("HaveBottomTwoPair", made::has_bottom_two_pair),
    have("HaveSet", made::has_set),
    have("HaveTopSet", |hand| {
        made::has_set_of(hand, hand.board_rank(1))
    }),
    have("HaveSecondTopSet", |hand| {
        made::has_set_of(hand, hand.board_rank(2))
    }),
    have("HaveBottomSet", |hand| {
        made::has_set_of(hand, hand.board_ranks().lowest())
    }),
    have("HaveTrips", made::has_trips),
    have("HaveStraight", Holding::has_straight),
    have("HaveFlush", Holding::has_flush),
    have("HaveStraightFlush", made::has_straight_flush),
    have("HaveQuads", made::has_quads),
    have("HaveFullHouse", made::has_full_house),
    have("HaveNuts", Holding::has_nuts),
    have("HaveNutStraightFlush", made::has_nut_straight_flush),
    have("HaveBestKicker", |hand| made::has_kicker_beaten_by(hand, 0)),
    have("HaveSecondBestKicker", |hand| {
        made::has_kicker_beaten_by(hand, 1)
    }),
    have("HaveThirdBestKicker", |hand| {
        made::has_kicker_beaten_by(hand, 2)
    }),
    have(
        "HaveBestOverPairOrBetter",
        made::has_best_overpair_or_better,
    ),
    have("HaveSecondBestOverPairOrBetter", |hand| {
        made::has_overpair_or_better(hand, 1)
    }),
    have("HaveThirdBestOverPairOrBetter", |hand| {
        made::has_overpair_or_better(hand, 2)
    }),
    have(BEST_KICKER_OR_BETTER, made::has_best_kicker_or_better),
    have("HaveSecondBestKickerOrBetter", |hand| {
        made::has_kicker_at_least(hand, 1)
    }),
    have("HaveThirdBestKickerOrBetter", |hand| {
        made::has_kicker_at_least(hand, 2)
    }),
    have("HaveThirdTopSet", |hand| {
        made::has_set_of(hand, hand.board_rank(3))
    }),
    have("HaveFourthTopSet", |hand| {
        made::has_set_of(hand, hand.board_rank(4))
    }),
    have("HaveTopTrips", |hand| {
        made::has_trips_of(hand, hand.board_texture().paired_ranks().highest())
    }),
    have("HaveBottomTrips", |hand| {
        made::has_trips_of(hand, hand.board_texture().paired_ranks().lowest())
    }),
    number("TripsRank", |hand| {
        made::rank_number(made::trips_rank(hand))
    }),
    number("TripsKickerRank", |hand| {
        made::rank_number(made::trips_kicker(hand))
    }),
    have("HaveNutFullHouse", made::has_best_full_house),
    have("HaveBestFullHouse", made::has_best_full_house),
    number(FULL_HOUSE_PLACE, |hand| {
        if hand.board.is_empty() {
            NO_FULL_HOUSE
        } else {
            made::full_house_place(hand, NO_FULL_HOUSE)
        }
    })
    .also_before_flop(),
    // Earlier streets
    had_on_flop("HadSecondTopPairOnFlop", |hand| hand.matches_board_rank(2)),
    had_on_flop("HadSecondOverPairOnFlop", |hand| {
        made::has_overpair_in_place(hand, 2)
    }),
    had_on_flop("HadTwoPairOnFlop", |hand| hand.matched_ranks().len() == 2),
    had_on_flop("HadSetOnFlop", made::has_set),
    had_on_turn("HadPairOnTurn", Holding::has_pair),
    had_on_turn("HadTopPairOnTurn", made::has_top_pair),
    had_on_turn("HadOverPairOnTurn", Holding::has_overpair),
    CardSymbol::new(
        "HadSecondOverPairOnTurn",
        Meaning::Dealt(|hole, board| made::had_second_overpair_on_turn(hole, board).into()),
    ),
    had_on_turn("HadSetOnTurn", made::has_set),
    // Straights and their draws
    have("HaveNutStraight", made::has_nut_straight),
    have("HaveUnderStraight", made::has_under_straight),
    have("HaveOpenEndedStraightDraw", draws::has_open_ended_draw),
    have("HaveInsideStraightDraw", |hand| draws::gutshots(hand) == 1),
    have("HaveDoubleGutshotDraw", |hand| draws::gutshots(hand) >= 2),
    have("HaveStraightDraw", draws::has_straight_draw),
    have(
        "HaveInsideNutStraightDraw",
        draws::has_inside_nut_straight_draw,
    ),
    have("HaveNutStraightDraw", draws::has_nut_straight_draw),
    have("HaveUnDiscountedNutStraightDraw", |hand| {
        hand.nut_straight_outs().len() >= 2
    }),
    have("HaveSecondNutStraight", straights::has_second_nut_straight),
    have("HaveBackdoorStraightDraw", straights::has_backdoor_draw),
    have("HaveWeakStraightDraw", straights::has_weak_draw),
    have("HaveWeakInsideStraightDraw", |hand| {
        straights::has_weak_draw(hand) && draws::gutshots(hand) != 1
    }),
    have(
        "HaveWeakBackdoorStraightDraw",
        straights::has_weak_backdoor_draw,
    ),
    have(
        "HaveWeakDoubleGutshotDraw",
        straights::has_weak_double_gutshot,
    ),
    have("HaveWeakStraight", |_| false),
    have(
        "StraightFlushPossibleByOthers",
        straights::others_can_have_straight_flush,
    ),
    // Flushes and their draws
    have("HaveNutFlush", made::has_nut_flush),
    have("HaveSecondNutFlush", |hand| {
        made::has_flush_beaten_by(hand, 1)
    }),
    have("HaveThirdNutFlush", |hand| {
        made::has_flush_beaten_by(hand, 2)
    }),
    have("HaveFourthNutFlush", |hand| {
        made::has_flush_beaten_by(hand, 3)
    }),
    have("HaveFifthNutFlush", |hand| {
        made::has_flush_beaten_by(hand, 4)
    }),
    have("HaveNutFlushDraw", draws::has_nut_flush_draw),
    contested("HaveFlushDraw", draws::has_flush_draw),
    contested("HaveSecondNutFlushDraw", |hand, opponents| {
        draws::has_flush_draw_beaten_by(hand, opponents, 1)
    }),
    contested("HaveThirdNutFlushDraw", |hand, opponents| {
        draws::has_flush_draw_beaten_by(hand, opponents, 2)
    }),
    contested("HaveFourthNutFlushDraw", |hand, opponents| {
        draws::has_flush_draw_beaten_by(hand, opponents, 3)
    }),
    contested("HaveFifthNutFlushDraw", |hand, opponents| {
        draws::has_flush_draw_beaten_by(hand, opponents, 4)
    }),
    have("HaveBackdoorFlushDraw", draws::has_backdoor_flush_draw),
    have("HaveBackdoorNutFlushDraw", |hand| {
        draws::has_backdoor_flush_draw_beaten_by(hand, 0)
    }),
    have("HaveBackdoorSecondNutFlushDraw", |hand| {
        draws::has_backdoor_flush_draw_beaten_by(hand, 1)
    }),
    have("HaveBackdoorThirdNutFlushDraw", |hand| {
        draws::has_backdoor_flush_draw_beaten_by(hand, 2)
    }),
    have("HaveNutFlushCard", |hand| {
        hand.longest_suit().unknown_overcards() == 0
    }),
    number("NumberOfUnknownSuitedOvercards", |hand| {
        hand.longest_suit().unknown_overcards()
    }),
    contested("HaveWeakFlushDraw", draws::has_weak_flush_draw),
    have("HaveWeakFlush", |_| false),
    CardSymbol::new(
        "HaveRunnerRunnerFlushAtRiver",
        Meaning::Dealt(|hole, board| {
            (draws::runner_runner_suit(hole | board.cards(), board) == 5).into()
        }),
    ),
    // None of the above
    contested("HaveNothing", draws::has_nothing),
];

const fn in_hole(name: &'static str, fact: HoleFact) -> CardSymbol {
    CardSymbol::new(name, Meaning::Hole(fact))
}

const fn have(name: &'static str, test: fn(Holding) -> bool) -> CardSymbol {
    CardSymbol::new(name, Meaning::Hand(Street::River, Measure::Whether(test)))
}

const fn had_on_flop(name: &'static str, test: fn(Holding) -> bool) -> CardSymbol {
    CardSymbol::new(name, Meaning::Hand(Street::Flop, Measure::Whether(test)))
}

const fn had_on_turn(name: &'static str, test: fn(Holding) -> bool) -> CardSymbol {
    CardSymbol::new(name, Meaning::Hand(Street::Turn, Measure::Whether(test)))
}

const fn number(name: &'static str, number: fn(Holding) -> usize) -> CardSymbol {
    CardSymbol::new(name, Meaning::Hand(Street::River, Measure::Number(number)))
}

const fn contested(name: &'static str, test: fn(Holding, usize) -> bool) -> CardSymbol {
    CardSymbol::new(name, Meaning::Contested(test))
}
