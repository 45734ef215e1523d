// PyScript opens IndexedDB to cache packages, and fails where storage is denied. We install no packages,
// so it gets an empty stand-in everywhere: one path to test, and nothing left on the reader's disk.

/**
 * Replace `indexedDB` with a database that is always empty.
 * @returns {() => void} puts the real one back
 */
export function hideIndexedDB() {
  const store = { getAllKeys: () => succeeding([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");
  Object.defineProperty(globalThis, "indexedDB", {
    configurable: true,
    value: { open: () => succeeding(database) },
  });
  return () => real && Object.defineProperty(globalThis, "indexedDB", real);
}

/** @param {unknown} result */
function succeeding(result) {
  /** @type {{result: unknown, onsuccess?: (event: object) => void}} */
  const request = { result };
  queueMicrotask(() => request.onsuccess?.({ target: request }));
  return request;
}
