// The paper's panel: page navigation, and citations that scroll to their passage and mark it.
(() => {
  const panel = document.querySelector(".paper");
  if (!panel) return;
  const scroller = panel.querySelector(".paper-pages");
  const sheets = [...scroller.children];
  const field = panel.querySelector("input");
  const zoom = panel.querySelector("[data-zoom]");
  const stacked = matchMedia("(max-width: 899px)");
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
    const [before, mark] = [place(), markInView()];
    panel.classList.toggle("zoomed", on);
    zoom.setAttribute("aria-pressed", on);
    if (mark) bringIntoView(mark);
    else goTo(before);
  }

  function markInView() {
    const frame = scroller.getBoundingClientRect();
    return [...scroller.querySelectorAll(".mark")].find((mark) => {
      const { top, bottom } = mark.getBoundingClientRect();
      return bottom > frame.top && top < frame.bottom;
    });
  }

  function remember(name, value) {
    try {
      sessionStorage.setItem(`paperlens-${name}:${panel.dataset.paper}`, value);
    } catch {} // storage may be forbidden; nothing is then kept
  }

  function recall(name) {
    try {
      return JSON.parse(sessionStorage.getItem(`paperlens-${name}:${panel.dataset.paper}`));
    } catch {
      return null;
    }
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

  // Lines follow each other unless the passage goes on in another column or on another page.
  function follows(mark, previous) {
    const sameSheet = mark.parentElement === previous.parentElement;
    const gap = mark.offsetTop - previous.offsetTop;
    const [one, other] = [mark, previous].map((line) => line.getBoundingClientRect());
    const sameColumn = one.left < other.right && other.left < one.right; // a table's caption may be above its row
    const near = Math.abs(gap) < 0.3 * scroller.clientHeight + previous.offsetHeight;
    return sameSheet && near && (sameColumn || gap > -previous.offsetHeight);
  }

  function markedSpan(first) {
    const marks = [...first.parentElement.querySelectorAll(".mark")];
    const stretch = [first];
    for (const mark of marks.slice(marks.indexOf(first) + 1)) {
      if (!follows(mark, stretch.at(-1))) break;
      stretch.push(mark);
    }
    const left = Math.min(...stretch.map((mark) => mark.offsetLeft));
    return { left, width: Math.max(...stretch.map((mark) => mark.offsetLeft + mark.offsetWidth)) - left };
  }

  function bringIntoView(mark) {
    const sheet = mark.parentElement;
    const { left, width } = markedSpan(mark);
    scroller.scrollLeft = sheet.offsetLeft + left - Math.max(4, (scroller.clientWidth - width) / 2);
    const spare = Math.max(24, (scroller.clientHeight - mark.offsetHeight) / 3);
    scroller.scrollTop = sheet.offsetTop + mark.offsetTop - spare;
    choose(sheets.indexOf(sheet) + 1);
  }

  function pointOn(previous, mark) {
    const sign = Object.assign(document.createElement("button"), { className: "goes-on", textContent: "goes on →" });
    const { left, top, width, height } = previous.style;
    Object.assign(sign.style, { left: `calc(${left} + ${width})`, top: `calc(${top} + ${height})` });
    sign.addEventListener("click", () => bringIntoView(mark));
    previous.parentElement.append(sign);
  }

  function show(boxes) {
    panel.open = true;
    for (const old of scroller.querySelectorAll(".mark, .goes-on")) old.remove();
    const marks = boxes.split(" ").flatMap((box) => drawMark(box.split(",").map(Number)));
    const [first] = marks;
    if (!first) return;
    // On a phone, the page is as large as it can be with the passage's lines whole.
    const fit = (0.92 * first.parentElement.offsetWidth) / markedSpan(first).width;
    panel.style.setProperty("--zoom", `${100 * Math.min(2.2, Math.max(1, fit))}%`);
    marks.slice(1).forEach((mark, at) => follows(mark, marks[at]) || pointOn(marks[at], mark));
    bringIntoView(first);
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
        // The claim comes just under the panel, and its link stays on the screen.
        const claim = (link.closest(".claim, tr, li, figcaption") ?? link).getBoundingClientRect();
        const under = claim.top - panel.offsetHeight - 8;
        scrollBy(0, Math.max(under, link.getBoundingClientRect().bottom + 8 - innerHeight));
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
    remember("place", place());
  });
  field.addEventListener("change", () => turnTo(Number(field.value)));
  for (const button of panel.querySelectorAll("[data-turn]")) {
    button.addEventListener("click", () => turnTo(Number(field.value) + Number(button.dataset.turn)));
  }
  const layout = () => (stacked.matches ? "stacked" : "beside");
  zoom.addEventListener("click", () => {
    setZoom(!panel.classList.contains("zoomed"));
    remember(`zoom-${layout()}`, panel.classList.contains("zoomed"));
  });
  panel.querySelector("summary").addEventListener("click", () => remember(`open-${layout()}`, !panel.open));

  function fitScreen() {
    setZoom(recall(`zoom-${layout()}`) ?? stacked.matches);
    panel.open = recall(`open-${layout()}`) ?? !stacked.matches;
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
    goTo(recall("place") ?? 0);
  }
})();
