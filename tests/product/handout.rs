//! The handout, and the names of players.

use crate::library::assert_contains;
use crate::program::TestHome;

#[test]
fn a_handout_has_the_verdict_and_whole_ranges_and_its_command_writes_it_again() {
    let home = TestHome::new();
    home.run("ranges --save sets 'KK,99,77'");
    let page = home
        .run("handout As5s '$sets' --board Ks9s7d2c --pot 150 --call 50 --names Hero,Villain")
        .stdout;
    // At most nine of the 44 rivers win.
    assert_contains(&page, "Calling 50 into 150 needs 25.00%; Hero should fold");
    assert_contains(&page, "<pre>(KK,99,77)</pre>");

    let command = page
        .rsplit("<pre>flopwise ")
        .next()
        .unwrap()
        .trim_end()
        .trim_end_matches("</pre>");
    let again = TestHome::new().run(&command.replace("&apos;", "'")).stdout;
    let verdict = |page: &str| {
        page.lines()
            .find(|line| line.contains("class=\"verdict"))
            .map(str::to_owned)
    };
    assert_eq!(verdict(&again), verdict(&page));
}

#[test]
fn a_name_stays_text_in_a_handout() {
    let page = TestHome::new()
        .run("handout AA KK --names '<script>x(),&\u{1b}[31m'")
        .stdout;
    assert!(
        !page.contains("<script") && !page.contains('\u{1b}'),
        "{page}"
    );
    assert_contains(&page, "&lt;script&gt;x()");
}

#[test]
fn names_follow_into_tables_json_and_csv() {
    let home = TestHome::new();
    let with = |command: &str| {
        home.run(&format!("{command} AA KK --board 2c7d9h --names ,=Villain"))
            .stdout
    };
    assert_contains(&with("simulate"), "=Villain  KK");
    assert_contains(&with("breakdown"), "=Villain (KK)");
    assert_contains(&with("breakdown"), "Player 1 (AA)");
    assert_contains(
        &with("simulate --format json"),
        r#""names":["","=Villain"]"#,
    );
    assert_contains(&with("simulate --format csv"), ",'=Villain");
}
