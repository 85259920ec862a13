// The words of every screen that belongs to no one game.

/** @import { ShellRefusals } from "../server-words.js" */
/** @import { GameListing } from "../wire.js" */

import { counted, duration, inRow, timeOfDay, when } from "./counting.js";

/** @param {{ least: number, most: number | null }} span */
const range = ({ least, most }) => (most === null ? `${least}+` : `${least}–${most}`);

/** @typedef {(name: string) => string} Named */
/** @typedef {(count: number) => string} Counted */

export const text = {
  // English has these from the server.
  refusals: /** @type {ShellRefusals} */ ({}),

  product: "Wheelhouse",
  tagline: "Party games for the phones you already have. No app, no account.",
  /** @type {(game: string, code: string | null) => string} */
  title: (game, code) => [game, code, "Wheelhouse"].filter(Boolean).join(" · "),
  close: "Close",
  cancel: "Cancel",
  home: "Home page",
  someone: "Someone",
  language: "Language",
  /** English is the original, and has nothing to say here. */
  modelWritten: "",

  joinFriends: "Join your friends",
  showOnTv: "Show a room on this screen",
  noSuchPage: "There's nothing at this address. Type a room's code, or host a game.",
  roomCode: "Room code",
  goToRoom: "Go",
  codeHasSixLetters: "A room code has six letters. It's on the host's screen.",
  pickAGame: "Or host a game",
  genres: { words: "Words", race: "Board race", luck: "Luck" },
  /** @type {Named} */
  play: (game) => `Play ${game}`,
  /** @param {GameListing} listing */
  gameFacts: ({ places, minutes }) => [`${range(places)} players`, `${range(minutes)} min`],
  /** @type {Named} */
  backToRoom: (code) => `Back to ${code}`,
  yourRooms: "Your rooms",
  /** @type {(game: string | undefined, names: string[], at: number) => string} */
  visit: (game, names, at) => [game, inRow(names), when(at)].filter(Boolean).join(" · "),
  /** @type {Named} */
  forget: (code) => `Take ${code} off this list`,

  connecting: "Finding the room…",
  /** @type {Named} */
  reconnecting: (reason) => `Reconnecting… ${reason}`.trim(),
  restarting: "The server is restarting. Back in a moment…",
  unreachable: "The server isn't answering. Check your connection and try again.",
  notConnected: "You're not connected, so that wasn't sent.",
  answerLost: "The connection dropped. Check whether that went through.",
  notLoaded: "That didn't load. Check your connection and try again, or reload the page.",
  tryAgain: "Try again",
  /** @type {Record<string, { title: string, advice?: string, verb?: string }>} */
  trouble: {
    blocked: {
      title: "Websockets are blocked",
      advice:
        "This page loads, but its live connection never opens. On an iPhone, iPad or Mac, turn off " +
        "iCloud Private Relay. Otherwise try another network. If you run " +
        "this server, your proxy must pass on the Upgrade and Connection headers: see docs/hosting.md.",
    },
    forbidden_origin: {
      title: "The server doesn't know this address",
      advice:
        "If you run it, start it with --public-url set to this page's address, or have your " +
        "proxy pass on the Host header: see docs/hosting.md.",
    },
    room_not_found: {
      title: "No such room",
      advice: "Check the code with your host, or open a new room from the home page.",
    },
    bad_recovery_link: { title: "This link no longer works", verb: "Go to the room" },
    room_unreadable: { title: "This room can't be opened" },
    not_loaded: {
      title: "The game didn't load",
      advice: "Check your connection. Your seat is safe.",
    },
    other: { title: "You can't come in just now" },
  },

  /** @param {string | null} code */
  roomIsLocked: (code) => `${code ? `Room ${code}` : "This room"} is locked`,
  askForPassword: "Ask the host for the password.",
  password: "Password",
  passwordTooLong: "That's too long to be the password.",
  enter: "Enter",

  /** @type {(game: string, code: string) => string} */
  joinTitle: (game, code) => `${game} in room ${code}`,
  joinFirst: "Type a name. You're the first here, so you'll be the host.",
  joinNext: "Type a name to get your boat.",
  joinLate: "A game is under way. Join now, and watch until you're dealt in.",
  joinClosed: "The host has closed the door. You can watch, or ask for a seat you had before.",
  yourName: "Your name",
  join: "Join",
  justWatch: "Just watch",
  beTheTv: "Use this screen as the TV",
  storageBlocked: "This browser saves nothing, so keep this tab open to keep your seat.",
  alreadyAboard: "Already aboard",
  claimHint: "On a new device? Ask for your old seat, score and all.",
  thatsMe: "That's me",
  /** @type {Named} */
  thatsMeLabel: (name) => `That's me: ${name}`,
  /** @type {(name: string, host: string) => string} */
  claimWaiting: (name, host) =>
    `Waiting for ${host} to give you ${name}'s seat. Tell them these digits:`,
  /** @type {(name: string, seconds: number) => string} */
  claimOnHost: (name, seconds) =>
    `${name} is the host. Once they've been away ${duration(seconds)}, whoever holds the crown ` +
    "can give you the seat. Tell them these digits:",
  /** @type {Named} */
  claimDenied: (name) =>
    `The host didn't give you ${name}'s seat. Ask again, or join under a new name.`,
  /** @param {number} at */
  claimOpensAt: (at) => `The host's seat can be given from ${timeOfDay(at)}.`,
  /** @param {number} at */
  claimLapsesAt: (at) => `Your request lapses at ${timeOfDay(at)}.`,
  /** @type {Named} */
  claimLapsed: (name) => `Nobody answered, so your request for ${name}'s seat lapsed. Ask again.`,
  /** @type {Counted} */
  claimUnheard: (seconds) =>
    `Nobody is here to answer. Join under another name, and within ${duration(seconds)} you ` +
    "can start a game and answer it yourself.",
  yourSeatMoved: "Your seat has moved to another device. You can ask for it back, or join afresh.",
  youWereRemoved: "The host removed you from this room. They can let you back in.",

  lobby: {
    empty: "An empty harbour. The first to join is the host.",
    alone: "You're the host. Share the code, add a bot, or start on your own.",
    presenting: "Start when everyone's aboard. Add anyone with no phone on this device.",
    ready: "You're the host. Start when everyone's aboard.",
    /** @type {Counted} */
    inviteMore: (count) =>
      `We need ${counted(count, "more player")}. Share the code, or add a bot.`,
    /** @type {Counted} */
    needsMore: (count) => `Waiting for ${counted(count, "more player")}.`,
    /** @type {Counted} */
    tooMany: (most) => `This game takes ${most}. Press Start, and pick who plays.`,
    /** @type {(needed: number, left: number) => string} */
    fewPuzzles: (needed, left) =>
      `This game needs ${counted(needed, "fresh puzzle")}, and we have ${left}.`,
    /** @type {(mayMix: boolean, mayWipe: boolean) => string} */
    findPuzzles: (mayMix, mayWipe) =>
      `Under Puzzles, add some${mayMix ? " or mix yours in" : ""}${mayWipe ? ", or wipe the used list" : ""}.`,
    anyDifficulty: "Or set Difficulty to Any.",
    /** @type {Named} */
    noneBuiltIn: (language) => `We have no puzzles in ${language} until the host adds some.`,
    /** @type {Named} */
    addPuzzlesIn: (language) => `Add puzzles in ${language}`,
    /** @type {Named} */
    puzzlesIn: (language) => `Puzzles in ${language}`,
    /** @type {Named} */
    waitingFor: (host) => `Waiting for ${host} to start.`,
    /** @type {(host: string, seconds: number) => string} */
    hostAway: (host, seconds) =>
      `${host} is away. Within ${duration(seconds)}, someone here can start.`,
    /** @type {Named} */
    standingIn: (host) => `You hold the crown while ${host} is away. Start when ready.`,
  },
  /** @type {Named} */
  inviteTo: (code) => `Invite to room ${code}`,
  codeHidden: "Ask the host for the way in.",
  doorClosed: "The door is closed.",
  inviteLink: "Invite link",
  qrCode: "QR code of the invite link",
  scanOrOpen: "Scan, or type the code at ",
  copyLink: "Copy link",
  share: "Share",
  copied: "Copied.",
  notCopied: "This browser wouldn't copy. The link is selected, so copy it by hand.",
  noAddress:
    "This page knows no address that a phone can reach, so it has no link to share. " +
    "Open it by this computer's network address, or see docs/hosting.md.",
  openTv: "Open the TV view",
  tvHint: " here, or add /tv to the link in a TV's browser.",

  /** @type {Counted} */
  aboard: (count) => (count === 0 ? "Nobody aboard yet" : `${count} aboard`),
  manage: "Manage players",
  you: "you",
  host: "host",
  standInHost: "stand-in host",
  presenter: "presenter",
  away: "away",
  addABot: "Add a bot: easy, medium or hard",
  /** @type {Named} */
  addBot: (name) => `Add ${name}`,
  botLevel: { easy: "easy bot", medium: "medium bot", hard: "hard bot" },
  addPlayer: "Add a player on this device",
  nameAndBoat: "Name and boat",
  /** @type {Named} */
  youAreNowCalled: (name) => `The host changed your name to ${name}.`,

  howToPlay: "How to play",
  presetsLabel: "Who's playing?",
  /** @type {Record<string, { name: string, effect: string }>} */
  presets: {
    friends: { name: "Friends", effect: "Everyone plays, at the usual pace." },
    family: {
      name: "Family",
      effect: "Three times as long to think, and a slip of spelling is forgiven.",
    },
    class: {
      name: "Class",
      effect: "You present, at a gentle pace. Rude names are refused, and wrong answers hidden.",
    },
    crowd: {
      name: "Crowd",
      effect: "The word game in which everyone answers at once, with no turns to wait for.",
    },
  },
  ownMix: "Your own mix, as set under More.",
  more: "More",
  changeGame: "Change game",
  /** @type {Named} */
  start: (game) => `Start ${game}`,

  menu: "Menu",
  pause: "Pause",
  paused: "Paused",
  resume: "Resume",
  atRest: "The clock has stopped. Resume when everyone's ready.",
  /** @param {string | null} host Null if any player may. */
  waitingToResume: (host) => `The clock has stopped. Waiting for ${host ?? "a player"} to resume.`,
  /** @type {Named} */
  waitingForAbsent: (name) => `Waiting for ${name}, who is offline`,
  locked: "Locked",
  noHost: "The first to take a seat is the host.",
  recoveryLink: "Get a recovery link",
  crownIsYours: "You're the host",
  crownLentToYou: "You hold the crown while the host is away",

  youAreWatching: "You're watching.",
  takeASeat: "Take a seat",
  waitingToBeDealtIn: "You have a seat. Watch until you're dealt in.",
  react: "React",
  aWatcher: "A watcher",
  reactions: { cheer: "Cheer", laugh: "Laugh", gasp: "Gasp", heart: "Love it", hurry: "Hurry up" },

  log: "What happened",
  logIsEmpty: "Nothing since this page opened.",
  events: {
    /** @type {Named} */
    joined: (name) => `${name} came aboard.`,
    /** @type {Named} */
    left: (name) => `${name} left.`,
    /** @type {Named} */
    removed: (name) => `The host removed ${name}.`,
    /** @type {(from: string, name: string) => string} */
    renamed: (from, name) => `${from} is now called ${name}.`,
    /** @type {Named} */
    seat_moved: (name) => `${name} moved to another device.`,
    /** @type {Named} */
    paused: (name) => `${name} paused the game.`,
    /** @type {Named} */
    resumed: (name) => `${name} resumed the game.`,
    /** @type {(name: string, lent: boolean) => string} */
    crowned: (name, lent) => `${name} ${lent ? "holds the crown for now" : "is the host"}.`,
    /** @type {(name: string | null) => string} */
    turn_skipped: (name) => (name ? `${name}'s turn was skipped.` : "The host skipped ahead."),
    /** @type {(name: string, puzzles: number) => string} */
    pack_added: (name, puzzles) => `${name} was added, with ${counted(puzzles, "puzzle")}.`,
    /** @type {Named} */
    answers_shown: (name) => `${name} is presenting, and can see the answers.`,
    game_started: "The game began.",
    used_wiped: "Every puzzle is back in the pool.",
  },
};
