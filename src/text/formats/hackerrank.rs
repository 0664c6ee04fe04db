//! HackerRank: a test count, then each test's counted ladders and counted snakes.

use super::counted::Tests;
use crate::Result;
use crate::puzzles::SnakesBuilder;
use crate::text::data::{Data, Name};
use crate::text::format::Format;
use crate::text::values::{Gap, Row};

pub(super) fn read(rows: &[Row]) -> Result<Data> {
    let read_test = if has_older_layout(rows) { older_test } else { test };
    Tests::read(rows, Format::Hackerrank, true, &read_test)
}

/// Whether the lines are one test, without the count of tests above it.
pub(super) fn lacks_test_count(rows: &[Row]) -> bool {
    Tests::read(rows, Format::Hackerrank, false, &test).is_ok()
}

/// Whether both counts are on one line, as in `3,7`.
pub(super) fn has_older_layout(rows: &[Row]) -> bool {
    matches!(rows, [Row { length: 1, .. }, Row { length: 2, values }, ..] if values.first().next().gap() == Gap::Comma)
}

fn test(tests: &mut Tests, builder: &mut SnakesBuilder) -> Result<()> {
    tests.counted_jumps(builder, Name::Ladder)?;
    tests.counted_jumps(builder, Name::Snake)
}

fn older_test(tests: &mut Tests, builder: &mut SnakesBuilder) -> Result<()> {
    for (count, name) in tests.counts(2)?.into_iter().zip([Name::Ladder, Name::Snake]) {
        tests.jumps(builder, name, count, count.value)?;
    }
    Ok(())
}
