const { spawn } = require("node:child_process");
const { homedir } = require("node:os");
const vscode = require("vscode");

/** The program is missing, or has died. */
class ServerStopped extends Error {}

/** One run of the placesd program. */
class Connection {
  /** @type {Map<number, {resolve(result: any): void, reject(error: Error): void}>} */
  #replies = new Map();
  #lastId = 0;
  #process;
  /** @type {ServerStopped | undefined} */
  stopped;

  /**
   * @param {(method: string, params: any) => void} onNotification
   * @param {(error: ServerStopped) => void} onStop
   */
  constructor(onNotification, onStop) {
    const settings = vscode.workspace.getConfiguration("placesd");
    const program = (settings.path || "placesd").replace(/^~(?=\/)/, homedir());
    this.#process = spawn(program, settings.arguments, { cwd: homedir() });

    let unfinishedLine = "";
    this.#process.stdout.setEncoding("utf8").on("data", (chunk) => {
      const lines = (unfinishedLine + chunk).split("\n");
      unfinishedLine = lines.pop() ?? "";
      for (const line of lines) this.#receive(line, onNotification);
    });
    let lastWords = "";
    this.#process.stderr.setEncoding("utf8").on("data", (chunk) => (lastWords = (lastWords + chunk).slice(-1000)));

    const stop = (/** @type {string} */ message) => {
      if (this.stopped) return;
      this.stopped = new ServerStopped(message);
      for (const reply of this.#replies.values()) reply.reject(this.stopped);
      onStop(this.stopped);
    };
    // "close" follows a broken pipe, and says more.
    this.#process.stdin.on("error", () => {});
    this.#process.on("error", (error) => {
      const cause = error.code === "ENOENT" ? "Cannot find" : `Cannot run (${error.code})`;
      stop(`${cause} the program "${program}". Put placesd on your PATH, or set placesd.path.`);
    });
    this.#process.on("close", (status, signal) =>
      stop(`placesd stopped with ${signal ?? `status ${status}`}. ${lastWords}`.trim()),
    );
  }

  /** @param {string} line @param {(method: string, params: any) => void} onNotification */
  #receive(line, onNotification) {
    if (!line.startsWith("{")) return;
    const message = JSON.parse(line);
    if (message.method) return onNotification(message.method, message.params);
    const reply = this.#replies.get(message.id);
    this.#replies.delete(message.id);
    if (message.error) reply?.reject(new Error(message.error.message));
    else reply?.resolve(message.result);
  }

  /** @param {object} message */
  #send(message) {
    if (!this.stopped) this.#process.stdin.write(JSON.stringify({ jsonrpc: "2.0", ...message }) + "\n");
  }

  /** @param {string} method @param {object} params */
  notify(method, params) {
    this.#send({ method, params });
  }

  /** @param {string} method @param {object} params @returns {Promise<any>} */
  request(method, params) {
    return new Promise((resolve, reject) => {
      if (this.stopped) return reject(this.stopped);
      this.#replies.set(++this.#lastId, { resolve, reject });
      this.#send({ id: this.#lastId, method, params });
    });
  }

  /** The server finishes its work, and exits. */
  close() {
    this.#process.stdin.end();
  }
}

/** Starts placesd on first use, and again after it has died. */
class Server {
  /** @type {Connection | undefined} */
  #connection;
  /** @type {Map<string, {receive(method: string, update: Update): void, recover(error: Error): void}>} */
  sessions = new Map();

  connect() {
    if (!this.#connection || this.#connection.stopped) {
      this.#connection = new Connection(
        (method, params) => {
          if (method === "window/showMessage") vscode.window.showWarningMessage(params.message);
          else this.sessions.get(params.session)?.receive(method, params);
        },
        (error) => this.sessions.forEach((session) => session.recover(error)),
      );
    }
    return this.#connection;
  }

  /**
   * Does the work again if the server dies under it, once.
   * @template T
   * @param {(connection: Connection) => Promise<T>} work
   */
  async call(work) {
    try {
      return await work(this.connect());
    } catch (error) {
      if (!(error instanceof ServerStopped)) throw error;
      return work(this.connect());
    }
  }

  /** @param {string} method @param {object} params */
  request(method, params) {
    return this.call((connection) => connection.request(method, params));
  }

  dispose() {
    this.#connection?.close();
    this.#connection = undefined;
  }
}

/** @param {unknown} error */
async function showError(error) {
  const choices = error instanceof ServerStopped ? ["Open Settings"] : [];
  if (await vscode.window.showErrorMessage(error instanceof Error ? error.message : String(error), ...choices)) {
    vscode.commands.executeCommand("workbench.action.openSettings", "placesd");
  }
}

module.exports = { Connection, Server, ServerStopped, showError };
