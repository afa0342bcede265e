//! Every feature against plain breadth-first search and a listing of all paths.

mod dice;

use bibfs::Direction::{Backward, Forward};
use bibfs::{Bits, Cause, Dense, Direction, Graph, Hashed, Numbered, Outcome};
use bibfs::{Report, Search, Side, Store};
use dice::Dice;
use std::collections::VecDeque;

const FAR: usize = usize::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Node(usize);

impl Numbered for Node {
    const COUNT: usize = 400;

    fn number(&self) -> usize {
        self.0
    }
}

#[derive(Debug, Default)]
struct Edges {
    edges: Vec<(usize, usize)>,
    /// Lower bounds on the moves to a goal and from a start. Empty for none.
    bounds: [Vec<usize>; 2],
}

impl Graph for Edges {
    type State = Node;

    fn successors(&self, node: &Node, visit: impl FnMut(Node)) {
        self.edges.iter().filter(|edge| edge.0 == node.0).map(|edge| Node(edge.1)).for_each(visit)
    }

    fn predecessors(&self, node: &Node, visit: impl FnMut(Node)) {
        self.edges.iter().filter(|edge| edge.1 == node.0).map(|edge| Node(edge.0)).for_each(visit)
    }

    fn too_far(&self, node: &Node, direction: Direction, moves_left: usize) -> bool {
        self.bounds[direction as usize].get(node.0) > Some(&moves_left)
    }
}

impl Edges {
    /// Mostly small, but some have layers that outgrow a batch and a fresh hash table.
    fn random(dice: &mut Dice) -> (Edges, usize) {
        let most = dice.pick(&[6, 12, 12, 30, 30, 30, 80, Node::COUNT]);
        let nodes = 1 + dice.below(most);
        let count = nodes + dice.below(2 * nodes);
        let edges = (0..count).map(|_| (dice.below(nodes), dice.below(nodes))).collect();
        (Edges { edges, ..Edges::default() }, nodes)
    }

    /// The oracle: one queue, one node at a time.
    fn distances(&self, roots: &[Node], direction: Direction) -> Vec<usize> {
        let mut distances = vec![FAR; Node::COUNT];
        roots.iter().for_each(|root| distances[root.0] = 0);
        let mut queue = VecDeque::from_iter(roots.iter().map(|root| root.0));
        while let Some(node) = queue.pop_front() {
            for &(a, b) in &self.edges {
                let (from, to) = if direction == Forward { (a, b) } else { (b, a) };
                if from == node && distances[to] == FAR {
                    distances[to] = distances[node] + 1;
                    queue.push_back(to);
                }
            }
        }
        distances
    }

    fn shortest(&self, starts: &[Node], goals: &[Node]) -> Option<usize> {
        let distances = self.distances(starts, Forward);
        goals.iter().map(|goal| distances[goal.0]).min().filter(|&distance| distance != FAR)
    }

    /// Every walk of `moves` moves from a start to a goal.
    fn walks(&self, starts: &[Node], goals: &[Node], moves: usize) -> Vec<Vec<Node>> {
        let mut walks = Vec::from_iter(starts.iter().map(|&start| vec![start]));
        for step in 0..moves {
            for walk in std::mem::take(&mut walks) {
                let onward = self.edges.iter().filter(|edge| edge.0 == walk[step].0);
                walks.extend(onward.map(|edge| [&walk[..], &[Node(edge.1)]].concat()));
            }
        }
        walks.retain(|walk| goals.contains(&walk[moves]));
        walks
    }
}

fn roots(dice: &mut Dice, nodes: usize) -> Vec<Node> {
    (0..dice.pick(&[0, 1, 1, 1, 1, 1, 1, 2, 2, 4])).map(|_| Node(dice.below(nodes))).collect()
}

/// Searches several times in each graph with the same two sides, of which any may be kept.
fn agrees_with_the_oracle<F, B>(seed: u64, smallest: bool)
where
    F: Store<State = Node>,
    B: Store<State = Node>,
{
    let mut dice = Dice(seed);
    let (mut found, mut causes) = (0, Vec::new());
    for _ in 0..1500 {
        let (mut graph, nodes) = Edges::random(&mut dice);
        let (mut starts, mut goals) = (roots(&mut dice, nodes), roots(&mut dice, nodes));
        let kept = [dice.below(3) == 0, dice.below(3) == 0];
        let mut forward = if kept[0] { Side::<F>::kept(starts.clone()) } else { Side::default() };
        let mut backward = if kept[1] { Side::<B>::kept(goals.clone()) } else { Side::default() };
        for round in 0..6 {
            // A side that is neither kept nor reset must start again by itself.
            if !kept[0] && round != 3 {
                starts = roots(&mut dice, nodes);
                forward.reset(starts.clone());
            }
            if !kept[1] && round != 3 {
                goals = roots(&mut dice, nodes);
                backward.reset(goals.clone());
            }
            let exact = [graph.distances(&goals, Backward), graph.distances(&starts, Forward)];
            let slack = dice.pick(&[0, 0, 1, FAR]);
            graph.bounds =
                exact.map(|exact| exact.iter().map(|moves| moves.saturating_sub(slack)).collect());
            let limit = dice.pick(&[0, 1, 2, 3, 4, 5, 7, FAR, FAR]);
            let budget = dice.pick(&[3, 10, 50, FAR, FAR, FAR]);

            let search = Search::new(&graph, &mut forward, &mut backward);
            let search = if dice.below(5) == 0 { search.one_way() } else { search };
            let search = search.limit(limit).budget(budget);
            let report = if smallest { search.run_smallest() } else { search.run() };

            let truth = graph.shortest(&starts, &goals);
            match report.outcome {
                Outcome::OverBudget => assert!(report.stored > budget),
                Outcome::NoPath(cause) => {
                    assert!(truth.iter().all(|&moves| moves > limit), "{graph:?}");
                    assert!(truth.is_none() || !matches!(cause, Cause::RanDry(_)), "{graph:?}");
                    causes.push(cause);
                }
                Outcome::Found(path) => {
                    let walks = graph.walks(&starts, &goals, truth.unwrap());
                    assert!(walks.contains(&path.states) && truth <= Some(limit), "{graph:?}");
                    assert!(!smallest || walks.iter().min() == Some(&path.states), "{graph:?}");
                    assert!(path.meeting < path.states.len());
                    found += 1;
                }
            }
        }
    }
    assert!(found > 2000, "{found}");
    for cause in [Cause::RanDry(Forward), Cause::RanDry(Backward), Cause::Bound, Cause::Limit] {
        assert!(causes.contains(&cause), "{cause:?}");
    }
}

#[test]
fn every_store_finds_a_shortest_path() {
    agrees_with_the_oracle::<Hashed<_>, Dense<_>>(1, false);
    agrees_with_the_oracle::<Dense<_>, Bits<_>>(2, false);
    agrees_with_the_oracle::<Bits<_>, Hashed<_>>(3, false);
}

#[test]
fn every_store_finds_the_smallest_shortest_path() {
    agrees_with_the_oracle::<Hashed<_>, Dense<_>>(4, true);
    agrees_with_the_oracle::<Dense<_>, Bits<_>>(5, true);
    agrees_with_the_oracle::<Bits<_>, Hashed<_>>(6, true);
}

#[test]
fn the_simple_calls_agree_with_the_oracle() {
    let mut dice = Dice(7);
    for _ in 0..2000 {
        let (graph, nodes) = Edges::random(&mut dice);
        let (start, goal) = (Node(dice.below(nodes)), Node(dice.below(nodes)));
        assert_eq!(bibfs::distance(&graph, start, goal), graph.shortest(&[start], &[goal]));
        if let Some(path) = bibfs::shortest_path(&graph, start, goal) {
            assert!(graph.walks(&[start], &[goal], path.len() - 1).contains(&path));
        }
    }
}

fn layer_size(distances: &[usize], depth: usize) -> usize {
    distances.iter().filter(|&&distance| distance == depth).count()
}

#[test]
fn layers_are_whole_and_the_smaller_frontier_grows_first() {
    let mut dice = Dice(8);
    for _ in 0..2000 {
        let (graph, nodes) = Edges::random(&mut dice);
        let (starts, goals) = (roots(&mut dice, nodes), roots(&mut dice, nodes));
        let distances = [graph.distances(&starts, Forward), graph.distances(&goals, Backward)];
        let (mut forward, mut backward) =
            (Side::<Hashed<_>>::default(), Side::<Bits<_>>::default());
        let Report { starts, goals, layers, stored, .. } =
            Search::new(&graph, forward.reset(starts), backward.reset(goals)).run_smallest();

        let (mut depths, mut frontiers) = ([0, 0], [starts, goals]);
        assert_eq!(frontiers, [0, 1].map(|side| layer_size(&distances[side], 0)));
        for layer in &layers {
            let side = layer.direction as usize;
            assert!(frontiers[side] <= frontiers[1 - side]);
            depths[side] += 1;
            frontiers[side] = layer_size(&distances[side], depths[side]);
            assert_eq!((layer.depth, layer.size), (depths[side], frontiers[side]));
        }
        assert_eq!(stored, starts + goals + layers.iter().map(|layer| layer.size).sum::<usize>());
    }
}

#[test]
fn a_side_grows_by_itself_as_plain_search_does() {
    let mut dice = Dice(9);
    for _ in 0..1000 {
        let (graph, nodes) = Edges::random(&mut dice);
        let (roots, direction) = (roots(&mut dice, nodes), dice.pick(&[Forward, Backward]));
        let distances = graph.distances(&roots, direction);
        let mut side = Side::<Dense<_>>::kept(roots);
        for depth in 1..8 {
            let layer = side.grow(&graph, direction);
            assert!(layer.iter().all(|node| distances[node.0] == depth));
            assert_eq!(layer.len(), layer_size(&distances, depth));
        }
    }
}

#[test]
fn a_kept_side_is_not_searched_twice() {
    let graph = Edges { edges: (0..9).map(|n| (n, n + 1)).collect(), ..Edges::default() };
    let (mut start, mut goal) = (Side::<Dense<_>>::kept([Node(0)]), Side::<Dense<_>>::default());
    let first = Search::new(&graph, &mut start, goal.reset([Node(9)])).run();
    let second = Search::new(&graph, &mut start, goal.reset([Node(4)])).run();
    assert_eq!((first.distance(), first.layers.len()), (Some(9), 9));
    assert_eq!((second.distance(), second.layers.len()), (Some(4), 0));
}

#[test]
fn the_graph_that_defeats_alternating_node_by_node() {
    let edges = vec![(0, 1), (0, 2), (1, 3), (3, 4), (2, 4), (4, 5)];
    let path = bibfs::shortest_path(&Edges { edges, ..Edges::default() }, Node(0), Node(5));
    assert_eq!(path.unwrap(), [0, 2, 4, 5].map(Node));
}
