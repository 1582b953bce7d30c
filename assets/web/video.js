// Records what the game shows and plays, with the browser's own recorder, and hands it over as a video.

import { download } from "./files.js";
import { hideBar, showBar } from "./notices.js";

/** H.264 with AAC plays in every chat program. Where a browser can't write that, WebM plays in most. */
const FORMATS = ["video/mp4;codecs=avc1.42E01F,mp4a.40.2", "video/webm;codecs=vp8,opus", "video/mp4", "video/webm"];
/** If Firefox is promised sound and gets none, it never finishes the video. */
const SILENT_FORMATS = ["video/mp4;codecs=avc1.42E01F", "video/webm;codecs=vp8", "video/mp4", "video/webm"];
const LONGEST_SIDE = 1280;
const FRAMES_A_SECOND = 30;
/** About 25 seconds fit the 10 MB that Discord allows. */
const BITS_A_SECOND = 3_000_000;

/**
 * A copy of the picture at a size that encoders take: even, not too large, and the same when the window changes.
 * @param {() => boolean} isWanted
 */
function film(isWanted) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(canvas.width, canvas.height));
  const [width, height] = [canvas.width, canvas.height].map((side) => 2 * Math.round((side * scale) / 2));
  const copy = Object.assign(document.createElement("canvas"), { width, height });
  const pen = copy.getContext("2d", { alpha: false });
  // WebGL's picture lasts only for its frame. This was asked for after the game's, so it comes after it in each.
  const draw = () => {
    pen?.drawImage(canvas, 0, 0, width, height);
    if (isWanted()) requestAnimationFrame(draw);
  };
  requestAnimationFrame(draw);
  return copy.captureStream(FRAMES_A_SECOND).getTracks();
}

/** @param {() => boolean} isWanted */
function listen(isWanted) {
  if (audio_context?.state !== "running") return [];
  const tap = audio_context.createMediaStreamDestination();
  // With nothing at all to hear, the recorder would wait for sound.
  const silence = new ConstantSourceNode(audio_context, { offset: 0 });
  silence.connect(tap);
  silence.start();
  // audio.js wires each sound straight to the speakers, so each is wired to the tap as well.
  const wire = () => {
    for (const playback of playbacks) playback.gain_node.connect(tap);
    if (isWanted()) requestAnimationFrame(wire);
    else silence.stop();
  };
  wire();
  return tap.stream.getTracks();
}

/**
 * Calls `started` once the recorder runs, with the way to stop it. Resolves to a notice for the player.
 * @param {string} name Without an ending.
 * @param {(stop: () => void) => void} started
 * @returns {Promise<string>}
 */
export async function record(name, started) {
  const formats = audio_context?.state === "running" ? FORMATS : SILENT_FORMATS;
  const mimeType = formats.find((format) => window.MediaRecorder?.isTypeSupported(format));
  if (!mimeType) return "This browser can't record a video.";
  let isRolling = true;
  const isWanted = () => isRolling;
  const tracks = [...film(isWanted), ...listen(isWanted)];
  /** @type {Blob[]} */
  const parts = [];
  try {
    const recorder = new MediaRecorder(new MediaStream(tracks), { mimeType, videoBitsPerSecond: BITS_A_SECOND });
    recorder.ondataavailable = (event) => parts.push(event.data);
    recorder.start();
    const stop = () => recorder.stop();
    started(stop);
    showBar("Recording a video.", [["Stop and save", stop]]);
    await new Promise((resolve) => (recorder.onstop = resolve));
  } finally {
    isRolling = false;
    for (const track of tracks) track.stop();
    hideBar();
  }

  const video = new Blob(parts);
  if (video.size === 0) return "The video was too short to save.";
  const file = `${name}.${mimeType.startsWith("video/mp4") ? "mp4" : "webm"}`;
  download(file, video);
  return `Video saved as ${file}`;
}
