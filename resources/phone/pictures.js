// Pictures are asked for as they come into sight, and kept until another game begins.

const MOST_ASKED = 64, GATHERING = 60;

export function album(send) {
  const urls = new Map(), asked = new Set(), waiting = new Map();
  let timer = 0;
  const watcher = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting) {
          watcher.unobserve(target);
          fetch(target.dataset.art, (url) => (target.src = url));
        }
      }
    },
    { rootMargin: "300px" },
  );

  function fetch(id, use) {
    if (urls.has(id)) return use(urls.get(id));
    waiting.set(id, [...(waiting.get(id) ?? []), use]);
    timer ||= setTimeout(ask, GATHERING);
  }

  function ask() {
    const ids = [...waiting.keys()].filter((id) => !asked.has(id)).slice(0, MOST_ASKED);
    const sent = ids.length > 0 && send({ is: "pictures", ids });
    if (sent) ids.forEach((id) => asked.add(id));
    timer = sent && ids.length === MOST_ASKED ? setTimeout(ask, GATHERING) : 0;
  }

  return {
    fetch,
    image(art, alt = "") {
      const image = Object.assign(new Image(art.w, art.h), { alt, draggable: false });
      image.dataset.art = art.id;
      if (urls.has(art.id)) image.src = urls.get(art.id);
      else watcher.observe(image);
      return image;
    },
    arrived(id, blob) {
      urls.set(id, URL.createObjectURL(blob));
      waiting.get(id)?.forEach((use) => use(urls.get(id)));
      waiting.delete(id);
    },
    askAgain() {
      asked.clear();
      ask();
    },
    empty() {
      urls.forEach((url) => URL.revokeObjectURL(url));
      watcher.disconnect();
      for (const store of [urls, asked, waiting]) store.clear();
    },
  };
}
