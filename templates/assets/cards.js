// Takes the reader's decisions, keeps them in the browser, and hands them to `paperlens resolve`.
(() => {
  const handover = document.querySelector(".handover");
  if (!handover) return;
  const paper = handover.dataset.paper;
  const storageKey = `paperlens-decisions:${paper}`;
  const cards = new Map([...document.querySelectorAll(".card")].map((card) => [card.dataset.card, card]));
  let pending = load();

  // What the guide was built with. Once that changes, the command line has had the later word.
  function recorded(card) {
    return JSON.stringify([card.dataset.decision, card.dataset.value]);
  }

  function load() {
    try {
      const saved = JSON.parse(localStorage.getItem(storageKey) ?? "[]");
      const waiting = saved.filter((item) => !cards.has(item.card) || item.before === recorded(cards.get(item.card)));
      return new Map(waiting.map((item) => [item.card, item]));
    } catch {
      return new Map();
    }
  }

  function store() {
    try {
      localStorage.setItem(storageKey, JSON.stringify([...pending.values()]));
      return true;
    } catch {
      return false;
    }
  }

  function quote(word) {
    return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  }

  function command({ card, decision, value }) {
    const option = value ? [`--value=${quote(value)}`] : [];
    return ["paperlens resolve", ...option, "--", quote(paper), quote(card), quote(decision)].join(" ");
  }

  function drawCard(card) {
    const mine = pending.get(card.dataset.card);
    const { decision, value } = mine ?? card.dataset;
    const fields = card.querySelector("form").elements;
    fields.decision.value = decision;
    if (fields.value) fields.value.value = value;
    fields.undo.hidden = !mine;
    card.classList.toggle("resolved", Boolean(decision));
    card.querySelector(".decision").hidden = !decision;
    const [built, local] = card.querySelectorAll("[data-shown], [data-local]");
    built.hidden = Boolean(mine);
    local.textContent = mine ? `${decision}${value ? ` (value: ${value})` : ""} · in this browser only` : "";
    card.querySelector(".command").hidden = !mine;
    card.querySelector(".command code").textContent = mine ? command(mine) : "";
    document.querySelector(`[data-for="${CSS.escape(card.dataset.card)}"]`)?.classList.toggle("resolved", !!decision);
  }

  function waiting() {
    return [...pending.values()].filter((item) => cards.has(item.card));
  }

  function drawHandover(stored) {
    const count = waiting().length;
    handover.hidden = !count;
    handover.querySelector("[role=status]").textContent =
      `${count} ${count === 1 ? "decision is" : "decisions are"} ` +
      (stored ? "only in this browser." : "lost when you leave this page: the browser forbids storage.") +
      " To record them in the guide, run:";
    handover.querySelector(".command code").textContent = waiting().map(command).join("\n");
  }

  function decide(card, decision, value) {
    const id = card.dataset.card;
    const isNew = decision && JSON.stringify([decision, value]) !== recorded(card);
    if (isNew) pending.set(id, { card: id, decision, value, question: card.dataset.question, before: recorded(card) });
    else pending.delete(id);
    drawCard(card);
    drawHandover(store());
    card.open = !card.classList.contains("resolved");
    card.querySelector("summary").focus();
  }

  function download() {
    const decisions = waiting().map(({ card, decision, value, question }) => ({
      card,
      question,
      decision,
      ...(value && { value }),
    }));
    const file = new Blob([JSON.stringify({ format: 1, paper, decisions }, null, 2)], { type: "application/json" });
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: "decisions.json" }).click();
  }

  const tidy = (text) => text.replace(/[\s\p{Cc}]+/gu, " ").trim();

  for (const card of cards.values()) {
    const form = card.querySelector("form");
    const fields = form.elements;
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const value = tidy(fields.value?.value ?? "");
      const decision = tidy(fields.decision.value) || (value && `Use ${value}`);
      if (decision) decide(card, decision, value);
      else fields.decision.focus();
    });
    fields.accept.addEventListener("click", () =>
      decide(card, card.dataset.proposal, fields.value ? card.dataset.proposedValue : ""),
    );
    fields.undo.addEventListener("click", () => decide(card, "", ""));
    drawCard(card);
    if (pending.has(card.dataset.card)) card.open = false;
  }
  handover.querySelector("[name=file]").addEventListener("click", download);
  addEventListener("storage", ({ key }) => {
    if (key !== storageKey) return;
    pending = load(); // another tab has decided something
    cards.forEach(drawCard);
    drawHandover(true);
  });
  drawHandover(store());
})();
