//! Whatever is written as range text reads back as the same hands and weights.

use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use crate::cards::{Card, Rank, spell};
use crate::questions::list::Listing;
use crate::range::write::percent_digits;
use crate::range::{Syntax, weighted_term};
use crate::request::Findings;
use crate::{Calculator, Command, Game, Request};

const RANGES_PER_STYLE: usize = 25;
const MAX_TERMS: usize = 6;

fn listing(range: &str, game: Game, syntax: Syntax, dead: &str, compact: bool) -> Listing {
    let mut request = Request::new(Command::List, [range]);
    request.game = Some(game);
    request.syntax = syntax;
    request.dead = dead.to_owned();
    request.compact = compact;
    match Calculator::new()
        .run(&request)
        .map(|report| report.findings)
    {
        Ok(Findings::List(listing)) => listing,
        other => panic!("{range} in {game:?}, {syntax:?}: {other:?}"),
    }
}

/// An exact hand, its suit class, its ranks, or a mixture of those. In hold'em, also a wide term.
fn random_term(game: Game, cards: usize, rng: &mut SmallRng) -> String {
    if game.has_grid() && rng.random_bool(0.4) {
        let wide = [
            "*",
            "66+",
            "RR",
            "xx",
            "A",
            "9x8x-",
            "[9-6][9-6]",
            "15%",
            "Ks",
        ];
        return (*wide.choose(rng).unwrap()).to_owned();
    }

    // Few ranks make for pairs, and for terms that overlap.
    let lowest = rng.random_range(game.deck().lowest_rank().index()..Rank::COUNT - 3);
    let is_near = |card: &Card| (lowest..lowest + 4).contains(&card.rank().index());
    let mut deck: Vec<Card> = Card::all().filter(is_near).collect();
    deck.shuffle(rng);
    let hand = &deck[..cards];

    // More than a few free suits would make too many hands to list quickly.
    let free_cards = rng.random_range(0..=cards.min(4));
    if rng.random_bool(0.25) {
        let variable = |card: &Card| ['w', 'x', 'y', 'z'][card.suit().index()];
        return hand
            .iter()
            .map(|card| format!("{}{}", card.rank(), variable(card)))
            .collect();
    }
    let (free, exact) = hand.split_at(free_cards);
    let ranks: String = free.iter().map(|card| card.rank().to_string()).collect();
    spell(exact) + &ranks
}

/// Products of weights have all seventeen digits, which is the hard case for writing them.
fn random_weight(rng: &mut SmallRng) -> String {
    match rng.random_range(0..6) {
        0 | 1 => String::new(),
        2 => format!("@{}", rng.random_range(1..300)),
        3 => format!(":{}", rng.random_range(0.001..1.0)),
        4 => format!("@{}", rng.random_range(0.01..100_000.0)),
        _ => ["@0.0001", "@1000000", "@0"]
            .choose(rng)
            .unwrap()
            .to_string(),
    }
}

fn random_range(game: Game, rng: &mut SmallRng) -> String {
    let cards = if game.is_stud() {
        rng.random_range(3..=7)
    } else {
        game.hole_cards()
    };
    let terms: Vec<String> = (0..rng.random_range(1..=MAX_TERMS))
        .map(|_| random_term(game, cards, rng) + &random_weight(rng))
        .collect();
    format!(
        "({}){}",
        terms.join(","),
        ["", "@33.3"].choose(rng).unwrap()
    )
}

/// Returns whether the range had any hand to compare.
fn check_reads_back(range: &str, game: Game, syntax: Syntax, dead: &str) -> bool {
    // Only ProPokerTools' syntax lets one term's weight hide another's.
    let hands = listing(range, game, Syntax::Ppt, dead, false).hands;
    if hands.is_empty() {
        return false;
    }
    let range: &String = &hands
        .iter()
        .map(|listed| format!("{}@{}%,", listed.hand, percent_digits(listed.weight)))
        .collect();

    let compact = listing(range, game, syntax, dead, true).text.unwrap();
    let lines: String = hands
        .iter()
        .map(|listed| weighted_term(listed.hand.clone(), listed.weight, game) + "\n")
        .collect();
    for written in [compact, lines] {
        let is_same = listing(&written, game, syntax, "", false).hands == hands;
        assert!(
            is_same,
            "{range} in {game:?}, {syntax:?}, dead {dead}:\n{written}"
        );
    }
    true
}

#[test]
fn written_ranges_read_back_in_every_game_and_syntax() {
    let mut rng = SmallRng::seed_from_u64(1);
    for &game in Game::VARIANTS {
        for &syntax in Syntax::VARIANTS {
            let mut compared = 0;
            for _ in 0..RANGES_PER_STYLE {
                let dead = ["", "", "9s", "7d7hQc"].choose(&mut rng).unwrap();
                compared += usize::from(check_reads_back(
                    &random_range(game, &mut rng),
                    game,
                    syntax,
                    dead,
                ));
            }
            assert!(compared > RANGES_PER_STYLE / 2, "{compared} in {game:?}");
        }
    }
}

#[test]
fn suited_hands_are_written_for_the_syntax_that_reads_them() {
    let written = |syntax| {
        listing("AxKx", Game::Holdem, syntax, "", true)
            .text
            .unwrap()
    };
    assert_eq!(written(Syntax::Auto), "AKs");
    assert_eq!(written(Syntax::Ppt), "AxKx");
}

#[test]
fn razz_is_written_by_ranks() {
    for (range, dead, text) in [
        ("A2[3,4]", "", "A24,A23"),
        ("A2345@50", "", "A2345@50"),
        ("A2[3,4]", "4sKd", "A2[4h,4d,4c],A23"),
        ("22A", "2", "[2s,2h,2d][2s,2h,2d]A"),
    ] {
        let written = listing(range, Game::Razz, Syntax::Auto, dead, true).text;
        assert_eq!(written.as_deref(), Some(text));
    }
}
