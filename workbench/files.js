// Reading the files and folders that a person has dropped or chosen.

/** Judges take a tenth of this at most. */
const MAX_BYTES = 2 ** 20;

/** @typedef {{ name: string, text?: string }} Read It has no text if it was not read. */

/**
 * @param {(File | FileSystemEntry)[]} items
 * @param {(name: string, isFolder: boolean) => boolean} isWanted
 * @returns {Promise<Read[]>} Each is named by its path, and they are in the order of those.
 */
export async function readFiles(items, isWanted) {
  /** @type {(item: File | FileSystemEntry) => Promise<Read[]>} */
  async function read(item) {
    const name =
      item instanceof File ? item.webkitRelativePath || item.name : item.fullPath.slice(1);
    const isFolder = !(item instanceof File) && item.isDirectory;
    if (!isWanted(name, isFolder)) return [{ name }];
    try {
      if (isFolder) return (await Promise.all((await entriesOf(item)).map(read))).flat();
      const file = item instanceof File ? item : await fileOf(item);
      return [file.size > MAX_BYTES ? { name } : { name, text: await textOf(file) }];
    } catch {
      return [{ name }];
    }
  }
  const all = (await Promise.all(items.map(read))).flat();
  return all.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

/**
 * @param {FileSystemEntry} folder
 * @returns {Promise<FileSystemEntry[]>}
 */
async function entriesOf(folder) {
  const reader = /** @type {FileSystemDirectoryEntry} */ (folder).createReader();
  const entries = [];
  // It gives a hundred at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const more = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) return entries;
    entries.push(...more);
  }
}

/** @type {(entry: FileSystemEntry) => Promise<File>} */
const fileOf = (entry) =>
  new Promise((resolve, reject) =>
    /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
  );

/**
 * A ninth of the public programs for this problem are in GBK, and browsers detect no encodings.
 * @param {File} file
 * @returns {Promise<string>}
 */
async function textOf(file) {
  const text = await decoded(file, "utf-8");
  return text.includes("\ufffd") ? decoded(file, "gbk") : text;
}

/** @type {(file: File, encoding: string) => Promise<string>} A byte order mark outranks `encoding`. */
const decoded = (file, encoding) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.replace(/\r\n?/g, "\n"));
    reader.onerror = reject;
    reader.readAsText(file, encoding);
  });
