//! What comes of reading a text.

use std::sync::Arc;

use super::each_flop::RangeOnEachFlop;
use super::funnel::Funnel;
use crate::game::GameStreet;
use crate::hands::HandSet;

/// The hands that a text stands for, and how it was read.
#[derive(Clone, Debug)]
pub struct Reading {
    pub hands: HandSet,
    /// The first few terms in words.
    pub gloss: String,
    pub notices: Vec<String>,
    /// The names of the orderings that its percentages used.
    pub orderings: Vec<String>,
    /// The street of a filter that was left out, as that street has not come.
    pub filter_too_early: Option<GameStreet>,
    /// For a range with filters in force, its hands on each street.
    pub funnel: Option<Arc<Funnel>>,
    /// For a range that is read for each flop and differs between them. Its `hands` are then all
    /// those that it could hold on some flop.
    pub on_each_flop: Option<Arc<RangeOnEachFlop>>,
}

impl Reading {
    /// Its hands before any street's filter.
    pub fn unfiltered(&self) -> &HandSet {
        self.funnel
            .as_ref()
            .map_or(&self.hands, |funnel| &funnel.unfiltered)
    }

    /// Takes out the filters of the streets that have more cards than this.
    pub fn drop_filters_after(&mut self, cards: usize) {
        if let Some(funnel) = self.funnel.take() {
            self.hands = funnel.hands_with(cards).clone();
            self.funnel = funnel.up_to(cards).map(Arc::new);
        }
    }

    /// The nodes of all its diagrams.
    pub fn size(&self) -> usize {
        let funnel = self.funnel.as_ref().map_or(0, |funnel| funnel.size());
        let each_flop = self.on_each_flop.as_ref().map_or(0, |range| range.size());
        self.hands.size() + funnel + each_flop
    }
}
