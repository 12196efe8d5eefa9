// Mirrors ui/blocks.py, where each block is described. Python's None is an absent key.

export type Tone = "plain" | "good" | "bad" | "notice";

export interface Citation {
  page: string;
  anchor: string;
  title: string;
}

export interface Group {
  kind: "Group";
  layout: string;
  blocks: Block[];
  title?: string;
  tone: Tone;
  step?: number;
}

export interface Fold {
  kind: "Fold";
  title: string;
  blocks: Block[];
  open: boolean;
  informs: boolean;
}

export interface Answer {
  kind: "Answer";
  result: string;
  working: string;
  detail: string;
  tone: Tone;
}

export interface Note {
  kind: "Note";
  text: string;
  lead: string;
  tone: Tone;
  citation?: Citation;
  alert: boolean;
}

export interface Steps {
  kind: "Steps";
  title: string;
  steps: Note[];
}

export interface Stats {
  kind: "Stats";
  stats: { label: string; value: string }[];
}

export interface Table {
  kind: "Table";
  caption: string;
  columns: string[];
  align: string;
  rows: {
    cells: string[];
    lit: boolean;
    face?: string;
    mark?: string;
    remark?: string;
    bar?: number;
  }[];
}

export interface DiceTray {
  kind: "DiceTray";
  title: string;
  summary: string;
  description: string;
  faces: string;
  marks: string;
  run: [number, number];
}

export interface D20Tray {
  kind: "D20Tray";
  description: string;
  faces: number[];
  kept: number;
  label: string;
}

export interface Legend {
  kind: "Legend";
  keys: { mark: string; text: string }[];
}

export interface BarChart {
  kind: "BarChart";
  title: string;
  top: string;
  hint: string;
  bars: { height: number; reading: string; tick: string; mark: string }[];
  pointer?: number;
}

export interface Place {
  at: number;
  text: string;
}

export interface LineChart {
  kind: "LineChart";
  title: string;
  y_title: string;
  hint: string;
  x_ticks: Place[];
  y_ticks: Place[];
  lines: { mark: string; points: string }[];
  stops: Place[];
  pointer?: number;
}

export interface Meter {
  kind: "Meter";
  label: string;
  value: string;
  fill: number;
  remark: string;
  tone: Tone;
}

export interface Token {
  name: string;
  x: number;
  y: number;
  facing: string;
  initials: string;
  marks: string;
}

export interface BoardMap {
  kind: "Map";
  width: number;
  height: number;
  name: string;
  hint: string;
  zoom_labels: [string, string];
  layers: { mark: string; path: string }[];
  tokens: Token[];
  labels: [number, number, string][];
  cursor?: [number, number];
  painting: boolean;
  prefix: string;
  new_figure: string;
  fixed: boolean;
  picking: boolean;
  markers: [number, number, string][];
  picture: string;
}

export interface Control {
  field: string;
  label: string;
  error?: string;
}

export interface NumberField extends Control {
  kind: "NumberField";
  value: string;
  signed: boolean;
}

export interface TextField extends Control {
  kind: "TextField";
  lines: number;
  value: string;
}

export interface Toggle extends Control {
  kind: "Toggle";
  value: boolean;
}

export interface Choice extends Control {
  kind: "Choice";
  options: { value?: string | number | boolean; label: string; chosen: boolean; face?: string }[];
  style: "one" | "menu" | "many";
}

export interface Button {
  kind: "Button";
  label: string;
  action: string;
  args: Record<string, unknown>;
  primary: boolean;
  disabled: boolean;
  name?: string;
  repeats: boolean;
}

export interface FilePicker {
  kind: "FilePicker";
  label: string;
  hint: string;
  paste_label: string;
  action: string;
  args: Record<string, unknown>;
  accept: string;
  most: number;
}

export interface HeatMap {
  kind: "HeatMap";
  caption: string;
  x_title: string;
  y_title: string;
  xs: string[];
  ys: string[];
  cells: {
    text: string;
    reading: string;
    shade?: number;
    here: boolean;
    args: Record<string, unknown>;
  }[];
  action: string;
}

export type Block =
  | HeatMap
  | FilePicker
  | Group
  | Fold
  | Answer
  | Note
  | Steps
  | Stats
  | Table
  | DiceTray
  | D20Tray
  | Legend
  | BarChart
  | LineChart
  | Meter
  | BoardMap
  | NumberField
  | TextField
  | Toggle
  | Choice
  | Button;
