//! The words that stand over columns, in every language that has an alphabet here and a few more.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// As in "Category name" and "The answer".
const PADDING: [&str; 6] = ["the", "your", "name", "text", "title", "puzzle"];
/// As in "List of words", without their accents.
const JOINING: &str = "list liste lista listesi λιστα список of de des my";
/// The words for "words" as they follow "list" in some languages.
const DECLINED: [&str; 4] = ["слов", "фраз", "λεξεων", "slowek"];
const LONGEST_HEADING: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Answer,
    /// Could as well be a category or an answer, so it needs another heading beside it.
    MaybeAnswer,
    Category,
    MaybeCategory,
    Clue,
    /// Serves as the clue where there is no other.
    Question,
    Topics,
    Other,
}

/// Within a kind the surest come first: beside "Answer", "Puzzle" is the question.
const WORDS: [(Kind, &str); 8] = [
    (
        Kind::Answer,
        "answer answers antwort antworten lösung lösungen loesung loesungen lösungswort begriff \
         begriffe réponse réponses respuesta respuestas resposta risposta antwoord svar odpowiedź \
         odpowiedzi cevap cevaplar yanıt yanıtlar απάντηση απαντήσεις ответ ответы отгадка \
         solution solutions solución soluciones rozwiązanie rozwiązania çözüm λύση λύσεις решение \
         puzzle puzzles",
    ),
    (
        Kind::MaybeAnswer,
        "phrase phrases frase frases saying sayings expression expressions word words text \
         term terms idiom idioms vocabulary \
         palabra palabras término términos expresión expresiones refrán refranes dicho texto \
         wort wörter woerter worte suchwort suchbegriff satz sätze ausdruck redewendung \
         redewendungen sprichwort vokabel vokabeln rätsel mot mots terme termes texte énigme énigmes \
         hasło hasła słowo słowa słówko słówka wyraz wyrazy wyrażenie fraza frazy zwrot termin \
         pojęcie tekst kelime kelimeler sözcük sözcükler ifade deyim deyimler terim terimler bulmaca \
         λέξη λέξεις φράση φράσεις έκφραση όρος όροι γρίφος слово слова фраза фразы выражение термин \
         термины текст palavra parola woord",
    ),
    (
        Kind::Category,
        "category categories kategorie kategorien kategori kategoriler catégorie categoría \
         categorías kategoria κατηγορία κατηγορίες категория категории",
    ),
    (
        Kind::MaybeCategory,
        "rubrik rubrique рубрика theme thema tema temat konu θέμα тема topic subject sujet genre \
         type tipo typ kind group grupo gruppe groupe grupa grup ομάδα группа раздел \
         temas themen tematy konular θέματα темы",
    ),
    (
        Kind::Clue,
        "clue clues hint hints pista pistas hinweis hinweise tipp tipps indice indices podpowiedź \
         podpowiedzi wskazówka wskazówki ipucu ipuçları υπόδειξη υποδείξεις στοιχείο βοήθεια \
         подсказка подсказки dica indizio \
         definition definitions meaning meanings description descriptions explanation \
         definición definiciones significado significados descripción definitionen bedeutung \
         bedeutungen beschreibung erklärung umschreibung signification sens definicja definicje \
         znaczenie opis tanım tanımlar anlam anlamı anlamlar açıklama ορισμός ορισμοί σημασία \
         περιγραφή определение определения значение значения описание \
         translation traducción übersetzung traduction tłumaczenie çeviri μετάφραση перевод",
    ),
    (
        Kind::Question,
        "question questions pregunta preguntas frage fragen pytanie pytania soru sorular ερώτηση \
         ερωτήσεις вопрос вопросы riddle adivinanza devinette zagadka bilmece загадка",
    ),
    (
        Kind::Topics,
        "topics tags keywords themes topic tag temas etiquetas themen stichwörter schlagwörter \
         sujets étiquettes tematy tagi konular etiketler θέματα ετικέτες темы теги",
    ),
    (
        Kind::Other,
        "notes note comment comments id no nr number author difficulty level points score \
         notas número dificultad nivel puntos notizen nummer schwierigkeit punkte difficulté niveau \
         uwagi numer poziom trudność punkty notlar zorluk seviye puan σημειώσεις δυσκολία επίπεδο \
         πόντοι βαθμοί примечание номер сложность уровень очки баллы \
         english spanish german french polish turkish greek russian italian portuguese \
         inglés español alemán francés englisch spanisch deutsch französisch \
         anglais espagnol allemand français polski angielski türkçe ingilizce ελληνικά αγγλικά \
         русский английский",
    ),
];

/// A cell's text as a heading: `category` for "Category name (optional):".
#[derive(PartialEq, Eq)]
pub(crate) struct Heading(String);

impl Heading {
    pub(crate) fn of(text: &str) -> Self {
        let text = if text.len() > LONGEST_HEADING { String::new() } else { folded(text) };
        let before_brackets = text.split(['(', '[', '（']).next().unwrap_or_default();
        if before_brackets.contains(|it: char| it.is_numeric() || ",;|".contains(it)) {
            return Self(String::new());
        }
        let words = before_brackets.split(|it: char| !it.is_alphabetic());
        let mut words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        for padding in PADDING {
            if words.len() > 1 {
                words.retain(|word| *word != padding);
            }
        }
        Self(words.join(" "))
    }

    pub(crate) fn word(&self) -> &str {
        &self.0
    }

    /// The lower, the surer.
    pub(crate) fn rank(&self, kind: Kind) -> Option<usize> {
        self.ranks().iter().find(|(known, _)| *known == kind).map(|(_, rank)| *rank)
    }

    pub(crate) fn is(&self, kinds: &[Kind]) -> bool {
        self.ranks().iter().any(|(kind, _)| kinds.contains(kind))
    }

    pub(crate) fn is_known(&self) -> bool {
        !self.ranks().is_empty()
    }

    /// Whether it is made of headings' words, as "English word" and "Wortliste" are.
    pub(crate) fn is_likely(&self) -> bool {
        let is_joining = |word: &&str| JOINING.split(' ').any(|joining| joining == *word);
        let is_known = |word: &str| {
            let stem = word.strip_suffix("liste").or(word.strip_suffix("list"));
            Self(stem.unwrap_or(word).to_owned()).is_known() || DECLINED.contains(&word)
        };
        let mut words = self.0.split(' ').filter(|word| !is_joining(word)).peekable();
        // "No" stands over numbers, but "No comment" is a phrase.
        !self.0.starts_with("no ") && words.peek().is_some() && words.all(is_known)
    }

    fn ranks(&self) -> &'static [(Kind, usize)] {
        static RANKS: LazyLock<BTreeMap<String, Vec<(Kind, usize)>>> = LazyLock::new(|| {
            let mut ranks = BTreeMap::<_, Vec<_>>::new();
            for (kind, words) in WORDS {
                for (rank, word) in words.split_whitespace().enumerate() {
                    ranks.entry(folded(word)).or_default().push((kind, rank));
                }
            }
            ranks
        });
        RANKS.get(&self.0).map_or(&[], Vec::as_slice)
    }
}

/// Without case or accents, which people leave off.
fn folded(text: &str) -> String {
    let plain = |letter| match letter {
        'ł' => 'l',
        'ı' => 'i',
        other => other,
    };
    let lower = wheelhouse_games::tidy(text).to_lowercase();
    lower.nfd().filter(|&mark| !is_combining_mark(mark)).map(plain).collect()
}
