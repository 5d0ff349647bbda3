/* global document, window, location, MutationObserver, Event, KeyboardEvent, PointerEvent, ClipboardEvent, DragEvent, DataTransfer, File, setTimeout, requestAnimationFrame, performance */

// monkey acts at random on whatever the page shows. It knows no control by name but Train.
window.monkey = (() => {
  let state = 1;
  const random = () => (state = state * 48271 % 2147483647) / 2147483647;
  const pick = list => list[Math.floor(random() * list.length)];
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const sleep = ms => new Promise(done => setTimeout(done, ms));
  const nextFrame = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
  const fire = (target, Type, name, details) => target.dispatchEvent(new Type(name, { bubbles: true, cancelable: true, ...details }));
  const topmost = () => all("dialog[open]").at(-1) ?? document.body;

  const good = ["0", "1", "2", "3", "5", "12", "0.1", "0.3", "0.5", "-1", "-0.25", "3,2", "all"];
  const bad = ["", " ", "1e308", "-1e308", "1e-320", "99999999999999999999", "Infinity", "０．５", "1,,2", "?", "<b>x", "青绿", "%", "{0}"];
  const keys = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "PageUp", "PageDown", "Enter", " ", "Escape", "Delete", "Tab"];
  const tables = [
    "a,b,y\n0,0,0\n0,1,1\n1,0,1\n1,1,0\n", "x\ty\n1\t2.5\n2\t\n3\t7.5\n4\t9\n5\t12\n", "色,重,好\n青,1,是\n黑,?,否\n白,3,中\n青,4,是\n",
    "only\n1\n", 'a,"b\n1,2,3\n', "a,b\n1e308,1\n-1e308,0\n",
  ];
  const log = [];

  function transferOf(text, asFile) {
    const transfer = new DataTransfer();
    if (asFile) transfer.items.add(new File([text], "table.csv"));
    else transfer.setData("text/plain", text);
    return transfer;
  }

  // A panel is picked first, so that the grid's many cells do not take most turns.
  function pickControl() {
    const controls = all("button, input, select, textarea, canvas, summary, [tabindex]", topmost())
      .filter(e => !e.disabled && e.checkVisibility());
    return pick(pick([...Map.groupBy(controls, e => e.closest("tbody, .segments, section, header, .run-controls, .settings")).values()]) ?? []);
  }

  function commit(field, value) {
    field.value = value;
    for (const name of ["input", "change"]) fire(field, Event, name);
    return `set to ${JSON.stringify(value)}`;
  }

  function stroke(canvas) {
    const box = canvas.getBoundingClientRect();
    let at;
    for (const name of ["pointermove", "pointerdown", "pointermove", "pointerup", "click", "pointerleave"]) {
      if (!at || random() < 0.2) at = { clientX: box.x + random() * box.width, clientY: box.y + random() * box.height };
      if (random() < 0.9) fire(canvas, PointerEvent, name, { ...at, pointerId: 1, pointerType: "mouse" });
    }
    return "stroked";
  }

  function use(control) {
    control.focus({ preventScroll: true });
    if (random() < (control.matches("button, input, select") ? 0.1 : 0.5)) {
      const key = pick(keys);
      fire(control, KeyboardEvent, "keydown", { key });
      return `key ${key}`;
    }
    if (control.matches("select")) return commit(control, pick([...control.options])?.value);
    if (control.matches("textarea:not([readonly])")) return commit(control, pick([...tables, ...good]));
    if (control.matches("input[type=text]:not([readonly])")) return commit(control, pick(random() < 0.7 ? good : bad));
    if (control.matches("canvas")) return stroke(control);
    fire(control, PointerEvent, "pointerenter");
    fire(control, PointerEvent, "click");
    return "clicked";
  }

  function act(links) {
    const roll = random(), top = topmost();
    if (roll < 0.015) return `link ${location.hash = pick(links)}`;
    if (roll < 0.02) {
      const text = pick(tables);
      if (random() < 0.5) fire(top, DragEvent, "drop", { dataTransfer: transferOf(text, true) });
      else fire(top, ClipboardEvent, "paste", { clipboardData: transferOf(text, false) });
      return `table ${JSON.stringify(text)}`;
    }
    if (roll < 0.1 && top.matches("dialog")) {
      top.close();
      return `closed ${top.id}`;
    }
    if (roll < 0.06) {
      const key = pick(["z", "z", "y"]);
      fire(top, KeyboardEvent, "keydown", { key, ctrlKey: true });
      return `ctrl ${key}`;
    }
    const train = top.querySelector('main:has(#status[data-running="false"]) #train:enabled');
    const control = roll < 0.2 && train || pickControl();
    if (!control) return "nothing to do";
    const name = control.id || control.ariaLabel || control.className;
    return `${name} ${use(control)}` + (random() < 0.1 ? `, then ${use(control)}` : "");
  }

  let changedAt = 0;
  new MutationObserver(() => { changedAt = performance.now(); })
    .observe(document, { subtree: true, childList: true, attributes: true, characterData: true });

  return {
    log,
    seed(seed) { state = seed * 7919 % 2147483646 + 1; },

    // play acts in bursts, each within one frame. It stops at the first nonsense on the page, and returns it.
    async play(count, links) {
      let inTraining = 0;
      for (const end = log.length + count; log.length < end;) {
        for (let burst = pick([1, 1, 2, 3, 6]); burst > 0; burst--) {
          inTraining += all('#status[data-running="true"]').length;
          log.push(act(links));
        }
        log.push(log.pop() + " |");
        await nextFrame();
        const text = [all("#boot, .lab").map(e => e.innerText), all("[aria-label]").map(e => e.ariaLabel), all("input").map(e => e.value)].join(" ");
        const nonsense = text.match(/.{0,80}(NaN|undefined|%!|<nil>).{0,80}/s)?.[0] ?? document.querySelector("#boot, [data-code=worker-failed]")?.innerText;
        if (nonsense !== undefined) return { nonsense, inTraining };
      }
      return { inTraining };
    },

    // rest closes dialogs, pauses and looks away from whatever was pointed at.
    async rest() {
      do {
        for (const dialog of all("dialog[open]")) dialog.close();
        document.querySelector('main:has(#status[data-running="true"]) #train')?.click();
        document.activeElement.blur();
        for (const e of all("canvas")) fire(e, PointerEvent, "pointerleave");
        await sleep(200);
      } while (all('dialog[open], #status[data-running="true"]').length);
      // A link does not say that a rule stopped its run before the first update.
      if (document.querySelector("#figure-updates")?.textContent === "0") {
        document.querySelector('main:has(#status[data-rewound="false"]:not([data-stopped=""])) #reset')?.click();
      }
      changedAt = performance.now();
    },

    quietFor: () => performance.now() - changedAt,

    // shown returns what the page says, by the ID of each smallest part that has one.
    shown(except) {
      const parts = all("main :is([id], tr[data-row]), #preset")
        .filter(e => e.checkVisibility() && !e.closest(except) && (e.matches("tr") || !e.querySelector("[id]")));
      const read = e => e.matches("input, select") ? e.value : e.matches("canvas") ? e.ariaLabel : (e.querySelector(".prediction") ?? e).textContent;
      return Object.fromEntries(parts.map(e => [e.id || `row ${e.dataset.row}`, read(e)]));
    },
  };
})();
