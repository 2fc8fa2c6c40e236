//! Listing the different runouts of a spot.
//!
//! A sweep takes a *runout* as given, and goes through all the hands that can be dealt beside it.
//! With a board, the runout is the five board cards and the hands are the ranges. In stud, the runout
//! is what each player holds so far, and the hands are the sets of cards to come.
//!
//! Many deals make the same runout. The turn `2h` and the river `Ac` make the same board as the turn
//! `Ac` and the river `2h`. And on `Ks9s7d`, where hearts and clubs can be swapped, `2c` and `Ah`
//! give the same results with the hands renamed. So that runout is swept once, and has a
//! [`Posting`] for each cell that its results belong in.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::odometer::{Digits, Odometer, OdometerDeal};
use crate::cards::{Card, CardSet, SuitMap, choose, for_each_subset, subset_index, subsets};
use crate::engine::hand_totals::{KeyedCards, KeyedSeat, MAX_KEYED, Posting};
use crate::engine::setup::{Multiplier, Setup};
use crate::engine::table::{ByOwner, Draw, DrawId, Owner, Table};
use crate::game::{Dealing, Street};
use crate::hands::HandSet;

/// All the boards that there are fit within this many settings of the digits...
const MAX_SETTINGS: f64 = 3e6;
/// ...and with any symmetry to speak of, within this many runouts, which take about 100 MB.
const MAX_RUNOUTS: f64 = 500_000.0;

/// From this many keyed flops on, going through all boards is quicker than listing each flop's.
const MANY_FLOPS: u64 = 200;

/// The rows that [`HandTotals`](crate::engine::hand_totals::HandTotals) may have, which take 64 bytes each.
const MAX_HAND_TOTALS: f64 = 3e6;

/// Nanoseconds to find the runout of one deal, and more for each symmetry.
const PLACE_DEAL: f64 = 100.0;
const TRY_SYMMETRY: f64 = 8.0;
/// Nanoseconds to add one hand's result on a board to the hand totals.
const POST_ROW: f64 = 4.0;
/// Nanoseconds to sort one row of the hand totals into its cell.
const SORT_ROW: f64 = 100.0;
/// Nanoseconds to see whether a board stands for those like it, and to post it to its ten flops.
const CHECK_BOARD: f64 = 15.0;
const POST_TO_FLOPS: f64 = 500.0;

#[derive(Default)]
pub struct Runout {
    /// The seats' cards are empty in a game with a board.
    pub held: ByOwner<CardSet>,
    /// The cards that hands can be made of.
    pub left: CardSet,
    pub postings: Vec<Posting>,
}

/// A table's runouts, before any effort has gone into listing them.
pub struct RunoutPlan {
    pub setup: Setup,
    /// How many of the setup's first draws are keyed.
    keyed_draws: usize,
    /// A keyed seat whose range is swept, and so needs hand totals.
    pub keyed_seat: Option<KeyedSeat>,
    /// Whether only the flop is keyed, and its runouts come from [`FlopRunouts`].
    pub is_by_flops: bool,
    pub symmetries: Vec<SuitMap>,
    /// The setup's deck, less any cards that every runout takes.
    pub deck: CardSet,
}

impl RunoutPlan {
    /// Gives `None` when the runouts or the hand totals would not fit in memory.
    pub fn new(table: &Table, keyed: &[DrawId]) -> Option<Self> {
        let setup = Setup::with_all_seats_open(table, keyed);

        let mut keyed_seats = Vec::new();
        let mut deck = setup.deck;
        for (index, draw) in setup.draws.iter().enumerate() {
            if !is_in_runout(&setup, draw) {
                let seat = draw.owner.as_seat().filter(|_| index < keyed.len());
                keyed_seats.extend(seat.map(|seat| KeyedSeat { seat, draw: index }));
            } else if let Some(hand) = draw.hands.only() {
                deck = deck - hand.cards();
            }
        }
        if keyed.len() > MAX_KEYED || keyed_seats.len() > 1 {
            return None;
        }

        let boards = table.draw(table.board_draw());
        let is_by_flops = keyed == [table.board_draw()]
            && boards.cards() == Street::Flop.board_cards()
            && setup.missing[Owner::BOARD] + boards.cards() == Dealing::FULL_BOARD
            && boards.hands.count() >= MANY_FLOPS;

        let mut plan = Self {
            setup,
            is_by_flops,
            keyed_draws: keyed.len(),
            keyed_seat: keyed_seats.pop(),
            symmetries: vec![SuitMap::IDENTITY],
            deck,
        };
        if is_by_flops {
            plan.symmetries = table.symmetries();
            return Some(plan);
        }
        if plan.settings() > MAX_SETTINGS || plan.hand_total_rows() > MAX_HAND_TOTALS {
            return None;
        }
        if plan.settings() > 1.0 {
            plan.symmetries = table.symmetries();
        }
        (plan.runouts() <= MAX_RUNOUTS).then_some(plan)
    }

    /// The range in this seat. It may hold hands that need cards from outside [`Self::deck`].
    pub fn range(&self, seat: usize) -> &HandSet {
        let mut draws = self.setup.draws.iter();
        let draw = draws.find(|draw| draw.owner == Owner::seat(seat));
        &draw.expect("every seat is open").hands
    }

    /// Those of the hands that are made of the [`Self::deck`], with their weights, highest first.
    pub fn list_live(&self, hands: &HandSet) -> Vec<(CardSet, f64)> {
        let mut live = hands.list();
        live.retain(|(hand, _)| !hand.overlaps(!self.deck));
        live
    }

    /// The hands of a seat's range that are made of the [`Self::deck`].
    pub fn live_hands(&self, seat: usize) -> u64 {
        self.range(seat).count_without(!self.deck)
    }

    /// The board's cards that are the same in every runout.
    pub fn known_board(&self) -> CardSet {
        let of_board = |draw: &&Draw| draw.owner == Owner::BOARD;
        let board_draws = self.setup.draws.iter().filter(of_board);
        let drawn = board_draws.filter_map(|draw| Some(draw.hands.only()?.cards()));
        drawn.chain([self.setup.known[Owner::BOARD]]).collect()
    }

    /// The estimated nanoseconds of a run in which one runout takes so many.
    pub fn work(&self, per_runout: f64) -> f64 {
        if self.is_by_flops {
            let boards = choose(self.deck.len(), Dealing::FULL_BOARD) as f64;
            return self.runouts() * (per_runout + POST_TO_FLOPS) + boards * CHECK_BOARD;
        }
        let placing = PLACE_DEAL + TRY_SYMMETRY * self.symmetries.len() as f64;
        let posting = POST_ROW * self.rows_per_page();
        self.runouts() * per_runout
            + self.settings() * (placing + posting)
            + self.hand_total_rows() * SORT_ROW
    }

    /// The choices that make a runout. The keyed ones come first.
    fn digits(&self) -> Digits<'_> {
        Digits::through_the_river(&self.setup, |draw| is_in_runout(&self.setup, draw))
    }

    /// The ways to set the digits. Several may make one runout.
    fn settings(&self) -> f64 {
        self.digits().steps(&self.setup)
    }

    /// About how many runouts there are.
    fn runouts(&self) -> f64 {
        // Deals that give an owner the same cards in another order make one runout.
        let mut open_cards = ByOwner::<usize>::default();
        open_cards[Owner::BOARD] = self.setup.missing[Owner::BOARD];
        for draw in self.digits().draws {
            if draw.hands.count() > 1 {
                open_cards[draw.owner] += draw.cards();
            }
        }
        let sets_of_cards = |cards| choose(self.deck.len(), cards) as f64;
        let unordered: f64 = open_cards.values().map(sets_of_cards).product();

        let different = self.settings().min(unordered);

        // By Burnside's lemma, the classes are the mean number of runouts that a symmetry leaves as
        // they are. Those are mostly the runouts whose open cards it does not move.
        let all_open_cards: usize = open_cards.values().sum();
        let share_unchanged = |map: &SuitMap| {
            let is_unmoved = |&card: &Card| map.apply(CardSet::of(card)) == CardSet::of(card);
            let unmoved = self.deck.iter().filter(is_unmoved).count();
            (unmoved as f64 / self.deck.len() as f64).powi(all_open_cards as i32)
        };
        let shares: f64 = self.symmetries.iter().map(share_unchanged).sum();
        different * shares / self.symmetries.len() as f64
    }

    fn rows_per_page(&self) -> f64 {
        self.keyed_seat
            .map_or(0.0, |keyed| self.live_hands(keyed.seat) as f64)
    }

    fn hand_total_rows(&self) -> f64 {
        let pages: f64 = self.setup.draws[..self.keyed_draws]
            .iter()
            .filter(|draw| is_in_runout(&self.setup, draw))
            .map(|draw| draw.hands.count() as f64)
            .product();
        pages * self.rows_per_page()
    }

    /// Lists the runouts.
    pub fn list(&self) -> Vec<Runout> {
        let mut runouts: Vec<Runout> = Vec::new();
        let mut positions = FxHashMap::default();

        let odometer = Odometer::new(&self.setup, &self.digits());
        odometer.visit(0..odometer.steps(), |deal| {
            let symmetry = self.symmetry_to_its_runout(deal);
            let map = self.symmetries[symmetry];

            let position = *positions.entry(runout_key(deal, map)).or_insert_with(|| {
                runouts.push(Runout::of(deal, map, &self.setup));
                runouts.len() - 1
            });
            // Without hand totals no hand is told from another, so the renaming is of no account.
            let symmetry = self.keyed_seat.map_or(0, |_| symmetry);
            runouts[position].add_deal(self.keyed_cards(deal), symmetry, deal.weight);
        });
        runouts
    }

    /// Of the deals that the symmetries turn this one into, the greatest stands for them all.
    fn symmetry_to_its_runout(&self, deal: &OdometerDeal) -> usize {
        (0..self.symmetries.len())
            .max_by_key(|&symmetry| runout_key(deal, self.symmetries[symmetry]))
            .unwrap_or(0)
    }

    fn keyed_cards(&self, deal: &OdometerDeal) -> KeyedCards {
        let mut keyed = KeyedCards::default();
        let mut digit = 0;
        for (cards, draw) in keyed.iter_mut().zip(&self.setup.draws[..self.keyed_draws]) {
            if is_in_runout(&self.setup, draw) {
                *cards = deal.drawn[digit];
                digit += 1;
            }
        }
        keyed
    }
}

fn is_in_runout(setup: &Setup, draw: &Draw) -> bool {
    match setup.game.dealing() {
        Dealing::Board { .. } => draw.owner == Owner::BOARD,
        Dealing::Stud => true,
    }
}

/// All that tells runouts apart, once renamed. Stud is swept only for two seats.
fn runout_key(deal: &OdometerDeal, map: SuitMap) -> [CardSet; 3] {
    [Owner::BOARD, Owner::seat(0), Owner::seat(1)].map(|owner| map.apply(deal.held[owner]))
}

impl Runout {
    fn of(deal: &OdometerDeal, map: SuitMap, setup: &Setup) -> Self {
        let mut held = ByOwner::default();
        for owner in setup.owners() {
            held[owner] = map.apply(deal.held[owner]);
        }
        Self {
            held,
            left: map.apply(deal.left),
            postings: Vec::with_capacity(1),
        }
    }

    fn add_deal(&mut self, keyed: KeyedCards, symmetry: usize, weight: f64) {
        let alike = self.postings.iter_mut().find(|posting| {
            posting.keyed == keyed && posting.symmetry == symmetry && posting.times.weight == weight
        });
        match alike {
            Some(posting) => posting.times.deals += 1,
            None => self.postings.push(Posting {
                keyed,
                symmetry,
                times: Multiplier { deals: 1, weight },
            }),
        }
    }
}

const FLOP: usize = Street::Flop.board_cards();

/// The runouts of a run that sorts its deals by the flop.
///
/// Each of 22,100 flops has 1,176 turns and rivers, but a board's result does not depend on which
/// three cards came first. So each board is swept once and posted to its ten flops, and of boards
/// that differ only by suits that do not matter, just one is. That leaves 134,459 sweeps, the same
/// as for the equity before the flop.
///
/// The runouts are too many to list, so they are made as they are needed. A step is a board's three
/// highest cards, and holds every way to add two lower ones.
pub struct FlopRunouts {
    deck: CardSet,
    symmetries: Vec<SuitMap>,
    highest_cards: Vec<CardSet>,
    /// By a flop's number. It is zero for a flop that is not dealt.
    flop_weights: Vec<f64>,
}

impl FlopRunouts {
    /// The plan's first draw must be its flops.
    pub fn new(plan: &RunoutPlan) -> Self {
        let mut flop_weights = vec![0.0; choose(Card::COUNT, FLOP) as usize];
        for (flop, weight) in plan.setup.draws[0].hands.list() {
            flop_weights[subset_index(flop)] = weight;
        }
        Self {
            deck: plan.deck,
            symmetries: plan.symmetries.clone(),
            highest_cards: subsets(plan.deck, FLOP),
            flop_weights,
        }
    }

    pub fn steps(&self) -> u64 {
        self.highest_cards.len() as u64
    }

    pub fn visit(&self, steps: Range<u64>, mut visit: impl FnMut(&Runout)) {
        let mut runout = Runout::default();
        for &highest in &self.highest_cards[steps.start as usize..steps.end as usize] {
            let third = highest.iter().min();
            let lower_cards = self
                .deck
                .iter()
                .filter(|&card| Some(card) < third)
                .collect();

            for_each_subset(lower_cards, Dealing::FULL_BOARD - FLOP, |lower| {
                let board = highest | lower;
                let stands_for_its_orbit =
                    self.symmetries.iter().all(|map| map.apply(board) <= board);
                if stands_for_its_orbit {
                    self.set(&mut runout, board);
                    if !runout.postings.is_empty() {
                        visit(&runout);
                    }
                }
            });
        }
    }

    fn set(&self, runout: &mut Runout, board: CardSet) {
        runout.held[Owner::BOARD] = board;
        runout.left = self.deck - board;
        runout.postings.clear();

        let boards_alike = SuitMap::orbit_size(&self.symmetries, board) as u64;
        for_each_subset(board, FLOP, |flop| {
            let weight = self.flop_weights[subset_index(flop)];
            if weight > 0.0 {
                let mut keyed = KeyedCards::default();
                keyed[0] = flop;
                runout.postings.push(Posting {
                    keyed,
                    symmetry: 0,
                    times: Multiplier {
                        deals: boards_alike,
                        weight,
                    },
                });
            }
        });
    }
}
