//! The table's symbols against hands that are worked out on paper, and following a file down a line.

use super::{actions, analyse_in, analyse_with, assert_all_hold, assert_fails, played};
use crate::findings::Action;
use crate::{Limit, Request};

fn on_line(line: &str, board: &str) -> impl Fn(&mut Request) {
    move |request| {
        request.line = line.to_owned();
        request.board = board.to_owned();
        request.hand = "AsAh".to_owned();
    }
}

#[test]
fn the_symbols_follow_from_a_line() {
    let examples = [
        (
            "HJ call, CO raise 4, BTN call, SB raise 15, HJ ?", "",
            "Raises = 2; Calls = 1; Folds = 2; CallsSinceLastPlay = 1; CallsSinceLastRaise = 0; PotSize = 25;
             AmountToCall = 14; FirstRaiserPosition = 3; LastRaiserPosition = 1; LastCallerPosition = 2;
             CutOffRaising AND ButtonCalling AND NOT ButtonRaising; BotsLastAction = Call; didcall = 1;
             ac_pf_bets = 3; StillToAct = 0; userchair = 3; raischair = 0; balance_raischair = 85;
             currentbet4 = 4; nopponentstruelyraising = 2; betposition = 2; callposition = 1;
             playersplayingbits = 0b111001; StackSize_headsupchair = 0; balance_rank0 = 100; NOT LastAggressorActsAfterUs",
        ),
        (
            "CO raise 2, BB call / BB check, CO bet 3, BB call / BB bet 10, CO ?", "Ks9s7d2c",
            "OpponentCalledOnFlop; NOT OpponentCalledOnTurn; NoVillainBetOrRaisedOnFlop; NOT NoBettingOnFlop;
             didraisround1 = 1; didbetsizeround_previousround = 1; didrais = 0; nbetsround_flop = 3;
             lastraised2 = userchair; nplayersround_flop = 2; nplayersround4 = 0; OpponentsOnRiver = 0;
             potcommon = 10.5; potplayer = 10; pot = 20.5; TotalInvested = 5; BotsLastFlopAction = Raise;
             BotsLastTurnAction = None; NOT BotIsLastRaiser; Position = Last; OpponentStacksizeHeadsUp = 85",
        ),
    ];
    for (line, board, claims) in examples {
        assert_all_hold(claims, on_line(line, board));
    }
}

#[test]
fn stacks_antes_and_limits_reach_the_symbols() {
    // The button's 50 is 30 and a half more than the big blind has after the ante.
    let claims = "StackSize = 18.5; AmountToCall = 18.5; SidePot = 30.5; PotSize = 22.5; Ante = 0.5; ante = 1;
        balance = 37; OpponentIsAllin; MinOpponentStackSize = 30; OpponentsWithHigherStack = 2";
    assert_all_hold(claims, |request| {
        on_line("BTN raise 50, BB ?", "")(request);
        request.stacks = vec![80.0, 30.0, 20.0];
        request.ante = Some(0.5);
        request.set = vec!["bblind=2".to_owned()];
    });

    assert_all_hold(
        "InButton AND InSmallBlind AND InLatePosition; NOT InUTG; isfl; bet = 2; ncallbets = 1",
        |request| {
            on_line("SB call / BB check, SB check / BB bet, SB ?", "Ks9s7d2c")(request);
            request.players = Some(2);
            request.limit = Limit::Fixed;
        },
    );
}

#[test]
fn each_limit_sizes_a_raise() {
    // The least raise over 3 and 10 is to 17, and the pot is 10 + (14.5 + 7).
    let examples = [
        (
            Limit::No,
            "CO raise 3, BTN raise 10, CO ?",
            "Raise",
            Action::Raise,
            17.0,
        ),
        (
            Limit::Pot,
            "CO raise 3, BTN raise 10, CO ?",
            "RaiseMax",
            Action::Raise,
            31.5,
        ),
        (
            Limit::Fixed,
            "CO raise, BTN raise, CO ?",
            "RaiseMax",
            Action::Raise,
            4.0,
        ),
        (
            Limit::Fixed,
            "CO raise, BTN raise, CO raise, BTN ?",
            "Raise",
            Action::Call,
            1.0,
        ),
    ];
    for (limit, line, wanted, action, amount) in examples {
        let rules = analyse_with(
            format!("WHEN Others {wanted} FORCE").as_bytes(),
            |request| {
                on_line(line, "")(request);
                request.limit = limit;
            },
        );
        let row = &rules.unwrap().actions[0];
        assert_eq!((row.action, row.amount), (action, amount), "{line}");
    }

    let committed =
        "##f$allin_on_betsize_balance_ratio##\n0.4\n##f$preflop##\nWHEN Others RaiseTo 40 FORCE";
    assert_eq!(
        actions(committed, &[]),
        [played(Action::AllIn, 100.0, 1326.0)]
    );
}

#[test]
fn what_a_setting_implies_follows() {
    let examples = [
        (
            "Seat=BigBlind Calls=1",
            "",
            "AmountToCall = 0; Raises = 0; TotalInvested = 1",
        ),
        (
            "AmountToCall=4",
            "Ks9s7d",
            "Bets = 1; BetSize = 4; PotSize = 9.5; Checks = 0",
        ),
        ("Seat=UTG", "", "StillToAct = 5; Opponents = 5; Folds = 0"),
        (
            "Seat=UTG OpponentsAtTable=8",
            "",
            "InEarlyPosition2; StillToAct = 8",
        ),
        (
            "Seat=SB Raises=1 Calls=2",
            "",
            "CallsSinceLastRaise > 0 OR BetSize = 2.5; Opponents = 4",
        ),
        (
            "Opponents=4 Raises=2 Calls=1 AmountToCall=30 BotRaisedBeforeFlop=0",
            "Ks9s7d2c3h",
            "Bets = 1; BetSize = 30",
        ),
        ("LastRaiserPosition=CO", "", "Raises = 1; CutOffRaising"),
        (
            "Opponents=3 PotSize=20 StackSize=30",
            "Ks9s7d",
            "OpponentsOnFlop = 3; pot = 20; balance = 30",
        ),
        (
            "OpponentIsAllin=1 AmountToCall=12",
            "",
            "NumberOfOpponentsAllin = 1; BetSize = 12",
        ),
    ];
    for (settings, board, claims) in examples {
        assert_all_hold(claims, |request| {
            on_line("", board)(request);
            request.set = settings.split(' ').map(str::to_owned).collect();
        });
    }
}

#[test]
fn every_missing_value_is_listed_at_once() {
    let source = "WHEN pt_vpip > 0 AND icm_call > 0 Call FORCE\nWHEN pt_pfr > 0 Raise FORCE";
    assert_fails(source, &["pt_vpip=0,", "icm_call=0", "pt_pfr=0"]);
    assert!(analyse_in(source, &["pt_*=0", "icm_call=0"]).is_ok());

    let error = analyse_in("WHEN HaveWrapDraw Call FORCE", &[]).unwrap_err();
    assert!(error.message().contains("depend on the cards") && !error.message().contains("=0"));
}

const TWO_STREETS: &str = "\
##f$preflop##
WHEN hand$AA SET userAces
WHEN hand$AA OR hand$QQ RaiseTo 3 FORCE
WHEN hand$JJ AND Random < 50 RaiseTo 3 FORCE
##f$flop##
WHEN userAces BetPot FORCE
WHEN Others Check FORCE";

#[test]
fn following_brings_only_the_file_s_own_hands_with_their_flags() {
    let combos = |line: &str, follow| {
        let rules = analyse_with(TWO_STREETS.as_bytes(), |request| {
            on_line(line, "Ks7d2c")(request);
            request.hand.clear();
            request.follow = follow;
        })?;
        Ok::<Vec<f64>, crate::Error>(rules.actions.iter().map(|row| row.combos).collect())
    };
    let raised = "BTN raise 3, BB call / BB check, BTN ?";
    assert_eq!(combos(raised, true).unwrap(), [6.0, 6.0 + 3.0]);
    assert_eq!(combos(raised, false).unwrap(), [6.0, 1170.0]);

    let error = combos("BTN call / BB check, BTN ?", true).unwrap_err();
    assert!(
        error.message().contains("at `BTN call` before the flop"),
        "{error}"
    );
}
