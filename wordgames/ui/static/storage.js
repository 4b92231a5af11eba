// What the browser keeps: saves, best scores, settings. If storage is blocked, full or corrupt,
// the game plays on. docs/formats.md describes each key.

const FORMAT = 1;
const MOST_SHOWN = 20000;
const memory = new Map(); // stands in for values that could not be stored

function get(area, key) {
  try {
    return window[area].getItem(`wordgames:${key}`);
  } catch {
    return null;
  }
}

function put(area, key, text) {
  try {
    window[area].setItem(`wordgames:${key}`, text);
    return true;
  } catch {
    return false;
  }
}

function stored(key) {
  try {
    return JSON.parse(memory.get(key) ?? get("localStorage", key)) ?? {};
  } catch {
    return {};
  }
}

function read(key) {
  const data = stored(key);
  return data.v === FORMAT ? data : {};
}

function write(key, data) {
  const text = JSON.stringify({ ...data, v: FORMAT });
  const isNewer = stored(key).v > FORMAT; // a later version's data is not ours to overwrite
  if (isNewer || memory.has(key) || !put("localStorage", key, text)) memory.set(key, text);
}

const whole = (number) => (Number.isSafeInteger(number) && number > 0 ? number : 0);

export const store = {
  settings: () => read("settings"),
  setSetting: (name, on) => write("settings", { ...read("settings"), [name]: on }),

  hideTools: () => put("sessionStorage", "hide-tools", "1"), // head.html reads it

  record({ game, best }) {
    const data = read(`best:${game}:${best.mode}`);
    return { best: whole(data.best), streak: whole(data.streak) };
  },
  setRecord: ({ game, best }, record) => write(`best:${game}:${best.mode}`, record),

  shown(game) {
    const { puzzles } = read(`shown:${game}`);
    return Array.isArray(puzzles) ? puzzles : [];
  },
  addShown(game, puzzle) {
    const puzzles = store.shown(game);
    if (!puzzles.includes(puzzle)) write(`shown:${game}`, { puzzles: [...puzzles, puzzle].slice(-MOST_SHOWN) });
  },

  // Each tab keeps a copy of its own as well, so that two tabs each resume their own game.
  loadSave(slot) {
    const shared = get("localStorage", `save:${slot}`) ?? "";
    const own = get("sessionStorage", `save:${slot}`) ?? "";
    const version = (save) => /^\d+\./.exec(save)?.[0];
    return version(own) && version(own) === version(shared) ? own : shared;
  },
  putSave(slot, save) {
    put("localStorage", `save:${slot}`, save);
    put("sessionStorage", `save:${slot}`, save);
  },
};

// Widgets that open on the same puzzle are numbered, so that each has a save of its own.
export function claimNumber(slot) {
  const taken = (globalThis[Symbol.for("wordgames.slots")] ??= new Set());
  let number = 0;
  while (taken.has(`${slot}:${number}`)) number += 1;
  taken.add(`${slot}:${number}`);
  return { number, release: () => taken.delete(`${slot}:${number}`) };
}

// Keep what a new screen has earned. `hasJustEnded` is true once for each game that ends here.
export function keepRecords(screen, hasJustEnded) {
  if (screen.shown) store.addShown(screen.game, screen.shown);
  if (!screen.counts) return;
  const before = store.record(screen);
  const best = Math.max(before.best, whole(screen.best.value));
  let { streak } = before;
  if (hasJustEnded && screen.frame.streak) streak = screen.status === "won" ? streak + 1 : 0;
  if (best !== before.best || streak !== before.streak) store.setRecord(screen, { best, streak });
}
