//! The ALSA functions that quad-snd calls, forwarded to a libasound that is loaded at run time.
//!
//! Linking the library would make its dev package a condition of building, and the library itself a condition of
//! starting, even for `verify`. This way a machine without it only lacks sound. See also tools/build.rs.

use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Set once a device has taken samples.
pub static PLAYING: AtomicBool = AtomicBool::new(false);

type Pointer = *mut c_void;

unsafe extern "C" {
    fn dlopen(file: *const c_char, flags: c_int) -> Pointer;
    fn dlsym(library: Pointer, name: *const c_char) -> Pointer;
}

fn find(name: &CStr) -> Pointer {
    const RTLD_NOW: c_int = 2;
    // SAFETY: both calls get NUL-terminated names, and the library is never closed.
    static LIBRARY: LazyLock<usize> =
        LazyLock::new(|| unsafe { dlopen(c"libasound.so.2".as_ptr(), RTLD_NOW) as usize });
    if *LIBRARY == 0 { std::ptr::null_mut() } else { unsafe { dlsym(*LIBRARY as Pointer, name.as_ptr()) } }
}

/// Defines each function as a call to libasound's one of that name. With no library it returns ALSA's "failed", -1.
macro_rules! forward {
    (#[$attribute:meta] $(fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {$(
        #[$attribute]
        pub unsafe extern "C" fn $name($($argument: $type),*) $(-> $result)? {
            let name = CStr::from_bytes_with_nul(concat!(stringify!($name), "\0").as_bytes());
            let address = $crate::platform::alsa::find(name.unwrap_or_default());
            if address.is_null() {
                return $(-1 as $result)?;
            }
            type Function = unsafe extern "C" fn($($type),*) $(-> $result)?;
            // SAFETY: the signatures are those of <alsa/pcm.h>, and the caller keeps ALSA's rules.
            unsafe { std::mem::transmute::<Pointer, Function>(address)($($argument),*) }
        }
    )*};
}

forward! {
    #[unsafe(no_mangle)]
    fn snd_pcm_prepare(pcm: Pointer) -> c_int;
    fn snd_pcm_recover(pcm: Pointer, error: c_int, silent: c_int) -> c_int;
    fn snd_pcm_hw_params(pcm: Pointer, params: Pointer) -> c_int;
    fn snd_pcm_hw_params_malloc(params: Pointer) -> c_int;
    fn snd_pcm_hw_params_free(params: Pointer);
    fn snd_pcm_hw_params_any(pcm: Pointer, params: Pointer) -> c_int;
    fn snd_pcm_hw_params_set_access(pcm: Pointer, params: Pointer, access: c_uint) -> c_int;
    fn snd_pcm_hw_params_set_format(pcm: Pointer, params: Pointer, format: c_int) -> c_int;
    fn snd_pcm_hw_params_set_buffer_size(pcm: Pointer, params: Pointer, frames: c_ulong) -> c_int;
    fn snd_pcm_hw_params_set_channels(pcm: Pointer, params: Pointer, channels: c_uint) -> c_int;
    fn snd_pcm_hw_params_set_rate_near(pcm: Pointer, params: Pointer, rate: Pointer, direction: Pointer) -> c_int;
    fn snd_pcm_sw_params(pcm: Pointer, params: Pointer) -> c_int;
    fn snd_pcm_sw_params_malloc(params: Pointer) -> c_int;
    fn snd_pcm_sw_params_free(params: Pointer);
    fn snd_pcm_sw_params_current(pcm: Pointer, params: Pointer) -> c_int;
    fn snd_pcm_sw_params_set_start_threshold(pcm: Pointer, params: Pointer, frames: c_ulong) -> c_int;
}

/// The functions that quad-snd reaches only through the three wrappers below.
mod real {
    use super::*;

    forward! {
        #[inline]
        fn snd_lib_error_set_handler(handler: extern "C" fn()) -> c_int;
        fn snd_pcm_open(pcm: Pointer, name: Pointer, stream: c_uint, mode: c_int) -> c_int;
        fn snd_pcm_wait(pcm: Pointer, timeout: c_int) -> c_int;
        fn snd_pcm_writei(pcm: Pointer, samples: Pointer, frames: c_ulong) -> c_long;
    }
}

/// With no sound card, ALSA would print a page of complaints.
#[unsafe(no_mangle)]
unsafe extern "C" fn snd_pcm_open(pcm: Pointer, name: Pointer, stream: c_uint, mode: c_int) -> c_int {
    extern "C" fn say_nothing() {}
    unsafe {
        real::snd_lib_error_set_handler(say_nothing);
        real::snd_pcm_open(pcm, name, stream, mode)
    }
}

/// quad-snd gives up on any error here, even a passing underrun or a laptop waking.
#[unsafe(no_mangle)]
unsafe extern "C" fn snd_pcm_wait(pcm: Pointer, timeout: c_int) -> c_int {
    let result = unsafe { real::snd_pcm_wait(pcm, timeout) };
    if result < 0 { unsafe { snd_pcm_recover(pcm, result, 1) } } else { result }
}

/// quad-snd reports each underrun on standard output, so it is told that all went well.
#[unsafe(no_mangle)]
unsafe extern "C" fn snd_pcm_writei(pcm: Pointer, samples: Pointer, frames: c_ulong) -> c_long {
    let result = unsafe { real::snd_pcm_writei(pcm, samples, frames) };
    PLAYING.store(result >= 0 || unsafe { snd_pcm_recover(pcm, result as c_int, 1) } >= 0, Relaxed);
    frames as c_long
}
