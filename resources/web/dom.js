// A screen is a function that describes the page. Drawing changes only what differs, so that the focus,
// scrolling and animations carry on. Text is never read as markup.

/**
 * Attributes, and listeners such as `onclick`. An element is replaced when its `key` changes.
 * `ondrawn` is given the element after each drawing, and whether it is new.
 * @typedef {Record<string, unknown>} Props
 * @typedef {{ tag: string, props: Props, children: (View | string)[] }} View
 * @typedef {View | string | false | null | undefined} Part
 * @typedef {Part | Part[]} Child
 */

/** For cards, keys and names. A browser's translator would turn the key A into TO. */
export const AS_IS = { translate: "no" };

const MOST_KEPT = 60;

/** @type {WeakMap<Node, View>} */
const drawnWith = new WeakMap();
/** @type {(() => void)[]} */
let afterwards = [];
let draw = () => {};
let due = false;

/**
 * @param {string} selector a tag with any classes, such as `p.note`
 * @param {Props} [props]
 * @param {Child[]} children what is false keeps its place, so that its neighbours keep their elements
 * @returns {View}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  return {
    tag,
    props: { ...props, class: classNames(...classes, props.class) || null },
    children: children.flat().map((child) => child || ""),
  };
}

/** @type {Map<string, View>} */
const kept = new Map();

/**
 * A large part that seldom changes is described once, and drawing passes over it while it stays the same.
 * @param {unknown[]} facts all that it depends on, with its name
 * @param {() => View} describe
 */
export function unchanging(facts, describe) {
  const key = facts.join("\n");
  if (kept.size > MOST_KEPT) kept.clear();
  const view = kept.get(key) ?? describe();
  kept.set(key, view);
  return view;
}

/** @param {unknown[]} names those that are false are left out */
export function classNames(...names) {
  return names.filter(Boolean).join(" ");
}

/** @param {Element} root @param {() => Child[]} describe */
export function mount(root, describe) {
  draw = () => {
    due = false;
    afterwards = [];
    patchChildren(root, h("div", {}, ...describe()).children);
    for (const action of afterwards) action();
  };
  draw();
}

/** Follows by itself after a listener that was given to `h`. */
export function redraw() {
  if (!due) queueMicrotask(() => draw());
  due = true;
}

/** @param {Element} parent @param {(View | string)[]} views */
function patchChildren(parent, views) {
  let old = parent.firstChild;
  for (const view of views) {
    const node = typeof view === "string" ? patchText(old, view) : patchElement(old, view);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
    old = node.nextSibling;
  }
  while (old?.nextSibling) old.nextSibling.remove();
  old?.remove();
}

/** @param {Node | null} old @param {string} text */
function patchText(old, text) {
  if (!(old instanceof Text)) return new Text(text);
  if (old.data !== text) old.data = text;
  return old;
}

/** @param {Node | null} old @param {View} view */
function patchElement(old, view) {
  const { tag, props, children } = view;
  const last = old && drawnWith.get(old);
  const fits = old instanceof Element && last?.tag === tag && last.props.key === props.key;
  if (fits && last === view) return old;
  const element = fits ? old : document.createElement(tag);
  const before = fits ? last.props : {};
  drawnWith.set(element, view);
  for (const name in before) if (!(name in props)) element.removeAttribute(name);
  for (const name in props) {
    if (name === "ondrawn") afterwards.push(() => call(props.ondrawn, element, !fits));
    else if (name.startsWith("on")) name in before || element.addEventListener(name.slice(2), dispatch);
    else if (name !== "key" && props[name] !== before[name]) setAttribute(element, name, props[name]);
  }
  patchChildren(element, children);
  return element;
}

/** @param {Element} element @param {string} name @param {unknown} value */
function setAttribute(element, name, value) {
  if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/** @this {Element} @param {Event} event */
function dispatch(event) {
  call(drawnWith.get(this)?.props[`on${event.type}`], event);
  redraw();
}

/** @param {unknown} listener @param {unknown[]} values */
function call(listener, ...values) {
  if (typeof listener === "function") listener(...values);
}
