//! A slow twin of the classifier. It knows the classes by their names, and finds draws, outs and the
//! nuts by dealing cards and scoring every five of them.

use crate::cards::{Card, CardSet, Rank, Suit, subsets};
use crate::eval::Category;
use crate::eval::naive::{self, NaiveScore};
use crate::game::{Deck, Game, Making, Ranking};

const ACE: usize = 14;

/// A hand, and all that is known around it.
#[derive(Clone, Copy, Debug)]
pub struct NaiveHand {
    pub game: Game,
    pub hole: CardSet,
    pub board: CardSet,
    pub dead: CardSet,
}

fn height(card: Card) -> usize {
    card.rank().index() + 2
}

/// The cards' heights from the highest down, with repeats.
fn heights(cards: CardSet) -> Vec<usize> {
    cards.descending().into_iter().map(height).collect()
}

/// The same without repeats.
fn different_heights(cards: CardSet) -> Vec<usize> {
    let mut heights = heights(cards);
    heights.dedup();
    heights
}

fn times(cards: CardSet, wanted: usize) -> usize {
    cards.iter().filter(|&card| height(card) == wanted).count()
}

/// Every five cards that may play.
fn fives(making: Making, hole: CardSet, board: CardSet) -> Vec<CardSet> {
    let mut fives = subsets(hole | board, 5);
    fives.retain(|&five| match making {
        Making::AnyFive => true,
        Making::TwoFromHole => (five & hole).len() == 2,
        Making::ThreeFromHole => (five & hole).len() == 3,
    });
    fives
}

/// The top card of the highest straight, whatever its suits.
fn best_straight(game: Game, hole: CardSet, board: CardSet) -> Option<usize> {
    let top = |five| match different_heights(five)[..] {
        [ACE, 5, 4, 3, 2] => Some(5),
        [ACE, 9, 8, 7, 6] if game.deck() == Deck::Short => Some(9),
        [top, _, _, _, bottom] if top - bottom == 4 => Some(top),
        _ => None,
    };
    fives(game.making(), hole, board)
        .into_iter()
        .filter_map(top)
        .max()
}

impl NaiveHand {
    /// The names of its classes, and the number of its straight outs.
    pub fn profile(self) -> (Vec<String>, usize) {
        let made = self.made();
        let mut names = vec![made];
        let mut outs = 0;
        if self.game.ranking() != Ranking::AceToFive {
            names.extend(self.draws(made));
            outs = self.straight_outs(made);
        }
        if !self.game.is_stud() {
            names.extend(self.parts_of_made(made));
            names.extend(self.is_nuts().then_some("nuts"));
            names.extend(self.is_blocker().then_some("nut flush blocker"));
            names.extend(self.board_low());
            if self.making() == Making::TwoFromHole {
                let is_wrap = names.contains(&"wrap");
                names.extend(self.omaha_classes(made, is_wrap, names.contains(&"flush draw")));
            }
        }

        let mut names: Vec<String> = names.into_iter().map(str::to_owned).collect();
        if self.game.is_stud() {
            names.extend(self.stud_lows());
            names.extend(
                (made == "flush")
                    .then(|| self.parts_of_made(made))
                    .flatten()
                    .map(str::to_owned),
            );
        }
        names.sort();
        names.dedup();
        (names, outs)
    }

    /// The highest straight that two cards make on this board.
    fn highest_straight(self, board: CardSet) -> Option<usize> {
        let one_of_each =
            Rank::all().filter_map(|rank| (CardSet::of_rank(rank) - self.dead).iter().next());
        let rivals = subsets(one_of_each.collect::<CardSet>(), 2).into_iter();
        // Only ranks count, so a rival may take another suit than the board's.
        let beside_the_board = |card: Card| (CardSet::of_rank(card.rank()) - board).iter().next();
        rivals
            .filter_map(|rival| {
                best_straight(
                    self.game,
                    rival.iter().filter_map(beside_the_board).collect(),
                    board,
                )
            })
            .max()
    }

    pub fn nut_straight_outs(self) -> usize {
        if self.making() != Making::TwoFromHole || !self.may_draw(self.made(), true) {
            return 0;
        }
        let is_out = |&card: &Card| {
            let (ours, _) = self.straights_after(CardSet::of(card));
            ours.is_some() && ours == self.highest_straight(self.board.with(card))
        };
        self.unseen().iter().filter(is_out).count()
    }

    fn omaha_classes(self, made: &str, is_wrap: bool, has_flush_draw: bool) -> Vec<&'static str> {
        let is_nut_wrap = is_wrap && self.nut_straight_outs() == self.straight_outs(made);
        let is_below_a_straight =
            !["straight flush", "quads", "full house", "flush", "straight"].contains(&made);
        let needed = self
            .highest_straight(self.board)
            .into_iter()
            .flat_map(|top| top - 4..=top);
        let needed = needed
            .map(|height| if height == 1 { ACE } else { height })
            .filter(|&height| times(self.board, height) == 0);
        let blockers: usize = needed.map(|height| times(self.hole, height)).sum();

        let board = different_heights(self.board);
        let may_redraw = ["straight", "flush"].contains(&made) && self.has_cards_to_come();
        let has_set = may_redraw && board.iter().any(|&height| times(self.hole, height) >= 2);
        let has_two_pair = may_redraw
            && !has_set
            && board
                .iter()
                .filter(|&&height| times(self.hole, height) > 0)
                .count()
                >= 2;
        let (now, _) = self.straights_after(CardSet::EMPTY);
        let can_rise = may_redraw
            && made == "straight"
            && self
                .unseen()
                .iter()
                .any(|card| self.straights_after(CardSet::of(card)).0 > now);
        let classes = [
            ("nut wrap", is_nut_wrap),
            ("non-nut wrap", is_wrap && !is_nut_wrap),
            ("straight blocker", is_below_a_straight && blockers >= 2),
            (
                "set blocker",
                is_below_a_straight
                    && !["set", "trips"].contains(&made)
                    && times(self.hole, board[0]) > 0,
            ),
            ("set redraw", has_set),
            ("two pair redraw", has_two_pair),
            ("straight redraw", can_rise),
            (
                "redraw",
                has_set || has_two_pair || can_rise || (may_redraw && has_flush_draw),
            ),
        ];
        classes
            .into_iter()
            .filter(|class| class.1)
            .map(|class| class.0)
            .collect()
    }

    fn making(self) -> Making {
        self.game.making()
    }

    fn unseen(self) -> CardSet {
        self.off_the_board() - self.hole - self.dead
    }

    fn off_the_board(self) -> CardSet {
        self.game.deck().cards() - self.board
    }

    fn has_cards_to_come(self) -> bool {
        if self.game.is_stud() {
            self.hole.len() < 7
        } else {
            self.board.len() < 5
        }
    }

    fn score(self) -> NaiveScore {
        naive::high(self.game.rules(), self.hole, self.board)
    }

    fn made(self) -> &'static str {
        let counts_suits = self.game.ranking() != Ranking::AceToFive;
        if counts_suits && (self.hole | self.board).len() >= 5 {
            match self.score().category {
                Category::StraightFlush => return "straight flush",
                Category::FullHouse => return "full house",
                Category::Flush => return "flush",
                Category::Straight => return "straight",
                _ => {}
            }
        }
        if self.game.is_stud() {
            self.made_by_repeats()
        } else {
            self.made_with_hole_cards()
        }
    }

    fn made_by_repeats(self) -> &'static str {
        let mut repeats: Vec<usize> = (2..=ACE).map(|height| times(self.hole, height)).collect();
        repeats.sort_unstable();
        match repeats[..] {
            [.., 4] => "quads",
            [.., 2 | 3, 3] => "full house",
            [.., 3] => "trips",
            [.., 2, 2] => "two pair",
            [.., 2] => "pair",
            _ => "nothing",
        }
    }

    fn made_with_hole_cards(self) -> &'static str {
        let score = self.score();
        let held = |place: usize| times(self.hole, score.tie_breakers[place]);
        match score.category {
            Category::Quads if held(0) > 0 => return "quads",
            Category::Trips if held(0) > 1 => return "set",
            Category::Trips if held(0) > 0 => return "trips",
            Category::TwoPair if held(0) > 0 && held(1) > 0 => return "two pair",
            _ => {}
        }

        let board = different_heights(self.board);
        match self.best_own_pair() {
            None => "nothing",
            Some(pair) if pair > board[0] => "overpair",
            Some(pair) if pair == board[0] => "top pair",
            Some(pair) if board.len() > 1 && pair >= board[1] => "middle pair",
            Some(_) => "weak pair",
        }
    }

    fn best_own_pair(self) -> Option<usize> {
        let is_paired = |&height: &usize| times(self.hole | self.board, height) > 1;
        heights(self.hole).into_iter().find(is_paired)
    }

    fn parts_of_made(self, made: &str) -> Option<&'static str> {
        let board = different_heights(self.board);
        let tie_breakers = self.score().tie_breakers;
        match made {
            "flush" => {
                let suit = Suit::ALL.into_iter().find(|&suit| self.is_flush(suit, 0))?;
                ["nut flush", "second nut flush"]
                    .get(self.place_in_suit(suit)?)
                    .copied()
            }
            "straight" => {
                let rivals = subsets(self.off_the_board() - self.dead, self.cards_played());
                let straight_of = |hole| best_straight(self.game, hole, self.board);
                let best = rivals.into_iter().map(straight_of).max()?;
                (straight_of(self.hole) == best).then_some("nut straight")
            }
            "set" if tie_breakers[0] == board[0] => Some("top set"),
            "set" if board.last() == Some(&tie_breakers[0]) => Some("bottom set"),
            "set" => Some("middle set"),
            "two pair" => (board.get(..2) == Some(&tie_breakers[..2])).then_some("top two"),
            "top pair" => {
                let mut kickers = (2..=ACE).rev().filter(|height| !board.contains(height));
                match kickers.position(|height| times(self.hole, height) > 0) {
                    Some(0) => Some("top kicker"),
                    Some(1 | 2) => Some("good kicker"),
                    _ => Some("weak kicker"),
                }
            }
            "weak pair" => (self.best_own_pair() < board.last().copied()).then_some("underpair"),
            "nothing" => (heights(self.hole)[1] > board[0]).then_some("overcards"),
            _ => None,
        }
    }

    fn cards_played(self) -> usize {
        match self.making() {
            Making::AnyFive | Making::TwoFromHole => 2,
            Making::ThreeFromHole => 3,
        }
    }

    fn is_nuts(self) -> bool {
        let ours = self.score();
        let rivals = subsets(self.unseen(), self.cards_played());
        rivals
            .into_iter()
            .all(|rival| naive::high(self.game.rules(), rival, self.board) <= ours)
    }

    /// Whether there is a flush in this suit once so many more of it have come.
    fn is_flush(self, suit: Suit, more_cards: usize) -> bool {
        let suit = CardSet::of_suit(suit);
        let coming = (suit - self.hole - self.board).iter().take(more_cards);
        let board = self.board | coming.collect();
        let is_ours = more_cards == 0 || self.hole.overlaps(suit);
        is_ours && !fives(self.making(), self.hole & suit, board & suit).is_empty()
    }

    /// Where our best card stands among those of the suit that are not seen, from 0.
    fn place_in_suit(self, suit: Suit) -> Option<usize> {
        let missing = (CardSet::of_suit(suit) - self.board - self.dead).descending();
        missing
            .into_iter()
            .position(|card| self.hole.contains(card))
    }

    fn is_blocker(self) -> bool {
        let to_come = usize::from(self.has_cards_to_come());
        Suit::ALL.into_iter().any(|suit| {
            (self.board & CardSet::of_suit(suit)).len() >= 2
                && self.place_in_suit(suit) == Some(0)
                && !self.is_flush(suit, to_come)
        })
    }

    /// Our straight after these cards, and the one that the board would make alone.
    fn straights_after(self, coming: CardSet) -> (Option<usize>, Option<usize>) {
        let board = self.board | coming;
        (
            best_straight(self.game, self.hole, board),
            best_straight(self.game, CardSet::EMPTY, board),
        )
    }

    fn may_draw(self, made: &str, to_a_straight: bool) -> bool {
        let is_better = ["straight flush", "quads", "full house", "flush"].contains(&made);
        let beats_a_straight =
            self.game == Game::ShortDeckTrips && ["set", "trips"].contains(&made);
        let has_a_straight = made == "straight" || beats_a_straight;
        self.has_cards_to_come() && !is_better && !(to_a_straight && has_a_straight)
    }

    fn straight_outs(self, made: &str) -> usize {
        let is_out = |&card: &Card| {
            let (ours, boards) = self.straights_after(CardSet::of(card));
            ours > boards
        };
        if !self.may_draw(made, true) {
            return 0;
        }
        self.unseen().iter().filter(is_out).count()
    }

    /// One card of each rank that is not in the hand or on the board.
    fn a_card_of_each_rank(self) -> CardSet {
        let left = self.off_the_board() - self.hole;
        let of_rank = |rank| (left & CardSet::of_rank(rank)).iter().next();
        Rank::all().filter_map(of_rank).collect()
    }

    /// The ways for so many ranks to come that give us a straight, and not the whole table.
    fn ways_to_a_straight(self, cards: usize) -> usize {
        let mut ways = subsets(self.a_card_of_each_rank(), cards);
        ways.retain(|&coming| match self.straights_after(coming) {
            (ours, Some(boards)) => cards > 1 && ours > Some(boards),
            (ours, None) => ours.is_some(),
        });
        ways.len()
    }

    fn draws(self, made: &str) -> Vec<&'static str> {
        let is_flop = self.board.len() == 3;
        let mut names = Vec::new();

        let suits_within = |cards| {
            Suit::ALL
                .into_iter()
                .filter(move |&s| self.is_flush(s, cards))
        };
        let has_flush_draw = self.may_draw(made, false) && suits_within(1).count() > 0;
        if has_flush_draw {
            names.push("flush draw");
            for suit in suits_within(1) {
                let place = self.place_in_suit(suit).unwrap();
                names.extend(["nut flush draw", "second nut flush draw"].get(place));
            }
        } else if is_flop && self.may_draw(made, false) && suits_within(2).count() > 0 {
            names.push("backdoor flush draw");
        }

        let mut ranks = 0;
        if self.may_draw(made, true) {
            ranks = self.ways_to_a_straight(1);
            names.extend(match ranks {
                0 if is_flop && self.ways_to_a_straight(2) > 0 => Some("backdoor straight draw"),
                0 => None,
                1 => Some("gutshot"),
                3.. if self.making() != Making::AnyFive => Some("wrap"),
                _ => Some("open-ended"),
            });
        }

        let has_draw = has_flush_draw || ranks > 0;
        let is_pair = made.ends_with("pair") && made != "two pair";
        let is_nothing = made == "nothing";
        let mixed = [
            ("draw", has_draw),
            ("combo draw", has_flush_draw && ranks > 0),
            ("pair", is_pair),
            ("pair and draw", is_pair && has_draw),
            ("ace-high", is_nothing && times(self.hole, ACE) > 0),
            ("air", is_nothing && !has_draw),
        ];
        names.extend(
            mixed
                .into_iter()
                .filter(|found| found.1)
                .map(|found| found.0),
        );
        names
    }

    fn board_low(self) -> Option<&'static str> {
        let low_of = |hole, board| naive::qualified_low(self.making(), hole, board);
        if !self.game.is_split() {
            return None;
        }
        if let Some(ours) = low_of(self.hole, self.board) {
            let mut rivals = subsets(self.off_the_board() - self.dead, 2).into_iter();
            let is_beaten = rivals.any(|rival| low_of(rival, self.board).as_ref() > Some(&ours));
            return Some(if is_beaten { "other low" } else { "nut low" });
        }

        let mut next_cards = self.a_card_of_each_rank().iter();
        let is_draw = self.has_cards_to_come()
            && next_cards.any(|card| low_of(self.hole, self.board.with(card)).is_some());
        let is_off_the_board = |&height: &usize| times(self.board, height) == 0;
        let mut best_two = [ACE, 2, 3, 4, 5]
            .into_iter()
            .filter(is_off_the_board)
            .take(2);
        is_draw.then(|| {
            if best_two.all(|height| times(self.hole, height) > 0) {
                "nut low draw"
            } else {
                "other low draw"
            }
        })
    }

    fn stud_lows(self) -> Vec<String> {
        let (worst_low, worst_draw) = match self.game {
            Game::Razz => (13, 10),
            Game::Stud8 => (8, 8),
            _ => return Vec::new(),
        };
        let lowest_top_card = |cards: usize| {
            let mut choices = subsets(self.hole, cards);
            choices.retain(|&chosen| different_heights(chosen).len() == cards);
            let top_card = |chosen| heights(chosen).into_iter().find(|&height| height != ACE);
            choices.into_iter().filter_map(top_card).min()
        };
        let letter = |height: usize| Rank::at(height.max(5) - 2);

        let mut names = Vec::new();
        let made = lowest_top_card(5);
        if let Some(top) = made.filter(|&top| top <= worst_low) {
            names.push(format!("low {}", letter(top)));
        }
        let draw = lowest_top_card(self.hole.len().min(4)).filter(|&top| top <= worst_draw);
        if let Some(top) = draw
            && self.has_cards_to_come()
            && made.is_none_or(|top| top > 8)
        {
            names.push(format!("low draw {}", letter(top)));
        }
        names
    }
}
