/// How much a player may type, as the operator set it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TextLimits {
    /// Characters in an answer.
    pub answer: usize,
    /// Characters in a suggestion.
    pub suggestion: usize,
    pub suggestions_a_seat: usize,
}

impl Default for TextLimits {
    fn default() -> Self {
        Self { answer: 200, suggestion: 40, suggestions_a_seat: 3 }
    }
}
