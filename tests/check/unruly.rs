//! Programs that do not behave.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;

use crate::{report_of, rookery_check};

const RIGHT: &str = env!("CARGO_BIN_EXE_rookery");

fn check_script(script: &str, time_limit: &str) -> Value {
    report_of(rookery_check().args([
        "--json",
        "--time-limit",
        time_limit,
        "--",
        "sh",
        "-c",
        script,
    ]))
}

/// Of the processes whose ids are in the file.
pub fn assert_none_is_running(ids: &Path) {
    let ids = fs::read_to_string(ids).unwrap();
    assert!(!ids.is_empty());
    for id in ids.lines() {
        let signal = Command::new("sh").args(["-c", &format!("kill -0 {id}")]).output().unwrap();
        assert!(!signal.status.success(), "{id} is still running");
    }
}

#[test]
fn each_is_stopped_and_reported() {
    for (script, time_limit, symptom, sign) in [
        ("while :; do :; done", "0.2", "timeout", "hangs"),
        ("yes >&2", "0.2", "timeout", "hangs"),
        ("yes 1", "10", "output", "floods"),
        ("echo 2; echo 1", "10", "output", "ignores-input"),
        ("cat >/dev/null", "10", "output", "no-answer"),
        (&format!("{RIGHT}; exit 3"), "10", "crash", "crashes"),
    ] {
        let report = check_script(script, time_limit);
        assert_eq!([&report["symptom"], &report["signs"][0]], [symptom, sign], "{script}");
        assert_eq!(report["input"], "1 1\n#\n-1 -1\n", "{script}");
    }
}

#[test]
fn children_are_stopped_even_if_they_leave_the_group() {
    let folder = tempfile::tempdir().unwrap();
    let ids = folder.path().join("ids");
    let leave = if cfg!(target_os = "linux") { "setsid" } else { "" };
    let start =
        format!("sleep 99 & echo $! >>{0}; {leave} sleep 99 & echo $! >>{0}", ids.display());
    let report = check_script(&format!("{start}; {RIGHT}"), "10");
    assert_eq!(report, crate::accepted(&["children"]));
    assert_eq!(check_script(&format!("{start}; wait"), "0.3")["symptom"], "timeout");
    assert_none_is_running(&ids);
}

#[test]
fn an_interrupted_check_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let ids = folder.path().join("ids");
    let script = format!("echo $$ >{}; exec sleep 99", ids.display());
    let mut command = rookery_check();
    command.args(["--", "sh", "-c", &script]).env("TMPDIR", folder.path()).stdout(Stdio::null());
    let mut check = command.spawn().unwrap();
    while !fs::read_to_string(&ids).is_ok_and(|text| text.ends_with('\n')) {
        assert!(check.try_wait().unwrap().is_none());
        thread::sleep(Duration::from_millis(10));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", check.id())]).status().unwrap();
    assert_eq!(check.wait().unwrap().code(), Some(130));
    assert_none_is_running(&ids);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn an_output_cannot_give_orders_to_the_terminal() {
    let output = rookery_check().args(["--", "printf", "\\033[2Jgone"]).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.contains("[2Jgone") && !text.contains('\x1b'), "{text}");
}
