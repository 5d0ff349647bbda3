// Shields go-app v9.8.0 from the things in a browser that would end it.
/* exported prepareForGoApp, releaseLinks */

/** Holds nothing. go-app lists a storage with Object.keys, so the methods stay on the prototype. */
class NoStorage {
  get length() {
    return 0;
  }
  key() {
    return null;
  }
  getItem() {
    return null;
  }
  setItem() {}
  removeItem() {}
  clear() {}
}

/**
 * go-app reads storage at start, which throws in a sandbox and where third-party storage is blocked.
 * @param {"localStorage" | "sessionStorage"} name
 */
function standInForStorage(name) {
  try {
    window[name].key(0);
  } catch {
    Object.defineProperty(window, name, { value: new NoStorage() });
  }
}

/** go-app opens a BroadcastChannel if there is such a thing, and Firefox refuses one where storage is blocked. */
function hideRefusedBroadcasts() {
  try {
    new BroadcastChannel("").close();
  } catch {
    Reflect.deleteProperty(window, "BroadcastChannel");
  }
}

/** go-app panics on an address that net/url cannot parse, such as #note=100%. */
function escapeStrayPercents() {
  const escaped = location.href.replace(/%(?![0-9a-f]{2})/gi, "%25");
  if (escaped !== location.href) history.replaceState(history.state, "", escaped);
}

function prepareForGoApp() {
  window.goappGetenv = () => "";
  standInForStorage("localStorage");
  standInForStorage("sessionStorage");
  hideRefusedBroadcasts();
  escapeStrayPercents();
  addEventListener("popstate", escapeStrayPercents); // Added first, so it runs before go-app's handler.
}

/**
 * go-app takes over every link to the same host, even with target=_blank. It also parses each new
 * address, which the page reads for itself, and which may have two million characters.
 */
function releaseLinks() {
  window.onclick = window.onpopstate = null;
}
