//! Binomial coefficients that fit 64 bits.

/// The ways to choose `k` things from `n`, for `n` up to 64.
pub fn binomial(n: usize, k: usize) -> u64 {
    let mut ways: u128 = 1;
    for chosen in 0..k {
        ways = ways * n.saturating_sub(chosen) as u128 / (chosen as u128 + 1);
    }
    ways as u64
}
