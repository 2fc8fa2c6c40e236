//! The commands and their flags. A flag is a field of the request, so the command line and a batch line cannot disagree.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, value_parser};

use super::flags;
use crate::analysis::Command;
use crate::analysis::request::RequestOption;
use crate::report::Format;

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
    arg.value_parser(
        PossibleValuesParser::new(["table", "json", "csv"]).map(|word| {
            match word.to_lowercase().as_str() {
                "json" => Format::Json,
                "csv" => Format::Csv,
                _ => Format::Table,
            }
        }),
    )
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
    let usage = command.usage();
    let own = described(command.name(), usage.about, usage.example)
        .args(command.accepted_options().map(flags::argument));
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
    .subcommands(Command::all().map(analysis))
    .subcommands([
        described(
            "batch",
            "Answer one JSON request a line",
            "batch requests.jsonl",
        )
        .args([lines, flags::argument(RequestOption::Threads)]),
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
