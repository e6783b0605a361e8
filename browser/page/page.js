// Downloads the game, starts its Python, and runs its frames. `page` is all that the Python asks of the page.
import { download, LaterFile } from "./files.js";
import { listen, pollPads } from "./input.js";
import { Speaker } from "./speaker.js";
import { isSaving, openSaves } from "./storage.js";

const GAME = "/game", MAX_PIXEL_RATIO = 2;
const body = document.body, canvas = document.querySelector("canvas");
const events = [];
const send = (...event) => events.push(event);
let wakeLock;

const page = globalThis.page = {
  canvas,
  // Blend modes copy from the canvas to a texture, for which it must have alpha.
  gl: canvas.getContext("webgl2", { alpha: true, antialias: false, depth: false }),
  speaker: new Speaker(),
  // A browser may refuse these two, and the game then goes on as it was.
  setFullScreen: isOn => void (isOn ? body.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {}),
  wakeDisplay() {
    if (!wakeLock || wakeLock.released) navigator.wakeLock?.request().then(lock => wakeLock = lock, () => {});
  },
  save(name, bytes) {
    Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([bytes])) }).click();
  },
  // A frame may be denied the clipboard.
  copy: text => void (navigator.clipboard?.writeText(text) ?? Promise.reject()).catch(() => prompt("Copy this:", text)),
  isSaving,
  quit: () => endWith("Thanks for playing!"),
};

function fitCanvas() {
  const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map(side => Math.max(1, Math.round(side * ratio)));
  if (width !== canvas.width || height !== canvas.height) send("resize", width, height);
}

function runFrames(player) {
  let last;
  requestAnimationFrame(function frame(now) {
    if (body.classList.contains("stopped")) return;
    body.classList.add("playing");
    pollPads(send);
    fitCanvas();
    player.frame((now - (last ?? now)) / 1000, JSON.stringify(events.splice(0)));
    last = now;
    // A job runs once this frame has been shown. Before the pictures have come, it would stop to fetch each.
    if (body.classList.contains("has-pictures") && player.has_work) setTimeout(() => player.work());
    requestAnimationFrame(frame);
  });
}

async function downloadAhead(files) {
  const pictures = files.filter(file => file.address.pathname.endsWith(".png"));
  await Promise.all(pictures.map(file => file.downloadAhead()));
  body.classList.add("has-pictures");
  await Promise.all(files.map(file => file.downloadAhead()));
  body.classList.add("loaded");
}

async function start() {
  canvas.addEventListener("webglcontextlost", () => endWith("The browser has taken the graphics away from the game."));
  body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
  const zips = Promise.all(["code.zip", "first.zip"].map(download));
  const python = page.python = await loadPyodide({ indexURL: new URL(".", import.meta.url).href }), { FS } = python;
  for (const zip of await zips) python.unpackArchive(zip, "zip", { extractDir: GAME });
  document.querySelector("progress").removeAttribute("value");
  const sizes = JSON.parse(FS.readFile(`${GAME}/later.json`, { encoding: "utf8" }));
  const later = Object.entries(sizes).map(([name, size]) => new LaterFile(FS, GAME, name, size));
  const home = await openSaves(FS, body.dataset.saves, text => send("notice", text));
  // Browsers limit what may be compiled without waiting, which is how an import would do it.
  const libraries = python.runPython(`import glob; glob.glob("${GAME}/**/*.so", recursive=True)`).toJs();
  for (const library of libraries) await python._api.loadDynlib(library, false);
  python.runPython(`import os, sys; sys.path.insert(0, "${GAME}"); os.environ["ARCADEGAMES_HOME"] = "${home}"`);
  page.player = python.pyimport("player").Player();
  listen(canvas, FS, send);
  // A hidden tab has no frames, and may be closed without another.
  document.addEventListener("visibilitychange", () => document.hidden && page.player.hide());
  runFrames(page.player);
  requestAnimationFrame(() => downloadAhead(later));
}

if (!page.gl) endWith("This game needs WebGL 2, which this browser lacks or has turned off.");
else if (!globalThis.WebAssembly) endWith("This game needs WebAssembly, which this browser lacks or has turned off.");
else start();
