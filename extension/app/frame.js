// The sandboxed frame that shows a report. It is given the report and the news, and never the token.

export class Frame {
  #element = el("iframe", "");
  #channel = new MessageChannel();
  #lastNews = "";

  /**
   * @param {CheckedReport} checked @param {News} news @param {string} fragment The selection and the filters.
   * @param {(request: PanesRequest) => Promise<PanesReply>} answer
   */
  constructor({ id, report }, news, fragment, answer) {
    this.reviewId = id;
    this.#lastNews = JSON.stringify(news);
    this.#channel.port1.onmessage = async ({ data, ports: [replies] }) => {
      replies.postMessage(await answer(data));
      replies.close();
    };
    const hand = () => {
      const first = { report: JSON.stringify(report), news };
      // A sandbox has no origin that could be named.
      this.#element.contentWindow?.postMessage(first, "*", [this.#channel.port2]);
      if (document.hasFocus() && document.activeElement === document.body) this.#element.focus();
    };
    this.#element.addEventListener("load", hand, { once: true });
    fill("panes", set(this.#element, { src: `panes.html${fragment}`, title: label("panes") }));
  }

  /** @param {News} news */
  tell(news) {
    const text = JSON.stringify(news);
    if (text !== this.#lastNews) this.#channel.port1.postMessage(news);
    this.#lastNews = text;
    set(this.#element, { title: label("panes") });
  }

  remove() {
    this.#channel.port1.close();
    this.#element.remove();
  }
}
