// Checks each level as it is opened or saved, draws its analysis over it, and adds the tools to the Map menu.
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
  const PREVIEWS = `${WORKSPACE}/previews`;
  const POLL_MILLISECONDS = 50;
  const WAIT_MILLISECONDS = 4;
  const RELOAD_MILLISECONDS = 3000;
  /** A place is shown this many pixels above the middle of the view, where a dialog would cover it. */
  const DIALOG_ROOM = 90;
  const HANDOVER = `${PREVIEWS}/.handover.json`;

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

  function oneLine(text) {
    return text.replace(/[\x00-\x1f\x7f-\x9f\u202a-\u202e]/g, " ");
  }

  /** Replaces what is listed about a subject. An issue is `{ text, isWarning, onDoubleClick }`. */
  function list(subject, issues) {
    const texts = issues.map((issue) => oneLine(issue.text));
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
   * soon after their folder changes. This script then runs again, and takes up what it has handed over.
   * A reload kills the script's processes, so it is only asked for when none is running.
   */
  function reloadExtension() {
    const path = `${EXTENSIONS}/.reload`;
    anyStale = false;
    try {
      handOver();
      new TextFile(path, TextFile.ReadWrite).close();
      File.remove(path);
      reloadAskedAt = Date.now();
    } catch (error) {
      tiled.log(`arcadegames: press Clear in the Issues view to drop mended findings (${error.message})`);
    }
  }

  function handOver() {
    writeText(HANDOVER, JSON.stringify({ at: Date.now(), isToolChosen, reports: Array.from(reports) }));
  }

  function isReloadDue() {
    return Date.now() - reloadAskedAt < RELOAD_MILLISECONDS;
  }

  // Dialogs

  /** Returns what the dialog returns. None is shown while a reload is due, which would pull it from under. */
  function inDialog(show) {
    if (isReloadDue()) return tiled.log("arcadegames: Tiled is reloading its extensions. Try again.");
    running++;
    try {
      return show();
    } finally {
      running--;
    }
  }

  function tell(text) {
    tiled.log(text);
    inDialog(() => tiled.alert(asDialogText(text), "arcadegames"));
  }

  /** Returns what the designer types, or "" if they cancel. */
  function ask(title, question, suggestion) {
    return (inDialog(() => tiled.prompt(asDialogText(question), suggestion, title)) || "").trim();
  }

  /** Qt reads a dialog's text as HTML, and does not always wrap its lines. */
  function asDialogText(text) {
    const lines = text.trim().replace(/(.{60,}?) (?=.)/g, "$1\n");
    return `<p>${escaped(lines).replace(/\n/g, "<br>")}</p>`;
  }

  function escaped(text) {
    return text.replace(/&/g, "&amp;").replace(/</g, "&lt;");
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

  function writeText(path, text) {
    File.makePath(FileInfo.path(path));
    const file = new TextFile(path, TextFile.WriteOnly);
    file.codec = "UTF-8";
    file.write(text);
    file.commit();
  }

  /** For each process that is running, a function that returns whether it has ended, and then deals with it. */
  const polls = new Set();
  const timer = Qt.createQmlObject(`import QtQml 2.0; Timer { interval: ${POLL_MILLISECONDS}; repeat: true }`, tiled);
  timer.triggered.connect(() => {
    Array.from(polls).forEach((poll) => poll());
    timer.running = polls.size > 0;
  });

  /**
   * Calls `done` with the program's output and its errors, once it has ended. Tiled stays responsive meanwhile.
   * If the program fails with no output, `refused` gets its reason. Returns a function that stops the program.
   */
  function run(words, done, refused = tell) {
    const [program, ...command] = findProgram().concat(words);
    const process = new Process();
    process.codec = "UTF-8";
    process.workingDirectory = WORKSPACE;
    if (!process.start(program, command)) {
      refused(`Cannot find ${program}. ${HOW_TO_INSTALL}`);
      return () => {};
    }
    function poll() {
      if (!hasEnded(process) || !polls.delete(poll)) return;
      const [output, errors] = [process.readStdOut(), process.readStdErr().trim().replace(/^Error: /gm, "")];
      const reason = errors.split("\n").pop();
      try {
        if (output || process.exitCode === 0) done(output, errors);
        else refused(reason.includes("No module named") ? `${reason}. ${HOW_TO_INSTALL}` : reason);
      } finally {
        process.close();
        if (--running === 0 && anyStale) reloadExtension();
      }
    }
    running++;
    polls.add(poll);
    timer.running = true;
    while (isReloadDue() && polls.has(poll)) {
      reloadAskedAt = Date.now(); // A reload would kill the process. Blocking holds that off, and it stays due.
      poll();
    }
    return () => {
      if (!polls.delete(poll)) return;
      process.kill();
      process.waitForFinished();
      process.close();
      running--;
    };
  }

  /** Tiled's wait returns false both when it times out and, at once, for a process that had already ended. */
  function hasEnded(process) {
    const began = Date.now();
    return process.waitForFinished(WAIT_MILLISECONDS) || Date.now() - began < WAIT_MILLISECONDS / 2;
  }

  // Verdicts and findings

  /** What `validate` said of each map as it was last saved. A map that is being checked has none. */
  const reports = new Map();
  /** For each map, a function that stops its last check, so that an older result never follows a newer one. */
  const stopCheck = new Map();

  function validate(path, done = () => {}) {
    if (stopCheck.has(path)) stopCheck.get(path)();
    reports.delete(path);
    showVerdict();
    const failed = (reason) => takeReport(path, { findings: [], notes: [], failure: reason });
    const checked = (output) => {
      const [report] = JSON.parse(output).maps;
      takeReport(path, report);
      tiled.log(verdictOf(path).text);
      done(report);
    };
    stopCheck.set(path, run(["validate", "--format", "json", "--", path], checked, failed));
  }

  function takeReport(path, report) {
    reports.set(path, report);
    const issues = report.findings.concat(report.notes).map((finding) => issueOf(finding, path));
    list(path, report.failure ? [{ text: `arcadegames failed: ${report.failure}` }] : issues);
    showVerdict();
  }

  /** A map's verdict as a line of text, with the name of its icon. */
  function verdictOf(path) {
    const [name, report] = [FileInfo.fileName(path), reports.get(path)];
    if (!report) return { icon: "checking", text: `Checking ${name}...` };
    if (report.proof) return { icon: "passed", text: `${name} can be won: ${report.proof.summary}` };
    const error = report.findings.find((each) => each.severity === "error");
    return { icon: "failed", text: `${name} fails: ${error ? error.message : report.failure}` };
  }

  /** The analysis tool's button is always in view, so its icon and its tip tell the open map's verdict. */
  function showVerdict() {
    const [path] = savedMaps([tiled.activeAsset]);
    const { icon, text } = path ? verdictOf(path) : { icon: "checking", text: "Save a level to have it checked" };
    tool.name = `Analysis: ${oneLine(text).replace(/</g, "\u2039")}`; // Qt takes a tip with a tag for HTML.
    tool.statusInfo = tool.name;
    tool.icon = `${icon}.png`; // Last, since only this makes Tiled refresh the button.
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
        else if (finding.second !== null) offerToPlay(path, finding.second);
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
    const view = tiled.mapEditor.currentMapView;
    if (place) view.centerOn(place.x, place.y + DIALOG_ROOM / view.scale);
  }

  function layersIn(parent) {
    const layers = Array.from({ length: parent.layerCount }, (_, at) => parent.layerAt(at));
    return [].concat(...layers.map((each) => (each.isGroupLayer ? layersIn(each) : [each])));
  }

  function objectsIn(map) {
    return [].concat(...layersIn(map).map((each) => (each.isObjectLayer ? Array.from(each.objects) : [])));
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
    const settle = (words, done) => run(["settle", "--format", "json", ...words, "--", file, `${number}`], done);
    settle([], (output) => {
      const clash = JSON.parse(output).clashes.find((each) => each.number === number);
      const choices = clash.choices.join(", ").replace(/, (?=\w+$)/, " or ");
      const question = `${clash.message}\n\nWhose work shall be kept? Type ${choices}.`;
      const choice = ask(`Clash ${number}`, question, clash.choices.includes("both") ? "both" : "mine").toLowerCase();
      if (clash.choices.includes(choice)) settle(["--keep", choice], () => refresh(tiled.openAssets));
      else if (choice) tell(`Nothing was settled. The choices are ${choices}.`);
    });
  }

  // The analysis, drawn over the map

  let isToolChosen = false;
  let stopDrawing = () => {};

  const tool = tiled.registerTool("ArcadegamesAnalysis", {
    name: "Analysis",
    activated() {
      isToolChosen = true;
      drawAnalysis();
    },
    deactivated() {
      isToolChosen = false;
      stopDrawing();
    },
    updateStatusInfo() {
      this.statusInfo = this.name;
    },
    /** Selects the nearest object, so that its properties can be tuned while the analysis is in view. */
    mousePressed(button, x, y) {
      const distance = (each) => Math.hypot(each.x - x, each.y - y);
      const objects = objectsIn(this.map).filter((each) => each.layer.visible && !each.layer.locked);
      this.map.selectedObjects = objects.sort((one, other) => distance(one) - distance(other)).slice(0, 1);
      chooseTileLayer(this.map);
    },
  });
  delete tool.name; // It would hide the tool's real name, which is its button's tip.

  /** A tool's preview is drawn over the map, and is no part of it. */
  function drawAnalysis() {
    stopDrawing();
    const map = tiled.activeAsset;
    const [path] = savedMaps([map]);
    if (!isToolChosen) return;
    tool.preview = new TileMap(); // The last picture is of another map, or of an older save.
    if (!path || !chooseTileLayer(map)) return;
    const picture = `${PREVIEWS}/${FileInfo.completeBaseName(path)}-overlay.png`;
    if (File.exists(picture)) File.remove(picture);
    stopDrawing = run(["preview", "--overlay", "-o", picture, "--", path], () => {
      if (File.exists(picture)) tool.preview = asTiles(new Image(picture), map);
    });
  }

  /**
   * A tool's preview can hold only tiles, so the picture is one large tile, which stands at the bottom left.
   * Tiled draws only within the box round a preview's cells, so a blank tile takes a cell at the top right.
   * Both cells lie beside the map, since Tiled tints them red, which would pass for a part of the heat map.
   */
  function asTiles(image, map) {
    const blank = new Image(1, 1, Image.Format_ARGB32);
    blank.fill(0);
    const [left, top] = firstCell(map);
    const [columns, rows] = [image.width / map.tileWidth, image.height / map.tileHeight].map(Math.ceil);
    const layer = new TileLayer();
    const edit = layer.edit();
    const picture = tileOf(image);
    picture.tileset.tileOffset = Qt.point(map.tileWidth, 0);
    edit.setTile(left + columns, top, tileOf(blank));
    edit.setTile(left - 1, top + rows - 1, picture);
    edit.apply();
    const preview = new TileMap();
    preview.setTileSize(map.tileWidth, map.tileHeight);
    preview.addLayer(layer);
    return preview;
  }

  function tileOf(image) {
    const tileset = new Tileset("Analysis");
    tileset.setTileSize(image.width, image.height);
    tileset.loadFromImage(image);
    return tileset.tile(0);
  }

  /** Tiled shows a tool's preview only while a visible tile layer is the current one, and shifts it with that. */
  function chooseTileLayer(map) {
    const isShifted = (layer) => layer.offset.x !== 0 || layer.offset.y !== 0;
    const isPlain = (layer) => !layer || (layer.visible && !isShifted(layer) && isPlain(layer.parentLayer));
    const layer = layersIn(map).find((each) => each.isTileLayer && isPlain(each));
    if (layer) map.currentLayer = layer;
    else tell("Tiled can show the analysis only on a map that has a visible tile layer. An empty one will do.");
    return Boolean(layer);
  }

  /** Where a level's top left corner is. On an infinite map, the level is the box round the painted cells. */
  function firstCell(map) {
    const layers = map.infinite ? layersIn(map).filter((each) => each.isTileLayer) : [];
    const boxes = layers.map((each) => each.region().boundingRect).filter((box) => box.width > 0);
    if (boxes.length === 0) return [0, 0];
    return [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  }

  // The Map menu

  function play(path, words = []) {
    run(["--detach", "play", path, "--watch", ...words], () => {}); // Detached, since a reload would kill it.
  }

  function offerToPlay(path, second) {
    if (inDialog(() => tiled.confirm(`Open the game at ${second.toFixed(1)} s?`, "arcadegames"))) {
      play(path, ["--at", `${second}`]);
    }
  }

  function validateAndTell(path) {
    validate(path, (report) => {
      const count = report.findings.length + report.notes.length;
      const rest = count ? `\n\nView > Views and Toolbars > Issues lists what was found (${count}).` : "";
      tell(`${verdictOf(path).text}.${rest}`);
    });
  }

  function playtest(path) {
    const picture = `previews/${FileInfo.completeBaseName(path)}-playtest.png`;
    const words = ["playtest", "--plot", picture, "--", FileInfo.relativePath(WORKSPACE, path)];
    tiled.log(`Bots are playing ${FileInfo.fileName(path)}...`);
    const done = (table) => {
      const text = escaped(`${table}The figures are drawn in ${picture}.`);
      inDialog(() => tiled.alert(`<pre>${text}</pre>`, "Playtest"));
    };
    run(words, done, () => tell("Bots cannot play this level. Validate Level tells why."));
  }

  /** Zips the folder that a level is in. The zip goes to the top of the workspace. */
  function pack(path) {
    const folder = FileInfo.path(path);
    tiled.log(`Packing ${FileInfo.fileName(folder)}...`);
    run(["pack", "--", folder], (output, errors) => {
      const wrote = output.search(/^Wrote /m);
      if (wrote >= 0) tell(`In ${WORKSPACE}:\n${output.slice(wrote)}`);
      else tell(`${errors}.\n\n${output.split("\n", 6).join("\n")}`); // With the first few findings
    });
  }

  /** Makes and opens a level. It suggests the folder and the game of the open one. */
  function newLevel() {
    const [beside] = savedMaps([tiled.activeAsset]);
    const games = gameNames();
    const usual = (reports.get(beside) || {}).game || games[0] || "";
    const game = ask("New Level", `Which game? ${games.join(", ")}`, usual);
    if (!game) return;
    const folder = beside ? FileInfo.relativePath(MAPS, FileInfo.path(beside)) || "." : "my-levels";
    const question = "What shall its file be called? The path starts in the maps folder.";
    const name = ask("New Level", question, `${folder}/new-level.tmx`);
    if (!name) return;
    const file = /\.tm[xj]$/i.test(name) ? name : `${name}.tmx`;
    const path = FileInfo.cleanPath(FileInfo.isAbsolutePath(file) ? file : `${MAPS}/${file}`);
    run(["new", "--", game, path], () => tiled.open(path));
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
    menuItem("Analyse", "Show Analysis", "F7", onSavedLevel(() => tiled.trigger("ArcadegamesAnalysis"))),
    menuItem("Playtest", "Playtest Level", "F8", onSavedLevel(playtest)),
    menuItem("New", "New Level...", "F9", newLevel),
    menuItem("Pack", "Pack This Folder", "", onSavedLevel(pack)),
  ]);

  function refresh(assets) {
    if (isReloadDue()) {
      savedMaps(assets).forEach((path) => reports.delete(path)); // The reload will check them.
      return handOver();
    }
    savedMaps(assets).forEach((path) => validate(path));
    drawAnalysis();
  }

  /** Takes up what the script knew just before it had itself reloaded. */
  function takeOver() {
    const text = textOf(HANDOVER);
    if (text) File.remove(HANDOVER);
    const last = text ? JSON.parse(text) : { at: 0 };
    if (Date.now() - last.at > RELOAD_MILLISECONDS) return;
    const open = savedMaps(tiled.openAssets);
    last.reports.filter(([path]) => open.includes(path)).forEach(([path, report]) => takeReport(path, report));
    if (last.isToolChosen) Qt.callLater(() => tiled.trigger("ArcadegamesAnalysis"));
  }

  tiled.assetOpened.connect((asset) => refresh([asset]));
  // When a file changes on disk, as in a merge, Tiled 1.11 reloads it in place. Earlier versions open it again.
  if (tiled.assetReloaded) tiled.assetReloaded.connect((asset) => refresh([asset]));
  tiled.assetSaved.connect((asset) => refresh(asset.isTileMap ? [asset] : tiled.openAssets));
  tiled.activeAssetChanged.connect(() => {
    showVerdict();
    drawAnalysis();
  });
  takeOver();
  refresh(Array.from(tiled.openAssets).filter((asset) => !reports.has(asset.fileName)));
  showVerdict();
})();
