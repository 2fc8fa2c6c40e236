//! Who wrote a hand history.

use serde::{Deserialize, Serialize};

/// The site or the open format that a hand is from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Site {
    /// PokerStars, and the converters that write like it.
    PokerStars,
    /// GGPoker and its network.
    GgPoker,
    /// Full Tilt Poker.
    FullTilt,
    /// The Winning Poker Network.
    Winning,
    /// Bovada, Ignition and Bodog.
    Bovada,
    /// 888poker.
    #[serde(rename = "888")]
    Pacific,
    /// PartyPoker.
    PartyPoker,
    /// Winamax.
    Winamax,
    /// The iPoker network.
    IPoker,
    /// The Poker Hand History format.
    Phh,
    /// The Open Hand History format.
    Ohh,
    /// Any other site whose text is much like PokerStars'.
    Other,
}
