//! The language: rules, operators, actions, variables and faults.

use super::{actions, analyse, analyse_in, analyse_with, assert_fails, played};
use crate::findings::Action;

/// The two-card hands.
const ALL_HANDS: f64 = 1326.0;

const EXAMPLE: &str = "\
##listOpen##
AA KK QQ JJ TT AKs AKo
##f$preflop## // d\u{e9}j\u{e0} vu
WHEN InButton AND Raises = 0
  WHEN hand$AA RaiseMax FORCE
  WHEN listOpen OR hand$ASuited RaiseTo 3 FORCE
  WHEN hand$22 OR hand$33 Call FORCE
WHEN Others WHEN Others Fold FORCE
";

#[test]
fn the_first_matching_rule_decides() {
    assert_eq!(
        actions(EXAMPLE, &[]),
        [
            played(Action::AllIn, 100.0, 6.0),
            played(Action::Raise, 3.0, 84.0),
            played(Action::Call, 1.0, 12.0),
            played(Action::Fold, 0.0, 1224.0),
        ]
    );
    assert_eq!(
        actions(EXAMPLE, &["Seat=BigBlind", "AmountToCall=0"]),
        [played(Action::Check, 0.0, ALL_HANDS)]
    );
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let windows = EXAMPLE.replace('\n', "\r\n");
    let utf16: Vec<u8> = format!("\u{feff}{windows}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let latin1: Vec<u8> = windows.chars().map(|c| c as u8).collect();
    let marked_utf8 = format!("\u{feff}{EXAMPLE}").into_bytes();
    let upper_case = EXAMPLE.to_uppercase().into_bytes();

    let plain = analyse(EXAMPLE.as_bytes()).unwrap();
    for file in [utf16, latin1, marked_utf8, upper_case] {
        assert_eq!(analyse(&file).unwrap().actions, plain.actions);
    }
}

#[test]
fn operators_bind_and_compute_as_specified() {
    let cases = [
        ("2 + 3 * 4", 14.0),
        ("2 + 3 * 4 - 1", 13.0),
        ("2 ** 3 ** 2", 512.0),
        ("-2 ** 2", -4.0),
        ("17 % 5", 2.0),
        ("17 Mod 5", 2.0),
        ("10 - 4 - 3", 3.0),
        ("1 << 2 + 1", 8.0),
        ("0x1f BitAnd 0b101", 5.0),
        ("6 ^ 3 | 8", 13.0),
        ("`7 + BitCount 3", 5.0),
        ("~0 >> 28", 15.0),
        ("2.4 ~~ 1.6", 1.0),
        ("1 = 1.0000001", 1.0),
        ("1 < 1.0000001", 0.0),
        ("1 OR 0 AND 0", 1.0),
        ("1 XOR 1 OR 0", 0.0),
        ("NOT 5 > 1", 0.0),
        ("0 ? 1 : 0 ? 2 : 3", 3.0),
        ("[1 + {2}] * (.5)", 1.5),
        ("0 AND 1 / 0", 0.0),
        ("ln 1 + ace", 14.0),
        ("ln 1 ** 0", 1.0),
        ("BotsLastAction = None", 1.0),
        ("call + bet", 2.0),
        ("Call = -1000010", 1.0),
        ("betround = preflop", 1.0),
    ];
    for (expression, value) in cases {
        let source =
            format!("##f$x##\n{expression}\n##f$preflop##\nWHEN f$x = ({value}) Call FORCE");
        assert_eq!(
            actions(&source, &[])[0].action,
            Action::Call,
            "{expression}"
        );
    }
}

#[test]
fn raises_are_sized_and_made_legal() {
    let facing_raise = [
        "AmountToCall=3",
        "BetSize=3",
        "PotSize=4.5",
        "Raises=1",
        "StackSize=40",
    ];
    let sizes = [
        ("RaiseTo 9", 9.0),
        ("RaiseBy 4", 7.0),
        ("RaiseBy 50%", 6.75),
        ("RaisePot", 10.5),
        ("BetHalfPot", 6.75),
        ("Raise", 5.0),
        ("RaiseTo 4", 5.0),
        ("RETURN -2", 18.0),
        ("RaiseTo 200% PotSize", 9.0),
    ];
    for (action, total) in sizes {
        assert_eq!(
            actions(&format!("WHEN Others {action} FORCE"), &facing_raise),
            [played(Action::Raise, total, ALL_HANDS)],
            "{action}"
        );
    }

    assert_eq!(
        actions("WHEN Others RaiseTo 90 FORCE", &facing_raise),
        [played(Action::AllIn, 40.0, ALL_HANDS)]
    );
    assert_eq!(
        actions(
            "WHEN Others RaisePot FORCE",
            &["AmountToCall=9", "StackSize=5"]
        ),
        [played(Action::Call, 5.0, ALL_HANDS)]
    );
}

#[test]
fn a_scenario_is_one_that_could_happen() {
    // Under the gun we have opened to 2.5, and the big blind made it 5.5. A pot raise is to 5.5 + (8.5 + 3).
    assert_eq!(
        actions("WHEN InUTG RaisePot FORCE", &["AmountToCall=3", "Seat=UTG"]),
        [played(Action::Raise, 17.0, ALL_HANDS)]
    );
    for setting in ["StackSize=-5", "Seat=2.5", "Raises=Fold", "InButton=0"] {
        assert!(analyse_in("", &[setting]).is_err(), "{setting}");
    }
}

#[test]
fn flags_and_memory_start_fresh_for_each_hand() {
    let source = "\
        WHEN hand$A SET userAce
        WHEN hand$K SET me_st_X_2_5
        WHEN Others SET me_inc_x
        WHEN userAce AND me_re_X = 3.5 Call FORCE";

    // Sixteen hands are ace-king, and 198 have a king.
    assert_eq!(
        actions(source, &[]),
        [
            played(Action::Call, 1.0, 16.0),
            played(Action::Fold, 0.0, 1310.0)
        ]
    );
    assert_eq!(actions(source, &["userAce=true"])[0].combos, 198.0);
}

#[test]
fn a_function_runs_once_for_each_hand() {
    let source = "\
##f$count##
me_inc_calls + 1
##f$preflop##
WHEN f$count + f$count = 2 AND me_re_calls = 1 Call FORCE";

    assert_eq!(actions(source, &[]), [played(Action::Call, 1.0, ALL_HANDS)]);
}

#[test]
fn mixed_actions_are_frequencies() {
    assert_eq!(
        actions("WHEN hand$AA AND Random < 25 Call FORCE", &[]),
        [
            played(Action::Call, 1.0, 1.5),
            played(Action::Fold, 0.0, 1324.5)
        ]
    );
}

#[test]
fn the_old_dialect_loads() {
    let source = "\
        MakePotSizeRaisePreFlopWhen = 1
        custom
        LISTS
        NEW LIST 007
        KK QQ
        END LIST
        SYMBOLS
        NEW SYMBOL Big
        hand = A K suited
        END SYMBOL
        preflop
        when hand = AA userAces
        when userAces and in button raise 3 force
        when islist7 or big bet 100% delay 2 force
        when not hand = 22 and raises = 0.2 fold force
        when others call force";

    assert_eq!(
        actions(source, &[]),
        [
            played(Action::Raise, 4.0, 6.0),
            played(Action::Raise, 3.5, 16.0),
            played(Action::Fold, 0.0, 1298.0),
            played(Action::Call, 1.0, 6.0),
        ]
    );
}

#[test]
fn chances_come_from_the_engine() {
    // On this board only the three pairs of kings win every time.
    let river = analyse_with(b"WHEN prwin > 0.999 BetPot FORCE", |request| {
        request.board = "Ks9d7c4h2s".to_owned();
    });
    assert_eq!(river.unwrap().actions[0].range, "KhKd,KhKc,KdKc");

    // Aces beat kings 81.7% of the time before the flop.
    let against_kings = "\
##listK##
KK
##f$preflop##
WHEN vs$listK$prwin > 0.81 AND vs$listK$prlos < 0.19 Call FORCE";
    assert_eq!(actions(against_kings, &[])[0].combos, 6.0);
}

#[test]
fn doubtful_rules_are_warned_about() {
    let source = "\
        WHEN hand$AK Call FORCE
        WHEN hand$AKSuited RaisePot FORCE
        WHEN hand$QJs Call FORCE
        WHEN Raises > 5 AND pt_vpip > 3 Call FORCE
        WHEN hand$AKQ Call FORCE";
    let wanted = [
        (1, "strong hands reach no rule"),
        (2, "line 1 takes"),
        (3, "hand$QJSuited"),
        (4, "pt_vpip needs a value"),
        (5, "never match"),
    ];

    let found = analyse(source.as_bytes()).unwrap().warnings;
    assert_eq!(found.len(), wanted.len(), "{found:?}");
    for (warning, (line, part)) in found.iter().zip(wanted) {
        assert_eq!(warning.line, line, "{warning:?}");
        assert!(warning.message.contains(part), "{warning:?}");
    }
}

#[test]
fn a_trace_shows_what_was_tried_and_read() {
    let rules = analyse_with(EXAMPLE.as_bytes(), |request| {
        request.hand = "KhKd".to_owned();
    });
    let trace = rules.unwrap().trace.unwrap();

    let tried: Vec<_> = trace
        .steps
        .iter()
        .map(|step| (step.line, step.held))
        .collect();
    assert_eq!(tried, [(4, true), (5, false), (6, true)]);
    assert_eq!(trace.line, Some(6));
    assert_eq!(trace.steps[2].reads, [("listOpen".to_owned(), 1.0)]);
}

#[test]
fn faults_name_their_place() {
    assert_fails(
        "WHEN hand$AKo Call FORCE\nWHEN 1 + Fold\nWHEN Others Call\n",
        &[
            "bot.oppl:1:6",
            "NOT hand$AKSuited",
            "bot.oppl:3:13: FORCE is missing",
        ],
    );
    assert_fails("##f$a##\nf$b\n##f$b##\nf$a\n", &["f$a calls f$b calls f$a"]);
    assert_fails(
        "\nWHEN 1 / Raises Call FORCE",
        &["bot.oppl:2:1: division by zero"],
    );
    assert_fails("WHEN icm_fold > 1 Call FORCE", &["icm_fold has no value"]);
    assert_fails("##f$call##\n1\n", &["OH-script"]);
}

#[test]
fn files_past_the_limits_are_refused() {
    let brackets = format!("WHEN {}1{} Call FORCE", "(".repeat(5000), ")".repeat(5000));
    assert_fails(&brackets, &["nested more than 64"]);

    let chain_of_calls: String = (0..500)
        .map(|index| format!("##f$a{index}##\nf$a{}\n", index + 1))
        .collect();
    assert_fails(&chain_of_calls, &["more than 64 deep"]);

    let nine_megabytes = " ".repeat(9 << 20);
    assert_fails(&nine_megabytes, &["larger than the limit"]);
}
