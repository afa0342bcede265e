//! The built-in problems.

pub const EIGHT: &str = "eight-puzzle";
pub const LOCK: &str = "hdu1195-lock";
pub const STRINGS: &str = "noip-string-transform";
pub const SOLITAIRE: &str = "zoj1505-solitaire";
pub const KNIGHT: &str = "zoj3467-knight";
pub const CUBES: &str = "poj3131-cubes";

pub const PROBLEMS: [&str; 6] = [EIGHT, LOCK, STRINGS, SOLITAIRE, KNIGHT, CUBES];
