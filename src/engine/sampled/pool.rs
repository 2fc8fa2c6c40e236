//! One draw, or several joined, as something to pick from by weight in constant time.

use rand::RngExt;
use rand_distr::weighted::WeightedAliasIndex;

use super::list::HandList;
use crate::cards::CardSet;
use crate::hands::{HandSet, Masses};
use crate::lanes::RandomStream;

/// Nanoseconds for one pick from a short list of even weights.
const PICK_EVEN: f64 = 2.5;
/// A list misses the cache more as it grows: this many entries add a nanosecond to each pick.
const ENTRIES_PER_NANOSECOND: f64 = 100_000.0;
/// Nanoseconds for one pick from an alias table.
const PICK_WEIGHTED: f64 = 12.0;
/// Nanoseconds for one walk down a diagram.
pub const PICK_FROM_DIAGRAM: f64 = 200.0;

/// A deal in the making, after some pools have given their part.
#[derive(Clone, Copy, Default)]
pub struct Candidate {
    /// All its cards so far.
    pub used: CardSet,
    /// The position of the candidate that it extends, among those that passed the pool before.
    pub parent: u32,
    /// The entry that it got from the latest pool.
    entry: u32,
}

impl Candidate {
    /// A deal with no hands yet, which must avoid these cards.
    pub fn avoiding(blocked: CardSet) -> Self {
        Self {
            used: blocked,
            ..Self::default()
        }
    }
}

struct Pick {
    cards: CardSet,
    entry: usize,
}

pub enum Pool {
    Even(HandList),
    Weighted(HandList, WeightedAliasIndex<f64>),
    /// A range that is too large to list.
    Diagram {
        draw: usize,
        hands: HandSet,
        masses: Masses,
    },
}

impl Pool {
    pub fn listed(list: HandList) -> Self {
        if list.weights.iter().all(|&weight| weight == list.weights[0]) {
            return Self::Even(list);
        }
        match WeightedAliasIndex::new(list.weights.clone()) {
            Ok(alias) => Self::Weighted(list, alias),
            // Only an infinite or zero sum is refused, and the limits on weights rule out both.
            Err(_) => Self::Even(list),
        }
    }

    pub fn diagram(draw: usize, hands: &HandSet) -> Self {
        Self::Diagram {
            draw,
            hands: hands.clone(),
            masses: hands.masses(CardSet::EMPTY),
        }
    }

    /// Counted nanoseconds for one pick.
    pub fn work(&self) -> f64 {
        match self {
            Self::Even(list) => PICK_EVEN + list.len() as f64 / ENTRIES_PER_NANOSECOND,
            Self::Weighted(..) => PICK_WEIGHTED,
            Self::Diagram { .. } => PICK_FROM_DIAGRAM,
        }
    }

    /// Gives a pick to each of the candidates `before`, and leaves in `after` those with no clash.
    pub fn extend(
        &self,
        before: &[Candidate],
        stream: &mut RandomStream,
        after: &mut Vec<Candidate>,
    ) {
        match self {
            Self::Even(list) => keep_legal(before, after, stream, |stream| {
                let entry = stream.below(list.len());
                Pick {
                    cards: list.cards[entry],
                    entry,
                }
            }),
            Self::Weighted(list, alias) => keep_legal(before, after, stream, |stream| {
                let entry = stream.generator().sample(alias);
                Pick {
                    cards: list.cards[entry],
                    entry,
                }
            }),
            Self::Diagram { hands, masses, .. } => keep_legal(before, after, stream, |stream| {
                let cards = hands.pick(masses, stream.fraction());
                Pick { cards, entry: 0 }
            }),
        }
    }

    /// Writes the hands that this pool gave to a candidate into a deal.
    #[inline(always)]
    pub fn write(&self, candidate: Candidate, parent: Candidate, deal: &mut [CardSet]) {
        let cards = candidate.used - parent.used;
        match self {
            Self::Even(list) | Self::Weighted(list, _) => {
                list.write(candidate.entry as usize, cards, deal)
            }
            Self::Diagram { draw, .. } => deal[*draw] = cards,
        }
    }
}

/// Every candidate is written, and the next overwrites it if it clashed. That way there is no
/// branch on a clash, which the CPU could not predict.
#[inline(always)]
fn keep_legal(
    before: &[Candidate],
    after: &mut Vec<Candidate>,
    stream: &mut RandomStream,
    pick: impl Fn(&mut RandomStream) -> Pick,
) {
    after.resize(before.len(), Candidate::default());
    // Local copies stay in registers through the loop.
    let slots = &mut after[..];
    let mut local_stream = stream.clone();

    let mut kept = 0;
    for (parent, candidate) in before.iter().enumerate() {
        let Pick { cards, entry } = pick(&mut local_stream);
        slots[kept] = Candidate {
            used: candidate.used | cards,
            parent: parent as u32,
            entry: entry as u32,
        };
        kept += usize::from(!candidate.used.overlaps(cards));
    }

    after.truncate(kept);
    *stream = local_stream;
}
