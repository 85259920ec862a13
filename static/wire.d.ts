// Generated from the Rust types by `UPDATE_TYPES=1 cargo test --test client_types`.

/**
 * What just happened, for animation, sound and the log. The state alone is always enough to play.
 */
export type AnyEvent = RoomEvent | GameEvent;

export type ClaimId = number;

export type ClaimView = { id: ClaimId, seat: SeatId, 
/**
 * Four digits, which the asker sees too.
 */
check: string, };

export type EveningStanding = { seat: SeatId, 
/**
 * 3 for each first place, 2 for each second and 1 for each third.
 */
points: number, wins: number, games: number, };

export type GameAction = QuaylightAction | PostAction | HaulAction;

export type GameEvent = QuaylightEvent | PostEvent | HaulEvent;

export type GameKind = "quaylight" | "post" | "haul";

export type GameResult = { 
/**
 * Counts the room's finished games from 1.
 */
number: number, game: GameKind, 
/**
 * Milliseconds since 1970.
 */
finished_at: number, standings: Array<NamedStanding>, };

export type GameView = QuaylightView | PostView | HaulView;

export type HaulAction = { "kind": "spin" };

export type HaulEvent = { "kind": "spun" };

export type HaulView = { phase: string, turn: SeatId | null, };

/**
 * What each game leaves in the room for its next match.
 */
export type Keepsakes = { quaylight: null, post: null, haul: null, };

export type Level = "easy" | "medium" | "hard";

/**
 * A standing that can still be shown after its player has left.
 */
export type NamedStanding = { name: string, seat: SeatId, 
/**
 * From 1. Players who tie share a place, and the next place is skipped.
 */
place: number, score: number, };

export type OwnClaim = { seat: SeatId, check: string, denied: boolean, };

export type PackId = number;

export type PackView = { id: PackId, name: string, puzzles: number, };

/**
 * How many can play a game.
 */
export type Places = { least: number, most: number | null, };

export type PoolView = { used: number, left: number, };

export type PostAction = { "kind": "spin" };

export type PostEvent = { "kind": "spun" };

export type PostView = { phase: string, turn: SeatId | null, };

export type QuaylightAction = { "kind": "spin" };

export type QuaylightEvent = { "kind": "spun" };

export type QuaylightView = { phase: string, turn: SeatId | null, };

export type Reaction = "cheer" | "laugh" | "gasp" | "heart" | "hurry";

export type RemovedView = { id: SeatId, name: string, };

/**
 * An action on the room itself. Any other `kind` belongs to the game.
 */
export type RoomAction = { "kind": "join", name: string, } | { "kind": "claim", seat: SeatId, } | { "kind": "withdraw_claim" } | { "kind": "leave" } | { "kind": "react", reaction: Reaction, } | { "kind": "configure", settings: Partial<Settings>, } | { "kind": "start", players?: Array<SeatId>, } | { "kind": "skip" } | { "kind": "approve_claim", claim: ClaimId, } | { "kind": "deny_claim", claim: ClaimId, } | { "kind": "lock", password: string, } | { "kind": "unlock" } | { "kind": "kick", target: SeatId, } | { "kind": "readmit", target: SeatId, } | { "kind": "make_host", target: SeatId, } | { "kind": "pause" } | { "kind": "resume" } | { "kind": "add_bot", level: Level, } | { "kind": "wipe_used" } | { "kind": "remove_pack", pack: PackId, } | { "kind": "to_lobby" } | { "kind": "switch_game", game: GameKind, };

/**
 * No game may use one of these kinds.
 */
export type RoomEvent = { "kind": "joined", seat: SeatId, } | { "kind": "left", seat: SeatId, name: string, } | { "kind": "removed", seat: SeatId, name: string, } | { "kind": "seat_moved", seat: SeatId, } | { "kind": "crowned", seat: SeatId, lent: boolean, } | { "kind": "game_started", game: GameKind, } | { "kind": "turn_skipped", seat: SeatId | null, } | { "kind": "paused", by: SeatId, } | { "kind": "resumed", by: SeatId, } | { "kind": "reacted", seat: SeatId | null, reaction: Reaction, } | { "kind": "pack_added", name: string, puzzles: number, } | { "kind": "used_wiped" };

export type RoomView = { code: string, game: GameKind, locked: boolean, paused: boolean, 
/**
 * Room milliseconds to a real one: 0 while the clock stands still, and otherwise usually 1.
 */
clock_speed: number, 
/**
 * Who wears the crown now.
 */
host: SeatId | null, 
/**
 * The absent host, while the crown is lent.
 */
crown_lent_by: SeatId | null, seats: Array<SeatView>, 
/**
 * Players whom the host removed, and may readmit.
 */
removed: Array<RemovedView>, places: Places, settings: Settings, puzzles: PoolView, packs: Array<PackView>, keepsakes: Keepsakes, 
/**
 * The latest finished games, oldest first.
 */
results: Array<GameResult>, 
/**
 * The standings over this evening's games, best first.
 */
evening: Array<EveningStanding>, };

/**
 * Counts up from 1 and is never reused in a room, so the order of ids is seat order.
 */
export type SeatId = number;

export type SeatView = { id: SeatId, name: string, online: boolean, bot: boolean, 
/**
 * Null for a person.
 */
level: Level | null, };

export type ServerFrame = { "type": "welcome", rev: number, now: Time, state: State, you: You, build: string, } | { "type": "patch", rev: number, now: Time, ops: Array<{ op: "add" | "replace" | "remove", path: string, value?: unknown }>, events?: Array<AnyEvent>, you?: You, } | { "type": "ok", id: number | null, } | { "type": "error", id?: number, code: string, message: string, } | { "type": "pong", now: Time, };

/**
 * Every game's settings, and the room's own.
 */
export type Settings = { reactions: boolean, 
/**
 * Draw on the room's own packs alone. It has no effect while there are none.
 */
only_packs: boolean, quaylight_unset: boolean, post_unset: boolean, haul_unset: boolean, };

/**
 * The same for everyone in the room.
 */
export type State = { room: RoomView, 
/**
 * Null in the lobby.
 */
game: GameView | null, };

/**
 * Milliseconds on a room's clock, which stands still while nobody can play.
 */
export type Time = number;

/**
 * What differs from one device to the next.
 */
export type You = { seats: Array<SeatId>, 
/**
 * The game actions that each of my seats may take now.
 */
actions: Record<number, Array<string>>, 
/**
 * The host actions open to this device. `add_pack` stands for the upload.
 */
powers: Array<string>, 
/**
 * For the host: who is asking for a seat.
 */
claims: Array<ClaimView>, 
/**
 * My own request for a seat.
 */
claim: OwnClaim | null, 
/**
 * The host removed this device's player, so it cannot join until readmitted.
 */
removed: boolean, };
