use crate::Level;

/// How much of the phrase a bot may make up for, now and then, by luck.
pub(super) const LUCKY_GLANCE: f32 = 0.12;

/// All that sets one level of bot apart from another.
#[derive(Debug, Clone, Copy)]
pub(super) struct Temper {
    /// The share of the vocabulary that it knows, commonest first.
    pub(super) words_known: f32,
    /// The share of lanterns that must be lit before it can read a phrase.
    pub(super) light_needed: f32,
    /// How likely a reading must be before it acts on it.
    pub(super) caution: f32,
    /// How often it reasons its way to a letter, where otherwise it calls one from habit.
    pub(super) insight: f64,
    /// Stretches every thinking time.
    pub(super) slowness: f32,
}

impl Temper {
    pub(super) fn of(level: Level) -> Self {
        match level {
            Level::Easy => Self {
                words_known: 0.6,
                light_needed: 0.85,
                caution: 0.4,
                insight: 0.25,
                slowness: 1.3,
            },
            Level::Medium => Self {
                words_known: 0.85,
                light_needed: 0.72,
                caution: 0.45,
                insight: 0.5,
                slowness: 0.9,
            },
            Level::Hard => Self {
                words_known: 1.0,
                light_needed: 0.58,
                caution: 0.5,
                insight: 0.85,
                slowness: 1.0,
            },
        }
    }
}
