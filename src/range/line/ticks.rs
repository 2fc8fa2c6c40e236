//! The classes inside one filter, as a list to tick.
//!
//! A tick is a word, perhaps with exceptions and a weight. Unticking a class that a wider word takes
//! in makes it an exception: without its weak kickers, `#top-pair+` becomes `#top-pair+!#weak-kicker`.

use std::fmt;

use super::text::outside_brackets;
use crate::game::Game;
use crate::holding::ClassWord;
use crate::range::WhichBoard;
use crate::range::write::percent_digits;

const WHOLE: f64 = 1.0;

pub struct ClassTicks {
    game: Game,
    /// With two boards, the one that the ticks are about.
    board: Option<WhichBoard>,
    ticks: Vec<Tick>,
    /// The filter's other items, as they were written.
    others: Vec<String>,
}

struct Tick {
    word: ClassWord,
    except: Vec<ClassWord>,
    weight: f64,
}

impl Tick {
    /// Reads `#top-pair+!#weak-kicker@50`.
    fn read(item: &str, game: Game, board: Option<WhichBoard>) -> Option<Self> {
        let (words, weight) = match item.split_once('@') {
            Some((words, percent)) => (words, percent.parse::<f64>().ok()? / 100.0),
            None => (item, WHOLE),
        };
        let read_word = |text: &str| {
            let is_word = |c: char| c.is_ascii_alphanumeric() || "-_+".contains(c);
            let name = text
                .trim()
                .strip_prefix(board.map_or("#", WhichBoard::prefix))?;
            name.chars()
                .all(is_word)
                .then(|| ClassWord::read(name, game).ok())?
        };

        let mut words = words.split('!').map(read_word);
        Some(Self {
            word: words.next()??,
            except: words.collect::<Option<_>>()?,
            weight,
        })
    }

    fn covers(&self, word: ClassWord, game: Game) -> bool {
        self.word.covers(word, game) && !self.except.iter().any(|out| out.covers(word, game))
    }

    fn text(&self, board: Option<WhichBoard>) -> String {
        let prefix = board.map_or("#", WhichBoard::prefix);
        let words = [&self.word].into_iter().chain(&self.except);
        let words: Vec<String> = words
            .map(|word| word.to_string().replacen('#', prefix, 1))
            .collect();
        let mut text = words.join("!");
        if self.weight != WHOLE {
            text += &format!("@{}", percent_digits(self.weight));
        }
        text
    }
}

impl ClassTicks {
    /// `inside` is the text between a filter's parentheses.
    pub fn read(inside: &str, game: Game, board: Option<WhichBoard>) -> Self {
        let mut ticks = Self {
            game,
            board,
            ticks: Vec::new(),
            others: Vec::new(),
        };
        let commas = outside_brackets(inside).filter(|&(_, c)| c == ',');
        let mut start = 0;
        for end in commas.map(|(at, _)| at).chain([inside.len()]) {
            let item = inside[start..end].trim();
            start = end + ",".len();
            match Tick::read(item, game, board) {
                Some(tick) => ticks.ticks.push(tick),
                None if item.is_empty() => {}
                None => ticks.others.push(item.to_owned()),
            }
        }
        ticks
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
        let named = self.ticks.iter();
        let named = named.flat_map(|tick| tick.except.iter().chain([&tick.word]));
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
                word,
                except: Vec::new(),
                weight,
            });
        }
    }
}

impl fmt::Display for ClassTicks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut items: Vec<String> = self
            .ticks
            .iter()
            .map(|tick| tick.text(self.board))
            .collect();
        items.extend(self.others.iter().cloned());
        f.write_str(&items.join(","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn word(name: &str) -> ClassWord {
        ClassWord::read(name, Game::Holdem).unwrap()
    }

    #[test]
    fn a_tick_changes_only_what_it_must() {
        for (before, name, weight, after) in [
            ("", "set", 1.0, "#set"),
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
        ] {
            let mut ticks = ClassTicks::read(before, Game::Holdem, None);
            ticks.set(word(name), weight);
            assert_eq!(ticks.to_string(), after, "{before}");
        }
    }

    #[test]
    fn a_wider_word_ticks_the_classes_inside_it() {
        let ticks = ClassTicks::read("#top-pair+!#weak-kicker,#draw@50", Game::Holdem, None);
        let weights = ["top-set", "weak-kicker", "middle-pair", "nut-flush-draw"]
            .map(|name| ticks.weight(word(name)));
        assert_eq!(weights, [1.0, 0.0, 0.0, 0.5]);
        assert!(ticks.is_mixed(word("top-pair")));
        assert!(!ticks.is_mixed(word("set")));
    }
}
