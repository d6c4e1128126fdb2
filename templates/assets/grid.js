// Sorts and filters the hyperparameter grid.
(() => {
  const table = document.querySelector("table.settings");
  if (!table) return;
  const form = document.querySelector(".filters");
  const { experiment, status, text } = form.elements;
  const rows = [...table.tBodies[0].rows];
  const headings = [...table.tHead.rows[0].cells];
  const showAll = document.getElementById("all-rows");
  const config = document.getElementById("config");
  const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

  // A table row's quote names its neighbours too, so quotes and remarks are not searched.
  const words = new Map(
    rows.map((row) => {
      const shown = row.cloneNode(true);
      for (const quote of shown.querySelectorAll(".peek, .remark")) quote.remove();
      return [row, [row.dataset.key, ...[...shown.cells].map((cell) => cell.textContent)].join(" ").toLowerCase()];
    }),
  );

  function rowsOfExperiment() {
    if (!experiment?.value) return rows;
    const covered = experiment.value.split(" ");
    const own = rows.filter((row) => !row.dataset.experiment || covered.includes(row.dataset.experiment));
    const found = own.filter((row) => row.dataset.status !== "missing" && row.dataset.role === "main");
    const given = new Set(found.map((row) => row.dataset.key));
    return own.filter((row) => row.dataset.status !== "missing" || !given.has(row.dataset.key));
  }

  function filter() {
    const wanted = text.value.toLowerCase().split(/\s+/);
    const shown = new Set(
      rowsOfExperiment()
        .filter((row) => !status.value || row.dataset.status === status.value)
        .filter((row) => wanted.every((word) => words.get(row).includes(word))),
    );
    for (const row of rows) row.hidden = !shown.has(row);
    showAll.hidden = shown.size === rows.length;
    const total = `${rows.length} ${rows.length === 1 ? "row" : "rows"}`;
    document.getElementById("row-count").textContent = showAll.hidden ? total : `${shown.size} of ${total}`;
    if (experiment) {
      const file = experiment.selectedOptions[0].dataset.config;
      config.parentElement.hidden = !file;
      if (file) config.href = file;
    }
  }

  function compare(column, a, b) {
    if (headings[column].textContent === "Value" && (a.dataset.number || b.dataset.number)) {
      return Number(a.dataset.number ?? Infinity) - Number(b.dataset.number ?? Infinity);
    }
    return collator.compare(a.cells[column].textContent, b.cells[column].textContent);
  }

  // Ascending, then descending, then back to the guide's own order.
  function sort(column) {
    const heading = headings[column];
    const order = { null: "ascending", ascending: "descending" }[heading.getAttribute("aria-sort")];
    for (const other of headings) other.removeAttribute("aria-sort");
    if (order) heading.setAttribute("aria-sort", order);
    const sign = order === "descending" ? -1 : 1;
    table.tBodies[0].append(...(order ? [...rows].sort((a, b) => sign * compare(column, a, b)) : rows));
  }

  headings.forEach((heading, column) => {
    const button = Object.assign(document.createElement("button"), { textContent: heading.textContent });
    button.addEventListener("click", () => sort(column));
    heading.replaceChildren(button);
  });
  form.addEventListener("input", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
  showAll.addEventListener("click", () => {
    for (const control of form.elements) control.value = "";
    filter();
  });
  addEventListener("pageshow", filter); // the browser may have restored the controls
  filter();
})();
