//! A student's answer, as a number.

use super::Figure;
use crate::spelling::plain;
use crate::{Code, Error, Result};

/// The relative error of a mean that was computed in single precision.
const FLOAT_ERROR: f64 = 2e-7;

/// A decimal number, as it was written.
pub(super) struct Given {
    /// It times 100, unless it is too large or finer than hundredths.
    hundredths: Option<i64>,
    value: f64,
    decimals: usize,
}

impl Given {
    pub fn read(text: &str) -> Result<Self> {
        let spelled = plain(text);
        let spelled = spelled.trim_ascii();
        let unsigned = spelled.strip_prefix(['-', '+']).unwrap_or(spelled);
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let is_decimal = whole.bytes().chain(fraction.bytes()).all(|digit| digit.is_ascii_digit());
        let value = spelled.parse::<f64>().ok().filter(|_| is_decimal);
        let value = value.ok_or_else(|| Error::new(Code::BadAnswer).quoting("text", text))?;

        let is_exact = fraction.bytes().skip(2).all(|digit| digit == b'0');
        let hundredths = (is_exact && value.abs() < 1e12).then(|| (value * 100.0).round() as i64);
        Ok(Self { hundredths, value, decimals: fraction.len() })
    }

    /// Whether it is a figure as the judge would round it.
    pub fn is(&self, figure: Figure) -> bool {
        self.hundredths == Some(figure.hundredths())
    }

    /// Whether it is a figure however printed: rounded as the judge or as C does, or with more decimals.
    pub fn is_a_print_of(&self, figure: Figure) -> bool {
        self.is(figure) || self.hundredths == Some(figure.printf_hundredths()) || self.is_unrounded(figure)
    }

    pub fn is_unrounded(&self, figure: Figure) -> bool {
        let Some(mean) = figure.unrounded().filter(|_| self.decimals > 2) else { return false };
        let half_a_unit = 0.5 * 0.1_f64.powi(self.decimals.min(20) as i32);
        (self.value - mean).abs() <= half_a_unit + mean.abs() * FLOAT_ERROR
    }
}
