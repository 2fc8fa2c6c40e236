//! `hand$AKSuited` and `board$22`: tests that some cards contain others.

use crate::cards::{Card, CardSet, Rank, Suit};
use crate::error::{Error, Result};

#[derive(Clone, Debug)]
pub struct CardTest {
    pub on_board: bool,
    /// As the user wrote it.
    pub text: String,
    /// Ranks that must be there, and each one's least number of cards.
    pub ranks: u16,
    repeated: Vec<(Rank, usize)>,
    exact: CardSet,
    /// The cards that `Suited` binds.
    suited: Vec<(Rank, Option<Suit>)>,
    cards: usize,
    ends_in_spade: bool,
}

/// Whether a word of the old spelling `hand = A K suited` belongs to the test.
pub fn is_cards(word: &str) -> bool {
    let cards = word.to_ascii_lowercase().replace("suited", "");
    let after_rank =
        |at: usize| at > 0 && Rank::from_letter(cards.as_bytes()[at - 1].into()).is_some();
    cards.char_indices().all(|(at, c)| {
        Rank::from_letter(c).is_some() || (Suit::from_letter(c).is_some() && after_rank(at))
    })
}

impl CardTest {
    /// Reads what follows `hand$` or `board$`.
    pub fn read(on_board: bool, cards: &str) -> Result<Self> {
        let lead = if on_board { "board$" } else { "hand$" };
        let (lower, mut written, mut bound) = (
            cards.to_ascii_lowercase(),
            Vec::<(Rank, Option<Suit>)>::new(),
            0,
        );
        let mut rest = lower.as_str();
        while let Some(letter) = rest.chars().next() {
            let open = written
                .len()
                .checked_sub(1)
                .filter(|&last| written[last].1.is_none());
            match (
                Rank::from_letter(letter),
                Suit::from_letter(letter).zip(open),
            ) {
                _ if rest.starts_with("suited") => {
                    (bound, rest) = (written.len(), &rest["suited".len() - 1..])
                }
                (Some(rank), _) if written.len() < 7 => written.push((rank, None)),
                (Some(_), _) => return Err(Error::input("no hand or board has this many cards")),
                (None, Some((suit, last))) => written[last].1 = Some(suit),
                _ if rest.starts_with("10") => {
                    return Err(Error::input("OpenPPL writes the ten as T"));
                }
                _ if rest == "o" => {
                    let plain = format!("{lead}{}", &cards[..cards.len() - 1]);
                    return Err(Error::input(format!(
                        "OpenPPL has no `o` for offsuit; write {plain} AND NOT {plain}Suited"
                    )));
                }
                _ => {
                    return Err(Error::input(format!(
                        "`{letter}` is not a rank or a suit after a rank"
                    )));
                }
            }
            rest = &rest[1..];
        }
        if written.is_empty() {
            return Err(Error::input(format!(
                "{lead} needs cards after it, as in {lead}AK"
            )));
        }
        let mut exact = CardSet::EMPTY;
        for card in written
            .iter()
            .filter_map(|&(rank, suit)| Some(Card::new(rank, suit?)))
        {
            exact = (!exact.contains(card))
                .then(|| exact.with(card))
                .ok_or_else(|| Error::input(format!("{card} is written twice")))?;
        }
        let times = |rank: Rank| written.iter().filter(|card| card.0 == rank).count();
        Ok(Self {
            on_board,
            text: format!("{lead}{cards}"),
            ranks: written.iter().fold(0, |ranks, card| ranks | card.0.bit()),
            repeated: Rank::all()
                .map(|rank| (rank, times(rank)))
                .filter(|&(_, times)| times > 1)
                .collect(),
            exact,
            suited: written[..bound].to_vec(),
            cards: written.len(),
            ends_in_spade: matches!(written[..], [.., (_, None), (_, Some(Suit::Spades))])
                && bound == 0,
        })
    }

    #[inline]
    pub fn holds(&self, cards: CardSet) -> bool {
        self.ranks & !cards.ranks() == 0 && self.holds_in_full(cards)
    }

    fn holds_in_full(&self, cards: CardSet) -> bool {
        let enough =
            |&(rank, times): &(Rank, usize)| (cards & CardSet::of_rank(rank)).len() >= times;
        let in_suit = |suit: Suit| {
            let own = cards & CardSet::of_suit(suit);
            // A card that is written with its suit cannot also stand for another written card.
            let take = |left: CardSet, &(rank, written): &(Rank, Option<Suit>)| {
                let card = Card::new(rank, suit);
                let fits = written.map_or(!self.exact.contains(card), |written| written == suit);
                (fits && left.contains(card)).then(|| left - CardSet::of(card))
            };
            own.len() >= 2 && self.suited.iter().try_fold(own, take).is_some()
        };
        (self.exact - cards).is_empty()
            && self.repeated.iter().all(enough)
            && (self.suited.is_empty() || Suit::ALL.into_iter().any(in_suit))
    }

    /// What the writer should know, where hands have `hole_cards` cards.
    pub fn warning(&self, hole_cards: usize) -> Option<String> {
        let clash = |(index, a): (usize, &(Rank, Option<Suit>))| {
            self.suited[..index]
                .iter()
                .any(|b| a.0 == b.0 || a.1.zip(b.1).is_some_and(|(a, b)| a != b))
        };
        let too_many = self.cards > if self.on_board { 5 } else { hole_cards }
            || self.repeated.iter().any(|&(_, times)| times > 4);
        if too_many || self.suited.iter().enumerate().any(clash) {
            return Some(format!("{} can never match", self.text));
        }
        let (lead, cards) = self.text.split_once('$').filter(|_| self.ends_in_spade)?;
        let (others, last) = cards[..cards.len() - 1].split_at(cards.len() - 2);
        let rank = Rank::from_letter(last.chars().next()?)?.name();
        Some(format!(
            "{} means the {rank} of spades, not suited; write {lead}${others}{last}Suited, or {lead}${last}s{others} to keep this",
            self.text
        ))
    }
}
