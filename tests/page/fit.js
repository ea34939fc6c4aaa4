// Measures the page as it stands, for fit.py. It is one function, which Playwright calls.
async ({ isPhone, textSize }) => {
  const TARGET = 44;
  const BOARD_SHARE = 0.55;
  const SLACK = 1;
  const CONTROLS = "button, a[href], select, input, summary, [role=button]";
  const COVERS = ".frame-floats > .tip, .frame-foot > *, [data-covers], .beacon";
  const html = document.documentElement;

  // The layout changes in one frame, the tip's room in the next, and then the camera may glide.
  const frame = () => new Promise(requestAnimationFrame);
  const shots = () => [...document.querySelectorAll(".camera > svg")].map((map) => map.getAttribute("viewBox")).join();
  html.style.fontSize = `${textSize}%`;
  await frame();
  for (let before = null; before !== shots(); await frame()) before = shots();

  const screen = new DOMRect(0, 0, html.clientWidth, html.clientHeight);
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector(".hint:not([hidden])");
  const scope = dialog ?? document.body;
  const isTable = Boolean(document.querySelector(".table"));

  /** Nothing changes from here on, so each element is asked only once. */
  const once = (ask, known = new Map()) => (node) => known.get(node) ?? known.set(node, ask(node)).get(node);
  const boxOf = once((node) => node.getBoundingClientRect());
  const styleOf = once((node) => {
    const { display, position, overflowX, overflowY, clipPath, opacity } = getComputedStyle(node);
    return { display, position, overflowX, overflowY, clipPath, opacity };
  });
  const sizeOf = ({ width, height }) => `${Math.round(width)}x${Math.round(height)}`;
  const nameOf = (node) => {
    const words = node.getAttribute("data-action") ?? node.getAttribute("aria-label") ?? node.textContent;
    return `${[node.localName, ...node.classList].join(".")} "${words.trim().slice(0, 40)}"`;
  };
  const lineage = once((node) => (node && node !== document.body ? [node, ...lineage(node.parentElement)] : []));
  /** Whether all that is in it is unseen, or only spoken. */
  const hides = (node) => {
    const { display, clipPath, opacity } = styleOf(node);
    return display === "none" || clipPath === "inset(50%)" || opacity === "0" || node.hasAttribute("inert");
  };
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true }) && !lineage(node).some(hides);
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(isShown);
  const spills = (box, outer, slack = SLACK) => ({
    x: box.left < outer.left - SLACK || box.right > outer.right + SLACK,
    y: box.top < outer.top - slack || box.bottom > outer.bottom + slack,
  });
  const isInside = (box, outer) => !Object.values(spills(box, outer)).includes(true);
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 * SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2 * SLACK;

  /** Whether an ancestor or the screen cuts a box off. With `mayScroll`, what scrolling would bring in is not cut. */
  function isCut(box, parent, { mayScroll = false, slack = SLACK } = {}) {
    const free = { x: false, y: false };
    for (const node of lineage(parent)) {
      const style = styleOf(node);
      if (style.display === "contents" || style.display === "inline") continue;
      const spilt = spills(box, boxOf(node), slack);
      for (const [axis, overflow] of [["x", style.overflowX], ["y", style.overflowY]]) {
        // A dialog can be scrolled sideways, but nobody would think to.
        if (mayScroll && /auto|scroll/.test(overflow) && !(axis === "x" && node === dialog)) free[axis] = true;
        if (!free[axis] && overflow !== "visible" && spilt[axis]) return true;
      }
      if (style.position === "fixed") break;
    }
    const spilt = spills(box, screen, slack);
    return (spilt.x && !free.x) || (spilt.y && !free.y && !(mayScroll && !isTable));
  }

  const covers = all(COVERS);
  const floatingOver = (node) => covers.find((cover) => !cover.contains(node) && overlap(boxOf(cover), boxOf(node)));

  /** What a finger would hit instead. Things on one map may overlap each other. */
  function coverOf(node) {
    const { x, y, width, height } = boxOf(node);
    const home = node.closest(".camera") ?? node;
    const spots = [[0.5, 0.5], [0.2, 0.2], [0.8, 0.2], [0.2, 0.8], [0.8, 0.8]];
    const hits = spots.map(([across, down]) => document.elementFromPoint(x + across * width, y + down * height));
    return floatingOver(node) ?? hits.find((hit) => hit && !home.contains(hit) && !hit.contains(node));
  }

  function* inSight(nodes, kind) {
    for (const node of nodes.filter((each) => boxOf(each).width && boxOf(each).height)) {
      const cover = coverOf(node);
      if (isCut(boxOf(node), node.parentElement)) yield `${kind} out of view: ${nameOf(node)}`;
      else if (cover) yield `${kind} covered: ${nameOf(node)} by ${nameOf(cover)}`;
    }
  }

  function* question() {
    yield* inSight(all(".prompt-line"), "prompt");
    const usual = `.frame-choices :is(${CONTROLS}), .pad:not([data-chance=card]) button, .prompt button, [data-usual]`;
    yield* inSight(all(dialog ? ".buttons > *, .menu-entry, [data-usual]" : usual), "choice");
    for (const node of all("[data-figure]")) {
      if (floatingOver(node)?.matches(".tip") && !node.closest(".frame-panel.open, .camera"))
        yield `figure covered: ${nameOf(node)}`;
    }
  }

  function* places() {
    const lit = all("[data-lit], [data-risk]");
    for (const node of lit) {
      const camera = node.closest(".camera, .frame-field");
      if (!isInside(boxOf(node), boxOf(camera))) yield `place outside the map's window: ${nameOf(node)}`;
      else yield* inSight([node], "place");
    }
    if (!isPhone || !(lit.length || all(".frame[data-place]").length)) return;
    const { width, height } = boxOf(all(".frame-field .camera")[0] ?? all(".frame-field")[0]);
    const share = (width * height) / (screen.width * screen.height);
    if (share < BOARD_SHARE) yield `board too small: ${(100 * share).toFixed(1)}% of the screen`;
  }

  function* targets() {
    for (const node of isPhone ? all(CONTROLS) : []) {
      const box = boxOf(node.closest("label") ?? node);
      const isInText = node instanceof HTMLElement && styleOf(node).display === "inline";
      const isUnlit = node.closest(".camera") && !node.closest("[data-lit]");
      if (isInText || isUnlit || node.closest("[data-near]") || node.matches(":disabled")) continue;
      if (Math.min(box.width, box.height) < TARGET - 0.5) yield `target too small: ${nameOf(node)} is ${sizeOf(box)}`;
    }
  }

  function* textsIn(parent) {
    for (const node of parent.childNodes) {
      if (node instanceof Text && node.data.trim()) yield node;
      else if (node instanceof HTMLElement && !node.matches("select, .log") && !hides(node)) yield* textsIn(node);
    }
  }

  function* texts() {
    const range = document.createRange();
    for (const text of textsIn(scope)) {
      const parent = text.parentElement;
      const holder = lineage(parent).find((node) => styleOf(node).display !== "contents");
      if (!holder || !isShown(holder)) continue;
      range.selectNodeContents(text);
      const box = range.getBoundingClientRect();
      // A font's box is taller than its letters.
      const slack = 0.3 * parseFloat(getComputedStyle(parent).fontSize);
      const control = parent.closest("button");
      const isBadge = control && lineage(parent).some((node) => control !== node && control.contains(node) && styleOf(node).position === "absolute");
      const isSpilt = control && !isBadge && Object.values(spills(box, boxOf(control), slack)).includes(true);
      if (box.width && (isSpilt || isCut(box, parent, { mayScroll: true, slack }))) yield `text clipped: ${nameOf(parent)}`;
    }
  }

  function* scrolling() {
    if (html.scrollWidth > html.clientWidth) yield "the page scrolls sideways";
    if (isTable && html.scrollHeight > html.clientHeight + SLACK) yield "the page scrolls";
  }

  return [...new Set([question, places, targets, texts, scrolling].flatMap((check) => [...check()]))];
};
