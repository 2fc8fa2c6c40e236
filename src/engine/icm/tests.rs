use super::*;
use crate::lanes::RandomStream;

/// Goes through every order of the places.
fn naive_value(player: usize, stacks: &[f64], prizes: &[f64]) -> f64 {
    let Some((prize, later)) = prizes.split_first() else {
        return 0.0;
    };
    let if_next = |next: usize| {
        let mut rest = stacks.to_vec();
        rest[next] = 0.0;
        if next == player {
            *prize
        } else {
            naive_value(player, &rest, later)
        }
    };
    let left = (0..stacks.len()).filter(|&next| stacks[next] > 0.0);
    left.map(|next| stacks[next] * if_next(next)).sum::<f64>() / stacks.iter().sum::<f64>()
}

/// From one chip to many thousands.
fn uneven_stacks(count: usize, stream: &mut RandomStream) -> Vec<f64> {
    (0..count)
        .map(|_| (10.0 * stream.fraction()).exp().round())
        .collect()
}

#[test]
fn every_method_agrees_with_going_through_the_orders() {
    let mut stream = RandomStream::new(1, 0);
    for players in (2..=7).flat_map(|players| [players; 5]) {
        let stacks = uneven_stacks(players, &mut stream);
        let prizes: Vec<f64> = (1..=1 + stream.below(players))
            .map(|place| 100.0 / place as f64)
            .collect();
        let (table, field) = stacks.split_at(players / 2);
        let at_one_table = Payouts::new(&prizes, &stacks, &[]).values(&stacks, &stacks);
        let beside_a_field = Payouts::new(&prizes, table, field).values(table, table);
        let in_a_field = values_in_a_field(&stacks, &prizes, &|| false).unwrap();
        for player in 0..players {
            let wanted = naive_value(player, &stacks, &prizes);
            let found = [
                Some(at_one_table[player]),
                Some(in_a_field[player]),
                table.get(player).map(|_| beside_a_field[player]),
            ];
            assert!(
                found
                    .iter()
                    .flatten()
                    .all(|found| (found - wanted).abs() < 1e-7),
                "{stacks:?}: {found:?} v {wanted}"
            );
        }
    }
}

#[test]
fn a_large_field_is_paid_all_the_prizes() {
    let stacks = uneven_stacks(600, &mut RandomStream::new(2, 0));
    for places in [1, 90, 600] {
        let prizes: Vec<f64> = (1..=places).map(|place| 100.0 / f64::from(place)).collect();
        let values = values_in_a_field(&stacks, &prizes, &|| false).unwrap();
        assert!((values.iter().sum::<f64>() - prizes.iter().sum::<f64>()).abs() < 1e-6);

        let (table, field) = stacks.split_at(PLAYERS);
        let at_table = Payouts::new(&prizes, table, field).values(table, table);
        assert!(
            at_table
                .iter()
                .zip(&values)
                .all(|(own, wanted)| (own - wanted).abs() < 1e-7)
        );
    }
}

#[test]
fn those_who_bust_together_are_placed_by_their_stacks() {
    let before = [50.0, 20.0, 10.0, 20.0];
    let values = Payouts::new(&[40.0, 30.0, 20.0, 10.0], &before, &[])
        .values(&[100.0, 0.0, 0.0, 0.0], &before);
    assert_eq!(values[..4], [40.0, 25.0, 10.0, 25.0]);
}
