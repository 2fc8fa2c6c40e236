//! The library's card symbols and OpenHoldem's own, on cards that are worked out on paper.

use std::cmp::Ordering;

use super::{actions, assert_all_hold};
use crate::cards::{CardSet, subsets};
use crate::eval::high_value;
use crate::holding::{Holding, Standing};
use crate::lanes::RandomStream;

#[test]
fn the_card_symbols_have_their_stated_values() {
    let examples = [
        ("KhKd", "7s7dAc", "pokerval = 0x20DD77E; pcbits = 0b11000; istwopair; pokervalcommon >= onepair;
            nranked = 2; trank = 13; trankcommon = 7; rankbitsplayer = 0x2000; rankbitscommon = 0x4082;
            FirstFlopCard = 7; $$cr2 = 14; $$cs0 = 3; TurnCard = -1; CommonCard1Paired; NOT CommonCard2Paired;
            RankOfTopPairOnBoard = 7; ncardsunknown = 47; nouts = 4; ishandup; HadSecondOverPairOnFlop;
            NutFullHouseOrFourOfAKind = 999; nhandshi + nhandslo + nhandsti = 1081; nhandsti = 1; LowCardsOnBoard = 2"),
        ("As2s", "3s4d5sKh", "pokerval = 0x08054321; nstraight = 5; nstraightcommon = 3; nstraightfillcommon = 2;
            nsuited = 4; nstraightflushfill = 1; srankhi = 14; srankloplayer = 2; srankhicommon = 5; HaveNutFlushCard;
            NumberOfUnknownSuitedOvercards = 0; SuitsOnTurn = 3; SuitsOnRiver = 0; MoreThanOneStraightPossibleOnFlop;
            NOT HaveSecondNutStraight; isconnector; issuited; $$pr0 = 14; $A2s AND $AX AND NOT $AXo"),
        // Quad kings beat nines full, and so do kings full of nines, of sevens and of deuces.
        ("9h9d", "KsKd9s7c2h", "NutFullHouseOrFourOfAKind = 5; NOT HaveNutFullHouse; HadSetOnFlop; HadSetOnTurn;
            NOT NutsOnBoard; HighCardOfCommonStraight = -1; nouts = 0; NOT FlopCardPairedOnTurn"),
        ("Ah7d", "7s7cKd", "TripsRank = 7; TripsKickerRank = 14; HaveTopTrips; HaveBottomTrips; SecondTopPairRank = 7;
            HaveBestKickerOrBetter; HaveThirdBestKickerOrBetter; HaveThirdBestOverPairOrBetter; NOT HaveForthTopSet"),
        ("9h9d", "8s7c2d", "NOT HaveBackdoorStraightDraw; HaveOverPair; NOT HaveThirdBestOverPair"),
        ("KhKd", "8s7c2d2h", "HaveSecondBestOverPair; NOT HaveBestOverPair; LowestFlopCardPairedOnTurn; NOT AcePresentOnTurn"),
        ("AhKd", "Ks2cKc", "HaveBottomTrips; HaveSecondBottomPair; NOT TripsOnBoardOnFlop"),
        ("9h9d", "Ks7c2d9s", "HadSecondOverPairOnTurn"),
        ("9h9d", "8s7c2dKs", "NOT HadSecondOverPairOnTurn"),
        ("AcQd", "Kh9h4h7h2h", "NOT HaveRunnerRunnerFlushAtRiver; NOT RunnerRunnerFlushPossibleAtRiver"),
        ("Ah9d", "8s7c2d", "NOT HaveBackdoorStraightDraw; HaveWeakBackdoorStraightDraw; ishicard"),
        ("Th9d", "8s2c3d", "HaveBackdoorStraightDraw; NOT HaveWeakBackdoorStraightDraw; NOT OnlyOneStraightPossible"),
        ("6h5d", "9s8c7d", "HaveSecondNutStraight = 0; isstraight"),
        ("Th6d", "9s8c7d", "HaveSecondNutStraight"),
        ("2s3d", "KsQs8s", "HaveWeakFlushDraw; NumberOfUnknownSuitedOvercards = 9; StraightFlushPossibleByOthers = 0"),
        ("2h3h", "Kh7d8cQh9h", "HaveRunnerRunnerFlushAtRiver; RunnerRunnerFlushPossibleAtRiver; isflush; NOT ishiflush"),
        ("2h2d", "AsKsQsJsTs", "NutsOnBoard; StraightFlushOnBoard; isroyalflush; pokerval = royalflush; pcbits = 0;
            HighCardOfCommonStraight = 14; nhandsti = 990"),
        ("8h8d", "Ks7d2c", "ismidpair; NOT ishipair; NOT islopair"),
        ("AsAh", "", "handrank169 = 1; handrank1326 = 6; handrank2652 = 12; ishipair; nhandshi = 0; nhandsti = 1;
            pokerval = onepair + 0xEE000; rankhicommon = 0; prwinnow > 0.99"),
    ];
    for (hand, board, claims) in examples {
        assert_all_hold(claims, |request| {
            request.hand = hand.to_owned();
            request.board = board.to_owned();
            request.players = Some(2);
        });
    }
}

#[test]
fn a_hand_stands_against_its_rivals_as_against_each_in_turn() {
    let mut random = RandomStream::new(5, 0);
    let mut deck = CardSet::DECK.descending();
    for round in 0..150 {
        random.pick(&mut deck, 7);
        let hand = Holding {
            hole: deck[..2].iter().copied().collect(),
            board: deck[2..5 + round % 3].iter().copied().collect(),
        };
        let rivals = subsets(!hand.cards(), 2);
        let count = |wanted| {
            let outcome =
                |rival: &CardSet| high_value(*rival | hand.board).cmp(&high_value(hand.cards()));
            rivals
                .iter()
                .filter(|rival| outcome(rival) == wanted)
                .count() as u64
        };
        let wanted = Standing {
            better: count(Ordering::Greater),
            tied: count(Ordering::Equal),
            worse: count(Ordering::Less),
        };
        assert_eq!(hand.standing(), wanted, "{hand:?}");
    }
}

#[test]
fn dollar_hands_hold_as_many_hands_as_their_cells() {
    for (condition, hands) in [
        ("$AA OR $AKs", 10.0),
        ("$AK", 16.0),
        ("$ako", 12.0),
        ("$AXs", 48.0),
        ("$AX", 198.0),
    ] {
        assert_eq!(
            actions(&format!("WHEN {condition} Call FORCE"), &[])[0].combos,
            hands,
            "{condition}"
        );
    }
}
