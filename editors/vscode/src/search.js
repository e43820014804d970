const vscode = require("vscode");
const { fromMapItem } = require("./place");
const { ServerStopped } = require("./server");

/** One search box: a session of the streamed protocol, which outlives the server's process. */
class Search {
  static #count = 0;

  /** @type {Place[]} */
  places = [];
  /** @type {string[]} */
  attribution = [];
  /** @type {string | undefined} */
  notice;
  /** Whether `places` is the last word on the latest text. */
  isSettled = false;

  #session = `pick ${++Search.#count}`;
  #server;
  #onChange;
  #onFailure;
  #text = "";
  #version = 0;
  #mayRestart = true;
  /** @type {import("./server").Connection | undefined} Set once the session has its settings. */
  #connection;
  /** @type {string | undefined} */
  #regionProblem;
  /** @type {string | undefined} */
  #sourceProblem;

  /**
   * @param {import("./server").Server} server
   * @param {() => void} onChange
   * @param {(error: unknown) => void} onFailure The search cannot go on.
   */
  constructor(server, onChange, onFailure) {
    this.#server = server;
    this.#onChange = onChange;
    this.#onFailure = onFailure;
    server.sessions.set(this.#session, this);
    this.#connect();
  }

  async #connect() {
    const { region, language, limit } = vscode.workspace.getConfiguration("placesd");
    const session = this.#session;
    try {
      const connection = this.#server.connect();
      await connection.request("setOptions", { session, limit, language: language || undefined });
      if (region) {
        const { mapItems } = await connection.request("search", { naturalLanguageQuery: region, limit: 1 });
        if (mapItems.length > 0) connection.notify("setRegion", { session, region: mapItems[0].region });
        else this.#regionProblem = `Found no place called "${region}" for placesd.region.`;
      }
      this.#connection = connection;
      if (this.#server.sessions.has(session)) this.#sendText();
      else this.close();
    } catch (error) {
      // `recover` hears of a server that stopped.
      if (!(error instanceof ServerStopped)) this.#onFailure(error);
    }
  }

  /** @param {string} method @param {object} params */
  #send(method, params = {}) {
    this.#connection?.notify(method, { session: this.#session, ...params });
  }

  #sendText() {
    this.#send("setQueryFragment", { queryFragment: this.#text, version: this.#version });
  }

  #beginVersion() {
    this.#version += 1;
    this.#mayRestart = true;
    this.#sourceProblem = undefined;
    this.isSettled = false;
  }

  /** @param {string} text */
  setText(text) {
    this.#text = text;
    this.#beginVersion();
    this.#sendText();
  }

  /**
   * Replaces the places with those that a row such as "Coffee, Search Nearby" stands for.
   * @param {Place} query
   */
  expand(query) {
    this.#beginVersion();
    this.#send("cancel");
    this.#send("startSearch", { completionId: query.id, version: this.#version });
  }

  /** @param {string} method @param {Update} update */
  receive(method, update) {
    if (update.version !== this.#version) return;
    this.#sourceProblem = update.error?.message ?? this.#sourceProblem;
    if (!update.error || method === "notificationRejected") {
      this.places = update.completions ?? update.mapItems?.map(fromMapItem) ?? [];
      this.attribution = update.attribution ?? [];
      this.notice = this.#sourceProblem ?? this.#regionProblem ?? update.notice?.message;
      this.isSettled = !update.isSearching;
      this.#onChange();
    }
  }

  /**
   * One restart for each keystroke, so that a server that cannot run is not started for ever.
   * @param {Error} error
   */
  recover(error) {
    this.#connection = undefined;
    if (!this.#mayRestart) return this.#onFailure(error);
    this.#mayRestart = false;
    this.#connect();
  }

  close() {
    this.#server.sessions.delete(this.#session);
    this.#send("closeSession");
  }
}

module.exports = { Search };
