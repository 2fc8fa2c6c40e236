//! The choices of the Method field, and how each becomes the options of a request.

use strum::VariantArray;

use crate::config::{MethodChoice, Settings};
use crate::limits;
use crate::request::Request;

/// In percentage points. Runs that come one after another stop no later than this by default, so
/// that the last of them does not keep the user waiting.
const PRECISION_IN_TURN: f64 = 0.05;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum FormMethod {
    /// Exact when that is quick, and otherwise sampled to the usual precision.
    #[default]
    Auto,
    Exact,
    Trials,
    Precision,
    UntilStopped,
}

impl FormMethod {
    /// Its text in the form.
    pub fn word(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Exact => "exact",
            Self::Trials => "trials",
            Self::Precision => "precision",
            Self::UntilStopped => "until stopped",
        }
    }

    /// Any text that is no method's word means `Auto`.
    pub fn from_word(word: &str) -> Self {
        let mut all = Self::VARIANTS.iter().copied();
        all.find(|method| method.word() == word)
            .unwrap_or(Self::Auto)
    }

    pub(super) fn of_settings(settings: &Settings) -> Self {
        match settings.method {
            MethodChoice::Auto => Self::Auto,
            MethodChoice::Exact => Self::Exact,
            MethodChoice::Trials => Self::Trials,
            MethodChoice::Precision => Self::Precision,
        }
    }

    /// The method that a request asks for, if any. As on the command line, `auto` yields to `exact`.
    pub(super) fn of_request(request: &Request) -> Option<Self> {
        if request.exact {
            Some(Self::Exact)
        } else if request.auto {
            Some(Self::Auto)
        } else if request.trials.is_some() {
            Some(Self::Trials)
        } else if request.precision.is_some() {
            Some(Self::Precision)
        } else {
            None
        }
    }

    /// The form may hold both a number of trials and a precision. This keeps at most one of them in
    /// the request, and fills in what the method needs.
    pub fn apply(self, request: &mut Request, sampling: Sampling) {
        let trials = request.trials.take();
        let precision = request.precision.take();
        let method = match sampling.effort {
            Effort::Full => self,
            Effort::Glance => Self::Auto,
        };
        match method {
            Self::Exact => request.exact = true,
            Self::Trials => request.trials = trials.or(Some(sampling.trials)),
            Self::Precision => request.precision = precision.or(Some(sampling.precision)),
            Self::UntilStopped if sampling.may_be_endless => request.trials = Some(limits::TRIALS),
            Self::Auto | Self::UntilStopped => {
                request.auto = true;
                request.precision = Some(sampling.precision);
            }
        }
    }
}

/// How much work a pane is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// As the Method field says.
    Full,
    /// A pane without the focus waits its turn with others, so its run has to end soon. It is exact
    /// when that is quick, whatever the method.
    Glance,
}

/// How far a view samples when the form does not say.
#[derive(Clone, Copy, Debug)]
pub struct Sampling {
    pub trials: u64,
    /// In percentage points.
    pub precision: f64,
    may_be_endless: bool,
    effort: Effort,
}

impl Sampling {
    pub fn one_run(settings: &Settings) -> Self {
        Self {
            trials: settings.trials,
            precision: settings.precision,
            may_be_endless: true,
            effort: Effort::Full,
        }
    }

    /// For a view that works through streets or players. Each run must end for the next to start.
    pub fn runs_in_turn(settings: &Settings) -> Self {
        Self {
            trials: settings.trials,
            precision: settings.precision.max(PRECISION_IN_TURN),
            may_be_endless: false,
            effort: Effort::Full,
        }
    }

    pub fn with_effort(self, effort: Effort) -> Self {
        let precision = match effort {
            Effort::Full => self.precision,
            Effort::Glance => self.precision.max(PRECISION_IN_TURN),
        };
        Self {
            precision,
            effort,
            ..self
        }
    }

    pub fn with_precision(self, precision: f64) -> Self {
        Self { precision, ..self }
    }
}
