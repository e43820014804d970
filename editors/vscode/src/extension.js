const vscode = require("vscode");
const { literal, pickPlace } = require("./picker");
const { mapUrl, placeText } = require("./place");
const { registerProse } = require("./prose");
const { Server, showError } = require("./server");

/** @param {Server} server @param {string} title */
async function pickAndSave(server, title) {
  const place = await pickPlace(server, title);
  if (place && vscode.workspace.getConfiguration("placesd").saveRecents) {
    // Some providers' places may not be stored, which is no reason to interrupt.
    server.request("addRecent", { id: place.id }).catch(() => {});
  }
  return place;
}

/** @param {Place} place */
function textForEditor(place) {
  const document = vscode.window.activeTextEditor?.document;
  return placeText(place, vscode.workspace.getConfiguration("placesd", document).insert);
}

/**
 * Writes to the user's settings, unless the workspace's would hide that.
 * @param {string | undefined} region
 */
function saveRegion(region) {
  const settings = vscode.workspace.getConfiguration("placesd");
  const { Global, Workspace } = vscode.ConfigurationTarget;
  const target = settings.inspect("region")?.workspaceValue === undefined ? Global : Workspace;
  return settings.update("region", region, target);
}

/** @type {Record<string, (server: Server) => Promise<unknown>>} */
const commands = {
  async insert(server) {
    const editor = vscode.window.activeTextEditor;
    if (!editor) throw new Error("Open a text file to insert a place in, or use Places: Copy Place.");
    const place = await pickAndSave(server, "Insert Place");
    // A snippet replaces each selection, and leaves the cursor after it.
    if (place) await editor.insertSnippet(new vscode.SnippetString().appendText(textForEditor(place)));
  },
  async copy(server) {
    const place = await pickAndSave(server, "Copy Place");
    if (!place) return;
    await vscode.env.clipboard.writeText(textForEditor(place));
    vscode.window.setStatusBarMessage(`Copied ${literal(textForEditor(place))}`, 5000);
  },
  async open(server) {
    const place = await pickAndSave(server, "Open Place");
    if (place) await vscode.env.openExternal(vscode.Uri.parse(mapUrl(place)));
  },
  async setRegion(server) {
    const place = await pickPlace(server, "Set Region");
    if (!place) return;
    await saveRegion(place.insertText);
    vscode.window.setStatusBarMessage(`Searching near ${literal(place.insertText)}`, 5000);
  },
  async clearRegion() {
    await saveRegion(undefined);
  },
};

/** @param {vscode.ExtensionContext} context */
function activate(context) {
  const server = new Server();
  let prose = registerProse(server);
  const disposeProse = () => prose.forEach((part) => part.dispose());
  context.subscriptions.push(
    server,
    { dispose: disposeProse },
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (!change.affectsConfiguration("placesd")) return;
      server.dispose();
      disposeProse();
      prose = registerProse(server);
    }),
    ...Object.entries(commands).map(([name, run]) =>
      vscode.commands.registerCommand(`placesd.${name}`, () => run(server).catch((error) => void showError(error))),
    ),
  );
}

module.exports = { activate };
