use std::time::Duration;

use crate::RealTime;

/// How often something may happen: `burst` times at once, and after that once an `interval`.
#[derive(Debug, Clone, Copy)]
pub struct Rate {
    interval: Duration,
    burst: u32,
}

impl Rate {
    pub fn new(times: u32, every: Duration) -> Self {
        Self { interval: every / times.max(1), burst: times }
    }

    pub fn with_burst(self, burst: u32) -> Self {
        Self { burst, ..self }
    }
}

/// What is left of one party's [`Rate`]. Unlike a general limiter it can give a use back, which
/// lets an attempt be charged before it is known to be a wrong one.
#[derive(Debug, Clone, Copy, Default)]
pub struct Allowance {
    whole_again: RealTime,
}

impl Allowance {
    /// False, and nothing is taken, when the allowance is spent.
    pub fn take(&mut self, rate: Rate, now: RealTime) -> bool {
        let whole_again = self.whole_again.max(now) + rate.interval;
        let granted = whole_again.since(now) <= rate.interval * rate.burst;
        if granted {
            self.whole_again = whole_again;
        }
        granted
    }

    pub fn give_back(&mut self, rate: Rate) {
        self.whole_again =
            RealTime::default() + self.whole_again.since(RealTime::default() + rate.interval);
    }

    pub fn is_whole(self, now: RealTime) -> bool {
        self.whole_again <= now
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_spent_and_then_refills_steadily() {
        let rate = Rate::new(20, Duration::from_secs(1)).with_burst(40);
        let mut allowance = Allowance::default();
        let mut granted_at = |now| (0..100).filter(|_| allowance.take(rate, now)).count();
        assert_eq!(granted_at(RealTime(5_000_000)), 40);
        assert_eq!(granted_at(RealTime(5_500_000)), 10);
    }

    #[test]
    fn a_use_that_is_given_back_can_be_taken_again() {
        let (rate, now) = (Rate::new(1, Duration::from_secs(60)), RealTime(1));
        let mut allowance = Allowance::default();
        assert!(allowance.take(rate, now) && !allowance.take(rate, now));
        allowance.give_back(rate);
        assert!(allowance.is_whole(now) && allowance.take(rate, now));
    }
}
