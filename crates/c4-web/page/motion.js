// How discs move, by the window's own figures. Lengths are in cells, and times in milliseconds.

/** From the middle of the waiting disc down to the middle of the top row. */
const LANE_TO_TOP_ROW = 1.22;
/** The share of its speed that a disc keeps at each bounce. */
const BOUNCES = [0.24, 0.09];
/** The two halves of a parabola. */
const FALLING = "cubic-bezier(0.333, 0, 0.667, 0.333)";
const RISING = "cubic-bezier(0.333, 0.667, 0.667, 1)";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} cells */
function raised(cells) {
  return `translateY(${-100 * cells}%)`;
}

/**
 * @param {number} height
 * @param {number} rows A taller board has more gravity.
 */
function timeToFall(height, rows) {
  return 1000 * Math.sqrt((2 * height) / (11 * (rows + 1)));
}

/**
 * Drops `disc` from above the board into its place.
 * @param {HTMLElement} disc
 * @param {number} row
 * @param {number} rows
 * @param {number} delay
 * @returns {number} The time until it first lands.
 */
export function fall(disc, row, rows, delay) {
  if (reduced.matches) return 0;
  const height = rows - 1 - row + LANE_TO_TOP_ROW;
  const landing = timeToFall(height, rows);
  const whole = BOUNCES.reduce((sum, share) => sum + 2 * share, 1);
  const frames = [
    { offset: 0, transform: raised(height), easing: FALLING },
    { offset: 1 / whole, transform: raised(0), easing: RISING },
  ];
  let time = 1;
  for (const share of BOUNCES) {
    const top = raised(height * share * share);
    frames.push({ offset: (time + share) / whole, transform: top, easing: FALLING });
    time += 2 * share;
    frames.push({ offset: time / whole, transform: raised(0), easing: RISING });
  }
  disc.animate(frames, { delay, duration: landing * whole, fill: "backwards" });
  disc.animate({ opacity: [0, 0] }, delay);
  return delay + landing;
}

/**
 * Takes `disc` away upwards, as an undo does.
 * @param {HTMLElement} disc
 */
export function lift(disc) {
  depart(disc, { transform: raised(0.5), opacity: 0 }, { duration: 200 });
}

/**
 * Lets `disc` out through the bottom, as a new game does.
 * @param {HTMLElement} disc
 * @param {number} row
 * @param {number} rows
 */
export function spill(disc, row, rows) {
  const depth = row + 2;
  const timing = { duration: timeToFall(depth, rows), easing: FALLING };
  depart(disc, { transform: raised(-depth), opacity: 0 }, timing);
}

/**
 * @param {HTMLElement} disc
 * @param {Keyframe} end
 * @param {KeyframeAnimationOptions} timing
 */
function depart(disc, end, timing) {
  if (reduced.matches) disc.remove();
  else disc.animate([end], timing).addEventListener("finish", () => disc.remove());
}

/**
 * Shows that `disc` cannot be dropped.
 * @param {HTMLElement} disc
 */
export function shake(disc) {
  if (reduced.matches) return;
  const transform = [0, 16, -12, 8, -4, 0].map((percent) => `translateX(${percent}%)`);
  disc.animate({ transform }, 450);
}
