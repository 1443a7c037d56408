//! A disc that falls to its cell and bounces twice.

use c4_core::Cell;

#[derive(Debug)]
pub(super) struct Fall {
    pub cell: Cell,
    /// When it is first seen above its column.
    pub appears: f64,
    /// When it is let go.
    pub starts: f64,
    /// How far it has to fall.
    pub height: f32,
    pub gravity: f32,
}

impl Fall {
    /// The share of its speed that a disc keeps at each bounce.
    const BOUNCES: [f32; 2] = [0.24, 0.09];

    pub(super) fn time_to_land(&self) -> f32 {
        (2.0 * self.height / self.gravity).sqrt()
    }

    /// When it lands, and lands again after each bounce, and with what share of its first speed.
    pub(super) fn impacts(&self) -> [(f64, f32); 3] {
        let landing = f64::from(self.time_to_land());
        let mut time = self.starts + landing;
        let first = (time, 1.0);
        let [second, third] = Self::BOUNCES.map(|share| {
            time += 2.0 * f64::from(share) * landing;
            (time, share)
        });
        [first, second, third]
    }

    pub(super) fn height_at(&self, now: f64) -> f32 {
        let mut time = (now - self.starts).max(0.0) as f32;
        let landing = self.time_to_land();
        if time < landing {
            return self.height - 0.5 * self.gravity * time * time;
        }
        time -= landing;
        for share in Self::BOUNCES {
            let flight = 2.0 * share * landing;
            if time < flight {
                return 0.5 * self.gravity * time * (flight - time);
            }
            time -= flight;
        }
        0.0
    }
}
