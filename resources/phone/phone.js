// One seat at the table. The table says what to show; this page holds no rule.

import { button, el, parts } from "/parts.js";
import { album } from "/pictures.js";
import { connect } from "/socket.js";

// The second half of a double tap would land on whatever has come to lie under the finger.
const DOUBLE_TAP_MILLISECONDS = 450, DOUBLE_TAP_PIXELS = 40;
// A tap this soon after the turn came was aimed at what lay there before.
const REACTION_MILLISECONDS = 250;
// A card with more uses than this lists their places first.
const FEW_USES = 4;
const CUES = { act: "Your move", wait: "Waiting", chosen: "Chosen", pause: "Look at the table", over: "Game over" };
const ENDINGS = {
  unknown: ["This link is not in use", "Choose Use phones at the table, and scan your code."],
  replaced: ["Open somewhere else", "This seat has been opened in other browsers."],
  off: ["Phones are off", "The table has put its phones away. Scan a new code to join again."],
};

const $ = (id) => document.getElementById(id);
const pictures = album((message) => table.send(message));
const make = parts(pictures);
const drawn = new Map();
let screen = null, log = [], tab = "own", lookId = "", toastTimer = 0, lastTap = null, calledAt = 0;
// The keys of the card on the sheet and of the place chosen for it, and why it has no use.
let opened = null;

const table = connect(location.hash.slice(1), {
  opened: () => pictures.askAgain(),
  picture: pictures.arrived,
  message(message) {
    $("offline").hidden = true;
    if (message.is === "show") show(message);
    else if (message.is === "refused") refused(message);
  },
  lost() {
    if (screen) $("offline").hidden = false;
    else splash("Tablewright", "The table does not answer. Is this phone on the same Wi-Fi?");
  },
  ended(why) {
    screen = opened = null;
    log = [];
    drawn.clear();
    for (const id of ["shelves", "buttons", "sheet", "recent"]) $(id).replaceChildren();
    $("offline").hidden = $("sheet").hidden = true;
    document.body.dataset.status = "idle";
    document.title = "Tablewright";
    splash(...ENDINGS[why], why === "replaced");
  },
});

function show({ screen: next, keep, lines }) {
  const fresh = next.status === "act" && (screen?.status !== "act" || screen.turn !== next.turn);
  if (fresh && screen?.status !== "act") {
    calledAt = performance.now();
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  }
  const before = opened && cardOf(opened.key);
  screen = next;
  log = [...log.slice(0, keep), ...lines];
  // A sheet that was only being read stays, but no button may appear in it under a finger.
  if (opened && (!cardOf(opened.key) || (fresh && (before?.uses || cardOf(opened.key).uses)))) {
    opened = null;
  } else if (opened && fresh) opened.reason = "";
  dress(screen.tableau.look);
  if (fresh) tab = usable(true) && !usable(false) && !screen.tableau.buttons ? "shared" : "own";
  if (screen.status === "over") tab = "own";
  draw();
  if (fresh) bringChoiceIntoSight();
  document.body.dataset.turn = screen.turn ?? 0;
}

function refused({ reason, piece }) {
  if (!piece) return toast(reason);
  if (opened && cardOf(opened.key)?.piece === piece) {
    opened.reason = reason;
    drawSheet();
  }
}

function toast(text) {
  Object.assign($("toast"), { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("toast").hidden = true), 5000);
}

function splash(headline, advice, retry = false) {
  $("headline").textContent = headline;
  $("advice").textContent = advice;
  $("retry").hidden = !retry;
  $("splash").hidden = false;
}

function dress(look) {
  if (look.emblem.id === lookId) return;
  lookId = look.emblem.id;
  pictures.empty();
  drawn.clear();
  const style = document.documentElement.style;
  for (const [name, colour] of Object.entries(look.colours)) style.setProperty(`--${name}`, colour);
  document.querySelector("meta[name=theme-color]").content = look.colours.panel;
  const family = look.font.replace(/\W/g, "");
  document.fonts.add(new FontFace(family, `url(${look.font})`));
  style.setProperty("--title", `${family}, serif`);
  pictures.fetch(look.weave.id, (url) => ($("weave").style.backgroundImage = `url(${url})`));
  pictures.fetch(look.emblem.id, (url) => ($("emblem").src = url));
}

const rows = (shared) => (screen.tableau.rows ?? []).filter((row) => Boolean(row.shared) === shared);
const cards = (some) => some.flatMap((row) => row.cards);
const cardOf = (key) => cards(screen.tableau.rows ?? []).find((card) => card.key === key);
const usable = (shared) => cards(rows(shared)).filter((card) => card.uses).length;

// Leaves a part alone if what it shows is the same, so that a rival's move swallows no tap.
function fill(id, shown, children) {
  const state = JSON.stringify(shown);
  if (drawn.get(id) !== state) $(id).replaceChildren(...children().filter(Boolean));
  drawn.set(id, state);
}

function draw() {
  const { tableau, status, seat } = screen, { players, look } = tableau, me = players[seat];
  document.body.dataset.status = status;
  document.title = status === "act" ? `Your move – ${look.name}` : look.name;
  $("splash").hidden = status !== "idle";
  if (status === "idle") splash(me ? me.name : look.name, screen.prompt);
  fill("who", me, () => (me ? make.badge(me) : []));
  fill("goods", me, () => (me ? make.goods(me) : []));
  $("stage").textContent = screen.stage ?? "";
  $("cue").textContent = CUES[status] ?? "";
  $("task").textContent = screen.prompt;
  const latest = log.filter((line) => line.cue !== "heading").slice(-1);
  $("recent").replaceChildren(...latest.map((line) => make.sentence(line, players)));
  for (const choice of $("tabs").children) {
    const name = choice.dataset.tab;
    choice.setAttribute("aria-current", name === tab);
    choice.lastChild.textContent = (name !== "log" && usable(name === "shared")) || "";
  }
  drawShelves();
  drawButtons();
  drawSheet();
}

function drawShelves() {
  const { players } = screen.tableau, shelves = $("shelves");
  if (tab === "log") {
    const atEnd = shelves.scrollHeight - shelves.scrollTop - shelves.clientHeight < 40;
    fill("shelves", log, () => log.map((line) => make.sentence(line, players)));
    if (atEnd) shelves.scrollTop = shelves.scrollHeight;
    return;
  }
  const shown = rows(tab === "shared");
  const rivals = tab === "shared" ? players.filter((_, seat) => seat !== screen.seat) : [];
  const scores = tab === "own" ? (screen.scores ?? []) : [];
  fill("shelves", [shown, rivals, scores], () => [
    ...scores.map((score) => make.score(score, players)),
    ...rivals.map(make.rival),
    ...shown.map((row) => make.row(row, open)),
  ]);
}

function drawButtons() {
  const { tableau, can_cancel, can_continue } = screen;
  fill("buttons", [tableau.buttons, can_cancel, can_continue], () => [
    ...(tableau.buttons ?? []).map((use) => make.use(use, play)),
    can_continue && button("use", () => act({ is: "continue" }), "Continue"),
    can_cancel && button("use quiet", () => act({ is: "cancel" }), "Cancel"),
  ]);
}

function drawSheet() {
  const card = opened && cardOf(opened.key), places = screen.tableau.places ?? [];
  $("sheet").hidden = !card;
  fill("sheet", [card, opened, card?.uses && places], () => {
    if (!card) return [];
    const all = card.uses ?? [], place = places.find((one) => one.key === opened.place);
    const goals = places.filter((one) => all.some((use) => use.place === one.key));
    const byPlace = goals.length > 1 && all.length > FEW_USES;
    const here = all.filter((use) => !byPlace || use.place === place?.key);
    const goal = (one) => {
      const uses = all.filter((use) => use.place === one.key);
      return make.card({ ...one, uses }, () => turnTo(one.key), one.title);
    };
    const artOf = (use) => !byPlace && places.find((one) => one.key === use.place)?.art;
    const choosing = byPlace && !place;
    const body = el(
      "div",
      choosing ? "body choosing" : "body",
      make.face(place ?? card),
      make.text(place ?? card),
      choosing && el("section", "row", el("h2", "", "Where to?"), el("div", "cards", goals.map(goal))),
    );
    const actions = el(
      "div",
      "actions",
      opened.reason && el("p", "reason", opened.reason),
      el("div", "uses", here.map((use) => make.use({ icon: artOf(use), ...use }, play))),
      button("use quiet back", place ? () => turnTo(undefined) : close, place ? "Back" : "Close"),
    );
    return [el("div", "leaf", body, actions)];
  });
}

function bringChoiceIntoSight() {
  const shelves = $("shelves"), first = shelves.querySelector(".lit");
  shelves.scrollTop = 0;
  first?.scrollIntoView({ block: "nearest" });
}

function open(card) {
  opened = { key: card.key };
  if (!card.uses && card.piece && screen.status === "act") table.send({ is: "why", piece: card.piece });
  drawSheet();
}

function turnTo(place) {
  opened.place = place;
  drawSheet();
}

function close() {
  opened = null;
  drawSheet();
}

function play(use) {
  act({ is: "play", move: use.move });
}

function act(message) {
  if (performance.now() - calledAt < REACTION_MILLISECONDS) return;
  $("toast").hidden = true;
  if (table.send({ ...message, turn: screen.turn ?? 0 })) close();
  else toast("That tap did not reach the table. Try again when it is back in touch.");
}

document.addEventListener(
  "click",
  (tap) => {
    const now = { at: performance.now(), x: tap.clientX, y: tap.clientY };
    const near = lastTap && Math.hypot(now.x - lastTap.x, now.y - lastTap.y) < DOUBLE_TAP_PIXELS;
    if (near && now.at - lastTap.at < DOUBLE_TAP_MILLISECONDS) tap.stopPropagation();
    else lastTap = now;
  },
  { capture: true },
);
$("tabs").addEventListener("click", ({ target }) => {
  tab = target.closest("button")?.dataset.tab ?? tab;
  if (!screen) return;
  draw();
  if (tab === "log") $("shelves").scrollTop = $("shelves").scrollHeight;
  else bringChoiceIntoSight();
});
$("sheet").addEventListener("click", ({ target }) => target === $("sheet") && close());
$("toast").addEventListener("click", () => ($("toast").hidden = true));
$("retry").addEventListener("click", () => table.open());
addEventListener("hashchange", () => location.reload());
