/* global document, window, axe, getComputedStyle, MutationObserver, CanvasRenderingContext2D, NodeFilter, setTimeout, performance, innerWidth */

// audit lists what stands in the way of some user of the page as it is now.
window.audit = (() => {
  const all = selector => [...document.querySelectorAll(selector)];
  const tag = e => e.cloneNode().outerHTML.slice(0, 160);

  let changedAt = 0;
  new MutationObserver(() => { changedAt = performance.now(); }).observe(document, { subtree: true, childList: true, characterData: true });

  const painted = new Set(), { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...where) {
    if (this.canvas.isConnected) painted.add(text); // axe-core draws on canvases of its own.
    fillText.call(this, text, ...where);
  };

  function showsFocus(control) {
    control.blur();
    control.focus({ preventScroll: true, focusVisible: true });
    const { outlineStyle, outlineWidth } = getComputedStyle(control);
    return document.activeElement !== control || outlineStyle !== "none" && parseFloat(outlineWidth) > 0;
  }

  const moves = style => style.animationName !== "none" || parseFloat(style.transitionDuration) > 0;

  return {
    async settled() {
      do await new Promise(done => setTimeout(done, 100)); while (performance.now() - changedAt < 200);
    },

    async barriers() {
      const { violations } = await axe.run({ iframes: false, preload: false, resultTypes: ["violations"] });
      const named = (what, elements) => elements.slice(0, 3).map(e => `${what}: ${tag(e)}`);
      return [
        ...violations.map(({ id, nodes }) => `${id}, ${nodes.length} times, as in ${nodes[0].target}: ${nodes[0].failureSummary}`),
        ...named("a phone's number pad may lack a minus sign", all("input:is([type=number], [type=tel], [inputmode], [pattern])")),
        ...named("no text alternative", all("canvas:not([aria-label])")),
        ...named("motion is not reduced", all("body *").filter(e => moves(getComputedStyle(e)))),
        ...named("no visible focus", all("button, input, select, textarea, summary, a, [tabindex='0']").filter(e => !e.closest("tbody tr + tr") && !showsFocus(e))),
        ...named("wider than the screen", all("html, dialog[open]").filter(e => e.scrollWidth > innerWidth)),
      ];
    },

    // untranslated looks in text, fields, attributes and canvases for Latin words that are not known.
    untranslated(known) {
      const typed = all(".lab input[type=text]:not(#grid .category *)"); // The names of the cars are data.
      const texts = [document.title, ...painted, ...typed.map(field => field.value)];
      painted.clear();
      for (const walker = document.createTreeWalker(document.querySelector(".lab"), NodeFilter.SHOW_TEXT); walker.nextNode();) {
        if (!walker.currentNode.parentElement.closest("pre, textarea, math")) texts.push(walker.currentNode.data);
      }
      for (const name of ["title", "placeholder", "alt", "label", "aria-label", "aria-description", "aria-valuetext", "aria-roledescription"]) {
        texts.push(...all(`.lab [${name}]`).map(e => e.getAttribute(name)));
      }
      const stray = text => text.match(/[A-Za-z]{3,}/g)?.some(word => !known.includes(word));
      return [...new Set(texts.filter(stray))].slice(0, 8).map(text => `not in Chinese: ${text}`);
    },
  };
})();
