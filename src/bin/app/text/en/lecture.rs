//! English for the lectures, and the teacher's notes.

use rookery::teach::course::{Lecture, Step};

use crate::text::entries::Lectures;

pub const LECTURES: Lectures = Lectures {
    title: |lecture| match lecture {
        Lecture::Backtracking => "Backtracking",
        Lecture::MakingItFast => "Making it fast",
    },
    minutes: |minutes| format!(" · {minutes} min"),
    parts: "The parts of the lecture",
    back: "Back",
    next: "Next",
    leave: "Leave the lecture",
    print_notes: "Print the notes",
    note,
};

fn note(step: Step) -> &'static str {
    match step {
        Step::ByHand => {
            "Take guesses first, then let the class call out placements. Enter one twice, in the other order, and ask why it does not count."
        }
        Step::TopRow => "Most will say 2. Enter it, and let them find the third.",
        Step::MissNone => "Give each third of the room a heap. Ask why no placement can be in two.",
        Step::Recursion => {
            "Before you check, ask what question is left. Let someone say that it is the same one."
        }
        Step::AddUp => {
            "Ask why the heaps add and do not multiply. Split the third board again on the blackboard."
        }
        Step::BaseCases => "Take a vote on each. The third is a common cause of Wrong Answer.",
        Step::Computer => {
            "Go round the room, one move each. Slow down at the first lift and the first skip, and point at the stack."
        }
        Step::Calls => {
            "Point out that rows now count from 0, and that `used` is shared by all the calls."
        }
        Step::Order => {
            "Open this part and run it once before the class, since the language is fetched the first time. Try the undo before the call on purpose, and read what it says."
        }
        Step::Bug => {
            "Run it, and have pairs explain the board before anyone names a line. For homework, set “Fill in the gaps” and “Write it whole”."
        }
        Step::Prune => {
            "Take a vote on each prediction. Ask what pruning would save with only 2 rooks: very little, since there are rows to spare."
        }
        Step::Remember => {
            "Fold and unfold the tree a few times, and follow two calls into one cell. This is dynamic programming."
        }
        Step::Queens => {
            "Ask whether the memo would still work. It would need the diagonals too, and then few calls are alike."
        }
        Step::LookAhead => {
            "Ask what it would save on a board with no holes: nothing that pruning does not."
        }
        Step::Fewest => {
            "At the guess, take the upper or left tile first. It leads to a dead end, so the class gets to backtrack. For homework, set “Beat the budget”."
        }
        Step::Estimate => {
            "Take single walks to show how they scatter, and then a hundred. Leave this part out if time is short."
        }
        // These are homework.
        Step::Fill | Step::Write | Step::Budget => "",
    }
}
