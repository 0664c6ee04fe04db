//! A mistaken route beside the right one.

use crate::view::Hop;
use serde::Serialize;

/// A mistaken route beside the right one. A route is empty if it does not reach the last square.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Routes {
    /// The route that the mistaken solver finds.
    pub wrong: Vec<Hop>,
    /// A shortest route by the rules.
    pub right: Vec<Hop>,
    /// The first move of `wrong` that the rules forbid.
    pub illegal: Option<u32>,
    /// Failing that, the first move of `right` whose square the solver reaches later or never.
    pub missed: Option<u32>,
}
