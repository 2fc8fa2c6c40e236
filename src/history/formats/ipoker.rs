//! iPoker, whose files are XML. A `session` has the game and the hero, and then a `game` for each hand.
//!
//! ```text
//! <game gamecode="1">
//!   <general><players><player name="Ann" chips="$100" win="$5"/></players></general>
//!   <round no="1">
//!     <cards type="Pocket" player="Ann">HA D10</cards>
//!     <action no="3" player="Ann" type="23" sum="$3"/>
//!   </round>
//! </game>
//! ```

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::betting::Chips;
use crate::error::{Error, Result};
use crate::game::Street;
use crate::history::amount::{amount_in, currency_of};
use crate::history::blinds::Blinds;
use crate::history::game_name::GameName;
use crate::history::record::Site;
use crate::history::record::read_card_list;
use crate::history::record::{Act, HandRecord, PLAY_MONEY, TOURNAMENT_CHIPS, UnprintedReturn};
use crate::history::recorder::Recorder;
use crate::history::time::HandTime;
use crate::text;

pub const SESSION_STARTS: [&str; 2] = ["<session", "<root"];
pub const HAND_START: &str = "<game ";
const HAND_END: &str = "</game>";
const ROUND_END: &str = "</round>";

/// An opening tag, with the text that follows it.
struct Element<'a> {
    tag: BytesStart<'a>,
    text: String,
}

impl Element<'_> {
    fn is(&self, name: &str) -> bool {
        self.tag.name().as_ref() == name
    }

    /// It is empty if there is none. Names are not always escaped as they should be.
    fn attribute(&self, name: &str) -> String {
        let Ok(Some(found)) = self.tag.try_get_attribute(name) else {
            return String::new();
        };
        unescape(&found.value).map_or_else(|_| found.value.to_string(), String::from)
    }

    fn amount(&self, name: &str) -> Chips {
        amount_in(&self.attribute(name)).unwrap_or_default()
    }
}

fn elements(xml: &str) -> Result<Vec<Element<'_>>> {
    let mut reader = quick_xml::Reader::from_str(xml);
    reader.config_mut().allow_dangling_amp = true;
    let mut elements: Vec<Element> = Vec::new();
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) => elements.push(Element {
                tag,
                text: String::new(),
            }),
            Ok(Event::Text(text)) => {
                if let Some(last) = elements.last_mut() {
                    last.text += text.trim();
                }
            }
            Ok(Event::Eof) => return Ok(elements),
            Ok(_) => {}
            Err(cause) => return Err(Error::input(format!("its XML is broken: {cause}"))),
        }
    }
}

/// What the hands of a file have in common.
#[derive(Debug, Default)]
pub struct Session {
    game: String,
    hero: String,
    currency: String,
    /// Whether that currency stands, whatever symbol the amounts have.
    is_not_cash: bool,
    tournament: Option<String>,
    /// Whether an uncalled bet goes back beside the winnings. It used to be part of them.
    returns_uncalled: bool,
}

impl Session {
    /// One that cannot be read names no game, which each of its hands then reports.
    pub fn read(xml: &str) -> Self {
        let elements = elements(xml).unwrap_or_default();
        let text_of = |name| {
            let element = elements.iter().find(|element| element.is(name))?;
            Some(element.text.clone()).filter(|text| !text.is_empty())
        };

        let is_tournament = ["tournamentname", "tournamentcode", "totalbuyin"]
            .into_iter()
            .any(|name| text_of(name).is_some());
        let is_play = text_of("mode").is_some_and(|mode| mode == "fun");
        let other_currency = if is_tournament {
            Some(TOURNAMENT_CHIPS)
        } else {
            is_play.then_some(PLAY_MONEY)
        };
        let cash = text_of("tablecurrency").or_else(|| text_of("currency"));
        Self {
            game: text_of("gametype").unwrap_or_default(),
            hero: text_of("nickname").unwrap_or_default(),
            currency: other_currency
                .map(str::to_owned)
                .or(cash)
                .unwrap_or_default(),
            is_not_cash: other_currency.is_some(),
            tournament: text_of("tournamentcode")
                .or_else(|| text_of("tablename").filter(|_| is_tournament)),
            returns_uncalled: text_of("uncalled_bet_enabled").is_some_and(|text| text == "true"),
        }
    }
}

pub fn read(xml: &str, session: &Session) -> Result<HandRecord> {
    let xml = match xml.split_once(HAND_END) {
        Some((hand, _)) => hand,
        // A file that is still being written lacks its last closing tags.
        None if xml.trim_end().ends_with(ROUND_END) => xml,
        None => return Err(Error::input("it ends in the middle of a round")),
    };
    let elements = elements(xml)?;
    let game = GameName::in_header(&session.game).unwrap_or(Ok(GameName::Unnamed))?;
    let id = elements.first().map(|game| game.attribute("gamecode"));

    let mut hand = Recorder::new(Site::IPoker, &id.unwrap_or_default(), game);
    if !session.returns_uncalled {
        hand.record.uncalled = UnprintedReturn::InsideWinnings;
    }
    hand.record.tournament.clone_from(&session.tournament);
    if !session.currency.is_empty() {
        hand.record.currency.clone_from(&session.currency);
    }
    hand.table_blinds = Blinds::in_line(&session.game);
    let start = elements.iter().find(|element| element.is("startdate"));
    hand.record.time = start.and_then(|start| HandTime::in_line(&start.text));
    for player in elements.iter().filter(|element| element.is("player")) {
        seat(&mut hand, player, session)?;
    }

    for round in elements.split(|element| element.is("round")).skip(1) {
        for cards in round.iter().filter(|element| element.is("cards")) {
            deal(&mut hand, cards)?;
        }
        let mut actions: Vec<&Element> = round
            .iter()
            .filter(|element| element.is("action"))
            .collect();
        actions.sort_by_cached_key(|action| action.attribute("no").trim().parse::<u32>().ok());
        for action in actions {
            act(&mut hand, action)?;
        }
    }
    hand.finish()
}

fn seat(hand: &mut Recorder, element: &Element, session: &Session) -> Result<()> {
    let name = element.attribute("name");
    let stack = element.attribute("chips");
    if let Some(currency) = currency_of(&stack).filter(|_| !session.is_not_cash) {
        hand.record.currency = currency.to_owned();
    }
    let player = hand.seat(&name, amount_in(&stack))?;
    hand.player(player).is_hero = name == session.hero;
    hand.player(player).collected = element.amount("win");
    if let Ok(seat) = element.attribute("seat").parse() {
        hand.player(player).seat = seat;
    }
    if element.attribute("dealer") == "1" {
        hand.record.button = Some(hand.player(player).seat);
    }
    Ok(())
}

fn player_of(hand: &mut Recorder, element: &Element) -> Result<usize> {
    let name = element.attribute("player");
    hand.player_called(&name)
        .map_or_else(|| hand.seat(&name, None), Ok)
}

fn deal(hand: &mut Recorder, element: &Element) -> Result<()> {
    let cards = read_card_list(&element.text)?;
    match element.attribute("type").to_ascii_lowercase().as_str() {
        kind @ ("flop" | "turn" | "river") if !hand.game.is_stud() => {
            let street = Street::WITH_BOARD
                .into_iter()
                .find(|street| street.name() == kind);
            let run = element
                .attribute("board")
                .parse()
                .unwrap_or(1_usize)
                .saturating_sub(1);
            hand.deal_board(run, street.unwrap_or(Street::River), &cards)
        }
        _ => {
            let player = player_of(hand, element)?;
            hand.deal(player, &cards);
            Ok(())
        }
    }
}

/// The `type` of an action.
mod code {
    pub const FOLD: &str = "0";
    pub const SMALL_BLIND: &str = "1";
    pub const BIG_BLIND: &str = "2";
    pub const CALL: &str = "3";
    pub const CHECK: &str = "4";
    pub const BET: &str = "5";
    pub const RAISE_BY: &str = "6";
    pub const ALL_IN: &str = "7";
    pub const ANTE: &str = "15";
    pub const BRING_IN: &str = "16";
    pub const RAISE_TO: &str = "23";
}

fn act(hand: &mut Recorder, element: &Element) -> Result<()> {
    let player = player_of(hand, element)?;
    let sum = element.amount("sum");
    let has_big_blind = hand.record.big_blind > Chips::ZERO;
    match element.attribute("type").as_str() {
        code::FOLD => hand.act(player, Act::Fold),
        code::SMALL_BLIND => hand.post_small_blind(player, sum),
        code::BIG_BLIND if has_big_blind => hand.act(player, Act::BothBlinds(sum)),
        code::BIG_BLIND => hand.post_big_blind(player, sum),
        code::CALL | code::CHECK | code::BET | code::RAISE_BY | code::ALL_IN => {
            hand.act(player, Act::Put(sum))
        }
        code::ANTE => hand.act(player, Act::Ante(sum)),
        code::BRING_IN => hand.act(player, Act::Blind(sum)),
        code::RAISE_TO => hand.act(player, Act::RaiseTo(sum)),
        other if sum > Chips::ZERO => {
            return Err(Error::input(format!(
                "an action of type `{}` is not understood",
                text::shortened(other, 20)
            )));
        }
        // The others are comings and goings.
        _ => {}
    }
    Ok(())
}
