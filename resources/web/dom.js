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

/** @type {WeakMap<Node, Props>} */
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
  views.forEach((view, index) => {
    const old = parent.childNodes[index];
    const node = typeof view === "string" ? patchText(old, view) : patchElement(old, view);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > views.length) parent.lastChild?.remove();
}

/** @param {Node | undefined} old @param {string} text */
function patchText(old, text) {
  if (!(old instanceof Text)) return new Text(text);
  if (old.data !== text) old.data = text;
  return old;
}

/** @param {Node | undefined} old @param {View} view */
function patchElement(old, { tag, props, children }) {
  const fits = old instanceof Element && old.localName === tag && drawnWith.get(old)?.key === props.key;
  const element = fits ? old : document.createElement(tag);
  const before = drawnWith.get(element) ?? {};
  drawnWith.set(element, props);
  for (const name of Object.keys({ ...before, ...props })) {
    if (name === "ondrawn") afterwards.push(() => call(props.ondrawn, element, !fits));
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), dispatch);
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
  call(drawnWith.get(this)?.[`on${event.type}`], event);
  redraw();
}

/** @param {unknown} listener @param {unknown[]} values */
function call(listener, ...values) {
  if (typeof listener === "function") listener(...values);
}
