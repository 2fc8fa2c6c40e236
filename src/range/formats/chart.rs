//! A push/fold chart, which starts with its size: `21.6%, 22+ Ax+ K9s+`.

use crate::range::numbers::{leading_number, skip_blanks};

pub struct LabelledChart<'a> {
    pub percent: f64,
    /// The text after the label.
    pub hands: &'a str,
}

impl<'a> LabelledChart<'a> {
    /// Whether hands that are this percent of all hands could have the label. Charts round it, and
    /// count a hand that they mix in part.
    pub fn is_about(&self, percent: f64) -> bool {
        const POINTS: f64 = 0.5;
        const SHARE: f64 = 0.08;
        (self.percent - percent).abs() <= POINTS.max(SHARE * self.percent)
    }

    /// A chart has only blanks between its terms. `5%, AKs, AQs` is a percentage and two more terms.
    pub fn read(text: &'a str) -> Option<Self> {
        let (percent, rest) = leading_number(skip_blanks(text))?;
        let hands = rest.strip_prefix("%,")?;

        let without_last_comma = hands.trim_end().trim_end_matches(',');
        let has_operator = without_last_comma.contains([',', ':', '!']);
        let has_several_terms = hands.split_whitespace().count() > 1;
        (has_several_terms && !has_operator).then_some(Self { percent, hands })
    }
}
