//! Playing a line's items, and saying where one breaks the rules.

use super::items::{Item, LineVerb, Size, items};
use crate::betting::{Betting, Chips, Limit, Move, Position, Stage};
use crate::error::{Error, Result};
use crate::game::Street;
use crate::{limits, text};

/// Characters of an unknown seat that an error repeats.
const QUOTED: usize = 20;

/// Plays the line from the start of a hand, and gives the player who is then to act.
pub fn read_line(line: &str, hand: &mut Betting) -> Result<Position> {
    if line.len() > limits::LINE_BYTES {
        return Err(Error::input(format!(
            "is longer than {} characters",
            limits::LINE_BYTES
        )));
    }

    let mut asked = None;
    for (item, span) in items(line)? {
        if asked.is_some() {
            return Err(Error::at(
                span,
                "the line ends with the player who is to act, so nothing may follow",
            ));
        }
        asked = play_item(item, hand).map_err(|error| error.or_at(span))?;
    }
    asked.ok_or_else(|| {
        let advice = match hand.stage() {
            Stage::ToAct(next) => format!(
                "end the line with who is to act, such as `{} ?`",
                name(hand, next)
            ),
            Stage::StreetOver => {
                "end the line with a `/` and who is to act, such as `/ BB ?`".to_owned()
            }
            Stage::HandOver => "the betting is over here, so nobody is to act".to_owned(),
        };
        let last_character = line.trim_end().char_indices().last();
        let span = last_character.map_or(0..0, |(at, last)| at..at + last.len_utf8());
        Error::at(span, advice)
    })
}

/// Gives the player, if the item is the question that ends a line.
fn play_item(item: Item, hand: &mut Betting) -> Result<Option<Position>> {
    let Item::Act { seat, verb } = item else {
        end_street(hand)?;
        return Ok(None);
    };
    let position = position_called(seat, hand.players())?;
    give_turn_to(position, hand)?;
    if verb == LineVerb::ToAct {
        return Ok(Some(position));
    }
    hand.play(position, move_of(verb, position, hand)?);
    Ok(None)
}

fn name(hand: &Betting, position: Position) -> &'static str {
    position.name(hand.players())
}

fn position_called(seat: &str, players: usize) -> Result<Position> {
    let number = Position::seat_called(seat, players);
    number
        .and_then(|number| Position::of_seat(number, players))
        .ok_or_else(|| {
            let seats = Position::in_preflop_order(players);
            let names: Vec<&str> = seats.map(|position| position.name(players)).collect();
            Error::input(format!(
                "`{}` is no seat at a table of {players}, which has {}",
                text::shortened(seat, QUOTED),
                names.join(", ")
            ))
        })
}

/// Before the flop, the seats that are passed over fold, or check if that is free.
fn pass_over_until(wanted: Option<Position>, hand: &mut Betting) {
    while hand.street() == Street::Preflop
        && let Stage::ToAct(next) = hand.stage()
        && Some(next) != wanted
    {
        hand.play(next, hand.nearest_legal(next, Move::Fold));
    }
}

fn end_street(hand: &mut Betting) -> Result<()> {
    pass_over_until(None, hand);
    match hand.stage() {
        Stage::StreetOver => {
            hand.start_next_street();
            Ok(())
        }
        Stage::ToAct(next) => Err(Error::input(format!(
            "the {} is not over: {} is still to act",
            hand.street(),
            name(hand, next)
        ))),
        Stage::HandOver => Err(hand_is_over(hand)),
    }
}

fn hand_is_over(hand: &Betting) -> Error {
    Error::input(if hand.in_hand().count() == 1 {
        "the hand is over by here, as everybody else has folded or been passed over"
    } else {
        "there is no more betting from here, as the players are all in or the river is over"
    })
}

fn give_turn_to(position: Position, hand: &mut Betting) -> Result<()> {
    let seat = name(hand, position);
    if hand.stack(position).has_folded {
        return Err(Error::input(format!(
            "{seat} has folded, or been passed over"
        )));
    }
    if hand.stack(position).is_all_in() {
        return Err(Error::input(format!("{seat} is all in")));
    }

    pass_over_until(Some(position), hand);
    match hand.stage() {
        Stage::ToAct(next) if next == position => Ok(()),
        Stage::ToAct(next) => Err(Error::input(format!(
            "{} is to act before {seat}",
            name(hand, next)
        ))),
        Stage::StreetOver => Err(Error::input(format!(
            "the betting on this street is over; put a `/` before {seat}"
        ))),
        Stage::HandOver => Err(hand_is_over(hand)),
    }
}

fn move_of(verb: LineVerb, position: Position, hand: &Betting) -> Result<Move> {
    let seat = name(hand, position);
    let to_call = hand.to_call(position);
    let stack = hand.stack(position);
    match verb {
        LineVerb::Fold => Ok(Move::Fold),
        LineVerb::Check if to_call > Chips::ZERO => Err(Error::input(format!(
            "{seat} cannot check, with {to_call} to call"
        ))),
        LineVerb::Call(Some(amount))
            if ![to_call, stack.bet + to_call].contains(&Chips::from_units(amount)) =>
        {
            Err(Error::input(format!("{seat} has {to_call} to call")))
        }
        LineVerb::Check | LineVerb::Call(_) | LineVerb::ToAct => Ok(Move::Call),
        // Against a player who is all in already, a shove is just a call.
        LineVerb::AllIn
            if hand.raises(position).is_err() && is_call_all_at_stake(position, hand) =>
        {
            Ok(Move::Call)
        }
        LineVerb::AllIn => checked_raise(stack.reach(), position, hand),
        LineVerb::Raise(size) => checked_raise(total_of(size, position, hand)?, position, hand),
    }
}

fn is_call_all_at_stake(position: Position, hand: &Betting) -> bool {
    let is_covered = |player: Position| hand.stack(player).reach() <= hand.high_bet();
    is_covered(position)
        || hand
            .in_hand()
            .all(|other| other == position || is_covered(other))
}

fn total_of(size: Option<Size>, position: Position, hand: &Betting) -> Result<Chips> {
    let high = hand.high_bet();
    let least = (high + hand.least_increase()).min(hand.stack(position).reach());
    Ok(match size {
        Some(Size::To(total)) => Chips::from_units(total),
        Some(Size::By(amount)) => high + Chips::from_units(amount),
        Some(Size::TimesTheBet(times)) => Chips::from_units(times * high.in_units()),
        Some(Size::PotShare(share)) => hand.pot_raise(position, share),
        Some(Size::Least) => least,
        None if hand.stakes.limit == Limit::Fixed => least,
        None => return Err(Error::input("give a size, such as 2.5, 3x or 50%")),
    })
}

fn checked_raise(total: Chips, position: Position, hand: &Betting) -> Result<Move> {
    let seat = name(hand, position);
    let totals = hand.raises(position).map_err(|reason| {
        Error::input(format!("{seat} cannot raise, since {}", reason.in_words()))
    })?;
    if totals.contains(&total) {
        return Ok(Move::RaiseTo(total));
    }

    let (least, most) = totals.into_inner();
    let allowed = if least == most {
        format!("only {least}")
    } else {
        format!("from {least} to {most}")
    };
    Err(Error::input(format!(
        "{seat} can make it {allowed}, and not {total}"
    )))
}
