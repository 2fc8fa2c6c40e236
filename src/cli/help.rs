//! What `--help` says about each analysis: examples first, and then the few options that matter.

use crate::request::{Command, RequestOption as Opt};

pub struct Help {
    pub about: &'static str,
    pub examples: &'static [Example],
    /// These come first, and the rest under a heading of their own.
    pub main_options: &'static [Opt],
}

/// What it answers, and its command line without the program's name.
pub type Example = (&'static str, &'static str);

#[rustfmt::skip]
pub fn of(command: Command) -> Help {
    let help = |about, main_options, examples| Help { about, examples, main_options };
    match command {
        Command::Simulate => help(
            "All-in equity of hands and ranges, and whether to call",
            &[Opt::Board, Opt::Game, Opt::Dead, Opt::Pot, Opt::Call, Opt::Stacks],
            &[
                ("A hand against a range on a flop", "simulate AsAh 'QQ+,AKs' --board 2c4d7h"),
                ("Pot odds: should this draw call 50 to win 150?", "simulate AhQh 'KK,99,AK' --board Kh9h2c --pot 150 --call 50"),
                ("Omaha", "simulate 'AA$ds' 20% --game omaha"),
            ],
        ),
        Command::Unroll => help(
            "Equity on every street",
            &[Opt::Board, Opt::Game, Opt::History, Opt::Number],
            &[
                ("Two hands to the river", "unroll AsAh JdTc --board 9c8d2h7sAd"),
                ("A hand from a history", "unroll --history example:hands --number 6"),
            ],
        ),
        Command::Hands => help(
            "Equity of each hand in a range",
            &[Opt::Board, Opt::Game, Opt::Player, Opt::Above],
            &[
                ("Each of the button's hands", "hands '$BTN' '$BB' --board Ks9s7d"),
                ("The big blind's hands with 40% or more, as a range", "hands '$BTN' '$BB' --board Ks9s7d --player 2 --above 40"),
            ],
        ),
        Command::Next => help(
            "Outs, and the equity after each turn or river card",
            &[Opt::Board, Opt::Game, Opt::Player],
            &[("A flush draw against a set", "next AsQs KdKc --board Ks9s7d")],
        ),
        Command::Breakdown => help(
            "Made hands and draws in each range",
            &[Opt::Board, Opt::Game, Opt::Player, Opt::Keep],
            &[
                ("How two ranges hit a flop", "breakdown '$BTN' '$BB' --board Ks9s7d"),
                ("How often small pairs flop a set", "breakdown 22-66 random"),
            ],
        ),
        Command::Graph => help(
            "How equity is spread after the next street, or now",
            &[Opt::Board, Opt::Game, Opt::Now, Opt::Versus, Opt::At],
            &[
                ("How often sixes like the flop", "graph 66 15%"),
                ("Who has the nut advantage", "graph '$BTN' '$BB' --board Ks9s7d --now"),
            ],
        ),
        Command::Flops => help(
            "Equity on every flop, and by texture",
            &[Opt::Board, Opt::Game, Opt::Classes, Opt::At],
            &[("King-high flops, with each range's sets and flush draws", "flops '$BTN' '$BB' --board K --classes set,flush-draw")],
        ),
        Command::Query => help(
            "Any question about a deal, in PQL",
            &[Opt::Board, Opt::Game],
            &[("How often a suited connector flops 40% against aces", "query \"select count(minEquity(hero, flop, 0.4)) from hero='8s7s', villain='AA'\"")],
        ),
        Command::Bet => help(
            "Which hands should bet and which should call: fold equity, MDF, bluffs and blockers",
            &[Opt::Board, Opt::Game, Opt::Pot, Opt::Bet, Opt::Bets, Opt::Calls],
            &[
                ("Solve a river bet for both players", "bet '$BTN' '$BB' --board Ks9s7d2c3h --pot 100 --bet 75"),
                ("Fold equity if villain calls with top pair or better", "bet '$BTN' '$BB' --board Ks9s7d2c3h --pot 100 --bet 75 --calls '#top-pair+'"),
            ],
        ),
        Command::Shove => help(
            "Push/fold ranges for a whole table, for chips or prizes",
            &[Opt::Stacks, Opt::Blinds, Opt::Ante, Opt::BbAnte, Opt::Prizes, Opt::Decision],
            &[
                ("Heads-up with ten big blinds", "shove --stacks 10,10"),
                ("The bubble of a sit-and-go, with one call as a grid", "shove --stacks 20,12,5,13 --ante 0.1 --prizes 50,30,20 --decision 'BB vs CO'"),
            ],
        ),
        Command::Icm => help(
            "What tournament stacks are worth, a deal, and the equity that a call needs",
            &[Opt::Stacks, Opt::Prizes, Opt::Field],
            &[("Three players left", "icm --stacks 5000,3000,2000 --prizes 50,30,20")],
        ),
        Command::Count => help(
            "How many combos each range holds",
            &[Opt::Board, Opt::Game, Opt::Dead],
            &[
                ("Villain's value combos, with your blockers", "count 'KK,99,77,K9s' --board Ks9s7d --dead KhQh"),
                ("Omaha's kings", "count KK --game omaha"),
            ],
        ),
        Command::List => help(
            "Every hand of a range, or the range as short text",
            &[Opt::Compact, Opt::Board, Opt::Game],
            &[("The top 15%, as text for another tool", "list 15% --compact")],
        ),
        Command::Rank => help(
            "Where a range's hands rank before the flop",
            &[Opt::Game, Opt::Table],
            &[("Two Omaha-8 holdings", "rank KK23 AdJd3s4s --game omaha8")],
        ),
        Command::Ordering => help(
            "Print the order of hands that percentages such as 15% go by",
            &[Opt::Game, Opt::Table, Opt::Generate],
            &[("Six-handed Omaha", "ordering --game omaha --table 6")],
        ),
        Command::Review => help(
            "Your played hands: win rate, all-in EV, and results by position, stakes or hand",
            &[Opt::By, Opt::Sort, Opt::Position, Opt::Holding, Opt::Since, Opt::Stakes, Opt::Number],
            &[
                ("Which seat loses most", "review example:hands --by position"),
                ("The biggest losses there", "review example:hands --position BB --sort lost"),
                ("Replay one of them", "review example:hands --number 11"),
            ],
        ),
        Command::Rollout => help(
            "Check estimates of three-card hold'em hands against real showdowns",
            &[Opt::Players, Opt::Hands, Opt::Deals, Opt::Opponents],
            &[("Are 100 deals enough?", "rollout --hands 2000 --deals 100")],
        ),
        Command::Rules => help(
            "The action that an OpenPPL file takes with each hand",
            &[Opt::Line, Opt::Board, Opt::Hand, Opt::Openings, Opt::Follow],
            &[
                ("What the file does against a raise", "rules example:six-max --line 'CO raise 2.5, BTN ?'"),
                ("Why it plays one hand as it does", "rules example:six-max --hand AKs"),
            ],
        ),
        Command::Match => help(
            "Play OpenPPL files against each other, and see which wins",
            &[Opt::Players, Opt::Hands, Opt::Stacks, Opt::Log],
            &[("One file against five of another", "match example:six-max example:tight --players 6 --hands 20000")],
        ),
    }
}

/// An option that several commands share, as this one takes it. `None` is for its usual line.
pub fn of_option(command: Command, option: Opt) -> Option<&'static str> {
    use Command::{Bet, Graph, Icm, Match, Review, Rollout, Rules, Shove, Simulate};

    Some(match (command, option) {
        (Bet, Opt::Ranges) => {
            "The bettor's range and then the caller's: AsAh, 'QQ+,AKs', 15%, $BTN or @FILE"
        }
        (Bet, Opt::Board) => "The board, such as Ks9s7d2c",
        (Bet, Opt::Pot) => "The pot before the bet",
        (Bet, Opt::Hand) => "Show which of the opponent's hands this one blocks",
        (Bet, Opt::Player) => "Whose hand --hand is (default: 1)",
        (Bet, Opt::Precision) => "The regret to reach, in percent of the pot",
        (Simulate, Opt::Pot) => {
            "The pot with the bet in it, for --call; with --stacks, the dead money"
        }
        (Simulate, Opt::Player) => "The player who faces the call (default: 1)",
        (Graph, Opt::At) => "Give the share that has at least these equities (default: 75,50,25)",
        (Shove, Opt::Stacks) => "From the first to act to the big blind, where 6x20 is six of 20",
        (Shove, Opt::Precision) => "The regret to reach, in big blinds",
        (Icm, Opt::Stacks) => "Each player's chips, where 6x20 is six of 20",
        (Rules | Match, Opt::Ante) => "Every player's ante, in big blinds",
        (Rules, Opt::Stacks) => {
            "In big blinds: one for all, or one for each seat from UTG to BB (default: 100)"
        }
        (Rules, Opt::Players) => "Players at the table (default: 6)",
        (Rules, Opt::Street) => {
            "The street to run the file on (default: that of the line or the board)"
        }
        (Match, Opt::Stacks) => "In big blinds: one for all, or one for each file (default: 100)",
        (Match, Opt::Players) => "Players at the table (default: one for each file)",
        (Match, Opt::Hands) => "Hands to play (default: 100,000)",
        (Match, Opt::Precision) => "Play until each win rate is known to within this many bb/100",
        (Rollout, Opt::Players) => "Players at the table (default: 5)",
        (Rollout, Opt::Hands) => "Hands to play (default: 500)",
        (Review, Opt::Game) => "Keep the hands of this game, such as holdem or omaha",
        _ => return None,
    })
}
