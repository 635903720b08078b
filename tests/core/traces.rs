use proptest::prelude::*;
use rookery::job::finish;
use rookery::teach::search::Move;
use rookery::teach::search::tree::{folded, whole};
use rookery::teach::trace::{Trace, Variable};

use crate::testing::seeded;

const RECORD: &str = "\
call 0 <module>()
line 5 \nglobal total 0
call 1 f(1)\nlocal n 1
line 2 \ncall 1 f(0)\nlocal n 0
line 3 \nglobal total 1
return 3 [1, 2]
line 4 \nlocal n \nraise 4 ValueError
raise 5 ValueError";

fn read(record: &str) -> Option<Trace> {
    finish(async |pace| Trace::read(record, "", pace).await)
}

#[test]
fn each_step_has_its_own_variables_and_stack() {
    let trace = read(RECORD).unwrap();
    let values =
        |variables: Vec<Variable>| Vec::from_iter(variables.iter().map(|one| one.value)).concat();
    let locals = (0..=trace.last_step()).map(|step| values(trace.locals(step)));
    assert_eq!(Vec::from_iter(locals), ["", "", "1", "1", "0", "0", "0", "", "", ""]);
    assert_eq!(trace.globals(5), [Variable { name: "total", value: "1", is_new: true }]);
    assert_eq!(trace.globals(4), [Variable { name: "total", value: "0", is_new: false }]);
    assert_eq!(
        Vec::from_iter(trace.stack(5).map(|call| &*call.label)),
        ["f(0)", "f(1)", "<module>()"]
    );
    assert_eq!(trace.innermost(6).result.as_deref(), Some("[1, 2]"));
    assert_eq!([1, 2, 9].map(|step| trace.calls_up_to(step)), [0, 1, 2]);
}

#[test]
fn over_and_out_pass_whole_calls() {
    let trace = read(RECORD).unwrap();
    assert_eq!([0, 1, 3, 4, 5].map(|step| trace.after(step, Move::Over).unwrap()), [1, 8, 6, 6, 6]);
    assert_eq!([5, 6, 9].map(|step| trace.after(step, Move::Out)), [Some(6), Some(8), None]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_record_is_refused_or_can_be_stepped_through(record in "((call|call|line|return|raise|local|global|x) [0-9a] [a-c ]{0,2}\n){0,30}") {
        let Some(trace) = read(&format!("call 0 main\n{record}")) else { return Ok(()) };
        let nodes = whole(&trace);
        prop_assert_eq!((nodes.len() as u64, nodes[0].last), (nodes[0].calls, trace.last_step()));
        for step in 0..=trace.last_step() {
            let running = folded(&trace, step).into_iter().filter(|node| node.spans(step));
            prop_assert_eq!(running.count(), trace.stack(step).count());
            for action in [Move::Forward, Move::Over, Move::Out] {
                prop_assert!(trace.after(step, action).is_none_or(|to| step < to && to <= trace.last_step()));
            }
            prop_assert!(trace.locals(step).iter().all(|variable| !variable.value.is_empty()));
        }
    }
}

#[test]
fn a_function_that_returns_nothing_shows_what_it_added_to_the_printed_counter() {
    let record = "call 1 main()\nglobal calls 0\nglobal ans 0\ncall 2 f(1)\nglobal calls 1\n\
        call 2 f(0)\nglobal calls 2\nreturn 3 \nglobal ans 1\nreturn 4 \nreturn 5 0";
    let added = |printed| {
        let trace = finish(async |pace| Trace::read(record, printed, pace).await).unwrap();
        trace.added(trace.innermost(2)).map(|(name, amount)| format!("{name} {amount}"))
    };
    assert_eq!([added("1\n"), added("7\n")], [Some("ans 1".to_owned()), None]);
}
