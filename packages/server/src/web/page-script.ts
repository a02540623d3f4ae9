import { ENDINGS } from "./endings";

/** Runs in the browser: counts down, reveals a one-shot on a click, and blanks the page when the note ends. */
export const PAGE_SCRIPT = `
const endings = ${JSON.stringify(ENDINGS)};
const main = document.querySelector("main");
const element = (id) => document.getElementById(id);
const readUrl = location.pathname.replace("/h/", "/api/handoffs/");
let ended = false;
let readHere = false;

// The lifetime comes from the server and is counted from before the request, so neither a wrong clock
// nor a slow network extends it. The wall clock covers sleep, when the monotonic one may stand still.
const lifetime = Number(main.dataset.msLeft);
const startedAt = Date.now() - performance.now();
const msLeft = () => lifetime - Math.max(performance.now(), Date.now() - startedAt);

function end(code) {
  if (ended) return;
  ended = true;
  const [heading, text] = endings[code];
  main.replaceChildren(element("ended").content.cloneNode(true));
  document.title = main.querySelector("h1").textContent = heading;
  main.querySelector("p").textContent = text;
  main.querySelector("h1").focus();
}

function tick() {
  if (ended) return;
  if (msLeft() <= 0) return end("HANDOFF_EXPIRED");
  const seconds = Math.ceil(msLeft() / 1000);
  const minutes = Math.floor(seconds / 60);
  element("time-left").textContent = "Expires in " + (
    minutes >= 60 ? Math.floor(minutes / 60) + " h " + (minutes % 60) + " min"
    : (minutes ? minutes + " min " : "") + (seconds % 60) + " s");
  element("time-left").classList.toggle("soon", seconds <= 60);
}

function run() {
  tick();
  if (!ended) setTimeout(run, msLeft() % 1000 || 1000);
}

// HEAD never consumes. It is how an open page learns that its note was withdrawn or taken.
async function check() {
  tick();
  if (ended || readHere || document.hidden) return;
  const response = await fetch(readUrl, { method: "HEAD" }).catch(() => undefined);
  const code = response?.headers.get("error-code");
  if (!readHere && code in endings) end(code);
}

async function reveal() {
  readHere = element("reveal").disabled = true;
  element("status").textContent = "";
  const answer = await fetch(readUrl + "?render=html", { headers: { accept: "application/json" } })
    .then((response) => response.json())
    .catch(() => ({ error: "No answer came. The note may or may not have been used up; you can try again." }));
  tick();
  if (ended) return;
  if (answer.code in endings) return end(answer.code);
  if (!answer.ok) {
    readHere = element("reveal").disabled = false;
    element("status").textContent = answer.error;
    return;
  }
  element("gate").remove();
  element("kind").textContent = "Read once. It is gone when you leave this page.";
  element("title").textContent = answer.handoff.title;
  element("body").innerHTML = answer.html;
  element("title").focus();
}

const button = element("reveal");
if (button) {
  button.hidden = false;
  button.addEventListener("click", reveal);
  // The back button must not bring back a note that was read once.
  addEventListener("pagehide", () => readHere && end("HANDOFF_TAKEN"));
}
document.addEventListener("visibilitychange", check);
setInterval(check, 15000);
run();
`;
