//! Dealing ranges with filters on a flop that is given.
//!
//! A filter for sets and big draws keeps one hand in ten, or on a dry flop one in forty. So it is
//! quicker to list the hands that it keeps there, and to deal only those.

use std::sync::Arc;

use super::dealer::Dealer;
use super::pool::{DrawList, Pool};
use crate::cards::CardSet;
use crate::engine::setup::Setup;
use crate::engine::table::Owner;
use crate::range::FilteredList;

/// Going through a longer list on each flop would take more than trying hands until enough are kept.
const MAX_LISTED: u64 = 1_000_000;

/// The draws after the first, which is the flop.
pub struct FlopDealers(Vec<DrawOnFlops>);

enum DrawOnFlops {
    Fixed(Arc<Pool>),
    Filtered {
        list: FilteredList,
        whole_weight: f64,
    },
}

impl FlopDealers {
    /// `None` unless the setup's first draw is all that its filters look at.
    pub fn new(setup: &Setup, expected_trials: u64) -> Option<Self> {
        let (board, draws) = setup.draws.split_first()?;
        let suits = setup.filters().iter().all(|filter| {
            let hands = setup.draws[setup.draw_of(filter)].hands.count();
            filter.range.looks() == [board.cards()] && hands <= MAX_LISTED
        });
        if !setup.has_filters()
            || !suits
            || board.owner != Owner::BOARD
            || !setup.known[Owner::BOARD].is_empty()
        {
            return None;
        }
        let of_draw = |(index, pool): (usize, Arc<Pool>)| {
            let hands = &draws[index].hands;
            match setup
                .filters()
                .iter()
                .find(|filter| setup.draw_of(filter) == index + 1)
            {
                Some(filter) => DrawOnFlops::Filtered {
                    list: FilteredList::new(&filter.range, hands),
                    whole_weight: hands.weight(),
                },
                None => DrawOnFlops::Fixed(pool),
            }
        };
        Some(Self(
            Pool::of_each(draws, expected_trials)
                .into_iter()
                .enumerate()
                .map(of_draw)
                .collect(),
        ))
    }

    /// A dealer for this flop, and the share of the ranges' weight that it deals from. There is none
    /// if a filter keeps nothing there.
    pub fn on(&self, flop: CardSet) -> Option<(Dealer, f64)> {
        let mut pools = Vec::new();
        let mut share_kept = 1.0;
        for draw in &self.0 {
            pools.push(match draw {
                DrawOnFlops::Fixed(pool) => Arc::clone(pool),
                DrawOnFlops::Filtered { list, whole_weight } => {
                    let kept = Some(list.on(flop)).filter(|kept| !kept.hands.is_empty())?;
                    share_kept *= kept.weights.iter().sum::<f64>() / whole_weight;
                    Arc::new(Pool::listed(DrawList::of_hands(kept.hands, kept.weights)))
                }
            });
        }
        Some((Dealer::of_pools(&pools), share_kept))
    }
}
