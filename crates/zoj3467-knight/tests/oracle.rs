//! The answers against a one-way search that shares no code with the solution.

#[path = "../../bibfs/tests/dice/mod.rs"]
mod dice;

use bibfs::{Hashed, Search, Side};
use dice::Dice;
use std::collections::{BTreeSet, HashMap};
use zoj3467_knight::{parse, run, Case, Knight, Solver};

type Point = [i32; 3];

fn add(a: Point, b: Point) -> Point {
    [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
}

/// Each once, in ascending order.
fn moves(sizes: Point) -> Vec<Point> {
    let signed = [sizes, sizes.map(|size| -size)].concat();
    let all = (0..216).map(|n| [signed[n / 36], signed[n / 6 % 6], signed[n % 6]]);
    let uses_each_size = |step: &Point| {
        let mut used = step.map(i32::abs);
        used.sort();
        used == sizes
    };
    BTreeSet::from_iter(all.filter(uses_each_size)).into_iter().collect()
}

/// The fewest moves for every gap that five moves can close.
fn ball(moves: &[Point]) -> HashMap<Point, usize> {
    let (mut ball, mut layer) = (HashMap::from([([0; 3], 0)]), vec![[0; 3]]);
    for depth in 1..=5 {
        for point in std::mem::take(&mut layer) {
            for next in moves.iter().map(|&step| add(point, step)) {
                ball.entry(next).or_insert_with(|| {
                    layer.push(next);
                    depth
                });
            }
        }
    }
    ball
}

fn route(start: Point, goal: Point, moves: &[Point], ball: &HashMap<Point, usize>) -> Vec<Point> {
    let mut route = vec![start];
    while route[route.len() - 1] != goal {
        let onward = moves.iter().map(|&step| add(route[route.len() - 1], step));
        let left = |next: Point| Some((ball.get(&add(goal, next.map(|at| -at)))?, next));
        match onward.filter_map(left).min() {
            Some((_, next)) => route.push(next),
            None => return Vec::new(),
        }
    }
    route
}

/// The ends of a walk of up to 8 moves, now and then nudged. Both are within the input's range.
fn ends(dice: &mut Dice, moves: &[Point]) -> [Point; 2] {
    loop {
        let start = [(); 3].map(|()| dice.below(1999) as i32 - 999);
        // Moves from one end of the list keep their heading, and so have few short cuts.
        let choices = &moves[..dice.pick(&[moves.len() / 6, moves.len()])];
        let walk = (0..dice.below(9)).fold(start, |at, _| add(at, dice.pick(choices)));
        let goal = add(walk, [0, 0, dice.pick(&[0, 0, 0, 0, 1, 2])]);
        if goal.iter().all(|at| at.abs() < 1000) {
            return [start, goal];
        }
    }
}

fn input(points: [Point; 3]) -> String {
    points.map(|[x, y, z]| format!("{x} {y} {z}\n")).concat()
}

#[test]
fn routes_are_shortest_and_smallest() {
    let (mut dice, mut lengths) = (Dice(1), BTreeSet::new());
    let show = |[x, y, z]: Point| format!("({x},{y},{z})");
    for sizes in [[1, 2, 3], [1, 2, 4], [2, 3, 9], [1, 1, 2], [5, 5, 5], [997, 998, 999]] {
        let moves = moves(sizes);
        let ball = ball(&moves);
        for _ in 0..500 {
            let [start, goal] = ends(&mut dice, &moves);
            let route = Vec::from_iter(route(start, goal, &moves, &ball).into_iter().map(show));
            let (count, points) = match route.len() {
                0 => ("more than 6".into(), String::new()),
                length => ((length - 1).to_string(), format!(": {}", route.join(" => "))),
            };
            let [from, to, by] = [start, goal, sizes].map(show);
            let mut output = String::new();
            run(&input([start, goal, sizes]), &mut output).unwrap();
            let line = format!("To get from {from} to {to} takes {count} 3D knight moves {by}");
            assert_eq!(output, format!("{line}{points}.\n"));
            lengths.insert(route.len());
        }
    }
    assert_eq!(lengths.len(), 8);
}

#[test]
fn the_bound_changes_no_route() {
    let (mut dice, mut solver, mut reachable) = (Dice(2), Solver::default(), 0);
    let (mut start, mut goal) = (Side::<Hashed<_>>::default(), Side::<Hashed<_>>::default());
    let mut compare = |case: Case| {
        let knight = Knight::new(case.sizes);
        let plain = Search::new(&knight, start.reset([case.start]), goal.reset([case.goal]));
        let plain = plain.limit(6).run_smallest();
        assert_eq!(solver.search(&case).path(), plain.path());
        reachable += usize::from(plain.path().is_some());
    };
    for longest in [5, 30, 300, 999].repeat(250) {
        let mut sizes = [(); 3].map(|()| 1 + dice.below(longest) as i32);
        sizes.sort();
        let [start, goal] = ends(&mut dice, &moves(sizes));
        parse(&input([start, goal, sizes]), &mut compare).unwrap();
    }
    assert!((100..900).contains(&reachable), "{reachable}");
}
