//! Baekjoon 16928: `N M`, then N ladders and M snakes, each `from to`.

use super::counted::{Records, empty_board};
use crate::text::assumption::Assumption;
use crate::text::data::{Data, Name, add_jump};
use crate::text::format::Format;
use crate::text::number::Number;
use crate::text::values::Row;
use crate::{Board, Code, Result};

pub(super) fn read(rows: &[Row]) -> Result<Data> {
    let mut records = Records::new(rows, Format::Baekjoon, 2)?;
    let [ladders, snakes] = records.header;
    let lower = ladders.value.min(snakes.value);
    let announced = if lower < 0 { lower } else { ladders.value + snakes.value };
    records.check_count(Code::JumpCount, Number { value: announced, ..snakes })?;
    let mut data = Data::new(Format::Baekjoon);
    let mut builder = empty_board(Format::Baekjoon)?;
    for (count, jump) in (0..).zip(std::iter::from_fn(|| records.rest.next_pair())) {
        add_jump(&mut builder, jump)?;
        let name = if count < ladders.value { Name::Ladder } else { Name::Snake };
        data.assume_if(!name.suits(jump), Assumption::WrongWay);
    }
    data.push(Board::Snakes(builder.finish()))?;
    Ok(data)
}
