use std::collections::HashSet;

use crate::{limit, makes, numbers};

type Point = [i32; 3];

pub fn solve(words: &[&str]) {
    for case in numbers(words).chunks(9) {
        let [start, goal, sizes] = [0, 3, 6].map(|at| [case[at], case[at + 1], case[at + 2]]);
        let knight = Knight::new(sizes);
        let moves = format!("3D knight moves {}", show(&sizes));
        print!("To get from {} to {} takes ", show(&start), show(&goal));
        let Some(length) = (0..=limit(6)).find(|&length| knight.spans(minus(goal, start), length))
        else {
            println!("more than 6 {moves}.");
            continue;
        };
        let mut route = knight.smallest_route(start, goal, length);
        if makes("halves chosen separately") {
            let back = knight.smallest_route(goal, route[length - length / 2], length / 2);
            route.splice(length - length / 2.., back.into_iter().rev());
        }
        println!("{length} {moves}: {}.", Vec::from_iter(route.iter().map(show)).join(" => "));
    }
}

struct Knight {
    /// The sums of 0, 1, 2 and 3 moves.
    sums: Vec<HashSet<Point>>,
}

impl Knight {
    fn new([x, y, z]: Point) -> Knight {
        let mut moves = Vec::new();
        for order in [[x, y, z], [x, z, y], [y, x, z], [y, z, x], [z, x, y], [z, y, x]] {
            moves.extend(
                (0..8).map(|signs| [0, 1, 2].map(|axis| order[axis] * [1, -1][signs >> axis & 1])),
            );
        }
        let mut sums = vec![HashSet::from([[0; 3]])];
        for last in 0..3 {
            let next =
                sums[last].iter().flat_map(|&sum| moves.iter().map(move |&step| minus(sum, step)));
            sums.push(next.collect());
        }
        Knight { sums }
    }

    fn spans(&self, gap: Point, length: usize) -> bool {
        let Some(beyond @ 1..) = length.checked_sub(3) else {
            return self.sums[length].contains(&gap);
        };
        let first = beyond.min(3);
        self.sums[first].iter().any(|&part| self.spans(minus(gap, part), length - first))
    }

    fn smallest_route(&self, start: Point, goal: Point, length: usize) -> Vec<Point> {
        let mut route = vec![start];
        for left in (0..length).rev() {
            let mut next = Vec::from_iter(
                self.sums[1].iter().map(|&step| minus(route[route.len() - 1], step)),
            );
            next.sort();
            route.extend(next.into_iter().find(|&point| self.spans(minus(goal, point), left)));
        }
        route
    }
}

fn minus(a: Point, b: Point) -> Point {
    [0, 1, 2].map(|axis| a[axis] - b[axis])
}

fn show([x, y, z]: &Point) -> String {
    format!("({x},{y},{z})")
}
