// What the shell and a game's folder may expect of each other. A folder has `card.js`, `game.js`
// and `style.css`. Every page has the cards, and fetches the rest when it is needed.

/** @import { AnyEvent, Facts, GameAction, GameKind, RoomAction, RoomView, SeatId, You } from "./wire.js" */

/** @typedef {"words" | "race" | "luck"} Genre */

/**
 * The default export of `card.js`: how the home page and the lobby present a game. The server says
 * how many play it, and for how long. Its words are in `text/cards.js`, since every page has
 * every card and no game's file of text.
 * @typedef {object} Card
 * @property {string} name
 * @property {Genre} genre Games of one genre are shown together.
 * @property {string} pitch One line that says what it is, and tells it from others of its genre.
 * @property {() => SVGElement} emblem
 */

/**
 * The default export of `game.js`.
 * @template View
 * @typedef {object} GameModule
 * @property {(stage: Stage) => Screen<View>} mount Called afresh for each match.
 * @property {{ heading: string, lines: string[] }[]} howToPlay
 * @property {Record<string, SettingWords>} settings By name, in order. The server lists their values.
 * @property {Record<string, import("./server-words.js").Wording>} refusals Its own and its kit's.
 * @property {MoreSettings} [moreSettings]
 * @property {(room: RoomView) => boolean} [hasFinale] False if, as it is set, the show ends with none.
 * @property {boolean} [usesPuzzles] The lobby then shows the question pool and the packs.
 * @property {(tv: boolean) => { element: HTMLElement, update: (room: RoomView) => void }} [createCarryover]
 *   What the lobby shows of earlier matches. A TV has room for a heading and three lines.
 */

/**
 * @typedef {object} SettingWords
 * @property {string} label
 * @property {(value: any) => string} [option]
 * @property {(room: RoomView) => boolean} [applies] It is hidden while something overrides it.
 * @property {(value: any, room: RoomView) => string} [hint] What it does, for the host.
 * @property {boolean} [isList] It has too many values for a row.
 * @property {Record<string, SettingWords>} [fields] For a setting that is null or an object.
 */

/**
 * The settings that are kept out of the lobby, in the order in which they are shown.
 * @typedef {object} MoreSettings
 * @property {Record<string, SettingWords>} play
 * @property {Record<string, SettingWords>} order They keep order, and may change during a game.
 */

/**
 * What the shell lends to a game.
 * @typedef {object} Stage
 * @property {boolean} tv
 * @property {Facts} facts The server's limits, waits and names, which no page states for itself.
 * @property {(action: GameAction | RoomAction, seat?: SeatId) => Promise<boolean>} act Resolves to
 *   whether it was accepted. The shell shows a refusal, and drops a double tap's second action.
 * @property {() => number} now The room clock, whatever the device's clock says.
 * @property {(roomMs: number) => number} realMs How long a span of room time takes. Scale animations by it.
 * @property {(line: string) => void} log Adds a line to the room's log, which screen readers hear.
 * @property {(seat: SeatId) => string} nameOf It also knows players who have since left, but
 *   does not name one whom the host removed.
 * @property {(key: string) => unknown} recall What `remember` kept on this device, or null.
 * @property {(key: string, value: unknown) => void} remember
 * @property {(on: boolean) => void} setSuspense While a game holds a result back, the shell says
 *   nothing that would tell it.
 * @property {(title: string, content: HTMLElement) => { close: () => void, closed: AbortSignal }} openSheet
 *   A dialog like the shell's own, in which a refusal is shown.
 * @property {() => Element} createAfterGame The evening's standings, and the host's "play again"
 *   and "change game", for the results screen. It keeps itself up to date.
 */

/**
 * @template View
 * @typedef {object} Screen
 * @property {HTMLElement} element Fills the space under the shell's bar.
 * @property {(update: Update<View>) => void} update Called for every welcome and patch, which
 *   may be many in one frame. `playback.js` turns them into draws.
 * @property {(game: View) => boolean} [showsThroughPause] A pause then leaves the screen readable.
 * @property {HTMLElement} [pauseControl] A button that is still of use in a pause, for the cover.
 * @property {() => void} [destroy]
 */

/**
 * Each update is a new object, and earlier ones are never changed. The shell reads only `phase`
 * and the `CommonView` of a game's view.
 * @template View
 * @typedef {object} Update
 * @property {View} game
 * @property {RoomView} room
 * @property {You} you On the TV it has no seats.
 * @property {AnyEvent[]} events What led here. Empty after a welcome.
 */

/**
 * @param {GameKind} kind
 * @returns {Promise<Card>}
 */
export async function loadCard(kind) {
  return (await import(`./${kind}/card.js`)).default;
}

/**
 * @param {GameKind} kind
 * @returns {Promise<GameModule<unknown>>}
 */
export async function loadGame(kind) {
  return (await import(`./${kind}/game.js`)).default;
}

/**
 * Whether a show would play the room's packs in their order, with no vote.
 * @param {RoomView} room
 */
export function hasRunningOrder({ settings, supplied_puzzles }) {
  return settings.in_order && settings.only_packs && supplied_puzzles > 0;
}

/**
 * Whether the server's own puzzles are in play, to which alone a difficulty applies.
 * @param {RoomView} room
 */
export function playsBuiltIn({ settings, supplied_puzzles, built_in_puzzles }) {
  return built_in_puzzles > 0 && !(settings.only_packs && supplied_puzzles > 0);
}
