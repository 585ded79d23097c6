// A problem's statement with its downloads, and the booklet of all statements.
import {get} from "./api.js";
import {asyncHandler, button, card, copyButton, h, loadScript, replace, select, toast} from "./dom.js";

const maxDownloadButtons = 5;

// The language that was last chosen in this browser, for every problem that has it.
function languageQuery(language = localStorage.getItem("statement-language")) {
  return language === null ? "" : `?language=${encodeURIComponent(language)}`;
}

export const getProblem = (id) => get(`/site/problems/${id}${languageQuery()}`);

function languageName(code) {
  if (code === "und") return "Other";
  try {
    return new Intl.DisplayNames([code], {type: "language"}).of(code);
  } catch {
    return code;
  }
}

// The server has made the markup, and has let through no script and no style of the package's. See statement.hpp.
async function statementText({html, language}, fileUrl) {
  const template = h("template");
  template.innerHTML = html;
  const content = template.content;
  // The title and the limits, which the page has already.
  content.firstElementChild.remove();
  content.firstElementChild.remove();
  for (const image of content.querySelectorAll("img")) image.src = fileUrl(image.getAttribute("src"));
  for (const link of content.querySelectorAll("a")) {
    if (!/^https?:/i.test(link.getAttribute("href"))) link.removeAttribute("href");
  }
  const article = h("article.statement", {lang: language, dir: "auto"}, content);
  for (const block of article.querySelectorAll("pre:not(.read, .write)")) {
    const frame = h("div.copyable", copyButton(block));
    block.replaceWith(frame);
    frame.append(block);
  }
  await loadScript("katex.min.js");
  for (const formula of article.querySelectorAll("x-equation")) {
    const displayMode = formula.getAttribute("type") === "display";
    window.katex.render(formula.textContent, formula, {displayMode, maxSize: 50, throwOnError: false, strict: false});
  }
  return article;
}

function downloadLinks(names, fileUrl) {
  const links = (some) => h("p.actions", some.map((name) => h("a.button.small", {href: fileUrl(name), target: "_blank"}, name)));
  if (names.length <= maxDownloadButtons) return links(names);
  const isMain = (name) => ["statement.pdf", "samples.zip", "attachments.zip"].includes(name);
  return [links(names.filter(isMain)), h("details.attachments", h("summary", "Single attachments"), links(names.filter((name) => !isMain(name))))];
}

async function cardContent(id, details, onLanguage) {
  const {html, downloads, limits, language, languages, warnings = []} = details;
  const query = languages.length > 1 ? languageQuery(language) : "";
  const fileUrl = (name) => `/site/problems/${id}/${name.split("/").map(encodeURIComponent).join("/")}${query}`;
  const chooser = select("statement-language", languages.map((code) => [code, languageName(code)]), language);
  chooser.setAttribute("aria-label", "The statement's language");
  chooser.addEventListener("change", asyncHandler(() => onLanguage(chooser.value)));
  let text = h("p.dim", "There is no statement here.");
  if (html) {
    text = await statementText(details, fileUrl);
  } else if (downloads.includes("statement.pdf")) {
    text = h("iframe.statement-pdf", {title: "The statement", src: `${fileUrl("statement.pdf")}#navpanes=0&view=FitH`});
  }
  return [
    h("div.statement-head", h("span.dim", limits), languages.length > 1 && chooser),
    warnings.length > 0 && h("p.note.prose", "Only the jury sees this note.\n", warnings.join("\n")),
    language !== languages[0] && h("h2", details.title),
    text,
    downloadLinks(downloads, fileUrl),
  ];
}

// `details` comes from getProblem(). Choosing another language replaces only this card's content.
export async function statementCard(id, details) {
  const node = card("");
  const onLanguage = async (language) => {
    localStorage.setItem("statement-language", language);
    replace(node, await cardContent(id, await getProblem(id), onLanguage));
    node.querySelector("select")?.focus();
  };
  replace(node, await cardContent(id, details, onLanguage));
  return node;
}

// The server answers 503 while it makes the booklet.
async function downloadBooklet() {
  const url = `/site/booklet.pdf${languageQuery()}`;
  const ask = () => fetch(url, {method: "HEAD"}).catch(() => ({ok: false}));
  let response = await ask();
  if (response.status === 503) toast("The booklet is being made. The download will start by itself.");
  while (response.status === 503) {
    await new Promise((resolve) => setTimeout(resolve, 1500));
    response = await ask();
  }
  if (!response.ok) await get(url);  // this throws with the server's message
  h("a", {href: url, download: ""}).click();
}

export const bookletButton = () => button("Download the booklet (PDF)", downloadBooklet);
