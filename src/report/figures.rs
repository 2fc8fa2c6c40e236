//! Numbers for people, with no more digits than their error supports.

use crate::engine::Z95;
use crate::text::grouped;

fn decimals(std_error: f64) -> usize {
    if std_error == 0.0 {
        2
    } else {
        (0..4)
            .find(|&decimals| 100.0 * Z95 * std_error * 10f64.powi(decimals as i32) >= 0.95)
            .unwrap_or(4)
    }
}

/// `48.49%`. An exact share is never rounded to none or all.
pub fn percent(share: f64, std_error: f64) -> String {
    let is_slight = |share: f64| std_error == 0.0 && (1e-12..0.000_05).contains(&share);
    match () {
        () if is_slight(share) => "<0.01%".to_owned(),
        () if is_slight(1.0 - share) => ">99.99%".to_owned(),
        () => format!("{:.*}%", decimals(std_error), 100.0 * share),
    }
}

/// Half the 95% interval in points, as `+/-0.02`; nothing when exact.
pub fn margin(std_error: f64) -> String {
    if std_error == 0.0 {
        String::new()
    } else {
        format!("+/-{:.*}", decimals(std_error), 100.0 * Z95 * std_error)
    }
}

/// `48.49% +/-0.02`.
pub fn estimate(share: f64, std_error: f64) -> String {
    format!("{} {}", percent(share, std_error), margin(std_error))
        .trim_end()
        .to_owned()
}

/// A number of hands or chips, with up to two decimals where it is not whole.
pub fn count(number: f64) -> String {
    let hundredths = (100.0 * number.abs()).round() as u64;
    let fraction = format!(".{:02}", hundredths % 100);
    let sign = if number < 0.0 && hundredths > 0 {
        "-"
    } else {
        ""
    };
    format!(
        "{sign}{}{}",
        grouped(hundredths / 100),
        fraction.trim_end_matches('0').trim_end_matches('.')
    )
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
        let extremes = [0.0, 1.0 / 270_725.0, 0.999_99, 1.0].map(|share| percent(share, 0.0));
        assert_eq!(extremes, ["0.00%", "<0.01%", ">99.99%", "100.00%"]);
        assert_eq!([1326.0, 7.5, -0.125].map(count), ["1,326", "7.5", "-0.13"]);
    }
}
