// Made from the blocks in ui/ by `python -m scripts.block_types`. Do not edit.

export interface Citation { page: string; anchor: string; title: string }
export interface Key { mark: string; text: string }
export interface Group { kind: "Group"; layout: "stack" | "row" | "fields" | "dice" | "buttons" | "columns" | "card" | "face-down" | "face-up" | "roll" | "form" | "cards" | "trio" | "opened" | "line" | "unprinted" | "compared" | "live" | "wide" | "table" | "table-bar" | "board" | "board-away" | "cast" | "recent" | "dock" | "result" | "menu" | "foot" | "forecast" | "moves" | "audience" | "scene" | "sides" | "story" | "long-story"; blocks: Array<Block>; title?: string; tone: "plain" | "good" | "bad" | "notice" | "hint"; step?: number }
export interface Fold { kind: "Fold"; title: string; blocks: Array<Block>; open: boolean; informs: boolean; signs?: Array<Key> }
export interface Over { kind: "Over"; title: string; blocks: Array<Block> }
export interface Answer { kind: "Answer"; result: string; working: string; detail: string; tone: "plain" | "good" | "bad" | "notice" | "hint"; signs?: Array<Key> }
export interface Note { kind: "Note"; text: string; lead: string; tone: "plain" | "good" | "bad" | "notice" | "hint"; citation?: Citation; alert: boolean; signs?: Array<Key> }
export interface Footnotes { kind: "Footnotes"; signs: Array<Key> }
export interface Steps { kind: "Steps"; title: string; steps: Array<Note> }
export interface Stat { label: string; value: string }
export interface Stats { kind: "Stats"; stats: Array<Stat> }
export interface TableRow { cells: Array<string>; lit: boolean; face?: string; mark?: string; remark?: string; bar?: number }
export interface Table { kind: "Table"; caption: string; columns: Array<string>; align: string; rows: Array<TableRow>; signs?: Array<Key>; is_answer: boolean }
export interface Definition { term: string; text: string; aside: string; citation?: Citation }
export interface Definitions { style: "words" | "code" | "brief" | "turn"; entries: Array<Definition> }
export interface Legend { kind: "Legend"; keys: Array<Key> }
export interface Control { field: string; label: string; error?: string }
export interface NumberField { kind: "NumberField"; field: string; label: string; error?: string; value: string; signed: boolean }
export interface Slider { kind: "Slider"; field: string; label: string; error?: string; value: number; low: number; high: number; action: string; step?: number; point?: string }
export interface TextField { kind: "TextField"; field: string; label: string; error?: string; value: string; lines: number }
export interface Toggle { kind: "Toggle"; field: string; label: string; error?: string; value: boolean }
export interface Option { value?: string | number | boolean; label: string; chosen: boolean; face?: string; cells?: Array<string>; remark?: string }
export interface Choice { kind: "Choice"; field: string; label: string; error?: string; options: Array<Option>; style: "one" | "menu" | "many"; columns?: Array<string>; signs?: Array<Key> }
export interface Button { kind: "Button"; label: string; action: string; args: Record<string, unknown>; primary: boolean; disabled: boolean; name?: string; repeats: boolean; icon?: "undo" | "redo" | "more" | "list" | "board" | "dice" | "options" | "left" | "right" | "up" | "down"; shortcut?: string; main?: boolean }
export interface Link { kind: "Link"; label: string; hint: string; page: string }
export interface FilePicker { kind: "FilePicker"; label: string; hint: string; paste_label: string; action: string; args: Record<string, unknown>; accept: string; most: number }
export interface DiceTray { kind: "DiceTray"; title: string; summary: string; description: string; faces: string; marks: string; run: [number, number] }
export interface Pairing { kind: "Pairing"; description: string; upper: string; lower: string; surplus: string; strikes_back: boolean; title: string; result: string }
export interface Bunch { label: string; remark: string; icon: string; columns: number; rows: number }
export interface Bunches { kind: "Bunches"; bunches: Array<Bunch> }
export interface Slot { lane: number; mark: "played" | "early" | "lost" | "due"; text: string; lent_to?: number }
export interface TurnTrack { kind: "TurnTrack"; description: string; lanes: [string, string]; slots: Array<Slot>; now: number }
export interface D20Tray { kind: "D20Tray"; description: string; faces: Array<number>; kept: number; label: string }
export interface Sum { kind: "Sum"; terms: Array<Stat>; tone: "plain" | "good" | "bad" | "notice" | "hint" }
export interface Rung { heading: string; story: string; harm: string; mark: string; lit: boolean }
export interface Ladder { kind: "Ladder"; title: string; rungs: Array<Rung>; signs: Array<Key> }
export interface Stretch { width: number; text: string; mark: string; name: string }
export interface Strip { kind: "Strip"; title: string; stretches: Array<Stretch>; pointer?: number }
export interface Player { name: string; at: number; weapon: string; pose: "standing" | "down" | "dead"; wounds: number; state: string }
export interface Stage { kind: "Stage"; players: Array<Player>; caption: string }
export interface Aim { limb: string; label: string; chance: string; chosen: boolean; struck: boolean }
export interface Limbs { kind: "Limbs"; field: string; label: string; aims: Array<Aim> }
export interface Bar { height: number; reading: string; tick: string; mark: string }
export interface BarChart { kind: "BarChart"; title: string; top: string; hint: string; bars: Array<Bar>; pointer?: number }
export interface Place { at: number; text: string }
export interface Line { mark: string; points: string }
export interface Pin { x: number; y: number; sign: string }
export interface LineChart { kind: "LineChart"; title: string; y_title: string; hint: string; x_ticks: Array<Place>; y_ticks: Array<Place>; lines: Array<Line>; stops: Array<Place>; pointer?: number; pins: Array<Pin> }
export interface Slice { size: number; mark: string }
export interface Column { tick: string; value: string; slices: Array<Slice>; ahead: boolean; sign: string }
export interface Columns { kind: "Columns"; title: string; x_title: string; columns: Array<Column>; description: string }
export interface Gauge { kind: "Gauge"; label: string; value: string; slices: Array<Slice>; notches: number }
export interface Cell { text: string; reading: string; shade?: number; here: boolean; args: Record<string, unknown> }
export interface HeatMap { kind: "HeatMap"; caption: string; x_title: string; y_title: string; xs: Array<string>; ys: Array<string>; cells: Array<Cell>; action: string }
export interface Meter { kind: "Meter"; label: string; value: string; fill: number; tone: "plain" | "good" | "bad" | "notice" | "hint"; remark: string }
export interface Layer { mark: string; path: string }
export interface Token { name: string; x: number; y: number; facing: string; initials: string; marks: string; art: string; tag: string }
export interface Map { kind: "Map"; width: number; height: number; name: string; hint: string; zoom_labels: [string, string]; layers: Array<Layer>; tokens: Array<Token>; labels: Array<[number, number, string]>; cursor?: [number, number]; painting: boolean; prefix: string; new_figure: string; fixed: boolean; picking: boolean; markers: Array<[number, number, string]>; picture: string; keys: string; spoken: string; fills: boolean; crop?: [number, number, number, number]; noted: Array<[number, number]>; on_note: string; whole: boolean }
export interface Seat { kind: "Seat"; name: string; value: string; marks: string; spoken: string; fill?: number; line: string; chips: Array<Key>; blocks: Array<Block> }
export interface Huddle { fighters: Array<Key>; gap: string }
export interface Distances { kind: "Distances"; description: string; huddles: Array<Huddle> }
export type Block = Group | Fold | Over | Answer | Note | Footnotes | Steps | Stats | Table | Legend | NumberField | Slider | TextField | Toggle | Choice | Button | Link | FilePicker | DiceTray | Pairing | Bunches | TurnTrack | D20Tray | Sum | Ladder | Strip | Stage | Limbs | BarChart | LineChart | Columns | Gauge | HeatMap | Meter | Map | Seat | Distances;
