//! Any other site whose header has a hand's number and a game, and whose lines are like PokerStars'.

use crate::history::game_name::GameName;
use crate::history::record::Site;
use crate::history::text::{TextFormat, Verb};

pub const FORMAT: TextFormat = TextFormat {
    verbs: &[
        ("fold", Verb::Fold),
        ("check", Verb::Check),
        ("call", Verb::Put),
        ("bet", Verb::Put),
        ("post sb", Verb::SmallBlind),
        ("post bb", Verb::BigBlind),
    ],
    has_colons: true,
    ..TextFormat::new(Site::Other, is_header)
};

fn is_header(line: &str) -> bool {
    let lower_case = line.to_ascii_lowercase();
    let number = lower_case
        .find("hand #")
        .or_else(|| lower_case.find("game #"));
    // A player may say anything, but only after a colon or in quotes.
    let is_chat = |at: usize| line[..at].contains([':', '"']);
    number.is_some_and(|at| !is_chat(at)) && GameName::in_header(line).is_some()
}
