//! One file for each format.

mod betclic;
mod bovada;
mod coinpoker;
mod fulltilt;
mod ggpoker;
pub mod ipoker;
pub mod ohh;
mod other;
mod pacific;
mod partypoker;
pub mod phh;
pub mod pokernow;
mod pokerstars;
mod unibet;
mod winamax;
mod winning;
pub mod winning_old;

use super::text::TextFormat;

/// The last is for the lines that no other takes.
static TEXT_FORMATS: [TextFormat; 13] = [
    pokerstars::FORMAT,
    ggpoker::FORMAT,
    fulltilt::FORMAT,
    winning::FORMAT,
    winning_old::FORMAT,
    bovada::FORMAT,
    partypoker::FORMAT,
    pacific::FORMAT,
    winamax::FORMAT,
    coinpoker::FORMAT,
    unibet::FORMAT,
    betclic::FORMAT,
    other::FORMAT,
];

/// The format of the hand that this line opens, if it opens one.
pub fn opened_by(line: &str) -> Option<&'static TextFormat> {
    // This spares nearly every line all the tests.
    let could_be_header =
        line.contains('#') || line.starts_with("***") || line.starts_with("Game ID");
    if !could_be_header {
        return None;
    }
    TEXT_FORMATS.iter().find(|format| (format.is_header)(line))
}
