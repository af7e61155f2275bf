// Finds issues among the rows that the page already holds, and shows copies of them.
const PAGE = 50;
const byId = (id) => document.getElementById(id);
const [query, offer, results, further] = ["query", "offer", "results", "further"].map(byId);
let rows;
let matches = [];

function readRows() {
  return Array.from(document.querySelectorAll("[data-group] > li"), (item) => {
    const [reference, title, error] = [".ref", "bdi", ".error"].map((part) => item.querySelector(part)?.textContent ?? "");
    const text = [reference, title, error, item.parentNode.dataset.group].join(" ").toLowerCase();
    return { item, text, number: Number(reference.split("#").pop()), offers: item.dataset.offers?.split(" ") ?? [] };
  }).sort((one, other) => other.number - one.number);
}

function search() {
  rows ??= readRows();
  const asked = query.value.trim().toLowerCase();
  const words = asked.split(/\s+/);
  const number = Number(asked.match(/^(?:#|\S*\/issues\/)?(\d+)$/)?.[1]);
  const among = offer?.value ? rows.filter((row) => row.offers.includes(offer.value)) : asked ? rows : [];
  const byWords = (row) => row.number !== number && words.every((word) => row.text.includes(word));
  const isOnlyNumber = number && !/^\d/.test(asked);
  matches = [...among.filter((row) => row.number === number), ...(isOnlyNumber ? [] : among.filter(byWords))];
  byId("found").textContent = asked || offer?.value ? `${count(matches)} of ${count(rows)} issues` : "";
  results.replaceChildren();
  showMore();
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
