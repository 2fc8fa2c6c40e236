//! The strengths of a list of hands, 32 at a time.

use super::high::best_five;
use super::omaha::two_and_three;
use super::strength::Strength;
use super::suits::Suits;
use super::value::HandStrength;
use crate::cards::CardSet;
use crate::error::Result;
use crate::game::{Dealing, Game, Making, Ranking};
use crate::lanes::{Kernel, Lanes, Row, WIDTH};

pub struct EvaluateAll<'a> {
    pub game: Game,
    /// Hole cards, each with their board.
    pub hands: &'a [(CardSet, CardSet)],
}

impl Kernel for EvaluateAll<'_> {
    type Output = Result<Vec<HandStrength>>;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Self::Output {
        let mut strengths = Vec::with_capacity(self.hands.len());
        let (batches, rest) = self.hands.as_chunks::<WIDTH>();
        for batch in batches {
            match self.in_lanes::<V>(batch) {
                Some(rows) => {
                    strengths.extend((0..WIDTH).map(|lane| HandStrength(rows.packed(lane))))
                }
                None => self.one_by_one(batch, &mut strengths)?,
            }
        }
        self.one_by_one(rest, &mut strengths)?;
        Ok(strengths)
    }
}

impl EvaluateAll<'_> {
    /// `None` unless all are whole high hands with no fault.
    #[inline(always)]
    fn in_lanes<V: Lanes>(&self, batch: &[(CardSet, CardSet); WIDTH]) -> Option<Strength<Row>> {
        let game = self.game;
        let Ranking::High(order) = game.ranking() else {
            return None;
        };
        let (hole_cards, board_cards) = (game.hole_cards(), game.board_cards());
        let not_in_deck = !game.deck().cards();
        let mut are_whole = true;
        for &(hole, board) in batch {
            let clashes = (hole & board) | ((hole | board) & not_in_deck);
            are_whole &=
                (hole.len() == hole_cards) & (board.len() == board_cards) & clashes.is_empty();
        }
        if !are_whole {
            return None;
        }

        let strength = if game.making() == Making::AnyFive {
            let cards = packed::<V>(
                batch.map(|(hole, board)| hole | board),
                Dealing::FULL_STUD_HAND,
            );
            best_five::<V, 2>(cards.shape(), order)
        } else {
            let holes = packed::<V>(batch.map(|(hole, _)| hole), hole_cards);
            let boards = packed::<V>(batch.map(|(_, board)| board), board_cards);
            let (two, three) = if game.making() == Making::TwoFromHole {
                (holes, boards)
            } else {
                (boards, holes)
            };
            two_and_three(two.shape_beside(three), three.shape())
        };
        Some(strength.rows())
    }

    fn one_by_one(
        &self,
        hands: &[(CardSet, CardSet)],
        strengths: &mut Vec<HandStrength>,
    ) -> Result<()> {
        for &(hole, board) in hands {
            strengths.push(self.game.evaluate(hole, board)?.strength());
        }
        Ok(())
    }
}

#[inline(always)]
fn packed<V: Lanes>(sets: [CardSet; WIDTH], cards: usize) -> Suits<V> {
    let mut rows = Suits::<Row>::default();
    for (lane, set) in sets.into_iter().enumerate() {
        rows.set_ranks(lane, set);
    }
    rows.load::<V>().counted(cards)
}

#[cfg(test)]
mod tests {
    use crate::cards::{Card, CardSet};
    use crate::game::Game;
    use crate::lanes::RandomStream;

    #[test]
    fn a_list_gets_the_strengths_and_the_errors_of_its_hands() {
        let mut stream = RandomStream::new(29, 1);
        for game in Game::all() {
            let mut deck: Vec<Card> = game.deck().cards().descending();
            let hand = |number: usize| {
                stream.shuffle(&mut deck);
                // The last batch but one has a hand with a card to come.
                let cards = game.hole_cards() + game.board_cards() - usize::from(number == 270);
                let (hole, board) = deck[..cards].split_at(game.hole_cards().min(cards));
                (CardSet::from(hole), CardSet::from(board))
            };
            let mut hands: Vec<(CardSet, CardSet)> = (0..300).map(hand).collect();
            let one_by_one = hands
                .iter()
                .map(|&(hole, board)| game.evaluate(hole, board).unwrap().strength());
            assert_eq!(
                game.evaluate_all(&hands).unwrap(),
                Vec::from_iter(one_by_one)
            );

            hands[5].1 = hands[5].0;
            assert_eq!(
                game.evaluate_all(&hands).err(),
                game.evaluate(hands[5].0, hands[5].1).err()
            );
            assert!(game.evaluate_all(&hands).is_err());
        }
    }
}
