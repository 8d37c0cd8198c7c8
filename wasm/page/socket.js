// A WebSocket that the game polls once a tick.

/** @param {string} url */
export function dial(url) {
  /** @type {Uint8Array[]} */
  const received = [];
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const unsent = [];
  /** @type {WebSocket | undefined} */
  let socket;

  const connection = {
    /** Why the socket ended, once it has. */
    failure: "",
    take: () => (received.length > 0 ? received.splice(0) : null),
    /** @param {Uint8Array<ArrayBuffer>} message */
    send(message) {
      if (socket?.readyState === WebSocket.OPEN) socket.send(message);
      else if (!connection.failure) unsent.push(message);
    },
    close() {
      connection.failure ||= "closed";
      socket?.close(1000);
    },
  };

  try {
    socket = new WebSocket(url); // throws for a bad address, or ws: from an https: page
  } catch (error) {
    connection.failure = String(error);
    return connection;
  }
  socket.binaryType = "arraybuffer";
  socket.addEventListener("open", () => unsent.splice(0).forEach(connection.send));
  socket.addEventListener("message", ({ data }) => data instanceof ArrayBuffer && received.push(new Uint8Array(data)));
  socket.addEventListener("error", () => (connection.failure ||= "the connection failed"));
  socket.addEventListener("close", ({ code, reason }) => (connection.failure ||= `closed with ${code} ${reason}`));
  return connection;
}
