//! The kernel of a round: deal tables, and try every hand of the spare cards at each.

use crate::cards::choose;
use crate::engine::sampled::LaneDeck;
use crate::engine::showdown::{SHARES, Score};
use crate::engine::tally::POT;
use crate::eval::Suits;
use crate::game::Game;
use crate::lanes::{Kernel, LaneRandom, Lanes, RandomStream, Row, WIDTH};

/// How often the hands of one class were tried, and what they took from the pots.
#[derive(Clone, Copy, Default)]
pub struct Takings {
    trials: u64,
    /// In units of which [`POT`] is one chip.
    winnings: u64,
}

impl Takings {
    pub fn merge(&mut self, other: Self) {
        self.trials += other.trials;
        self.winnings += other.winnings;
    }

    /// In chips for each hand played, after the one chip that it paid.
    pub fn profit(self) -> f64 {
        if self.trials == 0 {
            return 0.0;
        }
        self.winnings as f64 / self.trials as f64 / f64::from(POT) - 1.0
    }
}

/// What stays the same through all the rounds.
pub struct TablePlan {
    pub game: Game,
    /// The opponents who play only good hands.
    pub other_seats: usize,
    pub spare_cards: usize,
    /// Every hand of the spare cards.
    pub tested_hands: Vec<Selection>,
    /// By a hand's number, the number of its suit class.
    pub class_of: Vec<u32>,
    /// The batches of tables that one kernel deals.
    pub batches: u64,
}

pub struct PlayTables<'a> {
    pub plan: &'a TablePlan,
    /// By class.
    pub is_good: &'a [bool],
    pub stream: RandomStream,
}

impl Kernel for PlayTables<'_> {
    /// By class.
    type Output = Vec<Takings>;

    #[inline(always)]
    fn run<V: Lanes>(mut self) -> Vec<Takings> {
        let plan = self.plan;
        let game = plan.game;
        let whole_hand: Selection = (1 << game.hole_cards()) - 1;

        let mut takings = vec![Takings::default(); self.is_good.len()];
        let mut deck = LaneDeck::<V>::of(game.deck().cards());
        let full_deck = deck.mark();
        let mut random = LaneRandom::new(&mut self.stream);
        let mut cards = SortedCards::new(game.hole_cards());

        for _ in 0..plan.batches {
            deck.rewind(full_deck);
            let board = deck.deal_apart(Suits::empty(), game.board_cards(), &mut random);

            let mut opponents = OpponentsInPot::none();
            for seat in 0..=plan.other_seats {
                cards.deal(game.hole_cards(), &mut deck, &mut random);
                let hand = ScoredHand::new(plan, &cards, whole_hand, board);
                let plays = hand
                    .classes
                    .map(|class| u16::from(seat == 0 || self.is_good[class as usize]));
                opponents.add(hand.score, V::load(&Row(plays)).equals(V::splat(1)));
            }

            cards.deal(plan.spare_cards, &mut deck, &mut random);
            for &selection in &plan.tested_hands {
                let hand = ScoredHand::new(plan, &cards, selection, board);
                let winnings = opponents.winnings_of(hand.score).row();
                for (class, winnings) in hand.classes.into_iter().zip(winnings.0) {
                    takings[class as usize].merge(Takings {
                        trials: 1,
                        winnings: winnings.into(),
                    });
                }
            }
        }
        takings
    }
}

struct ScoredHand<V> {
    score: Score<V>,
    classes: WideRow,
}

impl<V: Lanes> ScoredHand<V> {
    #[inline(always)]
    fn new(
        plan: &TablePlan,
        cards: &SortedCards<V>,
        selection: Selection,
        board: Suits<V>,
    ) -> Self {
        V::apart(
            #[inline(always)]
            || {
                let hand = cards.hand(selection);
                Self {
                    score: Score::of(plan.game.rules(), hand.cards, board),
                    classes: hand.numbers.map(|number| plan.class_of[number as usize]),
                }
            },
        )
    }
}

/// All that a hand under test needs to know about its opponents.
struct OpponentsInPot<V> {
    best: Score<V>,
    /// How many of them have the best main score.
    main_holders: V,
    /// How many have the best low.
    low_holders: V,
    /// The chips in the pot, with the one that the hand under test pays.
    chips: V,
}

/// The masks of the lanes where a score beats the best so far, and where it ties with it.
struct ScoreComparison<V> {
    beats: V,
    ties: V,
}

impl<V: Lanes> ScoreComparison<V> {
    /// The holders of the best score, once the new one has joined them in the lanes of `plays`.
    #[inline(always)]
    fn holders_after(&self, holders: V, plays: V) -> V {
        (plays & self.beats).select(V::splat(1), holders.plus_one_where(plays & self.ties))
    }

    /// The new score's share of a whole pot.
    #[inline(always)]
    fn share(&self, holders: V) -> V {
        let one = V::splat(1);
        let winners = (self.beats & one) | (self.ties & (holders + one));
        winners.lookup(&SHARES)
    }
}

impl<V: Lanes> OpponentsInPot<V> {
    #[inline(always)]
    fn none() -> Self {
        Self {
            best: Score::nothing(),
            main_holders: V::zero(),
            low_holders: V::zero(),
            chips: V::splat(1),
        }
    }

    #[inline(always)]
    fn compare_main(&self, score: Score<V>) -> ScoreComparison<V> {
        ScoreComparison {
            beats: score.main.beats(self.best.main),
            ties: score.main.equals(self.best.main),
        }
    }

    #[inline(always)]
    fn compare_low(&self, score: Score<V>) -> ScoreComparison<V> {
        ScoreComparison {
            beats: score.low.exceeds_signed(self.best.low),
            ties: score.low.equals(self.best.low) & !score.low.is_zero(),
        }
    }

    /// Adds an opponent in the lanes of the mask `plays`.
    #[inline(always)]
    fn add(&mut self, score: Score<V>, plays: V) {
        let main = self.compare_main(score);
        self.main_holders = main.holders_after(self.main_holders, plays);
        self.low_holders = self
            .compare_low(score)
            .holders_after(self.low_holders, plays);

        let takes_the_lead = plays & main.beats;
        self.best.main.major = takes_the_lead.select(score.main.major, self.best.main.major);
        self.best.main.minor = takes_the_lead.select(score.main.minor, self.best.main.minor);
        self.best.low = self.best.low.max(score.low & plays);
        self.chips = self.chips.plus_one_where(plays);
    }

    /// What a hand with this score takes from the pot, in units of which [`POT`] is one chip.
    #[inline(always)]
    fn winnings_of(&self, score: Score<V>) -> V {
        let main_share = self.compare_main(score).share(self.main_holders);
        let low_share = self.compare_low(score).share(self.low_holders);
        let nobody_has_low = (self.best.low | score.low).is_zero();
        nobody_has_low.select(main_share, (main_share + low_share).shr(1)) * self.chips
    }
}

pub const MAX_CARDS: usize = 12;

/// No game with more hole cards has an ordering.
const MAX_HOLE_CARDS: usize = 6;

/// Some of the sorted cards, as a bit for each.
pub type Selection = u16;

/// A number in each lane, which may be too large for 16 bits.
pub type WideRow = [u32; WIDTH];

pub struct NumberedHand<V> {
    pub cards: Suits<V>,
    pub numbers: WideRow,
}

/// Random cards in each lane, kept in order so that any hand among them is quick to number.
///
/// A hand's number is [`subset_index`](crate::cards::subset_index): for its cards `a < b < c`, it
/// is `choose(a, 1) + choose(b, 2) + choose(c, 3)`. Each card's part is worked out once for every
/// place that it could have in a hand, and then shared by all the hands that it is in.
pub struct SortedCards<V> {
    hole_cards: usize,
    /// Their indexes, lowest first.
    cards: [V; MAX_CARDS],
    /// By card, and then by its place in a hand, what it adds to the hand's number.
    parts: [[WideRow; MAX_HOLE_CARDS]; MAX_CARDS],
}

impl<V: Lanes> SortedCards<V> {
    #[inline(always)]
    pub fn new(hole_cards: usize) -> Self {
        Self {
            hole_cards,
            cards: [V::zero(); MAX_CARDS],
            parts: [[[0; WIDTH]; MAX_HOLE_CARDS]; MAX_CARDS],
        }
    }

    /// Replaces the cards with `count` new ones from the deck.
    #[inline(always)]
    pub fn deal(&mut self, count: usize, deck: &mut LaneDeck<V>, random: &mut LaneRandom) {
        V::apart(
            #[inline(always)]
            || {
                for index in 0..count {
                    self.insert(deck.draw(random), index);
                }
                self.work_out_parts(count);
            },
        );
    }

    /// An insertion sort with no branch: each earlier card keeps the lower, and passes on the higher.
    #[inline(always)]
    fn insert(&mut self, mut card: V, count_before: usize) {
        for earlier in &mut self.cards[..count_before] {
            let higher = card.max(*earlier);
            *earlier = card + *earlier - higher;
            card = higher;
        }
        self.cards[count_before] = card;
    }

    #[inline(always)]
    fn work_out_parts(&mut self, count: usize) {
        for index in 0..count {
            // A place needs enough cards below this one, and enough above it, to fill the hand.
            let first_place = (index + self.hole_cards).saturating_sub(count);
            let last_place = index.min(self.hole_cards - 1);
            let cards = self.cards[index].row();
            for place in first_place..=last_place {
                self.parts[index][place] =
                    cards.0.map(|card| choose(card.into(), place + 1) as u32);
            }
        }
    }

    #[inline(always)]
    pub fn hand(&self, selection: Selection) -> NumberedHand<V> {
        let mut hand = NumberedHand {
            cards: Suits::empty(),
            numbers: [0; WIDTH],
        };
        let selected = (0..MAX_CARDS).filter(|index| selection >> index & 1 == 1);
        for (place, index) in selected.enumerate() {
            hand.cards.add_card(self.cards[index]);
            for (number, part) in hand.numbers.iter_mut().zip(&self.parts[index][place]) {
                *number += part;
            }
        }
        hand
    }
}
