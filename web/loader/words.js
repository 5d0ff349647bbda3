// What the loader says, before the page has arrived. messages.js has the wordings.
/* exported chooseLanguage, say, Failure */

/**
 * Returns the language of a BCP 47 tag, or "" if there is none, as i18n.Use does: zh-Hant-TW, then zh-Hant, then zh.
 * @param {string} tag
 */
function languageOf(tag) {
  let language = tag.toLowerCase();
  while (language && !Object.keys(languageTags).includes(language)) language = language.replace(/-?[^-]*$/, "");
  return language;
}

/** Sets the document's language from the link, or else from the browser. */
function chooseLanguage() {
  const linked = new URLSearchParams(location.hash.slice(1)).get("lang") ?? "";
  const language = [linked, ...navigator.languages].map(languageOf).find(Boolean) ?? "en";
  document.documentElement.lang = languageTags[language];
}

/**
 * Words a message in the document's language, which the page may have switched.
 * @param {keyof typeof words} code
 */
function say(code) {
  const tag = document.documentElement.lang;
  const language = Object.keys(languageTags).find((name) => languageTags[name] === tag) ?? "en";
  return /** @type {Record<string, string>} */ (words[code])[language];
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
