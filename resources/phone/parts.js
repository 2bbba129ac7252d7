// The parts of the screen. All text goes in as text nodes, never as markup.

const NAME = /([\uE000-\uE005])/;
const LARGEST_TOKEN = 175;

export function el(tag, classes, ...children) {
  const made = document.createElement(tag);
  made.className = classes;
  made.append(...children.flat().filter(Boolean));
  return made;
}

export function button(classes, tapped, ...children) {
  const made = el("button", classes, ...children);
  made.addEventListener("click", tapped);
  return made;
}

export function parts(pictures) {
  const name = (player) => {
    const made = el("b", "name", player.name);
    made.style.color = player.colour;
    return made;
  };
  const badge = (player) => [pictures.image(player.mark), name(player)];
  const goods = (player) =>
    (player.goods ?? []).map((good) =>
      el("span", good.text === "0" ? "good none" : "good", pictures.image(good.icon, good.name), good.text),
    );

  function shape({ art }) {
    if (!art) return "bare";
    if (Math.max(art.w, art.h) <= LARGEST_TOKEN) return "token";
    return art.w > 1.2 * art.h ? "wide" : "tall";
  }

  function card(card, tapped, caption = "") {
    const marks = ["card", shape(card), card.uses && "lit", card.dim && "dim"];
    const made = button(
      marks.filter(Boolean).join(" "),
      tapped,
      card.art ? pictures.image(card.art, card.title) : card.title,
      card.art && el("span", "unpainted", card.title),
      card.badge && el("span", "badge", card.badge),
      caption && el("span", "caption", caption),
    );
    made.dataset.key = card.key;
    return made;
  }

  function use(use, play) {
    const words = el("span", "", use.label, use.warning && el("small", "", use.warning));
    const icon = use.icon && pictures.image(use.icon);
    const made = button(use.quiet ? "use quiet" : "use", () => play(use), icon, words);
    made.dataset.move = use.move;
    return made;
  }

  function row(row, open) {
    const cards = row.cards.map((one) => card(one, () => open(one)));
    return el(
      "section",
      "row",
      el("h2", "", row.title, row.secret && el("i", "", "secret")),
      cards.length ? el("div", "cards", cards) : el("p", "empty", row.empty),
    );
  }

  function sentence(line, players) {
    const pieces = line.text.split(NAME).map((piece) => {
      const player = NAME.test(piece) && players[piece.charCodeAt(0) - 0xe000];
      return player ? name(player) : piece;
    });
    return el("p", `line ${line.cue ?? ""}`, pieces);
  }

  const rival = (player) =>
    el("div", "rival", el("div", "who", badge(player)), el("div", "goods", goods(player)));

  const score = ({ seat, place, points }, players) =>
    el(
      "div",
      place === 1 ? "score won" : "score",
      el("span", "place", String(place)),
      el("div", "who", badge(players[seat])),
      el("span", "points", String(points)),
    );

  function text(card) {
    return el(
      "div",
      "text",
      el("h1", "", card.title),
      card.badge && el("p", "state", card.badge),
      (card.lines ?? []).map((line) => el("p", "", line)),
      card.caveat && el("p", "caveat", card.caveat),
    );
  }

  const face = (card) => el("div", `face ${shape(card)}`, card.art && pictures.image(card.art));

  return { badge, goods, card, use, row, sentence, rival, score, text, face };
}
