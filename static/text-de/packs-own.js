/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/packs-own.js" */

import { counted, languageName, number, plural } from "./counting.js";

/** @param {number} count */
const puzzles = (count) => `${number(count)} Rätsel`;
/** @param {number} bytes */
const size = (bytes) =>
  bytes < 2 ** 20 ? `${number(bytes)} Bytes` : `${number(bytes / 2 ** 20)} MB`;

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    word_too_long: ({ length, longest }) =>
      `ein Wort mit ${length} Zeichen ist zu lang, auf eine Leine passen ${longest}`,
    too_many_ropes: ({ needed, most }) =>
      `die Lösung ist zu lang: Sie braucht ${needed} Leinen, es gibt ${most}`,
    no_letter: "die Lösung hat keinen Buchstaben zum Raten",
    foreign_letter: ({ letter, language, suits }) =>
      `die Lösung enthält „${letter}“, das es auf ${languageName(language)} nicht gibt${suits ? `; ist das Paket auf ${languageName(suits)}, wähl diese Sprache` : ""}`,
    underscore: "die Lösung enthält einen Unterstrich, der wie eine dunkle Laterne aussähe",
    category_too_long: ({ longest }) => `die Kategorie hat mehr als ${longest} Zeichen`,
    clue_too_long: ({ longest }) => `der Hinweis hat mehr als ${longest} Zeichen`,
    no_answer: "die Lösung fehlt",
    duplicate: ({ first }) => `die Lösung steht schon in Zeile ${first}`,
    duplicate_on_sheet: ({ first, first_sheet }) =>
      `die Lösung steht schon in Zeile ${first} auf Blatt „${first_sheet}“`,
    extra_cell:
      'die Zeile hat eine Zelle zu viel; gehört sie zur Lösung, setz die Lösung in "Anführungszeichen", sonst gib der Spalte eine Überschrift',
    heading_line:
      "die Zeile sieht wie eine Überschrift aus; wenn sie eine Kategorie ist, gib den Kategorien eine eigene Spalte",
    formula_error: ({ error }) => `eine Zelle enthält den Formelfehler ${error}`,
    lost_character: "beim Speichern der Datei ging ein Zeichen verloren (\ufffd); tipp es neu",
    colour_codes: "eine Zelle enthält Farbcodes aus einem Terminal; tipp sie neu",
    date_as_category:
      "die Kategorie ist eine Zahl, die wie ein Datum aussieht; formatiere die Zelle als Text",
    cell_too_long: "eine Zelle ist viel zu lang für die Leinen",
    too_many_topics: ({ limit }) => `es sind mehr als ${limit} Themen`,

    which_column: ({ answer, category }) =>
      `Die Spalten sind nicht eindeutig: ${answer} wurde als Lösung gelesen, ${category} als Kategorie. Wähl, was wo steht. Ist jede Spalte eine eigene Kategorie, lade sie einzeln.`,
    other_columns: ({ answer }) =>
      `Spalte ${answer} wurde als Lösung gelesen, aber auch andere enthalten Wörter. Wähl, was wo steht.`,
    maybe_header: ({ row }) =>
      `Zeile ${row} wurde als Rätsel gelesen, könnte aber die Kopfzeile sein. Entscheide du.`,
    rows_above_header: ({ row }) =>
      `Zeile ${row} wurde als Kopfzeile gelesen und alles darüber weggelassen, aber vielleicht sind das alles Rätsel. Wähle, ob es eine Kopfzeile gibt.`,
    answer_keys: ({ answer }) =>
      `Spalte ${answer} wurde als Lösung gelesen, verweist aber wohl nur auf andere Spalten, wie bei Multiple Choice. Wähl eine andere oder schreib die Lösungen dort aus.`,
    whole_lines: ({ sign }) =>
      `Die meisten Zeilen enthalten „${sign}“ und wurden ganz als eine Lösung gelesen. Trennt es Spalten, wähl, was wo steht. Trennt es Lösungen, gib jeder eine eigene Zeile.`,
    one_line: ({ sign }) =>
      `Die Liste ist eine einzige Zeile und wurde bei jedem „${sign}“ geteilt. Ist es nur eine Lösung, setz sie in Anführungszeichen.`,

    legacy_encoding: ({ encoding }) =>
      `Der Text wurde als ${encoding} gelesen. Sehen Umlaute falsch aus, speichere ihn als CSV UTF-8.`,
    hidden_sheet: ({ name }) => `Das ausgeblendete Blatt „${name}“ wurde weggelassen.`,
    sheet_without_header: "Weggelassen, weil die Überschrift „Lösung“ fehlt.",
    title_left_out: ({ row }) => `Zeile ${row} ist die Kopfzeile. Alles darüber wurde weggelassen.`,
    columns_left_out: ({ columns }) => `Weggelassene Spalten: ${columns.join(", ")}.`,
    no_header_two_columns: ({ answer, category }) =>
      `Ohne Kopfzeile wurde jede Zeile als Rätsel gelesen, mit der Kategorie in Spalte ${category} und der Lösung in Spalte ${answer}.`,
    no_header_one_column: ({ answer }) =>
      `Ohne Kopfzeile wurde nur Spalte ${answer} gelesen, als Lösungen.`,
    no_header_lines: "Ohne Kopfzeile wurde jede Zeile als Lösung gelesen.",
    lines_divided: ({ sign }) =>
      `Jede Zeile war eine Zelle oder stand ganz in Anführungszeichen und wurde bei „${sign}“ geteilt.`,
    no_category: ({ row, category }) =>
      `Zeilen ohne Kategorie, etwa Zeile ${row}, kommen zu „${category}“.`,
    clue_left_out: ({ row }) =>
      `Zeile ${row} wird ohne ihren Hinweis übernommen, denn der ist nicht verwendbar.`,
    clues_left_out: ({ row }) =>
      `Zeile ${row} und weitere werden ohne ihre Hinweise übernommen, denn die sind nicht verwendbar.`,

    pack_too_large: ({ limit }) => `Die Datei ist größer als die erlaubten ${size(limit)}.`,
    too_large_unzipped: ({ limit }) =>
      `Entpackt ist die Arbeitsmappe größer als die erlaubten ${size(limit)}.`,
    repeated_sheets: ({ limit }) =>
      `Mehrere Blätter wiederholen dieselben Zellen. So wird die Arbeitsmappe größer als die erlaubten ${size(limit)}. Speichere sie neu.`,
    not_as_declared: ({ limit }) =>
      `Die Arbeitsmappe entpackt sich anders als angegeben. Sie ist beschädigt oder größer als die erlaubten ${size(limit)}. Speichere sie neu.`,
    too_many_rows: ({ limit }) =>
      `Die Datei hat mehr als die erlaubten ${number(limit)} Zeilen. Teil sie auf.`,
    far_row: ({ row, limit }) =>
      `In Zeile ${row} steht etwas, erlaubt sind ${number(limit)} Zeilen. Leere sie oder teil die Datei auf.`,
    far_column: ({ row, limit }) =>
      `Zeile ${row} hat eine Zelle hinter den erlaubten ${limit} Spalten. Leere diese Zelle.`,
    too_many_sheets: ({ limit }) => `Die Arbeitsmappe hat mehr als die erlaubten ${limit} Blätter.`,
    old_or_locked_workbook:
      "Das ist eine alte .xls-Datei oder eine mit Passwort. Speichere sie als .xlsx oder CSV.",
    broken_workbook:
      "Das ist keine .xlsx-Datei, oder sie ist beschädigt. Speichere sie neu als .xlsx oder CSV.",
    not_text:
      "Das ist weder eine Arbeitsmappe noch Text in bekannter Kodierung. Speichere es als .xlsx oder CSV UTF-8.",
    broken_entry: ({ row }) =>
      `Zeile ${row} ist, anders als die erste, kein JSON-Objekt mit "answer".`,
    broken_json: ({ line, column }) =>
      `Das sieht nach JSON aus, hat aber einen Fehler in Zeile ${line}, Spalte ${column}.`,
    json_too_deep: ({ limit }) => `Die Liste steckt mehr als ${limit} Ebenen tief im JSON.`,
    open_quote: ({ row }) => `Zeile ${row} öffnet ein Anführungszeichen (") und schließt es nicht.`,
    unclear_columns: () =>
      "Es ist unklar, wo die Lösungen stehen. Wähl die Spalte oder schreib eine Kopfzeile mit „Lösung“ und „Kategorie“ darüber.",
    unclear_commas: () =>
      "Es ist unklar, ob die Kommas zu den Lösungen gehören. Wähl, was wo steht, oder ergänze eine erste Zeile: wenn ja, „Lösung“, sonst „Kategorie,Lösung“.",
    no_such_column: ({ column }) => `Die Datei hat keine Spalte ${column}.`,
    no_such_header: ({ row }) => `Zeile ${row} soll die Kopfzeile sein, ist aber leer.`,
    column_twice: ({ column }) =>
      `Spalte ${column} ist doppelt gewählt. Sie kann nur eines enthalten.`,
    no_puzzles: "Da sind keine Rätsel drin.",
    cannot_open: "Die Datei lässt sich nicht öffnen.",
  },

  packs: "Deine Pakete",
  puzzles,
  unsaved: "Nicht gespeichert",
  unsavedNew: "Deine angefangenen Rätsel sind nicht gespeichert.",
  carryOn: "Weiterschreiben",
  edit: "Ändern",
  editNamed: (name) => `${name} ändern`,
  download: "Download",
  downloadNamed: (name) => `Download: ${name}`,
  remove: "Entfernen",
  removeNamed: (name) => `${name} entfernen`,
  confirmRemove: (name) => ({
    title: `„${name}“ entfernen?`,
    warning: "Um diese Rätsel wieder zu spielen, müsstest du sie neu hinzufügen.",
    verb: "Paket entfernen",
  }),

  mix: "Welche Rätsel?",
  mixIn: "Gemischt",
  onlyMine: "Nur meine",
  inOrder: "Der Reihe nach spielen",
  inOrderMeans: "Nur deine Rätsel, ohne Wahl. Das letzte ist das Finale.",

  copy: "Neuer Raum mit diesen Paketen und Einstellungen",
  copyTitle: "Noch so ein Raum",
  copyMeans:
    "Er bekommt diese Einstellungen und deine Pakete, alle Rätsel ungespielt. Leute, Ergebnisse und Passwort bleiben hier, und dieser Raum bleibt offen.",
  copyLeaves: (count) =>
    `${counted(count, "Paket", "Pakete")} von anderen ${plural(count, "bleibt", "bleiben")} hier.`,
  createKey: "Serverschlüssel",
  copyVerb: "Raum öffnen",
  cancel: "Abbrechen",
  unanswered: "Der Server antwortet nicht. Prüf die Verbindung und versuch es noch mal.",

  addTitle: "Eigene Rätsel laden",
  howTo:
    "Eine Zeile pro Rätsel: Kategorie, Lösung und vielleicht ein Hinweis. Nur dieser Raum spielt sie.",
  choose: "Datei wählen",
  drop: "oder hier ablegen: Excel, CSV, JSON oder Text",
  paste: "Oder einfügen: Zellen oder eine Lösung pro Zeile",
  pastedName: "Unsere Rätsel",
  check: "Vorschau",
  template: "Vorlage (englisch):",
  templateName: "raetsel",
  templateWorkbook: "Excel",
  templateText: "CSV",
  reading: "Wird gelesen…",
  adding: "Wird geladen…",
  nothingPasted: "Wähl erst eine Datei oder füg Rätsel ein.",
  notRead: "Der Server antwortet nicht. Prüf die Verbindung oder nimm eine kleinere Datei.",
  perhapsAdded:
    "Der Server antwortet nicht. Ob das Paket ankam, ist offen. Ein neuer Versuch schadet nicht.",
  tooLargeForProxy: "Die Datei ist zu groß für den Proxy dieses Servers.",

  found: ({ puzzle_count, category_count }) =>
    puzzle_count === 0
      ? "Keine Zeile ist spielbar"
      : `${puzzles(puzzle_count)} in ${counted(category_count, "Kategorie", "Kategorien")}`,
  sameAs: (name) => `Diese Rätsel hat der Raum schon, in „${name}“`,
  roles: { answer: "Lösung", category: "Kategorie", clue: "Hinweis", topics: "Themen" },
  leaveOut: "Weglassen",
  column: (letter) => `Spalte ${letter}`,
  file: "Die ersten Zeilen deiner Liste",
  firstRowIsHeader: "Zeile 1 ist die Kopfzeile",
  rowIsHeader: (row) => `Zeile ${row} ist die Kopfzeile`,
  headerRow: "Kopfzeile",
  whichColumn: "Wo stehen die Lösungen?",
  pickAnswers: "Wähl über dieser Spalte „Lösung“.",
  isThisRight: "Ist das richtig gelesen?",
  confirmReading: "Ja, stimmt",
  tryAgain: "Noch mal versuchen",
  language: "Sprache der Rätsel",
  switchTo: (language) => `Auf ${language} umstellen`,
  lettersOf: (language) => `Diese Buchstaben gibt es auf ${language}.`,
  clue: (clue) => `Hinweis: ${clue}`,
  more: (count) => `und noch ${number(count)}`,
  problems: (count) => `${counted(count, "Zeile wird", "Zeilen werden")} weggelassen`,
  row: (row) => `Zeile ${row}`,
  placed: (finding, { text: answer, sheet }) =>
    [sheet && `Blatt „${sheet}“`, answer && `„${answer}“`, finding].filter(Boolean).join(": "),
  notes: "So wurde gelesen",
  name: "Name des Pakets",
  confirm: (count) => `${puzzles(count)} laden`,
  back: "Zurück",
};
