/**
 * Keeps the screen on while nobody touches it. A classroom's plain `http` address has no wake
 * lock, but a browser also stays awake for a live video. A muted file would not do: Safari
 * wants sound from that, and Chrome a fifth of the screen.
 */

import { keepAwake } from "../awake.js";
import { h } from "../dom.js";

/** @type {HTMLVideoElement | undefined} */
let video;
let wanted = false;

function stillVideo() {
  const canvas = h("canvas", { width: 2, height: 2 });
  const brush = canvas.getContext("2d");
  const element = h("video", { playsinline: true, "aria-hidden": true, tabindex: -1 });
  // It has to be on the screen to count.
  element.style.cssText =
    "position:fixed;top:0;left:0;width:2px;height:2px;opacity:0.01;pointer-events:none";
  element.muted = true;
  element.srcObject = canvas.captureStream();
  // The stream has a frame only after the canvas changes.
  element.onplay = () => brush?.fillRect(0, 0, 2, 2);
  return element;
}

function follow() {
  if (!wanted || document.hidden) return video?.remove();
  video ??= stillVideo();
  if (!video.isConnected) document.body.append(video);
  if (video.paused) video.play().catch(() => {});
}

/**
 * @param {boolean} awake
 * @param {boolean} [busy] The player's own taps keep it on, and their game needs every frame.
 */
export function keepPartyAwake(awake, busy = false) {
  keepAwake(awake, "party");
  wanted = awake && !busy && !navigator.wakeLock;
  follow();
}

document.addEventListener("visibilitychange", follow);
// A phone that is saving power plays nothing until it is tapped.
addEventListener("pointerup", follow);
