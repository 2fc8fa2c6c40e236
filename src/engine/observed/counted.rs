//! Every deal that an observer can tell apart.
//!
//! A deal is a row of choices: a hand from each range, and then each group of random cards. Read as
//! the digits of a number, they give each deal its place, so any stretch of places is a chunk of
//! work. `QQ+` with a flop has 18 times 19,600 places. Hands that clash leave their places empty.
//!
//! Later streets are lower digits. So deals that agree up to a street come together, and an observer
//! who remembers just its latest answer works out each flop once.

use std::ops::{ControlFlow, Range};

use super::batch::{DealBatch, Observe};
use super::wanted::{RandomGroup, Sight, WantedCards, given_cards};
use crate::cards::{Card, CardSet, choose, subset_at};
use crate::engine::control::Chunks;
use crate::engine::cost;
use crate::engine::exact::next_with_as_many_bits;
use crate::engine::table::{ByOwner, DrawId, Owner, Table};
use crate::error::{Error, Result};
use crate::game::Dealing;
use crate::lanes::WIDTH;
use crate::limits;

/// Nanoseconds to step to the next deal, and to put one of its cards into its lane.
const NEXT_DEAL: f64 = 6.0;
const PLACE_CARD: f64 = 0.8;

type CardRow = [Card; Dealing::FULL_STUD_HAND];
const NO_CARDS: CardRow = [Card::at(0); Dealing::FULL_STUD_HAND];

/// The choices, before any effort has gone into listing them.
pub struct CountedDeals<'a> {
    table: &'a Table,
    draws: Vec<DrawId>,
    /// Each with its number of different sets of cards.
    groups: Vec<(RandomGroup, u64)>,
    /// The cards that are read, by their owner and position.
    places_read: Vec<(Owner, usize)>,
}

/// The same, ready to be walked.
pub struct DealWalk<'a> {
    choices: Vec<DealPart>,
    /// For each choice, the places that one step of it takes.
    strides: Vec<u64>,
    deals: &'a CountedDeals<'a>,
    chunks: Chunks,
}

enum DealPart {
    Hand {
        owner: Owner,
        hands: Vec<WalkedHand>,
    },
    Cards(RandomGroup),
}

struct WalkedHand {
    cards: CardSet,
    in_order: CardRow,
    weight: f64,
}

impl<'a> CountedDeals<'a> {
    pub fn new(table: &'a Table, wanted: &WantedCards) -> Self {
        let draws: Vec<DrawId> = table
            .draw_ids()
            .filter(|&id| given_cards(table, id) > 0)
            .collect();
        let drawn_cards: usize = draws.iter().map(|&id| given_cards(table, id)).sum();

        let mut cards_left = table.live_cards().len() - drawn_cards;
        let mut groups = Vec::new();
        for group in wanted.random_groups(table) {
            let sets = choose(cards_left, group.positions.len());
            cards_left -= group.positions.len();
            groups.push((group, sets));
        }

        let mut places_read = Vec::new();
        for owner in Owner::all(table.seats(), table.prizes().boards()) {
            places_read.extend((0..wanted.depth(owner)).map(|position| (owner, position)));
        }
        Self {
            table,
            draws,
            groups,
            places_read,
        }
    }

    /// At most how many deals differ by this street.
    pub fn up_to(&self, sight: Sight) -> f64 {
        self.places_up_to(sight.cards())
    }

    /// At most how many deals there are.
    pub fn all(&self) -> f64 {
        self.places_up_to(usize::MAX)
    }

    fn places_up_to(&self, cards_out: usize) -> f64 {
        let hands = self.draws.iter().map(|&id| self.table.hands(id).count());
        let groups = self
            .groups
            .iter()
            .filter(|(group, _)| group.cards_out(self.table) <= cards_out);
        hands
            .chain(groups.map(|&(_, sets)| sets))
            .map(|options| options as f64)
            .product()
    }

    /// Estimated nanoseconds to deal them all.
    pub fn work(&self) -> f64 {
        self.all() * (NEXT_DEAL + PLACE_CARD * self.places_read.len() as f64)
    }

    /// Fails if they cannot be walked. `work` is that of the whole run, with the observer's.
    pub fn check_feasible(&self, work: f64) -> Result<()> {
        if work > cost::YEAR {
            return Err(cost::too_long(work));
        }
        if self
            .draws
            .iter()
            .any(|&id| self.table.hands(id).count() > limits::WRITTEN_HANDS)
        {
            return Err(Error::input(
                "a range has too many hands to go through one by one; sample instead",
            ));
        }
        Ok(())
    }

    /// Lists the ranges, and cuts the deals into chunks. The run must be feasible.
    pub fn walk(&'a self, work: f64) -> DealWalk<'a> {
        let mut choices = Vec::new();
        let mut options = Vec::new();
        for &id in &self.draws {
            let draw = self.table.draw(id);
            let mut hands = Vec::new();
            draw.hands.for_each(|hand, weight| {
                let mut in_order = NO_CARDS;
                write_cards(&mut in_order, hand.dealt_cards());
                hands.push(WalkedHand {
                    cards: hand.cards(),
                    in_order,
                    weight,
                });
            });
            options.push(hands.len() as u64);
            choices.push(DealPart::Hand {
                owner: draw.owner,
                hands,
            });
        }
        for (group, sets) in &self.groups {
            options.push(*sets);
            choices.push(DealPart::Cards(group.clone()));
        }

        let strides = (1..=options.len()).map(|later| options[later..].iter().product());
        DealWalk {
            choices,
            strides: strides.collect(),
            deals: self,
            chunks: Chunks::new(options.iter().product(), work),
        }
    }
}

fn write_cards(places: &mut [Card], cards: impl Iterator<Item = Card>) {
    for (place, card) in places.iter_mut().zip(cards) {
        *place = card;
    }
}

impl DealWalk<'_> {
    pub fn chunks(&self) -> u64 {
        self.chunks.count()
    }

    pub fn deal_chunk(&self, chunk: u64, observe: Observe) {
        let mut walker = Walker {
            walk: self,
            cards: ByOwner::filled_with(NO_CARDS),
            batch: DealBatch::new(),
            observe,
        };
        let deck = self.deals.table.live_cards();
        let flow = walker.choose(0, self.chunks.steps_of_turn(chunk), deck, 1.0);
        if flow.is_continue() && walker.batch.deals > 0 {
            let _ = (walker.observe)(&walker.batch);
        }
    }
}

struct Walker<'a> {
    walk: &'a DealWalk<'a>,
    /// The deal so far.
    cards: ByOwner<CardRow>,
    batch: DealBatch,
    observe: Observe<'a>,
}

impl Walker<'_> {
    /// Makes the choice at this level and all those after it. The `places` count from the first
    /// deal that has the earlier choices.
    fn choose(
        &mut self,
        level: usize,
        places: Range<u64>,
        deck: CardSet,
        weight: f64,
    ) -> ControlFlow<()> {
        let Some(choice) = self.walk.choices.get(level) else {
            return self.add_deal(weight);
        };
        let stride = self.walk.strides[level];
        let options = places.start / stride..places.end.div_ceil(stride);
        let places_under = |option: u64| {
            let first = option * stride;
            places.start.saturating_sub(first)..stride.min(places.end - first)
        };

        match choice {
            DealPart::Hand { owner, hands } => {
                for option in options {
                    let hand = &hands[option as usize];
                    if (hand.cards - deck).is_empty() {
                        self.cards[*owner] = hand.in_order;
                        self.choose(
                            level + 1,
                            places_under(option),
                            deck - hand.cards,
                            weight * hand.weight,
                        )?;
                    }
                }
            }
            DealPart::Cards(RandomGroup { owner, positions }) => {
                let mut left = [Card::at(0); Card::COUNT];
                write_cards(&mut left, deck.iter());

                // A bit for each card's place among those that are left.
                let mut picks = subset_at(options.start as usize, positions.len()).by_index();
                for option in options {
                    let cards = &mut self.cards[*owner][positions.clone()];
                    write_cards(cards, set_bits(picks).map(|place| left[place]));
                    let taken: CardSet = cards.iter().copied().collect();
                    self.choose(level + 1, places_under(option), deck - taken, weight)?;
                    picks = next_with_as_many_bits(picks);
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn add_deal(&mut self, weight: f64) -> ControlFlow<()> {
        let lane = self.batch.deals;
        for &(owner, position) in &self.walk.deals.places_read {
            self.batch.cards[owner][position].0[lane] = self.cards[owner][position].index() as u16;
        }
        self.batch.weights[lane] = weight;
        self.batch.deals += 1;

        if self.batch.deals == WIDTH {
            (self.observe)(&self.batch)?;
            self.batch.deals = 0;
        }
        ControlFlow::Continue(())
    }
}

fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
