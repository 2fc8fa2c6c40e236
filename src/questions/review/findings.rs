//! What a review finds. There is a row for each of perhaps a million hands, so texts are shared.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::groups::{GroupBy, PlayedRange, ReviewGroup};
use super::steps::ReplayedTable;
use super::totals::ReviewTotal;
use crate::betting::ActionKind;
use crate::cards::{Card, CardSet, spell};
use crate::game::Game;
use crate::history::{
    Blinds, HandTime, Moment, PLAY_MONEY, Play, Site, TOURNAMENT_CHIPS, known_cards_text,
};
use crate::{limits, text};

/// The result of `review`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// How many hands were read, with those that the options leave out.
    pub hands_read: u64,
    /// How many more were passed over, as the same hand had been read already.
    pub repeats: u64,
    /// The files that are no histories, such as tournament summaries.
    #[serde(default)]
    pub passed_over: u64,
    /// They are not listed until the run has ended.
    pub hands: Arc<Vec<ReviewedHand>>,
    /// Likewise, the hands and files that could not be read.
    pub skipped: Arc<Vec<SkippedHand>>,
    /// The results of each hero in each currency. The one with the most hands is first.
    pub totals: Vec<ReviewTotal>,
    /// What the groups go by, if any were asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<GroupBy>,
    /// The hero's results in each.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<ReviewGroup>,
    /// With groups of starting hands, what was played as ranges.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ranges: Vec<PlayedRange>,
    /// Whether its chart is to be in money, and not in big blinds.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub charts_money: bool,
    /// When one hand of hold'em was asked for, its table as `shove` takes it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table: Option<ReplayedTable>,
    /// When one hand was asked for, each decision in it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<ReviewStep>,
}

impl Review {
    /// Whether a group may have cash hands along with those of tournaments or play money.
    pub fn groups_mix_kinds(&self) -> bool {
        let kind = |total: &ReviewTotal| KindOfMoney::of(&total.currency);
        !matches!(self.by, None | Some(GroupBy::Stakes | GroupBy::Tournament))
            && self
                .totals
                .iter()
                .any(|total| kind(total) != kind(&self.totals[0]))
    }
}

/// One played hand. Its amounts are in its own currency.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReviewedHand {
    /// The path of its file.
    pub file: Arc<str>,
    /// The line on which it starts.
    pub line: usize,
    /// Its place among the hands of its file, counted from 1. A PokerNow log counts from its oldest.
    pub number: usize,
    /// As the site prints it.
    pub id: Box<str>,
    /// When it began, if the history says.
    pub time: Option<HandTime>,
    /// Who wrote it.
    pub site: Site,
    /// The game.
    pub game: Game,
    /// A code such as `USD`; `chips` in a tournament; `play`; or `units` if it names none.
    pub currency: Arc<str>,
    /// The number of its tournament, if it gives one.
    pub tournament: Option<Arc<str>>,
    /// The blinds of a cash game.
    pub stakes: Option<Blinds>,
    /// In stud, the first full bet.
    pub big_blind: f64,
    /// One whole board for each run.
    pub boards: Box<[Box<str>]>,
    /// Without uncalled bets, and before the rake.
    pub pot: f64,
    /// With every fee.
    pub rake: f64,
    /// Those who were dealt in.
    pub players: Box<[ReviewedPlayer]>,
    /// The variance of the hero's net, as it was when the betting ended.
    pub variance: f64,
    /// The hero's cards as they were dealt, and then the board as far as the hero stayed in.
    #[serde(skip)]
    pub(super) hero_saw: Box<[Card]>,
}

/// Results in one of these say little about results in another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum KindOfMoney {
    Cash,
    Tournaments,
    Play,
}

impl KindOfMoney {
    pub fn of(currency: &str) -> Self {
        match currency {
            TOURNAMENT_CHIPS => Self::Tournaments,
            PLAY_MONEY => Self::Play,
            _ => Self::Cash,
        }
    }
}

impl ReviewedHand {
    /// Each in backquotes, since a name can have blanks and commas.
    pub(crate) fn player_names(&self) -> String {
        let quoted = |player: &ReviewedPlayer| {
            format!("`{}`", text::shortened(&player.name, limits::NAME_BYTES))
        };
        let names: Vec<String> = self.players.iter().map(quoted).collect();
        names.join(", ")
    }

    pub(crate) fn hero(&self) -> Option<&ReviewedPlayer> {
        self.players.iter().find(|player| player.hero)
    }

    pub(super) fn opponents(&self) -> impl Iterator<Item = &ReviewedPlayer> {
        self.players.iter().filter(|player| !player.hero)
    }

    /// The hero's own, and those of the board. There are none unless all of their own are known.
    pub(super) fn cards_that_hero_saw(&self) -> (&[Card], &[Card]) {
        self.hero_saw
            .split_at(self.hero_saw.len().min(self.game.hole_cards()))
    }

    /// A number that is the same for this hand in any file, as one hero saw it. Ids alone would not
    /// do, since the open formats count from 1 and some sites hide theirs.
    pub(crate) fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.site, &self.id, &self.boards).hash(&mut hasher);
        // A site's own export may be in any time zone, but these count from 1 in every file.
        if matches!(self.site, Site::PokerNow | Site::Phh | Site::Ohh) {
            self.time.hash(&mut hasher);
        }
        for player in &self.players {
            (player.net.to_bits(), player.hero).hash(&mut hasher);
            if player.hero || self.hero().is_none() {
                (&player.name, player.cards).hash(&mut hasher);
            }
        }
        hasher.finish()
    }

    /// An amount of this hand in big blinds.
    pub(crate) fn in_big_blinds(&self, amount: f64) -> f64 {
        if self.big_blind > 0.0 {
            amount / self.big_blind
        } else {
            0.0
        }
    }
}

/// One player's part in a hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReviewedPlayer {
    /// As the site prints it.
    pub name: Arc<str>,
    /// Whether this is the player whom the review follows.
    pub hero: bool,
    /// Their chips before the hand, if the history gives them.
    pub stack: Option<f64>,
    /// The hand, when every card that was dealt to the player is known.
    #[serde(with = "spelled")]
    pub cards: Option<CardSet>,
    /// Otherwise, the cards of it that were seen.
    #[serde(default, with = "spelled", skip_serializing_if = "Option::is_none")]
    pub seen: Option<CardSet>,
    /// What they collected, less what they put in, plus what was returned.
    pub net: f64,
    /// The net that their all-in was worth. Without one, it is the net.
    pub expected: f64,
    /// Whether they were in when the betting ended with cards to come and every hand known.
    pub all_in: bool,
    /// Their position, and how they played.
    #[serde(flatten)]
    pub play: Play,
}

/// A hand, or a whole file, that could not be read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SkippedHand {
    /// The path of its file.
    pub file: Arc<str>,
    /// The line on which it starts.
    pub line: usize,
    /// Why it was skipped.
    pub reason: String,
}

/// A decision, as things stood just before it. The last step is how the hand ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReviewStep {
    /// `preflop` to `river`, or `third` to `seventh`.
    pub street: String,
    /// The player who decides, as a place among the hand's players from 1. The last step has none.
    pub player: Option<usize>,
    /// Such as `raises to 9`.
    pub action: String,
    /// The pot that the player could win.
    pub pot: f64,
    /// What a call would cost.
    pub call: f64,
    /// The equity at which that call breaks even, if there is anything to call.
    pub break_even: Option<f64>,
    /// For each of the hand's players who is still in. A hand that was never shown counts as random.
    pub equities: Vec<Option<f64>>,
    /// The largest of their standard errors; 0 when exact.
    pub std_error: f64,
    /// What the player did. The last step has no action of this kind.
    pub kind: Option<ActionKind>,
    /// The spot that its equities are of.
    pub spot: MomentText,
}

/// A moment of a played hand, as the fields of a request.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MomentText {
    /// Whose each range is, as a place among the hand's players from 1. The hero is first.
    pub players: Vec<usize>,
    /// A hand that was never shown is `random`, or a pattern with the cards of it that were seen.
    pub ranges: Vec<String>,
    /// The board so far.
    pub board: String,
    /// The second board, once it differs from the first.
    pub board2: Option<String>,
    /// The known cards of the players who folded.
    pub dead: String,
}

impl MomentText {
    pub(crate) fn of(moment: &Moment) -> Self {
        Self {
            players: Vec::new(),
            ranges: moment
                .hands
                .iter()
                .map(|cards| known_cards_text(moment.game, cards))
                .collect(),
            board: spell(&moment.board),
            board2: moment.board2.as_deref().map(spell),
            dead: moment.dead.to_string(),
        }
    }
}

/// Cards as text, or `null`.
mod spelled {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::cards::CardSet;

    pub fn serialize<S: Serializer>(
        cards: &Option<CardSet>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        cards.map(|cards| cards.to_string()).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Option<CardSet>, D::Error> {
        let text = Option::<String>::deserialize(deserializer)?;
        text.map(|text| text.parse().map_err(D::Error::custom))
            .transpose()
    }
}
