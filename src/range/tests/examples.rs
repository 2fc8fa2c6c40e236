//! Single texts, among them the examples with which the modules explain themselves.

use super::{hands_of, range};
use crate::cards::{CardSet, spell};
use crate::game::Game;
use crate::hands::Layout;
use crate::ppl::RuleFile;
use crate::range::dialect::{Dialect, Syntax};
use crate::range::ordering::{Band, Ordering, TableSize};
use crate::range::parse::parse;
use crate::range::pattern::read_pattern;
use crate::range::resolver::{NoResolver, References};
use crate::range::scan::{Mark, Scanned, scan};
use crate::range::source_char::bytes_of;
use crate::range::sources::Sources;

const WORKED_EXAMPLE: &str = "QQ+, AKs:0.5, A$W$s";

fn dialect(game: Game) -> Dialect {
    Dialect::of_hands(game, Syntax::Auto)
}

fn scanned(text: &str, game: Game) -> Scanned {
    let references = References {
        game,
        resolver: &NoResolver,
        rules: &RuleFile::default(),
    };
    scan(&mut Sources::new(text.into()), dialect(game), references).unwrap()
}

fn written(text: &str, game: Game) -> String {
    range(text, game).to_text().unwrap()
}

#[test]
fn the_scanner_expands_macros_and_marks_weights() {
    let Scanned { chars, marks, .. } = scanned(WORKED_EXAMPLE, Game::Holdem);
    assert_eq!(bytes_of(&chars), b"qq+, aks\0, a[a,2,3,4,5]:xx");
    assert_eq!(marks, [Mark::Weight(0.5)]);

    let from_macro = chars
        .iter()
        .filter(|source_char| &WORKED_EXAMPLE[source_char.span()] == "$W");
    assert_eq!(from_macro.count(), 11);
}

#[test]
fn the_worked_example_compiles_and_is_written_back() {
    let count = |text| range(text, Game::Holdem).count();
    // Six pairs of aces, and four aces with each of sixteen low cards.
    assert_eq!(count("A$W"), 6 + 4 * 16);
    // Two of thirteen ranks in each suit.
    assert_eq!(count("xx"), 4 * 78);
    assert_eq!(count(WORKED_EXAMPLE), 18 + 4 + 16);

    assert_eq!(range(WORKED_EXAMPLE, Game::Holdem).weight(), 36.0);
    assert_eq!(written(WORKED_EXAMPLE, Game::Holdem), "QQ+,AKs:0.5,A5s-A2s");
}

#[test]
fn the_description_puts_the_first_four_items_into_words() {
    let scanned = scanned("QQ+, AK!AKo, 15%, 22, 33", Game::Holdem);
    assert_eq!(
        parse(scanned, dialect(Game::Holdem)).unwrap().description,
        "QQ to AA, ace-king but not ace-king offsuit, the top 15%, a pair of deuces and 1 more"
    );
}

#[test]
fn a_pattern_has_a_variant_for_each_step_and_suit_that_the_deck_allows() {
    let chars = scanned("Ax[KxQ-QxJ]", Game::Omaha).chars;
    let pattern = read_pattern(&chars, dialect(Game::Omaha)).unwrap();
    let variants = |deck| pattern.variants(Layout::unordered(4), deck, 0).unwrap();
    assert_eq!(variants(CardSet::DECK).len(), 2 * 4);

    let no_jacks = CardSet::DECK - "JsJhJdJc".parse().unwrap();
    let without_jacks = variants(no_jacks);
    assert_eq!(without_jacks.len(), 4);
    for slot in without_jacks.iter().flatten() {
        assert!((slot.cards - no_jacks).is_empty());
    }
}

#[test]
fn a_span_steps_through_its_rows() {
    for (span, rows) in [
        ("Q9+", "Q9,KT,AJ"),
        ("AT+", "AT,AJ,AQ,AK"),
        ("554-", "554,443,332"),
        ("AAJT-AA98", "AAJT,AAT9,AA98"),
    ] {
        let is_same = hands_of(span, Game::Omaha) == hands_of(rows, Game::Omaha);
        assert!(is_same, "{span}");
    }
}

#[test]
fn a_class_that_straddles_a_cut_is_left_out() {
    let pairs = ["AsAh", "KsKh", "QsQh"].map(|hand| hand.parse::<CardSet>().unwrap().suit_class());
    let mut others = Ordering::classes_from(CardSet::DECK, 2);
    others.retain(|class| !pairs.contains(class));
    let ordering = Ordering::new("pairs first".to_owned(), [&pairs, &others[..]].concat());

    let one_percent = Band::top(1.0, TableSize::FullRing);
    assert_eq!(ordering.classes_in(one_percent), &pairs[..2]);
    assert_eq!([0, 1, 2].map(|at| ordering.rank_at(at)), [1, 1, 2]);
}

#[test]
fn holdem_is_written_in_forms_that_all_tools_share() {
    assert_eq!(
        written("JTs+,KK+,QQ,99-77,AJo+,K9o-K7o:0.5,Ah2h", Game::Holdem),
        "QQ+,99-77,AKs,KQs,QJs,JTs,AJo+,K9o-K7o:0.5,Ah2h"
    );
}

#[test]
fn an_omaha_hand_is_written_as_its_widest_whole_group() {
    for term in ["AAK2", "AxAyKx2y", "AsAhKs2h"] {
        assert_eq!(written(term, Game::Omaha), term);
    }
}

#[test]
fn a_list_of_1326_numbers_is_read_in_solver_order() {
    // 2d2c is the first hand, and AsAh the last.
    let text = format!("0.25 {}1", "0 ".repeat(1324));
    let spelled: Vec<(String, f64)> = hands_of(&text, Game::Holdem)
        .into_iter()
        .map(|(cards, weight)| (spell(&cards), weight))
        .collect();
    assert_eq!(
        spelled,
        [("AsAh".to_owned(), 1.0), ("2d2c".to_owned(), 0.25)]
    );
}
