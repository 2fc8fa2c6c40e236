//! Reading the files in rounds, and reviewing each round's hands on all the threads.

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::files::{Found, HandsOfFiles, ListedFile, find_hand};
use super::findings::{Review, ReviewedHand, SkippedHand};
use super::row::RowMaker;
use super::steps::steps_of;
use super::totals::{ReviewTotal, RunningTotals};
use crate::error::{Error, Field, Result};
use crate::game::Game;
use crate::questions::Question;
use crate::spot::{Context, Notes, Reporter};
use crate::{limits, text};

/// A round holds about this much text, which is all of the files that is ever in memory.
const ROUND_BYTES: usize = 4 * limits::MEGABYTE;
/// The hands that a thread takes at once.
const CHUNK_HANDS: usize = 100;

/// Characters of a name that a notice repeats.
const QUOTED: usize = 40;

pub struct ReviewOptions {
    pub files: Vec<ListedFile>,
    pub hero: String,
    pub selection: HandSelection,
    /// The one hand to go through, if one was asked for.
    pub number: Option<usize>,
}

/// The results so far.
#[derive(Default)]
struct Gathered {
    fingerprints: FxHashSet<u64>,
    repeats: u64,
    hands_read: u64,
    hands: Vec<ReviewedHand>,
    skipped: Vec<SkippedHand>,
    totals: RunningTotals,
    hands_without_hero: u64,
    /// The names in the first of those, to choose a hero from.
    possible_heroes: String,
}

impl Question for ReviewOptions {
    type Answer = Review;

    fn run(self, context: &Context, reporter: &mut Reporter<Review>) -> Result<Review> {
        if let Some(number) = self.number {
            let path = &self.files[0].path;
            return self
                .one_hand(path, number, context)
                .map_err(|error| error.in_field(Field::file(path)));
        }

        let mut gathered = Gathered::default();
        let mut unread = HandsOfFiles::new(&self.files);
        loop {
            let progress = unread.progress();
            let round = next_round(&mut unread, context);
            if round.is_empty() || !self.review_round(&round, &mut gathered, context) {
                reporter.end_part(!context.is_cancelled(), progress);
                break;
            }
            if gathered.hands_read as usize + gathered.skipped.len() > limits::REVIEWED_HANDS {
                let most = text::grouped(limits::REVIEWED_HANDS as u64);
                return Err(Error::in_option(
                    "paths",
                    format!("a review takes at most {most} hands"),
                ));
            }
            reporter.offer(unread.progress(), || Review {
                hands_read: gathered.hands_read,
                totals: gathered.totals.so_far(),
                ..Review::default()
            });
        }
        if let Some(first) = gathered.skipped.first() {
            let place = format!(
                "{}, line {}: {}",
                text::printable(&first.file),
                first.line,
                first.reason
            );
            if gathered.hands_read == 0 && !context.is_cancelled() {
                return Err(Error::input(format!("no hand could be read; {place}")));
            }
            reporter.notes.notice(format!(
                "{} skipped, the first in {place}",
                text::grouped(gathered.skipped.len() as u64)
            ));
        }
        Ok(self.findings(gathered, &mut reporter.notes))
    }
}

fn next_round(unread: &mut HandsOfFiles, context: &Context) -> Vec<Found> {
    let mut round = Vec::new();
    let mut bytes = 0;
    while bytes < ROUND_BYTES
        && !context.is_cancelled()
        && let Some(found) = unread.next()
    {
        if let Found::Hand { text, .. } = &found {
            bytes += text.bytes();
        }
        round.push(found);
    }
    round
}

impl ReviewOptions {
    /// Says whether it got through the round, which it does unless it is cancelled.
    fn review_round(&self, round: &[Found], gathered: &mut Gathered, context: &Context) -> bool {
        let chunks: Vec<&[Found]> = round.chunks(CHUNK_HANDS).collect();
        let one_thread = context.on_one_thread();

        let review_chunk = |chunk: u64| {
            let mut maker = RowMaker::new(&self.hero, &one_thread);
            let rows: Vec<_> = chunks[chunk as usize]
                .iter()
                .map(|found| review(found, &mut maker))
                .collect();
            (!one_thread.is_cancelled()).then_some(rows)
        };
        context
            .control
            .in_order(chunks.len() as u64, review_chunk, |rows| {
                for row in rows {
                    gathered.add(row, self.selection);
                }
                ControlFlow::Continue(())
            })
    }

    fn findings(&self, mut gathered: Gathered, notes: &mut Notes) -> Review {
        if let Some(notice) = gathered.hero_notice(&self.hero) {
            notes.notice(notice);
        }
        let totals = ReviewTotal::of(gathered.hands.iter());
        if self.selection.order != HandOrder::Played {
            gathered
                .hands
                .sort_by_cached_key(|hand| self.selection.sort_key(hand));
        }
        Review {
            hands_read: gathered.hands_read,
            hands: Arc::new(gathered.hands),
            skipped: Arc::new(gathered.skipped),
            repeats: gathered.repeats,
            totals,
            steps: Vec::new(),
        }
    }

    fn one_hand(&self, path: &Path, number: usize, context: &Context) -> Result<Review> {
        let text = find_hand(
            &mut super::files::open(path)?,
            number,
            &context.control.cancel,
        )?;
        let mut maker = RowMaker::new(&self.hero, context);
        let hand = maker.read(&text).map_err(|error| text.place(&error))?;
        let file = path.display().to_string().into();
        let row = maker
            .row(&file, &text, &hand)
            .map_err(|error| text.place(&error))?;

        Ok(Review {
            hands_read: 1,
            repeats: 0,
            totals: ReviewTotal::of([&row].into_iter()),
            steps: steps_of(&hand, context)?,
            hands: Arc::new(vec![row]),
            skipped: Arc::default(),
        })
    }
}

fn review(found: &Found, maker: &mut RowMaker) -> Result<ReviewedHand, SkippedHand> {
    match found {
        Found::Unreadable(skipped) => Err(skipped.clone()),
        Found::Hand { file, text } => {
            let row = maker
                .read(text)
                .and_then(|hand| maker.row(file, text, &hand));
            row.map_err(|error| SkippedHand {
                file: Arc::clone(file),
                line: text.line,
                reason: error.message().to_owned(),
            })
        }
    }
}

impl Gathered {
    /// What to say of the hands that the totals leave out. `hero` is the name that was asked for, if any.
    fn hero_notice(&self, hero: &str) -> Option<String> {
        let names = &self.possible_heroes;
        let is_every_hand = self.hands_without_hero == self.hands_read;
        match hero {
            _ if self.hands_without_hero == 0 => None,
            "" if is_every_hand => Some(format!(
                "these hands do not say whose they are; name a hero, such as one of {names}"
            )),
            "" => Some(format!(
                "the totals leave out {} with no hero",
                text::counted(self.hands_without_hero, "hand")
            )),
            _ if is_every_hand => Some(format!(
                "no hand has a player called {}; the first has {names}",
                text::shortened(hero, QUOTED)
            )),
            _ => None,
        }
    }

    fn add(&mut self, row: Result<ReviewedHand, SkippedHand>, selection: HandSelection) {
        let hand = match row {
            Ok(hand) => hand,
            Err(skipped) => return self.skipped.push(skipped),
        };
        if !self.fingerprints.insert(hand.fingerprint()) {
            self.repeats += 1;
            return;
        }
        self.hands_read += 1;
        if hand.hero().is_none() {
            if self.hands_without_hero == 0 {
                self.possible_heroes = hand.player_names();
            }
            self.hands_without_hero += 1;
        }
        if selection.admits(&hand) {
            self.totals.note_hero(&hand);
            self.totals.add(&hand);
            self.hands.push(hand);
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HandSelection {
    pub game: Option<Game>,
    /// In a hand with no hero, anyone's all-in counts.
    pub only_all_ins: bool,
    pub order: HandOrder,
}

impl HandSelection {
    pub fn admits(self, hand: &ReviewedHand) -> bool {
        let is_all_in = || match hand.hero() {
            Some(hero) => hero.all_in,
            None => hand.players.iter().any(|player| player.all_in),
        };
        self.game.is_none_or(|game| game == hand.game) && (!self.only_all_ins || is_all_in())
    }

    /// Sorting by this puts hands in the order. It is in millionths of a big blind.
    pub fn sort_key(self, hand: &ReviewedHand) -> i64 {
        let hero = hand.hero();
        let net = hero.map_or(0.0, |hero| hero.net);
        let amount = match self.order {
            HandOrder::Played => 0.0,
            HandOrder::Pot => -hand.pot,
            HandOrder::Won => -net,
            HandOrder::Lost => net,
            HandOrder::Unlucky => hero.map_or(0.0, |hero| hero.net - hero.expected),
        };
        (hand.in_big_blinds(amount) * 1e6) as i64
    }
}

/// The order of the hands in a review.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum HandOrder {
    /// As they are in the files.
    #[default]
    Played,
    /// The biggest pot first, in big blinds.
    Pot,
    /// The hero's biggest win first.
    Won,
    /// The hero's biggest loss first.
    Lost,
    /// The hero's worst luck first.
    Unlucky,
}
