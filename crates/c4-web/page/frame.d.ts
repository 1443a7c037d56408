// What the page and the worker say to each other. `src/worker/frame.rs` and `message.rs` explain it.

export type Color = "red" | "yellow";

export interface Frame {
  url: string;
  hasMovedOn: boolean;
  theme: string | null;
  screen: Screen;
  dialog: { title: string; parts: Part[] } | null;
  lobby: string | null;
  toasts: string[];
  isRefusal: boolean;
  announcements: string[];
  orders: Order[];
}

export type Order =
  | { type: "connect"; number: number; url: string; protocols: string[] }
  | { type: "send"; message: object }
  | { type: "leave" }
  | { type: "download"; name: string; text: string };

export interface Screen {
  title: string;
  subtitle: string;
  corner: Button[];
  top: Part[];
  banner: Banner | null;
  board: Board | null;
  parts: Part[];
  tools: Button[];
}

export interface Banner {
  disc: Color | null;
  headline: string;
  detail: string;
  note: string;
  noteButton: Button | null;
  buttons: Button[];
  ink: string | null;
  border: string | null;
}

export interface Button {
  label: string;
  name: string | null;
  detail: string | null;
  action: number;
  icon: string | null;
  emphasis: "normal" | "main" | "on" | "off";
  enabled: boolean;
  key: string | null;
  repeats: boolean;
}

export type Part =
  | { type: "text"; text: string; tone: string }
  | { type: "card"; title: string | null; parts: Part[] }
  | { type: "buttons" | "tiles"; buttons: Button[] }
  | { type: "choices"; label: string; buttons: Button[] }
  | { type: "stepper"; label: string; value: number; buttons: [Button, Button] }
  | { type: "field"; label: string; value: string; longest: number; action: number }
  | { type: "copyable"; label: string; text: string; copy: string; done: string }
  | { type: "file"; label: string; limit: number }
  | { type: "players"; players: Player[] }
  | { type: "moves"; label: string; moves: Counter[] }
  | Graph
  | Chart
  | { type: "table"; label: string; head: string[]; rows: Row[] }
  | { type: "progress"; label: string; share: number }
  | { type: "games"; games: PastGame[] };

export interface Player {
  color: Color;
  name: string;
  doing: string;
  clock: [time: string, isShort: boolean] | null;
  wins: number;
  winsLabel: string;
  isToMove: boolean;
  button: Button | null;
}

export interface Counter {
  color: Color;
  label: string;
  name: string;
  action: number | null;
  isHollow: boolean;
  isShown: boolean;
  hasComment: boolean;
}

export interface Graph {
  type: "graph";
  label: string;
  points: { advantage: number; tone: string | null; action: number }[];
  shown: number;
  legend: string;
}

export interface Chart {
  type: "chart";
  title: string;
  caption: string;
  points: number[];
  range: [low: string, high: string];
}

export interface Row {
  label: string;
  tone: string;
  cells: string[];
}

export interface PastGame {
  size: [number, number];
  discs: Disc[];
  time: string;
  result: string;
  tone: string;
  remark: string | null;
  open: Button;
  buttons: Button[];
}

export interface Board {
  columns: Column[];
  cells: string[][];
  discs: Disc[];
  last: Spot | null;
  winning: Spot[];
  aim: Color | null;
  marks: Mark[];
  hasVerdicts: boolean;
}

export interface Column {
  name: string;
  isFull: boolean;
  landing: number | null;
  verdict: { word: string; initial: string; figure: string; tone: string; isBest: boolean } | null;
}

export interface Spot {
  col: number;
  row: number;
}

export interface Disc {
  at: Spot;
  color: Color;
}

export type Mark =
  | { type: "setAside" | "shining" | "pointed"; at: Spot }
  | { type: "line"; from: Spot; to: Spot }
  | { type: "claimed" | "winningCell"; at: Spot; color: Color }
  | { type: "threats"; at: Spot; colors: Color[]; parity: string }
  | { type: "counter"; at: Spot; color: Color; number: number }
  | { type: "recommended"; at: Spot; icon: string | null }
  | { type: "rowNumbers" };

export type SocketNews =
  | { said: string }
  | "cut"
  | "unreachable"
  | { dismissed: { reason: string; cause: string | undefined } };

export type Message =
  | { open: { url: string } }
  | { press: { action: number; text: string } }
  | { drop: { col: number; row?: number } }
  | { aim: { col: number } }
  | "dismiss"
  | { import: { text: string } }
  | { visible: boolean }
  | { lobby: object }
  | { socket: { number: number; news: SocketNews } }
  | "storageFailed";

export interface Config {
  url: string;
  server: string;
  offsetMinutes: number;
  hasTouch: boolean;
}
