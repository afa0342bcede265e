//! The answers against a one-way search that shares no code with the solution.

#[path = "../../bibfs/tests/dice/mod.rs"]
mod dice;

use dice::Dice;
use std::collections::HashSet;
use zoj1505_solitaire::{parse, run, Case, Moves, Solver};

/// The rows and columns of the pieces, sorted.
type Position = [[i8; 2]; 4];

fn moves(position: Position) -> Vec<Position> {
    let mut results = Vec::new();
    for (piece, [row, column]) in position.into_iter().enumerate() {
        for [down, right] in [[0, 1], [1, 0], [0, -1], [-1, 0]] {
            let reach = if position.contains(&[row + down, column + right]) { 2 } else { 1 };
            let square = [row + reach * down, column + reach * right];
            if square.iter().all(|at| (1..=8).contains(at)) && !position.contains(&square) {
                let mut next = position;
                next[piece] = square;
                next.sort();
                results.push(next);
            }
        }
    }
    results
}

/// The positions at each distance from `start`, up to 10.
fn layers(start: Position) -> Vec<Vec<Position>> {
    let (mut layers, mut seen) = (vec![vec![start]], HashSet::from([start]));
    for depth in 0..10 {
        let next = layers[depth].iter().flat_map(|&position| moves(position));
        layers.push(next.filter(|&position| seen.insert(position)).collect());
    }
    layers
}

/// Four pieces within a square. In a small one they can jump.
fn scatter(dice: &mut Dice) -> Position {
    let side = 2 + dice.below(7);
    let corner = [(); 2].map(|()| 1 + dice.below(9 - side));
    loop {
        let mut position = [(); 4].map(|()| corner.map(|first| (first + dice.below(side)) as i8));
        position.sort();
        if position.windows(2).all(|pair| pair[0] != pair[1]) {
            return position;
        }
    }
}

fn line(position: Position) -> String {
    String::from_iter(position.iter().rev().map(|[row, column]| format!("{row} {column} "))) + "\n"
}

#[test]
fn goals_at_every_distance_up_to_ten() {
    let mut dice = Dice(1);
    for _ in 0..12 {
        let start = scatter(&mut dice);
        for (distance, layer) in layers(start).iter().enumerate() {
            let input = String::from_iter((0..300).map(|_| line(start) + &line(dice.pick(layer))));
            let mut output = String::new();
            run(&input, &mut output).unwrap();
            let answer = if distance <= 8 { "YES\n" } else { "NO\n" };
            assert!(output == answer.repeat(300), "{distance} moves from {start:?}");
        }
    }
}

#[test]
fn the_bound_changes_no_distance() {
    let (mut dice, mut solver, mut reachable) = (Dice(2), Solver::default(), 0);
    let input = String::from_iter((0..2000).map(|_| line(scatter(&mut dice))));
    let compare = |case: Case| {
        let plain = bibfs::distance(&Moves, case.start, case.goal).filter(|&moves| moves <= 8);
        assert_eq!(solver.search(&case).distance(), plain);
        reachable += usize::from(plain.is_some());
    };
    parse(&input, compare).unwrap();
    assert!((100..900).contains(&reachable), "{reachable}");
}
