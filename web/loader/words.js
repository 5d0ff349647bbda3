// What the loader says. It speaks before the page's own messages have arrived, so it has its own.
/* exported chooseLanguage, say, Failure */

const words = {
  about: {
    en: "Train a neural network on your own table, and see every number of back-propagation.",
    zh: "用你自己的数据训练神经网络，看清反向传播的每一个数。",
  },
  loading: { en: "Loading…", zh: "正在加载…" },
  reload: { en: "Reload", zh: "重新加载" },
  "no-wasm": {
    en: "Melonlab needs WebAssembly, which this browser lacks or has turned off.",
    zh: "Melonlab 需要 WebAssembly，但此浏览器不支持或已将其关闭。",
  },
  "old-browser": {
    en: "This browser is too old for Melonlab. Update it, or try another.",
    zh: "此浏览器版本过旧，无法运行 Melonlab。请更新或换用其他浏览器。",
  },
  "from-disk": {
    en: "This copy of Melonlab needs a web server. For one that opens from disk, run: melonlab export melonlab.html",
    zh: "这份 Melonlab 需要通过网页服务器访问。如需直接从磁盘打开，请运行：melonlab export melonlab.html",
  },
  network: {
    en: "Part of Melonlab could not be downloaded. Check the connection and try again.",
    zh: "Melonlab 的部分文件下载失败。请检查网络连接后重试。",
  },
  sandbox: {
    en: "Part of Melonlab could not be downloaded. In a sandboxed frame, its host must send the header Access-Control-Allow-Origin: *",
    zh: "Melonlab 的部分文件下载失败。在沙盒框架中运行时，服务器必须发送响应头 Access-Control-Allow-Origin: *",
  },
  gone: {
    en: "Part of Melonlab is not on the server, which may have been upgraded. Reload the page.",
    zh: "服务器上找不到 Melonlab 的部分文件，可能是版本已更新。请重新加载页面。",
  },
  damaged: {
    en: "Part of Melonlab arrived damaged or incomplete. Reload the page to try again.",
    zh: "Melonlab 的部分文件已损坏或不完整。请重新加载页面再试。",
  },
  "cannot-start": { en: "Melonlab could not start.", zh: "Melonlab 无法启动。" },
  stopped: {
    en: "Melonlab has stopped unexpectedly. Reload to continue.",
    zh: "Melonlab 意外停止了。请重新加载以继续。",
  },
};

/** Sets the document's language from the link, or else from the browser. */
function chooseLanguage() {
  const linked = new URLSearchParams(location.hash.slice(1)).get("lang");
  const language = linked === "en" || linked === "zh" ? linked : navigator.language;
  document.documentElement.lang = language.startsWith("zh") ? "zh-Hans" : "en";
}

/**
 * Words a message in the document's language, which the page may have switched.
 * @param {keyof typeof words} code
 */
function say(code) {
  return words[code][document.documentElement.lang.startsWith("zh") ? "zh" : "en"];
}

/** An error whose message is fit for the user. */
class Failure extends Error {
  /**
   * @param {keyof typeof words} code
   * @param {string} [detail] The technical cause, for whoever runs the site.
   */
  constructor(code, detail = "") {
    super(say(code));
    this.code = code;
    this.detail = detail;
  }
}
