//! Chinese for the puzzles.

use rookery::LineSet;
use rookery::teach::puzzle::{
    Choice, Effort, Feedback, Goal, Hint, Kind, LastMove, Mistake, Score, Win,
};

use super::regions::{advice, place};
use crate::text::entries::Puzzles;

pub const PUZZLES: Puzzles = Puzzles {
    choose: "选择谜题",
    kind: |kind| match kind {
        Kind::Regions => "分区",
        Kind::Unique => "唯一解",
        Kind::All => "找出全部",
        Kind::Build => "构造棋盘",
        Kind::Trace => "扮演计算机",
    },
    goal,
    how_to: |goal| match goal {
        Goal::Build { .. } => "点击任一位置，在格子和空洞之间切换。",
        Goal::Trace { .. } => "点格子放车，点车把它拿起，或在下面选择一步。",
        Goal::Regions | Goal::Unique { .. } | Goal::All { .. } => "点格子放车，点车把它拿起。",
    },
    score: |score| match score {
        Score::Rooks => "车数",
        Score::Placed => "已放",
        Score::Found => "已找到",
        Score::WaysNow => "当前方案数",
        Score::ToFind | Score::Target => "目标",
        Score::Taps => "点击",
        Score::Moves => "步数",
    },
    choice: |choice| match choice {
        Choice::Place(tile) => format!("放车 ({tile})"),
        Choice::Lift(tile) => format!("拿起 ({tile})"),
        Choice::Skip => "跳过这一行".to_owned(),
        Choice::Count => "计数".to_owned(),
        Choice::GiveUp { prunes: true } => "放弃".to_owned(),
        Choice::GiveUp { prunes: false } => "死路".to_owned(),
    },
    feedback: |feedback| match *feedback {
        Feedback::Hole => "那是空洞。车只能放在格子上。".to_owned(),
        Feedback::Attacked { tile, by } => format!(
            "第 {} 行第 {} 列的车与这个格子在同一{}，会攻击到它。",
            by.row + 1,
            by.column + 1,
            if tile.row == by.row { "行" } else { "列" }
        ),
        Feedback::SharesRegion { by, .. } => format!("{}的车与这个格子在同一个区域。", place(by)),
        Feedback::TookBack { tile, was_stuck: false } => {
            format!("已回溯，并划掉了{}。但它还没走到死路，所以这个叉未必对。", place(tile))
        }
        Feedback::TookBack { tile, .. } => format!("已回溯。试放的{}已被划掉。", place(tile)),
        Feedback::GuessWasNotTheCause => {
            "已回溯。死路是别的步骤造成的，所以没有划掉试放的格子。".to_owned()
        }
        Feedback::MoreToFind => "还没有：至少还差一个。".to_owned(),
        Feedback::New(index) => format!("这是第 {} 个方案。棋盘已清空，接着找吧。", index + 1),
        Feedback::Repeat(index) => {
            format!("这个方案已经有了，就是第 {} 个。放车的先后顺序不算区别。", index + 1)
        }
        Feedback::Wrong(wrong) => mistake(wrong),
        Feedback::Hint(ref reason) => hint(reason),
    },
    right_move,
    solved,
    declare: "我全找到了",
    level: |level| format!("难度 {level}"),
    standing: |solved, is_half_done| match (solved, is_half_done) {
        (0, false) => String::new(),
        (0, true) => "有一道做了一半".to_owned(),
        (_, false) => format!("已解 {solved} 道"),
        (_, true) => format!("已解 {solved} 道，有一道做了一半"),
    },
    practice: "练习",
    more: "更多",
    restart: "重来",
    hint: "提示",
    solution: "显示解答",
    solution_title: "解答",
    showing_solution: "正在显示解答。点击棋盘可回到你自己的尝试。",
    next: "下一题",
};

fn goal(goal: Goal, k: usize) -> String {
    match goal {
        Goal::Regions => format!("放 {k} 个车：每行、每列、每个区域各一个。"),
        Goal::Unique { is_guided } => format!(
            "放 {k} 个车，任意两个不同行也不同列。恰好只有一种放法。{}",
            if is_guided { "" } else { "受攻击的格子不再标出。" }
        ),
        Goal::All { is_guided } => format!(
            "找出放 {k} 个车的所有方案，任意两个车不同行也不同列。{}",
            if is_guided {
                ""
            } else {
                "这次不告诉你共有多少个，找齐了就说一声。"
            }
        ),
        Goal::Build { target, changes } => {
            format!("修改棋盘，使放 {k} 个车的方案恰好有 {target} 个。改 {changes} 处就能做到。")
        }
        Goal::Trace { prunes } => format!(
            "亲手走出搜索的每一步。放满 {k} 个车就计数；没放满时，{}。否则先从左到右试本行可用的格子，再跳过本行。一个车下面的分支都试完后，把它拿起。",
            if prunes {
                "剩余行数少于待放车数就放弃"
            } else {
                "行用完了就是死路"
            }
        ),
    }
}

fn numbers(set: LineSet) -> String {
    set.iter().map(|index| (index + 1).to_string()).collect::<Vec<_>>().join("、")
}

fn hint(hint: &Hint) -> String {
    match *hint {
        Hint::Staged(ref staged, stage) => advice(staged, stage),
        Hint::NoneMissing => {
            "逐一检查最上面的车能放的格子。还有哪个有你没找到的放法吗？".to_owned()
        }
        Hint::Forced(row) => {
            format!("每一行都要放一个车，而第 {} 行只有一个格子不受攻击。", row + 1)
        }
        Hint::Squeezed { rows, columns } if columns.is_empty() => format!(
            "第 {} 行需要一个车，但它的格子全都受到攻击。拿起一个攻击它们的车。",
            numbers(rows)
        ),
        Hint::Squeezed { rows, columns } => format!(
            "第 {} 行各需要一个车，可用的却只有第 {} 列。拿起一个挡路的车。",
            numbers(rows),
            numbers(columns)
        ),
        Hint::Missing { first, missing } => {
            format!(
                "按顺序找：固定最上面的车，试遍后面的放法。你还没找到的方案中，有 {missing} 个从标出的格子 ({first}) 开始。"
            )
        }
        Hint::Change { row, from, to } if from == to => format!(
            "有时要改几处，方案数才会变。先在第 {} 行改一处：方案数仍是 {from}，但它为下一处做好了准备。",
            row + 1
        ),
        Hint::Change { row, from, to } => format!(
            "其余的车在一个格子的行列之外有几种放法，这个格子就带来几个方案。在第 {} 行改一处，可以从 {from} 变成 {to}。",
            row + 1
        ),
        Hint::Rule(choice) => match choice {
            Choice::Place(_) => "这一行还有可用的格子没试过。要从左到右依次尝试。",
            Choice::Lift(_) => "最后放的车下面的分支都试完了，搜索要回溯到它。",
            Choice::Skip => "这一行没有可试的格子了，但还剩一个分支。",
            Choice::Count => "每次调用首先判断车是否都已放好。",
            Choice::GiveUp { .. } => "还有车没放。剩下的行够用吗？",
        }
        .to_owned(),
    }
}

fn mistake(mistake: Mistake) -> String {
    match mistake {
        Mistake::OtherRow(row) => return format!("搜索一次只处理一行，现在是第 {} 行。", row + 1),
        Mistake::TestsFirst => "新的调用要先做判断：车都放好了吗？还有行可用吗？",
        Mistake::CallIsOver => "那次调用已经结束。搜索现在要回溯到最后放的车。",
        Mistake::AlreadyTried => "这次调用已经试过那个格子了。",
        Mistake::TileWaiting => "这一行还有可用的格子没试。要从左到右依次尝试，最后才跳过。",
        Mistake::TooFewRooks => "车还没有放完，不能计数。",
        Mistake::NotAFailure => "先看车，再看行：车已经全部放好了。",
        Mistake::StillHope => {
            "按照规则，搜索还不能在这里放弃。就算这一行没有可用的格子，也还可以跳过它。"
        }
        Mistake::NotLatest => "拿起车的顺序与放车相反，最后放的最先拿。",
        Mistake::CallIsOpen => "那个车下面的分支（包括跳过）都试完之前，它不能动。",
    }
    .to_owned()
}

fn right_move(last_move: LastMove) -> String {
    let row = last_move.row + 1;
    let onward = if last_move.is_in_last_row {
        "已越过最后一行".to_owned()
    } else {
        format!("从第 {} 行开始", row + 1)
    };
    match last_move.choice {
        Choice::Place(tile) => format!("对。车占用第 {} 列，新的调用{onward}。", tile.column + 1),
        Choice::Skip => format!("对。第 {row} 行空着，新的调用{onward}。"),
        Choice::Lift(tile) => {
            format!("对。第 {} 列重新空闲，搜索回到第 {} 行。", tile.column + 1, tile.row + 1)
        }
        Choice::Count => "对。这是一个方案，调用返回 1。".to_owned(),
        Choice::GiveUp { prunes: false } => "对。没有行了，调用返回 0。".to_owned(),
        Choice::GiveUp { .. } => "对。剩下的行不够了，调用返回 0。".to_owned(),
    }
}

fn solved(win: Win, effort: Effort, has_peeked: bool) -> String {
    let remark = match win {
        _ if has_peeked => "你先看了解答，所以这次不计成绩。".to_owned(),
        Win::OnlyWay => "这就是唯一的放法。".to_owned(),
        Win::FoundAll(found) => format!("{found} 个方案全都找到了。"),
        Win::Built(fewest) if effort.taps == fewest => {
            let how = if effort.hints == 0 { "全靠自己算出" } else { "借助了提示" };
            format!("达到标准！{how}，点击次数不可能更少了。")
        }
        Win::Built(fewest) => {
            format!("你点了 {} 次，标准是 {fewest} 次。下一题试试先算好再点。", effort.taps)
        }
        Win::Traced(found) => format!("第一次调用已没有分支，返回 {found}。"),
    };
    format!("解出来了！{remark}")
}
