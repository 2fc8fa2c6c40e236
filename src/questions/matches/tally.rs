//! Adding up a match, and what it reports.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::dealer::ByPosition;
use super::options::Entrant;
use crate::betting::{Betting, Limit, Position};
use crate::engine::Moments;
use crate::game::Street;

/// Results are for each this many hands.
const PER_HANDS: f64 = 100.0;

/// A street, and the line that decided on it, if any did.
pub type RuleKey = (Street, Option<usize>);

/// One decision of a hand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fired {
    pub position: Position,
    pub rule: RuleKey,
}

impl MatchCheckpoint {
    /// The result of some deals, each of so many hands.
    fn of(deals: &Moments, hands_per_deal: usize) -> Self {
        let rate = deals.estimate().times(PER_HANDS / hands_per_deal as f64);
        Self {
            hands: deals.samples * hands_per_deal as u64,
            bb_per_100: rate.mean,
            std_error: rate.std_error,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct RuleTally {
    fired: u64,
    hands: u64,
    won: f64,
}

#[derive(Clone, Default)]
pub struct EntrantTally {
    by_deal: Moments,
    by_position: ByPosition<Moments>,
    hands_played: u64,
    hands_raised: u64,
    by_rule: FxHashMap<RuleKey, RuleTally>,
    path: Vec<MatchCheckpoint>,
}

impl EntrantTally {
    /// Adds a finished hand in which the entrant sat at this position, and won `net` big blinds.
    pub fn add_hand(&mut self, position: Position, net: f64, hand: &Betting, fired: &[Fired]) {
        self.by_position[position.0].add(net);

        let before_flop = hand
            .history()
            .iter()
            .take_while(|played| played.street == Street::Preflop);
        let mut own = before_flop.filter(|played| played.position == position);
        self.hands_played += u64::from(own.clone().any(|played| played.kind.pays()));
        self.hands_raised += u64::from(own.any(|played| played.kind.is_aggressive()));

        for (index, decision) in fired
            .iter()
            .enumerate()
            .filter(|(_, decision)| decision.position == position)
        {
            let tally = self.by_rule.entry(decision.rule).or_default();
            tally.fired += 1;
            if !fired[..index].contains(decision) {
                tally.hands += 1;
                tally.won += net;
            }
        }
    }

    fn merge(&mut self, other: Self) {
        self.by_deal.merge(other.by_deal);
        for (own, other) in self.by_position.iter_mut().zip(other.by_position) {
            own.merge(other);
        }
        self.hands_played += other.hands_played;
        self.hands_raised += other.hands_raised;
        for (rule, more) in other.by_rule {
            let tally = self.by_rule.entry(rule).or_default();
            tally.fired += more.fired;
            tally.hands += more.hands;
            tally.won += more.won;
        }
    }
}

pub struct MatchTally {
    pub deals: u64,
    pub entrants: Vec<EntrantTally>,
}

impl MatchTally {
    pub fn new(entrants: usize) -> Self {
        Self {
            deals: 0,
            entrants: vec![EntrantTally::default(); entrants],
        }
    }

    pub fn hands(&self) -> u64 {
        self.deals * self.entrants.len() as u64
    }

    /// Ends a deal, given what each entrant won in all its rotations.
    pub fn add_deal(&mut self, totals: &[f64]) {
        self.deals += 1;
        for (entrant, &total) in self.entrants.iter_mut().zip(totals) {
            entrant.by_deal.add(total);
        }
    }

    pub fn merge(&mut self, other: Self) {
        /// The path gets a point each time that the hands have grown by this factor.
        const GROWTH: f64 = 1.05;

        self.deals += other.deals;
        let players = self.entrants.len();
        for (own, other) in self.entrants.iter_mut().zip(other.entrants) {
            own.merge(other);
            let now = MatchCheckpoint::of(&own.by_deal, players);
            if own
                .path
                .last()
                .is_none_or(|last| now.hands as f64 >= GROWTH * last.hands as f64)
            {
                own.path.push(now);
            }
        }
    }

    pub fn largest_error(&self) -> f64 {
        let error = |entrant: &EntrantTally| {
            MatchCheckpoint::of(&entrant.by_deal, self.entrants.len()).std_error
        };
        self.entrants.iter().map(error).fold(0.0, f64::max)
    }

    pub fn player(&self, index: usize, entrant: &Entrant) -> MatchPlayer {
        let tally = &self.entrants[index];
        let players = self.entrants.len();
        let seat = |position: Position| {
            let rate = MatchCheckpoint::of(&tally.by_position[position.0], 1);
            SeatResult {
                seat: position.name(players).to_owned(),
                hands: rate.hands,
                bb_per_100: rate.bb_per_100,
                std_error: rate.std_error,
            }
        };
        let rule = |(&(street, line), tally): (&RuleKey, &RuleTally)| {
            let place = line.map(|line| entrant.file.place_of(line));
            RuleResult {
                street,
                line: place.as_ref().map(|place| place.line),
                file: place.and_then(|place| place.file),
                rule: line.map_or("no rule matched".to_owned(), |line| {
                    entrant.file.deciding_rule_at(line, street)
                }),
                fired: tally.fired,
                hands: tally.hands,
                won: tally.won,
            }
        };

        let now = MatchCheckpoint::of(&tally.by_deal, players);
        let share_of_hands = |hands: u64| hands as f64 / now.hands.max(1) as f64;
        MatchPlayer {
            file: entrant.name.clone(),
            bb_per_100: now.bb_per_100,
            std_error: now.std_error,
            vpip: share_of_hands(tally.hands_played),
            pfr: share_of_hands(tally.hands_raised),
            seats: Position::in_preflop_order(players).map(seat).collect(),
            rules: BTreeMap::from_iter(&tally.by_rule)
                .into_iter()
                .map(rule)
                .collect(),
            path: tally.path.iter().copied().chain([now]).collect(),
        }
    }
}

/// The result of `match`. Its results are in big blinds for each hundred hands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Match {
    /// The hands that were played, which is a whole number of rotations.
    pub hands: u64,
    /// It repeats the match.
    pub seed: u64,
    /// How much a player could bet.
    pub limit: Limit,
    /// In the order of the files.
    pub players: Vec<MatchPlayer>,
}

/// One of the players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MatchPlayer {
    /// As it was given.
    pub file: String,
    /// What the player won.
    pub bb_per_100: f64,
    /// Its standard error.
    pub std_error: f64,
    /// The share of hands in which the player called or raised before the flop.
    pub vpip: f64,
    /// The share in which the player raised before the flop.
    pub pfr: f64,
    /// From the first to act to the big blind.
    pub seats: Vec<SeatResult>,
    /// Each rule that decided something, by street and line.
    pub rules: Vec<RuleResult>,
    /// The result as it stood after more and more hands.
    #[serde(skip)]
    pub(crate) path: Vec<MatchCheckpoint>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MatchCheckpoint {
    pub hands: u64,
    pub bb_per_100: f64,
    pub std_error: f64,
}

/// A player's hands in one seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeatResult {
    /// Such as `BTN`.
    pub seat: String,
    /// Their number.
    pub hands: u64,
    /// What they won.
    pub bb_per_100: f64,
    /// Its standard error.
    pub std_error: f64,
}

/// The decisions that one rule made on one street.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RuleResult {
    /// The street.
    pub street: Street,
    /// `None` for the decisions that no rule made.
    pub line: Option<usize>,
    /// The file that the line is in, unless that is the player's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// Its text.
    pub rule: String,
    /// How often it decided.
    pub fired: u64,
    /// The hands in which it did.
    pub hands: u64,
    /// What those hands won in all, in big blinds.
    pub won: f64,
}
