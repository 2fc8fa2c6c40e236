//! The third step: a tree to its set of hands.
//!
//! Each term becomes a diagram, and each operator combines the diagrams below it. Exact hands are
//! the exception. A union gathers them into one list and makes a single diagram of that, which is
//! what makes a solver's export of many thousand hands quick to read. For `QQ+, AKs:0.5, A$W$s`:
//!
//! ```text
//!   a[a,2,3,4,5]       one variant                   70 hands
//!   xx                 a variant for each suit      312 hands
//!   the two, by `:`    A2s to A5s                    16 hands
//!   qq+ and aks        one list, with its weights    22 hands
//!   the union                                        38 hands, which weigh 36
//! ```
//!
//! A range with class words or street filters stands for other hands on each street and each flop.
//! Its other parts become diagrams once, and a *recipe* says how to put them together.
//!
//! | file | job |
//! |---|---|
//! | `terms` | The parts that are the same on any board |
//! | `recipe` | What a recipe is |
//! | `conditions` | A tree to its recipe |
//! | `funnel` | A recipe to its hands on each street of one board |
//! | `dealt` | A recipe to a hand's weight once more cards are dealt |

mod conditions;
mod dealt;
mod filtered_list;
mod funnel;
mod recipe;
mod terms;

use std::sync::Arc;

use super::dialect::Dialect;
use super::parse::Parsed;
use super::sources::Sources;
use super::tree::RangeTree;
use super::vocabulary::Vocabulary;
use crate::error::{Error, Result};
use crate::hands::{HandSet, Layout, NodeId};
use crate::limits;
use terms::RangeCompiler;

pub use dealt::{CardsByStreet, DealtRange};
pub use filtered_list::FilteredList;
pub use funnel::Funnel;

/// The hands in this layout that `parsed` describes.
pub fn compile(
    sources: &Sources,
    parsed: &Parsed,
    layout: Layout,
    dialect: Dialect,
    words: &dyn Vocabulary,
) -> Result<Reading> {
    let tree = &parsed.tree;
    check_size(tree)?;

    let mut compiler = RangeCompiler::new(sources, layout, dialect, words, parsed.notices.clone());
    let compiled = match dialect.classes_of {
        Some(game) if tree.class_terms() > 0 => compiler.with_classes(tree, game)?,
        _ => Compiled::plain(compiler.item(tree, 0)?),
    };
    let hands = compiler.builder.finish(compiled.hands, layout)?;
    check_weights(&hands)?;

    Ok(Reading {
        hands,
        description: parsed.description.clone(),
        notices: compiler.notices.into_list(),
        orderings: compiler.orderings,
        funnel: compiled.funnel.map(Arc::new),
        dealt: compiled.dealt.map(Arc::new),
    })
}

/// The parts of a [`Reading`] that depend on the board, before the hands are taken from the builder.
struct Compiled {
    hands: NodeId,
    funnel: Option<Funnel>,
    dealt: Option<DealtRange>,
}

impl Compiled {
    fn plain(hands: NodeId) -> Self {
        Self {
            hands,
            funnel: None,
            dealt: None,
        }
    }
}

/// Each expression and each class word may have to be tried on every hand of the game.
fn check_size(tree: &RangeTree) -> Result<()> {
    if tree.expressions().len() > limits::RANGE_EXPRESSIONS {
        return Err(Error::input(format!(
            "there are more than {} OpenPPL groups; join them with OR",
            limits::RANGE_EXPRESSIONS
        )));
    }
    if tree.class_terms() > limits::RANGE_CLASS_WORDS {
        return Err(Error::input(format!(
            "there are more than {} class words and filters",
            limits::RANGE_CLASS_WORDS
        )));
    }
    Ok(())
}

fn check_weights(hands: &HandSet) -> Result<()> {
    let allowed = 1.0 / limits::WEIGHT..=limits::WEIGHT;
    let Some(weight) = hands.weights().find(|weight| !allowed.contains(weight)) else {
        return Ok(());
    };

    let size = if weight > 1.0 { "large" } else { "small" };
    Err(Error::input(format!(
        "a weight is too {size}: it may be up to a billion times more or less than a whole hand"
    )))
}

/// The hands that a text stands for, and how it was read.
#[derive(Clone, Debug)]
pub struct Reading {
    pub hands: HandSet,
    /// The first few terms in words.
    #[cfg_attr(not(feature = "tui"), expect(dead_code))]
    pub description: String,
    pub notices: Vec<String>,
    /// The names of the orderings that its percentages used.
    pub orderings: Vec<String>,
    /// For a range with filters in force, its hands on each street.
    pub funnel: Option<Arc<Funnel>>,
    /// For a range with filters on streets that are still to be dealt. Its `hands` are then all
    /// those that it could hold in some deal.
    pub dealt: Option<Arc<DealtRange>>,
}

impl Reading {
    /// Hands that come from no text.
    pub fn of(hands: HandSet) -> Self {
        Self {
            hands,
            description: String::new(),
            notices: Vec::new(),
            orderings: Vec::new(),
            funnel: None,
            dealt: None,
        }
    }

    /// Its hands before any street's filter.
    #[cfg(feature = "tui")]
    pub fn unfiltered(&self) -> &HandSet {
        self.funnel
            .as_ref()
            .map_or(&self.hands, |funnel| &funnel.unfiltered)
    }

    /// Takes out the filters of the streets that have more cards than this.
    pub fn drop_filters_after(&mut self, cards: usize) {
        self.dealt = self
            .dealt
            .take()
            .and_then(|range| range.up_to(cards))
            .map(Arc::new);
        if let Some(funnel) = self.funnel.take() {
            self.hands = funnel.hands_with(cards).clone();
            self.funnel = funnel.up_to(cards).map(Arc::new);
        }
    }

    /// Fails if a filter waits for a street that is still to be dealt.
    pub fn check_waits_for_no_street(&self) -> Result<()> {
        let Some(street) = self.dealt.as_ref().map(|range| range.first_street()) else {
            return Ok(());
        };
        let message = format!(
            "this needs the exact cards of {}; give them, or switch the filter off as ~{street}(...)",
            street.in_words()
        );
        Err(Error::input(message))
    }

    /// The nodes of all its diagrams.
    pub fn size(&self) -> usize {
        let funnel = self.funnel.as_ref().map_or(0, |funnel| funnel.size());
        let dealt = self.dealt.as_ref().map_or(0, |range| range.size());
        self.hands.size() + funnel + dealt
    }
}
