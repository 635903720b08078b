//! English for each task of the course: its idea, its question, and what it teaches.

use rookery::teach::course::{Exercise, Pick, Question, Race, Task};

use crate::text::entries::Screen;

pub fn screen(task: Task) -> Screen {
    match task {
        Task::FindAll => Screen {
            idea: "A rook attacks along its row and its column. It stands on a tile, never on a hole, but it attacks across holes.\nA **placement** is a way to stand the rooks so that none attacks another.",
            ask: "Find every placement of 2 rooks. Press two tiles to make one.",
            learnt: "There are 4. The hard part was being sure that none is missing. That needs a method.",
        },
        Task::Ask(Question::TopRow) => Screen {
            idea: "Do not look at the whole board at once. Sort the placements by what they do in the top row.",
            ask: "Among all the placements of 2 rooks here, how many different top rows are there?",
            learnt: "There are 3: a rook on either tile, or no rook at all. Leaving a row empty is a choice too, and the easiest to forget.",
        },
        Task::FillHeaps => Screen {
            idea: "Sort the placements into three heaps, by their top row. Fill one heap at a time, and you miss none and count none twice.",
            ask: "Find every placement of 2 rooks, heap by heap.",
            learnt: "3 + 2 + 1 makes 6, and this time you can be sure.",
        },
        Task::Pick(Pick::LeftOpen) => Screen {
            idea: "On a bigger board a heap is big too. How do you count one? We want 3 rooks here, and the first is standing.",
            ask: "Pick every tile that the other two rooks can still use.",
            learnt: "Those 6 tiles are a smaller board, with 2 rooks to place: the same question again. Answering a question by asking smaller ones of the same kind is **recursion**.",
        },
        Task::Ask(Question::AddUp) => Screen {
            idea: "Each choice for the top row leaves a smaller board. The top row is gone, and so is the column of its rook.",
            ask: "Count each smaller board. So how many placements of 2 rooks does the big board have?",
            learnt: "4 + 3 + 4 makes 11. A board’s answer is the sum of its smaller boards’ answers, and each of those can be split in the same way.",
        },
        Task::Ask(Question::NoRooks) => Screen {
            idea: "The boards cannot shrink for ever. Some are so simple that we answer at once. These are the **base cases**.\nHere one run of choices, a **branch**, has placed both of our 2 rooks.",
            ask: "How many placements does this branch add to the total?",
            learnt: "1: the one on the board. With no rook left to place, the answer is 1.",
        },
        Task::Ask(Question::NoRows) => Screen {
            idea: "We want 2 rooks again. This branch placed one, and then left rows 2 and 3 empty. It never goes back up.",
            ask: "How many placements does this branch add?",
            learnt: "0. With a rook left to place and no row left, it is a **dead end**.",
        },
        Task::Ask(Question::Neither) => Screen {
            idea: "Here both happen at once. The second rook went into the last row, so no rook is left and no row is left.",
            ask: "How many placements does this branch add?",
            learnt: "1. So the order of the two tests matters: first ask whether the rooks are all placed, and only then whether the rows have run out.",
        },
        Task::BeTheComputer => Screen {
            idea: "Each smaller question is a **call**. They stack up, and only the newest is worked on.\nBoth rooks placed? Count it. No row left? Dead end. Otherwise try the row’s free tiles from the left, and then skip the row.",
            ask: "Make each move. Press a tile to place a rook. When its call has returned, press the rook to lift it.",
            learnt: "The first call returns 4. Choose, explore, undo: that is **backtracking**. Here is every call that you made, with what it returned. c1 stands for column 1.",
        },
        Task::Ask(Question::CallToPlace) => Screen {
            idea: "A program need not copy the smaller board. Our function is `dfs`, for depth-first search. `dfs(row, placed)` is told which row is next, and how many rooks stand above it, so it counts them up from 0. `used` marks their columns.\nCode counts rows from 0, so this is the call `dfs(2, 1)`.",
            ask: "It puts a rook on the framed tile. Which call counts the rest?",
            learnt: "`dfs(3, 2)`: one row down, and one rook more. In code, `dfs(row + 1, placed + 1)`, with `used[3]` set until that call returns.",
        },
        Task::Ask(Question::CallToSkip) => Screen {
            idea: "`dfs(2, 1)` has now tried each free tile of its row, and lifted each rook again. One choice is left: no rook in this row.",
            ask: "Which call counts those placements?",
            learnt: "`dfs(3, 1)`: one row down, and no rook more. In code, `dfs(row + 1, placed)`.",
        },
        Task::Code(Exercise::Order) => Screen {
            idea: "These lines are the whole search, for `k` rooks on `n` rows. `ways` is the sum, and `#` is a tile.\nTo move a line, press it, and then press where it should go. In C++, closing braces are added for you.",
            ask: "Put them in an order that works.",
            learnt: "It passes every test: the two base cases; then for each free tile mark, call and undo; then the skip; and last the sum is returned.",
        },
        Task::Code(Exercise::Fill) => Screen {
            idea: "Three lines are missing: three that are easy to get wrong.",
            ask: "Type each one.",
            learnt: "They test `placed == k`, clear `used[col]`, and add `dfs(row + 1, placed)`.",
        },
        Task::Code(Exercise::Write) => Screen {
            idea: "Now with no lines to lean on. The board has `n` rows and `n` columns, and takes `k` rooks.\nStart with the base cases. Then mark, call and undo for each free tile. Do not forget the skip.",
            ask: "Write the body of `dfs`, so that the checker accepts it.",
            learnt: "Accepted, on every board that was tried. You have solved a classic contest problem, number 1321 on the Peking University judge.",
        },
        Task::Code(Exercise::Bug) => Screen {
            idea: "Someone else wrote this. It has no skip: its loop over `i` tries the next rook in every row from `row` down. It counts in `total`.\nOne line is wrong. Run it first, and see what happens.",
            ask: "Mend it.",
            learnt: "The rook stands in row `i`, so the next call must start at `i + 1`. With `row + 1`, a row could be used twice.",
        },
        Task::Predict(Race::Prune) => Screen {
            idea: "Your search goes on even when too few rows are left for its rooks. Giving up on a hopeless branch is called **pruning**.",
            ask: "Predict: with pruning, how many of these calls will be left?",
            learnt: "",
        },
        Task::Ask(Question::Hopeless) => Screen {
            idea: "We want 4 rooks, and one is placed. Suppose that the search now skips row 1, then row 2, and so on.",
            ask: "Which is the first row at which a call cannot succeed?",
            learnt: "Row 4. It has `n - row` = 2 rows left, for `k - placed` = 3 rooks. So it can return 0 at once.",
        },
        Task::Compare(Race::Prune) => Screen {
            idea: "One more test, just after the base cases.",
            ask: "",
            learnt: "Every placement is still found. Pruning removes only failures, so it saves most when most branches fail.",
        },
        Task::Predict(Race::Remember) => Screen {
            idea: "Different branches can arrive at the very same smaller board. A **memo** keeps each answer, so that no question is worked out twice.",
            ask: "Predict: with a memo, how many of these calls will be left?",
            learnt: "",
        },
        Task::Pick(Pick::SameProblem) => Screen {
            idea: "The search once had the two rooks in the picture marked Earlier, and counted the ways to fill rows 2 and 3.",
            ask: "Place two rooks differently in rows 0 and 1, so that rows 2 and 3 face the same question.",
            learnt: "Columns 2 and 0, the other way round. A call depends only on its row and on which columns are used, not on which rook uses which.",
        },
        Task::Ask(Question::Cell) => Screen {
            idea: "This is the tree for 2 rooks on the board below it, with what each call returns. Fold it, and calls with the same row and used columns become one cell of a table.",
            ask: "Each number is the sum of those that its choices lead to. What is the missing one?",
            learnt: "Column 0, column 1 or the skip: 2 + 1 + 0 makes 3. The memo is this table, filled in as the search goes.",
        },
        Task::Ask(Question::Mask) => Screen {
            idea: "Here `memo` is a dictionary, or map: it keeps each answer under a **key**, the row and the used columns.\nOne number can stand for those columns: a **bit mask**. Column 0 is worth 1, column 1 is worth 2, and each next one twice as much. `1 << col` is that worth, `&` tests it, and `|` adds it.",
            ask: "Only column 0 is used, so `mask` is 1. A rook goes in column 2. What `mask` does the next call get?",
            learnt: "1 + 4 makes 5. The caller’s own `mask` is unchanged, so nothing needs undoing. The memo is read before the search, and written after it. The last two lines run for each new board.",
        },
        Task::Compare(Race::Remember) => Screen {
            idea: "A call that finds its answer in the memo returns at once.",
            ask: "",
            learnt: "Unlike pruning, a memo saves on successes too: most placements are now counted without being visited.",
        },
        Task::Predict(Race::Queens) => Screen {
            idea: "A queen attacks along its diagonals too. The search stays the same. Only the test for a free tile changes.",
            ask: "Predict: with 6 queens in place of 6 rooks, how many of these calls will be left?",
            learnt: "",
        },
        Task::Pick(Pick::OpenToQueens) => Screen {
            idea: "This queen attacks its row, its column and both its diagonals.",
            ask: "Pick every tile that is still safe.",
            learnt: "6 tiles, where a rook would leave 9. Each queen cuts more branches.",
        },
        Task::Ask(Question::Diagonal) => Screen {
            idea: "`used[col]` marks a column, because `col` is the same all the way down it. To mark a diagonal, we need a number like that.",
            ask: "Which is the same on all four framed tiles?",
            learnt: "`col - row` is 1 on each, and `row + col` does the same for the other diagonal. So two more arrays of marks will do.",
        },
        Task::Compare(Race::Queens) => Screen {
            idea: "These are the only lines that change. `n` is added so that no index is negative.",
            ask: "",
            learnt: "A stricter rule makes a smaller tree, since each clash is caught as soon as it appears. Change the test again, and the same search solves sudoku.",
        },
        Task::Predict(Race::LookAhead) => Screen {
            idea: "Pruning counts the rows that are left. To **look ahead** is to count only those that still have an open tile, and the same for columns.",
            ask: "Predict: if it looks ahead, how many of these calls will be left?",
            learnt: "",
        },
        Task::Ask(Question::RunOut) => Screen {
            idea: "Every row needs a rook. Four rows are left for four rooks, so pruning sees nothing wrong. Yet this branch is already lost.",
            ask: "Which row can no longer take a rook?",
            learnt: "Row 4: both its tiles are attacked. The pruned search would try every way to fill rows 2 and 3 before it found out.",
        },
        Task::Compare(Race::LookAhead) => Screen {
            idea: "A call now gives up as soon as too few rows or columns have an open tile.",
            ask: "",
            learnt: "Each call does more work, so looking ahead pays on boards with tight spots, and not on full ones.",
        },
        Task::Predict(Race::Fewest) => Screen {
            idea: "Nothing says that we must go from the top. The next puzzle has regions too. Call each row, column and region a **line**: each takes one rook.\nWe can decide the **tightest** line first, the one with the fewest open tiles.",
            ask: "Predict: with the tightest line first, how many of these calls will be left?",
            learnt: "",
        },
        Task::TightestFirst => Screen {
            idea: "Each row, column and coloured region takes one rook. A line with one open tile is forced. With two, you must guess, and may have to backtrack.",
            ask: "Solve it, always placing on a line with the fewest open tiles.",
            learnt: "Region F is forced, and after it one guess between two tiles is all that it takes. Every other rook is forced.",
        },
        Task::Compare(Race::Fewest) => Screen {
            idea: "The same puzzle and the same rules, in another order.",
            ask: "",
            learnt: "Forced moves come first, and a wrong guess fails early, near the top of the tree. Solvers for sudoku and timetables work this way.",
        },
        Task::Code(Exercise::Budget) => Screen {
            idea: "Back to your own program. For 7 rooks on a full 7 × 7 board, the plain search makes 180,216 calls. Which of this chapter’s ideas helps when few branches fail?",
            ask: "Get it down to 5,000 calls or fewer, with every answer still right.",
            learnt: "Accepted, and within the budget.",
        },
        Task::Ask(Question::Guess) => Screen {
            idea: "Will a search take a second or a year? Walk down once at random, and suppose that every branch is like yours. Say that you meet 8 free tiles, and then 5. Then the search places 8 queens in the first row, and about 8 × 5 in the second: 48 in all.",
            ask: "This walk met 4 free tiles, then 2, then 1, then none. How many queens does it guess that the whole search places?",
            learnt: "4 + 4 × 2 + 4 × 2 × 1 makes 20. One walk is rough, but the mean of many closes in on the truth. Try it on eight queens.",
        },
    }
}
