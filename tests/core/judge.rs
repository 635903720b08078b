use rookery::formats::reader::decode;
use rookery::job::finish;
use rookery::state::{Action, JudgeEdit, State};
use rookery::teach::examples::Example;
use rookery::teach::judge::{Cause, Diagnosis, Output, Question, sample, test_file};
use rookery::teach::lab::{is_within_judge_limits, prints};
use rookery::teach::search::Bug;
use rookery::{Board, count, count_plain};
use strum::IntoEnumIterator;

use crate::data;

fn questions(input: &str) -> Vec<Question> {
    let cases = rookery::read(input).unwrap().cases;
    cases.into_iter().map(|case| (case.board, case.k.unwrap())).collect()
}

fn broken(bug: Bug, questions: &[Question]) -> Vec<u64> {
    let answer = |(board, k): &Question| finish(async |pace| prints(bug, board, *k, pace).await);
    questions.iter().map(|question| answer(question).unwrap()).collect()
}

fn diagnose(questions: &[Question], printed: &[u64]) -> Diagnosis {
    let expected: Vec<_> =
        questions.iter().map(|(board, k)| count(board, *k).unwrap().to_string()).collect();
    let text: String = printed.iter().map(|answer| format!("{answer}\n")).collect();
    let output = Output::read(&text, &expected);
    finish(async |pace| rookery::teach::judge::diagnose(questions, &expected, &output, pace).await)
}

fn causes(questions: &[Question], printed: &[u64]) -> Vec<Cause> {
    diagnose(questions, printed).causes.into_iter().map(|(cause, _)| cause).collect()
}

fn running_total(answers: &[u64]) -> Vec<u64> {
    (1..=answers.len()).map(|length| answers[..length].iter().sum()).collect()
}

#[test]
fn a_test_file_is_fair_and_holds_the_hard_cases() {
    for seed in 0..50 {
        let file = test_file(&seed.to_string());
        let questions = questions(&file.input);
        assert!(questions.iter().all(|(board, k)| is_within_judge_limits(board, *k)));
        let answers = questions.iter().map(|(board, k)| format!("{}\n", count(board, *k).unwrap()));
        assert_eq!(file.output, answers.collect::<String>());
        assert!(file.input.ends_with("-1 -1\n") && file.output.contains("\n0\n"));
        assert!(questions.contains(&Example::Diagnostic.setup()));
        assert!(questions.windows(2).any(|pair| pair[0].0.rows() == 8 && pair[1].0.rows() == 2));
    }
    assert_eq!(test_file("课程").input, test_file("课程").input);
    assert_ne!(test_file("a").input, test_file("b").input);
}

#[test]
fn a_test_file_leads_to_each_bug_alone_and_to_none_for_a_correct_program() {
    for seed in ["1321", "", "another seed"] {
        let questions = questions(&test_file(seed).input);
        let right: Vec<u64> = questions.iter().map(|(board, k)| count_plain(board, *k)).collect();
        assert_eq!(causes(&questions, &right), []);
        assert_eq!(causes(&questions, &running_total(&right)), [Cause::NotReset]);
        for bug in Bug::iter() {
            let printed = broken(bug, &questions);
            assert_eq!(diagnose(&questions, &printed).causes, [(Cause::Bug(bug), questions.len())]);
            assert_eq!(causes(&questions, &running_total(&printed)), [Cause::BugAndNotReset(bug)]);
        }
        let mut unexplained = right;
        unexplained[9] += 1000;
        assert_eq!(causes(&questions, &unexplained), []);
    }
}

#[test]
fn the_sample_alone_leaves_several_suspects() {
    let suspects = [Bug::NoSkip, Bug::SkipIfStuck].map(Cause::Bug);
    assert_eq!(causes(&questions(&sample()), &[1, 1]), suspects);
}

#[test]
fn a_wrong_answer_on_a_large_board_is_out_of_reach() {
    let diagnosis = diagnose(&[(Board::clamped(13, 13, |_| true), 1)], &[13]);
    assert_eq!(diagnosis, Diagnosis { causes: Vec::new(), is_out_of_reach: true });
}

#[test]
fn untidy_output_is_read_and_not_accepted() {
    let expected = ["2".to_owned(), "1".to_owned()];
    let read = |text| {
        let output = Output::read(text, &expected);
        let answers: Vec<_> = output.answers.iter().map(|(answer, _)| answer.as_str()).collect();
        (
            answers.join(" "),
            output.stray.as_ref().map(|stray| stray.0),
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
fn a_replaced_input_can_be_brought_back() {
    let mut state = State::new(None, "view=judge");
    let edits = [JudgeEdit::TypeInput("mine".into()), JudgeEdit::LoadInput("file".into())];
    for edit in edits.into_iter().chain([JudgeEdit::LoadInput("file".into()), JudgeEdit::TakeBack])
    {
        state.apply(Action::EditJudge(edit));
    }
    assert_eq!(
        (&*state.judge_texts.input, state.judge_texts.replaced.as_deref()),
        ("mine", Some("file"))
    );
}

#[test]
fn a_file_reads_the_same_once_it_is_in_the_box() {
    for (name, bytes) in [data::files("inputs/accept"), data::files("inputs/refuse")].concat() {
        let text = finish(async |pace| decode(&bytes, pace).await);
        assert_eq!(text.and_then(rookery::read), rookery::read(&bytes), "{name}");
    }
}
