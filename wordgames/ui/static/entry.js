// The controlled entry. The field never edits itself: each edit goes to Python as an event, and the
// field shows what Python answers. So nothing is lost or doubled, however slow the line.

import { h } from "./dom.js";

export function controlEntry(send, repaint) {
  let shown = ""; // the value that was last put in the field
  let composing = false;

  function edit(input, move, text) {
    const { value, selectionStart: start, selectionEnd: end } = input;
    input.setSelectionRange(value.length, value.length);
    if (start !== end) send("set_entry", value.slice(0, start) + text + value.slice(end));
    else if (text) send(move, text);
    else send("erase");
  }

  // Phone keyboards change the field whatever we say. Send the difference, key by key.
  function settle(input, move) {
    const [was, now] = [[...shown], [...input.value]];
    let same = 0;
    while (same < was.length && was[same].toUpperCase() === now[same]?.toUpperCase()) same += 1;
    for (const _ of was.slice(same)) send("erase");
    for (const letter of now.slice(same)) send(move, letter);
    shown = input.value;
    repaint();
  }

  return {
    isComposing: () => composing,

    input: ({ move, hint, cells }, disabled) =>
      h("input", {
        class: cells ? "wg-entry-field wg-unseen" : "wg-entry-field",
        type: "text",
        "aria-label": "Your answer",
        placeholder: cells ? null : hint,
        "aria-description": (cells && hint) || null,
        disabled,
        autocomplete: "off",
        autocorrect: "off",
        autocapitalize: "none",
        spellcheck: "false",
        enterkeyhint: "go",
        onbeforeinput(event) {
          if (composing || event.isComposing || !event.cancelable) return;
          event.preventDefault();
          const text = event.data ?? event.dataTransfer?.getData("text/plain");
          if (/^insert(LineBreak|Paragraph)/.test(event.inputType)) send("submit");
          else if (event.inputType.startsWith("delete")) edit(event.target, move, "");
          else if (event.inputType.startsWith("insert") && text) edit(event.target, move, text);
        },
        oninput: (event) => (composing ? repaint() : settle(event.target, move)),
      }),

    // Composition events have no `on…` properties, so they are heard on the whole game.
    listen(root, currentMove, signal) {
      const isOurs = (event) => event.target.matches(".wg-entry-field");
      root.addEventListener("compositionstart", (event) => (composing = isOurs(event)), { signal });
      const finish = (event) => {
        if (!isOurs(event)) return;
        composing = false;
        settle(event.target, currentMove());
      };
      root.addEventListener("compositionend", finish, { signal });
    },

    show(input, value) {
      if (composing || !input) return;
      if (input.value !== value) input.value = value;
      shown = value;
    },
  };
}
