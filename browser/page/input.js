// Turns keys, the mouse, touches, gamepads and dropped files into events for `Player`, in player.py.
const MOUSE_BUTTONS = [1, 2, 4]; // pyglet's numbers for left, middle and right.
const BROWSER_KEYS = ["Tab", "F5", "F12"];
const PAD_BUTTONS = ["a", "b", "x", "y", "leftshoulder", "rightshoulder", "lefttrigger", "righttrigger", "back",
  "start", "leftstick", "rightstick", "dpup", "dpdown", "dpleft", "dpright"]; // In the standard layout's order.
const TOUCH_SLOT = -1;
const STICK_REACH = 30; // The pixels that a thumb moves to push the stick all the way.
const padStates = new Map();

export function listen(canvas, FS, send) {
  listenToKeys(send);
  listenToPointer(canvas, send);
  listenToTouchControls(send);
  listenToDrops(FS, send);
  addEventListener("blur", () => send("event", "on_deactivate"));
  canvas.focus({ preventScroll: true });
}

function listenToKeys(send) {
  // Few browsers tell the whole layout. The others show a key's letter once it has been pressed.
  navigator.keyboard?.getLayoutMap().then(map => send("letters", Object.fromEntries(map)), () => {});
  addEventListener("keydown", event => {
    if (event.metaKey || document.body.classList.contains("stopped")) return;
    const isShortcut = event.ctrlKey && !event.getModifierState("AltGraph");
    if (!isShortcut && !BROWSER_KEYS.includes(event.code)) event.preventDefault();
    if (!event.repeat) send("key", event.code, true);
    if (event.code === "Backspace") send("backspace");
    if ([...event.key].length !== 1 || isShortcut) return;
    send("event", "on_text", event.key);
    if (!["Shift", "Alt", "AltGraph"].some(modifier => event.getModifierState(modifier))) {
      send("letters", { [event.code]: event.key.toLowerCase() });
    }
  });
  addEventListener("keyup", event => send("key", event.code, false));
}

function listenToPointer(canvas, send) {
  const place = event => [
    Math.round(event.offsetX * canvas.width / canvas.clientWidth),
    Math.round(canvas.height - event.offsetY * canvas.height / canvas.clientHeight),
  ];
  const button = event => MOUSE_BUTTONS[event.button] ?? 0;
  canvas.onpointerdown = event => {
    canvas.setPointerCapture(event.pointerId);
    send("event", "on_mouse_press", ...place(event), button(event), 0);
  };
  canvas.onpointerup = event => send("event", "on_mouse_release", ...place(event), button(event), 0);
  canvas.onpointermove = event => {
    if (event.buttons) send("event", "on_mouse_drag", ...place(event), 0, 0, event.buttons, 0);
    else send("event", "on_mouse_motion", ...place(event), 0, 0);
  };
}

// To the game they are one more gamepad.
function listenToTouchControls(send) {
  const held = new Set(), stick = document.getElementById("stick");
  let push = [0, 0];
  const report = () => send("pad", TOUCH_SLOT, "touch", [...held], ...push);
  const movePush = to => {
    push = to;
    stick.firstChild.style.translate = push.map(part => `${part * STICK_REACH}px`).join(" ");
    report();
  };
  stick.onpointerdown = stick.onpointermove = event => {
    if (!event.buttons) return;
    stick.setPointerCapture(event.pointerId);
    const x = event.offsetX - stick.clientWidth / 2, y = event.offsetY - stick.clientHeight / 2;
    const reach = Math.max(STICK_REACH, Math.hypot(x, y));
    movePush([x / reach, y / reach]);
  };
  stick.onpointerup = stick.onpointercancel = () => movePush([0, 0]);
  for (const button of document.querySelectorAll("#touch button")) {
    const hold = isHeld => {
      button.classList.toggle("held", isHeld);
      isHeld ? held.add(button.dataset.button) : held.delete(button.dataset.button);
      report();
    };
    button.onpointerdown = event => {
      button.setPointerCapture(event.pointerId);
      hold(true);
    };
    button.onpointerup = button.onpointercancel = () => hold(false);
  }
  document.getElementById("touch").oncontextmenu = event => event.preventDefault(); // A long press would open it.
}

function listenToDrops(FS, send) {
  let count = 0;
  addEventListener("dragover", event => event.preventDefault());
  addEventListener("drop", async event => {
    event.preventDefault();
    const paths = [];
    for (const file of [...event.dataTransfer.files]) {
      const content = await file.arrayBuffer().catch(() => null);
      if (!content) {
        send("notice", `${file.name} cannot be read here. Drop a pack's zip.`);
        continue;
      }
      const folder = `/tmp/drop-${++count}`;
      FS.mkdir(folder);
      FS.writeFile(`${folder}/${file.name}`, new Uint8Array(content));
      paths.push(`${folder}/${file.name}`);
    }
    send("event", "on_file_drop", 0, 0, paths);
  });
}

// Browsers send no events for a pad's buttons, so this is called on each frame.
export function pollPads(send) {
  const pads = connectedPads();
  for (const slot of padStates.keys()) {
    if (pads.some(pad => pad.index === slot)) continue;
    padStates.delete(slot);
    send("unplug", slot);
  }
  for (const pad of pads) {
    const state = [PAD_BUTTONS.filter((_, index) => pad.buttons[index]?.pressed), pad.axes[0] ?? 0, pad.axes[1] ?? 0];
    if (String(state) === padStates.get(pad.index)) continue;
    padStates.set(pad.index, String(state));
    send("pad", pad.index, pad.id, ...state);
    page.speaker.wake();
  }
}

function connectedPads() {
  try {
    return navigator.getGamepads().filter(Boolean);
  } catch { // A frame may be denied them, as may a page without HTTPS.
    return [];
  }
}
