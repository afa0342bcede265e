use super::{many, Problem, Workload};
use crate::dice::Dice;
use crate::judges::{HDU, MIB, ZOJ};

pub const PROBLEM: Problem = Problem {
    name: "hdu1195-lock",
    listings: &[HDU.problem("1195").limits(1, 32 * MIB), ZOJ.problem("2416")],
    run: hdu1195_lock::run,
    most_stored,
    referees: None,
    case,
    file,
    workloads: &[Workload {
        name: "5,000 cases",
        input: |dice| file(&many(5000, dice, any_codes)),
    }],
};

fn most_stored(input: &str) -> contest_io::Result<usize> {
    let mut solver = hdu1195_lock::Solver::default();
    let mut most = 0;
    hdu1195_lock::parse(input, |case| most = most.max(solver.search(&case).stored))?;
    Ok(most)
}

type Code = [i32; 4];

fn file(cases: &[String]) -> String {
    format!("{}\n{}", cases.len(), cases.join("\n"))
}

/// The target is the start with wheels exchanged or set anew, so that swaps often pay.
fn case(dice: &mut Dice) -> String {
    let start = any_code(dice);
    let mut target = start;
    dice.repeat(0..=8, |dice| {
        let wheel = dice.below(4);
        match dice.one_in(2) {
            false => target[wheel] = dice.between(1, 9),
            true => target.swap(wheel, dice.below(4)),
        }
    });
    write(start, target)
}

fn any_codes(dice: &mut Dice) -> String {
    write(any_code(dice), any_code(dice))
}

fn any_code(dice: &mut Dice) -> Code {
    [(); 4].map(|()| dice.between(1, 9))
}

fn write(start: Code, target: Code) -> String {
    [start, target].map(|[a, b, c, d]| format!("{a}{b}{c}{d}\n")).concat()
}
