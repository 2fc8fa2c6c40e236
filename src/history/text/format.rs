//! What sets one site's text apart.

use super::reader::TextReader;
use crate::error::Result;
use crate::history::game_name::GameName;
use crate::history::record::{HandRecord, Site, UnprintedReturn};

/// What the words after a player's name mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Ante,
    SmallBlind,
    BigBlind,
    /// The words after it say which.
    NamedPost,
    /// Any other live post, or a bring-in.
    Post,
    /// A straddle whose amount is a total.
    PostTo,
    DeadBlind,
    BothBlinds,
    Fold,
    Check,
    /// Its amount is added, unless it is followed by `to` and a total.
    Put,
    /// Its last amount is a total.
    RaiseTo,
    Return,
    Dealt,
    DealtHidden,
    Show,
    Collect,
    CashOut,
    PayInsurance,
    ReceiveInsurance,
    /// A whole result in one line, whose winnings follow this word.
    Result(&'static str),
    /// It moves no chips of this hand, though it starts like another verb or has an amount.
    Ignored,
}

/// The verbs that mean the same wherever they are used. A format's own are tried first.
pub(super) const COMMON_VERBS: &[(&str, Verb)] = &[
    ("folds", Verb::Fold),
    ("calls", Verb::Put),
    ("checks", Verb::Check),
    ("bets", Verb::Put),
    ("raises", Verb::Put),
    ("completes", Verb::Put),
    ("shows", Verb::Show),
    ("mucks", Verb::Show),
    ("collected", Verb::Collect),
    ("posts", Verb::NamedPost),
    ("straddles", Verb::Post),
    ("brings in", Verb::Post),
    ("brings-in", Verb::Post),
    ("finished", Verb::Ignored),
    ("wins the tournament", Verb::Ignored),
    ("wins a", Verb::Ignored),
    ("wins an", Verb::Ignored),
    ("re-buys", Verb::Ignored),
    ("rebuys", Verb::Ignored),
    ("rebought", Verb::Ignored),
    ("takes the add-on", Verb::Ignored),
    ("adds", Verb::Ignored),
    ("added", Verb::Ignored),
    ("Table deposit", Verb::Ignored),
    ("Table enter", Verb::Ignored),
    ("Table leave", Verb::Ignored),
    ("buys in", Verb::Ignored),
    ("bought", Verb::Ignored),
    ("tops up", Verb::Ignored),
    ("joins", Verb::Ignored),
    ("has joined", Verb::Ignored),
    ("has left", Verb::Ignored),
    ("leaves", Verb::Ignored),
    ("is sitting out", Verb::Ignored),
    ("sits", Verb::Ignored),
    ("said", Verb::Ignored),
    ("does not show", Verb::Ignored),
    ("did not show", Verb::Ignored),
];

/// What is posted, by a word that follows `posts`. The first that is there counts.
pub(super) const POSTS: [(&str, Verb); 11] = [
    ("small & big", Verb::BothBlinds),
    ("dead", Verb::BothBlinds),
    ("ante", Verb::Ante),
    ("small blind", Verb::SmallBlind),
    ("big blind", Verb::BigBlind),
    ("button blind", Verb::BigBlind),
    ("straddle", Verb::Post),
    ("bring", Verb::Post),
    ("kill", Verb::Post),
    ("chip", Verb::Post),
    ("blind", Verb::Post),
];

pub struct TextFormat {
    pub site: Site,
    /// Whether a line opens a hand.
    pub is_header: fn(&str) -> bool,
    /// What comes just before the hand's id in the header.
    pub id_follows: &'static str,
    /// Finds the game in the text of a whole hand.
    pub game: fn(&str) -> Result<GameName>,
    /// Whether a line before the seats shows the hand to be of a tournament.
    pub is_tournament: fn(&str) -> bool,
    /// Longer ones come before those that they start with.
    pub verbs: &'static [(&'static str, Verb)],
    /// Whether a colon may follow the name of a player who acts. Where it may not, that is chat.
    pub has_colons: bool,
    /// Whether a player who has no seat may act.
    pub has_unseated_players: bool,
    pub uncalled: UnprintedReturn,
    /// Reads a line that is this format's alone, and says whether it was.
    pub own_line: fn(&mut TextReader, &str) -> Result<bool>,
    /// Does what is left once every line is read.
    pub finish: fn(&mut HandRecord),
}

/// For a format that names the game so many lines after the header.
pub fn game_on_line<const LINE: usize>(text: &str) -> Result<GameName> {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    GameName::read(lines.nth(LINE).unwrap_or_default())
}

impl TextFormat {
    pub const fn new(site: Site, is_header: fn(&str) -> bool) -> Self {
        Self {
            site,
            is_header,
            id_follows: "#",
            game: game_on_line::<0>,
            is_tournament: |line| line.contains("Tournament") || line.contains("TOURNAMENT"),
            verbs: &[],
            has_colons: false,
            has_unseated_players: false,
            uncalled: UnprintedReturn::OutsideWinnings,
            own_line: |_, _| Ok(false),
            finish: |_| {},
        }
    }
}
