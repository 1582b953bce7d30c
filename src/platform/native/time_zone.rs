//! The local time zone, for the dates of files. std has none, so the C library is asked.

use std::ffi::c_void;

#[cfg(windows)]
type Time = i64;
#[cfg(not(windows))]
type Time = std::ffi::c_long;

unsafe extern "C" {
    #[cfg_attr(windows, link_name = "_localtime64")]
    fn localtime(moment: &Time) -> *mut c_void;
    #[cfg_attr(windows, link_name = "_mkgmtime64")]
    fn timegm(date: *mut c_void) -> Time;
}

/// How far local time was ahead at a moment, given in seconds since 1970: its local date, read as if it were UTC.
pub fn seconds_east_of_utc(moment: u64) -> i64 {
    let moment = moment as Time;
    // SAFETY: `localtime` gives null or a date in a buffer of its own, which only the game's main thread asks for.
    let date = unsafe { localtime(&moment) };
    if date.is_null() {
        return 0;
    }
    // SAFETY: as above.
    let local = unsafe { timegm(date) };
    i64::from(local.wrapping_sub(moment) as i32)
}
