// Chooses a run on the Hyperparameters page, and sorts and filters its settings.
(() => {
  const table = document.querySelector("table.settings");
  if (!table) return;
  const form = document.querySelector(".filters");
  const { run, experiment, status, text } = form.elements; // a user's own template may choose by experiment
  const rows = [...table.tBodies[0].rows];
  const headings = [...table.tHead.rows[0].cells];
  const showAll = document.getElementById("all-rows");
  const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });
  const squash = (words) => words.toLowerCase().replace(/[\s_-]+/g, "");

  // A table row's quote names its neighbours too, so quotes and remarks are not searched.
  const words = new Map(
    [...document.querySelectorAll(".settings tbody tr")].map((row) => {
      const shown = row.cloneNode(true);
      for (const quote of shown.querySelectorAll(".peek, .remark")) quote.remove();
      const cells = [...shown.cells].map((cell) => cell.textContent);
      return [row, squash([row.dataset.key, row.dataset.synonyms ?? "", ...cells].join("|"))];
    }),
  );

  const runsOf = (element) => element.dataset.runs?.split(" ");

  function isChosen(element) {
    const named = element.dataset.experiment;
    if (named && experiment?.value) return experiment.value.split(" ").includes(named);
    return runsOf(element)?.includes(run.value) ?? true;
  }

  function matches(row) {
    const wanted = text.value.split(/\s+/).map(squash);
    return (!status.value || row.dataset.status === status.value) && wanted.every((word) => words.get(row).includes(word));
  }

  function link(address, label) {
    return [" · ", Object.assign(document.createElement("a"), { href: address, textContent: label })];
  }

  function tellOfOthers() {
    const ids = new Set(rows.filter((row) => !isChosen(row) && matches(row)).flatMap(runsOf));
    const runs = [...run.options].filter((option) => ids.has(option.value));
    const apart = [...words.keys()].some((row) => !rows.includes(row) && matches(row));
    const links = [
      ...runs.slice(0, 3).flatMap((option) => link(`#run-${option.value}`, option.text)),
      ...(runs.length > 3 ? [` and ${runs.length - 3} more`] : []),
      ...(apart ? link("#no-run", "values of no run") : []),
    ];
    const told = text.value.trim() && links.length ? ["Also matches in: ", ...links.slice(1)] : [];
    document.getElementById("elsewhere").replaceChildren(...told);
  }

  function filter() {
    for (const element of document.querySelectorAll("[data-runs]")) element.hidden = !isChosen(element);
    for (const row of words.keys()) row.hidden = !isChosen(row) || !matches(row);
    const [shown, total] = [rows.filter((row) => !row.hidden).length, rows.filter(isChosen).length];
    showAll.hidden = shown === total;
    document.getElementById("row-count").textContent =
      `${showAll.hidden ? "" : `${shown} of `}${total} ${total === 1 ? "row" : "rows"}`;
    if (run) tellOfOthers();
    const file = experiment?.selectedOptions[0].dataset.config;
    if (file) document.getElementById("config").href = file;
    table.dispatchEvent(new Event("filtered"));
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

  function clearFilters() {
    status.value = text.value = "";
    filter();
  }

  headings.forEach((heading, column) => {
    const button = Object.assign(document.createElement("button"), { textContent: heading.textContent });
    button.addEventListener("click", () => sort(column));
    heading.replaceChildren(button);
  });
  form.addEventListener("input", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
  showAll.addEventListener("click", clearFilters);
  run?.addEventListener("change", () => history.replaceState(null, "", `#run-${run.value}`));
  // A link or a search has led to something that may be hidden.
  document.addEventListener("reveal", ({ target }) => {
    const owner = target.closest("[data-runs]");
    if (owner && !isChosen(owner)) run.value = runsOf(owner)[0];
    filter();
    if (target.closest("tr")?.hidden) clearFilters();
  });
  addEventListener("pageshow", filter); // the browser may have restored the controls
  filter();
})();
