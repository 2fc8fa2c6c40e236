//! Every back end against plain arithmetic.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::*;

const TABLE: [u16; 16] = [
    0, 1, 4, 9, 16, 25, 36, 49, 64, 81, 100, 121, 144, 1690, 19600, 65535,
];

#[derive(Debug, PartialEq)]
struct Results {
    mul_high: Row,
    product: Row,
    at_least: Row,
    exceeds_signed: Row,
    bumped: Row,
    highest: Row,
    looked_up: Row,
    dot: i32,
}

#[derive(Clone)]
struct Operations(Row, Row);

impl Kernel for Operations {
    type Output = Results;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Results {
        let a = V::load(&self.0);
        let b = V::load(&self.1);
        Results {
            mul_high: a.mul_high(b).row(),
            product: (a * b).row(),
            at_least: a.at_least(b).row(),
            exceeds_signed: a.exceeds_signed(b).row(),
            bumped: a.bump_bytes_above(b, V::splat(0x0101)).row(),
            highest: a.highest().row(),
            looked_up: a.shr(12).lookup(&LookupTable::new(TABLE)).row(),
            dot: V::total(a.dot(b.shr(8), V::zero_sum())),
        }
    }
}

impl Operations {
    fn lane_by_lane(&self) -> Results {
        let Self(Row(first), Row(second)) = *self;
        let each = |operation: fn(u16, u16) -> u16| {
            Row(std::array::from_fn(|lane| {
                operation(first[lane], second[lane])
            }))
        };
        let signed_product =
            |lane: usize| i32::from(first[lane] as i16) * i32::from(second[lane] >> 8);
        Results {
            mul_high: each(|a, b| ((u32::from(a) * u32::from(b)) >> 16) as u16),
            product: each(u16::wrapping_mul),
            at_least: each(|a, b| if a >= b { u16::MAX } else { 0 }),
            exceeds_signed: each(|a, b| if a as i16 > b as i16 { u16::MAX } else { 0 }),
            bumped: each(|a, b| {
                let low = a.wrapping_add(u16::from(a as i8 > b as i8)) & 0xff;
                let high = (a >> 8) + u16::from((a >> 8) as i8 > (b >> 8) as i8);
                high << 8 | low
            }),
            highest: each(|a, _| a.checked_ilog2().map_or(0, |bit| 1 << bit)),
            looked_up: each(|a, _| TABLE[usize::from(a >> 12)]),
            dot: (0..WIDTH).map(signed_product).sum(),
        }
    }
}

#[test]
fn every_back_end_agrees_with_plain_arithmetic() {
    let mut stream = RandomStream::new(1, 0);
    let mut random_row = || Row(std::array::from_fn(|_| stream.word() as u16));
    for _ in 0..50 {
        let operations = Operations(random_row(), random_row());
        for results in Backend::run_everywhere(&operations) {
            assert_eq!(results, operations.lane_by_lane());
        }
    }
}

#[test]
fn an_unknown_back_end_is_refused() {
    assert!(
        Backend::named("mmx")
            .unwrap_err()
            .message()
            .contains("scalar")
    );
    assert_eq!(Backend::named("Scalar").unwrap().name(), "scalar");
}

#[derive(Clone)]
struct TwentySteps(LaneRandom);

impl Kernel for TwentySteps {
    type Output = Vec<Row>;

    fn run<V: Lanes>(mut self) -> Vec<Row> {
        (0..20).map(|_| self.0.next_lanes::<V>().row()).collect()
    }
}

#[test]
fn lane_streams_are_xoshiro_on_every_back_end() {
    const STREAM: usize = 5;

    let random = LaneRandom::new(&mut RandomStream::new(7, 0));
    let state = random
        .state
        .map(|row| bytemuck::cast::<_, [u64; 8]>(row)[STREAM].to_le_bytes());

    for rows in Backend::run_everywhere(&TwentySteps(random)) {
        let mut reference = Xoshiro256PlusPlus::from_seed(bytemuck::cast(state));
        for row in rows {
            let lanes = &row.0[4 * STREAM..][..4];
            let word = lanes
                .iter()
                .rev()
                .fold(0, |word, &lane| word << 16 | u64::from(lane));
            assert_eq!(word, reference.next_u64());
        }
    }
}

#[test]
fn numbers_from_one_word_are_fair_and_independent() {
    const CLASSES: usize = 3;
    const TOGETHER: usize = 4;
    const ROUNDS: usize = 81_000;

    // Each bound is a multiple of the classes. They take four numbers from a word, and two.
    for bound in [3, 16_383, 900_000] {
        let mut stream = RandomStream::new(3, 0);
        let mut seen = [0_usize; CLASSES.pow(TOGETHER as u32)];
        for _ in 0..ROUNDS {
            let mut classes = 0;
            stream.each_below::<TOGETHER>(bound, |_, number| {
                assert!(number < bound as usize);
                classes = classes * CLASSES + number % CLASSES;
            });
            seen[classes] += 1;
        }
        // That is 1,000 of each, give or take four standard deviations.
        assert!(
            seen.iter().all(|times| times.abs_diff(1000) < 127),
            "{seen:?}"
        );
    }
}
