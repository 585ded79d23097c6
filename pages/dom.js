// Building the page. Strings always become text nodes, so nothing that a user wrote is ever read as markup.

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name === "vars") Object.entries(value).forEach(([key, text]) => node.style.setProperty(`--${key}`, text));
    else if (value || value === 0 || value === "") node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

const isAttributes = (value) => Boolean(value) && value.constructor === Object;

// h("a.button.primary", {href: "/"}, "text", node, [more])
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const node = fill(document.createElement(tag), isAttributes(rest[0]) ? rest.shift() : {}, rest);
  node.classList.add(...classes.filter(Boolean));
  return node;
}

export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// Replaces the node's content. Keeps the keyboard focus, if the new content has the same control.
export function replace(node, ...children) {
  const controls = () => [...node.querySelectorAll("a, button, summary, [tabindex]")];
  const identity = (control) => control.dataset.key || control.getAttribute("href") || control.textContent;
  const focused = controls().filter((control) => control === document.activeElement).map(identity)[0];
  const scrolled = [...node.querySelectorAll(".scroll")].map((box) => box.scrollLeft);
  node.replaceChildren(...h("div", children).childNodes);
  node.querySelectorAll(".scroll").forEach((box, i) => { if (scrolled[i]) box.scrollLeft = scrolled[i]; });
  const again = focused && controls().find((control) => identity(control) === focused);
  if (again) again.focus({preventScroll: true});
}

export function toast(text, kind = "") {
  const node = h(`div.toast.${kind}`, text);
  document.getElementById("toasts").append(node);
  setTimeout(() => node.remove(), 7000);
}

// Makes an event handler that shows a failure as a toast, and disables its button while it runs.
export const asyncHandler = (action) => async (event) => {
  event.preventDefault();
  const button = event.submitter || event.currentTarget;
  if (button.getAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  try {
    await action(event);
  } catch (error) {
    toast(error.message, "bad");
  } finally {
    button.removeAttribute("aria-busy");
  }
};

// The second tap of a double tap may land on a button that the first tap has just put there. It is ignored.
let lastTap = {time: -Infinity};
addEventListener("click", (event) => {
  const target = event.target.closest("button");
  if (!target || event.detail === 0) return;
  const tap = {time: event.timeStamp, x: event.clientX, y: event.clientY, meaning: `${target.dataset.key} ${target.textContent}`};
  const isDouble = tap.time - lastTap.time < 600 && Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < 20;
  if (isDouble && tap.meaning !== lastTap.meaning) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTap = tap;
  }
}, {capture: true});

export const button = (text, action, kind = "", key = "") =>
  h(`button.${kind}`, {type: "button", onclick: asyncHandler(action), "data-key": key}, text);

export const field = (label, control) => h("label.field", h("span", label), control);

export const checkbox = (name, label) => h("label.check", h("input", {type: "checkbox", name}), label);

export const select = (name, options, chosen) =>
  h("select", {name}, options.map(([value, text]) => h("option", {value, selected: value === chosen}, text)));

export const formValues = (form) => Object.fromEntries(new FormData(form));

export function table(headings, rows, ifEmpty) {
  if (rows.length === 0) return h("p.empty", ifEmpty);
  const head = h("thead", h("tr", headings.map((text) => h("th", {scope: "col"}, text))));
  const body = h("tbody", rows.map((cells) => h("tr", cells.map((cell) => h("td", cell)))));
  return h("div.scroll", h("table.list", head, body));
}

export const card = (title, ...children) => h("section.card", title && h("h2", title), children);

// Resolves to whether the user agreed. With no `yes` it only informs.
export function showDialog(title, content, yes) {
  const buttons = h("form.actions", {method: "dialog"},
    h("button", yes ? "Cancel" : "Close"), yes && h("button.primary", {value: "yes"}, yes));
  const dialog = h("dialog", {"aria-label": title}, h("h2", title), h("div", content), buttons);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => {
    dialog.remove();
    resolve(dialog.returnValue === "yes");
  }));
}

// This avoids navigator.clipboard, which does not exist on pages that are served over plain HTTP.
export function copyButton(source) {
  return button("Copy", () => {
    getSelection().selectAllChildren(source);
    document.execCommand("copy");
    getSelection().removeAllRanges();
    toast("Copied");
  }, "small.copy");
}

const scripts = {};

// Loads a library, once.
export function loadScript(name) {
  scripts[name] = scripts[name] || new Promise((onload, onerror) =>
    document.head.append(h("script", {src: `/assets/${name}`, onload, onerror})));
  return scripts[name];
}
