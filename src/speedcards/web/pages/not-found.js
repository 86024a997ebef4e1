import { h } from "../dom.js";

/** @param {HTMLElement} root */
export function mount(root) {
  root.append(h("main", { class: "notice" }, h("h1", {}, "speedcards")));
  return () => {};
}
