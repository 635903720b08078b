//! Chinese for the course.

mod corrections;
mod screens;

use rookery::teach::course::{Chapter, Gap, Misfit, Miss, Race, Remark, Share, Step};
use rookery::teach::search::listing::Language;

use super::watch::line_name;
use crate::text::entries::Course;

pub const COURSE: Course = Course {
    contents: "课程的步骤",
    chapter: |chapter| match chapter {
        Chapter::Think => "找思路",
        Chapter::Write => "写程序",
        Chapter::MakeItFast => "让它更快",
    },
    title: |step| match step {
        Step::ByHand => "动手数一数",
        Step::TopRow => "从顶行开始",
        Step::MissNone => "一个不漏",
        Step::Recursion => "更小的问题",
        Step::AddUp => "把答案加起来",
        Step::BaseCases => "到哪里为止",
        Step::Computer => "你来当计算机",
        Step::Calls => "从棋盘到函数",
        Step::Order => "给代码排顺序",
        Step::Fill => "补上空缺",
        Step::Write => "完整写出来",
        Step::Bug => "找出错误",
        Step::Prune => "剪枝",
        Step::Remember => "记住答案",
        Step::Queens => "从车到皇后",
        Step::LookAhead => "前瞻",
        Step::Fewest => "最少优先",
        Step::Budget => "控制在预算内",
        Step::Estimate => "选学：估计规模",
    },
    place: |chapter, number, steps| format!("{chapter}：第 {number} 步，共 {steps} 步"),
    done: "已完成：",
    go_back: "上一题",
    go_on: "继续",
    next: |title| format!("下一步：{title}"),
    catch_up: |title| format!("还没完成：{title}"),
    finished: "你完成了整个课程。数独、迷宫和排课用的也是这三招：选择、深入、撤销。",
    screen: screens::screen,

    your_answer: "你的答案",
    check: "检查",
    type_a_number: "请输入一个整数。",
    right: "答对了。",
    not_yet: "还不对。",
    correction: corrections::correction,
    miss: |miss, first| match miss {
        Miss::Attacked { tile, by } => {
            let line = if tile.row == by.row {
                "同一行"
            } else if tile.column == by.column {
                "同一列，空洞挡不住攻击"
            } else {
                "同一条斜线"
            };
            format!("打叉的格子会被攻击：它和棋子在{line}。")
        }
        Miss::LeftOut(row) => format!("已选的都安全，但第 {} 行还有安全的格子没选。", row + first),
        Miss::OtherRows => "只放两个车：第 0 行一个，第 1 行一个。".to_owned(),
        Miss::NoChange => "这就是原来那一对。换一种放法，占用同样的列。".to_owned(),
        Miss::OtherColumn(column) => format!(
            "你的车占了第 {} 列，而之前的车没有占。这样下面各行可用的格子就不同了。",
            column + first
        ),
    },
    picked: "已选",
    earlier_call: "之前的放法",

    more_to_find: |found, first| {
        format!(
            "你找到了 {found} 个，还有别的。其中一个在第 {} 行第 {} 列有车。",
            first.row + 1,
            first.column + 1
        )
    },
    found_again: "这个已经找到过了。车都是一样的，先放哪个没有区别。",
    top_row: |column| {
        column.map_or("顶行不放".to_owned(), |column| format!("车在第 {} 列", column + 1))
    },
    heap_lacks: |column| match column {
        Some(column) => format!(
            "“车在第 {} 列”这一堆还不全。把车放在顶行的这一列，再把下面的格子逐个试一遍。",
            column + 1
        ),
        None => "最后一堆还不全。顶行空着，把两个车都放在下面。".to_owned(),
    },
    to_place: |k| format!("放 {k} 个车"),
    call_row: |row| row.map_or("没有行了".to_owned(), |row| format!("第 {} 行", row + 1)),
    call_state: |left, ways| format!("还要放 {left} · 累计 {ways}"),

    returns: |row, ways| {
        format!("第 {} 行也没有别的选择了，于是把累计的 {ways} 交给第 {row} 行。", row + 1)
    },
    run_and_check: "运行并检查",
    misfit: |misfit, code| match misfit {
        Misfit::Stray(_) => {
            format!("`{code}` 有缩进，应该放在循环或判断的里面，但它上面没有对应的 for 或 if。")
        }
        Misfit::Hollow(_) => {
            format!("`{code}` 里面还是空的。把属于它的、缩进更深的那一行移到它下面。")
        }
    },
    gap: |gap, language| match (gap, language) {
        (Gap::Found, Language::Cpp) => "如果 k 个车都放好了，返回 1",
        (Gap::Found, _) => "写一行 if：k 个车都放好了吗？",
        (Gap::Undo, _) => "撤销：取消这一列的标记",
        (Gap::Skip, _) => "加上这一行不放车的方案数",
    },
    empty_gap: "请在三个空里各写一行代码。",
    no_return: "第一个空还缺少要做的事。请在后面写上 `return 1;`。",
    choose_language: "选择你的语言。读入棋盘的部分已经写好了。",
    is_kept: "代码会自动保存。",
    set_aside: "之前的程序还在“调试”的草稿里。",
    replaced: "这是另一个程序了。请点“重新开始”，只改写错的那一行。",
    start_again: "重新开始",
    prints: |k, printed, right, before| {
        let after = if before > 0 { "在算过另一个棋盘之后，" } else { "" };
        format!("{after}在这个棋盘上放 {k} 个车，程序输出 {printed}，正确答案是 {right}。")
    },
    step_through: "单步查看",
    show_line: "告诉我是哪一行",
    over_budget: |calls, budget, language| {
        let how = if language == Language::Cpp {
            "加上 `#include <map>`，声明 `map<pair<int, vector<bool>>, long long> memo;`，用 `{row, used}` 作键。每换一个棋盘都要 `memo.clear()`。"
        } else {
            "在 `used = …` 旁边写上 `memo = {}`，让每个棋盘都从头开始。用 `(row, tuple(used))` 作键。"
        };
        format!(
            "答案都对，但它调用了 {calls} 次，而预算是 {budget} 次。它还在反复计算同样的问题，需要记忆化：在递归边界之后先查 memo，查到就直接返回；返回总和之前，把它存进 memo。{how}"
        )
    },

    share,
    predicted: "记下了。这一步结束时见分晓。",
    rivals: |race| match race {
        Race::Prune => ["朴素", "剪枝"],
        Race::Remember => ["剪枝", "再加记忆化"],
        Race::Queens => ["车", "皇后"],
        Race::LookAhead => ["剪枝", "前瞻"],
        Race::Fewest => ["前瞻", "再加最少优先"],
    },
    calls: |calls| format!("{calls} 次调用"),
    tree_note: "每次调用让树分一次叉，每个绿点是一个方案。",
    outcome: |prediction, truth, percent| {
        let remark = match prediction {
            Some(guess) if guess < truth => format!("你猜的是“{}”，实际省得更多。", share(guess)),
            Some(guess) if guess > truth => {
                format!("你猜的是“{}”，实际没有省那么多。", share(guess))
            }
            Some(_) => "你猜对了。".to_owned(),
            None => String::new(),
        };
        format!("**调用还剩 {percent}%。**{remark}")
    },
    watch_it: "单步观察这个搜索和它的代码",
    fold: "把树折起来",
    unfold: "展开",
    used_columns: "已用的列",
    row: |row| format!("第{row}行"),
    cell: |row, set, ways| format!("第 {row} 行，已用 {set}：{ways}。"),
    remark: |remark| match remark {
        Remark::Placed(line, 1) => {
            format!("别无选择：{}只剩一个可用格子。现在哪里的选择最少？", line_name(line))
        }
        Remark::Placed(line, open) => format!(
            "这是一次试探：{}有 {open} 个可用格子，没有比它更少的了。接着做做看。",
            line_name(line)
        ),
        Remark::NotTightest { own, fewest } => {
            format!(
                "这个格子所在的行、列、区域都至少有 {own} 个可用格子。而别处有一行、一列或一个区域只剩 {fewest} 个。"
            )
        }
        Remark::Attacked => "那是空洞，或者它的行、列、区域里已经有车了。".to_owned(),
        Remark::DeadEnd(line) => {
            format!("死路：{}没有可用的格子了。回溯：点最后放的车，把它拿起来。", line_name(line))
        }
        Remark::Lifted { was_forced: true } => {
            "这个车当时别无选择，没有别的格子可试。把前一个车也拿起来。".to_owned()
        }
        Remark::Lifted { .. } => "这个车是试探着放的。换另一个可用的格子试试。".to_owned(),
        Remark::NotLatest => "车要按相反的顺序拿起。最后放的那个有蓝框。".to_owned(),
        Remark::Solved => String::new(),
    },
    take_walks: |walks| format!("随机走 {walks} 次"),
    guesses: |guess, walks, mean, truth| {
        let mean =
            if walks > 1 { format!("{walks} 次的平均值是 {mean}。") } else { String::new() };
        format!("这一次猜 {guess}。{mean}搜索实际放了 {truth} 次皇后。")
    },
};

fn share(share: Share) -> &'static str {
    match share {
        Share::Most => "大部分",
        Share::Half => "约一半",
        Share::Quarter => "约四分之一",
        Share::TenthOrLess => "十分之一或更少",
    }
}
