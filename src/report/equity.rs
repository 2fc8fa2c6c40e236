//! Text for the analyses of equity: simulate, unroll, graph, hands, next and breakdown.

use super::figures::{count, estimate, margin, percent};
use super::{Axis, Block, Ink, Plot, Series, Sheet, Stroke};
use crate::analysis::{
    Breakdown, Graph, HandEquities, HandEquity, Method, NextCard, NextCards, Player,
    RangeBreakdown, Report, Simulation, Unrolled, Versus,
};
use crate::text::{counted, grouped, shortened};

const RANGE_WIDTH: usize = 34;

/// `Monte Carlo, 600,000 trials, seed 12`.
pub fn method_line(method: Method, trials: u64, noun: &str, seed: Option<u64>) -> String {
    let name = if method == Method::Exhaustive {
        "Exhaustive"
    } else {
        "Monte Carlo"
    };
    format!(
        "{name}, {}{}",
        counted(trials, noun),
        seed.map_or(String::new(), |seed| format!(", seed {seed}"))
    )
}

fn spot_line(simulation: &Simulation, report: &Report) -> Block {
    let named = |name: &str, cards: &str| {
        if cards.is_empty() {
            String::new()
        } else {
            format!(", {name} {}", shortened(cards, 60))
        }
    };
    Block::text(format!(
        "Game {}{}{}",
        report.game.title(),
        named("board", &simulation.board),
        named("dead", &simulation.dead)
    ))
}

fn method_block(simulation: &Simulation) -> Block {
    let interval = if simulation.method == Method::Exhaustive {
        ""
    } else {
        "; +/- is the 95% interval"
    };
    Block::text(
        method_line(
            simulation.method,
            simulation.trials,
            "trial",
            simulation.seed,
        ) + interval,
    )
}

pub fn pot_odds_line(simulation: &Simulation, seat: usize) -> Option<String> {
    let (odds, player) = (simulation.pot_odds?, simulation.players.get(seat)?);
    let (value, needed) = (player.call_value?, percent(odds.break_even, 0.0));
    let verdict = if value >= 0.0 {
        "call: it gains"
    } else {
        "fold: a call loses"
    };
    Some(format!(
        "Calling {} into {} needs {needed}; player {} should {verdict} {}",
        count(odds.call),
        count(odds.pot),
        seat + 1,
        count(value.abs())
    ))
}

pub(super) fn simulation_page(simulation: &Simulation, report: &Report) -> Vec<Block> {
    let row = |(player, number): (&Player, u32)| {
        let rate = |times: Option<f64>| {
            times.map_or(String::new(), |times| {
                percent(
                    times / simulation.weight.max(f64::MIN_POSITIVE),
                    player.std_error,
                )
            })
        };
        let made = player
            .high_hand
            .iter()
            .chain(&player.low_hand)
            .map(|made| format!("{} ({})", made.name, made.cards));
        let mut row = vec![
            number.to_string(),
            shortened(&player.range, RANGE_WIDTH),
            grouped(player.combos),
            estimate(player.equity, player.std_error),
        ];
        row.extend(
            [
                player.scoops,
                Some(player.wins),
                Some(player.ties),
                player.wins_low,
                player.ties_low,
            ]
            .map(rate),
        );
        row.extend([
            player.call_value.map_or(String::new(), count),
            made.collect::<Vec<_>>().join("; "),
        ]);
        row
    };
    let high = if report.game.is_split() {
        "High wins|High ties"
    } else {
        "Wins|Ties"
    };
    let heads =
        format!("|<Range|Hands|Equity|Scoops|{high}|Low wins|Low ties|Call value|<Best hand");
    let sheet = Sheet::new(&heads, simulation.players.iter().zip(1..).map(row)).trimmed();
    let mut blocks = vec![
        spot_line(simulation, report),
        Block::Sheet(sheet),
        method_block(simulation),
    ];
    blocks.extend(pot_odds_line(simulation, 0).map(Block::text));
    blocks
}

/// A row for each street and a column for each player.
pub fn unroll_sheet(unrolled: &Unrolled) -> Sheet {
    let players = unrolled
        .streets
        .first()
        .map_or(&[][..], |street| &street.simulation.players);
    let width = (48 / players.len().max(1)).max(7);
    let rows = unrolled.streets.iter().map(|street| {
        let equities = street
            .simulation
            .players
            .iter()
            .map(|player| estimate(player.equity, player.std_error));
        [
            street.street.clone(),
            shortened(&street.simulation.board, 22),
        ]
        .into_iter()
        .chain(equities)
        .collect()
    });
    let mut sheet = Sheet::new(
        &format!("<Street|<Board{}", "|".repeat(players.len())),
        rows,
    );
    for ((head, player), number) in sheet.heads[2..].iter_mut().zip(players).zip(1..) {
        *head = format!("{number} {}", shortened(&player.range, width));
    }
    sheet.trimmed()
}

/// A row for each player, which takes less width when they are many.
pub fn unroll_sheet_by_player(unrolled: &Unrolled) -> Sheet {
    let heads: String = unrolled
        .streets
        .iter()
        .map(|street| format!("|{}", street.street))
        .collect();
    let row = |seat: usize| {
        let players = unrolled
            .streets
            .iter()
            .map(|street| &street.simulation.players[seat]);
        let equities = players.map(|player| estimate(player.equity, player.std_error));
        std::iter::once((seat + 1).to_string())
            .chain(equities)
            .collect()
    };
    Sheet::new(
        &heads,
        (0..unrolled
            .streets
            .first()
            .map_or(0, |street| street.simulation.players.len()))
            .map(row),
    )
}

pub fn unroll_plot(unrolled: &Unrolled) -> Plot {
    let streets = || unrolled.streets.iter().zip((0..).map(f64::from));
    let seats = 0..unrolled
        .streets
        .first()
        .map_or(0, |street| street.simulation.players.len());
    let series = seats.flat_map(|seat| {
        let points: Vec<(f64, f64)> = streets()
            .map(|(street, x)| (x, street.simulation.players[seat].equity))
            .collect();
        [Stroke::Line, Stroke::seat_mark(seat)].map(|stroke| Series {
            points: points.clone(),
            stroke,
            ink: Ink::Series(seat),
        })
    });
    let (span, ticks) = (
        (0.0, (unrolled.streets.len() as f64 - 1.0).max(1.0)),
        streets()
            .map(|(street, x)| (x, street.street.clone()))
            .collect(),
    );
    let series: Vec<Series> = series.collect();
    // Many players' lines would lie on each other at the bottom of the full scale.
    let highest = if series.len() > 6 {
        series
            .iter()
            .flat_map(|line| &line.points)
            .fold(0.0, |top, point| point.1.max(top))
    } else {
        1.0
    };
    Plot {
        x: Axis {
            span,
            ticks,
            title: String::new(),
        },
        y: Axis::percent(0.0, highest, ""),
        series,
    }
}

pub(super) fn unroll_page(unrolled: &Unrolled, report: &Report) -> Vec<Block> {
    let mut blocks = vec![
        Block::text(format!("Game {}", report.game.title())),
        Block::Sheet(unroll_sheet(unrolled)),
        Block::gap(),
    ];
    blocks.extend(
        (unrolled.streets.len() > 1)
            .then(|| [Block::Plot(unroll_plot(unrolled)), Block::gap()])
            .into_iter()
            .flatten(),
    );
    let method = |street: &crate::analysis::StreetResult| {
        Block::text(format!(
            "{}: {}",
            street.street,
            method_block(&street.simulation)
        ))
    };
    blocks.extend(unrolled.streets.iter().map(method));
    blocks
}

pub fn graph_plot(graph: &Graph) -> Plot {
    let reached = graph
        .at_least
        .iter()
        .zip(0..)
        .filter(|(share, _)| **share > 0.0)
        .map(|(&share, percent)| (share, f64::from(percent) / 100.0));
    let mut points: Vec<(f64, f64)> = reached.collect();
    // Below the worst deal, every share is the whole.
    points.drain(..points.iter().rposition(|point| point.0 >= 1.0).unwrap_or(0));
    points.extend(points.last().map(|last| (0.0, last.1)));
    let series = vec![Series {
        points,
        stroke: Stroke::Line,
        ink: Ink::Series(graph.player - 1),
    }];
    Plot {
        x: Axis::percent(0.0, 1.0, &format!("share of {}s", graph.street)),
        y: Axis::percent(0.0, 1.0, "equity at least"),
        series,
    }
}

/// What the curve says at one whole percent of equity, and a deal there.
pub fn graph_reading(graph: &Graph, equity: usize) -> (String, String) {
    let reading = format!(
        "At least {equity}% equity on {} of {}s",
        estimate(graph.at_least[equity], graph.share_error),
        graph.street
    );
    let example = graph
        .examples
        .iter()
        .find(|example| example.equity + 1e-9 >= equity as f64 / 100.0);
    let deal = example.map(|deal| {
        // The hand whose equity it is comes first.
        let mut hands = deal.hands.clone();
        hands[..graph.player.min(deal.hands.len())].rotate_right(1);
        format!(
            "{} on {}: {}",
            hands.join(" v "),
            deal.board,
            percent(deal.equity, graph.point_error)
        )
    });
    (reading, deal.unwrap_or_default())
}

pub(super) fn graph_page(graph: &Graph) -> Vec<Block> {
    let against = if graph.versus == Versus::Hand {
        "each opposing hand"
    } else {
        "the opposing ranges"
    };
    let title = format!(
        "Player {} ({}) on the {}, against {against}",
        graph.player,
        shortened(&graph.range, RANGE_WIDTH),
        graph.street
    );
    let mut blocks = vec![
        Block::text(title),
        Block::gap(),
        Block::Plot(graph_plot(graph)),
        Block::gap(),
    ];
    blocks.extend([75, 50, 25].map(|equity| Block::text(graph_reading(graph, equity).0)));
    blocks.push(Block::text(format!(
        "Mean equity {}",
        percent(graph.mean, graph.share_error)
    )));
    let noise = if graph.point_error > 0.0 {
        format!("; each point is sampled to {}", margin(graph.point_error))
    } else {
        "; each point is exact".to_owned()
    };
    blocks.push(Block::text(
        method_line(graph.method, graph.trials, "point", graph.seed) + &noise,
    ));
    blocks
}

pub fn hand_sheet(hands: &[HandEquity]) -> Sheet {
    let row = |hand: &HandEquity| {
        vec![
            hand.hand.clone(),
            hand.combos.to_string(),
            format!("{:.3}%", 100.0 * hand.weight),
            percent(hand.equity, hand.std_error),
            margin(hand.std_error),
        ]
    };
    Sheet::new("<Hand|Combos|Of deals|Equity|<", hands.iter().map(row)).trimmed()
}

fn player_line(simulation: &Simulation, number: usize) -> Block {
    let player = &simulation.players[number - 1];
    Block::text(format!(
        "Player {number} ({}) has {}",
        shortened(&player.range, RANGE_WIDTH),
        estimate(player.equity, player.std_error)
    ))
}

fn kept_block(kept: Option<&String>) -> Option<Block> {
    kept.map(|text| {
        Block::text(format!(
            "Kept: {}",
            if text.is_empty() { "no hands" } else { text }
        ))
    })
}

pub(super) fn hands_page(hands: &HandEquities, report: &Report) -> Vec<Block> {
    let simulation = &hands.simulation;
    let blocks = [
        spot_line(simulation, report),
        Block::Sheet(hand_sheet(&hands.hands)),
        player_line(simulation, hands.player),
        method_block(simulation),
    ];
    blocks
        .into_iter()
        .chain(kept_block(hands.kept.as_ref()))
        .collect()
}

/// The best and worst cards, the outs, and the error of a cell.
pub fn next_notes(next: &NextCards) -> Vec<String> {
    let (seat, mut cards) = (
        next.player - 1,
        next.cards.iter().collect::<Vec<&NextCard>>(),
    );
    cards.sort_by(|a, b| b.equities[seat].total_cmp(&a.equities[seat]));
    let extremes = |title: &str, three: Vec<&&NextCard>| {
        let names: Vec<&str> = three.iter().map(|card| card.card.as_str()).collect();
        let percents = || {
            three
                .iter()
                .map(|card| (100.0 * card.equities[seat]).round() as u32)
        };
        let (least, most) = (percents().min()?, percents().max()?);
        let from = if least < most {
            format!("{least}-")
        } else {
            String::new()
        };
        Some(format!("{title}: {} ({from}{most}%)", names.join(" ")))
    };
    let best = extremes("Best", cards.iter().take(3).collect());
    let mut notes: Vec<String> = best
        .into_iter()
        .chain(extremes("Worst", cards.iter().rev().take(3).collect()))
        .collect();
    notes.extend(next.outs.as_ref().map(|outs| {
        format!(
            "{}{}{}",
            counted(outs.len() as u64, "out"),
            if outs.is_empty() { "" } else { ": " },
            outs.join(" ")
        )
    }));
    let error = cards
        .iter()
        .map(|card| card.std_errors[seat])
        .fold(0.0, f64::max);
    notes.extend((error > 0.0).then(|| format!("Each card is sampled to {}", margin(error))));
    notes
}

pub(super) fn next_page(next: &NextCards, report: &Report) -> Vec<Block> {
    let (seat, simulation) = (next.player - 1, &next.simulation);
    let cell = |name: String| {
        let card = next.cards.iter().find(|card| card.card == name)?;
        Some(format!(
            "{} ({:+5.1})",
            percent(card.equities[seat], card.std_errors[seat]),
            100.0 * (card.equities[seat] - simulation.players[seat].equity)
        ))
    };
    let row = |rank: crate::cards::Rank| {
        std::iter::once(rank.to_string())
            .chain(
                "shdc"
                    .chars()
                    .map(|suit| cell(format!("{rank}{suit}")).unwrap_or("-".to_owned())),
            )
            .collect()
    };
    let sheet = Sheet::new(
        "<|spades|hearts|diamonds|clubs",
        crate::cards::Rank::all().rev().map(row),
    );
    let mut blocks = vec![
        spot_line(simulation, report),
        player_line(simulation, next.player),
        Block::text("Equity after each next card, and its change in points:"),
        Block::Sheet(sheet),
    ];
    blocks.extend(
        next_notes(next)
            .into_iter()
            .map(Block::text)
            .chain([method_block(simulation)]),
    );
    blocks
}

/// The classes that the range has at all.
fn class_sheet(player: &RangeBreakdown) -> Sheet {
    let rows = player
        .classes
        .iter()
        .filter(|class| class.share > 0.0)
        .map(|class| {
            let equity = class
                .equity
                .map_or("-".to_owned(), |equity| estimate(equity, class.std_error));
            vec![
                class.name.clone(),
                class.kind.clone(),
                count(class.combos),
                percent(class.share, 0.0),
                equity,
            ]
        });
    Sheet::new("<Class|<Kind|Combos|Share|Equity", rows)
}

pub(super) fn breakdown_page(breakdown: &Breakdown) -> Vec<Block> {
    let place = if breakdown.board.is_empty() {
        "over all flops".to_owned()
    } else {
        format!("on {}", shortened(&breakdown.board, 40))
    };
    let mut blocks = Vec::new();
    for (player, number) in breakdown.players.iter().zip(1..) {
        let (range, equity) = (
            shortened(&player.range, RANGE_WIDTH),
            estimate(player.equity, player.std_error),
        );
        let title = format!(
            "Player {number} ({range}) {place}: {}, equity {equity}",
            counted(player.combos, "hand")
        );
        blocks.extend([
            Block::text(title),
            Block::Sheet(class_sheet(player)),
            Block::gap(),
        ]);
    }
    blocks.push(Block::text(
        breakdown.seed.map_or("Exhaustive".to_owned(), |seed| {
            format!("Monte Carlo, seed {seed}; +/- is the 95% interval")
        }),
    ));
    blocks
        .into_iter()
        .chain(kept_block(breakdown.kept.as_ref()))
        .collect()
}
