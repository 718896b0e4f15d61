// Shots that the server does not have yet, kept in the browser through a reload or a flat battery.

const finished = request => new Promise((resolve, reject) => Object.assign(request, {
  onsuccess: () => resolve(request.result),
  onerror: () => reject(request.error),
}));
const database = finished(Object.assign(indexedDB.open("scabscope", 1), {
  onupgradeneeded: event => event.target.result.createObjectStore("shots", {keyPath: "key", autoIncrement: true}),
}));
const shots = async mode => (await database).transaction("shots", mode).objectStore("shots");

// Resolves to the shot's key once it is stored.
export async function keep(shot) {
  const request = (await shots("readwrite")).add(shot);
  await new Promise((resolve, reject) => Object.assign(request.transaction, {oncomplete: resolve, onabort: () => reject(request.transaction.error)}));
  return request.result;
}

export const forget = async key => finished((await shots("readwrite")).delete(key));
export const keptFor = async folder => (await finished((await shots("readonly")).getAll())).filter(shot => shot.folder === folder);
