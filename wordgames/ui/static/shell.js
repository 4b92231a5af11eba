// The shell: it paints the screens that Python sends, and sends back what the player does.
// It knows no rule and no game.

import { coverSheet, showCover } from "./cover.js";
import { h, patch } from "./dom.js";
import { controlEntry } from "./entry.js";
import { confetti, dialog, header, notice, silenceNotice, toolbar } from "./frame.js";
import { pressInFreeText } from "./free_text.js";
import { listenToKeys } from "./keyboard.js";
import { openLine } from "./line.js";
import { paintParts } from "./parts.js";
import { claimNumber, keepRecords, store } from "./storage.js";

const SHAKE = [0, -6, 6, -3, 0].map((x) => ({ transform: `translateX(${x}px)` }));

// A page's address may name a puzzle, after the ? or after the #.
const address = () => `${location.search.slice(1)}&${location.hash.slice(1)}`;

function forgetAddress() {
  const url = new URL(location.href);
  url.searchParams.delete("code");
  url.hash = "";
  if (url.href !== location.href) history.replaceState(null, "", url);
}

function render({ model, el }) {
  const isApp = "wgApp" in document.documentElement.dataset; // our own page, not JupyterLab's
  const root = el.appendChild(document.createElement("div"));
  root.tabIndex = -1;
  root.setAttribute("data-lm-suppress-shortcuts", "true");
  root.setAttribute("role", "region");
  const ending = new AbortController();
  const claim = claimNumber(model.get("_screen").slot);
  const slot = () => `${ui.screen.slot}:${claim.number}`;
  const find = (selector) => root.querySelector(selector);
  const entryPart = () => ui.screen.parts.find((part) => part.kind === "entry");
  let [isReady, isSilent, isCovered, isCelebrating, openDialog] = [false, false, false, false, null];

  const line = openLine(model, {
    onScreen(screen, moves) {
      const hasJustEnded = moves.length > 0 && ui.screen.status === "playing" && screen.status !== "playing";
      const isNews = screen.message !== ui.screen.message || moves.includes("submit");
      const hasChanged = screen.save !== ui.screen.save;
      ui.screen = screen;
      if (!isReady) return;
      if (isNews) ui.said += 1;
      isCelebrating = screen.status === "won" && (isCelebrating || hasJustEnded);
      if (hasChanged) keepSave();
      keepRecords(screen, hasJustEnded);
      paint();
      const isWrong = screen.refused ? moves.includes("type") : isNews && screen.tone === "bad";
      if (isWrong && !matchMedia("(prefers-reduced-motion: reduce)").matches) find(".wg-entry")?.animate(SHAKE, 250);
    },
    onSilence(silent) {
      if (silent === isSilent) return;
      isSilent = silent;
      if (silent) ui.close();
      find(".wg-silence")?.scrollIntoView({ block: "nearest" });
    },
  });

  const ui = {
    screen: model.get("_screen"),
    said: 0, // goes up with each message, so that a screen reader repeats one that is said twice
    entry: controlEntry(line.send, paint),
    send: line.send,
    paint,
    press: (key) => pressInFreeText(find(".wg-free"), key),
    scratch: {}, // what a part remembers between paints, until a dialog opens
    get isOver() {
      return ui.screen.status !== "playing";
    },
    composition: () => (ui.entry.isComposing() ? find(".wg-entry-field").value : null),
    cased: (text) => (store.settings().lower ? text.replace(/\b[A-Z]{2,}\b/g, (word) => word.toLowerCase()) : text),
    // A move made from a button or a dialog, which stays open only if there is a reason to read.
    async choose(move, ...args) {
      const { notice: reason, refused } = await line.send(move, ...args);
      const isAccepted = !(refused && reason);
      if (isAccepted && openDialog) ui.close();
      // A menu would take the next letters for itself.
      if (find("select:focus") && !keys.isTabbing()) root.focus({ preventScroll: true });
      return isAccepted;
    },
    open(name) {
      openDialog = name;
      ui.scratch = {};
      paint();
      find(".wg-dialog").showModal();
    },
    close() {
      find(".wg-dialog")?.close();
      openDialog = null;
      paint();
    },
    settings: () => ({ large: ui.screen.presets.large_text, ...store.settings() }),
    setSetting(name, on) {
      store.setSetting(name, on);
      paint();
    },
    toggleCover() {
      if (ui.screen.presets.hide_boss_key) return;
      find(".wg-sheet")?.close();
      isCovered = !isCovered;
      paint();
      if (isCovered) showCover(find(".wg-sheet"));
    },
  };

  function keepSave() {
    if (ui.screen.save) store.putSave(slot(), ui.screen.save);
    if (isApp && !ui.screen.pinned) forgetAddress();
  }

  function paint() {
    const { screen } = ui;
    const settings = ui.settings();
    const focused = root.contains(document.activeElement) ? document.activeElement : null;
    root.className = ["wg", `wg-is-${screen.status}`, settings.lower && "wg-lower", settings.large && "wg-large"].filter(Boolean).join(" ");
    root.style.setProperty("--hue", screen.frame.hue);
    root.setAttribute("aria-label", screen.title);
    const uncover = () => isCovered && !find(".wg-sheet")?.open && ui.toggleCover();
    const page = h(
      "div",
      {},
      header(screen),
      isSilent && silenceNotice(isApp),
      !openDialog && notice(screen.notice),
      isReady ? [h("div", { key: "board", class: "wg-board" }, paintParts(screen.parts, ui)), toolbar(ui)] : h("p", { class: "wg-text" }, "Opening…"),
      isCelebrating && confetti(),
      openDialog && dialog(openDialog, ui),
      isCovered && h("dialog", { key: "cover", class: "wg-sheet", tabindex: -1, "aria-label": "Spreadsheet", onclose: uncover }, coverSheet(ui.toggleCover)),
    );
    patch(root, page.children);
    ui.entry.show(find(".wg-entry-field"), entryPart()?.value ?? "");
    if (focused && (focused.disabled || !focused.isConnected)) rescueFocus(focused);
  }

  // A disabled or removed element hears no keys, so the focus must not be left on one.
  function rescueFocus(lost) {
    const others = keys.isTabbing() && lost.isConnected ? [...lost.parentNode.querySelectorAll("button:enabled")] : [];
    const next = others.find((other) => lost.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING);
    if (!find("dialog[open]")) (next ?? others.at(-1) ?? root).focus({ preventScroll: true });
  }

  function hear(key) {
    if (find(".wg-free:enabled")) return ui.press(key) && (find(".wg-free").focus(), true);
    const part = entryPart() ?? ui.screen.parts.find((each) => each.kind === "keys");
    const move = { Enter: "submit", Backspace: "erase", Delete: "erase" }[key] ?? ([...key].length === 1 && part?.move);
    if (move && isReady && !ui.isOver) line.send(move, ...(move === part?.move ? [key] : []));
    return Boolean(move);
  }

  async function begin() {
    const greeting = line.send("hello", isApp ? address() : "", store.shown(ui.screen.game));
    if (isApp && address().length > 1) await greeting; // the address may change the slot
    const save = store.loadSave(slot());
    const problem = ui.screen.notice;
    if (save) await line.send("resume", save);
    if (problem) ui.screen = { ...ui.screen, notice: problem };
    if (ui.screen.presets.hide_tools) store.hideTools();
    isReady = true;
    keepSave();
    paint();
    if (isApp && isAlone()) requestAnimationFrame(takeFocus);
  }

  // Focus on the field would bring up a phone's keyboard, over the game's own keys.
  function takeFocus() {
    const field = matchMedia("(pointer: fine)").matches && find(".wg-entry-field:enabled, .wg-free:enabled");
    if (document.activeElement === document.body) (field || root).focus({ preventScroll: true });
  }

  const isAlone = () => isApp && document.querySelectorAll(".wg").length <= 1;
  const keys = listenToKeys(root, { hear, isAlone, isCovered: () => isCovered, toggleCover: ui.toggleCover }, ending.signal);
  ui.entry.listen(root, () => entryPart().move, ending.signal);
  paint();
  begin();

  return () => {
    ending.abort();
    line.close();
    claim.release();
    find("dialog[open]")?.close();
  };
}

export default { render };
