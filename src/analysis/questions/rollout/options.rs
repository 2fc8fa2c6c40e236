//! The options that both kinds of rollout share, and the choice between them.

use super::findings::Rollout;
use super::one_hand::OneHandOptions;
use super::player::opponent_models;
use super::study::StudyOptions;
use crate::analysis::context::Context;
use crate::analysis::defaults::{DEFAULT_ROLLOUT_PLAYERS, ROLLOUT_GAME};
use crate::analysis::prepared::PreparedRequest;
use crate::analysis::questions::analysis::Analysis;
use crate::analysis::reporter::{Notes, Reporter};
use crate::analysis::request::RequestOption;
use crate::error::Result;
use crate::limits;

pub enum RolloutOptions {
    Study(StudyOptions),
    OneHand(OneHandOptions),
}

impl Analysis for RolloutOptions {
    type Findings = Rollout;

    fn read(prepared: &PreparedRequest, _: &mut Notes) -> Result<Self> {
        if prepared.context.game != ROLLOUT_GAME {
            return Err(RequestOption::Game.error("a rollout is always three-card hold'em"));
        }

        let request = &prepared.request;
        let players = request.players.unwrap_or(DEFAULT_ROLLOUT_PLAYERS);
        if !(2..=limits::ROLLOUT_PLAYERS).contains(&players) {
            let message = format!(
                "must be from 2 to {}, as the deck has three cards for no more; it is {players}",
                limits::ROLLOUT_PLAYERS
            );
            return Err(RequestOption::Players.error(message));
        }

        let models = opponent_models(request.opponents);
        if request.hole.is_empty() && request.board.is_empty() {
            StudyOptions::read(request, players, models).map(Self::Study)
        } else {
            OneHandOptions::read(request, players, models).map(Self::OneHand)
        }
    }

    fn run(self, context: &Context, reporter: &mut Reporter<Rollout>) -> Result<Rollout> {
        Ok(match self {
            Self::Study(study) => study.run(context, reporter),
            Self::OneHand(one_hand) => one_hand.run(context, reporter),
        })
    }
}
