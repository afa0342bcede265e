// Eight puzzle (AcWing 179, POJ 1077, HDU 1043, ZOJ 1217) by two-way breadth-first search.
//
// The lesson: joining the halves. The goal's side walks away from the goal, so its half of the path
// must be played backwards: last move first, and each move turned into its opposite.
//
// This program trusts the statement's format. Any spacing will do, and so will CRLF line ends.

use std::collections::HashMap;
use std::io::{self, Read};

// The nine symbols, row by row.
type Board = [u8; 9];

const GOAL: Board = *b"12345678x";

// An inversion is a pair of tiles with the larger one first. No move changes whether their number
// is odd or even, and the goal has none.
fn is_solvable(board: Board) -> bool {
    let mut inversions = 0;
    for i in 0..9 {
        for j in i + 1..9 {
            if board[i] != b'x' && board[j] != b'x' && board[i] > board[j] {
                inversions += 1;
            }
        }
    }
    inversions % 2 == 0
}

// The boards that are one move away, each with the letter for the way that the blank went.
fn neighbours(board: Board) -> Vec<(Board, char)> {
    let blank = board.iter().position(|&symbol| symbol == b'x').unwrap();
    let mut result = Vec::new();
    for (letter, down, right) in [('u', -1, 0), ('d', 1, 0), ('l', 0, -1), ('r', 0, 1)] {
        let (row, column) = (blank as i32 / 3 + down, blank as i32 % 3 + right);
        if (0..3).contains(&row) && (0..3).contains(&column) {
            let mut next = board;
            next.swap(blank, (3 * row + column) as usize);
            result.push((next, letter));
        }
    }
    result
}

fn opposite(letter: char) -> char {
    match letter {
        'u' => 'd',
        'd' => 'u',
        'l' => 'r',
        _ => 'l',
    }
}

// Both halves end at the board where the sides met.
fn join(from_start: &str, from_goal: &str) -> String {
    let mut path = from_start.to_string();
    for letter in from_goal.chars().rev() {
        path.push(opposite(letter));
    }
    path
}

fn shortest_path(start: Board) -> Option<String> {
    if start == GOAL {
        return Some(String::new());
    }
    // Side 0 grows from the start, and side 1 from the goal. A frontier is a side's last layer.
    // With each board, a side keeps the moves that led to it.
    let mut seen = [start, GOAL].map(|root| HashMap::from([(root, String::new())]));
    let mut frontier = [vec![start], vec![GOAL]];
    loop {
        let side = if frontier[0].len() <= frontier[1].len() { 0 } else { 1 };
        let mut layer = Vec::new();
        for &board in &frontier[side] {
            for (next, letter) in neighbours(board) {
                if seen[side].contains_key(&next) {
                    continue;
                }
                let mut path = seen[side][&board].clone();
                path.push(letter);
                seen[side].insert(next, path);
                layer.push(next);
                if seen[1 - side].contains_key(&next) {
                    return Some(join(&seen[0][&next], &seen[1][&next]));
                }
            }
        }
        if layer.is_empty() {
            break; // This side has seen all that it can reach.
        }
        frontier[side] = layer;
    }
    None
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let symbols: Vec<u8> = input.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    for case in symbols.chunks_exact(9) {
        let mut start = [0; 9];
        start.copy_from_slice(case);
        // Without this test, the search would see 181,440 boards before it gave up.
        if is_solvable(start) {
            println!("{}", shortest_path(start).unwrap());
        } else {
            println!("unsolvable");
        }
    }
}
