// Completion and hover, through placesd's LSP methods.
const vscode = require("vscode");
const { showError } = require("./server");

const uri = "vscode:line";

/** @type {WeakMap<object, string>} The settings that each connection was last given. */
const sentSettings = new WeakMap();
/** @type {string | undefined} */
let lastFailure;

/**
 * Both methods read only the cursor's line, so that is all the server is given, and no edits need following.
 * @param {import("./server").Server} server
 * @param {string} method
 * @param {vscode.TextDocument} document
 * @param {vscode.Position} position
 */
async function askAboutLine(server, method, document, position) {
  const { trigger, insert, region, language, limit } = vscode.workspace.getConfiguration("placesd", document);
  const placesd = { trigger, insert, region, limit, language: language || undefined };
  const text = document.lineAt(position.line).text;
  const cursor = { line: 0, character: position.character };
  try {
    const result = await server.call((connection) => {
      if (sentSettings.get(connection) !== JSON.stringify(placesd)) {
        sentSettings.set(connection, JSON.stringify(placesd));
        connection.notify("workspace/didChangeConfiguration", { settings: { placesd } });
      }
      connection.notify("textDocument/didOpen", { textDocument: { uri, text } });
      return connection.request(method, { textDocument: { uri }, position: cursor });
    });
    lastFailure = undefined;
    return result;
  } catch (error) {
    // Once is enough, as this runs on every key.
    if (String(error) !== lastFailure) showError(error);
    lastFailure = String(error);
  }
}

/** @param {LspRange} range @param {number} line */
function rangeOnLine(range, line) {
  return new vscode.Range(line, range.start.character, line, range.end.character);
}

/** @param {import("./server").Server} server @param {vscode.TextDocument} document @param {vscode.Position} position */
async function complete(server, document, position) {
  const { trigger } = vscode.workspace.getConfiguration("placesd");
  if (!document.lineAt(position.line).text.slice(0, position.character).includes(trigger)) return;
  /** @type {LspCompletionList | undefined} */
  const list = await askAboutLine(server, "textDocument/completion", document, position);
  if (!list) return;
  const items = list.items.map(({ label, detail, filterText, sortText, textEdit }) => {
    const title = label.endsWith(`, ${detail}`) ? label.slice(0, -detail.length - 2) : label;
    const item = new vscode.CompletionItem({ label: title, description: detail }, vscode.CompletionItemKind.Reference);
    item.insertText = textEdit.newText;
    item.range = rangeOnLine(textEdit.range, position.line);
    item.filterText = filterText;
    item.sortText = sortText;
    return item;
  });
  return new vscode.CompletionList(items, list.isIncomplete);
}

/** @param {import("./server").Server} server @param {vscode.TextDocument} document @param {vscode.Position} position */
async function hover(server, document, position) {
  // Ordinary prose should not start the server.
  if (!/\d\.\d|\d\s?°|geo:/i.test(document.lineAt(position.line).text)) return;
  /** @type {{contents: {value: string}, range: LspRange} | undefined} */
  const answer = await askAboutLine(server, "textDocument/hover", document, position);
  if (!answer) return;
  const text = new vscode.MarkdownString().appendText(answer.contents.value);
  return new vscode.Hover([text], rangeOnLine(answer.range, position.line));
}

/**
 * A bare trigger may have no rows, and in prose VS Code then asks no more. So the first letter after it asks again.
 * @param {vscode.TextDocumentChangeEvent} event
 */
function suggestAfterTrigger({ document, contentChanges: [change], reason }) {
  const { trigger, languages } = vscode.workspace.getConfiguration("placesd");
  const isTyped = change && reason === undefined && /^\S{1,2}$/u.test(change.text);
  if (!isTyped || document !== vscode.window.activeTextEditor?.document) return;
  const { line, character } = change.range.start;
  const before = document.lineAt(line).text.slice(0, character);
  if (languages.includes(document.languageId) && before.endsWith(trigger)) {
    const isInWord = /[\w/.]$/.test(before.slice(0, -trigger.length));
    if (!isInWord) vscode.commands.executeCommand("editor.action.triggerSuggest", { auto: true });
  }
}

/** @param {import("./server").Server} server @returns {vscode.Disposable[]} */
function registerProse(server) {
  const { trigger, languages } = vscode.workspace.getConfiguration("placesd");
  return [
    vscode.languages.registerCompletionItemProvider(
      languages,
      { provideCompletionItems: (document, position) => complete(server, document, position) },
      trigger.slice(-1),
      " ",
    ),
    vscode.languages.registerHoverProvider(languages, {
      provideHover: (document, position) => hover(server, document, position),
    }),
    vscode.workspace.onDidChangeTextDocument(suggestAfterTrigger),
  ];
}

module.exports = { registerProse };
