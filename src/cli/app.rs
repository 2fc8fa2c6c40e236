//! The way from the command line into the terminal app, which a build may leave out.

#[cfg(feature = "tui")]
pub use built_in::{open_request, open_spot, spot_summaries};
#[cfg(not(feature = "tui"))]
pub use left_out::{open_request, open_spot, spot_summaries};

/// A saved spot's name, and what it holds in one line.
pub struct SpotSummary {
    pub name: String,
    pub summary: String,
}

#[cfg(feature = "tui")]
mod built_in {
    use clap::ArgMatches;

    use super::SpotSummary;
    use crate::cli::flags::{read_option, wants_ascii};
    use crate::cli::output::tell_warnings;
    use crate::config::Home;
    use crate::error::Result;
    use crate::request::{Request, RequestOption};
    use crate::tui::{self, Opening, StoredForms};

    pub fn open_request(request: Request, matches: &ArgMatches, home: Home) -> Result<()> {
        let threads = request.threads;
        tui::run(
            home,
            Opening::Request(Box::new(request)),
            threads,
            wants_ascii(matches),
        )
    }

    /// Opens the saved spot of this name, or else the app as it was left.
    pub fn open_spot(name: Option<String>, matches: &ArgMatches, home: Home) -> Result<()> {
        let opening = name.map_or(Opening::AsLeft, Opening::Spot);
        let mut options = Request::default();
        read_option(RequestOption::Threads, matches, &mut options)?;
        tui::run(home, opening, options.threads, wants_ascii(matches))
    }

    pub fn spot_summaries(home: &Home) -> Result<Vec<SpotSummary>> {
        let (spots, warnings) = home.spots().list::<StoredForms>();
        tell_warnings(&warnings);
        let summarise = |(name, stored): (String, StoredForms)| SpotSummary {
            name,
            summary: stored.into_spot().summary(),
        };
        Ok(spots.into_iter().map(summarise).collect())
    }
}

#[cfg(not(feature = "tui"))]
mod left_out {
    use clap::ArgMatches;

    use super::SpotSummary;
    use crate::config::Home;
    use crate::error::{Error, Result};
    use crate::request::Request;

    fn no_app() -> Error {
        Error::input(
            "this needs the terminal app, and flopwise was built without its `tui` feature",
        )
    }

    pub fn open_request(_: Request, _: &ArgMatches, _: Home) -> Result<()> {
        Err(no_app())
    }

    pub fn open_spot(_: Option<String>, _: &ArgMatches, _: Home) -> Result<()> {
        Err(no_app())
    }

    pub fn spot_summaries(_: &Home) -> Result<Vec<SpotSummary>> {
        Err(no_app())
    }
}
