//! The tabs, and the views inside each.

use serde::{Deserialize, Serialize};

use crate::analysis::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Simulate,
    Count,
    Graph,
    Rank,
    Rollout,
    Rules,
}

impl Tab {
    pub const ALL: [Self; 6] = [
        Self::Simulate,
        Self::Count,
        Self::Graph,
        Self::Rank,
        Self::Rollout,
        Self::Rules,
    ];

    pub fn name(self) -> &'static str {
        ["Simulate", "Count", "Graph", "Rank", "Rollout", "Rules"][self as usize]
    }

    /// Whether the tab works on the shared spot.
    pub fn has_spot(self) -> bool {
        !matches!(self, Self::Rollout | Self::Rules)
    }

    pub fn views(self) -> Vec<View> {
        VIEWS
            .iter()
            .filter(|row| row.1 == self)
            .map(|row| row.0)
            .collect()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum View {
    #[default]
    Convergence,
    Streets,
    Hands,
    NextCard,
    Breakdown,
    Count,
    Graph,
    Rank,
    Summary,
    Calibration,
    Dealt,
    OneHand,
    Actions,
    Trace,
    Warnings,
    Functions,
}

/// Each view's tab, name and command, and the view whose run it shows.
#[rustfmt::skip]
const VIEWS: [(View, Tab, &str, Command, View); 16] = {
    use View::*;
    [
        (Convergence, Tab::Simulate, "Convergence", Command::Simulate, Convergence),
        (Streets, Tab::Simulate, "Streets", Command::Unroll, Streets),
        (Hands, Tab::Simulate, "Hands", Command::Hands, Hands),
        (NextCard, Tab::Simulate, "Next card", Command::Next, NextCard),
        (Breakdown, Tab::Simulate, "Breakdown", Command::Breakdown, Breakdown),
        (Count, Tab::Count, "Count", Command::Count, Count),
        (Graph, Tab::Graph, "Graph", Command::Graph, Graph),
        (Rank, Tab::Rank, "Rank", Command::Rank, Rank),
        (Summary, Tab::Rollout, "Summary", Command::Rollout, Summary),
        (Calibration, Tab::Rollout, "Calibration", Command::Rollout, Summary),
        (Dealt, Tab::Rollout, "Hands", Command::Rollout, Summary),
        (OneHand, Tab::Rollout, "One hand", Command::Rollout, OneHand),
        (Actions, Tab::Rules, "Actions", Command::Rules, Actions),
        (Trace, Tab::Rules, "Trace", Command::Rules, Trace),
        (Warnings, Tab::Rules, "Warnings", Command::Rules, Actions),
        (Functions, Tab::Rules, "Functions", Command::Rules, Actions),
    ]
};

impl View {
    /// The view that shows a command's result, or the nearest to it.
    pub fn of(command: Command) -> Self {
        let nearest = if command == Command::List {
            Self::Count
        } else {
            Self::Rank
        };
        VIEWS
            .iter()
            .find(|row| row.3 == command)
            .map_or(nearest, |row| row.0)
    }

    pub fn tab(self) -> Tab {
        VIEWS[self as usize].1
    }

    pub fn name(self) -> &'static str {
        VIEWS[self as usize].2
    }

    pub fn command(self) -> Command {
        VIEWS[self as usize].3
    }

    /// Views of one report share a run, which goes by the first of them.
    pub fn source(self) -> Self {
        VIEWS[self as usize].4
    }

    /// The run that the fields and the status line are about.
    pub fn main(self) -> Self {
        if self.tab() == Tab::Simulate {
            Self::Convergence
        } else {
            self.source()
        }
    }
}
