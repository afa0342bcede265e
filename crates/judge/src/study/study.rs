//! Three searches of one case, and what they leave to show.

use std::fmt::{self, Display};
use std::hash::Hash;

use bibfs::{Direction, Graph, Hashed, Layer, Outcome, Path, Report, Search, Side};

use super::{counted, grouped, Frame};
use crate::support::error::Result;

/// A plain search is stopped once it has stored more states than this.
const BUDGET: usize = 1_000_000;

/// The text of an input, and which of its cases is wanted.
pub struct Input<'a> {
    text: &'a str,
    wanted: u64,
    pub cases: usize,
}

impl<'a> Input<'a> {
    pub fn new(text: &'a str, wanted: u64) -> Self {
        Input { text, wanted, cases: 0 }
    }

    /// Takes the wanted case from a problem's `parse`.
    pub fn case<Case>(
        &mut self,
        parse: impl FnOnce(&str, &mut dyn FnMut(Case)) -> contest_io::Result<()>,
    ) -> Result<Case> {
        let mut found = None;
        parse(self.text, &mut |case| {
            self.cases += 1;
            if self.cases as u64 == self.wanted {
                found = Some(case);
            }
        })?;
        let cases = counted(self.cases, "case");
        found.ok_or(format!("there is no case {}: the input has {cases}", self.wanted).into())
    }
}

impl Display for Input<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "case {} of {}", self.wanted, self.cases)
    }
}

/// A case as the statement puts it: the solution's moves, and none of its tricks.
pub struct Plain<'a, G: Graph> {
    pub graph: &'a G,
    pub start: G::State,
    pub goals: Vec<G::State>,
    pub limit: Option<usize>,
}

impl<G: Graph<State: Hash>> Plain<'_, G> {
    fn search(&self, one_way: bool) -> Effort {
        let mut start = Side::<Hashed<_>>::default();
        let mut goals = Side::<Hashed<_>>::default();
        let (start, goals) = (start.reset([self.start.clone()]), goals.reset(self.goals.clone()));
        let search = Search::new(self.graph, start, goals);
        let search = search.limit(self.limit.unwrap_or(usize::MAX)).budget(BUDGET);
        let mut effort = Effort::new(&if one_way { search.one_way() } else { search }.run());
        if effort.outcome == Outcome::OverBudget {
            effort.stored = BUDGET;
        }
        effort
    }
}

pub struct Study {
    /// One for each state of the path.
    pub frames: Vec<Frame>,
    /// How to read the frames.
    pub key: &'static str,
    /// Why there is no path, if the solution knew it without a search.
    pub obstacle: Option<&'static str>,
    pub limit: Option<usize>,
    pub one_way: Effort,
    pub two_way: Effort,
    pub ours: Effort,
}

impl Study {
    /// `draw` gets each state of our path in turn, with the one before it.
    pub fn new<G: Graph<State: Hash>>(
        ours: Report<G::State>,
        plain: Plain<G>,
        key: &'static str,
        mut draw: impl FnMut(Option<&G::State>, &G::State) -> Frame,
    ) -> Study {
        let path = ours.path().unwrap_or_default();
        let before = [None].into_iter().chain(path.iter().map(Some));
        Study {
            frames: before.zip(path).map(|(before, state)| draw(before, state)).collect(),
            key,
            obstacle: None,
            limit: plain.limit,
            one_way: plain.search(true),
            two_way: plain.search(false),
            ours: Effort::new(&ours),
        }
    }
}

/// A search's report, without its states.
pub struct Effort {
    pub outcome: Outcome<()>,
    /// In the order of expansion, without the roots.
    pub layers: Vec<Layer>,
    starts: usize,
    goals: usize,
    pub stored: usize,
}

impl Effort {
    fn new<State>(report: &Report<State>) -> Effort {
        let outcome = match report.outcome {
            Outcome::Found(Path { ref states, meeting }) => {
                Outcome::Found(Path { states: vec![(); states.len()], meeting })
            }
            Outcome::NoPath(cause) => Outcome::NoPath(cause),
            Outcome::OverBudget => Outcome::OverBudget,
        };
        let Report { starts, goals, stored, .. } = *report;
        Effort { outcome, layers: report.layers.clone(), starts, goals, stored }
    }

    /// The size of each layer of one side, from its roots on.
    pub fn sizes(&self, direction: Direction) -> Vec<usize> {
        let roots = if direction == Direction::Forward { self.starts } else { self.goals };
        let layers = self.layers.iter().filter(|layer| layer.direction == direction);
        [roots].into_iter().chain(layers.map(|layer| layer.size)).collect()
    }

    /// The states stored, in words.
    pub fn cost(&self) -> String {
        let more = if self.outcome == Outcome::OverBudget { "more than " } else { "" };
        format!("{more}{}", grouped(self.stored as u64))
    }
}
