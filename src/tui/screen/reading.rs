//! The bottom line of the form's frame. It shows the first of these that there is: names that
//! complete the word being typed, the signature of a query's function, a fault in some field, or how the focused field was read.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::fields::is_half_typed;
use crate::cards::spell;
use crate::error::{Error, Field};
use crate::findings::Verdict;
use crate::game::Game;
use crate::range::Reading;
use crate::report::{count, percent, pot_odds_line};
use crate::request::Findings;
use crate::request::RequestOption;
use crate::text;
use crate::tui::app::App;
use crate::tui::editing::Focus;
use crate::tui::form::Entry;
use crate::tui::keys::AppCommand;
use crate::tui::tab::ViewId;
use crate::tui::tabs::query::QUERY;
use crate::tui::tabs::query::editor::open_call;
use crate::tui::theme::{ERROR, NOTICE};
use crate::tui::widgets::frame::{inlay, inlay_right, spaced};
use crate::tui::widgets::{Painter, sentence};
use crate::tui::workspace::Workspace;

const MAX_COMPLETIONS: usize = 12;

/// The spot's options that have no field. They are named here, so that none is forgotten.
const HIDDEN_OPTIONS: [Entry; 4] = [Entry::SEED, Entry::STREET, Entry::SYNTAX, Entry::ORDERING];
const OPTION_WIDTH: usize = 20;

/// A share of all hands below this needs more than one decimal.
const SMALL_SHARE: f64 = 0.01;

pub fn draw(painter: &mut Painter, area: Rect, app: &App) {
    let workspace = app.workspace();
    let entry = entry_in_question(workspace);
    let own_error = entry.and_then(|entry| workspace.error_in(entry));
    let error = own_error.or_else(|| {
        let mut errors = workspace.errors().into_iter();
        errors.find(|error| error.field().is_some())
    });

    let line = if let Some(line) = completions_line(workspace) {
        line
    } else if let Some(line) = signature_line(error, workspace) {
        line
    } else if let Some(error) = error {
        error_span(error, entry, workspace).into()
    } else if let Some(entry) = entry {
        about_entry(entry, app)
    } else {
        workspace.editor().layout().remark.dim().into()
    };

    let is_cut = painter.width_of(&line) >= area.width;
    inlay(painter, area, spaced(line));
    if is_cut && error.is_some() {
        inlay_right(painter, area, "… Esc ! shows all".dim());
    }
}

/// The focused field, or on the results the selected player's range.
fn entry_in_question(workspace: &Workspace) -> Option<Entry> {
    let editor = workspace.editor();
    match editor.focus() {
        Focus::Field(entry) => Some(entry),
        Focus::Results if workspace.tab().has_spot() => Some(Entry::Range(editor.selected_row())),
        Focus::Results => None,
    }
}

fn completions_line(workspace: &Workspace) -> Option<Line<'static>> {
    let editor = workspace.editor();
    if editor.typing().is_none() || editor.word().is_empty() {
        return None;
    }
    let completions = workspace.completions().into_iter().take(MAX_COMPLETIONS);
    let mut names = completions.map(|completion| completion.name);
    let first = names.next()?;
    let others: Vec<String> = names.collect();
    Some(Line::from(vec![
        "Right completes: ".dim(),
        first.bold(),
        format!("  {}", others.join("  ")).into(),
    ]))
}

/// The function whose arguments the cursor is in, unless there is a fault before the cursor.
/// One from the cursor on is usually just the rest of the call, which is still to be typed.
fn signature_line(error: Option<&Error>, workspace: &Workspace) -> Option<Line<'static>> {
    let editor = workspace.editor();
    if editor.focus() != Focus::Field(Entry::Field(QUERY)) {
        return None;
    }
    let typed = editor.text_before_cursor().trim_end().len();
    if error.is_some_and(|error| error.span().is_none_or(|faulty| faulty.end < typed)) {
        return None;
    }
    let function = open_call(editor.text_before_cursor())?;
    Some(Line::from(vec![
        function.signature().bold(),
        format!("  {}", function.about).dim(),
    ]))
}

fn error_span(error: &Error, in_question: Option<Entry>, workspace: &Workspace) -> Span<'static> {
    if is_half_typed(error, workspace) {
        return sentence(error.message()).dim();
    }
    let is_here = in_question.is_some() && workspace.entry_at_fault(error) == in_question;
    let text = match error.field() {
        Some(field @ Field::File(_)) if !is_here => format!("{field}: {}", error.message()),
        Some(field) if !is_here => format!("{}: {}", sentence(&field.to_string()), error.message()),
        _ => sentence(error.message()),
    };
    Span::styled(format!("! {text}"), ERROR)
}

/// What is easy to overlook in the spot, and then what there is to say about the entry.
fn about_entry(entry: Entry, app: &App) -> Line<'static> {
    let workspace = app.workspace();
    let mut line = Line::default();
    if workspace.tab().has_spot() {
        for reminder in reminders(app) {
            line.push_span(Span::styled(format!("[{reminder}] "), NOTICE));
        }
        for option in HIDDEN_OPTIONS {
            if workspace.forms().is_set(option) {
                let value = text::shortened(workspace.forms().text(option), OPTION_WIDTH);
                line.push_span(format!("[{} {value}] ", option.label().to_lowercase()).dim());
            }
        }
    }
    line.push_span(remark(entry, workspace));
    line
}

/// What makes the figures other than they seem, each with the key that undoes it.
fn reminders(app: &App) -> Vec<String> {
    let workspace = app.workspace();
    let with_key =
        |reminder: String, command, effect: &str| match app.keymap().key_for(command, workspace) {
            Some(key) => format!("{reminder}: {key} {effect}"),
            None => reminder,
        };

    let mut reminders = Vec::new();
    for row in 0..workspace.spot().rows() {
        if let Some(board) = workspace.spot().outdated_cut(row) {
            reminders.push(format!(
                "! range {} was cut by equity on {}",
                row + 1,
                spell(board)
            ));
        }
    }
    if let Some(street) = workspace.spot().earlier_street {
        let reminder = format!("stepped back to {}", street.name());
        reminders.push(with_key(reminder, AppCommand::StepStreet(1), "steps on"));
    }
    let is_exact = workspace.spot().exact_cards(Entry::BOARD).is_some();
    if let Some(pattern) = workspace.runs().readings().board_pattern()
        && !is_exact
    {
        let reminder = format!("any of {}", text::counted(pattern.hands.count(), "board"));
        reminders.push(with_key(reminder, AppCommand::PickCards, "picks one"));
    }
    if let Some(pin) = workspace.runs().pin() {
        let reminder = if pin.game() == workspace.spot().game() {
            "pinned".to_owned()
        } else {
            format!("the pin is of {}", pin.game().title())
        };
        reminders.push(with_key(reminder, AppCommand::Unpin, "unpins"));
    }
    reminders
}

fn remark(entry: Entry, workspace: &Workspace) -> Span<'static> {
    if let Some(odds) = pot_odds(entry, workspace) {
        return odds.into();
    }
    let spot = workspace.spot();
    let remark = match entry {
        Entry::Range(row) if spot.is_set(entry) => {
            let reading = workspace.runs().readings().range(row);
            reading.map(|reading| describe(reading, "combo", spot.game()))
        }
        Entry::BOARD => {
            let pattern = workspace.runs().readings().board_pattern();
            pattern.map(|pattern| match spot.exact_cards(entry) {
                Some(_) => sentence(&pattern.description).dim(),
                None => describe(pattern, "board", spot.game()),
            })
        }
        _ if entry.option() == Some(RequestOption::Set) => {
            let notices = workspace.notices();
            notices
                .first()
                .map(|notice| Span::styled(sentence(notice), NOTICE))
        }
        _ => None,
    };
    remark.unwrap_or_else(|| entry.help(spot.game()).dim())
}

/// The pot odds, while they are typed and over any view that does not show them itself.
fn pot_odds(entry: Entry, workspace: &Workspace) -> Option<String> {
    let editor = workspace.editor();
    let is_typed = matches!(entry, Entry::POT | Entry::CALL | Entry::Caller);
    let is_in_a_pane = workspace
        .arrangement(workspace.window().into())
        .shows(ViewId::Convergence);
    let is_out_of_sight = editor.focus() == Focus::Results && !is_in_a_pane;
    if !editor.layout().has_equities() || !(is_typed || is_out_of_sight) {
        return None;
    }
    let Findings::Simulate(simulation) = workspace.main_run().findings()? else {
        return None;
    };
    if is_typed {
        return pot_odds_line(simulation).map(|line| workspace.spot().with_names(&line));
    }

    // Reminders may share the line, so the verdict comes first.
    let odds = simulation.pot_odds?;
    let player = odds.player;
    let verdict = match odds.verdict {
        Some(Verdict::Call) => format!("Player {player} should call"),
        Some(Verdict::Fold) => format!("Player {player} should fold"),
        Some(Verdict::TooClose) => format!("Too close to tell for player {player}"),
        None => format!(
            "{:.0}% of player {player}'s range can call",
            100.0 * odds.calling_share?
        ),
    };
    Some(format!(
        "{}: a call needs {}",
        workspace.spot().with_names(&verdict),
        percent(odds.break_even, 0.0)
    ))
}

/// The reading's first notice, or else its size and its meaning in words.
fn describe(reading: &Reading, noun: &str, game: Game) -> Span<'static> {
    if let Some(notice) = reading.notices.first() {
        return Span::styled(format!("Note: {notice}"), NOTICE);
    }
    // The row itself has the sizes of a range with filters.
    if reading.funnel.is_some() {
        return sentence(&reading.description).into();
    }

    let hands = reading.hands.count();
    let mut size = text::counted(hands, noun);
    let weight = reading.hands.weight();
    if weight != hands as f64 {
        size = format!(
            "{} {noun}s by weight, of {}",
            count(weight),
            text::grouped(hands)
        );
    }

    // Weights above a whole hand only say how the hands compare, and make the range no larger.
    let share =
        weight.min(hands as f64) / reading.hands.layout().hands_in(game.deck().size()) as f64;
    let share = if share < SMALL_SHARE {
        percent(share, 0.0)
    } else {
        format!("{:.1}%", 100.0 * share)
    };
    format!("{size} in a full deck, {share}: {}", reading.description).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Cancel;
    use crate::request::{Calculator, Command, PreparedRequest, Request};

    fn described(range: &str, game: Game) -> String {
        let mut calculator = Calculator::new();
        calculator
            .name_range("BTN", "22+,A2s+,K7s+,Q9s+,J9s+")
            .unwrap();
        calculator.name_range("CO", "55+,A9s+").unwrap();
        let mut request = Request::new(Command::Count, [range]);
        request.game = Some(game);
        let prepared = PreparedRequest::new(&calculator, &request, &Cancel::new()).unwrap();
        let reading = prepared.read_spot().readings.ranges[0].as_ref().unwrap();
        describe(reading, "combo", game).content.into_owned()
    }

    #[test]
    fn a_weighted_range_has_its_share_by_weight() {
        let line = described("QQ+,AKs,A5s:0.25,A4s:0.75,Q9o:0.5", Game::Holdem);
        assert!(
            line.starts_with("32 combos by weight, of 42 in a full deck, 2.4%"),
            "{line}"
        );
    }

    #[test]
    fn an_operator_is_never_crowded_out() {
        for (range, ending) in [
            ("$BTN!$CO", ": $BTN but not $CO"),
            (
                "(22,33,44,55,66)!AA",
                "fives and 1 more) but not a pair of aces",
            ),
            ("22,33,44,AK!AKo", "ace-king but not ace-king offsuit"),
        ] {
            let line = described(range, Game::Holdem);
            assert!(line.ends_with(ending), "{line}");
        }
        assert!(described("$BTN", Game::Holdem).contains(": 22 to AA"));
    }

    #[test]
    fn razz_hands_are_described_by_their_ranks() {
        let line = described("A23", Game::Razz);
        assert!(line.ends_with(": ace + deuce + three"), "{line}");
    }
}
