/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/shell.js" */

import { counted, duration, inRow, timeOfDay, when } from "./counting.js";

/** @param {{ least: number, most: number | null }} span */
const range = ({ least, most }) => (most === null ? `${least}+` : `${least}–${most}`);
/** @param {number} count */
const missing = (count) =>
  `Es ${count === 1 ? "fehlt noch eine Person" : `fehlen noch ${count} Personen`}.`;
/** @type {(what: string) => (params: { limit: number }) => string} */
const atMost =
  (what) =>
  ({ limit }) =>
    `Mehr als ${limit} ${what} gehen nicht.`;
/** @type {(what: string) => (params: { limit: number }) => string} */
const tooFast = (what) => (params) => `${atMost(what)(params)} Versuch es später wieder.`;

const garbled = () => "Der Server hat das nicht verstanden.";
const removed = "Der Host hat dich entfernt und kann dich zurückholen.";

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    bad_json: garbled,
    bad_query: garbled,
    body_too_large: atMost("Bytes"),
    body_too_slow: () => "Die Anfrage kam zu langsam an.",
    bad_base: () => "Die Adresse ist ungültig.",
    base_too_long: "Die Adresse ist zu lang für einen QR-Code.",
    upload_too_slow: ({ seconds }) => `Die Datei brauchte länger als ${seconds} Sekunden.`,
    upload_cut_short: "Die Datei kam nicht ganz an.",
    version_missing: "Die Version des Pakets fehlt.",
    bad_password_length: ({ longest }) => `Ein Passwort hat 1 bis ${longest} Zeichen.`,
    not_upgraded: "Der Proxy muss die Header Upgrade und Connection weitergeben.",
    hello_too_late: () => "Das hello kam zu spät.",
    hello_expected: "Das hello fehlt.",
    unknown_frame: "Unbekannter Frame.",
    binary_frame: "Frames sind JSON-Text.",
    not_utf8: "Frames sind UTF-8.",
    not_found: "Unter dieser Adresse ist nichts.",
    wrong_method: "Falsche Methode.",
    room_not_found: "Zu diesem Code gibt es keinen Raum.",
    room_unreadable:
      "Der Spielstand ist nicht lesbar und bleibt unberührt. Den Grund nennt das Server-Log.",
    pack_unreadable:
      "Ein Paket ist nicht lesbar, daher ging das nicht. Den Grund nennt das Server-Log.",
    wrong_password: "Das Passwort stimmt nicht.",
    create_key_required:
      "Für einen neuen Raum brauchst du einen Schlüssel. Den hat, wer den Server betreibt.",
    wrong_create_key: "Der Schlüssel stimmt nicht.",
    frame_too_large: atMost("Bytes"),
    forbidden_origin:
      "Die Anfrage kam von einer anderen Seite. Gehört sie zum Server, nenn sie in --public-url.",
    not_saved: "Der Server konnte das nicht speichern. Versuch es noch mal.",
    server_error: "Fehler auf dem Server. Der Raum ist wieder auf dem letzten Spielstand.",
    shutting_down: "Der Server startet neu. Versuch es gleich noch mal.",
    database_unreachable: "Die Datenbank antwortet nicht. Den Grund nennt das Server-Log.",
    too_many_new_rooms: tooFast("neue Räume pro Stunde"),
    too_many_unknown_codes: tooFast("falsche Codes pro Minute"),
    too_many_wrong_passwords: tooFast("falsche Passwörter pro Minute"),
    too_many_wrong_keys: tooFast("falsche Schlüssel pro Minute"),
    too_many_sockets: tooFast("Verbindungen pro Adresse"),
    too_many_frames: tooFast("Frames pro Sekunde"),
    too_many_uploads: tooFast("Uploads auf einmal"),
    too_many_rooms: (params) =>
      `${atMost("Räume")(params)} Nimm einen von deinen oder lass --max-rooms erhöhen.`,
    no_space_for_pack: () =>
      "Der Server ist zu voll. Entferne ein Paket oder lass --max-stored-pack-bytes erhöhen.",
    bad_token: () => "Das Token ist ungültig.",
    bad_action: garbled,
    seat_not_named: "Für welchen Platz?",
    not_host: "Das darf nur der Host.",
    crown_is_lent: "Die Krone ist nur geliehen. Das muss auf den Host warten.",
    host_may_return: ({ minutes }) =>
      `Der Host kann noch zurückkommen. Der Platz wird in ${minutes} Min. frei.`,
    bot_cannot_host: "Bots tragen keine Krone.",
    password_required: "Der Raum ist abgeschlossen. Frag den Host nach dem Passwort.",
    removed_and_locked: removed,
    replaced_and_locked:
      "Dein Platz ist jetzt auf einem anderen Gerät. Mit dem Passwort kannst du ihn zurückfordern.",
    bad_recovery_link: "Der Rettungslink wurde ersetzt oder die Krone weitergegeben.",
    recovery_link_sealed:
      "Der Rettungslink eines früheren Hosts gilt noch. Nur er kann ihn ersetzen.",
    lock_without_password: "Zum Abschließen fehlt ein Passwort.",
    not_seated: "Der Platz gehört nicht zu diesem Gerät.",
    no_such_seat: "Auf dem Platz ist niemand.",
    bad_name: ({ longest }) => `Ein Name hat 1 bis ${longest} sichtbare Zeichen.`,
    name_taken: ({ name }) => `${name} heißt hier schon jemand.`,
    too_many_seats: atMost("Plätze"),
    too_many_watchers: atMost("Zuschauer"),
    removed,
    not_removed: "Diese Person wurde nicht entfernt.",
    cannot_remove_self: "Um deinen Platz aufzugeben, verlass den Raum.",
    door_closed: "Der Host hat die Tür geschlossen. Zuschauen kannst du trotzdem.",
    rude_name: "Der Name geht hier nicht. Wähl einen anderen oder frag den Host.",
    no_such_boat: ({ most }) => `Es gibt die Boote 1 bis ${most}.`,
    boat_taken: "Das Boot ist schon vergeben.",
    bad_team_count: ({ most }) => `Es gehen 2 bis ${most} Teams.`,
    seat_named_twice: "Niemand kann in zwei Teams sein.",
    no_such_team: "Das Team gibt es hier nicht.",
    presenter_picked: "Wer moderiert, kann nicht das Finale spielen.",
    host_picks_teams: "Hier teilt der Host die Teams ein.",
    too_few_teams: "Mindestens zwei Teams müssen besetzt sein. Besetz um oder spiel ohne Teams.",
    bot_seat_claimed: "Bots geben ihren Platz nicht her.",
    own_seat_claimed: "Der Platz gehört dir schon.",
    too_many_claims: atMost("Anfragen"),
    no_own_claim: "Dieses Gerät hat um keinen Platz gebeten.",
    claim_not_waiting: "Die Anfrage hat sich erledigt.",
    unknown_setting: ({ name }) => `Die Einstellung „${name}“ gibt es nicht.`,
    bad_setting_type: garbled,
    too_many_packs: (params) => `${atMost("Pakete")(params)} Entferne erst eins.`,
    no_such_pack: "Das Paket gibt es hier nicht.",
    not_your_pack: "Nur das Gerät, von dem ein Paket stammt, kann es öffnen.",
    pack_changed: () => "Das Paket wurde inzwischen geändert.",
    too_few_players: ({ least }) =>
      `Das Spiel geht ab ${least} Personen. Lade jemanden ein oder hol einen Bot.`,
    too_many_players: ({ most }) => `Das Spiel hat ${most} Plätze. Wähl aus, wer spielt.`,
    no_game: "Gerade läuft kein Spiel.",
    already_started: "Es läuft schon ein Spiel.",
    game_running: "Das geht erst nach dem Spiel.",
    paused: "Gerade ist Pause.",
    not_paused: "Gerade ist keine Pause.",
    reactions_off: "Der Host hat Reaktionen ausgeschaltet.",
    too_many_reactions: atMost("Reaktionen pro Sekunde"),
    not_your_turn: ({ name }) => `${name} ist dran.`,
    wrong_phase: "Das geht gerade nicht.",
    game_over: "Das Spiel ist vorbei.",
    not_playing: "Du schaust zu und steigst ein, sobald es geht.",
    not_a_show: "Das geht nur in den Ratespielen.",
  },

  product: "Wheelhouse",
  tagline: "Partyspiele für die Handys, die ihr eh dabeihabt. Ohne App, ohne Konto.",
  title: (game, code) => [game, code, "Wheelhouse"].filter(Boolean).join(" · "),
  close: "Schließen",
  cancel: "Abbrechen",
  home: "Startseite",
  someone: "Jemand",
  language: "Sprache",
  modelWritten: "Diese Übersetzung stammt von einem KI-Modell und kann Fehler enthalten.",

  joinFriends: "Mitspielen",
  showOnTv: "Einen Raum hier anzeigen",
  noSuchPage: "Unter dieser Adresse ist nichts. Gib einen Raumcode ein oder starte ein Spiel.",
  roomCode: "Raumcode",
  goToRoom: "Los",
  codeHasSixLetters: "Ein Raumcode hat sechs Buchstaben. Der Host sieht ihn.",
  pickAGame: "Oder selbst starten",
  genres: { words: "Wörter", race: "Wettrennen", luck: "Glück" },
  play: (game) => `${game} spielen`,
  gameFacts: ({ places, minutes }) => [`${range(places)} Pers.`, `${range(minutes)} Min.`],
  backToRoom: (code) => `Zurück zu ${code}`,
  yourRooms: "Deine Räume",
  visit: (game, names, at) => [game, inRow(names), when(at)].filter(Boolean).join(" · "),
  forget: (code) => `${code} von der Liste nehmen`,

  connecting: "Raum wird gesucht…",
  reconnecting: (reason) => `Verbinde neu… ${reason}`.trim(),
  restarting: "Der Server startet neu. Gleich geht’s weiter…",
  unreachable: "Der Server antwortet nicht. Prüf die Verbindung und versuch es noch mal.",
  notConnected: "Keine Verbindung: Das wurde nicht gesendet.",
  answerLost: "Die Verbindung ist abgerissen. Schau, ob das angekommen ist.",
  notLoaded:
    "Das wurde nicht geladen. Prüf die Verbindung und versuch es noch mal, oder lade die Seite neu.",
  tryAgain: "Noch mal versuchen",
  trouble: {
    blocked: {
      title: "Websockets sind blockiert",
      advice:
        "Die Seite lädt, aber ihre Live-Verbindung nicht. Schalte auf iPhone, iPad oder Mac iCloud " +
        "Privat-Relay aus oder nimm ein anderes Netz. Ist es dein Server, muss der Proxy die Header " +
        "Upgrade und Connection weitergeben: siehe docs/hosting.md.",
    },
    forbidden_origin: {
      title: "Der Server kennt diese Adresse nicht",
      advice:
        "Ist es dein Server, nenn diese Adresse in --public-url oder lass den Proxy den " +
        "Host-Header weitergeben: siehe docs/hosting.md.",
    },
    room_not_found: {
      title: "Den Raum gibt es nicht",
      advice: "Frag den Host nach dem Code oder öffne auf der Startseite einen neuen Raum.",
    },
    bad_recovery_link: { title: "Dieser Link gilt nicht mehr", verb: "Zum Raum" },
    room_unreadable: { title: "Der Raum lässt sich nicht öffnen" },
    not_loaded: {
      title: "Das Spiel wurde nicht geladen",
      advice: "Prüf die Verbindung. Dein Platz bleibt dir.",
    },
    other: { title: "Du kommst gerade nicht rein" },
  },

  roomIsLocked: (code) => `${code ? `Raum ${code}` : "Der Raum"} ist abgeschlossen`,
  askForPassword: "Frag den Host nach dem Passwort.",
  password: "Passwort",
  passwordTooLong: "So lang ist das Passwort nicht.",
  enter: "Eintreten",

  joinTitle: (game, code) => `${game} in Raum ${code}`,
  joinFirst: "Gib einen Namen ein. Du bist zuerst da, also wirst du Host.",
  joinNext: "Gib einen Namen ein, dann bekommst du dein Boot.",
  joinLate: "Es läuft schon ein Spiel. Komm an Bord und schau zu, bis du einsteigst.",
  joinClosed: "Der Host hat die Tür geschlossen. Schau zu oder bitte um deinen alten Platz.",
  yourName: "Dein Name",
  join: "An Bord",
  justWatch: "Nur zuschauen",
  beTheTv: "Dieses Gerät als TV nutzen",
  storageBlocked: "Dieser Browser speichert nichts. Lass den Tab offen, sonst ist dein Platz weg.",
  alreadyAboard: "Schon an Bord",
  claimHint: "Neues Gerät? Bitte um deinen alten Platz, samt Punkten.",
  thatsMe: "Das bin ich",
  thatsMeLabel: (name) => `Das bin ich: ${name}`,
  claimWaiting: (name, host) => `${host} kann dir den Platz von ${name} geben. Nenn diese Ziffern:`,
  claimOnHost: (name, seconds) =>
    `${name} ist Host. Bleibt der Platz ${duration(seconds)} leer, kann ihn dir geben, wer die Krone trägt. Nenn diese Ziffern:`,
  claimDenied: (name) =>
    `Der Host hat dir den Platz von ${name} nicht gegeben. Frag noch mal oder nimm einen neuen Namen.`,
  claimOpensAt: (at) => `Der Platz des Hosts wird um ${timeOfDay(at)} frei.`,
  claimLapsesAt: (at) => `Deine Anfrage verfällt um ${timeOfDay(at)}.`,
  claimLapsed: (name) =>
    `Niemand hat auf deine Bitte um den Platz von ${name} geantwortet. Frag noch mal.`,
  claimUnheard: (seconds) =>
    `Niemand ist da. Komm unter anderem Namen an Bord und warte höchstens ${duration(seconds)}: Dann kannst du ein Spiel starten und selbst antworten.`,
  yourSeatMoved:
    "Dein Platz ist jetzt auf einem anderen Gerät. Fordere ihn zurück oder fang neu an.",
  youWereRemoved: removed,

  lobby: {
    empty: "Ein leerer Hafen. Wer zuerst kommt, wird Host.",
    alone: "Du bist Host. Teil den Code, hol einen Bot oder starte allein.",
    presenting: "Starte, wenn alle da sind. Wer kein Handy hat, spielt auf diesem Gerät.",
    ready: "Du bist Host. Starte, wenn alle an Bord sind.",
    inviteMore: (count) => `${missing(count)} Teil den Code oder hol einen Bot.`,
    needsMore: missing,
    tooMany: (most) => `Das Spiel hat ${most} Plätze. Starte und wähl aus, wer spielt.`,
    fewPuzzles: (needed, left) =>
      `Das Spiel braucht ${counted(needed, "frisches", "frische")} Rätsel, wir haben ${left}.`,
    findPuzzles: (mayMix, mayWipe) =>
      `Füg unter „Rätsel“ welche hinzu${mayMix ? " oder misch deine unter" : ""}${mayWipe ? " oder hol gespielte zurück" : ""}.`,
    anyDifficulty: "Oder stell die Schwierigkeit auf „Alle“.",
    noneBuiltIn: (language) => `Rätsel auf ${language} muss der Host erst hinzufügen.`,
    addPuzzlesIn: (language) => `Rätsel auf ${language} hinzufügen`,
    puzzlesIn: (language) => `Rätsel auf ${language}`,
    waitingFor: (host) => `Wir warten, bis ${host} startet.`,
    hostAway: (host, seconds) =>
      `${host} ist weg. Höchstens ${duration(seconds)}, dann darf jemand anders starten.`,
    standingIn: (host) => `Du trägst die Krone, solange ${host} weg ist. Starte, wann du willst.`,
  },
  inviteTo: (code) => `Einladung in Raum ${code}`,
  codeHidden: "Frag den Host, wie du reinkommst.",
  doorClosed: "Die Tür ist zu.",
  inviteLink: "Einladungslink",
  qrCode: "QR-Code des Einladungslinks",
  scanOrOpen: "Scannen oder Code eingeben auf ",
  copyLink: "Link kopieren",
  share: "Teilen",
  copied: "Kopiert.",
  notCopied: "Der Browser will nicht kopieren. Der Link ist markiert: Kopier ihn selbst.",
  noAddress:
    "Diese Seite kennt keine Adresse, die ein Handy erreicht, und hat daher keinen Link. " +
    "Öffne sie über die Netzwerkadresse des Computers oder lies docs/hosting.md.",
  openTv: "TV-Ansicht öffnen",
  tvHint: " oder im TV-Browser /tv an den Link hängen.",

  aboard: (count) => (count === 0 ? "Noch niemand an Bord" : `${count} an Bord`),
  manage: "Plätze verwalten",
  you: "du",
  host: "Host",
  standInHost: "Ersatz-Host",
  presenter: "moderiert",
  away: "weg",
  addABot: "Bot holen: leicht, mittel oder schwer",
  addBot: (name) => `${name} holen`,
  botLevel: { easy: "Bot, leicht", medium: "Bot, mittel", hard: "Bot, schwer" },
  addPlayer: "Zu mehreren am Gerät",
  nameAndBoat: "Name und Boot",
  youAreNowCalled: (name) => `Der Host hat dich in ${name} umbenannt.`,

  howToPlay: "Regeln",
  presetsLabel: "Wer spielt?",
  presets: {
    friends: { name: "Freunde", effect: "Alle spielen mit, im normalen Tempo." },
    family: {
      name: "Familie",
      effect: "Dreimal so viel Bedenkzeit, und ein Tippfehler wird verziehen.",
    },
    class: {
      name: "Klasse",
      effect:
        "Du moderierst, ganz in Ruhe. Derbe Namen gehen nicht, falsche Antworten bleiben verdeckt.",
    },
    crowd: {
      name: "Saal",
      effect: "Das Ratespiel, bei dem alle zugleich antworten. Niemand muss warten.",
    },
  },
  ownMix: "Deine eigene Mischung, siehe „Mehr“.",
  more: "Mehr",
  changeGame: "Anderes Spiel",
  start: (game) => `${game} starten`,

  menu: "Menü",
  pause: "Pause",
  paused: "Pause",
  resume: "Weiter",
  atRest: "Die Uhr steht. Mach weiter, wenn alle so weit sind.",
  waitingToResume: (host) => `Die Uhr steht, bis ${host ?? "jemand"} weitermacht.`,
  waitingForAbsent: (name) => `${name} ist offline. Wir warten`,
  locked: "Abgeschlossen",
  noHost: "Wer zuerst Platz nimmt, wird Host.",
  recoveryLink: "Rettungslink holen",
  crownIsYours: "Du bist Host",
  crownLentToYou: "Du trägst die Krone, solange der Host weg ist",

  youAreWatching: "Du schaust zu.",
  takeASeat: "Mitspielen",
  waitingToBeDealtIn: "Du hast einen Platz. Schau zu, bis du einsteigst.",
  react: "Reagieren",
  aWatcher: "Publikum",
  reactions: {
    cheer: "Jubeln",
    laugh: "Lachen",
    gasp: "Staunen",
    heart: "Herz",
    hurry: "Mach schon",
  },

  log: "Verlauf",
  logIsEmpty: "Nichts, seit die Seite offen ist.",
  events: {
    joined: (name) => `${name} ist an Bord.`,
    left: (name) => `${name} ist gegangen.`,
    removed: (name) => `Der Host hat ${name} entfernt.`,
    renamed: (from, name) => `${from} heißt jetzt ${name}.`,
    seat_moved: (name) => `${name} hat das Gerät gewechselt.`,
    paused: (name) => `${name} hält das Spiel an.`,
    resumed: (name) => `${name} setzt das Spiel fort.`,
    crowned: (name, lent) => `${name} ${lent ? "trägt vorerst die Krone" : "ist Host"}.`,
    turn_skipped: (name) => (name ? `${name} wird übersprungen.` : "Der Host spult vor."),
    pack_added: (name, puzzles) => `Neu: ${name}, mit ${counted(puzzles, "Rätsel", "Rätseln")}.`,
    answers_shown: (name) => `${name} moderiert und sieht die Lösungen.`,
    game_started: "Das Spiel beginnt.",
    used_wiped: "Alle Rätsel sind wieder im Topf.",
  },
};
