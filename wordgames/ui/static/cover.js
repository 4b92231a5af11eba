// The boss key's cover: a dull spreadsheet. A modal dialog is the one thing that covers the whole
// window, even from inside a JupyterLab panel.

import { h } from "./dom.js";

const SHEET_NAME = "Supplies budget.xlsx";
const COLUMNS = ["Item", "Dept", "Qty", "Unit cost", "Net", "Tax", "Total", "Ref"];
const SUPPLIES = "A4 copier reams,Toner (mono),Ring binders,Staples 26/6,Lever files,Dividers,C5 mailers,Index tabs,Laminate A3,Lanyards,Drywipe pens".split(",");

function sheetRow(n) {
  if (n === 0) return COLUMNS;
  const [count, cost] = [4 + ((n * 37) % 56), 1.15 + ((n * 53) % 190) / 10];
  const money = [cost, count * cost, count * cost * 0.2, count * cost * 1.2].map((x) => x.toFixed(2));
  return [SUPPLIES[(n * 7) % SUPPLIES.length], `D-${101 + ((n * 5) % 9)}`, count, ...money, `PO-${4400 + n * 3}`];
}

export function coverSheet(goBack) {
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const line = (first, cells) =>
    h("div", { class: "wg-sheet-row" }, h("span", {}, first), letters.map((_, c) => h("span", {}, cells[c])));
  return [
    h("div", { class: "wg-sheet-title" }, SHEET_NAME),
    h("div", { class: "wg-sheet-menu" }, ["File", "Edit", "View", "Insert", "Format", "Data"].map((m) => h("span", {}, m))),
    h("div", { class: "wg-sheet-formula" }, h("span", {}, "E4"), h("i", {}, "fx"), "=C4*D4"),
    h(
      "div",
      { class: "wg-sheet-cells", "aria-hidden": "true" },
      line("", letters),
      Array.from({ length: 60 }, (_, n) => line(n + 1, n < 34 ? sheetRow(n) : [])),
    ),
    h(
      "div",
      { class: "wg-sheet-tabs" },
      h("b", {}, "Term 1"),
      h("span", {}, "Term 2"),
      h("button", { type: "button", onclick: goBack, "aria-label": "Back to the game" }, "Back"),
    ),
  ];
}

export function showCover(dialog) {
  const title = document.title;
  dialog.showModal();
  dialog.focus();
  document.title = SHEET_NAME;
  dialog.addEventListener("close", () => (document.title = title), { once: true });
}
