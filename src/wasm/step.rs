//! Steps and moves as the JavaScript API returns them.

use crate::{Cell, Move, Step, Via};
use serde::Serialize;
use tsify::Tsify;

/// A step, or with no `kind` a move of a route. `www/api/types.ts` says which fields each has.
#[derive(Default, Serialize, Tsify)]
pub struct PublicStep {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = r#""expand" | "discover" | "skip" | "finish""#)]
    kind: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    via: Option<Via>,
    #[serde(skip_serializing_if = "Option::is_none")]
    roll: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    landed: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    distance: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<String>,
}

impl From<Move> for PublicStep {
    fn from(by: Move) -> Self {
        Self {
            from: Some(by.from),
            cell: Some(by.to),
            via: Some(by.via),
            roll: by.roll(),
            landed: by.roll().map(|_| by.landed),
            ..Self::default()
        }
    }
}

impl From<Step> for PublicStep {
    fn from(step: Step) -> Self {
        match step {
            Step::Expand { cell, distance } => {
                Self { kind: Some("expand"), cell: Some(cell), distance: Some(distance), ..Self::default() }
            }
            Step::Discover { by, distance } => {
                Self { kind: Some("discover"), distance: Some(distance), ..by.into() }
            }
            Step::Skip { by } => Self { kind: Some("skip"), ..by.into() },
            Step::Finish { answer } => {
                Self { kind: Some("finish"), answer: Some(answer.into()), ..Self::default() }
            }
        }
    }
}
