//! A range as a value, and the parser that makes one from text.

#[cfg(feature = "tui")]
use crate::range::{ClassTicks, LineOfPlay, WhichBoard};
use std::borrow::Cow;
use std::cell::Cell;
use std::collections::VecDeque;
use std::fmt;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::board::Board;
use super::description::Spot;
use super::orderings::Orderings;
use super::readings::BindOptions;
use super::run::{Context, Run};
use super::vocabulary::{LookedAt, SpotVocabulary, Surroundings};
use crate::cards::{Card, CardSet, is_blank, read_plain_cards};
use crate::engine::Cancel;
use crate::error::{Error, Field, Result};
use crate::game::{Game, Street};
use crate::hands::{Hand, HandList, HandSet, Layout};
use crate::history::known_cards_text;
use crate::ppl::RuleFile;
use crate::range::{
    NoResolver, ParsedText, RangeStyle, Reading, References, Resolver, Syntax, Vocabulary,
    short_text, whole_file,
};
use crate::{limits, text};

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

/// A parsed text whose hands depend on the spot.
pub(super) struct Deferred {
    pub parsed: ParsedText,
    /// The file that the whole text is from, in which its errors are placed.
    file: Option<String>,
    rules: Arc<RuleFile>,
    orderings: Orderings,
    /// The newest first. The app asks about one spot again and again, and so may a batch.
    recent: Mutex<VecDeque<CompiledRange>>,
}

struct CompiledRange {
    surroundings: Surroundings,
    looked_at: LookedAt,
    reading: Reading,
}

impl Deferred {
    const MAX_RECENT: usize = 3;

    /// `layout` is asked how the hands or boards are laid out.
    pub fn compile(
        &self,
        surroundings: Surroundings,
        context: &Context,
        layout: impl FnOnce(&dyn Vocabulary) -> Layout,
    ) -> Result<Reading> {
        let vocabulary = SpotVocabulary {
            context,
            rules: &self.rules,
            orderings: &self.orderings,
            surroundings,
            looked_at: Cell::default(),
        };
        let layout = layout(&vocabulary);
        let is_same = |known: &&CompiledRange| {
            known.reading.hands.layout() == layout
                && known
                    .looked_at
                    .sees_alike(&known.surroundings, &surroundings)
        };
        if let Some(known) = self.recent().iter().find(is_same) {
            return Ok(known.reading.clone());
        }

        let reading = self.parsed.compile(layout, &vocabulary)?;
        let mut recent = self.recent();
        recent.truncate(Self::MAX_RECENT - 1);
        recent.push_front(CompiledRange {
            surroundings,
            looked_at: vocabulary.looked_at.get(),
            reading: reading.clone(),
        });
        Ok(reading)
    }

    /// Places an error in the text's file, or else in this field.
    fn place(&self, error: Error, field: &Field) -> Error {
        error.in_text(
            self.file.clone().map_or_else(|| field.clone(), Field::File),
            self.parsed.source(),
        )
    }

    /// The nodes of the diagrams that it keeps.
    pub fn size(&self) -> usize {
        self.recent().iter().map(|known| known.reading.size()).sum()
    }

    fn recent(&self) -> MutexGuard<'_, VecDeque<CompiledRange>> {
        self.recent.lock().unwrap_or_else(PoisonError::into_inner)
    }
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

/// Parses ranges with other options than those of [`Range::parse`]. See [`Resolver`] for an example.
#[derive(Clone)]
#[must_use]
pub struct RangeParser<'a> {
    pub(crate) game: Game,
    pub(crate) syntax: Syntax,
    pub(crate) resolver: &'a dyn Resolver,
    pub(crate) rules: Arc<RuleFile>,
    pub(crate) orderings: Orderings,
    pub(crate) cancel: Cancel,
}

impl<'a> RangeParser<'a> {
    /// A parser that knows no names and reads no files.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            syntax: Syntax::default(),
            resolver: &NoResolver,
            rules: RuleFile::empty(),
            orderings: Orderings::default(),
            cancel: Cancel::new(),
        }
    }

    /// How terms such as `AKs` are read.
    pub fn syntax(self, syntax: Syntax) -> Self {
        Self { syntax, ..self }
    }

    /// Where `$name` and `@FILE` get their text. It is asked only while a text is parsed.
    pub fn resolver(self, resolver: &'a dyn Resolver) -> Self {
        Self { resolver, ..self }
    }

    /// Parses range text.
    pub fn parse(&self, text: &str) -> Result<Range> {
        self.parse_field(text, &Field::Range(0))
    }

    /// The same, with errors placed in this field.
    pub(crate) fn parse_field(&self, text: &str, field: &Field) -> Result<Range> {
        let text: Arc<str> = text.into();
        if let Some(hand) = self.plain_hand(&text) {
            return Ok(Range::fixed(self.game, Some(text), hand));
        }
        let file = whole_file(&text).map(str::to_owned);
        let (source, field) = match &file {
            Some(path) => (
                self.resolver.file(Path::new(path))?,
                Field::File(path.clone()),
            ),
            None => (Arc::clone(&text), field.clone()),
        };
        if is_blank(&source) {
            return Err(
                Error::input("the range is empty; write `random` for any hand").in_field(field),
            );
        }

        let placed = |error: Error| error.in_text(field.clone(), &source);
        let parsed = ParsedText::of_range(Arc::clone(&source), self.syntax, self.references())
            .map_err(placed)?;
        let deferred = Deferred {
            file,
            ..self.defer(parsed)
        };
        if deferred.parsed.depends_on_spot() {
            let shared = SharedRange {
                game: self.game,
                text: Some(text),
                reading: OnceLock::new(),
                deferred: Some(deferred),
            };
            return Ok(Range(RangeOrigin::Shared(Arc::new(shared))));
        }

        let context = Run::default().cancel(&self.cancel).context(self.game)?;
        let surroundings = Surroundings::bare(Street::Preflop, CardSet::EMPTY);
        let reading = deferred.compile(surroundings, &context, |_| {
            deferred.parsed.hand_layout(self.game)
        });
        Ok(Range::fixed(
            self.game,
            Some(text),
            reading.map_err(placed)?,
        ))
    }

    /// A hand such as `AsKd`, which is most of what a batch has, and needs none of the grammar.
    fn plain_hand(&self, text: &str) -> Option<Reading> {
        let cards = read_plain_cards(text).filter(|_| !self.game.is_stud())?;
        let is_a_hand =
            cards.len() == self.game.hole_cards() && (cards - self.game.deck().cards()).is_empty();
        is_a_hand.then(|| Reading {
            description: cards.spelled(),
            ..Reading::of(HandSet::single(
                Layout::unordered(cards.len()),
                Hand::unordered(cards),
            ))
        })
    }

    pub(crate) fn references(&self) -> References<'_> {
        References {
            game: self.game,
            resolver: self.resolver,
            rules: &self.rules,
        }
    }

    pub(super) fn defer(&self, parsed: ParsedText) -> Deferred {
        Deferred {
            parsed,
            file: None,
            rules: Arc::clone(&self.rules),
            orderings: self.orderings.clone(),
            recent: Mutex::default(),
        }
    }
}

impl fmt::Debug for RangeParser<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RangeParser")
            .field("game", &self.game)
            .field("syntax", &self.syntax)
            .finish_non_exhaustive()
    }
}
