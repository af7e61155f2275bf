const ticks = [...document.querySelectorAll(".work input")];
const [bar, count, command, copy, clear] = ["ticked", "count", "command", "copy", "clear"].map(
  (id) => document.getElementById(id),
);
const keyOf = (tick) => `tracetriage backlog ${tick.dataset.key}`;

// A browser may deny storage to a file. The ticks then last until the page is closed.
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function keep(tick) {
  withStorage((storage) => (tick.checked ? storage.setItem(keyOf(tick), "ticked") : storage.removeItem(keyOf(tick))));
}

// `gh issue close` takes one issue at a time.
function commandFor([repository, numbers]) {
  const where = repository ? ` --repo ${repository}` : "";
  return `for n in ${numbers.join(" ")}; do gh issue close $n${where}; done`;
}

function showTicked() {
  const ticked = ticks.filter((tick) => tick.checked);
  const byRepository = new Map(ticked.map((tick) => [tick.dataset.repository, []]));
  for (const tick of ticked) byRepository.get(tick.dataset.repository).push(tick.value);
  bar.hidden = !ticked.length;
  count.value = `${ticked.length} ticked`;
  command.textContent = [...byRepository].map(commandFor).join("\n");
  copy.textContent = "Copy";
}

for (const tick of ticks) {
  tick.hidden = false;
  tick.checked = Boolean(withStorage((storage) => storage.getItem(keyOf(tick))));
  tick.addEventListener("change", () => {
    keep(tick);
    showTicked();
  });
}

copy.addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(command.textContent);
    copy.textContent = "Copied";
  } catch {
    getSelection().selectAllChildren(command);
    copy.textContent = "Selected: copy it with the keyboard";
  }
});

clear.addEventListener("click", () => {
  for (const tick of ticks.filter((tick) => tick.checked)) {
    tick.checked = false;
    keep(tick);
  }
  showTicked();
});

showTicked();
