//! The classes that only Omaha has: how good a wrap is, blockers, and redraws.

use super::class::HandClass;
use super::hand::Holding;
use super::profile::HandProfile;
use super::rank_set::RankSet;
use super::straight::{Straight, Straights};
use super::texture::NEEDED_ON_BOARD;
use crate::cards::{CardSet, Rank};
use crate::game::GameRules;

const PLAYED: usize = Straight::LENGTH - NEEDED_ON_BOARD;

fn own_straight(hole: RankSet, board: RankSet) -> Option<Straight> {
    Straights::STANDARD.iter().find(|straight| {
        straight.count_in(board) >= NEEDED_ON_BOARD
            && straight.count_in(hole) >= PLAYED
            && (hole | board).contains_all(straight.ranks())
    })
}

/// `dead` has the ranks that nobody can hold.
fn nut_straight(board: RankSet, dead: RankSet) -> Option<Straight> {
    Straights::STANDARD.iter().find(|straight| {
        straight.count_in(board) >= NEEDED_ON_BOARD && !straight.ranks().overlaps(dead)
    })
}

impl Holding {
    /// The profile has the hand's draws already.
    pub(super) fn add_omaha_classes(
        self,
        made: HandClass,
        rules: GameRules,
        [unseen, dead]: [CardSet; 2],
        profile: &mut HandProfile,
    ) {
        let (hole, board, dead) = (
            self.hole_ranks(),
            self.board_ranks(),
            RankSet::all_four_in(dead),
        );
        let classes = &mut profile.classes;

        if profile.straight_outs > 0 {
            let makes_the_nuts = |&next: &Rank| {
                own_straight(hole, board.with(next)) == nut_straight(board.with(next), dead)
            };
            let nut_ranks: RankSet = self
                .straight_outs(rules)
                .iter()
                .filter(makes_the_nuts)
                .collect();
            profile.nut_straight_outs = (nut_ranks.cards() & unseen).len() as u8;
        }
        if classes.contains(HandClass::Wrap) {
            let is_nut = profile.nut_straight_outs == profile.straight_outs;
            classes.insert(if is_nut {
                HandClass::NutWrap
            } else {
                HandClass::NonNutWrap
            });
        }

        if !made.is_at_least(HandClass::Straight, rules) {
            let needed = nut_straight(board, dead)
                .map_or(RankSet::EMPTY, |straight| straight.ranks() - board);
            classes.insert_if(
                (self.hole & needed.cards()).len() >= 2,
                HandClass::StraightBlocker,
            );
            classes.insert_if(
                !made.is_at_least(HandClass::Trips, rules) && self.matches_board_rank(1),
                HandClass::SetBlocker,
            );
        } else if matches!(made, HandClass::Straight | HandClass::Flush) && self.has_cards_to_come()
        {
            let has_set = self.pocket_pairs().overlaps(board);
            let has_two_pair = !has_set && (hole & board).len() >= 2;
            let now = own_straight(hole, board).map(Straight::top);
            let is_higher =
                |next: Rank| own_straight(hole, board.with(next)).map(Straight::top) > now;
            let can_rise = made == HandClass::Straight && RankSet::of(unseen).iter().any(is_higher);

            classes.insert_if(has_set, HandClass::SetRedraw);
            classes.insert_if(has_two_pair, HandClass::TwoPairRedraw);
            classes.insert_if(can_rise, HandClass::StraightRedraw);
            classes.insert_if(
                has_set || has_two_pair || can_rise || classes.contains(HandClass::FlushDraw),
                HandClass::Redraw,
            );
        }
    }
}
