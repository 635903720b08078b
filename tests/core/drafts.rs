use rookery::state::{DraftEdit, Drafts, Kept, State, Stored};
use rookery::teach::source::{Language, skeleton};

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
    let code = skeleton(Language::Python, "One.\nTwo.");
    assert!(
        code.contains("def dfs(row, placed):\n    # One.\n    # Two.\n    return 0\n\n"),
        "{code}"
    );
    assert!(code.contains("sys.stdin") && !code.contains("ways"));
    for language in [Language::C, Language::Cpp] {
        let code = skeleton(language, "One.");
        assert!(code.contains("placed) {\n    // One.\n    return 0;\n}\n"), "{code}");
        assert_eq!(Language::of_code(&code), Some(language));
    }
}

#[test]
fn an_earlier_draft_is_python_until_another_language_is_pasted_over_it() {
    let languages =
        |drafts: &Drafts| Vec::from_iter(drafts.entries().iter().map(|one| one.language));
    let second = include_str!("../data/stored/drafts-v2.txt");
    assert_eq!(languages(&Drafts::read(second).unwrap()), [Some(Language::Cpp), None]);
    assert_eq!(Drafts::read(second).unwrap().write(), second);

    let mut state = State::new(None, "");
    state.kept.drafts = Drafts::read(include_str!("../data/stored/drafts-v1.txt")).unwrap();
    assert_eq!(codes(&state.kept.drafts), [(2, "print(\"车 &\")\n"), (1, "")]);
    assert_eq!(languages(&state.kept.drafts), [Some(Language::Python); 2]);
    let typed = |code: &str| DraftEdit::Type(code.into());
    let first = |edits: &[DraftEdit]| languages(&after(&state, edits.to_vec()).kept.drafts)[0];
    let pasted = typed("#include <cstdio>");
    assert_eq!(first(&[typed("x = 1")]), Some(Language::Python));
    assert_eq!(first(std::slice::from_ref(&pasted)), None);
    let insisted = [pasted, DraftEdit::SetLanguage(Language::Python), typed("#include <cstdio>\n")];
    assert_eq!(first(&insisted), Some(Language::Python));
}
