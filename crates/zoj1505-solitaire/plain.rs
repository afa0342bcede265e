// Solitaire (ZOJ 1505, HDU 1401, POJ 1198) by two-way breadth-first search.
//
// The lesson: a limit. The 8 moves are shared between the two sides, so each goes about 4 deep.
// Count the layers of both together, and stop after 8.
//
// This program trusts the statement's format. Any spacing will do, and so will CRLF line ends.

use std::collections::HashSet;
use std::io::{self, Read};

const MAX_MOVES: usize = 8;

// A row and a column, each from 1 to 8.
type Square = (i32, i32);
// The pieces are alike, so their squares are kept sorted. Then a position has only one form.
type Position = [Square; 4];

fn sorted(mut position: Position) -> Position {
    position.sort();
    position
}

fn on_board((row, column): Square) -> bool {
    (1..=8).contains(&row) && (1..=8).contains(&column)
}

// The positions that are one move away. Every move can be undone, so both sides use this.
fn neighbours(position: Position) -> Vec<Position> {
    let mut result = Vec::new();
    for piece in 0..4 {
        let (row, column) = position[piece];
        for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let mut square = (row + down, column + right);
            if position.contains(&square) {
                square = (square.0 + down, square.1 + right); // Jump over that one piece.
            }
            if on_board(square) && !position.contains(&square) {
                let mut next = position;
                next[piece] = square;
                result.push(sorted(next));
            }
        }
    }
    result
}

fn can_reach(start: Position, goal: Position) -> bool {
    if start == goal {
        return true;
    }
    // Side 0 grows from the start, and side 1 from the goal. A frontier is a side's last layer.
    let mut seen = [HashSet::from([start]), HashSet::from([goal])];
    let mut frontier = [vec![start], vec![goal]];
    // Each round makes one side one layer deeper, and so finds the paths that are one move longer.
    for _moves in 1..=MAX_MOVES {
        let side = if frontier[0].len() <= frontier[1].len() { 0 } else { 1 };
        let mut layer = Vec::new();
        for &position in &frontier[side] {
            for next in neighbours(position) {
                if seen[1 - side].contains(&next) {
                    return true;
                }
                if seen[side].insert(next) {
                    layer.push(next);
                }
            }
        }
        frontier[side] = layer;
    }
    false
}

fn read_position(numbers: &[i32]) -> Position {
    sorted([0, 1, 2, 3].map(|piece| (numbers[2 * piece], numbers[2 * piece + 1])))
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    for case in numbers.chunks_exact(16) {
        let (start, goal) = (read_position(&case[..8]), read_position(&case[8..]));
        println!("{}", if can_reach(start, goal) { "YES" } else { "NO" });
    }
}
