//! A file of played hands for `review`, as PokerStars writes them, with random cards.

use std::fmt::Write;

const HANDS: usize = 100_000;
/// One hand in this many is all-in before the flop, which is the most work to value.
const ALL_IN_EVERY: usize = 10;
/// What the hero wins in each of the other hands, and loses in each all-in.
const SMALL_WIN: f64 = 3.2;
const STACK: f64 = 100.0;

const NAMES: [&str; 6] = ["wren", "otter", "heron", "marten", "plover", "vole"];
/// Two hands and a board.
const CARDS_DEALT: usize = 9;

pub fn hero_net() -> f64 {
    let all_ins = HANDS / ALL_IN_EVERY;
    (HANDS - all_ins) as f64 * SMALL_WIN - all_ins as f64 * STACK
}

pub fn text() -> String {
    let mut deck: Vec<String> = Vec::new();
    for rank in "23456789TJQKA".chars() {
        deck.extend("cdhs".chars().map(|suit| format!("{rank}{suit}")));
    }

    let mut random = fastrand::Rng::with_seed(1);
    let mut text = String::new();
    for number in 0..HANDS {
        random.shuffle(&mut deck);
        let cards = &deck[..CARDS_DEALT];
        text += &opening(number, &cards[..2].join(" "));
        text += &if number % ALL_IN_EVERY == 0 {
            all_in(cards)
        } else {
            small_pot(cards)
        };
    }
    text
}

fn opening(number: usize, hero: &str) -> String {
    let mut text = format!(
        "PokerStars Hand #{number}:  Hold'em No Limit ($0.50/$1.00 USD) - 2026/03/14 20:00:00 ET\n\
         Table 'Elm' 6-max Seat #1 is the button\n"
    );
    for (seat, name) in (1..).zip(NAMES) {
        writeln!(text, "Seat {seat}: {name} ($100 in chips)").expect("a string takes any text");
    }
    text + &format!(
        "otter: posts small blind $0.50\nheron: posts big blind $1\n*** HOLE CARDS ***\n\
         Dealt to wren [{hero}]\nmarten: folds\nplover: folds\nvole: folds\n\
         wren: raises $2 to $3\notter: folds\n"
    )
}

fn small_pot(cards: &[String]) -> String {
    let flop = cards[4..7].join(" ");
    format!(
        "heron: calls $2\n*** FLOP *** [{flop}]\nheron: checks\nwren: bets $4\nheron: folds\n\
         Uncalled bet ($4) returned to wren\nwren collected $6.20 from pot\n\
         *** SUMMARY ***\nTotal pot $6.50 | Rake $0.30\nBoard [{flop}]\n\
         Seat 1: wren (button) collected ($6.20)\nSeat 2: otter (small blind) folded before Flop\n\
         Seat 3: heron (big blind) folded on the Flop\n{FOLDED}"
    )
}

fn all_in(cards: &[String]) -> String {
    let hero = cards[..2].join(" ");
    let rival = cards[2..4].join(" ");
    let flop = cards[4..7].join(" ");
    let [turn, river] = [&cards[7], &cards[8]];
    format!(
        "heron: raises $97 to $100 and is all-in\nwren: calls $97 and is all-in\n\
         *** FLOP *** [{flop}]\n*** TURN *** [{flop}] [{turn}]\n*** RIVER *** [{flop} {turn}] [{river}]\n\
         *** SHOW DOWN ***\nheron: shows [{rival}]\nwren: shows [{hero}]\nheron collected $198 from pot\n\
         *** SUMMARY ***\nTotal pot $200.50 | Rake $2.50\nBoard [{flop} {turn} {river}]\n\
         Seat 1: wren (button) showed [{hero}] and lost\nSeat 2: otter (small blind) folded before Flop\n\
         Seat 3: heron (big blind) showed [{rival}] and won ($198)\n{FOLDED}"
    )
}

const FOLDED: &str = "Seat 4: marten folded before Flop (didn't bet)\n\
                      Seat 5: plover folded before Flop (didn't bet)\n\
                      Seat 6: vole folded before Flop (didn't bet)\n\n\n";
