// What the sea kit and a race may expect of each other. A race hands `createSeaScreen` a `Race`.

/** @import { Stage, Update } from "../games.js" */
/** @import { Beat } from "../playback.js" */
/** @import { IconName } from "../scene/icons.js" */
/** @import { RosterRow } from "../scene/roster.js" */
/** @import { AnyEvent, CommonView, Position, SeatId, Time } from "../wire.js" */
/** @import { Layout, Plan } from "./chart/layout.js" */

/** @typedef {Position<string>} Place */
/** @typedef {{ lanes: string[], to: Place }} Route The lane picked at each buoy, and where it ends. */
/** @typedef {Partial<Record<string, number>>} Sums By cause. */

/**
 * One choice, as it is drawn on the chart and on its button.
 * @typedef {{ tone: "first" | "second", label: string, routes: Route[] }} Course
 */

/**
 * The part of a race's view that the kit reads.
 * @typedef {CommonView & SeaFields} SeaView
 * @typedef {object} SeaFields
 * @property {string} phase
 * @property {unknown} chart
 * @property {Record<SeatId, SeaPlayer>} players
 * @property {SeatId[]} ranking
 * @property {boolean} [end_needs_majority] It does, unless the view says not.
 * @property {SeatId[]} asked_to_end
 * @property {Time | null} ends_at
 * @property {Time} began
 * @property {Time | null} [ended]
 */

/**
 * @typedef {object} SeaPlayer
 * @property {Place} position
 * @property {number} spaces_left
 * @property {number} place
 * @property {{ earned: Sums, lost: Sums }} ledger
 */

/**
 * @template {SeaView} View
 * @typedef {object} Race
 * @property {string} name The class of its screen.
 * @property {IconName} token What it is scored in.
 * @property {(game: View, seat: SeatId) => number} scoreOf
 * @property {(game: View) => number[]} wheelOf
 * @property {Seating} seating
 * @property {Charting<View>} charting
 * @property {Results<View>} results
 * @property {string[]} moves The kinds of event that take time to watch.
 * @property {(parts: Parts<View>) => Play<View>} createPlay
 */

/**
 * The edge of each seat around one device, by the shape of the screen and the number of seats. An
 * edge is counted in quarter turns clockwise from the bottom, so that play passes to the left.
 * @typedef {Record<"tall" | "wide", Record<number, number[]>>} Seating
 */

/**
 * @template {SeaView} View
 * @typedef {object} Charting
 * @property {(game: View) => Plan} planOf
 * @property {number} zoom How close the camera comes, where 1 suits a move of a few spaces.
 * @property {(game: View, layout: Layout) => SVGElement[]} drawScenery
 * @property {(place: Place, game: View, heading: number) => SVGElement[]} drawSpace Centred on the
 *   origin. `heading` is the way that its lane runs, in radians.
 * @property {(game: View, layout: Layout) => SVGElement[]} drawMarks Whatever lies over the spaces.
 */

/**
 * @template {SeaView} View
 * @typedef {object} Results
 * @property {ResultWords} words
 * @property {(game: View, stage: Stage) => string[]} verdictOf Marram's sentences on how it ended.
 * @property {(game: View, seat: SeatId) => string | undefined} [remarkOn] For the podium, in place
 *   of the boat's best moment.
 */

/**
 * @typedef {object} ResultWords
 * @property {string} heading Of the ledger.
 * @property {string} placing How places are decided in a match that ends early.
 * @property {Record<string, string>} earned The ledger's row for each cause, in order. Causes may
 *   share one.
 * @property {Record<string, string>} lost
 * @property {Record<string, (amount: number) => string>} moment By the cause that a boat did best in.
 */

/**
 * What the kit lends to a race.
 * @template {SeaView} View
 * @typedef {object} Parts
 * @property {Stage} stage
 * @property {ReturnType<typeof import("./chart/chart.js").createChart<View>>} chart
 * @property {ReturnType<typeof import("./dock/dock.js").createDock>} dock
 * @property {ReturnType<typeof import("./helm.js").createHelm>} helm
 * @property {(seat: SeatId) => number | undefined} edgeOf Where a seat sits, around one device.
 * @property {(seat: SeatId) => Element} purseOf Where a seat's winnings fly to.
 * @property {(update: Update<View>) => void} showScores Ahead of the draw, as events are acted out.
 */

/**
 * The race's own part of the screen.
 * @template {SeaView} View
 * @typedef {object} Play
 * @property {Element} tool The first of the instruments.
 * @property {Element[]} [overlays] They lie on the clear part of the chart, facing the player on turn.
 * @property {(seat: SeatId) => Tally<View>} createTally What a seat's plaque shows after its name.
 * @property {(game: View, seat: SeatId) => Partial<RosterRow>} rowOf Likewise, for the roster.
 * @property {(place: Place, game: View) => void} explain A space has been tapped.
 * @property {(latest: Update<View>) => void} draw
 * @property {(event: AnyEvent, beat: Beat<View>) => Promise<unknown>} actOut
 */

/**
 * @template View
 * @typedef {{ element: Element, update: (game: View) => void }} Tally
 */

export {};
