// A small virtual DOM. Views describe the page with `h`, and `patch` changes only what differs, so that focus, typing
// and animations survive. A string always becomes a text node: nothing here parses markup.

/**
 * In props, `on...` is a handler, `style` holds custom properties, `.name` is a live property such as an input's value,
 * and a changed `key` replaces the element. `afterRender` is called with the element after each render, to measure or
 * scroll it. The rest are attributes.
 * @typedef {Record<string, any>} Props
 * @typedef {{tag: string, props: Props, children: Child[]}} View
 * @typedef {View | string} Child
 * @typedef {Child | number | false | null | undefined} Content
 */

const SVG_TAGS = new Set(["svg", "path"]);

/**
 * @param {string} selector a tag and its classes, like `p.muted`
 * @param {Props} props
 * @param {(Content | Content[])[]} contents
 * @returns {View}
 */
export function h(selector, props = {}, ...contents) {
  const [tag, ...classes] = selector.split(".");
  const className = [...classes, props.class].filter(Boolean).join(" ") || null;
  return { tag, props: { ...props, class: className }, children: contents.flat().map(toChild) };
}

/**
 * A child that is left out becomes an empty text node, so that its siblings keep their positions and elements.
 * @param {Content} content
 */
function toChild(content) {
  return typeof content === "number" ? String(content) : content || "";
}

/**
 * @param {Element} parent
 * @param {Child[]} before what `parent` holds now
 * @param {Child[]} after
 */
export function patch(parent, before, after) {
  const nodes = parent.childNodes;
  for (let index = before.length - 1; index >= after.length; index--) nodes[index].remove();
  after.forEach((child, index) => {
    const old = before[index];
    // Most children are the same text as before, and asking the browser for a node is slow.
    if (typeof child === "string" && child === old) return;
    const node = nodes[index];
    if (!node) {
      parent.append(create(child));
    } else if (typeof old === "object" && typeof child === "object" && isSame(old, child)) {
      update(/** @type {HTMLElement} */ (node), old, child);
    } else {
      node.replaceWith(create(child));
    }
  });
}

/** @param {View} a @param {View} b */
function isSame(a, b) {
  return a.tag === b.tag && a.props.key === b.props.key;
}

/** @param {Child} child */
function create(child) {
  if (typeof child === "string") return document.createTextNode(child);
  const element = SVG_TAGS.has(child.tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", child.tag)
    : document.createElement(child.tag);
  update(element, { tag: child.tag, props: {}, children: [] }, child);
  return element;
}

/** @param {HTMLElement | SVGElement} element @param {View} before @param {View} after */
function update(element, before, after) {
  patch(element, before.children, after.children);
  for (const name in { ...before.props, ...after.props }) {
    const value = after.props[name];
    if (name === "afterRender") queueMicrotask(() => value?.(element));
    else if (name === "style") setStyle(element, before.props.style, value);
    else if (value !== before.props[name] && name !== "key") setProp(element, name, value);
  }
}

/**
 * Sets styles through the DOM, because the Content-Security-Policy forbids the `style` attribute.
 * @param {HTMLElement | SVGElement} element @param {Props} before @param {Props} after
 */
function setStyle(element, before = {}, after = {}) {
  for (const name in { ...before, ...after }) {
    if (after[name] !== before[name]) element.style.setProperty(name, after[name] ?? "");
  }
}

/** @param {HTMLElement | SVGElement} element @param {string} name @param {any} value */
function setProp(element, name, value) {
  if (name.startsWith("on") || name.startsWith(".")) {
    Object.assign(element, { [name.replace(".", "")]: value });
  } else if (value === null || value === undefined || value === false) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true ? "" : value);
  }
}
