/**
 * Copies text, also over plain http, where browsers withhold `navigator.clipboard`.
 * @param {string} text Selected on the page already, so that it can be copied by hand if this fails.
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copySelected(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}
