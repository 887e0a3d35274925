// Opened tests live in IndexedDB, so that a large one cannot crowd the games out of localStorage.
// Each is written once, under a hash of its text. All are async, so blocked storage rejects.
import { createStore, delMany, entries, get, setMany } from "idb-keyval";

const shelf = createStore("glasshouse", "tests");

/**
 * @param {string} id
 * @returns {Promise<string | undefined>}
 */
export const fetchTest = async (id) => get(id, shelf);

/**
 * All are written, or none.
 * @param {[string, string][]} tests Ids and texts.
 */
export const keepTests = async (tests) => setMany(tests, shelf);

/** @param {string[]} ids */
export const removeTests = async (ids) => delMany(ids, shelf);

/** @returns {Promise<[string, string][]>} */
export const allTests = async () => entries(shelf);
