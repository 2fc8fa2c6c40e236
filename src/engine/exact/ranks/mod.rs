//! Razz between two seats, by ranks alone.
//!
//! Suits never count in razz. So the 4,096 deals of `A23` against `764` are one matchup, and a
//! player's 163,185 sets of four cards to come are about 1,800 sets of ranks.
//!
//! A matchup is counted by the [sweep](super::sweep), with one total for each set of ranks in place
//! of each set of cards. Say that four kings and four queens are left, and a player needs two cards.
//! `KQ` stands for 16 hands. Each king is in 4 of them, so the total for "a given king" grows by
//! 16 / 4, and the total for "a given king and a given queen" by 16 / 16. The other player then
//! asks with any one hand of each set of ranks, since they all stand alike.
//!
//! The modules, in the order to read them:

/// The cards to come in one matchup.
mod matchup;

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::heads_up::LowHalf;
use super::method::{ChunkResult, ExactMethod, Plan};
use crate::cards::CardSet;
use crate::engine::cells::{Partition, Tallies};
use crate::engine::control::Control;
use crate::engine::cost;
use crate::engine::setup::{DealtCards, Multiplier, Setup};
use crate::engine::table::{Draw, DrawId, Owner, Table};
use crate::engine::tally::Tally;
use crate::game::{Dealing, GameRules, Making, PotRule, Ranking};
use crate::lanes::Backend;
use matchup::{Matchups, rank_sets};

/// Wider ranges are not tried, as the plan has to list them. This is room for any on third street.
const MAX_HANDS: u64 = 200_000;

/// Nanoseconds for one set of ranks to come, of either seat, in one matchup.
const PLAY_RANK_SET: f64 = 100.0;
/// Nanoseconds to start a matchup.
const START_MATCHUP: f64 = 3000.0;
/// Nanoseconds to test whether the hands of a deal fit together.
const TEST_DEAL: f64 = 1.0;
/// Nanoseconds to add one hand's matchup to its cell.
const RECORD_CELL: f64 = 100.0;

fn handles(rules: GameRules) -> bool {
    matches!(
        rules,
        GameRules {
            dealing: Dealing::Stud,
            making: Making::AnyFive,
            ranking: Ranking::AceToFive,
            pot: PotRule::Whole,
            ..
        }
    )
}

/// Razz by ranks as an exact method. A step takes one set of ranks from each draw, finds how many
/// legal deals have them, and counts their matchup once.
pub fn plan(table: &Table, keyed: &[DrawId]) -> Option<Plan> {
    if table.seats() != 2 || !handles(table.game.rules()) {
        return None;
    }
    if (0..table.seats()).any(|seat| table.range(seat).count() > MAX_HANDS) {
        return None;
    }

    let setup = Setup::with_all_seats_open(table, keyed);
    let draws: Vec<ByRanks> = setup.draws.iter().map(ByRanks::of).collect();
    let work = work(&setup, &draws, keyed.len());
    let keyed_draws = keyed.len();
    let plan = Plan::new(work, setup, move |setup| Razz {
        setup,
        draws,
        keyed_draws,
    });
    Some(plan.with_budget(cost::TWO_RANGE_BUDGET))
}

fn work(setup: &Setup, draws: &[ByRanks], keyed_draws: usize) -> f64 {
    let classes =
        |draws: &[ByRanks]| -> f64 { draws.iter().map(|draw| draw.classes.len() as f64).product() };
    let hands = |draws: &[ByRanks]| -> f64 { draws.iter().map(ByRanks::hands).product() };

    let sets_to_come: usize = (0..setup.seats)
        .map(|seat| rank_sets(setup.missing[Owner::seat(seat)]))
        .sum();
    let matchup = START_MATCHUP + PLAY_RANK_SET * sets_to_come as f64;
    let (keyed, others) = draws.split_at(keyed_draws);
    classes(draws) * matchup
        + hands(draws) * TEST_DEAL
        + hands(keyed) * classes(others) * RECORD_CELL
}

/// Some hands of a draw, or some deals of several.
#[derive(Clone, Copy, Default)]
struct Bundle {
    count: u64,
    total_weight: f64,
}

impl Bundle {
    const ONE: Self = Self {
        count: 1,
        total_weight: 1.0,
    };

    fn add(&mut self, other: Self) {
        self.count += other.count;
        self.total_weight += other.total_weight;
    }

    /// Each of these with each of those.
    fn times(self, other: Self) -> Self {
        Self {
            count: self.count * other.count,
            total_weight: self.total_weight * other.total_weight,
        }
    }
}

/// All the hands of a draw that have the same cards, in whatever order they came.
#[derive(Clone, Copy)]
struct Member {
    cards: CardSet,
    hands: Bundle,
}

/// A draw's hands, in classes of the same ranks.
struct ByRanks {
    classes: Vec<Vec<Member>>,
}

impl ByRanks {
    fn of(draw: &Draw) -> Self {
        let mut by_cards: FxHashMap<CardSet, Bundle> = FxHashMap::default();
        draw.hands.for_each(|hand, weight| {
            let hands = by_cards.entry(hand.cards()).or_default();
            hands.add(Bundle {
                count: 1,
                total_weight: weight,
            });
        });

        let mut by_ranks: BTreeMap<CardSet, Vec<Member>> = BTreeMap::new();
        for (cards, hands) in by_cards {
            let class = by_ranks.entry(cards.rank_class()).or_default();
            class.push(Member { cards, hands });
        }

        // Sums must be made in the same order on every machine.
        let mut classes: Vec<Vec<Member>> = by_ranks.into_values().collect();
        for class in &mut classes {
            class.sort_unstable_by_key(|member| member.cards);
        }
        Self { classes }
    }

    fn hands(&self) -> f64 {
        self.classes.iter().map(Vec::len).sum::<usize>() as f64
    }
}

struct Razz {
    setup: Setup,
    /// In the order of the setup's draws.
    draws: Vec<ByRanks>,
    keyed_draws: usize,
}

impl ExactMethod for Razz {
    fn steps(&self) -> u64 {
        let class_counts = self.draws.iter().map(|draw| draw.classes.len() as u64);
        class_counts.product()
    }

    fn run(
        &self,
        steps: Range<u64>,
        control: &Control,
        partition: Option<&Partition>,
    ) -> ChunkResult {
        let backend = control.backend;
        let mut tallies = Tallies::new(self.setup.seats);
        let mut matchups = Matchups::default();

        for step in steps {
            let classes = self.classes_of_step(step);
            let Some(example) = first_deal(&classes, CardSet::EMPTY) else {
                continue;
            };
            let matchup = self.count_matchup(&example, &mut matchups, backend);

            let (keyed, others) = classes.split_at(self.keyed_draws);
            for_each_deal(keyed, &mut Vec::new(), Bundle::ONE, &mut |drawn, so_far| {
                let deals = so_far.times(all_deals(others, drawn.iter().copied().collect()));
                if deals.count > 0 {
                    let mut tally = matchup.clone();
                    tally.multiply(Multiplier {
                        deals: deals.count,
                        weight: deals.total_weight / deals.count as f64,
                    });
                    tallies.record(partition, drawn, |cell| cell.merge(&tally));
                }
            });
        }
        tallies.into()
    }
}

impl Razz {
    /// A class from each draw. They are the digits of the step's number.
    fn classes_of_step(&self, mut step: u64) -> Vec<&[Member]> {
        let mut classes = Vec::new();
        for draw in &self.draws {
            let count = draw.classes.len() as u64;
            classes.push(&draw.classes[(step % count) as usize][..]);
            step /= count;
        }
        classes
    }

    /// The tally over the cards to come, given a hand for each draw.
    fn count_matchup(&self, drawn: &[CardSet], matchups: &mut Matchups, backend: Backend) -> Tally {
        let DealtCards { held, left } = self.setup.after_drawing(drawn);
        let mut tally = Tally::new(self.setup.seats);
        let standing = matchups.count(&self.setup, &held, left, backend);
        standing.settle(LowHalf::NotPlayed, 0, &mut tally);
        tally
    }
}

fn avoiding(class: &[Member], used: CardSet) -> impl Iterator<Item = &Member> {
    class
        .iter()
        .filter(move |member| !member.cards.overlaps(used))
}

/// A hand from each class, with no card twice and none of those `used`, if there is such a deal.
fn first_deal(classes: &[&[Member]], used: CardSet) -> Option<Vec<CardSet>> {
    let [class, later @ ..] = classes else {
        return Some(Vec::new());
    };
    avoiding(class, used).find_map(|member| {
        let mut deal = first_deal(later, used | member.cards)?;
        deal.insert(0, member.cards);
        Some(deal)
    })
}

/// All such deals together.
fn all_deals(classes: &[&[Member]], used: CardSet) -> Bundle {
    let mut deals = Bundle::default();
    match classes {
        [] => deals = Bundle::ONE,
        [last] => avoiding(last, used).for_each(|member| deals.add(member.hands)),
        [class, later @ ..] => {
            for member in avoiding(class, used) {
                deals.add(member.hands.times(all_deals(later, used | member.cards)));
            }
        }
    }
    deals
}

/// Visits every way to add a hand from each class to those `drawn`, which stand for `so_far`.
fn for_each_deal(
    classes: &[&[Member]],
    drawn: &mut Vec<CardSet>,
    so_far: Bundle,
    visit: &mut dyn FnMut(&[CardSet], Bundle),
) {
    let [class, later @ ..] = classes else {
        return visit(drawn, so_far);
    };
    for member in avoiding(class, drawn.iter().copied().collect()) {
        drawn.push(member.cards);
        for_each_deal(later, drawn, so_far.times(member.hands), visit);
        drawn.pop();
    }
}
