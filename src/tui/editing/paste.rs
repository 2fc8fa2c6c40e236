//! Pasted text: a hand history fills in the spot, and anything else goes on one line.
//!
//! In a range, a line break between two terms becomes a comma, so `AA`, `KK,` and `QQ` on three
//! lines give `AA,KK, QQ`. Any other line break becomes a blank.

use crate::analysis::History;
use crate::tui::action::AppAction;
use crate::tui::form::{Entry, Form};
use crate::tui::tab::ViewId;

/// A line that ends in one of these goes on in the next.
const OPEN_ENDINGS: [char; 6] = [',', ':', '!', '|', '(', '{'];

/// A line that starts with one of these goes on from the one before.
const OPEN_STARTS: [char; 6] = [',', ':', '!', '|', ')', '}'];

/// Makes the spot that of a hand history, and shows its streets.
pub fn take_history(form: &Form, source: &str) -> Vec<AppAction> {
    let history = match History::read(source) {
        Ok(history) => history,
        Err(error) => {
            return vec![AppAction::Warn(format!(
                "Hand history: {}",
                error.message()
            ))];
        }
    };

    let mut form = form.clone();
    form.set_ranges(&history.ranges);
    form.set(Entry::Game, history.game.name());
    form.set(Entry::Board, &history.board);
    form.set(Entry::Dead, &history.dead);
    // The chips were those of another hand.
    form.reset(Entry::Pot);
    form.reset(Entry::Call);
    form.set_stacks(&[]);
    form.set_two_boards(false);

    let mut message = "Read the hand history".to_owned();
    for notice in &history.notices {
        message += &format!("; {notice}");
    }
    vec![
        AppAction::SetForm(form),
        AppAction::Show(ViewId::Streets),
        AppAction::Say(message),
    ]
}

pub fn as_line(pasted: &str) -> String {
    join_lines(pasted, |_, _| ' ')
}

pub fn as_range(pasted: &str) -> String {
    join_lines(pasted, |so_far, next| {
        let is_continued = so_far.ends_with(OPEN_ENDINGS) || next.starts_with(OPEN_STARTS);
        // The hands of a chart have blanks between them, and so must its rows.
        let is_chart_row = next.contains(' ') && !next.contains(',');
        if is_continued || is_chart_row {
            ' '
        } else {
            ','
        }
    })
}

/// Joins the lines that are not blank. `separator` sees the text so far and the next line.
fn join_lines(pasted: &str, separator: impl Fn(&str, &str) -> char) -> String {
    let mut joined = String::new();
    for line in pasted.split(['\n', '\r']).map(str::trim) {
        if line.is_empty() {
            continue;
        }
        if !joined.is_empty() {
            joined.push(separator(&joined, line));
        }
        joined.push_str(line);
    }
    joined.replace('\t', " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_break_between_terms_becomes_a_comma() {
        assert_eq!(as_range("AA\nKK,\r\nQQ\n"), "AA,KK, QQ");
        assert_eq!(as_range("AA AKs\nAKo KK"), "AA AKs AKo KK");
        assert_eq!(as_line("Ks\n9s\t7d"), "Ks 9s 7d");
    }
}
