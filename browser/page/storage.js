// The player's folder, which is kept in the browser's IndexedDB.
const LOCK_WAIT_MILLISECONDS = 3000; // After a reload, the old page takes a moment to let go.
const NOT_KEPT = "so your progress lasts only until you leave.";
let lastWrite = Promise.resolve(), writesToCome = 0;

export const isSaving = () => writesToCome > 0;
addEventListener("beforeunload", event => isSaving() && event.preventDefault());

// Returns the folder's path. If its changes cannot be kept, the player is told, and the game plays all the same.
export async function openSaves(FS, name, tell) {
  const home = `/arcadegames-${name}`, store = FS.filesystems.IDBFS;
  const refused = () => tell(`This browser is not saving, ${NOT_KEPT}`);
  const isAlone = await lock(home);
  FS.mkdir(home);
  const { mount } = FS.mount(store, { autoPersist: true }, home);
  const sync = isReading => new Promise((resolve, reject) => {
    store.syncfs(mount, isReading, error => error ? reject(error) : resolve());
  });
  store.queuePersist = () => {}; // Emscripten's own would not report a failure.
  try {
    await sync(true);
  } catch {
    refused();
    return home;
  }
  if (!isAlone) {
    tell(`The game is open in another tab, ${NOT_KEPT}`);
    return home;
  }
  store.queuePersist = () => {
    if (writesToCome > 1) return; // One has yet to begin, and will take this change along.
    writesToCome++;
    lastWrite = lastWrite.then(() => sync(false)).catch(refused).finally(() => writesToCome--);
  };
  return home;
}

// Two tabs would write over each other's progress, so only the first one saves. Resolves to whether this is it.
function lock(name) {
  if (!navigator.locks) return true; // A page without HTTPS cannot tell.
  return new Promise(resolve => {
    const holdForEver = () => new Promise(() => resolve(true));
    navigator.locks.request(name, { signal: AbortSignal.timeout(LOCK_WAIT_MILLISECONDS) }, holdForEver)
      .catch(error => resolve(error.name === "SecurityError"));
  });
}
