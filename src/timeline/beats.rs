//! Beats: the steps that one press of "step" covers.

use super::Timeline;

/// How far one press of "step" goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", wasm_bindgen::prelude::wasm_bindgen)]
pub enum Grain {
    /// One step.
    Move,
    /// All the steps of one cell.
    Cell,
    /// All the steps of the cells at one distance.
    Layer,
}

impl Timeline {
    /// The step `count` beats after `step`, or before it if negative. The finish is always a beat of its own.
    pub fn beat(&self, step: u32, grain: Grain, count: i32) -> u32 {
        if grain == Grain::Move {
            return step.saturating_add_signed(count).min(self.step_count);
        }
        // Beats are numbered from 0. `begun_by` counts those that have begun by a step, without the finish.
        let begun_by = |step: u32| match self.seek(step).head {
            taken if grain == Grain::Cell || taken == 0 => taken,
            taken => self.distance_at(taken - 1) + 1,
        };
        let finish = begun_by(self.step_count);
        let start_of = |beat: u32| match beat {
            _ if beat > finish => self.step_count,
            _ if beat == finish => self.step_count - 1,
            _ if grain == Grain::Layer => self.step_before_taking(self.layer(beat).start),
            _ => self.step_before_taking(beat),
        };
        let upcoming = match self.step_count.saturating_sub(step) {
            0 => finish + 1,
            1 => finish,
            _ => begun_by(step + 1) - 1,
        };
        // From part-way through a beat, the first step back goes to that beat's own start.
        let is_part_way = count < 0 && start_of(upcoming) < step;
        start_of(upcoming.saturating_add_signed(count + i32::from(is_part_way)))
    }
}
