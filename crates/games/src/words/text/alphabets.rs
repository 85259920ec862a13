//! The alphabet of each language. Used puzzles are remembered by what `capitals` and `spellings` make
//! of them, so those must never change.

use serde::{Serialize, Serializer};

use super::Language;
use super::alphabet::{Alphabet, Spellings};
use crate::Prepared;

impl Language {
    pub(crate) fn alphabet(self) -> &'static Alphabet {
        self.prepared_alphabet()
    }

    /// For a view, which sends the whole alphabet in the place of its language.
    pub(crate) fn serialize_alphabet<S: Serializer>(
        &self,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        self.prepared_alphabet().serialize(serializer)
    }

    fn prepared_alphabet(self) -> &'static Prepared<Alphabet> {
        match self {
            Self::English => &ENGLISH,
            Self::Spanish => &SPANISH,
            Self::German => &GERMAN,
            Self::French => &FRENCH,
            Self::Polish => &POLISH,
            Self::Turkish => &TURKISH,
            Self::Greek => &GREEK,
            Self::Russian => &RUSSIAN,
        }
    }
}

/// These have no base letter, but few keyboards have them either.
const RARE_LATIN: Spellings =
    &[('Æ', "AE"), ('Œ', "OE"), ('ẞ', "SS"), ('Þ', "TH"), ('Ø', "O"), ('Đ', "D"), ('Ð', "D")];
const BARRED_L: Spellings = &[('Ł', "L")];
/// Unicode files it under letters.
const APOSTROPHE: Spellings = &[('ʼ', "")];

static ENGLISH: Prepared<Alphabet> = Prepared::new(Alphabet {
    language: Language::English,
    code: "en",
    name: "English",
    letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    vowels: "AEIOU",
    keyboard: &["AEIOU", "BCDFGHJ", "KLMNPQR", "STVWXYZ"],
    capitals: &[],
    spellings: &[&[('&', "AND")], RARE_LATIN, BARRED_L, APOSTROPHE],
    by_frequency: "EATORINSLHCDPGMUBWFYKVJXZQ",
    dearest: "ETAOIN",
    dear: "SRHLDCU",
    given: "RSTLNE",
});

static SPANISH: Prepared<Alphabet> = Prepared::new(Alphabet {
    language: Language::Spanish,
    code: "es",
    name: "Spanish",
    letters: "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
    vowels: "AEIOU",
    keyboard: &["AEIOU", "BCDFGHJK", "LMNÑPQR", "STVWXYZ"],
    capitals: &[],
    spellings: &[&[('&', "Y")], RARE_LATIN, BARRED_L, APOSTROPHE],
    by_frequency: "AEORLNSIDCTUMPBGVHYQJFZÑXKW",
    dearest: "AEORLN",
    dear: "SIDCTUM",
    given: "RSLNDE",
});

static GERMAN: Prepared<Alphabet> = Prepared::new(Alphabet {
    language: Language::German,
    code: "de",
    name: "German",
    letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ",
    vowels: "AEIOUÄÖÜ",
    keyboard: &["AEIOUÄÖÜ", "BCDFGHJ", "KLMNPQR", "STVWXYZ"],
    capitals: &[],
    spellings: &[&[('&', "UND")], RARE_LATIN, BARRED_L, APOSTROPHE],
    by_frequency: "ENRISATHDULCMGOBFKWZPVÜÄÖJYXQ",
    dearest: "ENRISA",
    dear: "THDULCM",
    given: "NRSTLE",
});

static FRENCH: Prepared<Alphabet> = Prepared::new(Alphabet {
    language: Language::French,
    code: "fr",
    name: "French",
    letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    vowels: "AEIOUY",
    keyboard: &["AEIOUY", "BCDFGHJ", "KLMNPQR", "STVWXZ"],
    capitals: &[],
    spellings: &[&[('&', "ET")], RARE_LATIN, BARRED_L, APOSTROPHE],
    by_frequency: "EASRINLTOUDCPMVBGFHQJXYZKW",
    dearest: "EASRIN",
    dear: "LTOUDCP",
    given: "RSTLNE",
});

/// With Q, V and X, for borrowed words.
static POLISH: Prepared<Alphabet> = Prepared::new(Alphabet {
    language: Language::Polish,
    code: "pl",
    name: "Polish",
    letters: "AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ",
    vowels: "AĄEĘIOÓUY",
    keyboard: &["AĄEĘIOÓUY", "BCĆDFGHJK", "LŁMNŃPQRS", "ŚTVWXZŹŻ"],
    capitals: &[],
    spellings: &[&[('&', "I")], RARE_LATIN, APOSTROPHE],
    by_frequency: "AIOEZNRWSCTKYDPMUJLŁBGĘHĄÓŻŚĆFŃŹVXQ",
    dearest: "AIOEZN",
    dear: "RWSCTKY",
    given: "ZNRWSA",
});

/// With Q, W and X, for borrowed words.
static TURKISH: Prepared<Alphabet> = Prepared::new(Alphabet {
    language: Language::Turkish,
    code: "tr",
    name: "Turkish",
    letters: "ABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZ",
    vowels: "AEIİOÖUÜ",
    keyboard: &["AEIİOÖUÜ", "BCÇDFGĞH", "JKLMNPQR", "SŞTVWXYZ"],
    capitals: &[('i', 'İ'), ('î', 'İ'), ('Î', 'İ')],
    spellings: &[&[('&', "VE")], RARE_LATIN, BARRED_L, APOSTROPHE],
    by_frequency: "AEİNRLIKDMYTUSBOÜŞZGÇHĞVCPÖFJWXQ",
    dearest: "AEİNRL",
    dear: "IKDMYTU",
    given: "NRLKME",
});

static GREEK: Prepared<Alphabet> = Prepared::new(Alphabet {
    language: Language::Greek,
    code: "el",
    name: "Greek",
    letters: "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    vowels: "ΑΕΗΙΟΥΩ",
    keyboard: &["ΑΕΗΙΟΥΩ", "ΒΓΔΖΘΚ", "ΛΜΝΞΠΡ", "ΣΤΦΧΨ"],
    // Greek in capitals has no stress marks.
    capitals: &[
        ('ά', 'Α'),
        ('έ', 'Ε'),
        ('ή', 'Η'),
        ('ί', 'Ι'),
        ('ό', 'Ο'),
        ('ύ', 'Υ'),
        ('ώ', 'Ω'),
        ('Ά', 'Α'),
        ('Έ', 'Ε'),
        ('Ή', 'Η'),
        ('Ί', 'Ι'),
        ('Ό', 'Ο'),
        ('Ύ', 'Υ'),
        ('Ώ', 'Ω'),
    ],
    spellings: &[&[('&', "ΚΑΙ")], LATIN_IN_GREEK, APOSTROPHE],
    by_frequency: "ΑΟΙΕΤΣΝΗΡΠΥΚΜΛΩΓΔΧΘΦΒΞΖΨ",
    dearest: "ΑΟΙΕΤΣ",
    dear: "ΝΗΡΠΥΚΜ",
    given: "ΤΣΝΡΛΕ",
});

static RUSSIAN: Prepared<Alphabet> = Prepared::new(Alphabet {
    language: Language::Russian,
    code: "ru",
    name: "Russian",
    letters: "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
    vowels: "АЕИОУЫЭЮЯ",
    keyboard: &["АЕИОУЫЭЮЯ", "БВГДЖЗЙК", "ЛМНПРСТФ", "ХЦЧШЩЪЬ"],
    capitals: &[],
    spellings: &[&[('&', "И")], LATIN_IN_RUSSIAN, APOSTROPHE],
    by_frequency: "ОЕАИНТСРВЛКМДПУЯЫЬГЗБЧЙХЖШЮЦЩЭФЪ",
    dearest: "ОЕАИНТ",
    dear: "СРВЛКМД",
    given: "НТСРЛЕ",
});

/// A Latin letter in a Greek phrase counts as the one that it looks like, or else sounds like.
#[rustfmt::skip]
const LATIN_IN_GREEK: Spellings = &[
    ('A', "Α"), ('B', "Β"), ('C', "Σ"), ('D', "Δ"), ('E', "Ε"), ('F', "Φ"), ('G', "Γ"),
    ('H', "Η"), ('I', "Ι"), ('J', "Ζ"), ('K', "Κ"), ('L', "Λ"), ('M', "Μ"), ('N', "Ν"),
    ('O', "Ο"), ('P', "Ρ"), ('Q', "Κ"), ('R', "Ρ"), ('S', "Σ"), ('T', "Τ"), ('U', "Υ"),
    ('V', "Β"), ('W', "Β"), ('X', "Χ"), ('Y', "Υ"), ('Z', "Ζ"),
];

/// Likewise in a Russian one.
#[rustfmt::skip]
const LATIN_IN_RUSSIAN: Spellings = &[
    ('A', "А"), ('B', "В"), ('C', "С"), ('D', "Д"), ('E', "Е"), ('F', "Ф"), ('G', "Г"),
    ('H', "Н"), ('I', "И"), ('J', "Ж"), ('K', "К"), ('L', "Л"), ('M', "М"), ('N', "Н"),
    ('O', "О"), ('P', "Р"), ('Q', "К"), ('R', "Р"), ('S', "С"), ('T', "Т"), ('U', "У"),
    ('V', "В"), ('W', "В"), ('X', "Х"), ('Y', "У"), ('Z', "З"),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::LetterKind;

    fn sorted(letters: &str) -> Vec<char> {
        let mut letters = Vec::from_iter(letters.chars());
        letters.sort_unstable();
        letters
    }

    #[test]
    fn every_letter_has_one_key_and_one_frequency() {
        for alphabet in Language::ALL.map(Language::alphabet) {
            let mut letters = sorted(alphabet.letters);
            letters.dedup();
            assert_eq!(sorted(&alphabet.keyboard.concat()), letters, "{}", alphabet.name);
            assert!(alphabet.keyboard.iter().all(|row| row.chars().count() <= 9));
            assert_eq!(sorted(alphabet.by_frequency), letters, "{}", alphabet.name);
        }
    }

    #[test]
    fn every_list_is_of_the_alphabets_own_letters() {
        for alphabet in Language::ALL.map(Language::alphabet) {
            let Alphabet { letters, vowels, dearest, dear, given, .. } = *alphabet;
            let spelt = alphabet.spellings.concat().into_iter().flat_map(|(_, it)| it.chars());
            let capitals = alphabet.capitals.iter().map(|&(_, capital)| capital);
            let lists = [vowels, dearest, dear, given].concat();
            for letter in lists.chars().chain(spelt).chain(capitals) {
                assert!(letters.contains(letter), "{letter} in {}", alphabet.name);
            }
            assert_eq!(alphabet.normalise(letters), letters);
        }
    }

    #[test]
    fn five_consonants_and_a_vowel_are_given() {
        for alphabet in Language::ALL.map(Language::alphabet) {
            let is_vowel = |letter| alphabet.kind_of(letter) == LetterKind::Vowel;
            let vowels: Vec<_> = alphabet.given().map(is_vowel).collect();
            assert_eq!(vowels, [false, false, false, false, false, true], "{}", alphabet.name);
        }
    }
}
