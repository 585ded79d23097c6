// Turns the server's markup for a statement into elements. The server has let through no script and no style of the
// package's. See judge/statement/statement.hpp.
import { toast } from "../components/Toasts";

declare const katex: { render: (formula: string, element: Element, options: object) => void };

let katexLoaded: Promise<unknown> | undefined;

function loadKatex(): Promise<unknown> {
  katexLoaded ??= new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(document.createElement("script"), { src: "/assets/katex.min.js", onload, onerror }),
    );
  }).catch((error: unknown) => {
    katexLoaded = undefined;
    throw error;
  });
  return katexLoaded;
}

/** This avoids navigator.clipboard, which does not exist on pages that are served over plain HTTP. */
function copyText(source: Element): void {
  getSelection()?.selectAllChildren(source);
  document.execCommand("copy");
  getSelection()?.removeAllRanges();
  toast("Copied");
}

function addCopyButton(block: Element): void {
  const frame = Object.assign(document.createElement("div"), { className: "copyable" });
  const button = Object.assign(document.createElement("button"), { className: "small copy", textContent: "Copy" });
  button.addEventListener("click", () => copyText(block));
  block.replaceWith(frame);
  frame.append(button, block);
}

function parseMarkup(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export function buildStatement(html: string, fileUrl: (name: string) => string): Promise<DocumentFragment> {
  const content = parseMarkup(html);
  // The title and the limits, which the page has already.
  content.firstElementChild?.remove();
  content.firstElementChild?.remove();
  for (const image of content.querySelectorAll("img")) image.src = fileUrl(image.getAttribute("src") ?? "");
  return finishMarkup(content);
}

/** For a hint or an editorial, which has its figures inside it. */
export const buildText = (html: string): Promise<DocumentFragment> => finishMarkup(parseMarkup(html));

/** If KaTeX cannot be loaded, the formulas stay as their source. */
async function finishMarkup(content: DocumentFragment): Promise<DocumentFragment> {
  for (const link of content.querySelectorAll("a")) {
    if (!/^https?:/i.test(link.getAttribute("href") ?? "")) link.removeAttribute("href");
  }
  content.querySelectorAll("pre:not(.read, .write)").forEach(addCopyButton);
  const formulas = content.querySelectorAll("x-equation");
  if (formulas.length === 0 || !(await loadKatex().catch(() => false))) return content;
  for (const formula of formulas) {
    const displayMode = formula.getAttribute("type") === "display";
    katex.render(formula.textContent ?? "", formula, { displayMode, maxSize: 50, throwOnError: false, strict: false });
  }
  return content;
}
