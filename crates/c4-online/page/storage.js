// What the browser remembers. One that forbids storage can still play, and remembers nothing.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/**
 * @param {Store} store
 * @param {string} key
 */
function read(store, key) {
  try {
    return window[store].getItem(`c4.${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {Store} store
 * @param {string} key
 * @param {string | null} value
 */
function write(store, key, value) {
  try {
    if (value) window[store].setItem(`c4.${key}`, value);
    else window[store].removeItem(`c4.${key}`);
  } catch {
    // Storage is forbidden or full.
  }
}

/** @param {string} key */
function preference(key) {
  let value = read("localStorage", key) ?? "";
  return {
    get: () => value,
    /** @param {string} chosen */
    set(chosen) {
      value = chosen;
      write("localStorage", key, chosen);
    },
  };
}

export const preferences = {
  name: preference("name"),
  theme: preference("theme"),
  level: preference("level"),
};

const seatKey = `seat:${location.pathname}`;

/** The token of a seat in this room. The browser's outlasts the tab's. */
export const seat = {
  ofTab: () => read("sessionStorage", seatKey),
  ofBrowser: () => read("localStorage", seatKey),
  /** @param {string} token */
  keep(token) {
    write("sessionStorage", seatKey, token);
    write("localStorage", seatKey, token);
  },
  /** This tab is done with the seat, but a later visit gets it back. */
  setAside: () => write("sessionStorage", seatKey, null),
  /** @param {string | null} token */
  forget(token) {
    seat.setAside();
    if (seat.ofBrowser() === token) write("localStorage", seatKey, null);
  },
};
