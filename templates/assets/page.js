// What every page has: copy buttons, and folds that open for a link or for the printer.
(() => {
  async function copy(text, button) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // The clipboard API exists only on secure pages.
      const field = Object.assign(document.createElement("textarea"), { value: text });
      button.after(field);
      field.select();
      document.execCommand("copy");
      field.remove();
      button.focus();
    }
    button.dataset.label ??= button.textContent;
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = button.dataset.label), 1500);
  }

  function reveal(hash) {
    let target;
    try {
      target = document.getElementById(decodeURIComponent(hash.slice(1)));
    } catch {
      return;
    }
    if (!target?.closest("article :is(details, [data-runs])")) return;
    target.dispatchEvent(new Event("reveal", { bubbles: true }));
    (target.matches(".run") ? target.closest("article") : target).scrollIntoView();
  }

  document.addEventListener("reveal", ({ target }) => {
    for (let fold = target.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  });

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-copy]");
    if (button) copy(button.closest(".snippet, .command").querySelector(button.dataset.copy).textContent, button);
    if (target.matches("[data-copy-all]")) {
      const parts = [...document.querySelectorAll(".snippet.model pre")];
      copy(parts.map((part) => part.textContent).join("\n\n"), target);
    }
    const link = target.closest("article a[href^='#']:not(.cite)");
    if (link) reveal(link.getAttribute("href"));
  });
  addEventListener("hashchange", () => reveal(location.hash));
  reveal(location.hash);

  let unfolded = [];
  addEventListener("beforeprint", () => {
    unfolded = [...document.querySelectorAll("article details:not([open], .failed)")];
    for (const fold of unfolded) fold.open = true;
    for (const image of document.querySelectorAll("article img")) image.loading = "eager";
  });
  addEventListener("afterprint", () => unfolded.forEach((fold) => (fold.open = false)));

  document.addEventListener("keydown", ({ key }) => document.body.classList.toggle("no-peeks", key === "Escape"));
  document.addEventListener("pointerover", () => document.body.classList.remove("no-peeks"));

  for (const type of ["pointerover", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      const quote = target.matches?.(".cite:has(+ .peek)") && target.nextElementSibling;
      if (!quote?.offsetParent) return;
      const owner = quote.offsetParent.getBoundingClientRect();
      quote.classList.toggle("above", owner.bottom + quote.offsetHeight > innerHeight && owner.top > innerHeight / 2);
    });
  }

  const stages = document.querySelector(".stages ol");
  const current = stages.querySelector("[aria-current]");
  if (current) stages.scrollLeft = current.offsetLeft - (stages.clientWidth - current.offsetWidth) / 2;
})();
