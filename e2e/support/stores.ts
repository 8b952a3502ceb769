import { PREFIX } from '../../tests/support/storage.ts';

/** What `localStorage` and the database hold, each as its records by key. A store that cannot be read is empty. */
export function bothStores(page) {
  return page.evaluate(async (prefix) => {
    const settled = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const recordsIn = (entries) =>
      Object.fromEntries(
        entries.filter(([, text]) => text.endsWith('}')).map(([key, text]) => [key, JSON.parse(text).data]),
      );
    // First, because a record only ever moves from here to the database.
    const local = Object.entries(localStorage).map(([key, text]) => [key.slice(prefix.length), text]);
    const database = window.indexedDB && (await settled(indexedDB.open('blocos-de-bolso')));
    const hasRows = database?.objectStoreNames.contains('records');
    const rows = hasRows ? await settled(database.transaction('records').objectStore('records').getAll()) : [];
    database?.close();
    return { local: recordsIn(local), database: recordsIn(rows.map(({ key, text }) => [key, text])) };
  }, PREFIX);
}

export function ofKind(records, kind) {
  return Object.entries(records).flatMap(([key, record]) => (key.startsWith(`${kind}:`) ? [record] : []));
}

/** The current game and then the waiting ones, as they are stored. */
export function openGamesIn(records) {
  return ofKind(records, 'open-game')
    .sort((a, b) => b.order - a.order)
    .flatMap(({ saved }) => saved ?? []);
}
