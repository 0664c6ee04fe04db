//! Steps and solutions in the shapes of the public contract.

use crate::{Answer, Move, Step};
use serde::ser::{Serialize, SerializeStruct, Serializer};

pub(super) struct PublicStep(pub Step);

#[derive(serde::Serialize)]
#[serde(untagged)]
pub(super) enum Solution {
    Snakes { puzzle: &'static str, answer: Answer, route: Option<Vec<Move>> },
    Maze { puzzle: &'static str, answer: Answer, sum: f64, reached: u32 },
}

fn add_move<S: SerializeStruct>(fields: &mut S, by: &Move) -> Result<(), S::Error> {
    fields.serialize_field("from", &by.from)?;
    fields.serialize_field("cell", &by.to)?;
    fields.serialize_field("via", &by.via)?;
    if let Some(roll) = by.roll() {
        fields.serialize_field("roll", &roll)?;
        fields.serialize_field("landed", &by.landed)?;
    }
    Ok(())
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Move", 5)?;
        add_move(&mut fields, self)?;
        fields.end()
    }
}

impl Serialize for PublicStep {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Step", 7)?;
        match &self.0 {
            Step::Expand { cell, distance } => {
                fields.serialize_field("kind", "expand")?;
                fields.serialize_field("cell", cell)?;
                fields.serialize_field("distance", distance)?;
            }
            Step::Discover { by, distance } => {
                fields.serialize_field("kind", "discover")?;
                add_move(&mut fields, by)?;
                fields.serialize_field("distance", distance)?;
            }
            Step::Skip { by } => {
                fields.serialize_field("kind", "skip")?;
                add_move(&mut fields, by)?;
            }
            Step::Finish { answer } => {
                fields.serialize_field("kind", "finish")?;
                fields.serialize_field("answer", answer)?;
            }
        }
        fields.end()
    }
}
