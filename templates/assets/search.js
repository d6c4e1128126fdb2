// Takes a search result to its term: unfolded, marked and in view.
(() => {
  const article = document.querySelector("article");
  const UNSEARCHED = "[data-search-exclude], .peek, .masthead, svg, math, template";

  function* textsFrom(start) {
    const walker = document.createTreeWalker(article, NodeFilter.SHOW_TEXT);
    walker.currentNode = start;
    while (walker.nextNode()) {
      if (!walker.currentNode.parentElement.closest(UNSEARCHED)) yield walker.currentNode;
    }
  }

  // The whole query if the section has it, and otherwise its longest word.
  function find(query, section) {
    const words = query.toLowerCase().match(/[\p{L}\p{N}_]+(?:\.\d+)?/gu) ?? [];
    const later = [...article.querySelectorAll(":is(h2, h3)[id]")].find(
      (heading) => section.compareDocumentPosition(heading) === Node.DOCUMENT_POSITION_FOLLOWING,
    );
    const texts = [...textsFrom(section)];
    const own = texts.filter((text) => !later || later.compareDocumentPosition(text) & Node.DOCUMENT_POSITION_PRECEDING);
    for (const nodes of [own, texts]) {
      for (const term of [query.trim().toLowerCase(), ...words.toSorted((a, b) => b.length - a.length)]) {
        const holders = nodes.filter((node) => node.data.toLowerCase().includes(term));
        const node = holders.find((holder) => !holder.parentElement.closest("[hidden]")) ?? holders[0];
        if (node) return [node, node.data.toLowerCase().indexOf(term), term.length];
      }
    }
    return [];
  }

  function show(query, hash) {
    for (const old of article.querySelectorAll("mark.found")) old.replaceWith(...old.childNodes);
    article.normalize();
    const section = document.getElementById(decodeURIComponent(hash.slice(1))) ?? article;
    const [node, start, length] = find(query, section);
    let target = section;
    if (node) {
      const range = new Range();
      range.setStart(node, start);
      range.setEnd(node, start + length);
      target = Object.assign(document.createElement("mark"), { className: "found" });
      range.surroundContents(target);
    }
    target.dispatchEvent(new Event("reveal", { bubbles: true }));
    target.scrollIntoView({ block: "center", inline: "center" });
  }

  document.addEventListener(
    "click",
    (event) => {
      const link = event.target.closest(".md-search-result__link");
      if (!link) return;
      const field = document.querySelector(".md-search__input");
      const address = new URL(link.href);
      address.searchParams.set("found", field.value);
      link.href = address;
      if (address.pathname !== location.pathname) return;
      event.preventDefault();
      const toggle = document.getElementById("__search");
      if (toggle.checked) toggle.click();
      field.blur();
      // On a phone the theme puts the page back where it was, once the search has closed.
      setTimeout(() => show(address.searchParams.get("found"), address.hash), 450);
    },
    true,
  );

  const query = new URLSearchParams(location.search).get("found");
  if (query) addEventListener("load", () => setTimeout(() => show(query, location.hash)));
})();
