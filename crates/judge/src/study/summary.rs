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
    let reason = match (&study.ours.outcome, study.obstacle, &study.two_way.outcome) {
        (Outcome::Found(path), ..) => {
            return format!("{}\n\n{}", study.key, replay(&study.frames, path.meeting));
        }
        (_, Some(obstacle), _) => obstacle.into(),
        // A bound may settle such a case sooner, but this says more: no limit would help.
        (Outcome::NoPath(Cause::RanDry(direction)), ..)
        | (Outcome::NoPath(_), _, Outcome::NoPath(Cause::RanDry(direction))) => {
            let side = side(*direction);
            format!("the {side}'s side runs dry. All that it can reach misses the other end.")
        }
        (Outcome::NoPath(Cause::Bound), ..) => {
            "a bound. It ruled out every further move of one side.".into()
        }
        (Outcome::NoPath(Cause::Limit), ..) => {
            "the limit. The two sides used up the moves allowed, and did not touch.".into()
        }
        (Outcome::OverBudget, ..) => "the search outgrew its budget. A path may exist.".into(),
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

    let prunes = ours.layers.iter().any(|layer| layer.pruned > 0);
    let row = |side: &str, depth: &str, size: &str, pruned: &str, bar: &str| {
        let pruned = if prunes { format!("{pruned:>14}") } else { String::new() };
        format!("{side:5}{depth:>7}{size:>11}{pruned} {bar}").trim_end().to_owned() + "\n"
    };
    let mut text = String::from(
        "Our layers, in the order they were expanded. A search's last layer may be cut\n\
         short: by the first contact, or at the limit, where only contacts are stored.\n\n",
    );
    text += &row("side", "depth", "states", "moves pruned", "");
    for (direction, depth, size, pruned) in rows {
        let mark = if direction == Forward { ">" } else { "<" };
        let bar = mark.repeat((size * LONGEST_BAR).div_ceil(largest));
        let [depth, size, pruned] = [depth as u64, size as u64, pruned].map(grouped);
        text += &row(side(direction), &depth, &size, &pruned, &bar);
    }
    text
}

pub fn costs(study: &Study) -> String {
    let rows = searches(study).map(|(name, cost)| format!("{name:22}{cost:>20}\n"));
    let finished = study.two_way.outcome != Outcome::OverBudget;
    let remark = match finished && study.ours.stored > study.two_way.stored {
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
