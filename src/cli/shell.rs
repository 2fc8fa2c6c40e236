//! `flopwise completions` and `flopwise man`, which are both written from the program's grammar.

use std::io::{self, Write};

use clap::{Arg, ArgMatches, value_parser};
use clap_complete::Shell;
use clap_mangen::Man;

use super::output::print;
use crate::error::Result;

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
