//! HDU 3567: of the shortest paths between two eight-puzzle boards, the first in a dictionary.

use bibfs::{Graph, Hashed, Search, Side};

type Board = [u8; 9];

fn slide(mut board: Board, letter: char) -> Option<Board> {
    let blank = board.iter().position(|&symbol| symbol == b'X')?;
    let to = match letter {
        'd' if blank < 6 => blank + 3,
        'l' if blank % 3 > 0 => blank - 1,
        'r' if blank % 3 < 2 => blank + 1,
        'u' if blank >= 3 => blank - 3,
        _ => return None,
    };
    board.swap(blank, to);
    Some(board)
}

struct Slides;

impl Graph for Slides {
    type State = Board;

    fn successors(&self, &board: &Board, visit: impl FnMut(Board)) {
        "dlru".chars().filter_map(|letter| slide(board, letter)).for_each(visit)
    }

    fn predecessors(&self, board: &Board, visit: impl FnMut(Board)) {
        self.successors(board, visit)
    }
}

#[test]
fn the_earliest_moves_are_not_the_smallest_states() {
    let (mut start, mut goal) = (Side::<Hashed<_>>::default(), Side::<Hashed<_>>::default());
    let (start, goal) = (start.reset([*b"564178X23"]), goal.reset([*b"X74268153"]));
    let letter = |step: &[Board]| "dlru".chars().find(|&it| slide(step[0], it) == Some(step[1]));
    let letters = |path: &[Board]| String::from_iter(path.windows(2).filter_map(letter));

    let earliest = Search::new(&Slides, start, goal).run_earliest();
    assert_eq!(letters(earliest.path().unwrap()), "urdluurdldrulurdlu");
    let smallest = Search::new(&Slides, start, goal).run_smallest();
    assert!(smallest.path() < earliest.path());
}
