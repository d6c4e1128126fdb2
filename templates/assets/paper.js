// The paper's panel: page navigation, and citations that scroll to their passage and mark it.
(() => {
  const panel = document.querySelector(".paper");
  if (!panel) return;
  const scroller = panel.querySelector(".paper-pages");
  const sheets = [...scroller.children];
  const field = panel.querySelector("input");
  const zoom = panel.querySelector("[data-zoom]");
  const stacked = matchMedia("(max-width: 899px)");
  const memory = `paperlens-place:${panel.dataset.paper}`;
  let chosenAt = null; // the scroll position that the reader's last choice of page led to

  // A place is a page's index plus the fraction of it that has scrolled by.
  function place() {
    const index = Math.max(0, sheets.findLastIndex((sheet) => sheet.offsetTop <= scroller.scrollTop + 1));
    return index + Math.min(0.999, (scroller.scrollTop - sheets[index].offsetTop) / sheets[index].offsetHeight);
  }

  function goTo(where) {
    const sheet = sheets[Math.floor(where)];
    if (sheet) scroller.scrollTop = sheet.offsetTop + (where % 1) * sheet.offsetHeight;
  }

  function choose(number) {
    field.value = number;
    chosenAt = scroller.scrollTop;
  }

  function turnTo(wanted) {
    const number = Math.min(sheets.length, Math.max(1, Math.round(wanted) || 1));
    goTo(number - 1);
    choose(number);
  }

  function setZoom(on) {
    const before = place();
    panel.classList.toggle("zoomed", on);
    zoom.setAttribute("aria-pressed", on);
    goTo(before);
  }

  function drawMark([page, x0, y0, x1, y1]) {
    const sheet = sheets[page - 1];
    if (!sheet) return [];
    const [width, height] = ["width", "height"].map((side) => sheet.firstChild.getAttribute(side) / 100);
    const mark = Object.assign(document.createElement("div"), { className: "mark" });
    Object.assign(mark.style, {
      left: `${(x0 - 1) / width}%`,
      top: `${y0 / height}%`,
      width: `${(x1 - x0 + 2) / width}%`,
      height: `${(y1 - y0) / height}%`,
    });
    return sheet.appendChild(mark);
  }

  function markedSpan(sheet) {
    const marks = [...sheet.querySelectorAll(".mark")];
    const left = Math.min(...marks.map((mark) => mark.offsetLeft));
    return { left, width: Math.max(...marks.map((mark) => mark.offsetLeft + mark.offsetWidth)) - left };
  }

  function show(boxes) {
    panel.open = true;
    for (const old of scroller.querySelectorAll(".mark")) old.remove();
    const [first] = boxes.split(" ").flatMap((box) => drawMark(box.split(",").map(Number)));
    if (!first) return;
    const sheet = first.parentElement;
    // On a phone, the page is as large as it can be with the passage's lines whole.
    const fit = (0.92 * sheet.offsetWidth) / markedSpan(sheet).width;
    panel.style.setProperty("--zoom", `${100 * Math.min(2.2, Math.max(1, fit))}%`);
    const { left, width } = markedSpan(sheet);
    scroller.scrollLeft = sheet.offsetLeft + left - Math.max(4, (scroller.clientWidth - width) / 2);
    const spare = Math.max(24, (scroller.clientHeight - first.offsetHeight) / 3);
    scroller.scrollTop = sheet.offsetTop + first.offsetTop - spare;
    choose(sheets.indexOf(sheet) + 1);
  }

  // Capturing keeps the theme from treating the link as a jump within the guide.
  document.addEventListener(
    "click",
    (event) => {
      const link = event.target.closest("a[href^='#page-']");
      if (!link) return;
      event.preventDefault();
      document.querySelector(".cite.current")?.classList.remove("current");
      link.classList.add("current");
      panel.open = true;
      if (link.dataset.marks) show(link.dataset.marks);
      else turnTo(Number(link.hash.slice("#page-".length)));
      if (stacked.matches) {
        const covered = panel.getBoundingClientRect().bottom + 48 - link.getBoundingClientRect().top;
        if (covered > 0) scrollBy(0, -covered);
      }
    },
    true,
  );

  scroller.addEventListener("scroll", () => {
    if (!scroller.clientHeight) return;
    if (scroller.scrollTop !== chosenAt) {
      const middle = scroller.scrollTop + scroller.clientHeight / 3;
      field.value = Math.max(0, sheets.findLastIndex((sheet) => sheet.offsetTop <= middle)) + 1;
    }
    try {
      sessionStorage.setItem(memory, place());
    } catch {} // storage may be forbidden; the place is then not kept
  });
  field.addEventListener("change", () => turnTo(Number(field.value)));
  for (const button of panel.querySelectorAll("[data-turn]")) {
    button.addEventListener("click", () => turnTo(Number(field.value) + Number(button.dataset.turn)));
  }
  zoom.addEventListener("click", () => setZoom(!panel.classList.contains("zoomed")));

  function fitScreen() {
    setZoom(stacked.matches);
    panel.open = !stacked.matches;
  }
  stacked.addEventListener("change", fitScreen);
  fitScreen();

  const marks = new URLSearchParams(location.search).get("marks");
  if (marks) {
    // The browser's own jump to #page-N would otherwise come after ours.
    history.replaceState(null, "", location.pathname + location.search);
    show(marks);
    addEventListener("load", () => show(marks));
  } else if (location.hash.startsWith("#page-")) {
    panel.open = true;
  } else {
    try {
      goTo(Number(sessionStorage.getItem(memory)));
    } catch {}
  }
})();
