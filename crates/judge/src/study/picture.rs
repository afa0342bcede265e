//! The sizes of the layers by depth, as SVG.

use bibfs::Direction::{Backward, Forward};
use bibfs::Outcome;

use super::study::Effort;
use super::{grouped, summary, Study};

const WIDTH: f64 = 720.0;
const HEIGHT: f64 = 420.0;
// The edges of the plot.
const LEFT: f64 = 96.0;
const RIGHT: f64 = 676.0;
const TOP: f64 = 116.0;
const BOTTOM: f64 = 364.0;

const GREY: &str = r##"fill="#8c959f" fill-opacity="0.3" stroke="#8c959f""##;
const DASHED: &str = r##"fill="none" stroke="#24292f" stroke-dasharray="5 4""##;
const BLUE: &str = r##"fill="#0969da" fill-opacity="0.55" stroke="#0969da""##;
const ORANGE: &str = r##"fill="#e16f24" fill-opacity="0.6" stroke="#bc4c00""##;

/// `title` must hold no markup. The picture brings its own background, so it suits any page.
pub fn svg(title: &str, study: &Study) -> String {
    let plot = Plot::new(study);
    let body = [
        plot.axes(),
        plot.hill(&study.one_way.sizes(Forward), |depth| depth, GREY),
        plot.hills(&study.ours, [BLUE, ORANGE]),
        plot.hills(&study.two_way, [DASHED, DASHED]),
        plot.meeting(&study.ours),
        text(20.0, 30.0, "start", &format!(r#"<tspan font-weight="bold">{title}</tspan>"#)),
        text(WIDTH - 20.0, 30.0, "end", "A search's last layer may be cut short."),
        legend(study),
    ];
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}"
 font-family="sans-serif" font-size="13" fill="#24292f" stroke-width="1.5" stroke-linejoin="round">
<title>{title}</title>
<rect width="{WIDTH}" height="{HEIGHT}" rx="8" fill="#f6f8fa"/>
{}</svg>
"##,
        body.concat()
    )
}

struct Plot {
    /// The depth at which the goal stands.
    span: usize,
    /// The plot reaches up to ten to this power.
    decades: u32,
}

impl Plot {
    fn new(study: &Study) -> Plot {
        let efforts = [&study.one_way, &study.two_way, &study.ours];
        let span = match &study.ours.outcome {
            Outcome::Found(path) => path.states.len() - 1,
            // Sides that never met are drawn apart.
            _ => 1 + efforts.iter().map(|effort| effort.layers.len()).fold(0, usize::max),
        };
        let sizes = efforts.map(|effort| [effort.sizes(Forward), effort.sizes(Backward)].concat());
        let largest = sizes.concat().into_iter().fold(2, usize::max);
        Plot { span, decades: (largest - 1).ilog10() + 1 }
    }

    fn x(&self, depth: usize) -> f64 {
        LEFT + (RIGHT - LEFT) * depth as f64 / self.span.max(1) as f64
    }

    /// The scale is logarithmic, and starts a little below 1 so that one state shows.
    fn y(&self, size: usize) -> f64 {
        let height = |decades: f64| (decades + 0.25).max(0.0);
        BOTTOM - (BOTTOM - TOP) * height((size as f64).log10()) / height(self.decades.into())
    }

    fn axes(&self) -> String {
        let mut svg = String::new();
        for size in (0..=self.decades).map(|power| 10_usize.pow(power)) {
            let y = self.y(size);
            svg += &format!("<path d=\"M{LEFT} {y:.1}H{RIGHT}\" stroke=\"#d8dee4\"/>\n");
            svg += &text(LEFT - 8.0, y + 4.0, "end", &grouped(size as u64));
        }
        for depth in (0..=self.span).step_by(1 + self.span / 20) {
            svg += &text(self.x(depth), BOTTOM + 18.0, "middle", &depth.to_string());
        }
        svg += &text(LEFT - 2.0, BOTTOM + 40.0, "end", "start");
        svg += &text((LEFT + RIGHT) / 2.0, BOTTOM + 40.0, "middle", "moves from the start");
        svg += &text(self.x(self.span) + 2.0, BOTTOM + 40.0, "start", "goal");
        let label = text(-(TOP + BOTTOM) / 2.0, 20.0, "middle", "states in the layer (log scale)");
        svg + "<g transform=\"rotate(-90)\">" + label.trim_end() + "</g>\n"
    }

    fn hills(&self, effort: &Effort, [forward, backward]: [&str; 2]) -> String {
        self.hill(&effort.sizes(Forward), |depth| depth, forward)
            + &self.hill(&effort.sizes(Backward), |depth| self.span - depth, backward)
    }

    /// `place` turns a depth on the hill's side into one from the start.
    fn hill(&self, sizes: &[usize], place: impl Fn(usize) -> usize, style: &str) -> String {
        let point = |depth, size| format!("{:.1},{:.1}", self.x(place(depth)), self.y(size));
        let ridge = sizes.iter().enumerate().map(|(depth, &size)| point(depth, size));
        let points = [vec![point(0, 0)], ridge.collect(), vec![point(sizes.len() - 1, 0)]];
        format!("<polyline points=\"{}\" {style}/>\n", points.concat().join(" "))
    }

    fn meeting(&self, ours: &Effort) -> String {
        let Outcome::Found(path) = &ours.outcome else { return String::new() };
        let x = self.x(path.meeting);
        format!("<path d=\"M{x:.1} {BOTTOM}V{}\" stroke=\"#24292f\"/>\n", TOP - 6.0)
            + &text(x.min(RIGHT - 15.0), TOP - 11.0, "middle", "our sides meet")
    }
}

fn legend(study: &Study) -> String {
    let styles: [&[&str]; 3] = [&[GREY], &[DASHED], &[BLUE, ORANGE]];
    let mut svg = String::new();
    for (index, (name, cost)) in summary::searches(study).into_iter().enumerate() {
        let (x, width) = (20 + 240 * index, 32 / styles[index].len());
        for (part, style) in styles[index].iter().enumerate() {
            let x = x + part * width;
            svg += &format!("<rect x=\"{x}\" y=\"50\" width=\"{width}\" height=\"24\" {style}/>\n");
        }
        svg += &text(x as f64 + 40.0, 59.0, "start", name);
        svg += &text(x as f64 + 40.0, 75.0, "start", &format!("{cost} stored"));
    }
    svg
}

fn text(x: f64, y: f64, anchor: &str, words: &str) -> String {
    format!("<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"{anchor}\">{words}</text>\n")
}
