//! What an expression can see of a hand that has more than two cards.
//!
//! Made hands, draws, lists and chances exist only in hold'em. So whatever else an expression does
//! with a longer hand, it learns about it only through `hand$` tests, `PairInHand` and
//! `SuitsInHand`. Hands that agree in all of those that it names get the same answer.
//!
//! A summary therefore holds how far the cards so far have come in each of them. The summary for
//! `hand$AKSuited OR hand$QQ` is empty after `AsKh`, and after `AsKsQd` says that the first test has
//! passed. Tests that have failed or not yet begun are left out, which keeps it short.

use rustc_hash::FxHashSet;

use super::expression::Expression;
use super::program::Formula;
use super::rule_file::RuleFile;
use super::symbols::{CardTest, HoleFact, Meaning, TestedCards};
use crate::cards::{CardSet, Rank, Suit};
use crate::game::Game;
use crate::hands::{Summariser, Summary};
use crate::holding::{RankSet, Texture};

// Rough costs, in units of one test's part in a summary.
/// Storing and finding a summary.
const WORK_PER_SUMMARY: u64 = 64;
/// The most that summaries may take for each hand. Trying a hand costs several times as much, so
/// little is lost on an expression that tells nearly all hands apart.
const MAX_WORK_PER_HAND: u64 = 6;

#[derive(Default)]
pub struct HoleView<'a> {
    /// Each different `hand$` test.
    tests: Vec<&'a CardTest>,
    sees_pairs: bool,
    /// How many cards of each suit it can count up to.
    counts_suits_to: usize,
}

impl RuleFile {
    /// What the expression sees of hands of this size, or `None` where it can see everything.
    pub fn hole_view<'a>(
        &'a self,
        expression: &'a Expression,
        hole_cards: usize,
    ) -> Option<HoleView<'a>> {
        if hole_cards == Game::Holdem.hole_cards() {
            return None;
        }

        let mut view = HoleView::default();
        let mut test_texts = FxHashSet::default();
        for formula in self.program.reachable_from(vec![&expression.formula]) {
            match formula {
                Formula::Cards(test)
                    if test.tested == TestedCards::Hand && test_texts.insert(&test.text) =>
                {
                    view.add_test(test);
                }
                Formula::Symbol(symbol) => view.add_symbol(symbol.meaning),
                _ => {}
            }
        }
        Some(view)
    }
}

impl<'a> HoleView<'a> {
    fn add_test(&mut self, test: &'a CardTest) {
        self.tests.push(test);
        self.counts_suits_to = self.counts_suits_to.max(test.counts_suits_to());
    }

    fn add_symbol(&mut self, meaning: Meaning) {
        match meaning {
            Meaning::Hole(HoleFact::IsPaired) => self.sees_pairs = true,
            Meaning::Hole(HoleFact::SuitCount) => {
                self.counts_suits_to = self.counts_suits_to.max(1);
            }
            // The others are about the board, or an error for every hand alike.
            _ => {}
        }
    }

    /// Whether there is a pair and how long each suit is, as far as it sees them, in one number.
    fn shape(&self, cards: CardSet) -> u32 {
        let mut shape = usize::from(self.sees_pairs && Texture::of(cards).is_paired());
        for suit in RankSet::by_suit(cards) {
            shape = shape * (self.counts_suits_to + 1) + suit.len().min(self.counts_suits_to);
        }
        shape as u32
    }
}

impl Summariser for HoleView<'_> {
    fn summary(&self, cards: CardSet, lowest: Rank) -> Summary {
        let dealt = RankSet::above(Some(lowest)).with(lowest);

        let mut summary = vec![self.shape(cards)];
        for (index, test) in self.tests.iter().enumerate() {
            if let Some(suits) = test.progress(cards, dealt) {
                summary.push((index as u32) << Suit::COUNT | u32::from(suits));
            }
        }
        summary
    }

    fn max_summaries(&self, hands: u64) -> u64 {
        MAX_WORK_PER_HAND * hands / (WORK_PER_SUMMARY + self.tests.len() as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Calculator;
    use crate::cards::{Card, choose, read_cards};
    use crate::error::{Error, Result};
    use crate::game::Street;
    use crate::hands::{DiagramBuilder, Hand, Layout};
    use crate::lanes::RandomStream;
    use crate::ppl::{
        BoardByStreet, ChanceSource, Interpreter, KnownCards, Opposition, RuleText, Scenario,
        Situation, StartingPlace, WinAndTie,
    };

    /// Few ranks, so that the tests of one expression overlap, with both ends of the deck among them.
    const RANKS: [&str; 5] = ["A", "K", "9", "3", "2"];
    const RULES: &str = "\
##f$inner##
hand$K9Suited ? SuitsInHand : hand$33
##f$outer##
WHEN hand$A SET user_ace
WHEN hand$2c
  WHEN user_ace RETURN f$inner + 1 FORCE
WHEN Others RETURN PairInHand FORCE
";

    struct NoEquities;

    impl ChanceSource for NoEquities {
        fn starting_place(&self, _: CardSet, _: usize) -> Result<StartingPlace> {
            Err(Error::input("no engine"))
        }

        fn chances(&self, _: CardSet, _: Opposition) -> Result<WinAndTie> {
            Err(Error::input("no chances"))
        }
    }

    /// A view that never gives up, however few hands there are.
    struct Patient<'a>(HoleView<'a>);

    impl Summariser for Patient<'_> {
        fn summary(&self, cards: CardSet, lowest: Rank) -> Summary {
            self.0.summary(cards, lowest)
        }

        fn max_summaries(&self, _: u64) -> u64 {
            u64::MAX
        }
    }

    fn one_of<T: Copy>(choices: &[T], dice: &mut RandomStream) -> T {
        choices[(dice.fraction() * choices.len() as f64) as usize]
    }

    fn random_test(dice: &mut RandomStream) -> String {
        let mut text = String::new();
        for _ in 0..one_of(&[1, 2, 2, 3], dice) {
            text += one_of(&RANKS, dice);
            text += one_of(&["", "", "", "", "h", "c"], dice);
            text += one_of(&["", "", "Suited"], dice);
        }
        // An exact card may not be written twice.
        match CardTest::read(TestedCards::Hand, &text) {
            Ok(test) => test.text,
            Err(_) => random_test(dice),
        }
    }

    fn random_expression(depth: usize, dice: &mut RandomStream) -> String {
        const OTHER_WORDS: [&str; 8] = [
            "PairInHand",
            "(SuitsInHand = 2)",
            "(SuitsInHand > 2)",
            "(f$outer = 1)",
            "(f$outer > 2)",
            "board$K",
            "FlushPossible",
            // An error outside hold'em, for the hands that get as far as asking.
            "(hand$999 AND HaveSet)",
        ];
        if depth == 0 {
            let is_test = dice.fraction() < 0.7;
            return if is_test {
                random_test(dice)
            } else {
                one_of(&OTHER_WORDS, dice).to_owned()
            };
        }

        let left = random_expression(depth - 1, dice);
        let operator = one_of(&["AND", "OR", "XOR", "AND NOT", "+", "="], dice);
        let right = random_expression(depth - 1, dice);
        format!("({left} {operator} {right})")
    }

    #[test]
    fn summaries_give_the_same_hands_as_trying_each() {
        let mut dice = RandomStream::new(1, 0);
        let scenario = Scenario::usual(Game::Omaha, Street::Flop);
        for _ in 0..600 {
            let size = one_of(&[3, 4, 5, 6], &mut dice);
            let source = random_expression(one_of(&[0, 1, 2, 3], &mut dice), &mut dice);
            let rules = RuleText {
                path: "rules".to_owned(),
                text: RULES.to_owned(),
            };
            let file = RuleFile::load(rules, Vec::new(), size).unwrap();
            let expression = file.expression(&source, size).unwrap();

            let flop = read_cards(one_of(&["Ks9s7s", "2c2d3h", "AhQd5c"], &mut dice)).unwrap();
            let board = Hand::new(Layout::board(flop.len()), &flop);
            // The sevens stand for the ranks that no test names.
            let mut deck: CardSet = Card::all().filter(|_| dice.fraction() < 0.85).collect();
            deck = (deck & RankSet::spelled("AK9732").cards()) - board.cards();

            let mut interpreter = Interpreter::new(&file, Some(&expression), &scenario.settings);
            let mut test = |hand: &Hand| {
                let cards = KnownCards {
                    hole: Some(hand.cards()),
                    board: Some(BoardByStreet::of(&board)),
                };
                let situation = Situation {
                    table: scenario.table(),
                    cards,
                    equities: &NoEquities,
                    is_as_set: true,
                };
                interpreter
                    .start_again()
                    .turn(situation)
                    .holds(&expression)
                    .map(f64::from)
            };

            let layout = Layout::unordered(size);
            let mut builder = DiagramBuilder::default();
            let view = Patient(file.hole_view(&expression, size).unwrap());
            let by_summary = builder.passing_by_summary(size, deck, &view, &mut test);
            let one_by_one = builder.passing(layout, deck, &mut test).map(Some);

            // In one builder, equal sets are the same node.
            let message = |error: Error| error.to_string();
            assert_eq!(
                by_summary.map_err(message),
                one_by_one.map_err(message),
                "{source}"
            );
        }
    }

    #[test]
    fn six_card_groups_hold_as_many_hands_as_they_should() {
        let count = |text| Calculator::new().range(text, Game::Omaha6).unwrap().count();
        assert_eq!(count("NOT PairInHand"), choose(13, 6) * 4_u64.pow(6));
        assert_eq!(count("SuitsInHand = 1"), 4 * choose(13, 6));
        assert_eq!(count("hand$A"), choose(52, 6) - choose(48, 6));
    }

    #[test]
    fn an_expression_that_tells_too_many_hands_apart_is_tried_on_each() {
        // A sum in which each of the aces, kings and queens counts for one.
        let cards = Card::all().rev().take(12);
        let tests: Vec<String> = cards.map(|card| format!("hand${card}")).collect();
        let text = format!("{} = 2", tests.join(" + "));

        let range = Calculator::new().range(&text, Game::Holdem3).unwrap();
        assert_eq!(range.count(), choose(12, 2) * 40);
    }
}
