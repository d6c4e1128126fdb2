// What a reader has decided in the browser, until a command records it. The cards and the grid both use it.
window.waitingAnswers = (kind, { isStillWaiting, command, draw }) => {
  const handover = document.querySelector(".handover");
  const storageKey = `paperlens-${kind}:${handover.dataset.paper}`;
  const quote = (word) => (/^[\w./=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  let items = load();

  function load() {
    try {
      const saved = JSON.parse(localStorage.getItem(storageKey) ?? "[]");
      return new Map(saved.filter(isStillWaiting).map((item) => [item.card, item]));
    } catch {
      return new Map();
    }
  }

  function store() {
    try {
      localStorage.setItem(storageKey, JSON.stringify([...items.values()]));
      return true;
    } catch {
      return false;
    }
  }

  function drawHandover(stored) {
    const commands = [...items.values()].map(answers.command).filter(Boolean);
    handover.hidden = !commands.length;
    handover.querySelector("[role=status]").textContent =
      `${commands.length} ${commands.length === 1 ? "decision is" : "decisions are"} ` +
      (stored ? "only in this browser." : "lost when you leave this page: the browser forbids storage.") +
      " To record them in the guide, run:";
    handover.querySelector(".command code").textContent = commands.join("\n");
  }

  const answers = {
    get: (id) => items.get(id),
    all: () => [...items.values()],
    tidy: (text) => text.replace(/[\s\p{Cc}]+/gu, " ").trim(),
    command: (item) => command(item, handover.dataset.paper)?.map(quote).join(" "),
    set(id, item) {
      if (item) items.set(id, { ...item, card: id });
      else items.delete(id);
      drawHandover(store());
    },
  };
  addEventListener("storage", ({ key }) => {
    if (key !== storageKey) return;
    items = load(); // another tab has decided something
    draw();
    drawHandover(true);
  });
  drawHandover(store());
  return answers;
};
