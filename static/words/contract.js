// What a word game hands to the kit, and what the kit lends back. The kit knows no game.

/** @import { Stage, Update } from "../games.js" */
/** @import { IconName } from "../scene/icons.js" */
/** @import { Badge } from "../scene/roster.js" */
/** @import { Spoke } from "../scene/wheel.js" */
/** @import { GameAction, RoomView, SeatId, Time } from "../wire.js" */
/** @import { AnswerForm } from "./controls/answer.js" */
/** @import { KeyMark } from "./controls/keyboard.js" */
/** @import { Shown, WordView } from "./view.js" */

/** @typedef {(seat: SeatId) => string} NameOf */

/**
 * @template [View=any]
 * @typedef {object} WordGame
 * @property {string} name The screen's class, for the game's own style sheet.
 * @property {Words<View>} words
 * @property {Scoring<View>} scoring
 * @property {WheelLooks<View>} wheel
 * @property {Controls<View>} controls
 * @property {(room: RoomView) => LessonCard[]} lesson A few, shown before the first puzzle.
 * @property {Secret<View>} [secret]
 * @property {(kit: Kit) => OwnParts<View>} createParts
 */

/**
 * @template View
 * @typedef {object} Words
 * @property {string} race What the game calls a race to the bell, in lower case.
 * @property {string} over The heading of the results.
 * @property {Record<string, string>} parts The name of each phase.
 * @property {(shown: Shown<View>) => string} phase The line over the category.
 * @property {(shown: Shown<View>) => boolean} hasOwnOrder The parts do not come as they usually do.
 * @property {(shown: Shown<View>) => boolean} hasFinaleAhead
 * @property {(shown: Shown<View>, nameOf: NameOf) => string | undefined} advice Marram's line, or
 *   nothing for the kit's own.
 * @property {Record<string, Teller<any> | undefined>} events
 *   Lines for the log, by the event's kind. The kit has them for its own events.
 * @property {string[]} uncaptioned Kinds of event that the screen shows better than a caption would.
 * @property {string[]} turningPoints Likewise, and they make the last caption old news.
 * @property {(event: any) => Headline | undefined} headline What an event writes on the banner.
 * @property {(game: View & WordView) => string} [bell] Under a bell that nobody here can ring.
 */

/**
 * What the server has told, and the page keeps to itself for a beat.
 * @template View
 * @typedef {object} Secret
 * @property {(game: View & WordView) => Time | undefined} dueAt Nothing, for a view that holds none.
 * @property {string} toldBy The kind of event that gives it away, which waits until then.
 * @property {(game: View & WordView) => View & WordView} hide The view to show meanwhile.
 */

/**
 * @template Event
 * @typedef {(event: Event, nameOf: NameOf, shown: Shown) => string | string[]} Teller
 */

/** @typedef {{ title: string, line: string, picture: () => Element }} LessonCard */

/** @typedef {{ words: string, tone?: "good" | "bad" | "plain" }} Headline */

/**
 * @template View
 * @typedef {object} Scoring
 * @property {IconName} token What flies about.
 * @property {number} perToken How many points one flying token stands for.
 * @property {number} correction What the host's desk offers to give or take, until it is changed.
 * @property {(amount: number) => string} format
 * @property {{ icon: IconName, label: string }} safe Points that nothing takes.
 * @property {{ icon: IconName, label: string, shows: (game: View & WordView) => boolean }} atRisk
 * @property {(game: View & WordView, seat: SeatId) => Score} of Asked only of those who play.
 * @property {(game: View & WordView) => Stake | null} stake
 * @property {(game: View & WordView) => Outcome | null} outcome Of the puzzle, in its reveal.
 * @property {(game: View & WordView, seat: SeatId) => string} bestMoment For the podium.
 */

/**
 * @typedef {object} Score
 * @property {number} safe
 * @property {number} atRisk
 * @property {Badge[]} [badges]
 * @property {boolean} [dimmed]
 * @property {boolean} [done] The seat has made its move, where all move at once.
 */

/**
 * The one number that everyone watches.
 * @typedef {object} Stake
 * @property {string} label
 * @property {number | string} figure A number is points, and rolls to its next value.
 * @property {() => Element} picture
 */

/**
 * @typedef {object} Outcome
 * @property {SeatId[]} solvers
 * @property {string} [verdict] What the ribbon says when there is no solver, if not the kit's line.
 * @property {Account[]} accounts One for a side, in the order to list them.
 */

/**
 * @typedef {object} Account
 * @property {SeatId} seat
 * @property {number} amount Above 0, what was made safe. Below, what was at risk and is lost.
 * @property {string[]} reasons
 */

/**
 * @template View
 * @typedef {object} WheelLooks
 * @property {(game: View & WordView) => boolean} shows It also shows whenever it turns.
 * @property {(spoke: any) => Spoke} pennant
 * @property {(game: View & WordView) => { icon: IconName, words: string }[]} legend
 */

/**
 * @template View
 * @typedef {object} Controls
 * @property {(game: View & WordView) => boolean} callsVowels Whether `call` takes vowels too.
 * @property {(shown: Shown<View>) => string} vowelPrice Beside the vowels on sale.
 * @property {(game: View & WordView, letter: string) => KeyMark | undefined} [keyMark]
 * @property {(shown: Shown<View>) => Partial<AnswerForm> | undefined} [answer] How the form differs
 *   from a plain `solve`.
 * @property {(game: View) => boolean} [isLastLetter] The answer is due as soon as it is called.
 * @property {(game: View & WordView) => boolean} [passIsFinal] It is then called giving up.
 * @property {(masked: Update<View>, latest: Update<View>, before: Update<View>) => Update<View>} [midSpin]
 *   Lets through what may change while the wheel turns. By default nothing does.
 */

/**
 * @typedef {object} Kit
 * @property {Stage} stage
 * @property {AbortSignal} signal Aborts when the screen is taken down.
 * @property {ReturnType<typeof import("./phrase/lanterns.js").createLanterns>} lanterns
 * @property {ReturnType<typeof import("./show/cues.js").createCues>} cues
 */

/**
 * @template [View=unknown]
 * @typedef {{ element: HTMLElement, update: (shown: Shown<View>) => void }} Part
 */

/**
 * A part hides itself when it has nothing to show.
 * @template View
 * @typedef {object} OwnParts
 * @property {Part<View>[]} features They share the space of the bell and the wheel.
 * @property {Part<View>[]} [controls] They go between the letters and the buttons.
 * @property {Record<string, ((event: any, shown: Shown<View>) => unknown) | undefined>} effects Sounds
 *   and motion, by the event's kind. Each replaces the kit's own for that kind.
 * @property {(action: GameAction, shown: Shown<View>) => void} [onAct] Hears what the dock sends.
 */

/**
 * @template {{ kind: string }} Event
 * @template [View=unknown]
 * @typedef {{ [Kind in Event["kind"]]?: (event: Extract<Event, { kind: Kind }>, shown: Shown<View>) => unknown }} Effects
 */

export {};
