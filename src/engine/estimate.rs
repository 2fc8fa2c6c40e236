//! A sampled mean and its standard error. Every sampled figure comes from here.
//!
//! Samples are independent, and can have weights. For values `x` with weights `w`, the mean is
//! `m = sum(w x) / sum(w)`, and its variance is about `sum(w^2 (x - m)^2) / sum(w)^2`. Multiplied out,
//! that needs only running sums, so no sample is kept.
//!
//! The values 0 and 1, each of weight 1, give `m = 0.5` and a variance of `0.5 / 4`. That is doubled,
//! as `n / (n - 1)`, because the mean was measured on the same two. So the standard error is 0.5.

use std::cmp::Ordering;

/// Standard errors on each side of a 95% interval.
pub const Z95: f64 = 1.959_964;

/// The largest standard error that a number from 0 to 1 can have.
pub const LARGEST_ERROR: f64 = 0.5;

/// A mean this many standard errors from a threshold is on the wrong side about once in 300,000.
const DECISIVE_ERRORS: f64 = 4.5;

/// A figure, and how well it is known.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    /// The figure itself.
    pub mean: f64,
    /// Its standard error, which is 0 when it is exact.
    pub std_error: f64,
}

impl Estimate {
    /// A figure with its standard error.
    pub fn new(mean: f64, std_error: f64) -> Self {
        Self { mean, std_error }
    }

    /// A figure that was counted.
    pub fn exact(mean: f64) -> Self {
        Self {
            mean,
            std_error: 0.0,
        }
    }

    /// Half the width of its 95% interval.
    pub fn margin(self) -> f64 {
        Z95 * self.std_error
    }

    /// Which side of the threshold the true figure is on, unless that is too close to tell.
    pub fn side_of(self, threshold: f64) -> Option<Ordering> {
        /// Sums of weights are rounded by less than this.
        const ROUNDING: f64 = 1e-12;
        let doubt = DECISIVE_ERRORS * self.std_error + ROUNDING;
        ((self.mean - threshold).abs() > doubt).then(|| self.mean.total_cmp(&threshold))
    }

    /// The same in other units.
    pub(crate) fn times(self, factor: f64) -> Self {
        Self {
            mean: self.mean * factor,
            std_error: self.std_error * factor.abs(),
        }
    }
}

/// Running sums over samples.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moments {
    pub samples: u64,
    /// The sums of `w` and of `w^2`.
    pub weight: f64,
    pub weight_squares: f64,
    /// The sums of `w x`, of `(w x)^2` and of `w^2 x`.
    pub sum: f64,
    pub squares: f64,
    pub cross_terms: f64,
}

impl Moments {
    #[inline]
    pub fn add(&mut self, value: f64) {
        self.add_weighted(value, 1.0);
    }

    #[inline]
    pub fn add_weighted(&mut self, value: f64, weight: f64) {
        let weighted = weight * value;
        self.samples += 1;
        self.weight += weight;
        self.weight_squares += weight * weight;
        self.sum += weighted;
        self.squares += weighted * weighted;
        self.cross_terms += weight * weighted;
    }

    /// So many samples of weight 1, of which the `hits` are 1 and the others 0.
    pub fn of_hits(hits: f64, samples: u64) -> Self {
        let weight = samples as f64;
        Self {
            samples,
            weight,
            weight_squares: weight,
            sum: hits,
            squares: hits,
            cross_terms: hits,
        }
    }

    pub fn merge(&mut self, other: Self) {
        self.samples += other.samples;
        self.weight += other.weight;
        self.weight_squares += other.weight_squares;
        self.sum += other.sum;
        self.squares += other.squares;
        self.cross_terms += other.cross_terms;
    }

    /// It is 0 before the first sample.
    pub fn mean(&self) -> f64 {
        if self.weight > 0.0 {
            self.sum / self.weight
        } else {
            0.0
        }
    }

    /// The number of samples of even weight that would tell as much as these.
    pub fn effective_samples(&self) -> f64 {
        // The squares of a stratified sample can be next to nothing.
        let samples = self.samples as f64;
        if self.weight_squares > 0.0 {
            (self.weight * self.weight / self.weight_squares).min(samples)
        } else if self.weight > 0.0 {
            samples
        } else {
            0.0
        }
    }

    /// The standard error by the spread of the samples. One sample says nothing of the spread.
    pub fn measured_error(&self) -> Option<f64> {
        let samples = self.samples as f64;
        let mean = self.mean();
        let deviations =
            self.squares - 2.0 * mean * self.cross_terms + mean * mean * self.weight_squares;
        // Rounding can leave the sum just under zero.
        (samples > 1.0)
            .then(|| (deviations.max(0.0) * samples / (samples - 1.0)).sqrt() / self.weight)
    }

    /// The mean of values of any size.
    pub fn estimate(&self) -> Estimate {
        Estimate {
            mean: self.mean(),
            std_error: self.measured_error().unwrap_or(0.0),
        }
    }

    /// The mean of values from 0 to 1.
    ///
    /// The measured error is too small when some outcome is rare: if it was never seen, it is zero. So
    /// this has the wider side of Wilson's interval, over [`Z95`]. With no loss in 1,000 deals, that side
    /// reaches a loss rate of 3.8 in 1,000. With 4 losses it reaches 10.3, where the measured error
    /// stops at 7.9. With hundreds of each outcome it hardly differs from the measured error.
    pub fn share(&self) -> Estimate {
        let mean = self.mean().clamp(0.0, 1.0);
        let allowance = Z95 / (2.0 * self.effective_samples());
        let widened =
            |measured: f64| (1.0 - 2.0 * mean).abs() * allowance + measured.hypot(allowance);
        let std_error = self
            .measured_error()
            .map_or(LARGEST_ERROR, widened)
            .min(LARGEST_ERROR);
        Estimate { mean, std_error }
    }

    /// The estimate for something that has this share of the samples' weight.
    pub fn share_of_weight(&self, share: f64) -> Estimate {
        let squares = share * self.weight_squares;
        Self {
            sum: share * self.weight,
            squares,
            cross_terms: squares,
            ..*self
        }
        .share()
    }
}

impl FromIterator<f64> for Moments {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        let mut moments = Self::default();
        values.into_iter().for_each(|value| moments.add(value));
        moments
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_error_is_the_textbooks() {
        // The sample variance of these is 32 / 7.
        let moments: Moments = [2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0]
            .into_iter()
            .collect();
        let estimate = moments.estimate();
        assert_eq!(estimate.mean, 5.0);
        assert!((estimate.std_error - (32.0 / 7.0 / 8.0_f64).sqrt()).abs() < 1e-12);
    }

    #[test]
    fn an_outcome_that_never_came_still_has_a_margin() {
        // Wilson's interval for 0 of 1,000 reaches 3.83 in 1,000.
        assert!((Moments::of_hits(0.0, 1000).share().margin() - 0.003_83).abs() < 2e-5);
    }
}
