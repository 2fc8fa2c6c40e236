//! A rollout's estimates set against how often those hands really won.

use crate::questions::rollout::{Bucket, Condition};
use crate::report::figures::rough_percent;
use crate::report::plot::{Axis, Ink, Plot, Series, Stroke};
use crate::report::sheet::{Column, Sheet};
use crate::text::grouped;

/// The last band of ten starts here. It also takes in 100%, which would otherwise be alone.
const LAST_TEN: u8 = 90;

/// The blanks move the title out of the corner where the diagonal ends.
const Y_TITLE: &str = "won    ";

/// Which estimates share a row of the table and a point of the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Banding {
    EachPercent,
    /// 0-9%, 10-19% and so on up to 90-100%.
    Tens,
}

impl Banding {
    /// The lowest estimate of the band that this bucket is in.
    fn start(self, bucket: &Bucket) -> u8 {
        match self {
            Self::EachPercent => bucket.estimate,
            Self::Tens => (bucket.estimate / 10 * 10).min(LAST_TEN),
        }
    }

    fn label(self, start: u8) -> String {
        match self {
            Self::EachPercent => format!("{start}%"),
            Self::Tens if start == LAST_TEN => format!("{start}-100%"),
            Self::Tens => format!("{start}-{}%", start + 9),
        }
    }
}

/// The hands whose estimates fall in one band.
struct EstimateBand {
    label: String,
    hands: u64,
    won: u64,
    /// Their mean estimate, from 0 to 1.
    expected: f64,
}

impl EstimateBand {
    fn new(buckets: &[Bucket], banding: Banding) -> Self {
        let hands = buckets.iter().map(|bucket| bucket.hands).sum();
        let percent_sum: f64 = buckets
            .iter()
            .map(|bucket| f64::from(bucket.estimate) * bucket.hands as f64)
            .sum();
        Self {
            label: banding.label(banding.start(&buckets[0])),
            hands,
            won: buckets.iter().map(|bucket| bucket.won).sum(),
            expected: percent_sum / hands as f64 / 100.0,
        }
    }

    /// The share that really won.
    fn actual(&self) -> f64 {
        self.won as f64 / self.hands as f64
    }
}

/// The bands that have any hands, lowest first.
fn bands(condition: &Condition, banding: Banding) -> impl Iterator<Item = EstimateBand> {
    condition
        .buckets
        .chunk_by(move |a, b| banding.start(a) == banding.start(b))
        .map(move |buckets| EstimateBand::new(buckets, banding))
}

/// A row for each band, with its mean estimate beside the share that really won.
pub fn calibration_sheet(condition: &Condition, banding: Banding) -> Sheet {
    let columns = vec![
        Column::right("Estimate"),
        Column::right("Hands"),
        Column::right("Won"),
        Column::right("Mean"),
        Column::right("Actual"),
        Column::right("Sq.diff"),
    ];
    let rows = bands(condition, banding).map(|band| {
        let actual = band.actual();
        vec![
            band.label,
            grouped(band.hands),
            grouped(band.won),
            rough_percent(band.expected),
            rough_percent(actual),
            format!("{:.3}", (band.expected - actual).powi(2)),
        ]
    });
    let sheet = Sheet::new(columns, rows);
    match banding {
        Banding::Tens => sheet,
        // The mean of one whole percent would only repeat it.
        Banding::EachPercent => sheet.without_column("Mean"),
    }
}

/// A point for each band. Those of a sound model lie on the dotted diagonal.
pub fn calibration_plot(condition: &Condition, banding: Banding) -> Plot {
    let diagonal = Series {
        points: vec![(0.0, 0.0), (1.0, 1.0)],
        stroke: Stroke::Dotted,
        ink: Ink::Faint(0),
    };
    let measured = Series {
        points: bands(condition, banding)
            .map(|band| (band.expected, band.actual()))
            .collect(),
        stroke: Stroke::Marks('o'),
        ink: Ink::Series(0),
    };
    Plot {
        x: Axis::percent(0.0, 1.0, "expected"),
        y: Axis::percent(0.0, 1.0, Y_TITLE),
        series: vec![diagonal, measured],
        bands: Vec::new(),
    }
}
