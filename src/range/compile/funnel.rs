//! A range's hands on each street of one board, as its filters come into force one by one.

use rustc_hash::FxHashMap;

use super::Compiled;
use super::recipe::{ClassTerm, Recipe};
use super::terms::RangeCompiler;
use crate::cards::CardSet;
use crate::error::{Error, Result};
use crate::game::{Dealing, Game, Street};
use crate::hands::{HandSet, NodeId, Sieve};
use crate::holding::{ClassTest, Classifier, HoleSummariser, NutsSearch};
use crate::range::source_char::TextSpan;
use crate::range::vocabulary::BoardInPlay;
use crate::range::{DealtRange, WhichBoard};

#[derive(Clone, Debug)]
pub struct Funnel {
    pub unfiltered: HandSet,
    /// One for each street with a filter, earliest first. There is at least one.
    pub stages: Vec<FunnelStage>,
}

/// A range once the filters up to one street are in force.
#[derive(Clone, Debug)]
pub struct FunnelStage {
    pub street: Street,
    pub hands: HandSet,
    /// The weight of the hands that are live on that street, before its filter and after it.
    #[cfg_attr(not(feature = "tui"), expect(dead_code))]
    pub weight_before: f64,
    #[cfg_attr(not(feature = "tui"), expect(dead_code))]
    pub weight_after: f64,
    /// If this street's filter takes the last hands, the error that says so.
    pub dead_end: Option<Error>,
}

impl Funnel {
    /// The range as it was when this many cards were out.
    pub fn hands_with(&self, cards: usize) -> &HandSet {
        let stage = self
            .stages
            .iter()
            .rfind(|stage| stage.street.cards() <= cards);
        stage.map_or(&self.unfiltered, |stage| &stage.hands)
    }

    /// The funnel as it was then, if it had a filter.
    pub(super) fn up_to(&self, cards: usize) -> Option<Self> {
        let mut earlier = self.clone();
        earlier.stages.retain(|stage| stage.street.cards() <= cards);
        (!earlier.stages.is_empty()).then_some(earlier)
    }

    /// The error of a filter that leaves no hand.
    pub fn dead_end(&self) -> Option<&Error> {
        self.stages.iter().find_map(|stage| stage.dead_end.as_ref())
    }

    pub(super) fn size(&self) -> usize {
        let stages: usize = self.stages.iter().map(|stage| stage.hands.size()).sum();
        self.unfiltered.size() + stages
    }
}

/// Carries out a recipe on one board, once without its filters and once more for each of their streets.
/// The filters that need more than the `known_cards` are kept for the deal.
pub(super) fn follow_streets(
    compiler: &mut RangeCompiler,
    recipe: &Recipe<NodeId>,
    game: Game,
    board: BoardInPlay,
    known_cards: usize,
) -> Result<Compiled> {
    let every_hand = compiler.any_from(game.deck().cards());
    let stud_hands = game
        .is_stud()
        .then(|| recipe.envelope(&mut compiler.builder, every_hand));
    let mut follower = StreetFollower {
        compiler,
        game,
        board,
        stud_hands,
        class_hands: FxHashMap::default(),
    };

    let unfiltered = follower.finished(recipe, 0)?;
    let mut compiled = Compiled::plain(unfiltered);
    let (in_force, waiting): (Vec<_>, Vec<_>) = filter_streets(recipe)
        .into_iter()
        .partition(|(street, _)| street.cards() <= known_cards);
    for (street, span) in in_force {
        compiled.hands = follower.finished(recipe, street.cards())?;
        let funnel = compiled.funnel.get_or_insert_with(|| Funnel {
            unfiltered: follower.snapshot(unfiltered),
            stages: Vec::new(),
        });
        let before = funnel.hands_with(street.cards());
        let stage = follower.stage(street, span, before, follower.snapshot(compiled.hands));
        funnel.stages.push(stage);
    }

    if !waiting.is_empty() {
        let recipe = follower.with_known_classes(recipe, known_cards)?;
        compiled.dealt = DealtRange::new(
            recipe.map(&|hands| follower.snapshot(hands)),
            game,
            board.dead,
        );
    }
    if unfiltered == NodeId::NOTHING {
        let notice = "no hand of this range is in those classes with these cards";
        compiler.notices.add(notice.to_owned());
    }
    Ok(compiled)
}

/// Each street that has a filter, with the place of its first. The earliest comes first.
fn filter_streets(recipe: &Recipe<NodeId>) -> Vec<(Street, &TextSpan)> {
    let mut streets = Vec::new();
    recipe.visit(&mut |part| {
        if let Recipe::Filter { street, span, .. } = part {
            streets.push((*street, span));
        }
    });
    streets.sort_by_key(|(street, _)| street.cards());
    streets.dedup_by_key(|(street, _)| street.cards());
    streets
}

struct StreetFollower<'a, 'text> {
    compiler: &'a mut RangeCompiler<'text>,
    game: Game,
    board: BoardInPlay,
    /// There are far too many stud hands to classify them all, so only those that the range could
    /// hold are.
    stud_hands: Option<NodeId>,
    /// By a word's test and the cards that it is read with.
    class_hands: FxHashMap<(ClassTest, usize, WhichBoard), NodeId>,
}

impl StreetFollower<'_, '_> {
    fn snapshot(&self, hands: NodeId) -> HandSet {
        self.compiler.builder.snapshot(hands, self.compiler.layout)
    }

    fn stage(
        &self,
        street: Street,
        span: &TextSpan,
        before: &HandSet,
        hands: HandSet,
    ) -> FunnelStage {
        let seen = self.board_with(street.cards()) | self.board.dead;
        let weight_before = before.masses(seen).total();
        let weight_after = hands.masses(seen).total();

        let is_dead_end = weight_before > 0.0 && weight_after == 0.0;
        let dead_end = is_dead_end.then(|| {
            let message = format!(
                "this filter leaves no hand on {}; add a class to it, or switch it off as ~{}(...)",
                street.in_words(),
                street.name()
            );
            self.compiler
                .sources
                .place(Error::at(span.clone(), message))
        });
        FunnelStage {
            street,
            hands,
            weight_before,
            weight_after,
            dead_end,
        }
    }

    fn board_with(&self, cards: usize) -> CardSet {
        self.board.exact_with(cards).unwrap_or_default().cards()
    }

    /// The range's hands with the filters of the streets up to this many cards.
    fn finished(&mut self, recipe: &Recipe<NodeId>, cards_out: usize) -> Result<NodeId> {
        let hands = self.hands(recipe, cards_out)?;
        let hands = self.compiler.builder.without_zeros(hands);
        self.compiler.builder.check_limits()?;
        Ok(hands)
    }

    fn hands(&mut self, part: &Recipe<NodeId>, cards_out: usize) -> Result<NodeId> {
        Ok(match part {
            Recipe::Fixed(hands) => *hands,
            Recipe::Class(term) => self.class(term)?,
            Recipe::Filter {
                street, left_out, ..
            } if street.cards() > cards_out => *left_out,
            Recipe::Filter { inner, .. } => self.hands(inner, cards_out)?,
            Recipe::Scaled(inner, factor) => {
                let hands = self.hands(inner, cards_out)?;
                self.compiler.builder.scale(hands, *factor)
            }
            Recipe::Chain(first, steps) => {
                let mut hands = self.hands(first, cards_out)?;
                for (operation, step) in steps {
                    let operand = self.hands(step, cards_out)?;
                    hands = self.compiler.builder.combine(*operation, hands, operand);
                }
                hands
            }
        })
    }

    /// The recipe with hands in the place of each part that the known cards decide.
    fn with_known_classes(
        &mut self,
        part: &Recipe<NodeId>,
        known_cards: usize,
    ) -> Result<Recipe<NodeId>> {
        let is_known = filter_streets(part)
            .iter()
            .all(|(street, _)| street.cards() <= known_cards);
        Ok(match part {
            _ if is_known => Recipe::Fixed(self.hands(part, known_cards)?),
            Recipe::Fixed(_) | Recipe::Class(_) | Recipe::Filter { .. } => part.clone(),
            Recipe::Scaled(inner, factor) => Recipe::Scaled(
                Box::new(self.with_known_classes(inner, known_cards)?),
                *factor,
            ),
            Recipe::Chain(first, steps) => {
                let first = self.with_known_classes(first, known_cards)?;
                let mut parts = Vec::new();
                for (operation, step) in steps {
                    parts.push((*operation, self.with_known_classes(step, known_cards)?));
                }
                Recipe::Chain(Box::new(first), parts)
            }
        })
    }

    fn class(&mut self, term: &ClassTerm) -> Result<NodeId> {
        let key = (term.test, term.cards, term.board);
        if let Some(&hands) = self.class_hands.get(&key) {
            return Ok(hands);
        }
        self.compiler.words.fail_if_cancelled()?;

        // The cards of the other board cannot come on this one.
        let board = self
            .board
            .start_of(term.board, term.cards)
            .unwrap_or_default()
            .cards();
        let on_boards: CardSet = WhichBoard::BOTH
            .map(|which| self.board.known(which).cards())
            .into_iter()
            .collect();
        let dead = (self.board.dead | on_boards) - self.board.known(term.board).cards();
        let classifier = Classifier {
            game: self.game,
            board,
            dead,
        };
        let tested = match self.game.dealing() {
            Dealing::Board { .. } => self.compiler.layout,
            Dealing::Stud => self.compiler.layout.cut_to(term.cards),
        };
        let candidates = match self.stud_hands {
            Some(hands) => hands,
            None => self
                .compiler
                .any_from(self.game.deck().cards() - classifier.board),
        };

        let summariser = HoleSummariser::new(classifier, &[term.test], tested.cards());
        let search = NutsSearch::for_tests(&[term.test]);
        let sieve = Sieve {
            places: tested.places(),
            summary: &|hole| summariser.summary(hole),
            passes: &|hole| term.test.admits(classifier.profile_with(hole, search)),
        };
        let Some(hands) = self.compiler.builder.sifted(candidates, sieve) else {
            let message = "the range has too many different hands to sort into classes; give more of its cards, such as those that are showing";
            return Err(Error::at(term.span.clone(), message));
        };
        self.class_hands.insert(key, hands);
        Ok(hands)
    }
}
