//! The start of a range in words, which shows the user how it was read.
//!
//! `QQ+, AK!AKo, 15%, 22, 33` is "QQ to AA, ace-king but not ace-king offsuit, the top 15%,
//! a pair of deuces and 1 more".
//!
//! Each group has a description of its own, so that a long one cannot crowd out the operator after it. A
//! named range or a file goes by its name, as in "$BTN but not $CO", unless it is all there is.

use crate::range::sources::Reference;
use crate::range::tree::StreetFilter;

/// The words for `:`.
pub const AND_ALSO: &str = " that are also ";

/// The items of a list that are put into words. The rest are only counted.
const DESCRIBED_ITEMS: usize = 4;
/// No more words are added to a description of this length, which no line has room for anyway.
const ENOUGH_BYTES: usize = 400;

#[derive(Default)]
pub struct DescriptionWriter {
    text: String,
    /// The words of the operator before the next term, if that is no new item.
    operator: Option<&'static str>,
    items: usize,
    terms_in_words: usize,
    /// The terms and items that have no words.
    left_out: usize,
    /// While a group is all that there is, its own description.
    only_group: Option<String>,
}

impl DescriptionWriter {
    /// Adds a term. Its words are made only if they are needed, since a range may have a million.
    pub fn add_term(&mut self, words: impl FnOnce() -> String) {
        self.only_group = None;
        let operator = self.operator.take();
        if operator.is_none() {
            self.items += 1;
        }

        if self.items > DESCRIBED_ITEMS {
            self.left_out += usize::from(operator.is_none());
            return;
        }
        if self.text.len() > ENOUGH_BYTES {
            self.left_out += 1;
            return;
        }

        if !self.text.is_empty() {
            self.text += operator.unwrap_or(", ");
        }
        self.text += &words();
        self.terms_in_words += 1;
    }

    /// Adds a group as one term. `reference` is what its text came from, if it was not written out.
    pub fn add_group(&mut self, group: Self, reference: Option<&Reference>) {
        let is_first = self.items == 0;
        let is_one_term = group.terms_in_words == 1 && group.only_group.is_none();
        let words = group.finish();

        self.add_term(|| match reference {
            Some(reference) => reference.to_string(),
            None if is_one_term => words.clone(),
            None => format!("({words})"),
        });
        self.only_group = is_first.then_some(words);
    }

    /// Adds a street's filter, as in "$BTN; on the flop set, wrap".
    pub fn add_filter(&mut self, inside: Self, filter: StreetFilter) {
        if self.operator == Some(AND_ALSO) {
            self.operator = Some("; ");
        }
        self.add_term(|| {
            if filter.is_on {
                format!("on {} {}", filter.street.in_words(), inside.finish())
            } else {
                format!("the {} filter is off", filter.street.name())
            }
        });
    }

    /// Joins the next term on with these words, in place of a comma.
    pub fn join_with(&mut self, operator: &'static str) {
        self.operator = Some(operator);
    }

    pub fn finish(self) -> String {
        match (self.only_group, self.left_out) {
            (Some(words), _) => words,
            (None, 0) => self.text,
            (None, more) => format!("{} and {more} more", self.text),
        }
    }
}
