//! Expressions and rule files, through the `rules` analysis.

use crate::findings::{Action, Rules};
use crate::{Calculator, Command, Error, Findings, Request};

fn analyse(bytes: &[u8], change: impl FnOnce(&mut Request)) -> Result<Rules, Error> {
    let folder = tempfile::tempdir().unwrap();
    let mut request = Request {
        command: Command::Rules,
        file: Some(folder.path().join("bot.oppl")),
        ..Request::default()
    };
    std::fs::write(folder.path().join("bot.oppl"), bytes).unwrap();
    change(&mut request);
    Calculator::new().run(&request).map(|report| {
        if let Findings::Rules(rules) = report.findings {
            rules
        } else {
            unreachable!()
        }
    })
}

fn actions(source: &str, set: &str) -> Vec<(Action, f64, f64)> {
    let rules = analyse(source.as_bytes(), |request| {
        request.set = set.split_whitespace().map(str::to_owned).collect()
    })
    .unwrap();
    rules
        .actions
        .iter()
        .map(|row| (row.action, row.amount, row.combos))
        .collect()
}

fn warnings(source: &str) -> Vec<(usize, String)> {
    analyse(source.as_bytes(), |_| {})
        .unwrap()
        .warnings
        .into_iter()
        .map(|warning| (warning.line, warning.message))
        .collect()
}

const EXAMPLE: &str = "##listOpen##\nAA KK QQ JJ TT AKs AKo\n##f$preflop## // d\u{e9}j\u{e0} vu\nWHEN InButton AND Raises = 0\n  WHEN hand$AA RaiseMax FORCE\n  \
    WHEN listOpen OR hand$ASuited RaiseTo 3 FORCE\n  WHEN hand$22 OR hand$33 Call FORCE\nWHEN Others WHEN Others Fold FORCE\n";

#[test]
fn the_first_matching_rule_decides() {
    use Action::*;
    assert_eq!(
        actions(EXAMPLE, ""),
        [
            (AllIn, 100.0, 6.0),
            (Raise, 3.0, 84.0),
            (Call, 1.0, 12.0),
            (Fold, 0.0, 1224.0)
        ]
    );
    assert_eq!(
        actions(EXAMPLE, "Seat=BigBlind AmountToCall=0"),
        [(Check, 0.0, 1326.0)]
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
    for bytes in [
        utf16,
        latin1,
        format!("\u{feff}{EXAMPLE}").into_bytes(),
        EXAMPLE.to_uppercase().into_bytes(),
    ] {
        assert_eq!(
            analyse(&bytes, |_| {}).unwrap().actions,
            analyse(EXAMPLE.as_bytes(), |_| {}).unwrap().actions
        );
    }
}

#[test]
fn operators_bind_and_compute_as_specified() {
    let cases = [
        ("2 + 3 * 4", 14.0),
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
        ("BotsLastAction = None", 1.0),
        ("call + bet", 2.0),
        ("Call = -1000010", 1.0),
        ("betround = preflop", 1.0),
    ];
    for (expression, value) in cases {
        let source =
            format!("##f$x##\n{expression}\n##f$preflop##\nWHEN f$x = ({value}) Call FORCE");
        assert_eq!(actions(&source, "")[0].0, Action::Call, "{expression}");
    }
}

#[test]
fn raises_are_sized_and_made_legal() {
    let facing = "AmountToCall=3 BetSize=3 PotSize=4.5 Raises=1 StackSize=40";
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
            actions(&format!("WHEN Others {action} FORCE"), facing),
            [(Action::Raise, total, 1326.0)],
            "{action}"
        );
    }
    assert_eq!(
        actions("WHEN Others RaiseTo 90 FORCE", facing),
        [(Action::AllIn, 40.0, 1326.0)]
    );
    assert_eq!(
        actions("WHEN Others RaisePot FORCE", "AmountToCall=9 StackSize=5"),
        [(Action::Call, 5.0, 1326.0)]
    );
}

#[test]
fn a_scenario_is_one_that_could_happen() {
    // Facing 3 with the blinds in, a raise of the pot is to 3 + (4.5 + 3).
    assert_eq!(
        actions("WHEN InUTG RaisePot FORCE", "AmountToCall=3 Seat=UTG"),
        [(Action::Raise, 10.5, 1326.0)]
    );
    for setting in ["StackSize=-5", "Seat=2.5", "Raises=Fold", "InButton=0"] {
        assert!(
            analyse(b"", |request| request.set = vec![setting.to_owned()]).is_err(),
            "{setting}"
        );
    }
}

#[test]
fn flags_and_memory_start_fresh_for_each_hand() {
    let source = "WHEN hand$A SET userAce\nWHEN hand$K SET me_st_X_2_5\nWHEN Others SET me_inc_x\nWHEN userAce AND me_re_X = 3.5 Call FORCE";
    assert_eq!(
        actions(source, ""),
        [(Action::Call, 1.0, 16.0), (Action::Fold, 0.0, 1310.0)]
    );
    assert_eq!(actions(source, "userAce=true")[0].2, 198.0);
}

#[test]
fn mixed_actions_are_frequencies() {
    assert_eq!(
        actions("WHEN hand$AA AND Random < 25 Call FORCE", ""),
        [(Action::Call, 1.0, 1.5), (Action::Fold, 0.0, 1324.5)]
    );
}

#[test]
fn the_old_dialect_loads() {
    let source = "MakePotSizeRaisePreFlopWhen = 1\ncustom\nLISTS\nNEW LIST 007\nKK QQ\nEND LIST\nSYMBOLS\nNEW SYMBOL Big\nhand = A K suited\nEND SYMBOL\n\
        preflop\nwhen hand = AA userAces\nwhen userAces and in button raise 3 force\nwhen islist7 or big bet 100% delay 2 force\nwhen not hand = 22 and raises = 0.2 fold force\nwhen others call force";
    assert_eq!(
        actions(source, ""),
        [
            (Action::Raise, 4.0, 6.0),
            (Action::Raise, 3.5, 16.0),
            (Action::Fold, 0.0, 1298.0),
            (Action::Call, 1.0, 6.0)
        ]
    );
}

#[test]
fn chances_come_from_the_engine() {
    // On this board only the three pairs of kings win every time; AsAh beats the list of kings 81.7% of the time before the flop.
    let river = analyse(b"WHEN prwin > 0.999 BetPot FORCE", |request| {
        request.board = "Ks9d7c4h2s".to_owned()
    })
    .unwrap();
    assert_eq!(river.actions[0].range, "KhKd,KhKc,KdKc");
    assert_eq!(
        actions("##listK##\nKK\n##f$preflop##\nWHEN vs$listK$prwin > 0.81 AND vs$listK$prlos < 0.19 Call FORCE", "")[0]
            .2,
        6.0
    );
}

#[test]
fn doubtful_rules_are_warned_about() {
    let found = warnings(
        "WHEN hand$AK Call FORCE\nWHEN hand$AKSuited RaisePot FORCE\nWHEN hand$QJs Call FORCE\nWHEN Raises > 5 AND pt_vpip > 3 Call FORCE\nWHEN hand$AKQ Call FORCE",
    );
    let wanted = [
        (2, "line 1 takes"),
        (3, "hand$QJSuited"),
        (4, "pt_vpip needs a value"),
        (5, "never match"),
    ];
    assert_eq!(found.len(), wanted.len(), "{found:?}");
    assert!(
        found
            .iter()
            .zip(wanted)
            .all(|(found, wanted)| found.0 == wanted.0 && found.1.contains(wanted.1)),
        "{found:?}"
    );
}

#[test]
fn a_trace_shows_what_was_tried_and_read() {
    let trace = analyse(EXAMPLE.as_bytes(), |request| {
        request.hand = "KhKd".to_owned()
    })
    .unwrap()
    .trace
    .unwrap();
    assert_eq!(
        trace
            .steps
            .iter()
            .map(|step| (step.line, step.held))
            .collect::<Vec<_>>(),
        [(4, true), (5, false), (6, true)]
    );
    assert_eq!(
        (trace.line, &trace.steps[2].reads[..]),
        (Some(6), &[("listOpen".to_owned(), 1.0)][..])
    );
}

#[test]
fn faults_name_their_place() {
    let deep = format!("WHEN {}1{} Call FORCE", "(".repeat(5000), ")".repeat(5000));
    let chain: String = (0..500)
        .map(|index| format!("##f$a{index}##\nf$a{}\n", index + 1))
        .collect();
    let cases = [
        (
            "WHEN hand$AKo Call FORCE\nWHEN 1 + Fold\nWHEN Others Call\n",
            &[
                "bot.oppl:1:6",
                "NOT hand$AKSuited",
                "bot.oppl:3:13: FORCE is missing",
            ][..],
        ),
        ("##f$a##\nf$b\n##f$b##\nf$a\n", &["f$a calls f$b calls f$a"]),
        (
            "\nWHEN 1 / Raises Call FORCE",
            &["bot.oppl:2:1: division by zero"],
        ),
        ("WHEN balance0 > 1 Call FORCE", &["balance0 has no value"]),
        ("##f$call##\n1\n", &["OH-script"]),
        (&deep, &["nested more than 64"]),
        (&chain, &["more than 64 deep"]),
        (&" ".repeat(9 << 20), &["larger than the limit"]),
    ];
    for (source, parts) in cases {
        let message = analyse(source.as_bytes(), |_| {}).unwrap_err().explain();
        assert!(parts.iter().all(|part| message.contains(part)), "{message}");
    }
}
