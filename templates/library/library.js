// The library's filter, and the choice of light or dark, which is stored where the guides' theme keeps it.
(() => {
  const key = `${new URL(".", location).pathname}.__palette`;
  const toggle = document.getElementById("scheme");
  let dark = matchMedia("(prefers-color-scheme: dark)").matches;
  try {
    const saved = JSON.parse(localStorage.getItem(key));
    if (saved) dark = saved.color.scheme === "slate";
  } catch {} // storage may be forbidden; the system's choice then holds

  const scheme = () => (dark ? "slate" : "default");
  function paint() {
    document.body.dataset.mdColorScheme = scheme();
    toggle.textContent = dark ? "Light mode" : "Dark mode";
  }
  toggle.addEventListener("click", () => {
    dark = !dark;
    paint();
    const media = `(prefers-color-scheme: ${dark ? "dark" : "light"})`;
    const color = { media, scheme: scheme(), primary: "indigo", accent: "indigo" };
    try {
      localStorage.setItem(key, JSON.stringify({ index: Number(dark), color }));
    } catch {}
  });
  toggle.hidden = false;
  paint();

  const filter = document.getElementById("filter");
  if (!filter) return;
  const rows = [...document.querySelectorAll("tbody tr")];
  const count = document.getElementById("count");
  const total = count.textContent;
  const fold = (text) => text.normalize("NFKD").replace(/[\p{M}\p{Pd}'’ʼ]/gu, "").toLowerCase();
  function apply() {
    const wanted = fold(filter.value).split(/\s+/);
    for (const row of rows) {
      const words = fold(`${row.textContent} ${row.dataset.authors} ${row.dataset.names ?? ""}`);
      row.hidden = !wanted.every((word) => words.includes(word));
    }
    const shown = rows.filter((row) => !row.hidden).length;
    count.textContent = shown === rows.length ? total : `${shown} of ${total}`;
  }
  filter.addEventListener("input", apply);
  addEventListener("pageshow", () => setTimeout(apply)); // after Back, the browser restores the text
  filter.hidden = false;
})();
