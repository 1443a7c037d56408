// What is drawn in SVG: the coach's marks, graphs, and a board in miniature.

/** @import { Chart, Graph, Mark, PastGame, Spot } from "./frame.d.ts" */

import { svg } from "./dom.js";
import { ICONS } from "./icons.js";

/** A cell's side, in the units of the marks. */
export const CELL = 100;
const GRAPH = { width: 300, height: 40, margin: 5 };
const CHART = { width: 300, height: 70, labels: 34 };

/**
 * @param {Mark} it
 * @param {number} rows
 */
export function mark(it, rows) {
  /** @param {Spot} spot */
  const center = ({ col, row }) => ({ x: CELL * (col + 0.5), y: CELL * (rows - row - 0.5) });
  if (it.type === "line") {
    const [from, to] = [center(it.from), center(it.to)];
    return svg("path", { class: "stroke", d: `M${from.x} ${from.y}L${to.x} ${to.y}` });
  }
  if (it.type === "rowNumbers") {
    const number = (/** @type {number} */ row) =>
      svg("text", { x: -7, y: center({ col: 0, row }).y }, `${row + 1}`);
    return svg("g", { class: "rows" }, ...Array.from({ length: rows }, (_, row) => number(row)));
  }
  const { x, y } = center(it.at);
  return svg("g", { transform: `translate(${x} ${y})` }, ...inCell(it));
}

/** @param {Exclude<Mark, { type: "line" | "rowNumbers" }>} it */
function inCell(it) {
  /**
   * @param {string} look
   * @param {number} r
   */
  const circle = (look, r, cx = 0, cy = 0) => svg("circle", { class: look, r, cx, cy });
  switch (it.type) {
    case "setAside":
      return [circle("veil", 41)];
    case "shining":
      return [circle("ring white", 42)];
    case "pointed":
      return [circle("ring pointed", 42), circle("dot pointed", 12)];
    case "claimed":
      return [circle(`dot ${it.color}`, 15)];
    case "winningCell":
      return [circle(`ring ${it.color}`, 42), circle(`dot ${it.color}`, 19)];
    case "threats": {
      const look = it.colors.length === 1 ? it.colors[0] : "white";
      const left = -14 * (it.colors.length - 1);
      const dots = it.colors.map((color, index) =>
        circle(`dot ${color}`, 13, left + 28 * index, -17),
      );
      return [
        circle(`well ${look}`, 39),
        ...dots,
        svg("text", { y: 13, class: "parity" }, it.parity),
      ];
    }
    case "counter":
      return [circle(`well tinted ${it.color}`, 37), svg("text", {}, `${it.number}`)];
    case "recommended": {
      const picture = { class: "picture", transform: "scale(2) translate(-12 -12)" };
      return [
        circle("ring recommended", 42),
        it.icon && svg("path", { ...picture, d: ICONS[it.icon] }),
      ];
    }
  }
}

/**
 * It answers to the pointer alone: Back and Forward do the same for the keys.
 * @param {Graph} it
 */
export function graph({ points, shown }) {
  const { width, height, margin } = GRAPH;
  const step = width / Math.max(1, points.length - 1);
  const places = points.map(({ advantage }, index) => ({
    cx: index * step,
    cy: (-advantage * height) / 2,
  }));
  const curve = `M${places.map(({ cx, cy }) => `${cx} ${cy}`).join("L")}`;
  /**
   * The area under the curve, on one side of the middle.
   * @param {string} color
   * @param {number} y
   */
  const area = (color, y) =>
    svg(
      "svg",
      { y, width, height: height / 2, viewBox: `0 ${y} ${width} ${height / 2}` },
      svg("path", { class: `dot ${color}`, d: `${curve}V0H0Z` }),
    );
  const box = [-margin, -height / 2 - margin, width + 2 * margin, height + 2 * margin];
  const column = { y: box[1], width: step, height: box[3], class: "target", "data-repeats": true };
  return svg(
    "svg",
    { class: "graph", viewBox: box.join(" "), "aria-hidden": "true" },
    svg("path", { class: "axis", d: `M0 0H${width}` }),
    area("red", -height / 2),
    area("yellow", 0),
    svg("path", { class: "curve", d: curve }),
    svg("path", { class: "cursor", d: `M${shown * step} ${-height / 2}v${height}` }),
    ...points.map(
      ({ tone }, index) => tone && svg("circle", { class: tone, r: 3.5, ...places[index] }),
    ),
    ...points.map(({ action }, index) =>
      svg("rect", { ...column, x: (index - 0.5) * step, "data-action": action }),
    ),
  );
}

/**
 * Its title has the last value, for a screen reader.
 * @param {Chart} it
 */
export function chart({ points, range }) {
  const { width, height, labels } = CHART;
  const step = width / (points.length - 1);
  const places = points.map((point, index) => `${index * step} ${(1 - point) * height}`);
  const viewBox = `${-labels} -10 ${width + labels + 4} ${height + 20}`;
  return svg(
    "svg",
    { class: "graph chart", viewBox, "aria-hidden": "true" },
    svg("path", { class: "axis", d: `M0 0H${width}M0 ${height}H${width}` }),
    svg("path", { class: "curve", d: `M${places.join("L")}` }),
    ...range.map((label, index) => svg("text", { x: -5, y: (1 - index) * height }, label)),
  );
}

/** @param {PastGame} game */
export function miniature({ size: [cols, rows], discs }) {
  /** @param {string} color */
  const dots = (color) => {
    const own = discs.filter((disc) => disc.color === color);
    const d = own.map(({ at }) => `M${at.col + 0.5} ${rows - at.row - 0.5}h0`).join("");
    return svg("path", { class: color, d });
  };
  const viewBox = `-0.3 -0.3 ${cols + 0.6} ${rows + 0.6}`;
  const face = svg("rect", { x: -0.3, y: -0.3, width: cols + 0.6, height: rows + 0.6, rx: 0.6 });
  return svg(
    "svg",
    { class: "miniature", viewBox, "aria-hidden": "true" },
    face,
    dots("red"),
    dots("yellow"),
  );
}
