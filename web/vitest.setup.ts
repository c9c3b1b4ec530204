// jsdom has no media queries, and the settings ask one as they are imported. None matches.
globalThis.matchMedia = () =>
  Object.assign(new EventTarget(), { matches: false }) as MediaQueryList;
