//! Dealing in turn when the ranges' heaviest hands clash with each other.
//!
//! Say that three ranges are each one combo of aces at full weight and some lower pairs at a
//! millionth, and that any two of those combos share an ace. Nearly all legal deals then give aces
//! to just one seat, and each seat is as likely. But dealing in turn favours one of those three
//! cases. The others come up so seldom, with such large corrections, that a run may never see them,
//! and then its equity is wrong and its error does not show it.
//!
//! So each range is split into *bands* of like weight, and the deals into *strata*, with one band
//! for each range. Here that is aces or the rest, for each seat. A search drops the four strata
//! with two aces hands or more, as they hold no deal. A few deals from each of the others tell
//! about how much weight it holds, and it is then picked about that often. Inside a stratum the
//! weights are alike, and dealing in turn works well.
//!
//! A deal's correction is divided by the chance of picking its stratum, so poor guesses cost
//! precision alone. Ranges of one band each make a single stratum, and nothing changes.

use std::sync::OnceLock;

use super::in_turn::{Attempt, InTurn, Scratch};
use crate::cards::CardSet;
use crate::engine::control::Cancel;
use crate::engine::table::Draw;
use crate::hands::{DealSearch, HandSet};
use crate::lanes::RandomStream;

/// Dealing in turn copes with weights that differ up to this many times.
const BAND_RATIO: f64 = 32.0;

/// Each stratum lists its ranges anew, so wide ranges get fewer strata: this many hands in all...
const MAX_LISTED_HANDS: u64 = 4_000_000;
/// ...but within these bounds on their number.
const MIN_STRATA_ALLOWED: u64 = 16;
const MAX_STRATA_ALLOWED: u64 = 2048;

/// Tries at a deal from which a stratum's weight is guessed.
const PILOT_TRIES: usize = 64;

/// The strata that are left need no guess once they can hold only this part of the weight found.
const NEGLIGIBLE: f64 = 0.02;

/// This part of the picks is spread evenly over the guessed strata, in case a guess is far too low.
const EVEN_PICKS: f64 = 0.1;

pub struct Strata {
    strata: Vec<Stratum>,
    /// For each stratum, the chance of picking it or an earlier one.
    cumulative_chances: Vec<f64>,
}

struct Stratum {
    /// The first `banded` of them are cut down to one band. The others are still whole.
    draws: Vec<Draw>,
    banded: usize,
    /// The product of its bands' shares of their ranges. Its legal deals weigh no more than that.
    share: f64,
    /// What the pilot deals say that they weigh.
    guessed_weight: Option<f64>,
    /// The chance that it is picked.
    chance: f64,
    dealer: OnceLock<InTurn>,
}

impl Strata {
    pub fn new(draws: &[Draw], cancel: &Cancel) -> Self {
        let bands: Vec<Vec<HandSet>> = draws
            .iter()
            .map(|draw| draw.hands.weight_bands(BAND_RATIO))
            .collect();
        let all_deals = Stratum::new(draws.to_vec(), 0, 1.0);
        if bands.iter().all(|bands| bands.len() == 1) {
            return Self::with_chances(vec![all_deals]);
        }

        let hands: u64 = draws.iter().map(|draw| draw.hands.count()).sum();
        let max_strata =
            (MAX_LISTED_HANDS / hands).clamp(MIN_STRATA_ALLOWED, MAX_STRATA_ALLOWED) as usize;
        let is_cancelled = || cancel.is_cancelled();
        let mut search = DealSearch::new(&is_cancelled);

        // Always work on the stratum that could hold the most: split it while it can be split, and
        // then guess its weight.
        let mut open = vec![all_deals];
        let mut guessed: Vec<Stratum> = Vec::new();
        while !cancel.is_cancelled()
            && total_weight(&open) > NEGLIGIBLE * total_weight(&guessed)
            && let Some(mut stratum) = take_largest(&mut open)
        {
            let has_room = open.len() + guessed.len() < max_strata;
            if has_room && let Some(parts) = stratum.split(&bands) {
                open.extend(
                    parts
                        .into_iter()
                        .filter(|part| part.may_hold_a_deal(&mut search)),
                );
            } else {
                stratum.guess_weight();
                guessed.push(stratum);
            }
        }

        guessed.append(&mut open);
        Self::with_chances(guessed)
    }

    fn with_chances(mut strata: Vec<Stratum>) -> Self {
        let total = total_weight(&strata);
        let is_guessed = |stratum: &&Stratum| stratum.guessed_weight.is_some();
        let guessed_count = strata.iter().filter(is_guessed).count();

        for stratum in &mut strata {
            if total > 0.0 {
                stratum.chance += (1.0 - EVEN_PICKS) * stratum.weight() / total;
            }
            if stratum.guessed_weight.is_some() {
                stratum.chance += EVEN_PICKS / guessed_count as f64;
            }
        }

        // They add up to less than 1 when nothing was guessed, or when no guess found a deal.
        let all_chances: f64 = strata.iter().map(|stratum| stratum.chance).sum();
        let mut cumulative_chances = Vec::new();
        let mut so_far = 0.0;
        for stratum in &mut strata {
            stratum.chance /= all_chances;
            so_far += stratum.chance;
            cumulative_chances.push(so_far);
        }
        Self {
            strata,
            cumulative_chances,
        }
    }

    /// As [`InTurn::deal`].
    pub fn deal(
        &self,
        deal: &mut [CardSet],
        blocked: CardSet,
        scratch: &mut Scratch,
        stream: &mut RandomStream,
    ) -> Attempt {
        let stratum = self.pick(stream);
        let mut attempt = stratum.dealer().deal(deal, blocked, scratch, stream);
        attempt.correction *= stratum.share / stratum.chance;
        attempt
    }

    fn pick(&self, stream: &mut RandomStream) -> &Stratum {
        if let [only] = &self.strata[..] {
            return only;
        }
        let fraction = stream.fraction();
        let position = self
            .cumulative_chances
            .partition_point(|&chance| chance <= fraction);
        // Rounding can leave the last sum just under 1.
        &self.strata[position.min(self.strata.len() - 1)]
    }
}

impl Stratum {
    fn new(draws: Vec<Draw>, banded: usize, share: f64) -> Self {
        Self {
            draws,
            banded,
            share,
            guessed_weight: None,
            chance: 0.0,
            dealer: OnceLock::new(),
        }
    }

    /// The guess at its weight, or else the most that it can be.
    fn weight(&self) -> f64 {
        self.guessed_weight.unwrap_or(self.share)
    }

    fn dealer(&self) -> &InTurn {
        self.dealer.get_or_init(|| InTurn::new(&self.draws))
    }

    /// One stratum for each band of the next draw that has several, if there is such a draw.
    fn split(&self, bands: &[Vec<HandSet>]) -> Option<Vec<Self>> {
        let draw = (self.banded..bands.len()).find(|&draw| bands[draw].len() > 1)?;
        let whole_weight = self.draws[draw].hands.weight();
        let part = |band: &HandSet| {
            let mut draws = self.draws.clone();
            draws[draw].hands = band.clone();
            Self::new(draws, draw + 1, self.share * (band.weight() / whole_weight))
        };
        Some(bands[draw].iter().map(part).collect())
    }

    /// A search that is cut short proves nothing, so the stratum is kept.
    fn may_hold_a_deal(&self, search: &mut DealSearch) -> bool {
        let sets: Vec<&HandSet> = self.draws.iter().map(|draw| &draw.hands).collect();
        !matches!(search.find(&sets), Ok(None))
    }

    fn guess_weight(&mut self) {
        let mut stream = RandomStream::for_calibration();
        let mut scratch = Scratch::default();
        let mut deal = vec![CardSet::EMPTY; self.draws.len()];

        let mut corrections = 0.0;
        for _ in 0..PILOT_TRIES {
            corrections += self
                .dealer()
                .deal(&mut deal, CardSet::EMPTY, &mut scratch, &mut stream)
                .correction;
        }
        self.guessed_weight = Some(self.share * corrections / PILOT_TRIES as f64);
    }
}

fn total_weight(strata: &[Stratum]) -> f64 {
    strata.iter().map(Stratum::weight).sum()
}

fn take_largest(strata: &mut Vec<Stratum>) -> Option<Stratum> {
    let largest = (0..strata.len()).max_by(|&a, &b| strata[a].share.total_cmp(&strata[b].share))?;
    Some(strata.swap_remove(largest))
}
