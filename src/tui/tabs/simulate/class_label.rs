//! A class's name in a list of classes to tick.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::game::Game;
use crate::holding::{ClassRole, ClassWord, HandClass};
use crate::range::ClassTicks;

/// The box to tick, before a class's name.
pub const BOX_WIDTH: usize = "[x] ".len();

pub fn class_label(word: ClassWord, ticks: &ClassTicks, game: Game) -> Line<'static> {
    // The rows that add up to the whole range stand out from those that overlap them.
    let name = Span::raw(short_name(word, game));
    let name = if word.role(game) == ClassRole::Made {
        name
    } else {
        name.italic()
    };
    let weight = ticks.weight(word);
    let tick = if weight > 0.0 && weight < 1.0 {
        format!("{:>2.0}% ", (100.0 * weight).clamp(1.0, 99.0))
    } else if ticks.is_mixed(word) {
        "[-] ".to_owned()
    } else if weight > 0.0 {
        "[x] ".to_owned()
    } else {
        return Line::from(vec!["[ ] ".dim(), name]);
    };
    Line::from(vec![tick.bold(), name.bold()])
}

/// A finer class is set in under its parent, and need not repeat its name.
pub fn short_name(word: ClassWord, game: Game) -> String {
    let name = match word {
        ClassWord::StraightOuts(outs) => format!("{outs}+ outs"),
        ClassWord::NutStraightOuts(outs) => format!("{outs}+ nut outs"),
        ClassWord::Class(HandClass::Nuts) => "the nuts".to_owned(),
        ClassWord::Class(HandClass::AceHigh) => "incl. ace-high".to_owned(),
        ClassWord::Class(HandClass::Overcards) => "incl. overcards".to_owned(),
        ClassWord::Class(HandClass::Air) => "incl. no draw".to_owned(),
        ClassWord::Class(HandClass::StraightBlocker) => "str. blocker".to_owned(),
        ClassWord::Class(HandClass::NutFlushDraw) => "nut draw".to_owned(),
        ClassWord::Class(HandClass::SecondNutFlushDraw) => "second nut draw".to_owned(),
        ClassWord::Class(HandClass::SecondNutFlush) => "second nut".to_owned(),
        ClassWord::Class(HandClass::BackdoorFlushDraw) => "backdoor flush".to_owned(),
        ClassWord::Class(HandClass::BackdoorStraightDraw) => "backdoor str.".to_owned(),
        ClassWord::Class(HandClass::NutFlushBlocker) => "nut blocker".to_owned(),
        ClassWord::Class(HandClass::Pair) if !game.is_stud() => "just one pair".to_owned(),
        ClassWord::Class(HandClass::Draw) => "any draw".to_owned(),
        _ => word.name(),
    };
    match word.role(game) {
        ClassRole::Refines(_) => format!("  {name}"),
        ClassRole::Made | ClassRole::Draw | ClassRole::Low | ClassRole::Across => name,
    }
}
