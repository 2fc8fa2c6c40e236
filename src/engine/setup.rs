//! A table as the methods see it, with the easy draws taken out.
//!
//! A draw of one hand is just known cards, and a draw of any hand at all is just missing cards.
//! So `AsKs` against `QQ+` and `random` on `2c7d9h` leaves one open draw, for `QQ+`. Five cards
//! are known, and the third seat and the board are each missing two.

use super::SeatFilter;
use super::prizes::Prizes;
use super::table::{ByOwner, Draw, DrawId, Owner, Table};
use crate::cards::{CardSet, choose};
use crate::game::Game;
use crate::limits::PLAYERS;
use crate::range::CardsByStreet;

/// Nanoseconds to find a hand's weight by its filters.
const APPLY_FILTERS: f64 = 150.0;

/// Known cards, open draws, and cards to be dealt at random.
#[derive(Clone, Debug)]
pub struct Setup {
    pub game: Game,
    pub seats: usize,
    pub prizes: Prizes,
    /// By seat, whether it is dealt in but cannot win.
    pub bystanders: [bool; PLAYERS],
    pub known: ByOwner<CardSet>,
    /// The cards that are neither dead nor known.
    pub deck: CardSet,
    /// The open draws, without their hands that hold a known card.
    pub draws: Vec<Draw>,
    /// How many of the first draws were kept open, for the caller or for a filter.
    pub kept_draws: usize,
    filters: Vec<SeatFilter>,
    /// How many cards each owner needs beyond its known cards and its open draws.
    pub missing: ByOwner<usize>,
    pub stands_for: Multiplier,
}

/// Each owner's cards so far, and those that are still in the deck.
pub struct DealtCards {
    pub held: ByOwner<CardSet>,
    pub left: CardSet,
}

/// What one deal of a setup stands for at its table.
#[derive(Clone, Copy, Debug)]
pub struct Multiplier {
    /// A number of deals, because the cards of a random stud hand can come in many orders.
    pub deals: u64,
    /// The weight of the known hands.
    pub weight: f64,
}

impl Multiplier {
    pub const ONE: Self = Self {
        deals: 1,
        weight: 1.0,
    };
    /// What a weight is multiplied by.
    pub fn factor(self) -> f64 {
        self.deals as f64 * self.weight
    }

    /// Both multipliers at once.
    pub fn and(self, other: Self) -> Self {
        Self {
            deals: self.deals * other.deals,
            weight: self.weight * other.weight,
        }
    }
}

impl Setup {
    /// The `kept` draws stay open whatever they hold, and come first in the order given.
    pub fn new(table: &Table, kept: &[DrawId]) -> Self {
        let mut setup = Self::undealt(table);
        let kept = with_filtered_draws(table, kept);
        setup.kept_draws = kept.len();
        let mut open = kept.clone();
        let mut random = Vec::new();

        for id in table.draw_ids() {
            let draw = table.draw(id);
            setup.missing[draw.owner] -= draw.cards();
            if kept.contains(&id) {
                continue;
            }
            if let Some(hand) = draw.hands.only() {
                setup.known[draw.owner] |= hand.cards();
                setup.deck = setup.deck - hand.cards();
                setup.stands_for.weight *= draw.hands.weight();
            } else if table.is_random(id) {
                random.push(draw);
            } else {
                open.push(id);
            }
        }

        for draw in random {
            setup.missing[draw.owner] += draw.cards();
            let orders = draw.hands.layout().hands_in(setup.missing[draw.owner]);
            setup.stands_for.deals = setup.stands_for.deals.saturating_mul(orders);
        }

        let known_cards = table.live_cards() - setup.deck;
        for id in open {
            let Draw { owner, hands } = table.draw(id);
            setup.draws.push(Draw {
                owner: *owner,
                hands: hands.without(known_cards),
            });
        }
        setup
    }

    /// Keeps the `kept` draws open, and after them every other seat's range.
    pub fn with_all_seats_open(table: &Table, kept: &[DrawId]) -> Self {
        let mut open = kept.to_vec();
        let seats = (0..table.seats()).map(DrawId::of_seat);
        open.extend(seats.filter(|seat| !kept.contains(seat)));
        Self::new(table, &open)
    }

    /// Every owner is missing all of its cards, but for the known ones of a second board.
    fn undealt(table: &Table) -> Self {
        let deal = table.full_deal();
        let mut missing = ByOwner::default();
        for seat in 0..table.seats() {
            missing[Owner::seat(seat)] = deal.hole_cards;
        }
        missing[Owner::BOARD] = deal.board_cards;

        let mut known = ByOwner::default();
        if table.prizes().boards > 1 {
            known[Owner::SECOND_BOARD] = table.second_board();
            missing[Owner::SECOND_BOARD] = deal.board_cards - table.second_board().len();
        }

        Self {
            game: table.game,
            seats: table.seats(),
            prizes: table.prizes().clone(),
            bystanders: table.bystanders(),
            known,
            deck: table.live_cards(),
            draws: Vec::new(),
            kept_draws: 0,
            filters: table.filters().to_vec(),
            missing,
            stands_for: Multiplier::ONE,
        }
    }

    pub fn owners(&self) -> impl Iterator<Item = Owner> + use<> {
        Owner::all(self.seats, self.prizes.boards)
    }

    /// Where the cards are once each open draw has given its hand, in the order of the draws.
    pub fn after_drawing(&self, drawn: &[CardSet]) -> DealtCards {
        let mut dealt = DealtCards {
            held: self.known,
            left: self.deck,
        };
        for (draw, &cards) in self.draws.iter().zip(drawn) {
            dealt.held[draw.owner] |= cards;
            dealt.left = dealt.left - cards;
        }
        dealt
    }

    pub fn has_filters(&self) -> bool {
        !self.filters.is_empty()
    }

    /// Estimated nanoseconds for [`Self::filter_factor`].
    pub fn filter_work(&self) -> f64 {
        APPLY_FILTERS * self.filters.len() as f64
    }

    /// What the filters multiply a deal's weight by. `drawn` starts with the kept draws' hands.
    pub fn filter_factor(&self, drawn: &[CardSet]) -> f64 {
        let mut factor = 1.0;
        for filter in &self.filters {
            let draw = self.draw_of(filter);
            let streets = self.streets_seen_by(filter, drawn);
            factor *= filter
                .range
                .share_kept(&self.draws[draw].hands, drawn[draw], &streets);
            if factor == 0.0 {
                break;
            }
        }
        factor
    }

    pub fn filters(&self) -> &[SeatFilter] {
        &self.filters
    }

    /// The position of the draw whose hands a filter weighs.
    pub fn draw_of(&self, filter: &SeatFilter) -> usize {
        let is_its_seat = |draw: &Draw| draw.owner == Owner::seat(filter.seat);
        self.draws
            .iter()
            .position(is_its_seat)
            .expect("a filter's seat is kept")
    }

    fn streets_seen_by(&self, filter: &SeatFilter, drawn: &[CardSet]) -> CardsByStreet {
        let mut streets = CardsByStreet::default();
        let mut so_far = self.known[filter.streets_of];
        let kept = self.draws[..self.kept_draws].iter().zip(drawn);
        for (_, &cards) in kept.filter(|(draw, _)| draw.owner == filter.streets_of) {
            so_far |= cards;
            streets[so_far.len()] = so_far;
        }
        streets
    }

    /// The cards that the open draws take from the deck.
    pub fn drawn_cards(&self) -> usize {
        self.draws.iter().map(Draw::cards).sum()
    }

    /// The cards that are left once the open draws have taken theirs.
    pub fn cards_left(&self) -> usize {
        self.deck.len() - self.drawn_cards()
    }

    /// The cards that are then dealt at random.
    pub fn missing_cards(&self) -> usize {
        self.missing.values().sum()
    }

    /// The number of deals if no two draws ever clashed.
    pub fn max_deals(&self) -> f64 {
        let mut deals = 1.0;
        let mut cards_left = self.cards_left();
        for missing in self.missing.values() {
            deals *= choose(cards_left, missing) as f64;
            cards_left -= missing;
        }
        for draw in &self.draws {
            deals *= draw.hands.count() as f64;
        }
        deals * self.stands_for.deals as f64
    }
}

/// The `kept` draws, and after them those that a filter looks at. A board of exact cards is just known.
fn with_filtered_draws(table: &Table, kept: &[DrawId]) -> Vec<DrawId> {
    let mut all = kept.to_vec();
    for filter in table.filters() {
        let first_look = filter.range.first_street().cards();
        let is_known_board = |id| {
            id == table.board_draw()
                && table.hands(id).count() == 1
                && table.draw(id).cards() < first_look
        };
        let streets = table
            .draws_of(filter.streets_of)
            .filter(|&id| !is_known_board(id));
        for id in [DrawId::of_seat(filter.seat)].into_iter().chain(streets) {
            if !all.contains(&id) {
                all.push(id);
            }
        }
    }
    all
}
