//! The words that name hands by what they have: `#set`, `#top-pair+` and `#straight-outs-13`.

use std::fmt;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::class::{ClassRole, HandClass};
use super::profile::{HandClassSet, HandProfile};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::text;

/// The name before the number in `straight-outs-13`, as [`letters_of`] gives it.
const STRAIGHT_OUTS: &str = "straightouts";
/// No hand has more outs than there are cards of nine ranks.
const MAX_STRAIGHT_OUTS: u8 = 36;
/// The sizes of wrap that a breakdown has rows for.
const LISTED_WRAPS: [u8; 3] = [17, 13, 9];
const LISTED_NUT_WRAPS: [u8; 2] = [13, 9];

/// Characters of an unknown name that the error repeats.
const QUOTED: usize = 30;
/// The names that are offered in place of an unknown one.
const OFFERED_NAMES: usize = 3;

/// A word of the range language that names hands by what they have. It is displayed as in a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClassWord {
    /// The hands of one class.
    Class(HandClass),
    /// The class, and those that are better.
    AtLeast(HandClass),
    /// At least this many cards make a straight.
    StraightOuts(u8),
    /// At least this many make the highest straight.
    NutStraightOuts(u8),
}

impl ClassWord {
    /// The rows of a breakdown in this game, each class before those that refine it.
    pub(crate) fn listed(game: Game) -> Vec<Self> {
        let mut words = Vec::new();
        for class in HandClass::of_game(game) {
            words.push(Self::Class(class));
            match class {
                HandClass::Wrap => words.extend(LISTED_WRAPS.map(Self::StraightOuts)),
                HandClass::NonNutWrap => words.extend(LISTED_NUT_WRAPS.map(Self::NutStraightOuts)),
                _ => {}
            }
        }
        words
    }

    /// Reads a word, with or without its `#`. `Top pair`, `top-pair` and `toppair` are all the same.
    pub(crate) fn read(typed: &str, game: Game) -> Result<Self> {
        let name = typed.trim().trim_start_matches('#');
        let letters = letters_of(name);
        let word = match letters.split_once(STRAIGHT_OUTS) {
            Some(("", digits)) => Self::StraightOuts(Self::outs(digits)?),
            Some(("nut", digits)) => Self::NutStraightOuts(Self::outs(digits)?),
            _ => match Self::class_called(&letters) {
                Some(class) => Self::Class(class),
                None => return Err(unknown_name(name, game)),
            },
        };
        if !word.exists_in(game) {
            return Err(lacking_in_game(word, game));
        }
        if !name.ends_with('+') {
            return Ok(word);
        }
        word.or_better(game).ok_or_else(|| {
            Error::input(format!(
                "only made hands and lows take a +; list the classes instead, as in {word},#pair+"
            ))
        })
    }

    /// The word for one of the game's classes, if this is its name. It spends no time on an error.
    pub(crate) fn known(name: &str, game: Game) -> Option<Self> {
        Self::class_called(&letters_of(name))?;
        Self::read(name, game).ok()
    }

    fn class_called(letters: &str) -> Option<HandClass> {
        static BY_LETTERS: LazyLock<FxHashMap<String, HandClass>> = LazyLock::new(|| {
            HandClass::all()
                .map(|class| (letters_of(class.name()), class))
                .collect()
        });
        BY_LETTERS.get(letters).copied()
    }

    fn outs(digits: &str) -> Result<u8> {
        match digits.parse() {
            Ok(outs @ 1..=MAX_STRAIGHT_OUTS) => Ok(outs),
            _ => Err(Error::input(format!(
                "this needs a number of outs from 1 to {MAX_STRAIGHT_OUTS}, as in #straight-outs-13"
            ))),
        }
    }

    pub(crate) fn exists_in(self, game: Game) -> bool {
        match self {
            Self::Class(class) | Self::AtLeast(class) => class.exists_in(game),
            Self::StraightOuts(_) => HandClass::Gutshot.exists_in(game),
            Self::NutStraightOuts(_) => HandClass::NutWrap.exists_in(game),
        }
    }

    /// The word with a `+`, if there is an order in which some classes are better than this one.
    pub(crate) fn or_better(self, game: Game) -> Option<Self> {
        match self {
            Self::Class(class) | Self::AtLeast(class) => {
                classes_from(class, game).map(|_| Self::AtLeast(class))
            }
            Self::StraightOuts(_) | Self::NutStraightOuts(_) => None,
        }
    }

    /// The word without its `+`.
    pub(crate) fn plain(self) -> Self {
        match self {
            Self::AtLeast(class) => Self::Class(class),
            Self::Class(_) | Self::StraightOuts(_) | Self::NutStraightOuts(_) => self,
        }
    }

    /// Such as `top pair or better`.
    pub fn name(self) -> String {
        match self {
            Self::Class(class) => class.name().to_owned(),
            Self::AtLeast(class) => format!("{} or better", class.name()),
            Self::StraightOuts(outs) => format!("straight outs {outs}"),
            Self::NutStraightOuts(outs) => format!("nut straight outs {outs}"),
        }
    }

    #[cfg(feature = "tui")]
    pub(crate) fn meaning(self) -> String {
        match self {
            Self::Class(class) => class.meaning().to_owned(),
            Self::AtLeast(_) => self.name(),
            Self::StraightOuts(outs) => format!("{outs} or more cards make a straight"),
            Self::NutStraightOuts(outs) => {
                format!("{outs} or more cards make the highest straight")
            }
        }
    }

    pub(crate) fn role(self, game: Game) -> ClassRole {
        match self {
            Self::Class(class) => class.role(game),
            Self::StraightOuts(outs) if LISTED_WRAPS.contains(&outs) => {
                ClassRole::Refines(HandClass::Wrap)
            }
            Self::NutStraightOuts(outs) if LISTED_NUT_WRAPS.contains(&outs) => {
                ClassRole::Refines(HandClass::Wrap)
            }
            Self::AtLeast(_) | Self::StraightOuts(_) | Self::NutStraightOuts(_) => {
                ClassRole::Across
            }
        }
    }

    /// The word as a test that is quick to put to many hands.
    pub(crate) fn test(self, game: Game) -> ClassTest {
        match self {
            Self::Class(class) => ClassTest::InAny(HandClassSet::of(class)),
            Self::AtLeast(class) => ClassTest::InAny(classes_from(class, game).unwrap_or_default()),
            Self::StraightOuts(outs) => ClassTest::StraightOuts(outs),
            Self::NutStraightOuts(outs) => ClassTest::NutStraightOuts(outs),
        }
    }

    /// Whether every hand of the other word is one of this word's, on any board.
    pub(crate) fn covers(self, other: Self, game: Game) -> bool {
        match (self.test(game), other.test(game)) {
            (ClassTest::StraightOuts(own), ClassTest::StraightOuts(others))
            | (
                ClassTest::StraightOuts(own) | ClassTest::NutStraightOuts(own),
                ClassTest::NutStraightOuts(others),
            ) => own <= others,
            (ClassTest::StraightOuts(_) | ClassTest::NutStraightOuts(_), _) => false,
            (ClassTest::InAny(own), ClassTest::InAny(others)) => others
                .iter()
                .all(|class| own.overlaps(class_and_wider(class, game))),
            (ClassTest::InAny(own), _) => match other.role(game) {
                ClassRole::Refines(parent) => own.overlaps(class_and_wider(parent, game)),
                _ => own.contains(HandClass::Draw),
            },
        }
    }
}

/// The word as it is written in a range.
impl fmt::Display for ClassWord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plus = if self.plain() == *self { "" } else { "+" };
        write!(f, "#{}{plus}", self.plain().name().replace(' ', "-"))
    }
}

/// What a word asks of a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ClassTest {
    InAny(HandClassSet),
    StraightOuts(u8),
    NutStraightOuts(u8),
}

impl ClassTest {
    pub fn admits(self, profile: HandProfile) -> bool {
        match self {
            Self::InAny(classes) => profile.classes.overlaps(classes),
            Self::StraightOuts(least) => profile.straight_outs >= least,
            Self::NutStraightOuts(least) => profile.nut_straight_outs >= least,
        }
    }
}

/// The class and those above it in its order, if it has one.
fn classes_from(class: HandClass, game: Game) -> Option<HandClassSet> {
    let up_to = |last: HandClass, role: ClassRole| {
        HandClass::of_game(game)
            .filter(move |other| other.is_at_least(last, game.rules()) && other.role(game) == role)
    };
    let mut classes: HandClassSet = match (class, class.role(game)) {
        (HandClass::Air, _) => return None,
        // No pair is worse than an underpair.
        (HandClass::Pair | HandClass::Underpair, _) | (_, ClassRole::Made) => {
            up_to(class, ClassRole::Made).collect()
        }
        (_, ClassRole::Refines(parent)) if parent.role(game) == ClassRole::Made => {
            let above_parent = up_to(parent, ClassRole::Made).filter(|&other| other != parent);
            above_parent
                .chain(up_to(class, ClassRole::Refines(parent)))
                .collect()
        }
        (_, ClassRole::Low) => {
            // In razz, a draw to a seven is better than a made king.
            let rough_lows = HandClass::Low9..=HandClass::LowKing;
            let is_draw = class >= HandClass::LowDraw5;
            up_to(class, ClassRole::Low)
                .filter(|other| !(is_draw && rough_lows.contains(other)))
                .collect()
        }
        (_, ClassRole::Refines(_) | ClassRole::Draw | ClassRole::Across) => return None,
    };
    // With the weakest pair, all the pairs are in.
    classes.insert_if(classes.contains(HandClass::WeakPair), HandClass::Pair);
    Some(classes)
}

/// The class, and every other that its hands are all in.
fn class_and_wider(class: HandClass, game: Game) -> HandClassSet {
    let mut classes = match class.role(game) {
        ClassRole::Refines(parent) => class_and_wider(parent, game),
        ClassRole::Draw => HandClassSet::of(HandClass::Draw),
        ClassRole::Made | ClassRole::Low | ClassRole::Across => HandClassSet::EMPTY,
    };
    classes.insert(class);
    classes.insert_if(class.is_one_pair(), HandClass::Pair);
    classes
}

fn letters_of(name: &str) -> String {
    let mut letters = name.to_ascii_lowercase();
    letters.retain(|c| c.is_ascii_alphanumeric());
    letters
}

fn unknown_name(name: &str, game: Game) -> Error {
    let name = text::shortened(name, QUOTED);
    if letters_of(&name).is_empty() {
        return Error::input("a class needs its name, as in #two-pair+");
    }
    let nearest = nearest_words(&name, game);
    Error::input(format!("#{name} is not a class; the nearest are {nearest}"))
}

fn lacking_in_game(word: ClassWord, game: Game) -> Error {
    let title = game.title();
    let parent = match word.role(game) {
        ClassRole::Refines(parent) => Some(parent),
        _ => None,
    };
    let substitute = match word {
        ClassWord::Class(HandClass::Wrap) => Some(HandClass::OpenEnded),
        ClassWord::Class(HandClass::Set) => Some(HandClass::Trips),
        ClassWord::Class(class) if class.is_one_pair() => Some(HandClass::Pair),
        ClassWord::Class(class) if class.role(game) == ClassRole::Low => {
            HandClass::of_game(game).find(|other| other.role(game) == ClassRole::Low)
        }
        _ => parent,
    };
    let advice = match substitute.filter(|class| class.exists_in(game)) {
        Some(class) => format!("try {}", ClassWord::Class(class)),
        None => format!(
            "choose another game, or a class such as {}",
            nearest_words(&word.name(), game)
        ),
    };
    Error::input(format!("{title} has no {word}; {advice}"))
}

/// The game's words that are most like this name, with commas between them.
fn nearest_words(name: &str, game: Game) -> String {
    let typed = letters_of(name);
    let likeness = |word: &ClassWord| strsim::jaro_winkler(&typed, &letters_of(&word.name()));

    let mut words = ClassWord::listed(game);
    words.sort_by(|a, b| likeness(b).total_cmp(&likeness(a)));
    let nearest = words.iter().take(OFFERED_NAMES).map(ClassWord::to_string);
    nearest.collect::<Vec<_>>().join(", ")
}
