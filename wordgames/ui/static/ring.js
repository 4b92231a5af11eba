// Tiles in a circle. A tap picks one. A swipe picks each tile that it crosses, then submits.

import { h } from "./dom.js";

const RADIUS = 36.5; // as a percentage of the ring's width
const REACH = 12;

export function ring({ letters, used, marked }, ui) {
  const angle = (place) => (2 * Math.PI * place) / letters.length;
  const spots = [...letters].map((_, place) => [50 + RADIUS * Math.sin(angle(place)), 50 - RADIUS * Math.cos(angle(place))]);

  function tileUnder(event) {
    const box = event.currentTarget.getBoundingClientRect();
    const [x, y] = [(100 * (event.clientX - box.left)) / box.width, (100 * (event.clientY - box.top)) / box.height];
    return spots.findIndex(([tileX, tileY]) => Math.hypot(x - tileX, y - tileY) < REACH);
  }

  function onpointermove(event) {
    const [path, place] = [ui.scratch.swipe, tileUnder(event)];
    if (!path?.length || !event.buttons || place < 0 || place === path.at(-1)) return;
    if (!ui.scratch.isSwiping) {
      ui.scratch.isSwiping = true;
      event.currentTarget.setPointerCapture(event.pointerId);
      ui.send("set_entry", "");
      ui.send("tap", path[0]);
    }
    if (place === path.at(-2)) {
      path.pop();
      ui.send("erase");
    } else if (!path.includes(place)) {
      path.push(place);
      ui.send("tap", place);
    }
  }

  function onpointerdown(event) {
    ui.scratch = { swipe: [tileUnder(event)].filter((place) => place >= 0) };
  }

  function onpointerup() {
    if (ui.scratch.isSwiping) ui.send("submit");
    ui.scratch = {};
  }

  const tile = (letter, place) =>
    h(
      "button",
      {
        key: letters,
        type: "button",
        class: letter === marked ? "wg-tile wg-centre" : "wg-tile",
        style: `--i:${place};left:${spots[place][0]}%;top:${spots[place][1]}%`,
        disabled: ui.isOver || used.includes(place),
        onclick: () => ui.send("tap", place),
      },
      letter,
    );
  return h(
    "div",
    { class: "wg-ring", role: "group", "aria-label": "Tiles", onpointerdown, onpointermove, onpointerup },
    h("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, h("polyline", { points: used.map((place) => spots[place]).join(" ") })),
    [...letters].map(tile),
  );
}
