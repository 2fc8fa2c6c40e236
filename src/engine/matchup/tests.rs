use super::*;
use crate::cards::CardSet;
use crate::engine::{Cancel, Z95};
use crate::game::Game;
use crate::lanes::{Backend, RandomStream};
use crate::spot::{BindOptions, Notes, Run};
use crate::{Board, Range, Spot};

struct Prepared {
    table: Table,
    ranges: [ListedRange; 2],
    pairs: PairTable,
}

fn control(backend: Backend) -> Control {
    Control {
        cancel: Cancel::new(),
        threads: 2,
        backend,
    }
}

impl Prepared {
    fn new(game: Game, texts: [&str; 2], board: &str, backend: Backend) -> Self {
        let spot = Spot::new(game)
            .board(board.parse::<Board>().unwrap())
            .dead("6c".parse::<CardSet>().unwrap());
        let spot = texts.iter().fold(spot, |spot, text| {
            spot.player(Range::parse(text, game).unwrap())
        });
        let context = Run::default().context(game).unwrap();
        let table = spot
            .bind(BindOptions::default(), &context, &mut Notes::default())
            .unwrap()
            .table(&context)
            .unwrap();
        let ranges = [0, 1].map(|seat| ListedRange::new(&table, seat, &table.symmetries(), true));
        let runouts = Runouts::new(&table, &ranges, &table.symmetries());
        let pairs = PairTable::plan(&table, &ranges, &runouts)
            .unwrap()
            .fill(&control(backend))
            .unwrap();
        Self {
            table,
            ranges,
            pairs,
        }
    }

    fn sweeps(&self, seed: u64) -> Sweeps {
        let runouts = Runouts::new(&self.table, &self.ranges, &self.table.symmetries());
        Sweeps::new(&self.table, &self.ranges, runouts, seed).unwrap()
    }

    /// Shares of which some are none and some are all.
    fn part_of(&self, seat: usize) -> Vec<f64> {
        let mut stream = RandomStream::new(1, 0);
        self.ranges[seat]
            .classes
            .iter()
            .map(|_| (3.0 * stream.fraction() - 1.0).clamp(0.0, 1.0))
            .collect()
    }
}

#[test]
fn sweeps_agree_with_the_table_of_pairs() {
    let spots = [
        (Game::Holdem, ["22+:0.5,A2s+", "TT+,AK,QJs"], "Ks9s7d"),
        (Game::Omaha8, ["A23$ds@50,KK9Q", "AA2$ds,4567"], "Ks4s7d8c"),
        (Game::Omaha5, ["AAK2Q", "AAKQ2,JT987$ds"], "Ks4s7d8s"),
        (Game::Stud8, ["[A,2]*3d|4s8s9h", "K*Kh|5c4d2h"], ""),
        (Game::Razz, ["A*3d|4s8s9h", "2*Kh|5c4d2hTs"], ""),
    ];
    for (game, texts, board) in spots {
        for &backend in &*Backend::available() {
            let prepared = Prepared::new(game, texts, board, backend);
            for seat in [0, 1] {
                let part = prepared.part_of(1 - seat);
                let wanted = prepared
                    .pairs
                    .against(&prepared.ranges, seat, &part, backend);
                let found = prepared.sweeps(0).against(
                    &prepared.ranges,
                    seat,
                    &part,
                    Effort::Full { number: 0 },
                    &control(backend),
                );
                assert!(wanted.len() > 1);
                for (wanted, found) in wanted.iter().zip(found.unwrap()) {
                    for (wanted, found) in [(wanted.whole, found.whole), (wanted.part, found.part)]
                    {
                        let equity = |faced: Faced| faced.equity.map_or(-1.0, |equity| equity.mean);
                        let miss = (wanted.weight - found.weight).abs()
                            + (equity(wanted) - equity(found)).abs();
                        assert!(miss < 1e-8, "{texts:?}: {found:?} is not {wanted:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn the_intervals_of_sampled_runouts_cover_the_truth() {
    let backend = Backend::available()[0];
    let prepared = Prepared::new(Game::Holdem, ["TT+,AQs+", "22+,KTs+"], "", backend);
    let part = prepared.part_of(1);
    let truth = prepared.pairs.against(&prepared.ranges, 0, &part, backend);
    let mut covered = Vec::new();
    for seed in 0..60 {
        let effort = Effort::Sample {
            runouts: 12_000,
            number: 0,
        };
        let sampled =
            prepared
                .sweeps(seed)
                .against(&prepared.ranges, 0, &part, effort, &control(backend));
        for (truth, sampled) in truth.iter().zip(sampled.unwrap()) {
            let (truth, sampled) = (truth.part.equity.unwrap(), sampled.part.equity.unwrap());
            covered.push((truth.mean - sampled.mean).abs() <= Z95 * sampled.std_error);
        }
    }
    let share =
        covered.iter().filter(|&&is_covered| is_covered).count() as f64 / covered.len() as f64;
    assert!((0.9..0.985).contains(&share), "{share}");
}
