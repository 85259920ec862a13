/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/packs-own.js" */

import { counted, languageName, listed, number, plural } from "./counting.js";

/** @param {number} count */
const puzzles = (count) => counted(count, "enigma");
/** @param {number} bytes */
const size = (bytes) =>
  bytes < 2 ** 20 ? `${number(bytes)} bytes` : `${number(bytes / 2 ** 20)} MB`;

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    word_too_long: ({ length, longest }) =>
      `una palabra de ${length} caracteres no cabe en una cuerda, que admite ${longest} letras`,
    too_many_ropes: ({ needed, most }) =>
      `la respuesta es muy larga: necesita ${needed} cuerdas y hay ${most}`,
    no_letter: "la respuesta no tiene letras que adivinar",
    foreign_letter: ({ letter, language, suits }) =>
      `la respuesta lleva «${letter}», que no es del alfabeto ${languageName(language)}${suits ? `; si el paquete está en ${languageName(suits)}, elige ese idioma` : ""}`,
    underscore: "la respuesta lleva un guion bajo, que parecería un farol apagado",
    category_too_long: ({ longest }) => `la categoría tiene más de ${longest} caracteres`,
    clue_too_long: ({ longest }) => `la pista tiene más de ${longest} caracteres`,
    which_column: ({ answer, category }) =>
      `No está claro qué es cada columna: la ${answer} se leyó como respuestas y la ${category}, como sus categorías. Elige qué contiene cada una. Si cada una es una categoría, añádelas por separado.`,
    other_columns: ({ answer }) =>
      `La columna ${answer} se leyó como respuestas, pero hay otras con texto. Elige qué contiene cada una.`,
    maybe_header: ({ row }) =>
      `La fila ${row} se leyó como un enigma, pero quizá sea un encabezado. Indica si lo es.`,
    rows_above_header: ({ row }) =>
      `La fila ${row} se leyó como encabezado y se omitió lo que hay encima, pero quizá todo sean enigmas. Indica si hay encabezado.`,
    answer_keys: ({ answer }) =>
      `La columna ${answer} se leyó como respuestas, pero parece remitir a otras, como en un examen de opción múltiple. Elige otra columna o escribe en esta las respuestas completas.`,
    whole_lines: ({ sign }) =>
      `Casi todas las líneas llevan «${sign}», y cada una se leyó entera, como una respuesta. Si ese signo separa columnas, elige qué contiene cada una. Si separa respuestas, pon cada una en su línea.`,
    one_line: ({ sign }) =>
      `La lista es una sola línea, y se dividió en respuestas por cada «${sign}». Si es una sola respuesta, ponla entre comillas.`,
    no_answer: "falta la respuesta",
    duplicate: ({ first }) => `la respuesta repite la de la fila ${first}`,
    duplicate_on_sheet: ({ first, first_sheet }) =>
      `la respuesta repite la de la fila ${first} de la hoja «${first_sheet}»`,
    extra_cell:
      'la fila tiene una celda de más; si es parte de la respuesta, pon la respuesta entre "comillas", y si no, dale un encabezado a su columna',
    heading_line:
      "la línea parece un título; si es una categoría, pon las categorías en una columna",
    formula_error: ({ error }) => `una celda contiene el error de fórmula ${error}`,
    lost_character: "se perdió un carácter (\ufffd) al guardar el archivo; escríbelo de nuevo",
    colour_codes: "una celda contiene códigos de color de terminal; escríbela de nuevo",
    date_as_category:
      "la categoría es un número que parece una fecha; dale a la celda formato de texto",
    cell_too_long: "una celda es demasiado larga para las cuerdas",
    too_many_topics: ({ limit }) => `hay más de ${limit} temas`,
    legacy_encoding: ({ encoding }) =>
      `El texto se leyó como ${encoding}. Si las tildes se ven mal, guárdalo como CSV UTF-8.`,
    hidden_sheet: ({ name }) => `Se omitió la hoja oculta «${name}».`,
    sheet_without_header: "Se omitió por no tener el encabezado «respuesta».",
    title_left_out: ({ row }) => `La fila ${row} es el encabezado. Se omitió lo que hay encima.`,
    columns_left_out: ({ columns }) =>
      `${plural(columns.length, "Se omitió la columna", "Se omitieron las columnas")} ${listed(columns)}.`,
    no_header_two_columns: ({ answer, category }) =>
      `No hay encabezado, así que cada fila se leyó como un enigma, con la categoría en la columna ${category} y la respuesta en la ${answer}.`,
    no_header_one_column: ({ answer }) =>
      `No hay encabezado, así que solo se leyó la columna ${answer}, como respuestas.`,
    no_header_lines: "No hay encabezado, así que cada línea se leyó como una respuesta.",
    lines_divided: ({ sign }) =>
      `Cada línea era una sola celda, o iba entera entre comillas, y se dividió por «${sign}».`,
    no_category: ({ row, category }) =>
      `Las filas sin categoría, como la ${row}, van en «${category}».`,
    clue_left_out: ({ row }) => `La fila ${row} se queda sin pista, porque la suya no sirve.`,
    clues_left_out: ({ row }) =>
      `La fila ${row} y otras se quedan sin pista, porque las suyas no sirven.`,
    pack_too_large: ({ limit }) => `El archivo supera el límite de ${size(limit)}.`,
    too_large_unzipped: ({ limit }) =>
      `Descomprimido, el libro supera el límite de ${size(limit)}.`,
    repeated_sheets: ({ limit }) =>
      `Varias hojas repiten las mismas celdas, y el libro supera el límite de ${size(limit)}. Guárdalo de nuevo.`,
    not_as_declared: ({ limit }) =>
      `El libro no ocupa lo que declara: está dañado o supera el límite de ${size(limit)}. Guárdalo de nuevo.`,
    too_many_rows: ({ limit }) =>
      `El archivo supera el límite de ${number(limit)} filas. Divídelo en dos.`,
    far_row: ({ row, limit }) =>
      `La fila ${row} tiene datos, y el límite son ${number(limit)} filas. Vacíala o divide el archivo.`,
    far_column: ({ row, limit }) =>
      `La fila ${row} tiene una celda más allá del límite de ${limit} columnas. Vacía esa celda.`,
    too_many_sheets: ({ limit }) => `El libro supera el límite de ${limit} hojas.`,
    old_or_locked_workbook: "Es un libro .xls antiguo o con contraseña. Guárdalo como .xlsx o CSV.",
    broken_workbook: "No es un libro .xlsx, o está dañado. Guárdalo de nuevo como .xlsx o CSV.",
    not_text:
      "No es un libro ni un texto con codificación conocida. Guárdalo como .xlsx o CSV UTF-8.",
    broken_entry: ({ row }) => `La fila ${row} no es un objeto JSON con "answer", como la primera.`,
    broken_json: ({ line, column }) =>
      `Parece JSON, pero tiene un error en la línea ${line}, columna ${column}.`,
    json_too_deep: ({ limit }) =>
      `La lista del JSON está a más de ${limit} niveles de profundidad.`,
    open_quote: ({ row }) => `La fila ${row} abre unas comillas (") y no las cierra.`,
    unclear_columns: () =>
      "No está claro qué columna tiene las respuestas. Elígela, o añade un encabezado con «respuesta» sobre una columna y «categoría» sobre otra.",
    unclear_commas: () =>
      "No está claro si las comas son parte de las respuestas. Elige qué contiene cada columna, o añade una primera línea: «respuesta» si lo son, o «categoría,respuesta» si no.",
    no_such_column: ({ column }) => `Se eligió la columna ${column}, pero el archivo no la tiene.`,
    no_such_header: ({ row }) => `Se eligió la fila ${row} como encabezado, pero está vacía.`,
    column_twice: ({ column }) =>
      `La columna ${column} se eligió dos veces. Solo puede contener una cosa.`,
    no_puzzles: "No contiene ningún enigma.",
    cannot_open: "No se puede abrir el archivo.",
  },

  packs: "Tus paquetes",
  puzzles,
  unsaved: "Cambios sin guardar",
  unsavedNew: "Los enigmas que escribías están sin guardar.",
  carryOn: "Seguir escribiendo",
  edit: "Editar",
  editNamed: (name) => `Editar ${name}`,
  download: "Descargar",
  downloadNamed: (name) => `Descargar ${name}`,
  remove: "Quitar",
  removeNamed: (name) => `Quitar ${name}`,
  confirmRemove: (name) => ({
    title: `¿Quitar «${name}»?`,
    warning: "Para volver a jugar sus enigmas, tendrías que añadirlos de nuevo.",
    verb: "Quitar el paquete",
  }),

  mix: "Qué enigmas jugar",
  mixIn: "Mezclar los míos",
  onlyMine: "Solo los míos",
  inOrder: "Jugar en este orden",
  inOrderMeans: "Solo tus enigmas, sin votación. El último es la final.",

  copy: "Abrir otra sala con estos paquetes y ajustes",
  copyTitle: "Otra sala como esta",
  copyMeans:
    "Tendrá estos ajustes y tus paquetes, con todos los enigmas sin usar. Los jugadores, los resultados y la contraseña se quedan aquí, y esta sala sigue abierta.",
  copyLeaves: (count) =>
    `Aquí ${plural(count, "se queda", "se quedan")} ${counted(count, "paquete")} que añadió otra persona.`,
  createKey: "Clave del servidor",
  copyVerb: "Abrir la nueva sala",
  cancel: "Cancelar",
  unanswered: "El servidor no respondió. Revisa la conexión e inténtalo de nuevo.",

  addTitle: "Añade tus enigmas",
  howTo:
    "Uno por fila, con categoría, respuesta y, si quieres, una pista. Solo se jugarán en esta sala.",
  choose: "Elegir un archivo",
  drop: "o suéltalo aquí: Excel, CSV, JSON o texto",
  paste: "O pega celdas, o una respuesta por línea",
  pastedName: "Los nuestros",
  check: "Vista previa",
  template: "Usa una plantilla en inglés:",
  templateName: "enigmas",
  templateWorkbook: "Excel",
  templateText: "CSV",
  reading: "Leyendo…",
  adding: "Añadiendo…",
  nothingPasted: "Primero elige un archivo o pega unos enigmas.",
  notRead: "El servidor no respondió. Revisa la conexión o prueba con un archivo más pequeño.",
  perhapsAdded:
    "El servidor no respondió, y no se sabe si el paquete entró. Puedes reintentarlo sin miedo.",
  tooLargeForProxy: "El archivo es mayor de lo que admite el proxy de este servidor.",

  found: ({ puzzle_count, category_count }) =>
    puzzle_count === 0
      ? "Ninguna fila se puede jugar"
      : `${puzzles(puzzle_count)} en ${counted(category_count, "categoría")}`,
  sameAs: (name) => `La sala ya tiene estos enigmas, en «${name}»`,
  roles: { answer: "Respuesta", category: "Categoría", clue: "Pista", topics: "Temas" },
  leaveOut: "Omitir",
  column: (letter) => `Columna ${letter}`,
  file: "Las primeras filas de tu lista",
  firstRowIsHeader: "La primera fila es un encabezado",
  rowIsHeader: (row) => `La fila ${row} es un encabezado`,
  headerRow: "Fila del encabezado",
  whichColumn: "¿Qué columna tiene las respuestas?",
  pickAnswers: "Elige «Respuesta» sobre esa columna.",
  isThisRight: "¿Se leyó bien?",
  confirmReading: "Sí, está bien",
  tryAgain: "Reintentar",
  language: "Idioma de los enigmas",
  switchTo: (language) => `Cambiar a ${language}`,
  lettersOf: (language) => `Estas letras son del alfabeto ${language}.`,
  clue: (clue) => `Pista: ${clue}`,
  more: (count) => `y ${number(count)} más`,
  problems: (count) => `${plural(count, "Se omitirá", "Se omitirán")} ${counted(count, "fila")}`,
  row: (row) => `Fila ${row}`,
  placed: (finding, { text: answer, sheet }) =>
    [sheet && `Hoja «${sheet}»`, answer && `«${answer}»`, finding].filter(Boolean).join(": "),
  notes: "Cómo se leyó",
  name: "Nombre del paquete",
  confirm: (count) => `Añadir ${puzzles(count)}`,
  back: "Volver",
};
