// What the panes do on a page of their own. The browser extension replaces each part.

/** @type {Surroundings} */
const surroundings = {
  // In a narrow window the code may be out of sight.
  reveal: () => byId("code-part").scrollIntoView({ block: "nearest" }),
  keepAddress(fragment) {
    try {
      history.replaceState(null, "", fragment);
    } catch {
      // A sandboxed frame has no address to keep, and some browsers limit the rate.
    }
  },
  afterSelection() {},
  controlsOf: () => [],
  badgeOf: () => null,
};
