//! Keeping the hands above an equity as the range.

use crate::ComboEquity;
use crate::engine::{Cancel, Control};
use crate::error::{Error, Result};
use crate::lanes::Backend;
use crate::questions::hands::EquityCut;
use crate::range::short_text;
use crate::report::count;
use crate::request::{Detail, Findings};
use crate::spot::available_threads;
use crate::tui::action::AppAction;
use crate::tui::overlay::{Prompt, PromptPurpose};
use crate::tui::tabs::view::ViewContext;
use crate::tui::task::{Narrowing, Task};

/// Other tasks wait while a cut is settled, so it gets only some ten seconds' worth of trials.
const MOST_SETTLING_TRIALS: u64 = 500_000_000;

/// The equity that is suggested when the cursor is on no hand.
const EVEN_CHANCE: f64 = 0.5;

/// Suggests the equity at which a call breaks even, or without pot odds that of the cursor's hand.
pub fn ask_least_equity(
    at_cursor: Option<&ComboEquity>,
    context: &ViewContext,
) -> Result<AppAction> {
    context.run.fresh_result()?;
    let pot_odds = match context.equities.findings() {
        Some(Findings::Simulate(simulation)) => simulation
            .pot_odds
            .filter(|odds| odds.player == context.seat() + 1),
        _ => None,
    };
    let (percent, help) = match pot_odds {
        Some(odds) => (
            100.0 * odds.break_even,
            "With at least this percent of equity. At the one offered, a call breaks even",
        ),
        None => (
            (100.0 * at_cursor.map_or(EVEN_CHANCE, |hand| hand.equity.mean)).floor(),
            "With at least this percent of equity. Pot odds, once entered, offer their own",
        ),
    };
    let prompt = Prompt::new(PromptPurpose::View, "Keep hands", help);
    Ok(AppAction::Ask(prompt.suggesting(count(percent))))
}

/// Narrows the selected range to the hands with at least this equity.
pub fn keep_above(least: f64, context: &ViewContext) -> Result<Vec<AppAction>> {
    let result = context.run.fresh_result()?;
    // Sampling can go on from any point, but part of an exact run tells nothing about a hand.
    if result.report.is_partly_counted() {
        return Err(Error::input("Wait until the exact run is complete"));
    }

    let style = context.spot.range_style();
    let control = Control {
        cancel: Cancel::new(),
        threads: context
            .settings
            .chosen_threads()
            .unwrap_or_else(available_threads),
        backend: Backend::chosen()?,
    };
    let narrowed = move || {
        let Detail::Hands(by_hand) = &result.detail else {
            return Err(Error::input("There are no hands to keep yet"));
        };
        let cut = EquityCut {
            least,
            most_trials: MOST_SETTLING_TRIALS,
            control: &control,
        };
        let kept = by_hand.cut(&cut, &mut |_| {})?;
        Ok(Narrowing {
            text: short_text(&kept.hands, style)?,
            share: kept.share,
        })
    };
    Ok(vec![
        AppAction::Say("Settling the hands near the cut...".to_owned()),
        AppAction::Start(Task::narrow(context.spot, context.selected_row, narrowed)),
    ])
}
