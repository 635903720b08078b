use rookery::state::link::BadKey;
use rookery::state::{Action, Progress, State, Stored};
use rookery::teach::lesson::{Step, culprit};
use rookery::teach::search::Bug;
use strum::IntoEnumIterator;

use crate::data;

#[test]
fn the_answers_and_quoted_figures_are_the_known_ones() {
    let keys: Vec<_> = Step::iter().map(Step::key).collect();
    assert_eq!(
        Vec::from_iter(keys.iter().map(|key| key.answer)),
        [4, 6, 6, 2, 2, 3, 2, 1, 9, 45, 2, 2, 20]
    );
    assert_eq!(keys[Step::Order as usize].figures, [4, 8]);
    assert_eq!(keys[Step::Prune as usize].figures[..3], [309, 106, 6]);
    assert_eq!(keys[Step::Memo as usize].figures, [1_952_457, 5_633]);
    assert_eq!(keys[Step::PruneQueens as usize].figures, [182_489, 4_022, 98, 91]);
    assert_eq!([29, 45, 46].map(culprit), [Some(Bug::BaseOrder), None, None]);
}

#[test]
fn the_lesson_resumes_unless_a_link_names_a_step() {
    let mut state = State::new(None, "view=learn&lesson=4");
    state.apply(Action::Pass(Step::Undo));
    let stored = || crate::through_backup(&state.kept);
    assert_eq!(State::resume(stored(), "view=learn").link().fragment(), "view=learn&lesson=4");
    assert_eq!(State::resume(stored(), "view=learn&lesson=1").lesson, Step::ByHand);
    assert_eq!(State::resume(stored(), "lesson=14").bad_link, [BadKey::Lesson]);
}

#[test]
fn progress_of_version_1_opens_whole_and_any_other_is_refused() {
    let text = data::text("stored/progress-v1.txt");
    let progress = Progress::read(text.trim()).unwrap();
    assert_eq!(
        (progress.lesson, &progress.passed[..]),
        (Step::Order, &[Step::ByHand, Step::AcrossHoles][..])
    );
    assert_eq!(
        progress.solved.iter().map(|id| &id.seed).collect::<Vec<_>>(),
        ["1", "第 3 周 a.b&c", ""]
    );
    assert_eq!(progress.write().replace("version=3", "version=1"), text.trim());
    for other in
        [text.replace("version=1", "version=4"), text.replace("all", "none"), text + "&x=1"]
    {
        assert_eq!(Progress::read(&other), None);
    }
}
