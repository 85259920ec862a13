/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/packs-own.js" */

import { counted, languageName, listed, number, plural } from "./counting.js";

/** @param {number} count */
const puzzles = (count) => counted(count, "énigme");

/** @param {number} bytes */
function size(bytes) {
  const megabyte = [2 ** 20, 1e6].find((unit) => bytes % unit === 0);
  return megabyte ? `${number(bytes / megabyte)} Mo` : counted(bytes, "octet");
}

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    word_too_long: ({ length, longest }) =>
      `un mot de ${length} caractères est trop long pour une corde, qui porte ${longest} lettres`,
    too_many_ropes: ({ needed, most }) =>
      `la réponse est trop longue : il lui faut ${needed} cordes, et il y en a ${most}`,
    no_letter: "la réponse n’a aucune lettre à deviner",
    foreign_letter: ({ letter, language, suits }) =>
      `la réponse contient « ${letter} », qui n’est pas dans l’alphabet ${languageName(language)}` +
      (suits ? ` ; si le pack est en ${languageName(suits)}, choisis cette langue` : ""),
    underscore: "la réponse contient un tiret bas, qui passerait pour un lampion éteint",
    category_too_long: ({ longest }) => `la catégorie dépasse ${longest} caractères`,
    clue_too_long: ({ longest }) => `l’indice dépasse ${longest} caractères`,
    which_column: ({ answer, category }) =>
      `Le rôle des colonnes n’est pas clair : la colonne ${answer} a été lue comme les réponses, et la colonne ${category} comme leurs catégories. ` +
      "Choisis le contenu de chacune. Si chacune est une catégorie, ajoute-les une par une.",
    other_columns: ({ answer }) =>
      `La colonne ${answer} a été lue comme les réponses, mais d’autres ont aussi des mots. Choisis le contenu de chacune.`,
    maybe_header: ({ row }) =>
      `La ligne ${row} a été lue comme une énigme, mais c’est peut-être un en-tête. À toi de dire.`,
    rows_above_header: ({ row }) =>
      `La ligne ${row} a été lue comme l’en-tête, et ce qui précède a été ignoré, mais ce sont peut-être des énigmes. Indique s’il y a un en-tête.`,
    answer_keys: ({ answer }) =>
      `La colonne ${answer} a été lue comme les réponses, mais semble renvoyer à d’autres colonnes, comme dans un QCM. ` +
      "Choisis-en une autre, ou écris-y les bonnes réponses en toutes lettres.",
    whole_lines: ({ sign }) =>
      `La plupart des lignes contiennent « ${sign} », et chacune a été lue comme une seule réponse. ` +
      "Si ce signe sépare des colonnes, comme dans une ligne tout entre guillemets, choisis le contenu de chacune. " +
      "S’il sépare des réponses, mets-en une par ligne.",
    one_line: ({ sign }) =>
      `La liste tient sur une ligne, et a été coupée à chaque « ${sign} ». Si c’est une seule réponse, mets-la entre guillemets droits.`,
    no_answer: "il manque la réponse",
    duplicate: ({ first }) => `la réponse est déjà à la ligne ${first}`,
    duplicate_on_sheet: ({ first, first_sheet }) =>
      `la réponse est déjà à la ligne ${first} de la feuille « ${first_sheet} »`,
    extra_cell:
      "la ligne a une cellule en trop ; si elle fait partie de la réponse, mets celle-ci entre guillemets droits, sinon donne un en-tête à sa colonne",
    heading_line:
      "la ligne ressemble à un titre ; si c’est une catégorie, mets les catégories dans une colonne",
    formula_error: ({ error }) => `une cellule contient l’erreur de formule ${error}`,
    lost_character: "un caractère s’est perdu (�) à l’enregistrement du fichier ; retape-le",
    colour_codes: "une cellule contient des codes couleur de terminal ; retape-la",
    date_as_category:
      "la catégorie est un nombre qui ressemble à une date ; mets la cellule au format texte",
    cell_too_long: "une cellule est bien trop longue pour les cordes",
    too_many_topics: ({ limit }) => `il y a plus de ${limit} thèmes`,
    legacy_encoding: ({ encoding }) =>
      `Le texte a été lu en ${encoding}. Si les accents sont faux, enregistre-le en CSV UTF-8.`,
    hidden_sheet: ({ name }) => `La feuille masquée « ${name} » a été ignorée.`,
    sheet_without_header: "Feuille ignorée, faute d’en-tête « réponse ».",
    title_left_out: ({ row }) => `La ligne ${row} est l’en-tête. Ce qui précède a été ignoré.`,
    columns_left_out: ({ columns }) =>
      `${plural(columns.length, "Colonne ignorée", "Colonnes ignorées")} : ${listed(columns)}.`,
    no_header_two_columns: ({ answer, category }) =>
      `Sans en-tête, chaque ligne a été lue comme une énigme : catégorie en colonne ${category}, réponse en colonne ${answer}.`,
    no_header_one_column: ({ answer }) =>
      `Sans en-tête, seule la colonne ${answer} a été lue, comme les réponses.`,
    no_header_lines: "Sans en-tête, chaque ligne a été lue comme une réponse.",
    lines_divided: ({ sign }) =>
      `Chaque ligne tenait dans une cellule, ou entre guillemets, et a été coupée à « ${sign} ».`,
    no_category: ({ row, category }) =>
      `Les lignes sans catégorie, comme la ${row}, vont dans « ${category} ».`,
    clue_left_out: ({ row }) => `La ligne ${row} est gardée sans son indice, inutilisable.`,
    clues_left_out: ({ row }) =>
      `La ligne ${row} et d’autres sont gardées sans leur indice, inutilisable.`,
    pack_too_large: ({ limit }) => `Le fichier dépasse la limite de ${size(limit)}.`,
    too_large_unzipped: ({ limit }) =>
      `Décompressé, le classeur dépasse la limite de ${size(limit)}.`,
    repeated_sheets: ({ limit }) =>
      `Plusieurs feuilles répètent les mêmes cellules, et le classeur dépasse la limite de ${size(limit)}. Réenregistre-le.`,
    not_as_declared: ({ limit }) =>
      `Le classeur n’a pas la taille qu’il annonce : il est abîmé, ou dépasse la limite de ${size(limit)}. Réenregistre-le.`,
    too_many_rows: ({ limit }) =>
      `Le fichier dépasse la limite de ${counted(limit, "ligne")}. Coupe-le en deux.`,
    far_row: ({ row, limit }) =>
      `La ligne ${row} est remplie, au-delà de la limite de ${counted(limit, "ligne")}. Vide-la, ou coupe le fichier.`,
    far_column: ({ row, limit }) =>
      `La ligne ${row} a une cellule au-delà de la limite de ${counted(limit, "colonne")}. Vide cette cellule.`,
    too_many_sheets: ({ limit }) =>
      `Le classeur dépasse la limite de ${counted(limit, "feuille")}.`,
    old_or_locked_workbook:
      "C’est un ancien classeur .xls, ou il a un mot de passe. Enregistre-le en .xlsx ou en CSV.",
    broken_workbook:
      "Ce n’est pas un classeur .xlsx, ou il est abîmé. Réenregistre-le en .xlsx ou en CSV.",
    not_text:
      "Ce n’est ni un classeur, ni du texte dans un encodage connu. Enregistre-le en .xlsx ou en CSV UTF-8.",
    broken_entry: ({ row }) =>
      `La ligne ${row} n’est pas, comme la première, un objet JSON avec "answer".`,
    broken_json: ({ line, column }) =>
      `On dirait du JSON, mais il est cassé ligne ${line}, colonne ${column}.`,
    json_too_deep: ({ limit }) =>
      `La liste de ce JSON est à plus de ${limit} niveaux de profondeur.`,
    open_quote: ({ row }) => `La ligne ${row} ouvre un guillemet (") sans le fermer.`,
    unclear_columns: () =>
      "Quelle colonne contient les réponses ? Choisis-la, ou ajoute un en-tête, avec « réponse » sur une colonne et « catégorie » sur une autre.",
    unclear_commas: () =>
      "Les virgules font-elles partie des réponses ? Choisis le contenu de chaque colonne, ou ajoute une première ligne : « réponse » si oui, « catégorie,réponse » sinon.",
    no_such_column: ({ column }) => `La colonne ${column} a été choisie, mais elle n’existe pas.`,
    no_such_header: ({ row }) => `La ligne ${row} a été choisie comme en-tête, mais elle est vide.`,
    column_twice: ({ column }) =>
      `La colonne ${column} a été choisie deux fois. Elle ne peut avoir qu’un rôle.`,
    no_puzzles: "Il n’y a aucune énigme là-dedans.",
    cannot_open: "Impossible d’ouvrir le fichier.",
  },

  packs: "Tes packs",
  puzzles,
  unsaved: "Modifications non enregistrées",
  unsavedNew: "Les énigmes que tu écrivais ne sont pas enregistrées.",
  carryOn: "Continuer à écrire",
  edit: "Modifier",
  editNamed: (name) => `Modifier ${name}`,
  download: "Télécharger",
  downloadNamed: (name) => `Télécharger ${name}`,
  remove: "Supprimer",
  removeNamed: (name) => `Supprimer ${name}`,
  confirmRemove: (name) => ({
    title: `Supprimer « ${name} » ?`,
    warning: "Pour rejouer ses énigmes, il faudra les ajouter de nouveau.",
    verb: "Supprimer le pack",
  }),

  mix: "Quelles énigmes jouer",
  mixIn: "Mélanger",
  onlyMine: "Les miennes",
  inOrder: "Jouer dans cet ordre",
  inOrderMeans: "Tes énigmes seulement, sans vote. La dernière sert de finale.",

  copy: "Ouvrir un salon avec ces packs et ces réglages",
  copyTitle: "Un nouveau salon, comme celui-ci",
  copyMeans:
    "Il reprend ces réglages et tes packs, toutes énigmes inédites. Les joueurs, les résultats " +
    "et le mot de passe restent ici, et ce salon reste ouvert.",
  copyLeaves: (count) =>
    `${counted(count, "pack")} de quelqu’un d’autre ${plural(count, "restera", "resteront")} ici.`,
  createKey: "Clé du serveur",
  copyVerb: "Ouvrir le salon",
  cancel: "Annuler",
  unanswered: "Le serveur n’a pas répondu. Vérifie la connexion et réessaie.",

  addTitle: "Ajoute tes énigmes",
  howTo:
    "Une par ligne, avec une catégorie, une réponse et, si tu veux, un indice. Seul ce salon les jouera.",
  choose: "Choisir un fichier",
  drop: "ou dépose-le ici : Excel, CSV, JSON ou texte",
  paste: "Ou colle des cellules, ou une réponse par ligne",
  pastedName: "Fait maison",
  check: "Aperçu",
  template: "Partir d’un modèle en anglais :",
  templateName: "enigmes",
  templateWorkbook: "Excel",
  templateText: "CSV",
  reading: "Lecture…",
  adding: "Ajout…",
  nothingPasted: "Choisis d’abord un fichier, ou colle des énigmes.",
  notRead: "Le serveur n’a pas répondu. Vérifie la connexion, ou essaie un fichier plus petit.",
  perhapsAdded:
    "Le serveur n’a pas répondu : le pack est peut-être ajouté. Tu peux réessayer sans risque.",
  tooLargeForProxy: "Le fichier est trop gros pour le proxy de ce serveur.",

  found: ({ puzzle_count, category_count }) =>
    puzzle_count === 0
      ? "Aucune ligne n’est jouable"
      : `${puzzles(puzzle_count)} dans ${counted(category_count, "catégorie")}`,
  sameAs: (name) => `Ce salon a déjà ces énigmes, dans « ${name} »`,
  roles: { answer: "Réponse", category: "Catégorie", clue: "Indice", topics: "Thèmes" },
  leaveOut: "Ignorer",
  column: (letter) => `Colonne ${letter}`,
  file: "Les premières lignes de ta liste",
  firstRowIsHeader: "La première ligne est un en-tête",
  rowIsHeader: (row) => `La ligne ${row} est un en-tête`,
  headerRow: "Ligne de l’en-tête",
  whichColumn: "Quelle colonne contient les réponses ?",
  pickAnswers: "Choisis « Réponse » en haut de cette colonne.",
  isThisRight: "Est-ce bien lu ?",
  confirmReading: "Oui, c’est ça",
  tryAgain: "Réessayer",
  language: "Langue des énigmes",
  switchTo: (language) => `Passer en ${language}`,
  lettersOf: (language) => `Ces lettres sont dans l’alphabet ${language}.`,
  clue: (clue) => `Indice : ${clue}`,
  more: (count) => `et ${number(count)} de plus`,
  problems: (count) => counted(count, "ligne sera ignorée", "lignes seront ignorées"),
  row: (row) => `Ligne ${row}`,
  placed: (finding, { text: answer, sheet }) =>
    [sheet && `Feuille «\u00a0${sheet}\u00a0»`, answer && `«\u00a0${answer}\u00a0»`, finding]
      .filter(Boolean)
      .join("\u00a0: "),
  notes: "Notes de lecture",
  name: "Nom du pack",
  confirm: (count) => `Ajouter ${puzzles(count)}`,
  back: "Retour",
};
