// What the server sends and takes, as docs/online.md describes it. This file is not served.

export type Color = "red" | "yellow";
export type Rules = { cols: number; rows: number; connect: number };
export type Tally = Record<Color | "draws", number>;
export type Offer = { what: string; by: Color };
export type Result = { winner: Color | null; reason: string; cells: [number, number][] };

export type Assignment = Rules & {
  color: Color;
  token: string;
  moves: number[];
  opponent: string;
  opponent_name: string | null;
  computer: string | null;
  offer: Offer | null;
  result: Result | null;
  tally: Tally;
};

export type ServerMessage =
  | ({ type: "assign" } & Assignment)
  | { type: "move" | "played"; col: number }
  | ({ type: "over"; tally: Tally } & Result)
  | { type: "opponent"; presence: string; name?: string }
  | ({ type: "offer" } & Offer)
  | { type: "undone"; ply: number }
  | { type: "error"; message: string; cause?: string }
  | { type: "declined" | "pong" };

export type ClientMessage =
  | { type: "move"; col: number; ply: number }
  | { type: "resign" | "undo" | "rematch" | "accept" | "decline" | "ping" };

export type Lobby = {
  waiting: (Rules & { name: string | null }) | null;
  playing: (string | null)[] | null;
  levels: { name: string; description: string }[];
  sides: [number, number];
  lines: [number, number];
};
