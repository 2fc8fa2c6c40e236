//! The options of a match, and the run.

use std::ops::{ControlFlow, Range};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use super::dealer::MatchDealer;
use super::log::{MatchLog, hand_text};
use super::tally::{Match, MatchTally};
use crate::betting::{Chips, Position, Stakes};
use crate::cards::CardSet;
use crate::engine::{Errors, Precision};
use crate::error::Result;
use crate::game::Game;
use crate::lanes::RandomStream;
use crate::ppl::{Memory, RuleFile, TableValues};
use crate::questions::Question;
use crate::spot::{Chances, Context, Reporter};
use crate::text;
use crate::whole_file::IfTaken;

/// About a millisecond or two of simple files.
const DEALS_PER_CHUNK: u64 = 250;

/// Big pots are rare, so the error of fewer deals than this is too unsure to stop on.
const MIN_DEALS: u64 = 5000;

pub struct MatchOptions {
    pub lineup: Lineup,
    /// The most that are played.
    pub deals: u64,
    /// The 95% interval at which to stop, in big blinds for each hundred hands.
    pub precision: Option<f64>,
    pub log: Option<PathBuf>,
    pub if_log_exists: IfTaken,
}

/// The deals of one chunk, and their hands as the log has them.
struct PlayedChunk {
    tally: MatchTally,
    logged: String,
}

impl Question for MatchOptions {
    type Answer = Match;

    fn run(self, context: &Context, reporter: &mut Reporter<Match>) -> Result<Match> {
        let one_thread = context.on_one_thread();
        let before_flop = Mutex::new(Chances::new(&one_thread, CardSet::EMPTY, CardSet::EMPTY));
        // Files that remember earlier hands must play them in order.
        let has_memory = self
            .lineup
            .entrants
            .iter()
            .any(|entrant| entrant.file.has_memory());
        let control = if has_memory {
            &one_thread.control
        } else {
            &context.control
        };
        let memories = Mutex::<Vec<Memory>>::default();

        let play_chunk = |chunk: u64| {
            let deals = chunk * DEALS_PER_CHUNK..self.deals.min((chunk + 1) * DEALS_PER_CHUNK);
            let lock = || memories.lock().unwrap_or_else(PoisonError::into_inner);
            let hands_played = deals.start * self.lineup.entrants.len() as u64;
            let mut dealer = MatchDealer::new(
                &self.lineup,
                &before_flop,
                lock().clone(),
                hands_played,
                context.control.backend,
            );

            let played = self.play(
                &mut dealer,
                deals,
                RandomStream::new(context.seed, chunk),
                context,
            );
            if has_memory {
                *lock() = dealer.into_memories();
            }
            (!context.is_cancelled()).then_some(played)
        };

        let mut log = self
            .log
            .as_deref()
            .map(|path| MatchLog::create(path, self.if_log_exists))
            .transpose()?;
        let mut tally = MatchTally::new(self.lineup.entrants.len());
        let merge = |played: Result<PlayedChunk>| {
            let played = played?;
            if let Some(log) = &mut log {
                log.write(&played.logged)?;
            }
            tally.merge(played.tally);
            let progress = self.progress(&tally);
            reporter.offer(progress, || self.findings(&tally, context.seed));
            Ok(if progress >= 1.0 {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            })
        };
        let chunks = self.deals.div_ceil(DEALS_PER_CHUNK);
        let is_complete = control.try_in_order(chunks, play_chunk, merge)?;

        if let Some(log) = log.filter(|_| tally.deals > 0) {
            log.finish()?;
        }
        reporter.end_part(is_complete, self.progress(&tally));
        if is_complete && tally.deals < MIN_DEALS {
            let hands = text::grouped(MIN_DEALS * self.lineup.entrants.len() as u64);
            reporter.notes.notice(format!("with fewer than {hands} hands, a few big pots can put a result outside its interval"));
        }
        Ok(self.findings(&tally, context.seed))
    }
}

impl MatchOptions {
    fn play(
        &self,
        dealer: &mut MatchDealer,
        deals: Range<u64>,
        mut random: RandomStream,
        context: &Context,
    ) -> Result<PlayedChunk> {
        let players = self.lineup.entrants.len();
        let mut played = PlayedChunk {
            tally: MatchTally::new(players),
            logged: String::new(),
        };
        for deal_number in deals {
            context.fail_if_cancelled()?;
            dealer.play_deal(&mut random, &mut played.tally, |deal, hand, rotation| {
                if self.log.is_some() {
                    let number = deal_number * players as u64 + rotation as u64 + 1;
                    played.logged += &hand_text(number, &self.lineup, rotation, deal, hand);
                }
            })?;
        }
        Ok(played)
    }

    /// From 0 to 1, by whichever of the hands and the precision is nearer.
    fn progress(&self, tally: &MatchTally) -> f64 {
        let by_precision = self.precision.map_or(0.0, |precision| {
            let errors = Errors {
                samples: tally.deals as f64,
                headline: tally.largest_error(),
                rows: 0.0,
            };
            let by_error = Precision::of(precision).progress(errors);
            by_error.min(tally.deals as f64 / MIN_DEALS as f64)
        });
        by_precision
            .max(tally.deals as f64 / self.deals as f64)
            .min(1.0)
    }

    fn findings(&self, tally: &MatchTally, seed: u64) -> Match {
        let entrants = self.lineup.entrants.iter().enumerate();
        Match {
            hands: tally.hands(),
            seed,
            limit: self.lineup.stakes.limit,
            players: entrants
                .map(|(index, entrant)| tally.player(index, entrant))
                .collect(),
        }
    }
}

pub struct Entrant {
    /// The file's path, as it was given.
    pub name: String,
    pub file: Arc<RuleFile>,
    /// Every hand starts with this much.
    pub stack: Chips,
}

pub struct Lineup {
    pub game: Game,
    pub entrants: Vec<Entrant>,
    pub stakes: Stakes,
    pub settings: TableValues,
}

impl Lineup {
    /// The index of the entrant at a position, once everybody has moved on so many seats.
    pub fn entrant_at(&self, position: Position, rotation: usize) -> usize {
        (position.0 + rotation) % self.entrants.len()
    }
}
