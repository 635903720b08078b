//! The Judge view: the answers to a whole input, and a check of someone's own.

use rookery::state::JudgeTexts;

use crate::components::judge::check::Check;
use crate::components::judge::input::InputBox;
use crate::components::judge::output::{cases, output};
use crate::components::judge::ruling::rule;
use crate::components::judge::test_file::test_file_card;
use crate::markup::*;
use crate::shell::use_shell;
use crate::task::{Same, use_task};
use crate::text::locale;

#[derive(PartialEq)]
pub struct JudgeView(pub JudgeTexts);
part!(JudgeView, use_judge_view);

#[hook]
fn use_judge_view(props: &JudgeView) -> Tag {
    let (shell, JudgeTexts { input, replaced, printed, seed }) = (use_shell(), &props.0);
    let ruling = use_task((input.clone(), locale()), |(input, _)| rule(input));
    let shared = ruling.clone().map(Same);
    let texts = div("judge-texts")
        .child(InputBox {
            input: input.clone(),
            can_take_back: replaced.is_some(),
            ruling: shared.clone(),
        })
        .child(output(ruling.as_deref(), &shell));
    div("judge-view")
        .child(test_file_card(seed, &shell))
        .child(div("column").child(texts).child(ruling.and_then(|ruling| cases(&ruling, &shell))))
        .child(Check { printed: printed.clone(), ruling: shared })
}
