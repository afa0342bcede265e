use super::{line, many, Problem, Workload};
use crate::dice::Dice;
use crate::judges::{AOJ, MIB, POJ};

pub const PROBLEM: Problem = Problem {
    name: "poj3131-cubes",
    listings: &[POJ.problem("3131").limits(5, 64 * MIB), AOJ.problem("1268").limits(8, 64 * MIB)],
    run: poj3131_cubes::run,
    most_stored,
    referees: None,
    case,
    file,
    workloads: &[
        Workload { name: "15 cases", input: |dice| file(&many(15, dice, any_view)) },
        Workload { name: "15 with no answer", input: |dice| file(&many(15, dice, out_of_reach)) },
    ],
};

fn most_stored(input: &str) -> contest_io::Result<usize> {
    let mut solver = poj3131_cubes::Solver::default();
    let mut most = 0;
    poj3131_cubes::parse(input, |case| most = most.max(solver.search(&case).stored))?;
    Ok(most)
}

const COLOURS: [char; 3] = ['W', 'R', 'B'];

fn file(cases: &[String]) -> String {
    cases.concat() + "0 0\n"
}

/// The view after some rolls, or a view that is nearly all red or blue: those lie near the limit.
fn case(dice: &mut Dice) -> String {
    let start = dice.below(9);
    let mut empty = start;
    // Each cube's colours: on top, left and right, front and back.
    let mut cubes = [['W', 'B', 'R']; 9];
    let mut previous = start;
    dice.repeat(0..=30, |dice| {
        let beside = |&square: &usize| {
            (square / 3).abs_diff(empty / 3) + (square % 3).abs_diff(empty % 3) == 1
        };
        let from =
            dice.pick(&Vec::from_iter((0..9).filter(beside).filter(|&square| square != previous)));
        cubes[empty] = cubes[from];
        cubes[empty].swap(0, if from / 3 == empty / 3 { 1 } else { 2 });
        (previous, empty) = (empty, from);
    });
    let mut tops = cubes.map(|[top, ..]| top);
    if dice.one_in(3) {
        tops = [dice.pick(&['R', 'B']); 9];
        dice.repeat(0..=4, |dice| tops[dice.below(9)] = dice.pick(&COLOURS));
    }
    write(start, tops, empty)
}

fn any_view(dice: &mut Dice) -> String {
    write(dice.below(9), [(); 9].map(|()| dice.pick(&COLOURS)), dice.below(9))
}

/// Draws cases until one has no answer.
fn out_of_reach(dice: &mut Dice) -> String {
    loop {
        let tops = [(); 9].map(|()| dice.pick(&['R', 'B']));
        let (case, mut answer) = (write(dice.below(9), tops, dice.below(9)), String::new());
        if poj3131_cubes::run(&case, &mut answer).is_err() || answer == "-1\n" {
            return case;
        }
    }
}

fn write(start: usize, mut tops: [char; 9], empty: usize) -> String {
    tops[empty] = 'E';
    line([1 + start % 3, 1 + start / 3]) + &String::from_iter(tops.chunks(3).map(line))
}
