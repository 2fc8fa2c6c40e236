//! The commands and their flags. A flag is a field of the request, so the command line and a batch line cannot disagree.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, ValueHint, value_parser};
use serde_json::{Map, Value, json};

use crate::analysis::{Command, Request};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::input;
use crate::report::Format;

/// What follows a flag.
#[derive(Clone, Copy)]
enum Takes {
    Nothing,
    Text(&'static str),
    File,
    Game,
    Whole(&'static str),
    Number(&'static str),
    OneOf(&'static [&'static str]),
    Wholes,
    Texts(&'static str),
    Ranges,
}

#[rustfmt::skip]
const FLAGS: [(&str, Takes, &str); 33] = [
    ("ranges", Takes::Ranges, "One range for each player: AsAh, 'QQ+,AKs', 15%, random, $BTN or @FILE"),
    ("file", Takes::File, "An OpenPPL file, or example:six-max or example:push-fold"),
    ("game", Takes::Game, "holdem (default), omaha, omaha5, omaha6, omaha8, omaha58, stud, stud8, razz or holdem3"),
    ("board", Takes::Text("BOARD"), "Exact cards, a pattern or a board$ expression"),
    ("dead", Takes::Text("CARDS"), "Cards that nobody can be dealt"),
    ("street", Takes::OneOf(&["preflop", "flop", "turn", "river"]), "The cards that a board$ expression sees (default: flop), or a rule file's street"),
    ("syntax", Takes::OneOf(&["auto", "ppt"]), "With ppt, AKs is any ace with the king of spades, not ace-king suited"),
    ("ordering", Takes::File, "A hand ordering in ProPokerTools' format, in place of the built-in one"),
    ("rules", Takes::File, "An OpenPPL file whose functions and lists the ranges and board may use"),
    ("exact", Takes::Nothing, "Count every deal"),
    ("trials", Takes::Whole("N"), "Sample exactly this many trials, such as 1000000 or 1M"),
    ("precision", Takes::Number("POINTS"), "Sample until every 95% interval is within this many percentage points"),
    ("auto", Takes::Nothing, "With --trials or --precision: sample only if counting every deal is too costly"),
    ("seed", Takes::Whole("N"), "Repeat a sampled run (default: a fresh seed, which is reported)"),
    ("threads", Takes::Whole("N"), "Threads to use (default: all cores)"),
    ("player", Takes::Whole("N"), "The player to study (default: 1)"),
    ("versus", Takes::OneOf(&["hand", "range"]), "Whether each point knows the opposing hands (default) or only their ranges"),
    ("pot", Takes::Number("CHIPS"), "The pot before calling, with the bet in it"),
    ("call", Takes::Number("CHIPS"), "The cost of calling all-in"),
    ("history", Takes::File, "A PokerStars-style hand history, in place of the game, ranges and board"),
    ("compact", Takes::Nothing, "Write short range text instead of every hand"),
    ("table", Takes::OneOf(&["10", "6"]), "The full-ring (default) or six-handed ordering"),
    ("generate", Takes::Nothing, "Evolve the ordering anew; with no --seed or --trials it comes out as the built-in one"),
    ("above", Takes::Number("PERCENT"), "Also write the hands with at least this equity as a range"),
    ("keep", Takes::Texts("CLASS"), "Also write the hands in these classes as a range, such as set,top-pair"),
    ("players", Takes::Whole("N"), "Players at the table (default: 5)"),
    ("hands", Takes::Whole("N"), "Hands to play (default: 500)"),
    ("deals", Takes::Wholes, "Deals behind each estimate (default: 20,100,200)"),
    ("opponents", Takes::OneOf(&["random", "best", "both"]), "How opponents pick two board cards in an estimate (default: both)"),
    ("rows", Takes::Nothing, "Include a row for each hand; CSV then holds those rows"),
    ("hole", Takes::Text("CARDS"), "Estimate these three cards on a five-card --board"),
    ("hand", Takes::Text("RANGE"), "The hands to run (default: all); one hand also gets a trace"),
    ("set", Takes::Texts("NAME=VALUE"), "A scenario value, such as Raises=1 or Seat=BigBlind"),
];

/// What a command is for, and an example.
fn about(command: Command) -> (&'static str, &'static str) {
    match command {
        Command::Simulate => (
            "All-in equity of hands and ranges",
            "simulate AsAh 'QQ+,AKs' --board 2c4d7h",
        ),
        Command::Unroll => (
            "Equity on every street",
            "unroll AsAh JdTc --board 9c8d2h7sAd",
        ),
        Command::Count => (
            "How many hands each range holds",
            "count KK KsQdJc2h --game omaha --dead Kh7d3c",
        ),
        Command::List => (
            "Every hand of a range, or the range as short text",
            "list 'QQ+,AKs' --compact",
        ),
        Command::Graph => ("How equity is spread after the next street", "graph 66 15%"),
        Command::Rank => (
            "Average, best and worst rank of each range",
            "rank KK23 AdJd3s4s --game omaha8",
        ),
        Command::Ordering => (
            "Print a game's hand ordering, or evolve it anew",
            "ordering --game omaha --table 6",
        ),
        Command::Rollout => (
            "Check estimates of three-card hold'em hands against real showdowns",
            "rollout --hands 2000 --deals 100",
        ),
        Command::Rules => (
            "The action that an OpenPPL file takes with each hand",
            "rules example:six-max --set Raises=1 --set AmountToCall=3",
        ),
        Command::Hands => (
            "Equity of each hand in a range",
            "hands 'TT+,AQs+' random --board Ks9s7d",
        ),
        Command::Next => (
            "Equity after each possible next card",
            "next AsQs KdKc --board Ks9s7d",
        ),
        Command::Breakdown => (
            "Made hands and draws in each range",
            "breakdown '$BTN' '$BB' --board Ks9s7d",
        ),
    }
}

fn flag(name: &'static str) -> Arg {
    let (_, takes, help) =
        FLAGS
            .into_iter()
            .find(|flag| flag.0 == name)
            .unwrap_or((name, Takes::Nothing, ""));
    let words = |text: &str| Ok::<Value, Error>(text.into());
    let whole = |text: &str| input::read_whole(text).map(Value::from);
    let number = |text: &str| input::read_number(text).map(Value::from);
    let arg = Arg::new(name)
        .help(help)
        .long(Some(name).filter(|name| !["ranges", "file"].contains(name)));
    match takes {
        Takes::Nothing => arg.action(ArgAction::SetTrue),
        Takes::Text(value) => arg.value_name(value).value_parser(words),
        Takes::File => arg
            .value_name("FILE")
            .value_hint(ValueHint::FilePath)
            .value_parser(words)
            .required(name == "file"),
        Takes::Game => arg
            .value_name("GAME")
            .value_parser(|text: &str| text.parse::<Game>().map(|game| json!(game))),
        Takes::Whole(value) => arg
            .value_name(value)
            .value_parser(whole)
            .allow_negative_numbers(true),
        Takes::Number(value) => arg
            .value_name(value)
            .value_parser(number)
            .allow_negative_numbers(true),
        Takes::OneOf(choices) => {
            let chosen = |word: String| {
                word.parse::<u64>()
                    .map_or_else(|_| word.to_lowercase().into(), Value::from)
            };
            arg.value_name("CHOICE")
                .ignore_case(true)
                .value_parser(PossibleValuesParser::new(choices).map(chosen))
        }
        Takes::Wholes => arg
            .value_name("N,...")
            .value_delimiter(',')
            .action(ArgAction::Append)
            .value_parser(whole),
        Takes::Texts(value) => arg
            .value_name(value)
            .value_delimiter(',')
            .action(ArgAction::Append)
            .value_parser(words),
        Takes::Ranges => arg
            .value_name("RANGE")
            .action(ArgAction::Append)
            .value_parser(words),
    }
}

fn described(name: &'static str, about: &'static str, example: &str) -> clap::Command {
    clap::Command::new(name)
        .about(about)
        .after_help(format!("Example:\n  flopwise {example}"))
}

fn ascii() -> Arg {
    Arg::new("ascii")
        .long("ascii")
        .action(ArgAction::SetTrue)
        .help("Draw the app in plain ASCII")
}

fn format() -> Arg {
    let arg = Arg::new("format")
        .long("format")
        .value_name("FORMAT")
        .ignore_case(true);
    arg.value_parser(value_parser!(Format))
        .help("How to write the result (default: table)")
}

fn analysis(command: Command) -> clap::Command {
    let tui = Arg::new("tui")
        .long("tui")
        .action(ArgAction::SetTrue)
        .help("Open this request in the terminal app instead");
    let pack = Arg::new("pack")
        .long("pack")
        .value_name("FILE")
        .value_parser(value_parser!(PathBuf))
        .hide(true);
    let (about, example) = about(command);
    let own = described(command.name(), about, example).args(command.options().map(flag));
    own.args((command == Command::Ordering).then_some(pack))
        .args([format(), tui, ascii()])
}

pub fn command() -> clap::Command {
    let named = |name: &'static str, help: &'static str| {
        Arg::new(name).long(name).value_name("NAME").help(help)
    };
    let lines = Arg::new("input")
        .value_name("FILE")
        .value_parser(value_parser!(PathBuf))
        .help("The requests (default: standard input)");
    let shell = Arg::new("shell")
        .required(true)
        .value_parser(value_parser!(clap_complete::Shell));
    let save = named("save", "Save a range under a name")
        .num_args(2)
        .value_names(["NAME", "RANGE"]);
    let replace = Arg::new("replace")
        .long("replace")
        .action(ArgAction::SetTrue)
        .requires("save")
        .help("Let --save replace a saved range");
    described(
        "flopwise",
        "A poker equity calculator. With no command, it opens the terminal app.",
        "simulate AsAh JdTc",
    )
    .version(env!("CARGO_PKG_VERSION"))
    .args_conflicts_with_subcommands(true)
    .args([named("spot", "Open a saved spot"), ascii()])
    .subcommands(Command::ALL.map(analysis))
    .subcommands([
        described(
            "batch",
            "Answer one JSON request a line",
            "batch requests.jsonl",
        )
        .args([lines, flag("threads")]),
        described(
            "ranges",
            "List, save or delete named ranges",
            "ranges --save value 'QQ+,AK'",
        )
        .args([
            save,
            replace,
            named("delete", "Delete a saved range").conflicts_with("save"),
        ]),
        described(
            "spots",
            "List or delete the spots that were saved in the app",
            "spots",
        )
        .arg(named("delete", "Delete a saved spot")),
        described(
            "info",
            "The vector back end, threads and file locations",
            "info --format json",
        )
        .arg(format()),
        described(
            "completions",
            "Print a shell's completion script",
            "completions bash",
        )
        .arg(shell),
        described("man", "Print the manual page", "man"),
    ])
}

pub fn request(command: Command, matches: &ArgMatches) -> Result<Request> {
    let mut fields = Map::from_iter([("command".to_owned(), json!(command))]);
    for &(name, takes, _) in FLAGS
        .iter()
        .filter(|flag| command.options().any(|option| option == flag.0))
    {
        let value = match takes {
            Takes::Nothing => Some(matches.get_flag(name).into()),
            Takes::Wholes | Takes::Texts(_) | Takes::Ranges => matches
                .get_many::<Value>(name)
                .map(|values| values.cloned().collect()),
            _ => matches.get_one::<Value>(name).cloned(),
        };
        fields.extend(value.map(|value| (name.to_owned(), value)));
    }
    Request::from_json(fields)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_option_has_a_flag_and_every_help_an_example() {
        command().debug_assert();
        for option in Command::ALL.into_iter().flat_map(Command::options) {
            assert!(FLAGS.iter().any(|flag| flag.0 == option), "{option}");
        }
        for own in command().get_subcommands_mut() {
            assert!(
                own.render_help()
                    .to_string()
                    .contains(&format!("Example:\n  flopwise {}", own.get_name()))
            );
        }
    }
}
