//! Questions of every kind, drawn from a seed, in which to look for cliffs.
//!
//! A question is one choice on each of six axes. They come as short random walks, so that each has
//! neighbours which differ from it on just one axis.

use fastrand::Rng;

use crate::job::Job;
use crate::spots::random_cards;

const COMMANDS: [&str; 11] = [
    "simulate",
    "unroll",
    "hands",
    "next",
    "breakdown",
    "graph",
    "graph --versus range",
    "graph --now",
    "flops",
    "count",
    "rank",
];
/// Each with the cards that a player starts with.
const GAMES: [(&str, usize); 12] = [
    ("holdem", 2),
    ("shortdeck", 2),
    ("holdem3", 3),
    ("omaha", 4),
    ("omaha8", 4),
    ("omaha5", 5),
    ("omaha58", 5),
    ("omaha6", 6),
    ("omaha68", 6),
    ("stud", 3),
    ("stud8", 3),
    ("razz", 3),
];
const BOARD_CARDS: [usize; 4] = [0, 3, 4, 5];
const PLAYERS: [usize; 4] = [2, 2, 3, 6];

#[derive(Clone, Copy, PartialEq)]
enum Width {
    KnownHands,
    HandAgainstWide,
    Narrow,
    Wide,
    WideAgainstRandom,
}

#[derive(Clone, Copy, PartialEq)]
enum Extra {
    None,
    Stacks,
    TwoBoards,
    Filter,
    WeightsAndDeadCard,
}

const WIDTHS: [Width; 5] = [
    Width::KnownHands,
    Width::HandAgainstWide,
    Width::Narrow,
    Width::Wide,
    Width::WideAgainstRandom,
];
const EXTRAS: [Extra; 5] = [
    Extra::None,
    Extra::Stacks,
    Extra::TwoBoards,
    Extra::Filter,
    Extra::WeightsAndDeadCard,
];
const AXES: [usize; 6] = [
    COMMANDS.len(),
    GAMES.len(),
    BOARD_CARDS.len(),
    WIDTHS.len(),
    PLAYERS.len(),
    EXTRAS.len(),
];
const STEPS_IN_A_WALK: usize = 3;

#[derive(Clone, PartialEq)]
pub struct Question {
    /// By axis.
    choices: [usize; AXES.len()],
    /// The cards of its walk.
    cards: Vec<String>,
}

impl Question {
    /// Some make no sense, such as the next card on the river, and flopwise refuses those.
    pub fn drawn(walks: usize, seed: u64) -> Vec<Self> {
        let mut random = Rng::with_seed(seed);
        let mut questions = Vec::new();
        for _ in 0..walks {
            let mut question = Self {
                choices: AXES.map(|choices| random.usize(..choices)),
                cards: random_cards(52, &mut random),
            };
            for _ in 0..STEPS_IN_A_WALK {
                questions.push(question.clone());
                let axis = random.usize(..AXES.len());
                question.choices[axis] =
                    (question.choices[axis] + random.usize(1..AXES[axis])) % AXES[axis];
            }
        }
        questions
    }

    /// The same spot as the app first shows it.
    pub fn into_equity(mut self) -> Self {
        self.choices[0] = 0;
        self
    }

    pub fn players(&self) -> usize {
        PLAYERS[self.choices[4]]
    }

    /// The number of axes on which they differ.
    pub fn distance_to(&self, other: &Self) -> usize {
        self.choices
            .iter()
            .zip(other.choices)
            .filter(|&(&own, other)| own != other)
            .count()
    }

    pub fn job(&self) -> Job {
        Job::new(&self.line())
    }

    /// Its second word is the first range, unless the command has several.
    pub fn line(&self) -> String {
        let [command, game, street, width, _, extra] = self.choices;
        let (command, (game, mut hole_cards), extra) =
            (COMMANDS[command], GAMES[game], EXTRAS[extra]);
        let is_stud = game.starts_with("stud") || game == "razz";
        let is_in_deck =
            |card: &&String| game != "shortdeck" || !card.starts_with(['2', '3', '4', '5']);
        let mut deck = self.cards.iter().filter(is_in_deck).map(String::as_str);
        let mut deal = |count: usize| String::from_iter(deck.by_ref().take(count));

        let board_cards = match command {
            _ if is_stud => 0,
            "flops" => 0,
            "next" => BOARD_CARDS[street].clamp(3, 4),
            _ => BOARD_CARDS[street],
        };
        let mut options = format!("--game {game}");
        if board_cards > 0 {
            options += &format!(" --board {}", deal(board_cards));
        }
        match extra {
            Extra::Stacks => {
                options += &format!(
                    " --stacks {}",
                    ["20", "50", "100", "30", "75", "100"][..self.players()].join(",")
                )
            }
            Extra::TwoBoards if board_cards == 0 => options += " --double",
            Extra::TwoBoards => options += &format!(" --board2 {}", deal(board_cards)),
            Extra::WeightsAndDeadCard => options += &format!(" --dead {}", deal(1)),
            Extra::None | Extra::Filter => {}
        }

        let (narrow, wide) = match game {
            "razz" => ("[4-][4-][5-]", "[8-][8-][8-]"),
            "stud" | "stud8" | "holdem3" => ("[Q+][Q+]", "[9+][9+]"),
            _ => ("4%", "25%"),
        };
        let weighted = format!("({narrow},{wide}@40)");
        let wide = if extra == Extra::WeightsAndDeadCard {
            &weighted
        } else {
            wide
        };
        if is_stud && WIDTHS[width] == Width::KnownHands {
            hole_cards += street;
        }
        let range_of = |seat| match (WIDTHS[width], seat) {
            (Width::KnownHands, _) | (Width::HandAgainstWide, 0) => deal(hole_cards),
            (Width::Narrow, _) => narrow.to_owned(),
            (Width::WideAgainstRandom, 1..) => "random".to_owned(),
            _ => wide.to_owned(),
        };
        let mut ranges: Vec<String> = (0..self.players()).map(range_of).collect();
        if extra == Extra::Filter {
            ranges[1] += if is_stud {
                ":fourth(#pair)"
            } else {
                ":flop(#pair+,#draw)"
            };
        }
        format!("{command} {} {options}", ranges.join(" "))
    }
}
