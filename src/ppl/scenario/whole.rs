//! A hand at our turn, together with the values that the user set.

use super::search::{DEFAULT_PLAYERS, DEFAULT_STACK, TOLERANCE, find_hand};
use super::settings::{TableValues, constant};
use crate::betting::{Betting, Chips, Played, Position, Stakes};
use crate::error::{Error, Result};
use crate::game::{Game, Making, Street};
use crate::ppl::table::{Occasion, TableSymbol, TableView};

#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    hand: Betting,
    us: Position,
    occasion: Occasion,
    /// They hold even where the hand has another value.
    pub settings: TableValues,
}

impl Occasion {
    pub fn of(game: Game, settings: &TableValues) -> Self {
        Self {
            is_omaha: game.making() == Making::TwoFromHole,
            is_tournament: settings
                .get("istournament")
                .is_some_and(|value| value != 0.0),
            chips_per_blind: settings.chips_per_blind(),
            ..Self::default()
        }
    }
}

impl Scenario {
    /// The hand as it stands, with the player whose turn it is.
    pub fn new(game: Game, hand: Betting, us: Position, settings: TableValues) -> Self {
        Self {
            hand,
            us,
            occasion: Occasion::of(game, &settings),
            settings,
        }
    }

    /// The usual hand on this street, with nothing set.
    pub fn usual(game: Game, street: Street) -> Self {
        let stacks = [Chips::from_units(DEFAULT_STACK); DEFAULT_PLAYERS];
        let start = Betting::new(Stakes::default(), stacks);
        let us = Position::button(DEFAULT_PLAYERS);
        let settings = TableValues::default();
        let found = find_hand(&start, us, street, &settings, &Occasion::default());
        Self::new(game, found.unwrap_or(start), us, settings)
    }

    /// The hand from `start` that comes nearest to the settings on this street.
    pub fn nearest(
        game: Game,
        start: &Betting,
        street: Street,
        mut settings: TableValues,
    ) -> Result<Self> {
        let players = start.players();
        let button = Position::button(players);
        let seat = settings.get("Seat").map(|seat| seat as usize);
        let us = seat
            .and_then(|seat| Position::of_seat(seat, players))
            .unwrap_or(button);
        // Heads-up the button has the small blind's number.
        if players == 2 && seat == Some(players) {
            settings.remove("Seat");
        }

        let occasion = Occasion::of(game, &settings);
        let Some(hand) = find_hand(start, us, street, &settings, &occasion) else {
            return Err(Error::input(format!(
                "with these stacks {} never has a decision {}",
                us.name(players),
                street.when()
            )));
        };
        let scenario = Self::new(game, hand, us, settings);
        scenario.check_keeps_a_seat()?;
        Ok(scenario)
    }

    /// `InButton=0` on the button does not say where we are instead.
    fn check_keeps_a_seat(&self) -> Result<()> {
        for setting in self.settings.all() {
            if let Some(symbol @ TableSymbol::WeAreIn(_)) = TableSymbol::called(&setting.name)
                && symbol.value(self.table()) != 0.0
            {
                return Err(Error::input(
                    "to leave a position, set another, as in Seat=CutOff",
                ));
            }
        }
        Ok(())
    }

    pub fn table(&self) -> TableView<'_> {
        TableView {
            hand: &self.hand,
            us: self.us,
            occasion: &self.occasion,
        }
    }

    pub fn street(&self) -> Street {
        self.hand.street()
    }

    pub fn line(&self) -> String {
        self.hand.line_to(self.us)
    }

    /// Whether nobody has bet on this street yet. Before the flop, the big blind is a bet.
    pub fn is_unopened(&self) -> bool {
        self.hand.high_bet() == Chips::ZERO
    }

    /// Each of our earlier turns, with what we did there.
    pub fn earlier_turns(&self) -> Vec<(Self, Played)> {
        let actions = self.hand.history().iter().enumerate();
        let ours = actions.filter(|(_, played)| played.position == self.us);
        let as_it_was = |index| Self {
            hand: self.hand.before_action(index),
            ..self.clone()
        };
        ours.map(|(index, &played)| (as_it_was(index), played))
            .collect()
    }

    /// A sentence for each value that was set and that the hand does not have.
    pub fn contradictions(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        for setting in self.settings.all() {
            // A twin in chips would only repeat the sentence.
            let is_twin = matches!(setting.name.as_str(), "call" | "bet");
            let Some(symbol) = TableSymbol::called(&setting.name).filter(|_| !is_twin) else {
                continue;
            };
            let in_hand = symbol.value(self.table());
            if !symbol.is_open() && (in_hand - setting.value).abs() > TOLERANCE {
                sentences.push(format!(
                    "{}={} seems to contradict the rest: it is {} in the nearest hand that was found, `{}`, which gives the values that are not set",
                    setting.name,
                    Self::show(setting.value),
                    Self::show(in_hand),
                    self.line()
                ));
            }
        }
        sentences
    }

    /// A value as people would write it: an action's name, or a number to four decimals at most.
    pub fn show(value: f64) -> String {
        const ACTIONS: [&str; 5] = ["Fold", "Call", "Raise", "RaiseMax", "None"];
        const FOUR_DECIMALS: f64 = 1e4;

        match ACTIONS
            .into_iter()
            .find(|name| constant(name) == Some(value))
        {
            Some(name) => name.to_owned(),
            None => ((value * FOUR_DECIMALS).round() / FOUR_DECIMALS).to_string(),
        }
    }
}
