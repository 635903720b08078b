//! Chinese for the Bug lab.

use std::cmp::Ordering;

use rookery::teach::search::Bug;
use rookery::teach::search::audit::Fault;

use crate::text::entries::Lab;
use crate::text::numbers::grouped;

pub const LAB: Lab = Lab {
    pick: "选择一种错误",
    previous: "上一种错误",
    next: "下一种错误",
    bug,
    sample: |profile| {
        let [(first, first_right), (second, second_right)] = profile.sample;
        if profile.passes_sample() {
            ("能过样例", format!("它在样例上输出 {first} 和 {second}，所以你察觉不到。"))
        } else {
            (
                "过不了样例",
                format!("它输出 {first} 和 {second}，而不是 {first_right} 和 {second_right}。"),
            )
        }
    },
    smallest: "能暴露它的最小棋盘",
    predict: "在这个棋盘上，它会输出什么？",
    guess: |guess| match guess {
        Ordering::Less => "偏小",
        Ordering::Equal => "正确答案",
        Ordering::Greater => "偏大",
    },
    show_answers: "直接看答案",
    predicted: |guess, is_right| {
        format!(
            "你猜的是“{guess}”。{}",
            if is_right { "猜对了。" } else { "在这个棋盘上不是这样。" }
        )
    },
    on_this_board: "当前棋盘上的答案",
    prints: "它的输出",
    right: "正确答案",
    running: "正在运行…",
    no_answer: "没有结果",
    compared: |wrong, right| match grouped(&wrong.abs_diff(right)) {
        gap if wrong < right => format!("在这个棋盘上少了 {gap}。"),
        gap if wrong > right => format!("在这个棋盘上多了 {gap}。"),
        _ => "在当前的 k 下，这个棋盘暴露不了该错误。换个 k 也许可以。".to_owned(),
    },
    over_budget: |tally| {
        format!(
            "它在 {} 次调用后达到了工作量上限，此时已数到 {}。棋盘或 k 小一些就能运行完。",
            grouped(&tally.calls),
            grouped(&tally.found)
        )
    },
    divergence: "从哪里开始出错",
    diverges_at: |step| format!("它在第 {step} 步与正确程序分道扬镳"),
    never_diverges: "在这个棋盘上，它的每一步都和正确程序相同。",
    correct: "正确",
    broken: "错误",
    go_to_divergence: "跳到第一个出错的步骤",
    watch: "从头单步运行",
    mistakes: "它错在哪里",
    group: |fault, size| match (fault, grouped(&size)) {
        (Fault::Missed, size) => format!("漏掉了 {size} 个方案"),
        (Fault::Repeated(_), size) => format!("重复计算了 {size} 个方案"),
        (_, size) => format!("多算了 {size} 种不合法的摆法"),
    },
    fault: |fault| {
        Some(match fault {
            Fault::Missed => return None,
            Fault::Repeated(times) => format!("{} 次", grouped(&times)),
            Fault::OnHole => "在空洞上".to_owned(),
            Fault::SharedRow => "同一行".to_owned(),
            Fault::SharedColumn => "同一列".to_owned(),
            Fault::WrongNumber(number) => format!("{number} 个车"),
        })
    },
    and_more: |count| format!("还有 {count} 个"),
    partial: |limit| {
        format!(
            "要检查的太多了，这里最多只看它数到的前 {limit} 个。棋盘或 k 小一些就能看到全部，包括漏掉的方案。"
        )
    },
    no_mistakes: "在这个棋盘上没有错：每个方案恰好数了一次。",
};

pub fn bug(bug: Bug) -> (&'static str, &'static str) {
    match bug {
        Bug::NoSkip => (
            "从不跳过一行",
            "车比行少时，总有几行要空着。如果少了跳过一行的那次调用，或者没有加上它的答案，车就只能放在最上面的 k 行。",
        ),
        Bug::SkipIfStuck => (
            "无处可放才跳过",
            "让一行空着是一种选择，而不是迫不得已。这个程序只在一行没有可用格子时才跳过它，因此漏掉了所有主动空出一行的方案。",
        ),
        Bug::SkipInLoop => (
            "跳过写进了循环",
            "跳过一行的调用被写进了列循环，每一列都会执行一次。空行下面找到的方案会被一遍遍重复计算。",
        ),
        Bug::NoUnmark => (
            "回溯时不清除标记",
            "车拿走后必须把列还回去。这里标记一直留着，于是每一列在整个搜索中只能用一次，此后永远被挡住。",
        ),
        Bug::NoColumnCheck => (
            "不检查列",
            "逐行搜索保证了车不同行，而不同列要靠检查 used[]。这个程序只做标记，却从不检查。",
        ),
        Bug::BaseOrder => (
            "边界判断顺序颠倒",
            "把最后一个车放在最后一行时，方案完成和越过棋盘同时发生。这个程序先判断越界，于是丢掉了这些方案。",
        ),
        Bug::RowEqualsK => (
            "把行号当成车数",
            "只有没跳过任何一行时，行号才等于已放的车数。这个程序走完 k 行就计数，不管实际放了几个车。",
        ),
        Bug::NoReturn => (
            "计数后没有返回",
            "数到一个方案后必须返回。这个程序继续往下走，跳过下一行后仍有 k 个车，于是下面每多一行就把同一方案再数一次。",
        ),
        Bug::Swapped => (
            "格子和空洞弄反了",
            "许多网格题里 # 表示墙，本题的 # 却是可以放车的位置。这个程序理解反了，把车放在了空洞上。",
        ),
        Bug::MemoWithoutColumns => (
            "记忆化漏掉了列",
            "后面还能怎么放，取决于占用了哪些列，而不只是占用了几列。状态里少了列，一次调用的答案就被用到了不同的局面上。",
        ),
        Bug::WrongNextRow => (
            "从错误的行继续",
            "车放在了第 i 行，下一个车就应从 i + 1 行开始。从 row + 1 开始，会让它落在同一行，或落在上方而与先前的方案重复。",
        ),
        Bug::Ordered => (
            "把顺序也算上了",
            "车彼此相同，先放哪个并不重要。每次调用都尝试所有空行，就会以 k! 种顺序得到同一个方案。",
        ),
    }
}
