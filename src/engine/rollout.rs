//! The rollout experiment in lanes: each lane is one hand of three-card hold'em with the board face up.

use super::sampled::LaneDeck;
use super::{Cancel, Control};
use crate::cards::CardSet;
use crate::eval::{Strength, Suits, best_five, two_and_all_three, two_and_three};
use crate::lanes::{Backend, Kernel, LaneRandom, Lanes, RandomStream, Row, WIDTH};

/// How the opponents in an estimate pick their two board cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardPick {
    Random,
    Best,
}

/// How our hand really fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showdown {
    Won,
    Tied,
    Lost,
}

/// One hand of the experiment.
pub struct DealtHand<'a> {
    batch: &'a Batch,
    lane: usize,
}

impl DealtHand<'_> {
    pub fn hole(&self) -> CardSet {
        self.batch.hands[0].get(self.lane)
    }

    pub fn board(&self) -> CardSet {
        self.batch.board.get(self.lane)
    }

    pub fn opponents(&self) -> impl Iterator<Item = CardSet> {
        self.batch.hands[1..]
            .iter()
            .map(|hands| hands.get(self.lane))
    }

    pub fn showdown(&self) -> Showdown {
        match (self.batch.won.0[self.lane], self.batch.tied.0[self.lane]) {
            (1.., _) => Showdown::Won,
            (_, 1..) => Showdown::Tied,
            _ => Showdown::Lost,
        }
    }

    /// The deals that our hand won in this condition's estimate.
    pub fn wins(&self, condition: usize) -> u16 {
        self.batch.wins[condition].0[self.lane]
    }
}

struct Batch {
    hands: Vec<Suits<Row>>,
    board: Suits<Row>,
    won: Row,
    tied: Row,
    wins: Vec<Row>,
}

pub struct Experiment {
    pub opponents: usize,
    /// The deals behind each estimate, and how its opponents choose.
    pub conditions: Vec<(u16, BoardPick)>,
    pub seed: u64,
}

impl Experiment {
    /// Counted nanoseconds for one hand.
    pub fn hand_work(&self) -> f64 {
        self.conditions
            .iter()
            .map(|&(deals, _)| f64::from(deals) + 1.0)
            .sum::<f64>()
            * self.opponents as f64
            * 5.0
    }

    /// Plays the first `hands` of the [`WIDTH`] hands in batch `number`, or gives `None` when cancelled.
    /// A seed gives the same real deals in any conditions.
    pub fn play(
        &self,
        number: u64,
        hands: usize,
        control: &Control,
        mut visit: impl FnMut(DealtHand),
    ) -> Option<()> {
        let batch = control.backend.run(Play {
            experiment: self,
            number,
            cancel: &control.cancel,
        })?;
        (0..hands.min(WIDTH)).for_each(|lane| {
            visit(DealtHand {
                batch: &batch,
                lane,
            })
        });
        Some(())
    }
}

/// Our hand and the five board cards, with the cards that are left.
struct Situation<V> {
    deck: LaneDeck<V>,
    cards: [V; 5],
    board: Suits<V>,
    ours: Strength<V>,
}

#[inline(always)]
fn nothing<V: Lanes>() -> Suits<V> {
    Suits::splat(CardSet::EMPTY)
}

#[inline(always)]
fn best_choice<V: Lanes>(hole: Suits<V>, board: Suits<V>) -> Strength<V> {
    two_and_three(board.shape_beside(hole), hole.shape())
}

impl<V: Lanes> Situation<V> {
    #[inline(always)]
    fn new(deck: LaneDeck<V>, hole: Suits<V>, cards: [V; 5]) -> Self {
        let mut board = nothing();
        for card in cards {
            board.add_card(card);
        }
        Self {
            deck,
            cards,
            board,
            ours: best_choice(hole, board),
        }
    }

    /// `hole` with two board cards taken at random.
    #[inline(always)]
    fn random_choice(&self, mut hole: Suits<V>, random: &mut LaneRandom) -> Strength<V> {
        // The ten pairs of a ring of five: each card with its neighbour, and with the one after that.
        let pair: V = random.below(10);
        let (start, far) = (pair.shr(1), (pair & V::splat(1)).equals(V::splat(1)));
        let (mut first, mut second) = (V::zero(), V::zero());
        for index in 0..5 {
            let here = start.equals(V::splat(index as u16));
            first = first | (here & self.cards[index]);
            second = second
                | (here & far.select(self.cards[(index + 2) % 5], self.cards[(index + 1) % 5]));
        }
        hole.add_card(first);
        hole.add_card(second);
        best_five::<V, 0>(hole.shape())
    }

    /// In how many of `deals` deals our hand is strictly highest.
    #[inline(always)]
    fn wins(
        &mut self,
        opponents: usize,
        deals: u16,
        choice: BoardPick,
        random: &mut LaneRandom,
    ) -> V {
        let (mark, mut wins) = (self.deck.mark(), V::zero());
        for _ in 0..deals {
            let mut ahead = V::splat(1);
            for _ in 0..opponents {
                let hole = self.deck.deal(nothing(), 3, random);
                let theirs = if choice == BoardPick::Best {
                    two_and_all_three(self.board.shape_beside(hole), hole.shape())
                } else {
                    self.random_choice(hole, random)
                };
                ahead = ahead & self.ours.beats(theirs);
            }
            wins = wins + ahead;
            self.deck.rewind(mark);
        }
        wins
    }
}

struct Play<'a> {
    experiment: &'a Experiment,
    number: u64,
    cancel: &'a Cancel,
}

impl Kernel for Play<'_> {
    type Output = Option<Batch>;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Option<Batch> {
        let Experiment {
            opponents,
            ref conditions,
            seed,
        } = *self.experiment;
        let mut stream = RandomStream::new(seed, self.number);
        let (mut real, mut deck) = (
            LaneRandom::new(&mut stream),
            LaneDeck::<V>::of(CardSet::DECK),
        );
        let (hole, mut cards) = (deck.deal(nothing(), 3, &mut real), [V::zero(); 5]);
        for card in &mut cards {
            *card = deck.draw(&mut real);
        }
        let (mut situation, mut wins, estimates) =
            (Situation::new(deck, hole, cards), Vec::new(), stream.word());
        for &(deals, choice) in conditions {
            (!self.cancel.is_cancelled()).then_some(())?;
            let mut random = LaneRandom::new(&mut RandomStream::new(
                estimates,
                2 * u64::from(deals) + choice as u64,
            ));
            wins.push(situation.wins(opponents, deals, choice, &mut random).row());
        }
        let (mut hands, mut best) = (vec![hole.rows()], Strength::new(V::zero(), V::zero()));
        for _ in 0..opponents {
            let theirs = situation.deck.deal(nothing(), 3, &mut real);
            best = best.max(best_choice(theirs, situation.board));
            hands.push(theirs.rows());
        }
        let Situation { ours, board, .. } = situation;
        Some(Batch {
            hands,
            board: board.rows(),
            won: ours.beats(best).row(),
            tied: ours.equals(best).row(),
            wins,
        })
    }
}

/// Estimates one known hand: its wins in `deals` deals in each of the [`WIDTH`] lanes.
pub fn chance_to_win(
    hole: CardSet,
    board: CardSet,
    opponents: usize,
    condition: (u16, BoardPick),
    stream: RandomStream,
    backend: Backend,
) -> Row {
    backend.run(OneHand {
        hole,
        board,
        opponents,
        condition,
        stream,
    })
}

struct OneHand {
    hole: CardSet,
    board: CardSet,
    opponents: usize,
    condition: (u16, BoardPick),
    stream: RandomStream,
}

impl Kernel for OneHand {
    type Output = Row;

    #[inline(always)]
    fn run<V: Lanes>(mut self) -> Row {
        let mut cards = [V::zero(); 5];
        for (lanes, card) in cards.iter_mut().zip(self.board.iter()) {
            *lanes = V::splat(card.index() as u16);
        }
        let mut situation = Situation::new(
            LaneDeck::of(!(self.hole | self.board)),
            Suits::splat(self.hole),
            cards,
        );
        situation
            .wins(
                self.opponents,
                self.condition.0,
                self.condition.1,
                &mut LaneRandom::new(&mut self.stream),
            )
            .row()
    }
}
