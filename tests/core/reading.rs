use proptest::prelude::*;
use rookery::formats::export::judge_input;
use rookery::formats::reader::{Event, MAX_TEXT_BYTES, Reader, decode, is_lone_word, read_paced};
use rookery::job::{Job, finish};
use rookery::{Board, count, read};

use crate::data;
use crate::testing::{boards, seeded};

const SAMPLE: &str = "2 1\n#.\n.#\n4 4\n...#\n..#.\n.#..\n#...\n-1 -1\n";
const SAMPLE_CASES: &str = "#./.# 1, ...#/..#./.#../#... 4";

/// The cases in a short form, or the error.
pub fn summary(text: impl AsRef<[u8]>) -> String {
    let cases = match read(text) {
        Ok(input) => input.cases,
        Err(error) => return error.to_string(),
    };
    let k = |k: Option<usize>| k.map_or(String::new(), |k| format!(" {k}"));
    let cases: Vec<_> =
        cases.iter().map(|case| case.board.spelled('#', '.', '/') + &k(case.k)).collect();
    cases.join(", ")
}

fn notices(text: &str) -> Vec<String> {
    read(text).unwrap().notices.iter().map(ToString::to_string).collect()
}

#[test]
fn damaged_samples_are_read() {
    let files = data::files("inputs/accept");
    assert_eq!(files.len(), 14);
    for (name, bytes) in files {
        assert_eq!(summary(&bytes), SAMPLE_CASES, "{name}");
        // The page decodes a file first.
        let text = finish(async |pace| decode(&bytes, pace).await).unwrap();
        assert_eq!(summary(text), SAMPLE_CASES, "{name}");
        assert_eq!(read(&bytes).unwrap().notices.is_empty(), name != "ellipsis", "{name}");
    }
}

#[test]
fn broken_samples_are_refused_with_line_and_cause() {
    let files = data::files("inputs/refuse");
    assert_eq!(files.len(), 9);
    for (name, bytes) in files {
        let (line, cause) = match name.as_str() {
            "ambiguous-ellipsis" => (2, "two or three dots"),
            "empty" => (1, "found none"),
            "glued-header" => (1, "did you mean “2 1”"),
            "missing-k" => (1, "k is missing"),
            "missing-row" => (4, "calls for 3, but the case ends after 2"),
            "negative-k" => (1, "negative number -3"),
            "short-row" => (3, "expected 3 cells, but found 2"),
            "stray-character" => (2, "“x”"),
            "too-large" => (1, "64 × 64"),
            _ => panic!("no expectation for {name}"),
        };
        let error = read(bytes).unwrap_err();
        assert!(error.line() == line && error.to_string().contains(cause), "{name}: {error}");
    }
}

#[test]
fn line_ends_and_encodings_change_nothing() {
    for end in
        ["\n", "\r\n", "\r", "\r\r\n", " \t\n", "\u{A0}\n", "\u{2028}", "\u{85}", "\u{200B}\n"]
    {
        for mark in ["", "\u{FEFF}"] {
            let text = format!("{mark}{}", SAMPLE.replace('\n', end));
            let (units, points) = (|| text.encode_utf16(), || text.chars().map(u32::from));
            for bytes in [
                text.clone().into_bytes(),
                units().flat_map(u16::to_le_bytes).collect(),
                units().flat_map(u16::to_be_bytes).collect(),
                points().flat_map(u32::to_le_bytes).collect(),
                points().flat_map(u32::to_be_bytes).collect(),
            ] {
                assert_eq!(summary(&bytes), SAMPLE_CASES, "{bytes:?}");
            }
        }
    }
    let gbk = b"\xD1\xF9\xC0\xFD\n3\xA1\xA11\n\xA3\xA3\xA1\xAD\n\xA3\xAE\xA3\xA3\xA1\xA3\n###\x1A";
    assert_eq!(summary(gbk), "#../.#./### 1");
    assert_eq!(summary(b"3\xA01\n#\x85\n\x85\n###"), "#../.../### 1");
    assert_eq!(read("2 1\r\n#.\r\n#\r\n").unwrap_err().line(), 3);
}

#[test]
fn text_with_one_meaning_is_read() {
    for (text, expected) in [
        ("#..\n.##", "#../.##"),
        ("100\n011", "#../.##"),
        ("1,0,0\n0,1,1\n,,\n", "#../.##"),
        (";1;0\n;0;1", "#./.#"),
        ("1\t0\t0\n0\t1\t1", "#../.##"),
        ("\"#\",\".\"\n\".\",\"#\"", "#./.#"),
        ("[[1, 0],\n [0, 1]]", "#./.#"),
        ("1.0,0.0\n0.00e+00 1.00E+00", "#./.#"),
        ("[[1, 1, 0], [0, 1, 1]]", "##./.##"),
        ("{{1,0},{0,1},}", "#./.#"),
        ("[1 1 0; 0 1 1]", "##./.##"),
        ("[[1 1]\n [1 1]]", "##/##"),
        ("[\"##.\", \".##\"]", "##./.##"),
        ("##. .##", "##./.##"),
        ("# #\n# #", "##/##"),
        ("| 1 | 0 |\n|---|---|\n| 0 | 1 |", "#./.#"),
        ("A,B\n1,0\n0,1", "#./.#"),
        ("| a | b |\n|---|---|\n| # | . |", "#."),
        ("\t#.\n.#\n-1 -1", "#./.#"),
        ("#…\n###", "#../###"),
        ("1 1\n1 1", "##/##"),
        ("1 0", "#."),
        ("1", "#"),
        ("1 1\n#", "# 1"),
        ("1 0\n1", "# 0"),
        ("2 1\n10\n0 1", "#./.# 1"),
        ("2\n1\n#.\n.#", "#./.# 1"),
        ("2,1\n#,.\n.,#\n-1,-1", "#./.# 1"),
        ("2 1\n#. .#", "#./.# 1"),
        ("2 1#. .#1 1#-1-1", "#./.# 1, # 1"),
        ("2 1 // n k\n\\#.\n.#\n−1 −1", "#./.# 1"),
        ("```text\n2 1\n#.\n.#\n```", "#./.# 1"),
        ("Sample Input: 2 1 #. .# -1 -1 Sample Output 2", "#./.# 1"),
        ("### 输入 #1\n2 1\n#.\n.#\n### 输出 #1\n2", "#./.# 1"),
        ("1 99999999999999999999999\n#", "# 999999999"),
        ("-1 -1", ""),
    ] {
        assert_eq!(summary(text), expected, "{text:?}");
    }
}

#[test]
fn text_with_two_meanings_or_none_is_refused() {
    for (text, expected) in [
        ("3 1\n##\n####\n###", "line 2: the row is too short"),
        ("2 1\n# . # .\n# #", "line 2: the row is too long: expected 2 cells, but found 4"),
        ("2 1\n#.\n1 1\n#", "line 3: a row is missing"),
        ("2 1\n#.\n01", "line 3: this board mixes"),
        ("1 0\n1 2", "line 2: expected 1 for a tile"),
        ("2 1\n#.\n3 1\n###", "line 3: a row is missing"),
        ("2 1\n#.", "line 2: a row is missing"),
        ("1 1\n-1 -1", "line 2: a row is missing"),
        ("2 1\n#.\n.#\n##", "line 4: expected a header"),
        (
            "2 1\n#1\n.#",
            "line 2: expected # for a tile or . for a hole, but found the character “1”",
        ),
        ("2 1\n#.\n.#x", "line 3: expected # for a tile"),
        ("2 2 1\n#.\n.#", "line 1: expected a header of two numbers"),
        ("1 1\n#\n0 0", "line 3: expected a board size"),
        ("0 2", "line 1: expected a board size"),
        ("##\n###\n###", "line 1: the row is too short"),
        ("#x#\n###", "line 1: expected # for a tile"),
        ("xx#\n###", "line 1: expected # for a tile"),
        ("NaN,0\n0,1", "line 1: expected"),
        ("1 0 1\nerror 0 1", "line 2: expected"),
        ("1.0,0.5", "line 1: expected"),
        ("# #\n## \n ##", "line 2: the spaces in this grid"),
        ("#  \n # \n  #", "line 2: the spaces in this grid"),
        ("1,0;0,1\n1,0;1,0", "line 1: expected one kind of separator"),
        ("1 1 0; 0 1 1", "line 1: expected one kind of separator"),
        ("##.//.##", "line 1: expected # for a tile"),
        ("r1 ###", "line 1: expected # for a tile"),
        ("101\n121", "line 2: expected 1 for a tile"),
        ("[1,,1]\n[1,1,0]", "line 1: expected one kind of separator"),
        ("1,1,1\n1,1", "line 2: the row is too short"),
        (
            "1,0\n2,1\n2,0",
            "line 2: expected 1 for a tile or 0 for a hole, but found “2” in column 1",
        ),
        (",a,b\nAnn,n/a,1\nBob,0,1", "line 2: expected 1 for a tile"),
        ("1,0,1\nx,1,0", "line 2: expected 1 for a tile"),
        ("1 1\n#\nn 2\n##\n##", "line 3: expected a header of two numbers"),
        ("2 k\n##\n##\n1 1\n#", "line 1: expected a header of two numbers"),
        ("#…\n…#", "line 1: the ellipsis"),
        ("##\nand another\n##", "line 2: expected a row, but found “and another”"),
        ("PK\x03\x04\x14\0", "line 1: expected text"),
        ("only words", "line 1: expected a board"),
        (&"#\n".repeat(65), "line 65: the board is too large"),
        (&"#".repeat(65), "line 1: the board is too large"),
    ] {
        assert!(summary(text).starts_with(expected), "{text:?} gave {}", summary(text));
    }
}

#[test]
fn guesses_and_omissions_are_reported() {
    assert_eq!(
        notices("Case one\n1 1\n#"),
        ["line 1: skipped “Case one”, which is not part of a board"]
    );
    assert!(notices("##\n##\n\n##")[0].starts_with("line 4: assumed that this row belongs"));
    assert_eq!(notices("##\n\n##\n\n##"), [""; 0]);
    assert_eq!(
        notices(&SAMPLE.repeat(2)),
        ["line 10: ignored everything from here on, because the input ended on line 9"]
    );
    assert_eq!(notices("1 1\n#\nOutput\n1\n1 1\n#").len(), 1);
    assert!(notices("#. .#")[0].contains("each group of cells"));
    assert_eq!(notices("1 1 # -1 -1 1 1 #").len(), 1);
}

#[test]
fn each_sample_of_a_whole_page_is_read() {
    let statement =
        "1321\nTime Limit: 1000MS\n##\n.#\nInput\nn k\n1 <= n <= 8\n-1 -1\nOutput\nC < 2^31.\n";
    for page in [
        format!("{statement}Sample Input\n{SAMPLE}Sample Output\n2\n1\nSource\nA contest"),
        format!("{statement}**样例输入** 复制\n```\n{SAMPLE}```\n样例输出\n2\n1"),
        format!("{statement}Sample Input: {}", SAMPLE.replace('\n', " ")),
        format!("<p>Use # and . here</p><p>Sample Input</p><pre class=\"sio\">{SAMPLE}</pre>"),
        SAMPLE.replace('\n', "<br />"),
        format!("<p><strong>Sample&nbsp;Input</strong></p>{}", SAMPLE.replace(' ', "&nbsp;")),
        SAMPLE.replace('#', "<span class=\"token\">&#35;</span>"),
        SAMPLE.replace("-1 -1", "- 1 - 1"),
        SAMPLE.replace("4 4", "-1 -1\nOutput 1\n2\nSee:\n#.\nInput 2\n4 4"),
    ] {
        assert_eq!(summary(&page), SAMPLE_CASES, "{page}");
    }
    assert_eq!(
        notices("Rooks\nUse # and .\nInput\n1 1\n#"),
        ["line 1: skipped the text from here to the sample’s heading on line 3"]
    );
    assert_eq!(summary("1 1\n#\nOutput\n1\nInput\n1 1\n1"), "# 1, # 1");
}

#[test]
fn a_lone_number_or_word_is_told_from_a_row() {
    assert!(["1", "0\n", "101", "35,280", "1,000", "rook", "棋盘"].into_iter().all(is_lone_word));
    assert!(!["#", "1,0,1", "1 0", "1\n1", "#.#"].into_iter().any(is_lone_word));
}

#[test]
fn any_long_text_is_read_with_pauses_and_keeps_few_notices() {
    for unit in ["\n", " ", ",\n", "word ", "word\n", "Input\n", "<p>", "2 1 #. .# "] {
        let text = format!("1 1\n#\n{}\n1 1\n#", unit.repeat(400_000 / unit.len()));
        let mut job = Job::new(async |pace| read_paced(&text, None, pace).await);
        let mut pauses = 0;
        let (input, error) = loop {
            match job.advance(100_000) {
                Some(result) => break result,
                None => pauses += 1,
            }
        };
        assert!(pauses > 20 && error.is_none() && input.notices.len() <= 100, "{unit:?}");
        assert_eq!(input.cases.len(), 2 + text.matches("2 1").count(), "{unit:?}");
    }
}

#[test]
fn an_endless_line_is_refused_and_endless_cases_stream() {
    let mut taken = 0;
    let endless = std::iter::repeat(b'#').inspect(|_| taken += 1);
    assert!(Reader::new(endless, None).next().unwrap().unwrap_err().to_string().contains("8 MiB"));
    assert_eq!(taken, MAX_TEXT_BYTES + 1);

    let mut endless_cases = Reader::new("1 1\n#\n".bytes().cycle(), None);
    for index in 0..1000 {
        match endless_cases.next() {
            Some(Ok(Event::Case(case))) => assert_eq!(case.line, 2 * index + 1),
            other => panic!("{other:?} in place of case {index}"),
        }
    }
}

#[test]
fn a_third_mark_further_down_shows_the_page_that_the_second_was_a_slip() {
    let text = "2 1\n#x\n.#\n-1 -1\n";
    let page = finish(async |pace| read_paced(text, None, pace).await).1.unwrap();
    assert_eq!((page.line(), page.marks()), (2, &[][..]));
    let program = read(text).unwrap_err();
    assert!(program.line() == 2 && program.to_string().contains("the character “x”"), "{program}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn grids_round_trip(board in boards(64)) {
        prop_assert_eq!(board.to_string().parse(), Ok(board.clone()));
        prop_assert_eq!(board.spelled('1', '0', '\n').parse(), Ok(board));
    }

    #[test]
    fn spreadsheet_grids_round_trip(board in boards(4), separator in "[ ,;\t]") {
        let cells = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(&separator);
        let rows: Vec<_> = board.spelled('1', '0', '\n').lines().map(cells).collect();
        prop_assert_eq!(rows.join("\r\n").parse::<Board>(), Ok(board));
    }

    #[test]
    fn judge_input_round_trips(board in boards(12), k in 0..14_usize) {
        let cases = read(judge_input([(&board, k)])).unwrap().cases;
        prop_assert_eq!((cases.len(), cases[0].k), (1, Some(k)));
        prop_assert!(cases[0].board.tiles().eq(board.tiles()));
        prop_assert_eq!(count(&cases[0].board, k), count(&board, k));
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_bytes_give_boards_or_a_printable_error(
        bytes in prop_oneof![
            prop::collection::vec(any::<u8>(), 0..60),
            "([#.…]{1,4}|[0-4]|-1|[ \n\n\n,\t]|[x>*/`\\\\-]|Input|输出){0,40}".prop_map(String::into_bytes),
            "([012x,,,;\t|\"\n\n]|Ann|Total|✓|<p>|Input\n){0,30}".prop_map(String::into_bytes),
        ],
    ) {
        if let Ok(text) = str::from_utf8(&bytes) && !text.contains('\0') {
            let (input, error) = finish(async |pace| read_paced(text, None, pace).await);
            prop_assert_eq!(error.map_or(Ok(input), Err), read(text));
        }
        match read(&bytes) {
            Ok(input) => prop_assert!(input.cases.is_sorted_by_key(|case| case.line)),
            Err(error) => {
                prop_assert!((1..=bytes.len() as u64 + 1).contains(&error.line()));
                prop_assert!(!error.to_string().contains(char::is_control));
            }
        }
    }
}
