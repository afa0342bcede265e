use crate::{limit, makes, numbers, search};

/// Per square, four times the colour on top plus the colour at the front; 0 if empty.
type Board = [u8; 9];

const WHITE: u8 = 1;
const RED: u8 = 2;
const BLUE: u8 = 3;

pub fn solve(words: &[&str]) {
    for case in words.chunks_exact(11) {
        let mut square = numbers(&case[..2]);
        if makes("rows and columns exchanged") {
            square.reverse();
        }
        let mut start = [4 * WHITE + RED; 9];
        start[(3 * square[1] + square[0] - 4) as usize] = 0;
        let rolls =
            search::distance(start, goals(&case[2..]), limit(30), |board, _| neighbours(board));
        println!("{}", rolls.map_or(-1, |rolls| rolls as i32));
    }
}

fn goals(view: &[&str]) -> Vec<Board> {
    let mut goals = vec![[0; 9]];
    for (square, colour) in view.iter().enumerate() {
        let top = "EWRB".find(colour).unwrap() as u8;
        if top != 0 {
            let fronts = [WHITE, RED, BLUE].into_iter().filter(|&front| front != top);
            let with = |mut goal: Board, front| {
                goal[square] = 4 * top + front;
                goal
            };
            goals =
                fronts.flat_map(|front| goals.iter().map(move |&goal| with(goal, front))).collect();
        }
    }
    goals
}

fn neighbours(board: &Board) -> Vec<Board> {
    let empty = board.iter().position(|&cube| cube == 0).unwrap();
    let beside =
        |&from: &usize| (from / 3).abs_diff(empty / 3) + (from % 3).abs_diff(empty % 3) == 1;
    let roll = |from: usize| {
        let (top, front) = (board[from] / 4, board[from] % 4);
        let side = WHITE + RED + BLUE - top - front;
        let mut next = *board;
        next[empty] = if from / 3 == empty / 3 { 4 * side + front } else { 4 * front + top };
        next[from] = 0;
        next
    };
    (0..9).filter(beside).map(roll).collect()
}
