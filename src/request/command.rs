//! The commands, what each is for, and which options it takes.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::options::RequestOption as Opt;

/// An analysis.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Command {
    /// All-in equity.
    #[default]
    Simulate,
    /// Equity on every street.
    Unroll,
    /// The number of hands in each range.
    Count,
    /// The hands of a range.
    List,
    /// How equity is spread after the next street.
    Graph,
    /// Ranks in the game's ordering.
    Rank,
    /// The game's ordering.
    Ordering,
    /// Estimates checked against real showdowns.
    Rollout,
    /// The actions that an OpenPPL file takes.
    Rules,
    /// Equity of each hand in a range.
    Hands,
    /// Equity after each next card.
    Next,
    /// Made hands and draws.
    Breakdown,
    /// Equity on each flop.
    Flops,
    /// Whole hands between OpenPPL files.
    Match,
    /// Played hands, and their luck.
    Review,
    /// Queries in PQL.
    Query,
    /// Which hands bet, and which call.
    Bet,
    /// What tournament stacks are worth.
    Icm,
    /// All in or fold, for a whole table.
    Shove,
}

impl Command {
    /// Every command.
    #[cfg(feature = "cli")]
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// The name on the command line and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Simulate => "simulate",
            Self::Unroll => "unroll",
            Self::Count => "count",
            Self::List => "list",
            Self::Graph => "graph",
            Self::Rank => "rank",
            Self::Ordering => "ordering",
            Self::Rollout => "rollout",
            Self::Rules => "rules",
            Self::Hands => "hands",
            Self::Next => "next",
            Self::Breakdown => "breakdown",
            Self::Flops => "flops",
            Self::Match => "match",
            Self::Review => "review",
            Self::Query => "query",
            Self::Bet => "bet",
            Self::Icm => "icm",
            Self::Shove => "shove",
        }
    }
}

/// The options that describe a spot.
const SPOT: &[Opt] = &[
    Opt::Ranges,
    Opt::Game,
    Opt::Board,
    Opt::Double,
    Opt::Board2,
    Opt::Dead,
    Opt::Street,
    Opt::Syntax,
    Opt::Ordering,
    Opt::Rules,
    Opt::Names,
];

/// The options that choose between counting and sampling.
const METHOD: &[Opt] = &[
    Opt::Exact,
    Opt::Trials,
    Opt::Precision,
    Opt::Auto,
    Opt::Seed,
];

/// The options that make side pots.
const ALL_IN: &[Opt] = &[Opt::Stacks, Opt::Pot];

/// The options that describe a table at which rule files play.
const TABLE: &[Opt] = &[
    Opt::Game,
    Opt::Players,
    Opt::Stacks,
    Opt::Ante,
    Opt::Limit,
    Opt::Set,
    Opt::With,
];

/// The options that every command takes, after its own.
const COMMON: &[Opt] = &[Opt::Threads];

impl Command {
    fn option_groups(self) -> &'static [&'static [Opt]] {
        match self {
            Self::Simulate => &[
                SPOT,
                METHOD,
                &[Opt::Pot, Opt::Call, Opt::Player, Opt::Stacks],
            ],
            Self::Unroll => &[SPOT, METHOD, &[Opt::History, Opt::Number], ALL_IN],
            Self::Count => &[SPOT, &[Opt::Seed]],
            Self::List => &[SPOT, &[Opt::Compact, Opt::Seed]],
            Self::Graph => &[
                SPOT,
                METHOD,
                &[Opt::Player, Opt::Versus, Opt::Now, Opt::At],
                ALL_IN,
            ],
            Self::Rank => &[SPOT, &[Opt::Table, Opt::Seed]],
            Self::Ordering => &[&[
                Opt::Game,
                Opt::Table,
                Opt::Ordering,
                Opt::Generate,
                Opt::Trials,
                Opt::Seed,
            ]],
            Self::Rollout => &[&[
                Opt::Game,
                Opt::Players,
                Opt::Hands,
                Opt::Deals,
                Opt::Opponents,
                Opt::Rows,
                Opt::Percents,
                Opt::Hole,
                Opt::Board,
                Opt::Trials,
                Opt::Seed,
            ]],
            Self::Rules => &[
                &[
                    Opt::File,
                    Opt::Hand,
                    Opt::Line,
                    Opt::Follow,
                    Opt::Openings,
                    Opt::Flops,
                ],
                TABLE,
                &[
                    Opt::Board,
                    Opt::Dead,
                    Opt::Street,
                    Opt::Syntax,
                    Opt::Ordering,
                    Opt::Seed,
                ],
            ],
            Self::Hands => &[SPOT, METHOD, &[Opt::Player, Opt::Above], ALL_IN],
            Self::Next => &[SPOT, METHOD, &[Opt::Player], ALL_IN],
            Self::Breakdown => &[SPOT, METHOD, &[Opt::Player, Opt::Keep], ALL_IN],
            Self::Flops => &[SPOT, METHOD, &[Opt::Player, Opt::Classes, Opt::At], ALL_IN],
            Self::Bet => &[
                &[Opt::Pot, Opt::Bet, Opt::Bets, Opt::Calls],
                SPOT,
                &[Opt::Hand, Opt::Player, Opt::Precision, Opt::Seed],
            ],
            Self::Icm => &[&[Opt::Stacks, Opt::Prizes, Opt::Field]],
            Self::Shove => &[
                &[
                    Opt::Stacks,
                    Opt::Blinds,
                    Opt::Ante,
                    Opt::BbAnte,
                    Opt::Prizes,
                    Opt::Field,
                    Opt::Bounties,
                ],
                &[
                    Opt::Lock,
                    Opt::Decision,
                    Opt::Write,
                    Opt::Replace,
                    Opt::Precision,
                    Opt::Seed,
                ],
            ],
            Self::Match => &[
                &[
                    Opt::Files,
                    Opt::Hands,
                    Opt::Precision,
                    Opt::Seed,
                    Opt::Log,
                    Opt::Replace,
                ],
                TABLE,
            ],
            Self::Review => &[&[
                Opt::Paths,
                Opt::By,
                Opt::Sort,
                Opt::Number,
                Opt::Hero,
                Opt::Money,
                Opt::Since,
                Opt::Until,
                Opt::Position,
                Opt::Stakes,
                Opt::Holding,
                Opt::Against,
                Opt::AllIns,
                Opt::Game,
                Opt::Site,
                Opt::Tournament,
            ]],
            Self::Query => &[&[Opt::Query], SPOT, METHOD],
        }
    }

    /// The options that this command reads, in the order of its `--help`.
    pub(crate) fn accepted_options(self) -> impl Iterator<Item = Opt> {
        let own = self.option_groups().iter().copied().flatten();
        own.chain(COMMON).copied()
    }

    pub(crate) fn accepts(self, option: Opt) -> bool {
        self.accepted_options().any(|accepted| accepted == option)
    }
}
