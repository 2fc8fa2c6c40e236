//! The program's commands, and the choice between them.

use clap::ArgMatches;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::output::Exit;
use super::{analyse, app, batch, flags, help, info, saved, shell};
use crate::config::Home;
use crate::error::Result;
use crate::request::Command;

const SPOT: &str = "spot";

/// A command that is not an analysis.
#[derive(Clone, Copy, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Tool {
    Batch,
    Ranges,
    Spots,
    Info,
    Completions,
    Man,
}

impl Tool {
    fn grammar(self) -> clap::Command {
        let described = |about, example| flags::described(self.into(), about, example);
        match self {
            Self::Batch => described("Answer one JSON request a line", "batch requests.jsonl")
                .args(batch::arguments()),
            Self::Ranges => described(
                "List, save or delete named ranges",
                "ranges --save value 'QQ+,AK'",
            )
            .args(saved::ranges_arguments()),
            Self::Spots => described(
                "List or delete the spots that were saved in the app",
                "spots",
            )
            .arg(saved::spots_argument()),
            Self::Info => described(
                "The vector back end, threads and file locations",
                "info --format json",
            )
            .arg(flags::format_argument()),
            Self::Completions => described("Print a shell's completion script", "completions bash")
                .arg(shell::shell_argument()),
            Self::Man => described("Print the manual page", "man"),
        }
    }

    fn run(self, matches: &ArgMatches, home: &Home) -> Result<Exit> {
        match self {
            Self::Batch => return batch::run(matches, home),
            Self::Ranges => saved::run_ranges(matches, home)?,
            Self::Spots => saved::run_spots(matches, home)?,
            Self::Info => info::run(flags::format(matches), home)?,
            Self::Completions => shell::print_completions(matches, grammar())?,
            Self::Man => shell::print_manual(grammar())?,
        }
        Ok(Exit::Done)
    }
}

/// Every command and argument of `flopwise`.
pub fn grammar() -> clap::Command {
    let about = "A poker equity calculator. With no command, it opens the terminal app.";
    let program = flags::described("flopwise", about, "simulate AsAh JdTc")
        .version(env!("CARGO_PKG_VERSION"))
        .args_conflicts_with_subcommands(true)
        .arg(flags::saved_name(SPOT, "Open a saved spot"))
        .arg(flags::ascii_argument())
        .subcommands(Command::all().map(analyse::grammar))
        .subcommands(Tool::VARIANTS.iter().map(|tool| tool.grammar()));
    help::with_grouped_commands(program)
}

pub fn run(matches: &ArgMatches) -> Result<Exit> {
    let home = Home::locate();
    let Some((name, arguments)) = matches.subcommand() else {
        let spot = matches.get_one::<String>(SPOT).cloned();
        app::open_spot(spot, matches, home)?;
        return Ok(Exit::Done);
    };
    if let Some(command) = Command::all().find(|command| command.name() == name) {
        return analyse::run(command, arguments, home);
    }
    let tool: Tool = name
        .parse()
        .expect("the grammar has only analyses and tools");
    tool.run(arguments, &home)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;

    #[test]
    fn the_grammar_is_consistent() {
        grammar().debug_assert();
    }

    #[test]
    fn every_option_of_a_command_has_an_argument() {
        for command in Command::all() {
            let grammar = analyse::grammar(command);
            for option in command.accepted_options() {
                let mut arguments = grammar.get_arguments();
                assert!(
                    arguments.any(|arg| arg.get_id() == option.name()),
                    "{option:?}"
                );
            }
        }
    }

    #[test]
    fn every_help_ends_with_an_example() {
        for command in grammar().get_subcommands_mut() {
            let example = format!("Example:\n  flopwise {}", command.get_name());
            assert!(command.render_help().to_string().contains(&example));
        }
    }

    #[test]
    fn the_help_names_every_game() {
        let help = analyse::grammar(Command::Simulate)
            .render_help()
            .to_string();
        let words: Vec<&str> = help.split([' ', ',', '\n']).collect();
        for game in Game::all() {
            assert!(words.contains(&game.name()), "{game}");
        }
    }
}
