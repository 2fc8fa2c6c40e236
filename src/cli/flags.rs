//! The arguments that several commands share: a request's options, `--format` and `--ascii`.

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgAction, ArgMatches, ValueEnum, ValueHint, value_parser};
use strum::VariantArray;

use super::help::Example;
use crate::error::Result;
use crate::report::Format;
use crate::request::{ArgumentForm, Command, Request, RequestOption, ValueKind};

pub const FORMAT: &str = "format";
const ASCII: &str = "ascii";

/// A command whose help has its examples before its options.
pub fn described(name: &'static str, about: &'static str, examples: &[Example]) -> clap::Command {
    let command = clap::Command::new(name).about(about);
    let header = command.get_styles().get_header();
    let mut text = format!("{header}Examples:{header:#}");
    for (question, line) in examples {
        text += &format!("\n  # {question}\n  flopwise {line}");
    }
    command
        .after_help(text)
        .help_template("{about}\n\n{usage-heading} {usage}{after-help}\n\n{all-args}")
}

/// `--name`, with nothing after it.
pub fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name)
        .long(name)
        .action(ArgAction::SetTrue)
        .help(help)
}

/// `--name NAME`, for the name of something that is saved.
pub fn saved_name(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name("NAME").help(help)
}

/// The argument that gives this option.
pub fn option_argument(option: RequestOption) -> Arg {
    let spelling = option.spelling();
    let mut arg = Arg::new(option.name()).help(spelling.help);
    arg = match spelling.form {
        ArgumentForm::Flag => arg.long(option.name()),
        ArgumentForm::Named { value_name } => arg.long(option.name()).value_name(value_name),
        ArgumentForm::Positional { value_name } => arg.value_name(value_name),
        ArgumentForm::RequiredPositional { value_name } => {
            arg.value_name(value_name).required(true)
        }
    };

    if option.is_list() {
        arg = arg.action(ArgAction::Append);
    }
    if option.is_separated_list() {
        arg = arg.value_delimiter(',');
    }
    with_value_parser(arg, option)
}

/// Has clap try each value, so that a wrong one is reported with its flag and a pointer to `--help`.
fn with_value_parser(arg: Arg, option: RequestOption) -> Arg {
    let check = move |text: &str| option.check_value(text);
    match option.kind() {
        ValueKind::Switch => arg.action(ArgAction::SetTrue),
        ValueKind::Text => arg.value_parser(check),
        ValueKind::Path => arg.value_parser(check).value_hint(ValueHint::FilePath),
        // `--trials -5` is then refused as a number, and not as an unknown flag.
        ValueKind::Number => arg
            .value_parser(check)
            .allow_negative_numbers(!option.is_list()),
        ValueKind::Choice(words) => arg
            .value_parser(PossibleValuesParser::new(words))
            .ignore_case(true),
    }
}

/// The request that a command's arguments make.
pub fn request(command: Command, matches: &ArgMatches) -> Result<Request> {
    let mut request = Request {
        command,
        ..Request::default()
    };
    for option in command.accepted_options() {
        read_option(option, matches, &mut request)?;
    }
    Ok(request)
}

/// Puts the values of one argument into the request.
pub fn read_option(
    option: RequestOption,
    matches: &ArgMatches,
    request: &mut Request,
) -> Result<()> {
    // Clap gives a switch as `true` or `false`, and has already refused text that is not Unicode.
    for value in matches.get_raw(option.name()).into_iter().flatten() {
        request.add_value(option, &value.to_string_lossy())?;
    }
    Ok(())
}

pub fn ascii_argument() -> Arg {
    switch(ASCII, "Draw the app in plain ASCII")
}

pub fn wants_ascii(matches: &ArgMatches) -> bool {
    matches.get_flag(ASCII)
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        Self::VARIANTS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Table => "table",
            Self::Json => "json",
            Self::Csv => "csv",
        }))
    }
}

pub fn format_argument() -> Arg {
    Arg::new(FORMAT)
        .long(FORMAT)
        .value_name("FORMAT")
        .value_parser(value_parser!(Format))
        .ignore_case(true)
        .help("How to write the result (default: table)")
}

pub fn format(matches: &ArgMatches) -> Format {
    matches.get_one(FORMAT).copied().unwrap_or_default()
}
