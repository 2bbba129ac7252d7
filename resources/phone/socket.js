// The line to the table. It mends itself, and never stores a tap to send later.

const PING_EVERY = 4000, PATIENCE = 4000, LONGEST_WAIT = 3000, ID_LENGTH = 12;
// The reasons for closing that trying again will not mend, as the server numbers them.
const FINAL = { 4001: "unknown", 4002: "replaced", 4003: "off" };

export function connect(key, on) {
  let socket = null, ended = false, wait = 250, retry = 0, deadline = 0;

  function open() {
    drop();
    ended = false;
    socket = new WebSocket(`ws://${location.host}/seat`);
    socket.binaryType = "arraybuffer";
    expectAnswer();
    socket.onopen = () => {
      send({ is: "hello", key });
      on.opened();
    };
    socket.onmessage = ({ data }) => {
      clearTimeout(deadline);
      deadline = 0;
      wait = 250;
      if (typeof data === "string") return on.message(JSON.parse(data));
      const id = new TextDecoder().decode(data.slice(0, ID_LENGTH));
      on.picture(id, new Blob([data.slice(ID_LENGTH)], { type: "image/png" }));
    };
    socket.onclose = ({ code }) => {
      if (!FINAL[code]) return lost();
      drop();
      ended = true;
      on.ended(FINAL[code]);
    };
  }

  function drop() {
    clearTimeout(retry);
    clearTimeout(deadline);
    deadline = 0;
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
      socket = null;
    }
  }

  function lost() {
    drop();
    on.lost();
    retry = setTimeout(open, wait);
    wait = Math.min(2 * wait, LONGEST_WAIT);
  }

  // A socket that died while the phone slept still looks open, so silence counts as a loss.
  function expectAnswer() {
    deadline ||= setTimeout(lost, PATIENCE);
  }

  function send(message) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    return true;
  }

  function check() {
    if (send({ is: "ping" })) expectAnswer();
  }

  function wake() {
    if (ended || document.hidden) return;
    if (socket) check();
    else open();
  }

  setInterval(check, PING_EVERY);
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  open();
  return { send, open };
}
