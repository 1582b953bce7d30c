//! How long a sound takes from the game's call to the sound server's output. It needs Linux, a display, and PulseAudio
//! or PipeWire with nothing else playing.

use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use ghostloop::platform::{self, Clip};
use macroquad::{audio::play_sound_once, window::Conf};

const TRIES: u64 = 60;
const LISTEN: [&str; 4] = ["--device=@DEFAULT_MONITOR@", "--format=s16le", "--channels=1", "--latency-msec=1"];
const HEADER: &[u8] =
    b"RIFF\x24\x02\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x44\xac\0\0\x88\x58\x01\0\x02\0\x10\0data\0\x02\0\0";

fn main() {
    let mut listener = Command::new("parec").args(LISTEN).stdout(Stdio::piped()).spawn().expect("parec is installed");
    let mut output = listener.stdout.take().expect("it was piped");
    let (noise, noises) = mpsc::channel();
    thread::spawn(move || {
        let mut samples = [0; 64];
        while output.read_exact(&mut samples).is_ok() {
            if samples != [0; 64] {
                let _ = noise.send(Instant::now());
            }
        }
    });

    platform::open_window(Conf::default().into(), async move {
        let click = Clip::load(&[HEADER, &[0x20; 512]].concat(), HEADER.len()).await.expect("the click is a WAV");
        // An idle server may be two seconds behind.
        thread::sleep(Duration::from_secs(3));
        measure("an effect, as the game plays it", &noises, || click.play(1.0));
        measure("the same through quad-snd's mixer", &noises, || play_sound_once(&click.sound));
    });
    listener.kill().and_then(|()| listener.wait()).expect("parec ends");
}

fn measure(what: &str, noises: &Receiver<Instant>, play: impl Fn()) {
    let mut delays = Vec::new();
    for index in 0..TRIES {
        // Uneven, so as to fall at every point of a block.
        thread::sleep(Duration::from_millis(100 + index * 37 % 93));
        noises.try_iter().for_each(drop);
        let start = Instant::now();
        play();
        delays.push(noises.recv_timeout(Duration::from_secs(5)).expect("the click is heard") - start);
    }
    delays.sort();
    println!("{what}: median {:.1?}, worst {:.1?}", delays[delays.len() / 2], delays[delays.len() - 1]);
}
