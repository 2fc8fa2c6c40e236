//! How words are read, and which take in which.

use crate::game::Game;
use crate::holding::ClassWord;

fn word(text: &str, game: Game) -> ClassWord {
    ClassWord::read(text, game).unwrap()
}

fn refusal(text: &str, game: Game) -> String {
    let error = ClassWord::read(text, game).unwrap_err();
    error.message().to_owned()
}

#[test]
fn every_word_reads_back_as_it_is_written() {
    for game in Game::all() {
        for listed in ClassWord::listed(game) {
            for written in [Some(listed), listed.or_better(game)].into_iter().flatten() {
                assert_eq!(word(&written.to_string(), game), written);
            }
        }
    }
    assert_eq!(word("Top Pair+", Game::Holdem).to_string(), "#top-pair+");
}

#[test]
fn a_plus_takes_in_what_is_better_and_nothing_else() {
    let examples = [
        (Game::Holdem, "#top-pair+", "#set", "#middle-pair"),
        (Game::Holdem, "#good-kicker+", "#top-kicker", "#top-pair"),
        (Game::Holdem, "#middle-set+", "#straight", "#bottom-set"),
        (Game::Holdem, "#pair+", "#underpair", "#ace-high"),
        (Game::Holdem, "#weak-pair+", "#pair", "#nothing"),
        (Game::Holdem, "#underpair+", "#weak-pair", "#nothing"),
        (
            Game::Omaha,
            "#draw",
            "#straight-outs-13",
            "#backdoor-flush-draw",
        ),
        (Game::Omaha8, "#other-low+", "#nut-low", "#nut-low-draw"),
        (Game::Razz, "#low-9+", "#low-5", "#low-draw-5"),
        (Game::Razz, "#low-draw-7+", "#low-8", "#low-k"),
    ];
    for (game, wide, inside, outside) in examples {
        assert!(word(wide, game).covers(word(inside, game), game), "{wide}");
        assert!(
            !word(wide, game).covers(word(outside, game), game),
            "{wide}"
        );
    }
}

#[test]
fn a_refusal_says_what_to_write() {
    let examples = [
        (Game::Holdem, "#top-pear", "the nearest are #top-pair, "),
        (
            Game::Holdem,
            "#wrap",
            "hold'em has no #wrap; try #open-ended",
        ),
        (Game::Stud, "#set", "try #trips"),
        (Game::Stud8, "#nut-low", "try #low-5"),
        (Game::Omaha, "#nut-low", "choose another game"),
        (
            Game::Holdem,
            "#gutshot+",
            "only made hands and lows take a +",
        ),
        (Game::Omaha, "#straight-outs", "as in #straight-outs-13"),
        (Game::Omaha, "#straight-outs-999", "from 1 to 36"),
        (Game::Holdem, "#", "a class needs its name"),
    ];
    for (game, text, advice) in examples {
        let message = refusal(text, game);
        assert!(message.contains(advice), "{text}: {message}");
    }
}
