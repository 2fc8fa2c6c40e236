//! The classifier against its twin, on random cards in every game.

use std::collections::BTreeSet;

use super::naive::NaiveHand;
use crate::cards::{CardSet, Suit};
use crate::game::{Deck, Game, Making};
use crate::holding::{Classifier, HandClass, RankSet};
use crate::lanes::RandomStream;

const HANDS_PER_DECK: usize = 150;

/// The full deck, and small ones in which the rare classes are common.
pub fn decks(game: Game) -> Vec<CardSet> {
    let of_ranks = |letters| RankSet::spelled(letters).cards();
    let majors = CardSet::of_suit(Suit::Spades) | CardSet::of_suit(Suit::Hearts);
    if game.deck() == Deck::Short {
        let short = game.deck().cards();
        return vec![short, short & majors, of_ranks("A6789T"), of_ranks("KT97")];
    }
    vec![
        CardSet::DECK,
        majors,
        of_ranks("AKQJT9"),
        of_ranks("A2345678") & majors,
        of_ranks("K974"),
    ]
}

pub fn random_hand(game: Game, deck: CardSet, random: &mut RandomStream) -> NaiveHand {
    let mut sizes = if game.is_stud() {
        vec![3, 4, 5, 6, 7]
    } else {
        vec![3, 3, 4, 5]
    };
    random.pick(&mut sizes, 1);
    let (hole_cards, board_cards) = if game.is_stud() {
        (sizes[0], 0)
    } else {
        (game.hole_cards(), sizes[0])
    };

    let mut cards = deck.descending();
    random.pick(&mut cards, hole_cards + board_cards + 2);
    let mut cards = cards.into_iter();
    NaiveHand {
        game,
        hole: cards.by_ref().take(hole_cards).collect(),
        board: cards.by_ref().take(board_cards).collect(),
        dead: cards.take(2).collect(),
    }
}

#[test]
fn every_class_agrees_with_the_twin_in_every_game() {
    for (game, stream) in Game::all().zip(0..) {
        let mut random = RandomStream::new(17, stream);
        let mut never_met: BTreeSet<HandClass> = HandClass::of_game(game).collect();

        if game.making() == Making::ThreeFromHole {
            // Three ranks in the hole can only be filled at their two ends.
            never_met.remove(&HandClass::Wrap);
        }

        for deck in decks(game) {
            for _ in 0..HANDS_PER_DECK {
                let hand = random_hand(game, deck, &mut random);
                let classifier = Classifier {
                    game,
                    board: hand.board,
                    dead: hand.dead,
                };
                let profile = classifier.profile(hand.hole);

                let classes = profile.classes.iter();
                let mut names: Vec<String> = classes.map(|class| class.name().into()).collect();
                names.sort();
                let found = (names, usize::from(profile.straight_outs));
                assert_eq!(found, hand.profile(), "{hand:?}");
                assert_eq!(
                    profile.nut_straight_outs(),
                    hand.nut_straight_outs(),
                    "{hand:?}"
                );
                never_met.retain(|&class| !profile.classes.contains(class));
            }
        }
        assert!(never_met.is_empty(), "{game} never had {never_met:?}");
    }
}
