//! The program's commands, and the choice between them.

use std::io;
use std::io::Write;

use clap::{Arg, ArgMatches, value_parser};
use clap_complete::Shell;
use clap_mangen::Man;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::help::Example;
use super::output::{Exit, print};
use super::{analyse, app, batch, flags, handout, info, saved};
use crate::config::Home;
use crate::error::Result;
use crate::request::{Command, RequestOption};

const SPOT: &str = "spot";

const EXAMPLES: &[Example] = &[
    (
        "Aces against a range on a flop",
        "simulate AsAh 'QQ+,AKs' --board 2c4d7h",
    ),
    ("Each command has examples of its own", "bet --help"),
];

/// A command that is not an analysis.
#[derive(Clone, Copy, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Tool {
    Batch,
    Handout,
    Ranges,
    Spots,
    Info,
    Completions,
    Man,
}

impl Tool {
    fn grammar(self) -> clap::Command {
        let described = |about, examples| flags::described(self.into(), about, examples);
        match self {
            Self::Batch => described(
                "Answer one JSON request a line",
                &[(
                    "A file of lines such as {\"command\":\"count\",\"ranges\":[\"AA\"]}",
                    "batch requests.jsonl",
                )],
            )
            .args(batch::arguments()),
            Self::Handout => described(
                "A spot as one web page, with its ranges, grids and verdict",
                &[(
                    "A flop for a student",
                    "handout AsQs '$BB' --board Ks9s7d --names Hero,BB --write lesson.html",
                )],
            )
            .args(handout::arguments()),
            Self::Ranges => described(
                "List, save or delete named ranges",
                &[
                    (
                        "Save a range, to use as $value",
                        "ranges --save value 'QQ+,AK'",
                    ),
                    ("List them all", "ranges"),
                ],
            )
            .args(saved::ranges_arguments()),
            Self::Spots => described(
                "List or delete the spots that were saved in the app",
                &[("List them", "spots")],
            )
            .arg(saved::spots_argument()),
            Self::Info => described(
                "The vector back end, threads and file locations",
                &[("Where the settings are", "info")],
            )
            .arg(flags::format_argument()),
            Self::Completions => described(
                "Print a shell's completion script",
                &[("For bash", "completions bash > flopwise.bash")],
            )
            .arg(shell_argument()),
            Self::Man => described(
                "Print the manual page",
                &[("Save it for `man`", "man > flopwise.1")],
            ),
        }
    }

    fn run(self, matches: &ArgMatches, home: &Home) -> Result<Exit> {
        match self {
            Self::Batch => return batch::run(matches, home),
            Self::Handout => handout::run(matches, home)?,
            Self::Ranges => saved::run_ranges(matches, home)?,
            Self::Spots => saved::run_spots(matches, home)?,
            Self::Info => info::run(flags::format(matches), home)?,
            Self::Completions => print_completions(matches, grammar())?,
            Self::Man => print_manual(grammar())?,
        }
        Ok(Exit::Done)
    }
}

/// Every command and argument of `flopwise`.
pub fn grammar() -> clap::Command {
    let about = "A poker equity calculator. With no command, it opens the terminal app.";
    let program = flags::described("flopwise", about, EXAMPLES)
        .version(env!("CARGO_PKG_VERSION"))
        .args_conflicts_with_subcommands(true)
        .arg(flags::saved_name(SPOT, "Open a saved spot"))
        .arg(flags::option_argument(RequestOption::Threads))
        .arg(flags::ascii_argument())
        .subcommands(Command::all().map(analyse::grammar))
        .subcommands(Tool::VARIANTS.iter().map(|tool| tool.grammar()));
    with_grouped_commands(program)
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

/// Each heading with its commands, in the order in which a newcomer needs them.
const GROUPS: [(&str, &[&str]); 6] = [
    (
        "Equity",
        &[
            "simulate",
            "unroll",
            "hands",
            "next",
            "breakdown",
            "graph",
            "flops",
            "query",
            "handout",
        ],
    ),
    ("Decisions", &["bet", "shove", "icm"]),
    ("Ranges", &["count", "list", "rank", "ordering", "ranges"]),
    ("Played hands", &["review"]),
    ("Bots", &["rules", "match", "rollout"]),
    (
        "Scripts and setup",
        &["batch", "spots", "info", "completions", "man"],
    ),
];

/// The columns of the longest name, `completions`.
const NAME_WIDTH: usize = 11;

/// Clap has one heading for all commands, so their list goes into its template as text.
pub fn with_grouped_commands(program: clap::Command) -> clap::Command {
    let styles = program.get_styles();
    let (header, literal) = (styles.get_header(), styles.get_literal());

    let mut lines = vec!["{about}\n\n{usage-heading} {usage}{after-help}".to_owned()];
    for (heading, names) in GROUPS {
        lines.push(format!("\n{header}{heading}:{header:#}"));
        for &name in names {
            let command = program
                .find_subcommand(name)
                .expect("a group names commands");
            let about = command.get_about().expect("every command is described");
            lines.push(format!("  {literal}{name:NAME_WIDTH$}{literal:#}  {about}"));
        }
    }
    lines.push(format!("\n{header}Options:{header:#}\n{{options}}"));
    program.help_template(lines.join("\n"))
}

const SHELL: &str = "shell";

/// The end of the manual page, in roff.
const CLOSING_SECTIONS: &str = "\
.SH \"EXIT STATUS\"
0 done; 1 a failure outside the input; 2 bad input; 130 interrupted.
.SH ENVIRONMENT
FLOPWISE_HOME is one folder for settings and saved state. FLOPWISE_SIMD names a vector back end.
";

pub fn shell_argument() -> Arg {
    Arg::new(SHELL)
        .required(true)
        .value_parser(value_parser!(Shell))
}

pub fn print_completions(matches: &ArgMatches, mut program: clap::Command) -> Result<()> {
    let shell: Shell = *matches.get_one(SHELL).expect("clap requires the shell");
    // The generator panics if a write fails, so it writes to memory and not to a pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "flopwise", &mut script);
    print(|out| out.write_all(&script))
}

pub fn print_manual(program: clap::Command) -> Result<()> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    print(|out| write_manual(&program, out))
}

/// One page, with a section for each command.
fn write_manual(program: &clap::Command, out: &mut dyn Write) -> io::Result<()> {
    let page = Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;

    for command in program.get_subcommands() {
        write_command_section(command, out)?;
    }
    out.write_all(CLOSING_SECTIONS.as_bytes())
}

fn write_command_section(command: &clap::Command, out: &mut dyn Write) -> io::Result<()> {
    let page = Man::new(command.clone());
    let mut roff = Vec::new();
    page.render_description_section(&mut roff)?;
    page.render_synopsis_section(&mut roff)?;
    page.render_options_section(&mut roff)?;
    page.render_extra_section(&mut roff)?;

    // The sections (`.SH`) of the command's own page become paragraphs (`.PP`) under one heading.
    writeln!(
        out,
        ".SH \"FLOPWISE {}\"",
        command.get_name().to_uppercase()
    )?;
    for line in String::from_utf8_lossy(&roff).lines() {
        let line = if line.starts_with(".SH") { ".PP" } else { line };
        writeln!(out, "{line}")?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::program::grammar;
    use crate::game::Game;

    #[test]
    fn the_grammar_is_consistent() {
        grammar().debug_assert();
    }

    #[test]
    fn every_option_of_a_command_has_an_argument() {
        for command in Command::all() {
            let grammar = analyse::grammar(command);
            let main_options = crate::cli::help::of(command).main_options;
            assert!(
                main_options.iter().all(|&option| command.accepts(option)),
                "{command:?}"
            );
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
    fn every_help_has_an_example_before_its_options() {
        for command in grammar().get_subcommands_mut() {
            let example = format!("\n  flopwise {}", command.get_name());
            let help = command.render_help().to_string();
            assert!(
                help.split("Options:").next().unwrap().contains(&example),
                "{help}"
            );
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

    #[test]
    fn the_help_lists_every_command_once() {
        let help = grammar().render_help().to_string();
        for command in grammar().get_subcommands() {
            let start = format!("\n  {} ", command.get_name());
            let (commands, _examples) = help.split_once("Options:").unwrap();
            assert_eq!(commands.matches(&start).count(), 1, "{start}");
        }
    }
}
