//! What a server allows its clients, and the counting that holds them to it.

use std::time::{Duration, Instant};

/// The bounds that keep one client from harming the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ServerLimits {
    /// The largest message, in bytes.
    pub message_size: usize,
    /// The messages that a client may send each second, on average.
    pub message_rate: u32,
    /// The messages that a client may send at once.
    pub message_burst: u32,
    /// The connections open at once.
    pub connections: usize,
    /// Those from one address or IPv6 /64, unless it is loopback or a trusted proxy.
    pub connections_per_address: usize,
    /// The rooms at once.
    pub rooms: usize,
    /// The time for an HTTP exchange.
    pub handshake: Duration,
    /// The time for a client to take in a message.
    pub stall: Duration,
    /// The silence after which a player is shown as away.
    pub away: Duration,
    /// The silence after which a connection is closed.
    pub silence: Duration,
    /// How long a room that people named keeps its name while nobody is there.
    pub vacant: Duration,
    /// How long a room lasts in which nobody does anything.
    pub idle: Duration,
}

impl Default for ServerLimits {
    fn default() -> Self {
        Self {
            message_size: 1024,
            message_rate: 50,
            message_burst: 250,
            connections: 16_384,
            connections_per_address: 64,
            rooms: 16_384,
            handshake: Duration::from_secs(5),
            stall: Duration::from_secs(5),
            away: Duration::from_secs(5),
            silence: Duration::from_secs(60),
            vacant: Duration::from_secs(5 * 60),
            idle: crate::protocol::ROOM_LIFE,
        }
    }
}

/// A token bucket for one client's messages.
#[derive(Debug)]
pub(super) struct TokenBucket {
    left: f64,
    counted: Instant,
}

impl TokenBucket {
    pub(super) fn new(limits: &ServerLimits, now: Instant) -> Self {
        Self { left: limits.message_burst.into(), counted: now }
    }

    /// Counts a message, and says whether it was within the limits.
    pub(super) fn spend(&mut self, limits: &ServerLimits, now: Instant) -> bool {
        let earned = (now - self.counted).as_secs_f64() * f64::from(limits.message_rate);
        self.left = (self.left + earned).min(limits.message_burst.into()) - 1.0;
        self.counted = now;
        self.left >= 0.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_allowed_and_then_only_the_steady_rate() {
        let (limits, start) = (ServerLimits::default(), Instant::now());
        let mut bucket = TokenBucket::new(&limits, start);
        assert!((0..250).all(|_| bucket.spend(&limits, start)));
        let later = start + Duration::from_secs(1);
        assert!((0..50).all(|_| bucket.spend(&limits, later)));
        assert!(!bucket.spend(&limits, later));
    }
}
