//! One spot as a web page that needs nothing else: its ranges, equities, grids and verdict.
//!
//! It is made of the pages of several requests. Every text goes through [`escaped`].

use quick_xml::escape::escape;

use super::figures::hand_count;
use super::names::with_names;
use super::pages::{self, lines::spot_line, simulate::pot_odds_line};
use super::sheet::{Align, Block, Column, Sheet};
use crate::cards::CardSet;
use crate::engine::{Cancel, Moments};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::range::GridCell;
use crate::request::{Calculator, Command, Findings, HandEquities, Report, Request, RequestOption};
use crate::text;

const STYLE: &str = include_str!("handout.css");
/// So that the command on the page gives the figures on the page.
const USUAL_SEED: u64 = 1;

/// `request` is one of `simulate`.
pub fn handout(calculator: &Calculator, request: &Request, cancel: &Cancel) -> Result<String> {
    let mut request = request.clone();
    request.game.get_or_insert(calculator.defaults.game);
    request.seed.get_or_insert(USUAL_SEED);
    let spot = HandoutSpot {
        calculator,
        request: &request,
        cancel,
    };
    let report = spot.run(&request)?;
    let Findings::Simulate(simulation) = &report.findings else {
        return Err(Error::input("a handout is of a spot's equities"));
    };

    let title = escaped(&spot_line(simulation, report.game));
    let mut page = format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>{title}</title>\n<style>\n{STYLE}</style>\n<h1>{title}</h1>\n"
    );
    let verdict = pot_odds_line(simulation).map(|line| with_names(&line, &request.names));
    if let Some(verdict) = &verdict {
        page += &format!("<p class=\"verdict\">{}</p>\n", escaped(verdict));
    }
    let equities = pages::blocks(&report).into_iter().skip(1);
    page += &section(
        "Equity",
        equities.filter(|block| Some(block.to_string()) != verdict),
    );
    page.extend(
        report
            .notices
            .iter()
            .map(|notice| element("p", &format!("Note: {notice}"))),
    );

    let whole_ranges = (0..request.ranges.len())
        .map(|seat| spot.written_out(seat))
        .collect::<Result<Vec<_>>>()?;
    page += &element("h2", "Ranges");
    for (seat, (typed, whole)) in request.ranges.iter().zip(&whole_ranges).enumerate() {
        page += &element(
            "h3",
            &format!(
                "{} (combos: {})",
                spot.name(seat),
                hand_count(simulation.players[seat].weighted_combos)
            ),
        );
        page += &element("pre", typed);
        if whole != typed {
            page += &element("pre", whole);
        }
    }
    if report.game.has_grid() {
        page += &spot
            .grids((0..whole_ranges.len()).filter(|&seat| simulation.players[seat].combos > 1))?;
    }
    page += &spot.streets_and_classes()?;

    let for_anyone = Request {
        ranges: whole_ranges,
        ..request.clone()
    };
    page += &element("h2", "To work it out again");
    Ok(page + &element("pre", &command_line(&for_anyone)))
}

struct HandoutSpot<'a> {
    calculator: &'a Calculator,
    request: &'a Request,
    cancel: &'a Cancel,
}

impl HandoutSpot<'_> {
    fn run(&self, request: &Request) -> Result<Report> {
        let report = self.calculator.run_with(request, self.cancel, |_| {})?;
        if report.complete {
            Ok(report)
        } else {
            Err(Error::interrupted())
        }
    }

    /// Another command's request about the same spot.
    fn request_of(&self, command: Command) -> Request {
        let has_pot_odds = self.request.call.is_some();
        let own = Request {
            command,
            call: None,
            player: None,
            ..self.request.clone()
        };
        Request {
            pot: own.pot.filter(|_| !has_pot_odds),
            ..own
        }
    }

    fn name(&self, seat: usize) -> String {
        with_names(&format!("Player {}", seat + 1), &self.request.names)
    }

    /// The seat's range without the names and files that only this user has.
    fn written_out(&self, seat: usize) -> Result<String> {
        self.calculator.without_references(
            &self.request.ranges[seat],
            self.request.game.unwrap_or_default(),
        )
    }

    fn grids(&self, seats: impl Iterator<Item = usize>) -> Result<String> {
        let mut html = String::new();
        for seat in seats {
            let report = self.run(&Request {
                player: Some(seat + 1),
                ..self.request_of(Command::Hands)
            })?;
            if let Findings::Hands(hands) = &report.findings {
                html += &format!(
                    "<div>\n{}{}</div>\n",
                    element("h3", &self.name(seat)),
                    grid(hands, report.game)
                );
            }
        }
        if html.is_empty() {
            return Ok(html);
        }
        Ok(element("h2", "Each hand's equity, in percent")
            + &format!("<div class=\"columns\">\n{html}</div>\n"))
    }

    /// These need one board of known cards.
    fn streets_and_classes(&self) -> Result<String> {
        let has_flop = self
            .request
            .board
            .parse::<CardSet>()
            .is_ok_and(|board| board.len() >= crate::game::Street::Flop.board_cards());
        if !has_flop {
            return Ok(String::new());
        }
        let mut html = String::new();
        for (title, command) in [
            ("Street by street", Command::Unroll),
            ("Made hands and draws", Command::Breakdown),
        ] {
            html += &section(title, pages::blocks(&self.run(&self.request_of(command))?));
        }
        Ok(html)
    }
}

fn escaped(words: &str) -> String {
    let lines: Vec<String> = words.lines().map(text::printable).collect();
    escape(lines.join("\n")).into_owned()
}

fn element(tag: &str, words: &str) -> String {
    format!("<{tag}>{}</{tag}>\n", escaped(words))
}

fn section(title: &str, blocks: impl IntoIterator<Item = Block>) -> String {
    let html = |block| match block {
        Block::Text(line) if !line.is_empty() => element("p", &line),
        // A class that is part of another is set in under it, which is all that a student needs.
        Block::Sheet(sheet) if sheet.columns.contains(&Column::left("Kind")) => {
            table(&sheet.without_column("Kind"))
        }
        Block::Sheet(sheet) => table(&sheet),
        Block::Text(_) | Block::Plot(_) => String::new(),
    };
    element("h2", title) + &String::from_iter(blocks.into_iter().map(html))
}

fn table(sheet: &Sheet) -> String {
    let row = |tag: &str, cells: &[String]| {
        let cell = |(cell, column): (&String, &Column)| {
            let class = if column.align == Align::Right {
                " class=\"right\""
            } else {
                ""
            };
            format!("<{tag}{class}>{}</{tag}>", escaped(cell))
        };
        format!(
            "<tr>{}</tr>\n",
            String::from_iter(cells.iter().zip(&sheet.columns).map(cell))
        )
    };
    let titles: Vec<String> = sheet
        .columns
        .iter()
        .map(|column| column.title.clone())
        .collect();
    let rows = String::from_iter(sheet.rows.iter().map(|cells| row("td", cells)));
    format!("<table>\n{}{rows}</table>\n", row("th", &titles))
}

/// The hue runs from red at no equity to green at all of it.
fn grid(hands: &HandEquities, game: Game) -> String {
    const GREEN_HUE: f64 = 120.0;

    let side = game.deck().rank_count();
    let mut equities = vec![vec![Moments::default(); side]; side];
    for hand in &hands.hands {
        if let Ok(cards) = hand.hand.parse() {
            let GridCell { row, column } = GridCell::of(cards);
            equities[row][column].add_weighted(hand.equity, hand.weight);
        }
    }
    let cell = |row: usize, column: usize| {
        let (name, equity) = (GridCell { row, column }, equities[row][column]);
        if equity.weight == 0.0 {
            return format!("<td>{name}</td>");
        }
        let (hue, percent) = (GREEN_HUE * equity.mean(), 100.0 * equity.mean());
        format!("<td style=\"background:hsl({hue:.0} 70% 75%)\"><b>{name}</b><br>{percent:.0}</td>")
    };
    let row = |row: usize| {
        format!(
            "<tr>{}</tr>\n",
            String::from_iter((0..side).map(|column| cell(row, column)))
        )
    };
    format!(
        "<table class=\"grid\">\n{}</table>\n",
        String::from_iter((0..side).map(row))
    )
}

/// For a POSIX shell.
fn command_line(request: &Request) -> String {
    let mut words = vec!["flopwise".to_owned(), "handout".to_owned()];
    words.extend(
        request
            .ranges
            .iter()
            .map(|range| Vec::from_iter(range.split_whitespace()).join(" ")),
    );
    for option in request.command.accepted_options() {
        let values = match option {
            RequestOption::Ranges | RequestOption::Threads => continue,
            _ => request.values(option).join(","),
        };
        match values.as_str() {
            "" => {}
            _ if option.kind() == crate::request::ValueKind::Switch => {
                words.push(format!("--{}", option.name()))
            }
            _ if values.starts_with('-') => words.push(format!("--{}={values}", option.name())),
            _ => words.extend([format!("--{}", option.name()), values]),
        }
    }
    shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
}
