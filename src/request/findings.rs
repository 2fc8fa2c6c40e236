//! The findings of the questions about equity, in the form that a report has. Each is made from the
//! typed answer of its question.

use serde::{Deserialize, Serialize};

use crate::cards::{Card, CardSet, spell};
use crate::engine::{Estimate, Stat};
use crate::error::Result;
use crate::eval::{BestHand, HandValue};
use crate::holding::{ClassRole, ClassWord, FlopTexture};
use crate::questions::breakdown::{ClassEquity, EquityByClass};
use crate::questions::equity::{Equities, PotEquities};
use crate::questions::figures::{Method, serialize_count, serialize_optional_count};
use crate::questions::flops::{EquityByFlop, FlopFigures};
use crate::questions::hands::{ComboEquity, EquityByHand};
use crate::questions::next::{CardEquity, EquityByCard};
use crate::questions::pot_odds::PotOdds;
use crate::range::{RangeStyle, short_text};
use crate::spot::{BoundSpot, Seat};

/// The result of `simulate`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Simulation {
    /// The board's cards, or its pattern.
    pub board: String,
    /// The dead cards.
    pub dead: String,
    /// Counted or sampled.
    pub method: Method,
    /// The legal deals, or the deals sampled.
    pub trials: u64,
    /// What wins and ties are out of: the trials, or their weight when weighted ranges are counted.
    #[serde(serialize_with = "serialize_count")]
    pub weight: f64,
    /// The seed of a sampled run.
    pub seed: Option<u64>,
    /// In the order of the ranges.
    pub players: Vec<Player>,
    /// Present when the pot and the call are given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pot_odds: Option<PotOdds>,
    /// The second board's cards, where there are two boards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board2: Option<String>,
    /// With stacks, the main pot and then each side pot.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pots: Vec<PotResult>,
    /// Present when two boards were counted one at a time. The equities are then exact, and the wins,
    /// ties and scoops are sampled. This is the largest standard error of their rates.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scoops_std_error: Option<f64>,
}

/// One player's result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// As it was given.
    pub range: String,
    /// The range's hands without the dead and board cards.
    pub combos: u64,
    /// The same, with each hand counting by its weight.
    #[serde(default, serialize_with = "serialize_count")]
    pub weighted_combos: f64,
    /// The mean share of the pot, from 0 to 1. With stacks, it is of all the pots together.
    pub equity: f64,
    /// The equity's standard error; 0 when exact.
    pub std_error: f64,
    /// Deals with the sole best hand; in split games, for high. On two boards, those that take the
    /// whole pot. With stacks, this and the other counts are of the main pot.
    #[serde(serialize_with = "serialize_count")]
    pub wins: f64,
    /// Deals that share the best hand. On two boards, those that take a part of the pot.
    #[serde(serialize_with = "serialize_count")]
    pub ties: f64,
    /// In split games and on two boards, deals that take the whole pot.
    #[serde(
        default,
        serialize_with = "serialize_optional_count",
        skip_serializing_if = "Option::is_none"
    )]
    pub scoops: Option<f64>,
    /// In split games, deals with the sole best low.
    #[serde(
        default,
        serialize_with = "serialize_optional_count",
        skip_serializing_if = "Option::is_none"
    )]
    pub wins_low: Option<f64>,
    /// In split games, deals that share the best low.
    #[serde(
        default,
        serialize_with = "serialize_optional_count",
        skip_serializing_if = "Option::is_none"
    )]
    pub ties_low: Option<f64>,
    /// The best high hand, once all the player's cards and the board are known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub high_hand: Option<MadeHand>,
    /// Likewise the best low, where there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub low_hand: Option<MadeHand>,
    /// The mean gain from calling all-in, when the pot and the call are given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub call_value: Option<f64>,
    /// On two boards, the equity on each.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub board_equities: Vec<f64>,
    /// With stacks, the player's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stack: Option<f64>,
    /// With stacks, the mean stack after the hand, with any uncalled part returned.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chips: Option<f64>,
    /// Its standard error; 0 when exact.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chips_std_error: Option<f64>,
}

/// A hand's best five cards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MadeHand {
    /// Such as "two pair, aces and tens".
    pub name: String,
    /// The five cards, the most telling first.
    pub cards: String,
}

impl MadeHand {
    pub(crate) fn of(best: BestHand) -> Self {
        Self {
            name: best.name,
            cards: spell(&best.cards),
        }
    }
}

/// The main pot or a side pot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PotResult {
    /// Its chips.
    pub amount: f64,
    /// The players who can win it, counted from 1.
    pub players: Vec<usize>,
    /// For each of those players, their mean share of it.
    pub equities: Vec<f64>,
}

/// The result of `unroll`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Unrolled {
    /// Earliest first.
    pub streets: Vec<StreetResult>,
    /// Whether some range has a filter, and so differs from street to street.
    pub filtered: bool,
}

/// The simulation with the cards that are known on one street.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StreetResult {
    /// `preflop` to `river`, or `third` to `seventh`.
    pub street: String,
    /// Its equities.
    #[serde(flatten)]
    pub simulation: Simulation,
}

/// The result of `hands`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HandEquities {
    /// The player, counted from 1.
    pub player: usize,
    /// The whole spot.
    #[serde(flatten)]
    pub simulation: Simulation,
    /// Highest equity first. In hold'em every combo is listed. In other games, hands that are the
    /// same apart from suits that do not matter are listed once.
    pub hands: Vec<HandEquity>,
    /// With `above`, the hands that reach it, as range text. A run that was stopped has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kept: Option<String>,
    /// With `above`, their share of the range, by weight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kept_share: Option<f64>,
}

/// One hand's equity against the other ranges.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HandEquity {
    /// Its cards. In razz, a row that stands for several hands has just their ranks.
    pub hand: String,
    /// The hands that it stands for.
    pub combos: usize,
    /// Its share of all deals. Multiply each hand's equity by this and add them up, and you get the player's equity.
    pub weight: f64,
    /// From 0 to 1.
    pub equity: f64,
    /// 0 when exact.
    pub std_error: f64,
}

/// The result of `next`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NextCards {
    /// The player, counted from 1. In stud games the card is that player's.
    pub player: usize,
    /// The spot as it stands.
    #[serde(flatten)]
    pub simulation: Simulation,
    /// Aces first.
    pub cards: Vec<NextCard>,
    /// The cards that put the player in the lead, when all hands are known and the player is behind.
    pub outs: Option<Vec<String>>,
}

/// One possible next card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NextCard {
    /// Such as `As`.
    pub card: String,
    /// The chance that it comes, given the ranges.
    pub chance: f64,
    /// Each player's equity after it.
    pub equities: Vec<f64>,
    /// Their standard errors; 0 when exact.
    pub std_errors: Vec<f64>,
}

/// The result of `breakdown`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Breakdown {
    /// The board's cards or pattern; empty in stud, and when the classes are over all flops.
    pub board: String,
    /// The second board's cards, where there are two. The classes are those of the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board2: Option<String>,
    /// Exhaustive only when every player's equities are.
    pub method: Method,
    /// The seed of a sampled run.
    pub seed: Option<u64>,
    /// In the order of the ranges.
    pub players: Vec<RangeBreakdown>,
    /// With `keep`, the player's hands in those classes, as range text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kept: Option<String>,
}

/// One range's classes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RangeBreakdown {
    /// As it was given.
    pub range: String,
    /// Its hands without the dead and board cards.
    pub combos: u64,
    /// The whole range's equity.
    pub equity: f64,
    /// 0 when exact.
    pub std_error: f64,
    /// In the app, the figures are of the range before its filter for this street. These are the
    /// hands that the filter keeps, by weight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ticked_combos: Option<f64>,
    /// Made hands from the best down, then draws, then lows. Each is followed by its finer classes,
    /// such as "top kicker", which overlap.
    pub classes: Vec<ClassShare>,
}

/// The part of a range that is in one class.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ClassShare {
    /// Such as "top pair".
    pub name: String,
    /// `made`, `draw`, `low` or `finer`. Every hand is in exactly one made class.
    pub kind: String,
    /// Its hands, whatever their weights; over several boards, their mean number on one board.
    #[serde(serialize_with = "serialize_count")]
    pub combos: f64,
    /// Its share of the range, by weight.
    pub share: f64,
    /// Its share of the deals, which also allows for the cards that the other ranges hold.
    pub deal_share: f64,
    /// `None` when it was in no deal.
    pub equity: Option<f64>,
    /// 0 when exact.
    pub std_error: f64,
    /// Like `combos`, with each hand counting by its weight.
    #[serde(serialize_with = "serialize_count")]
    pub weighted_combos: f64,
    /// Those of them that the filter keeps, as in [`RangeBreakdown::ticked_combos`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ticked_combos: Option<f64>,
    /// The name of the class that a finer one is part of, if there is one.
    pub parent: Option<String>,
}

/// The result of `flops`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Flops {
    /// The pattern that the flops match; empty for all of them.
    pub board: String,
    /// The player by whose equity the flops are in order, counted from 1.
    pub player: usize,
    /// How the equities were reached.
    pub method: Method,
    /// The deals that were counted or sampled.
    pub trials: u64,
    /// The seed of a sampled run.
    pub seed: Option<u64>,
    /// In the order of the ranges.
    pub players: Vec<FlopsPlayer>,
    /// The names of the classes whose shares are given.
    pub classes: Vec<String>,
    /// The equities, from 0 to 1, that the shares `at_least` are for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub at: Vec<f64>,
    /// All the flops together.
    pub all: FlopFigures,
    /// The player's best first. A flop that is in no deal has no row.
    pub flops: Vec<FlopRow>,
    /// Group by group. A flop is in one texture of each group.
    pub textures: Vec<TextureRow>,
}

/// One of the players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FlopsPlayer {
    /// As it was given.
    pub range: String,
}

/// The flops that the spot's suits do not tell apart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FlopRow {
    /// One of them.
    pub flop: String,
    /// Their figures.
    #[serde(flatten)]
    pub figures: FlopFigures,
    /// The names of their textures, one from each group.
    pub textures: Vec<String>,
}

/// The flops of one kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TextureRow {
    /// Such as `two-tone` or `king-high`.
    pub name: String,
    /// What it goes by, such as `suits`.
    pub group: String,
    /// Their figures.
    #[serde(flatten)]
    pub figures: FlopFigures,
}

impl Simulation {
    /// All that is known of a spot before any deal. It is worked out once, and each report fills in a copy.
    pub(super) fn blank(spot: &BoundSpot) -> Self {
        Self {
            board: spot.board_name(),
            dead: spot.given_dead().to_string(),
            method: Method::Exhaustive,
            trials: 0,
            weight: 0.0,
            seed: None,
            players: spot.seats().map(|seat| Player::blank(spot, seat)).collect(),
            pot_odds: None,
            board2: spot.second_board().map(spell),
            pots: Vec::new(),
            scoops_std_error: None,
        }
    }

    pub(super) fn with(&self, equities: &Equities) -> Self {
        let has_two_boards = self.board2.is_some();
        // On two boards, the engine's wins are of the whole pot.
        let scoops = if has_two_boards {
            Stat::Wins
        } else {
            Stat::Scoops
        };
        let fill_in = |(index, blank): (usize, &Player)| {
            let seat = Seat(index);
            let times = |stat| equities.times(seat, stat);
            let Estimate {
                mean: equity,
                std_error,
            } = equities.estimate(seat);
            Player {
                equity,
                std_error,
                wins: times(Stat::Wins),
                ties: times(Stat::Ties),
                // A blank player has these three only where they apply.
                scoops: blank.scoops.map(|_| times(scoops)),
                wins_low: blank.wins_low.map(|_| times(Stat::LowWins)),
                ties_low: blank.ties_low.map(|_| times(Stat::LowTies)),
                call_value: equities.pot_odds.map(|odds| odds.call_value(equity)),
                board_equities: if has_two_boards {
                    equities.by_board(seat)
                } else {
                    Vec::new()
                },
                chips: equities.chips(seat).map(|chips| chips.mean),
                chips_std_error: equities.chips(seat).map(|chips| chips.std_error),
                ..blank.clone()
            }
        };
        let pot_result = |pot: PotEquities| {
            let (players, equities) = pot
                .shares
                .into_iter()
                .map(|(seat, share)| (seat.number(), share))
                .unzip();
            PotResult {
                amount: pot.amount,
                players,
                equities,
            }
        };
        Self {
            board: self.board.clone(),
            dead: self.dead.clone(),
            method: equities.method,
            trials: equities.trials(),
            weight: equities.weight(),
            seed: equities.seed(),
            players: self.players.iter().enumerate().map(fill_in).collect(),
            pot_odds: equities.pot_odds,
            board2: self.board2.clone(),
            pots: equities.pots().into_iter().map(pot_result).collect(),
            scoops_std_error: equities.scoop_error,
        }
    }
}

impl Player {
    fn blank(spot: &BoundSpot, seat: Seat) -> Self {
        let game = spot.game;
        let has_two_boards = spot.second_board().is_some();
        let low_count = (game.is_split() && !has_two_boards).then_some(0.0);
        let is_complete = |(hole, board): &(CardSet, CardSet)| {
            hole.len() == game.hole_cards() && board.len() == game.board_cards()
        };
        let shown = spot
            .exact_hand(seat)
            .zip(spot.exact_board())
            .filter(|cards| is_complete(cards) && !has_two_boards);
        Self {
            range: spot.range_text(seat),
            combos: spot.live_combos(seat),
            weighted_combos: spot.live_weight(seat),
            equity: 0.0,
            std_error: 0.0,
            wins: 0.0,
            ties: 0.0,
            scoops: (game.is_split() || has_two_boards).then_some(0.0),
            wins_low: low_count,
            ties_low: low_count,
            high_hand: shown
                .and_then(|(hole, board)| HandValue::of(game, hole, board).best_high())
                .map(MadeHand::of),
            low_hand: shown
                .and_then(|(hole, board)| HandValue::of(game, hole, board).best_low())
                .map(MadeHand::of),
            call_value: None,
            board_equities: Vec::new(),
            stack: spot.all_in.as_ref().map(|all_in| all_in.stacks[seat.0]),
            chips: None,
            chips_std_error: None,
        }
    }
}

impl HandEquities {
    pub(super) fn of(
        by_hand: &EquityByHand,
        seat: Seat,
        blank: &Simulation,
        style: RangeStyle,
    ) -> Result<Self> {
        let row = |row: &ComboEquity| HandEquity {
            hand: by_hand.label(row),
            combos: row.combos,
            weight: row.share,
            equity: row.equity.mean,
            std_error: row.equity.std_error,
        };
        Ok(Self {
            player: seat.number(),
            simulation: blank.with(&by_hand.equities),
            hands: by_hand.hands.iter().map(row).collect(),
            kept: by_hand
                .kept
                .as_ref()
                .map(|kept| short_text(&kept.hands, style))
                .transpose()?,
            kept_share: by_hand.kept.as_ref().map(|kept| kept.share),
        })
    }
}

impl NextCards {
    pub(super) fn of(by_card: &EquityByCard, seat: Seat, blank: &Simulation) -> Self {
        let row = |row: &CardEquity| {
            let (equities, std_errors) = row
                .equities
                .iter()
                .map(|equity| (equity.mean, equity.std_error))
                .unzip();
            NextCard {
                card: row.card.to_string(),
                chance: row.chance,
                equities,
                std_errors,
            }
        };
        Self {
            player: seat.number(),
            simulation: blank.with(&by_card.equities),
            cards: by_card.cards.iter().map(row).collect(),
            outs: by_card
                .outs
                .map(|outs| outs.descending().iter().map(Card::to_string).collect()),
        }
    }
}

impl Breakdown {
    pub(super) fn of(
        players: &[EquityByClass],
        spot: &BoundSpot,
        seed: u64,
        kept: Option<String>,
    ) -> Self {
        let class_share = |row: &ClassEquity| {
            let role = row.class.role(spot.game);
            ClassShare {
                name: row.class.name(),
                kind: role.kind().into(),
                combos: row.combos,
                share: row.share,
                deal_share: row.deal_share,
                equity: row.equity.map(|equity| equity.mean),
                std_error: row.equity.map_or(0.0, |equity| equity.std_error),
                weighted_combos: row.weighted_combos,
                ticked_combos: row.ticked_combos,
                parent: role.parent().map(|parent| parent.name().to_owned()),
            }
        };
        let range_breakdown = |(player, seat): (&EquityByClass, Seat)| {
            let made = player
                .classes
                .iter()
                .filter(|row| row.class.role(spot.game) == ClassRole::Made);
            RangeBreakdown {
                range: spot.range_text(seat),
                combos: player.combos,
                equity: player.equity.mean,
                std_error: player.equity.std_error,
                ticked_combos: made.map(|row| row.ticked_combos).sum(),
                classes: player.classes.iter().map(class_share).collect(),
            }
        };
        let method = Method::of(!players.iter().any(|player| player.is_sampled));
        Self {
            board: spot.board_name(),
            board2: spot.second_board().map(spell),
            method,
            seed: method.seed_used(seed),
            players: players
                .iter()
                .zip(spot.seats())
                .map(range_breakdown)
                .collect(),
            kept,
        }
    }
}

impl Flops {
    pub(super) fn of(
        mut by_flop: EquityByFlop,
        spot: &BoundSpot,
        seat: Seat,
        words: &[ClassWord],
        seed: u64,
    ) -> Self {
        by_flop
            .flops
            .sort_by(|(_, a), (_, b)| b.equities[seat.0].total_cmp(&a.equities[seat.0]));
        let flop_row = |(flop, figures): (CardSet, FlopFigures)| FlopRow {
            flop: flop.to_string(),
            figures,
            textures: FlopTexture::all_of(flop, spot.game)
                .into_iter()
                .map(FlopTexture::name)
                .collect(),
        };
        let texture_row = |(texture, figures): (FlopTexture, FlopFigures)| TextureRow {
            name: texture.name(),
            group: texture.group().to_owned(),
            figures,
        };
        Self {
            board: spot.board_name(),
            player: seat.number(),
            method: by_flop.method,
            trials: by_flop.trials,
            seed: by_flop.method.seed_used(seed),
            players: spot
                .seats()
                .map(|seat| FlopsPlayer {
                    range: spot.range_text(seat),
                })
                .collect(),
            classes: words.iter().map(|word| word.name()).collect(),
            at: by_flop.thresholds,
            all: by_flop.all,
            flops: by_flop.flops.into_iter().map(flop_row).collect(),
            textures: by_flop.textures.into_iter().map(texture_row).collect(),
        }
    }
}
