// The panes' only link to the outside. They run in a sandbox, with no token and no network.

/** @type {{port?: MessagePort, news: News}} */
const panel = {
  news: { name: "", appearance: { language: "en", theme: "" }, verdicts: [], annotations: [] },
};

/** @param {() => void} start Runs the report's scripts. */
function whenReportArrives(start) {
  addEventListener("message", ({ source, data, ports }) => {
    if (source !== parent || panel.port) return;
    [panel.port, panel.news] = [ports[0], data.news];
    wear(panel.news.appearance);
    document.getElementById("report")?.append(data.report);
    document.body.hidden = false;
    start();
  });
}

/** @param {Appearance} appearance */
function wear({ language, theme }) {
  document.documentElement.lang = language;
  document.documentElement.dataset.theme = theme;
}

/** @param {PanesRequest} request @returns {Promise<PanesReply>} */
function askPanel(request) {
  const { port1, port2 } = new MessageChannel();
  panel.port?.postMessage(request, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}
