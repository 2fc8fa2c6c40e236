//! What each player does with each hand, as ranges and as blockers.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::findings::{BlockerCard, RemovedClass, RemovedHands};
use crate::cards::{Card, CardSet};
use crate::engine::{BETTOR, CALLER, Matchup, Plays};
use crate::error::Result;
use crate::game::Game;
use crate::hands::HandSet;
use crate::holding::{ClassRole, ClassWord, Classifier, HandProfile};
use crate::range::{GridCell, RangeStyle, short_text};
use crate::spot::{BoundSpot, Seat};

/// One player's hands. They stay the same for the whole run.
#[derive(Debug)]
pub struct Holdings {
    /// The range, with the hands that the board blocks.
    range: HandSet,
    /// The live hands, with their weights.
    pub hands: Vec<(CardSet, f64)>,
    /// For each of those, the position of its suit class.
    pub class_of: Vec<u32>,
    /// By suit class. Before the flop there are none.
    pub profiles: Vec<HandProfile>,
}

impl Holdings {
    pub fn new(spot: &BoundSpot, matchup: &Matchup, seat: usize) -> Self {
        let listed = &matchup.ranges[seat];
        let classifier = Classifier {
            game: spot.game,
            board: spot.on_every_board(),
            dead: spot.dead,
        };
        let classes = listed.classes.iter().filter(|_| !spot.awaits_flop());

        Self {
            range: spot.range(Seat(seat)).clone(),
            hands: listed.hands.clone(),
            class_of: listed.class_of.clone(),
            profiles: classes
                .map(|class| classifier.profile(class.cards))
                .collect(),
        }
    }
}

/// Both players' plays.
#[derive(Debug)]
pub struct Strategies {
    pub(super) game: Game,
    pub(super) holdings: Arc<[Holdings; 2]>,
    /// By seat and then by suit class.
    pub(super) plays: Plays,
}

/// A live hand.
struct Played {
    cards: CardSet,
    weight: f64,
    play: f64,
    class: usize,
}

impl Strategies {
    pub fn game(&self) -> Game {
        self.game
    }

    pub(super) fn plays(&self, seat: usize) -> &[f64] {
        &self.plays[seat]
    }

    fn hands(&self, seat: usize) -> impl Iterator<Item = Played> {
        let Holdings {
            hands, class_of, ..
        } = &self.holdings[seat];
        hands
            .iter()
            .zip(class_of)
            .map(move |(&(cards, weight), &class)| {
                let class = class as usize;
                Played {
                    cards,
                    weight,
                    play: self.plays[seat][class],
                    class,
                }
            })
    }

    /// The seat's range, with a new weight for each live hand from its own and its play.
    fn weighed(&self, seat: usize, weigh: impl Fn(f64, f64) -> f64) -> HandSet {
        let plays: FxHashMap<CardSet, f64> = self
            .hands(seat)
            .map(|hand| (hand.cards, hand.play))
            .collect();
        // `KK` reads better than the three combos that a king on the board leaves, and is the same here.
        let play_of_cell = |blocked: CardSet| {
            let combos = self
                .game
                .has_grid()
                .then(|| GridCell::of(blocked).combos())?;
            let mut of_live = combos.iter().filter_map(|combo| plays.get(combo).copied());
            let first = of_live.next()?;
            of_live.all(|play| play == first).then_some(first)
        };
        self.holdings[seat].range.weighed_by_hand(|cards, weight| {
            let play = plays.get(&cards).copied().or_else(|| play_of_cell(cards));
            play.map_or(0.0, |play| weigh(weight, play))
        })
    }

    /// The hands that bet or call, by their weight and how often they do.
    pub fn range_after(&self, seat: usize) -> HandSet {
        self.weighed(seat, |weight, play| weight * play)
    }

    pub(super) fn range_that_passes(&self, seat: usize) -> HandSet {
        self.weighed(seat, |weight, play| weight * (1.0 - play))
    }

    /// The hands that bet or call, by how often they do.
    pub(super) fn text(&self, seat: usize, style: RangeStyle) -> Result<Option<String>> {
        let hands = self.weighed(seat, |_, play| play);
        (!hands.is_empty())
            .then(|| short_text(&hands, style))
            .transpose()
    }

    /// What these cards of the seat take out of the other's range.
    pub fn removed_by(&self, seat: usize, cards: CardSet) -> RemovedHands {
        let add = |sums: &mut RemovedClass, hand: &Played| {
            let (plays, passes) = (hand.weight * hand.play, hand.weight * (1.0 - hand.play));
            let is_removed = f64::from(hand.cards.overlaps(cards));
            sums.plays += plays;
            sums.passes += passes;
            sums.plays_removed += plays * is_removed;
            sums.passes_removed += passes * is_removed;
        };
        let mut all = RemovedClass {
            name: "all".to_owned(),
            ..RemovedClass::default()
        };
        let mut by_profile: FxHashMap<HandProfile, RemovedClass> = FxHashMap::default();
        for hand in self.hands(1 - seat) {
            add(&mut all, &hand);
            if let Some(&profile) = self.holdings[1 - seat].profiles.get(hand.class) {
                add(by_profile.entry(profile).or_default(), &hand);
            }
        }

        let mut classes = vec![all];
        for word in ClassWord::listed(self.game) {
            let test = word.test(self.game);
            let mut row = RemovedClass {
                name: word.name(),
                ..RemovedClass::default()
            };
            for (_, sums) in by_profile
                .iter()
                .filter(|&(&profile, _)| test.admits(profile))
            {
                row.plays += sums.plays;
                row.passes += sums.passes;
                row.plays_removed += sums.plays_removed;
                row.passes_removed += sums.passes_removed;
            }
            let is_main = matches!(
                word.role(self.game),
                ClassRole::Made | ClassRole::Draw | ClassRole::Low
            );
            classes.extend((is_main && row.plays + row.passes > 0.0).then_some(row));
        }
        RemovedHands {
            player: seat + 1,
            hand: cards.spelled(),
            classes,
        }
    }

    /// The bettor's cards, by how much holding each adds to the caller's folds.
    pub(super) fn blockers(&self) -> Vec<BlockerCard> {
        #[derive(Clone, Copy, Default)]
        struct Combos {
            all: f64,
            folds: f64,
        }

        let mut whole = Combos::default();
        let mut with_card = [Combos::default(); Card::COUNT];
        for hand in self.hands(CALLER) {
            let add = |combos: &mut Combos| {
                combos.all += hand.weight;
                combos.folds += hand.weight * (1.0 - hand.play);
            };
            add(&mut whole);
            hand.cards
                .iter()
                .for_each(|card| add(&mut with_card[card.index()]));
        }

        let held: CardSet = self.hands(BETTOR).map(|hand| hand.cards).collect();
        let blocker = |card: Card| {
            let removed = with_card[card.index()];
            let folds = ((whole.folds - removed.folds) / (whole.all - removed.all)).clamp(0.0, 1.0);
            let change = folds - whole.folds / whole.all;
            (removed.all < whole.all).then(|| BlockerCard {
                card: card.to_string(),
                folds,
                change,
            })
        };
        let mut cards: Vec<BlockerCard> =
            held.descending().into_iter().filter_map(blocker).collect();
        cards.sort_by(|a, b| b.change.total_cmp(&a.change));
        cards
    }
}
