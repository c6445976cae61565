// Generated from web/src by `UPDATE_REFERENCES=1 cargo test types`.

export type Cards = { 
/**
 * The name of a table, or of a TOML bank.
 */
file: string, 
/**
 * A TOML bank's keys.
 */
changes: { [key in string]: JsonValue }, 
/**
 * Whether a plan of format 1 named it.
 */
is_format_1: boolean, };

export type CardsView = { file: string, 
/**
 * What she can do with it.
 */
hint: string, is_used_whole: boolean, 
/**
 * Whether the chosen lesson is printed with the monsters all the same.
 */
is_passed_over: boolean, 
/**
 * A workbook's, where there are several, and the one that is read.
 */
sheets: Array<string>, sheet: string, title: string, story: string, 
/**
 * Why no pack can be made yet.
 */
lack: string | null, notes: Array<string>, columns: Array<Column>, rows: Array<Row>, card_count: number, };

export type Catalogue = { language_tag: string, strings: { [key in string]: string }, lessons: Array<LessonCard>, fields: Array<Field>, };

export type Change = { "kind": "purpose", column: number, purpose: Purpose, } | { "kind": "name", column: number, text: string, } | { "kind": "unit", column: number, text: string, } | { "kind": "steps", column: number, text: string, } | { "kind": "words", column: number, words: Array<string>, } | { "kind": "row", number: number, is_card: boolean, } | { "kind": "no_rows" } | { "kind": "take", text: string, } | { "kind": "sheet", name: string, } | { "kind": "title", text: string, } | { "kind": "story", text: string, };

export type ClassView = { summary: string, 
/**
 * Whether its pupils are known one by one, and not just counted.
 */
is_listed: boolean, groups: Array<GroupCard>, notes: Array<string>, };

export type Column = { 
/**
 * Among all the table's, of which the personal ones are not shown.
 */
place: number, header: string, purpose: Purpose, 
/**
 * Those that she can pick.
 */
purposes: Array<Purpose>, why: string, 
/**
 * Whether it would be a feature, were its words in order.
 */
is_offered: boolean, feature: Feature | null, };

export type Desk = { lesson: string, options: { [key in string]: JsonValue }, 
/**
 * What each group has that the class has not. A smaller class leaves the last ones unused.
 */
groups: Array<{ [key in string]: JsonValue }>, 
/**
 * A pasted class list. It stands for `pupils` until one of them is changed.
 */
list: string, pupils: Array<Pupil>, cards: Cards | null, 
/**
 * The name of her wording file.
 */
wording: string | null, 
/**
 * The bank, its table and pictures, and any wordings.
 */
files: Array<Stored>, 
/**
 * A plan and what came with it, until a file that it names comes too.
 */
waiting: Waiting | null, };

export type Download = { name: string, message: string, 
/**
 * What to do with it.
 */
advice: string | null, 
/**
 * Whether opening it gives all her names and cards back.
 */
holds_all: boolean, };

export type Edit = { "kind": "set", index: number | null, pupil: Pupil, } | { "kind": "move", index: number, group: number | null, } | { "kind": "swap", index: number, other: number, } | { "kind": "remove", index: number, } | { "kind": "draw", seed: number, options: { [key in string]: JsonValue }, };

export type Feature = { name: string, unit: string, words: Array<string>, 
/**
 * Where a measurement's steps start.
 */
steps: string | null, };

export type Field = { key: string, section: string, label: string, is_flag: boolean, is_number: boolean, default: JsonValue, 
/**
 * Each value and its label, if they are few enough to pick from.
 */
choices: Array<[JsonValue, string]>, 
/**
 * The same for one group or pupil, if they can have their own.
 */
own_choices: Array<[JsonValue, string]> | null, 
/**
 * Giving it sets these aside.
 */
rivals: Array<string>, };

export type GroupCard = { number: number, title: string, size: string, is_full: boolean, 
/**
 * What sets its sheets apart.
 */
marks: Array<string>, seats: Array<Seat>, };

export type Job = { title: string, file: string, 
/**
 * The groups that it is for, or else who gets it.
 */
whose: string, pages: string, paper: string, how: string, 
/**
 * Where it starts among its printable's pages.
 */
first_page: number, };

export type JsonValue = number | string | boolean | Array<JsonValue> | { [key in string]: JsonValue } | null;

export type LessonCard = { name: string, title: string, text: string, scene: string, accent: string, tint: string, 
/**
 * Of the options that it takes.
 */
keys: Array<string>, has_parts: boolean, };

export type Load = { files: Array<Stored>, wanted: Wanted, };

export type Loaded = Outcome | { question: string, choices: Array<[string, Load]>, };

export type Name = { name: string, other_names: Array<string>, };

export type Outcome = { desk: Desk, notes: Array<string>, 
/**
 * Where she can see it, if that may be elsewhere.
 */
screen: Screen | null, };

export type Part = { title: string, printables: Array<string>, };

export type Phase = { name: string, first_page: number, minutes: number, 
/**
 * What the slide that stays up says, where that is not the whole phase.
 */
work: number | null, };

export type Pick = { part: number, printable: number, page: number, };

export type Picture = { svg: string, words: string, 
/**
 * Its width over its height.
 */
ratio: number, };

export type Played = { 
/**
 * By its place among the class's.
 */
group: number, 
/**
 * What she has chosen over the group's own.
 */
options: { [key in string]: JsonValue }, 
/**
 * The stars' cells as they are typed: at the start, and after each round where she moved one.
 */
stands: Array<string | null>, step: number, };

export type Preview = { 
/**
 * There is none where laminated sets serve everyone.
 */
picture: Picture | null, page: number, pages: number, label: string, warnings: Array<string>, };

export type Pupil = { 
/**
 * As it is printed. A pupil with needs may have none.
 */
name: string, lang: string | null, wording: string | null, large: boolean, level: string | null, group: number | null, };

export type Purpose = "feature" | "name" | "id" | "picture" | "unused";

export type Questions = { start: [Array<string>, Desk], catalogue: [null, Catalogue], font: [boolean, null], art: [string, string], parts: [null, Array<Part>], preview: [Pick, Preview], class: [null, ClassView], edit_class: [Edit, Outcome], clear_class: [null, Outcome], jobs: [Pick, Array<Job>], summary: [null, Summary], cards: [null, CardsView | null], sample: [[string, string] | null, Sample], change_cards: [Change, Outcome], drop_cards: [null, Outcome], drop_wording: [null, Outcome], slide: [SlidePick, Slide], replay: [Played, ReplayView], roll: [[number, number], Array<[number, number]>], triage: [Array<string>, Array<Treatment>], unpack: [string, Array<Name>], reduce: [string, null], shelve: [null, string], load: [Load, Loaded], link: [null, string], follow: [[string, string], Outcome], pdf: [[Pick, string], Download], everything: [null, Download], reprint: [{ [key in string]: JsonValue }, Download], overlay: [Played, Download], starter: [null, Download], save_plan: [null, Download], share_plan: [null, Download], };

export type Refusal = { message: string, 
/**
 * An option's key, or `list`.
 */
field: string | null, screen: Screen | null, };

export type ReplayView = { 
/**
 * Copy masters have none.
 */
groups: Array<string>, 
/**
 * Those that the game is played with.
 */
options: { [key in string]: JsonValue }, 
/**
 * Each key and name.
 */
features: Array<[string, string]>, name: string, title: string, remark: string, 
/**
 * What is wrong with a stand. The map is then empty.
 */
mistake: string | null, steps: number, picture: Picture, 
/**
 * The cells' left, top, width and height, as shares of the picture's.
 */
cells: [number, number, number, number], side: number, stars: Array<Star>, 
/**
 * Which of the stands is shown, if it can be changed.
 */
stand: number | null, is_thrown: boolean, };

export type Row = { 
/**
 * In the file.
 */
number: number, is_card: boolean, 
/**
 * Whether a cell keeps it from being one.
 */
is_barred: boolean, 
/**
 * Each text, and what is doubtful about it.
 */
cells: Array<[string, string | null]>, };

export type Sample = { summary: string, 
/**
 * Those that the groups get come first.
 */
pairs: Array<[[string, string], string]>, pair: [string, string], map: Picture, cards: Picture, 
/**
 * How the pair will play, and then why.
 */
verdict: string, is_playable: boolean, reasons: Array<string>, };

export type Screen = "lessons" | "class" | "print" | "cards" | "teach";

export type Seat = { 
/**
 * Her place among the desk's pupils, if anything is known of her.
 */
index: number | null, pupil: Pupil, 
/**
 * Each need's key, and its value in words.
 */
needs: Array<[string, string]>, 
/**
 * Why her name cannot be printed.
 */
mistake: string | null, };

export type Slide = { lesson: string, title: string, picture: Picture, pages: number, phases: Array<Phase>, 
/**
 * The one that this slide is in.
 */
phase: number, };

export type SlidePick = { 
/**
 * Without one, or with the unit: the first that has slides.
 */
lesson: string, page: number, };

export type Star = { letter: string, colour: string, cell: [number, number], place: string, 
/**
 * Its cards in words, once they are counted.
 */
count: string | null, };

export type Step = "skip" | "unpack" | "reduce" | "shelve";

export type Stored = { name: string, 
/**
 * What else a zip file may have meant by the name.
 */
other_names: Array<string>, 
/**
 * Its place on the studio's shelf.
 */
code: string, };

export type Summary = { files: string, 
/**
 * How many sheets it takes of each size.
 */
paper: Array<string>, notes: Array<string>, };

export type Treatment = { step: Step, 
/**
 * One past the limit, which is enough for the file to be refused.
 */
most_bytes: number, };

export type Waiting = { files: Array<Stored>, message: string, };

export type Wanted = "anything" | "plan" | "class" | "cards";
