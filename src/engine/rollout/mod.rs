//! The rollout experiment in lanes: each lane is one hand of three-card hold'em, with the board
//! face up.
//!
//! A hand is first *estimated*, by dealing it random opponents many times and counting how often
//! it wins. Then it meets its real opponents once. The analysis sets the estimates against those
//! showdowns, to see whether hands that were given 70% won 70% of the time. The first hands of a
//! study also have their true chance measured, to see how far each estimate is from it.

mod estimate;

use super::control::{Cancel, Control};
use super::sampled::LaneDeck;
use crate::cards::CardSet;
use crate::eval::{Strength, Suits};
use crate::lanes::{Kernel, LaneRandom, Lanes, RandomStream, Row, WIDTH};
use estimate::{BOARD_CARDS, GAME, HOLE_CARDS, LaneSituation, best_strength};

pub use estimate::{BoardPick, Estimator, RolloutHand};

/// Nanoseconds to deal and score one opponent in one lane.
const PLAY_OPPONENT: f64 = 5.0;

/// Measures a hand's true chance. Real opponents play their best two board cards.
const TRUTH: Estimator = Estimator {
    deals: 1000,
    pick: BoardPick::Best,
};

/// Only so many batches have their true chances measured, which is the first 2,048 hands. That
/// gives an estimator's typical miss to within a few parts in a hundred, and adds about 2% to the
/// work of a million hands at 200 deals.
const BATCHES_WITH_TRUTH: u64 = 64;

/// No estimator has this stream, because each makes at least one deal. See [`stream_number`].
const TRUTH_STREAM: u64 = 0;

pub struct Experiment {
    pub opponents: usize,
    /// Every hand is estimated by each of these.
    pub estimators: Vec<Estimator>,
    pub seed: u64,
}

impl Experiment {
    /// Estimated nanoseconds for one hand.
    pub fn hand_work(&self) -> f64 {
        let deals_with_showdown = |estimator: &Estimator| f64::from(estimator.deals) + 1.0;
        let deals: f64 = self.estimators.iter().map(deals_with_showdown).sum();
        deals * self.opponents as f64 * PLAY_OPPONENT
    }

    /// Visits the first `hands` of the [`WIDTH`] hands in batch `number`, or gives `None` when
    /// cancelled. A seed gives the same real deals whatever the estimators are.
    pub fn play(
        &self,
        number: u64,
        hands: usize,
        control: &Control,
        mut visit: impl FnMut(DealtHand),
    ) -> Option<()> {
        let batch = control.backend.run(PlayBatch {
            experiment: self,
            number,
            cancel: &control.cancel,
        })?;
        for lane in 0..hands.min(WIDTH) {
            visit(DealtHand {
                batch: &batch,
                lane,
            });
        }
        Some(())
    }
}

/// How our hand really fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showdown {
    Won,
    Tied,
    Lost,
}

/// A hand's record against real opponents, in deals that no estimate has seen.
#[derive(Clone, Copy, Debug)]
pub struct TrueChance {
    pub wins: u16,
    pub deals: u16,
}

/// One hand of the experiment.
pub struct DealtHand<'a> {
    batch: &'a PlayedBatch,
    lane: usize,
}

impl DealtHand<'_> {
    pub fn hole(&self) -> CardSet {
        self.batch.hole.get(self.lane)
    }

    pub fn board(&self) -> CardSet {
        self.batch.board.get(self.lane)
    }

    pub fn opponents(&self) -> impl Iterator<Item = CardSet> {
        self.batch
            .opponents
            .iter()
            .map(|hands| hands.get(self.lane))
    }

    pub fn showdown(&self) -> Showdown {
        if self.batch.won.0[self.lane] != 0 {
            Showdown::Won
        } else if self.batch.tied.0[self.lane] != 0 {
            Showdown::Tied
        } else {
            Showdown::Lost
        }
    }

    /// The deals that our hand won for the estimator at this position.
    pub fn wins(&self, estimator: usize) -> u16 {
        self.batch.wins[estimator].0[self.lane]
    }

    /// Only the first hands of an experiment have this.
    pub fn true_chance(&self) -> Option<TrueChance> {
        let wins = self.batch.true_wins.as_ref()?;
        Some(TrueChance {
            wins: wins.0[self.lane],
            deals: TRUTH.deals,
        })
    }
}

/// A hand in each lane.
struct PlayedBatch {
    hole: Suits<Row>,
    board: Suits<Row>,
    opponents: Vec<Suits<Row>>,
    /// The mask of the lanes where our hand won the real showdown.
    won: Row,
    /// The mask of those where it tied.
    tied: Row,
    /// By estimator.
    wins: Vec<Row>,
    /// The deals of [`TRUTH`] that were won, if this batch made them.
    true_wins: Option<Row>,
}

struct PlayBatch<'a> {
    experiment: &'a Experiment,
    number: u64,
    cancel: &'a Cancel,
}

impl Kernel for PlayBatch<'_> {
    type Output = Option<PlayedBatch>;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Option<PlayedBatch> {
        let experiment = self.experiment;
        let mut stream = RandomStream::new(experiment.seed, self.number);
        let mut real_deals = LaneRandom::new(&mut stream);
        let estimates_seed = stream.word();

        let mut deck = LaneDeck::<V>::of(GAME.deck().cards());
        let hole = deck.deal_apart(Suits::empty(), HOLE_CARDS, &mut real_deals);
        let mut board_cards = [V::zero(); BOARD_CARDS];
        for card in &mut board_cards {
            *card = deck.draw(&mut real_deals);
        }
        let mut situation = LaneSituation::new(deck, hole, board_cards);

        let mut wins = Vec::new();
        for &estimator in &experiment.estimators {
            if self.cancel.is_cancelled() {
                return None;
            }
            let mut stream = RandomStream::new(estimates_seed, stream_number(estimator));
            wins.push(situation.wins(experiment.opponents, estimator, &mut stream));
        }

        let mut true_wins = None;
        if self.number < BATCHES_WITH_TRUTH {
            let mut stream = RandomStream::new(estimates_seed, TRUTH_STREAM);
            true_wins = Some(situation.wins(experiment.opponents, TRUTH, &mut stream));
        }

        let mut opponents = Vec::new();
        let mut best_opponent = Strength::least();
        for _ in 0..experiment.opponents {
            let theirs = situation
                .deck
                .deal_apart(Suits::empty(), HOLE_CARDS, &mut real_deals);
            best_opponent = best_opponent.max(best_strength(theirs, situation.board));
            opponents.push(theirs.rows());
        }

        Some(PlayedBatch {
            hole: hole.rows(),
            board: situation.board.rows(),
            opponents,
            won: situation.our_strength.beats(best_opponent).row(),
            tied: situation.our_strength.equals(best_opponent).row(),
            wins,
            true_wins,
        })
    }
}

/// Each estimator has a random stream of its own, so that its estimates do not depend on which
/// others are in the experiment.
fn stream_number(estimator: Estimator) -> u64 {
    let pick = match estimator.pick {
        BoardPick::Random => 0,
        BoardPick::Best => 1,
    };
    2 * u64::from(estimator.deals) + pick
}
