//! A range's hands, one by one or as short text.

use serde::{Deserialize, Serialize};

use super::Findings;
use super::context::{Context, Reporter};
use super::report::whole;
use super::request::bad;
use crate::error::Result;
use crate::range::short_text;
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
    #[serde(serialize_with = "whole")]
    pub weight: f64,
}

pub(super) fn run(context: &Context, reporter: &mut Reporter) -> Result<Findings> {
    let spot = context.spot(1, reporter)?;
    let [range] = &spot.ranges[..] else {
        return Err(bad(
            "ranges",
            "list takes one range; put it in quotes if it has blanks",
        ));
    };
    let live = range.without(spot.seen());
    let mut listing = Listing {
        range: spot.texts[0].clone(),
        combos: live.count(),
        hands: Vec::new(),
        text: None,
    };
    if context.request.compact {
        listing.text = Some(short_text(&live)?);
    } else if live.count() > limits::WRITTEN_HANDS {
        let (count, limit) = (
            text::grouped(live.count()),
            text::grouped(limits::WRITTEN_HANDS),
        );
        return Err(spot.blame(
            0,
            format!("this has {count} hands, and at most {limit} are listed"),
        ));
    } else {
        listing.hands.reserve_exact(live.count() as usize);
        live.for_each(|hand, weight| {
            listing.hands.push(ListedHand {
                hand: hand.to_string(),
                weight,
            })
        });
    }
    Ok(Findings::List(listing))
}
