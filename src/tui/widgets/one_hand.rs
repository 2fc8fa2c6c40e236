//! A player who has one hand: its cards, what it has, and its outs.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::area::{below, indented};
use super::cards::{CARD_SIZE, CardFace, card_spans, draw_cards};
use super::painter::Painter;
use crate::cards::{Card, CardSet};
use crate::game::{Game, Street};
use crate::holding::{ClassRole, Classifier, HandClass};
use crate::text::counted;

/// `board` has the cards that are out, if they are exact, and `seen` all that cannot come.
pub fn draw(
    painter: &mut Painter,
    area: Rect,
    game: Game,
    hole: CardSet,
    board: CardSet,
    seen: CardSet,
) {
    let area = indented(area, 1);
    draw_cards(
        painter,
        area,
        &Vec::from_iter(hole.descending().into_iter().map(CardFace::Up)),
    );
    if board.len() < Street::Flop.board_cards() || board.overlaps(hole) {
        return;
    }

    let classifier = Classifier {
        game,
        board,
        dead: seen - board - hole,
    };
    let classes: Vec<HandClass> = classifier.profile(hole).classes().collect();
    let is_refined = |class| {
        classes.iter().any(|other| {
            other.role(game).parent() == Some(class)
                && other.name().contains(HandClass::name(class))
        })
    };
    let is_implied = |class| {
        (class == HandClass::Nothing && classes.contains(&HandClass::AceHigh))
            || matches!(
                class,
                HandClass::Pair
                    | HandClass::Draw
                    | HandClass::PairAndDraw
                    | HandClass::ComboDraw
                    | HandClass::Air
            )
    };
    let names = classes
        .iter()
        .filter(|&&class| !is_refined(class) && !is_implied(class))
        .map(|class| class.name());
    let mut lines = vec![Line::from(
        format!("It has: {}", Vec::from_iter(names).join(", ")).bold(),
    )];

    if board.len() < game.board_cards() {
        let outs = outs_by_class(classifier, hole);
        let all = outs.iter().map(|(_, cards)| cards.len() as u64).sum();
        lines.push(format!("{} to a better hand", counted(all, "out")).into());
        for (class, cards) in outs {
            let spelled = Vec::from_iter(cards.iter().map(Card::to_string)).join(" ");
            let mut line = Line::from(format!("{:>3} {}: ", cards.len(), class.name()).dim());
            line.extend(card_spans(&spelled));
            lines.push(line);
        }
    }
    painter.paragraph(below(area, CARD_SIZE.height), lines);
}

/// The next cards that give the hand a better made class with its own cards, the best class first.
fn outs_by_class(classifier: Classifier, hole: CardSet) -> Vec<(HandClass, Vec<Card>)> {
    let Classifier { game, board, dead } = classifier;
    let made_on = |board| {
        Classifier {
            board,
            ..classifier
        }
        .profile(hole)
        .classes()
        .find(|class| class.role(game) == ClassRole::Made)
    };
    let unseen = (game.deck().cards() - hole - board - dead).descending();
    let after: Vec<(Card, Option<HandClass>)> = unseen
        .into_iter()
        .map(|card| (card, made_on(board.with(card))))
        .collect();

    let now = made_on(board);
    let better = HandClass::of_game(game).take_while(|&class| Some(class) != now);
    let outs_to = |class| {
        (
            class,
            Vec::from_iter(
                after
                    .iter()
                    .filter(|(_, made)| *made == Some(class))
                    .map(|&(card, _)| card),
            ),
        )
    };
    better
        .map(outs_to)
        .filter(|(_, cards)| !cards.is_empty())
        .collect()
}
