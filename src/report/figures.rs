//! Numbers for people, with no more digits than their error supports.
//!
//! A sampled share gets just enough decimals to show the first digit of its margin. With a margin
//! of 0.4 points, 0.484912 is `48.5% +/-0.4`. With one of 0.02 points it is `48.49% +/-0.02`.
//! A standard error of zero means that the share is exact.

use std::ops::Range;

use crate::engine::Z95;
use crate::text::grouped;

const EXACT_DECIMALS: usize = 2;
const MOST_DECIMALS: usize = 4;

/// The least margin, in units of the last decimal, that counts as filling that decimal.
const ALMOST_ONE: f64 = 0.95;

/// Shares that are more than rounding noise, yet would be printed as `0.00%`.
const SLIGHT_SHARES: Range<f64> = 1e-12..0.000_05;

/// Half the 95% interval, in percentage points.
fn margin_points(std_error: f64) -> f64 {
    100.0 * Z95 * std_error
}

fn decimals(std_error: f64) -> usize {
    if std_error == 0.0 {
        return EXACT_DECIMALS;
    }
    let margin = margin_points(std_error);
    (0..MOST_DECIMALS)
        .find(|&decimals| margin * 10f64.powi(decimals as i32) >= ALMOST_ONE)
        .unwrap_or(MOST_DECIMALS)
}

/// `48.49%`. An exact share is never rounded to none or all.
pub fn percent(share: f64, std_error: f64) -> String {
    let is_exact = std_error == 0.0;
    if is_exact && SLIGHT_SHARES.contains(&share) {
        "<0.01%".to_owned()
    } else if is_exact && SLIGHT_SHARES.contains(&(1.0 - share)) {
        ">99.99%".to_owned()
    } else {
        format!("{:.*}%", decimals(std_error), 100.0 * share)
    }
}

/// [`percent`] for a share that has no error.
pub fn exact_percent(share: f64) -> String {
    percent(share, 0.0)
}

/// Half the 95% interval in points, as `+/-0.02`. It is empty when the share is exact.
pub fn margin(std_error: f64) -> String {
    if std_error == 0.0 {
        return String::new();
    }
    format!("+/-{:.*}", decimals(std_error), margin_points(std_error))
}

/// `48.49% +/-0.02`, or just `48.49%` when the share is exact.
pub fn estimate(share: f64, std_error: f64) -> String {
    let percent = percent(share, std_error);
    if std_error == 0.0 {
        return percent;
    }
    format!("{percent} {}", margin(std_error))
}

/// `48.5%`, whatever the error.
pub fn rough_percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// A number of hands or chips, with up to two decimals where it is not whole: `1,326` or `7.5`.
pub fn count(number: f64) -> String {
    let hundredths = (100.0 * number.abs()).round() as u64;
    let sign = if number < 0.0 && hundredths > 0 {
        "-"
    } else {
        ""
    };
    let whole = grouped(hundredths / 100);

    let fraction = format!("{:02}", hundredths % 100);
    match fraction.trim_end_matches('0') {
        "" => format!("{sign}{whole}"),
        digits => format!("{sign}{whole}.{digits}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_follow_the_error() {
        assert_eq!(estimate(0.484_912, 0.0), "48.49%");
        assert_eq!(estimate(0.484_912, 0.0001), "48.49% +/-0.02");
        assert_eq!(estimate(0.484_912, 0.002), "48.5% +/-0.4");
        assert_eq!(estimate(0.484_912, 0.02), "48% +/-4");
    }

    #[test]
    fn an_exact_share_is_not_rounded_to_none_or_all() {
        let extremes = [0.0, 1.0 / 270_725.0, 0.999_99, 1.0].map(exact_percent);
        assert_eq!(extremes, ["0.00%", "<0.01%", ">99.99%", "100.00%"]);
    }

    #[test]
    fn a_count_has_only_the_decimals_that_it_needs() {
        assert_eq!([1326.0, 7.5, -0.125].map(count), ["1,326", "7.5", "-0.13"]);
    }
}
