//! From the plays of suit classes to the rows of a report.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::findings::{Bet, BetClass, BetHand, BetPlayer};
use super::options::BetSolution;
use super::strategies::{Holdings, Strategies};
use crate::cards::{CardSet, spell};
use crate::engine::{
    Assessed, BETTOR, BetGame, CALLER, Choices, HandOutlook, Moments, Plays, Stakes,
};
use crate::holding::{ClassWord, HandProfile};
use crate::questions::figures::{Method, without_rounding_noise};
use crate::spot::{BoundSpot, Seat};

/// All that stays the same from one report of a run to the next.
pub struct Rows<'a> {
    spot: &'a BoundSpot,
    game: &'a BetGame<'a>,
    holdings: Arc<[Holdings; 2]>,
    studied: Option<(Seat, CardSet)>,
    seed: u64,
}

/// Sums over the hands of a class.
#[derive(Clone, Copy, Default)]
struct ClassSums {
    /// By the hands' own weights.
    play: Moments,
    bluffs: f64,
    /// By their deals.
    equity: Moments,
    gain: Moments,
}

impl<'a> Rows<'a> {
    pub fn new(
        spot: &'a BoundSpot,
        game: &'a BetGame,
        studied: Option<(Seat, CardSet)>,
        seed: u64,
    ) -> Self {
        let holdings =
            Arc::new([BETTOR, CALLER].map(|seat| Holdings::new(spot, game.matchup, seat)));
        Self {
            spot,
            game,
            holdings,
            studied,
            seed,
        }
    }

    pub fn solution(&self, assessed: &Assessed, plays: Plays, steps: u64) -> BetSolution {
        let spot = self.spot;
        let Stakes { pot, bet } = self.game.stakes;
        let players = [BETTOR, CALLER].map(|seat| self.player(seat, assessed, &plays[seat]));
        let strategies = Strategies {
            game: spot.game,
            holdings: Arc::clone(&self.holdings),
            plays,
        };
        let method = Method::of(self.game.matchup.is_exact());
        let cards_out = if spot.game.is_stud() {
            spot.range(Seat(BETTOR)).layout().cards()
        } else {
            spot.board_size()
        };
        let figures = Bet {
            board: spot.board_name(),
            board2: spot.second_board().map(spell),
            dead: spot.given_dead().to_string(),
            street: spot.game.street_with(cards_out).unwrap_or(spot.street()),
            pot,
            bet,
            method,
            seed: method.seed_used(self.seed),
            steps,
            value: assessed.value,
            std_error: 0.0,
            check_value: assessed.check_value,
            regret: self.game.regret(assessed),
            needs_folds: bet / (pot + bet),
            needs_equity: bet / (pot + 2.0 * bet),
            players: players.into(),
            blockers: strategies.blockers(),
            removed: self
                .studied
                .map(|(seat, cards)| strategies.removed_by(seat.0, cards)),
        };
        BetSolution {
            figures,
            strategies: Arc::new(strategies),
        }
    }

    fn player(&self, seat: usize, assessed: &Assessed, plays: &[f64]) -> BetPlayer {
        let outlooks = &assessed.hands[seat];
        let all_deals: f64 = outlooks.iter().map(|hand| hand.deals).sum();
        let is_reached = seat == CALLER && outlooks.iter().any(|hand| hand.contested > 0.0);
        let classes = &self.game.matchup.ranges[seat].classes;

        let mut share = Moments::default();
        let mut bluffs = Moments::default();
        let mut by_profile: BTreeMap<HandProfile, ClassSums> = BTreeMap::new();
        let mut rows = Vec::new();
        for (position, ((outlook, class), &play)) in
            outlooks.iter().zip(classes).zip(plays).enumerate()
        {
            let row = hand_row(seat, outlook, play, class.hands, all_deals);
            let choices = if is_reached {
                outlook.contested
            } else {
                outlook.deals
            };
            let is_bluff = f64::from(row.is_bluff());
            share.add_weighted(play, choices);
            bluffs.add_weighted(is_bluff, play * choices);
            if let Some(&profile) = self.holdings[seat].profiles.get(position) {
                let sums = by_profile.entry(profile).or_default();
                let combos = class.weight * class.hands as f64;
                sums.play.add_weighted(play, combos);
                sums.bluffs += combos * play * is_bluff;
                sums.equity.add_weighted(row.equity, outlook.deals);
                sums.gain
                    .add_weighted(row.gain.unwrap_or(0.0), row.gain.map_or(0.0, |_| choices));
            }
            rows.push(row);
        }

        BetPlayer {
            range: self.spot.range_text(Seat(seat)),
            fixed: self.game.is_fixed[seat],
            share: share.mean(),
            bluffs: (seat == BETTOR).then(|| bluffs.mean()),
            regret: assessed.regrets[seat],
            text: None,
            classes: self.class_rows(seat, &by_profile),
            hands: self.named(seat, rows),
        }
    }

    /// Gives the row of each suit class its cards, or on a grid a row for each of its combos.
    fn named(&self, seat: usize, mut rows: Vec<BetHand>) -> Vec<BetHand> {
        let listed = &self.game.matchup.ranges[seat];
        if self.spot.game.has_grid() {
            let combo = |(&(cards, _), &class): (&(CardSet, f64), &u32)| {
                let row = &rows[class as usize];
                BetHand {
                    hand: cards.spelled(),
                    combos: 1,
                    weight: row.weight / row.combos as f64,
                    ..*row
                }
            };
            rows = listed
                .hands
                .iter()
                .zip(&listed.class_of)
                .map(combo)
                .collect();
        } else {
            let range = self.spot.range(Seat(seat));
            for (row, class) in rows.iter_mut().zip(&listed.classes) {
                if !self.spot.game.is_stud() {
                    row.hand = class.cards.spelled();
                    continue;
                }
                range.for_each_order(class.cards, |hand, _| row.hand = hand.to_string());
            }
        }
        // The opponent's cards can leave a hand no deal.
        rows.retain(|row| row.weight > 0.0);
        let gain = |row: &BetHand| row.gain.unwrap_or(f64::NEG_INFINITY);
        rows.sort_by(|a, b| gain(b).total_cmp(&gain(a)));
        rows
    }

    fn class_rows(
        &self,
        seat: usize,
        by_profile: &BTreeMap<HandProfile, ClassSums>,
    ) -> Vec<BetClass> {
        let game = self.spot.game;
        let row = |word: ClassWord| {
            let test = word.test(game);
            let mut sums = ClassSums::default();
            for (_, more) in by_profile
                .iter()
                .filter(|&(&profile, _)| test.admits(profile))
            {
                sums.play.merge(more.play);
                sums.bluffs += more.bluffs;
                sums.equity.merge(more.equity);
                sums.gain.merge(more.gain);
            }
            (sums.equity.weight > 0.0).then(|| BetClass {
                name: word.name(),
                kind: word.role(game).kind().to_owned(),
                combos: without_rounding_noise(sums.play.weight),
                play: sums.play.mean(),
                bluffs: (seat == BETTOR).then(|| without_rounding_noise(sums.bluffs)),
                equity: sums.equity.mean(),
                gain: (sums.gain.weight > 0.0).then(|| sums.gain.mean()),
            })
        };
        ClassWord::listed(game)
            .into_iter()
            .filter_map(row)
            .collect()
    }
}

/// A suit class's row, which has no name yet.
fn hand_row(
    seat: usize,
    outlook: &HandOutlook,
    play: f64,
    combos: usize,
    all_deals: f64,
) -> BetHand {
    let equity = outlook.equity.unwrap_or_default();
    BetHand {
        hand: String::new(),
        combos,
        weight: outlook.deals / all_deals,
        equity: equity.mean,
        std_error: equity.std_error,
        play,
        gain: outlook.gain,
        folds: (seat == BETTOR && outlook.deals > 0.0)
            .then(|| 1.0 - outlook.contested / outlook.deals),
        equity_called: outlook.equity_contested.map(|equity| equity.mean),
    }
}
