//! Reading the files in rounds, and making each round's rows on all the threads.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};

use super::files::{Contents, FileList, OpenedFile};
use super::findings::{Review, ReviewedHand, SkippedHand};
use super::row::RowMaker;
use super::totals::RunningTotals;
use crate::betting::Chips;
use crate::error::{Error, Result};
use crate::history::HandText;
use crate::spot::{Context, Reporter};
use crate::{limits, text};

/// A round holds about this much text, which is all of the files that is ever in memory.
const ROUND_BYTES: usize = 4 * limits::MEGABYTE;
/// The hands that a thread takes at once.
const CHUNK_HANDS: usize = 100;
/// About how much smaller a history is in a zip file. It only paces the progress inside one file.
const USUAL_PACKING: u64 = 8;

/// The hands that were read last, so that the app can choose among them without reading them again.
#[derive(Default)]
pub struct LastRead(Mutex<Option<KnownFiles>>);

struct KnownFiles {
    list: FileList,
    hero: String,
    all_hands: Review,
}

impl LastRead {
    /// Those of other files are let go, to make room for the next.
    pub(super) fn recall(&self, list: &FileList, hero: &str) -> Option<Review> {
        let mut known = self.lock();
        known.take_if(|known| known.list != *list || known.hero != hero);
        Some(known.as_ref()?.all_hands.clone())
    }

    pub(super) fn keep(&self, list: &FileList, hero: &str, all_hands: &Review) {
        *self.lock() = Some(KnownFiles {
            list: list.clone(),
            hero: hero.to_owned(),
            all_hands: all_hands.clone(),
        });
    }

    fn lock(&self) -> MutexGuard<'_, Option<KnownFiles>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Every hand of the files in the order of play, with nothing added up.
pub fn read_all(
    list: &FileList,
    hero: &str,
    context: &Context,
    reporter: &mut Reporter<Review>,
) -> Result<Review> {
    let mut reading = Reading {
        hero,
        context,
        all_bytes: list.files.iter().map(|file| file.bytes).sum(),
        bytes_done: 0,
        round: Vec::new(),
        round_bytes: 0,
        gathered: Gathered {
            passed_over: list.passed_over,
            ..Gathered::default()
        },
    };
    let mut files = list.files.iter();
    if files
        .try_for_each(|file| file.open(|opened| reading.read_file(opened, reporter)))
        .is_continue()
    {
        reading.end_round();
    }
    if reading.gathered.is_past_limit() {
        let most = text::grouped(limits::REVIEWED_HANDS as u64);
        return Err(Error::in_option(
            "paths",
            format!("a review takes at most {most} hands"),
        ));
    }
    reporter.end_part(!context.is_cancelled(), reading.progress(0));
    Ok(reading.gathered.finish())
}

enum Found {
    Hand { file: Arc<str>, text: HandText },
    Unreadable(SkippedHand),
}

struct Reading<'a> {
    hero: &'a str,
    context: &'a Context,
    all_bytes: u64,
    /// The bytes of the files that are done.
    bytes_done: u64,
    round: Vec<Found>,
    round_bytes: usize,
    gathered: Gathered,
}

impl Reading<'_> {
    fn read_file(
        &mut self,
        mut file: OpenedFile,
        reporter: &mut Reporter<Review>,
    ) -> ControlFlow<()> {
        let name: Arc<str> = file.path.display().to_string().into();
        let packing = if file.path.exists() { 1 } else { USUAL_PACKING };
        let mut fault = None;
        match &mut file.contents {
            Contents::Hands(hands) => {
                let mut bytes_read = 0;
                for hand in hands.by_ref() {
                    match hand {
                        Ok(text) => {
                            bytes_read += text.bytes() as u64;
                            self.round_bytes += text.bytes();
                            self.round.push(Found::Hand {
                                file: Arc::clone(&name),
                                text,
                            });
                        }
                        Err(error) => fault = Some(error),
                    }
                    self.end_round_if_full((bytes_read / packing).min(file.bytes), reporter)?;
                }
                fault = fault.or_else(|| Some(hands.why_no_hands()?.error()));
            }
            Contents::Unreadable(error) => fault = Some(error.clone()),
            Contents::Other => {}
        }

        self.bytes_done += file.bytes;
        if file.is_passed_over() {
            self.gathered.passed_over += 1;
        } else if let Some(fault) = fault {
            self.round.push(Found::Unreadable(SkippedHand {
                file: name,
                line: 1,
                reason: fault.message().to_owned(),
            }));
        }
        self.end_round_if_full(0, reporter)
    }

    /// About how far the reading has come, from 0 to 1.
    fn progress(&self, in_open_file: u64) -> f64 {
        ((self.bytes_done + in_open_file) as f64 / self.all_bytes.max(1) as f64).min(1.0)
    }

    fn end_round_if_full(
        &mut self,
        in_open_file: u64,
        reporter: &mut Reporter<Review>,
    ) -> ControlFlow<()> {
        if self.round_bytes >= ROUND_BYTES {
            self.end_round();
            reporter.offer(self.progress(in_open_file), || Review {
                hands_read: self.gathered.hands.len() as u64,
                totals: self.gathered.totals.so_far(),
                ..Review::default()
            });
        }
        if self.context.is_cancelled() || self.gathered.is_past_limit() {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    fn end_round(&mut self) {
        let round = std::mem::take(&mut self.round);
        self.round_bytes = 0;
        let chunks: Vec<&[Found]> = round.chunks(CHUNK_HANDS).collect();
        let one_thread = self.context.on_one_thread();

        let review_chunk = |chunk: u64| {
            let mut maker = RowMaker::new(self.hero, &one_thread);
            let hands = chunks[chunk as usize].iter();
            let rows: Vec<_> = hands.map(|found| review(found, &mut maker)).collect();
            (!one_thread.is_cancelled()).then_some(rows)
        };
        self.context
            .control
            .in_order(chunks.len() as u64, review_chunk, |rows| {
                rows.into_iter().for_each(|row| self.gathered.add(row));
                ControlFlow::Continue(())
            });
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

/// The results so far.
#[derive(Default)]
struct Gathered {
    fingerprints: FxHashSet<u64>,
    repeats: u64,
    passed_over: u64,
    hands: Vec<ReviewedHand>,
    skipped: Vec<SkippedHand>,
    totals: RunningTotals,
}

impl Gathered {
    fn add(&mut self, row: Result<ReviewedHand, SkippedHand>) {
        match row {
            Err(skipped) => self.skipped.push(skipped),
            Ok(hand) if !self.fingerprints.insert(hand.fingerprint()) => self.repeats += 1,
            Ok(hand) => {
                self.totals.note_hero(&hand);
                self.totals.add(&hand);
                self.hands.push(hand);
            }
        }
    }

    fn is_past_limit(&self) -> bool {
        self.hands.len() + self.skipped.len() > limits::REVIEWED_HANDS
    }

    fn finish(mut self) -> Review {
        put_in_order_of_play(&mut self.hands);
        fill_in_small_blinds(&mut self.hands);
        Review {
            hands_read: self.hands.len() as u64,
            repeats: self.repeats,
            passed_over: self.passed_over,
            hands: Arc::new(self.hands),
            skipped: Arc::new(self.skipped),
            ..Review::default()
        }
    }
}

/// Hands with no time come first, as they are in the files. A longer id is a higher number.
fn put_in_order_of_play(hands: &mut [ReviewedHand]) {
    hands.sort_by_cached_key(|hand| {
        hand.time
            .map(|time| (time.clock, hand.id.len(), hand.id.clone()))
    });
}

/// A hand with no small blind, or a short one, is of the same stakes as the others at its big blind.
fn fill_in_small_blinds(hands: &mut [ReviewedHand]) {
    let mut usual = FxHashMap::default();
    for hand in hands.iter() {
        if let Some(stakes) = hand.stakes.filter(|stakes| stakes.small > Chips::ZERO) {
            usual.insert((hand.site, hand.game, stakes.big), stakes.small);
        }
    }
    for hand in hands {
        if let Some(stakes) = hand
            .stakes
            .as_mut()
            .filter(|stakes| stakes.small == Chips::ZERO)
        {
            stakes.small = usual
                .get(&(hand.site, hand.game, stakes.big))
                .copied()
                .unwrap_or_default();
        }
    }
}
