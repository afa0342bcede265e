//! The sections of the text.

use bibfs::Direction::{self, Backward, Forward};
use bibfs::{Cause, Outcome};

use super::replay::replay;
use super::{counted, grouped, Study};

const LONGEST_BAR: usize = 40;

pub fn answer(study: &Study) -> String {
    match (&study.ours.outcome, study.limit) {
        (Outcome::Found(path), _) => counted(path.states.len() - 1, "move"),
        (Outcome::NoPath(_), Some(limit)) => format!("no path within {limit} moves"),
        (Outcome::NoPath(_), None) => "no path".into(),
        (Outcome::OverBudget, _) => "the answer is unknown".into(),
    }
}

/// The replay, or else why there is none.
pub fn path(study: &Study) -> String {
    let reason = match (&study.ours.outcome, study.obstacle) {
        (Outcome::Found(path), _) => {
            return format!("{}\n\n{}", study.key, replay(&study.frames, path.meeting));
        }
        (_, Some(obstacle)) => obstacle.into(),
        (Outcome::NoPath(Cause::RanDry(direction)), _) => {
            let side = side(*direction);
            format!("the {side}'s side ran dry. It saw all that it can reach, but no contact.")
        }
        (Outcome::NoPath(Cause::Bound), _) => {
            "a bound. It left one side with no state that could arrive in time.".into()
        }
        (Outcome::NoPath(Cause::Limit), _) => {
            "the limit. The two sides used up the moves allowed, and did not touch.".into()
        }
        (Outcome::OverBudget, _) => "the search outgrew its budget. A path may exist.".into(),
    };
    format!("Why: {reason}\n")
}

fn side(direction: Direction) -> &'static str {
    match direction {
        Forward => "start",
        Backward => "goal",
    }
}

pub fn layers(study: &Study) -> String {
    let ours = &study.ours;
    let roots = [Forward, Backward].map(|direction| (direction, 0, ours.sizes(direction)[0], 0));
    let grown = ours.layers.iter().map(|it| (it.direction, it.depth, it.size, it.pruned));
    let rows = Vec::from_iter(roots.into_iter().chain(grown));
    let largest = rows.iter().map(|&(_, _, size, _)| size).fold(LONGEST_BAR, usize::max);

    let mut text = String::from("Our layers, in the order they were expanded. ");
    text += "The last may be cut short.\n\nside   depth     states\n";
    for (direction, depth, size, pruned) in rows {
        let mark = if direction == Forward { ">" } else { "<" };
        let mut bar = mark.repeat((size * LONGEST_BAR).div_ceil(largest));
        if pruned > 0 {
            bar = format!("{bar} {} pruned", grouped(pruned)).trim_start().into();
        }
        let row = format!("{:5}  {depth:5}  {:>9} {bar}", side(direction), grouped(size as u64));
        text += row.trim_end();
        text += "\n";
    }
    text
}

pub fn costs(study: &Study) -> String {
    let rows = searches(study).map(|(name, cost)| format!("{name:22}{cost:>20}\n"));
    let remark = match study.ours.stored > study.two_way.stored {
        true => "\nOurs stores more here: its tricks pay on hard cases, or on many in one file.\n",
        false => "",
    };
    format!("States stored\n\n{}{remark}", rows.concat())
}

/// The name of each search, and how many states it stored.
pub fn searches(study: &Study) -> [(&'static str, String); 3] {
    [
        ("one-way search", study.one_way.cost()),
        ("plain two-way search", study.two_way.cost()),
        ("our solution", study.ours.cost()),
    ]
}
