//! A range's hands, one by one or as short text.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::Question;
use super::figures::serialize_count;
use crate::error::{Error, Result};
use crate::hands::HandSet;
use crate::range::short_text;
use crate::spot::{BoundSpot, Context, Reporter, Seat};
use crate::{limits, text};

/// The result of `list`. Hands that hold a dead or board card are left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Listing {
    /// As it was given.
    pub range: String,
    /// The number of hands.
    pub combos: u64,
    /// Highest cards first; empty in a compact listing.
    pub hands: Vec<ListedHand>,
    /// In a compact listing, range text for the same hands and weights.
    pub text: Option<String>,
}

/// One hand of a range.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ListedHand {
    /// Its cards.
    pub hand: String,
    /// A whole hand is 1.
    #[serde(serialize_with = "serialize_count")]
    pub weight: f64,
}

pub struct ListOptions {
    /// The range as it was given.
    range_text: String,
    /// Its hands without the dead and board cards.
    live: HandSet,
    compact: bool,
}

impl Question for ListOptions {
    type Answer = Listing;

    fn run(self, context: &Context, _: &mut Reporter<Listing>) -> Result<Listing> {
        let mut listing = Listing {
            range: self.range_text,
            combos: self.live.count(),
            hands: Vec::new(),
            text: None,
        };
        if self.compact {
            listing.text = Some(short_text(&self.live, context.range_style())?);
        } else {
            listing.hands = one_by_one(&self.live, context);
        }
        context.fail_if_cancelled()?;
        Ok(listing)
    }
}

impl ListOptions {
    pub fn new(spot: &BoundSpot, compact: bool) -> Result<Self> {
        if spot.seat_count() > 1 {
            return Err(Error::in_option(
                "ranges",
                "list takes one range; put it in quotes if it has blanks",
            ));
        }
        let live = spot.live_range(Seat(0));
        if !compact && live.count() > limits::WRITTEN_HANDS {
            let message = format!(
                "this has {} hands, and at most {} are listed",
                text::grouped(live.count()),
                text::grouped(limits::WRITTEN_HANDS)
            );
            return Err(spot.blame(Seat(0), message));
        }
        Ok(Self {
            range_text: spot.range_text(Seat(0)),
            live,
            compact,
        })
    }
}

/// It stops early once the run is cancelled.
fn one_by_one(range: &HandSet, context: &Context) -> Vec<ListedHand> {
    let mut listed = Vec::with_capacity(range.count() as usize);
    let _ = range.try_for_each(|hand, weight| {
        if context.is_cancelled() {
            return ControlFlow::Break(());
        }
        listed.push(ListedHand {
            hand: hand.to_string(),
            weight,
        });
        ControlFlow::Continue(())
    });
    listed
}
