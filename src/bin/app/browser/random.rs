//! Chance, of which the core has none of its own.

pub fn fresh_seed() -> u64 {
    // A JavaScript number holds 53 bits.
    (js_sys::Math::random() * (1_u64 << 53) as f64) as u64
}
