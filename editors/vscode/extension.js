// Starts `ocr lsp`. All else happens in the server.

const os = require("node:os");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;
/** Starts and stops take turns, so that two servers never run at once. */
let turn = Promise.resolve();

async function start() {
  const settings = vscode.workspace.getConfiguration("ocr");
  // Only the user's own values, whenever VS Code gets round to applying the settings' scopes.
  const command = /** @type {string} */ (settings.inspect("path")?.globalValue || "ocr");
  const extra = /** @type {string[]} */ (settings.inspect("arguments")?.globalValue ?? []);
  client = new LanguageClient(
    "ocr",
    "ocr",
    // In the workspace's folder, a relative path could name a program of the repository.
    { command, args: ["lsp", ...extra], options: { cwd: os.homedir() } },
    {
      documentSelector: [{ scheme: "file" }],
      initializationOptions: { onlyNew: settings.get("onlyNew", false) },
    },
  );
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage(`Cannot start "${command} lsp". Install ocr, or set ocr.path.`);
  }
}

async function stop() {
  const last = client;
  client = undefined;
  // It fails if the server never started, or has gone already.
  await last?.dispose().catch(() => {});
}

function restart() {
  turn = turn.then(stop).then(start);
  return turn;
}

/** @param {vscode.ExtensionContext} context */
exports.activate = (context) => {
  context.subscriptions.push(
    vscode.commands.registerCommand("ocr.restart", restart),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration("ocr")) restart();
    }),
  );
  return restart();
};

exports.deactivate = () => turn.then(stop);
