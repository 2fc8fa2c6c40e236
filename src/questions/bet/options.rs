//! The options of `bet`, and its run.

use std::sync::Arc;

use super::findings::{Bet, RemovedHands};
use super::rows::Rows;
use super::strategies::Strategies;
use crate::cards::CardSet;
use crate::engine::{
    Assessed, BETTOR, BetGame, CALLER, Choices, Estimate, Goal, Matchup, Plays, Solved, Solver,
    Stakes, Stop, SuitClass, Table, solve,
};
use crate::error::{Error, Field, Result};
use crate::hands::{Hand, HandSet};
use crate::questions::Question;
use crate::questions::pot_odds::check_amount;
use crate::spot::{BindOptions, BoundSpot, Context, Notes, Range, Reporter, Run, Seat, Spot};
use crate::{limits, text};

/// The regret that a run stops at unasked, as a share of the pot.
const REGRET_WITH_A_GRID: f64 = 0.0005;
const REGRET_ELSEWHERE: f64 = 0.005;

/// About the answers that the solver needs for a regret of a whole pot.
const ANSWERS_PER_POT: f64 = 0.25;

/// The options that fix each seat's play.
const FIXING: [&str; 2] = ["bets", "calls"];

/// A bet to weigh up. Both players adapt to each other, unless their play is fixed.
#[derive(Clone, Debug)]
#[must_use]
pub struct Betting {
    stakes: Stakes,
    /// By seat.
    fixed: [Option<Range>; 2],
}

impl Betting {
    /// `pot` is the pot before the bet.
    pub fn new(pot: f64, bet: f64) -> Self {
        Self {
            stakes: Stakes { pot, bet },
            fixed: [None, None],
        }
    }

    /// Has the first player bet just these hands. A weight is how often a hand does.
    pub fn bets(mut self, range: impl Into<Range>) -> Self {
        self.fixed[BETTOR] = Some(range.into());
        self
    }

    /// Has the second player call with just these hands. A weight is how often a hand does.
    pub fn calls(mut self, range: impl Into<Range>) -> Self {
        self.fixed[CALLER] = Some(range.into());
        self
    }
}

impl Spot {
    /// Which hands of the first player should bet, and which of the second should call, if no betting
    /// follows. [`Accuracy::Within`](crate::Accuracy::Within) is the regret, as a share of the pot.
    ///
    /// ```
    /// use flopwise::{Accuracy, Betting, Board, Game, Range, Spot};
    /// let range = |text| Range::parse(text, Game::Holdem);
    /// let river: Board = "Ks9s7d2c3h".parse()?;
    /// let spot = Spot::new(Game::Holdem).board(river).player(range("AA,65s")?).player(range("QQ")?);
    /// let solution = spot.bet(&Betting::new(100.0, 100.0), Accuracy::default())?;
    /// // Against a bet of the pot, a bluff-catcher calls half of the time.
    /// assert!((solution.figures.players[1].share - 0.5).abs() < 0.01);
    /// # Ok::<(), flopwise::Error>(())
    /// ```
    pub fn bet(&self, betting: &Betting, run: impl Into<Run>) -> Result<BetSolution> {
        self.ask(run.into(), BindOptions::default(), |spot, goal, context| {
            let regret = match goal {
                Goal::Auto(_) => None,
                Goal::Sampled(Stop::Precision(precision)) => Some(precision.headline),
                Goal::Exact | Goal::Sampled(Stop::Trials(_)) => {
                    return Err(Error::input(
                        "a bet is solved to a regret; give the standard accuracy, or a margin",
                    ));
                }
            };
            BetOptions::new(spot, betting, regret, context, &mut Notes::default())
        })
    }
}

/// The answer to a [`Betting`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BetSolution {
    /// What each hand, class and range does.
    pub figures: Bet,
    pub(crate) strategies: Arc<Strategies>,
}

impl BetSolution {
    /// The player's hands after a bet and a call, each at its weight times how often it bets or calls.
    pub fn range_after(&self, seat: Seat) -> Option<Range> {
        (seat.0 <= CALLER)
            .then(|| Range::of(self.strategies.game(), self.strategies.range_after(seat.0)))
    }

    /// The opponent's hands that these cards of the player rule out.
    pub fn removed_by(&self, seat: Seat, cards: CardSet) -> Option<RemovedHands> {
        (seat.0 <= CALLER).then(|| self.strategies.removed_by(seat.0, cards))
    }
}

pub struct BetOptions {
    spot: BoundSpot,
    table: Table,
    stakes: Stakes,
    /// By seat, the hands that are to bet or call.
    fixed: [Option<HandSet>; 2],
    /// In chips.
    target: f64,
    /// The hand whose blockers are wanted.
    studied: Option<(Seat, CardSet)>,
}

impl BetOptions {
    /// `regret` is a share of the pot.
    pub fn new(
        spot: BoundSpot,
        betting: &Betting,
        regret: Option<f64>,
        context: &Context,
        notes: &mut Notes,
    ) -> Result<Self> {
        check_spot(&spot)?;
        let stakes = betting.stakes;
        check_amount("pot", stakes.pot)?;
        check_amount("bet", stakes.bet)?;
        let table = spot.table(context)?;

        let mut fixed = [None, None];
        for (seat, range) in betting.fixed.iter().enumerate() {
            if let Some(range) = range {
                fixed[seat] = Some(read_fixed(range, &spot, Seat(seat), context, notes)?);
            }
        }
        let usual = if spot.game.has_grid() {
            REGRET_WITH_A_GRID
        } else {
            REGRET_ELSEWHERE
        };
        // A caller who adapts to one known hand never holds its cards, so only a fixed one has any to block.
        let lone_hand = spot
            .live_range(Seat(BETTOR))
            .only()
            .filter(|_| fixed[CALLER].is_some());
        let studied = lone_hand.map(|hand| (Seat(BETTOR), hand.cards()));
        Ok(Self {
            spot,
            table,
            stakes,
            fixed,
            target: regret.unwrap_or(usual) * stakes.pot,
            studied,
        })
    }

    /// Also finds what this hand of the player takes out of the other's range.
    pub fn studying(self, seat: Seat, hand: &Range, context: &Context) -> Result<Self> {
        let field = Field::Option("hand");
        let hands = hand.read(self.spot.surroundings, &field, context)?.hands;
        match hands.without(self.spot.seen()).only() {
            Some(hand) => Ok(Self {
                studied: Some((seat, hand.cards())),
                ..self
            }),
            None => Err(Error::in_option(
                "hand",
                "blockers are for one hand of exact cards, none of them on the board or dead",
            )),
        }
    }

    /// By class, how often the seat's fixed range has it bet or call.
    fn fixed_plays(&self, matchup: &Matchup, seat: usize) -> Result<Option<Vec<f64>>> {
        let Some(fixed) = &self.fixed[seat] else {
            return Ok(None);
        };
        let listed = &matchup.ranges[seat];
        let layout = fixed.layout();
        // A stud range may describe only the first cards of a hand, and the same cards in several orders.
        let play_of = |class: &SuitClass| {
            let mut played = 0.0;
            self.table
                .range(seat)
                .for_each_order(class.cards, |hand, weight| {
                    let start = if layout.is_unordered() {
                        *hand
                    } else {
                        Hand::new(layout, &hand.in_order()[..layout.cards()])
                    };
                    played += weight * fixed.weight_of(&start);
                });
            (played / class.weight).min(1.0)
        };
        let plays: Vec<f64> = listed.classes.iter().map(play_of).collect();
        if plays.iter().all(|&play| play == 0.0) {
            let message = format!("holds none of player {}'s hands", seat + 1);
            return Err(Error::in_option(FIXING[seat], message));
        }
        Ok(Some(plays))
    }

    /// The plays where a range is fixed: the other's is its best reply.
    fn replies(game: &BetGame, fixed: [Option<Vec<f64>>; 2]) -> Option<Solved<Assessed>> {
        let mut plays: Plays = fixed.into_iter().map(Option::unwrap_or_default).collect();
        for seat in [BETTOR, CALLER]
            .into_iter()
            .filter(|&seat| !game.is_fixed[seat])
        {
            plays[seat] = game.best_reply(seat, &plays)?;
        }
        Some(Solved {
            assessment: Some(game.assess(&plays, 0)?),
            plays,
            steps: 0,
            progress: 1.0,
        })
    }

    /// A sample that is enough for the rows leaves the values rough, and the engine's own is quick.
    fn sharper_values(
        &self,
        strategies: &Strategies,
        assessed: &Assessed,
        context: &Context,
    ) -> Result<(Estimate, f64)> {
        let equity = |bettor: HandSet, caller: HandSet, share: f64| -> Result<Estimate> {
            if share <= 0.0 {
                return Ok(Estimate::default());
            }
            let table = self
                .table
                .with_range(BETTOR, bettor)
                .with_range(CALLER, caller);
            let outcome = solve(
                &table,
                None,
                Goal::DEFAULT,
                context.seed,
                &context.control,
                &mut |_| {},
            )?;
            context.fail_if_cancelled()?;
            Ok(outcome.tallies.whole.estimate(BETTOR))
        };
        let hands = || assessed.hands[BETTOR].iter().zip(strategies.plays(BETTOR));
        let all: f64 = hands().map(|(hand, _)| hand.deals).sum();
        let checks = hands()
            .map(|(hand, play)| hand.deals * (1.0 - play))
            .sum::<f64>()
            / all;
        let called = hands()
            .map(|(hand, play)| hand.contested * play)
            .sum::<f64>()
            / all;

        let whole = |seat| self.table.range(seat).clone();
        let checking = equity(strategies.range_that_passes(BETTOR), whole(CALLER), checks)?;
        let contested = equity(
            strategies.range_after(BETTOR),
            strategies.range_after(CALLER),
            called,
        )?;
        let Stakes { pot, bet } = self.stakes;
        let value = Estimate::new(
            checks * pot * checking.mean
                + (1.0 - checks - called) * pot
                + called * self.stakes.when_called(contested.mean),
            (checks * pot * checking.std_error)
                .hypot(called * (pot + 2.0 * bet) * contested.std_error),
        );
        Ok((value, pot * equity(whole(BETTOR), whole(CALLER), 1.0)?.mean))
    }
}

impl Question for BetOptions {
    type Answer = BetSolution;

    fn run(self, context: &Context, reporter: &mut Reporter<BetSolution>) -> Result<BetSolution> {
        let mut symmetries = self.table.symmetries();
        symmetries.retain(|&map| {
            self.fixed
                .iter()
                .flatten()
                .all(|fixed| fixed.is_unchanged_by(map))
        });
        let is_fixed = self.fixed.each_ref().map(Option::is_some);
        let answers = if is_fixed.contains(&true) {
            3.0
        } else {
            ANSWERS_PER_POT * self.stakes.pot / self.target
        };
        let matchup = Matchup::new(
            &self.table,
            &symmetries,
            is_fixed,
            answers,
            context.seed,
            &context.control,
        )?;
        let game = BetGame {
            matchup: &matchup,
            stakes: self.stakes,
            is_fixed,
            control: &context.control,
        };
        let rows = Rows::new(&self.spot, &game, self.studied, context.seed);
        let at_a_glance = |solved: Solved<Assessed>| {
            rows.solution(&game.glance(&solved.plays), solved.plays, solved.steps)
        };

        let fixed = [
            self.fixed_plays(&matchup, BETTOR)?,
            self.fixed_plays(&matchup, CALLER)?,
        ];
        let mut solved = if is_fixed.contains(&true) {
            Self::replies(&game, fixed).ok_or_else(Error::interrupted)?
        } else {
            let free = matchup
                .ranges
                .each_ref()
                .map(|range| vec![None; range.classes.len()]);
            let undecided = free.iter().map(|hands| vec![0.5; hands.len()]).collect();
            Solver::new(undecided, &free).solve(&game, self.target, &mut |so_far, progress| {
                reporter.offer(progress, || at_a_glance(so_far()));
            })
        };
        reporter.end_part(solved.assessment.is_some(), solved.progress);
        let Some(assessed) = solved.assessment.take() else {
            return Ok(at_a_glance(solved));
        };

        let mut solution = rows.solution(&assessed, solved.plays, solved.steps);
        let figures = &mut solution.figures;
        if !matchup.is_exact() {
            let (value, check_value) =
                self.sharper_values(&solution.strategies, &assessed, context)?;
            (figures.value, figures.std_error, figures.check_value) =
                (value.mean, value.std_error, check_value);
        }
        if solved.steps > 0 && figures.regret > self.target {
            reporter
                .notes
                .notice("the solver stopped short of its precision, and the regret says how far");
        }
        for (seat, player) in figures.players.iter_mut().enumerate() {
            player.text = solution.strategies.text(seat, context.range_style())?;
        }
        Ok(solution)
    }
}

fn check_spot(spot: &BoundSpot) -> Result<()> {
    if spot.seat_count() > 2 {
        return Err(spot.blame(
            Seat(2),
            "a bet is between two players, the bettor and then the caller; remove this range",
        ));
    }
    if spot.all_in.is_some() {
        return Err(Error::in_option(
            "stacks",
            "with stacks every player is all in already; give the pot and the bet",
        ));
    }
    if spot.exact_board().is_none() {
        let message = "the players see the board before the bet, so it has to be exact cards";
        return Err(Error::input(message).in_field(Field::Board));
    }
    for seat in spot.seats() {
        if spot.dealt_range(seat).is_some() {
            return Err(spot.blame(seat, "no betting follows this bet, so a filter cannot be for a later street; switch it off, or deal that street"));
        }
        if spot.live_combos(seat) > limits::STUDIED_HANDS {
            let limit = text::grouped(limits::STUDIED_HANDS);
            return Err(spot.blame(
                seat,
                format!("this has more than {limit} hands to study one by one; narrow it"),
            ));
        }
    }
    Ok(())
}

fn read_fixed(
    range: &Range,
    spot: &BoundSpot,
    seat: Seat,
    context: &Context,
    notes: &mut Notes,
) -> Result<HandSet> {
    let option = FIXING[seat.0];
    let field = Field::Option(option);
    let own = spot.range(seat).layout();
    let reading = range.read_with_layout(Some(own), spot.surroundings, &field, context)?;
    notes.add_reading(&reading, &field);
    reading
        .check_waits_for_no_street()
        .map_err(|error| Error::in_option(option, error.message()))?;
    if reading.hands.layout().cards() > own.cards() {
        return Err(Error::in_option(
            option,
            format!("has more cards than player {} holds", seat.number()),
        ));
    }
    if reading.hands.weights().any(|weight| weight > 1.0) {
        return Err(Error::in_option(
            option,
            "a weight here is how often a hand plays, so it is at most 100%",
        ));
    }
    Ok(reading.hands)
}
