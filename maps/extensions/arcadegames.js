// Checks each level as it is opened or saved, and adds the tools to Tiled's Map menu.
// It is a script, not a module, because only a script is told its own path.

(function () {
  if (!hasWindow()) return; // As in `tiled --export-map`, which has no menus and no open maps.

  const EXTENSIONS = FileInfo.path(__filename);
  const MAPS = FileInfo.path(EXTENSIONS);
  const WORKSPACE = FileInfo.path(MAPS);
  const VARIABLE = "ARCADEGAMES_PYTHON";
  const HOW_TO_INSTALL =
    "Run a bundle's \"arcadegames init --update\" in the workspace, or install arcadegames in a .venv in or above it, " +
    `or put it on the PATH, or set ${VARIABLE} to the Python that has it and restart Tiled. ` +
    "A Snap or Flatpak Tiled may not reach it wherever it is.";
  const POLL_MILLISECONDS = 20;
  const RELOAD_MILLISECONDS = 3000;

  function hasWindow() {
    try {
      return Boolean(tiled.mapEditor);
    } catch (error) {
      return false;
    }
  }

  // The Issues view

  /** The texts now listed, by the map or other subject that they are about. */
  const listed = new Map();
  /** Whether the view still shows an issue that has been mended. */
  let anyStale = false;
  let reloadAskedAt = 0;
  /** How many processes and dialogs of this script are open. */
  let running = 0;

  /** Replaces what is listed about a subject. An issue is `{ text, isWarning, onDoubleClick }`. */
  function list(subject, issues) {
    const texts = issues.map((issue) => issue.text.replace(/[\x00-\x1f\x7f-\x9f\u202a-\u202e]/g, " "));
    if ((listed.get(subject) || []).some((text) => !texts.includes(text))) anyStale = true;
    listed.set(subject, texts);
    // Tiled only ever withdraws an issue that has a callback.
    issues.forEach(({ isWarning, onDoubleClick = () => {} }, at) => {
      if (isWarning) tiled.warn(texts[at], onDoubleClick);
      else tiled.error(texts[at], onDoubleClick);
    });
  }

  /**
   * A script cannot withdraw an issue, but Tiled drops them all when it reloads its extensions, which it does
   * soon after their folder changes. This script then runs again, and lists what is still wrong.
   * A reload kills the script's processes, so it is only asked for when none is running.
   */
  function reloadExtension() {
    const path = `${EXTENSIONS}/.reload`;
    anyStale = false;
    try {
      new TextFile(path, TextFile.ReadWrite).close();
      File.remove(path);
      reloadAskedAt = Date.now();
    } catch (error) {
      tiled.log(`arcadegames: press Clear in the Issues view to drop mended findings (${error.message})`);
    }
  }

  function isReloadDue() {
    return Date.now() - reloadAskedAt < RELOAD_MILLISECONDS;
  }

  /** Shows a message. While a reload is due it goes to the console, since Tiled 1.8 reloads under a dialog. */
  function tell(text) {
    if (isReloadDue()) tiled.log(text);
    else tiled.alert(text, "arcadegames");
  }

  /** Returns what the designer types, or "" if they cancel. */
  function ask(title, question, suggestion) {
    if (isReloadDue()) {
      tell("Tiled is reloading its extensions. Try again.");
      return "";
    }
    running++; // So that no reload is asked for while the dialog is open.
    try {
      return tiled.prompt(question, suggestion, title).trim();
    } finally {
      running--;
    }
  }

  // Running arcadegames

  /**
   * The words that start arcadegames. It looks for the Python that the variable names, then for the bundle that
   * last ran `init` here, then for a .venv in or above the workspace, and last on the PATH.
   */
  function findProgram() {
    const module = ["-P", "-m", "arcadegames_editor"]; // -P keeps the working folder off Python's import path.
    const named = new Process().getEnv(VARIABLE);
    if (named) return [named].concat(module);
    const bundle = textOf(`${WORKSPACE}/.arcadegames/bundle.txt`);
    if (bundle && File.exists(bundle)) return [bundle];
    const [scripts, suffix] = tiled.platform === "windows" ? ["Scripts", ".exe"] : ["bin", ""];
    for (let folder = WORKSPACE, below = ""; folder !== below; below = folder, folder = FileInfo.path(folder)) {
      const programs = `${folder}/.venv/${scripts}`;
      if (File.exists(`${programs}/arcadegames${suffix}`)) return [`${programs}/python${suffix}`].concat(module);
    }
    return ["arcadegames"];
  }

  /** A file's text, or "" if it cannot be read. */
  function textOf(path) {
    try {
      const file = new TextFile(path, TextFile.ReadOnly);
      file.codec = "UTF-8";
      const text = file.readAll();
      file.close();
      return text;
    } catch (error) {
      return "";
    }
  }

  /**
   * Calls `done` with the program's output, once it has ended. Tiled stays responsive meanwhile.
   * If the program fails, `refused` gets its reason; without that, the reason is listed as an issue.
   */
  function run(words, done, refused = null) {
    const command = findProgram().concat(words);
    const program = command.shift();
    const process = new Process();
    process.codec = "UTF-8";
    process.workingDirectory = WORKSPACE;
    if (!process.start(program, command)) {
      list("program", [{ text: `Cannot find ${program}. ${HOW_TO_INSTALL}` }]);
      return;
    }
    function poll() {
      while (!hasEnded(process)) {
        if (!isReloadDue()) return Qt.callLater(poll);
        reloadAskedAt = Date.now(); // Blocking holds the reload off, so it stays due however long this takes.
      }
      try {
        handleResult(words.find((word) => !word.startsWith("-")), process, done, refused);
      } finally {
        process.close();
        if (--running === 0 && anyStale) reloadExtension();
      }
    }
    running++;
    poll();
  }

  function handleResult(command, process, done, refused) {
    const output = process.readStdOut();
    const failed = process.exitCode !== 0 && !output;
    const reason = process.readStdErr().trim().split("\n").pop();
    const advice = reason.includes("No module named") ? `. ${HOW_TO_INSTALL}` : "";
    if (failed && refused && !advice) return refused(reason.replace(/^Error: /, ""));
    list("program", failed ? [{ text: `arcadegames ${command} failed: ${reason}${advice}` }] : []);
    if (!failed) done(output);
  }

  /** Tiled's wait returns false both when it times out and, at once, for a process that had already ended. */
  function hasEnded(process) {
    const began = Date.now();
    return process.waitForFinished(POLL_MILLISECONDS) || Date.now() - began < 2;
  }

  // Findings

  /** The newest check of each map, so that the result of a slower, older one is ignored. */
  const newest = new Map();
  const gameOf = new Map();

  function validate(paths, done = () => {}) {
    if (paths.length === 0) return;
    const check = {};
    paths.forEach((path) => newest.set(path, check));
    run(["validate", "--format", "json"].concat(paths), (output) => {
      const reports = JSON.parse(output).maps;
      for (const path of paths.filter((each) => newest.get(each) === check)) {
        const report = reports.find((each) => FileInfo.cleanPath(each.path) === FileInfo.cleanPath(path));
        gameOf.set(path, report.game);
        list(path, report.findings.concat(report.notes).map((finding) => issueOf(finding, path)));
        if (report.proof) tiled.log(`${FileInfo.fileName(path)} can be won: ${report.proof.summary}`);
        done(report);
      }
    });
  }

  function issueOf(finding, path) {
    const file = finding.file || path;
    const place = FileInfo.relativePath(MAPS, file);
    return {
      text: `${place}: ${finding.severity === "note" ? "note: " : ""}${finding.message}; ${finding.help} [${finding.rule}]`,
      isWarning: finding.severity !== "error", // Tiled has no third kind.
      onDoubleClick: () => {
        const isInTileset = finding.object_id === null && tiled.tilesetFormatForFile(file);
        jumpTo(finding, isInTileset ? file : path);
        if (finding.rule === "unsettled-clash") offerToSettle(file, Number(finding.message.match(/\d+/)[0]));
      },
    };
  }

  function jumpTo(finding, path) {
    const map = tiled.open(path);
    if (!map || !map.isTileMap) return;
    const object = objectsIn(map).find((each) => each.id === finding.object_id);
    if (object) {
      map.currentLayer = object.layer;
      map.selectedObjects = [object];
    } else {
      map.selectedObjects = [];
      tiled.trigger("MapProperties");
    }
    const place = finding.x === null ? object : finding;
    if (place) tiled.mapEditor.currentMapView.centerOn(place.x, place.y);
  }

  function objectsIn(parent) {
    let found = [];
    for (let at = 0; at < parent.layerCount; at++) {
      const layer = parent.layerAt(at);
      if (layer.isGroupLayer) found = found.concat(objectsIn(layer));
      if (layer.isObjectLayer) found = found.concat(Array.from(layer.objects));
    }
    return found;
  }

  function savedMaps(assets) {
    return Array.from(assets)
      .filter((asset) => asset && asset.isTileMap && File.exists(asset.fileName))
      .map((map) => map.fileName);
  }

  // The clashes that a merge has left

  /** Asks whose work to keep in one clash, and has that written to the file, which Tiled then reloads. */
  function offerToSettle(file, number) {
    if (tiled.activeAsset && tiled.activeAsset.modified) tiled.trigger("Save");
    const settle = (words, done) => run(["settle", "--format", "json", ...words, "--", file, `${number}`], done, tell);
    settle([], (output) => {
      const clash = JSON.parse(output).clashes.find((each) => each.number === number);
      const choices = clash.choices.join(", ").replace(/, (?=\w+$)/, " or ");
      const question = `${asDialogText(clash.message)}<p>Whose work shall be kept? Type ${choices}.`;
      const choice = ask(`Clash ${number}`, question, clash.choices.includes("both") ? "both" : "mine").toLowerCase();
      if (clash.choices.includes(choice)) settle(["--keep", choice], () => validate(savedMaps(tiled.openAssets)));
      else if (choice) tell(`Nothing was settled. The choices are ${choices}.`);
    });
  }

  /** Qt reads a dialog's text as HTML, and never wraps its lines. */
  function asDialogText(text) {
    const lines = text.match(/.{1,70}(\s|$)|\S{1,70}/g);
    return `<p>${lines.map((line) => line.replace(/&/g, "&amp;").replace(/</g, "&lt;")).join("<br>")}`;
  }

  // The Map menu

  function play(path) {
    run(["--detach", "play", path, "--watch"], () => {}); // Detached, since a reload kills this script's processes.
  }

  function validateAndTell(path) {
    validate([path], (report) => {
      const count = report.findings.length + report.notes.length;
      const verdict = report.proof ? `This level can be won: ${report.proof.summary}.` : "This level has errors.";
      const rest = count ? `\n\nView > Views and Toolbars > Issues lists what was found (${count}).` : "";
      tell(verdict + rest);
    });
  }

  function preview(path) {
    const picture = `${WORKSPACE}/previews/${FileInfo.completeBaseName(path)}.png`;
    run(["preview", "-o", picture, "--", FileInfo.relativePath(WORKSPACE, path)], () => show(picture));
  }

  function playtest(path) {
    const picture = `${WORKSPACE}/previews/${FileInfo.completeBaseName(path)}-playtest.png`;
    const words = ["playtest", "--plot", picture, "--", FileInfo.relativePath(WORKSPACE, path)];
    tiled.log(`Bots are playing ${FileInfo.fileName(path)}...`);
    const done = (table) => {
      tiled.log(table);
      show(picture);
    };
    run(words, done, () => tell("Bots cannot play this level. Validate Level tells why."));
  }

  /** Opens a picture in a tab, as an unsaved map of one image layer. */
  function show(picture) {
    const image = new Image(picture);
    if (image.width === 0) return;
    const layer = new ImageLayer("Picture");
    layer.setImage(image);
    const sheet = new TileMap();
    sheet.setSize(1, 1);
    sheet.setTileSize(image.width, image.height);
    sheet.addLayer(layer);
    tiled.activeAsset = sheet;
    tiled.trigger("FitInView");
  }

  /** Makes and opens a level. It suggests the folder and the game of the open one. */
  function newLevel() {
    const [beside] = savedMaps([tiled.activeAsset]);
    const games = gameNames();
    const usual = gameOf.get(beside) || games[0] || "";
    const game = ask("New Level", `Which game? ${games.join(", ")}`, usual);
    if (!game) return;
    const folder = beside ? FileInfo.relativePath(MAPS, FileInfo.path(beside)) || "." : "my-levels";
    const question = "What shall its file be called? The path starts in the maps folder.";
    const name = ask("New Level", question, `${folder}/new-level.tmx`);
    if (!name) return;
    const file = /\.tm[xj]$/i.test(name) ? name : `${name}.tmx`;
    const path = FileInfo.cleanPath(FileInfo.isAbsolutePath(file) ? file : `${MAPS}/${file}`);
    run(["new", "--", game, path], () => tiled.open(path), tell);
  }

  function gameNames() {
    try {
      const project = JSON.parse(textOf(`${MAPS}/arcadegames.tiled-project`));
      return project.propertyTypes.find((each) => each.name === "Game").values;
    } catch (error) {
      return [];
    }
  }

  function onSavedLevel(act) {
    return () => {
      const map = tiled.activeAsset;
      const [path] = savedMaps([map]);
      if (!path) return tell("Open a saved level first.");
      if (map.modified) tiled.trigger("Save");
      act(path);
    };
  }

  function menuItem(name, text, shortcut, act) {
    const id = `Arcadegames${name}`;
    const action = tiled.registerAction(id, act);
    action.text = text;
    action.shortcut = shortcut;
    return { action: id };
  }

  tiled.extendMenu("Map", [
    { separator: true },
    menuItem("Play", "Play Level", "F5", onSavedLevel(play)),
    menuItem("Validate", "Validate Level", "F6", onSavedLevel(validateAndTell)),
    menuItem("Preview", "Preview Level", "F7", onSavedLevel(preview)),
    menuItem("Playtest", "Playtest Level", "F8", onSavedLevel(playtest)),
    menuItem("New", "New Level...", "F9", newLevel),
  ]);
  tiled.assetOpened.connect((asset) => validate(savedMaps([asset])));
  tiled.assetSaved.connect((asset) => validate(savedMaps(asset.isTileMap ? [asset] : tiled.openAssets)));
  validate(savedMaps(tiled.openAssets));
})();
