//! One of each view. They live as long as the app, so a view can keep state while it is hidden.

use std::collections::BTreeMap;

use super::count::CountView;
use super::graph::GraphView;
use super::now::NowView;
use super::query::{AnswersView, ExamplesView};
use super::rank::RankView;
use super::review::{PlayedView, ReplayView, SkippedView, WinningsView};
use super::rollout::{CalibrationView, DealtView, OneHandView, SummaryView};
use super::rules::{
    ActionsView, FunctionsView, MatchView, OpeningsView, RuleFlopsView, TraceView, WarningsView,
};
use super::simulate::{
    BreakdownView, ConvergenceView, FlopsView, HandsView, NextCardView, StreetsView,
};
use super::view::{View, ViewInfo};
use crate::tui::tab::ViewId;

fn create(view: ViewId) -> Box<dyn View> {
    match view {
        ViewId::Convergence => Box::new(ConvergenceView),
        ViewId::Streets => Box::new(StreetsView),
        ViewId::Hands => Box::new(HandsView::default()),
        ViewId::NextCard => Box::new(NextCardView::default()),
        ViewId::Breakdown => Box::new(BreakdownView::default()),
        ViewId::Flops => Box::new(FlopsView::default()),
        ViewId::Now => Box::new(NowView::default()),
        ViewId::Count => Box::new(CountView),
        ViewId::Graph => Box::new(GraphView::default()),
        ViewId::Rank => Box::new(RankView),
        ViewId::Summary => Box::new(SummaryView),
        ViewId::Calibration => Box::new(CalibrationView::default()),
        ViewId::Dealt => Box::new(DealtView::default()),
        ViewId::OneHand => Box::new(OneHandView),
        ViewId::Actions => Box::new(ActionsView::default()),
        ViewId::Trace => Box::new(TraceView::default()),
        ViewId::Warnings => Box::new(WarningsView::default()),
        ViewId::Functions => Box::new(FunctionsView::default()),
        ViewId::Openings => Box::new(OpeningsView::default()),
        ViewId::RuleFlops => Box::new(RuleFlopsView::default()),
        ViewId::Match => Box::new(MatchView::default()),
        ViewId::Examples => Box::new(ExamplesView::default()),
        ViewId::Answers => Box::new(AnswersView::default()),
        ViewId::Played => Box::new(PlayedView::default()),
        ViewId::Replay => Box::new(ReplayView::default()),
        ViewId::Winnings => Box::new(WinningsView::default()),
        ViewId::Skipped => Box::new(SkippedView::default()),
    }
}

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
