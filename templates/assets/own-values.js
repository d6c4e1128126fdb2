// Takes the reader's own values in the grid, and hands them to `paperlens set`.
(() => {
  const blank = document.getElementById("editor");
  const table = document.querySelector("table.settings:not(.by-experiment)");
  if (!blank || !table) return;
  const rows = [...table.tBodies[0].rows];
  const { run } = document.querySelector(".filters").elements;
  const rowOf = (key, id) => rows.find((row) => row.dataset.key === key && row.dataset.runs.split(" ").includes(id));

  const answers = waitingAnswers("values", {
    isStillWaiting: (item) => rowOf(item.key, item.seenIn)?.dataset.recorded === item.before,
    command: ({ key, value, why, scope }, paper) => [
      ...["paperlens", "set", ...(scope ? [`--run=${scope}`] : []), ...(why ? [`--why=${why}`] : [])],
      ...(value ? ["--", paper, key, value] : ["--drop", "--", paper, key]),
    ],
    draw: () => rows.forEach(drawRow),
  });
  const waitingFor = ({ dataset: { key } }) => answers.get(`${key} ${run.value}`) ?? answers.get(`${key} `);

  function drawRow(row) {
    const mine = waitingFor(row);
    row.querySelector(".change").textContent = mine ? `undo “${mine.value || "leave out"}”` : "change";
  }

  function edit(row) {
    const cell = Object.assign(row.insertCell(), { className: "editor" });
    const form = cell.appendChild(blank.content.firstElementChild.cloneNode(true));
    const fields = form.elements;
    function save(value) {
      const { key, recorded: before } = row.dataset;
      const scope = fields.scope.value && run.value;
      const why = answers.tidy(fields.decision.value);
      answers.set(`${key} ${scope}`, { key, value, why, scope, before, seenIn: run.value });
      cell.remove();
      drawRow(row);
      document.querySelector(".handover").scrollIntoView({ block: "nearest" });
    }
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const value = answers.tidy(fields.value.value);
      if (value) save(value);
    });
    fields.drop.addEventListener("click", () => save(""));
    fields.value.focus();
  }

  for (const row of rows) {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "change" });
    row.querySelector(".source").append(button);
    button.addEventListener("click", () => {
      const [mine, open] = [waitingFor(row), row.querySelector(".editor")];
      if (mine) answers.set(mine.card, null);
      else if (open) open.remove();
      else edit(row);
      drawRow(row);
    });
  }
  table.addEventListener("filtered", () => rows.forEach(drawRow));
  rows.forEach(drawRow);
})();
