// The page holds the conversation and the schema; the service replays them on every change.

const $ = (id) => document.getElementById(id);
const MOST_ROWS = 3;
const LEAST_SHOWN = 0.02;
const TYPING_PAUSE = 350;

const today = () => new Date().toLocaleDateString("sv"); // Swedish dates are ISO 8601
const blank = () => ({ now: today(), turns: [] });

// `schema` is null until it is edited. `earlier` has the conversations before this one.
let work = JSON.parse(sessionStorage.getItem("work")) ?? { schema: null, current: blank(), earlier: [] };
let view = null; // the service's answer for `work`
let selected = -1; // the turn whose state is shown
let apiKey = "";
let widths = new Map();
let queue = Promise.resolve();

function element(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children); // strings become text, never markup
  return node;
}

function report(id, message = "") {
  Object.assign($(id), { textContent: message, hidden: !message });
}

async function replay(schema, conversation) {
  const response = await fetch("playground/replay", {
    method: "POST",
    headers: { "Content-Type": "application/json", ...(apiKey && { Authorization: `Bearer ${apiKey}` }) },
    body: JSON.stringify({ schema, ...conversation }),
  }).catch(() => {
    throw new Error("The service does not answer. Start it again; your conversation is kept.");
  });
  $("unlock").hidden = response.status !== 401;
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

// Edits run in order, each on a copy that replaces the work only if the service accepts it.
function change(edit, { errorId = "error", verify = () => {} } = {}) {
  queue = queue.then(async () => {
    const draft = structuredClone(work);
    try {
      edit(draft);
      const answer = await replay(draft.schema, draft.current);
      verify(answer);
      if (answer.steps.length !== view?.steps.length) selected = answer.steps.length - 1;
      [work, view] = [draft, answer];
    } catch (error) {
      report(errorId, error.message);
      return false;
    }
    sessionStorage.setItem("work", JSON.stringify(work));
    report("error");
    report(errorId);
    render();
    return true;
  });
  return queue;
}

const spelled = (value) => [value].flat().join(", ");
const conversations = () => [...work.earlier, work.current].filter((each) => each.turns.length);

function render() {
  const count = conversations().length;
  $("name").textContent = view.name;
  $("kept").textContent = work.earlier.length ? `${work.earlier.length} earlier kept for download` : "";
  $("moment").textContent = selected < 0 ? "" : `after turn ${selected + 1}`;
  $("empty").hidden = view.steps.length > 0;
  $("undo").disabled = $("download").disabled = !count;
  $("new").disabled = !view.steps.length;
  $("restore").disabled = work.schema === null;
  $("turns").replaceChildren(...view.steps.map(turnItem));
  $("turns").querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });

  const before = widths;
  widths = new Map();
  const step = view.steps[selected];
  const cards = view.slots.map((slot) => slotCard(slot, step, before));
  $("slots").replaceChildren(...cards, ...(view.requests.length ? [requestsCard(step, before)] : []));
}

function turnItem(step, index) {
  const turn = work.current.turns[index];
  const chips = Object.entries(step.changes).map(([name, value]) =>
    value === null ? element("span", "chip cleared", `${name} cleared`) : element("span", "chip", `${name}: ${spelled(value)}`));
  chips.push(...step.asked.map((name) => element("span", "chip", `asks for ${name}`)));
  const button = element("button", index === view.steps.length - 1 ? "latest" : "");
  if (turn.system) button.append(element("span", "system", turn.system));
  button.append(element("span", "user", turn.user), element("span", "chips", ...chips));
  button.append(...Object.values(step.problems).map((text) => element("span", "problem", `A correction no longer fits: ${text}`)));
  button.setAttribute("aria-current", index === selected);
  button.onclick = () => {
    selected = index;
    render();
  };
  return element("li", "", button);
}

function row(tag, group, label, probability, className, before) {
  const fill = element("span", "");
  const [key, width] = [JSON.stringify([group, label, className === "unset"]), `${100 * probability}%`];
  fill.style.width = width;
  if (!matchMedia("(prefers-reduced-motion)").matches) {
    fill.animate({ width: [before.get(key) ?? "0%", width] }, { duration: 400, easing: "ease-out" });
  }
  widths.set(key, width);
  const cells = [element("span", "", label), element("span", "bar", fill), element("span", "", `${Math.round(100 * probability)}%`)];
  return Object.assign(element(tag, `row ${className}`, ...cells), { title: label });
}

function slotCard(slot, step, before) {
  const own = (part) => (step && Object.hasOwn(step.state[part], slot.name) ? step.state[part][slot.name] : undefined);
  const held = [own("values") ?? []].flat().map(String);
  const belief = Object.entries(own("belief") ?? {});
  const rows = belief.map(([value, p]) => [value, p, held.includes(value) ? "held" : ""]);
  const given = belief.reduce((total, [, p]) => (slot.multiple ? Math.max(total, p) : total + p), 0);
  rows.push(["not given", 1 - given, "unset"]);
  const shown = rows.filter(([, p]) => p >= LEAST_SHOWN).sort((a, b) => b[1] - a[1]).slice(0, Math.max(MOST_ROWS, held.length + 1));

  const correct = Object.assign(element("button", "quiet", "Edit"), { disabled: !step, onclick: () => openCorrection(slot, held) });
  correct.setAttribute("aria-label", `Edit ${slot.name}`);
  const said = spelled([own("mentions") ?? []].flat().filter(Boolean));
  const quote = said && said.toLowerCase() !== spelled(held).toLowerCase() ? `“${said}”` : "";
  const card = element("div", step && Object.hasOwn(step.changes, slot.name) ? "slot changed" : "slot",
    element("h3", "", slot.name, element("small", "", quote), correct),
    ...shown.map((cells) => row("div", slot.name, ...cells, before)));
  card.dataset.slot = slot.name;
  return card;
}

function requestsCard(step, before) {
  const rows = view.requests.map((name) => {
    const isAsked = step?.asked.includes(name) ?? false;
    const isCorrected = step && Object.hasOwn(work.current.turns[selected].requests, name);
    const probability = isCorrected ? Number(isAsked) : step?.state.requests[name] ?? 0;
    const toggle = row("button", null, name, probability, isAsked ? "held" : "", before);
    toggle.setAttribute("aria-pressed", isAsked);
    const index = selected;
    const onclick = () => change((draft) => (draft.current.turns[index].requests[name] = !isAsked));
    return Object.assign(toggle, { disabled: !step, onclick });
  });
  return element("div", "slot", element("h3", "", "Asks for", element("small", "", "click one to correct it")), ...rows);
}

function openCorrection(slot, held) {
  const index = selected;
  $("correction-title").textContent = `${slot.name} after turn ${index + 1}`;
  $("hint").textContent = slot.multiple ? "Separate the values with commas." : "";
  $("values").replaceChildren(...slot.values.map((value) => new Option(value)));
  Object.assign($("value"), { value: slot.multiple ? spelled(held) : "", placeholder: spelled(held) });
  report("correction-error");
  $("correction").onsubmit = async (event) => {
    const choice = event.submitter.value;
    if (choice === "cancel") return;
    event.preventDefault();
    const typed = $("value").value.trim();
    const list = typed.split(",").map((value) => value.trim()).filter(Boolean);
    const value = { set: slot.multiple ? list : typed || held, dontcare: "dontcare", clear: null }[choice];
    const verify = ({ steps }) => {
      if (Object.hasOwn(steps[index].problems, slot.name)) throw new Error(steps[index].problems[slot.name]);
    };
    const edit = (draft) => (draft.current.turns[index].corrections[slot.name] = value);
    if (await change(edit, { errorId: "correction-error", verify })) $("correction").close();
  };
  $("correction").showModal();
}

function save(name, text) {
  const link = Object.assign(element("a", ""), { download: name, href: URL.createObjectURL(new Blob([text])) });
  link.click();
  URL.revokeObjectURL(link.href);
}

async function load() {
  if (await change(() => {})) $("schema").value = view.schema;
}

$("compose").onsubmit = async (event) => {
  event.preventDefault();
  const turn = { system: $("system").value, user: $("user").value, corrections: {}, requests: {} };
  if (!turn.user.trim()) return;
  $("compose").reset();
  $("user").focus();
  if (!(await change((draft) => draft.current.turns.push(turn))) && !$("user").value) {
    [$("system").value, $("user").value] = [turn.system, turn.user];
  }
};

let typing;
$("schema").oninput = () => {
  clearTimeout(typing);
  const edit = (draft) => (draft.schema = $("schema").value);
  typing = setTimeout(() => change(edit, { errorId: "schema-error" }), TYPING_PAUSE);
};

$("restore").onclick = async () => {
  if (!confirm("Discard your edits to the schema?")) return;
  if (await change((draft) => (draft.schema = null), { errorId: "schema-error" })) $("schema").value = view.schema;
};

$("undo").onclick = () => change((draft) => {
  if (!draft.current.turns.pop()) draft.current = draft.earlier.pop() ?? draft.current;
});

$("new").onclick = () => change((draft) => {
  if (draft.current.turns.length) draft.earlier.push(draft.current);
  draft.current = blank();
});

// Earlier conversations are replayed too, so that every label fits the schema as it is now.
$("download").onclick = async () => {
  await queue;
  try {
    const lines = [];
    for (const [index, conversation] of conversations().entries()) {
      const { dialogue } = await replay(work.schema, conversation);
      lines.push(`${JSON.stringify({ ...dialogue, id: `playground-${index + 1}` })}\n`);
    }
    save("dialogues.jsonl", lines.join(""));
  } catch (error) {
    report("error", error.message);
  }
};

$("download-schema").onclick = () => save("schema.yaml", $("schema").value);

$("unlock").onsubmit = (event) => {
  event.preventDefault();
  apiKey = $("key").value.trim();
  load();
};

load();
