//! Searches for a path of no steps, then of one step, and so on: iterative deepening.
//!
//! Each search starts afresh, yet together they cost less than one search for any number of steps.
//! The prunes are much tighter when they know exactly how many steps are left.

use crate::alphabet::Alphabet;
use crate::budget::Budget;
use crate::counts::Counts;
use crate::sweep::Order::{LeftToRight, RightToLeft};
use crate::sweep::Sweep;
use crate::trail::Trail;
use crate::{forecast, Case, Text, MAX_LENGTH, MAX_STEPS};
use alloc::vec::Vec;
use bibfs::Direction::{Backward, Forward};
use bibfs::{Cause, Hashed, Layer, Outcome, Path, Report, Search, Side};

/// A search of fewer steps is too quick to be worth a forecast.
const FORECAST_FROM: usize = 7;

/// The outcome, with the layers and the number of strings of the last search.
pub fn solve(case: &Case, budget: &Budget) -> (Outcome<Text>, Vec<Layer>, usize) {
    let counts = Counts::new(case);
    let rightward = Sweep::new(case, LeftToRight, &counts, budget);
    let leftward = Sweep::new(case, RightToLeft, &counts, budget);
    let mut steps = 0;
    loop {
        let cost = |sweep| forecast::cost(sweep, steps);
        let turn_round = steps >= FORECAST_FROM && cost(&leftward) < cost(&rightward);
        let report = search(if turn_round { &leftward } else { &rightward }, steps);
        let outcome = match report.outcome {
            Outcome::Found(Path { states, meeting }) => {
                let alphabet = Alphabet::new(case);
                let states = states.iter().map(|trail| alphabet.text(&trail.letters())).collect();
                Outcome::Found(Path { states, meeting })
            }
            Outcome::OverBudget => Outcome::OverBudget,
            // Out of work, the sweep stops making moves: that proves nothing.
            Outcome::NoPath(_) if budget.is_spent() => Outcome::OverBudget,
            Outcome::NoPath(_) if steps < MAX_STEPS => {
                steps += 1;
                continue;
            }
            // The bounds skip moves, so a side that ran dry has not seen all it can reach.
            Outcome::NoPath(Cause::RanDry(_)) => Outcome::NoPath(Cause::Bound),
            Outcome::NoPath(cause) => Outcome::NoPath(cause),
        };
        return (outcome, report.layers, report.stored);
    }
}

/// Finds a path if the shortest has exactly `steps` steps.
pub fn search<'a>(sweep: &'a Sweep<'_>, steps: usize) -> Report<Trail<'a>> {
    let (mut start, mut target) = (Side::<Hashed<_>>::default(), Side::<Hashed<_>>::default());
    start.reset([sweep.root(Forward, steps)]);
    target.reset([sweep.root(Backward, steps)]);
    Search::new(&sweep, &mut start, &mut target).limit(steps).budget(sweep.budget.strings).run()
}

/// The search, for a caller who wants the path and the figures as well as the answer.
#[derive(Default)]
pub struct Solver {
    start: Side<Hashed<Text>>,
    target: Side<Hashed<Text>>,
}

impl Solver {
    /// The report is that of the last search: the one for the answer's number of steps, or for 10.
    pub fn search(&mut self, case: &Case) -> Report<Text> {
        let budget = Budget::full();
        let start = self.start.reset([Text::new(&case.start)]);
        let target = self.target.reset([Text::new(&case.target)]);
        let plain = Search::new(case, start, target).budget(budget.strings / 4);
        // The sweep relies on the bounds of the input, and a caller may have changed the case.
        if case.words().any(|word| word.chars().count() > MAX_LENGTH) {
            return plain.limit(MAX_STEPS).run();
        }
        // Only a search can make a report, so fill in that of a search of no steps.
        let mut report = plain.limit(0).run();
        (report.outcome, report.layers, report.stored) = solve(case, &budget);
        report
    }
}
