/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/shell.js" */

import { counted, duration, inRow, number, timeOfDay, when } from "./counting.js";

/** @param {{ least: number, most: number | null }} span */
const range = ({ least, most }) => (most === null ? `${least}+` : `${least}–${most}`);
/** @param {number} count */
const players = (count) => counted(count, "jugador", "jugadores");
/** @type {(what: string) => (params: { limit: number }) => string} */
const over =
  (what) =>
  ({ limit }) =>
    `Se alcanzó el límite de ${what}: ${number(limit)}.`;

const UNCLEAR = "No se entendió la petición.";
const REMOVED = "El anfitrión te expulsó de la sala. Puede dejarte volver.";

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    bad_json: () => UNCLEAR,
    bad_query: () => UNCLEAR,
    body_too_large: over("bytes"),
    body_too_slow: () => "La petición tardó demasiado.",
    bad_base: () => "Esa dirección no sirve.",
    base_too_long: "Esa dirección no cabe en un código QR.",
    upload_too_slow: ({ seconds }) => `El archivo tardó más de ${seconds} s en llegar.`,
    upload_cut_short: "El archivo no llegó entero.",
    version_missing: "Falta la versión del paquete.",
    bad_password_length: ({ longest }) => `Una contraseña tiene de 1 a ${longest} caracteres.`,
    not_upgraded: "El proxy debe pasar las cabeceras Upgrade y Connection.",
    hello_too_late: () => "La conexión tardó demasiado.",
    hello_expected: UNCLEAR,
    unknown_frame: UNCLEAR,
    binary_frame: UNCLEAR,
    not_utf8: UNCLEAR,
    not_found: "No hay nada en esta dirección.",
    wrong_method: UNCLEAR,
    room_not_found: "No hay ninguna sala con ese código.",
    room_unreadable:
      "No se puede leer esta sala. Sigue intacta, y el registro del servidor dice por qué.",
    pack_unreadable:
      "No se pudo leer un paquete de la sala. El registro del servidor dice por qué.",
    wrong_password: "Esa no es la contraseña.",
    create_key_required:
      "Para abrir una sala hace falta una clave. Pídela a quien lleva el servidor.",
    wrong_create_key: "Esa no es la clave del servidor.",
    frame_too_large: over("bytes"),
    forbidden_origin:
      "La petición viene de otro sitio. Si es el de este servidor, ponlo en --public-url.",
    not_saved: "El servidor no pudo guardarlo, así que no se hizo. Inténtalo de nuevo.",
    server_error: "Algo falló en el servidor, y la sala volvió a lo último que guardó.",
    shutting_down: "El servidor se está reiniciando. Prueba en un momento.",
    database_unreachable: "El servidor no llega a su base de datos.",
    too_many_new_rooms: over("salas nuevas por hora"),
    too_many_unknown_codes: over("códigos erróneos por minuto"),
    too_many_wrong_passwords: over("contraseñas erróneas por minuto"),
    too_many_wrong_keys: over("claves erróneas por minuto"),
    too_many_sockets: over("conexiones desde una dirección"),
    too_many_frames: over("mensajes por segundo"),
    too_many_uploads: over("subidas a la vez"),
    too_many_rooms: ({ limit }) =>
      `El servidor no admite más salas (${limit}). Usa una que ya tengas o pide que suban --max-rooms.`,
    no_space_for_pack: () =>
      "El paquete no cabe en el servidor. Quita otro o pide que suban --max-stored-pack-bytes.",
    bad_token: () => UNCLEAR,
    bad_action: () => UNCLEAR,
    seat_not_named: "Falta indicar el asiento.",
    not_host: "Eso solo puede hacerlo el anfitrión.",
    crown_is_lent: "Tu corona es prestada: eso debe esperar al anfitrión.",
    host_may_return: ({ minutes }) =>
      `El anfitrión aún puede volver. Su asiento podrá darse en ${minutes} min.`,
    bot_cannot_host: "Un bot no puede llevar la corona.",
    password_required: "Esta sala tiene contraseña. Pídesela al anfitrión.",
    removed_and_locked: REMOVED,
    replaced_and_locked: "Tu asiento pasó a otro dispositivo. Para pedirlo, escribe la contraseña.",
    bad_recovery_link: "Este enlace se sustituyó por otro, o la corona cambió de manos.",
    recovery_link_sealed:
      "Sigue vigente el enlace de un anfitrión anterior, y nadie más puede cambiarlo.",
    lock_without_password: "Falta la contraseña.",
    not_seated: "Ese asiento no es de este dispositivo.",
    no_such_seat: "No hay nadie en ese asiento.",
    bad_name: ({ longest }) => `Un nombre tiene de 1 a ${longest} caracteres visibles.`,
    name_taken: ({ name }) => `Aquí ya hay alguien que se llama ${name}.`,
    too_many_seats: over("asientos"),
    too_many_watchers: over("espectadores"),
    removed: REMOVED,
    not_removed: "Nadie expulsó a esa persona.",
    cannot_remove_self: "Para dejar tu asiento, sal de la sala.",
    door_closed: "El anfitrión cerró la puerta. Aún puedes mirar.",
    rude_name: "Ese nombre no vale en esta sala. Elige otro o pide al anfitrión que te lo ponga.",
    no_such_boat: ({ most }) => `Los barcos van del 1 al ${most}.`,
    boat_taken: "Ese barco ya es de alguien.",
    bad_team_count: ({ most }) => `Puede haber de 2 a ${most} equipos.`,
    seat_named_twice: "Nadie puede estar en dos equipos.",
    no_such_team: "Ese equipo no existe.",
    presenter_picked: "Quien presenta no juega, tampoco la final.",
    host_picks_teams: "En esta sala, los equipos los hace el anfitrión.",
    too_few_teams: "Hacen falta dos equipos con gente. Mueve a alguien o quita los equipos.",
    bot_seat_claimed: "No se puede pedir el asiento de un bot.",
    own_seat_claimed: "Ese asiento ya es tuyo.",
    too_many_claims: over("solicitudes de asiento"),
    no_own_claim: "Este dispositivo no pidió ningún asiento.",
    claim_not_waiting: "Esa solicitud ya no está pendiente.",
    unknown_setting: ({ name }) => `No existe el ajuste «${name}».`,
    bad_setting_type: () => UNCLEAR,
    too_many_packs: ({ limit }) => `La sala no admite más paquetes (${limit}). Quita uno antes.`,
    no_such_pack: "Ese paquete no está en la sala.",
    not_your_pack: "Solo el dispositivo que añadió un paquete puede leerlo o cambiarlo.",
    pack_changed: () => "El paquete cambió desde que lo abriste.",
    too_few_players: ({ least }) =>
      `Este juego necesita al menos ${players(least)}. Invita a alguien o añade un bot.`,
    too_many_players: ({ most }) => `En este juego caben ${most}. Elige quién juega.`,
    no_game: "No hay ninguna partida en curso.",
    already_started: "Ya hay una partida en curso.",
    game_running: "Eso debe esperar a que termine la partida.",
    paused: "La partida está en pausa.",
    not_paused: "La partida no está en pausa.",
    reactions_off: "El anfitrión desactivó las reacciones.",
    too_many_reactions: over("reacciones por segundo"),
    not_your_turn: ({ name }) => `Le toca a ${name}.`,
    wrong_phase: "Ahora no se puede.",
    game_over: "La partida terminó.",
    not_playing: "Por ahora miras. Entrarás en cuanto el juego lo permita.",
    not_a_show: "Eso es solo para los juegos de palabras.",
  },

  product: "Wheelhouse",
  tagline: "Juegos de fiesta para el teléfono que ya tienes. Sin app ni cuenta.",
  title: (game, code) => [game, code, "Wheelhouse"].filter(Boolean).join(" · "),
  close: "Cerrar",
  cancel: "Cancelar",
  home: "Inicio",
  someone: "Alguien",
  language: "Idioma",
  modelWritten: "Esta traducción la escribió un modelo de IA y puede tener errores.",

  joinFriends: "Únete a tu gente",
  showOnTv: "Mostrar una sala en esta pantalla",
  noSuchPage: "No hay nada en esta dirección. Escribe el código de una sala o abre una.",
  roomCode: "Código de sala",
  goToRoom: "Ir",
  codeHasSixLetters: "El código tiene seis letras. Está en la pantalla del anfitrión.",
  pickAGame: "O abre una sala",
  genres: { words: "Palabras", race: "Tablero", luck: "Suerte" },
  play: (game) => `Jugar a ${game}`,
  gameFacts: ({ places, minutes }) => [`${range(places)} jugadores`, `${range(minutes)} min`],
  backToRoom: (code) => `Volver a ${code}`,
  yourRooms: "Tus salas",
  visit: (game, names, at) => [game, inRow(names), when(at)].filter(Boolean).join(" · "),
  forget: (code) => `Quitar ${code} de la lista`,

  connecting: "Buscando la sala…",
  reconnecting: (reason) => `Reconectando… ${reason}`.trim(),
  restarting: "El servidor se está reiniciando. Un momento…",
  unreachable: "El servidor no responde. Revisa tu conexión e inténtalo de nuevo.",
  notConnected: "No hay conexión, así que no se envió.",
  answerLost: "Se cortó la conexión. Revisa si llegó.",
  notLoaded: "No se cargó. Revisa tu conexión e inténtalo de nuevo, o recarga la página.",
  tryAgain: "Reintentar",
  trouble: {
    blocked: {
      title: "Los websockets están bloqueados",
      advice:
        "La página carga, pero su conexión en vivo no se abre. En un iPhone, iPad o Mac, desactiva el relay privado de iCloud. Si no, prueba otra red. Si llevas este servidor, tu proxy debe pasar las cabeceras Upgrade y Connection: mira docs/hosting.md.",
    },
    forbidden_origin: {
      title: "El servidor no conoce esta dirección",
      advice:
        "Si lo llevas tú, inícialo con la dirección de esta página en --public-url, o haz que tu proxy pase la cabecera Host: mira docs/hosting.md.",
    },
    room_not_found: {
      title: "Esa sala no existe",
      advice: "Revisa el código con tu anfitrión o abre otra sala desde el inicio.",
    },
    bad_recovery_link: { title: "Este enlace ya no sirve", verb: "Ir a la sala" },
    room_unreadable: { title: "No se puede abrir esta sala" },
    not_loaded: {
      title: "El juego no se cargó",
      advice: "Revisa tu conexión. Tu asiento está a salvo.",
    },
    other: { title: "Ahora no puedes entrar" },
  },

  roomIsLocked: (code) => `${code ? `La sala ${code}` : "Esta sala"} tiene contraseña`,
  askForPassword: "Pídesela al anfitrión.",
  password: "Contraseña",
  passwordTooLong: "Eso es muy largo para ser la contraseña.",
  enter: "Entrar",

  joinTitle: (game, code) => `${game} en la sala ${code}`,
  joinFirst: "Escribe un nombre. Aún no hay nadie, así que dirigirás la sala.",
  joinNext: "Escribe un nombre y tendrás tu barco.",
  joinLate: "Hay una partida en curso. Únete y mira hasta que te toque entrar.",
  joinClosed: "El anfitrión cerró la puerta. Puedes mirar o pedir el asiento que tenías.",
  yourName: "Tu nombre",
  join: "Unirme",
  justWatch: "Solo mirar",
  beTheTv: "Usar esto como tele",
  storageBlocked:
    "Este navegador no guarda nada: deja la pestaña abierta para conservar tu asiento.",
  alreadyAboard: "Ya a bordo",
  claimHint: "¿Otro dispositivo? Pide tu asiento, con puntos y todo.",
  thatsMe: "Soy yo",
  thatsMeLabel: (name) => `Soy yo: ${name}`,
  claimWaiting: (name, host) =>
    `Esperando a que ${host} te dé el asiento de ${name}. Dile estas cifras:`,
  claimOnHost: (name, seconds) =>
    `${name} dirige la sala. Cuando lleve ${duration(seconds)} ausente, quien tenga la corona podrá darte el asiento. Dile estas cifras:`,
  claimDenied: (name) =>
    `El anfitrión no te dio el asiento de ${name}. Pídelo de nuevo o únete con otro nombre.`,
  claimOpensAt: (at) => `Hora desde la que puede darse el asiento del anfitrión: ${timeOfDay(at)}`,
  claimLapsesAt: (at) => `Hora a la que vence tu solicitud: ${timeOfDay(at)}`,
  claimLapsed: (name) =>
    `Nadie respondió y tu solicitud venció. Pide de nuevo el asiento de ${name}.`,
  claimUnheard: (seconds) =>
    `No hay nadie que responda. Únete con otro nombre y en ${duration(seconds)} podrás empezar una partida y responder tú.`,
  yourSeatMoved: "Tu asiento pasó a otro dispositivo. Puedes pedirlo o unirte de nuevo.",
  youWereRemoved: REMOVED,

  lobby: {
    empty: "Puerto vacío. Quien llegue primero dirige la sala.",
    alone: "Diriges la sala. Comparte el código, añade un bot o empieza a solas.",
    presenting: "Empieza cuando estén todos. Añade aquí a quien no tenga teléfono.",
    ready: "Diriges la sala. Empieza cuando estén todos.",
    inviteMore: (count) => `Necesitamos ${players(count)} más. Comparte el código o añade un bot.`,
    needsMore: (count) => `Esperando a ${players(count)} más.`,
    tooMany: (most) => `En este juego caben ${most}. Toca Empezar y elige quién juega.`,
    fewPuzzles: (needed, left) =>
      `Este juego necesita ${counted(needed, "enigma")} sin usar, y tenemos ${left}.`,
    findPuzzles: (mayMix, mayWipe) =>
      `En Enigmas, añade más${mayMix ? " o mezcla los tuyos" : ""}${mayWipe ? ", o recupera los usados" : ""}.`,
    anyDifficulty: "O pon Dificultad en Todas.",
    noneBuiltIn: (language) => `No hay enigmas en ${language} hasta que el anfitrión los añada.`,
    addPuzzlesIn: (language) => `Añadir enigmas en ${language}`,
    puzzlesIn: (language) => `Enigmas en ${language}`,
    waitingFor: (host) => `Esperando a que ${host} empiece.`,
    hostAway: (host, seconds) =>
      `${host} no está. En ${duration(seconds)} como mucho, alguien de aquí podrá empezar.`,
    standingIn: (host) => `Llevas la corona mientras ${host} no está. Empieza cuando quieras.`,
  },
  inviteTo: (code) => `Invitar a la sala ${code}`,
  codeHidden: "Pregunta al anfitrión cómo entrar.",
  doorClosed: "La puerta está cerrada.",
  inviteLink: "Enlace de invitación",
  qrCode: "Código QR de la invitación",
  scanOrOpen: "Escanea, o escribe el código en ",
  copyLink: "Copiar enlace",
  share: "Compartir",
  copied: "Copiado.",
  notCopied: "El navegador no quiso copiar. El enlace está seleccionado: cópialo a mano.",
  noAddress:
    "Esta página no conoce ninguna dirección a la que llegue un teléfono, así que no hay enlace. Ábrela con la dirección de red de este equipo o mira docs/hosting.md.",
  openTv: "Abre la vista de tele",
  tvHint: " aquí, o añade /tv al enlace en el navegador de una tele.",

  aboard: (count) => (count === 0 ? "Aún nadie a bordo" : `${count} a bordo`),
  manage: "Gestionar",
  you: "tú",
  host: "anfitrión",
  standInHost: "suplente",
  presenter: "presenta",
  away: "ausente",
  addABot: "Añade un bot: fácil, medio o difícil",
  addBot: (name) => `Añadir a ${name}`,
  botLevel: { easy: "bot fácil", medium: "bot medio", hard: "bot difícil" },
  addPlayer: "Añadir a alguien aquí",
  nameAndBoat: "Nombre y barco",
  youAreNowCalled: (name) => `El anfitrión te cambió el nombre a ${name}.`,

  howToPlay: "Cómo se juega",
  presetsLabel: "¿Quién juega?",
  presets: {
    friends: { name: "Amigos", effect: "Todos juegan, al ritmo normal." },
    family: {
      name: "Familia",
      effect: "El triple de tiempo para pensar, y se perdona una errata.",
    },
    class: {
      name: "Clase",
      effect: "Tú presentas, con calma. Sin nombres groseros ni fallos a la vista.",
    },
    crowd: {
      name: "Gentío",
      effect: "El juego de palabras en que todos responden a la vez, sin esperar turno.",
    },
  },
  ownMix: "A tu gusto, según lo elegido en Más.",
  more: "Más",
  changeGame: "Cambiar juego",
  start: (game) => `Empezar ${game}`,

  menu: "Menú",
  pause: "Pausar",
  paused: "En pausa",
  resume: "Seguir",
  atRest: "El reloj está parado. Sigue cuando estén todos.",
  waitingToResume: (host) => `El reloj está parado. Falta que ${host ?? "alguien"} toque Seguir.`,
  waitingForAbsent: (name) => `Esperando a ${name}, sin conexión`,
  locked: "Con contraseña",
  noHost: "Quien se siente primero dirige la sala.",
  recoveryLink: "Crear enlace de recuperación",
  crownIsYours: "Diriges la sala",
  crownLentToYou: "Llevas la corona mientras el anfitrión no está",

  youAreWatching: "Estás mirando.",
  takeASeat: "Tomar asiento",
  waitingToBeDealtIn: "Tienes asiento. Mira hasta que te toque entrar.",
  react: "Reaccionar",
  aWatcher: "Alguien del público",
  reactions: {
    cheer: "Bravo",
    laugh: "Risa",
    gasp: "Asombro",
    heart: "Me encanta",
    hurry: "Date prisa",
  },

  log: "Qué ha pasado",
  logIsEmpty: "Nada desde que se abrió esta página.",
  events: {
    joined: (name) => `${name} sube a bordo.`,
    left: (name) => `${name} se va.`,
    removed: (name) => `El anfitrión expulsa a ${name}.`,
    renamed: (from, name) => `${from} ahora se llama ${name}.`,
    seat_moved: (name) => `${name} cambia de dispositivo.`,
    paused: (name) => `${name} pausa la partida.`,
    resumed: (name) => `${name} reanuda la partida.`,
    crowned: (name, lent) => `${name} ${lent ? "lleva la corona por ahora" : "dirige la sala"}.`,
    turn_skipped: (name) =>
      name ? `Se salta el turno de ${name}.` : "El anfitrión avanza la partida.",
    pack_added: (name, puzzles) => `Se añade «${name}», con ${counted(puzzles, "enigma")}.`,
    answers_shown: (name) => `${name} presenta y puede ver las respuestas.`,
    game_started: "Empieza la partida.",
    used_wiped: "Todos los enigmas vuelven a estar en juego.",
  },
};
