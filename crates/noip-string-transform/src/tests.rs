//! The prunes against the plain search, where they cut closest.

use crate::sweep::Order::{LeftToRight, RightToLeft};
use crate::{parse, Budget, Case, Rule, Solver, Text, LIMIT};
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use bibfs::{Direction, Hashed, Outcome, Search, Side};

struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    fn word(&mut self, letters: &[char], longest: usize) -> String {
        (0..=self.below(longest)).map(|_| letters[self.below(letters.len())]).collect()
    }
}

/// With the limit at the true distance, no bound has a step to spare.
#[test]
fn either_order_finds_every_string_at_exactly_its_distance() {
    let (mut dice, mut solver, mut checked) = (Dice(1), Solver::default(), vec![0; LIMIT + 1]);
    for round in 0..1500 {
        let alphabet = ["ab", "aab", "abc", "éè字"][round % 4];
        let (letters, longest): (Vec<char>, _) = (alphabet.chars().collect(), 2 + dice.below(4));
        let mut case =
            Case { start: dice.word(&letters, 12), target: String::new(), rules: vec![] };
        for _ in 0..2 + dice.below(5) {
            let (left, right) = (dice.word(&letters, longest), dice.word(&letters, longest));
            case.rules.push(Rule { left, right });
        }

        let mut plain = Side::<Hashed<Text>>::kept([Text::new(&case.start)]);
        for (distance, count) in checked.iter_mut().enumerate().skip(1) {
            let layer = plain.grow(&case, Direction::Forward);
            for _ in 0..layer.len().min(3) {
                case.target = layer[dice.below(layer.len())].as_str().into();
                for order in [LeftToRight, RightToLeft] {
                    let report = solver.sweep(&case, order, distance, &Budget::new(&case));
                    assert_eq!(report.distance(), Some(distance), "{:?}", case);
                }
                *count += 1;
            }
            if layer.len() > 1000 {
                break;
            }
        }
    }
    assert!(checked[1..].iter().all(|&count| count > 500), "{:?}", checked);
}

#[test]
fn a_budget_that_runs_out_never_passes_for_no_answer() {
    let check = |case: Case| {
        let (mut start, mut target) = (Side::<Hashed<_>>::default(), Side::<Hashed<_>>::default());
        start.reset([Text::new(&case.start)]);
        target.reset([Text::new(&case.target)]);
        let truth = Search::new(&case, &mut start, &mut target).run().distance().unwrap();

        let short_of_work = (0..400).map(|n| Budget { texts: usize::MAX, work: (n * 1000).into() });
        let short_of_room = (0..400).map(|texts| Budget { texts, work: u64::MAX.into() });
        for budgets in [Vec::from_iter(short_of_work), Vec::from_iter(short_of_room)] {
            let search = |budget| Solver::default().sweep(&case, LeftToRight, LIMIT, budget);
            let reports: Vec<_> = budgets.iter().map(search).collect();
            let refused = reports.iter().take_while(|r| r.outcome == Outcome::OverBudget).count();
            assert!(0 < refused && refused < reports.len());
            assert!(reports[refused..].iter().all(|report| report.distance() == Some(truth)));
        }
    };
    parse("b bababba\nab ba\nb aa\naba b\naa bba\nbb ab\n", check).unwrap();
}
