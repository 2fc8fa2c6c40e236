//! The options that both kinds of rollout share, and the choice between them.

use super::findings::Rollout;
use super::one_hand::OneHandOptions;
use super::study::StudyOptions;
use crate::error::Result;
use crate::game::Game;
use crate::questions::Question;
use crate::spot::{Context, Reporter};

pub enum RolloutOptions {
    Study(StudyOptions),
    OneHand(OneHandOptions),
}

impl Question for RolloutOptions {
    type Answer = Rollout;

    fn run(self, context: &Context, reporter: &mut Reporter<Rollout>) -> Result<Rollout> {
        Ok(match self {
            Self::Study(study) => study.run(context, reporter),
            Self::OneHand(one_hand) => one_hand.run(context, reporter),
        })
    }
}

/// The only game that a rollout plays, whatever game the user prefers.
pub const ROLLOUT_GAME: Game = Game::Holdem3;
