use rookery::state::{DraftEdit, Drafts, Kept, State, Stored};
use rookery::teach::search::listing::skeleton;

fn after(state: &State, edits: impl IntoIterator<Item = DraftEdit>) -> State {
    let mut state = state.clone();
    edits.into_iter().for_each(|edit| state.apply(edit.into()));
    state
}

fn codes(drafts: &Drafts) -> Vec<(u32, &str)> {
    drafts.entries().iter().map(|draft| (draft.number, &*draft.code)).collect()
}

#[test]
fn opening_a_listing_never_replaces_a_draft_nor_repeats_one() {
    let open = || DraftEdit::Open("listing".into());
    let typed = |code: &str| DraftEdit::Type(code.into());
    let state = after(
        &State::new(None, "view=code"),
        [typed("mine"), open(), open(), typed("changed"), open()],
    );
    assert_eq!(codes(&state.kept.drafts), [(3, "listing"), (2, "changed"), (1, "mine")]);
    assert!(!state.link().fragment().contains("listing"));
    let state = after(&state, [DraftEdit::Choose(2), DraftEdit::DeleteOpen]);
    assert_eq!((state.draft, codes(&state.kept.drafts)), (3, vec![(3, "listing"), (1, "mine")]));
}

#[test]
fn two_tabs_that_change_one_draft_keep_both_texts_and_so_does_a_backup() {
    let base = after(&State::new(None, ""), [DraftEdit::Type("old".into())]);
    let [ours, theirs] = ["a\n[boards]\n", " b&code=+ "]
        .map(|code| after(&base, [DraftEdit::Type(code.into())]).kept);
    let merged = Drafts::merge(&base.kept.drafts, &ours.drafts, &theirs.drafts);
    assert_eq!(codes(&merged), [(1, "a\n[boards]\n"), (2, " b&code=+ ")]);
    assert_eq!(Drafts::merge(&base.kept.drafts, &base.kept.drafts, &theirs.drafts), theirs.drafts);
    let kept = Kept { drafts: merged, ..ours };
    assert_eq!(crate::through_backup(&kept), kept);
}

#[test]
fn the_skeleton_reads_the_input_and_leaves_the_search_to_write() {
    let code = skeleton("One.\nTwo.");
    assert!(
        code.contains("def dfs(row, placed):\n    # One.\n    # Two.\n    return 0\n\n"),
        "{code}"
    );
    assert!(code.contains("sys.stdin") && !code.contains("ways"));
}
