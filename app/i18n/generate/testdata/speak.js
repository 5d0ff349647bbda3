// Follows the loader's words, and prints what some links and browsers would get.
/* global chooseLanguage, say */
const location = { hash: "" };
const navigator = { languages: [""] };
const document = { documentElement: { lang: "" } };

for (const [hash, ...languages] of [["#lang=qaa", "zh"], ["", "qab", "QAA-ca", "en"], ["", "zh-AA"], ["#lang=qab", "zh-CN"], ["", "qab"]]) {
  location.hash = hash;
  navigator.languages = languages;
  chooseLanguage();
  globalThis.console.log(document.documentElement.lang, say("reload"));
}
