// Puts a small board on the page, for the tests of the frame, the camera and fit.py. Playwright calls this function.
async () => {
  const shell = (name) => import(new URL(`static/shell/${name}.js`, document.baseURI).href);
  const [{ el, svg, button }, { Frame }, { Camera }, { bar }, { icon }, { Tips }] = await Promise.all(
    ["ui/dom", "ui/frame", "ui/camera", "ui/bar", "ui/icons", "table/tips"].map(shell),
  );
  const { signal } = new AbortController();
  const tips = new Tips(signal);
  const parts = {
    prompt: el("div", { class: "prompt" }, el("p", { class: "prompt-line" }, "Where to?")),
    dice: el("div", { class: "tray" }),
    pad: el("div", { class: "pad" }),
    tip: tips.root,
  };
  const map = svg("svg");
  const camera = new Camera(map, { usable: 1, closest: 2 }, signal);
  const choice = (name) => button({ class: "button", "data-action": name }, name);
  const log = el("div", { class: "log", role: "log" }, "Once upon a time");
  const frame = new Frame(
    { parts, signal },
    {
      kind: "sample",
      status: el("b", { "data-figure": "lives" }, "3 lives"),
      field: camera.root,
      scene: el("p", {}, "A fight"),
      choices: [choice("rest"), choice("search")],
      panels: [
        { name: "bag", label: "Bag", sign: icon("cards"), content: choice("drop"), side: "left" },
        { name: "log", label: "Log", sign: icon("story"), content: log },
      ],
    },
  );
  frame.more.append(choice("resign"));
  frame.foot.append(camera.controls);
  frame.show({ place: true });
  const light = (...corners) => {
    const places = corners.map(([x, y]) => ({ x, y, width: 100, height: 100 }));
    map.replaceChildren(...places.map((place) => svg("rect", { ...place, role: "button", "data-lit": true })));
    camera.frame({ x: 0, y: 0, width: 3000, height: 3000 }, places, [{ x: 50, y: 50, label: "Exit" }]);
  };
  light([1400, 1300], [1700, 1700]);
  document.querySelector("#screen").replaceChildren(bar({ title: "Sample" }), el("main", { class: "table" }, frame.root));
  tips.offer([{ tip: "A rule that matters now, told in a line or two for someone who is new to it.", rule: null }]);
  window.sample = { frame, light };
};
