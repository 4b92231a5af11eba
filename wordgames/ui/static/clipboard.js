// Copy some text. A classroom's address is often plain HTTP, where there is no navigator.clipboard.

export async function copyText(text, button) {
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    button.after(field);
    field.select();
    isCopied = document.execCommand("copy");
    field.remove();
    button.focus();
  }
  return isCopied ? "Copied" : "Select the text, and copy it yourself";
}
