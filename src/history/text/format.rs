//! What sets one site's text apart.

use super::reader::TextReader;
use crate::error::Result;
use crate::history::record::UnprintedReturn;
use crate::history::site::Site;

/// What the words after a player's name mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Ante,
    SmallBlind,
    BigBlind,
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
    /// It starts like another verb, and means nothing.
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
    ("posts small blind", Verb::SmallBlind),
    ("posts the small blind", Verb::SmallBlind),
    ("posts big blind", Verb::BigBlind),
    ("posts the big blind", Verb::BigBlind),
    ("posts button blind", Verb::BigBlind),
    ("posts ante", Verb::Ante),
    ("posts the ante", Verb::Ante),
    ("posts small & big blinds", Verb::BothBlinds),
    ("posts dead", Verb::BothBlinds),
    ("posts", Verb::Post),
    ("straddles", Verb::Post),
    ("brings in", Verb::Post),
    ("brings-in", Verb::Post),
];

pub struct TextFormat {
    pub site: Site,
    /// Whether a line opens a hand.
    pub is_header: fn(&str) -> bool,
    /// What comes just before the hand's id in the header.
    pub id_follows: &'static str,
    /// How many lines after the header the game is named.
    pub game_line: usize,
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
}

impl TextFormat {
    pub const fn new(site: Site, is_header: fn(&str) -> bool) -> Self {
        Self {
            site,
            is_header,
            id_follows: "#",
            game_line: 0,
            is_tournament: |line| line.contains("Tournament") || line.contains("TOURNAMENT"),
            verbs: &[],
            has_colons: false,
            has_unseated_players: false,
            uncalled: UnprintedReturn::OutsideWinnings,
            own_line: |_, _| Ok(false),
        }
    }
}
