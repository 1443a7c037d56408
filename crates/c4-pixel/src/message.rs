//! A sentence that goes away by itself.

use c4_play::words::sentence_case;

/// Seconds for which the reason for a refusal stays up.
const REFUSAL: f64 = 2.5;

#[derive(Debug)]
pub(crate) struct Message {
    pub text: String,
    until: f64,
}

impl Message {
    /// News, which stays for as long as it takes to read.
    pub(crate) fn news(text: impl ToString, now: f64) -> Self {
        let text = sentence_case(text);
        Self { until: now + 4.0 + text.len() as f64 / 15.0, text }
    }

    /// Why an input has changed nothing.
    pub(crate) fn refusal(reason: impl ToString, now: f64) -> Self {
        Self { text: sentence_case(reason), until: now + REFUSAL }
    }

    /// Takes the message out of `slot` if its time is up, and says whether it was.
    pub(crate) fn expire(slot: &mut Option<Self>, now: f64) -> bool {
        slot.take_if(|message| message.until <= now).is_some()
    }
}
