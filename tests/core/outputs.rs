use rookery::job::finish;
use rookery::teach::judge::{Console, Ending, Output, is_input, sample};

#[test]
fn untidy_output_is_read_and_not_accepted() {
    let expected = ["2".to_owned(), "1".to_owned()];
    let read = |text| {
        let output = Output::read(text, &expected);
        let answers: Vec<_> = output.answers.iter().map(String::as_str).collect();
        (
            answers.join(" "),
            output.stray.as_ref().map(|stray| stray.line),
            output.is_accepted(&expected),
        )
    };
    assert_eq!(read("\u{feff}2 \r\n\r\n1"), ("2 1".into(), None, true));
    assert_eq!(read("2"), ("2".into(), None, false));
    assert_eq!(read("2\n1\n0"), ("2 1 0".into(), None, false));
    assert_eq!(read("2 1"), ("2 1".into(), None, false));
    assert_eq!(read("2\n-1"), ("2 -1".into(), None, false));
    assert_eq!(read("2\nrow 3\n1\nexit code 0"), ("2 1".into(), Some(2), false));
    assert_eq!(read("Case #1: 2\nCase #2: 1"), ("2 1".into(), Some(1), false));
    assert_eq!(read("答案：2\n答案：1"), ("2 1".into(), Some(1), false));
    assert_eq!(read("21"), ("2 1".into(), None, false));
    assert_eq!(read("2.0\n1.0"), ("2.0 1.0".into(), None, false));
    assert_eq!(read("Segmentation fault: 11"), (String::new(), Some(1), false));
}

#[test]
fn a_flood_of_output_is_counted_and_not_kept() {
    let expected = ["2".to_owned(), "1".to_owned()];
    for flood in ["12\n".repeat(50_000), "12 ".repeat(50_000)] {
        let output = Output::read(&flood, &expected);
        assert_eq!((output.count, output.answers.len()), (50_000, 3));
    }
}

#[test]
fn what_a_console_adds_is_left_aside() {
    let read = |text: &str| {
        let console = finish(async |pace| Console::read(text, &sample(), pace).await);
        (console.printed.split_whitespace().collect::<Vec<_>>().join(" "), console.ending)
    };
    for (text, ending) in [
        ("/usr/bin/python3 a.py\n2\n1\n\nProcess finished with exit code 0", Ending::Finished),
        (
            "2\r\n1\r\n--------------------------------\r\nProcess exited after 0.02 seconds with return value 0\r\n请按任意键继续. . .",
            Ending::Finished,
        ),
        ("me@box:~$ ./a.out < test.in\n2\n1\nme@box:~$", Ending::Unknown),
        ("2 1\n#.\n.#\n2\n4 4\n...#\n..#.\n.#..\n#...\n1\n-1 -1", Ending::Unknown),
        ("2\n1\nProcess returned -1073741819 (0xC0000005)", Ending::Crashed),
        (
            "a.c: In function ‘main’:\na.c:3:1: warning: x\n  3 | gets(s);\n    | ^~~\n2\n1\nsh: 1: pause: not found\n$ ",
            Ending::Unknown,
        ),
        ("2\n1\nSegmentation fault (core dumped)", Ending::Crashed),
        ("2\n1\nTraceback (most recent call last):\nKeyboardInterrupt", Ending::TimedOut),
    ] {
        assert_eq!(read(text), ("2 1".to_owned(), ending), "{text}");
    }
    // A program that prints its boards is no echo, and a prompt is its own.
    assert_eq!(read("#.\n.#\n2\n1").0, "#. .# 2 1");
    assert_eq!(read("2\n----------\n|#.#|\n1\n----------").0, "2 ---------- |#.#| 1");
    assert_eq!(read("Enter n>\n2\n1").0, "Enter n> 2 1");
}

#[test]
fn an_input_is_told_from_an_output() {
    assert!(is_input(&sample()));
    for output in ["2\n1\n", "", "Case 1: 2", &format!("{}2\n1\n", sample())] {
        assert!(!is_input(output), "{output}");
    }
}
