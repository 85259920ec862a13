// Generated from the Rust types by `UPDATE_TYPES=1 cargo test --test client_types`.
// What the server says in English, and another language says for itself.

import type * as Wire from "./wire.js";

/** How a language words a refusal, from its params. */
export type Wording = string | ((params: any) => string);

export type ClassicRefusals = {
  /** "A vowel costs ${price} of round money, and you have ${held}." */
  not_enough_money: (params: { price: number, held: number }) => string;
  /** "You have a Free Play. Call any letter at no cost, or solve." */
  free_play_first: string;
  /** "You've said that you'll solve. Give your answer, or pass." */
  already_declared: string;
  /** "Pick your letters first." */
  pick_first: string;
  /** "You've picked your consonants. Now pick a vowel." */
  consonants_picked: string;
  /** "You've picked your vowel. The rest are consonants." */
  vowel_picked: string;
  /** "Your letters are lit. Now solve." */
  picking_is_over: string;
};

export type HaulRefusals = {
  /** "Cast at least once before you head home." */
  not_cast_yet: string;
  /** "You've used both your mends." */
  no_mends: string;
  /** "Only a spoke that wore out on this trip can be mended." */
  not_worn: string;
};

export type Islands = {
  "Little Mumble": string;
  "Great Mumble": string;
  "Puffin's Elbow": string;
  "Teacup Rock": string;
  "Old Sock": string;
  "The Dumpling": string;
  "Drizzle Holm": string;
  "Nether Winkle": string;
  "Upper Winkle": string;
  "Gannet's Hat": string;
  "Sheep's Regret": string;
  "Long Yawn": string;
  "Kettle Stack": string;
  "Thimble Holm": string;
  "Limpet Major": string;
  "Limpet Minor": string;
  "Lost Mitten": string;
  "Barnacle End": string;
  "Two Goats": string;
  "Sleeping Aunt": string;
  "Crumb Skerry": string;
  "Fog Pocket": string;
  "Seal's Pillow": string;
  "Nearly There": string;
  "Wrong Turning": string;
  "Porridge Point": string;
  "The Doorstop": string;
  "Cormorant's Nap": string;
  "Button Holm": string;
  "Windy Biscuit": string;
  "Far Enough": string;
  "Samphire Knoll": string;
  "Otter's Pantry": string;
  "Damp Hollow": string;
  "Three Chimneys": string;
  "Whelk's Rest": string;
  "Marmalade Rock": string;
  "Tuesday Holm": string;
  "Pebble Royal": string;
  "Low Whisper": string;
};

export type PacksRefusals = {
  /** "a word of {length} characters is too long for a rope, which holds {longest} letters" */
  word_too_long: (params: { length: number, longest: number }) => string;
  /** "the answer is too long: it needs {needed} ropes, and there are {most}" */
  too_many_ropes: (params: { needed: number, most: number }) => string;
  /** "the answer has no letter to guess" */
  no_letter: string;
  /** "the answer has “{letter}”, which is not in the {} alphabet{}" , language . name () , suits . map (| it | format ! ("; if the pack is in {}, choose that language ({it})" , it . name ())) . unwrap_or_default () */
  foreign_letter: (params: { letter: string, language: Wire.Language, suits: Wire.Language | null }) => string;
  /** "the answer has an underscore, which would look like a dark lantern" */
  underscore: string;
  /** "the category is longer than {longest} characters" */
  category_too_long: (params: { longest: number }) => string;
  /** "the clue is longer than {longest} characters" */
  clue_too_long: (params: { longest: number }) => string;
  /** "It is not clear which column is which: column {answer} was read as the answers, and column {category} as their categories. Choose what each holds. If each is a category of its own, add them one at a time." */
  which_column: (params: { answer: Wire.Column, category: Wire.Column }) => string;
  /** "Column {answer} was read as the answers, but other columns have words too. Choose what each holds." */
  other_columns: (params: { answer: Wire.Column }) => string;
  /** "Row {row} was read as a puzzle, but may be a header. Choose whether it is." */
  maybe_header: (params: { row: number }) => string;
  /** "Row {row} was read as the header, and what is above it was left out, but these may all be puzzles. Choose whether there is a header." */
  rows_above_header: (params: { row: number }) => string;
  /** "Column {answer} was read as the answers, but seems only to point to other columns, as in a multiple-choice quiz. Choose another column, or write the right answers out in this one." */
  answer_keys: (params: { answer: Wire.Column }) => string;
  /** "Most lines have a “{sign}”, and each was read whole, as one answer. If it divides columns, as in a line that is wholly in quotation marks, choose what each column holds. If it divides answers, put each on a line of its own." */
  whole_lines: (params: { sign: string }) => string;
  /** "The list is one line, and was divided into answers at each “{sign}”. If it is one answer, put it in quotation marks." */
  one_line: (params: { sign: string }) => string;
  /** "the answer is missing" */
  no_answer: string;
  /** "the answer is a duplicate of row {first}" */
  duplicate: (params: { first: number }) => string;
  /** "the answer is a duplicate of row {first} of sheet “{first_sheet}”" */
  duplicate_on_sheet: (params: { first: number, first_sheet: string }) => string;
  /** "the row has an extra cell; if it is part of the answer, put the answer in \"quotes\", and if not, give its column a header" */
  extra_cell: string;
  /** "the line looks like a heading; if it is a category, give categories a column" */
  heading_line: string;
  /** "a cell holds the formula error {error}" */
  formula_error: (params: { error: string }) => string;
  /** "a character was lost (�) when the file was saved; type it again" */
  lost_character: string;
  /** "a cell holds a terminal's colour codes; type it again" */
  colour_codes: string;
  /** "the category is a number that looks like a date; format the cell as text" */
  date_as_category: string;
  /** "a cell is far too long for the ropes" */
  cell_too_long: string;
  /** "there are more than {limit} topics" */
  too_many_topics: (params: { limit: number }) => string;
  /** "The text was read as {encoding}. If its accents look wrong, save it as CSV UTF-8." */
  legacy_encoding: (params: { encoding: string }) => string;
  /** "The hidden sheet “{name}” was left out." */
  hidden_sheet: (params: { name: string }) => string;
  /** "Left out, as it has no “answer” header." */
  sheet_without_header: string;
  /** "Row {row} is the header. What is above it was left out." */
  title_left_out: (params: { row: number }) => string;
  /** "These columns were left out: {}." , columns . join (", ") */
  columns_left_out: (params: { columns: Array<string> }) => string;
  /** "There is no header, so every row was read as a puzzle, with its category in column {category} and its answer in column {answer}." */
  no_header_two_columns: (params: { answer: Wire.Column, category: Wire.Column }) => string;
  /** "There is no header, so only column {answer} was read, as the answers." */
  no_header_one_column: (params: { answer: Wire.Column }) => string;
  /** "There is no header, so every line was read as an answer." */
  no_header_lines: string;
  /** "Each line was one cell, or wholly in quotation marks, and was divided at “{sign}”." */
  lines_divided: (params: { sign: string }) => string;
  /** "Rows with no category, such as row {row}, go under “{category}”." */
  no_category: (params: { row: number, category: string }) => string;
  /** "Row {row} is kept with no clue. {cause}." */
  clue_left_out: (params: { row: number }) => string;
  /** "Row {row} and others are kept with no clue. {cause}." */
  clues_left_out: (params: { row: number }) => string;
  /** "The file is larger than the limit of {}." , size (* limit) */
  pack_too_large: (params: { limit: number }) => string;
  /** "Unzipped, the workbook is larger than the limit of {}." , size (* limit) */
  too_large_unzipped: (params: { limit: number }) => string;
  /** "Several sheets repeat the same cells, which makes the workbook larger than the limit of {}. Save it again." , size (* limit) */
  repeated_sheets: (params: { limit: number }) => string;
  /** "The workbook does not unzip to what it declares, so it is damaged, or hides a size past the limit of {}. Save it again." , size (* limit) */
  not_as_declared: (params: { limit: number }) => string;
  /** "The file has more than the limit of {} rows. Split it in two." , grouped (* limit) */
  too_many_rows: (params: { limit: number }) => string;
  /** "Row {row} is filled in, which is past the limit of {} rows. Clear it, or split the file." , grouped (* limit) */
  far_row: (params: { row: number, limit: number }) => string;
  /** "Row {row} has a cell past the limit of {limit} columns. Clear that cell." */
  far_column: (params: { row: number, limit: number }) => string;
  /** "The workbook has more than the limit of {limit} sheets." */
  too_many_sheets: (params: { limit: number }) => string;
  /** "This is an old .xls workbook, or one with a password. Save it as .xlsx or CSV." */
  old_or_locked_workbook: string;
  /** "This is not an .xlsx workbook, or it is damaged. Save it again as .xlsx or CSV." */
  broken_workbook: string;
  /** "This is neither a workbook nor plain text in a known encoding. Save it as .xlsx or as CSV UTF-8." */
  not_text: string;
  /** "Row {row} is not a JSON object with an \"answer\", as the first row is." */
  broken_entry: (params: { row: number }) => string;
  /** "This looks like JSON, but it is broken at line {line}, column {column}." */
  broken_json: (params: { line: number, column: number }) => string;
  /** "The JSON has its list more than {limit} levels deep." */
  json_too_deep: (params: { limit: number }) => string;
  /** "Row {row} opens a quotation mark (\") and does not close it." */
  open_quote: (params: { row: number }) => string;
  /** "It is not clear which column holds the answers. Choose it, or put a header above them, with “answer” over one column and “category” over another." */
  unclear_columns: (params: { table: unknown, header: number }) => string;
  /** "It is not clear whether the commas belong to the answers. Choose what each column holds, or add a first line: “answer” if they do, or “category,answer” if they do not." */
  unclear_commas: (params: { table: unknown, header: number }) => string;
  /** "Column {column} was chosen, but the file has no such column." */
  no_such_column: (params: { column: Wire.Column }) => string;
  /** "Row {row} was chosen as the header, but there is nothing in it." */
  no_such_header: (params: { row: number }) => string;
  /** "Column {column} was chosen twice. A column can hold only one thing." */
  column_twice: (params: { column: Wire.Column }) => string;
  /** "There are no puzzles in it." */
  no_puzzles: string;
  /** "The file cannot be opened: {source}." */
  cannot_open: string;
};

export type PostRefusals = {
  /** "There's no {gear} in your locker." */
  not_in_locker: (params: { gear: Wire.PostGear }) => string;
  /** "One piece of gear a turn. The other will keep." */
  gear_already_used: string;
  /** "A tarpaulin needs no help: it stops the next hazard by itself." */
  works_by_itself: string;
  /** "Your locker is full." */
  locker_full: string;
  /** "That costs {price} in stamps, and you have {stamps}." */
  too_few_stamps: (params: { price: number, stamps: number }) => string;
  /** "Spin the wheel first." */
  spin_awaited: string;
  /** "Take a number first: your spin, or the wake." */
  number_awaited: string;
  /** "Pick a lane first." */
  lane_awaited: string;
  /** "Buy something first, or leave the chandlery." */
  purchase_awaited: string;
  /** "Say first whether you did the task." */
  task_awaited: string;
  /** "A chart has {short} or {full} reaches." */
  no_such_chart: (params: { short: number, full: number }) => string;
};

export type QuaylightRefusals = {
  /** "A game has at most {lookouts} lookouts, {rounds} rounds and {regattas} regattas." */
  too_many_parts: (params: { lookouts: number, rounds: number, regattas: number }) => string;
  /** "A game needs at least one part." */
  no_parts: string;
  /** "You have the spyglass. Choose a dark lantern, answer or pass." */
  spy_first: string;
  /** "In a game this big a turn has {most} letters at most. Answer or pass." */
  no_letters_left: (params: { most: number }) => string;
  /** "A vowel costs {price} pearls, and your catch is {catch}." */
  not_enough_pearls: (params: { price: number, catch: number }) => string;
  /** "Point the spyglass at a dark lantern." */
  not_dark: string;
  /** "It's your turn, so you can answer out loud. Bottles are for the others." */
  own_turn: string;
  /** "You've sealed your bottle for this puzzle." */
  already_sealed: string;
  /** "You've played this beat. The next one is coming." */
  already_acted: string;
  /** "You've given your answer. The others are still thinking." */
  already_answered: string;
  /** "{letter} takes more oil than you have: it costs {price}, and you have {oil}." */
  not_enough_oil: (params: { letter: string, price: number, oil: number }) => string;
  /** "The keeper has finished. Only bottles can still be sealed." */
  keeper_has_finished: string;
};

export type SeaRefusals = {
  /** "You've asked to end the match already." */
  already_asked_to_end: string;
  /** "You haven't asked to end the match." */
  not_asked_to_end: string;
  /** "A bot has no say in ending the match." */
  bot_cannot_vote: string;
};

export type ShellRefusals = {
  /** "That could not be understood: {detail}." */
  bad_json: (params: { detail: string }) => string;
  /** "{detail}" */
  bad_query: (params: { detail: string }) => string;
  /** "The body is over the limit of {limit} bytes." */
  body_too_large: (params: { limit: number }) => string;
  /** "The body took more than {seconds} s to arrive." */
  body_too_slow: (params: { seconds: number }) => string;
  /** "A bad base: {detail}." */
  bad_base: (params: { detail: string }) => string;
  /** "That address is too long for a QR code." */
  base_too_long: string;
  /** "The file took more than {seconds} seconds to arrive." */
  upload_too_slow: (params: { seconds: number }) => string;
  /** "The file did not all arrive." */
  upload_cut_short: string;
  /** "To replace a pack, give the `version` that you read, from its Pack-Version header." */
  version_missing: string;
  /** "A password has 1 to {longest} characters." */
  bad_password_length: (params: { longest: number }) => string;
  /** "This is a websocket. A proxy must pass on the Upgrade and Connection headers." */
  not_upgraded: string;
  /** "A socket must say hello within {seconds} s." */
  hello_too_late: (params: { seconds: number }) => string;
  /** "The first frame must be a hello, with a token." */
  hello_expected: string;
  /** "After its hello, a socket sends a ping, or an act with an action." */
  unknown_frame: string;
  /** "Frames are JSON text." */
  binary_frame: string;
  /** "Frames are UTF-8." */
  not_utf8: string;
  /** "There is nothing at this address." */
  not_found: string;
  /** "This address does not take that method." */
  wrong_method: string;
  /** "There is no room with that code." */
  room_not_found: string;
  /** "This room's save can't be read. It has been left as it is, and the server's log says why." */
  room_unreadable: string;
  /** "The server couldn't read one of this room's packs, so that didn't happen. Its log says why." */
  pack_unreadable: string;
  /** "That isn't the password." */
  wrong_password: string;
  /** "Making a room here needs a key. Ask whoever runs this server." */
  create_key_required: string;
  /** "That isn't this server's key." */
  wrong_create_key: string;
  /** "That is over the limit of {limit} bytes in a frame." */
  frame_too_large: (params: { limit: number }) => string;
  /** "This request came from another site. If that site is this server's, set --public-url to it." */
  forbidden_origin: string;
  /** "The server couldn't save that, so it didn't happen. Try again." */
  not_saved: string;
  /** "Something went wrong on the server, and the room went back to its last save." */
  server_error: string;
  /** "The server is restarting. Try again in a moment." */
  shutting_down: string;
  /** "The server can't reach its database. Its log says why." */
  database_unreachable: string;
  /** "{}" , over (limit , "new rooms an hour from one address") */
  too_many_new_rooms: (params: { limit: number }) => string;
  /** "{}" , over (limit , "unknown room codes a minute from one address") */
  too_many_unknown_codes: (params: { limit: number }) => string;
  /** "{}" , over (limit , "wrong passwords a minute") */
  too_many_wrong_passwords: (params: { limit: number }) => string;
  /** "{}" , over (limit , "wrong keys a minute") */
  too_many_wrong_keys: (params: { limit: number }) => string;
  /** "{}" , over (limit , "open sockets from one address") */
  too_many_sockets: (params: { limit: number }) => string;
  /** "{}" , over (limit , "frames a second") */
  too_many_frames: (params: { limit: number }) => string;
  /** "{}" , over (limit , "uploads at once") */
  too_many_uploads: (params: { limit: number }) => string;
  /** "This server is at its limit of {limit} rooms. Use a room that you have, or ask whoever runs the server to raise --max-rooms." */
  too_many_rooms: (params: { limit: number }) => string;
  /** "This server has no space left for a pack of that size. Remove a pack, or ask whoever runs the server to raise --max-stored-pack-bytes." */
  no_space_for_pack: (params: { limit: number }) => string;
  /** "A token has {least} to {most} characters." */
  bad_token: (params: { least: number, most: number }) => string;
  /** "That could not be understood: {detail}." */
  bad_action: (params: { detail: string }) => string;
  /** "This device holds several seats, so name one as \"seat\"." */
  seat_not_named: string;
  /** "Only the host can do that." */
  not_host: string;
  /** "The crown is only lent to you, so that has to wait for the host." */
  crown_is_lent: string;
  /** "The host may yet come back. Their seat can be given away in {minutes} min." */
  host_may_return: (params: { minutes: number }) => string;
  /** "A bot can't wear the crown." */
  bot_cannot_host: string;
  /** "This room is locked. Ask the host for the password." */
  password_required: string;
  /** "The host removed you from this room, and can let you back in." */
  removed_and_locked: string;
  /** "Your seat has moved to another device. To ask for it back, give the password." */
  replaced_and_locked: string;
  /** "This recovery link has been replaced, or the crown was handed on." */
  bad_recovery_link: string;
  /** "An earlier host's recovery link still stands, and only they can replace it." */
  recovery_link_sealed: string;
  /** "A lock needs a password." */
  lock_without_password: string;
  /** "This device doesn't hold that seat." */
  not_seated: string;
  /** "Nobody is in that seat." */
  no_such_seat: string;
  /** "A name needs 1 to {longest} visible characters." */
  bad_name: (params: { longest: number }) => string;
  /** "Someone here is already called {name}." */
  name_taken: (params: { name: string }) => string;
  /** "This room is at its limit of {limit} seats." */
  too_many_seats: (params: { limit: number }) => string;
  /** "This room is at its limit of {limit} watchers." */
  too_many_watchers: (params: { limit: number }) => string;
  /** "The host removed you from this room, and can let you back in." */
  removed: string;
  /** "That player has not been removed." */
  not_removed: string;
  /** "To give up your own seat, leave the room." */
  cannot_remove_self: string;
  /** "The host has closed the door. You can still watch." */
  door_closed: string;
  /** "That name won't do in this room. Pick another, or ask the host to set it for you." */
  rude_name: string;
  /** "Boats are numbered from 1 to {most}." */
  no_such_boat: (params: { most: number }) => string;
  /** "Someone else has that boat." */
  boat_taken: string;
  /** "There can be 2 to {most} teams." */
  bad_team_count: (params: { most: number }) => string;
  /** "A player can be named only once among the teams." */
  seat_named_twice: string;
  /** "This room has no such team." */
  no_such_team: string;
  /** "The presenter isn't playing, and so can't play the finale." */
  presenter_picked: string;
  /** "The host picks the teams in this room." */
  host_picks_teams: string;
  /** "A game in teams needs two that have a player. Move someone, or end the teams." */
  too_few_teams: string;
  /** "A bot's seat can't be claimed." */
  bot_seat_claimed: string;
  /** "That seat is yours already." */
  own_seat_claimed: string;
  /** "This room is at its limit of {limit} requests for a seat." */
  too_many_claims: (params: { limit: number }) => string;
  /** "This device has not asked for a seat." */
  no_own_claim: string;
  /** "That request is no longer waiting." */
  claim_not_waiting: string;
  /** "There is no setting called \"{name}\"." */
  unknown_setting: (params: { name: string }) => string;
  /** "That could not be understood: {detail}." */
  bad_setting_type: (params: { detail: string }) => string;
  /** "This room is at its limit of {limit} packs. Remove one first." */
  too_many_packs: (params: { limit: number }) => string;
  /** "This room has no such pack." */
  no_such_pack: string;
  /** "Only the device that added a pack can read or change it." */
  not_your_pack: string;
  /** "This pack has been changed since you opened it." */
  pack_changed: (params: { version: unknown }) => string;
  /** "This game needs {least} or more to play. Invite someone, or add a bot." */
  too_few_players: (params: { least: number }) => string;
  /** "This game has places for {most}. Pick who plays." */
  too_many_players: (params: { most: number }) => string;
  /** "No game is being played just now." */
  no_game: string;
  /** "A game is being played already." */
  already_started: string;
  /** "That has to wait until this game is over." */
  game_running: string;
  /** "The game is paused." */
  paused: string;
  /** "The game is not paused." */
  not_paused: string;
  /** "The host has turned reactions off." */
  reactions_off: string;
  /** "This room is at its limit of {limit} reactions a second." */
  too_many_reactions: (params: { limit: number }) => string;
  /** "It's {name}'s turn." */
  not_your_turn: (params: { seat: Wire.SeatId, name: string }) => string;
  /** "That can't be done just now." */
  wrong_phase: string;
  /** "This game is over." */
  game_over: string;
  /** "You're watching this one. You'll be dealt in as soon as the game allows." */
  not_playing: string;
  /** "That is for the word games only." */
  not_a_show: string;
};

export type StarboardRefusals = {
  /** "You have no {side} calls left." */
  no_calls: (params: { side: Wire.StarboardSide }) => string;
  /** "The wheel said Again, so you must call {side}." */
  must_call_again: (params: { side: Wire.StarboardSide }) => string;
  /** "The bell has rung. Spin the prize wheel." */
  prize_first: string;
  /** "The prize wheel is for whoever lands on Prize." */
  no_prize: string;
};

export type Tasks = {
  /** Invent a motto for this harbour, and say it proudly. */
  motto: string;
  /** Give tomorrow's shipping forecast for the room that you are in. */
  forecast: string;
  /** Name the next player's boat, and launch it with a short speech. */
  launch: string;
  /** Read out the postcard that a seagull would send home from its holiday. */
  postcard: string;
  /** Make the sound of a foghorn that is trying not to wake anyone. */
  foghorn: string;
  /** Describe your last meal as if it were treasure from the deep. */
  last_meal: string;
  /** Hold up the nearest object, and explain why no boat should sail without it. */
  nearest_object: string;
  /** Pay the next player a compliment fit for an admiral. */
  compliment: string;
  /** Hum a few bars of this island's anthem. You are its composer. */
  anthem: string;
  /** Tell us what is in the oddest crate on your boat. */
  odd_crate: string;
  /** Announce a delay to the ferry, and give a very good reason. */
  ferry_delay: string;
  /** Invent a knot. Tell us its name and what it is for. */
  knot: string;
  /** Show us how a crab waves goodbye. */
  crab_wave: string;
  /** Describe the stamp that should be printed in your honour. */
  stamp: string;
  /** Give every player a job aboard your ship. */
  ship_jobs: string;
  /** Order lunch in the voice of a very polite walrus. */
  walrus: string;
  /** Invent a holiday for this island, and tell us how it is celebrated. */
  holiday: string;
  /** Report today's top story from the rock pool. */
  top_story: string;
  /** Make up two lines of a sea shanty. Rhyming is optional. */
  shanty: string;
  /** You have found a new fish. Name it and describe its habits. */
  new_fish: string;
  /** Be a lighthouse for five seconds. */
  lighthouse: string;
  /** Apologise, sincerely, for a cargo that arrived slightly damp. */
  damp_cargo: string;
  /** Tell us the one law that you would pass on an island of your own. */
  law: string;
  /** Sell us a bucket with a hole in it. */
  bucket: string;
  /** Say what the message in your bottle would be, in five words or so. */
  bottle: string;
  /** Invent a flavour of ice cream for sailors. */
  ice_cream: string;
  /** Give directions to your kitchen as if it were buried treasure. */
  directions: string;
  /** Greet the table in the language of whales. */
  whales: string;
  /** Name three things that you would pack for a week in a lighthouse. */
  packing: string;
  /** Give a short pep talk to a nervous jellyfish. */
  pep_talk: string;
  /** Describe the view from your crow's nest. */
  crows_nest: string;
  /** Invent a secret salute for this fleet, and teach it to us. */
  salute: string;
  /** Tell us what the gulls are really saying. */
  gulls: string;
  /** Make the sound of the tide coming in, then thinking better of it. */
  tide: string;
  /** Review this voyage so far, and award it some starfish out of five. */
  review: string;
  /** Introduce your ship's pet, and tell us its one bad habit. */
  ships_pet: string;
  /** Thank someone here for something small. */
  thanks: string;
  /** Make up a proverb that begins "Never trust a calm sea when..." */
  proverb: string;
  /** Commentate on the closing moments of a race between two limpets. */
  limpet_race: string;
  /** Describe the flag that you would fly from your mast. */
  flag: string;
  /** Tell us about the one that got away. Exaggerate. */
  got_away: string;
  /** Read today's entry from the captain's log. */
  captains_log: string;
  /** Invent a name for the wind that blows your hat off. */
  wind: string;
  /** Say "special delivery" in three different moods. */
  special_delivery: string;
  /** Sing one line of a lullaby for a sleepy seal. */
  lullaby: string;
  /** Name a place that you would love to sail to, and say why. */
  destination: string;
  /** Give the safety talk for passengers on a paper boat. */
  safety_talk: string;
  /** Suggest a hobby for an octopus with a free afternoon. */
  octopus: string;
  /** Tell us what this island is famous for. Nobody can check. */
  famous_for: string;
  /** Propose a toast to whoever has the furthest to sail. */
  toast: string;
  /** Spot land, after forty days at sea. */
  land_ho: string;
  /** Invent a soup of the day for the harbour cafe. */
  soup: string;
  /** Find something blue near you, and tell us how it washed ashore. */
  something_blue: string;
  /** Leave a short voice message for a sea serpent who is out. */
  sea_serpent: string;
  /** Name a new constellation, and tell us how to steer by it. */
  constellation: string;
  /** Explain to a fish what a bicycle is. */
  bicycle: string;
  /** Give the next player a grand title, with at least one "of the" in it. */
  grand_title: string;
  /** Tell us the title of the book that you will write about this voyage. */
  book: string;
  /** Show us your face when the crate that you are carrying starts to purr. */
  purring_crate: string;
  /** Invent an address so remote that even you would sigh. */
  address: string;
  /** Make the noise of your boat's engine. It is not a usual engine. */
  engine: string;
  /** Write a lost-and-found notice for something that a mermaid mislaid. */
  lost_and_found: string;
  /** Tell us a sound that makes you feel at home. */
  sound_of_home: string;
  /** Award the previous player a medal, and say what it is for. */
  medal: string;
  /** Describe the hermit crab's dream house, as its estate agent. */
  dream_house: string;
  /** Teach us one word of the local dialect, and use it in a sentence. */
  dialect: string;
  /** Predict, kindly, what the next player will find on the beach tomorrow. */
  prediction: string;
  /** Open the island's first and only museum, and describe its exhibit. */
  museum: string;
  /** Count from one to five like a captain in a gale. */
  gale: string;
  /** Tell us the best thing that ever came, or could come, through your letterbox. */
  letterbox: string;
  /** Persuade a cloud to rain somewhere else. */
  cloud: string;
  /** Conduct a choir of puffins through its big finish. */
  choir: string;
};

export type VoyageRefusals = {
  /** "There's no {item} in your locker." */
  not_in_locker: (params: { item: Wire.VoyageItem }) => string;
  /** "Your locker is empty. Pay, or go back." */
  locker_empty: string;
  /** "One item a turn. The other will keep." */
  item_already_used: string;
  /** "There's no stray float or drift net within the boathook's reach." */
  nothing_to_clear: string;
  /** "You have a fender hung already." */
  fender_already_hung: string;
  /** "Keep the knife. You'll be offered it when you would miss a turn." */
  nothing_to_cut: string;
  /** "Keep the shore pass. You'll be offered it at a task." */
  no_task_to_skip: string;
  /** "That costs {price} in coins, and you have {coins}." */
  too_few_coins: (params: { price: number, coins: number }) => string;
  /** "You've rolled already." */
  already_rolled: string;
  /** "The dice have yet to say who goes first." */
  roll_awaited: string;
  /** "Use your knife first, or miss the turn." */
  knife_awaited: string;
  /** "Spin the wheel first." */
  spin_awaited: string;
  /** "Pick a lane first." */
  lane_awaited: string;
  /** "Buy something first, or leave the chandlery." */
  purchase_awaited: string;
  /** "Do the task first, or skip it." */
  task_awaited: string;
  /** "Settle with the customs first." */
  customs_awaited: string;
};

export type WordsRefusals = {
  /** "That category isn't on the ballot. You could suggest it." */
  unknown_category: string;
  /** "You've voted for that one already." */
  already_voted: string;
  /** "All {votes} of your votes are cast. Take one back to move it." */
  no_votes_left: (params: { votes: number }) => string;
  /** "You have no vote there to take back." */
  not_voted: string;
  /** "A suggestion needs from 1 to {longest} characters." */
  bad_suggestion: (params: { longest: number }) => string;
  /** "You've made all {suggestions} of your suggestions." */
  no_suggestions_left: (params: { suggestions: number }) => string;
  /** "The host has turned suggestions off." */
  suggestions_off: string;
  /** "Only a player's suggestion can be deleted." */
  not_a_suggestion: string;
  /** "Only the host can close the vote." */
  only_the_host_closes: string;
  /** "Next takes a finished phrase down, and none is up." */
  nothing_held: string;
  /** "No puzzle is being played just now." */
  no_puzzle_up: string;
  /** "{name} isn't playing this game." */
  target_not_playing: (params: { seat: Wire.SeatId, name: string }) => string;
  /** "{name} has {score}, and a score must stay between 0 and {most}." */
  score_out_of_range: (params: { seat: Wire.SeatId, name: string, score: number, most: number }) => string;
  /** "A correction of 0 would change nothing." */
  no_correction: string;
  /** "This game needs {needed} fresh {}, and the room has {left} left. In the lobby, the host can add a pack, play fewer rounds or wipe the used list." , if * needed == 1 { "puzzle" } else { "puzzles" } */
  too_few_puzzles: (params: { needed: number, left: number }) => string;
  /** "An answer can have {longest} characters at most." */
  answer_too_long: (params: { longest: number }) => string;
  /** "That doesn't fit: the phrase has {expected} letters, and your answer has {given}." */
  wrong_length: (params: { expected: number, given: number }) => string;
  /** "That doesn't fit: you have {given} where a lantern shows {shown}. Check for a typo." */
  wrong_letter: (params: { shown: string, given: string }) => string;
  /** "That doesn't fit: the phrase has {sign} in it. Type that, or {spelt}." */
  missing_sign: (params: { sign: string, spelt: string }) => string;
  /** "You've missed this one. You're back in for the next puzzle." */
  out: string;
  /** "Only those who are tied for the lead play the tiebreak." */
  not_contending: string;
  /** "Ring the bell first." */
  ring_first: string;
  /** "You've rung already." */
  already_rang: string;
  /** "Wait a moment: the bell is still deciding who rang first." */
  bell_undecided: string;
  /** "{name} got to the bell first." */
  bell_taken: (params: { seat: Wire.SeatId, name: string }) => string;
  /** "A game has {least} to {most} rounds." */
  rounds_out_of_range: (params: { least: number, most: number }) => string;
  /** "The timer runs for {least} to {most} seconds." */
  timer_out_of_range: (params: { least: number, most: number }) => string;
  /** "{name} is spinning for your team. You can suggest a letter, or answer." */
  not_the_spinner: (params: { seat: Wire.SeatId, name: string }) => string;
  /** "You can suggest a letter while a team-mate is choosing one." */
  nobody_to_suggest_to: string;
  /** "A bot plays for its team only when none of its people is here." */
  benched: string;
  /** "Choose a letter from {first} to {last}." */
  not_a_letter: (params: { first: string, last: string }) => string;
  /** "{letter} has been called already. Try another." */
  already_called: (params: { letter: string }) => string;
  /** "{letter} is a vowel, and vowels are bought. Call a consonant." */
  not_a_consonant: (params: { letter: string }) => string;
  /** "{letter} isn't a vowel. Choose {}." , one_of (vowels) */
  not_a_vowel: (params: { letter: string, vowels: string }) => string;
  /** "Spin the wheel first." */
  spin_first: string;
  /** "You've spun. Now call a consonant, answer or pass." */
  call_first: string;
  /** "Only vowels are still dark, so the wheel rests." */
  no_consonants_left: string;
  /** "No vowel is still dark." */
  no_vowels_left: string;
};
