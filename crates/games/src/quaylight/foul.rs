use super::pearls::Pearls;
use crate::Cause;

/// A move that Quaylight's rules forbid. No message may depend on anything but what shows.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(super) enum Foul {
    #[error(
        "This game needs {needed} fresh puzzles, and the room has {left} left. \
         Wipe the used list to bring the others back, play fewer rounds, or add a pack."
    )]
    TooFewPuzzles { needed: usize, left: usize },

    #[error("That category isn't on the ballot. You could suggest it.")]
    UnknownCategory,
    #[error("You've voted for that one already.")]
    AlreadyVoted,
    #[error("All {0} of your votes are cast. Take one back to move it.")]
    NoVotesLeft(usize),
    #[error("You have no vote there to take back.")]
    NotVoted,
    #[error("A suggestion needs from 1 to {0} characters.")]
    BadSuggestion(usize),
    #[error("You've made all {0} of your suggestions.")]
    NoSuggestionsLeft(usize),
    #[error("Only the host can close the vote.")]
    NotHost,

    #[error("Choose a letter from A to Z.")]
    NotALetter,
    #[error("{0} has been called already. Try another.")]
    AlreadyCalled(char),
    #[error("{0} is a vowel, and vowels are bought. Call a consonant.")]
    NotAConsonant(char),
    #[error("{0} isn't a vowel. Choose A, E, I, O or U.")]
    NotAVowel(char),
    #[error("An answer can have {0} characters at most.")]
    AnswerTooLong(usize),
    #[error("That doesn't fit: the phrase has {expected} letters, and your answer has {given}.")]
    WrongLength { expected: usize, given: usize },
    #[error("That doesn't fit: you have {given} where a lantern shows {shown}. Check for a typo.")]
    WrongLetter { shown: char, given: char },

    #[error("You've missed this one. You're back in for the next puzzle.")]
    Out,
    #[error("Only those who are tied for the lead play the tiebreak.")]
    NotContending,
    #[error("Ring the bell first.")]
    RingFirst,
    #[error("You've rung already.")]
    AlreadyRang,
    #[error("{0} got to the bell first.")]
    BellTaken(String),

    #[error("Spin the wheel first.")]
    SpinFirst,
    #[error("You've spun. Now call a consonant, answer or pass.")]
    CallFirst,
    #[error("You have the spyglass. Choose a dark lantern, answer or pass.")]
    SpyFirst,
    #[error("In a game this big a turn has {0} letters at most. Answer or pass.")]
    NoLettersLeft(u32),
    #[error("Only vowels are still dark, so the wheel rests.")]
    NoConsonantsLeft,
    #[error("No vowel is still dark.")]
    NoVowelsLeft,
    #[error("A vowel costs {price} pearls, and your catch is {catch}.")]
    NotEnoughPearls { price: Pearls, catch: Pearls },
    #[error("Point the spyglass at a dark lantern.")]
    NotDark,

    #[error("It's your turn, so you can answer out loud. Bottles are for the others.")]
    OwnTurn,
    #[error("You've sealed your bottle for this puzzle.")]
    AlreadySealed,
    #[error("You've played this beat. The next one is coming.")]
    AlreadyActed,
    #[error("{letter} takes more oil than you have: it costs {price}, and you have {oil}.")]
    NotEnoughOil { letter: char, price: u32, oil: u32 },
}

impl Foul {
    fn code(&self) -> &'static str {
        match self {
            Self::TooFewPuzzles { .. } => "too_few_puzzles",
            Self::UnknownCategory => "unknown_category",
            Self::AlreadyVoted => "already_voted",
            Self::NoVotesLeft(_) => "no_votes_left",
            Self::NotVoted => "not_voted",
            Self::BadSuggestion(_) => "bad_suggestion",
            Self::NoSuggestionsLeft(_) => "no_suggestions_left",
            Self::NotHost => "not_host",
            Self::NotALetter => "not_a_letter",
            Self::AlreadyCalled(_) => "already_called",
            Self::NotAConsonant(_) => "not_a_consonant",
            Self::NotAVowel(_) => "not_a_vowel",
            Self::AnswerTooLong(_) => "answer_too_long",
            Self::WrongLength { .. } | Self::WrongLetter { .. } => "does_not_fit",
            Self::Out => "out",
            Self::NotContending => "not_contending",
            Self::NoConsonantsLeft => "no_consonants_left",
            Self::NoVowelsLeft => "no_vowels_left",
            Self::NotEnoughPearls { .. } => "not_enough_pearls",
            Self::NotDark => "not_dark",
            Self::AlreadySealed => "already_sealed",
            Self::AlreadyActed => "already_acted",
            Self::NotEnoughOil { .. } => "not_enough_oil",
            Self::RingFirst
            | Self::AlreadyRang
            | Self::BellTaken(_)
            | Self::SpinFirst
            | Self::CallFirst
            | Self::SpyFirst
            | Self::NoLettersLeft(_)
            | Self::OwnTurn => "not_now",
        }
    }
}

impl serde::Serialize for Foul {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([("reason", self.code())])
    }
}

impl Cause for Foul {}

pub(super) fn ensure(allowed: bool, foul: Foul) -> Result<(), Foul> {
    if allowed { Ok(()) } else { Err(foul) }
}
