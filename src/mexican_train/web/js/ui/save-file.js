// saveFile(file) hands a file to the browser as a download.

const LONG_ENOUGH_MS = 60000; // Safari reads the file only after asking whether to save it.

/** @param {File} file */
export function saveFile(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LONG_ENOUGH_MS);
}
