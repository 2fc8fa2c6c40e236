//! The options of `flops`, its choice of method, and its rows.

use std::collections::BTreeMap;

use super::counted::FlopCount;
use super::findings::{FlopFigures, FlopRow, Flops, FlopsPlayer, TextureRow};
use super::shares::{RangeShares, shares_on_flops};
use super::spot::{FlopSpot, FlopTallies};
use crate::analysis::context::Context;
use crate::analysis::engine_run::no_deal_is_kept;
use crate::analysis::prepared::{PreparedRequest, RangesNeeded};
use crate::analysis::questions::analysis::Analysis;
use crate::analysis::questions::figures::Method;
use crate::analysis::reporter::{Notes, Reporter};
use crate::analysis::request::RequestOption;
use crate::analysis::spot::{Seat, Spot};
use crate::engine::{Goal, Tally};
use crate::error::{Error, Result};
use crate::holding::{ClassWord, FlopTexture};

pub struct FlopsOptions {
    spot: Spot,
    flops: FlopSpot,
    seat: Seat,
    words: Vec<ClassWord>,
    goal: Goal,
}

impl Analysis for FlopsOptions {
    type Findings = Flops;

    fn read(prepared: &PreparedRequest, notes: &mut Notes) -> Result<Self> {
        let game = prepared.context.game;
        if game.is_stud() {
            return Err(Error::input(format!(
                "{} has no flop; the graph shows how equity is spread over the next street",
                game.title()
            )));
        }

        let spot = prepared.spot(RangesNeeded::Two, notes)?;
        let words = RequestOption::Classes.class_words(&prepared.request.classes, game)?;
        let tests = words.iter().map(|word| word.test(game)).collect();
        Ok(Self {
            flops: FlopSpot::new(&spot, tests, &prepared.context)?,
            seat: prepared.studied_seat(&spot)?,
            words,
            // The method in the settings does not apply, because its trials would be shared among 1,755 rows.
            goal: prepared.request.goal()?.unwrap_or(Goal::DEFAULT),
            spot,
        })
    }

    fn run(self, context: &Context, reporter: &mut Reporter<Flops>) -> Result<Flops> {
        let shares = shares_on_flops(&self.flops, context)?;
        let findings = |tallies: &FlopTallies| self.findings(tallies, &shares, context.seed);

        let plan_count = || FlopCount::plan(&self.flops, context);
        let by_flop = self.flops.has_only_flop_filters();
        let tallies = match self.goal {
            Goal::Exact if by_flop => plan_count()?.run(context, reporter, findings)?,
            Goal::Auto(_)
                if by_flop
                    && let Ok(count) = plan_count()
                    && count.is_affordable =>
            {
                count.run(context, reporter, findings)?
            }
            goal => self.flops.solve(goal, context, reporter, findings)?,
        };

        let flops = findings(&tallies);
        if flops.flops.is_empty() && reporter.is_complete() {
            return Err(no_deal_is_kept());
        }
        Ok(flops)
    }
}

impl FlopsOptions {
    fn findings(&self, tallies: &FlopTallies, shares: &[Vec<RangeShares>], seed: u64) -> Flops {
        let classes = &self.flops.classes.list;
        let sums = Sums {
            options: self,
            tallies: &tallies.by_class,
            shares,
            all_weight: tallies.by_class.iter().map(|tally| tally.weight).sum(),
        };

        let mut dealt: Vec<usize> = (0..classes.len()).collect();
        dealt.retain(|&position| tallies.by_class[position].weight > 0.0);

        let mut flops = Vec::new();
        let mut by_texture: BTreeMap<FlopTexture, Vec<usize>> = BTreeMap::new();
        for &position in &dealt {
            let flop = classes[position].flop;
            let textures = FlopTexture::all_of(flop, self.spot.game);
            for &texture in &textures {
                by_texture.entry(texture).or_default().push(position);
            }
            flops.push(FlopRow {
                flop: flop.to_string(),
                figures: sums.figures(&[position]),
                textures: textures.into_iter().map(FlopTexture::name).collect(),
            });
        }
        let equity = |row: &FlopRow| row.figures.equities[self.seat.index()];
        flops.sort_by(|a, b| equity(b).total_cmp(&equity(a)));

        let texture_row = |(texture, positions): (FlopTexture, Vec<usize>)| TextureRow {
            name: texture.name(),
            group: texture.group().to_owned(),
            figures: sums.figures(&positions),
        };
        let player = |seat| FlopsPlayer {
            range: self.spot.range_text(seat).to_owned(),
        };
        let method = Method::of(tallies.exact);
        Flops {
            board: self.spot.board_name(),
            player: self.seat.number(),
            method,
            trials: tallies.by_class.iter().map(|tally| tally.deals).sum(),
            seed: method.seed_used(seed),
            players: self.spot.seats().map(player).collect(),
            classes: self.words.iter().map(|word| word.name()).collect(),
            all: sums.figures(&dealt),
            flops,
            textures: by_texture.into_iter().map(texture_row).collect(),
        }
    }
}

/// What the figures of any classes of flops are added up from. Each list is by class.
struct Sums<'a> {
    options: &'a FlopsOptions,
    tallies: &'a [Tally],
    shares: &'a [Vec<RangeShares>],
    all_weight: f64,
}

impl Sums<'_> {
    /// The figures of the classes at these positions together.
    fn figures(&self, positions: &[usize]) -> FlopFigures {
        let seats = self.options.spot.seat_count();
        let mut count = 0;
        let mut tally = Tally::new(seats);
        for &position in positions {
            count += self.options.flops.classes.list[position].count;
            tally.merge(&self.tallies[position]);
        }

        let mut shares = Vec::new();
        if !self.shares.is_empty() {
            shares.resize(seats, RangeShares::default());
            for &position in positions {
                let part = self.tallies[position].weight / tally.weight;
                for (sum, own) in shares.iter_mut().zip(&self.shares[position]) {
                    sum.add(own, part);
                }
            }
        }

        FlopFigures {
            count,
            weight: tally.weight / self.all_weight.max(f64::MIN_POSITIVE),
            equities: (0..seats).map(|seat| tally.equity(seat)).collect(),
            std_errors: (0..seats).map(|seat| tally.std_error(seat)).collect(),
            shares: shares.iter().map(|shares| shares.in_any).collect(),
            class_shares: shares.into_iter().map(|shares| shares.in_each).collect(),
        }
    }
}
