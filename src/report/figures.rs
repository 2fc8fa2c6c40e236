//! Numbers for people, with no more digits than their error supports.
//!
//! A sampled share gets just enough decimals to show the first digit of its margin. With a margin
//! of 0.4 points, 0.484912 is `48.5% +/-0.4`. With one of 0.02 points it is `48.49% +/-0.02`.
//! A standard error of zero means that the share is exact.
//!
//! No interval reaches past 0 or 100%. A share of 0.999 with a margin of 0.4 points is
//! `99.9% +0.1/-0.4`.

use std::ops::Range;

use crate::engine::Z95;
use crate::text::grouped;

const EXACT_DECIMALS: usize = 2;
const MAX_DECIMALS: usize = 4;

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
    (0..MAX_DECIMALS)
        .find(|&decimals| margin * 10f64.powi(decimals as i32) >= ALMOST_ONE)
        .unwrap_or(MAX_DECIMALS)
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

/// How well shares with this error are known, in points: `+/-0.02`. It is empty when they are exact.
/// Beside one share, use [`interval`].
pub fn margin(std_error: f64) -> String {
    if std_error == 0.0 {
        return String::new();
    }
    format!("+/-{:.*}", decimals(std_error), margin_points(std_error))
}

/// The 95% interval around a share, in points: `+/-0.4`, or `+0.1/-0.4` where it meets 0 or 100%.
/// It is empty when the share is exact.
pub fn interval(share: f64, std_error: f64) -> String {
    if std_error == 0.0 {
        return String::new();
    }
    // The reader adds up the printed figures, so it is those that must stay within bounds.
    let decimals = decimals(std_error);
    let middle = as_printed(100.0 * share, decimals);
    let reach = as_printed(margin_points(std_error), decimals);
    let up = as_printed(100.0 - middle, decimals).min(reach);
    let down = middle.min(reach);

    if up == down {
        format!("+/-{up:.decimals$}")
    } else {
        format!("+{up:.decimals$}/-{down:.decimals$}")
    }
}

/// The number that is left after printing with so many decimals.
fn as_printed(number: f64, decimals: usize) -> f64 {
    format!("{number:.decimals$}").parse().unwrap_or(number)
}

/// `48.49% +/-0.02`, or just `48.49%` when the share is exact.
pub fn estimate(share: f64, std_error: f64) -> String {
    let percent = percent(share, std_error);
    if std_error == 0.0 {
        return percent;
    }
    format!("{percent} {}", interval(share, std_error))
}

/// The difference between two shares, in points: `+1.4` or `-12`. It keeps a decimal below ten
/// points, unless the error is half a point or more. One that rounds to nothing is `0`.
#[cfg(feature = "tui")]
pub fn change(difference: f64, std_error: f64) -> String {
    const TWO_DIGITS: f64 = 9.95;
    const HALF_A_POINT: f64 = 0.005;

    let points = 100.0 * difference;
    let decimals = usize::from(points.abs() < TWO_DIGITS && std_error < HALF_A_POINT);
    if as_printed(points, decimals) == 0.0 {
        return "0".to_owned();
    }
    format!("{points:+.decimals$}")
}

/// `48.5%`, whatever the error.
pub fn rough_percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// `48%`, whatever the error.
pub fn whole_percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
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

/// An amount, to about a thousandth of the `pot` that it is set against.
pub fn chips(amount: f64, pot: f64) -> String {
    let decimals = (3.0 - pot.log10()).ceil().clamp(0.0, 6.0) as usize;
    // Adding zero takes the sign off a loss that is rounded to nothing.
    format!("{:.decimals$}", as_printed(amount, decimals) + 0.0)
}

/// The same for a gain, which has its sign. Where there is none it is a dash.
pub fn signed_chips(gain: Option<f64>, pot: f64) -> String {
    match gain.map(|gain| chips(gain, pot)) {
        Some(printed) if printed.parse().is_ok_and(|gain: f64| gain > 0.0) => format!("+{printed}"),
        Some(printed) => printed,
        None => "-".to_owned(),
    }
}

/// Combos by weight, with their plain count where that differs: `32 of 42`.
pub fn combos(weight: f64, hands: u64) -> String {
    if weight == hands as f64 {
        crate::text::grouped(hands)
    } else {
        format!("{} of {}", hand_count(weight), crate::text::grouped(hands))
    }
}

/// A [`count`] of hands that may be weighted or a mean. A few are never rounded to none, and
/// thousands need no decimals.
pub fn hand_count(hands: f64) -> String {
    const SLIGHT: f64 = 0.005;
    const MANY: f64 = 1000.0;

    if hands > 0.0 && hands < SLIGHT {
        "<0.01".to_owned()
    } else if hands >= MANY {
        count(hands.round())
    } else {
        count(hands)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_fall_never_looks_like_a_rise() {
        assert_eq!(change(-0.003, 0.0), "-0.3");
        assert_eq!(change(-0.0003, 0.0), "0");
        assert_eq!(change(0.214, 0.0), "+21");
        assert_eq!(change(-0.003, 0.01), "0");
    }

    #[test]
    fn digits_follow_the_error() {
        assert_eq!(estimate(0.484_912, 0.0), "48.49%");
        assert_eq!(estimate(0.484_912, 0.0001), "48.49% +/-0.02");
        assert_eq!(estimate(0.484_912, 0.002), "48.5% +/-0.4");
        assert_eq!(estimate(0.484_912, 0.02), "48% +/-4");
    }

    #[test]
    fn an_interval_stops_at_none_and_at_all() {
        assert_eq!(estimate(1.0, 0.5), "100% +0/-98");
        assert_eq!(estimate(0.999, 0.002), "99.9% +0.1/-0.4");
        assert_eq!(estimate(0.996, 0.002), "99.6% +/-0.4");
        assert_eq!(estimate(0.0, 0.002), "0.0% +0.4/-0.0");
        assert_eq!(estimate(0.5, 0.5), "50% +/-50");
    }

    #[test]
    fn the_printed_figures_never_add_up_to_an_impossible_share() {
        for std_error in [0.5, 0.02, 0.005, 0.002, 0.0003, 0.000_01] {
            for step in 0..=2000 {
                let printed = estimate(f64::from(step) / 2000.0, std_error);
                let numbers: Vec<f64> = printed
                    .split(['%', ' ', '+', '/', '-'])
                    .filter_map(|piece| piece.parse().ok())
                    .collect();
                let down = numbers[numbers.len() - 1];
                assert!(numbers[0] + numbers[1] < 100.000_001, "{printed}");
                assert!(numbers[0] >= down, "{printed}");
            }
        }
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
