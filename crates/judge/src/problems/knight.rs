use zoj3467_knight::{parse, run, Knight, Solver, MAX_MOVES};

use super::{line, many, Problem, Workload};
use crate::judging::judges::{MIB, ZOJ};
use crate::study::{Frame, Input, Plain, Study};
use crate::support::dice::Dice;
use crate::support::error::Result;

pub const PROBLEM: Problem = Problem {
    listings: &[ZOJ.problem("3467").limits(10, 64 * MIB)],
    most_stored: Some(most_stored!(zoj3467_knight)),
    study: Some(study),
    workloads: &[Workload { name: "100 cases", input: |dice| many(100, dice, case).concat() }],
    ..Problem::new("zoj3467-knight", run, case)
};

fn study(input: &mut Input) -> Result<Study> {
    let case = input.case(|text, each| parse(text, each))?;
    let (knight, goals) = (Knight::new(case.sizes), vec![case.goal]);
    let plain = Plain { graph: &knight, start: case.start, goals, limit: Some(MAX_MOVES) };
    let key = "Each point, and the move that led to it.";
    Ok(Study::new(Solver::default().search(&case), plain, key, |before, point| {
        let [x, y, z] = point.coordinates();
        let step = |[a, b, c]: [i32; 3]| format!("{:+} {:+} {:+}", x - a, y - b, z - c);
        Frame {
            step: before.map(|before| step(before.coordinates())),
            drawing: vec![format!("({x},{y},{z})")],
        }
    }))
}

/// No number of the input is larger.
const BOUND: i32 = 999;

/// The goal ends a walk, perhaps just past the limit, or is a near miss, or lies anywhere.
fn case(dice: &mut Dice) -> String {
    let longest = dice.pick(&[4, 4, 8, 30, 300, BOUND]);
    let mut lengths = Vec::from_iter(1..=longest);
    let mut leap = [(); 3].map(|()| dice.draw(&mut lengths));
    leap.sort();

    // A walk that keeps its heading has no short cut, and with short leaps it has many ties.
    let heading = [(); 3].map(|()| dice.pick(&[1, -1]));
    let turns = dice.pick(&[30, 6, 2]);
    let mut gap = [0; 3];
    dice.repeat(0..=7, |dice| {
        let mut lengths = leap.to_vec();
        for (along, ahead) in gap.iter_mut().zip(heading) {
            *along += dice.draw(&mut lengths) * if dice.one_in(turns) { -ahead } else { ahead };
        }
    });
    match dice.below(12) {
        10 => gap[2] += 1,
        11 => gap = point(dice),
        _ => {}
    }
    let (mut start, mut goal) = (point(dice), [0; 3]);
    for axis in 0..3 {
        goal[axis] = (start[axis] + gap[axis]).clamp(-BOUND, BOUND);
        start[axis] = (goal[axis] - gap[axis]).clamp(-BOUND, BOUND);
    }
    line([start, goal].concat()) + &line(leap)
}

/// Near the origin, where signs change; anywhere; or at the edge, which a route may cross.
fn point(dice: &mut Dice) -> [i32; 3] {
    let (least, most) = dice.pick(&[(0, 12), (0, BOUND), (BOUND - 2, BOUND)]);
    [(); 3].map(|()| dice.between(least, most) * dice.pick(&[1, -1]))
}
