//! The one-line bars: tabs, views, status and keys.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::paint::{Painter, sentence};
use crate::analysis::{Findings, Method, Report};
use crate::report::method_line;
use crate::text;
use crate::tui::app::Focus;
use crate::tui::commands::{Action, Binding, Scope};
use crate::tui::entry::Entry;
use crate::tui::overlay::Body;
use crate::tui::view::{Tab, View};

/// How a report came about.
fn facts(report: &Report) -> String {
    let of_run = |run: &crate::analysis::Simulation| {
        let rate = run.trials as f64 / report.seconds / 1e6;
        let pace = if run.method == Method::MonteCarlo && report.seconds > 0.02 {
            format!(", {rate:.*} M/s", usize::from(rate < 10.0))
        } else {
            String::new()
        };
        method_line(run.method, run.trials, "trial", run.seed) + &pace
    };
    match &report.findings {
        Findings::Simulate(run) => of_run(run),
        Findings::Hands(hands) => of_run(&hands.simulation),
        Findings::Next(next) => of_run(&next.simulation),
        Findings::Unroll(unrolled) => unrolled
            .streets
            .iter()
            .find_map(|street| street.simulation.seed)
            .map_or("Exhaustive".to_owned(), |seed| {
                format!("Monte Carlo where +/- is shown, seed {seed}")
            }),
        Findings::Breakdown(breakdown) => breakdown.seed.map_or("Exhaustive".to_owned(), |seed| {
            format!("Monte Carlo, seed {seed}")
        }),
        Findings::Graph(graph) => method_line(graph.method, graph.trials, "point", graph.seed),
        Findings::Rollout(rollout) => {
            let hands = rollout
                .conditions
                .first()
                .map_or(String::new(), |condition| {
                    format!(", {}", text::counted(condition.hands, "hand"))
                });
            format!("Monte Carlo{hands}, seed {}", rollout.seed)
        }
        Findings::Rules(rules) => format!(
            "{}, {}, {}",
            sentence(rules.street.name()),
            text::counted(rules.combos, "hand"),
            text::counted(rules.warnings.len() as u64, "warning")
        ),
        _ => "Exact".to_owned(),
    }
}

/// The game is on the screen already, so a built-in ordering goes by its table size.
fn ordering_in_short(name: &str) -> &str {
    name.strip_prefix("flopwise ")
        .and_then(|rest| rest.rsplit(", ").next())
        .unwrap_or(name)
}

impl Painter<'_> {
    pub fn tab_bar(&mut self, area: Rect) {
        let tab = |tab: Tab| {
            Span::styled(
                format!(" {} ", tab.name()),
                if tab == self.app.tab() {
                    Style::new().reversed().bold()
                } else {
                    Style::new()
                },
            )
        };
        let tabs = Line::from(Tab::ALL.map(tab).to_vec());
        self.line(area, 0, Line::from("flopwise".dim()).right_aligned());
        self.line(
            Rect {
                x: area.x - 1,
                ..area
            },
            0,
            tabs,
        );
    }

    pub fn view_strip(&mut self, area: Rect) {
        let app = self.app;
        self.line(area, 0, Span::from("─".repeat(area.width.into())).dim());
        let current = if app.focus == Focus::Results {
            Style::new().reversed().bold()
        } else {
            Style::new().bold().underlined()
        };
        let mut spans = Vec::new();
        for view in if app.editor.is_some() {
            vec![app.view()]
        } else {
            app.tab().views()
        } {
            let name = match view {
                _ if app.editor.is_some() => format!("Grid of player {}", app.selected + 1),
                View::Hands | View::NextCard | View::Graph if view == app.view() => {
                    format!("{} of player {}", view.name(), app.selected + 1)
                        .replace("card of", "card for")
                }
                _ => view.name().to_owned(),
            };
            spans.extend([
                "─ ".dim(),
                Span::styled(
                    name,
                    if view == app.view() {
                        current
                    } else {
                        Style::new()
                    },
                ),
                " ".into(),
            ]);
        }
        self.line(area, 0, spans);
        if app.editor.is_none()
            && app
                .report()
                .is_some_and(|report| report.is_partly_counted())
        {
            self.line(
                area,
                0,
                Line::from(" partial".yellow().bold()).right_aligned(),
            );
        }
    }

    pub fn status_line(&mut self, area: Rect) {
        let app = self.app;
        if let Some((message, is_warning)) = &app.message {
            let line = if *is_warning {
                format!("! {}", sentence(message)).yellow().bold()
            } else {
                sentence(message).bold()
            };
            return self.line(area, 0, line);
        }
        let Some(run) = app.runs.get(&app.view().source()) else {
            return;
        };
        let mut spans: Vec<Span> = Vec::new();
        match run.report.as_deref().filter(|_| run.fresh) {
            Some(report) => {
                spans.push(facts(report).into());
                let left = report.seconds_left().filter(|_| {
                    app.form().text(Entry::Method) != "until stopped" || !app.tab().has_spot()
                });
                spans.push(match left {
                    _ if report.complete && report.seconds < 0.001 => "".into(),
                    _ if report.complete => format!(
                        ", {:.*} s",
                        if report.seconds < 0.1 { 3 } else { 1 },
                        report.seconds
                    )
                    .dim(),
                    _ if !run.running => ", stopped".bold(),
                    Some(left) if left > 1.0 => format!(
                        ", {:.0}%, {} left",
                        100.0 * report.progress,
                        text::duration(left)
                    )
                    .into(),
                    _ => "".into(),
                });
                spans.extend(
                    report
                        .orderings
                        .first()
                        .map(|name| format!("; by {}", ordering_in_short(name)).dim()),
                );
            }
            None if run.running => spans.push("Working...".dim()),
            None if run.report.is_some() => {
                spans.push("The dimmed result is of an earlier input".dim())
            }
            None => {}
        }
        let note = match app.notices().len() {
            0 => String::new(),
            notices => {
                let keys = if app.focus == Focus::Results {
                    "press !"
                } else {
                    "Esc then !"
                };
                format!(" {} ({keys})", text::counted(notices as u64, "notice"))
            }
        };
        self.line(
            Rect {
                width: area.width - note.len() as u16,
                ..area
            },
            0,
            spans,
        );
        self.line(area, 0, Line::from(note.yellow()).right_aligned());
    }

    /// The commands that are worth a word here, the most wanted first.
    fn hints(&self) -> Vec<(String, &'static str)> {
        let app = self.app;
        let fixed = |hints: &[(&str, &'static str)]| {
            hints
                .iter()
                .map(|&(key, hint)| (key.to_owned(), hint))
                .collect()
        };
        let in_field = match (app.overlay.as_ref().map(|overlay| &overlay.body), app.focus) {
            (Some(Body::Picker(_)), _) => {
                return fixed(&[
                    ("Type", "to search"),
                    ("Up/Down", "choose"),
                    ("Enter", "confirm"),
                    ("Esc", "close"),
                ]);
            }
            (Some(Body::Prompt(..)), _) => {
                return fixed(&[("Enter", "confirm"), ("Esc", "cancel")]);
            }
            (Some(Body::Page(_)), _) => {
                return fixed(&[
                    ("Up/Down", "scroll"),
                    ("PgUp/PgDn", "page"),
                    ("Esc", "close"),
                ]);
            }
            (None, focus) => focus != Focus::Results,
        };
        let hint = |binding: &Binding| {
            Some((
                binding
                    .keys
                    .iter()
                    .find(|key| !in_field || !key.is_text())?
                    .to_string(),
                binding.hint,
            ))
        };
        let of = |action: Action| {
            app.bindings
                .iter()
                .find(|binding| binding.action == action && app.in_scope(binding.scope))
                .and_then(hint)
        };
        let own = app.bindings.iter().filter(|binding| {
            matches!(binding.scope, Scope::In(_) | Scope::GridEditor)
                && app.in_scope(binding.scope)
                && !binding.hint.is_empty()
        });
        let renamed = |action: Action, word: &'static str| of(action).map(|(key, _)| (key, word));
        let (all, has_grid) = (app.tab().views(), app.form().game().has_grid());
        // These two say where they lead.
        let next_view = all
            .iter()
            .cycle()
            .skip_while(|&&view| view != app.view())
            .nth(1)
            .filter(|_| all.len() > 1);
        let views = next_view.and_then(|view| renamed(Action::StepView(1), view.name()));
        let tabs = renamed(
            Action::StepTab(1),
            Tab::ALL[(app.tab() as usize + 1) % Tab::ALL.len()].name(),
        );
        let stop = of(Action::Stop).filter(|_| app.is_running());
        let hints = match (in_field, app.editor.is_some()) {
            (true, _) => vec![
                of(Action::NextField),
                of(Action::Back),
                of(Action::Palette),
                stop,
                tabs,
                of(Action::Help),
                views,
                of(Action::SyntaxCard).filter(|_| app.tab().has_spot()),
                of(Action::Grid).filter(|_| has_grid),
            ],
            (false, true) => own
                .map(hint)
                .chain([renamed(Action::Back, "done"), of(Action::Undo)])
                .collect(),
            (false, false) => {
                let rest = [
                    renamed(Action::NextField, "edit"),
                    views,
                    of(Action::Help),
                    stop,
                    of(Action::Quit),
                    of(Action::StepPlayer(1)),
                    tabs,
                ];
                own.map(hint)
                    .chain(rest)
                    .chain([
                        of(Action::Palette),
                        of(Action::Grid).filter(|_| has_grid),
                        of(Action::RandomFlop),
                        of(Action::Undo),
                    ])
                    .collect()
            }
        };
        hints.into_iter().flatten().collect()
    }

    pub fn key_bar(&mut self, area: Rect) {
        let (mut spans, mut used) = (Vec::new(), 0);
        for (key, hint) in self.hints() {
            if used + key.len() + hint.len() < area.width.into() {
                used += key.len() + hint.len() + 3;
                spans.extend([key.bold(), format!(" {hint}  ").dim()]);
            }
        }
        self.line(area, 0, spans);
    }
}
