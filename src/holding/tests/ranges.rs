//! Class words in ranges, which sort hands in bulk, against classifying each hand on its own.

use std::collections::BTreeSet;

use serde_json::json;

use super::naive::NaiveHand;
use super::twin::{decks, random_hand};
use crate::cards::{Card, CardSet, spell};
use crate::game::Game;
use crate::holding::{ClassWord, Classifier};
use crate::lanes::RandomStream;
use crate::{Calculator, Request};

const HANDS_PER_RANGE: usize = 120;

/// A range's text, and each of its hands.
struct KnownRange {
    text: String,
    hands: Vec<CardSet>,
}

/// Random hands of the cards that the spot leaves in this deck.
fn random_range(spot: &NaiveHand, deck: CardSet, random: &mut RandomStream) -> KnownRange {
    let size = spot.game.hole_cards();
    let mut cards = (deck - spot.board - spot.dead).descending();
    let mut texts = BTreeSet::new();
    let mut hands = Vec::new();
    for _ in 0..HANDS_PER_RANGE {
        random.pick(&mut cards, size);
        let hand: CardSet = cards[..size].iter().copied().collect();
        if texts.insert(hand.to_string()) {
            hands.push(hand);
        }
    }
    KnownRange {
        text: Vec::from_iter(texts).join(","),
        hands,
    }
}

/// Any two hole cards beside some of the spot's cards, which are showing.
fn stud_range(spot: &NaiveHand) -> KnownRange {
    let showing: Vec<Card> = spot.hole.iter().skip(2).collect();
    let known: CardSet = showing.iter().copied().collect();
    let live = (CardSet::DECK - known - spot.dead).descending();

    let mut hands = Vec::new();
    for (position, &first) in live.iter().enumerate() {
        for &second in &live[..position] {
            hands.push(known.with(first).with(second));
        }
    }
    let (door, later) = showing.split_at(1);
    let bar = if later.is_empty() { "" } else { "|" };
    KnownRange {
        text: format!("**{}{bar}{}", spell(door), spell(later)),
        hands,
    }
}

fn live_hands(range: &str, spot: &NaiveHand) -> serde_json::Value {
    let request = json!({
        "command": "count",
        "game": spot.game,
        "ranges": [range],
        "board": spot.board.to_string(),
        "dead": spot.dead.to_string(),
    });
    let request: Request = serde_json::from_value(request).unwrap();
    let report = Calculator::new().run(&request).unwrap();
    serde_json::to_value(report).unwrap()["rows"][0]["dead"].clone()
}

#[test]
fn every_word_keeps_the_hands_of_its_class_in_every_game() {
    for (game, stream) in Game::all().zip(0..) {
        let mut random = RandomStream::new(18, stream);
        let mut words_with_hands = 0;

        let words = ClassWord::listed(game);
        for (&word, deck) in words.iter().zip(decks(game).into_iter().cycle()) {
            let spot = random_hand(game, deck, &mut random);
            let range = if game.is_stud() {
                stud_range(&spot)
            } else {
                random_range(&spot, deck, &mut random)
            };
            let classifier = Classifier {
                game,
                board: spot.board,
                dead: spot.dead,
            };

            for word in [Some(word), word.or_better(game)].into_iter().flatten() {
                let admits = |hand: &&CardSet| word.test(game).admits(classifier.profile(**hand));
                let wanted = range.hands.iter().filter(admits).count();
                let found = live_hands(&format!("({}):{word}", range.text), &spot);
                assert_eq!(found, wanted, "{word} in {} with {spot:?}", range.text);
                words_with_hands += usize::from(wanted > 0);
            }
        }
        assert!(words_with_hands > words.len() / 3, "{game}");
    }
}
