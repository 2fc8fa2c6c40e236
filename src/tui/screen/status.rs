//! The status line: a message, or else how the result came about and how many notices it has.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use crate::questions::figures::Method;
use crate::questions::rollout::Rollout;
use crate::questions::rules::Rules;
use crate::report::{count_line, method_line, query_line};
use crate::request::{Findings, Report, Simulation, Unrolled};
use crate::text;
use crate::tui::app::{App, StatusMessage};
use crate::tui::editing::Focus;
use crate::tui::form::FormMethod;
use crate::tui::theme::NOTICE;
use crate::tui::widgets::area::left;
use crate::tui::widgets::{Painter, sentence};
use crate::tui::workspace::Workspace;

/// In seconds. A shorter run is mostly preparation, so its pace would mean nothing.
const SHORTEST_FOR_PACE: f64 = 0.02;
/// In seconds. A shorter run would show as 0.000 s.
const SHORTEST_FOR_TIME: f64 = 0.001;
/// In seconds. A shorter wait is over before it is read.
const SHORTEST_WAIT: f64 = 1.0;

pub fn draw(painter: &mut Painter, area: Rect, app: &App) {
    let workspace = app.workspace();
    let line = match app.message() {
        Some(StatusMessage::Plain(message)) => sentence(message).bold(),
        Some(StatusMessage::Warning(message)) => {
            Span::styled(format!("! {}", sentence(message)), NOTICE.bold())
        }
        None => {
            return draw_with_note(
                painter,
                area,
                run_status(workspace),
                notices_note(workspace),
            );
        }
    };

    let is_cut_short = line.width() > usize::from(area.width);
    let note = if is_cut_short && app.overlay().is_none() {
        format!(" ({})", keys_to_notices(workspace))
    } else {
        String::new()
    };
    draw_with_note(painter, area, vec![line], note);
}

fn draw_with_note(painter: &mut Painter, area: Rect, line: Vec<Span<'static>>, note: String) {
    let before_note = left(area, area.width - note.len() as u16);
    painter.line(before_note, 0, line);
    painter.right_aligned(area, 0, Span::styled(note, NOTICE));
}

fn notices_note(workspace: &Workspace) -> String {
    let notices = workspace.notices().len() as u64;
    if notices == 0 {
        return String::new();
    }
    let keys = keys_to_notices(workspace);
    format!(" {} ({keys})", text::counted(notices, "notice"))
}

fn keys_to_notices(workspace: &Workspace) -> &'static str {
    match workspace.editor().focus() {
        Focus::Results => "press !",
        Focus::Field(_) => "Esc then !",
    }
}

fn run_status(workspace: &Workspace) -> Vec<Span<'static>> {
    let run = workspace.shown_run();
    match run.report() {
        Some(report) if run.is_fresh() && run.latest().is_some_and(|latest| latest.is_preview) => {
            let done = 100.0 * report.progress;
            vec![
                format!("An estimate, while every deal is counted: {done:.0}%").into(),
                time_left(report).map_or(Span::default(), |left| format!(", {left}").into()),
            ]
        }
        Some(report) if run.is_fresh() => {
            let mut spans = vec![origin(report).into(), timing(report, workspace)];
            if let Some(ordering) = report.orderings.first() {
                spans.push(format!("; hands ranked {}", ordering_in_words(ordering)).dim());
            }
            spans
        }
        _ if run.is_running() => vec!["Working...".dim()],
        _ if run.error().is_none() => vec!["Stopped; Enter runs again".bold()],
        Some(_) => vec!["No result for this input; anything dimmed is of an earlier one".dim()],
        None => Vec::new(),
    }
}

/// How long the run took, or how long it has to go.
fn timing(report: &Report, workspace: &Workspace) -> Span<'static> {
    if report.complete {
        if report.seconds < SHORTEST_FOR_TIME {
            return Span::default();
        }
        let decimals = if report.seconds < 0.1 { 3 } else { 1 };
        return format!(", {:.decimals$} s", report.seconds).dim();
    }
    if !workspace.shown_run().is_running() {
        return ", stopped".bold();
    }

    let is_endless =
        workspace.tab().has_spot() && workspace.spot().method == FormMethod::UntilStopped;
    match time_left(report) {
        Some(left) if !is_endless => format!(", {:.0}%, {left}", 100.0 * report.progress).into(),
        _ => Span::default(),
    }
}

/// Such as `3 s left`, when that is worth reading.
fn time_left(report: &Report) -> Option<String> {
    let seconds = report.seconds * (1.0 - report.progress) / report.progress;
    (report.progress > 0.0 && seconds > SHORTEST_WAIT)
        .then(|| format!("{} left", text::duration(seconds)))
}

/// How a report came about, such as `Exhaustive, 990 trials`.
fn origin(report: &Report) -> String {
    match &report.findings {
        Findings::Simulate(simulation) => simulation_origin(simulation, report.seconds),
        Findings::Hands(hands) => simulation_origin(&hands.simulation, report.seconds),
        Findings::Next(next) => simulation_origin(&next.simulation, report.seconds),
        Findings::Unroll(unrolled) => streets_origin(unrolled),
        Findings::Breakdown(breakdown) => match breakdown.seed {
            Some(seed) => format!("Monte Carlo, seed {seed}"),
            None => "Exhaustive".to_owned(),
        },
        Findings::Graph(graph) => method_line(graph.method, graph.trials, "point", graph.seed),
        Findings::Distribution(now) => method_line(now.method, now.trials, "point", now.seed),
        Findings::Flops(flops) => method_line(flops.method, flops.trials, "trial", flops.seed),
        Findings::Bet(bet) => crate::report::bet_line(bet),
        Findings::Shove(shove) => crate::report::shove_line(shove),
        Findings::Icm(icm) => crate::report::icm_line(icm),
        Findings::Rollout(rollout) => rollout_origin(rollout),
        Findings::Rules(rules) => rules_origin(rules),
        Findings::Review(review) if review.steps.is_empty() => count_line(review),
        Findings::Review(_) => "A hand that was never shown counts as random".to_owned(),
        Findings::Query(script) => match &script.queries[..] {
            [only] => query_line(only),
            several => format!("{} queries", several.len()),
        },
        Findings::Match(played) => format!(
            "{}, seed {}",
            text::counted(played.hands, "hand"),
            played.seed
        ),
        Findings::Count(_) | Findings::List(_) | Findings::Rank(_) | Findings::Ordering(_) => {
            "Exact".to_owned()
        }
    }
}

fn simulation_origin(simulation: &Simulation, seconds: f64) -> String {
    let mut line = method_line(
        simulation.method,
        simulation.trials,
        "trial",
        simulation.seed,
    );
    if simulation.method == Method::MonteCarlo && seconds > SHORTEST_FOR_PACE {
        let millions_per_second = simulation.trials as f64 / seconds / 1e6;
        let decimals = usize::from(millions_per_second < 10.0);
        line += &format!(", {millions_per_second:.decimals$} M/s");
    }
    line
}

/// Early streets may be sampled while later ones are exact.
fn streets_origin(unrolled: &Unrolled) -> String {
    let mut streets = unrolled.streets.iter();
    match streets.find_map(|street| street.simulation.seed) {
        Some(seed) => format!("Monte Carlo where +/- is shown, seed {seed}"),
        None => "Exhaustive".to_owned(),
    }
}

fn rollout_origin(rollout: &Rollout) -> String {
    let seed = rollout.seed;
    match rollout.conditions.first() {
        Some(condition) => {
            let hands = text::counted(condition.hands, "hand");
            format!("Monte Carlo, {hands}, seed {seed}")
        }
        None => format!("Monte Carlo, seed {seed}"),
    }
}

fn rules_origin(rules: &Rules) -> String {
    let street = sentence(rules.street.name());
    let hands = text::counted(rules.combos, "hand");
    if !rules.flops.is_empty() {
        return "Every flop, whatever the board is".to_owned();
    }
    let warnings = text::counted(rules.warnings.len() as u64, "warning");
    format!("{street}, {hands}, {warnings}")
}

/// What "the top 15%" goes by. The game is on the screen already, so for a built-in ordering that
/// is only the size of its table.
fn ordering_in_words(name: &str) -> String {
    let table = name
        .strip_prefix("flopwise ")
        .and_then(|rest| rest.rsplit(", ").next());
    match table {
        Some("full ring") => "for a full table".to_owned(),
        Some("six-handed") => "for six seats".to_owned(),
        _ => format!("by {name}"),
    }
}
