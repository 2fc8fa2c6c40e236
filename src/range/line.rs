//! A range as a line of play: the hands that it starts with, and then a filter for each street.
//!
//! The app edits a range through this, and writes it back as text. So saving, undo and the command
//! line need know nothing of it. A line is made from the parser's tree, and every part that is not
//! edited keeps the text at its span.

use std::fmt;
use std::sync::Arc;

use super::formats::is_whole_export;
use super::parsed::ParsedText;
use super::scan::whole_file;
use super::tree::{RangeForm, RangeTree, StreetFilter};
use super::vocabulary::WhichBoard;
use super::write::percent_digits;
use crate::game::{Game, Street};
use crate::hands::SetOperation;
use crate::holding::ClassWord;

const WHOLE: f64 = 1.0;

/// A range such as `$BB:flop(#pair+,#draw):~turn(#top-pair+)`, taken apart.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LineOfPlay {
    start: Arc<str>,
    filters: Vec<WrittenFilter>,
}

#[derive(Clone, Debug, PartialEq)]
struct WrittenFilter {
    filter: StreetFilter,
    items: Vec<FilterItem>,
}

/// What stands between two commas of a filter.
#[derive(Clone, Debug, PartialEq)]
struct FilterItem {
    text: String,
    /// What it means, if it is only about classes.
    tick: Option<Tick>,
}

impl LineOfPlay {
    /// A range with no filters at its end.
    pub fn starting_with(text: &str) -> Self {
        Self {
            start: text.trim().into(),
            filters: Vec::new(),
        }
    }

    /// In `AA,KK:flop(#set)` the filter is only the kings', so all of that is the start.
    pub fn of(parsed: &ParsedText) -> Self {
        let source = &**parsed.source();
        let RangeForm::Narrowed { first, steps } = &parsed.tree().form else {
            return Self::starting_with(source);
        };

        let mut start = source.trim_end();
        let mut filters = Vec::new();
        for step in steps.iter().rev() {
            let span = &step.operand.span;
            if let RangeForm::Filtered { filter, inner } = &step.operand.form
                && step.operation == SetOperation::Keep
                && span.end == start.len()
                && let Some(before) = source[..span.start].trim_end().strip_suffix(':')
                && let Some((_name, inside)) = source[..span.end - 1]
                    .split_at(span.start)
                    .1
                    .split_once('(')
            {
                filters.insert(
                    0,
                    WrittenFilter {
                        filter: *filter,
                        items: FilterItem::all_in(inner, inside, source),
                    },
                );
                start = before.trim_end();
            } else {
                break;
            }
        }

        if filters.len() == steps.len() && first.span.end == start.len() {
            start = without_brackets(start.trim_start());
        }
        if start.is_empty() {
            // `:flop(#set)` starts from every hand.
            start = "random";
        }
        Self {
            filters,
            ..Self::starting_with(start)
        }
    }

    /// The text before the filters.
    pub fn start(&self) -> &str {
        &self.start
    }

    pub fn set_start(&mut self, start: &str) {
        self.start = start.into();
    }

    pub fn has_filters(&self) -> bool {
        !self.filters.is_empty()
    }

    /// Whether the start would still be read as it is with a filter after it. Some tools' exports
    /// have to stand alone.
    pub fn can_take_filters(&self) -> bool {
        self.has_filters() || !is_whole_export(&self.start)
    }

    /// The street's filter, if it has one.
    pub fn filter(&self, street: Street) -> Option<StreetFilter> {
        Some(self.filters[self.position(street)?].filter)
    }

    fn position(&self, street: Street) -> Option<usize> {
        self.filters
            .iter()
            .rposition(|written| written.filter.street == street)
    }

    /// What the street's filter keeps. With two boards, `board` is the one whose classes are meant.
    pub fn ticks(&self, street: Street, game: Game, board: Option<WhichBoard>) -> ClassTicks {
        let items = self
            .position(street)
            .map_or(&[][..], |index| &self.filters[index].items);
        ClassTicks::among(items, game, board)
    }

    /// Narrows the range to these hands on this street, after any filter that it has there.
    pub fn keep(&mut self, street: Street, hands: &str) {
        let items = vec![FilterItem {
            text: hands.to_owned(),
            tick: None,
        }];
        self.add_filter(street, items);
    }

    fn add_filter(&mut self, street: Street, items: Vec<FilterItem>) {
        self.filters.push(WrittenFilter {
            filter: StreetFilter {
                street,
                is_on: true,
            },
            items,
        });
        self.filters
            .sort_by_key(|written| written.filter.street.cards());
    }

    /// Gives the street a filter with these ticks and switches it on. With none, the filter goes.
    pub fn set_ticks(&mut self, street: Street, ticks: ClassTicks) {
        if let Some(index) = self.position(street) {
            self.filters.remove(index);
        }

        let items = ticks.items();
        if !items.is_empty() {
            self.add_filter(street, items);
        }
    }

    /// Switches the latest filter up to this street off or on, and returns it as it is now.
    pub fn switch(&mut self, street: Street) -> Option<StreetFilter> {
        let filters = self.filters.iter_mut().map(|written| &mut written.filter);
        let latest = filters
            .filter(|filter| filter.street.cards() <= street.cards())
            .max_by_key(|filter| filter.street.cards())?;
        latest.is_on = !latest.is_on;
        Some(*latest)
    }
}

impl fmt::Display for LineOfPlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = &*self.start;
        if self.filters.is_empty() || start.is_empty() {
            return f.write_str(start);
        }

        match whole_file(start) {
            // Among other terms a path needs its quotes.
            Some(path) => write!(f, "@\"{path}\"")?,
            None if needs_no_brackets(start) => f.write_str(start)?,
            None => write!(f, "({start})")?,
        }
        for WrittenFilter { filter, items } in &self.filters {
            f.write_str(":")?;
            if !filter.is_on {
                write!(f, "{}", StreetFilter::OFF_MARK)?;
            }
            let texts: Vec<&str> = items.iter().map(|item| item.text.as_str()).collect();
            write!(f, "{}({})", filter.street.name(), texts.join(","))?;
        }
        Ok(())
    }
}

/// `AA,KK` for the group `(AA,KK)`. A stud hand such as `(As2s)3h4h5h6h(7h)` is no group.
fn without_brackets(term: &str) -> &str {
    let inside = term
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')'));
    inside
        .filter(|inside| inside.matches(['(', ')']).next() != Some(")"))
        .unwrap_or(term)
}

/// Whether a `:` after the text is sure to narrow all of it.
fn needs_no_brackets(text: &str) -> bool {
    let is_number = text.chars().all(|c| c.is_ascii_digit()) && text.contains(['0', '1']);
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "$%*+-_#".contains(c);
    let path = text
        .strip_prefix("@\"")
        .and_then(|rest| rest.strip_suffix('"'));
    let is_quoted_file = path.is_some_and(|path| !path.contains('"'));
    is_quoted_file || (text.chars().all(is_plain) && !is_number)
}

impl FilterItem {
    /// The items of a filter's tree. `inside` is the text between its parentheses.
    fn all_in(inner: &RangeTree, inside: &str, source: &str) -> Vec<Self> {
        let trees = match &inner.form {
            RangeForm::Union(items) if items.len() > 1 => items,
            _ => std::slice::from_ref(inner),
        };
        let item = |tree: &RangeTree| Self {
            text: source.get(tree.span.clone()).unwrap_or_default().to_owned(),
            tick: Tick::of(tree),
        };
        let items: Vec<Self> = trees.iter().map(item).collect();

        // A weight over several items, as in `50:#set,#draw`, is in no item's span. Such a list stays in one piece.
        let substance = |text: &str| {
            text.chars()
                .filter(|&c| c != ',' && !c.is_whitespace())
                .count()
        };
        let is_list = !matches!(inner.form, RangeForm::Streets(_));
        if is_list
            && items
                .iter()
                .map(|item| substance(&item.text))
                .sum::<usize>()
                == substance(inside)
        {
            return items;
        }
        vec![Self {
            text: format!("({})", inside.trim()),
            tick: None,
        }]
    }
}

/// A class word, perhaps with exceptions and a weight, such as `#top-pair+!#weak-kicker@50`.
#[derive(Clone, Debug, PartialEq)]
struct Tick {
    board: Option<WhichBoard>,
    word: ClassWord,
    except: Vec<ClassWord>,
    weight: f64,
}

impl Tick {
    fn of(tree: &RangeTree) -> Option<Self> {
        match &tree.form {
            &RangeForm::Class(word, board) => Some(Self {
                board,
                word,
                except: Vec::new(),
                weight: WHOLE,
            }),
            RangeForm::Weighted { inner, weight } => {
                let tick = Self::of(inner)?;
                Some(Self {
                    weight: tick.weight * weight,
                    ..tick
                })
            }
            RangeForm::Narrowed { first, steps } => {
                let mut tick = Self::of(first)?;
                for step in steps {
                    match step.operand.form {
                        RangeForm::Class(word, board)
                            if step.operation == SetOperation::Remove && board == tick.board =>
                        {
                            tick.except.push(word)
                        }
                        _ => return None,
                    }
                }
                Some(tick)
            }
            _ => None,
        }
    }

    fn covers(&self, word: ClassWord, game: Game) -> bool {
        self.word.covers(word, game) && !self.except.iter().any(|out| out.covers(word, game))
    }
}

impl fmt::Display for Tick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = self.board.map_or("#", WhichBoard::prefix);
        let words = [&self.word].into_iter().chain(&self.except);
        let words: Vec<String> = words
            .map(|word| word.to_string().replacen('#', prefix, 1))
            .collect();
        f.write_str(&words.join("!"))?;
        if self.weight != WHOLE {
            write!(f, "@{}", percent_digits(self.weight))?;
        }
        Ok(())
    }
}

/// The classes inside one filter, as a list to tick.
///
/// Unticking a class that a wider word takes in makes it an exception: without its weak kickers,
/// `#top-pair+` becomes `#top-pair+!#weak-kicker`.
pub struct ClassTicks {
    game: Game,
    /// With two boards, the one that the ticks are about.
    board: Option<WhichBoard>,
    ticks: Vec<Tick>,
    /// The filter's other items, which stay as they were written.
    others: Vec<FilterItem>,
}

/// The list as a range of its own.
impl fmt::Display for ClassTicks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let texts: Vec<String> = self.items().into_iter().map(|item| item.text).collect();
        f.write_str(&texts.join(","))
    }
}

impl ClassTicks {
    /// The classes of a whole range, such as `#top-pair+,#flush-draw@50`.
    pub fn of(parsed: &ParsedText, game: Game, board: Option<WhichBoard>) -> Self {
        let source = parsed.source();
        Self::among(
            &FilterItem::all_in(parsed.tree(), source, source),
            game,
            board,
        )
    }

    /// No ticks yet, beside any range text that is to stay as it is.
    pub fn beside(text: &str, game: Game, board: Option<WhichBoard>) -> Self {
        let text = match whole_file(text) {
            Some(path) => format!("@\"{path}\""),
            None => text.trim().to_owned(),
        };
        let other = (!text.is_empty()).then_some(FilterItem { text, tick: None });
        Self::among(other.as_slice(), game, board)
    }

    fn among(items: &[FilterItem], game: Game, board: Option<WhichBoard>) -> Self {
        let mut ticks = Self {
            game,
            board,
            ticks: Vec::new(),
            others: Vec::new(),
        };
        for item in items {
            match &item.tick {
                Some(tick) if tick.board == board => ticks.ticks.push(tick.clone()),
                _ => ticks.others.push(item.clone()),
            }
        }
        ticks
    }

    fn items(&self) -> Vec<FilterItem> {
        let ticked = self.ticks.iter().map(|tick| FilterItem {
            text: tick.to_string(),
            tick: Some(tick.clone()),
        });
        ticked.chain(self.others.iter().cloned()).collect()
    }

    /// Ticks the word's hands whole, or unticks them if they are.
    pub fn toggle(&mut self, word: ClassWord) {
        let is_whole = self.weight(word) == WHOLE && !self.is_mixed(word);
        self.set(word, if is_whole { 0.0 } else { WHOLE });
    }
    /// The weight at which the filter keeps this class as a whole. It is zero if it is not ticked.
    pub fn weight(&self, word: ClassWord) -> f64 {
        let covering = self
            .ticks
            .iter()
            .filter(|tick| tick.covers(word, self.game));
        covering.map(|tick| tick.weight).fold(0.0, f64::max)
    }

    /// Whether a finer class inside this one is kept at another weight.
    pub fn is_mixed(&self, word: ClassWord) -> bool {
        let named = self
            .ticks
            .iter()
            .flat_map(|tick| tick.except.iter().chain([&tick.word]));
        named
            .map(|named| named.plain())
            .any(|part| word.covers(part, self.game) && self.weight(part) != self.weight(word))
    }

    /// Keeps the word's hands at this weight, where zero unticks it.
    pub fn set(&mut self, word: ClassWord, weight: f64) {
        let game = self.game;
        self.ticks.retain(|tick| !word.covers(tick.word, game));
        for tick in &mut self.ticks {
            if tick.word.covers(word, game) {
                tick.except.retain(|&out| !word.covers(out, game));
            }
            if tick.covers(word, game) && tick.weight != weight {
                tick.except.push(word);
            }
        }
        if self.weight(word) != weight {
            self.ticks.push(Tick {
                board: self.board,
                word,
                except: Vec::new(),
                weight,
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::error::Result;
    use crate::game::Street::{Flop, Turn};
    use crate::{RangeParser, Resolver};

    /// Every name and every file holds aces.
    struct Aces;

    impl Resolver for Aces {
        fn named_range(&self, _: &str, _: Game) -> Result<Option<Arc<str>>> {
            Ok(Some("AA".into()))
        }

        fn file(&self, _: &Path) -> Result<Arc<str>> {
            Ok("AA:river(#nuts)".into())
        }
    }

    fn line(text: &str) -> LineOfPlay {
        RangeParser::new(Game::Holdem)
            .resolver(&Aces)
            .parse(text)
            .unwrap()
            .line_of_play()
    }

    fn word(name: &str) -> ClassWord {
        ClassWord::read(name, Game::Holdem).unwrap()
    }

    fn ticked(text: &str, street: Street, name: &str, weight: f64) -> String {
        let mut edited = line(text);
        let mut ticks = edited.ticks(street, Game::Holdem, None);
        ticks.set(word(name), weight);
        edited.set_ticks(street, ticks);

        let written = edited.to_string();
        assert_eq!(
            line(&written).to_string(),
            written,
            "{text} does not read back"
        );
        written
    }

    #[test]
    fn a_filter_narrows_the_whole_range() {
        for (range, narrowed) in [
            ("$BTN", "$BTN:flop(#set)"),
            ("77", "77:flop(#set)"),
            ("QQ+,AK", "(QQ+,AK):flop(#set)"),
            ("22+ AK", "(22+ AK):flop(#set)"),
            ("AA:0.5", "(AA:0.5):flop(#set)"),
            ("AA,KK:flop(#draw)", "(AA,KK:flop(#draw)):flop(#set)"),
            ("AK!flop(#draw)", "(AK!flop(#draw)):flop(#set)"),
            ("(AA):(KK):turn(#air)", "((AA):(KK)):flop(#set):turn(#air)"),
            (":turn(#air)", "random:flop(#set):turn(#air)"),
            ("@my range.txt", "@\"my range.txt\":flop(#set)"),
        ] {
            assert_eq!(ticked(range, Flop, "set", 1.0), narrowed);
        }
    }

    #[test]
    fn a_filter_goes_with_its_last_tick() {
        assert_eq!(
            ticked("(QQ+,AK):flop(#set):turn(#air)", Turn, "air", 0.0),
            "(QQ+,AK):flop(#set)"
        );
        assert_eq!(
            ticked(" (QQ+,AK) : flop (#set) ", Flop, "set", 0.0),
            "QQ+,AK"
        );
    }

    #[test]
    fn a_tick_changes_only_what_it_must() {
        for (before, name, weight, after) in [
            ("#set", "gutshot", 0.5, "#set,#gutshot@50"),
            ("#set, #gutshot@50", "gutshot", 0.0, "#set"),
            (
                "#set,#top-kicker,#draw",
                "top-pair+",
                1.0,
                "#draw,#top-pair+",
            ),
            ("#top-pair+", "weak-kicker", 0.0, "#top-pair+!#weak-kicker"),
            ("#top-pair+!#weak-kicker", "weak-kicker", 1.0, "#top-pair+"),
            ("#top-pair+", "set", 0.25, "#top-pair+!#set,#set@25"),
            ("#top-pair+!#set,#set@25", "set", 1.0, "#top-pair+"),
            ("[A,K]s,#set:AA", "air", 1.0, "#air,[A,K]s,#set:AA"),
            ("(AA,KK):#set,$mine", "air", 1.0, "#air,(AA,KK):#set,$mine"),
            ("#set:0.5", "air", 1.0, "#set@50,#air"),
            ("50:#set,AK", "air", 1.0, "#air,(50:#set,AK)"),
            (
                "HavePair OR HaveSet",
                "air",
                1.0,
                "#air,(HavePair OR HaveSet)",
            ),
        ] {
            assert_eq!(
                ticked(&format!("AK:flop({before})"), Flop, name, weight),
                format!("AK:flop({after})")
            );
        }
    }

    #[test]
    fn a_wider_word_ticks_the_classes_inside_it() {
        let ticks =
            line("AK:flop(#top-pair+!#weak-kicker,#draw@50)").ticks(Flop, Game::Holdem, None);
        let weights = ["top-set", "weak-kicker", "middle-pair", "nut-flush-draw"]
            .map(|name| ticks.weight(word(name)));
        assert_eq!(weights, [1.0, 0.0, 0.0, 0.5]);
        assert!(ticks.is_mixed(word("top-pair")));
        assert!(!ticks.is_mixed(word("set")));
    }

    #[test]
    fn switching_twice_gives_the_text_back() {
        let mut off = line("$BB:flop(#set):river(#nuts)");
        off.switch(Turn);
        assert_eq!(off.to_string(), "$BB:~flop(#set):river(#nuts)");

        let mut on = line(&off.to_string());
        on.switch(Turn);
        assert_eq!(on.to_string(), "$BB:flop(#set):river(#nuts)");
    }
}
