/** Requests to the HTTP API of docs/api.md. */

const UNREACHABLE = "The server can’t be reached. Check your connection.";

/** Its message is a sentence for the player. */
export class ApiError extends Error {
  /** @param {{error?: string, message?: string, game?: string}} answer */
  constructor(answer) {
    super(answer.message ?? UNREACHABLE);
    this.code = answer.error ?? "unreachable";
    this.game = answer.game;
  }
}

/**
 * @param {string} path
 * @param {RequestInit} [init]
 * @returns {Promise<any>}
 */
async function request(path, init) {
  let response;
  let answer;
  try {
    response = await fetch(`/api${path}`, init);
    answer = await response.json();
  } catch {
    throw new ApiError({});
  }
  if (!response.ok) throw new ApiError(answer);
  return answer;
}

/** @param {string} path */
export const get = (path) => request(path);

/** @param {string} path */
export const remove = (path) => request(path, { method: "DELETE" });

/**
 * @param {string} path
 * @param {object} [body] A file goes as it is.
 */
export const post = (path, body = {}) =>
  request(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  });
