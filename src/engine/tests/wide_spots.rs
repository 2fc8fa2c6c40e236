//! Random spots with wide ranges in short decks, where most hands clash and many are in both ranges.

use super::spots::{ListedRange, SmallSpot};
use crate::cards::{Card, CardSet, Rank, Suit, SuitMap};
use crate::game::{Dealing, Game};
use crate::lanes::RandomStream;

#[derive(Clone, Copy)]
struct WideSize {
    game: Game,
    /// The cards in each seat's hands. Only in stud can they be fewer than a full hand.
    hand_cards: &'static [usize],
    board_cards: usize,
    /// The deck has all four cards of so many ranks.
    ranks: usize,
    /// The hands picked for each range, before any are added for symmetry.
    hands: usize,
}

/// What a spot has beside its size.
#[derive(Clone, Copy)]
struct Twist {
    is_weighted: bool,
    /// The renamings that must leave the spot as it is.
    symmetries: &'static [SuitMap],
}

/// In dictionary order, the first two renamings swap hearts and spades, and the first six are all
/// those that keep clubs.
const TWISTS: [Twist; 4] = [
    Twist::new(false, 1),
    Twist::new(true, 1),
    Twist::new(true, 2),
    Twist::new(false, 6),
];

impl Twist {
    const fn new(is_weighted: bool, symmetries: usize) -> Self {
        Self {
            is_weighted,
            symmetries: SuitMap::ALL.split_at(symmetries).0,
        }
    }
}

/// Two seats in every game on several streets, and three in hold'em, each with every twist.
pub fn wide_spots() -> Vec<SmallSpot> {
    let mut stream = RandomStream::new(15, 0);
    let mut spots = Vec::new();
    for size in Game::all().flat_map(sizes_of) {
        for twist in TWISTS {
            spots.push(wide_spot(size, twist, &mut stream));
        }
    }
    spots
}

fn sizes_of(game: Game) -> Vec<WideSize> {
    let size = |hand_cards, board_cards, ranks, hands| WideSize {
        game,
        hand_cards,
        board_cards,
        ranks,
        hands,
    };
    match game.dealing() {
        Dealing::Board { hole_cards: 2 } => vec![
            size(&[2, 2], 3, 4, 20),
            size(&[2, 2], 5, 7, 60),
            size(&[2, 2, 2], 4, 5, 12),
            size(&[2, 2, 2], 5, 6, 24),
        ],
        Dealing::Board { hole_cards: 3 } => vec![size(&[3, 3], 4, 5, 24)],
        Dealing::Board { hole_cards: 4 } => {
            vec![size(&[4, 4], 3, 5, 10), size(&[4, 4], 5, 6, 80)]
        }
        Dealing::Board { hole_cards: 5 } => vec![size(&[5, 5], 4, 6, 24)],
        Dealing::Board { .. } => vec![size(&[6, 6], 5, 7, 60)],
        Dealing::Stud => vec![
            size(&[3, 3], 0, 4, 1),
            size(&[4, 6], 0, 5, 2),
            size(&[5, 5], 0, 5, 2),
            size(&[7, 3], 0, 6, 1),
        ],
    }
}

fn wide_spot(size: WideSize, twist: Twist, stream: &mut RandomStream) -> SmallSpot {
    let deck = few_ranks(size.game, size.ranks, stream);
    // Every twist keeps clubs, and so a board of clubs.
    let board_deck = if twist.symmetries.len() > 1 {
        deck & CardSet::of_suit(Suit::Clubs)
    } else {
        deck
    };
    let board = any_cards(board_deck, size.board_cards, stream);

    // The first hands make a legal deal.
    let mut unused = deck - board;
    let mut ranges = Vec::new();
    for &cards in size.hand_cards {
        let first = any_cards(unused, cards, stream);
        unused = unused - first;
        let others = (1..size.hands).map(|_| any_cards(deck, cards, stream));
        let hands: Vec<CardSet> = others.chain([first]).collect();
        ranges.push(with_twist(&hands, twist, stream));
    }
    SmallSpot {
        game: size.game,
        ranges,
        boards: vec![(board, 1.0)],
        dead: !deck,
    }
}

/// The ace and some ranks up to the nine, so that straights and lows are common.
fn few_ranks(game: Game, ranks: usize, stream: &mut RandomStream) -> CardSet {
    let mut low_ranks: Vec<Rank> = Rank::all()
        .skip(game.deck().lowest_rank().index())
        .take(8)
        .collect();
    stream.pick(&mut low_ranks, ranks - 1);
    let chosen = low_ranks[..ranks - 1].iter().chain([&Rank::ACE]);
    chosen.map(|&rank| CardSet::of_rank(rank)).collect()
}

fn any_cards(deck: CardSet, count: usize, stream: &mut RandomStream) -> CardSet {
    let mut cards: Vec<Card> = deck.iter().collect();
    stream.pick(&mut cards, count);
    cards[..count].iter().copied().collect()
}

/// Each hand with a weight, and with all that the symmetries turn it into.
fn with_twist(hands: &[CardSet], twist: Twist, stream: &mut RandomStream) -> ListedRange {
    const WEIGHTS: [f64; 4] = [1.0, 0.1, 0.35, 3.0];

    let mut range = ListedRange::new();
    for &hand in hands {
        let weight = if twist.is_weighted {
            WEIGHTS[stream.below(WEIGHTS.len())]
        } else {
            1.0
        };
        if range.iter().all(|&(known, _)| known != hand) {
            let likes = SuitMap::orbit(twist.symmetries, hand);
            range.extend(likes.into_iter().map(|like| (like, weight)));
        }
    }
    range
}
