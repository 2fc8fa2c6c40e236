//! One played hand, as any format tells it.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::blinds::Blinds;
use super::language::translated_card;
use super::time::HandTime;
use crate::betting::Chips;
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::{Street, text};

/// The currency of a tournament's chips.
pub const TOURNAMENT_CHIPS: &str = "chips";
pub const PLAY_MONEY: &str = "play";
/// The currency of a hand that names none.
pub const UNNAMED_UNITS: &str = "units";

#[derive(Clone, Debug)]
pub struct HandRecord {
    pub site: Site,
    pub id: String,
    pub time: Option<HandTime>,
    pub game: Game,
    /// Whether the board's first card was out before the betting.
    pub is_courchevel: bool,
    /// A code such as `USD`, or one of the three above.
    pub currency: String,
    /// The tournament's number or name, if it gives one.
    pub tournament: Option<String>,
    /// In stud, the small bet. It is zero when no chips are recorded.
    pub big_blind: Chips,
    /// What was posted as the small blind, if anything.
    pub small_blind: Option<Chips>,
    /// The number of the button's seat, which may be empty.
    pub button: Option<usize>,
    pub players: Vec<Participant>,
    pub acts: Vec<RecordedAct>,
    /// Whether each act's street is known. If not, it follows from the betting.
    pub has_streets: bool,
    /// One whole board for each run. In stud, a shared last card.
    pub boards: Vec<Vec<Card>>,
    pub stated_pot: Option<Chips>,
    /// With every fee.
    pub stated_rake: Option<Chips>,
    /// The part of that which may have been paid beside the pot.
    pub stated_tax: Chips,
    /// Whether a player who is all in for less than the ante can still win all the antes.
    pub are_antes_dead: bool,
    /// What the house added to the pot.
    pub house_money: Chips,
    pub uncalled: UnprintedReturn,
}

/// Where a format usually has an uncalled bet for which it prints no line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnprintedReturn {
    InsideWinnings,
    OutsideWinnings,
}

/// A player at the table, dealt in or not.
#[derive(Clone, Debug, Default)]
pub struct Participant {
    pub name: String,
    /// Seats are numbered clockwise.
    pub seat: usize,
    pub stack: Option<Chips>,
    pub is_hero: bool,
    pub has_posted_big_blind: bool,
    /// Whether they gave up at the showdown, in a format that may not say who won.
    pub has_mucked: bool,
    /// In the order in which they were dealt.
    pub cards: Vec<DealtCard>,
    /// The winnings by the lines of the play, and by the summary. Either may be missing.
    pub collected: Chips,
    pub won_in_summary: Chips,
    /// What the house paid in place of the player's share of the pot.
    pub cashed_out: Option<Chips>,
    /// What the house paid beside the pot. It is negative if the player paid.
    pub insurance: Chips,
    /// The stack after the hand, in a format that gives it in place of winnings.
    pub final_stack: Option<Chips>,
}

/// One thing that a player did. Players are counted from 0.
#[derive(Clone, Copy, Debug)]
pub struct RecordedAct {
    pub player: usize,
    pub street: Street,
    pub act: Act,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Ante(Chips),
    /// A live blind, a straddle or a bring-in that adds this much.
    Blind(Chips),
    /// A straddle to this total.
    BlindTo(Chips),
    DeadBlind(Chips),
    /// One big blind of it is live, and the rest is dead.
    BothBlinds(Chips),
    Fold,
    /// A check, a call, a bet or a raise that adds this much.
    Put(Chips),
    /// A bet or a raise, to this total on the street.
    RaiseTo(Chips),
    /// A check, or a call of whatever is due.
    Call,
    /// An uncalled bet goes back.
    Return(Chips),
}

impl Participant {
    pub fn winnings(&self) -> Chips {
        self.collected.max(self.won_in_summary)
    }

    pub fn known_cards(&self) -> CardSet {
        self.cards.iter().flatten().copied().collect()
    }
}

impl HandRecord {
    /// The player's cards, if every one that they were dealt is known.
    pub fn whole_hand(&self, player: usize) -> Option<CardSet> {
        let player = &self.players[player];
        let fewest = if self.game.is_stud() {
            self.game.streets()[0].cards()
        } else {
            self.game.hole_cards()
        };
        let known = player.known_cards();
        (known.len() == player.cards.len() && known.len() >= fewest).then_some(known)
    }

    /// Whether these players and every board have all their cards.
    pub fn is_fully_dealt(&self, mut players: impl Iterator<Item = usize>) -> bool {
        let on_board = self.boards.iter().map(Vec::len).min().unwrap_or(0);
        let all_cards = self.game.hole_cards() + self.game.board_cards();
        players.all(|player| self.players[player].cards.len() + on_board == all_cards)
    }

    /// The small blind is zero unless a whole one was posted.
    pub fn blinds(&self) -> Blinds {
        let is_whole = |&small: &Chips| !self.is_all_in_for_blind(small);
        Blinds {
            small: self.small_blind.filter(is_whole).unwrap_or_default(),
            big: self.big_blind,
        }
    }

    pub fn antes_of(&self, player: usize) -> Chips {
        let ante = |recorded: &RecordedAct| match recorded.act {
            Act::Ante(amount) if recorded.player == player => amount,
            _ => Chips::ZERO,
        };
        self.acts.iter().map(ante).sum()
    }

    /// Whether a player who posted this blind had no more, once any ante was paid.
    pub fn is_all_in_for_blind(&self, blind: Chips) -> bool {
        let acts = &self.acts;
        let is_poster =
            |recorded: &&RecordedAct| matches!(recorded.act, Act::Blind(amount) if amount == blind);
        let Some(poster) = acts.iter().rfind(is_poster) else {
            return false;
        };

        let posted = blind + self.antes_of(poster.player);
        let stack = self.players[poster.player].stack;
        stack.is_some_and(|stack| stack <= posted)
    }

    pub fn hero(&self) -> Option<usize> {
        self.players.iter().position(|player| player.is_hero)
    }

    /// Each board as it was on this street. Stud's shared card is left out.
    pub fn boards_on(&self, street: Street) -> Vec<&[Card]> {
        if self.game.is_stud() {
            return Vec::new();
        }
        let cards = street.cards().max(usize::from(self.is_courchevel));
        let boards = self.boards.iter();
        boards
            .map(|board| &board[..cards.min(board.len())])
            .collect()
    }

    /// The player's cards as they were on this street.
    pub fn cards_on(&self, player: usize, street: Street) -> &[DealtCard] {
        let cards = &self.players[player].cards;
        if self.game.is_stud() {
            &cards[..street.cards().min(cards.len())]
        } else {
            cards
        }
    }
}

/// The site or the open format that a hand is from.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Site {
    /// PokerStars, and the converters that write like it.
    PokerStars,
    /// GGPoker and its network.
    GgPoker,
    /// Full Tilt Poker.
    FullTilt,
    /// The Winning Poker Network.
    Winning,
    /// Bovada, Ignition and Bodog.
    Bovada,
    /// 888poker.
    #[serde(rename = "888")]
    #[strum(serialize = "888")]
    Pacific,
    /// PartyPoker.
    PartyPoker,
    /// Winamax.
    Winamax,
    /// The iPoker network.
    IPoker,
    /// CoinPoker.
    CoinPoker,
    /// The logs of PokerNow.
    PokerNow,
    /// Unibet.
    Unibet,
    /// Betclic, since it left iPoker.
    Betclic,
    /// The Poker Hand History format.
    Phh,
    /// The Open Hand History format.
    Ohh,
    /// Any other site whose text is much like PokerStars'.
    Other,
}

/// Characters of a bad card that an error repeats.
const QUOTED: usize = 20;

/// A card that was dealt, or `None` if its face was not seen.
pub type DealtCard = Option<Card>;

/// Cards with blanks or commas between them.
pub fn read_card_list(list: &str) -> Result<Vec<DealtCard>> {
    let words = list.split([' ', ',']).filter(|word| !word.is_empty());
    words.map(read_card).collect()
}

/// `Ah`, `AH` or `10h`. iPoker puts the suit first, as in `H10`.
pub fn read_card(word: &str) -> Result<DealtCard> {
    if word.contains(['X', 'x', '?', '*']) && word.len() <= 2 {
        return Ok(None);
    }
    let card_of = |rank: char, suit: char| {
        Some(Card::new(
            Rank::from_letter(rank)?,
            Suit::from_letter(suit)?,
        ))
    };
    let card = match *word.as_bytes() {
        [b'1', b'0', suit] | [suit, b'1', b'0'] => card_of('T', suit.into()),
        [first, second] => {
            card_of(first.into(), second.into()).or_else(|| card_of(second.into(), first.into()))
        }
        _ => None,
    };
    match card.or_else(|| translated_card(word)) {
        Some(card) => Ok(Some(card)),
        None => Err(Error::input(format!(
            "`{}` is not a card",
            text::shortened(word, QUOTED)
        ))),
    }
}

/// The first run of bracketed lists in the text. In `[2c 7d 9h] [Js] (pot [12])` there are two.
pub fn bracketed_lists(text: &str) -> Result<Vec<Vec<DealtCard>>> {
    let mut lists = Vec::new();
    let mut rest = text.find('[').map_or("", |start| &text[start..]);
    while let Some(opened) = rest.trim_start().strip_prefix('[') {
        let (list, after) = opened.split_once(']').unwrap_or((opened, ""));
        lists.push(read_card_list(list)?);
        rest = after;
    }
    Ok(lists)
}

/// The first bracketed list alone. A second is the best five cards, or their description.
pub fn first_list(text: &str) -> Result<Vec<DealtCard>> {
    match text.split_once('[') {
        Some((_, opened)) => read_card_list(opened.split(']').next().unwrap_or(opened)),
        None => Ok(Vec::new()),
    }
}
