//! The lines that start a street or the summary, such as `*** SECOND TURN ***` and `** Dealing Flop **`.

use crate::game::Street;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    /// The run is counted from 0. In stud, the river is seventh street.
    Board {
        street: Street,
        run: usize,
    },
    StudStreet(Street),
    Summary,
    Other,
}

const ORDINALS: [[&str; 3]; 7] = [
    ["first", "1st", "1"],
    ["second", "2nd", "2"],
    ["third", "3rd", "3"],
    ["fourth", "4th", "4"],
    ["fifth", "5th", "5"],
    ["sixth", "6th", "6"],
    ["seventh", "7th", "7"],
];

/// The place of `third` among the ordinals.
const THIRD: usize = 2;

impl Marker {
    /// The marker, and the text after it.
    pub fn read(line: &str) -> Option<(Self, &str)> {
        let frame = ['*', '-']
            .into_iter()
            .find(|&frame| line.chars().take(2).eq([frame; 2]))?;
        let inside = line.trim_start_matches(frame);
        let end = inside.find(if frame == '*' { "**" } else { "--" })?;
        let (title, rest) = inside.split_at(end);

        let has = |wanted: &str| {
            title
                .split(' ')
                .any(|word| word.eq_ignore_ascii_case(wanted))
        };
        let ordinal = || {
            ORDINALS
                .iter()
                .position(|spellings| spellings.iter().any(|word| has(word)))
        };
        let street = [Street::Flop, Street::Turn, Street::River]
            .into_iter()
            .find(|street| has(street.name()));

        let marker = match street {
            Some(street) => Self::Board {
                street,
                run: ordinal().unwrap_or(0),
            },
            None if has("summary") => Self::Summary,
            None if has("street") => match ordinal() {
                Some(place) if place >= THIRD => Self::StudStreet(Street::STUD[place - THIRD]),
                _ => Self::Other,
            },
            None => Self::Other,
        };
        Some((marker, rest))
    }
}
