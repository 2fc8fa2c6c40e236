//! What comes of reading a text.

use std::sync::Arc;

use super::funnel::Funnel;
use crate::error::{Error, Result};
use crate::hands::HandSet;
use crate::range::DealtRange;

/// The hands that a text stands for, and how it was read.
#[derive(Clone, Debug)]
pub struct Reading {
    pub hands: HandSet,
    /// The first few terms in words.
    pub gloss: String,
    pub notices: Vec<String>,
    /// The names of the orderings that its percentages used.
    pub orderings: Vec<String>,
    /// For a range with filters in force, its hands on each street.
    pub funnel: Option<Arc<Funnel>>,
    /// For a range with filters on streets that are still to be dealt. Its `hands` are then all
    /// those that it could hold in some deal.
    pub dealt: Option<Arc<DealtRange>>,
}

impl Reading {
    /// Hands that come from no text.
    pub fn of(hands: HandSet) -> Self {
        Self {
            hands,
            gloss: String::new(),
            notices: Vec::new(),
            orderings: Vec::new(),
            funnel: None,
            dealt: None,
        }
    }

    /// Its hands before any street's filter.
    pub fn unfiltered(&self) -> &HandSet {
        self.funnel
            .as_ref()
            .map_or(&self.hands, |funnel| &funnel.unfiltered)
    }

    /// Takes out the filters of the streets that have more cards than this.
    pub fn drop_filters_after(&mut self, cards: usize) {
        self.dealt = self
            .dealt
            .take()
            .and_then(|range| range.up_to(cards))
            .map(Arc::new);
        if let Some(funnel) = self.funnel.take() {
            self.hands = funnel.hands_with(cards).clone();
            self.funnel = funnel.up_to(cards).map(Arc::new);
        }
    }

    /// Fails if a filter waits for a street that is still to be dealt.
    pub fn check_waits_for_no_street(&self) -> Result<()> {
        let Some(street) = self.dealt.as_ref().map(|range| range.first_street()) else {
            return Ok(());
        };
        let message = format!(
            "this needs the exact cards of {}; give them, or switch the filter off as ~{street}(...)",
            street.in_words()
        );
        Err(Error::input(message))
    }

    /// The nodes of all its diagrams.
    pub fn size(&self) -> usize {
        let funnel = self.funnel.as_ref().map_or(0, |funnel| funnel.size());
        let dealt = self.dealt.as_ref().map_or(0, |range| range.size());
        self.hands.size() + funnel + dealt
    }
}
