//! The tabs. Each has a module with its fields, its views and the plan of its panes.
//!
//! Read [`view`] and [`tab`] first, for the two traits, and then [`cursor`]. After that any tab can
//! be read alone.
//!
//! To add a view or a tab, write its module and add a variant to [`ViewId`] or [`TabId`]. The compiler
//! then asks for its line in this file, and for its stored name.

mod count;
mod cursor;
mod graph;
pub mod query;
mod rank;
pub mod review;
pub mod rollout;
pub mod rules;
pub mod shove;
mod simulate;
mod tab;
mod view;

use std::collections::BTreeMap;

use strum::VariantArray;

use super::form::{Forms, SpotForm};
use super::tab::{TabId, ViewId};
use crate::config::Settings;
use tab::OnePane;
use view::{View, ViewInfo};

pub use simulate::{is_plainly_exact, sample_request};
pub use tab::{FRAME, LayoutContext, Tab};
pub use view::{ViewContext, ViewEvent, ViewInput};

pub fn of(tab: TabId) -> &'static dyn Tab {
    match tab {
        TabId::Simulate => &simulate::SimulateTab,
        TabId::Count | TabId::Rank => &OnePane,
        TabId::Graph => &graph::GraphTab,
        TabId::Rollout => &rollout::RolloutTab,
        TabId::Rules => &rules::RulesTab,
        TabId::Query => &query::QueryTab,
        TabId::Review => &review::ReviewTab,
        TabId::Shove => &shove::ShoveTab,
    }
}

fn create(view: ViewId) -> Box<dyn View> {
    match view {
        ViewId::Convergence => Box::new(simulate::ConvergenceView),
        ViewId::Streets => Box::new(simulate::StreetsView),
        ViewId::Hands => Box::new(simulate::HandsView::default()),
        ViewId::NextCard => Box::new(simulate::NextCardView::default()),
        ViewId::Breakdown => Box::new(simulate::BreakdownView::default()),
        ViewId::Bet => Box::new(simulate::BetView::default()),
        ViewId::Flops => Box::new(simulate::FlopsView::default()),
        ViewId::Count => Box::new(count::CountView),
        ViewId::Graph => Box::new(graph::GraphView::default()),
        ViewId::Now => Box::new(graph::NowView::default()),
        ViewId::Rank => Box::new(rank::RankView),
        ViewId::Summary => Box::new(rollout::SummaryView::default()),
        ViewId::Calibration => Box::new(rollout::CalibrationView::default()),
        ViewId::Dealt => Box::new(rollout::DealtView::default()),
        ViewId::OneHand => Box::new(rollout::OneHandView),
        ViewId::Actions => Box::new(rules::ActionsView::default()),
        ViewId::Trace => Box::new(rules::TraceView::default()),
        ViewId::Warnings => Box::new(rules::WarningsView::default()),
        ViewId::Functions => Box::new(rules::FunctionsView::default()),
        ViewId::Openings => Box::new(rules::OpeningsView::default()),
        ViewId::RuleFlops => Box::new(rules::RuleFlopsView::default()),
        ViewId::Match => Box::new(rules::MatchView::default()),
        ViewId::Examples => Box::new(query::ExamplesView::default()),
        ViewId::Answers => Box::new(query::AnswersView::default()),
        ViewId::Played => Box::new(review::PlayedView::default()),
        ViewId::Groups => Box::new(review::GroupsView::default()),
        ViewId::Replay => Box::new(review::ReplayView::default()),
        ViewId::Winnings => Box::new(review::WinningsView::default()),
        ViewId::Skipped => Box::new(review::SkippedView::default()),
        ViewId::Chart => Box::new(shove::ChartView::default()),
        ViewId::Icm => Box::new(shove::IcmView::default()),
    }
}

/// What every tab holds when the app first opens.
pub fn examples(settings: &Settings) -> Forms {
    let mut forms = Forms::default();
    forms.spot = SpotForm::example(settings);
    for &tab in TabId::VARIANTS {
        *forms.of_mut(tab) = of(tab).example();
    }
    forms
}

/// One of each view. They live as long as the app, so a view can keep state while it is hidden.
pub struct Views(BTreeMap<ViewId, Box<dyn View>>);

impl Views {
    pub fn new() -> Self {
        Self(ViewId::all().map(|view| (view, create(view))).collect())
    }

    pub fn get(&self, view: ViewId) -> &dyn View {
        self.0[&view].as_ref()
    }

    pub fn get_mut(&mut self, view: ViewId) -> &mut dyn View {
        self.0.entry(view).or_insert_with(|| create(view)).as_mut()
    }

    pub fn info(&self, view: ViewId) -> ViewInfo {
        self.get(view).info()
    }

    /// The view whose run this one shows. For most views that is the view itself.
    pub fn run_owner(&self, view: ViewId) -> ViewId {
        self.info(view).shares_run_of.unwrap_or(view)
    }
}
