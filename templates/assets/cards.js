// Takes the reader's decisions on cards, and hands them to `paperlens resolve`.
(() => {
  const cards = new Map([...document.querySelectorAll(".card")].map((card) => [card.dataset.card, card]));
  if (!cards.size) return;
  const handover = document.querySelector(".handover");

  // What the guide was built with. Once that changes, the command line has had the later word.
  function recorded({ dataset: { decision, value, undone } }) {
    return JSON.stringify([decision, value, ...(Number(undone) ? [undone] : [])]);
  }

  const answers = waitingAnswers("decisions", {
    isStillWaiting: (item) => !cards.has(item.card) || item.before === recorded(cards.get(item.card)),
    command: ({ card, decision, value }, paper) =>
      !cards.has(card)
        ? null
        : decision
          ? ["paperlens", "resolve", ...(value ? [`--value=${value}`] : []), "--", paper, card, decision]
          : ["paperlens", "resolve", "--undo", "--", paper, card],
    draw: () => cards.forEach(drawCard),
  });
  const waiting = () => answers.all().filter((item) => cards.has(item.card));

  function drawCard(card) {
    const mine = answers.get(card.dataset.card);
    const { decision, value } = mine ?? card.dataset;
    const fields = card.querySelector("form").elements;
    // As a default, it leaves alone what the reader is typing.
    fields.decision.defaultValue = decision;
    if (fields.value) fields.value.defaultValue = value;
    fields.undo.hidden = !mine && !decision;
    card.classList.toggle("resolved", Boolean(decision));
    card.querySelector(".decision").hidden = !decision;
    const [built, local] = card.querySelectorAll("[data-shown], [data-local]");
    built.hidden = Boolean(mine);
    local.textContent = mine ? `${decision}${value ? ` (value: ${value})` : ""} · in this browser only` : "";
    card.querySelector(".command").hidden = !mine;
    card.querySelector(".command code").textContent = mine ? answers.command(mine) : "";
    document.querySelector(`[data-for="${CSS.escape(card.dataset.card)}"]`)?.classList.toggle("resolved", !!decision);
    // A file holds decisions, and cannot take one back.
    handover.querySelector("[name=file]").parentElement.hidden = waiting().some((item) => !item.decision);
  }

  // The card stays open, with its command in view and its buttons under the pointer.
  function decide(card, decision, value) {
    const form = card.querySelector("form");
    const top = form.getBoundingClientRect().top;
    const isNew = decision !== card.dataset.decision || value !== card.dataset.value;
    answers.set(card.dataset.card, isNew && { decision, value, question: card.dataset.question, before: recorded(card) });
    drawCard(card);
    form.reset();
    scrollBy(0, form.getBoundingClientRect().top - top);
  }

  function download() {
    const decisions = waiting().map(({ card, decision, value, question }) => ({
      card,
      question,
      decision,
      ...(value && { value }),
    }));
    const text = JSON.stringify({ format: 1, paper: handover.dataset.paper, decisions }, null, 2);
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: "decisions.json" }).click();
  }

  for (const card of cards.values()) {
    const form = card.querySelector("form");
    const fields = form.elements;
    const typedValue = () => answers.tidy(fields.value?.value ?? "");
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const decision = answers.tidy(fields.decision.value) || (typedValue() && `Use ${typedValue()}`);
      if (decision) decide(card, decision, typedValue());
      else fields.decision.focus();
    });
    fields.accept.addEventListener("click", () =>
      decide(card, card.dataset.proposal, fields.value ? typedValue() || card.dataset.proposedValue : ""),
    );
    fields.undo.addEventListener("click", () => {
      const { decision, value } = answers.get(card.dataset.card) ? card.dataset : { decision: "", value: "" };
      decide(card, decision, value);
    });
    drawCard(card);
    if (answers.get(card.dataset.card)) card.open = false;
  }
  handover.querySelector("[name=file]").addEventListener("click", download);
})();
