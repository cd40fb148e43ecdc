//! Numbers of layouts. They are only ever added and multiplied, so one is 0 only if it is exactly 0.

use std::ops::{Add, Mul};

pub(super) trait Weight: Copy + Default + Add<Output = Self> + Mul<Output = Self> {
    /// `value` is 0, or between 2⁻¹²⁸ and 2¹²⁸.
    fn of(value: f64) -> Self;

    fn is_zero(self) -> bool;

    fn over(self, whole: Self) -> f64;

    fn ln(self) -> f64;

    /// `self` against `self + safe`, which is 0 or 1 only where one of them is 0.
    fn risk(self, safe: Self) -> f64 {
        match (self.is_zero(), safe.is_zero()) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => uncertain(self.over(self + safe)),
        }
    }
}

/// Keeps rounding from making a risk look proven.
pub(super) fn uncertain(risk: f64) -> f64 {
    risk.clamp(f64::MIN_POSITIVE, 1.0f64.next_down())
}

impl Weight for f64 {
    fn of(value: f64) -> Self {
        value
    }

    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn over(self, whole: Self) -> f64 {
        self / whole
    }

    fn ln(self) -> f64 {
        f64::ln(self)
    }
}

/// A float that neither overflows nor underflows: `digits` × 2^(256 × `scale`).
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Wide {
    digits: f64,
    scale: i32,
}

const fn two_to(power: i32) -> f64 {
    f64::from_bits(((1023 + power) as u64) << 52)
}

impl Wide {
    #[inline]
    fn new(digits: f64, scale: i32) -> Self {
        if digits > two_to(128) {
            Self { digits: digits * two_to(-256), scale: scale + 1 }
        } else if digits < two_to(-128) && digits != 0.0 {
            Self { digits: digits * two_to(256), scale: scale - 1 }
        } else {
            Self { digits, scale }
        }
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        match self.scale - other.scale {
            _ if self.is_zero() => other,
            _ if other.is_zero() => self,
            0 => Self::new(self.digits + other.digits, self.scale),
            1 => Self::new(self.digits + other.digits * two_to(-256), self.scale),
            -1 => Self::new(other.digits + self.digits * two_to(-256), other.scale),
            2.. => self,
            _ => other,
        }
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.scale + other.scale)
    }
}

impl Weight for Wide {
    fn of(value: f64) -> Self {
        Self { digits: value, scale: 0 }
    }

    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    fn over(self, whole: Self) -> f64 {
        self.digits / whole.digits * two_to(256).powi(self.scale - whole.scale)
    }

    fn ln(self) -> f64 {
        self.digits.ln() + f64::from(self.scale) * 256.0 * std::f64::consts::LN_2
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neither_underflow_nor_rounding_makes_a_risk_certain() {
        let huge = (0..1000).fold(Wide::of(1.0), |product, _| product * Wide::of(1e10));
        assert!((huge.ln() / 1e10f64.ln() - 1000.0).abs() < 1e-9);
        assert!(Wide::of(1.0).risk(huge) > 0.0 && huge.risk(Wide::of(1.0)) < 1.0);
        assert_eq!(huge.risk(huge + huge + huge), 0.25);
    }
}
