//! A request's options as clap's arguments, and clap's matches as a request.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, ValueHint};

use crate::analysis::request::{ArgumentForm, RequestOption, ValueKind};
use crate::analysis::{Command, Request};
use crate::error::Result;

/// The argument that gives this option.
pub fn argument(option: RequestOption) -> Arg {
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
