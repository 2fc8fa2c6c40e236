//! One hand, step by step.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::{HERO, REPLAY_FILE, REPLAY_NUMBER, review};
use crate::ActionKind;
use crate::engine::{Decision, Seats};
use crate::error::{Error, Result};
use crate::questions::review::{MomentText, ReplayedBet, ReviewStep, ReviewedHand};
use crate::range::GridCell;
use crate::report::{Column, hand_line, result_sheet, step_equity, step_sheet};
use crate::request::{Command, Request};
use crate::tui::action::AppAction;
use crate::tui::form::{Entry, SpotForm};
use crate::tui::keys::Shortcut;
use crate::tui::tab::ViewId;
use crate::tui::tabs::cursor::{Cursor, Extent};
use crate::tui::tabs::shove;
use crate::tui::tabs::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::theme::Look;
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{below, top};
use crate::tui::widgets::cards::card_spans;
use crate::tui::widgets::table::TableWidget;
use crate::{limits, text};

const ABOUT: &str = "Each decision of one hand. Needs is the equity at which calling breaks even, and Equity is \
    what the player had against the hands that were still in. A hand that was never shown counts as random: \
    send the moment to Simulate, and type a range in its place.";

const SEND: Shortcut = Shortcut::new(
    "send-moment",
    &["s"],
    "Review: send this moment to Simulate",
)
.hinted("simulate");
const TO_BET: Shortcut = Shortcut::new(
    "send-bet",
    &["b"],
    "Review: send the bet of this step to the Bet view",
)
.hinted("bet");
const TO_SHOVE: Shortcut = Shortcut::new(
    "send-table",
    &["a"],
    "Review: send this table to Shove, for all in or fold",
)
.hinted("shove");
const BACK: Shortcut = Shortcut::new(
    "back-to-played",
    &["r"],
    "Review: go back to the list of hands",
)
.hinted("list");

const INFO: ViewInfo = ViewInfo {
    shortcuts: &[SEND, TO_BET, TO_SHOVE, BACK],
    rows: 14,
    ..ViewInfo::new("Replay", ABOUT, Command::Review, super::LAYOUT)
};

#[derive(Default)]
pub struct ReplayView {
    cursor: Cursor,
    /// The file and the number of the hand that the cursor is in.
    hand: [String; 2],
}

fn extent(context: &ViewContext) -> Extent {
    Extent::list(review(context).map_or(0, |review| review.steps.len()))
}

impl ReplayView {
    fn chosen<'a>(&self, context: &ViewContext<'a>) -> Option<(&'a ReviewedHand, &'a ReviewStep)> {
        let review = review(context)?;
        Some((review.hands.first()?, review.steps.get(self.cursor.row)?))
    }

    /// The player who is to act gets the pot odds of a call or a fold. An opponent is selected, to be given a range.
    fn send(&self, context: &ViewContext) -> Option<Vec<AppAction>> {
        let (hand, step) = self.chosen(context)?;
        if step.spot.ranges.len() < 2 {
            return Some(vec![AppAction::Warn(
                "Only one player is left; choose an earlier step".to_owned(),
            )]);
        }
        let mut spot = spot_at(context, hand, &step.spot);
        let row_to_act = step
            .spot
            .players
            .iter()
            .position(|&player| Some(player) == step.player)
            .unwrap_or(0);
        if step.call > 0.0 && matches!(step.kind, Some(ActionKind::Call | ActionKind::Fold)) {
            spot.set(Entry::POT, &step.pot.to_string());
            spot.set(Entry::CALL, &step.call.to_string());
            spot.caller = row_to_act;
        }
        Some(vec![
            AppAction::SetSpot(spot),
            AppAction::Show(ViewId::Convergence),
            AppAction::SelectRow(usize::from(row_to_act == 0)),
            AppAction::Say(
                "This is the moment; Tab and Ctrl-U put a range in place of the selected hand"
                    .to_owned(),
            ),
        ])
    }

    fn bet(&self, context: &ViewContext) -> Option<ReplayedBet> {
        ReplayedBet::at(&review(context)?.steps, self.cursor.row)
    }

    fn send_bet(&self, context: &ViewContext) -> Result<Vec<AppAction>> {
        let ((hand, _), bet) = (self.chosen(context).zip(self.bet(context))).ok_or_else(|| {
            Error::input("Choose a bet or a raise that one player is left to answer")
        })?;
        let mut spot = spot_at(context, hand, &bet.spot);
        spot.set(Entry::BET_POT, &bet.pot.to_string());
        spot.set(Entry::BET, &bet.size.to_string());
        Ok(vec![
            AppAction::SetSpot(spot),
            AppAction::Show(ViewId::Bet),
            AppAction::Say(if bet.is_raise {
                "This raise is a bet on top of the call, so a check here stands for a call"
                    .to_owned()
            } else {
                "This is the bet; type each player's range in place of their hand".to_owned()
            }),
        ])
    }
}

fn spot_at(context: &ViewContext, hand: &ReviewedHand, moment: &MomentText) -> SpotForm {
    let mut spot = context.spot.at_moment(hand.game, moment);
    for (row, &player) in moment.players.iter().enumerate() {
        spot.set_name(
            row,
            &text::shortened(&hand.players[player - 1].name, limits::PLAYER_NAME),
        );
    }
    spot
}

fn send_table(context: &ViewContext) -> Result<Vec<AppAction>> {
    let review = review(context);
    let table = review.and_then(|review| review.table.as_ref());
    let table = table.ok_or_else(|| {
        Error::input("Shove needs a hand of hold'em with both blinds and every stack")
    })?;
    let cards = review.and_then(|review| review.hands.first()?.hero()?.cards);
    let decision = table.hero_decision().unwrap_or(Decision {
        seat: 0,
        after: Seats::NONE,
    });
    Ok(vec![
        AppAction::Show(ViewId::Chart),
        AppAction::SetForm(shove::at_table(table)),
        AppAction::ShowTurn(decision, cards.map(GridCell::of)),
        AppAction::Say(
            "This is the table; it plays for chips until you type the prizes".to_owned(),
        ),
    ])
}

impl View for ReplayView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        let mut request = context
            .form
            .request(Command::Review, &[HERO, REPLAY_NUMBER])?;
        if request.number.is_none() {
            return Err(Error::input("Choose a hand in the list, and press r"));
        }
        request.paths = vec![context.form.text(REPLAY_FILE).into()];
        Ok(request)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(match input {
            ViewInput::Shortcut(SEND) => self.send(context).unwrap_or_default(),
            ViewInput::Shortcut(TO_BET) => self.send_bet(context)?,
            ViewInput::Shortcut(TO_SHOVE) => send_table(context)?,
            ViewInput::Shortcut(BACK) => vec![AppAction::Show(ViewId::Played)],
            _ => self.cursor.handle(input, extent(context)),
        })
    }

    fn has_use_for(&self, shortcut: Shortcut, context: &ViewContext) -> bool {
        match shortcut {
            TO_BET => self.bet(context).is_some(),
            TO_SHOVE => review(context)
                .is_some_and(|review| review.table.is_some() && review.hands[0].stakes.is_none()),
            _ => true,
        }
    }

    fn observe(&mut self, event: ViewEvent, context: &ViewContext) {
        // A look at another tab keeps the place, and another hand starts from its first step.
        let hand = [REPLAY_FILE, REPLAY_NUMBER].map(|field| context.form.text(field).to_owned());
        if hand != self.hand {
            *self = Self {
                cursor: Cursor::default(),
                hand,
            };
        } else if event == ViewEvent::ReportChanged && review(context).is_some() {
            self.cursor.observe(event, extent(context));
        }
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let (Some(review), Some((hand, step))) = (review(context), self.chosen(context)) else {
            return;
        };

        // The players who are still in, each with the equity at this step.
        let mut players = result_sheet(hand);
        players.columns.push(Column::right("Equity"));
        for (player, row) in players.rows.iter_mut().enumerate() {
            row.push(step_equity(step, player));
        }
        players
            .rows
            .retain(|row| row.last().is_some_and(|equity| !equity.is_empty()));

        // The list of steps keeps its place while the players thin out.
        let player_rows = (1 + hand.players.len() as u16).min(area.height / 2);
        TableWidget::new(&players).draw(painter, top(area, player_rows));
        let steps = step_sheet(hand, &review.steps);
        TableWidget::new(&steps)
            .cursor(self.cursor.row, context.pointer)
            .draw(painter, below(area, player_rows + 1));
    }

    fn legend(&self, _look: Look, _area: Rect, context: &ViewContext) -> Line<'static> {
        let Some((hand, step)) = self.chosen(context) else {
            return Line::default();
        };
        if step.spot.board.is_empty() {
            return hand_line(hand).dim().into();
        }
        let boards = [Some(&step.spot.board), step.spot.board2.as_ref()];
        let boards: Vec<&str> = boards.into_iter().flatten().map(String::as_str).collect();
        Line::from(card_spans(&format!("Board {}", boards.join(" / "))))
    }
}
