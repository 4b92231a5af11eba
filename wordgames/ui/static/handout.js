// A button that copies or downloads some text. It also tells Python the address of the page.

import { copyText } from "./clipboard.js";

function render({ model, el }) {
  const button = el.appendChild(document.createElement("button"));
  button.className = "jupyter-button";
  button.setAttribute("aria-live", "polite");
  const paint = () => Object.assign(button, { textContent: model.get("label"), disabled: !model.get("text") });
  button.onclick = async () => {
    const [text, download] = [model.get("text"), model.get("filename")];
    if (!download) return (button.textContent = await copyText(text, button));
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  };
  model.on("change:text", paint);
  paint();
  model.set("page", location.origin + location.pathname);
  model.save_changes();
  return () => model.off("change:text", paint);
}

export default { render };
