//! The commands that are about a spot: each makes its question, and turns the answer into findings.

use super::findings::{
    Breakdown, Flops, HandEquities, NextCards, Simulation, StreetResult, Unrolled,
};
use super::options::RequestOption;
use super::prepared::{CommandRun, Detail, Update};
use super::report::Findings;
use crate::engine::Goal;
use crate::error::{Field, Result};
use crate::questions::bet::{BetOptions, Betting};
use crate::questions::breakdown::{BreakdownOptions, hands_in_classes};
use crate::questions::count::CountOptions;
use crate::questions::equity::EquityOptions;
use crate::questions::flops::FlopsOptions;
use crate::questions::graph::{DistributionOptions, GraphOptions};
use crate::questions::hands::HandsOptions;
use crate::questions::list::ListOptions;
use crate::questions::next::NextOptions;
use crate::questions::pot_odds::PotOdds;
use crate::questions::rank::RankOptions;
use crate::questions::streets::StreetsOptions;
use crate::range::short_text;
use crate::spot::BoundSpot;

impl CommandRun<'_, '_> {
    pub fn simulate(mut self) -> Result<Update> {
        let prepared = self.prepared;
        let spot = prepared.bound_spot(2, &mut self.notes)?;
        let caller = prepared.studied_seat(&spot)?;
        let needs_both =
            |option: RequestOption| Err(option.error("pot odds need both the pot and the call"));
        let pot_odds = match (prepared.request.pot, prepared.request.call) {
            (pot, Some(call)) if pot.is_some() || spot.all_in.is_some() => {
                Some(PotOdds::new(&spot, caller, pot.unwrap_or(0.0), call)?)
            }
            (_, Some(_)) => return needs_both(RequestOption::Pot),
            (Some(_), None) if spot.all_in.is_none() => return needs_both(RequestOption::Call),
            (_, None) => None,
        };

        let blank = Simulation::blank(&spot);
        let question = EquityOptions::new(spot, pot_odds, prepared.goal()?, &prepared.context)?;
        self.with_detail(question, |equities| {
            Ok((
                Findings::Simulate(blank.with(&equities)),
                Detail::Equities(equities),
            ))
        })
    }

    pub fn unroll(mut self) -> Result<Update> {
        let prepared = self.prepared;
        let whole = prepared.bound_spot(2, &mut self.notes)?;
        let filtered = whole.has_filters();
        let question = StreetsOptions::new(
            &prepared.read_spot().spot,
            whole,
            prepared.goal()?,
            &prepared.context,
        )?;
        let blanks: Vec<Simulation> = question
            .streets
            .iter()
            .map(|(_, spot)| Simulation::blank(spot))
            .collect();
        self.plain(question, |streets| {
            let results = streets
                .iter()
                .zip(&blanks)
                .map(|((street, equities), blank)| StreetResult {
                    street: street.to_string(),
                    simulation: blank.with(equities),
                });
            Findings::Unroll(Unrolled {
                streets: results.collect(),
                filtered,
            })
        })
    }

    pub fn hands(mut self) -> Result<Update> {
        let prepared = self.prepared;
        let spot = prepared.bound_spot(2, &mut self.notes)?;
        let seat = prepared.studied_seat(&spot)?;
        let keep_from = prepared.request.above.map(|percent| percent / 100.0);
        let (blank, style) = (Simulation::blank(&spot), prepared.context.range_style());
        let question =
            HandsOptions::new(spot, seat, keep_from, prepared.goal()?, &prepared.context)?;
        self.with_detail(question, |by_hand| {
            Ok((
                Findings::Hands(HandEquities::of(&by_hand, seat, &blank, style)?),
                Detail::Hands(by_hand),
            ))
        })
    }

    pub fn next(mut self) -> Result<Update> {
        let prepared = self.prepared;
        let spot = prepared.bound_spot(2, &mut self.notes)?;
        let seat = prepared.studied_seat(&spot)?;
        let blank = Simulation::blank(&spot);
        let question = NextOptions::new(spot, seat, prepared.goal()?, &prepared.context)?;
        self.plain(question, |by_card| {
            Findings::Next(NextCards::of(&by_card, seat, &blank))
        })
    }

    pub fn breakdown(mut self) -> Result<Update> {
        let prepared = self.prepared;
        let context = &prepared.context;
        let spot = prepared.spot_with_dead_ends(1, &mut self.notes)?;
        let question = if prepared.adjustments.before_filters {
            BreakdownOptions::before_latest_filters(&spot, prepared.goal()?, context)?
        } else {
            BreakdownOptions::new(spot.clone(), prepared.goal()?, context)?
        };
        if spot.seat_count() == 1 {
            self.notes
                .notice("with one range, equities are against a random hand");
        }

        let seat = prepared.studied_seat(&spot)?;
        let words = RequestOption::Keep.class_words(&prepared.request.keep, spot.game)?;
        let kept = (!words.is_empty()).then(|| {
            short_text(
                &hands_in_classes(&spot, seat, &words)?,
                context.range_style(),
            )
        });
        let kept = kept
            .transpose()
            .map_err(|error| error.in_field(Field::Option("keep")))?;
        let seed = context.seed;
        self.with_detail(question, |players| {
            Ok((
                Findings::Breakdown(Breakdown::of(&players, &spot, seed, kept.clone())),
                Detail::Classes(players),
            ))
        })
    }

    pub fn flops(mut self) -> Result<Update> {
        let prepared = self.prepared;
        FlopsOptions::check_game(prepared.context.game)?;
        let spot = prepared.bound_spot(2, &mut self.notes)?;
        let words = RequestOption::Classes.class_words(&prepared.request.classes, spot.game)?;
        // The method in the settings does not apply, because its trials would be shared among 1,755 rows.
        let goal = prepared.asked_goal()?.unwrap_or(Goal::DEFAULT);
        let (seat, seed) = (prepared.studied_seat(&spot)?, prepared.context.seed);
        let marks = prepared
            .request
            .at
            .iter()
            .map(|percent| percent / 100.0)
            .collect();
        let question = FlopsOptions::new(&spot, &words, goal, &prepared.context)?
            .with_thresholds(seat, marks)?;
        self.plain(question, |by_flop| {
            Findings::Flops(Flops::of(by_flop, &spot, seat, &words, seed))
        })
    }

    pub fn bet(mut self) -> Result<Update> {
        let prepared = self.prepared;
        let (request, context) = (prepared.request, &prepared.context);
        let pot = request.pot.ok_or_else(|| {
            RequestOption::Pot.error("a bet needs the pot before it, as in --pot 100 --bet 75")
        })?;
        let bet = request.bet.ok_or_else(|| {
            RequestOption::Bet.error("a bet needs its size, as in --pot 100 --bet 75")
        })?;
        let spot = prepared.bound_spot(2, &mut self.notes)?;
        let seat = prepared.studied_seat(&spot)?;
        let range_in = |option: RequestOption, text: &str| {
            let parse = || {
                prepared
                    .text_reader()
                    .range(text, &Field::Option(option.name()))
            };
            (!text.trim().is_empty()).then(parse).transpose()
        };

        let mut betting = Betting::new(pot, bet);
        if let Some(range) = range_in(RequestOption::Bets, &request.bets)? {
            betting = betting.bets(range);
        }
        if let Some(range) = range_in(RequestOption::Calls, &request.calls)? {
            betting = betting.calls(range);
        }
        let regret = request
            .goal()?
            .and_then(Goal::precision)
            .map(|precision| precision.headline);
        let mut question = BetOptions::new(spot, &betting, regret, context, &mut self.notes)?;
        if let Some(hand) = range_in(RequestOption::Hand, &request.hand)? {
            question = question.studying(seat, &hand, context)?;
        }
        self.with_detail(question, |solution| {
            Ok((
                Findings::Bet(solution.figures),
                Detail::Bet(solution.strategies),
            ))
        })
    }

    pub fn graph(mut self) -> Result<Update> {
        let prepared = self.prepared;
        let (request, context) = (prepared.request, &prepared.context);
        let spot = prepared.bound_spot(2, &mut self.notes)?;
        let seat = prepared.studied_seat(&spot)?;
        let marks = request.at.iter().map(|percent| percent / 100.0).collect();
        let goal = prepared.asked_goal()?;
        if request.now {
            self.plain(
                DistributionOptions::new(spot, seat, marks, goal, context)?,
                Findings::Distribution,
            )
        } else {
            self.plain(
                GraphOptions::new(spot, seat, request.versus, marks, goal, context)?,
                Findings::Graph,
            )
        }
    }

    pub fn count(mut self) -> Result<Update> {
        let spot = self.spot_as_it_stands()?;
        self.plain(CountOptions { spot }, Findings::Count)
    }

    pub fn list(mut self) -> Result<Update> {
        let question = ListOptions::new(&self.spot_as_it_stands()?, self.prepared.request.compact)?;
        self.plain(question, Findings::List)
    }

    pub fn rank(mut self) -> Result<Update> {
        let ordering = self.prepared.ordering(self.prepared.request.table)?;
        self.notes.used_ordering(ordering.name());
        let question = RankOptions::new(self.spot_as_it_stands()?, ordering)?;
        self.plain(question, Findings::Rank)
    }

    /// For a command that deals no cards, and so cannot wait for a filter's street.
    fn spot_as_it_stands(&mut self) -> Result<BoundSpot> {
        let spot = self.prepared.bound_spot(1, &mut self.notes)?;
        spot.seats()
            .try_for_each(|seat| spot.check_waits_for_no_street(seat))?;
        Ok(spot)
    }
}
