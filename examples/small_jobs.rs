//! Times the small jobs that bots ask of the library, for the benchmark.
//!
//! It takes the kind of job and a file with a line for each: hole cards, another hand or a range, and a
//! board. It prints the seconds that one takes, and a sum of the answers to check them by.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use flopwise::{Accuracy, CardSet, Game, HandStrength, Range, Seat, Spot};

struct Deal {
    hole: CardSet,
    other: Range,
    board: CardSet,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [kind, path] = &arguments[..] else {
        return Err("give equity, evaluate or evaluate-all, and a file".into());
    };
    let deals = read_deals(&std::fs::read_to_string(path)?)?;
    let hands: Vec<(CardSet, CardSet)> = deals.iter().map(|deal| (deal.hole, deal.board)).collect();
    let evaluate =
        |&(hole, board): &(CardSet, CardSet)| Ok(Game::Holdem.evaluate(hole, board)?.strength());

    // The first run warms up, as the peers do.
    let mut line = String::new();
    for _ in 0..2 {
        let start = Instant::now();
        let mut strengths = Vec::new();
        let mut sum = 0.0;
        match kind.as_str() {
            "equity" => {
                sum = deals
                    .iter()
                    .map(equity)
                    .sum::<Result<f64, flopwise::Error>>()?
            }
            "evaluate" => {
                strengths.reserve(hands.len());
                for hand in &hands {
                    let strength: Result<HandStrength, flopwise::Error> = evaluate(black_box(hand));
                    strengths.push(strength?);
                }
            }
            _ => strengths = Game::Holdem.evaluate_all(&hands)?,
        }
        let seconds = start.elapsed().as_secs_f64() / deals.len() as f64;
        sum += strengths
            .windows(2)
            .filter(|pair| pair[0] > pair[1])
            .count() as f64;
        line = format!("{seconds} {sum}");
    }
    println!("{line}");
    Ok(())
}

fn equity(deal: &Deal) -> Result<f64, flopwise::Error> {
    let spot = Spot::new(Game::Holdem)
        .player(deal.hole)
        .player(&deal.other)
        .board(deal.board);
    Ok(spot.equity(Accuracy::Exact)?.of(Seat(0)))
}

fn read_deals(text: &str) -> Result<Vec<Deal>, Box<dyn Error>> {
    let mut deals: Vec<Deal> = Vec::new();
    let mut last_other = "";
    for line in text.lines() {
        let [hole, other, board] = line.split(' ').collect::<Vec<_>>()[..] else {
            return Err("a line has three words".into());
        };
        let range = match (other.parse::<CardSet>(), deals.last()) {
            (Ok(cards), _) => cards.into(),
            (_, Some(last)) if other == last_other => last.other.clone(),
            _ => Range::parse(other, Game::Holdem)?,
        };
        last_other = other;
        deals.push(Deal {
            hole: hole.parse()?,
            other: range,
            board: board.parse()?,
        });
    }
    Ok(deals)
}
