//! The hero's results by position, stakes, day and the like, and the ranges that were really played.

use std::cmp::Reverse;

use indexmap::{IndexMap, IndexSet};
use jiff::SignedDuration;
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::findings::{KindOfMoney, ReviewedHand, ReviewedPlayer};
use super::selection::{HandOrder, StakesChoice};
use super::stats::{Frequency, ReviewStats, RunningStats};
use crate::cards::{Card, CardSet};
use crate::error::Result;
use crate::game::Game;
use crate::hands::Layout;
use crate::history::{HandTime, Play};
use crate::range::GridCell;
use crate::spot::Range;

/// A longer pause between two hands ends a session.
const SESSION_PAUSE: SignedDuration = SignedDuration::from_hours(1);

/// What a review's hands are grouped by.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum GroupBy {
    /// The hero's seat.
    Position,
    /// The hero's starting hand.
    Hand,
    /// The blinds of a cash game.
    Stakes,
    /// Hands with no pause of over an hour between them.
    Session,
    /// The day of the hand's time.
    Day,
    /// Its month.
    Month,
    /// Each other player who was dealt in, so that a hand is in several groups.
    Opponent,
    /// Each starting hand that an opponent showed down.
    Shown,
    /// The game.
    Game,
    /// The site.
    Site,
    /// The tournament's number.
    Tournament,
}

/// The hero's results in one group of hands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReviewGroup {
    /// Such as `BTN`, `0.25/0.50` or `AKs`.
    pub name: String,
    /// The hands in it.
    pub hands: u64,
    /// What the hero won in them, in big blinds.
    pub net_bb: f64,
    /// The win rate and the style.
    #[serde(flatten)]
    pub stats: ReviewStats,
    /// The time of its first hand.
    pub first: Option<HandTime>,
    /// The time of its last.
    pub last: Option<HandTime>,
}

impl ReviewGroup {
    /// The name of the hands that lack what the groups go by, such as a time.
    pub(crate) const OTHER: &str = "other";
}

/// The hands with which something was really done, in the game that has the most hands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PlayedRange {
    /// `played`, `raised`, `opened` or `three-bet` for the hero, and `shown` for the opponents.
    pub name: String,
    /// Its game.
    pub game: Game,
    /// Range text. In hold'em each hand is weighted by how often, out of its chances. It is empty for no hands.
    pub range: String,
}

type Choice = fn(Play) -> Option<bool>;

const HERO_CHOICES: [(&str, Choice); 4] = [
    ("played", |play| play.vpip),
    ("raised", |play| play.pfr),
    ("opened", |play| play.open),
    ("three-bet", |play| play.three_bet),
];

pub struct Grouping<'a> {
    by: GroupBy,
    /// The one opponent that is asked about, if any.
    against: &'a str,
    session_starts: Vec<HandTime>,
    has_several_currencies: bool,
}

#[derive(Default)]
struct RunningGroup {
    stats: RunningStats,
    /// Where it comes among the others, for groups that have an order of their own.
    place: i64,
    pots: f64,
    first: Option<HandTime>,
    last: Option<HandTime>,
}

impl<'a> Grouping<'a> {
    /// It takes all the hands that were read, so that choosing some does not cut a session in two.
    pub fn new(by: GroupBy, all_hands: &[ReviewedHand], against: &'a str) -> Self {
        let times: Vec<HandTime> = all_hands.iter().filter_map(|hand| hand.time).collect();
        let sessions =
            times.chunk_by(|one, next| one.clock.duration_until(next.clock) <= SESSION_PAUSE);
        let with_stakes = all_hands.iter().filter(|hand| hand.stakes.is_some());
        let currencies: IndexSet<&str> = with_stakes.map(|hand| &*hand.currency).collect();
        Self {
            by,
            against,
            session_starts: sessions.map(|session| session[0]).collect(),
            has_several_currencies: currencies.len() > 1,
        }
    }

    /// `hands` are in the order of play.
    pub fn groups(&self, hands: &[ReviewedHand], order: HandOrder) -> Vec<ReviewGroup> {
        let mut groups: IndexMap<String, RunningGroup, FxBuildHasher> = IndexMap::default();
        for (hand, hero) in hands.iter().filter_map(|hand| Some((hand, hand.hero()?))) {
            for name in self.names(hand, hero) {
                let group = groups.entry(name).or_default();
                group.stats.add(hand, hero);
                group.pots += hand.in_big_blinds(hand.pot);
                group.first = group.first.or(hand.time);
                group.last = hand.time.or(group.last);
                group.place = match self.by {
                    GroupBy::Position => hero.play.position.map_or(i64::MAX, |seat| seat as i64),
                    GroupBy::Stakes => hand
                        .stakes
                        .map_or(i64::MAX, |stakes| (stakes.big.in_units() * 1e3) as i64),
                    GroupBy::Session | GroupBy::Day | GroupBy::Month | GroupBy::Tournament => 0,
                    _ => -(group.stats.hands as i64),
                };
            }
        }

        groups.sort_by_cached_key(
            |_,
             RunningGroup {
                 stats, pots, place, ..
             }| {
                let mean_pot = pots / stats.hands as f64;
                (
                    order.key(mean_pot, stats.net.total(), stats.expected.total()),
                    *place,
                )
            },
        );
        let finish = |(name, group): (String, RunningGroup)| ReviewGroup {
            name,
            hands: group.stats.hands,
            net_bb: group.stats.net.total(),
            stats: group.stats.so_far(),
            first: group.first,
            last: group.last,
        };
        groups.into_iter().map(finish).collect()
    }

    /// The groups that a hand is in.
    fn names(&self, hand: &ReviewedHand, hero: &ReviewedPlayer) -> Vec<String> {
        let name = match self.by {
            GroupBy::Opponent => {
                return hand
                    .opponents()
                    .map(|player| player.name.to_string())
                    .collect();
            }
            GroupBy::Shown => {
                let name = |cards: CardSet| starting_hand(hand.game, &cards.descending());
                return self.shown_down(hand).filter_map(name).collect();
            }
            GroupBy::Position => hero.play.position.map(|seat| seat.name().to_owned()),
            GroupBy::Hand => starting_hand(hand.game, hand.cards_that_hero_saw().0),
            GroupBy::Stakes => Some(self.stakes_of(hand).to_string()),
            GroupBy::Session => hand.time.map(|time| {
                let begun = self
                    .session_starts
                    .partition_point(|start| start.clock <= time.clock);
                self.session_starts[begun - 1].to_the_minute()
            }),
            GroupBy::Day => hand.time.map(|time| time.clock.date().to_string()),
            GroupBy::Month => hand
                .time
                .map(|time| time.clock.strftime("%Y-%m").to_string()),
            GroupBy::Game => Some(hand.game.name().to_owned()),
            GroupBy::Site => Some(<&str>::from(hand.site).to_owned()),
            GroupBy::Tournament => hand.tournament.as_deref().map(str::to_owned),
        };
        vec![name.unwrap_or_else(|| ReviewGroup::OTHER.to_owned())]
    }

    fn stakes_of(&self, hand: &ReviewedHand) -> StakesChoice {
        hand.stakes
            .map_or(StakesChoice::Kind(KindOfMoney::Tournaments), |blinds| {
                StakesChoice::Blinds {
                    blinds,
                    currency: self.has_several_currencies.then(|| hand.currency.clone()),
                }
            })
    }

    /// A shown stud hand is in no order, so it does not tell its start.
    fn shown_down(&self, hand: &ReviewedHand) -> impl Iterator<Item = CardSet> {
        let is_wanted = move |player: &&ReviewedPlayer| {
            player.play.showdown
                && !hand.game.is_stud()
                && (self.against.is_empty() || player.name.eq_ignore_ascii_case(self.against))
        };
        hand.opponents()
            .filter(is_wanted)
            .filter_map(|player| player.cards)
    }

    /// There are some only for groups of starting hands.
    pub fn ranges(&self, hands: &[ReviewedHand]) -> Result<Vec<PlayedRange>> {
        let Some(game) = commonest_game(hands).filter(|game| !game.is_stud()) else {
            return Ok(Vec::new());
        };
        let hands = || hands.iter().filter(|hand| hand.game == game);
        match self.by {
            GroupBy::Shown => {
                let shown = hands().flat_map(|hand| self.shown_down(hand));
                Ok(vec![played_range(
                    "shown",
                    game,
                    shown.map(|cards| (cards, Some(true))),
                )?])
            }
            GroupBy::Hand => {
                let range = |&(name, choice): &(&str, Choice)| {
                    let heroes = hands().filter_map(ReviewedHand::hero);
                    played_range(
                        name,
                        game,
                        heroes.filter_map(|hero| Some((hero.cards?, choice(hero.play)))),
                    )
                };
                HERO_CHOICES.iter().map(range).collect()
            }
            _ => Ok(Vec::new()),
        }
    }
}

fn commonest_game(hands: &[ReviewedHand]) -> Option<Game> {
    let mut counts: IndexMap<Game, usize> = IndexMap::new();
    hands
        .iter()
        .for_each(|hand| *counts.entry(hand.game).or_default() += 1);
    Some(
        counts
            .into_iter()
            .min_by_key(|&(_, count)| Reverse(count))?
            .0,
    )
}

/// Range text for its kind: `AKs`, Omaha's ranks such as `AKQT`, or stud's with the door card last.
fn starting_hand(game: Game, cards: &[Card]) -> Option<String> {
    let (down, door) = if game.is_stud() {
        cards
            .get(..Layout::THIRD_STREET)?
            .split_at(Layout::THIRD_STREET - 1)
    } else {
        cards.split_at_checked(game.hole_cards())?
    };
    if game.has_grid() {
        return Some(GridCell::of(down.into()).to_string());
    }
    let in_order = CardSet::from(down)
        .descending()
        .into_iter()
        .chain(door.iter().copied());
    Some(in_order.map(|card| card.rank().to_string()).collect())
}

/// In hold'em a hand speaks for all of its suits. Omaha has too many hands for any to stand for another.
fn played_range(
    name: &str,
    game: Game,
    choices: impl Iterator<Item = (CardSet, Option<bool>)>,
) -> Result<PlayedRange> {
    let alike = |cards| {
        if game.has_grid() {
            GridCell::of(cards).combos()
        } else {
            vec![cards]
        }
    };
    let mut frequencies: FxHashMap<CardSet, Frequency> = FxHashMap::default();
    for (cards, was_taken) in choices {
        frequencies
            .entry(alike(cards)[0])
            .or_default()
            .add(was_taken);
    }
    let mut hands = Vec::new();
    for (cards, frequency) in frequencies {
        let weight = (100.0 * frequency.share().unwrap_or(0.0)).round() / 100.0;
        hands.extend(alike(cards).into_iter().map(|cards| (cards, weight)));
    }
    let range = Range::from_hands(game, hands)?;
    Ok(PlayedRange {
        name: name.to_owned(),
        game,
        range: if range.count() == 0 {
            String::new()
        } else {
            range.to_text()?
        },
    })
}
