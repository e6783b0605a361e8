// Downloads. What the first screen needs is waited for. The other files come behind it, or when they are read.
const bar = document.querySelector("progress");
const plainFetch = fetch;
const addressOf = name => new URL(name.split("/").map(encodeURIComponent).join("/"), import.meta.url);

// Pyodide's own downloads come through here too, since it neither counts them nor reports their failure.
globalThis.fetch = async address => {
  try {
    const response = await plainFetch(address);
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, onward) {
        bar.value += chunk.length / document.body.dataset.bytes;
        onward.enqueue(chunk);
      },
    });
    const content = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
    // Some hosts do not know the type of WebAssembly. The other files need none.
    return new Response(content, { headers: { "Content-Type": "application/wasm" } });
  } catch (error) {
    downloadFailed();
    throw error;
  }
};

export const download = async name => (await fetch(addressOf(name))).arrayBuffer();

// A file that Python can see at once, though its content has yet to come.
export class LaterFile {
  #content;

  constructor(FS, folder, name, size) {
    const path = `${folder}/${name}`;
    this.address = addressOf(`later/${name}`);
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, "");
    const { node } = FS.lookupPath(path);
    node.usedBytes = size;
    Object.defineProperty(node, "contents", { get: () => this.#content ??= this.#downloadNow() });
  }

  async downloadAhead() {
    try {
      const response = this.#content ? null : await plainFetch(this.address, { priority: "low" });
      if (response?.ok) this.#content = new Uint8Array(await response.arrayBuffer());
    } catch { // It is tried again if it is read.
    }
  }

  // Python cannot wait for a promise, and a request that blocks may only give text: here, a letter for each byte.
  #downloadNow() {
    try {
      const request = new XMLHttpRequest();
      request.open("GET", this.address, false);
      request.overrideMimeType("text/plain; charset=x-user-defined");
      request.send();
      if (request.status !== 200) throw new Error(`${this.address}: ${request.status}`);
      return Uint8Array.from(request.responseText, letter => letter.charCodeAt(0));
    } catch (error) {
      downloadFailed();
      throw error;
    }
  }
}
