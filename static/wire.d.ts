// Generated from the Rust types by `UPDATE_TYPES=1 cargo test --test client_types`.

/**
 * The one wait that an offline player gets, on the room clock.
 */
export type Absence = { seat: SeatId, since: Time, until: Time, };

/**
 * The letters that can be called, and how other characters are read.
 */
export type Alphabet = { language: Language, letters: string, vowels: string, 
/**
 * The keys, row by row and the vowels first. A small phone has room for nine to a row.
 */
keyboard: Array<string>, 
/**
 * Where the language's capital is not Unicode's. These are replaced before anything else.
 */
capitals: Record<string, string>, 
/**
 * An answer is matched in capitals, decomposed (NFKD) but for the alphabet's own letters, with
 * these characters spelt out, and with only its letters and digits kept.
 */
spellings: Record<string, string>, };

/**
 * What just happened, for animation, sound and the log. The state alone is always enough to play.
 */
export type AnyEvent = RoomEvent | GameEvent;

export type BallotEvent = { "kind": "voted", seat: SeatId, category: string, } | { "kind": "unvoted", seat: SeatId, category: string, } | { "kind": "suggested", seat: SeatId, category: string, existing: boolean, has_puzzles: boolean, } | { "kind": "suggestion_deleted" } | { "kind": "voting_closed", chosen: Array<string>, passed_over: Array<string>, };

export type BallotView = { 
/**
 * The room's categories by name, then suggestions as they came.
 */
categories: Array<CategoryView>, votes_each: number, suggestions_each: number, longest_suggestion: number, };

export type BestScore = { seat: SeatId, 
/**
 * The seat may have been given up since.
 */
name: string, score: number, 
/**
 * It was set in the last game that finished.
 */
latest: boolean, };

/**
 * What each game has left in the room for its next match.
 */
export type Carryovers = { classic: null, quaylight: null, voyage: null, post: null, starboard: StarboardCarryover, haul: HaulCarryover, };

export type CategoryView = { name: string, votes: Array<SeatId>, suggested_by: SeatId | null, 
/**
 * Without any, it is passed over however many vote for it.
 */
has_puzzles: boolean, 
/**
 * The part of a suggestion that found puzzles, where the whole found none.
 */
read_as?: string, 
/**
 * Some of its puzzles come from a host's own pack.
 */
supplied: boolean, };

export type ClaimId = number;

export type ClaimView = { id: ClaimId, seat: SeatId, 
/**
 * Four digits, which the asker sees too.
 */
check: string, };

/**
 * What a player may ask for. Letters are taken in either case.
 */
export type ClassicAction = { "kind": "vote", category: string, } | { "kind": "unvote", category: string, } | { "kind": "suggest", name: string, } | { "kind": "close_voting" } | { "kind": "ring" } | { "kind": "spin" } | { "kind": "call", letter: string, } | { "kind": "buy_vowel", letter: string, } | { "kind": "declare" } | { "kind": "suggest_letter", letter: string, } | { "kind": "solve", text: string, } | { "kind": "pass" };

export type ClassicBonus = { step: ClassicBonusStep, finalist: SeatId, 
/**
 * Lit from the start.
 */
given: string, 
/**
 * They join `called`, and light, when the picking is over.
 */
picks: string, consonants_left: number, vowels_left: number, callable: string, reveal: ClassicOutcome | null, 
/**
 * What the envelope held. Left out until the reveal.
 */
envelope?: number, 
/**
 * Null with no puzzle up.
 */
category: string | null, 
/**
 * From a pack's `clue` column. Null while covered.
 */
clue: string | null, 
/**
 * The puzzle comes from a host's own pack.
 */
supplied: boolean, 
/**
 * In capitals, with `_` for a dark lantern. Empty with no puzzle up, or one covered by a pause.
 */
ropes: Array<string>, 
/**
 * In the order of calling.
 */
called: string, 
/**
 * The latest few that were said aloud, oldest first. Empty while covered or hidden.
 */
wrong_answers: Array<WrongAnswerView>, };

export type ClassicBonusStep = "picking" | "solving" | "reveal";

export type ClassicEnding = "played_out" | "finalist_left" | "too_few_players" | "out_of_puzzles";

/**
 * What just happened. Within one patch, events after a `spun` belong after the wheel stops.
 */
export type ClassicEvent = { "kind": "hung", phase: ClassicPart, round: number, category: string, } | { "kind": "spun", seat: SeatId | null, landed: number, spoke: ClassicSpoke, stops_at: Time, } | { "kind": "bankrupted", seat: SeatId, dollars: number, } | { "kind": "turn_lost", seat: SeatId, } | { "kind": "called", seat: SeatId, letter: string, lanterns: number, dollars: number, free: boolean, } | { "kind": "vowel_bought", seat: SeatId, letter: string, lanterns: number, price: number, } | { "kind": "declared", seat: SeatId, } | { "kind": "picked", seat: SeatId, letter: string, } | { "kind": "picks_lit", letters: string, lanterns: number, } | { "kind": "revealed", phase: ClassicPart, phrase: string, outcome: ClassicOutcome, } | { "kind": "envelope_opened", dollars: number, won: boolean, } | BallotEvent | ContestEvent | RaceEvent | TurnEvent;

export type ClassicMoment = { phase: ClassicPart, dollars: number, };

export type ClassicOutcome = { 
/**
 * Null if nobody solved it.
 */
solver: SeatId | null, banked: number, 
/**
 * The solver had earned less than the least win, and banked that in its place.
 */
raised: boolean, 
/**
 * The round money that the others had.
 */
lost: { [key in SeatId]: number }, };

/**
 * The phases that have a puzzle.
 */
export type ClassicPart = "toss_up" | "round" | "speed" | "tiebreak" | "bonus";

export type ClassicResults = { 
/**
 * Best first. A score includes the consolation, and a place does not.
 */
standings: Array<Standing>, 
/**
 * Each player's biggest win. One who solved nothing has none.
 */
moments: { [key in SeatId]: ClassicMoment }, 
/**
 * Who was given the consolation.
 */
consoled: Array<SeatId>, ending: ClassicEnding, };

export type ClassicRound = { step: ClassicRoundStep, 
/**
 * The result of this round's last spin.
 */
spoke: ClassicSpoke | null, spin: SpinView | null, 
/**
 * The letters that `call` takes, whenever it is on offer.
 */
callable: string, 
/**
 * The letters that `buy_vowel` takes, whenever it is on offer.
 */
buyable: string, vowel_price: number, 
/**
 * What a consonant pays for each lantern in a Free Play.
 */
free_play_value: number, 
/**
 * No consonant is dark, so spinning has stopped.
 */
no_consonants: boolean, 
/**
 * No vowel is dark, so buying has stopped.
 */
no_vowels: boolean, 
/**
 * What the player on turn would bank by solving now.
 */
prize: number, reveal: ClassicOutcome | null, 
/**
 * When a page ranks the players. Set in the reveal.
 */
scoreboard_at: Time | null, 
/**
 * Null with no puzzle up.
 */
category: string | null, 
/**
 * From a pack's `clue` column. Null while covered.
 */
clue: string | null, 
/**
 * The puzzle comes from a host's own pack.
 */
supplied: boolean, 
/**
 * In capitals, with `_` for a dark lantern. Empty with no puzzle up, or one covered by a pause.
 */
ropes: Array<string>, 
/**
 * In the order of calling.
 */
called: string, 
/**
 * The latest few that were said aloud, oldest first. Empty while covered or hidden.
 */
wrong_answers: Array<WrongAnswerView>, };

export type ClassicRoundStep = "choose" | "call" | "free_play" | "reveal";

export type ClassicScore = { 
/**
 * Earned in this puzzle, and kept only by solving it.
 */
round: number, bank: number, };

export type ClassicSpeed = { step: ClassicSpeedStep, 
/**
 * The round's amount.
 */
spoke: ClassicSpoke, 
/**
 * The spin that set it.
 */
spin: SpinView, 
/**
 * How many spins in a row that took.
 */
spins: number, callable: string, 
/**
 * What the player on turn would bank by solving now.
 */
prize: number, reveal: ClassicOutcome | null, 
/**
 * When a page ranks the players. Set in the reveal.
 */
scoreboard_at: Time | null, 
/**
 * Null with no puzzle up.
 */
category: string | null, 
/**
 * From a pack's `clue` column. Null while covered.
 */
clue: string | null, 
/**
 * The puzzle comes from a host's own pack.
 */
supplied: boolean, 
/**
 * In capitals, with `_` for a dark lantern. Empty with no puzzle up, or one covered by a pause.
 */
ropes: Array<string>, 
/**
 * In the order of calling.
 */
called: string, 
/**
 * The latest few that were said aloud, oldest first. Empty while covered or hidden.
 */
wrong_answers: Array<WrongAnswerView>, };

export type ClassicSpeedStep = "letter" | "solving" | "reveal";

export type ClassicSpoke = { "kind": "money", value: number, } | { "kind": "bankrupt" } | { "kind": "lose_turn" } | { "kind": "free_play" };

export type ClassicTossUp = { step: ClassicTossUpStep, prize: number, 
/**
 * Null in the reveal.
 */
race: RaceView | null, reveal: ClassicOutcome | null, 
/**
 * Who takes the round's first turn. Set in a toss-up's reveal.
 */
starter: SeatId | null, 
/**
 * Null with no puzzle up.
 */
category: string | null, 
/**
 * From a pack's `clue` column. Null while covered.
 */
clue: string | null, 
/**
 * The puzzle comes from a host's own pack.
 */
supplied: boolean, 
/**
 * In capitals, with `_` for a dark lantern. Empty with no puzzle up, or one covered by a pause.
 */
ropes: Array<string>, 
/**
 * In the order of calling.
 */
called: string, 
/**
 * The latest few that were said aloud, oldest first. Empty while covered or hidden.
 */
wrong_answers: Array<WrongAnswerView>, };

export type ClassicTossUpStep = "lighting" | "ringing" | "answering" | "reveal";

export type ClassicView = { 
/**
 * Everyone who is playing.
 */
scores: { [key in SeatId]: ClassicScore }, 
/**
 * Clockwise.
 */
wheel: Array<ClassicSpoke>, 
/**
 * Who acts for the side that the game is waiting for, if it is waiting for just one.
 */
turn: SeatId | null, 
/**
 * Every seat of that side.
 */
awaited: Array<SeatId>, 
/**
 * The seats in this match, in order. Any other seat watches.
 */
playing: Array<SeatId>, 
/**
 * From 1. It is 0 in voting, and stays at the last round afterwards.
 */
round: number, rounds: number, 
/**
 * Counts the puzzles from 1, tiebreaks apart. It is 0 until the first hangs.
 */
puzzle: number, puzzles: number, 
/**
 * The puzzles are the host's list, and there is no vote.
 */
in_order: boolean, pace: Pace, 
/**
 * The seats of each of the room's teams. Empty if everyone plays alone.
 */
teams: Array<Array<SeatId>>, 
/**
 * The member who acts for each team that is playing, or last did.
 */
spinners: Array<SeatId>, 
/**
 * Each puzzle, once the game is over.
 */
record: Array<Played>, 
/**
 * When the present step runs out. While lanterns light, when the race would end unsolved.
 */
deadline: Time | null, 
/**
 * The full length of the countdown to `deadline`. More than this is left while the wheel
 * turns, or after an outage. Null when no countdown should show.
 */
timer_ms: number | null, 
/**
 * Latecomers, who are dealt in if another round comes.
 */
waiting: Array<SeatId>, alphabet: Alphabet, } & ({ "phase": "voting", ballot: BallotView, } | { "phase": "toss_up" } & ClassicTossUp | { "phase": "round" } & ClassicRound | { "phase": "speed" } & ClassicSpeed | { "phase": "tiebreak" } & ClassicTossUp | { "phase": "bonus" } & ClassicBonus | { "phase": "over", results: ClassicResults, 
/**
 * Left out if the game ended before the bonus round.
 */
envelope?: number, });

/**
 * A column's letters, as a spreadsheet shows them.
 */
export type Column = string;

/**
 * The part of every game's view that can be read without knowing the game.
 */
export type CommonView = { 
/**
 * Who acts for the side that the game is waiting for, if it is waiting for just one.
 */
turn: SeatId | null, 
/**
 * Every seat of that side.
 */
awaited: Array<SeatId>, 
/**
 * The seats in this match, in order. Any other seat watches.
 */
playing: Array<SeatId>, };

export type ContestEvent = { "kind": "dealt_in", seat: SeatId, } | { "kind": "lot_drawn", seat: SeatId, among: Array<SeatId>, } | { "kind": "game_over", winners: Array<SeatId>, } | { "kind": "spinner_changed", seat: SeatId, } | { "kind": "score_adjusted", seat: SeatId, by: number, } | { "kind": "said_aloud", seat: SeatId, right: boolean, } | { "kind": "puzzle_skipped" };

/**
 * The part of a word game's view that is there in every phase.
 */
export type ContestView = { 
/**
 * From 1. It is 0 in voting, and stays at the last round afterwards.
 */
round: number, rounds: number, 
/**
 * Counts the puzzles from 1, tiebreaks apart. It is 0 until the first hangs.
 */
puzzle: number, puzzles: number, 
/**
 * The puzzles are the host's list, and there is no vote.
 */
in_order: boolean, pace: Pace, 
/**
 * The seats of each of the room's teams. Empty if everyone plays alone.
 */
teams: Array<Array<SeatId>>, 
/**
 * The member who acts for each team that is playing, or last did.
 */
spinners: Array<SeatId>, 
/**
 * Each puzzle, once the game is over.
 */
record: Array<Played>, 
/**
 * When the present step runs out. While lanterns light, when the race would end unsolved.
 */
deadline: Time | null, 
/**
 * The full length of the countdown to `deadline`. More than this is left while the wheel
 * turns, or after an outage. Null when no countdown should show.
 */
timer_ms: number | null, 
/**
 * Latecomers, who are dealt in if another round comes.
 */
waiting: Array<SeatId>, alphabet: Alphabet, };

/**
 * How hard a puzzle is, or a room would like them to be.
 */
export type Difficulty = "any" | "easy" | "medium" | "hard";

export type EndingEvent = { "kind": "asked_to_end", seat: SeatId, } | { "kind": "played_on", seat: SeatId, } | { "kind": "finished", ending: RaceEnding, };

/**
 * A refusal, in an `error` frame or as the body of an HTTP error.
 */
export type ErrorBody = { 
/**
 * Several causes may share one.
 */
code: string, 
/**
 * One for each cause.
 */
reason: string, 
/**
 * The values that the message is made from.
 */
params: Record<string, unknown>, 
/**
 * In English, and fit to show a player.
 */
message: string, };

export type EveningStanding = { seat: SeatId, 
/**
 * By the `evening_points` of the facts.
 */
points: number, wins: number, games: number, };

/**
 * The same in every room, for as long as the server runs.
 */
export type Facts = { 
/**
 * In visible characters, of which one emoji is one.
 */
longest_name: number, 
/**
 * This and the other lengths are in code points.
 */
longest_answer: number, longest_password: number, longest_pack_name: number, largest_pack_bytes: number, most_packs: number, most_seats: number, 
/**
 * How long the host is away before the crown is lent to someone whom they sat with.
 */
crown_wait_seconds: number, 
/**
 * How long the host is away before the crown is lent to anyone seated.
 */
host_gone_seconds: number, 
/**
 * How long after a first loan, with the host still away, the crown is the borrower's own.
 */
crown_keep_seconds: number, 
/**
 * How long the host is away before a lent crown may give their seat to a claimant.
 */
host_claim_wait_seconds: number, 
/**
 * How long a claim waits for the host.
 */
claim_seconds: number, 
/**
 * What each of the first places earns towards the evening's standings.
 */
evening_points: Array<number>, bot_names: Record<Level, string>, 
/**
 * How many boats there are to choose from.
 */
boats: number, presets: Array<Preset>, };

export type GameAction = ClassicAction | QuaylightAction | VoyageAction | PostAction | StarboardAction | HaulAction;

export type GameEvent = ClassicEvent | QuaylightEvent | VoyageEvent | PostEvent | StarboardEvent | HaulEvent;

export type GameKind = "classic" | "quaylight" | "voyage" | "post" | "starboard" | "haul";

/**
 * One entry of `GET /api/games`.
 */
export type GameListing = { id: GameKind, places: Places, minutes: Minutes, 
/**
 * It can be played in teams, presented and directed.
 */
show: boolean, 
/**
 * The settings that the game obeys.
 */
settings: Array<SettingChoice>, };

export type GameResult = { 
/**
 * Counts the room's finished games from 1.
 */
number: number, game: GameKind, 
/**
 * Milliseconds since 1970.
 */
finished_at: number, standings: Array<NamedStanding>, };

export type GameView = ClassicView | QuaylightView | VoyageView | PostView | StarboardView | HaulView;

export type HaulAction = { "kind": "cast" } | { "kind": "head_home" } | { "kind": "mend", spoke: number, };

export type HaulCarryover = { wreck: number, 
/**
 * Highest first. Of equal scores, the earlier stands higher.
 */
best: Array<BestScore>, };

export type HaulEnding = "home" | "wore_out" | "snagged" | "skipped";

/**
 * A finished trip.
 */
export type HaulEntry = { ending: HaulEnding, 
/**
 * What the net held at the end, whether or not it was landed.
 */
net: number, casts: number, 
/**
 * How much of the net came out of the wreck.
 */
salvage: number, };

export type HaulEvent = { "kind": "cast", seat: SeatId, spoke: number, found: HaulSpoke, gained: number, } | { "kind": "mended", seat: SeatId, spoke: number, restored: HaulSpoke, } | { "kind": "trip_ended", seat: SeatId, ending: HaulEnding, net: number, sunk: number, };

/**
 * What a player's game will be remembered for.
 */
export type HaulMoment = { "kind": "wore_out_the_wheel", fish: number, } | { "kind": "raised_the_wreck", fish: number, } | { "kind": "got_away", fish: number, } | { "kind": "never_snagged" } | { "kind": "best_haul", fish: number, casts: number, } | { "kind": "empty_handed" };

/**
 * The prospects of the next cast.
 */
export type HaulOdds = { 
/**
 * How many of the spokes would end the trip.
 */
snags: number, 
/**
 * The average change in the net, to a tenth of a fish.
 */
worth: number, 
/**
 * The most that it could add.
 */
best: number, };

export type HaulPhase = "fishing" | "over";

export type HaulPlayer = { score: number, mends: number, logbook: Array<HaulEntry>, 
/**
 * Null until the game is over.
 */
best_moment: HaulMoment | null, };

export type HaulSpoke = "snag" | "shoal" | "wreck" | number;

/**
 * The whole game but its luck.
 */
export type HaulView = { phase: HaulPhase, 
/**
 * Which of their trips the player on turn is making, from 1.
 */
trip: number, trips: number, wheel: Array<HaulSpoke>, 
/**
 * The wheel as each trip finds it. A spoke that differs in `wheel` is worn.
 */
fresh_wheel: Array<HaulSpoke>, 
/**
 * The last cast's spoke, even if that cast ended a trip.
 */
landed: number | null, 
/**
 * How many casts this trip has made.
 */
casts: number, net: number, 
/**
 * The fish that lie in the wreck.
 */
wreck: number, odds: HaulOdds, 
/**
 * The spokes that the player on turn may mend, each with the odds that mending it would give.
 */
mendable: { [key in number]: HaulOdds }, 
/**
 * Who made the trip before this one. It is the last in their logbook.
 */
last_out: SeatId | null, 
/**
 * Those who have yet to finish this trip, in the order in which they go, starting with `turn`.
 */
still_to_sail: Array<SeatId>, 
/**
 * Whether the last trips go by score, highest first. If not, they go by seat like the others.
 */
leader_first: boolean, players: { [key in SeatId]: HaulPlayer }, 
/**
 * Empty until the game is over.
 */
standings: Array<Standing>, 
/**
 * Who acts for the side that the game is waiting for, if it is waiting for just one.
 */
turn: SeatId | null, 
/**
 * Every seat of that side.
 */
awaited: Array<SeatId>, 
/**
 * The seats in this match, in order. Any other seat watches.
 */
playing: Array<SeatId>, };

/**
 * What puzzles are written in. Each has its alphabet.
 */
export type Language = "en" | "es" | "de" | "fr" | "pl" | "tr" | "el" | "ru";

/**
 * Where a boat's points came from and went.
 */
export type Ledger<Source, Expense> = { earned: { [key in Source & string]?: number }, lost: { [key in Expense & string]?: number }, };

export type Level = "easy" | "medium" | "hard";

/**
 * How long a game lasts with the default settings.
 */
export type Minutes = { least: number, most: number, };

/**
 * A standing that can still be shown after its player has left.
 */
export type NamedStanding = { name: string, seat: SeatId, 
/**
 * From 1. Players who tie share a place, and the next place is skipped.
 */
place: number, score: number, 
/**
 * The score was handed out, as a consolation prize is, and earns no evening points.
 */
gift: boolean, 
/**
 * The index of the team that they played in.
 */
team: number | null, };

export type OwnClaim = { seat: SeatId, check: string, denied: boolean, };

/**
 * How long players are given.
 */
export type Pace = "normal" | "gentle" | "host";

/**
 * One puzzle as it is typed, which may not be fit to play.
 */
export type PackEntry = { category?: string, answer: string, clue?: string, 
/**
 * Separated by commas or semicolons.
 */
topics?: string, 
/**
 * The room has played it. This is only ever sent, and never read.
 */
used?: boolean, };

export type PackId = number;

/**
 * How a sheet was read.
 */
export type PackLayout = { 
/**
 * Its row, or 0 for none.
 */
header: number, answer: Column, category: Column | null, clue: Column | null, topics: Column | null, };

/**
 * The reply to an upload. It stays small however large the pack is.
 */
export type PackPreview = { name: string, language: Language, puzzle_count: number, category_count: number, problem_count: number, 
/**
 * The first few.
 */
puzzles: Array<PackSample>, 
/**
 * The first 200.
 */
problems: Array<PackProblem>, 
/**
 * The first 200 rows that are kept, but without their clues.
 */
clue_problems: Array<PackProblem>, 
/**
 * What the reader assumed or left out.
 */
notes: Array<string>, 
/**
 * In step with `notes`.
 */
note_reasons: Array<PackReason>, 
/**
 * What it assumed on weak evidence.
 */
doubts: Array<string>, 
/**
 * In step with `doubts`.
 */
doubt_reasons: Array<PackReason>, 
/**
 * Of the first sheet that is read. An editor's entries have none.
 */
table: PackTable | null, 
/**
 * How that table was read.
 */
layout: PackLayout | null, 
/**
 * The name of a pack with the same answers that the room already had.
 */
same_as: string | null, };

export type PackProblem = { 
/**
 * As a spreadsheet shows it, from 1.
 */
row: number, 
/**
 * Names the sheet too, where several were read.
 */
message: string, reason: string, params: Record<string, any>, };

/**
 * A fault, a note or a doubt, with its fields as the params. Where several sheets are read, `sheet`
 * is added to them.
 */
export type PackReason = { reason: string, params: Record<string, any>, };

export type PackSample = { category: string, answer: string, clue?: string, };

/**
 * The top of a sheet as the file has it, for the host to say what each column holds.
 */
export type PackTable = { 
/**
 * The first that are filled, with any title and header.
 */
rows: Array<PackTableRow>, columns: number, };

export type PackTableRow = { row: number, 
/**
 * One for each column, cut short.
 */
cells: Array<string>, };

/**
 * What would become of one entry.
 */
export type PackTrial = { 
/**
 * Empty if it cannot hang.
 */
ropes: Array<string>, 
/**
 * What is wrong with it, or with its clue.
 */
problem: string | null, 
/**
 * Of the problem, if there is one.
 */
reason?: string, params?: Record<string, any>, 
/**
 * The room has played this answer.
 */
used: boolean, };

export type PackView = { id: PackId, name: string, puzzles: number, };

/**
 * What everyone may see of a phrase.
 */
export type PhraseView = { 
/**
 * Null with no puzzle up.
 */
category: string | null, 
/**
 * From a pack's `clue` column. Null while covered.
 */
clue: string | null, 
/**
 * The puzzle comes from a host's own pack.
 */
supplied: boolean, 
/**
 * In capitals, with `_` for a dark lantern. Empty with no puzzle up, or one covered by a pause.
 */
ropes: Array<string>, 
/**
 * In the order of calling.
 */
called: string, 
/**
 * The latest few that were said aloud, oldest first. Empty while covered or hidden.
 */
wrong_answers: Array<WrongAnswerView>, };

/**
 * How many can play a game.
 */
export type Places = { least: number, most: number | null, };

/**
 * One puzzle of a finished show.
 */
export type Played = { 
/**
 * The phase that it hung in.
 */
part: string, category: string, 
/**
 * In capitals, as it hung.
 */
answer: string, language: Language, solvers: Array<SeatId>, 
/**
 * What it added to each score, if anything. A team's pay is under each of its seats.
 */
paid: { [key in SeatId]: number }, };

export type PoolView = { used: number, left: number, };

/**
 * A space on a chart. Reaches, and the spaces of a lane, count from 0.
 */
export type Position<Lane> = { "kind": "buoy", reach: number, } | { "kind": "lane", reach: number, lane: Lane, index: number, } | { "kind": "last_light" };

export type PostAction = { "kind": "spin" } | { "kind": "use_gear", gear: PostGear, } | { "kind": "sail", take: PostTake, } | { "kind": "lane", lane: PostLane, } | { "kind": "buy", gear: PostGear, } | { "kind": "decline" } | { "kind": "task", done: boolean, } | { "kind": "end" } | { "kind": "play_on" };

/**
 * The way from Home Quay to Last Light. It never changes during a match.
 */
export type PostChart = { reaches: Array<PostReach>, };

/**
 * What a space does to one boat. A preview foretells it, and an event reports it.
 */
export type PostEncounter = { "kind": "delivery", reach: number, stamps: number, } | { "kind": "nothing_to_deliver", reach: number, } | { "kind": "salvage" } | { "kind": "chandlery" } | { "kind": "nothing_to_buy" } | { "kind": "task", stamps: number, } | { "kind": "gathering", stamps: number, } | { "kind": "flotsam" } | { "kind": "kelp" } | { "kind": "gulls_take_parcel" } | { "kind": "gulls_take_stamps", stamps: number, } | { "kind": "sheltered" } | { "kind": "arrival", place: number, stamps: number, for_parcels: number, };

export type PostEvent = { "kind": "turn_began", seat: SeatId, } | { "kind": "spun", seat: SeatId, spoke: number, number: number, } | { "kind": "gear_used", seat: SeatId, gear: PostGear, } | { "kind": "set_sail", seat: SeatId, take: PostTake, spaces: number, wake: number, } | { "kind": "lane_picked", seat: SeatId, lane: PostLane, } | { "kind": "moved", seat: SeatId, to: Position<PostLane>, } | { "kind": "met", seat: SeatId, encounter: PostEncounter, } | { "kind": "found", seat: SeatId, find: PostFind, } | { "kind": "bought", seat: SeatId, gear: PostGear, price: number, } | { "kind": "task_answered", seat: SeatId, done: boolean, stamps: number, } | { "kind": "waited", seat: SeatId, stamps: number, } | EndingEvent;

export type PostExpense = "gear" | "gulls";

/**
 * What turns up in the flotsam.
 */
export type PostFind = { "kind": "stamps", stamps: number, } | { "kind": "parcel" } | { "kind": "gear", gear: PostGear, } | { "kind": "current" };

export type PostGear = "jib" | "anchor" | "tarpaulin" | "spare_sack";

export type PostLane = "channel" | "coast";

/**
 * What the match is waiting for.
 */
export type PostPhase = "spin" | "sail" | "lane" | "chandlery" | "task" | "over";

export type PostPlayer = { position: Position<PostLane>, parcels: number, 
/**
 * What is in the locker.
 */
gear: Array<PostGear>, pull: PostPull | null, 
/**
 * The spaces added to its first move. It is 0 once the boat has left Home Quay.
 */
head_start: number, ledger: Ledger<PostSource, PostExpense>, stamps: number, arrived: boolean, 
/**
 * From 1, for the first boat in.
 */
arrival: number | null, 
/**
 * By the shortest way.
 */
spaces_left: number, 
/**
 * From 1. Boats that tie on everything share a place.
 */
place: number, };

/**
 * What one choice would lead to, so that neither a page nor a bot needs the rules.
 */
export type PostPreview = { 
/**
 * The gear that would be used first.
 */
gear: PostGear | null, 
/**
 * Null for the rest of a move that is under way.
 */
take: PostTake | null, spaces: number, 
/**
 * The number that the next player would find in the wake. Null before the spin.
 */
leaves: number | null, 
/**
 * One for each way of picking lanes, channels first.
 */
routes: Array<PostRoute>, };

/**
 * What the end of one move does to the length of the next.
 */
export type PostPull = "kelp" | "current";

/**
 * Two lanes from one buoy to the next.
 */
export type PostReach = { 
/**
 * The name of the island on its coast.
 */
island: string, channel: Array<PostSpace>, coast: Array<PostSpace>, };

export type PostRoute = { 
/**
 * The lane picked at each buoy on the way.
 */
lanes: Array<PostLane>, to: Position<PostLane>, 
/**
 * From there to Last Light, by the shortest way.
 */
spaces_left: number, 
/**
 * In order, supposing that nothing is bought on the way.
 */
meets: Array<PostEncounter>, 
/**
 * How many would be aboard afterwards.
 */
parcels: number, };

export type PostSource = "start" | "deliveries" | "gatherings" | "flotsam" | "arrival" | "parcels" | "waiting";

export type PostSpace = "water" | "island" | "chandlery" | "gathering" | "flotsam" | "kelp" | "gulls";

/**
 * Which of the two numbers a player sails.
 */
export type PostTake = "spun" | "wake";

export type PostTask = { 
/**
 * The same in every language. `text` is English.
 */
id: string | null, text: string, stamps: number, };

/**
 * All of a match but its luck.
 */
export type PostView = { phase: PostPhase, chart: PostChart, 
/**
 * What each reach's island pays for its next parcel.
 */
island_pay: Array<number>, 
/**
 * What the next boat in earns for its place.
 */
arrival_pay: number, 
/**
 * Where parcels are adrift.
 */
floating: Array<Position<PostLane>>, wheel: [number, number, number, number, number, number, number, number], 
/**
 * Set from the spin until a number is taken.
 */
spun: number | null, wake: number, 
/**
 * The gear used this turn, until a number is taken.
 */
used: PostGear | null, previews: Array<PostPreview>, 
/**
 * Empty away from a chandlery.
 */
wares: Array<PostWare>, task: PostTask | null, players: { [key in SeatId]: PostPlayer }, 
/**
 * Best first, as the match stands.
 */
ranking: Array<SeatId>, asked_to_end: Array<SeatId>, 
/**
 * When the vote ends the match, unless enough offline players are back by then.
 */
ends_at: Time | null, began: Time, ended: Time | null, ending: RaceEnding | null, 
/**
 * Who acts for the side that the game is waiting for, if it is waiting for just one.
 */
turn: SeatId | null, 
/**
 * Every seat of that side.
 */
awaited: Array<SeatId>, 
/**
 * The seats in this match, in order. Any other seat watches.
 */
playing: Array<SeatId>, };

export type PostWare = { gear: PostGear, price: number, affordable: boolean, 
/**
 * False once the boat is too near Last Light for it to do its job.
 */
useful: boolean, };

/**
 * Settings that suit one kind of group. Every preset names the same ones.
 */
export type Preset = { name: string, 
/**
 * The game to switch to, if it is meant for one.
 */
game?: GameKind, settings: Partial<Settings>, };

/**
 * What a player may ask for. Letters are taken in either case.
 */
export type QuaylightAction = { "kind": "vote", category: string, } | { "kind": "unvote", category: string, } | { "kind": "suggest", name: string, } | { "kind": "close_voting" } | { "kind": "ring" } | { "kind": "spin" } | { "kind": "call", letter: string, } | { "kind": "buy_vowel", letter: string, } | { "kind": "spy", rope: number, place: number, } | { "kind": "suggest_letter", letter: string, } | { "kind": "solve", text: string, } | { "kind": "seal", text: string, } | { "kind": "pass" };

export type QuaylightBeat = { beat: number, 
/**
 * The most-picked letters. The other picks stay secret.
 */
letters: Array<QuaylightBeatLetter>, 
/**
 * Who wasted the beat on a wrong answer.
 */
wrong: Array<SeatId>, };

export type QuaylightBeatLetter = { letter: string, lanterns: number, pickers: Array<SeatId>, pearls_each: number, };

export type QuaylightBottle = { seat: SeatId, right: boolean, };

/**
 * What pearls were won for. `letter`, `high_tide` and `spyglass` fill a catch, so they are only
 * ever moments. `half_catch` is only ever a payment.
 */
export type QuaylightDeed = "lookout" | "letter" | "high_tide" | "spyglass" | "solve" | "half_catch" | "bottle" | "regatta_letter" | "regatta_answer" | "lighthouse";

export type QuaylightEnding = "played_out" | "keeper_left" | "too_few_players" | "out_of_puzzles";

/**
 * What just happened. Within one patch, events after `spun` belong after the wheel stops.
 */
export type QuaylightEvent = { "kind": "hung", phase: QuaylightPhase, round: number, category: string, } | { "kind": "spun", seat: SeatId, landed: number, spoke: QuaylightSpoke, stops_at: Time, } | { "kind": "washed_away", seat: SeatId, pearls: number, } | { "kind": "drifted", seat: SeatId, } | { "kind": "called", seat: SeatId, letter: string, lanterns: number, pearls: number, } | { "kind": "vowel_bought", seat: SeatId, letter: string, lanterns: number, price: number, } | { "kind": "spied", seat: SeatId, letter: string, lanterns: number, pearls: number, } | { "kind": "pool_taken", seat: SeatId, pearls: number, } | { "kind": "pool_rose", pearls: number, } | { "kind": "sealed", seat: SeatId, } | { "kind": "acted", seat: SeatId, } | { "kind": "beat_ended", result: QuaylightBeat, } | { "kind": "oil_spent", seat: SeatId, letter: string, lanterns: number, drops: number, } | { "kind": "keeper_solved", seat: SeatId, } | { "kind": "revealed", phase: QuaylightPhase, phrase: string, outcome: QuaylightOutcome, } | BallotEvent | ContestEvent | RaceEvent | TurnEvent;

export type QuaylightLighthouse = { keeper: SeatId, 
/**
 * The oil that the keeper began with.
 */
full_oil: number, 
/**
 * Drops for each letter of the alphabet.
 */
prices: { [key in string]: number }, solved: boolean, };

export type QuaylightLookout = { 
/**
 * The lookout ends unsolved when none is left.
 */
misses_left: number, 
/**
 * Who plays a tiebreak. Null in a lookout, which everyone plays.
 */
contenders: Array<SeatId> | null, };

/**
 * The most that a player won at one stroke.
 */
export type QuaylightMoment = { deed: QuaylightDeed, pearls: number, };

export type QuaylightOutcome = { 
/**
 * Empty if nobody solved it. The regatta and an open lookout can have several.
 */
solvers: Array<SeatId>, 
/**
 * A seat may be paid for several deeds. A payment of nothing is left out.
 */
payments: Array<QuaylightPayment>, bottles: Array<QuaylightBottle>, };

export type QuaylightParts = { lookouts: number, rounds: number, regattas: number, lighthouse: boolean, };

/**
 * Pearls that went into a chest.
 */
export type QuaylightPayment = { seat: SeatId, pearls: number, deed: QuaylightDeed, };

export type QuaylightPhase = "voting" | "lookout" | "round" | "regatta" | "tiebreak" | "lighthouse" | "over";

export type QuaylightRegatta = { 
/**
 * From 1.
 */
beat: number, beats: number, 
/**
 * 3 in a small game, else 1. Every amount shown already includes it.
 */
multiplier: number, last_beat: QuaylightBeat | null, };

export type QuaylightResults = { 
/**
 * Best first.
 */
standings: Array<Standing>, 
/**
 * A player who never won a pearl has none.
 */
moments: { [key in SeatId]: QuaylightMoment }, ending: QuaylightEnding, };

/**
 * A player's pearls, and their marks in this puzzle. A mark is left out unless it is set.
 */
export type QuaylightScore = { catch: number, chest: number, rang?: boolean, 
/**
 * Out of this lookout by a miss.
 */
out?: boolean, free_vowel?: boolean, sealed?: boolean, 
/**
 * Has picked or answered in this beat, or in an open lookout.
 */
acted?: boolean, };

export type QuaylightSpoke = { "kind": "pearls", value: number, } | { "kind": "squall" } | { "kind": "drift" } | { "kind": "spyglass" } | { "kind": "high_tide" };

/**
 * A lookout or tiebreak is `lighting`, then `ringing` for the moment in which rival rings count,
 * then `answering`. A turn is `choose`, `call` or `spy` after a spin, or `last_word` once its
 * letters are used up. The regatta is `picking`. The lighthouse is `keeping`, then `last_bottles`
 * if the keeper finishes early. A lookout with no bell is `open`. Every puzzle ends with `reveal`.
 */
export type QuaylightStep = "lighting" | "ringing" | "answering" | "open" | "choose" | "call" | "spy" | "last_word" | "picking" | "keeping" | "last_bottles" | "reveal";

export type QuaylightView = { 
/**
 * A finished puzzle keeps its phase while `step` is `reveal`.
 */
phase: QuaylightPhase, 
/**
 * Null in voting and once the game is over.
 */
step: QuaylightStep | null, 
/**
 * The letters that `call` takes, whenever it is on offer.
 */
callable: string, 
/**
 * The letters that `buy_vowel` takes, whenever it is on offer.
 */
buyable: string, 
/**
 * The tide pool. It is 0 outside a round.
 */
pool: number, vowel_price: number, 
/**
 * In a round, no consonant is dark, so spinning has stopped.
 */
no_consonants: boolean, 
/**
 * In a round, no vowel is dark, so buying has stopped.
 */
no_vowels: boolean, 
/**
 * How many more letters this turn may have. Null unless the game is big enough to limit them.
 */
letters_left: number | null, 
/**
 * Clockwise.
 */
wheel: Array<QuaylightSpoke>, 
/**
 * The result of this round's last spin.
 */
spoke: QuaylightSpoke | null, spin: SpinView | null, 
/**
 * What a right answer would put in the chest now. In a round the solver's catch comes on top.
 */
prize: number, 
/**
 * What a right bottle would pay if it were sealed now, at most.
 */
bottle_prize: number, 
/**
 * How many more will light in an open lookout.
 */
lanterns_to_come: number, 
/**
 * The keeper's drops.
 */
oil: number, 
/**
 * Everyone who is playing.
 */
scores: { [key in SeatId]: QuaylightScore }, ballot: BallotView | null, 
/**
 * Set in lookouts with a bell and in tiebreaks, until the reveal.
 */
race: RaceView | null, 
/**
 * Set whenever `race` is.
 */
lookout: QuaylightLookout | null, regatta: QuaylightRegatta | null, lighthouse: QuaylightLighthouse | null, 
/**
 * Set while `step` is `reveal`.
 */
reveal: QuaylightOutcome | null, 
/**
 * When a page ranks the players. Set in the reveal of a round or the regatta.
 */
scoreboard_at: Time | null, 
/**
 * Who takes the round's first turn. Set in the reveal of a lookout that opens one.
 */
starter: SeatId | null, results: QuaylightResults | null, 
/**
 * Who acts for the side that the game is waiting for, if it is waiting for just one.
 */
turn: SeatId | null, 
/**
 * Every seat of that side.
 */
awaited: Array<SeatId>, 
/**
 * The seats in this match, in order. Any other seat watches.
 */
playing: Array<SeatId>, 
/**
 * From 1. It is 0 in voting, and stays at the last round afterwards.
 */
round: number, rounds: number, 
/**
 * Counts the puzzles from 1, tiebreaks apart. It is 0 until the first hangs.
 */
puzzle: number, puzzles: number, 
/**
 * The puzzles are the host's list, and there is no vote.
 */
in_order: boolean, pace: Pace, 
/**
 * The seats of each of the room's teams. Empty if everyone plays alone.
 */
teams: Array<Array<SeatId>>, 
/**
 * The member who acts for each team that is playing, or last did.
 */
spinners: Array<SeatId>, 
/**
 * Each puzzle, once the game is over.
 */
record: Array<Played>, 
/**
 * When the present step runs out. While lanterns light, when the race would end unsolved.
 */
deadline: Time | null, 
/**
 * The full length of the countdown to `deadline`. More than this is left while the wheel
 * turns, or after an outage. Null when no countdown should show.
 */
timer_ms: number | null, 
/**
 * Latecomers, who are dealt in if another round comes.
 */
waiting: Array<SeatId>, alphabet: Alphabet, 
/**
 * Null with no puzzle up.
 */
category: string | null, 
/**
 * From a pack's `clue` column. Null while covered.
 */
clue: string | null, 
/**
 * The puzzle comes from a host's own pack.
 */
supplied: boolean, 
/**
 * In capitals, with `_` for a dark lantern. Empty with no puzzle up, or one covered by a pause.
 */
ropes: Array<string>, 
/**
 * In the order of calling.
 */
called: string, 
/**
 * The latest few that were said aloud, oldest first. Empty while covered or hidden.
 */
wrong_answers: Array<WrongAnswerView>, };

/**
 * Why a match is over.
 */
export type RaceEnding = "all_arrived" | "vote" | "too_few_players";

export type RaceEvent = { "kind": "lantern_lit", rope: number, place: number, } | { "kind": "rang", seat: SeatId, } | { "kind": "bell_won", seat: SeatId, } | { "kind": "out", seat: SeatId, };

export type RaceView = { 
/**
 * Who has rung and not yet lost the bell.
 */
rang: Array<SeatId>, 
/**
 * Who has missed, and sits out the rest of this race.
 */
out: Array<SeatId>, 
/**
 * Who plays a tiebreak. Null in a race that everyone plays.
 */
contenders: Array<SeatId> | null, };

export type Reaction = "cheer" | "laugh" | "gasp" | "heart" | "hurry";

export type RemovedView = { id: SeatId, name: string, };

/**
 * An action on the room itself. Any other `kind` belongs to the game.
 */
export type RoomAction = { "kind": "join", name: string, } | { "kind": "rename", target?: SeatId, name: string, 
/**
 * For the host: no event is sent.
 */
quiet?: boolean, } | { "kind": "choose_boat", boat: number, } | { "kind": "claim", seat: SeatId, } | { "kind": "withdraw_claim" } | { "kind": "leave" } | { "kind": "react", reaction: Reaction, } | { "kind": "configure", settings: Partial<Settings>, } | { "kind": "start", players?: Array<SeatId>, } | { "kind": "skip" } | { "kind": "approve_claim", claim: ClaimId, } | { "kind": "deny_claim", claim: ClaimId, } | { "kind": "lock", password: string, } | { "kind": "unlock" } | { "kind": "kick", target: SeatId, 
/**
 * No event is sent.
 */
quiet?: boolean, } | { "kind": "readmit", target: SeatId, } | { "kind": "make_host", target: SeatId, } | { "kind": "set_recovery_link", secret: string, } | { "kind": "pause" } | { "kind": "resume" } | { "kind": "add_bot", level: Level, } | { "kind": "wipe_used" } | { "kind": "remove_pack", pack: PackId, } | { "kind": "to_lobby" } | { "kind": "switch_game", game: GameKind, } | { "kind": "set_teams", teams: Array<Array<SeatId>>, } | { "kind": "deal_teams", count: number, } | { "kind": "join_team", team: number, } | { "kind": "pick_finalist", target: SeatId | null, } | { "kind": "next" } | { "kind": "skip_puzzle" } | { "kind": "adjust_score", target: SeatId, by: number, } | { "kind": "said_aloud", target: SeatId, right: boolean, } | { "kind": "delete_suggestion", category: string, };

/**
 * No game may use one of these kinds.
 */
export type RoomEvent = { "kind": "joined", seat: SeatId, } | { "kind": "left", seat: SeatId, name: string, } | { "kind": "removed", seat: SeatId, name: string, } | { "kind": "renamed", seat: SeatId, from: string, } | { "kind": "seat_moved", seat: SeatId, } | { "kind": "crowned", seat: SeatId, lent: boolean, } | { "kind": "game_started", game: GameKind, } | { "kind": "turn_skipped", seat: SeatId | null, } | { "kind": "paused", by: SeatId, } | { "kind": "resumed", by: SeatId, } | { "kind": "reacted", seat: SeatId | null, reaction: Reaction, } | { "kind": "pack_added", name: string, puzzles: number, } | { "kind": "used_wiped" } | { "kind": "answers_shown", seat: SeatId, };

export type RoomView = { code: string, game: GameKind, 
/**
 * Tells a rematch from the game before it, for a client that missed the start.
 */
games_started: number, locked: boolean, paused: boolean, 
/**
 * Anyone seated may pause and resume this game, and not only the host.
 */
anyone_may_pause: boolean, 
/**
 * Set while the game waits for an offline player.
 */
absence: Absence | null, 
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
removed: Array<RemovedView>, 
/**
 * Empty with no teams. A team is known by its index, and may have nobody in it.
 */
teams: Array<Array<SeatId>>, 
/**
 * The crown's owner, if they sit out of the running show or will of the next.
 */
presenter: SeatId | null, 
/**
 * The presenter, while they are shown the answers of their own packs.
 */
sees_answers: SeatId | null, 
/**
 * Whom the host has picked to play the finale.
 */
finalist: SeatId | null, places: Places, settings: Settings, puzzles: PoolView, 
/**
 * How many the server has in the room's language, used or not.
 */
built_in_puzzles: number, 
/**
 * How many must be left for the game to start, as it is set. 0 for a game that uses none.
 */
puzzles_needed: number, packs: Array<PackView>, 
/**
 * Out of play, because a stranger has worn the crown since their host did.
 */
sealed_packs: Array<PackId>, 
/**
 * Added during this game, and out of play until it ends.
 */
waiting_packs: Array<PackId>, 
/**
 * How many different answers the packs in play hold.
 */
supplied_puzzles: number, keepsakes: Carryovers, 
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
level: Level | null, 
/**
 * From 1 to the `boats` of the facts.
 */
boat: number, };

export type ServerFrame = { "type": "welcome", rev: number, now: Time, 
/**
 * Milliseconds since 1970, by which a page corrects for its own clock.
 */
real_now: number, state: State, you: You, build: string, facts: Facts, } | { "type": "patch", rev: number, now: Time, ops: Array<{ op: "add" | "replace" | "remove", path: string, value?: unknown }>, events?: Array<AnyEvent>, you?: You, } | { "type": "ok", id: number | null, } | { "type": "error", id?: number, 
/**
 * Several causes may share one.
 */
code: string, 
/**
 * One for each cause.
 */
reason: string, 
/**
 * The values that the message is made from.
 */
params: Record<string, unknown>, 
/**
 * In English, and fit to show a player.
 */
message: string, } | { "type": "pong", now: Time, };

/**
 * One setting, as a lobby offers it. `configure` may take values in between.
 */
export type SettingChoice = { name: string, default: number | boolean | string | null, values: Array<number | boolean | string | null>, 
/**
 * For a setting that may also be an object: a choice for each of its fields.
 */
fields?: Array<SettingChoice>, };

/**
 * Every game's settings, and the room's own.
 */
export type Settings = { reactions: boolean, 
/**
 * That of the shared puzzles, and of a pack that names none.
 */
language: Language, 
/**
 * Which of the built-in puzzles are played.
 */
difficulty: Difficulty, 
/**
 * Draw on the room's own packs alone. It has no effect while there are none.
 */
only_packs: boolean, 
/**
 * While `only_packs` has effect: no vote, and the puzzles come in the packs' order.
 */
in_order: boolean, 
/**
 * The crown's owner sits out of a show.
 */
presenting: boolean, 
/**
 * The presenter sees the answers of their own packs.
 */
show_answers: boolean, 
/**
 * Players may move themselves from team to team.
 */
choose_teams: boolean, 
/**
 * Only the host's device may take a new seat, and only those with a seat may react.
 */
closed: boolean, 
/**
 * The TV shows no code, link or QR code.
 */
hide_code: boolean, 
/**
 * Only the crown's owner may give a seat a rude name.
 */
filter_names: boolean, rounds: number, 
/**
 * The time for each decision in a round.
 */
timer_seconds: number, pace: Pace, 
/**
 * An answer with one slip of spelling is right.
 */
forgive_slips: boolean, 
/**
 * The ballot takes suggestions. This and the next may change during a game.
 */
suggestions: boolean, hide_wrong_answers: boolean, 
/**
 * Null for the usual game, whose length is set by `rounds`.
 */
parts: QuaylightParts | null, 
/**
 * A lookout has no bell: everyone answers, and every right answer scores.
 */
open_lookouts: boolean, reaches: number, 
/**
 * Whether a gathering sets a party task.
 */
tasks: boolean, 
/**
 * Otherwise any one player can end a Voyage.
 */
end_needs_majority: boolean, };

/**
 * A spin's effects are in the state at once, and a page holds them back until it stops.
 */
export type SpinView = { 
/**
 * Null when the wheel turned by itself.
 */
seat: SeatId | null, 
/**
 * An index into the wheel.
 */
landed: number, stops_at: Time, };

/**
 * Where one player finished.
 */
export type Standing = { seat: SeatId, 
/**
 * From 1. Players who tie share a place, and the next place is skipped.
 */
place: number, score: number, };

export type StarboardAction = { "kind": "call", side: StarboardSide, } | { "kind": "spin_prize" };

export type StarboardCarryover = { bank: number, 
/**
 * Highest first. Of equal scores, the earlier stands higher.
 */
best: Array<BestScore>, };

export type StarboardEvent = { "kind": "wheel_spun", seat: SeatId, called: StarboardSide, landed: StarboardSpoke, gained: StarboardGain, } | { "kind": "prize_won", seat: SeatId, prize: StarboardPrize, gained: StarboardGain, } | { "kind": "call_forfeited", seat: SeatId, side: StarboardSide, } | { "kind": "out_of_calls", seat: SeatId, score: number, };

/**
 * A change in a player's points and calls. A loss is below 0.
 */
export type StarboardGain = { score: number, port: number, starboard: number, };

export type StarboardPhase = "call" | "again" | "prize" | "over";

export type StarboardPlayer = { score: number, 
/**
 * The calls that they have left.
 */
port: number, starboard: number, 
/**
 * Spins of the main wheel.
 */
spins: number, 
/**
 * How often it stopped on the side that they called, and on the other.
 */
right: number, wrong: number, 
/**
 * What each of their raffle prizes was worth, in the order won.
 */
prizes: Array<number>, 
/**
 * All that they have won from the bank.
 */
banked: number, };

export type StarboardPrize = { "kind": "port" } | { "kind": "starboard" } | { "kind": "bank" } | { "kind": "points", value: number, };

export type StarboardSide = "port" | "starboard";

export type StarboardSpoke = "port" | "starboard" | "lose_port" | "lose_starboard" | "gain_port" | "gain_starboard" | "again" | "prize";

/**
 * The whole game but its luck.
 */
export type StarboardView = { phase: StarboardPhase, 
/**
 * Every action that is open to the player on turn.
 */
moves: Array<StarboardAction>, 
/**
 * Clockwise from the top.
 */
wheel: Array<StarboardSpoke>, prize_wheel: Array<StarboardPrize>, 
/**
 * What a right call wins, and a wrong one loses.
 */
stake: number, 
/**
 * What each spin of the main wheel adds to the bank.
 */
bank_step: number, 
/**
 * The main wheel's last result.
 */
landed: StarboardSpoke | null, 
/**
 * The prize wheel's last result.
 */
prize: StarboardPrize | null, bank: number, players: { [key in SeatId]: StarboardPlayer }, 
/**
 * Empty until the game is over.
 */
standings: Array<Standing>, 
/**
 * Who acts for the side that the game is waiting for, if it is waiting for just one.
 */
turn: SeatId | null, 
/**
 * Every seat of that side.
 */
awaited: Array<SeatId>, 
/**
 * The seats in this match, in order. Any other seat watches.
 */
playing: Array<SeatId>, };

/**
 * The same for everyone in the room.
 */
export type State = { room: RoomView, 
/**
 * Null in the lobby.
 */
game: GameView | null, };

/**
 * A letter that a player would like their team's spinner to call.
 */
export type SuggestedLetter = { seat: SeatId, letter: string, };

/**
 * Milliseconds on a room's clock, which stands still while nobody can play.
 */
export type Time = number;

export type TurnEvent = { "kind": "turn_began", seat: SeatId, } | { "kind": "wrong_answer", seat: SeatId, text: string | null, } | { "kind": "passed", seat: SeatId, } | { "kind": "timed_out", seat: SeatId, } | { "kind": "no_consonants_left" } | { "kind": "no_vowels_left" };

export type VoyageAction = { "kind": "roll" } | { "kind": "use_item", item: VoyageItem, } | { "kind": "spin" } | { "kind": "lane", lane: VoyageLane, } | { "kind": "buy", item: VoyageItem, } | { "kind": "decline" } | { "kind": "task", choice: VoyageTaskChoice, } | { "kind": "customs", choice: VoyageCustomsChoice, 
/**
 * What to hand over. With none named, it is the first in the locker.
 */
item?: VoyageItem, } | { "kind": "end" } | { "kind": "play_on" };

/**
 * Every number in the rules, so that a page states none for itself. Each is in coins, unless it
 * says otherwise.
 */
export type VoyageAmounts = { start: number, relief: number, 
/**
 * The wheel's highest number.
 */
wheel: number, 
/**
 * How many items it holds.
 */
locker: number, toll: number, purse: number, sea_chest: number, oyster_bed: number, 
/**
 * Spaces off the next spin.
 */
oyster_drag: number, fish_market: number, lobster_pot: number, 
/**
 * Turns until a pot pays.
 */
lobster_turns: number, fair_weather: number, dolphins: number, moonpath: number, task: number, skipped_task: number, stray_float: number, gulls: number, customs: number, 
/**
 * Spaces pushed, as are the next three.
 */
smooth_water: number, gust: number, swell: number, tide_race: number, 
/**
 * Spaces back, for a stray float, an eddy or the customs.
 */
setback: number, 
/**
 * Spaces on the next spin.
 */
topsail: number, 
/**
 * How many spaces ahead it reaches.
 */
boathook: number, prices: VoyagePrices, };

/**
 * A card of the flotsam deck.
 */
export type VoyageCard = "purse" | "sea_chest" | "fish_market" | "stray_float" | "lobster_ground" | "oyster_bed" | "swell" | "gust" | "smooth_water" | "tide_race" | "eddy" | "dolphins" | "moonpath";

/**
 * Why coins came or went, or what a fender stopped.
 */
export type VoyageCause = "start" | "purse" | "sea_chest" | "oyster_bed" | "fish_market" | "lobster_pot" | "fair_weather" | "task" | "dolphins" | "moonpath" | "relief" | "stray_float" | "eddy" | "gulls" | "customs" | "skipped_task" | "toll" | "chandlery";

/**
 * The way from Home Quay to Last Light.
 */
export type VoyageChart = { reaches: Array<VoyageReach>, };

export type VoyageCustomsChoice = "pay" | "item" | "back";

/**
 * What put one boat above the next.
 */
export type VoyageDecider = "progress" | "coins" | "time" | "nothing";

/**
 * What moves a boat. Only a spin sets off the space where it ends.
 */
export type VoyageDrive = "spin" | "push" | "setback";

export type VoyageEvent = { "kind": "rolled", seat: SeatId, number: number, } | { "kind": "tied", seats: Array<SeatId>, } | { "kind": "goes_first", seat: SeatId, } | { "kind": "turn_began", seat: SeatId, } | { "kind": "turn_missed", seat: SeatId, why: VoyageMiss, } | { "kind": "item_used", seat: SeatId, item: VoyageItem, } | { "kind": "cleared", seat: SeatId, at: Position<VoyageLane>, space: VoyageSpace, } | { "kind": "spun", seat: SeatId, number: number, steps: number, } | { "kind": "moved", seat: SeatId, to: Position<VoyageLane>, by: VoyageDrive, } | { "kind": "lane_picked", seat: SeatId, lane: VoyageLane, } | { "kind": "landed", seat: SeatId, space: VoyageSpace, } | { "kind": "drew", seat: SeatId, card: VoyageCard, } | { "kind": "sailed_by", seat: SeatId, } | { "kind": "coins", seat: SeatId, by: number, cause: VoyageCause, coins: number, } | { "kind": "stowed", seat: SeatId, item: VoyageItem, } | { "kind": "bought", seat: SeatId, item: VoyageItem, } | { "kind": "handed_over", seat: SeatId, item: VoyageItem, } | { "kind": "fended_off", seat: SeatId, cause: VoyageCause, } | { "kind": "float_left", seat: SeatId, at: Position<VoyageLane>, } | { "kind": "task_answered", seat: SeatId, choice: VoyageTaskChoice, } | { "kind": "customs_answered", seat: SeatId, choice: VoyageCustomsChoice, } | { "kind": "ran_out", seat: SeatId, } | { "kind": "spins_again", seat: SeatId, } | { "kind": "arrived", seat: SeatId, place: number, } | EndingEvent;

export type VoyageItem = "boathook" | "fender" | "topsail" | "knife" | "second_wind" | "shore_pass";

export type VoyageLane = "short" | "long";

/**
 * Why a turn is missed.
 */
export type VoyageMiss = "relief" | "held";

export type VoyagePlayer = { position: Position<VoyageLane>, 
/**
 * The lane picked at the fork where the boat lies.
 */
heading: VoyageLane | null, coins: number, items: Array<VoyageItem>, 
/**
 * By the shortest way.
 */
spaces_left: number, arrived: boolean, 
/**
 * From 1, for the first boat in.
 */
arrival: number | null, 
/**
 * From 1.
 */
place: number, 
/**
 * One is hung.
 */
fender: boolean, 
/**
 * One is set for the next spin.
 */
topsail: boolean, 
/**
 * The next spin is slowed.
 */
oysters: boolean, 
/**
 * How many turns each lobster pot has still to lie. One at 0 pays as this turn ends.
 */
pots: Array<number>, missed_turns: number, 
/**
 * It ran out of coins, and will miss a turn to get some.
 */
relief: boolean, ledger: Ledger<VoyageCause, VoyageCause>, };

export type VoyagePrices = { boathook: number, fender: number, topsail: number, knife: number, second_wind: number, shore_pass: number, };

/**
 * One sea: a buoy or a lock, and two lanes from it to the next.
 */
export type VoyageReach = { sea: VoyageSea, fork: VoyageSpace, short: Array<VoyageSpace>, long: Array<VoyageSpace>, };

/**
 * How a reach looks. It has no bearing on the rules.
 */
export type VoyageSea = "shallows" | "kelp" | "fog" | "ice" | "coral" | "storm" | "embers" | "doldrums" | "moonlight";

export type VoyageSpace = "open_water" | "purse" | "sea_chest" | "swell" | "gust" | "smooth_water" | "tide_race" | "oyster_bed" | "fish_market" | "stray_float" | "lobster_ground" | "eddy" | "gulls" | "drift_net" | "sandbank" | "fair_weather" | "customs_launch" | "chandlery" | "gathering" | "flotsam" | "buoy" | "lock";

export type VoyageTaskChoice = "done" | "skip" | "pass";

/**
 * All of a match but its luck.
 */
export type VoyageView = { chart: VoyageChart, 
/**
 * Where stray floats lie. Each covers the space under it.
 */
floats: Array<Position<VoyageLane>>, 
/**
 * Until the flotsam deck is shuffled again.
 */
cards_left: number, 
/**
 * The wheel's last number.
 */
spun: number | null, 
/**
 * Who won the dice.
 */
first: SeatId | null, amounts: VoyageAmounts, players: { [key in SeatId]: VoyagePlayer }, 
/**
 * Best first, as the match stands.
 */
ranking: Array<SeatId>, end_needs_majority: boolean, asked_to_end: Array<SeatId>, 
/**
 * When the vote ends the match, unless enough offline players are back by then.
 */
ends_at: Time | null, began: Time, 
/**
 * Who acts for the side that the game is waiting for, if it is waiting for just one.
 */
turn: SeatId | null, 
/**
 * Every seat of that side.
 */
awaited: Array<SeatId>, 
/**
 * The seats in this match, in order. Any other seat watches.
 */
playing: Array<SeatId>, } & ({ "phase": "roll", 
/**
 * Those who are in this round. Any whose die is null may roll.
 */
rolls: { [key in SeatId]: number | null }, } | { "phase": "knife" } | { "phase": "spin", usable: Array<VoyageItem>, spins_to_come: number, } | { "phase": "lane", steps: number, ways: Array<VoyageWay>, } | { "phase": "chandlery", steps: number, wares: Array<VoyageWare>, } | { "phase": "task", text: string, 
/**
 * The same in every language. `text` is English.
 */
task_id: string | null, } | { "phase": "customs" } | { "phase": "over", ending: RaceEnding, ended: Time, 
/**
 * What put each boat of the ranking above the next.
 */
decided_by: Array<VoyageDecider>, });

export type VoyageWare = { item: VoyageItem, price: number, affordable: boolean, };

/**
 * Where one lane would take the rest of a move, so that neither a page nor a bot needs the rules.
 */
export type VoyageWay = { lane: VoyageLane, toll: number, affordable: boolean, 
/**
 * Where the move would end, or else the next fork.
 */
to: Position<VoyageLane>, space: VoyageSpace, 
/**
 * A spin would end there, and so set `space` off.
 */
acts: boolean, };

export type WrongAnswerView = { seat: SeatId, text: string, };

/**
 * What differs from one device to the next.
 */
export type You = { seats: Array<SeatId>, 
/**
 * The game actions that each of my seats may take now.
 */
actions: Record<number, Array<string>>, 
/**
 * The host actions open to this device. `add_pack` and `download_results` stand for routes.
 */
powers: Array<string>, 
/**
 * For the host: the directions that the running show takes now.
 */
directions: Array<string>, 
/**
 * For a presenter who sees answers: the one that hangs, if it is from their own pack.
 */
answer: string | null, 
/**
 * What the members of my seats' teams would like their spinner to call.
 */
suggested_letters: Array<SuggestedLetter>, 
/**
 * For the host: who is asking for a seat.
 */
claims: Array<ClaimView>, 
/**
 * My own request for a seat.
 */
claim: OwnClaim | null, 
/**
 * When `claim` lapses. This and the next are in milliseconds since 1970.
 */
claim_lapses_at: number | null, 
/**
 * While the host is away, for those who ask and answer: when their seat can be given away.
 */
host_seat_free_at: number | null, 
/**
 * The packs that this device added, which no other may ever read.
 */
own_packs: Array<PackId>, 
/**
 * For the host: the room has a recovery link.
 */
has_recovery_link: boolean, 
/**
 * This device's last seat moved to another.
 */
replaced: boolean, 
/**
 * The host removed this device's player, so it cannot join until readmitted.
 */
removed: boolean, };
