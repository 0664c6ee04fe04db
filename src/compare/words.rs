//! The words and marks that mean something in a printed table. All others are labels.

/// Spellings of "not reached", in any case.
pub(super) const BLANK_WORDS: [&str; 14] = [
    "none",
    "null",
    "nil",
    "undefined",
    "empty",
    "nan",
    "inf",
    "infinity",
    "∞",
    "oo",
    "max",
    "int_max",
    "unreachable",
    "unreached",
];

/// Marks that stand for a blank in a drawn grid, where they have space on both sides.
pub(super) const BLANK_MARKS: [&str; 9] = [".", "-", "--", "#", "_", "?", "*", "x", "X"];

/// Types that print around a number, as in `Some(3)` and `np.int64(3)`.
pub(super) const WRAPPERS: [&str; 7] = ["Some", "Optional", "int16", "int32", "int64", "float32", "float64"];
