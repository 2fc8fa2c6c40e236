//! A range as a value. [`parser`] makes one from text, and [`deferred`] has those that depend on the spot.

mod deferred;
mod parser;

use std::borrow::Cow;
use std::fmt;
use std::sync::{Arc, OnceLock};

use super::board::Board;
use super::description::Spot;
use super::readings::BindOptions;
use super::run::{Context, Run};
use super::vocabulary::Surroundings;
use crate::cards::{Card, CardSet};
use crate::error::{Error, Field, Result};
use crate::game::{Game, Street};
use crate::hands::{Hand, HandList, HandSet, Layout};
use crate::history::known_cards_text;
#[cfg(feature = "tui")]
use crate::range::{ClassTicks, LineOfPlay, WhichBoard};
use crate::range::{RangeStyle, Reading, short_text};
use crate::{limits, text};
pub(super) use deferred::Deferred;
pub use parser::RangeParser;

/// The hands that a player may hold, each with a weight. It is cheap to clone.
///
/// A range with class words or filters, such as `22+:flop(#set)`, holds other hands on each board.
/// A [`Spot`] settles them for its own board, and [`on`](Self::on) does so for one that you give.
/// Until then, [`count`](Self::count) and the like go by every hand that it could hold on some board.
///
/// ```
/// use flopwise::{Game, Range};
/// let range = Range::parse("KK:0.25, AA", Game::Holdem)?;
/// assert_eq!((range.count(), range.weight()), (12, 7.5));
/// assert_eq!(range.weight_of("KsKd".parse()?), 0.25);
/// assert_eq!(range.to_text()?, "AA,KK:0.25");
/// # Ok::<(), flopwise::Error>(())
/// ```
#[derive(Clone)]
pub struct Range(RangeOrigin);

#[derive(Clone)]
enum RangeOrigin {
    /// One known hand, which belongs to no game until it is seated.
    Cards(CardSet),
    Shared(Arc<SharedRange>),
}

struct SharedRange {
    game: Game,
    /// As it was given, if it came from text.
    text: Option<Arc<str>>,
    /// Its hands with no board. Those of a deferred range are worked out when they are first wanted.
    reading: OnceLock<Reading>,
    deferred: Option<Deferred>,
}

impl Range {
    /// Parses range text, such as `QQ+,AKs`, `15%` or `AA:flop(#set)`. It touches no disk: for `$name`
    /// and `@FILE`, give a [`RangeParser`] a resolver.
    pub fn parse(text: &str, game: Game) -> Result<Self> {
        RangeParser::new(game).parse(text)
    }

    /// Every hand of the game.
    pub fn any(game: Game) -> Self {
        Self::with_known_cards(game, &[])
    }

    /// These hands, each with a weight where 1 is a whole hand. A weight of 0 leaves a hand out.
    pub fn from_hands(game: Game, hands: impl IntoIterator<Item = (CardSet, f64)>) -> Result<Self> {
        let mut list = HandList::default();
        let mut layout = None;
        for (cards, weight) in hands.into_iter().filter(|&(_, weight)| weight != 0.0) {
            if !(1.0 / limits::WEIGHT..=limits::WEIGHT).contains(&weight) {
                return Err(Error::input(format!(
                    "{cards} has the weight {weight}, and a weight is from a billionth to a billion"
                )));
            }
            let (own_layout, hand) = hand_of(cards, game)?;
            if *layout.get_or_insert(own_layout) != own_layout {
                return Err(Error::input(format!(
                    "{cards} has another number of cards than the hands before it"
                )));
            }
            list.push(&hand, weight);
        }
        Ok(Self::of(
            game,
            list.finish(layout.unwrap_or(Layout::hand(game, 0)))?,
        ))
    }

    pub(crate) fn of(game: Game, hands: HandSet) -> Self {
        Self::fixed(game, None, Reading::of(hands))
    }

    /// Every hand with these cards, of which some may be unknown. In stud they are in the order of
    /// the deal.
    pub(crate) fn with_known_cards(game: Game, cards: &[Option<Card>]) -> Self {
        let described = cards
            .iter()
            .rposition(Option::is_some)
            .map_or(0, |last| last + 1);
        let cards = &cards[..described];
        let text = known_cards_text(game, cards);
        let hands =
            HandSet::with_known_cards(game.deck().cards(), Layout::hand(game, described), cards);
        Self::fixed(game, Some(text.into()), Reading::of(hands))
    }

    fn fixed(game: Game, text: Option<Arc<str>>, reading: Reading) -> Self {
        Self(RangeOrigin::Shared(Arc::new(SharedRange {
            game,
            text,
            reading: reading.into(),
            deferred: None,
        })))
    }

    /// The hands that it holds on this board, with its class words and filters settled.
    /// Those that need a card of the board are left out.
    pub fn on(&self, board: &Board) -> Result<Self> {
        let RangeOrigin::Shared(shared) = &self.0 else {
            let is_blocked = |cards| board.cards().is_some_and(|board| board.overlaps(cards));
            return Ok(if self.cards().is_some_and(is_blocked) {
                Self::of(Game::default(), HandSet::listed(0, []))
            } else {
                self.clone()
            });
        };
        let spot = Spot::new(shared.game).board(board).player(self);
        let readings = spot.readings(
            BindOptions::default(),
            &Run::default().context(shared.game)?,
        );
        readings.board.clone()?;
        let reading = readings.ranges[0].clone()?;
        reading.check_waits_for_no_street()?;
        Ok(Self::of(
            shared.game,
            reading.hands.without(readings.seen()),
        ))
    }

    /// The number of hands, which players call combos.
    pub fn count(&self) -> u64 {
        self.hands().count()
    }

    /// The sum of their weights, where a whole hand is 1.
    pub fn weight(&self) -> f64 {
        self.hands().weight()
    }

    /// The weight of the hand with these cards, which is 0 if it is not in the range.
    /// In stud, it is the sum over the orders in which they could have come.
    pub fn weight_of(&self, cards: CardSet) -> f64 {
        let hands = self.hands();
        let mut sum = 0.0;
        if cards.len() == hands.layout().cards() {
            hands.for_each_order(cards, |_, weight| sum += weight);
        }
        sum
    }

    /// Visits each hand and its weight. In stud games the cards are in the order of the deal.
    pub fn for_each(&self, mut visit: impl FnMut(&[Card], f64)) {
        self.hands()
            .for_each(|hand, weight| visit(&hand.in_order(), weight));
    }

    /// Each hand with its weight.
    pub fn to_vec(&self) -> Vec<(CardSet, f64)> {
        self.hands().list()
    }

    /// What the user should know about how the text was read.
    pub fn notices(&self) -> &[String] {
        match &self.0 {
            RangeOrigin::Cards(_) => &[],
            RangeOrigin::Shared(shared) => &shared.reading().notices,
        }
    }

    /// Short text that reads back as the same hands and weights.
    pub fn to_text(&self) -> Result<String> {
        match &self.0 {
            RangeOrigin::Shared(shared) if shared.deferred.is_none() => {
                short_text(&shared.reading().hands, RangeStyle::usual(shared.game))
            }
            _ => Ok(self.label().into_owned()),
        }
    }

    /// Its text, taken apart at the filters.
    #[cfg(feature = "tui")]
    pub(crate) fn line_of_play(&self) -> LineOfPlay {
        match self.deferred() {
            Some(deferred) if deferred.file.is_none() => LineOfPlay::of(&deferred.parsed),
            _ => LineOfPlay::starting_with(&self.label()),
        }
    }

    /// Its text as a list of classes to tick.
    #[cfg(feature = "tui")]
    pub(crate) fn ticks(&self, game: Game, board: Option<WhichBoard>) -> ClassTicks {
        match self.deferred() {
            Some(deferred) if deferred.file.is_none() => {
                ClassTicks::of(&deferred.parsed, game, board)
            }
            _ => ClassTicks::beside(&self.label(), game, board),
        }
    }

    fn deferred(&self) -> Option<&Deferred> {
        match &self.0 {
            RangeOrigin::Cards(_) => None,
            RangeOrigin::Shared(shared) => shared.deferred.as_ref(),
        }
    }

    pub(super) fn has_openppl(&self) -> bool {
        self.deferred()
            .is_some_and(|deferred| deferred.parsed.has_openppl())
    }

    /// What a report or an error calls it: its text, if it has one.
    pub(crate) fn label(&self) -> Cow<'_, str> {
        match &self.0 {
            RangeOrigin::Cards(cards) => cards.to_string().into(),
            RangeOrigin::Shared(shared) => match &shared.text {
                Some(text) => Cow::Borrowed(text),
                None => text::counted(self.count(), "hand").into(),
            },
        }
    }

    fn cards(&self) -> Option<CardSet> {
        match self.0 {
            RangeOrigin::Cards(cards) => Some(cards),
            RangeOrigin::Shared(_) => None,
        }
    }

    /// Its cards, if it is one hand of this game at full weight.
    pub(crate) fn known_hand(&self, game: Game) -> Option<CardSet> {
        let RangeOrigin::Shared(shared) = &self.0 else {
            return self
                .cards()
                .filter(|cards| cards.len() == game.hole_cards());
        };
        let hands = &shared
            .reading
            .get()
            .filter(|_| shared.game == game && shared.deferred.is_none())?
            .hands;
        Some(hands.only().filter(|_| !hands.is_weighted())?.cards())
    }

    fn hands(&self) -> Cow<'_, HandSet> {
        match &self.0 {
            RangeOrigin::Cards(cards) => Cow::Owned(HandSet::listed(cards.len(), [(*cards, 1.0)])),
            RangeOrigin::Shared(shared) => Cow::Borrowed(&shared.reading().hands),
        }
    }

    /// Its hands in a spot. Errors are placed in `field`.
    pub(crate) fn read(
        &self,
        surroundings: Surroundings,
        field: &Field,
        context: &Context,
    ) -> Result<Reading> {
        self.read_with_layout(None, surroundings, field, context)
    }

    /// The same, where class words are about stud hands of this `layout`, and not just of the cards
    /// that the text describes.
    pub(crate) fn read_with_layout(
        &self,
        layout: Option<Layout>,
        surroundings: Surroundings,
        field: &Field,
        context: &Context,
    ) -> Result<Reading> {
        let game = context.game;
        let shared = match &self.0 {
            RangeOrigin::Shared(shared) => shared,
            RangeOrigin::Cards(cards) => {
                let (layout, hand) =
                    hand_of(*cards, game).map_err(|error| error.in_field(field.clone()))?;
                return Ok(Reading::of(HandSet::single(layout, hand)));
            }
        };
        if shared.game != game {
            let message = format!(
                "this is a range for {}, and the game is {}",
                shared.game.title(),
                game.title()
            );
            return Err(Error::input(message).in_field(field.clone()));
        }
        let Some(deferred) = &shared.deferred else {
            return Ok(shared.reading().clone());
        };

        let placed = |error| deferred.place(error, field);
        let own = deferred.parsed.hand_layout(game);
        let layout = layout
            .filter(|layout| layout.cards() > own.cards())
            .unwrap_or(own);
        let mut reading = deferred
            .compile(surroundings, context, |_| layout)
            .map_err(placed)?;
        if let Some(funnel) = &mut reading.funnel {
            for stage in &mut Arc::make_mut(funnel).stages {
                stage.dead_end = stage.dead_end.take().map(placed);
            }
        }
        Ok(reading)
    }

    /// The nodes of the diagrams that it keeps.
    pub(crate) fn size(&self) -> usize {
        let RangeOrigin::Shared(shared) = &self.0 else {
            return 0;
        };
        shared.reading.get().map_or(0, Reading::size)
            + shared.deferred.as_ref().map_or(0, Deferred::size)
    }

    pub(crate) fn is_one_fixed_hand(&self) -> bool {
        !self.depends_on_spot() && self.count() == 1
    }

    pub(crate) fn depends_on_spot(&self) -> bool {
        self.deferred().is_some()
    }
}

impl SharedRange {
    fn reading(&self) -> &Reading {
        self.reading.get_or_init(|| {
            let deferred = self
                .deferred
                .as_ref()
                .expect("any other range is made with its reading");
            let layout = deferred.parsed.hand_layout(self.game);
            let mut surroundings = Surroundings::bare(Street::Preflop, CardSet::EMPTY);
            surroundings.in_play.waits_for_flop = true;
            // An expression that needs a board could hold for any hand.
            let any_hand = |_| {
                Reading::of(HandSet::with_known_cards(
                    self.game.deck().cards(),
                    layout,
                    &[],
                ))
            };
            Run::default()
                .context(self.game)
                .and_then(|context| deferred.compile(surroundings, &context, |_| layout))
                .unwrap_or_else(any_hand)
        })
    }
}

/// These cards as a hand of the game. In stud, the highest count as the first that were dealt.
fn hand_of(cards: CardSet, game: Game) -> Result<(Layout, Hand)> {
    let layout = Layout::hand(game, cards.len().min(game.hole_cards()));
    if cards.len() != layout.cards() {
        return Err(Error::input(format!(
            "{cards} is no hand of {}",
            game.title()
        )));
    }
    cards
        .iter()
        .try_for_each(|card| game.deck().check_rank(card.rank()))?;
    Ok((layout, Hand::new(layout, &cards.descending())))
}

/// One known hand.
impl From<CardSet> for Range {
    fn from(cards: CardSet) -> Self {
        Self(RangeOrigin::Cards(cards))
    }
}

impl From<&Range> for Range {
    fn from(range: &Range) -> Self {
        range.clone()
    }
}

impl fmt::Debug for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Range").field(&self.label()).finish()
    }
}
