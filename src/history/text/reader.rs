//! Reading one hand's lines in turn.

use super::format::TextFormat;
use super::speech::{after_prefix, winnings};
use crate::betting::Chips;
use crate::error::{Error, Result};
use crate::game::Street;
use crate::history::amount::{
    amount_after, amount_in, currency_code_in, currency_of, has_sign, starts_with_amount,
};
use crate::history::blinds::Blinds;
use crate::history::language::check_is_english;
use crate::history::record::{
    Act, HandRecord, PLAY_MONEY, TOURNAMENT_CHIPS, UNNAMED_UNITS, bracketed_lists, first_list,
};
use crate::history::recorder::Recorder;
use crate::history::time::HandTime;
use crate::text;

/// Characters of a line that an error repeats.
const QUOTED: usize = 60;

const POT_LINES: [&str; 3] = ["Total pot", "Pot:", "Main Pot:"];
const FEES: [&str; 8] = [
    "Rake",
    "Splash Fee",
    "Jackpot",
    "Bingo",
    "Fortune",
    "Tax",
    "JP Fee",
    "JP fee",
];
const PLAY_MONEY_WORDS: [&str; 3] = ["(Play Money)", "(play money)", "(Practice Play)"];

pub struct TextReader {
    pub format: &'static TextFormat,
    pub hand: Recorder,
    /// By player, the number of the seat. Those who have none come last.
    pub seat_numbers: Vec<usize>,
    /// The level, for a format that prints no blinds.
    pub blinds: Option<Blinds>,
    /// After that, a line that starts with `Seat` is of the summary.
    pub(super) has_play_begun: bool,
    pub is_in_summary: bool,
    /// As the lines before the seats give it. It overrules the symbols of the amounts.
    named_currency: Option<String>,
    /// The players whose own cards were dealt face up.
    dealt_face_up: Vec<usize>,
}

impl TextReader {
    /// `text` starts with the header.
    pub fn read(format: &'static TextFormat, text: &str) -> Result<HandRecord> {
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let game = (format.game)(text)?;
        let header = lines.next().unwrap_or_default();

        let mut reader = Self {
            format,
            hand: Recorder::new(format.site, id_in(header, format.id_follows), game),
            seat_numbers: Vec::new(),
            blinds: None,
            has_play_begun: false,
            is_in_summary: false,
            named_currency: None,
            dealt_face_up: Vec::new(),
        };
        reader.hand.record.uncalled = format.uncalled;
        reader.hand.record.currency = PLAY_MONEY.to_owned();
        reader.note_table(header);
        (format.own_line)(&mut reader, header)?;

        for line in lines {
            reader.line(line).map_err(|error| {
                let quoted = text::shortened(line, QUOTED);
                Error::input(format!("{}, in `{quoted}`", error.message()))
            })?;
        }
        reader.finish()
    }

    fn finish(mut self) -> Result<HandRecord> {
        if let Some(currency) = self.named_currency {
            self.hand.record.currency = currency;
        }
        if let [hero] = self.dealt_face_up[..] {
            self.hand.player(hero).is_hero = true;
        }
        (self.format.finish)(&mut self.hand.record);
        self.hand.finish()
    }

    fn line(&mut self, line: &str) -> Result<()> {
        if self.hand.record.players.is_empty() && seat_line(line).is_none() {
            check_is_english(line)?;
            self.note_table(line);
        }
        if (self.format.own_line)(self, line)? {
            return Ok(());
        }

        if let Some((number, rest)) = seat_line(line) {
            if self.has_play_begun || self.is_in_summary {
                self.seat_in_summary(number, rest)
            } else {
                self.seat(number, rest)
            }
        } else if let Some(rest) = after_prefix(line, "Dealt to ") {
            self.deal(rest)
        } else if self.speech(line)? {
            Ok(())
        } else if let Some((marker, rest)) = Marker::read(line) {
            self.marker(marker, rest)
        } else if let Some(rest) = line.strip_prefix("Uncalled bet") {
            self.uncalled_bet(rest)
        } else {
            self.summary_line(line)
        }
    }

    /// A fragment that someone pastes may have no seats.
    pub(super) fn takes_unseated_players(&self) -> bool {
        self.format.has_unseated_players || self.seat_numbers.is_empty()
    }

    /// Takes what a line before the seats says of the table.
    fn note_table(&mut self, line: &str) {
        self.note_currency(line);
        let hand = &mut self.hand;
        hand.table_blinds = hand.table_blinds.or_else(|| Blinds::in_line(line));
        hand.record.time = hand.record.time.or_else(|| HandTime::in_line(line));
        hand.record.button = hand.record.button.or_else(|| button_in(line));
    }

    fn note_currency(&mut self, line: &str) {
        if (self.format.is_tournament)(line) {
            self.named_currency = Some(TOURNAMENT_CHIPS.to_owned());
        } else if PLAY_MONEY_WORDS.iter().any(|words| line.contains(words)) {
            self.named_currency
                .get_or_insert_with(|| PLAY_MONEY.to_owned());
        } else if let Some(code) = currency_code_in(line).or(line.contains(" CAD").then_some("CAD"))
        {
            self.named_currency.get_or_insert_with(|| code.to_owned());
        }

        let tournament = &mut self.hand.record.tournament;
        if self.named_currency.as_deref() == Some(TOURNAMENT_CHIPS) && tournament.is_none() {
            *tournament = tournament_number(line).map(str::to_owned);
        }
    }

    /// `rest` is like `Ann (2) ($100 in chips) is sitting out (away)`.
    pub fn seat(&mut self, number: usize, rest: &str) -> Result<()> {
        let mut brackets = rest.rmatch_indices('(').map(|(at, _)| at);
        match brackets.find(|&at| starts_with_amount(&rest[at + 1..])) {
            Some(at) => self
                .add_seat(number, rest[..at].trim(), &rest[at..])
                .map(drop),
            None => Ok(()),
        }
    }

    pub fn add_seat(&mut self, number: usize, name: &str, stack: &str) -> Result<usize> {
        let currency = &mut self.hand.record.currency;
        if [PLAY_MONEY, UNNAMED_UNITS].contains(&currency.as_str()) && has_sign(stack) {
            *currency = currency_of(stack).unwrap_or(UNNAMED_UNITS).to_owned();
        }
        self.seat_numbers.push(number);
        let player = self.hand.seat(name, amount_in(stack))?;
        self.hand.player(player).seat = number;
        Ok(player)
    }

    /// `rest` is like `Ann (button) showed [Ah Kd] and won ($5) with a pair, and won ($4)`.
    fn seat_in_summary(&mut self, number: usize, rest: &str) -> Result<()> {
        let players = &self.hand.record.players;
        let in_seat = self
            .seat_numbers
            .iter()
            .position(|&seated| seated == number);
        // Where one name starts another, as with Al and Alice, the longer is meant.
        let by_name = || {
            (0..players.len())
                .filter(|&player| rest.starts_with(&players[player].name))
                .max_by_key(|&player| players[player].name.len())
        };
        let Some(player) = in_seat.or_else(by_name) else {
            return Ok(());
        };
        let result = rest
            .strip_prefix(players[player].name.as_str())
            .unwrap_or(rest);

        for word in [" showed [", " mucked ["] {
            if let Some(at) = result.find(word) {
                self.hand.show(player, &first_list(&result[at..])?);
            }
        }
        for word in [" won ", " collected "] {
            for won in result.split(word).skip(1) {
                self.hand.player(player).won_in_summary += winnings(won).unwrap_or_default();
            }
        }
        Ok(())
    }

    /// `rest` is like `Ann [Ah Kd]`, or in stud `Ann [Ah Kd 2c] [9s]`, where the last list is new.
    fn deal(&mut self, rest: &str) -> Result<()> {
        let Some((player, cards)) = self.player_before_cards(rest)? else {
            return Ok(());
        };
        let lists = bracketed_lists(cards)?;
        let Some((new, earlier)) = lists.split_last() else {
            return Ok(());
        };
        self.has_play_begun = true;
        if !self.hand.player(player).cards.is_empty() {
            self.hand.show(player, &earlier.concat());
            self.hand.deal(player, new);
            return Ok(());
        }

        let cards = lists.concat();
        match cards[..] {
            [door] if self.hand.game.is_stud() => self.hand.deal(player, &[None, None, door]),
            // This is the draw for the button.
            [_] => {}
            _ => self.hand.deal(player, &cards),
        }
        if matches!(cards[..], [Some(_), Some(_), ..]) {
            self.dealt_face_up.push(player);
        }
        Ok(())
    }

    /// The player whose name starts the text, and the text after it.
    fn player_before_cards<'a>(&mut self, text: &'a str) -> Result<Option<(usize, &'a str)>> {
        // A name may have brackets of its own.
        for (at, _) in text.rmatch_indices('[') {
            if let Some(player) = self.hand.player_called(text[..at].trim_end()) {
                return Ok(Some((player, &text[at..])));
            }
        }
        let holds_cards = |&(at, _): &(usize, &str)| bracketed_lists(&text[at..]).is_ok();
        let found = text.match_indices(" [").find(holds_cards);
        match found.or_else(|| text.rmatch_indices(" [").next()) {
            Some((at, _)) if self.takes_unseated_players() => {
                Ok(Some((self.hand.seat(&text[..at], None)?, &text[at..])))
            }
            _ => Ok(None),
        }
    }

    fn marker(&mut self, marker: Marker, rest: &str) -> Result<()> {
        self.has_play_begun |= !self.seat_numbers.is_empty();
        match marker {
            Marker::Board {
                street: Street::River,
                ..
            } if self.hand.game.is_stud() => {
                self.hand.reach_street(Street::Seventh);
                let shared: Vec<_> = first_list(rest)?.into_iter().flatten().collect();
                if !shared.is_empty() {
                    self.hand.record.boards = vec![shared];
                }
            }
            Marker::Board { street, run } if !self.hand.game.is_stud() => {
                self.hand
                    .deal_board(run, street, &bracketed_lists(rest)?.concat())?;
            }
            Marker::StudStreet(street) => self.hand.reach_street(street),
            Marker::Summary => self.is_in_summary = true,
            Marker::Board { .. } | Marker::Other => {}
        }
        Ok(())
    }

    /// `rest` is like ` ($3) returned to Ann`.
    fn uncalled_bet(&mut self, rest: &str) -> Result<()> {
        let (amount, name) = rest.split_once(" returned to ").unwrap_or_default();
        let returned = amount_in(amount).zip(self.hand.player_called(name));
        let (amount, player) =
            returned.ok_or_else(|| Error::input("a returned bet is not understood"))?;
        self.hand.act(player, Act::Return(amount));
        Ok(())
    }

    fn summary_line(&mut self, line: &str) -> Result<()> {
        let record = &mut self.hand.record;
        if self.is_in_summary
            && POT_LINES
                .iter()
                .any(|start| after_prefix(line, start).is_some())
        {
            let fees = FEES.iter().filter_map(|fee| amount_after(line, fee));
            let has_none = line.contains("No rake").then_some(Chips::ZERO);
            record.stated_rake = fees.reduce(|sum, fee| sum + fee).or(has_none);
            record.stated_pot = amount_in(line);
            record.stated_tax = amount_after(line, "Tax").unwrap_or_default();
        } else if line.starts_with("Board [") || line.starts_with("Board: [") {
            // Some hands lack the lines of their later streets, or of all.
            let board: Vec<_> = first_list(line)?.into_iter().flatten().collect();
            match &mut record.boards[..] {
                [] => record.boards.extend((!board.is_empty()).then_some(board)),
                [dealt] if board.starts_with(dealt) => *dealt = board,
                _ => {}
            }
        }
        Ok(())
    }
}

fn id_in<'a>(header: &'a str, follows: &str) -> &'a str {
    let start = header
        .split_once(follows)
        .map_or("", |(_, rest)| rest.trim_start());
    let is_in_id = |c: char| c.is_ascii_alphanumeric() || c == '-';
    let id = start.split(|c| !is_in_id(c)).next().unwrap_or_default();
    id.trim_end_matches('-')
}

/// The number in `Seat #4 is the button`.
fn button_in(line: &str) -> Option<usize> {
    let (before, _) = line.split_once(" is the button")?;
    before.rsplit([' ', '#']).next()?.parse().ok()
}

/// The number after `Tournament #` or `Trny:`, or else a long one in parentheses.
fn tournament_number(line: &str) -> Option<&str> {
    const MIN_DIGITS: usize = 5;
    let digits = |text: &'_ str| text.bytes().take_while(u8::is_ascii_digit).count();
    let labelled = ["Tournament #", "TOURNAMENT #", "Trny:"]
        .iter()
        .find_map(|label| line.split_once(label));
    let in_parentheses = || {
        line.split('(')
            .skip(1)
            .find(|rest| digits(rest) >= MIN_DIGITS && rest[digits(rest)..].starts_with(')'))
    };
    let start = labelled
        .map(|(_, rest)| rest.trim_start())
        .or_else(in_parentheses)?;
    Some(&start[..digits(start)]).filter(|number| !number.is_empty())
}

/// The number in `Seat 3: Ann`, and the text after it.
pub fn seat_line(line: &str) -> Option<(usize, &str)> {
    let (number, rest) = after_prefix(line, "Seat")?.split_once(':')?;
    let number = number.strip_prefix([' ', '+'])?.parse().ok()?;
    Some((number, rest.trim_start()))
}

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
