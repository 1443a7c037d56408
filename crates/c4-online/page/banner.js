// The lines above the board, and what a screen reader is told.

/** @import { Status } from "./status.js" */

import { create, element } from "./dom.js";

/** How long a remark takes the place of the detail. */
const REMARK_MS = 3000;
const LOG_LENGTH = 8;

const root = element("#banner");
const detail = element("#detail");
const log = element("#announcements");

export class Banner {
  /** @type {Status | null} */
  #status = null;
  /** What has been announced and still holds. */
  #said = { news: "", headline: "", detail: "" };
  #remark = 0;

  /** @param {Status} status */
  show(status) {
    this.#status = status;
    element("#headline").textContent = status.headline;
    element(".disc", root).className = `disc ${status.disc ?? ""}`;
    root.dataset.border = status.border ?? "";
    root.toggleAttribute("data-over", status.isResult ?? false);
    for (const button of root.querySelectorAll("button")) {
      button.hidden = !status.actions?.includes(button.dataset.action ?? "");
    }
    if (!this.#remark) this.#endRemark();

    const said = this.#said;
    if (status.headline !== said.headline) announce(status.headline);
    if (status.detail !== said.detail && status.detail !== said.news) announce(status.detail);
    this.#said = { ...said, headline: status.headline, detail: status.detail };
  }

  /**
   * Announces what has just happened. Whose turn it is then is said again by the next `show`.
   * @param {string} news
   */
  report(news) {
    if (news === this.#said.news) return;
    this.#endRemark();
    announce(news);
    this.#said = { news, headline: "", detail: "" };
  }

  /**
   * Shows `text` in place of the detail for a moment.
   * @param {string} text
   * @param {"refusal" | "hint"} kind
   */
  remark(text, kind) {
    clearTimeout(this.#remark);
    this.#remark = setTimeout(() => this.#endRemark(), REMARK_MS);
    detail.textContent = text;
    detail.className = kind;
    announce(text);
  }

  #endRemark() {
    clearTimeout(this.#remark);
    this.#remark = 0;
    detail.textContent = this.#status?.detail ?? "";
    detail.className = "";
  }
}

/** @param {string} text */
function announce(text) {
  if (!text) return;
  log.append(create("p", { textContent: text }));
  if (log.childElementCount > LOG_LENGTH) log.firstElementChild?.remove();
}
