// Keeps the page as the server renders it. The server sends the lines that have changed, and this
// changes only the nodes that differ, so scroll, focus, selection and open folds stay.

const page = document.getElementById("page");
const offline = document.getElementById("offline");

// The server says something every three seconds.
const silenceLimit = 10_000;

let stream = null;
let lines = [];
let heard = Date.now();
let watchdog = 0;

function connect() {
  stream?.close();
  stream = new EventSource(location.href);
  stream.onerror = showOffline;
  stream.onmessage = ({ data }) => {
    const pieces = JSON.parse(data);
    const same = pieces.length === 1 && pieces[0].count === lines.length;
    lines = pieces.flatMap(({ from = 0, count, line = "" }) => (count ? lines.slice(from, from + count) : line));
    heard = Date.now();
    offline.hidden = true;
    expectNews();
    if (!same) show(lines.join("\n"));
  };
  expectNews();
}

function expectNews() {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    showOffline();
    connect();
  }, silenceLimit);
}

function showOffline() {
  offline.querySelector("time").textContent = new Date(heard).toLocaleTimeString();
  offline.hidden = false;
}

function show(html) {
  const next = document.createElement("template");
  next.innerHTML = html;
  const followed = new Set([...page.querySelectorAll("[data-follow]")].filter((box) => !isAtEnd(box)));
  const reading = followed.size > 0 || !getSelection().isCollapsed;
  patchChildren(page, next.content);
  showTimes();
  if (!reading) scrollLogs();
}

const isAtEnd = (box) => box.scrollHeight - box.scrollTop - box.clientHeight < 8;

function scrollLogs() {
  for (const box of page.querySelectorAll("[data-follow]")) box.scrollTop = box.scrollHeight;
}

// A node is known by its key or, without one, by its kind. Those that are alike pair up in their order.
const identityOf = (node) => `${node.nodeName} ${node.dataset?.key ?? ""}`;

function patchChildren(parent, next) {
  const wanted = [...next.childNodes];
  const unclaimed = Map.groupBy(parent.childNodes, identityOf);
  const matches = wanted.map((node) => unclaimed.get(identityOf(node))?.shift());
  for (const nodes of unclaimed.values()) nodes.forEach((node) => node.remove());

  // Moving a node would end its focus and its selection, so the others move around it.
  const inUse = [document.activeElement, getSelection().anchorNode];
  let at = parent.firstChild;
  wanted.forEach((node, i) => {
    const kept = matches[i];
    if (kept && (kept === at || inUse.some((used) => kept.contains(used)))) {
      at = kept.nextSibling;
    } else {
      parent.insertBefore(kept ?? node, at);
    }
    if (kept) patch(kept, node);
  });
}

function patch(node, next) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== next.data) node.data = next.data;
    return;
  }
  // The reader opens the folds, and types in the fields.
  const own = (name) => name === "open" || (name === "value" && node.type === "search");
  for (const { name, value } of next.attributes) {
    if (!own(name) && node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  for (const name of node.getAttributeNames()) {
    if (!own(name) && !next.hasAttribute(name) && node.localName !== "time") node.removeAttribute(name);
  }
  if (node.localName !== "time" && node.localName !== "button") patchChildren(node, next);
}

const units = [["d", 86_400], ["h", 3_600], ["min", 60]];

function ageOf(date) {
  const seconds = (Date.now() - date) / 1000;
  const [unit, length] = units.find(([, length]) => seconds >= length) ?? [];
  return unit ? `${Math.floor(seconds / length)} ${unit} ago` : "just now";
}

function showTimes() {
  for (const time of page.querySelectorAll("time")) {
    const date = new Date(time.dateTime);
    const text = time.className === "clock" ? date.toLocaleTimeString() : ageOf(date);
    if (time.textContent !== text) {
      time.textContent = text;
      time.title = date.toLocaleString();
    }
  }
}

function search(form) {
  const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
  history.replaceState(null, "", query.size ? `?${query}` : location.pathname);
  connect();
}

let typing = 0;
page.addEventListener("input", ({ target }) => {
  clearTimeout(typing);
  typing = setTimeout(() => search(target.form), 100);
});

page.addEventListener("submit", (event) => {
  event.preventDefault();
  search(event.target);
});

page.addEventListener("click", async ({ target }) => {
  if (!target.dataset?.copy) return;
  target.label ??= target.textContent;
  const said = await navigator.clipboard.writeText(target.dataset.copy).then(() => "Copied", () => "Not copied");
  target.textContent = document.getElementById("said").textContent = said;
  setTimeout(() => (target.textContent = target.label), 1500);
});

addEventListener("keydown", (event) => {
  const field = page.querySelector("input[type=search]");
  if (event.key === "/" && field && event.target !== field) {
    event.preventDefault();
    field.focus();
  }
});

// A browser has only six connections to one server, so a tab that is hidden gives up its own.
function followVisibility() {
  if (document.hidden) {
    stream?.close();
    clearTimeout(watchdog);
  } else {
    connect();
  }
}

document.addEventListener("visibilitychange", followVisibility);
setInterval(showTimes, 10_000);
showTimes();
scrollLogs();
followVisibility();
