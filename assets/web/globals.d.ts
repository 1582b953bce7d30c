// The globals of miniquad's gl.js and quad-snd's audio.js that the page uses.

/** The exports that the page calls itself. gl.js calls others. */
interface Game {
  main(): void;
  frame(): void;
  focus(hasFocus: boolean): void;
  mouse_up(x: number, y: number, button: number): void;
  resize(width: number, height: number): void;
}

/** Only Safari has this. */
interface Navigator {
  audioSession?: { type: string };
}

declare const canvas: HTMLCanvasElement;
declare const plugins: unknown[];
declare const importObject: {
  env: {
    init_webgl(version: number): void;
    audio_init(): void;
    setup_canvas_size(highDpi: boolean): void;
    sapp_schedule_update(): void;
  };
};
/** While this is true, one frame does not ask for the next. */
declare let blocking_event_loop: boolean;
/** Set once the game has opened its window. */
declare const gl: WebGLRenderingContext | undefined;
declare let wasm_memory: WebAssembly.Memory;
declare let wasm_exports: Game;
declare let audio_context: AudioContext | undefined;
declare const playbacks: { gain_node: GainNode }[];
declare function register_plugins(list: unknown[]): void;
declare function resize(target: HTMLCanvasElement, onResize: Game["resize"]): void;
