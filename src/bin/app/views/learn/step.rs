//! One step: its tasks in turn, each under its few words, and the way on.

use rookery::Piece;
use rookery::state::Bookmark;
use rookery::teach::course::{Question, Share, Step, Task};
use yew::prelude::*;

use super::code::CodeTask;
use super::computer::BeTheComputer;
use super::desk::use_work;
use super::find_all::FindAll;
use super::fold::Fold;
use super::parts::{paragraphs, prose};
use super::picking::Picking;
use super::question::Asking;
use super::race::{Compare, Predict};
use super::tightest::TightestFirst;
use crate::browser::{dom, storage};
use crate::context::{FirstNumber, use_text};
use crate::ui::button::Button;

const BOOKMARK: &str = "task";

#[derive(Clone, PartialEq)]
pub enum Setting {
    Course {
        is_passed: bool,
        /// The address of the step to go to, and the words for that.
        onward: Option<(String, String)>,
        ends_course: bool,
    },
    /// It shows just this one of the step's tasks.
    Lecture { task: usize },
}

#[derive(Clone, Copy, Default)]
struct Place {
    /// That of the task on screen.
    index: usize,
    tasks_done: usize,
    prediction: Option<Share>,
}

impl Place {
    fn before_reload(step: Step) -> Self {
        let stored = storage::load_bookmark(BOOKMARK, &step.to_string());
        let index = stored.and_then(|index| usize::try_from(index).ok());
        let index = index.filter(|&index| index < step.tasks().len()).unwrap_or(0);
        Self { index, tasks_done: index, prediction: None }
    }
}

#[derive(Properties, PartialEq)]
pub struct StepViewProps {
    pub step: Step,
    pub setting: Setting,
    pub takes_focus: bool,
    #[prop_or_default]
    pub on_pass: Callback<()>,
}

#[component]
pub fn StepView(props: &StepViewProps) -> Html {
    let words = &use_text().course;
    let &StepViewProps { step, takes_focus, .. } = props;
    let tasks = step.tasks();
    let is_course = matches!(props.setting, Setting::Course { .. });
    let work =
        use_work(step, || if is_course { Place::before_reload(step) } else { Place::default() });
    let Place { index, tasks_done, prediction } = work.get();
    let index = if let Setting::Lecture { task } = props.setting { task } else { index };
    let task = tasks[index];
    let screen = (words.screen)(task);
    let is_last = index + 1 == tasks.len();
    let is_done = tasks_done > index;

    let on_done =
        work.callback(move |place, ()| place.tasks_done = place.tasks_done.max(index + 1));
    let (title, way_on) = (use_node_ref(), use_node_ref());
    use_effect_with(index, move |&index| {
        if is_course {
            storage::save_bookmark(
                BOOKMARK,
                &Bookmark { list: step.to_string(), index: index.into() },
            );
        }
    });
    use_effect_with((index, title.clone()), move |(index, title)| {
        if takes_focus || *index > 0 {
            dom::focus(title.cast());
            dom::scroll_to_top();
        }
    });
    let was_done = use_memo(index, |_| is_done);
    use_effect_with((is_done, index, way_on.clone()), {
        let (on_pass, is_new) = (props.on_pass.clone(), is_done && !*was_done);
        move |(_, _, way_on)| {
            if is_new && is_last {
                on_pass.emit(());
            }
            // The two trees are read from their top.
            if is_new && !matches!(task, Task::Compare(_)) {
                dom::bring_into_view(way_on);
            }
        }
    });
    let go_to = |index| work.callback(move |place, ()| place.index = index);

    let is_passed = matches!(props.setting, Setting::Course { is_passed: true, .. });
    let key = index;
    let content = match task {
        Task::FindAll | Task::FillHeaps => html! { <FindAll {key} {task} {on_done} /> },
        Task::BeTheComputer => html! { <BeTheComputer {key} {on_done} /> },
        Task::Ask(Question::Cell) => html! { <Fold {key} {on_done} /> },
        Task::Ask(question) => html! { <Asking {key} {question} {on_done} /> },
        Task::Pick(pick) => html! { <Picking {key} {pick} {on_done} /> },
        Task::TightestFirst => html! { <TightestFirst {key} {on_done} /> },
        Task::Code(exercise) => html! { <CodeTask {key} {exercise} {is_passed} {on_done} /> },
        Task::Predict(race) => {
            let predict = work.callback(|place, share| place.prediction = Some(share));
            let on_predict = on_done.reform(move |share| predict.emit(share));
            html! { <Predict {key} {race} {prediction} {on_predict} /> }
        }
        Task::Compare(race) => {
            html! { <Compare {key} {race} {prediction} {on_done} /> }
        }
    };
    let piece = if step == Step::Estimate || (step == Step::Queens && index > 0) {
        Piece::Queen
    } else {
        Piece::Rook
    };
    let layout = match task {
        Task::Code(_) => Some("has-code"),
        Task::Ask(Question::Guess) if is_done => Some("has-walks"),
        _ => None,
    };
    html! {
        <div class={classes!("step", layout)}>
            <div class="idea">
                <h2 ref={title} class="title" tabindex="-1">
                    { (words.title)(step) }
                    if tasks.len() > 1 {
                        { " " }<small>{ format!("{} / {}", index + 1, tasks.len()) }</small>
                    }
                </h2>
                { paragraphs(screen.idea) }
                // Code is long, so on a phone its question must come before it.
                if let Task::Code(_) = task {
                    <h3>{ prose(screen.ask) }</h3>
                }
            </div>
            <ContextProvider<Piece> context={piece}>
                <ContextProvider<FirstNumber> context={FirstNumber::of(step.counts_from_zero())}>
                    { content }
                </ContextProvider<FirstNumber>>
            </ContextProvider<Piece>>
            <div ref={way_on} class="way-on">
                if let Setting::Course { onward, ends_course, .. } = &props.setting {
                    if *ends_course && is_done && is_last {
                        <p class="good" data-testid="solved">{ words.finished }</p>
                    }
                    <div {key} class="row">
                        if index > 0 {
                            <Button on_click={go_to(index - 1)}>{ words.go_back }</Button>
                        }
                        if (is_done || is_passed) && !is_last {
                            <Button class={classes!(is_done.then_some("primary"))} on_click={go_to(index + 1)}>{ words.go_on }</Button>
                        } else if let Some((href, name)) = onward.clone().filter(|_| is_done || is_passed) {
                            <a {href} class={classes!("button", is_done.then_some("primary"))}>{ name }</a>
                        }
                    </div>
                }
            </div>
        </div>
    }
}
