// Finding, making and updating elements. Text only ever goes in as text.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Element | string | false | null | undefined} Child */

/**
 * The element that `selector` names, which the page is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** @param {string} selector */
export function element(selector) {
  return find(selector, HTMLElement);
}

/**
 * An HTML element. An attribute or a child that is absent or `false` is left out.
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * The same for SVG.
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Element} node
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value != null) node.setAttribute(name, value === true ? "" : `${value}`);
  }
  for (const child of children) if (child) node.append(child);
  return node;
}

/**
 * Makes the children of `parent` like `wanted`. It changes only what differs, so that the focus, a
 * text that is being typed and a screen reader's place all stay.
 * @param {Element} parent
 * @param {(Node | false | null)[]} wanted
 */
export function update(parent, wanted) {
  const present = [...parent.childNodes];
  for (const node of wanted) {
    if (!node) continue;
    const old = present.shift();
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName) old.replaceWith(node);
    else if (old instanceof Element && node instanceof Element) updateElement(old, node);
    else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  }
  for (const old of present) old.remove();
}

/**
 * @param {Element} old
 * @param {Element} wanted
 */
function updateElement(old, wanted) {
  if (old.isEqualNode(wanted)) return;
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  update(old, [...wanted.childNodes]);
}

/**
 * Gives the style sheets numbers to lay out by.
 * @param {HTMLElement} target
 * @param {Record<string, number | string>} variables
 */
export function setVariables(target, variables) {
  for (const [name, value] of Object.entries(variables)) {
    target.style.setProperty(`--${name}`, String(value));
  }
}
