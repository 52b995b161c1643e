/** The socket to Chatcade. It never gives up, and tells Chatcade what OBS says of this source. */

import { cameFromLoader, watchObs } from "./obs.js";

/** @import { Frame, Heartbeat, Hello } from "./protocol.js" */

const BEAT_MS = 5000;
const MOST_UNANSWERED = 3;
const RETRY_MS = 1000;

/** @param {(frame: Frame) => void} receive */
export function connect(receive) {
  const hasLoader = cameFromLoader();
  /** @type {WebSocket | null} */
  let socket = null;
  let unanswered = 0;
  let build = "";
  let refused = false;
  const obs = watchObs(sendHeartbeat);

  function open() {
    const address = new URL("overlay/socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const opened = new WebSocket(address);
    refused = false;
    opened.onopen = () => {
      const given = new URLSearchParams(location.hash.slice(1));
      /** @type {Hello} */
      const hello = {
        type: "hello",
        token: given.get("token")?.trim() ?? "",
        show: given.get("show"),
      };
      opened.send(JSON.stringify(hello));
      sendHeartbeat();
    };
    opened.onmessage = ({ data }) => {
      /** @type {Frame} */
      const frame = JSON.parse(data);
      unanswered = 0;
      if ("scene" in frame) return receive(frame);
      if (frame.type === "refused") refused = true;
      if (frame.type === "welcome") build ||= frame.build;
      if (frame.type === "welcome" && frame.build !== build) {
        // Chatcade was upgraded under this page, whose scripts may not understand it.
        opened.onmessage = null;
        location.reload();
      } else receive(frame);
    };
    opened.onclose = () => drop(RETRY_MS);
    socket = opened;
    unanswered = 0;
  }

  /** @param {number} wait */
  function drop(wait) {
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
    receive({ type: "lost" });
    // Here, a refresh would now put OBS's error page on the stream. The file waits unseen, and
    // has the new token if this one was replaced.
    if (hasLoader && !refused) history.back();
    setTimeout(open, wait);
  }

  function sendHeartbeat() {
    if (socket?.readyState !== WebSocket.OPEN) return;
    /** @type {Heartbeat} */
    const beat = { type: "heartbeat", visible: obs.shown && obs.onAir, streaming: obs.streaming };
    socket.send(JSON.stringify(beat));
  }

  // A new token in the address doesn't load the page anew.
  addEventListener("hashchange", () => location.reload());
  // A cut cable closes nothing. Beats are counted, not timed, as hidden pages' timers run slow.
  setInterval(() => (++unanswered > MOST_UNANSWERED ? drop(0) : sendHeartbeat()), BEAT_MS);
  open();
}
