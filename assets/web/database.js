// The connection to IndexedDB. A browser may close it at any time, as iOS does in a background tab, so a change that
// fails is tried once more on a new one.

const DATABASE = "ghostloop";
const FILES = "files";
const OPEN_MS = 4000;
const TRANSACTION_MS = 15_000;

/** @type {IDBDatabase | undefined} */
let database;
/** @type {unknown} Why there never was a database. */
let refusal;

/** Returns all that is stored, which is nothing if the browser refuses. */
export async function connect() {
  try {
    const opened = await open();
    const files = await answer(opened.transaction(FILES).objectStore(FILES).getAll(), TRANSACTION_MS);
    // Only now: a database that could not be read must not be written over.
    database = opened;
    return files;
  } catch (error) {
    refusal = error;
    return [];
  }
}

/**
 * Resolves when the change is committed. Wait for one before starting the next.
 * @param {(files: IDBObjectStore) => void} change
 */
export async function transact(change) {
  if (!database) throw refusal;
  try {
    await commit(database, change);
  } catch (error) {
    if (error instanceof DOMException && error.name === "QuotaExceededError") throw error;
    const opened = await open();
    database.close();
    database = opened;
    await commit(database, change);
  }
}

async function open() {
  const request = indexedDB.open(DATABASE, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES, { keyPath: "name" });
  return answer(request, OPEN_MS);
}

/**
 * @param {IDBDatabase} connection
 * @param {(files: IDBObjectStore) => void} change
 */
function commit(connection, change) {
  return new Promise((resolve, reject) => {
    const transaction = connection.transaction(FILES, "readwrite");
    change(transaction.objectStore(FILES));
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    transaction.commit?.();
    setTimeout(() => reject(timeout()), TRANSACTION_MS);
  });
}

const timeout = () => new DOMException("", "TimeoutError");

/**
 * Some browsers never answer at all, and the game must start anyway.
 * @template T
 * @param {IDBRequest<T>} request
 * @param {number} patienceMs
 * @returns {Promise<T>}
 */
function answer(request, patienceMs) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = (event) => {
      event.preventDefault(); // Or Firefox logs it.
      reject(request.error);
    };
    setTimeout(() => reject(timeout()), patienceMs);
  });
}
