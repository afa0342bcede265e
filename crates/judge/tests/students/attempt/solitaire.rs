use crate::{limit, makes, numbers, search};

type Position = [(i8, i8); 4];

pub fn solve(words: &[&str]) {
    let identical = !makes("pieces treated as distinct");
    let tidy = |mut position: Position| {
        if identical {
            position.sort();
        }
        position
    };
    for case in numbers(words).chunks(16) {
        let position = |at: usize| {
            tidy([0, 2, 4, 6].map(|piece| (case[at + piece] as i8, case[at + piece + 1] as i8)))
        };
        let moves = search::distance(position(0), vec![position(8)], limit(8), |position, _| {
            neighbours(position).into_iter().map(tidy).collect()
        });
        println!("{}", if moves.is_some() { "YES" } else { "NO" });
    }
}

fn neighbours(position: &Position) -> Vec<Position> {
    let mut all = Vec::new();
    for (piece, (row, column)) in position.iter().enumerate() {
        for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            let ahead = [1, 2].map(|reach| (row + reach * down, column + reach * right));
            if let Some(square @ (1..=8, 1..=8)) =
                ahead.into_iter().find(|square| !position.contains(square))
            {
                let mut next = *position;
                next[piece] = square;
                all.push(next);
            }
        }
    }
    all
}
