use super::{line, many, Problem, Workload};
use crate::dice::Dice;
use crate::judges::{MIB, ZOJ};

pub const PROBLEM: Problem = Problem {
    name: "zoj3467-knight",
    listings: &[ZOJ.problem("3467").limits(10, 64 * MIB)],
    run: zoj3467_knight::run,
    most_stored,
    referees: None,
    case,
    file: <[String]>::concat,
    workloads: &[Workload { name: "100 cases", input: |dice| many(100, dice, case).concat() }],
};

fn most_stored(input: &str) -> contest_io::Result<usize> {
    let mut solver = zoj3467_knight::Solver::default();
    let mut most = 0;
    zoj3467_knight::parse(input, |case| most = most.max(solver.search(&case).stored))?;
    Ok(most)
}

/// No number of the input is larger.
const BOUND: i32 = 999;

/// The goal ends a walk, perhaps just past the limit, or is a near miss, or lies anywhere.
fn case(dice: &mut Dice) -> String {
    let longest = dice.pick(&[4, 8, 30, 300, BOUND]);
    let mut lengths = Vec::from_iter(1..=longest);
    let mut leap = [(); 3].map(|()| dice.draw(&mut lengths));
    leap.sort();

    let start = point(dice);
    let mut goal = start;
    dice.repeat(0..=8, |dice| {
        let mut lengths = leap.to_vec();
        goal = goal.map(|at| at + dice.draw(&mut lengths) * dice.pick(&[1, -1]));
    });
    match dice.below(8) {
        6 => goal[2] += 1,
        7 => goal = point(dice),
        _ => {}
    }
    line([start, goal.map(|at| at.clamp(-BOUND, BOUND))].concat()) + &line(leap)
}

/// Near the origin, where signs change; anywhere; or at the edge, which a route may cross.
fn point(dice: &mut Dice) -> [i32; 3] {
    let (least, most) = dice.pick(&[(0, 12), (0, BOUND), (BOUND - 2, BOUND)]);
    [(); 3].map(|()| dice.between(least, most) * dice.pick(&[1, -1]))
}
