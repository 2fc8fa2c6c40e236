//! The hands of some classes, written out as a range.

use crate::analysis::prepared::needs_its_street;
use crate::analysis::request::RequestOption;
use crate::analysis::spot::{Seat, Spot};
use crate::error::Result;
use crate::holding::{ClassTest, Classifier};
use crate::limits;
use crate::range::{RangeStyle, short_text};

/// The seat's hands that are in any of the named classes, if any class is named.
pub fn kept_hands(
    spot: &Spot,
    seat: Seat,
    class_names: &[String],
    style: RangeStyle,
) -> Result<Option<String>> {
    const OPTION: RequestOption = RequestOption::Keep;

    if class_names.is_empty() {
        return Ok(None);
    }
    let words = OPTION.class_words(class_names, spot.game)?;
    let tests: Vec<ClassTest> = words.iter().map(|word| word.test(spot.game)).collect();
    let Some(board) = spot.exact_board().filter(|_| !spot.awaits_flop()) else {
        return Err(OPTION.error("keeping classes needs a board of exact cards"));
    };
    if let Some(range) = spot.dealt_range(seat) {
        return Err(spot.blame(seat, needs_its_street(range)));
    }
    let live = spot.live_range(seat);
    if live.count() > limits::LISTED_HANDS {
        return Err(OPTION.error(
            "the range has too many hands to write out; narrow it with class words instead",
        ));
    }

    let classifier = Classifier {
        game: spot.game,
        board,
        dead: spot.dead,
    };
    let kept = live.filtered(|hole| {
        let profile = classifier.profile(hole);
        tests.iter().any(|test| test.admits(profile))
    });
    let text = short_text(&kept, style).map_err(|error| OPTION.error(error.message()))?;
    Ok(Some(text))
}
