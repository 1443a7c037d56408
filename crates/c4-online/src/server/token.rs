//! The secret that gets a seat back.

/// 128 bits from the operating system.
pub(super) fn fresh() -> Result<String, getrandom::Error> {
    Ok(format!("{:016x}{:016x}", getrandom::u64()?, getrandom::u64()?))
}

/// Takes as long for a near miss as for a wild guess.
pub(super) fn matches(secret: &str, guess: &str) -> bool {
    let differences = secret.bytes().zip(guess.bytes()).map(|(right, given)| right ^ given);
    secret.len() == guess.len() && differences.fold(0, |all, bits| all | bits) == 0
}
