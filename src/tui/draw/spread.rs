//! Equity over what is to come: street by street, and as the graph of the next street.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::paint::{Painter, below, beside, top};
use crate::analysis::{Graph, Unrolled, Versus};
use crate::report::{
    Ink, Series, Stroke, graph_plot, graph_reading, margin, percent, unroll_plot, unroll_sheet,
    unroll_sheet_by_player,
};

impl Painter<'_> {
    pub fn streets(&mut self, area: Rect, unrolled: &Unrolled) {
        let by_street = unroll_sheet(unrolled);
        let (rows, width) = if self.fits(area, &by_street) {
            self.sheet(area, &by_street, None)
        } else {
            self.sheet(
                area,
                &unroll_sheet_by_player(unrolled),
                Some(self.app.seat()),
            )
        };
        let (under, side) = (below(area, rows), beside(area, width).1);
        if unrolled.streets.len() > 1 {
            let room = [under, side]
                .into_iter()
                .find(|room| room.height >= 5 && room.width >= 24);
            room.into_iter()
                .for_each(|room| self.plot(room, &unroll_plot(unrolled)));
        } else if self.app.report().is_some_and(|report| report.complete) {
            self.line(
                under,
                1,
                "Give more cards, or paste a hand history, to follow the equity by street.".dim(),
            );
        }
    }

    pub fn graph(&mut self, area: Rect, graph: &Graph) {
        let equity = self.app.cursor.1.min(100);
        let (mut plot, (reading, deal)) = (graph_plot(graph), graph_reading(graph, equity));
        let at = (graph.at_least[equity], equity as f64 / 100.0);
        plot.series.extend([
            Series {
                points: vec![(0.0, at.1), at, (at.0, 0.0)],
                stroke: Stroke::Dotted,
                ink: Ink::Frame,
            },
            Series {
                points: vec![at],
                stroke: Stroke::Marks('O'),
                ink: Ink::Cursor,
            },
        ]);
        let text = below(area, area.height.saturating_sub(2));
        let versus = if graph.versus == Versus::Hand {
            "hands known"
        } else {
            "against ranges"
        };
        let noise = if graph.point_error > 0.0 {
            format!(", points {}", margin(graph.point_error))
        } else {
            String::new()
        };
        self.plot(top(area, area.height.saturating_sub(2)), &plot);
        self.line(
            text,
            0,
            vec![reading.bold(), format!("  ({})", self.sideways()).dim()],
        );
        let example = if deal.is_empty() {
            deal
        } else {
            format!("e.g. {deal}. ")
        };
        self.line(
            text,
            1,
            vec![
                example.into(),
                format!(
                    "Mean {}, {versus}{noise}",
                    percent(graph.mean, graph.share_error)
                )
                .dim(),
            ],
        );
    }
}
