//! Omaha's hands in groups: by what they have on the board, or by their pairs, suits or ranks.

use std::collections::BTreeMap;

use crate::ComboEquity;
use crate::cards::{CardSet, Rank, subsets};
use crate::engine::Estimate;
use crate::holding::{ClassRole, ClassWord, Classifier, HandClass, NutsSearch, Straight};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Grouping {
    #[default]
    MadeHandAndDraw,
    Pairs,
    Suits,
    Connectedness,
    None,
}

impl Grouping {
    pub fn name(self) -> &'static str {
        match self {
            Self::MadeHandAndDraw => "Made hand and draw",
            Self::Pairs => "Pairs",
            Self::Suits => "Suits",
            Self::Connectedness => "Connectedness",
            Self::None => "Hand",
        }
    }

    /// A hand is of the first of these that it fits. The last fits any.
    fn kinds(self) -> [HandKind; 4] {
        let kind = |name, text: &str, fits| HandKind {
            name,
            text: text.to_owned(),
            fits,
        };
        match self {
            Self::Pairs => [
                kind("three of a kind", "RRR", |hand| ranks_held(hand, 3) > 0),
                kind("two pairs", "RROO", |hand| ranks_held(hand, 2) > 1),
                kind("one pair", "RR", |hand| ranks_held(hand, 2) > 0),
                kind("unpaired", "*", |_| true),
            ],
            Self::Suits => [
                kind("double-suited", "xxyy", |hand| suits_held(hand, 2) > 1),
                kind("three of a suit", "xxx", |hand| suits_held(hand, 3) > 0),
                kind("single-suited", "xx", |hand| suits_held(hand, 2) > 0),
                kind("rainbow", "*", |_| true),
            ],
            _ => [
                kind("four in a row", "AKQJ-5432,432A", has_four_in_a_row),
                kind("four with a gap", &within_a_straight(4), |hand| {
                    most_in_a_straight(hand) >= 4
                }),
                kind("three in one straight", &within_a_straight(3), |hand| {
                    most_in_a_straight(hand) >= 3
                }),
                kind("unconnected", "*", |_| true),
            ],
        }
    }
}

struct HandKind {
    name: &'static str,
    /// The range of the hands that fit.
    text: String,
    /// Looking each hand of a five-card range up in that range would take half a second.
    fits: fn(CardSet) -> bool,
}

/// The ranks of which the hand has at least so many cards.
fn ranks_held(hand: CardSet, cards: usize) -> usize {
    Rank::each(hand.ranks())
        .filter(|&rank| (hand & CardSet::of_rank(rank)).len() >= cards)
        .count()
}

/// Likewise the suits.
fn suits_held(hand: CardSet, cards: usize) -> usize {
    hand.suits()
        .into_iter()
        .filter(|ranks| ranks.count_ones() as usize >= cards)
        .count()
}

/// The hand's ranks as bits, with an ace at the bottom as well as the top.
fn ranks_in_line(hand: CardSet) -> u16 {
    hand.ranks() << 1 | hand.ranks() >> Rank::ACE.index()
}

fn has_four_in_a_row(hand: CardSet) -> bool {
    let ranks = ranks_in_line(hand);
    ranks & ranks >> 1 & ranks >> 2 & ranks >> 3 != 0
}

fn most_in_a_straight(hand: CardSet) -> u32 {
    let ranks = ranks_in_line(hand);
    let from = |bottom: usize| (ranks >> bottom & 0b11111).count_ones();
    (0..Straight::ALL.len()).map(from).max().unwrap_or(0)
}

/// The range of the hands that have so many ranks of one straight.
fn within_a_straight(ranks: usize) -> String {
    let one_suit = CardSet::of_suit(crate::cards::Suit::Spades);
    let choices = Straight::ALL
        .into_iter()
        .flat_map(|straight| subsets(straight.ranks().cards() & one_suit, ranks));
    let mut terms: Vec<String> = choices
        .map(|cards| {
            cards
                .descending()
                .iter()
                .map(|card| card.rank().to_string())
                .collect()
        })
        .collect();
    terms.sort();
    terms.dedup();
    terms.join(",")
}

pub struct HandGroup {
    pub name: String,
    /// The range of all hands that would be in it.
    pub text: String,
    /// The places of its hands among all the rows.
    pub rows: Vec<usize>,
    pub combos: usize,
    pub share: f64,
    pub equity: Estimate,
}

/// The best group first. With no `classifier` there are no made hands to go by.
pub fn groups(
    hands: &[ComboEquity],
    grouping: Grouping,
    classifier: Option<Classifier>,
) -> Vec<HandGroup> {
    let mut groups = match classifier.filter(|_| grouping == Grouping::MadeHandAndDraw) {
        Some(classifier) => by_key(
            hands,
            |cards| MadeAndDraws::of(cards, classifier),
            MadeAndDraws::describe,
        ),
        None => {
            let kinds = grouping.kinds();
            let kind_of = |cards| kinds.iter().take_while(|kind| !(kind.fits)(cards)).count();
            let describe = |kind: usize| {
                let terms = [&kinds[kind]].into_iter().chain(&kinds[..kind]);
                let terms = terms.map(|HandKind { text, .. }| {
                    if text.contains(',') {
                        format!("({text})")
                    } else {
                        text.clone()
                    }
                });
                (kinds[kind].name.to_owned(), Vec::from_iter(terms).join("!"))
            };
            by_key(hands, kind_of, describe)
        }
    };
    groups.sort_by(|a, b| b.equity.mean.total_cmp(&a.equity.mean));
    groups
}

/// `describe` gives a group's name and its range.
fn by_key<K: Ord + Copy>(
    hands: &[ComboEquity],
    key_of: impl Fn(CardSet) -> K,
    describe: impl Fn(K) -> (String, String),
) -> Vec<HandGroup> {
    let mut rows_by_key: BTreeMap<K, Vec<usize>> = BTreeMap::new();
    for (row, hand) in hands.iter().enumerate() {
        rows_by_key.entry(key_of(hand.cards)).or_default().push(row);
    }
    let group = |(key, rows): (K, Vec<usize>)| {
        let sum = |figure: &dyn Fn(&ComboEquity) -> f64| {
            rows.iter().map(|&row| figure(&hands[row])).sum::<f64>()
        };
        let share = sum(&|hand| hand.share).max(f64::MIN_POSITIVE);
        let error = sum(&|hand| (hand.share * hand.equity.std_error).powi(2)).sqrt();
        let equity = Estimate::new(
            sum(&|hand| hand.share * hand.equity.mean) / share,
            error / share,
        );
        let (name, text) = describe(key);
        HandGroup {
            name,
            text,
            combos: rows.iter().map(|&row| hands[row].combos).sum(),
            rows,
            share,
            equity,
        }
    };
    rows_by_key.into_iter().map(group).collect()
}

const FLUSH_DRAWS: [HandClass; 2] = [HandClass::NutFlushDraw, HandClass::FlushDraw];
const STRAIGHT_DRAWS: [HandClass; 3] = [HandClass::Wrap, HandClass::OpenEnded, HandClass::Gutshot];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct MadeAndDraws {
    made: HandClass,
    flush_draw: Option<HandClass>,
    straight_draw: Option<HandClass>,
}

impl MadeAndDraws {
    fn of(cards: CardSet, classifier: Classifier) -> Self {
        let profile = classifier.profile_with(cards, NutsSearch::Skipped);
        let made = profile
            .classes()
            .find(|class| class.role(classifier.game) == ClassRole::Made);
        Self {
            made: made.unwrap_or(HandClass::Nothing),
            flush_draw: FLUSH_DRAWS.into_iter().find(|&class| profile.is(class)),
            straight_draw: STRAIGHT_DRAWS.into_iter().find(|&class| profile.is(class)),
        }
    }

    fn describe(self) -> (String, String) {
        let held: Vec<HandClass> = [Some(self.made), self.flush_draw, self.straight_draw]
            .into_iter()
            .flatten()
            .collect();
        let lacking: &[HandClass] = match (self.flush_draw, self.straight_draw) {
            (None, None) => &[HandClass::Draw],
            (None, Some(_)) => &[HandClass::FlushDraw],
            (Some(HandClass::FlushDraw), None) => &[HandClass::NutFlushDraw, HandClass::ComboDraw],
            (Some(HandClass::FlushDraw), Some(_)) => &[HandClass::NutFlushDraw],
            (Some(_), None) => &[HandClass::ComboDraw],
            (Some(_), Some(_)) => &[],
        };
        let words = |classes: &[HandClass]| {
            Vec::from_iter(
                classes
                    .iter()
                    .map(|&class| ClassWord::Class(class).to_string()),
            )
        };
        let text = [vec![words(&held).join(":")], words(lacking)]
            .concat()
            .join("!");
        (
            Vec::from_iter(held.iter().map(|class| class.name())).join(", "),
            text,
        )
    }
}
