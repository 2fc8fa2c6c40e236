//! The tables for which there are orderings.

use serde::{Deserialize, Serialize};

/// The table that an ordering was evolved for. In JSON it is 10 or 6.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::VariantArray,
)]
#[serde(into = "u8", try_from = "u8")]
#[non_exhaustive]
pub enum TableSize {
    /// Ten seats, or nine in five-card games and seven in six-card ones.
    #[default]
    FullRing,
    /// Six seats.
    SixHanded,
}

impl TableSize {
    const FULL_RING_SEATS: u8 = 10;
    const SIX_HANDED_SEATS: u8 = 6;

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::FullRing => "full ring",
            Self::SixHanded => "six-handed",
        }
    }
}

impl From<TableSize> for u8 {
    fn from(table: TableSize) -> Self {
        match table {
            TableSize::FullRing => TableSize::FULL_RING_SEATS,
            TableSize::SixHanded => TableSize::SIX_HANDED_SEATS,
        }
    }
}

impl TryFrom<u8> for TableSize {
    type Error = &'static str;

    fn try_from(seats: u8) -> Result<Self, Self::Error> {
        match seats {
            Self::FULL_RING_SEATS => Ok(Self::FullRing),
            Self::SIX_HANDED_SEATS => Ok(Self::SixHanded),
            _ => Err("a table has 10 or 6 seats"),
        }
    }
}
