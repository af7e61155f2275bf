// Finds issues among the rows that the page already holds, and shows copies of them.
const PAGE = 50;
const TERM = /["“]([^"“”]+)["”]|[^\s,，]+/g;
const PUNCTUATION = /^["'`“”‘’«»()[\]<>.:;!?]+|["'`“”‘’«»()[\]<>.:;!?]+$/g;
const REFERENCE = /^(?:(?:\S*\/)?([\w.-]+\/[\w.-]+)\/ISSUES\/|([\w.-]+\/[\w.-]+)?#)(\d+)(?:[/?#]\S*)?$/;
const byId = (id) => document.getElementById(id);
const [query, offer, results, further] = ["query", "offer", "results", "further"].map(byId);
let rows;
let matches = [];

function readRows() {
  return Array.from(document.querySelectorAll("[data-group] > li"), (item) => {
    const [reference, title, error] = [".ref", "bdi", ".error"].map((part) => item.querySelector(part)?.textContent ?? "");
    const [repo, number] = fold(reference).split("#");
    const { group, words } = item.parentNode.dataset;
    return {
      item,
      text: fold([reference, title, error, group, words, item.dataset.labels].join("\n")),
      repo: repo || fold(byId("find").dataset.repo),
      number: Number(number),
      offers: item.dataset.offers?.split(" ") ?? [],
    };
  }).sort((one, other) => other.number - one.number);
}

// Upper case makes "ß" and "ss" equal, which lower case does not.
function fold(text) {
  return text.toUpperCase();
}

// Words that must all occur, and references such as `#7`, `owner/repo#7` or an address. The console reads the same.
function readTerms(typed) {
  const words = [];
  const references = [];
  for (const [term, phrase] of fold(typed).matchAll(TERM)) {
    const word = phrase ?? term.replace(PUNCTUATION, "");
    const [isReference, inAddress, beforeSign, number] = word.match(REFERENCE) ?? [];
    if (isReference) references.push({ repo: inAddress ?? beforeSign, number: Number(number) });
    else if (word) words.push(word);
  }
  if (references.length) return { references, words: null };
  if (!words.length) return { references, words: fold(typed).split(/\s+/) };
  const areNumbers = words.every((word) => /^\d+$/.test(word));
  return { references: areNumbers ? words.map((word) => ({ number: Number(word) })) : [], words };
}

function search() {
  const typed = query.value.trim();
  const isAsked = typed || offer?.value;
  matches = isAsked ? rowsThatFit(readTerms(typed)) : [];
  byId("found").textContent = isAsked ? `${count(matches)} of ${count(rows)} issues` : "";
  results.replaceChildren();
  showMore();
}

// Those that are named come before those that only hold the words.
function rowsThatFit({ references, words }) {
  rows ??= readRows();
  const among = rows.filter((row) => !offer?.value || row.offers.includes(offer.value));
  const isNamed = (row) => references.some(({ repo, number }) => number === row.number && (!repo || !row.repo || repo === row.repo));
  const holdsWords = (row) => words?.every((word) => row.text.includes(word));
  return [...among.filter(isNamed), ...among.filter((row) => !isNamed(row) && holdsWords(row))];
}

function count(items) {
  return items.length.toLocaleString("en");
}

function showMore() {
  const shown = results.children.length;
  results.append(...matches.slice(shown, shown + PAGE).map(({ item }) => copyOf(item)));
  further.hidden = results.children.length === matches.length;
}

function copyOf(item) {
  const copy = item.cloneNode(true);
  const place = Object.assign(document.createElement("p"), { className: "facts" });
  const why = item.parentNode.parentNode.querySelector(".why");
  place.textContent = `Listed under: ${item.parentNode.dataset.group}. ${why?.textContent ?? ""}`;
  copy.querySelector("details")?.removeAttribute("open");
  copy.insertBefore(place, copy.querySelector("details"));
  return copy;
}

if (query) {
  byId("find").hidden = false;
  byId("find").addEventListener("input", search);
  addEventListener("pageshow", search); // After Back, the browser has filled in the fields again.
  further.addEventListener("click", showMore);
  for (const button of document.querySelectorAll("[data-offer]")) {
    button.hidden = false;
    button.addEventListener("click", () => {
      [query.value, offer.value] = ["", button.dataset.offer];
      search();
      byId("find").scrollIntoView();
      offer.focus();
    });
  }
}
