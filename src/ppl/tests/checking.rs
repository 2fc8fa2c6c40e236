//! Entry points, several files, the old dialect's missing blanks, and what a check of a file finds.

use super::{actions, analyse, analyse_with, played};
use crate::findings::Action;

#[test]
fn a_street_is_found_under_other_names() {
    let aces = "WHEN hand$AA RaiseMax FORCE\n";
    for source in [
        format!("##Larch_Preflop##\n{aces}"),
        format!("##DefaultPreflop##\n{aces}##f$preflop##\nWHEN Raises > 3 Call FORCE"),
        format!("##A_Preflop##\n{aces}##A_Flop##\n##A_Turn##\n##A_River##\n##f$steal_preflop##\n1"),
    ] {
        assert_eq!(
            actions(&source, &[])[0],
            played(Action::AllIn, 100.0, 6.0),
            "{source}"
        );
    }
}

#[test]
fn the_main_file_replaces_what_further_files_define() {
    let folder = tempfile::tempdir().unwrap();
    let library = folder.path().join("library.ohf");
    let with_library = |text: &str| {
        std::fs::write(&library, text).unwrap();
        analyse_with(b"##listBig##\nKK QQ\n", |request| {
            request.with = vec![library.clone()]
        })
    };

    let rules = with_library("##listBig##\nAA\n##f$preflop##\nWHEN listBig Call FORCE").unwrap();
    let row = &rules.actions[0];
    assert_eq!((row.combos, row.line), (12.0, Some(4)));
    assert!(row.file.as_ref().unwrap().ends_with("library.ohf"));

    let error = with_library("##f$preflop##\nWHEN Others Call").unwrap_err();
    assert!(
        error.explain().contains("library.ohf:2:13"),
        "{}",
        error.explain()
    );
}

#[test]
fn the_old_dialect_needs_no_blanks() {
    let spaced = actions(
        "custom\npreflop\nwhen hand = AA or in button and raises = 1 raise 3 force\nwhen hand = KK raise pot force",
        &[],
    );
    let joined = actions(
        "custom\npreflop\nwhenhand=AAorinbuttonandraises=1raise3force\nwhen hand=KK raisepotforce",
        &[],
    );
    assert_eq!(
        spaced[..2],
        [
            played(Action::Raise, 4.0, 6.0),
            played(Action::Raise, 3.5, 6.0)
        ]
    );
    assert_eq!(joined, spaced);
}

fn warnings(source: &str, board: &str) -> Vec<String> {
    let rules = analyse_with(source.as_bytes(), |request| {
        request.board = board.to_owned()
    });
    let all = rules.unwrap().warnings.into_iter();
    all.map(|warning| format!("{}: {}", warning.line, warning.message))
        .collect()
}

#[test]
fn a_rule_that_never_fires_is_told_from_one_that_misses_this_board() {
    let source = "\
WHEN HaveTopPair Call FORCE
WHEN hand$K Raise FORCE
WHEN Bets = 1 AND HaveTopPair AND HaveFlushDraw Raise FORCE
WHEN hand$AK AND HaveSet Raise FORCE
WHEN Others Check FORCE";
    let found = warnings(source, "Ks7d2c");
    assert_eq!(found.len(), 3, "{found:?}");
    assert!(found[0].starts_with("2: on this board, no hand reaches"));
    assert!(found[1].starts_with("3: this rule can never fire, since line 1"));
    assert!(found[2].starts_with("4: this rule can never fire, since line 2"));

    // A flag can change between two rules, and a random number is drawn anew.
    let changing = "WHEN userA Call FORCE\nWHEN Others SET userA\nWHEN userA AND Random < 9 Call FORCE\nWHEN Random < 9 Raise FORCE\nWHEN Others Fold FORCE";
    assert_eq!(warnings(changing, ""), [""; 0]);
}

#[test]
fn unused_names_typos_and_holes_are_found() {
    let source = "\
##listUnused##
AA
##f$unused##
1
##f$prefold##
0
##f$preflop##
WHEN Raises = (2 OR 1) AND hand$AA Call FORCE
WHEN hand$KK OR hand$QQ OR hand$AK Call FORCE";
    let found = warnings(source, "");
    let wanted = [
        "1: no street uses listUnused",
        "3: no street uses f$unused",
        "7: strong hands reach no rule here, and so fold: AA",
        "8: `OR 1` is always true",
    ];
    assert_eq!(found.len(), wanted.len(), "{found:?}");
    for (found, wanted) in found.iter().zip(wanted) {
        assert!(found.starts_with(wanted), "{found}");
    }
    assert_eq!(analyse(b"##f$lent##\nhand$AA").unwrap().warnings, []);
}
