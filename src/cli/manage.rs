//! The commands that analyse nothing: stored things, facts about this installation, and shell support.

use std::io::Write;

use clap::ArgMatches;
use serde_json::json;

use super::{calculator, options, print, tell};
use crate::analysis::{Command, Context, Request};
use crate::config::Home;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::input;
use crate::lanes::Backend;
use crate::report::{self, Block, Format, Sheet};
use crate::tui::Form;

pub fn run(name: &str, matches: &ArgMatches, home: &Home) -> Result<u8> {
    match name {
        "ranges" => ranges(matches, home),
        "spots" => spots(matches, home),
        "info" => info(matches.get_one("format").copied().unwrap_or_default(), home),
        "completions" => print(|out| {
            let (shell, mut script) = (
                matches
                    .get_one("shell")
                    .copied()
                    .unwrap_or(clap_complete::Shell::Bash),
                Vec::new(),
            );
            clap_complete::generate(shell, &mut options::command(), "flopwise", &mut script);
            out.write_all(&script)
        }),
        _ => print(manual),
    }
}

fn print_sheet(sheet: Sheet) -> Result<u8> {
    print(|out| writeln!(out, "{}", Block::Sheet(sheet)))
}

fn ranges(matches: &ArgMatches, home: &Home) -> Result<u8> {
    let mut calculator = calculator(home, &home.settings()?);
    if let Some(name) = matches.get_one::<String>("delete") {
        return home
            .ranges()
            .delete(name.trim_start_matches('$'))
            .map(|()| 0);
    }
    if let [name, range] = matches
        .get_many::<String>("save")
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()[..]
    {
        let range = match range.strip_prefix('@') {
            Some(path) => input::read_file(path.as_ref(), crate::limits::TEXT_BYTES)?,
            None => range.clone(),
        };
        calculator.name_range(name, &range)?;
        // A named range belongs to no game, so it only has to be readable in one.
        let read_in = |game| {
            calculator.run(&Request {
                game: Some(game),
                ..Request::new(Command::Count, [&range])
            })
        };
        read_in(calculator.defaults.game)
            .or_else(|error| Game::all().find_map(|game| read_in(game).ok()).ok_or(error))?;
        let saved = home.save_range(name, &range, matches.get_flag("replace"))?;
        return saved.then_some(0).ok_or_else(|| {
            Error::input(format!(
                "a range is already saved as {name}; add --replace to replace it"
            ))
        });
    }
    let rows = calculator.defaults.ranges.values().map(|named| {
        vec![
            format!("${}", named.name),
            if named.is_example { "example" } else { "saved" }.to_owned(),
            named.text.clone(),
        ]
    });
    tell("note: the examples are simple hold'em ranges by position, not solver output");
    print_sheet(Sheet::new("<Name|<Kind|<Range", rows))
}

fn spots(matches: &ArgMatches, home: &Home) -> Result<u8> {
    if let Some(name) = matches.get_one::<String>("delete") {
        return home.spots().delete(name).map(|()| 0);
    }
    let (spots, warnings) = home.spots().list::<Form>();
    warnings
        .iter()
        .for_each(|warning| tell(&format!("warning: {warning}")));
    if spots.is_empty() {
        tell("note: no spot is saved yet; the app's palette (Ctrl-P) saves one");
    }
    print_sheet(Sheet::new(
        "<Name|<Spot",
        spots
            .into_iter()
            .map(|(name, form)| vec![name, form.summary()]),
    ))
}

fn info(format: Format, home: &Home) -> Result<u8> {
    let threads = Some(home.settings()?.threads)
        .filter(|&threads| threads > 0)
        .unwrap_or_else(Context::all_threads);
    let available: Vec<&str> = Backend::available()
        .into_iter()
        .map(Backend::name)
        .collect();
    let facts = json!({
        "schema": 1,
        "command": "info",
        "version": env!("CARGO_PKG_VERSION"),
        "backend": Backend::chosen()?.name(),
        "backends": available,
        "threads": threads,
        "settings": home.settings_file().display().to_string(),
        "data": home.data.display().to_string(),
    });
    let shown = facts.as_object().into_iter().flatten().skip(2);
    match format {
        Format::Json => print(|out| report::write_json(&facts, out)),
        Format::Csv => print(|out| report::write_csv_row(&facts, out)),
        Format::Table => print_sheet(Sheet::new(
            "<flopwise|<",
            shown.map(|(name, value)| {
                vec![
                    name.clone(),
                    value.as_str().map_or(
                        value.to_string().replace(['[', ']', '"'], ""),
                        str::to_owned,
                    ),
                ]
            }),
        )),
    }
}

/// One page, with a section for each command.
fn manual(out: &mut dyn Write) -> std::io::Result<()> {
    let mut command = options::command().disable_help_subcommand(true);
    command.build();
    let page = clap_mangen::Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    for own in command.get_subcommands() {
        let (page, mut section) = (clap_mangen::Man::new(own.clone()), Vec::new());
        page.render_description_section(&mut section)?;
        page.render_synopsis_section(&mut section)?;
        page.render_options_section(&mut section)?;
        page.render_extra_section(&mut section)?;
        writeln!(out, ".SH \"FLOPWISE {}\"", own.get_name().to_uppercase())?;
        let mut lines = String::from_utf8_lossy(&section)
            .lines()
            .map(str::to_owned)
            .collect::<Vec<_>>()
            .into_iter();
        lines.try_for_each(|line| {
            writeln!(
                out,
                "{}",
                if line.starts_with(".SH") {
                    ".PP"
                } else {
                    &line
                }
            )
        })?;
    }
    writeln!(
        out,
        ".SH \"EXIT STATUS\"\n0 done; 1 a failure outside the input; 2 bad input; 130 interrupted."
    )?;
    writeln!(
        out,
        ".SH ENVIRONMENT\nFLOPWISE_HOME is one folder for settings and saved state. FLOPWISE_SIMD names a vector back end."
    )
}
