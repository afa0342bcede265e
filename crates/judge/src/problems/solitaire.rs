use super::{line, many, Problem, Workload};
use crate::dice::Dice;
use crate::judges::{HDU, MIB, POJ, ZOJ};

pub const PROBLEM: Problem = Problem {
    name: "zoj1505-solitaire",
    listings: &[
        ZOJ.problem("1505"),
        HDU.problem("1401").limits(1, 32 * MIB),
        POJ.problem("1198").limits(1, 64 * MIB).one_case_per_run(),
    ],
    run: zoj1505_solitaire::run,
    most_stored,
    referees: None,
    case,
    file: <[String]>::concat,
    workloads: &[Workload {
        name: "2,000 cases",
        input: |dice| many(2000, dice, any_positions).concat(),
    }],
};

fn most_stored(input: &str) -> contest_io::Result<usize> {
    let mut solver = zoj1505_solitaire::Solver::default();
    let mut most = 0;
    zoj1505_solitaire::parse(input, |case| most = most.max(solver.search(&case).stored))?;
    Ok(most)
}

/// The row and the column of each piece.
type Position = [[i32; 2]; 4];

/// Pieces within a small square jump often; within a large one, they end near the limit.
fn case(dice: &mut Dice) -> String {
    let side = dice.between(3, 8);
    let start = scatter(dice, side);
    let mut goal = start;
    dice.repeat(0..=12, |dice| step(dice, &mut goal));
    if dice.one_in(2) {
        goal = scatter(dice, side);
    }
    goal.rotate_left(dice.below(4));
    let mirrored = [dice.one_in(2), dice.one_in(2)];
    let mirror = |piece: [i32; 2]| {
        [0, 1].map(|axis| if mirrored[axis] { 9 - piece[axis] } else { piece[axis] })
    };
    write(start.map(mirror)) + &write(goal.map(mirror))
}

/// Makes a move, unless the one it tries is blocked.
fn step(dice: &mut Dice, position: &mut Position) {
    let piece = dice.below(4);
    let [down, right] = dice.pick(&[[0, 1], [1, 0], [0, -1], [-1, 0]]);
    let [row, column] = position[piece];
    let ahead = [1, 2].map(|reach| [row + reach * down, column + reach * right]);
    let free = ahead.into_iter().find(|square| !position.contains(square));
    if let Some(square) = free.filter(|square| square.iter().all(|at| (1..=8).contains(at))) {
        position[piece] = square;
    }
}

/// Four pieces in the first `side` rows and columns.
fn scatter(dice: &mut Dice, side: i32) -> Position {
    let mut squares =
        Vec::from_iter((0..side * side).map(|square| [1 + square / side, 1 + square % side]));
    [(); 4].map(|()| dice.draw(&mut squares))
}

/// Both answers are common.
fn any_positions(dice: &mut Dice) -> String {
    let side = dice.between(6, 8);
    write(scatter(dice, side)) + &write(scatter(dice, side))
}

fn write(position: Position) -> String {
    line(position.concat())
}
