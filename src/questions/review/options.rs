//! A review from start to end: its hands are read, chosen and added up.

use std::cmp::Reverse;
use std::path::Path;
use std::sync::Arc;

use super::files::{FileList, HistoryStream, find_hand, with_hands_of};
use super::findings::{Review, ReviewedHand};
use super::groups::{GroupBy, Grouping};
use super::reading::{LastRead, read_all};
use super::row::RowMaker;
use super::selection::{HandOrder, HandSelection};
use super::steps::{ReplayedTable, steps_of};
use super::totals::ReviewTotal;
use crate::error::{Error, Result};
use crate::questions::Question;
use crate::spot::{Context, Notes, Reporter};
use crate::text;

/// Characters of a name that a notice repeats.
const QUOTED: usize = 40;

pub struct ReviewOptions<'a> {
    pub list: FileList,
    pub hero: String,
    pub selection: HandSelection<'a>,
    pub order: HandOrder,
    pub by: Option<GroupBy>,
    pub charts_money: bool,
    /// The one hand to go through, if one was asked for.
    pub number: Option<usize>,
    pub last_read: Option<&'a LastRead>,
}

impl Question for ReviewOptions<'_> {
    type Answer = Review;

    fn run(self, context: &Context, reporter: &mut Reporter<Review>) -> Result<Review> {
        if let Some(number) = self.number {
            let one_hand = |path: &Path, hands: &mut HistoryStream| {
                self.one_hand(path, hands, number, context)
            };
            return with_hands_of(&self.list.files[0].path, one_hand);
        }

        let mut review = self.all_hands(context, reporter)?;
        let notes = &mut reporter.notes;
        check_some_were_read(&review, context, notes)?;
        if let Some(notice) = hero_notice(&review.hands, &self.hero) {
            notes.notice(notice);
        }

        let grouping = self
            .by
            .map(|by| Grouping::new(by, &review.hands, &self.selection.against));
        self.selection.narrow(&mut review.hands, notes)?;
        review.totals = ReviewTotal::of(review.hands.iter());
        if let Some(grouping) = grouping {
            review.groups = grouping.groups(&review.hands, self.order);
            review.ranges = grouping.ranges(&review.hands)?;
        }
        match self.order {
            HandOrder::Played => {}
            HandOrder::Newest => {
                Arc::make_mut(&mut review.hands).reverse();
                review.groups.sort_by_key(|group| Reverse(group.last));
            }
            order => Arc::make_mut(&mut review.hands).sort_by_cached_key(|hand| order.key_of(hand)),
        }
        Ok(Review {
            by: self.by,
            charts_money: self.charts_money,
            ..review
        })
    }
}

impl ReviewOptions<'_> {
    fn all_hands(&self, context: &Context, reporter: &mut Reporter<Review>) -> Result<Review> {
        if let Some(known) = self
            .last_read
            .and_then(|last| last.recall(&self.list, &self.hero))
        {
            return Ok(known);
        }
        let review = read_all(&self.list, &self.hero, context, reporter)?;
        if let Some(last) = self.last_read.filter(|_| !context.is_cancelled()) {
            last.keep(&self.list, &self.hero, &review);
        }
        Ok(review)
    }

    fn one_hand(
        &self,
        path: &Path,
        hands: &mut HistoryStream,
        number: usize,
        context: &Context,
    ) -> Result<Review> {
        let text = find_hand(hands, number, &context.control.cancel)?;
        let mut maker = RowMaker::new(&self.hero, context);
        let hand = maker.read(&text).map_err(|error| text.place(&error))?;
        let file = path.display().to_string().into();
        let row = maker
            .row(&file, &text, &hand)
            .map_err(|error| text.place(&error))?;

        Ok(Review {
            hands_read: 1,
            totals: ReviewTotal::of([&row].into_iter()),
            steps: steps_of(&hand, context)?,
            table: ReplayedTable::of(&hand),
            hands: Arc::new(vec![row]),
            ..Review::default()
        })
    }
}

fn check_some_were_read(review: &Review, context: &Context, notes: &mut Notes) -> Result<()> {
    let has_none = review.hands_read == 0 && !context.is_cancelled();
    let Some(first) = review.skipped.first() else {
        if has_none {
            let files = text::counted(review.passed_over, "file");
            return Err(Error::input(format!(
                "there is no hand history here, only {files} such as tournament summaries"
            )));
        }
        return Ok(());
    };
    let place = format!(
        "{}, line {}: {}",
        text::printable(&first.file),
        first.line,
        first.reason
    );
    if has_none {
        return Err(Error::input(format!("no hand could be read; {place}")));
    }
    notes.notice(format!(
        "{} skipped, the first in {place}",
        text::grouped(review.skipped.len() as u64)
    ));
    Ok(())
}

/// What to say of the hands that the totals leave out. `hero` is the name that was asked for, if any.
fn hero_notice(hands: &[ReviewedHand], hero: &str) -> Option<String> {
    let mut without_hero = hands.iter().filter(|hand| hand.hero().is_none());
    let names = without_hero.next()?.player_names();
    let count = 1 + without_hero.count();
    match hero {
        "" if count == hands.len() => Some(format!(
            "these hands do not say whose they are; name a hero, such as one of {names}"
        )),
        "" => Some(format!(
            "the totals leave out {} with no hero",
            text::counted(count as u64, "hand")
        )),
        _ if count == hands.len() => Some(format!(
            "no hand has a player called {}; the first has {names}",
            text::shortened(hero, QUOTED)
        )),
        _ => None,
    }
}
