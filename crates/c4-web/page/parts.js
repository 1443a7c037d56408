// The parts that screens and dialogs are made of, as elements.

/** @import { Button, Counter, Part, PastGame, Player } from "./frame.d.ts" */

import { html, svg } from "./dom.js";
import { ICONS } from "./icons.js";
import { chart, graph, miniature } from "./pictures.js";

/** A field for more characters than this has several lines. */
const ONE_LINE = 100;
/** A tile with a longer second line than this needs a row to itself. */
const SHORT_DETAIL = 36;

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} name */
function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}

/**
 * A button that cannot be pressed keeps the focus, which a `disabled` one would drop.
 * @param {Button} button
 */
function behavior({ name, action, emphasis, enabled, key, repeats }) {
  return {
    type: "button",
    class: emphasis,
    "aria-label": name,
    "aria-disabled": !enabled && "true",
    "aria-pressed": { on: "true", off: "false", main: null, normal: null }[emphasis],
    "aria-keyshortcuts": key,
    "data-action": action,
    "data-repeats": repeats,
  };
}

/** @param {Button} control */
export function button(control) {
  const { label, detail } = control;
  const words = html("span", {}, label, detail && " ", detail && html("small", {}, detail));
  const attributes = { ...behavior(control), "data-wordy": (detail ?? "").length > SHORT_DETAIL };
  return html("button", attributes, control.icon && icon(control.icon), words);
}

/**
 * A button that shows only its picture.
 * @param {Button} control
 */
export function iconButton(control) {
  const name = control.name ?? control.label;
  const attributes = { ...behavior(control), class: "quiet", "aria-label": name, title: name };
  return html("button", attributes, icon(control.icon ?? ""));
}

/**
 * @param {Part} it
 * @returns {Element}
 */
export function part(it) {
  switch (it.type) {
    case "text":
      return html("p", { class: it.tone }, it.text);
    case "card":
      return html(
        "div",
        { class: "card parts" },
        it.title && html("h2", {}, it.title),
        ...it.parts.map(part),
      );
    case "buttons":
    case "tiles":
      return html("div", { class: it.type }, ...it.buttons.map(button));
    case "choices":
      return html(
        "fieldset",
        {},
        html("legend", {}, it.label),
        html("div", { class: "choices" }, ...it.buttons.map(button)),
      );
    case "stepper": {
      const [less, more] = it.buttons.map(iconButton);
      const value = html("output", { "aria-label": it.label }, `${it.value}`);
      return html("div", { class: "stepper" }, html("span", {}, it.label), less, value, more);
    }
    case "field": {
      const attributes = { maxlength: it.longest, "data-submits": it.action, spellcheck: "false" };
      const field =
        it.longest > ONE_LINE
          ? html("textarea", { ...attributes, rows: 5, autofocus: true }, it.value)
          : html("input", { ...attributes, value: it.value, autocomplete: "nickname" });
      return html("label", { class: "field" }, it.label, field);
    }
    case "copyable":
      return html(
        "div",
        { class: "copyable" },
        html(
          "label",
          { class: "field" },
          it.label,
          html("input", { readonly: true, value: it.text }),
        ),
        html("button", { type: "button", "data-copied": it.done }, it.copy),
      );
    case "file": {
      const attributes = { type: "file", class: "unseen", accept: ".json", "data-limit": it.limit };
      return html("label", { class: "file" }, it.label, html("input", attributes));
    }
    case "players":
      return html("div", { class: "players" }, ...it.players.map(player));
    case "moves": {
      const list = html("ol", { class: "moves", "aria-label": it.label }, ...it.moves.map(counter));
      return html("div", {}, html("small", { "aria-hidden": "true" }, it.label), list);
    }
    case "graph":
      return html(
        "figure",
        { class: "card" },
        html("figcaption", {}, it.label),
        graph(it),
        html("small", {}, it.legend),
      );
    case "chart":
      return html(
        "div",
        { class: "card" },
        html("h2", {}, it.title),
        html("small", {}, it.caption),
        it.points.length > 0 && chart(it),
      );
    case "table": {
      const head = [it.label, ...it.head].map((text) => html("th", { scope: "col" }, text));
      const rows = it.rows.map(({ label, tone, cells }) =>
        html(
          "tr",
          {},
          html("th", { scope: "row", class: tone }, label),
          ...cells.map((text) => html("td", {}, text)),
        ),
      );
      return html(
        "table",
        { class: "figures" },
        html("thead", {}, html("tr", {}, ...head)),
        html("tbody", {}, ...rows),
      );
    }
    case "progress":
      return html("progress", { value: it.share, "aria-label": it.label });
    case "games":
      return html("ul", { class: "games" }, ...it.games.map(pastGame));
  }
}

/** @param {Player} it */
function player({ color, name, doing, clock, wins, winsLabel, isToMove, button }) {
  const attributes = { class: `card player ${color}`, "data-to-move": isToMove };
  return html(
    button ? "button" : "div",
    { ...(button && behavior(button)), ...attributes },
    html("span", { class: `disc ${color}` }),
    html(
      "span",
      { class: "who" },
      html("strong", {}, name),
      button?.icon && icon(button.icon),
      " ",
      clock
        ? html("small", { role: "timer", "data-short": clock[1] }, clock[0])
        : html("small", {}, doing),
    ),
    html("span", { class: "unseen" }, ` ${winsLabel} `),
    html("b", {}, `${wins}`),
    button && html("span", { class: "unseen" }, ` ${button.label}`),
  );
}

/** @param {Counter} it */
function counter({ color, label, name, action, isHollow, isShown, hasComment }) {
  const look = { class: `counter ${color}`, "data-hollow": isHollow, "aria-label": name };
  const link = { type: "button", "data-action": action, "aria-current": isShown && "step" };
  const move =
    action === null
      ? html("span", { ...look, role: "img" }, label)
      : html("button", { ...look, ...link }, label);
  return html("li", { "data-commented": hasComment }, move);
}

/** @param {PastGame} game */
function pastGame(game) {
  const { open, result, tone, remark, time } = game;
  const words = html(
    "span",
    {},
    open.label,
    " · ",
    html("span", { class: tone }, result),
    " ",
    html("small", {}, [open.detail, remark].filter(Boolean).join(" · ")),
    " ",
    html("small", {}, dates.format(new Date(time))),
  );
  return html(
    "li",
    { class: "card" },
    html("button", behavior(open), miniature(game), words),
    ...game.buttons.map(iconButton),
  );
}
