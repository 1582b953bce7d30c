// Browsers allow sound only after a gesture. audio.js asks before one, which logs a warning, and then tries only once.

export function wakeSound() {
  if (audio_context?.state === "running" || navigator.userActivation?.hasBeenActive === false) return;
  try {
    audio_context ??= new AudioContext();
    audio_context.resume().catch(() => {});
  } catch {
    // No sound here. The game sends none until the context runs.
  }
}

export function startSoundOnGesture() {
  importObject.env.audio_init = () => {};
  // Or an iPhone's silent switch would mute the game.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  for (const type of ["keydown", "mousedown", "touchend"]) addEventListener(type, wakeSound, true);
  document.addEventListener("visibilitychange", () => {
    // Frames stop in a hidden tab, but the music would go on.
    if (document.hidden) audio_context?.suspend().catch(() => {});
    else if (audio_context) wakeSound();
  });
}
