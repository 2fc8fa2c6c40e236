//! The classes that hands are sorted into: their names, their meanings, and the games that have them.

use strum::VariantArray;

use super::hand::hole_cards_played;
use crate::game::{Game, GameRules, HighOrder, Making, Ranking};

/// Something that a hand has on a board, or in stud on a street.
///
/// A hand is in exactly one made class, and in any number of the others. The order here is the
/// order of a breakdown's rows: the made classes from the best down, each before those that
/// refine it. Short deck moves some of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has its `meaning`")]
pub enum HandClass {
    Nuts,

    StraightFlush,
    Quads,
    FullHouse,
    Flush,
    NutFlush,
    SecondNutFlush,
    Straight,
    NutStraight,
    Set,
    TopSet,
    MiddleSet,
    BottomSet,
    Trips,
    TwoPair,
    TopTwo,
    Overpair,
    TopPair,
    TopKicker,
    GoodKicker,
    WeakKicker,
    MiddlePair,
    WeakPair,
    Underpair,
    Pair,
    Nothing,
    AceHigh,
    Overcards,
    Air,

    FlushDraw,
    NutFlushDraw,
    SecondNutFlushDraw,
    Wrap,
    NutWrap,
    NonNutWrap,
    OpenEnded,
    Gutshot,
    ComboDraw,
    PairAndDraw,
    Draw,
    BackdoorFlushDraw,
    BackdoorStraightDraw,
    NutFlushBlocker,
    StraightBlocker,
    SetBlocker,
    Redraw,
    SetRedraw,
    TwoPairRedraw,
    StraightRedraw,

    NutLow,
    OtherLow,
    NutLowDraw,
    OtherLowDraw,

    Low5,
    Low6,
    Low7,
    Low8,
    Low9,
    LowTen,
    LowJack,
    LowQueen,
    LowKing,
    LowDraw5,
    LowDraw6,
    LowDraw7,
    LowDraw8,
    LowDraw9,
    LowDrawTen,
}

/// How a class stands to the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassRole {
    Made,
    Draw,
    Low,
    /// A part of another class.
    Refines(HandClass),
    /// It cuts across the other classes, or gathers several.
    Across,
}

impl ClassRole {
    /// Its name in a report.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Made => "made",
            Self::Draw => "draw",
            Self::Low => "low",
            Self::Refines(_) | Self::Across => "finer",
        }
    }

    /// Whether it narrows or joins other classes, and so overlaps them.
    #[cfg(feature = "tui")]
    pub fn is_finer(self) -> bool {
        matches!(self, Self::Refines(_) | Self::Across)
    }

    /// The class that a finer one is part of.
    pub fn parent(self) -> Option<HandClass> {
        match self {
            Self::Refines(parent) => Some(parent),
            _ => None,
        }
    }
}

/// The games that have a class.
#[derive(Clone, Copy)]
enum ClassGames {
    All,
    /// Those in which straights and flushes count.
    High,
    Board,
    /// Those that say how many hole cards play.
    WithWraps,
    Omaha,
    BoardSplit,
    StudLow,
    Razz,
}

impl ClassGames {
    fn include(self, game: Game) -> bool {
        let is_razz = match game.ranking() {
            Ranking::High(_) => false,
            Ranking::AceToFive => true,
        };
        match self {
            Self::All => true,
            Self::High => !is_razz,
            Self::Board => !game.is_stud(),
            Self::WithWraps => hole_cards_played(game.making()).is_some(),
            Self::Omaha => game.making() == Making::TwoFromHole,
            Self::BoardSplit => !game.is_stud() && game.is_split(),
            Self::StudLow => game.is_stud() && (game.is_split() || is_razz),
            Self::Razz => is_razz,
        }
    }
}

struct ClassFacts {
    name: &'static str,
    role: ClassRole,
    games: ClassGames,
    meaning: &'static str,
}

impl HandClass {
    #[rustfmt::skip]
    fn facts(self) -> ClassFacts {
        use ClassGames::{All, Board, BoardSplit, High, Omaha, Razz, StudLow, WithWraps};
        use ClassRole::{Across, Draw, Low, Made, Refines};

        let facts = |name, role, games, meaning| ClassFacts { name, role, games, meaning };
        match self {
            Self::Nuts => facts("nuts", Across, Board,
                "a high hand that no unseen cards beat now"),

            Self::StraightFlush => facts("straight flush", Made, High,
                "five in a row, of one suit"),
            Self::Quads => facts("quads", Made, All,
                "four of a kind, not all on the board"),
            Self::FullHouse => facts("full house", Made, All,
                "three of a kind and a pair"),
            Self::Flush => facts("flush", Made, High,
                "five of one suit"),
            Self::NutFlush => facts("nut flush", Refines(Self::Flush), High,
                "a flush with the suit's highest card that is neither on the board nor dead"),
            Self::SecondNutFlush => facts("second nut flush", Refines(Self::Flush), High,
                "a flush whose best hole card is the second highest such card"),
            Self::Straight => facts("straight", Made, High,
                "five in a row"),
            Self::NutStraight => facts("nut straight", Refines(Self::Straight), Board,
                "the highest straight that the board allows"),
            Self::Set => facts("set", Made, Board,
                "three of a kind with a pocket pair"),
            Self::TopSet => facts("top set", Refines(Self::Set), Board,
                "a set of the board's highest rank"),
            Self::MiddleSet => facts("middle set", Refines(Self::Set), Board,
                "a set of a rank between the board's highest and lowest"),
            Self::BottomSet => facts("bottom set", Refines(Self::Set), Board,
                "a set of the board's lowest rank"),
            Self::Trips => facts("trips", Made, All,
                "three of a kind; on a board, with one hole card"),
            Self::TwoPair => facts("two pair", Made, All,
                "two pairs, each with a hole card in it"),
            Self::TopTwo => facts("top two", Refines(Self::TwoPair), Board,
                "two pair of the board's two highest ranks"),
            Self::Overpair => facts("overpair", Made, Board,
                "a pocket pair above the board"),
            Self::TopPair => facts("top pair", Made, Board,
                "a pair of the board's highest rank"),
            Self::TopKicker => facts("top kicker", Refines(Self::TopPair), Board,
                "top pair with the best kicker that is not on the board"),
            Self::GoodKicker => facts("good kicker", Refines(Self::TopPair), Board,
                "top pair with the second or third best kicker"),
            Self::WeakKicker => facts("weak kicker", Refines(Self::TopPair), Board,
                "top pair with a lower kicker"),
            Self::MiddlePair => facts("middle pair", Made, Board,
                "a pair of the board's second rank, or a pocket pair above it"),
            Self::WeakPair => facts("weak pair", Made, Board,
                "any lower pair with a hole card in it"),
            Self::Underpair => facts("underpair", Refines(Self::WeakPair), Board,
                "a pocket pair below every board card"),
            Self::Pair => facts("pair", Across, All,
                "just one pair, with a hole card in it; #pair+ takes in sets and better"),
            Self::Nothing => facts("nothing", Made, All,
                "no pair or better, though it may draw"),
            Self::AceHigh => facts("ace-high", Refines(Self::Nothing), High,
                "nothing, with an ace"),
            Self::Overcards => facts("overcards", Refines(Self::Nothing), Board,
                "nothing, with two cards above the board"),
            Self::Air => facts("air", Refines(Self::Nothing), High,
                "no pair and no draw, ace-high included"),

            Self::FlushDraw => facts("flush draw", Draw, High,
                "one card short of a flush"),
            Self::NutFlushDraw => facts("nut flush draw", Refines(Self::FlushDraw), High,
                "a flush draw with the suit's highest card that is neither on the board nor dead"),
            Self::SecondNutFlushDraw => facts("second nut flush draw", Refines(Self::FlushDraw), High,
                "a flush draw whose best hole card is the second highest such card"),
            Self::Wrap => facts("wrap", Draw, WithWraps,
                "three ranks or more make a straight"),
            Self::NutWrap => facts("nut wrap", Refines(Self::Wrap), Omaha,
                "a wrap whose outs all make the highest straight"),
            Self::NonNutWrap => facts("non-nut wrap", Refines(Self::Wrap), Omaha,
                "a wrap with an out that makes a lower straight"),
            Self::OpenEnded => facts("open-ended", Draw, High,
                "two ranks make a straight; a double gutshot counts"),
            Self::Gutshot => facts("gutshot", Draw, High,
                "one rank makes a straight"),
            Self::ComboDraw => facts("combo draw", Draw, High,
                "a flush draw with any straight draw"),
            Self::PairAndDraw => facts("pair and draw", Draw, High,
                "one pair with any draw"),
            Self::Draw => facts("draw", Across, High,
                "any flush draw or straight draw"),
            Self::BackdoorFlushDraw => facts("backdoor flush draw", Across, Board,
                "on the flop, two cards short of a flush, with no flush draw"),
            Self::BackdoorStraightDraw => facts("backdoor straight draw", Across, Board,
                "on the flop, two cards short of a straight, with no straight draw"),
            Self::NutFlushBlocker => facts("nut flush blocker", Across, Board,
                "the nut card of a suit with two or more on the board, and no flush or draw in it"),
            Self::StraightBlocker => facts("straight blocker", Across, Omaha,
                "two of the cards that the nut straight needs, and less than a straight"),
            Self::SetBlocker => facts("set blocker", Across, Omaha,
                "a card of the board's highest rank, and less than trips"),
            Self::Redraw => facts("redraw", Across, Omaha,
                "a straight or a flush that can improve: to a flush, a full house or a higher straight"),
            Self::SetRedraw => facts("set redraw", Refines(Self::Redraw), Omaha,
                "a straight or a flush, with a set"),
            Self::TwoPairRedraw => facts("two pair redraw", Refines(Self::Redraw), Omaha,
                "a straight or a flush, with two pair and no set"),
            Self::StraightRedraw => facts("straight redraw", Refines(Self::Redraw), Omaha,
                "a straight that the next card can make higher"),

            Self::NutLow => facts("nut low", Low, BoardSplit, "the best low that the board allows"),
            Self::OtherLow => facts("other low", Low, BoardSplit, "any other low"),
            Self::NutLowDraw => facts("nut low draw", Low, BoardSplit,
                "one card short of a low, with the two best low cards"),
            Self::OtherLowDraw => facts("other low draw", Low, BoardSplit,
                "one card short of a low, with other cards"),

            Self::Low5 => facts("low 5", Low, StudLow, "a made low, five high"),
            Self::Low6 => facts("low 6", Low, StudLow, "a made low, six high"),
            Self::Low7 => facts("low 7", Low, StudLow, "a made low, seven high"),
            Self::Low8 => facts("low 8", Low, StudLow, "a made low, eight high"),
            Self::Low9 => facts("low 9", Low, Razz, "a made low, nine high"),
            Self::LowTen => facts("low T", Low, Razz, "a made low, ten high"),
            Self::LowJack => facts("low J", Low, Razz, "a made low, jack high"),
            Self::LowQueen => facts("low Q", Low, Razz, "a made low, queen high"),
            Self::LowKing => facts("low K", Low, Razz, "a made low, king high"),
            Self::LowDraw5 => facts("low draw 5", Low, StudLow, "drawing to a five low"),
            Self::LowDraw6 => facts("low draw 6", Low, StudLow, "drawing to a six low"),
            Self::LowDraw7 => facts("low draw 7", Low, StudLow, "drawing to a seven low"),
            Self::LowDraw8 => facts("low draw 8", Low, StudLow, "drawing to an eight low"),
            Self::LowDraw9 => facts("low draw 9", Low, Razz, "drawing to a nine low"),
            Self::LowDrawTen => facts("low draw T", Low, Razz, "drawing to a ten low"),
        }
    }

    /// The classes of all games, in order.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// The classes that this game has, in order.
    pub fn of_game(game: Game) -> impl Iterator<Item = Self> {
        let mut classes: Vec<Self> = Self::all().filter(|class| class.exists_in(game)).collect();
        classes.sort_by_key(|class| class.place(game.rules()));
        classes.into_iter()
    }

    /// Sorts classes into a game's order. One that short deck demotes goes just after the last part
    /// of the class that beats it there.
    fn place(self, rules: GameRules) -> (Self, bool) {
        use HighOrder::{ShortDeck, ShortDeckTrips, Standard};

        match (rules.high_order(), self) {
            (ShortDeck | ShortDeckTrips, Self::FullHouse) => (Self::SecondNutFlush, true),
            (ShortDeckTrips, Self::Straight | Self::NutStraight) => (Self::Trips, true),
            (Standard | ShortDeck | ShortDeckTrips, _) => (self, false),
        }
    }

    pub(crate) fn exists_in(self, game: Game) -> bool {
        self.facts().games.include(game)
    }

    /// Such as `top pair`.
    pub fn name(self) -> &'static str {
        self.facts().name
    }

    /// What a hand in it has, in a few words.
    pub fn meaning(self) -> &'static str {
        self.facts().meaning
    }

    pub(crate) fn role(self, game: Game) -> ClassRole {
        // Only a board tells one pair from another.
        if self == Self::Pair && game.is_stud() {
            return ClassRole::Made;
        }
        self.facts().role
    }

    /// Of two classes in one role, whether this one is as good as the other or better.
    pub(super) fn is_at_least(self, other: Self, rules: GameRules) -> bool {
        self.place(rules) <= other.place(rules)
    }

    pub(super) fn is_one_pair(self) -> bool {
        matches!(
            self,
            Self::Overpair | Self::TopPair | Self::MiddlePair | Self::WeakPair | Self::Pair
        )
    }
}
