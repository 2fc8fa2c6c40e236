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

/// How a command is used.
pub struct Usage {
    /// Its line in `--help`.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub about: &'static str,
    /// A command line that uses it, without the program's name.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub example: &'static str,
    /// In the order of `--help`.
    option_groups: &'static [&'static [Opt]],
}

impl Command {
    pub(crate) fn usage(self) -> Usage {
        match self {
            Self::Simulate => Usage {
                about: "All-in equity of hands and ranges",
                example: "simulate AsAh 'QQ+,AKs' --board 2c4d7h",
                option_groups: &[
                    SPOT,
                    METHOD,
                    &[Opt::Pot, Opt::Call, Opt::Player, Opt::Stacks],
                ],
            },
            Self::Unroll => Usage {
                about: "Equity on every street",
                example: "unroll AsAh JdTc --board 9c8d2h7sAd",
                option_groups: &[SPOT, METHOD, &[Opt::History, Opt::Number], ALL_IN],
            },
            Self::Count => Usage {
                about: "How many hands each range holds",
                example: "count KK KsQdJc2h --game omaha --dead Kh7d3c",
                option_groups: &[SPOT, &[Opt::Seed]],
            },
            Self::List => Usage {
                about: "Every hand of a range, or the range as short text",
                example: "list 'QQ+,AKs' --compact",
                option_groups: &[SPOT, &[Opt::Compact, Opt::Seed]],
            },
            Self::Graph => Usage {
                about: "How equity is spread after the next street, or now",
                example: "graph 66 15%",
                option_groups: &[
                    SPOT,
                    METHOD,
                    &[Opt::Player, Opt::Versus, Opt::Now, Opt::At],
                    ALL_IN,
                ],
            },
            Self::Rank => Usage {
                about: "Average, best and worst rank of each range",
                example: "rank KK23 AdJd3s4s --game omaha8",
                option_groups: &[SPOT, &[Opt::Table, Opt::Seed]],
            },
            Self::Ordering => Usage {
                about: "Print a game's hand ordering, or evolve it anew",
                example: "ordering --game omaha --table 6",
                option_groups: &[&[
                    Opt::Game,
                    Opt::Table,
                    Opt::Ordering,
                    Opt::Generate,
                    Opt::Trials,
                    Opt::Seed,
                ]],
            },
            Self::Rollout => Usage {
                about: "Check estimates of three-card hold'em hands against real showdowns",
                example: "rollout --hands 2000 --deals 100",
                option_groups: &[&[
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
            },
            Self::Rules => Usage {
                about: "The action that an OpenPPL file takes with each hand",
                example: "rules example:six-max --line 'CO raise 2.5, BTN ?'",
                option_groups: &[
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
            },
            Self::Hands => Usage {
                about: "Equity of each hand in a range",
                example: "hands 'TT+,AQs+' random --board Ks9s7d",
                option_groups: &[SPOT, METHOD, &[Opt::Player, Opt::Above], ALL_IN],
            },
            Self::Next => Usage {
                about: "Equity after each possible next card",
                example: "next AsQs KdKc --board Ks9s7d",
                option_groups: &[SPOT, METHOD, &[Opt::Player], ALL_IN],
            },
            Self::Breakdown => Usage {
                about: "Made hands and draws in each range",
                example: "breakdown '$BTN' '$BB' --board Ks9s7d",
                option_groups: &[SPOT, METHOD, &[Opt::Player, Opt::Keep], ALL_IN],
            },
            Self::Flops => Usage {
                about: "Equity on every flop, and by texture",
                example: "flops '$BTN' '$BB' --board K --classes set,flush-draw",
                option_groups: &[SPOT, METHOD, &[Opt::Player, Opt::Classes, Opt::At], ALL_IN],
            },
            Self::Bet => Usage {
                about: "Which hands should bet and which should call: fold equity, bluffs and blockers",
                example: "bet '$BTN' '$BB' --board Ks9s7d2c3h --pot 100 --bet 75",
                option_groups: &[
                    &[Opt::Pot, Opt::Bet, Opt::Bets, Opt::Calls],
                    SPOT,
                    &[Opt::Hand, Opt::Player, Opt::Precision, Opt::Seed],
                ],
            },
            Self::Icm => Usage {
                about: "What tournament stacks are worth, a deal, and the equity that a call needs",
                example: "icm --stacks 5000,3000,2000 --prizes 50,30,20",
                option_groups: &[&[Opt::Stacks, Opt::Prizes, Opt::Field]],
            },
            Self::Shove => Usage {
                about: "Push/fold ranges for a whole table, for chips or prizes",
                example: "shove --stacks 20,12,5,13 --ante 0.1 --prizes 50,30,20",
                option_groups: &[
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
            },
            Self::Match => Usage {
                about: "Play OpenPPL files against each other, and see which wins",
                example: "match example:six-max example:tight --players 6 --hands 20000",
                option_groups: &[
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
            },
            Self::Review => Usage {
                about: "Your played hands: win rate, all-in EV, and results by position, stakes or hand",
                example: "review example:hands --by position",
                option_groups: &[&[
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
            },
            Self::Query => Usage {
                about: "Any question about a deal, in PQL",
                example: "query \"select count(minEquity(hero, flop, 0.4)) from hero='8s7s', villain='AA'\"",
                option_groups: &[&[Opt::Query], SPOT, METHOD],
            },
        }
    }

    /// The options that this command reads, in the order of its `--help`.
    pub(crate) fn accepted_options(self) -> impl Iterator<Item = Opt> {
        let own = self.usage().option_groups.iter().copied().flatten();
        own.chain(COMMON).copied()
    }

    pub(crate) fn accepts(self, option: Opt) -> bool {
        self.accepted_options().any(|accepted| accepted == option)
    }
}
