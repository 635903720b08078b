//! Marking a folder of programs.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

use crate::rookery_check;

const RIGHT: &str = include_str!("../data/right-programs/plain.c");
const NOT_RESET: &str = include_str!("../data/wrong-programs/total-not-reset.c");
const ANY_TILES: &str = include_str!("../data/wrong-programs/tiles-choose-k.py");

fn folder_of(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = walkdir::WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let paths = entries.map(|entry| entry.unwrap().into_path());
    paths.map(|path| path.strip_prefix(folder).unwrap().display().to_string()).collect()
}

#[test]
fn a_class_gets_a_table_its_mistakes_a_spreadsheet_and_reports() {
    let in_gbk = [b"# coding: gbk\n# \xc6\xe5\xc5\xcc\n", ANY_TILES.as_bytes()].concat();
    let in_utf_16: Vec<u8> =
        format!("\u{feff}{RIGHT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let class = folder_of(&[
        ("-first.C", &in_utf_16),
        ("=SUM(1).c", NOT_RESET.as_bytes()),
        ("__MACOSX/._a.c", b"\0"),
        ("a/main.c", NOT_RESET.as_bytes()),
        ("a_main.c", b"int main() {\n  return 0\n}"),
        ("floods.c", b"int main() { for (;;) puts(\"1\"); }"),
        ("hangs.c", b"int main() { for (;;); }"),
        ("late.zip", b"PK"),
        ("notes.txt", b"Due on Friday. Start with\n#include <stdio.h>"),
        ("pasted.txt", RIGHT.as_bytes()),
        ("stops-its-check.py", b"import os\nos.kill(os.getppid(), 9)"),
        ("张三/棋盘.py", &in_gbk),
    ]);
    let before = names_in(class.path());
    let out = tempfile::tempdir().unwrap();
    let mut command = rookery_check();
    command.arg(class.path()).args([
        "--time-limit",
        "1",
        "--csv",
        "marks.csv",
        "--reports",
        "back",
    ]);
    let output = command.current_dir(&out).env("TMPDIR", out.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(4));
    assert_eq!(names_in(class.path()), before);

    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(said.matches("your own rights").count(), 1);
    for skipped in ["__MACOSX (", "late.zip (an archive", "notes.txt (not a program"] {
        assert!(said.contains(skipped), "{said}");
    }
    let text = String::from_utf8(output.stdout).unwrap();
    let slide = "Accepted: 2 of 9\nSkipped: 3, as listed at the start\n\nThe mistakes, commonest first\n\n\
        2 programs: The total is not reset\n    =SUM(1).c, a/main.c\n\n    Smallest input";
    assert!(text.contains(slide), "{text}");

    let table = fs::read_to_string(out.path().join("marks.csv")).unwrap();
    let starts = [
        "\u{feff}Program,Verdict,Mistake,Line",
        "'-first.C,Accepted",
        "'=SUM(1).c,Wrong Answer: one case spoils another,The total is not reset,",
        "a/main.c,Wrong Answer",
        "a_main.c,Compile Error,expected ';'",
        "floods.c,Wrong Answer: not one number a case,It prints without end",
        "hangs.c,Time Limit Exceeded",
        "pasted.txt,Accepted",
        "stops-its-check.py,Not checked",
        "张三/棋盘.py,Wrong Answer: too many,Picks any k tiles",
    ];
    assert_eq!(table.lines().count(), starts.len());
    for (line, start) in table.lines().zip(starts) {
        assert!(line.starts_with(start), "{line}");
    }

    let reports = out.path().join("back");
    assert_eq!(names_in(&reports).len(), 9);
    let report = fs::read_to_string(reports.join("a_main.c.2.report.txt")).unwrap();
    assert!(report.contains("at line 2") && !report.contains("/tmp"), "{report}");
}

#[test]
fn several_sources_give_one_json_object_each() {
    let class = folder_of(&[("a.c", RIGHT.as_bytes()), ("b.c", RIGHT.as_bytes())]);
    let check = |names: &[&str]| {
        let output =
            rookery_check().arg("--json").args(names).current_dir(&class).output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        let objects: Vec<Value> = text.lines().map(|line| line.parse().unwrap()).collect();
        (output.status.code().unwrap(), objects)
    };
    let (status, objects) = check(&["a.c", "b.c"]);
    assert_eq!(status, 0);
    assert_eq!([&objects[1]["file"], &objects[1]["symptom"]], ["b.c", "none"]);
    let (status, objects) = check(&["gone.c", "b.c"]);
    assert_eq!((status, objects.len()), (4, 2));
    assert!(objects[0]["error"].to_string().contains("cannot read"));
}

#[test]
#[cfg(target_os = "linux")]
fn names_in_gbk_are_read_and_a_neighbour_does_not_replace_a_library() {
    use std::os::unix::ffi::OsStrExt;
    let class = folder_of(&[("random.py", b"print(0)"), ("helper.py", ANY_TILES.as_bytes())]);
    let name = std::ffi::OsStr::from_bytes(b"\xd5\xc5\xc8\xfd.py");
    fs::write(class.path().join(name), "from random import seed\nimport helper").unwrap();
    let text =
        String::from_utf8(rookery_check().arg(class.path()).output().unwrap().stdout).unwrap();
    assert!(text.contains("Picks any k tiles\n    helper.py, 张三.py"), "{text}");
}

#[test]
fn what_would_waste_the_run_or_lose_a_program_is_refused_first() {
    let class = folder_of(&[
        ("a.c", RIGHT.as_bytes()),
        ("a.txt", RIGHT.as_bytes()),
        ("empty/notes.md", b""),
    ]);
    for (words, status, message) in [
        (&["empty"][..], 1, "found no .c"),
        (&[".", "--csv", "nowhere/marks.csv"], 1, "cannot write"),
        (&["typo", "--csv", "marks.csv"], 1, "cannot read"),
        (&["--csv", "a.txt", "a.c"], 2, "the name of a program"),
        (&["--csv", "a.c", "b.c"], 2, "the name of a program"),
    ] {
        let output = rookery_check().args(words).current_dir(&class).output().unwrap();
        assert_eq!(output.status.code(), Some(status));
        assert!(String::from_utf8(output.stderr).unwrap().contains(message), "{words:?}");
    }
}

#[test]
fn an_interruption_keeps_the_finished_rows() {
    let out = tempfile::tempdir().unwrap();
    let ids = out.path().join("ids");
    let waits = format!(
        "import os, time\nprint(os.getpid(), file=open({ids:?}, 'a'), flush=True)\ntime.sleep(99)"
    );
    // Only when the first is finished can one of these be running on every core.
    let cores = thread::available_parallelism().unwrap().get();
    let names: Vec<String> = (0..=cores).map(|number| format!("waits-{number}.py")).collect();
    let mut files = vec![("first.c", RIGHT.as_bytes())];
    files.extend(names.iter().map(|name| (name.as_str(), waits.as_bytes())));
    let class = folder_of(&files);

    let mut command = rookery_check();
    command.arg(class.path()).args(["--time-limit", "99", "--csv", "marks.csv"]).current_dir(&out);
    let check = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    while fs::read_to_string(&ids).unwrap_or_default().lines().count() < cores {
        thread::sleep(Duration::from_millis(10));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", check.id())]).status().unwrap();
    let output = check.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(String::from_utf8(output.stdout).unwrap().contains("Accepted: 1 of 1"));
    let table = fs::read_to_string(out.path().join("marks.csv")).unwrap();
    assert_eq!(table.lines().nth(1), Some("first.c,Accepted,,,,,,"));
    crate::unruly::assert_none_is_running(&ids);
}
