//! OpenPPL files under `rules`.

use serde_json::json;

use crate::library::{ask, assert_contains, assert_near, items, number, string};
use crate::program::TestHome;

#[test]
fn two_random_draws_in_a_rule_file_multiply() {
    let home = TestHome::new();
    let file = home.write(
        "bot.oppl",
        "WHEN Random < 30 Call FORCE\nWHEN Random < 50 Raise FORCE",
    );
    let report = ask(json!({"command": "rules", "file": file, "hand": "AsAh"}));

    let [call, raise, fold] = items(&report["actions"]) else {
        panic!("expected three actions in {report}");
    };
    // The manual promises about a percentage point.
    let within = 0.011;
    assert_near(number(&call["share"]), 0.3, within);
    assert_near(number(&raise["share"]), 0.7 * 0.5, within);
    assert_near(number(&fold["share"]), 0.7 * 0.5, within);
    assert_contains(string(&report["notices"][0]), "200 runs");
}

#[test]
fn a_rule_file_with_no_rule_for_the_street_says_so() {
    let home = TestHome::new();
    for source in [
        "",
        "// to do",
        "##f$preflop##\n",
        "##f$flop##\nWHEN Others Call FORCE",
    ] {
        home.write("bot.oppl", source);
        let run = home.run("rules bot.oppl");
        assert!(run.stderr.contains("no rules for the preflop"), "{source}");
    }
}
