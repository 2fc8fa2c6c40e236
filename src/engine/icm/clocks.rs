//! The model for any number of players, as an integral over time.
//!
//! Give each player an alarm clock that rings after a random time, at a rate equal to their stack. The
//! order in which the clocks ring is the order of the model's places. So a player's value is the
//! integral, over the time at which theirs rings, of the prize to expect given how many others have rung.
//!
//! At one time, the chances of each count are built up player by player. Going backwards in the same
//! way turns the prizes into the prize to expect, given the count among the earlier players. Where the
//! two meet, everyone but one player has been taken in. Only the counts that are at all likely are kept.

use super::BySeat;
use crate::limits::PLAYERS;

/// Half of the points and weights of Gauss and Legendre's rule of ten, which is for -1 to 1.
const GAUSS: [(f64, f64); 5] = [
    (0.148_874_338_981_631_2, 0.295_524_224_714_752_9),
    (0.433_395_394_129_247_2, 0.269_266_719_309_996_3),
    (0.679_409_568_299_024_4, 0.219_086_362_515_982),
    (0.865_063_366_688_984_5, 0.149_451_349_150_580_6),
    (0.973_906_528_517_171_7, 0.066_671_344_308_688_1),
];

/// One use of the rule spans the time in which the count grows by this many of its standard deviations.
const SPREADS_PER_SPAN: f64 = 5.0;
/// A count with a smaller chance is left out.
const NEGLIGIBLE: f64 = 1e-14;
/// After this many of its mean times, a clock is sure to have rung.
const SURE_TO_RING: f64 = 34.0;
/// The count is sure to be above its mean less so many standard deviations, and a few more.
const SURE_SPREADS: f64 = 8.0;
/// The least stack that a hand can leave, which is one unit of the chips that pots are made of.
const LEAST_STACK: f64 = 1e-6;

/// A point of the integral.
#[derive(Clone, Copy)]
struct Moment {
    time: f64,
    weight: f64,
}

/// The points for these stacks, until the `rivals` alone are sure to have taken all the `places`, or
/// the least stack is sure to have rung.
fn moments(stacks: &[f64], rivals: &[f64], places: usize, least_stack: f64) -> Vec<Moment> {
    let chips: f64 = stacks.iter().sum();
    let mut moments = Vec::new();
    let mut start = 0.0;
    loop {
        let rung = |stack: &f64| -(-stack * start).exp_m1();
        let spread_of = |stacks: &[f64]| {
            stacks
                .iter()
                .map(rung)
                .map(|rung| rung * (1.0 - rung))
                .sum::<f64>()
                .sqrt()
        };
        let surely_rung =
            rivals.iter().map(rung).sum::<f64>() - SURE_SPREADS * (spread_of(rivals) + 1.0);
        if surely_rung > places as f64 || least_stack * start > SURE_TO_RING {
            return moments;
        }

        let rate: f64 = stacks.iter().map(|stack| stack * (1.0 - rung(stack))).sum();
        let span =
            (SPREADS_PER_SPAN * spread_of(stacks).max(1.0) / rate).min(start.max(2.0 / chips));
        for (point, weight) in GAUSS {
            let half = span / 2.0;
            moments.extend([-point, point].map(|point| Moment {
                time: start + half * (1.0 + point),
                weight: half * weight,
            }));
        }
        start += span;
    }
}

/// A figure for each count of clocks that have rung, from `first` on.
#[derive(Clone, Default)]
struct ByCount {
    first: usize,
    figures: Vec<f64>,
}

impl ByCount {
    fn none_rung() -> Self {
        Self {
            first: 0,
            figures: vec![1.0],
        }
    }

    /// Makes `next` the chances with one more clock, for counts below `places`.
    fn add_clock(&self, rung: f64, places: usize, next: &mut Self) {
        let (Some(&lowest), Some(&highest)) = (self.figures.first(), self.figures.last()) else {
            return next.figures.clear();
        };
        let silent = 1.0 - rung;
        let is_lowest_kept = lowest * silent > NEGLIGIBLE;
        next.first = self.first + usize::from(!is_lowest_kept);
        next.figures.clear();
        next.figures
            .extend(is_lowest_kept.then_some(lowest * silent));
        next.figures.extend(
            self.figures
                .iter()
                .zip(&self.figures[1..])
                .map(|(fewer, same)| fewer * rung + same * silent),
        );
        let has_room = self.first + self.figures.len() < places;
        next.figures
            .extend((has_room && highest * rung > NEGLIGIBLE).then_some(highest * rung));
    }

    /// Makes `part` its figures for so many counts from `first`, with zeros for those that it lacks.
    fn copy_part(&self, first: usize, counts: usize, part: &mut Vec<f64>) {
        part.clear();
        part.resize(self.first.saturating_sub(first).min(counts), 0.0);
        let own = self
            .figures
            .get(first.saturating_sub(self.first)..)
            .unwrap_or_default();
        part.extend_from_slice(&own[..own.len().min(counts - part.len())]);
        part.resize(counts, 0.0);
    }
}

/// The sum of the products of two lists. It is made in parts, which the compiler adds side by side.
fn dot(first: &[f64], second: &[f64]) -> f64 {
    const PARTS: usize = 8;

    let ((first, first_rest), (second, second_rest)) =
        (first.as_chunks::<PARTS>(), second.as_chunks::<PARTS>());
    let mut parts = [0.0; PARTS];
    for (first, second) in first.iter().zip(second) {
        parts = std::array::from_fn(|part| parts[part] + first[part] * second[part]);
    }
    parts
        .into_iter()
        .chain(
            first_rest
                .iter()
                .zip(second_rest)
                .map(|(first, second)| first * second),
        )
        .sum()
}

/// Each stack's value, or `None` if it was cancelled.
pub fn values_in_a_field(
    stacks: &[f64],
    prizes: &[f64],
    is_cancelled: &dyn Fn() -> bool,
) -> Option<Vec<f64>> {
    let least = stacks.iter().copied().fold(f64::INFINITY, f64::min);
    let mut values = vec![0.0; stacks.len()];
    // For each player, the chances of each count among the players before.
    let mut before = vec![ByCount::none_rung(); stacks.len()];
    let mut part = Vec::new();
    for Moment { time, weight } in moments(stacks, stacks, prizes.len(), least) {
        if is_cancelled() {
            return None;
        }
        let silent: Vec<f64> = stacks.iter().map(|stack| (-stack * time).exp()).collect();
        for player in 1..stacks.len() {
            let (earlier, later) = before.split_at_mut(player);
            earlier[player - 1].add_clock(1.0 - silent[player - 1], prizes.len(), &mut later[0]);
        }

        let mut expected = ByCount {
            first: 0,
            figures: prizes.to_vec(),
        };
        for (player, chances) in before.iter().enumerate().rev() {
            let counts = chances.figures.len();
            expected.copy_part(chances.first, counts + 1, &mut part);
            values[player] +=
                weight * stacks[player] * silent[player] * dot(&chances.figures, &part[..counts]);

            // An earlier player's counts can start one lower, and the prizes there are needed for them.
            let first = chances.first.saturating_sub(1);
            expected.copy_part(first, counts + 3, &mut part);
            let with_player = part
                .iter()
                .zip(&part[1..])
                .map(|(same, more)| same * silent[player] + more * (1.0 - silent[player]));
            expected.first = first;
            expected.figures.clear();
            expected.figures.extend(with_player);
        }
    }
    Some(values)
}

/// The other tables of a tournament, ready for any stacks at ours.
pub struct FieldClocks {
    /// In the order of time, with the prize to expect when so many of our table have rung before.
    moments: Vec<(Moment, BySeat)>,
}

impl FieldClocks {
    pub fn new(field: &[f64], prizes: &[f64], table: &[f64]) -> Self {
        let mut moments = moments(&[field, table].concat(), field, prizes.len(), LEAST_STACK);
        moments.sort_by(|a, b| a.time.total_cmp(&b.time));
        let prizes = ByCount {
            first: 0,
            figures: prizes.to_vec(),
        };
        let (mut next, mut part) = (ByCount::default(), Vec::new());
        let with_prizes = |moment: Moment| {
            let mut chances = ByCount::none_rung();
            for stack in field {
                chances.add_clock(
                    -(-stack * moment.time).exp_m1(),
                    prizes.figures.len(),
                    &mut next,
                );
                std::mem::swap(&mut chances, &mut next);
            }
            let expected = std::array::from_fn(|rung| {
                prizes.copy_part(chances.first + rung, chances.figures.len(), &mut part);
                dot(&chances.figures, &part)
            });
            (moment, expected)
        };
        Self {
            moments: moments.into_iter().map(with_prizes).collect(),
        }
    }

    pub fn values(&self, stacks: &[f64]) -> BySeat {
        let least = stacks.iter().copied().fold(f64::INFINITY, f64::min);
        let mut values = BySeat::default();
        for &(Moment { time, weight }, mut expected) in self
            .moments
            .iter()
            .take_while(|(moment, _)| least * moment.time <= SURE_TO_RING)
        {
            let mut silent = BySeat::default();
            let mut before = [BySeat::default(); PLAYERS + 1];
            before[0][0] = 1.0;
            for (player, stack) in stacks.iter().enumerate() {
                silent[player] = (-stack * time).exp();
                let chances = before[player];
                before[player + 1] = std::array::from_fn(|count| {
                    let fewer = count.checked_sub(1).map_or(0.0, |fewer| chances[fewer]);
                    chances[count] * silent[player] + fewer * (1.0 - silent[player])
                });
            }
            for (player, stack) in stacks.iter().enumerate().rev() {
                values[player] += weight * stack * silent[player] * dot(&before[player], &expected);
                for count in 0..player {
                    expected[count] = expected[count] * silent[player]
                        + expected[count + 1] * (1.0 - silent[player]);
                }
            }
        }
        values
    }
}
