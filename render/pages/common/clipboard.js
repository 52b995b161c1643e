/**
 * Copies text without showing it, and says whether that worked. Call it during a press.
 * Not `navigator.clipboard`, which a page on a plain http address of the network doesn't have.
 * @param {string} text
 */
export function copy(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const done = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return done;
}
