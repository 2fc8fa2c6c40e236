//! When a hand was played.
//!
//! The sites put the same parts in many orders, so the clock is found first and the date beside it:
//!
//! ```text
//! 2026/03/14 20:05:11 CET [2026/03/14 15:05:11 ET]      15:05:11 ET - 2026/03/14
//! Saturday, March 14, 15:05:11 EDT 2026                 *** 14 03 2026 20:05:11
//! ```

use std::fmt;
use std::str::FromStr;

use jiff::civil::{Date, DateTime, Time};
use jiff::tz::{Offset, TimeZone};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::error::{Error, Result};

/// Names that a site may use all year round, with the place whose summer time they follow.
const ZONES: [(&str, &str); 8] = [
    ("ET", "America/New_York"),
    ("CT", "America/Chicago"),
    ("MT", "America/Denver"),
    ("PT", "America/Los_Angeles"),
    ("WET", "Europe/Lisbon"),
    ("CET", "Europe/Paris"),
    ("EET", "Europe/Helsinki"),
    ("MSK", "Europe/Moscow"),
];

/// By hours ahead of UTC. `CST` and `IST` are left out, since each stands for several zones.
const OFFSETS: [(i8, &[&str]); 15] = [
    (-8, &["PST"]),
    (-7, &["PDT", "MST"]),
    (-6, &["MDT"]),
    (-5, &["EST"]),
    (-4, &["EDT"]),
    (-3, &["BRT", "ART"]),
    (0, &["UTC", "GMT", "Z"]),
    (1, &["BST", "WEST"]),
    (2, &["CEST", "SAST"]),
    (3, &["EEST"]),
    (7, &["ICT", "WIB"]),
    (8, &["HKT", "SGT", "AWST"]),
    (9, &["JST", "KST"]),
    (10, &["AEST"]),
    (11, &["AEDT"]),
];

/// A date with an earlier year is some other three numbers, such as the blinds.
const FIRST_YEAR: i16 = 1970;

/// When a hand began: in UTC if its site names a zone, and otherwise as it was written.
///
/// As text it is ISO 8601, such as `2026-03-02T19:04:00Z`, with the `Z` only for UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HandTime {
    pub(crate) clock: DateTime,
    is_utc: bool,
}

impl HandTime {
    pub(super) fn new(clock: DateTime, zone: Option<TimeZone>) -> Self {
        let moment = zone.and_then(|zone| zone.to_timestamp(clock).ok());
        Self {
            clock: moment.map_or(clock, |moment| Offset::UTC.to_datetime(moment)),
            is_utc: moment.is_some(),
        }
    }

    /// The last time in a line. Where there are two, that is the site's own, whose zone is sure.
    pub(super) fn in_line(line: &str) -> Option<Self> {
        let (before, time, after) = around_clock(line)?;
        let mut earlier: Vec<&str> = words(before.trim_end_matches('T')).rev().take(3).collect();
        earlier.reverse();
        let later: Vec<&str> = words(after).take(4).collect();

        let date_in_front = || date_of(&earlier);
        let year_behind = || {
            let month_and_day = earlier.last_chunk::<2>()?;
            let with_year = |&year| date_of(&[month_and_day[0], month_and_day[1], year]);
            later.iter().find_map(with_year)
        };
        let date = later
            .windows(3)
            .find_map(date_of)
            .or_else(date_in_front)
            .or_else(year_behind)?;
        let mut names = later.first().into_iter().chain(earlier.last());
        let zone = offset_at_start(after).or_else(|| names.find_map(|name| zone_called(name)));
        Some(Self::new(date.to_datetime(time), zone))
    }

    /// Whether it is in UTC.
    pub fn is_utc(self) -> bool {
        self.is_utc
    }

    /// Such as `2026-03-02 19:04`.
    pub(crate) fn to_the_minute(self) -> String {
        self.clock.strftime("%F %H:%M").to_string()
    }
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty())
}

/// The last `20:05:11` of the line, with the text on each side. Parts of a second are dropped.
fn around_clock(line: &str) -> Option<(&str, Time, &str)> {
    let is_of_clock = |c: char| c.is_ascii_digit() || c == ':';
    line.rmatch_indices(':').find_map(|(colon, _)| {
        let before = line[..colon].trim_end_matches(is_of_clock);
        let after = line[colon..].trim_start_matches(is_of_clock);
        let clock = &line[before.len()..line.len() - after.len()];
        let mut parts = clock.split(':').map(|part| part.parse::<i8>().ok());
        let time = Time::new(parts.next()??, parts.next()??, parts.next()??, 0).ok()?;
        let after = after.strip_prefix('.').map_or(after, |fraction| {
            fraction.trim_start_matches(|c: char| c.is_ascii_digit())
        });
        Some((before, time, after))
    })
}

/// No site puts the month first as a number, so `04 07 2016` is in July.
fn date_of(words: &[&str]) -> Option<Date> {
    const FORMATS: [&str; 5] = ["%Y %m %d", "%d %m %Y", "%d %b %Y", "%b %d %Y", "%B %d %Y"];

    let text = words.join(" ");
    let mut dates = FORMATS
        .iter()
        .filter_map(|format| Date::strptime(format, &text).ok());
    dates.find(|date| date.year() >= FIRST_YEAR)
}

pub(super) fn zone_called(name: &str) -> Option<TimeZone> {
    if let Some((_, place)) = ZONES.iter().find(|(short, _)| *short == name) {
        return TimeZone::get(place).ok();
    }
    let &(hours, _) = OFFSETS.iter().find(|(_, names)| names.contains(&name))?;
    Some(TimeZone::fixed(Offset::constant(hours)))
}

/// `+03`, `-0500` or `GMT+05:30`.
fn offset_at_start(text: &str) -> Option<TimeZone> {
    let word = text.split_whitespace().next()?;
    let word = word.trim_start_matches("GMT").trim_start_matches("UTC");
    let parser = jiff::fmt::temporal::DateTimeParser::new();
    word.starts_with(['+', '-'])
        .then(|| parser.parse_time_zone(word).ok())?
}

impl fmt::Display for HandTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.clock, if self.is_utc { "Z" } else { "" })
    }
}

impl FromStr for HandTime {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::in_line(text)
            .ok_or_else(|| Error::input("expected a time such as 2026-03-02T19:04:00Z"))
    }
}

impl Serialize for HandTime {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for HandTime {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(serde::de::Error::custom)
    }
}
