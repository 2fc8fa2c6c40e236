//! Pasted text: a hand history fills in the spot, and anything else goes on one line.
//!
//! In a range, a line break between two terms becomes a comma, so `AA`, `KK,` and `QQ` on three
//! lines give `AA,KK, QQ`. Any other line break becomes a blank.

use crate::engine::Cancel;
use crate::findings::MomentText;
use crate::history::{HandTexts, Moment};
use crate::questions::review::moment_of;
use crate::tui::action::AppAction;
use crate::tui::form::{Entry, SpotForm};
use crate::tui::tab::ViewId;

/// A line that ends in one of these goes on in the next.
const OPEN_ENDINGS: [char; 6] = [',', ':', '!', '|', '(', '{'];

/// A line that starts with one of these goes on from the one before.
const OPEN_STARTS: [char; 6] = [',', ':', '!', '|', ')', '}'];

/// A header, someone's cards, and at least one thing that happened. The open formats may have just one.
const MIN_LINES: usize = 3;

/// Makes the spot that of the text's first hand, if the text is a hand history.
pub fn take_history(spot: &SpotForm, pasted: &str) -> Option<Vec<AppAction>> {
    let hands = || HandTexts::new(pasted.as_bytes());
    let is_long_enough =
        pasted.lines().count() >= MIN_LINES || pasted.trim_start().starts_with(['{', '<']);
    if !is_long_enough || hands().next().is_none() {
        return None;
    }

    Some(match moment_of(&mut hands(), None, &Cancel::new()) {
        Ok(moment) => take_moment(spot, &moment),
        Err(error) => vec![AppAction::Warn(format!(
            "Hand history: {}",
            error.message()
        ))],
    })
}

/// Makes the spot that of a played hand, and shows its streets.
pub fn take_moment(spot: &SpotForm, moment: &Moment) -> Vec<AppAction> {
    let mut message = "Read the hand history".to_owned();
    for notice in &moment.notices {
        message += &format!("; {notice}");
    }
    let mut spot = spot.at_moment(moment.game, &MomentText::of(moment));
    spot.set_stacks(&moment.stacks);
    if moment.dead_money > 0.0 {
        spot.set(Entry::POT, &moment.dead_money.to_string());
    }
    vec![
        AppAction::SetSpot(spot),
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
