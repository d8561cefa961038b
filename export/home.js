// Plays the data that home.py has put in the page. It holds no algorithm, and knows no puzzle.
// A part is a card, or a run of steps. A step may have questions, which come before the next one.
// Most texts and shapes are numbers in the pool.
"use strict";

const STEP_MS = 900;
const READING_MS = 3000; // How long a verdict stays, before playing goes on.

const $ = (id) => document.getElementById(id);
const { words, pool, parts } = JSON.parse($("data").textContent);
const narrow = matchMedia("(max-width: 700px)");

let place = 0; // Which part is showing.
let part, run; // That part, and what has been done in it.
let verdict = "";
let playing = false;
let timer;

// A run's `asked` holds, for each step that has been asked about, how many questions are done.
const newRun = (each) => ({
  index: each.first || 0, asked: new Map(), missed: new Set(), slips: new Map(), right: 0, answered: 0,
});
const runs = parts.map(newRun);

const say = (key, facts) => words[key].replace(/\{(\w+)\}/g, (_, name) => facts[name]);
const last = () => (part.steps ? part.steps.length - 1 : 0);
const step = () => part.steps[run.index];
const question = () => part.steps && step().questions[run.asked.get(run.index)];

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children); // Strings go in as text, never as markup.
  return element;
}

function fill(element, children) {
  element.textContent = "";
  element.append(...children);
}

// Drawing.

function picture(box, markup) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", box.join(" "));
  svg.setAttribute("aria-hidden", "true"); // The sentence says what happens in it.
  svg.innerHTML = markup;
  return svg;
}

function shapesAt(reel, frame) {
  const shapes = [];
  for (const edits of reel.edits.slice(0, frame + 1)) {
    for (const [at, going, ...coming] of edits) shapes.splice(at, going, ...coming);
  }
  return shapes.map((number) => pool[number]).join("");
}

function entry(number) {
  const [name, value, items, hidden, back, came, gone] = pool[number];
  const line = make("div", "entry", make("span", "", name), make("b", "", value));
  if (!items) return line;
  const tile = (first) => (text, n) => make("span", came.includes(first + n) ? "came" : "held", text);
  const tiles = make("div", "tiles", ...items.map(tile(0)));
  if (hidden) tiles.append(make("span", "", say("more", { count: hidden })));
  tiles.append(...back.map(tile(items.length + hidden)));
  if (gone.length) tiles.append(make("span", "gone", `${gone.join(", ")} (${words.gone})`));
  return make("div", "", line, tiles);
}

function drawBoard(board, number) {
  const reel = board.reels[narrow.matches ? board.reels.length - 1 : 0];
  const [sentence, lit, entries] = pool[step().panels[number]];
  const svg = picture(reel.box, shapesAt(reel, (question() || step()).frame));
  svg.addEventListener("click", (event) => touch(svg, reel, event));
  const legend = board.legend.map(([markup, name]) => make("span", "", picture([0, 0, 24, 24], markup), name));
  const code = board.code.map((text) => make("li", "", text));
  if (code[lit] && !question()) code[lit].setAttribute("aria-current", "step");
  const listed = make("div", "", ...entries.map(entry));
  const told = [listed, make("p", "", sentence)];
  const racing = board.title ? told : [];
  $("panel").hidden = Boolean(board.title) || !(code.length || sentence);
  fill($("panel"), board.title ? [] : [make("ol", "", ...(sentence ? [] : code)), ...told]);
  return make("div", "board", make("h2", "", board.title), svg, make("div", "legend", ...legend), ...racing);
}

function drawCard() {
  const lines = pool[part.card].map((text) => make(text.startsWith("  ") ? "pre" : "p", "", text));
  fill($("card"), [...lines, ...part.answers.map((text) => make("p", "answer", text))]);
}

function score() {
  const total = say("score", run);
  const [commonest] = [...run.slips].sort((one, other) => other[1] - one[1]);
  return commonest ? say("most-often", { score: total, kind: commonest[0], count: commonest[1] }) : total;
}

function drawRun() {
  const asking = question();
  const said = [pool[(asking || step()).say], part.asks && run.index === last() ? score() : ""];
  fill($("boards"), part.boards.map(drawBoard));
  fill($("sentence"), [make("b", "", verdict), ` ${said.join(" ")}`]);
  Object.assign($("slider"), { max: last(), value: run.index });
  $("progress").textContent = say("step-of", { step: step().number, total: part.steps[last()].number });
  $("slider").setAttribute("aria-valuetext", $("progress").textContent);
  $("score").textContent = `${words["score-name"]} ${run.right} / ${run.answered}`;
  $("typed").inputMode = asking && asking.wants === "number" && !part.hasNegatives ? "decimal" : "text";
  fill($("buttons"), (asking ? pool[asking.buttons] : []).map(([key, name]) => {
    const button = make("button", "", name);
    button.type = "button";
    button.addEventListener("click", () => answer(key));
    return button;
  }));
}

function draw() {
  const hadFocus = $("buttons").contains(document.activeElement);
  const hidden = {
    parts: parts.length === 1, card: part.steps, boards: !part.steps, panel: true, answering: !part.asks,
    play: !last(), slider: !last(), progress: !last(), restart: !part.asks,
  };
  for (const id in hidden) $(id).hidden = Boolean(hidden[id]);
  const ended = { previous: place === 0, next: place === parts.length - 1 };
  Object.assign(ended, { back: ended.previous && !run.index, on: ended.next && run.index === last() });
  for (const id in ended) $(id).setAttribute("aria-disabled", ended[id]); // It keeps the focus.
  $("place").textContent = `${place + 1} / ${parts.length}`;
  const about = part.steps ? [part.title, pool[step().context]] : [];
  $("context").textContent = about.filter((text) => text && text !== words.title).join(" · ");
  $("note").textContent = part.note || "";
  $("play").textContent = playing ? words.pause : words.play;
  $("on").textContent = question() ? words.reveal : run.index === last() && !ended.next ? words.next : words.on;
  if (part.steps) drawRun();
  else {
    drawCard();
    fill($("sentence"), []);
  }
  if (hadFocus) ($("buttons").firstChild || $("check")).focus();
}

// Moving.

function wait(milliseconds) {
  clearTimeout(timer);
  playing = playing && run.index < last();
  if (playing && !question()) timer = setTimeout(stepOn, milliseconds);
  draw();
}

function go(index) {
  [run.index, verdict, playing] = [Math.max(0, Math.min(index, last())), "", false];
  wait(0);
}

function show(number) {
  if (!parts[number]) return;
  [place, part, run] = [number, parts[number], runs[number]];
  const questions = (part.steps || []).flatMap((each) => each.questions);
  part.hasNegatives = questions.some((each) => each.replies.some((reply) => pool[reply][0] < 0));
  $("typed").value = "";
  go(run.index);
}

// Ask about the next step if that is still to do, or else take it.
function advance() {
  verdict = "";
  if (step().questions.length && !run.asked.has(run.index)) run.asked.set(run.index, 0);
  else run.index += 1;
}

function stepOn() {
  advance();
  wait(STEP_MS);
}

function forward() {
  if (question()) return goOn(pool[question().solution]);
  if (run.index === last()) return show(place + 1);
  playing = false;
  stepOn();
}

const back = () => (run.index ? go(run.index - 1) : show(place - 1));

function toggle() {
  if (!playing && run.index === last()) go(0);
  playing = !playing;
  wait(0);
}

// Answering.

function goOn(said) {
  run.missed.delete(run.index);
  run.asked.set(run.index, run.asked.get(run.index) + 1);
  if (!question()) run.index += 1;
  verdict = said;
  $("typed").value = "";
  wait(READING_MS);
}

// A wrong answer gets its reason and a second try, and then the solution. First tries count.
function answer(key) {
  const asking = question();
  const [, reply] = asking.replies.map((each) => pool[each]).find(([guess]) => guess === key) || [];
  const [reason, kind] = pool[reply === undefined ? asking.otherwise : reply];
  const slip = pool[kind];
  const isFirstTry = !run.missed.has(run.index);
  run.answered += isFirstTry;
  run.right += isFirstTry && !slip;
  playing = true;
  if (!slip) return goOn(reason);
  if (!isFirstTry) return goOn(say("wrong", { solution: pool[asking.solution] }));
  run.missed.add(run.index);
  run.slips.set(slip, (run.slips.get(slip) || 0) + 1);
  verdict = say("again", { reason });
  $("typed").value = "";
  draw();
}

// Between two questions, bring the next one on at once.
function hurry() {
  while (!question() && run.index < last()) advance();
  wait(0);
}

const isEdge = (key) => key.includes("\n");

function touch(svg, reel, event) {
  const asking = question();
  if (!asking) return part.asks && hurry();
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
  const [left, top, width] = reel.box;
  const side = width / pool[reel.targets[0]].reduce((sum, [length]) => sum + length, 0);
  let column = (point.x - left) / side;
  const runsOfRow = (column >= 0 && pool[reel.targets[Math.floor((point.y - top) / side)]]) || [];
  const [, key] = runsOfRow.find(([length]) => (column -= length) < 0) || [];
  if (key && asking.wants === (isEdge(key) ? "edge" : "item")) answer(key);
}

// Capitals, accents and signs do not count, but two numbers stay apart: "2,3" is not "23".
const plain = (text) => text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").replace(/œ/g, "oe")
  .replace(/(\d)[^\p{L}\d]+(?=\d)/gu, "$1_").replace(/[^\p{L}\d_]/gu, "") || text;

function readNumber(text) {
  const isParted = words.thousands === "," && /^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text);
  const digits = text.replace(/,/g, isParted ? "" : ".").replace(/\s/g, "").replace("−", "-");
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(digits) ? Number(digits) : undefined;
}

// Give the key of the one answer that a text can mean. A name comes before a button's word.
function read(text, asking) {
  if (asking.wants === "number") return readNumber(text);
  const touched = part.boards[0].reels.flatMap((reel) => reel.targets.flatMap((row) => pool[row]));
  const known = [...touched.map(([, key]) => key), ...asking.replies.map((each) => pool[each][0])];
  let keys = [...new Set(known)].filter((key) => key && !key.startsWith("\t") && !isEdge(key));
  if (asking.wants === "edge") keys = keys.flatMap((one) => keys.map((other) => `${one}\n${other}`));
  if (asking.wants === "word") keys = [];
  const fitting = [
    keys.filter((key) => key === text),
    keys.filter((key) => plain(key) === plain(text)),
    pool[asking.buttons].filter(([, name]) => plain(name).startsWith(plain(text))).map(([key]) => key),
  ];
  return (fitting.find((found) => found.length === 1) || [])[0];
}

function submit(event) {
  event.preventDefault();
  const text = $("typed").value.trim();
  if (!question()) return hurry();
  if (!text) return $("typed").focus();
  const key = read(text, question());
  if (key !== undefined) return answer(key);
  verdict = say("unread", { text });
  $("typed").select();
  draw();
}

// Keys and buttons.

const KEYS = {
  ArrowRight: forward, PageDown: forward, " ": forward, ArrowLeft: back, PageUp: back,
  Home: () => go(0), End: () => go(last()), p: toggle, P: toggle,
};

function hear(event) {
  const { key, target } = event;
  const isTyping = target === $("typed") && (target.value.trim() || key.length === 1);
  if (event.ctrlKey || event.altKey || event.metaKey || isTyping) return;
  if (part.asks && /^\S$/u.test(key)) return $("typed").focus(); // The letter then lands there.
  if (part.asks && key === "Enter" && target === document.body) return submit(event);
  if (!KEYS[key] || (key === " " && target.tagName === "BUTTON")) return;
  event.preventDefault();
  KEYS[key]();
}

function restart() {
  runs[place] = newRun(part);
  show(place);
}

const CLICKS = {
  back, on: forward, play: toggle, restart, previous: () => show(place - 1), next: () => show(place + 1),
};
for (const id in CLICKS) $(id).addEventListener("click", CLICKS[id]);
for (const each of document.querySelectorAll("[data-word]")) each.textContent = words[each.dataset.word];
for (const each of document.querySelectorAll("[data-label]")) each.setAttribute("aria-label", words[each.dataset.label]);
$("typed").placeholder = words.answer;
$("typed").addEventListener("input", () => question() || hurry());
$("slider").addEventListener("input", (event) => go(Number(event.target.value)));
$("answering").addEventListener("submit", submit);
document.addEventListener("keydown", hear);
narrow.addListener(draw);
show(0);
